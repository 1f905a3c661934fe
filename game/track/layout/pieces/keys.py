"""What a piece's parts are laid out from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.track.layout.ribbon import STEP, Ribbon
from game.track.model import Indices, Part, PartKind


@dataclass(frozen=True)
class PieceKeys:
    """A piece's keys with their defaults filled in, and the way at its middle."""

    ribbon: Ribbon
    ways: Sequence[Ribbon]
    """All of the track's."""
    sample: int
    ahead: float
    """Metres from that sample to the piece's `at`, like `offset` to the left."""
    offset: float
    count: int = 1
    spacing: float = 0.0
    length: float = 0.0
    width: float = 0.0
    height: float = 0.0
    period: float = 0.0
    side: str = "left"
    angle: float = 0.0
    depth: float = 0.0
    reach: float = 0.0
    delay: float = 0.0
    gap: bool = False

    @property
    def half(self) -> float:
        return float(self.ribbon.half_widths[self.sample])

    def samples(self, start: float, end: float) -> Indices:
        """Those that cover these metres from the middle, as far as the way goes."""
        steps = np.arange(math.floor(start / STEP), math.ceil(end / STEP) + 1)
        return np.clip(self.sample + steps, 0, len(self.ribbon.points) - 1)

    def row(self, spacing: float) -> Iterator[tuple[float, int]]:
        """Metres from the middle, and a side that alternates: 1 for the left."""
        first = 1 if self.side == "left" else -1
        for index in range(self.count):
            yield (index - (self.count - 1) / 2) * spacing, first * (-1) ** index


def around(kind: PartKind, along: float, length: float, offset: float, width: float, height: float) -> Part:
    ends, sides = (along - length / 2, along + length / 2), (offset - width / 2, offset + width / 2)
    return Part(kind, *ends, *sides, (height, height))
