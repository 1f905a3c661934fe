"""The line that bends least within a road: wide on the way in, at the apex, and wide on the way out."""

import numpy as np

from game.track.layout.ribbon import directions, smoothed
from game.track.model import Floats

_STIFFNESS = 3e-5  # 1/m⁴: how hard each pass holds the line to the road
_ROUNDS, _PASSES = 3, 80
SHORTNESS = 0.2
"""What a metre of length costs against curvature, in 1/(1000 m²)."""


def least_curvature_offsets(
    centre: Floats,
    lefts: Floats,
    limits: tuple[Floats, Floats],
    step: float,
    closed: bool,
    shortness: float = SHORTNESS,
) -> Floats:
    """Metres to the left of `centre`, each between its two `limits`. The samples lie `step` apart.

    A line's curvature is close to the road's plus the second derivative of its offsets. So the least sum of
    squares is a filter, and ADMM alternates that filter with clipping to the road.
    """
    count, bends = len(centre), directions(centre, closed)[1]
    if not closed:
        # The filter joins the ends, so both are held to the middle.
        freedom = np.minimum(np.minimum(np.arange(count), np.arange(count)[::-1]) / 20, 1)
        limits = limits[0] * freedom, limits[1] * freedom
    length_cost = shortness / 1000
    second = -((2 * np.sin(np.pi * np.fft.rfftfreq(count)) / step) ** 2)
    offsets, pressure = np.zeros(count), np.zeros(count)
    for _ in range(_ROUNDS):
        # What the approximation leaves out is measured on the line so far.
        actual = directions(centre + lefts * offsets[:, None], closed)[1]
        road = np.fft.rfft(actual) - second * np.fft.rfft(offsets)
        pull = length_cost * np.fft.rfft(bends) - second * road
        for _ in range(_PASSES):
            held = _STIFFNESS * np.fft.rfft(offsets - pressure)
            free = np.fft.irfft((pull + held) / (second**2 - length_cost * second + _STIFFNESS), count)
            offsets = np.clip(free + pressure, *limits)
            pressure += free - offsets
    return smoothed(offsets, 1.5, closed)
