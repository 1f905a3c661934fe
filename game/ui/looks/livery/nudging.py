"""Moves, sizes and turns the chosen layer with keys or sticks."""

import math

from game.config.looks.layer import Layer
from game.config.symbols import LEFT_STICK, RIGHT_STICK
from game.input.inputs import Inputs
from game.input.unbound import axis, button_label, shift_is_held
from game.language import _
from game.physics.scalars import wrapped
from game.ui.looks.bench import Bench
from game.ui.looks.livery.layers import Layers
from game.ui.names import name_of
from game.ui.widgets.prompts import Prompt

_KEYS = {
    "right": ("arrow_right dpad_right hat_right", "arrow_left dpad_left hat_left"),
    "up": ("arrow_up dpad_up hat_up", "arrow_down dpad_down hat_down"),
    "size": ("w", "s"),
    "stretch": ("d", "a"),
    "turn": ("q", "e"),
}
_TAPS = {"right": 0.01, "up": 0.01, "size": 0.04, "stretch": 0.04, "turn": 5.0}
_SPEEDS = {"right": 1.3, "up": 1.3, "size": 1.1, "stretch": 1.1, "turn": 100.0}
"""In a second: metres, powers of e, and degrees."""
_HELD_AFTER, _FULL_SPEED_AFTER, _FINE = 0.2, 0.9, 0.2  # s, s; of the usual step
_TO_THE_MIDDLE, _TO_AN_ANGLE = 0.025, 2.5  # m, degrees


def snapped(layers: Layers, values: dict[str, float]) -> dict[str, float]:
    """The chosen one catches on the vehicle's centre line, on another's middle, and at every 45 degrees."""
    values, layer = dict(values), layers.all[layers.index]
    if layer.side not in ("left", "right") and abs(values.get("x", 1)) < _TO_THE_MIDDLE:
        values["x"] = 0.0
    if values.keys() & {"x", "y"}:
        place = values.get("x", layer.x), values.get("y", layer.y)
        for at, other in enumerate(layers.all):
            is_near = math.dist(place, (other.x, other.y)) < _TO_THE_MIDDLE
            if is_near and at != layers.index and other.side == layer.side and other.kind != "stripe":
                values |= {"x": other.x, "y": other.y}
    if "turn" in values and abs(values["turn"] - (whole := 45.0 * round(values["turn"] / 45))) < _TO_AN_ANGLE:
        values["turn"] = whole
    return values


def grown(value: float, factor: float) -> float:
    """By at least as much as is not rounded away."""
    return value + math.copysign(max(abs(value * factor - value), 0.001), factor - 1)


def _ways(names: set[str]) -> dict[str, int]:
    return {
        name: bool(names & set(more.split())) - bool(names & set(less.split()))
        for name, (more, less) in _KEYS.items()
    }


def _sticks(inputs: Inputs) -> dict[str, float]:
    right, up, wider, larger = (axis(inputs, name) for name in ("left_x", "left_y", "right_x", "right_y"))
    turn, push = axis(inputs, "left_trigger") - axis(inputs, "right_trigger"), math.hypot(right, up)
    # A thumb never pushes quite straight, and must not squash what it means to enlarge.
    wider, larger = (wider, 0.0) if abs(wider) > 1.5 * abs(larger) else (0.0, larger)
    curved = {"size": larger, "stretch": wider, "turn": turn}
    return {"right": right * push, "up": up * push} | {
        name: each * abs(each) for name, each in curved.items()
    }


class Nudging:
    def __init__(self, bench: Bench, layers: Layers) -> None:
        self._inputs, self._camera, self._layers = bench.gui.inputs, bench.workshop.camera, layers
        self._held_for = 0.0
        self._free: dict[str, float] = {}
        """The values of the move that is going on, before they are snapped and rounded."""
        self._gesture = object()
        self._left_as: Layer | None = None

    def run(self, layer: Layer, is_twin: bool, dt: float) -> None:
        inputs, keyboard = self._inputs, self._inputs.keyboard
        taps = _ways({*keyboard.pressed, *(name for pad in inputs.live_pads for name in pad.new_buttons)})
        held = _ways({*keyboard.held, *(name for pad in inputs.live_pads for name in pad.buttons)})
        self._held_for = self._held_for + dt if any(held.values()) else 0.0
        pace = 0.2 + 0.8 * min(self._held_for / _FULL_SPEED_AFTER, 1) if self._held_for > _HELD_AFTER else 0.0
        sticks, fine = _sticks(inputs), _FINE if shift_is_held(inputs) else 1.0
        glides = {name: (pace * held[name] + sticks[name]) * _SPEEDS[name] * dt for name in _KEYS}
        steps = {name: fine * (taps[name] * _TAPS[name] + glides[name]) for name in _KEYS}
        if layer != self._left_as:
            self._gesture = object()
        if layer != self._left_as or not any(glides.values()):
            self._free = {name: getattr(layer, name) for name in ("x", "y", "size", "stretch", "turn")}
        if any(steps.values()):
            values = self._moved(layer, steps, is_twin)
            self._layers.change(
                self._gesture, **snapped(self._layers, values) if any(glides.values()) else values
            )
            # What a limit held back is forgotten, so that it answers at once on the way back.
            for name, value in values.items():
                if (
                    abs((kept := getattr(self._layers.chosen, name)) - value) > _TO_THE_MIDDLE
                    and name != "turn"
                ):
                    self._free[name] = kept
        self._left_as = self._layers.chosen

    def _moved(self, layer: Layer, steps: dict[str, float], is_twin: bool) -> dict[str, float]:
        """Right and up are those of the screen."""
        free, zoom, way = self._free, max(self._camera.zoom, 1), -1 if is_twin else 1
        right, up, before = way * steps["right"] / zoom, steps["up"] / zoom, dict(free)
        turn = math.radians(90 * round(self._camera.yaw_on_vehicle / 90) - 180) * (layer.side == "top")
        cos, sin = round(math.cos(turn)), round(math.sin(turn))
        free["x"] += right * cos - up * sin
        free["y"] += right * sin + up * cos
        free["turn"] = wrapped(free["turn"] + way * steps["turn"]) if steps["turn"] else free["turn"]
        for name in ("size",) if layer.kind == "stripe" else ("size", "stretch"):
            free[name] = grown(free[name], math.exp(steps[name])) if steps[name] else free[name]
        return {name: value for name, value in free.items() if value != before[name]}

    def prompts(self, layer: Layer) -> list[Prompt]:
        inputs, key, move = self._inputs, self._inputs.key_label, _("Move")
        size, width, turn = (name_of("layer's slider", each) for each in ("size", "stretch", "turn"))
        if button_label(inputs, "face_a"):
            triggers = f"{button_label(inputs, 'left_trigger+')} {button_label(inputs, 'right_trigger+')}"
            return [(LEFT_STICK, move), (RIGHT_STICK, size), (triggers, turn)]
        if inputs.on_pad:
            return [(inputs.arrows_label("all"), move)]
        return [
            (inputs.arrows_label("all"), move),
            (f"{key('w')} {key('s')}", size),
            (f"{key('a')} {key('d')}" * (layer.kind != "stripe"), width),
            (f"{key('q')} {key('e')}", turn),
            (key("lshift"), _("Small steps")),
        ]
