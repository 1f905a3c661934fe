"""Builds the pillars that stand on a road in a building."""

from collections.abc import Callable

import numpy as np

from game.track.build.pieces.site import DARK, WARNING, Site, glowing, stripes
from game.track.build.shapes import band
from game.track.layout.ribbon import STEP
from game.track.model import Part

_HATCHED, _PAINT = 8.0, 0.06  # m before and beyond it, and above the road


def _pillar(site: Site, part: Part) -> None:
    """A striped island, pointed at both ends, shows it from far off."""
    offset, half = (part.low + part.high) / 2, (part.high - part.low) / 2
    site.builder.place("pillar", site.at(part.middle, offset, -0.07), site.heading(part.middle), 1.0, WARNING)
    along = np.linspace(-1, 1, 13)
    samples, widths = part.middle + along * _HATCHED / STEP, (half + 0.5) * (1 - along**2)
    left, right = (site.at(samples, offset + side * widths, _PAINT) for side in (1, -1))
    site.builder.draw(glowing(band(left, right, stripes(len(along) - 1, WARNING, DARK))))


BUILDERS: dict[str, Callable[[Site, Part], None]] = {"pillar": _pillar}
