"""The livery's page: buttons that add a layer, the list of layers, and the tools for the chosen one."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple, get_args

from game.config.looks.colours import PAINTS, brightness
from game.config.looks.layer import MAX_TEXT, SIDES, Layer, LayerKind
from game.config.looks.look import MAX_LAYERS, Look
from game.input.unbound import new_buttons
from game.language import _, pgettext, translatable
from game.ui.looks.bench import Angle, Page, below
from game.ui.looks.colour_picker import offer_swatches
from game.ui.looks.lists import fit
from game.ui.looks.livery.choices import Make, PicturesPage, PresetsPage, ShapesPage
from game.ui.looks.livery.layer_pages import AdjustPage, ColourPage
from game.ui.looks.livery.layers import Layers, layer_name
from game.ui.looks.livery.table import Table
from game.ui.looks.samples import layer_sample
from game.ui.looks.typing_page import TypingPage
from game.ui.names import name_of, words_of
from game.ui.style import ACCENT, MUTED, PAPER, faded
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells
from game.ui.widgets.prompts import Prompt
from game.view.livery.sprites import colour_of

_EMPTY = translatable(
    "Add a layer, or start from a preset. A new layer goes on the side that you are looking at."
)
_NO_PAINT = translatable("This vehicle's model has no painted part, so it can take no livery.")
_DARK, _PALE = (0.2, 0.2, 0.28, 1.0), (0.62, 0.62, 0.69, 1.0)


class _Tool(NamedTuple):
    id: str
    label: str
    icon: str
    about: str
    act: Callable[[], object]
    enabled: bool = True
    is_on: bool = False
    key: str = ""


class LiveryPage(Page):
    title = translatable("Livery")

    @cached_property
    def layers(self) -> Layers:
        return Layers(self.bench)

    @cached_property
    def table(self) -> Table:
        return Table(self.bench, self.layers)

    def enter(self) -> None:
        self.bench.aim(Angle(72, 14))
        self.focus.go_to(("layer", self.layers.index) if self.layers.chosen else "presets")

    def close(self) -> None:
        self.table.is_placing, self.listens = False, True

    def back(self) -> None:
        if self.table.is_placing:
            self.table.is_placing = False
        else:
            super().back()

    def steer(self, view: Box, dt: float) -> None:
        self.table.run(view, dt)

    def prompts(self) -> list[Prompt] | None:
        return self.table.prompts()

    def run(self, box: Box, dt: float) -> None:
        bench, layers = self.bench, self.layers
        if not layers.surface.has_paint:
            self.gui.canvas.paragraph(_(_NO_PAINT), box, round(17 * self.gui.text_scale))
            return
        self._run_the_kinds(box._replace(height=52))
        box = bench.heading(below(box, box.y + 58), _("Layers"), f"{len(layers.all)} / {MAX_LAYERS}")
        box = below(box, self._run_the_list(box) + 6)
        if layer := layers.chosen:
            box = bench.heading(box, layer_name(layer), _("Layer {number}").format(number=layers.index + 1))
            self._run_the_sides(box._replace(height=32), layer)
            self._run_the_tools(Box(box.x, box.y + 38, box.width, 50), layer)
        else:
            self.gui.canvas.paragraph(_(_EMPTY), box.inset(4), round(16 * self.gui.text_scale), MUTED)
        if (layer := layers.chosen) and layer.kind != "picture":
            row, make = (
                Box(box.x, box.y + 152, box.width, 30),
                lambda colour: layers.with_values(colour=colour),
            )
            offer_swatches(bench, row, list(PAINTS), layer.colour, make)
        self.listens = not self.table.is_placing

    def _run_the_kinds(self, box: Box) -> None:
        *places, last = cells(box, len(get_args(LayerKind)) + 1)
        for kind, place in zip(get_args(LayerKind), places, strict=True):
            refusal, (name, about) = self.layers.refusal(kind), words_of("layer", kind)
            if self.focus.button(("add", kind), place, name, kind, refusal or about, enabled=not refusal):
                self._add(kind)
        if self.focus.button("presets", last, _("Presets"), "star", _("Whole liveries to start from.")):
            self.bench.open_page(PresetsPage(self.bench, self.layers))

    def _add(self, kind: LayerKind) -> None:
        layer = self.layers.new(kind)
        if kind == "stripe":
            self.bench.edits.change(self.layers.with_new(layer))
            self._take_in_hand()
        else:
            self._choose_content(kind, partial(self.layers.with_new, layer), None, self._take_in_hand)

    def _choose_content(
        self, kind: LayerKind, make: Make, now: Layer | None, then: Callable[[], object]
    ) -> None:
        bench = self.bench

        def written(text: str) -> Look:
            if not text.strip():
                raise ValueError(_("Write something first."))
            return make(text=text.strip())

        if kind == "shape":
            bench.open_page(ShapesPage(bench, make, now.shape if now else "", then))
        elif kind == "picture":
            bench.open_page(PicturesPage(bench, make, then))
        else:
            bench.open_page(
                TypingPage(
                    bench,
                    translatable("Text"),
                    now.text if now else "",
                    MAX_TEXT,
                    written,
                    then=lambda _text: then(),
                )
            )

    def _take_in_hand(self) -> None:
        """With keys or a pad, the chosen layer can then be moved at once."""
        if self.layers.chosen and not self.bench.by_mouse:
            self.focus.go_to("place")
            self.table.begin_placing()

    def _run_the_list(self, box: Box) -> float:
        canvas, focus, layers = self.gui.canvas, self.focus, self.layers
        places = cells(box._replace(height=44), 7, MAX_LAYERS)
        for at, place in enumerate(places):
            if at >= len(layers.all):
                canvas.box(place, faded(PAPER, 0.1), 8, 1.5)
                continue
            about = _("Later layers lie over earlier ones. Drag it to reorder.")
            spot = focus.spot(("layer", at), place, about)
            if spot.pressed:
                layers.choose(at)
                self.table.show(layers.all[at])
                self._take_in_hand()
            elif spot.dragged and (
                over := [to for to, each in enumerate(places) if each.holds(self.gui.pointer)]
            ):
                layers.move_to(min(over[0], len(layers.all) - 1), "reordering")
            elif spot.has_focus and focus.is_pointed_at(("layer", at)):
                self.table.marked = at
            if spot.has_focus and not spot.dragged:
                focus.ring(place, 8)
            self._draw_layer(place, layers.all[at], at == layers.index)
        return places[-1].bottom

    def _draw_layer(self, place: Box, layer: Layer, is_chosen: bool) -> None:
        canvas, picture = self.gui.canvas, layer_sample(layer)
        colour = (1.0, 1.0, 1.0) if layer.kind == "picture" else colour_of(layer, self.bench.paint)
        canvas.box(place, _PALE if brightness(colour) < 0.38 else _DARK, 8)
        canvas.picture(
            fit(place.inset(2 if layer.kind == "text" else 5), picture), picture, (*colour, 1.0), 0
        )
        if is_chosen:
            canvas.box(place.inset(-1), ACCENT if self.table.is_placing else PAPER, 9, 3)

    def _run_the_sides(self, box: Box, layer: Layer) -> None:
        for side, place in zip(SIDES, cells(box, len(SIDES)), strict=True):
            name, about = name_of("side of a vehicle", side), _("The side that it is put on from.")
            if self.focus.button(("side", side), place, name, about=about, is_on=side == layer.side):
                self.bench.edits.change(self.layers.on_side(side))
                self.layers.face(self.layers.all[self.layers.index].changed(mirrored=False))

    def _tools(self, layer: Layer) -> list[_Tool]:
        bench, layers, table, kind = self.bench, self.layers, self.table, layer.kind
        colour, adjust = (
            partial(bench.open_page, page(bench, layers, table.run)) for page in (ColourPage, AdjustPage)
        )
        content = partial(self._choose_content, kind, layers.with_values, layer, lambda: None)
        mirror = partial(layers.change, mirrored=not layer.mirrored)
        flip, at = partial(layers.change, flipped=not layer.flipped), layers.index
        lower, lift = partial(layers.move_to, at - 1), partial(layers.move_to, at + 1)
        return [
            _Tool(
                "place",
                pgettext("tool for a layer", "Place"),
                "move",
                _("Move, size and turn it with keys or sticks."),
                table.begin_placing,
                is_on=table.is_placing,
            ),
            _Tool(
                "colour",
                pgettext("tool for a layer", "Colour"),
                "paint",
                _("Any colour, and how well it covers."),
                colour,
                kind != "picture",
            ),
            _Tool(
                "adjust",
                pgettext("tool for a layer", "Adjust"),
                "sliders",
                _("Its size, turn and more, by figures."),
                adjust,
            ),
            _Tool(
                "change",
                pgettext("tool for a layer", "Change"),
                kind,
                _("Puts another in its place."),
                content,
                kind != "stripe",
            ),
            _Tool(
                "mirror",
                pgettext("tool for a layer", "Mirror"),
                "mirror",
                _("Puts it on the other half too."),
                mirror,
                is_on=layer.mirrored,
                key="m",
            ),
            _Tool(
                "flip",
                pgettext("tool for a layer", "Flip"),
                "flip",
                _("Makes it point the other way."),
                flip,
                kind != "stripe",
                layer.flipped,
                "f",
            ),
            _Tool(
                "lower",
                pgettext("tool for a layer", "Lower"),
                "down",
                _("Under the layer before it."),
                lower,
                at > 0,
                key="l",
            ),
            _Tool(
                "raise",
                pgettext("tool for a layer", "Raise"),
                "up",
                _("Over the layer after it."),
                lift,
                at < len(layers.all) - 1,
                key="k",
            ),
            _Tool(
                "copy",
                pgettext("tool for a layer", "Copy"),
                "copy",
                _("Makes another like it."),
                layers.copy,
                key="c",
            ),
            _Tool(
                "delete",
                pgettext("tool for a layer", "Delete"),
                "delete",
                _("Undo puts it back."),
                layers.delete,
                key="delete",
            ),
        ]

    def _run_the_tools(self, box: Box, layer: Layer) -> None:
        inputs, tools = self.gui.inputs, self._tools(layer)
        keys = {key.replace("backspace", "delete") for key in inputs.keyboard.pressed}
        keys |= {"m"} if "lstick" in new_buttons(inputs) else set()
        asked = [
            tool
            for tool in tools
            if tool.key in keys and tool.enabled and "mouse1" not in inputs.keyboard.held
        ]
        for tool, place in zip(tools, cells(box, 5, len(tools)), strict=True):
            about = (
                f"{tool.about} {inputs.key_label(tool.key)}" if tool.key and not inputs.on_pad else tool.about
            )
            if self.focus.button(tool.id, place, tool.label, tool.icon, about, tool.is_on, tool.enabled):
                asked.append(tool)
        if asked:
            asked[0].act()
