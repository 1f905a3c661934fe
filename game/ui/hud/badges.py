"""What tells racers apart without colour: initials in the order and on the map, and names over vehicles."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.ui.hud.lettering import OUTLINE, WARM
from game.ui.hud.markers import TAG_SIGHT, on_canvas
from game.ui.style import INK, PAPER, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.icons import line
from game.view.text.glyphs import clusters_of
from game.view.world.stage import Stage

_MOST_TAGS, _TAG_SIZE, _WIDEST_TAG = 2, 13, 130
_FADES_OVER, _TOO_NEAR = 16.0, 5.0  # m
_FADE_TIME = 0.25  # s


@lru_cache(8)
def initials(names: tuple[str, ...]) -> tuple[str, ...]:
    """All different: a letter, or two if names share it. "Player 2" is 2."""

    def cut(name: str, letters: int) -> str:
        # Japanese and Chinese put no space before the number.
        if numbered := re.search(r"\b([0-9]{1,2})\W*$", name, re.ASCII):
            return numbered[1]
        return "".join(clusters_of("".join(name.split()))[:letters]).title()[:4]

    first = Counter(cut(name, 1) for name in names)
    marks: list[str] = []
    for name in names:
        wanted = cut(name, 1 if first[cut(name, 1)] == 1 else 2)
        spare = (str(each) for each in range(1, len(names) + 1))
        marks.append(next(each for each in (wanted, *spare) if each and each not in marks))
    return tuple(marks)


def draw_badge(canvas: Canvas, x: float, y: float, mark: str, paint: Colour, radius: float = 8.5) -> None:
    canvas.disc(x, y, radius + 1.5, faded(INK, paint[3]))
    canvas.disc(x, y, radius, paint)
    draw_initials(canvas, x, y, mark, paint, radius)


def draw_initials(canvas: Canvas, x: float, y: float, mark: str, paint: Colour, radius: float) -> None:
    """On a disc of that paint."""
    is_light = 0.3 * paint[0] + 0.6 * paint[1] + 0.1 * paint[2] > 0.5
    size, colour = radius * (1.4 if len(mark) == 1 else 1.15), faded(INK if is_light else PAPER, paint[3])
    canvas.text(mark, x - 0.5, y, size, colour, CENTRE, heavy=True)


def draw_own_arrow(canvas: Canvas, x: float, y: float, nose: LVector3 | None = None) -> None:
    """The player, in place of a badge. On a map it points where their nose does."""
    canvas.add(_arrow_at(x, y, round(math.atan2(nose.x, nose.y), 1) if nose is not None else 0.0))


@lru_cache(16)
def _arrow_at(x: float, y: float, turn: float) -> bytes:
    return shapes.moved(arrow(turn, 8, WARM), x, y)


@lru_cache(256)
def arrow(turn: float, size: float, colour: Colour) -> bytes:
    """Round the origin. `turn` is in radians, clockwise from up."""
    cos, sin = math.cos(turn), math.sin(turn)
    strokes = np.array(line("0,-9 6,7 0,3 -6,7 0,-9 0,3 3,3 0,-5 -3,3"))
    outline = strokes @ [[cos, sin], [-sin, cos]] * size / 10
    return shapes.path(outline, INK, 0.3 * size + 4) + shapes.path(outline, colour, 0.3 * size)


class Named(NamedTuple):
    name: str
    point: LPoint3
    paint: Colour


class NameTags:
    """Over the nearest one or two in view. One fades out before another takes its turn."""

    def __init__(self) -> None:
        self._strengths: dict[int, float] = {}

    def draw(
        self, canvas: Canvas, stage: Stage, named: dict[int, Named], dt: float, clear_of: Sequence[Box] = ()
    ) -> list[Box]:
        """Returns where they stand."""
        eye, ahead = stage.camera.get_pos(), stage.camera.get_quat().get_forward()
        gaps = {key: (each.point - eye).length() for key, each in named.items()}
        wanted: dict[int, Box] = {}
        places: dict[int, Box] = {}
        for key in sorted(gaps, key=gaps.__getitem__):
            name, point, _paint = named[key]
            is_asked_for = len(wanted) < _MOST_TAGS or key in self._strengths
            if not (is_asked_for and _TOO_NEAR < gaps[key] < TAG_SIGHT and (point - eye).dot(ahead) > 0):
                continue
            at, width = on_canvas(canvas, stage, point), _width(name)
            is_covered = any(each.inset(-max(width / 2, 20)).holds(at) for each in clear_of)
            if at and width / 2 < at[0] < canvas.width - width / 2 and not is_covered:
                places[key] = box = Box(round(at[0] - width / 2), round(at[1]) - 18, width, 20)
                if _has_room(box, list(wanted.values())):
                    wanted[key] = box
        before, self._strengths, taken = self._strengths, {}, list[Box]()
        for key in sorted(places, key=lambda each: -before.get(each, 0.0)):
            strength = min(before.get(key, 0.0) + dt / _FADE_TIME * (1 if key in wanted else -1), 1.0)
            if strength > 0 and _has_room(box := places[key], taken):
                self._strengths[key] = strength
                taken.append(box)
                alpha = round(strength * min((TAG_SIGHT - gaps[key]) / _FADES_OVER, 1.0), 1)
                pointer, letters = _tag(named[key].name, named[key].paint, alpha)
                canvas.add(shapes.moved(pointer, box.centre_x, box.y))
                canvas.add_text(shapes.moved(letters, box.centre_x, box.y))
        return taken


def _has_room(box: Box, taken: Sequence[Box]) -> bool:
    return len(taken) < _MOST_TAGS and not any(
        box.x < each.right + 12 and each.x < box.right + 12 and abs(box.y - each.y) < box.height + 4
        for each in taken
    )


@lru_cache(64)
def _width(name: str) -> float:
    return text_width(fitted(name, _TAG_SIZE, _WIDEST_TAG, True), _TAG_SIZE, True)


@lru_cache(128)
def _tag(name: str, paint: Colour, alpha: float) -> tuple[bytes, bytes]:
    """Its pointer and its text, under the origin. Laying it out is the dear part."""
    words = fitted(name, _TAG_SIZE, _WIDEST_TAG, True)
    strokes = (faded(INK, 0.7 * alpha), 4), (faded(paint, alpha), 2)
    pointer = b"".join(shapes.line(side, 15, 0, 18, *each) for each in strokes for side in (-3.5, 3.5))
    return pointer, shapes.text(words, 0, 6, _TAG_SIZE, faded(PAPER, alpha), CENTRE, True, OUTLINE, False)
