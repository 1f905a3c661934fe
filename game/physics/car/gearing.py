"""What an engine and a gearbox give at the wheels: everything about a drivetrain that never changes."""

import math

import numpy as np

from game.config.car import CarSpec
from game.config.vehicles.torque_curve import smooth_torque

REVERSE = -1
RPM_PER_RADIAN_PER_SECOND = 60 / math.tau
_STEPS = 1024


class Gearing:
    """Gears are numbered from 1, and reverse is -1. Speeds, revs and forces are sizes, in reverse too."""

    def __init__(self, spec: CarSpec) -> None:
        engine, gearbox = spec.engine, spec.gearbox
        self._idle, self._redline = float(engine.idle_rpm), float(engine.redline_rpm)
        self._steps_per_rpm = _STEPS / (self._redline - self._idle)
        revs = np.linspace(self._idle, self._redline, _STEPS + 1)
        torques = smooth_torque(engine.torque_curve, self._idle, self._redline, revs)
        self._table: tuple[float, ...] = tuple(torques.tolist())
        given = [torque for rpm, torque in engine.torque_curve if self._idle <= rpm <= self._redline]
        self.peak_torque = float(max(*self._table, *given))
        """The most Nm between idle and the red line."""

        ratios = dict(enumerate(gearbox.ratios, start=1)) | {REVERSE: gearbox.reverse_ratio}
        leverage = {gear: ratio * gearbox.final_drive / spec.wheel_radius for gear, ratio in ratios.items()}
        scale = 1.0
        if spec.max_force is not None and self.peak_torque > 0:
            scale = spec.max_force / (self.peak_torque * leverage[1])
        self._rpm_per_speed = {gear: value * RPM_PER_RADIAN_PER_SECOND for gear, value in leverage.items()}
        self._force_per_torque = {gear: value * scale for gear, value in leverage.items()}

        speeds = []
        for gear in range(1, len(gearbox.ratios)):
            step = ratios[gear + 1] / ratios[gear]
            # Below idle the next gear could only pull by slipping the clutch.
            stays = (torques >= step * np.interp(revs * step, revs, torques)) | (revs * step < self._idle)
            # The last crossing, so that a dip in the curve does not throw the rest of the gear away.
            last = int(np.flatnonzero(stays)[-1])
            speeds.append(float(revs[min(last + 1, _STEPS)]) / self._rpm_per_speed[gear])
        self.upshift_speeds = tuple(speeds)
        """For each gear but the last, the m/s from which the next pulls harder, else the red line's."""

    def torque(self, rpm: float) -> float:
        """Nm at full throttle. Outside the rev range it is that of idle or of the red line."""
        place = (rpm - self._idle) * self._steps_per_rpm
        if place <= 0:
            return self._table[0]
        if place >= _STEPS:
            return self._table[_STEPS]
        index = int(place)
        below = self._table[index]
        return below + (self._table[index + 1] - below) * (place - index)

    def rpm_per_speed(self, gear: int) -> float:
        """Rpm for each m/s."""
        return self._rpm_per_speed[gear]

    def force_per_torque(self, gear: int) -> float:
        """N at the road for each Nm, scaled to `max_force` if the car has one."""
        return self._force_per_torque[gear]

    def pull(self, gear: int, speed: float) -> float:
        """N at full throttle."""
        return self.torque(speed * self._rpm_per_speed[gear]) * self._force_per_torque[gear]

    def top_speed(self, gear: int) -> float:
        """M/s at the red line."""
        return self._redline / self._rpm_per_speed[gear]
