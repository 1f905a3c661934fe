"""Places the camera that follows a player. It draws nothing, and finds walls with a ray cast (`Probe`)."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.config.settings import CameraSettings
from game.physics.reading import Pose, Reading
from game.physics.scalars import clamp, easing, heading_of
from game.race.frame import between
from game.view.cameras.head import DriverHead
from game.view.probe import Probe
from game.view.render.optics import Optics
from game.view.smoothing import Follower, rotation_of, smooth

_FIXED_HEADING, _FIXED_PITCH, _FIXED_DISTANCE = 35.0, -42.0, 2.9
_OVER_A_WALKER = 7.0  # degrees more that it looks down, or the body would hide the next obstacle
_LOW_HULL = 1.1  # m: the chase camera sees the road over a hull as high as this
_OVER_A_TALL_HULL, _STEEPEST_OVER_IT = 4.0, 8.0  # degrees more for each further metre, and at most
_HIGH_PITCH, _HIGH_DISTANCE, _HIGH_LENS = -24.0, 4.3, 0.52
_CLEARANCE = 0.45
_SIDESTEP_SWING = 0.35
"""The share of a sidestep's angle that the camera follows. Following all of it would make aiming hard."""
_BANKED, _LEAN = 12.0, 0.4  # degrees of a bank from which it leans too, and the share of the rest
_CHANGE_TIME = 0.8  # s
_EYES_ON_FOOT = (0, 0.12, 0.5)


class Shot(NamedTuple):
    position: LPoint3
    rotation: LQuaternion
    field_of_view: float
    inside: bool = False
    on_board: bool = False
    """Whether the camera is fixed to the body, inside it or on its bonnet."""
    changing_seats: bool = False
    optics: Optics | None = None
    keeps_trees: bool = False
    """Whether a tree stays whole even where it hides the followed vehicle."""
    keeps_vehicles: bool = False
    """The same for the other vehicles."""


class ChaseCamera:
    def __init__(self, probe: Probe) -> None:
        self._probe = probe
        self.cut()

    def cut(self) -> None:
        """Starts afresh, with no glide from where it was."""
        self._heading, self._pitch, self._head = Follower(angle=True), Follower(), DriverHead()
        self._height, self._speed, self._boost = Follower(), Follower(), Follower()
        self._nose_heading, self._roll = 0.0, Follower()
        self._room, self.shake_strength, self._time = 1.0, 0.0, 0.0
        self._last: tuple[Shot, LPoint3, bool] | None = None
        """The last shot, where its body was, and whether that was a vehicle."""
        self._leaving: tuple[Shot, LPoint3] | None = None
        """The shot that it glides away from, and where the new body then was."""

    def glide_to(self, place: LPoint3, is_vehicle: bool) -> None:
        """The player has changed seats: moves over smoothly to the new body."""
        last = self._last
        self.cut()
        # In a relay the new vehicle stands where the old one was, so the way to its seat leads through it.
        if last and (last[1] - place).length() < 12 and not (last[0].on_board and last[2] and is_vehicle):
            self._leaving = last[0], place

    def shake(self, strength: float) -> None:
        self.shake_strength = min(max(self.shake_strength, strength / 12), 1.0)

    def update(
        self,
        settings: CameraSettings,
        reading: Reading,
        spec: CarSpec | MoverSpec,
        seat: int | None,
        back: bool,
        dt: float,
        look: tuple[float, float] = (0.0, 0.0),
    ) -> Shot:
        """`look` is the degrees by which the player looks to the left and up."""
        self._time += dt
        self.shake_strength *= 1 - easing(7, dt)
        speed = self._speed.follow(min(reading.speed / 45, 1.0), 2.5, dt)
        boost, motion = self._boost.follow(reading.boost, 6, dt), float(settings.motion)
        tremble = 0.9 * self.shake_strength * math.sin(55 * self._time) * motion
        left, up = (180.0, 0.0) if back else look
        nose = reading.rotation.get_forward()
        if abs(nose.z) < 0.95 or self._last is None:
            self._nose_heading = heading_of(nose.x, nose.y)
        if settings.mode in ("first_person", "bonnet"):
            # From inside, a wider lens would mostly show more of the cabin.
            field = settings.field_of_view + 6 + (2 * speed + 6 * boost) * motion
            shot = self._on_board(settings, reading, spec, seat, (left, up + tremble), field, dt)
        else:
            field = settings.field_of_view + (9 * speed + 11 * boost) * motion
            shot = self._outside(settings, reading, spec, (left, 0.5 * up), tremble, field, dt)
        if self._leaving and self._time < _CHANGE_TIME:
            shot = _glide(*self._leaving, shot, reading.position, smooth(self._time / _CHANGE_TIME))
        self._last = shot, reading.position, spec.traits.is_vehicle
        return shot

    def _on_board(
        self,
        settings: CameraSettings,
        reading: Reading,
        spec: CarSpec | MoverSpec,
        seat: int | None,
        look: tuple[float, float],
        field: float,
        dt: float,
    ) -> Shot:
        seated = seat is not None and seat < len(spec.seats)
        eye = LVector3(*(spec.seats[seat or 0].position if seated else _EYES_ON_FOOT))
        inside = settings.mode == "first_person" or not seated
        if not inside:
            # Just ahead of the windscreen; to look back, over the tail.
            _, length, height = spec.size
            ahead = max(0.2 * length, eye.y + 1.0) if abs(look[0]) < 180 else -0.5 * length
            eye = LVector3(0, ahead, max(height / 2, eye.z) + 0.12)
        slip = self._swing_angle(reading) if spec.traits.slides else 0.0
        position, rotation = self._head.update(settings, reading, eye, self._nose_heading, slip, look, dt)
        return Shot(position, rotation, field, inside, on_board=True)

    def _outside(
        self,
        settings: CameraSettings,
        reading: Reading,
        spec: CarSpec | MoverSpec,
        look: tuple[float, float],
        tremble: float,
        field: float,
        dt: float,
    ) -> Shot:
        (left, up), centre, heading = look, reading.position, self._nose_heading
        if settings.mode in ("third_person", "high"):
            heading -= self._swing_angle(reading) * (1 if spec.traits.slides else _SIDESTEP_SWING)
        taller = max(spec.size[2] - _LOW_HULL, 0.0) if spec.traits.is_vehicle else 0.0
        # Over a tall hull it rises, and stands further back so that the tail stays in the picture.
        reach = 2.1 + (0.8 + 0.2 * min(taller, 2.0)) * spec.size[1] + 1.8 * spec.ride_height
        # The body's bounce is smoothed away, but not its climb.
        height = self._height.follow(centre.z, 9 if settings.motion else 4, dt)
        height = clamp(height, centre.z - 0.5, centre.z + 1.0) + 0.15 + 0.1 * reach + taller / 2
        pivot = LPoint3(centre.x, centre.y, height)
        if settings.mode == "fixed":
            rotation = rotation_of(_FIXED_HEADING + left, _FIXED_PITCH + up)
            arm = -rotation.get_forward() * (reach * _FIXED_DISTANCE)
            return Shot(self._clear_of_walls(centre, pivot, arm, dt), rotation, field * 0.8)
        is_high = settings.mode == "high"
        heading = self._heading.follow(heading, settings.damping * (0.4 if is_high else 1), dt) + left
        ahead = reading.velocity.dot(rotation_of(heading, 0).get_forward())
        climb = math.degrees(math.atan(reading.velocity.z * ahead / (ahead * ahead + 30)))
        pitch = self._pitch.follow(clamp(climb * (0.25 if reading.state == "air" else 0.8), -25, 15), 2.5, dt)
        speed = self._speed.value
        if is_high:
            pitch = _HIGH_PITCH + 0.6 * pitch + up
            arm = -rotation_of(heading, pitch).get_forward() * (reach * _HIGH_DISTANCE)
            position = self._clear_of_walls(centre, pivot, arm, dt)
            # Pushed in by a bridge or a cliff, it widens its lens. At speed it shows more of the road ahead.
            lens = min(_HIGH_LENS / max(self._room, 0.01), 1.0)
            return Shot(position, rotation_of(heading, pitch + 1 + 3.5 * speed), field * lens)
        if spec.traits.is_vehicle:
            over = _OVER_A_WALKER if spec.traits.jumps else 0.0
            pitch -= max(over, min(_OVER_A_TALL_HULL * taller, _STEEPEST_OVER_IT))
        arm = -rotation_of(heading, pitch - 11 + min(up, 12)).get_forward() * (reach * (1 + 0.08 * speed))
        position = self._clear_of_walls(centre, pivot, arm, dt)
        roll = self._roll.follow(_lean(reading, heading) if spec.traits.has_wheels else 0.0, 3, dt)
        return Shot(position, rotation_of(heading, pitch - 9.5 + up + tremble, roll * settings.motion), field)

    def _swing_angle(self, reading: Reading) -> float:
        """The slip angle in degrees, faded to 0 at a standstill and in reverse so the camera never flips."""
        slip = reading.slip
        folded = math.copysign(min(abs(slip), 3 * max(120 - abs(slip), 0)), slip)
        return folded * clamp((reading.speed - 1) / 4, 0.0, 1.0)

    def _clear_of_walls(self, centre: LPoint3, pivot: LPoint3, arm: LVector3, dt: float) -> LPoint3:
        """Pulls in at once where something is in the way, and eases back out."""
        if self._probe(centre, pivot + LVector3(0, 0, _CLEARANCE)):
            pivot = centre
        length, room = arm.length(), 1.0
        across = arm.cross(LVector3.up()).normalized() * _CLEARANCE
        for aside in (across, -across, LVector3(0, 0, -_CLEARANCE)):
            if hit := self._probe(pivot, pivot + (arm + aside) * (1 + _CLEARANCE / length)):
                room = min(room, max((hit.point - pivot).length() - _CLEARANCE, 0.0) / length)
        self._room = min(room, self._room + (room - self._room) * easing(3, dt))
        return pivot + arm * self._room


def _lean(reading: Reading, heading: float) -> float:
    """Degrees to the right, with the bank that a car is driving along."""
    if reading.state == "air":
        return 0.0
    sideways = reading.rotation.get_up().dot(rotation_of(heading, 0).get_right())
    bank = math.degrees(math.asin(clamp(sideways, -1.0, 1.0)))
    return (bank - clamp(bank, -_BANKED, _BANKED)) * _LEAN * min(reading.speed / 20, 1.0)


def _glide(start: Shot, body_then: LPoint3, end: Shot, body_now: LPoint3, share: float) -> Shot:
    """The start travels with the new body, which may already be moving."""
    origin = start.position + (body_now - body_then)
    # `between` takes a long move for a teleport and does not blend it, so it gets only the rotations.
    turn = between(Pose(LPoint3(), start.rotation), Pose(LPoint3(), end.rotation), share)
    return end._replace(
        position=origin + (end.position - origin) * share,
        rotation=turn.rotation,
        field_of_view=start.field_of_view + (end.field_of_view - start.field_of_view) * share,
        changing_seats=True,
    )
