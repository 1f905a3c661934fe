"""Races of eight cars in the real window."""

import time

from game.app.app import App
from game.app.navigator import Navigator
from game.config.blueprint import load_vehicle
from game.config.settings_stack import SettingsStack
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.loading import Plan

FAST_FRAME, _LONGEST_STEP = 1 / 144, 0.15  # seconds


class Game:
    def __init__(self, quality: str, scale: object = 1, size: str = "[1280, 720]") -> None:
        chosen = {"vsync": "false", "quality": quality, "render_scale": scale, "size": size}
        self.app = App(SettingsStack(None, [f"graphics.{key}={value}" for key, value in chosen.items()]))
        self._navigator = Navigator(self.app)
        # By way of the title, as a player comes: its track counts toward the peak of memory.
        self._navigator.home()
        self.app.frame(0)

    def __enter__(self) -> "Game":
        return self

    def __exit__(self, *_: object) -> None:
        self.app.close()

    def race(
        self, track: str, players: int = 1, laps: int = 2, mode: str = "race", vehicle: str = "coupe"
    ) -> float:
        """The autopilot drives. Returns the main thread's processor time up to the first frame."""
        started, plan, options = time.thread_time(), Plan(track), RunOptions(autopilot=True)
        rivals = 7 if mode == "race" else 0
        setup = solo(plan.outline(False), load_vehicle(vehicle), mode, laps=laps, opponents=rivals)
        if players == 1:
            self._navigator.drive(plan, setup, options)
        else:
            self._navigator.split_the_screen(Series([Fixture(plan, setup)]), players, options)
        self.app.frame(0)
        return time.thread_time() - started

    def hurry_to(self, clock: float) -> None:
        """To so many seconds after the start signal, in as few frames as it takes."""
        while self.app.last_run.simulation.clock < clock:
            self.app.frame(_LONGEST_STEP)
            # Scenery is built a slice a frame, and must not be left owing for the frames that were skipped.
            for _ in range(round(_LONGEST_STEP / FAST_FRAME)):
                self.app.loaded_track.scene.stage.update(0)

    def play(self, seconds: float, moving: bool = True) -> float:
        """In real time, or with none passing. Returns the frames a second."""
        count, took, started = 0, 0.0, time.perf_counter()
        while (before := time.perf_counter()) - started < seconds:
            self.app.frame(took if moving else 0.0)
            count, took = count + 1, time.perf_counter() - before
            self.app.window.count_frame(took)
        return count / (before - started)
