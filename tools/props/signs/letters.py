"""A bold alphabet of few triangles."""

import numpy as np

from tools.modelling import Material, Shape, join
from tools.modelling.shape import unit
from tools.props.details import faces

_HEIGHT, _STROKE, _GAP = 6.0, 1.45, 0.75
# A letter's strokes are parted by commas. Each point is two digits: across (0..4) and up (0..6).
_STROKES = {
    "A": "00 26 40, 12 32",
    "B": "00 06 36 34 23, 03 43 40 00",
    "C": "46 06 00 40",
    "D": "00 06 36 45 41 30 00",
    "E": "46 06 00 40, 03 33",
    "F": "46 06 00, 03 33",
    "G": "46 06 00 40 43 23",
    "H": "00 06, 40 46, 03 43",
    "I": "00 06",
    "J": "46 40 00 02",
    "K": "00 06, 46 13 40",
    "L": "06 00 40",
    "M": "00 06 22 46 40",
    "N": "00 06 40 46",
    "O": "00 06 46 40 00",
    "P": "00 06 46 43 03",
    "Q": "00 06 46 40 00, 22 40",
    "R": "00 06 46 43 03, 23 40",
    "S": "46 06 03 43 40 00",
    "T": "06 46, 26 20",
    "U": "06 00 40 46",
    "V": "06 20 46",
    "W": "06 00 24 40 46",
    "X": "00 46, 06 40",
    "Y": "06 23 46, 23 20",
    "Z": "06 46 00 40",
    "0": "00 06 36 30 00",
    "1": "05 16 10",
    "2": "06 46 43 03 00 40",
    "3": "06 46 40 00, 13 43",
    "4": "06 02 42, 35 30",
    "5": "46 06 03 33 42 41 30 00",
    "6": "46 06 00 40 43 03",
    "7": "06 46 10",
    "8": "00 06 46 40 00, 03 43",
    "9": "00 40 46 06 03 43",
}
_WIDER = {"M": 1.3, "W": 1.3}


def stroke(points: np.ndarray, width: float, material: Material) -> Shape:
    """A line through places in X and Z, which faces -Y. Its ends reach half its width further."""
    along = unit(np.diff(points, axis=0))
    aside = along[:, ::-1] * (-1, 1)
    starts, ends = points[:-1] - along * width / 2, points[1:] + along * width / 2
    corners = np.stack([starts, ends, ends, starts], axis=1)
    corners += aside[:, None] * np.array([-1, -1, 1, 1])[:, None] * width / 2
    return faces(np.insert(corners, 1, 0, axis=2), material)


def text(words: str, height: float, material: Material, slant: float = 0, widest: float = np.inf) -> Shape:
    """Capitals and digits round the origin, facing -Y. They are squeezed to fit `widest`."""
    parts, left, half = [], 0.0, _STROKE / 2
    for letter in words:
        if letter == " ":
            left += 3
            continue
        lines = [
            np.array([(int(x) * _WIDER.get(letter, 1), int(z)) for x, z in line.split()], float)
            for line in _STROKES[letter].split(",")
        ]
        right = max(line[:, 0].max() for line in lines)
        shape = join(stroke(line, _STROKE, material) for line in lines)
        # Slanting strokes are cut off level with the others.
        np.clip(shape.points, (-half, 0, -half), (right + half, 0, _HEIGHT + half), out=shape.points)
        parts.append(shape.moved(left + half))
        left += right + _STROKE + _GAP
    whole = join(parts).moved((_GAP - left) / 2, 0, -_HEIGHT / 2)
    whole.points[:, 0] += slant * whole.points[:, 2]
    scale = height / (_HEIGHT + _STROKE)
    return whole.scaled(min(scale, widest / np.ptp(whole.points[:, 0])), 1, scale)
