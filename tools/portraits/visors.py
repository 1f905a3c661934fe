"""A helmet's visor, and the eyes that show through it."""

from typing import NamedTuple

import numpy as np

from tools.modelling import Material
from tools.portraits.drawing import Coats
from tools.portraits.sitter import DARK, Spot

_LEVEL, _APART = 0.04, 0.33


class Eye(NamedTuple):
    size: float = 0.17
    lid: float = 1.0
    """How far up it is open: 0 is to the middle."""
    frown: float = 0.0
    cheek: float = -1.0
    """How far up a smile has pushed the lower lid."""
    gaze: tuple[float, float] = 0, 0
    pupil: float = 0.5
    shut: int = 0
    """It is a line, which arches up with 1 and hangs with -1."""


def gloss(colour: str) -> Material:
    return Material("gloss", colour)


def glass(colour: str) -> Material:
    return Material("glass", colour)


def visor(spot: Spot, tint: str, sheen: str, height: float = 0.33, frown: float = 0.0) -> Coats:
    """With `frown`, its top dips in the middle. `sheen` is the colour of its lower part."""

    def within(margin: float) -> np.ndarray:
        under_the_brow = spot.z - _LEVEL < height + margin + frown * (spot.side - 0.8)
        return spot.oval(0, _LEVEL, 1.2 + margin, height + margin, 3.6) & under_the_brow

    pane, (dark, light) = within(0), (np.array(list(bytes.fromhex(each[1:]))) for each in (tint, sheen))
    depth = (_LEVEL + 0.1 * spot.side**2 - spot.z) / height
    shades = (glass("#" + bytes(np.uint8(dark + (light - dark) * step / 16)).hex()) for step in range(17))
    return [
        (within(0.055), DARK),
        *((pane & (depth > step / 12 - 0.5 - 9 * (not step)), shade) for step, shade in enumerate(shades)),
    ]


def eyes(spot: Spot, left: Eye, right: Eye | None = None) -> Coats:
    coats, white = [], glass("#fff6e6")
    for side, eye in ((-1, left), (1, right or left)):
        across, up = (spot.round - side * _APART) / eye.size, (spot.z - _LEVEL) / eye.size
        if eye.shut:
            coats.append(
                ((np.abs(up - eye.shut * (0.25 - 0.6 * across**2)) < 0.17) & (np.abs(across) < 1), white)
            )
            continue
        is_open = (across**2 + up**2 < 1) & (up < eye.lid + eye.frown * side * across)
        is_open &= up > eye.cheek - 0.25 * across**2
        right_of, above = across - eye.gaze[0], up - eye.gaze[1]
        coats += [
            (is_open, white),
            (is_open & (np.hypot(right_of, above) < eye.pupil), glass("#15121f")),
            (
                is_open & (np.hypot(right_of - 0.35 * eye.pupil, above - 0.3 * eye.pupil) < 0.28 * eye.pupil),
                white,
            ),
        ]
    return coats


def vents(spot: Spot) -> Coats:
    """In the chin bar."""
    return [(spot.oval(at, -0.68, 0.03, 0.12, 4), DARK) for at in (-0.12, 0, 0.12)]
