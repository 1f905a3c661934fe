"""Picks a layer on the vehicle, drags it, and sizes and turns it by its handles or the wheel."""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3

from game.config.looks.layer import SIDES, Layer
from game.input.unbound import control_is_held, shift_is_held, wheel_turns
from game.ui.looks.bench import Bench
from game.ui.looks.livery.footprint import axes_of, is_on_the_twin, layer_at
from game.ui.looks.livery.layers import Layers
from game.ui.looks.livery.nudging import grown, snapped
from game.ui.style import ACCENT, INK, PAPER, Colour, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.icons import draw_icon
from game.view.livery.sprites import half_size

Point = tuple[float, float]
_MIRROR = np.array((-1, 1, 1))
_REACH, _LEAST_HALF, _STALK, _SLOP = 11, 20, 30, 3  # units of the canvas
_STRIPE_HALF, _NOTCH, _EDGE_ON = 0.5, 1.06, 0.2
_CORNERS = ((-1, -1), (1, -1), (1, 1), (-1, 1))
_MOVE, _TURN = (0, 0), (0, 2)
"""A handle is named by where it is along and across the layer."""


class _Frame(NamedTuple):
    """A layer's plane, just over the paint."""

    middle: np.ndarray
    along: np.ndarray
    across: np.ndarray
    out: np.ndarray
    is_twin: bool


class _Grab(NamedTuple):
    layer: Layer
    frame: _Frame
    handle: tuple[int, int]
    point: np.ndarray
    normal: np.ndarray
    """Of the plane through that point, in which the pointer is followed."""
    pointer: Point
    gesture: object


class LayerMouse:
    def __init__(self, bench: Bench, layers: Layers) -> None:
        self._bench, self._gui, self._layers = bench, bench.gui, layers
        self._grab: _Grab | None = None
        self._has_moved = False
        self._twin_of: int | None = None
        """The layer that was last picked by its mirror image."""
        self._depths: dict[tuple[str, float, float], float] = {}
        self._hit: tuple[object, tuple[np.ndarray, np.ndarray, np.ndarray] | None] = (None, None)
        self.handles: dict[tuple[int, int], Point] = {}
        self.point: np.ndarray | None = None
        """Of the paint under the pointer."""

    def _ray(self, pointer: Point) -> tuple[np.ndarray, np.ndarray]:
        origin, direction = self._bench.screen.ray(pointer)
        return np.array(origin) + self._drop, np.array(direction)

    def _project(self, point: np.ndarray) -> Point | None:
        return self._bench.screen.project(LPoint3(*point - self._drop))

    @property
    def _drop(self) -> np.ndarray:
        """The livery goes down with a lowered body."""
        return np.array((0, 0, rig.drop if (rig := self._bench.workshop.rig) else 0.0))

    def _under(self, pointer: Point) -> tuple[np.ndarray, np.ndarray, np.ndarray] | None:
        """The point of the paint, the way that its side faces, and roughly its normal."""
        origin, direction = self._ray(pointer)
        if (key := tuple(np.round([*origin, *direction], 3))) != self._hit[0]:
            self._hit = key, None
            if found := self._layers.surface.hit(tuple(origin), tuple(direction)):
                out = np.array(SIDES[found[1]].out)
                normal = 2 * out - direction
                self._hit = key, (np.array(found[0]), out, normal / np.linalg.norm(normal))
        return self._hit[1]

    def frame_of(self, layer: Layer, is_twin: bool = False) -> _Frame:
        """Of a layer on both flanks, it is the one in view."""
        along, across, out = axes_of(layer)
        if (key := (layer.side, layer.x, layer.y)) not in self._depths:
            self._depths = dict(list(self._depths.items())[-40:]) | {key: self._layers.surface.depth_at(*key)}
        middle = np.array(SIDES[layer.side].point_at(layer.x, layer.y, self._depths[key]))
        middle -= across * layer.sweep * self._depths[key] * (layer.kind == "stripe")
        is_twin = layer.mirrored and (self._ray((0, 0))[0][0] * out[0] < 0 if out[0] else is_twin)
        middle, along, across, out = (
            each * (_MIRROR if is_twin else 1) for each in (middle, along, across, out)
        )
        return _Frame(middle, along, across, out, bool(is_twin))

    def squareness(self, frame: _Frame) -> float:
        """1 if it faces the eye, and 0 if it is seen edge on."""
        sight = self._ray((0, 0))[0] - frame.middle
        return float(sight @ frame.out / max(np.linalg.norm(sight), 1e-6))

    def _places(self, layer: Layer, frame: _Frame) -> dict[tuple[int, int], Point]:
        """Of its corners and handles on the canvas. None, if it is seen from behind or edge on."""
        project = self._project
        here, beside = (project(frame.middle + frame.across * step) for step in (0, 0.01))
        if not (here and beside) or self.squareness(frame) < _EDGE_ON:
            return {}
        unit = 0.01 / max(math.dist(here, beside), 0.3)
        width, height = (max(half, _LEAST_HALF * unit) for half in half_size(layer))
        if layer.kind == "stripe":
            width, height = _STRIPE_HALF, max(layer.size / 2, 10 * unit)
        spots = {(u, v): (u * width, v * height) for u in (-1, 0, 1) for v in (-1, 0, 1)}
        spots[_TURN] = (width + _STALK * unit, 0) if layer.kind == "stripe" else (0, height + _STALK * unit)
        seen = {
            name: project(frame.middle + u * frame.along + v * frame.across) for name, (u, v) in spots.items()
        }
        return {name: place for name, place in seen.items() if place}

    def outline(self, layer: Layer, colour: Colour, is_twin: bool = False) -> dict[tuple[int, int], Point]:
        places, canvas = self._places(layer, self.frame_of(layer, is_twin)), self._gui.canvas
        sides = list(zip(_CORNERS, (*_CORNERS[1:], _CORNERS[0]), strict=True))
        for shade, width in ((faded(INK, 0.5 * colour[3]), 3.5), (colour, 1.5)):
            for start, end in sides[:: 2 if layer.kind == "stripe" else 1]:
                if start in places and end in places:
                    canvas.line(places[start], places[end], shade, width)
        return places

    def _draw_handles(self, layer: Layer, pointer: Point) -> None:
        canvas, places = self._gui.canvas, self.outline(layer, PAPER, self._twin_of == self._layers.index)
        root = (1, 0) if layer.kind == "stripe" else (0, 1)
        if _TURN in places and root in places:
            canvas.line(places[_MOVE if layer.kind == "stripe" else root], places[_TURN], PAPER, 1.5)
        self.handles = {
            name: place for name, place in places.items() if not (layer.kind == "stripe" and name[0])
        }
        in_hand = self._grab.handle if self._grab else self._handle_at(pointer)
        for name, (x, y) in self.handles.items():
            radius = 10 if name == _TURN else 5.5 if all(name) else 4
            canvas.disc(x, y, radius + 1.5, INK)
            canvas.disc(x, y, radius, ACCENT if name == in_hand else PAPER)
            if name == _TURN:
                draw_icon(canvas, "turn", x, y, 13, INK)

    def _handle_at(self, pointer: Point) -> tuple[int, int] | None:
        distances = {name: math.dist(pointer, place) for name, place in self.handles.items()}
        return min(
            (name for name in distances if distances[name] < _REACH), key=distances.__getitem__, default=None
        )

    def run(self, view: Box, has_handles: bool) -> bool:
        """Returns whether it has the mouse. If not, the camera may."""
        keyboard, pointer, layers = self._gui.inputs.keyboard, self._gui.pointer, self._layers
        if self._grab and pointer and layers.chosen:
            self._drag(self._grab, pointer)
        if "mouse1" not in keyboard.held:
            self._grab = None
        is_in_view = view.holds(pointer) and ("mouse1" in keyboard.pressed or "mouse1" not in keyboard.held)
        took_the_click, self.point = False, None
        if pointer and is_in_view and has_handles and not self._grab:
            took_the_click = self._point(pointer)
        self.handles = {}
        if pointer and has_handles and (is_in_view or self._grab) and (layer := layers.chosen):
            self._draw_handles(layer, pointer)
        return took_the_click or self._grab is not None

    def _point(self, pointer: Point) -> bool:
        inputs, layers = self._gui.inputs, self._layers
        under, handle = self._under(pointer), self._handle_at(pointer) if layers.chosen else None
        self.point = under[0] if under else None
        index = layers.index if handle else layer_at(layers.all, under[0], under[2]) if under else None
        if index is None:
            return False
        layer = layers.all[index]
        is_twin = bool(is_on_the_twin(layer, under[0][0])) if under and not handle else self._twin_of == index
        if index != layers.index:
            self.outline(layer, faded(PAPER, 0.5), is_twin)
        elif turns := wheel_turns(inputs, True):
            if shift_is_held(inputs):
                layers.change("wheel", turn=5.0 * (round(layer.turn / 5) + turns))
            else:
                name = "stretch" if control_is_held(inputs) and layer.kind != "stripe" else "size"
                layers.change("wheel", **{name: grown(getattr(layer, name), _NOTCH**turns)})
        if "mouse1" not in inputs.keyboard.pressed:
            return False
        layers.choose(index)
        self._gui.sounds.cue("menu_move")
        self._twin_of, self._has_moved, frame = (
            index if is_twin else None,
            False,
            self.frame_of(layer, is_twin),
        )
        if under and not handle:
            point, normal, frame = under[0], under[1], frame._replace(is_twin=is_twin)
        else:
            point, normal = self._on_plane(pointer, frame.middle, frame.out), frame.out
        self._grab = _Grab(layer, frame, handle or _MOVE, point, normal, pointer, object())
        return True

    def _on_plane(self, pointer: Point, point: np.ndarray, normal: np.ndarray) -> np.ndarray:
        origin, direction = self._ray(pointer)
        return np.asarray(origin + direction * ((point - origin) @ normal) / min(direction @ normal, -0.02))

    def _drag(self, grab: _Grab, pointer: Point) -> None:
        """A click that only picks a layer must not shift it."""
        self._has_moved = self._has_moved or math.dist(pointer, grab.pointer) > _SLOP
        if self._has_moved:
            values = _dragged(grab, self._on_plane(pointer, grab.point, grab.normal))
            exact = shift_is_held(self._gui.inputs)
            self._layers.change(grab.gesture, **values if exact else snapped(self._layers, values))


def _dragged(grab: _Grab, to: np.ndarray) -> dict[str, float]:
    layer, frame, (u, v), shift = grab.layer, grab.frame, grab.handle, to - grab.point
    if grab.handle == _MOVE:
        right, up = SIDES[layer.side].place_of(tuple(shift * (_MIRROR if frame.is_twin else 1)))
        return {"x": layer.x + right, "y": layer.y + up}
    if grab.handle == _TURN:
        arms = (each - frame.middle for each in (grab.point, to))
        before, now = (math.degrees(math.atan2(arm @ frame.across, arm @ frame.along)) for arm in arms)
        return {"turn": layer.turn + now - before}
    (width, height), wider, higher = half_size(layer), u * shift @ frame.along, v * shift @ frame.across
    if u and v:
        return {"size": layer.size * (1 + (wider * width + higher * height) / (width**2 + height**2))}
    if u:
        return {"stretch": layer.stretch * (1 + wider / width)}
    factor = max(1 + higher / height, 0.05)
    return {"size": layer.size * factor} | (
        {} if layer.kind == "stripe" else {"stretch": layer.stretch / factor}
    )
