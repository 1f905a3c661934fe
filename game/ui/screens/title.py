"""The title screen, over a live drift."""

from functools import partial
from pathlib import Path

from game.app.app import App, Scenery, Screen
from game.app.frame_interpolator import FrameInterpolator
from game.app.replay_viewer import open_replay
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint, load_vehicle
from game.files.paths import MODELS
from game.race.clock import TICKS_PER_SECOND
from game.race.setup import MAX_LAPS, Mode, Setup
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.replay_store import read_name, stored_replays
from game.replay.run import Run
from game.ui.screens.event_menu import Choice, EventMenu
from game.ui.screens.medals import MedalsScreen
from game.ui.screens.school import SchoolMenu, shipped_playground
from game.ui.screens.settings import SettingsScreen
from game.ui.style import ACCENT, MODE_NAMES, MUTED, words
from game.ui.widgets.menu import MARGIN, MenuScreen, Row
from game.view.director import Showcase

_RUN_UP = 6.5


def offer_title(app: App, choice: Choice) -> None:
    """Gives every screen its ways back: `app.home` and `app.choose_event`."""

    def open_title(events: bool) -> None:
        backdrop = Backdrop(app)
        app.begin(backdrop)
        app.push(title := Title(app, backdrop, choice))
        if events:
            title.open_events()

    app.home, app.choose_event = partial(open_title, False), partial(open_title, True)


class Backdrop(Scenery):
    """The autopilot on the playground, in the vehicle that the menus have chosen."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.vehicle = self.coupe = load_vehicle(str(MODELS / "vehicles" / "coupe" / "coupe.yaml"))
        self._shown: Blueprint | None = None

    def _start(self) -> None:
        self._venue, self._shown = self.app.visit(shipped_playground()), self.vehicle
        mode: Mode = "drift" if self.vehicle.spec.kind == "car" else "trial"
        setup = Setup(self._venue.track, self.vehicle, mode, MAX_LAPS)
        simulation = Simulation(setup, self._venue.world)
        self._session, self._pilot = FrameInterpolator(Run(simulation, record=False)), simulation.autopilot()
        self._camera = Showcase(self._venue.world.probe)
        for _ in range(round(_RUN_UP * TICKS_PER_SECOND)):
            simulation.step(self._pilot())
        self._venue.scene.restart()
        self._venue.scene.show_ghost(None, 0)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        if self._shown != self.vehicle or self.app.venue is not self._venue:
            self._start()
        run = self._session.run
        frame = self._session.advance(dt, lambda: run.step(self._pilot()))
        frame = frame._replace(
            events=[each for each in frame.events if each.kind not in ("score", "lap", "checkpoint")]
        )
        spec = self.vehicle.spec
        shot = self._camera.update(frame.readings[0], max(spec.size[1], 2.4 * spec.ride_height), dt)
        heard = self._venue.show(frame, [self.vehicle], self.app.settings.player.paint, 1, shot, dt)
        return heard._replace(volume=0.4)


class Title(MenuScreen):
    width, top, row_height, text_size = 340, 236, 48, 23

    def __init__(self, app: App, backdrop: Backdrop, choice: Choice) -> None:
        super().__init__(app, pauses=False)
        self._backdrop, self._choice = backdrop, choice

    def back(self) -> None:
        self.menu.index = len(self.rows()) - 1

    def open_events(self) -> None:
        self.app.push(EventMenu(self.app, self._choice, partial(setattr, self._backdrop, "vehicle")))

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Row(
                "Drive",
                lambda: Choice("free", "playground").start(app),
                about="Roam the playground, and change seats.",
            ),
            Row(
                "School",
                lambda: app.push(SchoolMenu(app)),
                about="Six short lessons. Start here to learn the drift.",
            ),
            Row(
                "Events", self.open_events, about="Drift, time trial, race, relay or free roam, on any track."
            ),
            Row("Medals", lambda: app.push(MedalsScreen(app))),
            Row("Replays", lambda: app.push(ReplayList(app))),
            Row("Settings", lambda: app.push(SettingsScreen(app, pauses=False))),
            Row("Quit", app.quit),
        ]

    def interact(self, dt: float) -> None:
        self._backdrop.vehicle = self._backdrop.coupe
        super().interact(dt)
        canvas = self.app.canvas
        canvas.text("SIDESTEP", MARGIN + 14, 124, 68, ACCENT, heavy=True)
        canvas.text("SIDESTEP", MARGIN + 10, 120, 68, heavy=True)
        canvas.text("Drift it. Walk it. Glide it.", MARGIN + 16, 176, 19, MUTED)


class ReplayList(MenuScreen):
    heading, width, row_height, text_size = "Replays", 640, 38, 18

    def __init__(self, app: App) -> None:
        super().__init__(app, pauses=False)
        self._rows = [self._row(path) for path in stored_replays()]

    def _row(self, path: Path) -> Row:
        """From the name alone: opening them all would take too long."""
        label, when = path.stem, ""
        if found := read_name(path):
            when, track, mode, vehicle = found
            label = f"{words(track)} · {MODE_NAMES[mode]} · {words(vehicle)}"
        kept = path.parent.name != "recent"
        return Row(f"Kept: {label}" if kept else label, partial(self._watch, path), when, str(path))

    def _watch(self, path: Path) -> None:
        self.app.attempt(lambda: open_replay(self.app, read_replay(path)))

    def rows(self) -> list[Row]:
        return [*(self._rows or [Row("No runs yet")]), self.back_row()]
