"""Line drawings for buttons, on a grid from -10 to 10 with y downward."""

from functools import lru_cache

import numpy as np

from game.ui.style import Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas

Stroke = list[tuple[float, float]]


def line(points: str) -> Stroke:
    return [(float(x), float(y)) for x, y in (each.split(",") for each in points.split())]


def arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> Stroke:
    """Degrees clockwise from straight up."""
    angles = np.radians(np.linspace(start, end, 17))
    return list(zip(x + radius * np.sin(angles), y - radius * np.cos(angles), strict=True))


def _box(left: float, top: float, right: float, bottom: float) -> Stroke:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def flipped(strokes: list[Stroke], x: int = 1, y: int = 1) -> list[Stroke]:
    return [[(x * across, y * down) for across, down in stroke] for stroke in strokes]


_UNDO = [line("-4,-8 -9,-3 -4,2"), [(-9, -3), *arc(3, 2.5, 5.5, 0, 180), (-3, 8)]]
_UP = [line("0,8 0,-8"), line("-6,-2 0,-8 6,-2")]
_TRAY = line("-9,3 -9,9 9,9 9,3")
_SPOKES = [[(0.0, 0.0), arc(0, 0, 6, turn)[0]] for turn in range(0, 360, 72)]
_ICONS: dict[str, list[Stroke]] = {
    "back": [line("3,-7 -4,0 3,7")],
    "next": [line("-3,-7 4,0 -3,7")],
    "tick": [line("-7,0 -2,6 8,-6")],
    "undo": _UNDO,
    "redo": flipped(_UNDO, x=-1),
    "up": _UP,
    "down": flipped(_UP, y=-1),
    "erase": [line("-10,0 -4,-7 10,-7 10,7 -4,7 -10,0"), line("-1,-3 5,3"), line("5,-3 -1,3")],
    "lock": [_box(-7, -1, 7, 9), [(-4, -1), *arc(0, -5, 4, -90, 90), (4, -1)]],
    "paint": [[(0, -10), *arc(0, 3, 7, 55, 305), (0, -10)]],
    "wheel": [arc(0, 0, 10), arc(0, 0, 6), *_SPOKES],
    "wing": [
        line("-10,-6 10,-6 10,-2 -10,-2 -10,-6"),
        line("-5,-2 -4,7"),
        line("5,-2 4,7"),
        line("-8,7 8,7"),
    ],
    "plate": [_box(-10, -6, 10, 6), line("-6,0 -2,0"), line("2,0 6,0")],
    "layers": [line("0,-9 10,-4 0,1 -10,-4 0,-9"), line("-10,1 0,6 10,1"), line("-10,5 0,10 10,5")],
    "save": [_TRAY, line("0,4 0,-9"), line("-5,-4 0,-9 5,-4")],
    "load": [_TRAY, line("0,-9 0,4"), line("-5,-1 0,4 5,-1")],
    "copy": [_box(-9, -4, 4, 9), line("-4,-4 -4,-9 9,-9 9,4 4,4")],
    "delete": [line("-8,-6 8,-6"), line("-3,-6 -3,-9 3,-9 3,-6"), line("-6,-6 -5,9 5,9 6,-6")],
    "mirror": [line("-4,-7 -10,7 -4,7 -4,-7"), line("4,-7 10,7 4,7 4,-7"), line("0,-10 0,10")],
    "flip": [line("-9,-4 9,-4 5,-8"), line("9,4 -9,4 -5,8")],
    "move": [
        *map(line, ("-10,0 10,0", "0,-10 0,10", "-7,-3 -10,0 -7,3", "7,-3 10,0 7,3")),
        *map(line, ("-3,-7 0,-10 3,-7", "-3,7 0,10 3,7")),
    ],
    "turn": [arc(0, 0, 8, 100, 410), line("7,-10 7,-4 1,-4")],
    "text": [line("-8,-5 -8,-8 8,-8 8,-5"), line("0,-8 0,9"), line("-4,9 4,9")],
    "shape": [_box(-9, -2, 2, 9), arc(3, -3, 6.5)],
    "picture": [_box(-10, -8, 10, 8), line("-10,6 -3,-1 2,4 5,1 10,6"), arc(4, -4, 1)],
    "stripe": [line("-10,3 3,-10"), line("-8,8 8,-8"), line("-3,10 10,-3")],
    "sliders": [line("-9,-5 9,-5"), line("-9,5 9,5"), line("-3,-9 -3,-1"), line("4,1 4,9")],
    "folder": [line("-10,8 -10,-8 -3,-8 -1,-5 10,-5 10,8 -10,8")],
    "flag": [line("-7,10 -7,-9 9,-9 5,-4 9,1 -7,1")],
    "play": [line("-6,-9 9,0 -6,9 -6,-9")],
    "list": [line(f"-9,{y} 9,{y}") for y in (-7, 0, 7)],
    "driver": [arc(0, -4.5, 4.5), arc(0, 11, 8.5, -80, 80)],
    "ghost": [
        [(-7, 9), *arc(0, -2, 7, -90, 90), *line("7,9 3.5,6 0,9 -3.5,6 -7,9")],
        line("-3,-2 -3,-1"),
        line("3,-2 3,-1"),
    ],
    "car": [
        line("-4,4 4,4"),
        line("-9,4 -10,3 -10,0 -6,-1 -3,-5 3,-5 6,-1 10,0 10,3 9,4"),
        arc(-6, 4.5, 2.2),
        arc(6, 4.5, 2.2),
    ],
    "walker": [_box(-6, -9, 6, -2), line("-3,-2 -7,3 -4,9 -8,9"), line("3,-2 7,3 4,9 8,9")],
    "hover": [line("-10,1 -7,-2 -3,-2 0,-6 5,-6 7,-2 10,1 -10,1"), line("-7,5 7,5"), line("-4,9 4,9")],
    "endless": [[(10 * np.sin(turn), 5 * np.sin(2 * turn)) for turn in np.linspace(0, 2 * np.pi, 33)]],
    "trophy": [
        [(-6, -9), *arc(0, -3, 6, 270, 90), (6, -9), (-6, -9)],
        *map(line, ("0,3 0,9", "-5,9 5,9", "-6,-7 -10,-7 -9,-2 -6,-1", "6,-7 10,-7 9,-2 6,-1")),
    ],
    "smoke": [[*arc(-5, 2, 4.5, 180, 360), *arc(0, -2, 5.5, -80, 80), *arc(5.5, 2.5, 4, 10, 180), (-5, 6.5)]],
    "again": [arc(0, 0, 8, -50, 260), line("-7,-10 -7,-4 -1,-4")],
    "skip": [line("-9,-8 3,0 -9,8 -9,-8"), line("8,-8 8,8")],
    "home": [line("-10,0 0,-9 10,0"), line("-7,-2 -7,9 7,9 7,-2"), line("0,9 0,4")],
    "more": [arc(x, 0, 1) for x in (-7, 0, 7)],
    "power": [arc(0, 1, 8, 35, 325), line("0,-10 0,0")],
    "camera": [line("-10,8 -10,-5 -5,-5 -3,-8 3,-8 5,-5 10,-5 10,8 -10,8"), arc(0, 1, 3.5)],
    "pad": [
        line("-6,-6 6,-6 9,-3 10,5 7,7 3,3 -3,3 -7,7 -10,5 -9,-3 -6,-6"),
        *map(line, ("-5,-1.5 -4,-1.5", "4,-1.5 5,-1.5")),
    ],
    "keys": [_box(-10, -6, 10, 6), line("-4,2.5 4,2.5"), *(line(f"{x},-2 {x},-1.9") for x in (-6, -2, 2, 6))],
    "gear": [
        arc(0, 0, 6.5),
        arc(0, 0, 1.5),
        *([arc(0, 0, r, a)[0] for r in (7, 9.5)] for a in range(0, 360, 45)),
    ],
    "network": [arc(0, 7, 0.6), *(arc(0, 7, radius, -45, 45) for radius in (5, 10, 15))],
    "globe": [arc(0, 0, 10), line("-10,0 10,0"), [(0.45 * x, y) for x, y in arc(0, 0, 10)]],
    "speaker": [
        line("-10,-3 -6,-3 0,-8 0,8 -6,3 -10,3 -10,-3"),
        arc(0, 0, 5, 50, 130),
        arc(0, 0, 10, 50, 130),
    ],
    "stock": [arc(0, 0, 9), line("-6,6 6,-6")],
    "star": [[*(arc(0, 1, 4.4 if at % 2 else 10.5, 36 * at)[0] for at in range(11))]],
}


@lru_cache(256)
def _drawn(name: str, x: float, y: float, size: float, colour: Colour) -> bytes:
    strokes = (np.array(stroke, float) * size / 21 + (x, y) for stroke in _ICONS[name])
    return b"".join(shapes.path(stroke, colour, max(size / 12, 1.5)) for stroke in strokes)


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float, colour: Colour) -> None:
    """The colour should be opaque, because the strokes overlap."""
    canvas.add(_drawn(name, x, y, size, colour))


def draw_strokes(
    canvas: Canvas, strokes: list[Stroke], x: float, y: float, colour: Colour, width: float
) -> None:
    for stroke in strokes:
        canvas.path(np.add(stroke, (x, y)), colour, width)
