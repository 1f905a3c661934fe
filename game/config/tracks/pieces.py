"""The pieces of a road or a course, as a track file gives them."""

from typing import Literal, get_args

from game.config.spec import Coordinate, Spec, option, tunable

RoadPieceKind = Literal[
    "bowl", "wall_ride", "big_jump", "boost_pad", "ford", "puddle", "crossing", "vent", "pillars"
]
PieceKind = Literal[
    "hurdle",
    "gap",
    "stones",
    "sweeper",
    "gate",
    "fork",
    "slalom",
    "swell",
    "sandbank",
    "ramp",
    "ring",
    RoadPieceKind,
]
FOR_ROADS: tuple[PieceKind, ...] = get_args(RoadPieceKind)
"""Every vehicle can drive these. The main road takes no others."""
AFLOAT: tuple[PieceKind, ...] = ("slalom", "swell", "sandbank", "ramp", "ring")
"""These lie on water, and the others on land."""

DEFAULTS: dict[PieceKind, dict[str, float | str]] = {
    "hurdle": {"count": 1, "spacing": 26},
    "gap": {"count": 1, "length": 8},
    "stones": {"count": 3, "side": "left"},
    "sweeper": {"count": 1, "spacing": 30, "period": 5, "side": "left"},
    "gate": {"count": 1, "spacing": 26, "period": 6, "side": "left"},
    "fork": {"count": 2, "length": 8, "side": "left"},
    "slalom": {"count": 3, "spacing": 48, "side": "left"},
    "swell": {"count": 3, "spacing": 32, "height": 1.4},
    "sandbank": {"length": 30, "width": 12},
    "ramp": {"height": 1.8, "width": 9},
    "ring": {"width": 7},
    "bowl": {"angle": 34},
    "wall_ride": {},
    "big_jump": {"length": 30, "height": 5, "gap": False, "side": "left"},
    "boost_pad": {"length": 8, "width": 4},
    "ford": {"length": 16, "depth": 0.22, "reach": 60},
    "puddle": {"length": 10, "width": 5, "depth": 0.2},
    "crossing": {"reach": 130, "period": 0, "delay": 0},
    "vent": {"width": 5, "period": 6, "delay": 0},
    "pillars": {"count": 3, "spacing": 24, "width": 8, "side": "left"},
}
"""The keys that each kind takes."""

LIMITS: dict[tuple[PieceKind, str], tuple[float, float]] = {
    **{(kind, "height"): (0.3, 3) for kind in AFLOAT},
    **{(kind, "width"): (4, 30) for kind in AFLOAT},
    ("big_jump", "length"): (18, 45),
    ("big_jump", "height"): (3, 8),
    ("boost_pad", "length"): (3, 20),
    ("ford", "length"): (8, 40),
    ("puddle", "length"): (3, 40),
    ("crossing", "period"): (22, 120),
    ("vent", "period"): (4, 60),
    ("vent", "width"): (3, 10),
}
"""Where a kind takes less than its key does."""


class PieceSpec(Spec):
    kind: PieceKind = option(..., "What it is.")
    at: tuple[Coordinate, ...] = option(
        ..., "[x, y] of its middle, with a height where ways lie over each other.", min_length=2, max_length=3
    )
    count: int | None = tunable(
        None, 1, 8, "", "Of the things in its row: hurdles, buoys, pillars and so on."
    )
    spacing: float | None = tunable(
        None, 12, 120, "m", "Between hurdles, sweepers, gates, buoys, waves or pillars."
    )
    length: float | None = tunable(
        None, 3, 80, "m", "Of a gap, a sandbank, a pad or water; a big jump's, from lip to lip."
    )
    width: float | None = tunable(
        None, 2, 30, "m", "Of a sandbank, ramp, ring, pad, puddle or vent, or across pillars."
    )
    height: float | None = tunable(None, 0.3, 8, "m", "Of a wave, a ramp or a big jump.")
    period: float | None = tunable(None, 3, 120, "s", "Of a sweeper, a gate or a vent, or between trains.")
    side: Literal["left", "right"] | None = option(
        None,
        "Of a fork's quick way, the first stone, gate or pillar, the way round the first buoy, or a catwalk.",
    )
    angle: float | None = tunable(None, 25, 45, "°", "Of a bowl at its rim.")
    depth: float | None = tunable(None, 0.12, 0.4, "m", "Of a ford or a puddle.")
    reach: float | None = tunable(None, 15, 160, "m", "How far a stream or a railway runs to each side.")
    delay: float | None = tunable(None, 0, 120, "s", "By which a train or an eruption comes later.")
    gap: bool | None = option(None, "Whether a big jump has a void in its middle.")
