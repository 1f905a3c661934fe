"""Decides where each foot is. It draws nothing, and finds the ground with a ray cast (`Probe`).

A clock lifts one group of legs on each beat, timed so that a foot lands at the front of its step area
and lifts at the back. The clock hurries when a foot would be left behind.
"""

import math
from collections.abc import Sequence

from panda3d.core import LMatrix4, LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.reading import Event, Pose, Reading
from game.view.probe import Probe
from game.view.rigs.legs import rhythm
from game.view.rigs.legs.foot import Foot, FootTarget, Phase

CROUCH = 0.16
"""How far the drawn body may sink to keep a foot in reach, in leg lengths."""
_STRETCH = 1.12  # leg lengths from the hip at which a planted foot must leave the ground
_STANDING_PACE = 0.08
_READY = 0.85  # the share of a beat at which the clock waits at rest, so the first step comes at once
_COMMITTED = 0.75  # the share of a swing after which its foothold no longer moves
_LANDING_TIME = 0.07
_STEEPEST_FOOTHOLD = 0.4  # the lowest z of a ground normal that a foot can stand on
_WIDEST_TWIST = math.radians(75)
_UP = LVector3.up()


class Gait:
    def __init__(self, spec: MoverSpec, probe: Probe) -> None:
        self._spec, self._gait, self._probe = spec, spec.gait, probe
        groups = rhythm.step_groups([leg.position[:2] for leg in spec.legs])
        self.feet = [Foot(leg, group, spec.ride_height) for leg, group in zip(spec.legs, groups, strict=True)]
        self.groups = max(groups) + 1
        self.leg_length = spec.gait.upper_length + spec.gait.lower_length
        self._spread = max(foot.home.xy.length() for foot in self.feet)
        self.frame = LMatrix4()
        """From the axes of the hips to the world's."""
        self.reset()

    def reset(self) -> None:
        """The next update puts every foot straight on the ground."""
        self.lifted_group = self.groups - 1
        self.beat_progress = _READY
        self.timing = rhythm.shuffle_timing(self._gait, self.groups)
        self.pace = 0.0
        """How fast the ground passes under the feet, in m/s."""
        self.twist = 0.0
        """Radians to the left. Two legs would cross in a sidestep, so their hips turn toward the travel."""
        self._radius = 0.0
        self._carrier_facing: tuple[int, LVector3] | None = None
        self._placed = False

    def update(self, reading: Reading, dt: float, props: Sequence[Pose] = ()) -> list[Event]:
        """Moves the feet on by one frame, and returns their footfalls."""
        self._reading, self._props = reading, props
        self._sense(dt)
        if not self._placed:
            self._place()
            return []
        if dt <= 0:
            return []
        for foot, support in zip(self.feet, reading.supports, strict=False):
            foot.enabled = support.enabled
            if foot.hold:
                foot.hold.ride(props)
                if foot.phase is Phase.PLANTED:
                    foot.plant(foot.hold)

        footfalls: list[Event] = []
        beats = min(self._beat_rate() * dt, 0.98)
        self.beat_progress += beats
        drift = reading.ground_velocity * dt
        for foot in self.feet:
            if foot.phase is Phase.SWINGING:
                self._swing(foot, foot.progress + beats / self.timing.swing, drift, footfalls)
            elif foot.phase is Phase.LANDING:
                self._swing(foot, foot.progress + dt / _LANDING_TIME, drift, footfalls)
        if self.beat_progress >= 1:
            self._next_beat(footfalls)
        for foot in self.feet:
            if foot.phase is not Phase.HANGING and self._has_lost_the_ground(foot):
                self._start_hanging(foot)
            if foot.phase is Phase.HANGING:
                self._hang(foot, dt)
        return footfalls

    def _in_world(self, point: LPoint3) -> LPoint3:
        return LPoint3(self.frame.xform_point(point))

    def _sense(self, dt: float) -> None:
        reading = self._reading
        self._velocity = reading.velocity - reading.ground_velocity
        self._spin = math.radians(reading.yaw_rate) - self._ground_spin(dt)
        reading.rotation.extract_to_matrix(self.frame)
        self._up = LVector3(self.frame.get_row3(2))
        speed = (self._velocity - self._up * self._velocity.dot(self._up)).length()
        if len(self.feet) == 2:
            self._turn_hips(speed, dt)
        self.frame.set_row(3, reading.position)
        self._facing = LVector3(self.frame.get_row3(1))
        self.pace = speed + abs(self._spin) * self._spread * (0.7 if speed > 1 else 1 - 0.3 * speed)
        if self.pace < _STANDING_PACE:
            self.pace = self._radius = 0.0
            self.timing = rhythm.shuffle_timing(self._gait, self.groups)
            return
        self._radius = min(rhythm.stride_radius(self._gait, self.pace), self._reachable_radius(speed))
        self.timing = rhythm.timing(self._gait, self.groups, self._radius, self.pace)

    def _ground_spin(self, dt: float) -> float:
        """How fast the prop under it turns, in rad/s: being turned with a platform takes no steps."""
        before, self._carrier_facing = self._carrier_facing, None
        if not self._props:
            return 0.0
        for foot in self.feet:
            if foot.hold and (carrier := foot.hold.carrier) is not None and carrier < len(self._props):
                facing = LVector3(self._props[carrier].rotation.get_forward())
                self._carrier_facing = carrier, facing
                if before and before[0] == carrier and dt > 0:
                    return math.asin(max(-1.0, min(before[1].cross(facing).z, 1.0))) / dt
                break
        return 0.0

    def _turn_hips(self, speed: float, dt: float) -> None:
        right, ahead = self._velocity.dot(self.frame.get_row3(0)), self._velocity.dot(self.frame.get_row3(1))
        bearing = math.atan2(-right, ahead)
        if abs(bearing) > math.radians(115):
            bearing -= math.copysign(math.pi, bearing)
        wanted = max(-_WIDEST_TWIST, min(bearing, _WIDEST_TWIST)) * min(1.0, speed / 0.5)
        self.twist += (wanted - self.twist) * (1 - math.exp(-9 * dt))
        self.frame = LMatrix4.rotate_mat(math.degrees(self.twist), _UP) * self.frame

    def _reachable_radius(self, speed: float) -> float:
        """Short legs, and a slope that the body does not lean to, leave room only for short steps."""
        tilt = min(abs(self._velocity.dot(self._up)) / speed, 1.0) if speed > 0.3 else 0.0
        foot = self.feet[0]
        drop = foot.hip.z - foot.home.z - self._gait.foot_height - 0.8 * CROUCH * self.leg_length
        out = (foot.home - foot.hip).xy.length()
        # The radius r at which (r + out / 2)² + (drop + r × tilt)² fills the leg's length.
        a, b = 1 + tilt * tilt, out / 2 + drop * tilt
        room = b * b - a * (out * out + drop * drop - self.leg_length**2)
        return max((math.sqrt(max(room, 0.0)) - b) / a, 0.15 * self.leg_length)

    def _place(self) -> None:
        self._placed = True
        for foot, support in zip(self.feet, self._reading.supports, strict=False):
            foot.enabled = support.enabled
        for foot in self.feet:
            foot.hanging_at = LPoint3(foot.home)
            foot.point, foot.normal, foot.facing = self._in_world(foot.home), self._up, self._facing
            foot.phase, foot.hold = Phase.HANGING, None
            if foot.enabled and (hold := self._find_foothold(foot, self._aim(foot))):
                foot.plant(hold)

    def _beat_rate(self) -> float:
        """Beats a second."""
        steady = 1 / self.timing.beat
        if not self.pace:
            if any(foot.phase is Phase.SWINGING or self._needs_to_step(foot) for foot in self.feet):
                return steady
            self.beat_progress = _READY
            return 0.0
        due = (self.lifted_group + 1) % self.groups
        waiting = (foot for foot in self.feet if foot.group == due and foot.phase is Phase.PLANTED)
        furthest = max(map(self._distance_from_home, waiting), default=0.0)
        edge = 1.1 * self._radius + 0.1 * self._gait.step_radius
        left = 1 - self.beat_progress
        if left > 0.6 and furthest < 2 * edge:  # it has only just landed, at the front of its area
            return steady
        hurried = left * self.pace / max(edge - furthest, 1e-3)
        return max(steady, min(hurried, 2 * max(steady, 1 / rhythm.easy_swing(self._gait))))

    def _distance_from_home(self, foot: Foot) -> float:
        offset = foot.point - self._in_world(foot.home)
        return math.sqrt(max(offset.length_squared() - offset.dot(self._up) ** 2, 0.0))

    def _needs_to_step(self, foot: Foot) -> bool:
        """Whether a planted foot is too far from home. It tries again only after the body has moved."""
        if foot.phase is not Phase.PLANTED:
            return False
        slack = 0.16 * self._gait.step_radius
        if self._distance_from_home(foot) < slack and foot.facing.dot(self._facing) > 0.94:
            return False
        return (self._in_world(foot.home) - foot.aim).length() > 0.1 * slack

    def _next_beat(self, footfalls: list[Event]) -> None:
        self.beat_progress -= 1
        self.lifted_group = (self.lifted_group + 1) % self.groups
        for foot in self.feet:
            if foot.group != self.lifted_group or foot.phase is not Phase.PLANTED:
                continue
            if not self.pace and not self._needs_to_step(foot):
                continue
            foot.aim = self._aim(foot)
            hold = self._find_foothold(foot, foot.aim)
            if hold is None:
                self._start_hanging(foot)
                continue
            foot.hold = hold
            foot.lift(Phase.SWINGING, self._swing_height(foot.point, hold.point))
            self._swing(foot, self.beat_progress / self.timing.swing, LVector3.zero(), footfalls)

    def _aim(self, foot: Foot) -> LPoint3:
        """Where the body will carry the foot's resting place by the middle of its next stance."""
        home = self._in_world(foot.home)
        if not self.pace:
            return home
        beats_to_lift = (foot.group - self.lifted_group - 1) % self.groups + 1 - self.beat_progress
        ahead = beats_to_lift * self.timing.beat - self.timing.stance / 2
        if foot.phase is Phase.SWINGING and foot.group != self.lifted_group:
            ahead = (1 - foot.progress) * self.timing.swing * self.timing.beat + self.timing.stance / 2
        centre, velocity = self._reading.position, self._velocity
        turn = self._spin * ahead
        if abs(turn) < 1e-3:
            return home + velocity * ahead
        arm, bend = home - centre, turn / 2 * self._spec.turn_grip
        cos, sin = math.cos(turn), math.sin(turn)
        return LPoint3(
            centre.x + arm.x * cos - arm.y * sin + (velocity.x - velocity.y * bend) * ahead,
            centre.y + arm.x * sin + arm.y * cos + (velocity.y + velocity.x * bend) * ahead,
            home.z + velocity.z * ahead,
        )

    def _find_foothold(self, foot: Foot, aim: LPoint3) -> FootTarget | None:
        """The ground at the aim or, if that is a wall or a drop, nearer to under the hip."""
        if self._reading.state == "air":
            return None
        drop = foot.hip.z - foot.home.z
        above, below = self._up * (0.8 * drop), self._up * (self.leg_length * 1.2 - 0.8 * drop)
        inward = LVector3(self.frame.xform_vec(foot.hip - foot.home)) - self._up * drop
        back = self._velocity * (-self.timing.stance / 2) if self.pace else inward * 0.5
        steep = None
        for spot in (aim, aim + back * 0.35 + inward * 0.3, aim + back * 0.7 + inward * 0.8):
            hit = self._probe(spot + above, spot - below)
            if hit and hit.normal.z > _STEEPEST_FOOTHOLD:
                return FootTarget(hit, self._facing, self._props)
            steep = steep or hit
        return FootTarget(steep, self._facing, self._props) if steep else None

    def _swing_height(self, start: LPoint3, end: LPoint3) -> float:
        """The height of a swing that clears the stairs or boulders between two footholds."""
        way = end - start
        height = self._gait.step_height * min(1.0, 0.35 + way.length() / (2.5 * self._gait.step_radius))
        height *= max(1.0, self.timing.swing**2)
        headroom = _UP * (0.45 * self.leg_length)
        hump = 0.0
        for share in (0.12, 0.3, 0.5, 0.7, 0.88):
            spot = start + way * share
            if hit := self._probe(spot + headroom, spot):
                hump = max(hump, (hit.point.z - spot.z) / (4 * share * (1 - share)) ** 0.5)
        return min(max(height, hump + 0.5 * height), max(height, headroom.z))

    def _swing(self, foot: Foot, progress: float, drift: LVector3, footfalls: list[Event]) -> None:
        hold = foot.hold
        assert hold is not None
        if foot.progress < _COMMITTED:
            before, foot.progress = foot.progress, progress
            aim = self._aim(foot)
            foot.progress = before
            if (aim - foot.aim).length_squared() > (0.04 * self._gait.step_radius) ** 2:
                foot.aim = aim
                hold = foot.hold = self._find_foothold(foot, aim) or hold
            hold.facing = self._facing
        if progress < 1:
            foot.swing(hold, progress, drift)
            return
        effort = self.pace / self._spec.max_forward_speed
        strength = 1.0 if foot.phase is Phase.LANDING else min(0.25 + 0.65 * effort, 1.0)
        foot.plant(hold)
        footfalls.append(Event("footfall", self._reading.body, LPoint3(hold.point), strength, hold.surface))

    def _has_lost_the_ground(self, foot: Foot) -> bool:
        if not foot.enabled:
            return True
        if foot.phase is Phase.PLANTED:
            return not self._reaches(foot, foot.point, _STRETCH)
        return self._reading.state == "air"

    def _reaches(self, foot: Foot, sole: LPoint3, stretch: float) -> bool:
        lowest_hip = self._gait.foot_height + CROUCH * self.leg_length
        leg = self._in_world(foot.hip) - sole - self._up * lowest_hip
        return leg.length() < stretch * self.leg_length

    def _start_hanging(self, foot: Foot) -> None:
        foot.phase, foot.hold = Phase.HANGING, None
        offset = foot.point - self._reading.position
        foot.hanging_at = LPoint3(*(offset.dot(self.frame.get_row3(axis)) for axis in range(3)))

    def _hang(self, foot: Foot, dt: float) -> None:
        """Moves a foot in the air: tucked in while the body rises, and reaching down while it falls."""
        rising = self._velocity.z
        wanted = LPoint3(foot.home)
        if not foot.enabled:
            wanted += (foot.hip - foot.home) * 0.45
        elif self._reading.state == "air":
            wanted += (foot.hip - foot.home) * min(max(0.22 + 0.05 * rising, 0.0), 0.34)
            lead = 0.2 + 0.5 * min(self.pace / self._spec.max_forward_speed, 1.0)
            wanted.y += self._gait.step_radius * (lead if foot.group else -lead) / (len(self.feet) - 1)
        ease = 1 - math.exp(-12 * dt)
        foot.hanging_at += (wanted - foot.hanging_at) * ease
        foot.point = self._in_world(foot.hanging_at)
        foot.normal = foot.normal + (self._up - foot.normal) * ease
        foot.facing = foot.facing + (self._facing - foot.facing) * ease
        if not foot.enabled:
            return
        foot.aim = self._aim(foot)
        hold = self._find_foothold(foot, foot.aim)
        landing_soon = self._velocity * _LANDING_TIME
        if hold and self._reaches(foot, hold.point - landing_soon, 1.0):
            foot.hold = hold
            foot.lift(Phase.LANDING, 0.0)
