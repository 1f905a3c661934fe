"""The running engine and gearbox: from road speed and throttle to a gear, an RPM and a force."""

from dataclasses import dataclass
from typing import NamedTuple

from game.config.car import CarSpec
from game.physics.car.gearing import REVERSE, Gearing
from game.physics.scalars import clamp, lerp

_FLARE = 0.3  # the share by which full wheelspin raises the revs
_LIMITER_CUT = 0.055  # s for which the rev limiter cuts, and then for which it lets go
_LIMITER_DIP = 0.035  # of the rev range
_BLIP = 0.7  # the engine's load during a downshift
_HAND_SHIFT_HOLDS = 5.0  # s
_SETTLE_TIME = 0.5  # s after a shift in which the automatic does not shift down
_STANDING = 0.5  # m/s under which it may change between first gear and reverse
_NO_BRAKING = 0.15  # from this throttle up the engine does not brake
# The share of the upshift speed under which the lower gear returns. The gap is what stops hunting.
_DOWNSHIFT_COASTING, _DOWNSHIFT_FLAT_OUT = 0.62, 0.84
_RISE, _FALL = 4.0, 2.6  # rev ranges a second


@dataclass(slots=True)
class DrivetrainState:
    gear: int = 1
    rpm: float = 0.0
    load: float = 0.0
    """The throttle that the engine really gets, 0..1."""
    cut: float = 0.0
    """Seconds left of a shift."""
    blip: bool = False
    """Whether the last shift was down, so that the engine revs during it."""
    limiter: float = 0.0
    """Seconds left of the rev limiter's cycle. It cuts in the first half."""
    since_shift: float = _SETTLE_TIME
    by_hand: float = 0.0
    """Seconds for which the automatic still leaves the driver's choice alone."""


class EngineForces(NamedTuple):
    """In N at the road. Both are positive, in reverse too."""

    drive: float
    braking: float


class Drivetrain:
    def __init__(self, spec: CarSpec) -> None:
        self._engine, self._gearbox = spec.engine, spec.gearbox
        self.gearing = Gearing(spec)
        self.revs = spec.engine.idle_rpm, spec.engine.redline_rpm
        self._top = len(spec.gearbox.ratios)

    def rolling(self, speed: float) -> DrivetrainState:
        """In the gear that fits a speed."""
        gear = REVERSE if speed < 0 else 1 + sum(speed >= limit for limit in self.gearing.upshift_speeds)
        return DrivetrainState(gear, clamp(abs(speed) * self.gearing.rpm_per_speed(gear), *self.revs))

    def select(
        self, state: DrivetrainState, speed: float, pedal: float, request: int, resistance: float
    ) -> int:
        """Changes gear if it is time to. Returns +1 for an upshift, -1 for a downshift, else 0.

        It goes by road speed alone, so that wheelspin cannot fool it. `resistance` is drag and slope in N.
        """
        # A retune may have taken gears away.
        gear = state.gear = min(state.gear, self._top)
        if pedal < 0 and speed < _STANDING:
            state.gear = REVERSE
        elif gear == REVERSE and speed > (-_STANDING if pedal > 0 else _STANDING):
            state.gear = 1
        if gear == REVERSE or state.gear == REVERSE:
            return 0
        if request:
            change = self._by_hand(state, speed, request)
        else:
            change = self._automatic(state, speed, pedal, resistance)
        if change:
            state.gear += change
            state.cut, state.since_shift, state.blip = self._gearbox.shift_time, 0.0, change < 0
        return change

    def _by_hand(self, state: DrivetrainState, speed: float, request: int) -> int:
        gear = state.gear + request
        if not 1 <= gear <= self._top or (request < 0 and speed > self.gearing.top_speed(gear)):
            return 0
        state.by_hand = _HAND_SHIFT_HOLDS
        return request

    def _automatic(self, state: DrivetrainState, speed: float, pedal: float, resistance: float) -> int:
        if not self._gearbox.automatic or state.by_hand or state.cut:
            return 0
        gear, upshifts = state.gear, self.gearing.upshift_speeds
        # A hair early, so that it shifts before the rev limiter cuts.
        if gear < self._top and speed >= upshifts[gear - 1] * 0.998:
            return 1 if self.gearing.pull(gear + 1, speed) > resistance else 0
        if gear > 1 and state.since_shift > _SETTLE_TIME:
            share = lerp(_DOWNSHIFT_COASTING, _DOWNSHIFT_FLAT_OUT, max(pedal, 0.0))
            return -1 if speed < upshifts[gear - 2] * share else 0
        return 0

    def run(
        self, state: DrivetrainState, speed: float, throttle: float, wheelspin: float, free: bool, dt: float
    ) -> EngineForces:
        """Moves the revs on by one step. `free` means that the wheels are off the ground."""
        idle, redline = self.revs
        gear = min(state.gear, self._top)
        road_rpm = speed * self.gearing.rpm_per_speed(gear)
        if gear == REVERSE:
            throttle *= clamp(self._gearbox.reverse_speed - speed, 0.0, 1.0)
        launch_rpm = lerp(idle, redline, self._gearbox.launch_revs * throttle) if gear <= 1 else idle
        # Below the launch revs the clutch slips.
        engaged_rpm = road_rpm if road_rpm >= launch_rpm else max(lerp(launch_rpm, road_rpm, 0.25), idle)

        at_limit = road_rpm >= redline or (free and state.rpm >= redline)
        if at_limit and throttle and not state.limiter and not state.cut:
            state.limiter = 2 * _LIMITER_CUT
        limited = state.limiter > _LIMITER_CUT
        wanted = self._shown_rpm(engaged_rpm, throttle, wheelspin, free, limited)
        step = (redline - idle) * dt
        state.rpm = clamp(wanted, state.rpm - step * _FALL, state.rpm + step * _RISE)

        if state.cut:
            state.load, forces = _BLIP if state.blip else 0.0, EngineForces(0.0, 0.0)
        else:
            state.load = 0.0 if limited else throttle
            forces = self._forces(gear, road_rpm, engaged_rpm, state.load if road_rpm < redline else 0.0)
        state.since_shift += dt
        state.cut = max(state.cut - dt, 0.0)
        state.limiter = max(state.limiter - dt, 0.0)
        state.by_hand = max(state.by_hand - dt, 0.0)
        return forces

    def _shown_rpm(self, rpm: float, throttle: float, wheelspin: float, free: bool, limited: bool) -> float:
        """The revs that are seen and heard. Wheelspin and flight raise them, but change no force."""
        idle, redline = self.revs
        if wheelspin:
            flared = min(rpm * (1 + _FLARE * wheelspin * throttle), lerp(redline, idle, 0.03))
            rpm = max(rpm, flared)
        if free:
            rpm = max(lerp(0.7 * rpm, redline, throttle), idle)
        return min(rpm, lerp(redline, idle, _LIMITER_DIP) if limited else redline)

    def motor_rpm(self, state: DrivetrainState, speed: float, wheelspin: float) -> float:
        """The revs that an electric motor shows. With no clutch and no idle, they follow the wheels."""
        road_rpm = speed * self.gearing.rpm_per_speed(min(state.gear, self._top))
        return min(road_rpm * (1 + _FLARE * wheelspin * state.load), self.revs[1])

    def _forces(self, gear: int, road_rpm: float, engaged_rpm: float, throttle: float) -> EngineForces:
        leverage = self.gearing.force_per_torque(gear)
        drive = self.gearing.torque(engaged_rpm) * leverage * throttle
        if throttle >= _NO_BRAKING:
            return EngineForces(drive, 0.0)
        drag = self._engine.braking * self.gearing.peak_torque * min(road_rpm / self._engine.redline_rpm, 1.5)
        return EngineForces(drive, drag * leverage * (1 - throttle / _NO_BRAKING))
