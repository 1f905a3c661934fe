"""The screen on which the player drives."""

from typing import get_args

from game.app.app import App, Scenery, Screen
from game.app.play_session import Drive
from game.app.reloading import Reloader
from game.app.retry_screen import try_again
from game.audio.mixer import AudioFrame
from game.config.settings import CameraMode
from game.ui.garage.garage import Garage
from game.ui.hud.xray import draw_forces
from game.ui.screens.pause import Pause
from game.ui.screens.results import Results
from game.ui.style import PANEL, PAPER, words
from game.ui.widgets.canvas import CENTRE, Box

_BEFORE_RESULTS = 1.6


class Driving(Scenery):
    drives, has_menu = True, False

    def __init__(self, app: App, drive: Drive) -> None:
        super().__init__(app)
        self.drive, self._reloader = drive, Reloader(drive)
        self._results: Results | None = None
        self._finished_for = self._pointing = 0.0
        app.tell(*drive.setup.vehicle.notices)

    def watch_files(self) -> None:
        self._reloader.poll()

    def interact(self, dt: float) -> None:
        app, drive, pressed = self.app, self.drive, self.app.inputs.pressed
        if "pause" in pressed or self._pause_button(dt):
            app.push(Pause(app, drive))
        elif "garage" in pressed:
            Garage.open(app, drive)

    def _pause_button(self, dt: float) -> bool:
        """Shown while the mouse moves, so that the mouse alone reaches every menu."""
        app = self.app
        self._pointing = 2.0 if app.pointer_moved else self._pointing - dt
        box = Box(app.canvas.width / 2 - 24, app.canvas.height - 62, 48, 44)
        if self._pointing > 0 or box.holds(app.pointer):
            app.canvas.box(box, PANEL)
            for x in (15, 27):
                app.canvas.box(Box(box.x + x, box.y + 12, 6, 20), PAPER, 2)
        pressed = app.inputs.keyboard.pressed
        return "mouse3" in pressed or ("mouse1" in pressed and box.holds(app.pointer))

    def _obey_keys(self) -> None:
        app, drive, inputs = self.app, self.drive, self.app.inputs
        if "camera" in inputs.pressed:
            modes = get_args(CameraMode)
            app.stack.change("camera.mode", modes[(modes.index(app.settings.camera.mode) + 1) % len(modes)])
            drive.hud.announce("", f"Camera: {words(app.settings.camera.mode).lower()}", seconds=1.2)
        if "xray" in inputs.pressed:
            drive.xray.toggle()
        if "graph" in inputs.pressed:
            drive.xray.next_graph()
        away = inputs.keyboard.lost_focus or inputs.pulled or app.window.minimised
        if away and drive.orders.by_hand:
            app.push(Pause(app, drive))
        elif "try_again" in inputs.pressed:
            try_again(app, drive)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        app, drive, inputs = self.app, self.drive, self.app.inputs
        if top.drives:
            self._obey_keys()
        rewinding = top.drives and inputs.amount("rewind") > 0.5 and not drive.simulation.racers[0].finished
        dt *= not top.pauses
        if rewinding:
            drive.rewind(dt)
        elif not top.pauses:
            drive.advance(dt, top.drives)
        frame = drive.frame if dt else drive.frame._replace(events=())
        if isinstance(top, Garage):
            frame = top.revved(frame, dt)
        heard = drive.show(frame, dt, top.drives and inputs.amount("look_back") > 0.5)
        drive.show_ghost(dt)
        self._rumble(dt > 0 and top.drives and not rewinding)
        if top.drives:
            self._overlay(top, rewinding, dt)
        self._judge(top, dt)
        if drive.orders.are_met(drive.simulation):
            app.quit()
        return None if top.pauses else heard._replace(volume=0.3 if rewinding else 1.0 if top.drives else 0.5)

    def _overlay(self, top: Screen, rewinding: bool, dt: float) -> None:
        app, drive = self.app, self.drive
        if drive.xray.on and not rewinding:
            body = drive.simulation.player_body
            reading = drive.frame.readings[drive.frame.focus]
            draw_forces(app.hud, drive.venue, reading, body, app.settings.hud.scale)
            if not (isinstance(top, Garage) and top.fills_the_side):
                drive.xray.draw_graphs(app.canvas, body, app.inputs.label("graph"))
        drive.hud.draw(drive.frame, dt, brief=top is not self, hints=not (drive.xray.on or drive.watcher))
        if rewinding:
            app.hud.text("Rewind", app.hud.width / 2, app.hud.height - 110, 40, PAPER, CENTRE, True, 0.7)

    def _rumble(self, felt: bool) -> None:
        reading = self.drive.frame.readings[self.drive.frame.focus]
        strong = max(self.drive.eye.camera.trembling, 0.4 * bool(reading.scrape))
        self.app.inputs.rumble(felt * strong, felt * 0.35 * reading.skid)

    def _judge(self, top: Screen, dt: float) -> None:
        """The record is saved at the line. The results come up a moment later."""
        if not self.drive.simulation.racers[0].finished:
            self._close_the_results()
            return
        self._results = self._results or Results(self.app, self.drive)
        self._finished_for += dt
        if self._finished_for > _BEFORE_RESULTS and top is self:
            self.app.push(self._results)
            self.app.mixer.cue("medal" if self._results.record.medal != "none" else "menu_select")

    def _close_the_results(self) -> None:
        if self._results:
            self._results.close()
        self._results, self._finished_for = None, 0.0

    def close(self) -> None:
        self._close_the_results()
        self.drive.keep_replay()
