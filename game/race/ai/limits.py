"""What a kind of vehicle works out for a line, before braking and crests are allowed for."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.race.ai.corners import CourseCorner
from game.track.model import Floats


class Limits(NamedTuple):
    """For each sample."""

    grips: Floats
    speeds: Floats
    braking: Floats
    """M/s²."""
    corners: Sequence[CourseCorner] = ()
    """Those that it slides through."""


def bends_of(curvatures: Floats) -> Floats:
    """Their sizes, kept above 0 so that they can be divided by."""
    return np.asarray(np.maximum(np.abs(curvatures), 1e-4))
