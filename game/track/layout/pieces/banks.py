"""The shape of a bowl or a wall ride: a concave shell that lies on the outer part of a corner."""

import math
from typing import NamedTuple, TypeVar

import numpy as np

from game.track.layout.ribbon import STEP
from game.track.model import Floats, Part

BANKS = ("bowl", "wall")
WALL_WIDTH, WALL_ANGLE = 8.0, 62.0
"""Metres and degrees. Any steeper, and a vehicle's feelers would take it for a barrier."""
WALL_OUTSIDE = 4.0
"""The metres of its width by which the road is widened for it."""
# The slope at the foot as a share of that at the rim, and the power by which it grows from there.
_SHAPES = {"bowl": (0.2, 1.0), "wall": (0.0, 1.5)}
_BLEND = 24.0  # m for each root of a metre of height, so that the crest is as gentle at any size
Share = TypeVar("Share", float, Floats)


def _area(kind: str, across: Share) -> Share:
    """The rise of a shell that is 1 wide and has a slope of 1 at its rim."""
    foot, power = _SHAPES[kind]
    area: Share = foot * across + (1 - foot) * across ** (power + 1) / (power + 1)
    return area


def rim_height(kind: str, width: float, angle: float) -> float:
    return width * math.tan(math.radians(angle)) * _area(kind, 1.0)


def blend_length(height: float) -> float:
    """The metres over which a shell grows to this height at each end."""
    return _BLEND * math.sqrt(height)


def fullness(bank: Part, samples: Floats) -> Floats:
    """0..1: how much of its height it has at these samples."""
    inside = np.minimum(samples - bank.start, bank.end - samples) * STEP / blend_length(bank.heights[0])
    return np.asarray((1 - np.cos(np.pi * np.clip(inside, 0, 1))) / 2)


def full_stretch(bank: Part) -> tuple[float, float]:
    """The samples between which it has nearly all of its height."""
    blend = 0.8 * blend_length(bank.heights[0]) / STEP
    return bank.start + blend, bank.end - blend


def rise_on(bank: Part, samples: Floats, offsets: Floats, half_widths: Floats) -> Floats:
    """Metres above the road."""
    across = np.clip(1 - (half_widths - offsets * bank.side) / (bank.high - bank.low), 0, 1)
    return bank.heights[0] * fullness(bank, samples) * _area(bank.kind, across) / _area(bank.kind, 1.0)


class BankSection(NamedTuple):
    """A cut across a shell at one sample."""

    kind: str
    side: int
    """Of its rim: 1 is left."""
    rim: float
    """Metres from the road's middle."""
    width: float
    steepest: float
    """The slope at its rim."""

    def across(self, offset: float) -> float:
        """0 at its foot and 1 at its rim."""
        return min(max(1 - (self.rim - offset * self.side) / self.width, 0.0), 1.0)

    def offset_at(self, across: float) -> float:
        return self.side * (self.rim - self.width * (1 - across))

    def rise(self, offset: float) -> float:
        return self.steepest * self.width * _area(self.kind, self.across(offset))

    def slope(self, offset: float) -> float:
        """Toward the rim."""
        (foot, power), across = _SHAPES[self.kind], self.across(offset)
        return float(self.steepest * (foot + (1 - foot) * across**power)) if across else 0.0


def sections_of(bank: Part, half_widths: Floats) -> dict[int, BankSection]:
    """By sample."""
    samples, width = np.arange(math.ceil(bank.start), int(bank.end) + 1), bank.high - bank.low
    slopes = fullness(bank, samples.astype(float)) * bank.heights[0] / width / _area(bank.kind, 1.0)
    rows = zip(samples.tolist(), half_widths[samples].tolist(), slopes.tolist(), strict=True)
    return {sample: BankSection(bank.kind, bank.side, rim, width, slope) for sample, rim, slope in rows}
