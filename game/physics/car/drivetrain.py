"""The running engine and gearbox: from road speed and throttle to a gear, an RPM and a force."""

from dataclasses import dataclass

from game.config.car import CarSpec
from game.config.spec import values_only
from game.physics.car.gearing import REVERSE, Gearing
from game.physics.scalars import clamp, lerp

_LAUNCH_REV = 0.4
_FLARE = 0.3
_LIMITER_CUT = 0.055
_LIMITER_DIP = 0.035
_HAND_SHIFT_HOLDS = 5.0
_SETTLE_TIME = 0.5
_NO_BRAKING = 0.15
"""From this throttle up the engine does not brake."""
# The share of the upshift speed under which the lower gear returns. The gap is what stops hunting.
_DOWNSHIFT_COASTING, _DOWNSHIFT_FLAT_OUT = 0.62, 0.84
_RISE, _FALL = 4.0, 2.6  # rev ranges a second


@dataclass(slots=True)
class DrivetrainState:
    gear: int = 1
    rpm: float = 0.0
    load: float = 0.0
    cut: float = 0.0
    """Seconds left of a shift."""
    blip: bool = False
    limiter: float = 0.0
    since_shift: float = _SETTLE_TIME
    by_hand: float = 0.0
    """Seconds for which the automatic still leaves the driver's choice alone."""


class Drivetrain:
    def __init__(self, spec: CarSpec) -> None:
        self._engine, self._gearbox = values_only(spec.engine), values_only(spec.gearbox)
        self.gearing = Gearing(spec)
        self.revs = spec.engine.idle_rpm, spec.engine.redline_rpm
        self._upshifts = self.gearing.upshift_speeds
        self._top = len(spec.gearbox.ratios)

    def rolling(self, speed: float) -> DrivetrainState:
        """In the gear that fits a speed."""
        gear = REVERSE if speed < 0 else 1 + sum(speed >= limit for limit in self.gearing.upshift_speeds)
        rpm = abs(speed) * self.gearing.rpm_per_speed(gear)
        return DrivetrainState(gear, clamp(rpm, self._engine.idle_rpm, self._engine.redline_rpm))

    def select(
        self, state: DrivetrainState, speed: float, pedal: float, request: int, resistance: float
    ) -> int:
        """Changes gear if it is time to. Returns +1 for an upshift, -1 for a downshift, else 0.

        It goes by road speed alone, so that wheelspin cannot fool it. `resistance` is drag and slope in N.
        """
        gear = state.gear = state.gear if state.gear < self._top else self._top
        if pedal < 0 and speed < 0.5:
            state.gear = REVERSE
        elif gear == REVERSE and speed > (-0.5 if pedal > 0 else 0.5):
            state.gear = 1
        if gear == REVERSE or state.gear == REVERSE:
            return 0
        if request:
            over_revs = request < 0 and gear > 1 and speed > self.gearing.top_speed(gear - 1)
            change = 0 if over_revs or not 1 <= gear + request <= self._top else request
            state.by_hand = _HAND_SHIFT_HOLDS if change else state.by_hand
        else:
            change = self._automatic(state, speed, pedal if pedal > 0 else 0.0, resistance)
        if change:
            state.gear += change
            state.cut, state.since_shift, state.blip = self._gearbox.shift_time, 0.0, change < 0
        return change

    def _automatic(self, state: DrivetrainState, speed: float, throttle: float, resistance: float) -> int:
        if not self._gearbox.automatic or state.by_hand or state.cut:
            return 0
        gear, upshifts = state.gear, self._upshifts
        if gear < self._top and speed >= upshifts[gear - 1] * 0.998:
            return int(self.pull(gear + 1, speed) > resistance)
        if gear > 1 and state.since_shift > _SETTLE_TIME and speed < upshifts[gear - 2]:
            return -int(speed < upshifts[gear - 2] * lerp(_DOWNSHIFT_COASTING, _DOWNSHIFT_FLAT_OUT, throttle))
        return 0

    def pull(self, gear: int, speed: float) -> float:
        """N at full throttle."""
        gearing = self.gearing
        return gearing.torque(speed * gearing.rpm_per_speed(gear)) * gearing.force_per_torque(gear)

    def run(
        self, state: DrivetrainState, speed: float, throttle: float, wheelspin: float, free: bool, dt: float
    ) -> tuple[float, float]:
        """The drive and the engine braking in N, both as sizes. `free` wheels are off the ground."""
        (idle, redline), gearing = self.revs, self.gearing
        gear, span = state.gear if state.gear < self._top else self._top, redline - idle
        if state.cut or state.limiter or state.by_hand:
            state.cut, state.limiter = max(state.cut - dt, 0.0), max(state.limiter - dt, 0.0)
            state.by_hand = max(state.by_hand - dt, 0.0)
        state.since_shift += dt
        wanted = road_rpm = speed * gearing.rpm_per_speed(gear)
        launch = idle + _LAUNCH_REV * span * throttle if gear <= 1 else idle
        if road_rpm < launch:
            # Below the launch revs the clutch slips.
            wanted = max(lerp(launch, road_rpm, 0.25), idle)
        engaged = wanted
        if wheelspin:
            flared, most = engaged * (1 + _FLARE * wheelspin * throttle), redline - 0.03 * span
            wanted = flared if flared < most else most if most > engaged else engaged
        if free:
            wanted = max(lerp(0.7 * wanted, redline, throttle), idle)
        at_limit = road_rpm >= redline or (free and state.rpm >= redline)
        if at_limit and throttle and not state.limiter and not state.cut:
            state.limiter = 2 * _LIMITER_CUT
        limited = state.limiter > _LIMITER_CUT
        ceiling, rpm = redline - _LIMITER_DIP * span if limited else redline, state.rpm
        wanted = wanted if wanted < ceiling else ceiling
        state.rpm = clamp(wanted, rpm - span * dt * _FALL, rpm + span * dt * _RISE)
        if state.cut:
            state.load = 0.7 * state.blip
            return 0.0, 0.0
        state.load, leverage = 0.0 if limited else throttle, gearing.force_per_torque(gear)
        pulling = not limited and road_rpm < redline
        drive = gearing.torque(engaged) * leverage * throttle if pulling else 0.0
        if pulling and throttle >= _NO_BRAKING:
            return drive, 0.0
        drag = self._engine.braking * gearing.peak_torque * leverage * min(road_rpm / redline, 1.5)
        return drive, drag * (1 - throttle / _NO_BRAKING) if pulling else drag
