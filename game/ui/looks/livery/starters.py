"""Liveries to start from that everyone has. They are cut to the vehicle in hand."""

import math

from game.config.looks.layer import MAX_TEXT, Layer, is_plain
from game.ui.looks.livery.layers import Layers

_FLANK = 0.2
"""The usual height of a door's panel, in half lengths of the vehicle."""


def starters(layers: Layers, name: str) -> dict[str, tuple[Layer, ...]]:
    (_, tail, _), (right, nose, _) = layers.surface.box
    (_, level, flank), middle, half = layers.room_on("right"), (tail + nose) / 2, (nose - tail) / 2
    unit = _FLANK * half
    # On a tall side, such as a van's, they keep to the height of the doors.
    level = min(level, level - flank / 2 + 0.6 * unit)

    def side(kind: str, along: float, up: float, size: float, colour: str, **values: object) -> Layer:
        """`along` is in half lengths from the middle, and the rest is in heights of the flank."""
        place = {"x": middle + along * half, "y": level + up * unit, "size": size * unit}
        return layers.within_limits(
            _blank(kind), side="right", colour=colour, mirrored=True, **place, **values
        )

    def top(kind: str, across: float, along: float, size: float, colour: str, **values: object) -> Layer:
        place = {"x": across * right, "y": middle + along * half, "size": size * right}
        return layers.within_limits(_blank(kind), side="top", colour=colour, mirrored=True, **place, **values)

    def tail_from(along: float, colour: str, turn: float) -> Layer:
        return side("stripe", along - 0.7 / math.sin(math.radians(turn)), 0, 1.4 / _FLANK, colour, turn=turn)

    warm = "f3e6c4", "yellow", "f2705f", "c4157a"
    text = "".join(filter(is_plain, name.upper()))[:MAX_TEXT]
    fire = tuple(zip((1.0, 0.78, 0.52), ("701226", "red", "yellow"), strict=True))
    return {
        "sunset": (
            *(
                side("stripe", 0, 0.42 - 0.18 * at, 0.185, colour, turn=-2.0)
                for at, colour in enumerate(warm)
            ),
            side("stripe", 0, -1.7, 3.0, "12224f", turn=-2.0),
        ),
        "flames": (
            *(
                side("flame", 0.6 - 0.55 * size, 0.05, 1.35 * size, colour, stretch=1.0, flipped=True)
                for size, colour in fire
            ),
            *(top("flame", 0.36, 1.0 - 0.36 * size, 0.7 * size, colour, turn=-90.0) for size, colour in fire),
        ),
        "chequer": (
            tail_from(-0.3, "contrast", 65.0),
            side("chequer", -0.3, 0, 2.0, "contrast", turn=-25.0, stretch=1.0),
            side("stripe", 0, -0.62, 0.1, "contrast"),
        ),
        "works": (
            tail_from(-0.38, "12224f", 55.0),
            side("stripe", -0.36, 0, 0.42, "20d0f0", turn=55.0),
            side("stripe", -0.24, 0, 0.2, "white", turn=55.0),
            side("text", 0.12, 0.05, min(0.42, 2.0 / max(len(text), 1)), "contrast", text=text),
            top("stripe", 0.4, 0, 0.16, "12224f", turn=90.0),
        ),
        "comet": (
            side("swoosh", -0.2, 0.05, 1.2, "contrast", stretch=1.3, flipped=True),
            side("dots", -0.78, 0.3, 0.8, "contrast", flipped=True),
            side("star", 0.28, -0.05, 1.05, "yellow", turn=-15.0),
            top("star", 0, 0.68, 0.85, "yellow", turn=180.0),
        ),
    }


def _blank(kind: str) -> Layer:
    """Any kind but a stripe or a text is the name of a shape."""
    return Layer().changed(**{"kind" if kind in ("stripe", "text") else "shape": kind})
