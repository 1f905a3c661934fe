"""Drawings of the fitted parts: a piece of a car in outline, with the part in colour."""

from game.ui.style import MUTED, YELLOW
from game.ui.widgets.canvas import Canvas
from game.ui.widgets.icons import Stroke, arc, draw_strokes, flipped, line

_TAIL = [line("34,-20 18,-18 -6,-4 -27,-2 -29,4 -27,16 -6,17"), line("24,17 34,17"), arc(9, 16, 10)]
_NOSE = [line("-34,-22 -22,-9 12,-4 25,1 27,8 25,16 10,16"), line("-20,16 -34,16"), arc(-5, 14, 10)]
_HALF = [line("0,-20 13,-20 19,-7 23,-4 23,14 0,14"), line("0,-7 19,-7"), line("11,2 18,1")]
_BASES = {"wing": _TAIL, "bumpers": _NOSE, "arches": [*_HALF, *flipped(_HALF, x=-1)]}
_FLARE = [line("23,-5 30,-1 31,12 23,12"), line("28,13 28,21 21,21 21,15")]
_TYRE = [line("22,15 22,21 15,21 15,15")]
_PARTS: dict[tuple[str, str], list[Stroke]] = {
    ("wing", "stock"): [line("-16,-6 -27,-8")],
    ("wing", "lip"): [line("-14,-4 -23,-6 -31,-12 -28,-2")],
    ("wing", "tall"): [
        line("-15,-4 -21,-17"),
        line("-22,-3 -25,-18"),
        line("-13,-17 -33,-22 -31,-16 -13,-17"),
    ],
    ("bumpers", "stock"): [line("14,9 27,9 25,16 12,16")],
    ("bumpers", "splitter"): [line("11,20 35,20"), line("27,10 32,20"), line("17,8 25,11")],
    ("bumpers", "guards"): [line("26,-6 32,-3 33,14 22,21 12,21"), line("27,6 33,6")],
    ("arches", "stock"): [*_TYRE, *flipped(_TYRE, x=-1)],
    ("arches", "wide"): [*_FLARE, *flipped(_FLARE, x=-1)],
}


def draw_part(canvas: Canvas, slot: str, name: str, x: float, y: float) -> None:
    draw_strokes(canvas, _BASES[slot], x, y, MUTED, 1.8)
    draw_strokes(canvas, _PARTS.get((slot, name), []), x, y, YELLOW, 3)
