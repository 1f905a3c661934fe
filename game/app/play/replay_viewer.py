"""Plays a replay from its poses."""

import math
from functools import partial
from typing import get_args

from game.app.loaded_track import LoadedTrack
from game.app.play.flying import Flying
from game.app.play.photo_mode import PhotoMode
from game.app.play.screen import Activity
from game.app.play.tick_source import Bodies, ReplayTicks
from game.config.blueprint import Blueprint
from game.config.settings import CameraMode
from game.config.settings_stack import SettingsStack
from game.language import _, amount, percent, pgettext
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.frame import Frame
from game.race.modes import MODES
from game.replay.dirt_log import DirtLog
from game.replay.replay_file import Replay
from game.ui.camera_names import camera_names
from game.ui.gui import Gui, Screen
from game.ui.style import SOLID, clock_text
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row, chooser, toggle
from game.view.cameras.chase import Shot
from game.view.cameras.director import FreeCamera, TracksideCamera
from game.view.render.optics import Optics

_SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0)
_PLAYER_CAMERAS: dict[str, CameraMode] = {mode: mode for mode in get_args(CameraMode)}
_CAMERAS = ("trackside", *_PLAYER_CAMERAS, "free")
_F_NUMBER, _SHUTTER = 4.0, 1 / 120  # and s


class ReplayViewer(Activity):
    def __init__(
        self,
        gui: Gui,
        stack: SettingsStack,
        loaded_track: LoadedTrack,
        replay: Replay,
        blueprints: list[Blueprint],
    ) -> None:
        super().__init__(gui, stack)
        header, self.menu = replay.header, Menu(gui, 32, 16)
        self._names = [header.entrants[index].name for index in header.players]
        player = header.players.index(header.recorded_by) if header.recorded_by in header.players else 0
        bodies, dirt = Bodies(blueprints, header.body_looks), DirtLog(loaded_track.track.weather)
        day_start = header.day_start + header.first_tick * TICK
        replay.pose_recording.day = MODES[header.mode].day_on(loaded_track.track, day_start)
        self._ticks = ReplayTicks(replay.pose_recording, bodies, player, dirt, replay.called())
        self._trackside = TracksideCamera(loaded_track.world.probe)
        self._hidden, self._blurs = False, stack.settings.camera.motion
        # The screen still `drives`, so that the menu leaves the driving keys free to fly the camera.
        self.screen.has_menu = self.screen.takes_photos = True
        self.screen.start(self._ticks, loaded_track)
        (self._view,) = self.screen.views
        self._choose_camera("trackside")

    def _seek(self, tick: float) -> None:
        self._ticks.seek(tick)
        self.screen.cut()
        ticks = self._ticks

        def readings_before(seconds: float) -> list[Reading]:
            return ticks.recording.readings(
                ticks.tick - seconds * TICKS_PER_SECOND, ticks.bodies().blueprints
            )

        self.screen.loaded_track.scene.retrace(self._view.frame.focus, readings_before)

    def _choose_camera(self, camera: str) -> None:
        view, self._camera, probe = self._view, camera, self.screen.loaded_track.world.probe
        self._flying = Flying(self.gui, FreeCamera(probe, view.shot)) if camera == "free" else None
        view.camera_mode = _PLAYER_CAMERAS.get(camera)
        view.other_camera = self._from_the_trackside if camera == "trackside" else None

    def _play_or_pause(self) -> None:
        self._ticks.is_playing = not self._ticks.is_playing
        if self._ticks.is_playing and self._ticks.is_at_the_end:
            self._seek(0)

    def rows(self) -> list[Row]:
        ticks, last = self._ticks, max(self._ticks.recording.last_tick, 1)
        rows = [
            Row(
                pgettext("replay", "Pause") if ticks.is_playing else pgettext("replay", "Play"),
                self._play_or_pause,
                clock_text(ticks.tick * TICK),
                step=lambda by: self._seek(ticks.tick + by * TICKS_PER_SECOND * ticks.speed),
                share=ticks.tick / last,
                drag=lambda share: self._seek(share * last),
            ),
            chooser(
                pgettext("replay", "Speed"), _SPEEDS, ticks.speed, partial(setattr, ticks, "speed"), percent
            ),
            chooser(_("Camera"), _CAMERAS, self._camera, self._choose_camera, _camera_name),
        ]
        if len(names := self._names) > 1:
            follow = partial(setattr, ticks, "player")
            rows.append(chooser(_("Follow"), range(len(names)), ticks.player, follow, names.__getitem__))
        if self._flying:
            rows.append(_angle_row(_("Tilt"), self._flying.camera, "pitch", -89, 89))
            rows.append(_angle_row(_("Zoom"), self._flying.camera, "field_of_view", 10, 100))
        if self.screen.loaded_track.scene.stage.quality == "high":
            rows.append(toggle(_("Lens blur"), self._blurs, partial(setattr, self, "_blurs")))
        photo = Row(_("Photo mode"), lambda: self.gui.screens.push(PhotoMode(self.gui, self.screen)))
        hide = Row(_("Hide the controls"), lambda: setattr(self, "_hidden", True))
        return [*rows, photo, hide, Row(_("Back"), self._leave)]

    def _leave(self) -> None:
        if len(self.gui.screens) > 1:
            self.gui.screens.pop()
        else:
            self.gui.screens.quit()

    def interact(self, dt: float) -> None:
        gui, inputs = self.gui, self.gui.inputs
        if "camera" in inputs.pressed:
            inputs.pressed.discard("camera")
            self._choose_camera(_CAMERAS[(_CAMERAS.index(self._camera) + 1) % len(_CAMERAS)])
        rows = self.rows()
        box = Box(24, gui.canvas.height - 40 - 32 * len(rows), 440, 16 + 32 * len(rows))
        if self._flying:
            self._flying.fly(dt, None if self._hidden else box)
        if self._hidden:
            is_clicked = self._flying.clicked if self._flying else "mouse1" in inputs.keyboard.pressed
            self._hidden = not (inputs.moves or is_clicked)
            return
        gui.canvas.box(box, SOLID, 12)
        self.menu.run(rows, box.inset(8), dt)
        if self._flying:
            self._flying.draw_keys()
        if "back" in inputs.moves and self.screen.is_on_top:
            self._leave()

    def _from_the_trackside(self, frame: Frame) -> Shot:
        soon = self._ticks.tick + 1.5 * TICKS_PER_SECOND
        coming = self._ticks.recording.reading(
            soon, frame.focus, self._ticks.bodies().blueprints[frame.focus]
        )
        return self._trackside.update(frame.readings[frame.focus], coming.position)

    def after_ticks(self, top: Screen, dt: float) -> None:
        view, flying = self._view, self._flying
        view.hud.detail = "nothing" if self._hidden or flying else "instruments"
        if flying:
            view.other_camera = lambda _frame: flying.camera.shot
        view.optics = self._optics() if self._blurs else None

    def _optics(self) -> Optics | None:
        """A camera on board keeps all in focus, and the free one may look at anything."""
        if self._flying:
            return None
        f_number = math.inf if self._view.shot.on_board else _F_NUMBER
        return Optics(f_number, _SHUTTER * self._ticks.speed, pans=self._camera == "trackside")

    def close(self) -> None:
        if not self.screen.loaded_track.is_closed:
            self.screen.cut()


def _camera_name(camera: str) -> str:
    own = {"trackside": pgettext("camera", "Trackside"), "free": pgettext("camera", "Free")}
    return own.get(camera) or camera_names()[_PLAYER_CAMERAS[camera]]


def _angle_row(label: str, camera: FreeCamera, name: str, low: float, high: float) -> Row:
    now = getattr(camera, name)
    return Row(
        label,
        value=amount(now, "°"),
        step=lambda by: setattr(camera, name, clamp(now + 2 * by, low, high)),
        share=clamp((now - low) / (high - low), 0.0, 1.0),
        drag=lambda share: setattr(camera, name, low + share * (high - low)),
    )
