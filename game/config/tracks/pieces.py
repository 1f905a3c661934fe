"""The pieces of a course for walkers or hover craft, as a track file gives them."""

from typing import Literal

from game.config.spec import Spec, Spot, option, tunable

PieceKind = Literal[
    "hurdle", "gap", "stones", "sweeper", "gate", "fork", "slalom", "swell", "sandbank", "ramp", "ring"
]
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
}
"""The keys that each kind takes."""


class PieceSpec(Spec):
    kind: PieceKind = option(..., "What it is.")
    at: Spot = option(..., "[x, y] of its middle, on the way.")
    count: int | None = tunable(None, 1, 8, "", "Of hurdles, gaps, stones, sweepers, gates, buoys or waves.")
    spacing: float | None = tunable(None, 12, 120, "m", "Between hurdles, sweepers, gates, buoys or waves.")
    length: float | None = tunable(None, 3, 80, "m", "Of each gap, or of a sandbank.")
    width: float | None = tunable(None, 4, 30, "m", "Of a sandbank, a ramp or a ring.")
    height: float | None = tunable(None, 0.3, 3, "m", "Of a wave or a ramp.")
    period: float | None = tunable(None, 3, 60, "s", "Of a sweeper's turn, or a gate's way there and back.")
    side: Literal["left", "right"] | None = option(
        None, "Of a fork's quick way, the first stone or gate, or the way round the first buoy."
    )
