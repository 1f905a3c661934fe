"""The camera that goes round the turntable, and the turntable's own turning.

It keeps to the room's clear space and zooms by its lens alone, so it cannot get into a wall or the vehicle.
"""

import math
from itertools import product

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.physics.scalars import clamp, easing, wrapped
from game.view.cameras.chase import Shot
from game.view.render.panes import WHOLE
from game.view.smoothing import rotation_of
from game.view.workshop.layout import CLEAR, HEADROOM, TABLE

LEAST_ZOOM, MOST_ZOOM = 0.6, 3.5
_LOWEST, _HIGHEST, _USUAL_PITCH = 0.0, 89.0, 5.5
_FIRST_BEARING, _FIRST_YAW = 192.0, 42.0
"""It starts in the south, looking at the door, and sees the vehicle's nose and left side."""
_TABLE_SPEED, _DRIFT, _RESTS_FOR = 5.0, 1.6, 5.0  # degrees a second; s after the player's last move
_TALLEST = 4.0  # m: of a vehicle that fits the room as it is
_DISTANCE, _FILL, _RATE = 3.3, 0.92, 7.0  # radii of the vehicle; of the frame; 1/s
_RING = np.array([(math.cos(turn), math.sin(turn)) for turn in np.linspace(0, math.tau, 16, endpoint=False)])


class OrbitCamera:
    def __init__(self) -> None:
        self.frame = WHOLE
        """The part of the window that the vehicle is fitted into."""
        self.table = _FIRST_BEARING - _FIRST_YAW
        """The turntable's heading."""
        self.room_scale = 1.0
        self.bearing, self.pitch, self.zoom = _FIRST_BEARING, _USUAL_PITCH, 1.0
        """What it is easing toward. The bearing is that of the eye from the table."""
        self._target: LPoint3 | None = None
        self._is_held, self._rested, self._speed = False, _RESTS_FOR, 0.0
        self._pose: np.ndarray | None = None
        self._lens: np.ndarray | None = None
        self.fit(LPoint3(-1), LPoint3(1))

    def fit(self, low: LPoint3, high: LPoint3) -> None:
        """The vehicle's box in its own space. It stands on `low.z`."""
        self._corners = np.array(list(product(*zip(low, high, strict=True))))
        self._floor, self._middle = low.z, LPoint3(0, 0, (low.z + high.z) / 2)
        self._radius = float(np.hypot(*self._corners[:, :2].T).max())
        self._height = high.z - low.z
        self.room_scale = max(1.0, self._radius / TABLE, self._height / _TALLEST)

    @property
    def yaw_on_vehicle(self) -> float:
        """0 sees its nose, and 90 its left side."""
        return wrapped(self.bearing - self.table)

    def aim(self, yaw: float, pitch: float, target: LPoint3 | None = None, zoom: float = 1.0) -> None:
        """At a place in the vehicle's space. The table and the camera then stand still until `release`."""
        self.bearing += wrapped(yaw - self.yaw_on_vehicle)
        self.pitch, self.zoom = clamp(pitch, _LOWEST, _HIGHEST), clamp(zoom, LEAST_ZOOM, MOST_ZOOM)
        self._target, self._is_held, self._speed = target, True, 0.0

    def release(self) -> None:
        if self._is_held:
            self._target, self._is_held, self.pitch, self.zoom = None, False, _USUAL_PITCH, 1.0

    def orbit(self, yaw: float, pitch: float) -> None:
        if yaw or pitch:
            self.bearing, self.pitch = self.bearing + yaw, clamp(self.pitch + pitch, _LOWEST, _HIGHEST)
            self._rested = self._speed = 0.0

    def zoom_by(self, factor: float) -> None:
        self.zoom = clamp(self.zoom * factor, LEAST_ZOOM, MOST_ZOOM)

    def update(self, aspect: float, dt: float, closer: float = 1.0) -> tuple[Shot, tuple[float, float]]:
        """The shot, and by how much of the window's size the lens is shifted. `closer` zooms for now."""
        self._rested += dt
        if not self._is_held and self._rested >= _RESTS_FOR:
            self._speed += (1 - self._speed) * easing(1, dt)
            self.table -= _TABLE_SPEED * self._speed * dt
            self.bearing += _DRIFT * self._speed * dt
        target = self._middle if self._target is None else self._target
        self._pose = _eased(self._pose, (self.bearing, self.pitch, *target, *self.frame), dt)
        bearing, pitch, x, y, z, left, top, width, height = self._pose.tolist()
        rotation, turned = rotation_of(bearing + 180, -pitch), rotation_of(self.table, 0)
        # It eases from the last vehicle, which may have been a much larger one.
        x, y, z = np.clip((x, y, z), self._corners[0], self._corners[-1]).tolist()
        focus = LPoint3(turned.xform(LVector3(x, y, max(z - self._floor, 0.3))))
        eye = focus - rotation.get_forward() * self._distance(focus, pitch)
        axes = np.array([rotation.get_right(), rotation.get_forward(), rotation.get_up()])
        across, deep, up = ((self._outline() - tuple(eye + self._middle_from(focus))) @ axes.T).T
        deep = np.maximum(deep, 0.5)
        slope = max(np.abs(across / deep).max() / (width * aspect), np.abs(up / deep).max() / height) / _FILL
        self._lens = _eased(self._lens, (slope / (self.zoom * closer),), dt)
        shot = Shot(eye, rotation, clamp(2 * math.degrees(math.atan(self._lens[0])), 3.0, 100.0))
        return shot, (0.5 - left - width / 2, top + height / 2 - 0.5)

    def _middle_from(self, focus: LPoint3) -> LVector3:
        """The lens is chosen as if it looked at the middle, so that a zoom means the same at any target."""
        return LPoint3(0, 0, self._height / 2) - focus

    def _distance(self, focus: LPoint3, pitch: float) -> float:
        level, rising = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
        to_the_wall = (CLEAR * self.room_scale - focus.xy.length()) / max(level, 1e-3)
        to_the_roof = (HEADROOM * self.room_scale - focus.z) / max(rising, 1e-3)
        return min(max(_DISTANCE * math.hypot(self._radius, self._height / 2), 5.0), to_the_wall, to_the_roof)

    def _outline(self) -> np.ndarray:
        """Points that must be in the frame. While it turns they are the same all round, so the lens rests."""
        if self._is_held:
            cos, sin = math.cos(math.radians(self.table)), math.sin(math.radians(self.table))
            plan = self._corners[::2, :2] @ np.array([(cos, sin), (-sin, cos)])
        else:
            plan = _RING * self._radius * 0.95
        return np.vstack([np.insert(plan, 2, height, axis=1) for height in (0, self._height)])


def _eased(now: np.ndarray | None, wanted: tuple[float, ...], dt: float) -> np.ndarray:
    return np.array(wanted) if now is None else now + (np.array(wanted) - now) * easing(_RATE, dt)
