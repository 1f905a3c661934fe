"""Reads the driver's intent: when a drift starts, how much of it is wanted, and when it is over."""

import math
from dataclasses import dataclass

from game.config.car import DriftSpec
from game.physics.scalars import clamp, easing, lerp

_PRESSED, _LIFTED = 0.3, 0.1  # throttle
_SHORTEST_LIFT, _LONGEST_LIFT = 0.03, 1.0  # s
_LATE_STEERING = 0.12  # s: the steering may arrive this long after the throttle
_LIFT_STEERING, _HANDBRAKE_STEERING = 0.45, 0.25  # the least steering that starts a drift
_HOLDING_STEERING = 0.15  # the least that keeps one going
_HOLD_RATE, _COUNTER_STEER_RATE = 3.0, 3.2  # 1/s at which `hold` grows and falls
_THROTTLE_RATE = 4.5  # 1/s
_FADING_SPEED, _ENDING_SPEED = 0.7, 0.35  # times `min_speed`
_STRAIGHT = math.radians(4)
_SPUN = math.radians(100)


@dataclass(slots=True)
class Drift:
    side: int = 0
    """+1 drifts to the left, -1 to the right; 0 is grip."""
    hold: float = 0.0
    """1 while the driver steers into the corner; it fades when they let go or counter-steer."""
    throttle: float = 0.0
    """Smoothed, so that taps move the angle gently."""
    pressed: bool = False
    """Whether the throttle is down."""
    lifted_for: float = math.inf
    """Seconds since the throttle came up; infinite while it is down."""
    kick: float = 0.0
    """Seconds for which the last press after a lift can still start a drift."""
    countered: bool = False
    """Whether the driver is ending it by steering against it."""
    turned: float = 0.0
    """Radians that the path has bent by, since the drift went to this side."""

    def watch_throttle(self, throttle: float, airborne: bool, dt: float) -> None:
        """Notices a lift and a new press of the throttle, which is one way to start a drift."""
        # A press in the air waits for the landing, or any bump would swallow a drift.
        if self.kick and not airborne:
            self.kick = max(self.kick - dt, 0.0)
        self.lifted_for += dt
        if self.pressed and throttle < _LIFTED:
            self.pressed, self.lifted_for, self.kick = False, 0.0, 0.0
        elif not self.pressed and throttle >= _PRESSED:
            if _SHORTEST_LIFT <= self.lifted_for <= _LONGEST_LIFT:
                self.kick = _LATE_STEERING
            self.pressed, self.lifted_for = True, math.inf
        if self.side:
            self.throttle += (throttle - self.throttle) * easing(_THROTTLE_RATE, dt)

    def update(
        self, spec: DriftSpec, left: float, handbrake: bool, speed: float, angle: float, dt: float
    ) -> None:
        """`left` is the steering, and `angle` the slip in radians, both positive to the left."""
        if self._is_asked_for(left, handbrake) and speed >= spec.min_speed and abs(angle) < _SPUN:
            side = 1 if left > 0 else -1
            if side != self.side or handbrake:
                self.throttle = 1.0
            if side != self.side:
                self.turned = 0.0
            self.side, self.hold, self.kick = side, 1.0, 0.0
        if not self.side:
            return
        inward = left * self.side
        if self.hold:
            self.countered = inward < -_HOLDING_STEERING
        self.hold = clamp(self.hold + self._hold_rate(spec, inward, speed) * dt, 0.0, 1.0)
        # A flick to the other side passes through straight ahead with the throttle lifted. That is no end.
        flicking = self.lifted_for <= _LONGEST_LIFT and inward < -_LIFT_STEERING
        straight = not self.hold and abs(angle) < _STRAIGHT and not flicking
        if straight or speed < _ENDING_SPEED * spec.min_speed or abs(angle) > _SPUN:
            self.side, self.hold = 0, 0.0

    @property
    def may_link(self) -> bool:
        """Whether the throttle is in a lift, or just out of one, that could still start the next drift."""
        return self.lifted_for <= _LONGEST_LIFT or self.kick > 0

    def _is_asked_for(self, left: float, handbrake: bool) -> bool:
        if handbrake:
            return abs(left) >= _HANDBRAKE_STEERING
        return self.kick > 0 and abs(left) >= _LIFT_STEERING

    def _hold_rate(self, spec: DriftSpec, inward: float, speed: float) -> float:
        if speed < _FADING_SPEED * spec.min_speed:
            return -_COUNTER_STEER_RATE
        if inward >= _HOLDING_STEERING and self.hold:
            return _HOLD_RATE
        return _COUNTER_STEER_RATE * min(inward, 0.0) - 1 / spec.linger

    def wanted_angle(self, spec: DriftSpec) -> float:
        """Radians, positive to the left."""
        return self.side * self.hold * math.radians(lerp(spec.lifted_angle, spec.angle, self.throttle))
