"""The real game in a real window, a frame at a time. Keys come from xdotool, and pads from `plug`."""

import subprocess
import time

from game.app.app import App
from game.app.navigator import Navigator
from game.app.play.screen import PlayScreen
from game.config.player_vehicle import player_vehicle
from game.config.settings_stack import SettingsStack
from game.race.setup import solo
from game.track.loading import Plan

SIZE = 480, 270
FRAME = 1 / 20
WAYS_TO_PLAY = "Events", "The Island", "Daily road", "Together", "School"


class Game:
    def __init__(self, *settings):
        stack = SettingsStack(None, [f"graphics.size={list(SIZE)}", *settings], mend=True)
        self.app = App(stack)
        self.app.inputs.pads.wait_for_sdl()
        self.navigator = Navigator(self.app)
        self.window_id = str(self.app.window.output.get_window_handle().get_int_handle())
        self.xdotool("mousemove", "--window", self.window_id, 470, 5, "windowfocus", self.window_id)

    def title(self):
        self.navigator.home()
        return self.wait(0.1)

    def start(self, track="flat", vehicle="coupe", options=None, **setup):
        plan = Plan(track)
        setup = solo(plan.outline(False), player_vehicle(self.app.stack, vehicle), **setup)
        self.navigator.drive(plan, setup, options)
        return self.skip().wait(0.1)

    def skip(self):
        """Past the opening flight, if there is one, with a key as a player would."""
        ceremony = getattr(self.top, "ceremony", None)
        if ceremony and ceremony.is_opening:
            self.xdotool("key", "Return")
            self.until(lambda: not ceremony.is_opening, 1)
        return self

    @property
    def play_screen(self):
        return next(screen for screen in self.app.screens if isinstance(screen, PlayScreen))

    @property
    def driving(self):
        return self.play_screen.activity

    @property
    def top(self):
        """The topmost screen, or if that is a play screen, its activity."""
        screen = self.app.screens[-1]
        return screen.activity if isinstance(screen, PlayScreen) else screen

    @property
    def session(self):
        return self.driving.session

    @property
    def vehicle(self):
        return self.driving.view.vehicle

    @property
    def screen(self):
        return type(self.top).__name__

    @property
    def label(self):
        """Of the chosen row."""
        screen = self.top
        return screen.rows()[screen.menu.index].label

    def let_the_ai_drive(self, until, driver=None):
        """In the player's seat, and with no frame drawn on the way, which is many times faster."""
        session = self.skip().session
        session.seat(session.simulation.setup.owner, driver or session.simulation.autopilot())
        while not until(session):
            assert session.simulation.clock < 300
            session.advance(0.1)
        return self.wait(FRAME)

    @property
    def now(self):
        return self.app.last_run.simulation.player_body.reading()

    def wait(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.app.frame(FRAME)
        return self

    def until(self, condition, seconds=10):
        for _ in range(round(seconds / FRAME)):
            if condition():
                return self
            self.app.frame(FRAME)
        raise AssertionError(f"it did not happen within {seconds} s of game time")

    def on_disk(self, condition):
        """Files are looked at by the wall clock."""
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline
            self.app.frame(FRAME)

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], check=True, capture_output=True)
        self.app.window.poll_events()

    def press(self, *keys):
        for key in keys:
            self.xdotool("key", key)
            self.wait(2 * FRAME)
        return self

    def hold(self, seconds, *keys):
        self.xdotool("keydown", *keys)
        self.wait(seconds)
        self.xdotool("keyup", *keys)
        return self.wait(FRAME)

    def push(self, pad, *buttons):
        for button in buttons:
            pad.button(button)
            self.wait(FRAME)
            pad.button(button, False)
            self.wait(FRAME)
        return self

    def point(self, x, y):
        """In the canvas's units."""
        scale = self.app.window.size[1] / 720
        self.xdotool("mousemove", "--window", self.window_id, round(x * scale), round(y * scale))
        return self.wait(FRAME)

    def click_row(self, index, along=0.1):
        place = self.top.menu.places[index]
        self.point(place.x + along * place.width, place.y + place.height / 2)
        self.xdotool("click", 1)
        return self.wait(2 * FRAME)

    def click(self, box):
        self.point(box.centre_x, box.centre_y).xdotool("click", 1)
        return self.wait(2 * FRAME)

    @property
    def labels(self):
        return [row.label.removesuffix(" •") for row in self.top.rows()]

    def move_to(self, label, pad=None):
        """With the arrow keys, or with a pad."""
        menu, wanted = self.top.menu, self.labels.index(label)
        for _ in range(2 * len(self.labels)):
            if menu.index == wanted:
                return self
            here, there = menu.places.get(menu.index), menu.places.get(wanted)
            ways = ("left", "right") if here and there and here.y == there.y else ("up", "down")
            way = ways[wanted > menu.index]
            self.push(pad, f"dpad_{way}") if pad else self.press(way.capitalize())
        raise AssertionError(f"{label} cannot be reached")

    def choose(self, label, key="Return", pad=None):
        """From the title, its two hubs or the pause menu, it also finds what another of them has."""
        if self.screen in ("PlayMenu", "MoreMenu", "MoreOfPause") and label not in self.labels:
            self.push(pad, "face_b") if pad else self.press("Escape")
        if self.screen in ("Title", "Pause") and label not in self.labels:
            self.choose("Play" if label in WAYS_TO_PLAY else "More", pad=pad)
        self.move_to(label, pad)
        return self.push(pad, "face_a") if pad else self.press(key)
