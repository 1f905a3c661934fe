"""Liveries to start from that everyone has. They are cut to the vehicle in hand."""

from game.config.looks.layer import MAX_TEXT, Layer, is_plain
from game.ui.looks.livery.layers import Layers

_USUAL_FLANK = 0.36  # m


def starters(layers: Layers, name: str) -> dict[str, tuple[Layer, ...]]:
    (_, tail, _), (right, nose, _) = layers.surface.box
    (_, level, flank), middle, half = layers.room_on("right"), (tail + nose) / 2, (nose - tail) / 2
    unit = max(flank, _USUAL_FLANK * half / 2.15)

    def side(kind: str, along: float, up: float, size: float, colour: str, **values: object) -> Layer:
        """`along` is in half lengths from the middle, and the rest is in heights of the flank."""
        place = {"x": middle + along * half, "y": level + up * unit, "size": size * unit}
        return layers.within_limits(
            _blank(kind), side="right", colour=colour, mirrored=True, **place, **values
        )

    def top(kind: str, across: float, along: float, size: float, colour: str, **values: object) -> Layer:
        place = {"x": across * right, "y": middle + along * half, "size": size * right}
        return layers.within_limits(_blank(kind), side="top", colour=colour, mirrored=True, **place, **values)

    warm, text = ("yellow", "orange", "701226"), "".join(filter(is_plain, name.upper()))[:MAX_TEXT]
    fire = tuple(zip((1.0, 0.78, 0.52), ("701226", "red", "yellow"), strict=True))
    return {
        "Sunset": (
            *(side("stripe", 0, 0.3 - 0.24 * at, 0.245, colour, turn=-2.0) for at, colour in enumerate(warm)),
            side("stripe", 0, -1.8, 3.0, "12224f", turn=-2.0),
        ),
        "Flames": (
            *(
                side("flame", 0.6 - 0.55 * size, 0.05, 1.35 * size, colour, stretch=1.0, flipped=True)
                for size, colour in fire
            ),
            *(top("flame", 0.36, 1.0 - 0.36 * size, 0.7 * size, colour, turn=-90.0) for size, colour in fire),
        ),
        "Chequer": (
            side("stripe", -1.0, 0, 5.0, "contrast", turn=65.0),
            side("chequer", -0.36, 0, 2.2, "contrast", turn=-25.0, stretch=1.0),
            side("stripe", 0, -0.62, 0.1, "contrast"),
        ),
        "Works": (
            side("stripe", -1.0, 0, 6.0, "12224f", turn=55.0),
            side("stripe", -0.36, 0, 0.42, "20d0f0", turn=55.0),
            side("stripe", -0.24, 0, 0.2, "white", turn=55.0),
            side("text", 0.12, 0.05, min(0.42, 2.2 / max(len(text), 1)), "contrast", text=text),
            top("stripe", 0.4, 0, 0.16, "12224f", turn=90.0),
        ),
        "Comet": (
            side("swoosh", -0.2, 0.05, 1.2, "contrast", stretch=1.3, flipped=True),
            side("dots", -0.78, 0.3, 0.8, "contrast", flipped=True),
            side("star", 0.28, -0.05, 1.05, "yellow", turn=-15.0),
            top("star", 0, 0.68, 0.85, "yellow", turn=180.0),
        ),
    }


def _blank(kind: str) -> Layer:
    """Any kind but a stripe or a text is the name of a shape."""
    return Layer().changed(**{"kind" if kind in ("stripe", "text") else "shape": kind})
