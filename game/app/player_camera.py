"""The player's camera: follows whatever a frame's focus is, through resets and changes of seat."""

from collections.abc import Sequence
from typing import get_args

from game.app.loaded_track import LoadedTrack
from game.config.blueprint import Blueprint
from game.config.settings import CameraMode, CameraSettings
from game.race.frame import Frame
from game.view.cameras.chase import ChaseCamera, Shot


class PlayerCamera:
    def __init__(self, loaded_track: LoadedTrack) -> None:
        self.chase, self._focus = ChaseCamera(loaded_track.world.probe), -1

    def follow(
        self,
        settings: CameraSettings,
        frame: Frame,
        blueprints: Sequence[Blueprint],
        dt: float,
        back: bool = False,
        look: tuple[float, float] = (0.0, 0.0),
    ) -> Shot:
        reading, spec = frame.readings[frame.focus], blueprints[frame.focus].spec
        if frame.focus != self._focus:
            self._focus = frame.focus
            self.chase.glide_to(reading.position, spec.traits.is_vehicle)
        else:
            for event in frame.events:
                if event.body == frame.focus and event.kind == "reset":
                    self.chase.cut()
                elif event.body == frame.focus and event.kind in ("impact", "land"):
                    self.chase.shake(event.strength)
                elif event.body == frame.focus and event.kind == "break":
                    self.chase.shake(min(event.strength / 8, 3))
        return self.chase.update(settings, reading, spec, frame.seat, back, dt, look)


def next_camera(mode: CameraMode) -> CameraMode:
    modes: tuple[CameraMode, ...] = get_args(CameraMode)
    return modes[(modes.index(mode) + 1) % len(modes)]
