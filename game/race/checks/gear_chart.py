"""A gearbox as tables, curves and advice: what `sidestep gears` and the tuning pages show."""

from functools import partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.config.car import CarSpec
from game.language import number as written
from game.language import translatable
from game.language.remarks import Remark
from game.physics.car.gearing import RPM_PER_RADIAN_PER_SECOND, Gearing

Curve = NDArray[np.float64]
"""Rows of x and y."""
KMH = 3.6
_WORTH_MENTIONING = 0.005
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}


class GearRow(NamedTuple):
    ratio: float
    top_speed_kmh: float
    rpm_after_shift: float | None
    """Where a shift into it at the red line lands."""


def ordinal(number: int) -> str:
    return _ORDINALS.get(number, f"{number}th")


class GearChart:
    def __init__(self, spec: CarSpec) -> None:
        self.spec, self.gearing, engine, ratios = spec, Gearing(spec), spec.engine, spec.gearbox.ratios
        self.gears = range(1, len(ratios) + 1)
        landings = [None, *(engine.redline_rpm * higher / lower for lower, higher in pairwise(ratios))]
        self.rows = [
            GearRow(ratios[gear - 1], self.gearing.top_speed(gear) * KMH, landings[gear - 1])
            for gear in self.gears
        ]
        revs = np.linspace(engine.idle_rpm, engine.redline_rpm, 60)
        self.torque: Curve = np.column_stack([revs, [self.gearing.torque(rpm) for rpm in revs]])
        self.power: Curve = np.column_stack(
            [revs, self.torque.prod(axis=1) / RPM_PER_RADIAN_PER_SECOND / 1000]
        )
        """In kW."""

    def force(self, gear: int) -> Curve:
        """kN against km/h."""
        return self.torque * (
            KMH / self.gearing.rpm_per_speed(gear),
            self.gearing.force_per_torque(gear) / 1000,
        )

    def drag(self) -> Curve:
        speeds = np.linspace(0, self.rows[-1].top_speed_kmh, 40)
        return np.column_stack([speeds, self.spec.air_drag * (speeds / KMH) ** 2 / 1000])

    def advice(self) -> list[str]:
        """Each upshift should land at least as high as the one before: drag leaves less force to spare."""
        ratios, engine, found = self.spec.gearbox.ratios, self.spec.engine, list[str]()
        steps = {gear: ratios[gear - 1] / ratios[gear - 2] for gear in self.gears[1:]}
        for gear, step in steps.items():
            if gear > 2 and step < steps[gear - 1] - _WORTH_MENTIONING:
                # Rounded up, so that the advice does not come back once it is taken.
                mended = np.ceil(round(ratios[gear - 2] * steps[gear - 1] * 1000, 6)) / 1000
                found.append(
                    Remark(
                        f"{ordinal(gear)} starts lower than {ordinal(gear - 1)}: "
                        f"at {step:.1%} of the red line, "
                        f"against {steps[gear - 1]:.1%}. A ratio of {mended:g} for {ordinal(gear)} mends it.",
                        translatable("Gear {gear} drops the revs too far. A ratio of {ratio} mends it."),
                        gear=gear,
                        ratio=partial(written, mended, 3),
                    )
                )
            if step * engine.redline_rpm < engine.idle_rpm:
                found.append(
                    Remark(
                        f"The shift into {ordinal(gear)} lands under idle. Bring the ratios closer.",
                        translatable("The shift into gear {gear} lands under idle. Bring the ratios closer."),
                        gear=gear,
                    )
                )
        for gear in self.gears[1:]:
            speed = self.gearing.upshift_speeds[gear - 2]
            if self.gearing.pull(gear, speed) < self.spec.air_drag * speed**2:
                found.append(
                    Remark(
                        f"{ordinal(gear)} is too tall to pull against the drag. Raise the final drive.",
                        translatable(
                            "Gear {gear} is too long to pull against the air. Raise the final drive."
                        ),
                        gear=gear,
                    )
                )
                break
        return found
