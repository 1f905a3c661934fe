"""What is painted or hung in a building: numerals, arrows and strip lights."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from game.track.build.road import flat
from game.track.build.shapes import UP, quads
from game.track.model import Floats, Mesh
from game.track.themes import rgb

STRIP_LIGHT = rgb("e4fff0")
LAMPLIGHT = np.array(rgb("e8ffe8")) * 0.36
# Left, bottom, right and top, on a grid of 3 by 5.
_STROKES = {
    "top": (0, 4, 3, 5),
    "middle": (0, 2, 3, 3),
    "bottom": (0, 0, 3, 1),
    "left": (0, 0, 1, 5),
    "right": (2, 0, 3, 5),
    "upper_left": (0, 2, 1, 5),
    "lower_left": (0, 0, 1, 3),
    "upper_right": (2, 2, 3, 5),
    "lower_right": (2, 0, 3, 3),
    "stem": (1, 0, 2, 5),
    "flag": (0, 4, 1, 5),
}
_NUMERALS = (
    "top bottom left right",
    "stem flag bottom",
    "top upper_right middle lower_left bottom",
    "top middle bottom right",
    "upper_left middle right",
    "top upper_left middle lower_right bottom",
    "top left middle lower_right bottom",
    "top right",
    "top middle bottom left right",
)
_ARROW = np.array(
    [
        [(-0.12, -1), (0.12, -1), (0.12, 0.25), (-0.12, 0.25)],
        [(0, 0.15), (0.45, 0.15), (0, 1), (-0.45, 0.15)],
    ]
)


def _stamped(shape: Floats, middles: Floats, rights: Floats, ups: Floats, colour: ArrayLike) -> Mesh:
    """A copy of the shape's flat faces at each middle."""
    across, up = (np.broadcast_to(each, middles.shape)[:, None, None] for each in (rights, ups))
    return flat(quads(middles[:, None, None] + shape[..., :1] * across + shape[..., 1:] * up, colour))


def numerals(number: int, middles: Floats, normals: Floats, height: float, colour: ArrayLike) -> Mesh:
    """On upright walls, which face along the normals."""
    strokes = np.array([_STROKES[name] for name in _NUMERALS[number].split()])
    shape = (strokes[:, [(0, 1), (2, 1), (2, 3), (0, 3)]] - (1.5, 2.5)) * height / 5
    return _stamped(shape, middles, np.cross(UP, normals), UP, colour)


def arrows(middles: Floats, rights: Floats, aheads: Floats, length: float, colour: ArrayLike) -> Mesh:
    return _stamped(_ARROW * length / 2, middles, rights, aheads, colour)


def tubes(starts: Floats, ends: Floats, width: float, colour: ArrayLike) -> Mesh:
    """Each hangs under its line, as a V that shows from below and from the side."""
    along = ends - starts
    left = np.cross(UP, along) / np.linalg.norm(along, axis=1, keepdims=True) * width / 2
    down = -UP * width * 0.7
    sides = (
        (starts + left, ends + left, ends + down, starts + down),
        (starts + down, ends + down, ends - left, starts - left),
    )
    return flat(quads(np.concatenate([np.stack(side, axis=1) for side in sides]), colour))


def strip_lights(starts: Floats, ends: Floats) -> Mesh:
    return replace(tubes(starts, ends, 0.42, STRIP_LIGHT), glowing=True)
