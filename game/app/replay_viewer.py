"""Plays a replay from its poses."""

from functools import partial
from typing import get_args

from panda3d.core import LVector3

from game.app.app import App, Scenery
from game.app.loaded_track import LoadedTrack
from game.app.player_camera import PlayerCamera
from game.audio.mixer import AudioFrame
from game.config.blueprint import Blueprint
from game.config.settings import CameraMode
from game.physics.scalars import clamp
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.frame import Frame
from game.replay.header import BUILD
from game.replay.replay_file import Replay
from game.ui.hud.dials import prompts, speedometer
from game.ui.shell import Screen
from game.ui.style import SOLID, SPEED_UNITS, clock_text, words
from game.ui.widgets.canvas import Box
from game.ui.widgets.menu import Menu, Row, chooser
from game.view.cameras import Shot
from game.view.director import FreeCamera, Trackside

_SPEEDS = (0.1, 0.25, 0.5, 1.0, 2.0)
_CAMERAS = ("trackside", *get_args(CameraMode), "free")
_FLYING_SPEED, _TURNING_SPEED = 10.0, 70.0


def open_replay(app: App, replay: Replay) -> None:
    blueprints = replay.blueprints()
    app.push(Viewer(app, app.visit(replay.plan(), replay.header.reverse), replay, blueprints))
    if replay.header.build != BUILD:
        app.tell(
            f"This replay is from {replay.header.build}. It plays from its poses, and may not verify here."
        )


class Viewer(Scenery):
    # So that the driving keys are free to fly the camera.
    drives = True

    def __init__(
        self, app: App, loaded_track: LoadedTrack, replay: Replay, blueprints: list[Blueprint]
    ) -> None:
        super().__init__(app)
        self._loaded_track, self._replay, self._blueprints = loaded_track, replay, blueprints
        self.menu = Menu(app, 32, 16)
        self._follower, self._trackside = PlayerCamera(loaded_track), Trackside(loaded_track.world.probe)
        header = replay.header
        self._player = header.players.index(header.recorded_by) if header.recorded_by in header.players else 0
        """Which of the players the cameras follow."""
        self._speed, self._playing, self._hidden, self._photo = 1.0, True, False, False
        self._camera: str = "trackside"
        self._free: FreeCamera | None = None
        self._shot: Shot | None = None
        self._pointer = app.pointer
        self._seek(0)

    def _seek(self, tick: float) -> None:
        self._tick = clamp(tick, 0, self._replay.pose_recording.last_tick)
        self._loaded_track.scene.restart()
        self._loaded_track.scene.show_ghosts((), 0)
        self._follower.chase.cut()

    def _choose_camera(self, camera: str) -> None:
        self._camera = camera
        self._free = (
            FreeCamera(self._loaded_track.world.probe, self._shot)
            if camera == "free" and self._shot
            else None
        )

    def _play_or_pause(self) -> None:
        self._playing = not self._playing
        if self._playing and self._tick >= self._replay.pose_recording.last_tick:
            self._seek(0)

    def rows(self) -> list[Row]:
        last = max(self._replay.pose_recording.last_tick, 1)
        rows = [
            Row(
                "Pause" if self._playing else "Play",
                self._play_or_pause,
                clock_text(self._tick * TICK),
                step=lambda by: self._seek(self._tick + by * TICKS_PER_SECOND * self._speed),
                share=self._tick / last,
                drag=lambda share: self._seek(share * last),
            ),
            chooser(
                "Speed", _SPEEDS, self._speed, lambda speed: setattr(self, "_speed", speed), "{:g} ×".format
            ),
            chooser("Camera", _CAMERAS, self._camera, self._choose_camera, words),
        ]
        header = self._replay.header
        if len(names := [header.entrants[index].name for index in header.players]) > 1:
            follow = partial(setattr, self, "_player")
            rows.append(chooser("Follow", range(len(names)), self._player, follow, names.__getitem__))
        if free := self._free:
            rows += [
                _angle_row("Tilt", free, "pitch", -89, 89),
                _angle_row("Zoom", free, "field_of_view", 10, 100),
            ]
        hide = Row("Hide the controls", lambda: setattr(self, "_hidden", True))
        return [
            *rows,
            Row("Take a photo", lambda: setattr(self, "_photo", True)),
            hide,
            Row("Back", self._leave),
        ]

    def _leave(self) -> None:
        if len(self.app.screens) > 1:
            self.app.pop()
        else:
            self.app.quit()

    def interact(self, dt: float) -> None:
        app, inputs = self.app, self.app.inputs
        if self._photo or "screenshot" in inputs.pressed:
            self._photo = False
            inputs.pressed.discard("screenshot")
            app.screenshot(bare=True)
        if "camera" in inputs.pressed:
            self._choose_camera(_CAMERAS[(_CAMERAS.index(self._camera) + 1) % len(_CAMERAS)])
        if self._hidden:
            self._hidden = not (inputs.moves or "mouse1" in inputs.keyboard.pressed)
            return
        rows = self.rows()
        box = Box(24, app.canvas.height - 40 - 32 * len(rows), 440, 16 + 32 * len(rows))
        app.canvas.box(box, SOLID, 12)
        self.menu.run(rows, box.inset(8), dt)
        if self._free:
            pairs = (
                ("accelerate", "brake", "Fly"),
                ("left", "right", "Turn"),
                ("strafe_left", "strafe_right", "Sideways"),
                ("shift_up", "shift_down", "Up, down"),
            )
            prompts(app.canvas, [(inputs.labels(a, b), what) for a, b, what in pairs], 24, 24)
        if (
            self._free
            and app.pointer
            and self._pointer
            and "mouse1" in inputs.keyboard.held
            and not box.holds(app.pointer)
        ):
            self._free.heading += (app.pointer[0] - self._pointer[0]) * 0.1
            self._free.pitch += (app.pointer[1] - self._pointer[1]) * 0.1
        self._pointer = app.pointer
        if "back" in inputs.moves:
            self._leave()

    def _aim(self, frame: Frame, dt: float, played: float) -> Shot:
        inputs = self.app.inputs
        if self._free:
            self._free.heading += (inputs.amount("left") - inputs.amount("right")) * _TURNING_SPEED * dt
            axes = (("strafe_right", "strafe_left"), ("accelerate", "brake"), ("shift_up", "shift_down"))
            move = LVector3(*(inputs.amount(more) - inputs.amount(less) for more, less in axes)) * (
                _FLYING_SPEED * dt
            )
            move.y += inputs.keyboard.pressed.count("wheel_up") - inputs.keyboard.pressed.count("wheel_down")
            return self._free.update(move)
        if self._camera in ("trackside", "free"):
            soon = self._replay.pose_recording.reading(
                self._tick + 1.5 * TICKS_PER_SECOND, frame.focus, self._blueprints[frame.focus]
            )
            return self._trackside.update(frame.readings[frame.focus], soon.position)
        settings = self.app.settings.camera.model_copy(update={"mode": self._camera})
        return self._follower.follow(settings, frame, self._blueprints, played)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        recording, header, since = self._replay.pose_recording, self._replay.header, self._tick
        self._playing = self._playing and since < recording.last_tick
        played = dt * self._speed if self._playing else 0.0
        self._tick = min(since + played * TICKS_PER_SECOND, recording.last_tick)
        frame = recording.frame(self._tick, self._blueprints, since, self._player)
        self._shot = self._aim(frame, dt, played)
        self._loaded_track.scene.speed_unit = SPEED_UNITS[self.app.settings.player.units][1]
        heard = self._loaded_track.show(
            frame, self._blueprints, header.paints, self._shot, played, header.trims
        )
        if not (self._hidden or self._free or self._loaded_track.scene.shows_instruments):
            spec = self._blueprints[frame.focus].spec
            speedometer(self.app.hud, frame.readings[frame.focus], spec, self.app.settings.player.units)
        return heard if self._playing else None

    def close(self) -> None:
        if self.app.loaded_track is self._loaded_track:
            self._loaded_track.scene.restart()


def _angle_row(label: str, camera: FreeCamera, name: str, low: float, high: float) -> Row:
    now = getattr(camera, name)
    return Row(
        label,
        value=f"{now:.0f}°",
        step=lambda by: setattr(camera, name, clamp(now + 2 * by, low, high)),
        share=clamp((now - low) / (high - low), 0.0, 1.0),
        drag=lambda share: setattr(camera, name, low + share * (high - low)),
    )
