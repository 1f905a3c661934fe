"""The pages for the chosen layer's colour and its figures. The mouse still works on the vehicle."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.config.looks.colours import contrast_to
from game.config.looks.layer import Layer
from game.config.looks.look import Look
from game.language import _, amount, percent, translatable
from game.ui.looks.bench import Bench, Page, below
from game.ui.looks.colour_picker import ColourPicker, colour_name, offer_swatches
from game.ui.looks.livery.layers import Layers, layer_name
from game.ui.names import words_of
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells


class _Slider(NamedTuple):
    low: float
    high: float
    steps: int
    text: Callable[[float], str]
    is_a_ratio: bool = False
    """Whether each step multiplies it."""


def _length(metres: float) -> str:
    return amount(100 * metres, "cm", int(metres < 0.1)) if metres else "–"


_SLIDERS = {
    "size": _Slider(0.01, 4, 120, _length, is_a_ratio=True),
    "stretch": _Slider(0.1, 10, 100, percent, is_a_ratio=True),
    "turn": _Slider(-180, 180, 72, lambda turn: amount(turn, "°")),
    "opacity": _Slider(0.05, 1, 19, percent),
    "repeat": _Slider(0, 2, 100, _length),
    "sweep": _Slider(-2, 2, 80, percent),
}


class _LayerPage(Page):
    def __init__(self, bench: Bench, layers: Layers, steer: Callable[[Box, float], None]) -> None:
        super().__init__(bench)
        self._layers, self._steer = layers, steer

    def steer(self, view: Box, dt: float) -> None:
        self._steer(view, dt)

    def fill(self, box: Box, layer: Layer) -> None:
        raise NotImplementedError

    def run(self, box: Box, dt: float) -> None:
        if layer := self._layers.chosen:
            self.fill(box, layer)
        else:
            self.bench.close_page()

    def _run_slider(self, name: str, box: Box, layer: Layer) -> None:
        (low, high, steps, text, is_a_ratio), (label, about) = (
            _SLIDERS[name],
            words_of("layer's slider", name),
        )
        now = getattr(layer, name)
        share = math.log(now / low, high / low) if is_a_ratio else (now - low) / (high - low)
        if (moved := self.focus.slider(name, box, label, share, text(now), about, steps)) is not None:
            moved = round(moved * steps) / steps
            value = low * (high / low) ** moved if is_a_ratio else low + (high - low) * moved
            if round(value, 3) == now and moved != share and name == "size" and not self.focus.is_dragging:
                value += math.copysign(0.001, moved - share)
            self._layers.change((name, self._layers.index), **{name: float(value)})


class AdjustPage(_LayerPage):
    title = translatable("Adjust")

    def enter(self) -> None:
        self.focus.go_to("size")

    def fill(self, box: Box, layer: Layer) -> None:
        lacks = ("stretch",) if layer.kind == "stripe" else ("repeat", "sweep")
        names, box = (
            [name for name in _SLIDERS if name not in lacks],
            self.bench.heading(box, layer_name(layer)),
        )
        for name, place in zip(names, cells(box._replace(height=40), 1, len(names)), strict=True):
            self._run_slider(name, place, layer)


class ColourPage(_LayerPage):
    title = translatable("Layer colour")

    def enter(self) -> None:
        about = _("White or black, whichever stands out on the paint.")
        self._picker = ColourPicker(self.bench, self._coloured, "contrast", _("Contrast"), about)
        used = (each.colour for each in reversed(self._layers.all) if each.kind != "picture")
        self._used = [each for each in dict.fromkeys((self.bench.paint, *used)) if each != "contrast"][:20]
        self._picker.enter(self._layers.all[self._layers.index].colour)

    def _coloured(self, colour: str) -> Look:
        return self._layers.with_values(colour=colour)

    def back(self) -> None:
        if not self._picker.let_go():
            super().back()

    def fill(self, box: Box, layer: Layer) -> None:
        bench = self.bench
        shown = contrast_to(bench.paint) if layer.colour == "contrast" else layer.colour
        box = bench.heading(box, layer_name(layer), colour_name(shown))
        box = bench.heading(below(box, self._picker.run(box, layer.colour, shown) + 14), _("In this look"))
        bottom = offer_swatches(
            bench, box._replace(height=30), self._used, layer.colour, self._coloured, "used"
        )
        self._run_slider("opacity", Box(box.x, bottom + 16, box.width, 40), layer)
