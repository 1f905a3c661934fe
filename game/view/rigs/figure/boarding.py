"""A figure on its way into or out of a vehicle. In the simulation, that takes no time."""

import math
from itertools import pairwise

from panda3d.core import LMatrix4, LPoint3, LVector3

from game.physics.reading import Reading
from game.physics.scalars import clamp, wrapped
from game.race.frame import Frame
from game.view.probe import Probe
from game.view.rigs.figure.climbs import climb, starting_place
from game.view.rigs.figure.figure_rig import FigureRig
from game.view.rigs.figure.holds import holds_of
from game.view.rigs.figure.motion import Motion
from game.view.rigs.figure.skeleton import HIP_HEIGHT, HIPS
from game.view.rigs.rig import Rig
from game.view.smoothing import rotation_of, smooth

_PACE, _TURNING = 4.5, 600.0  # m/s and degrees a second, on the way to the vehicle and from it
_LONGEST_CLIMB, _LONGEST_WALK = 2.2, 1.2  # s
_MOST_HURRY = 4.0
_CLEARANCE = 0.4  # m from the hull, round its corners


class Boarding:
    """A walk between the pedestrian's place and the vehicle's side, and a climb from there to the seat."""

    def __init__(
        self,
        figure: FigureRig,
        vehicle: Rig,
        on_foot: Reading,
        carrier: Reading,
        seat: int,
        entering: bool,
        probe: Probe,
    ) -> None:
        """`on_foot` is the figure's reading where it stands outside, and `carrier` the vehicle's."""
        self._figure, self._vehicle, self._on_foot = figure, vehicle, on_foot
        self.body, self.vehicle_body, self.seat, self.entering = on_foot.body, carrier.body, seat, entering
        spec, matrix = vehicle.blueprint.spec, self._matrix(carrier)
        self._height = LVector3(0, 0, HIP_HEIGHT - HIPS.z)
        start, seat_x = _into(matrix, on_foot.position - self._height), spec.seats[seat].position[0]
        is_beside = abs(start.x) > spec.size[0] / 2 or not seat_x
        self.side = 1 if (start.x if is_beside else seat_x) > 0 else -1
        self._holds = holds_of(vehicle, seat, self.side)
        beside = LPoint3(matrix.xform_point(self._mirror(starting_place(self._holds, start.z).trunk.hips)))
        hit = probe(beside, beside - LVector3(0, 0, 2.5))
        self._ready = starting_place(self._holds, _into(matrix, hit.point).z if hit else start.z)
        self._stand = self._mirror(self._ready.trunk.hips - LVector3(0, 0, HIP_HEIGHT))
        self._route = self._round_the_hull(start)
        self.motion: Motion | None = None
        self.time = 0.0
        """How far along its `motion` it is, in seconds."""
        self._walked, self._lag, self._last = 0.0, LVector3(), on_foot.position
        self._ground = matrix
        """The vehicle's axes as they were when the climb began."""
        self.is_over = False
        if not entering:
            self.motion = climb(self._holds, self._ready, self._ready)
            self.time = self.motion.duration

    def turn_round(self, on_foot: Reading) -> None:
        """The player has changed their mind in mid-climb."""
        self.entering, self._on_foot, self._walked = not self.entering, on_foot, 0.0

    def _matrix(self, carrier: Reading) -> LMatrix4:
        """From the axes of the vehicle's leaning body to the world's."""
        matrix = LMatrix4()
        carrier.rotation.extract_to_matrix(matrix)
        matrix.set_row(3, carrier.position)
        return self._vehicle.lean.get_mat() * matrix

    def _mirror(self, place: LPoint3) -> LPoint3:
        """Between the vehicle's axes and those of a climb, which is planned for the left."""
        return LPoint3(-self.side * place.x, place.y, place.z)

    def _round_the_hull(self, start: LPoint3) -> list[LPoint3]:
        width, length, _ = self._vehicle.blueprint.spec.size
        if abs(start.x) > width / 2 or abs(start.y) < length / 2:
            return [start, self._stand]
        end = math.copysign(length / 2 + _CLEARANCE, start.y)
        return [start, LPoint3(self.side * (width / 2 + _CLEARANCE), end, start.z), self._stand]

    def advance(self, frame: Frame, dt: float) -> Reading:
        """Moves the door and the figure on, and returns the reading with which to draw the figure."""
        carrier, actual = frame.readings[self.vehicle_body], frame.readings[self.body]
        matrix = self._matrix(carrier)
        # It hurries after a vehicle that drives off, and after a player who walks away.
        away = 0.0 if self.entering else (actual.position - self._on_foot.position).length()
        step = dt * min(1 + carrier.speed / 1.5 + 1.5 * away, _MOST_HURRY)
        if self.entering and not self.motion:
            reading = self._walk_up(matrix, carrier, step)
        elif self.motion:
            reading = self._climb(self.motion, matrix, carrier, actual, step)
        else:
            reading = self._walk_off(actual, dt)
        velocity = (reading.position - self._last) / dt if dt else LVector3()
        self._last = reading.position
        is_seated = self.is_over and self.entering
        self._vehicle.boarded_seats &= ~(1 << self.seat)
        self._vehicle.boarded_seats |= (self.entering and not is_seated) << self.seat
        return reading._replace(
            velocity=velocity * min(7 / max(velocity.length(), 0.1), 1.0), present=not is_seated
        )

    def _walk_up(self, matrix: LMatrix4, carrier: Reading, step: float) -> Reading:
        legs = [(a, b, (b - a).length()) for a, b in pairwise(self._route)]
        length = sum(leg[2] for leg in legs)
        nose, first = carrier.rotation.get_hpr()[0], self._on_foot.rotation.get_hpr()[0]
        facing = -self.side * self._ready.trunk.heading
        turn = wrapped(nose + facing - first)
        self._walked += step / clamp(max(length / _PACE, abs(turn) / _TURNING), 0.08, _LONGEST_WALK)
        share = min(self._walked, 1.0)
        # It keeps most of its speed until it is there, since the climb begins with a step.
        left = length * (share + smooth(share)) / 2
        for start, end, size in legs:
            place = start + (end - start) * min(left / max(size, 1e-3), 1.0)
            if (left := left - size) <= 0:
                break
        heading = first + turn * smooth(share)
        way = matrix.xform_vec(end - start)
        along = min(3 * math.sin(math.pi * share), 1.0) * clamp(length - 0.8, 0.0, 1.0)
        heading += wrapped(math.degrees(math.atan2(-way.x, way.y)) - heading) * along
        if share == 1:
            self._ground = matrix
            stride = self._figure.stride_in(_inverse(matrix), facing)
            stride = stride.mirrored() if stride and self.side > 0 else stride
            is_near = stride is not None and (stride.trunk.hips - self._ready.trunk.hips).length() < 0.7
            self.motion = climb(self._holds, stride if stride and is_near else self._ready, self._ready)
            return self._climb(self.motion, matrix, carrier, self._on_foot, 0.0)
        position = LPoint3(matrix.xform_point(place)) + self._height
        return self._on_foot._replace(position=position, rotation=rotation_of(heading, 0), yaw_rate=0.0)

    def _climb(
        self, motion: Motion, matrix: LMatrix4, carrier: Reading, actual: Reading, step: float
    ) -> Reading:
        step *= max(motion.duration / _LONGEST_CLIMB, 1.0)
        self.time = clamp(self.time + (step if self.entering else -step), 0.0, motion.duration)
        stand = LPoint3(matrix.xform_point(self._stand)) + self._height
        if not self.entering:
            # From a vehicle that rolls on, it leaps to where the pedestrian is.
            leap = (actual.position - stand) * (
                min(carrier.speed / 4, 1.0) * smooth(1.5 - 2 * self.time / motion.duration)
            )
            matrix, stand = matrix * LMatrix4.translate_mat(leap), stand + leap
        # Feet stay on the ground while the vehicle only rocks. Once it has left, they swing along with it.
        to_now = self._ground * _inverse(matrix)
        gone = smooth(((LPoint3(to_now.xform_point(self._stand)) - self._stand).length() - 0.12) / 0.3)

        def ground(place: LPoint3) -> LPoint3:
            fixed = self._mirror(LPoint3(to_now.xform_point(self._mirror(place))))
            return fixed + (place + LVector3(0, 0, 0.1) - fixed) * gone

        share, door = motion.door_at(self.time), self._holds.door
        posture = motion.posture_at(
            self.time, lambda place: door.swung(place, share) if door else place, ground
        )
        posture = posture.mirrored() if self.side > 0 else posture
        self._vehicle.open_door(share, self.side)
        self._vehicle.doors.show_inside(self._figure.top, share > 0)
        self._figure.climbing = posture, matrix
        rotation = rotation_of(posture.trunk.heading + carrier.rotation.get_hpr()[0], 0)
        if self.entering:
            self.is_over = self.time == motion.duration
        elif not self.time:
            self.motion, self._lag, self._last = None, stand - actual.position, stand
            self._on_foot = actual._replace(rotation=rotation)
        position = LPoint3(matrix.xform_point(posture.trunk.hips)) - LVector3(HIPS)
        return self._on_foot._replace(position=position, rotation=rotation)

    def _walk_off(self, actual: Reading, dt: float) -> Reading:
        self._figure.climbing = None
        self._walked += dt / clamp(self._lag.length() / (0.6 * _PACE), 0.3, _LONGEST_WALK)
        self.is_over, left = self._walked >= 1, 1 - smooth(self._walked)
        heading = actual.rotation.get_hpr()[0]
        heading += wrapped(self._on_foot.rotation.get_hpr()[0] - heading) * left
        return actual._replace(position=actual.position + self._lag * left, rotation=rotation_of(heading, 0))

    def finish(self) -> None:
        self._figure.climbing = None
        self._vehicle.open_door(0.0, self.side)
        self._vehicle.doors.show_inside(self._figure.top, False)
        self._vehicle.boarded_seats &= ~(1 << self.seat)


def _inverse(matrix: LMatrix4) -> LMatrix4:
    inverse = LMatrix4()
    inverse.invert_from(matrix)
    return inverse


def _into(matrix: LMatrix4, place: LPoint3) -> LPoint3:
    return LPoint3(_inverse(matrix).xform_point(place))
