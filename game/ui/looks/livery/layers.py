"""The livery's layers, of which one is chosen, and all that can be done to them."""

import math
from collections.abc import Hashable
from typing import Any

import numpy as np

from game.config.looks import layer as limits
from game.config.looks.layer import SIDES, Layer, LayerKind, Side
from game.config.looks.look import MAX_LAYERS, MAX_PICTURES, Look
from game.importers.models.meshes import face_normals, unit
from game.language import _
from game.physics.scalars import clamp, wrapped
from game.ui.looks.bench import Bench
from game.ui.names import name_of
from game.view.livery.sprites import half_size

_RANGES = {
    "size": (limits.SMALLEST, limits.LARGEST),
    "stretch": (limits.LEAST_STRETCH, limits.MOST_STRETCH),
    "repeat": (0.0, limits.LARGEST),
}
_YAWS: dict[Side, float] = {"left": 90, "right": -90, "front": 0, "back": 180}
_FROM_ABOVE = 45.0  # degrees of the camera's pitch


def layer_name(layer: Layer) -> str:
    if layer.kind == "text":
        return f"“{layer.text}”"
    return name_of("shape", layer.shape) if layer.kind == "shape" else name_of("layer", layer.kind)


class Layers:
    def __init__(self, bench: Bench) -> None:
        self._bench, self._camera, self._seen = bench, bench.workshop.camera, bench.look.layers
        self.index = len(self._seen) - 1
        self.surface = bench.samples.surface

    @property
    def all(self) -> tuple[Layer, ...]:
        return self._bench.look.layers

    @property
    def chosen(self) -> Layer | None:
        """After a change from elsewhere, such as an undo, it is the layer that changed."""
        if (now := self.all) != self._seen:
            same = [one == other for one, other in zip(now, self._seen, strict=False)]
            self.index, self._seen = min([*same, False].index(False), len(now) - 1), now
        return now[self.index] if now else None

    def refusal(self, kind: LayerKind) -> str:
        """Why no more of that kind can be added. Empty if one can."""
        if len(self.all) >= MAX_LAYERS:
            return _("A livery has room for {most} layers. Delete one first.").format(most=MAX_LAYERS)
        if kind == "picture" and sum(each.kind == kind for each in self.all) >= MAX_PICTURES:
            return _("A livery has room for {most} pictures. Delete one first.").format(most=MAX_PICTURES)
        return ""

    def within_limits(self, layer: Layer, **values: Any) -> Layer:
        """With those values. Some of it stays on the body, so that it cannot be lost."""
        values |= {name: clamp(values[name], *_RANGES[name]) for name in values.keys() & _RANGES.keys()}
        values |= {"turn": wrapped(values["turn"])} if "turn" in values else {}
        corners = np.array(
            [SIDES[values.get("side", layer.side)].place_of(each) for each in self.surface.box]
        )
        for name, ends in zip("xy", corners.T, strict=True):
            if name in values:
                slack = 0.8 * min(half_size(layer)) * values.get("size", layer.size) / layer.size
                values[name] = clamp(values[name], ends.min() - slack, ends.max() + slack)
                values[name] = clamp(values[name], -limits.REACH, limits.REACH)
        tidy = {name: round(float(each), 3) + 0.0 for name, each in values.items() if isinstance(each, float)}
        return layer.changed(**values | tidy)

    def with_values(self, **values: Any) -> Look:
        """The look, if the chosen layer had them."""
        layers = list(self.all)
        if layer := self.chosen:
            layers[self.index] = self.within_limits(layer, **values)
        return self._bench.look.changed(layers=tuple(layers))

    def with_new(self, layer: Layer, **values: Any) -> Look:
        return self._bench.look.changed(layers=(*self.all, layer.changed(**values)))

    def change(self, gesture: Hashable = None, **values: Any) -> None:
        self._bench.edits.change(self.with_values(**values), gesture)

    def _become(self, layers: list[Layer], index: int, gesture: Hashable = None) -> None:
        self._bench.edits.change(self._bench.look.changed(layers=tuple(layers)), gesture)
        self.index, self._seen = min(index, len(layers) - 1), self.all

    def choose(self, index: int) -> None:
        self.index, self._seen = index % len(self.all), self.all

    def delete(self) -> None:
        self._become([each for at, each in enumerate(self.all) if at != self.index], max(self.index - 1, 0))

    def copy(self) -> None:
        """A stripe lies edge to edge with the first. Any other lies on it, ready to be given an outline."""
        layer, layers = self.all[self.index], list(self.all)
        if refusal := self.refusal(layer.kind):
            self._bench.gui.toasts.show(refusal, important=False)
            return
        x, y, turn = layer.x, layer.y, math.radians(layer.turn)
        if layer.kind == "stripe" and abs(math.sin(turn)) > 0.4:
            x, y = layer.x + layer.size / abs(math.sin(turn)), layer.y
        elif layer.kind == "stripe":
            x, y = layer.x, layer.y - layer.size / abs(math.cos(turn))
        layers.insert(self.index + 1, self.within_limits(layer, x=x, y=y))
        self._become(layers, self.index + 1)

    def move_to(self, index: int, gesture: Hashable = None) -> None:
        layers = list(self.all)
        if 0 <= index < len(layers):
            layers.insert(index, layers.pop(self.index))
            self._become(layers, index, gesture)

    def on_side(self, side: Side) -> Look:
        """From one flank to the other it keeps its place on the body."""
        layer = self.all[self.index]
        if {side, layer.side} == {"left", "right"}:
            flipped = layer.flipped != (layer.kind == "shape")
            return self.with_values(side=side, x=-layer.x, turn=-layer.turn, flipped=flipped)
        return (
            self._bench.look if side == layer.side else self.with_values(**self._start_on(side, layer.kind))
        )

    def room_on(self, side: Side) -> tuple[float, float, float]:
        """The middle and the height of the paint that faces that side. On top it is that of the bonnet."""
        (corners, painted), (right, up, out) = self.surface.triangles, np.array(SIDES[side], float)
        normals, places = face_normals(corners), corners.mean(axis=1) @ np.array([right, up]).T
        areas = np.where(painted & (unit(normals) @ out > 0.7), normals @ out, 0)
        ends = np.array([SIDES[side].place_of(each) for each in self.surface.box])
        middle, halves = ends.mean(axis=0), np.ptp(ends, axis=0) / 2
        central = abs(places[:, 0] - middle[0]) < 0.45 * halves[0]
        central &= (places[:, 1] > middle[1] + 0.3 * halves[1]) | (side != "top")
        if not (areas := areas * central if (areas * central).any() else areas).any():
            return middle[0], middle[1], max(halves[1], 0.1)
        low, high = np.quantile(places[:, 1], (0.15, 0.85), weights=areas, method="inverted_cdf")
        along = np.average(places[:, 0], weights=areas) if out[0] else 0.0
        return float(along), float(low + high) / 2, float(max(high - low, 0.5 * min(halves), 0.1))

    def _start_on(self, side: Side, kind: LayerKind) -> dict[str, Any]:
        """A place on that side that has paint, upright as the camera sees it."""
        x, y, _height = self.room_on(side)
        turn = 90.0 if kind == "stripe" else 90.0 * round(self._camera.yaw_on_vehicle / 90) - 180
        return {
            "side": side,
            "x": x,
            "y": y,
            "turn": turn * (side == "top"),
            "mirrored": side in ("left", "right"),
        }

    def new(self, kind: LayerKind) -> Layer:
        """On the side that is in view. A picture starts as a shape, since it has none yet."""
        yaw, size = self._camera.yaw_on_vehicle, self.room_on("right")[2]
        # From a corner, the long side is the one that is meant.
        side = min(_YAWS, key=lambda each: abs(wrapped(yaw - _YAWS[each])) - 30 * (each in ("left", "right")))
        start = self._start_on("top" if self._camera.pitch > _FROM_ABOVE else side, kind)
        size *= {"stripe": 0.25, "text": 0.35}.get(kind, 0.7)
        return self.within_limits(Layer(kind="shape" if kind == "picture" else kind), size=size, **start)

    def face(self, layer: Layer) -> None:
        """Turns the camera square to it, or to its mirror image if that is nearer."""
        yaw, zoom = self._camera.yaw_on_vehicle, self._camera.zoom
        if layer.side == "top":
            self._camera.aim(math.copysign(90, yaw), 80, None, zoom)
        elif layer.mirrored and layer.side in ("left", "right"):
            self._camera.aim(math.copysign(90, yaw), 5, None, zoom)
        else:
            self._camera.aim(_YAWS[layer.side], 5 if layer.side in ("left", "right") else 12, None, zoom)
