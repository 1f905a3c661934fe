"""The ready-made liveries, which the Tour's cups earn."""

from typing import Any, Literal

from game.config.looks.layer import Layer

Livery = Literal["plain", "stripes", "sash", "two_tone", "chevrons", "tiger", "nose"]
_STRIPES: dict[Livery, dict[str, Any]] = {
    "stripes": {"side": "top", "x": 0.2, "size": 0.26, "turn": 90},
    "sash": {"side": "right", "x": 0.06, "y": -0.08, "size": 0.48, "turn": 36.87, "sweep": -0.25},
    "two_tone": {"side": "right", "y": -0.7, "size": 1.198, "turn": -3.43},
    "chevrons": {"side": "top", "y": 0.1, "size": 0.2655, "turn": -38.66, "repeat": 0.859},
    "tiger": {"side": "right", "size": 0.104, "turn": -48.01, "repeat": 0.3122, "sweep": 0.2602},
    "nose": {"side": "top", "y": 2.5, "size": 2.326, "turn": -26.57},
}


def layers_of(livery: Livery) -> tuple[Layer, ...]:
    return (Layer(kind="stripe", mirrored=True, **_STRIPES[livery]),) if livery in _STRIPES else ()
