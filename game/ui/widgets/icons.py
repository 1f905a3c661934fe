"""Line drawings for buttons, on a grid from -10 to 10 with y downward."""

from functools import lru_cache

import numpy as np

from game.ui.style import Colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Canvas

_Stroke = list[tuple[float, float]]


def _line(points: str) -> _Stroke:
    return [(float(x), float(y)) for x, y in (each.split(",") for each in points.split())]


def _arc(x: float, y: float, radius: float, start: float = 0, end: float = 360) -> _Stroke:
    """Degrees clockwise from straight up."""
    angles = np.radians(np.linspace(start, end, 17))
    return list(zip(x + radius * np.sin(angles), y - radius * np.cos(angles), strict=True))


def _box(left: float, top: float, right: float, bottom: float) -> _Stroke:
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def _flipped(strokes: list[_Stroke], x: int = 1, y: int = 1) -> list[_Stroke]:
    return [[(x * across, y * down) for across, down in stroke] for stroke in strokes]


_UNDO = [_line("-4,-8 -9,-3 -4,2"), [(-9, -3), *_arc(3, 2.5, 5.5, 0, 180), (-3, 8)]]
_UP = [_line("0,8 0,-8"), _line("-6,-2 0,-8 6,-2")]
_TRAY = _line("-9,3 -9,9 9,9 9,3")
_SPOKES = [[(0.0, 0.0), _arc(0, 0, 6, turn)[0]] for turn in range(0, 360, 72)]
_ICONS: dict[str, list[_Stroke]] = {
    "add": [_line("-7,0 7,0"), _line("0,-7 0,7")],
    "back": [_line("3,-7 -4,0 3,7")],
    "next": [_line("-3,-7 4,0 -3,7")],
    "tick": [_line("-7,0 -2,6 8,-6")],
    "undo": _UNDO,
    "redo": _flipped(_UNDO, x=-1),
    "up": _UP,
    "down": _flipped(_UP, y=-1),
    "erase": [_line("-10,0 -4,-7 10,-7 10,7 -4,7 -10,0"), _line("-1,-3 5,3"), _line("5,-3 -1,3")],
    "lock": [_box(-7, -1, 7, 9), [(-4, -1), *_arc(0, -5, 4, -90, 90), (4, -1)]],
    "paint": [[(0, -10), *_arc(0, 3, 7, 55, 305), (0, -10)]],
    "wheel": [_arc(0, 0, 10), _arc(0, 0, 6), *_SPOKES],
    "wing": [
        _line("-10,-6 10,-6 10,-2 -10,-2 -10,-6"),
        _line("-5,-2 -4,7"),
        _line("5,-2 4,7"),
        _line("-8,7 8,7"),
    ],
    "plate": [_box(-10, -6, 10, 6), _line("-6,0 -2,0"), _line("2,0 6,0")],
    "layers": [_line("0,-9 10,-4 0,1 -10,-4 0,-9"), _line("-10,1 0,6 10,1"), _line("-10,5 0,10 10,5")],
    "save": [_TRAY, _line("0,4 0,-9"), _line("-5,-4 0,-9 5,-4")],
    "load": [_TRAY, _line("0,-9 0,4"), _line("-5,-1 0,4 5,-1")],
    "copy": [_box(-9, -4, 4, 9), _line("-4,-4 -4,-9 9,-9 9,4 4,4")],
    "delete": [_line("-8,-6 8,-6"), _line("-3,-6 -3,-9 3,-9 3,-6"), _line("-6,-6 -5,9 5,9 6,-6")],
    "mirror": [_line("-4,-7 -10,7 -4,7 -4,-7"), _line("4,-7 10,7 4,7 4,-7"), _line("0,-10 0,10")],
    "flip": [_line("-9,-4 9,-4 5,-8"), _line("9,4 -9,4 -5,8")],
    "move": [
        *map(_line, ("-10,0 10,0", "0,-10 0,10", "-7,-3 -10,0 -7,3", "7,-3 10,0 7,3")),
        *map(_line, ("-3,-7 0,-10 3,-7", "-3,7 0,10 3,7")),
    ],
    "turn": [_arc(0, 0, 8, 100, 410), _line("7,-10 7,-4 1,-4")],
    "text": [_line("-8,-5 -8,-8 8,-8 8,-5"), _line("0,-8 0,9"), _line("-4,9 4,9")],
    "shape": [_box(-9, -2, 2, 9), _arc(3, -3, 6.5)],
    "picture": [_box(-10, -8, 10, 8), _line("-10,6 -3,-1 2,4 5,1 10,6"), _arc(4, -4, 1)],
    "stock": [_arc(0, 0, 9), _line("-6,6 6,-6")],
    "star": [[*(_arc(0, 1, 4.4 if at % 2 else 10.5, 36 * at)[0] for at in range(11))]],
}


@lru_cache(256)
def _drawn(name: str, x: float, y: float, size: float, colour: Colour) -> bytes:
    strokes = (np.array(stroke, float) * size / 21 + (x, y) for stroke in _ICONS[name])
    return b"".join(shapes.path(stroke, colour, max(size / 12, 1.5)) for stroke in strokes)


def draw_icon(canvas: Canvas, name: str, x: float, y: float, size: float, colour: Colour) -> None:
    """The colour should be opaque, because the strokes overlap."""
    canvas.add(_drawn(name, x, y, size, colour))
