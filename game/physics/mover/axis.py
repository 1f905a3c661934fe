"""One direction of a `MovementDriver`'s travel: a speed ramp, with one PID to speed up and one to brake."""

import math
from dataclasses import dataclass, field

from game.config.mover import MoverSpec
from game.physics.pid import Pid
from game.physics.scalars import clamp, toward

_LONGEST_LEAD = 0.5  # m/s that the ramp may run ahead of a body that is held back


@dataclass(slots=True)
class Axis:
    ramp: float = 0.0
    """The speed that it should have now, on its way to the target."""
    accelerate: Pid = field(default_factory=Pid)
    brake: Pid = field(default_factory=Pid)
    braking: bool = False

    def update(
        self, spec: MoverSpec, target: float, speed: float, top_speeds: tuple[float, float], dt: float
    ) -> float:
        """The acceleration to apply. `top_speeds` are for the negative and the positive direction."""
        self.braking = target * speed < 0 or abs(target) < abs(speed) or not target
        # The ramp starts from the real speed whenever that is already nearer to the target.
        before = clamp(self.ramp, min(speed, target), max(speed, target))
        if self.braking:
            active, idle, gains = self.brake, self.accelerate, spec.pid.brake
            rate = top_speeds[speed > 0] / spec.time_to_zero_speed
            self.ramp = toward(before, target if target * speed > 0 else 0.0, rate * dt)
        else:
            active, idle, gains = self.accelerate, self.brake, spec.pid.accelerate
            rate = top_speeds[target > 0] / spec.time_to_top_speed
            before = clamp(before, speed - _LONGEST_LEAD, speed + _LONGEST_LEAD)
            self.ramp = toward(before, target, rate * dt)
        idle.rest()
        if active.i * (before - speed) < 0:
            # The speed has passed the ramp, so the integral now pushes the wrong way.
            active.i = 0.0
        # The ramp's own acceleration is fed forward, so that the PID only mends the error.
        feed = (self.ramp - before) / dt
        if self.braking and not before and target * speed < 0:
            # The ramp has reached zero before the body has: go on braking at the full rate.
            feed = math.copysign(rate, target)
        return active.update(gains, before, speed, dt, feed)

    def coast(self, speed: float) -> None:
        self.ramp = speed
        self.accelerate.rest()
        self.brake.rest()
