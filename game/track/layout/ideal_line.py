"""The smoothest way along a road: where the AI drives, and where the tarmac is drawn as worn."""

import numpy as np

from game.track.layout.ribbon import smoothed
from game.track.model import Floats

EDGE_MARGIN = 2.9
"""Metres that the line keeps from the road's edge, which leaves room for a drifting car."""


def ideal_offsets(points: Floats, lefts: Floats, half_widths: Floats, closed: bool) -> Floats:
    """Metres to the left of the centre. The line is evened out again and again, and kept on the road."""
    centre = points[:, :2]
    room = np.maximum(half_widths - EDGE_MARGIN, 0.0)
    offsets = np.zeros(len(points))
    for sigma in [9.0] * 12 + [5.0] * 12 + [2.5] * 6:
        once = smoothed(centre + lefts * offsets[:, None], sigma, closed)
        # Plain smoothing shrinks an arc. Adding back most of what a second pass takes keeps its radius.
        eased = 1.85 * once - 0.85 * smoothed(once, sigma, closed)
        offsets = np.clip(((eased - centre) * lefts).sum(axis=1), -room, room)
    return smoothed(offsets, 2.0, closed)
