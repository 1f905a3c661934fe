"""Rims, stance and smoke; and the wing, the bumpers and the arches. Each shows only what the vehicle has."""

from typing import get_args

from game.config.blueprint import Blueprint
from game.config.looks.colours import RIMS, SMOKES, Rgb, RimColour, Smoke, rgb
from game.config.prizes import Prize
from game.language import _, percent, translatable
from game.ui.looks.bench import Angle, Bench, Page, below
from game.ui.looks.part_icons import draw_part
from game.ui.names import name_of, words_of
from game.ui.style import MUTED
from game.ui.widgets.canvas import Box
from game.ui.widgets.focus import cells
from game.ui.widgets.icons import draw_icon
from game.view.rigs.models import has_stance, offered_parts

# From these sides, what a close view cuts off runs out of the window, and not under the panel.
_WHEEL, _TAIL = Angle(66, 4, (-0.9, 0.55, -0.3), 1.9), Angle(-138, 14, (0.3, -0.6, 0.2), 1.35)
_ANGLES = {
    "rim_style": _WHEEL,
    "rim_colour": _WHEEL,
    "drop": Angle(78, 3),
    "camber": Angle(-170, 2),
    "spread": Angle(-170, 2),
    "smoke": Angle(-125, 10, zoom=0.9),
    "wing": _TAIL,
    "bumpers": Angle(34, 8, (-0.2, 0.5, 0), 1.2),
    "arches": Angle(142, 14),
}
_STANCE = "drop", "camber", "spread"
_FOR_THE_EYE = translatable("It does not change the handling.")
_WHITE = (0.93, 0.93, 0.95)


def fitted_slots(vehicle: Blueprint) -> dict[str, tuple[str, ...]]:
    """Those of the body in which there is a choice."""
    return {slot: ids for slot, ids in offered_parts(vehicle).items() if slot != "rims" and len(ids) > 1}


def _full_name(kind: str, value: str) -> str:
    return _("As it came from the factory") if value == "stock" else Prize(kind, value).name


def _turn_to_the_part(bench: Bench) -> None:
    if isinstance(key := bench.focus.key, tuple) and key[0] in _ANGLES:
        bench.aim(_ANGLES[key[0]])


class WheelsPage(Page):
    title = translatable("Wheels")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._styles, self._has_stance = offered_parts(bench.vehicle)["rims"], has_stance(bench.vehicle)

    def enter(self) -> None:
        look, has_styles = self.bench.look, len(self._styles) > 1
        self.focus.go_to(("rim_style", look.rim_style) if has_styles else ("rim_colour", look.rim_colour))

    def run(self, box: Box, dt: float) -> None:
        bench = self.bench
        box = bench.heading(box, _("Rims"))
        if len(self._styles) > 1:
            box = below(box, self._run_the_styles(box) + 10)
        box = below(box, self._run_the_colours(box) + 14)
        if self._has_stance:
            box = below(box, self._run_the_stance(bench.heading(box, _("Stance"))) + 10)
        self._run_the_smoke(bench.heading(box, _("Tyre smoke")))
        _turn_to_the_part(bench)

    def _rgb(self, colour: str) -> Rgb:
        return rgb(self.bench.paint) if colour == "body" else RIMS.get(colour, RIMS["silver"])

    def _run_the_styles(self, box: Box) -> float:
        bench, places = self.bench, cells(box._replace(height=74), 4, len(self._styles))
        for style, place in zip(self._styles, places, strict=True):
            lock = bench.lock_on("rim_style", style)
            is_worn = bench.offer_value("rim_style", style, place, _full_name("rim_style", style), lock)
            bench.draw_tile(place, name_of("part of a car", style), is_worn, bool(lock))
            if picture := bench.samples.rim(style):
                disc = Box(place.centre_x - 24, place.y + 4, 48, 48)
                self.gui.canvas.picture(disc, picture, radius=24)
        return places[-1].bottom

    def _run_the_colours(self, box: Box) -> float:
        bench, colours = self.bench, get_args(RimColour)
        colours = tuple(sorted(colours, key=lambda colour: ("rims", colour) in bench.locks))
        for colour, place in zip(colours, cells(box._replace(height=26), 8, len(colours), 5), strict=True):
            lock = bench.lock_on("rims", colour)
            is_worn = bench.offer_value("rim_colour", colour, place, _full_name("rims", colour), lock)
            bench.draw_swatch(
                place, (0.2, 0.2, 0.27) if colour == "stock" else self._rgb(colour), is_worn, bool(lock)
            )
            if colour == "stock" and not is_worn:
                draw_icon(self.gui.canvas, "stock", place.centre_x, place.centre_y, 16, MUTED)
        return place.bottom

    def _run_the_stance(self, box: Box) -> float:
        bench = self.bench
        for name, place in zip(_STANCE, cells(box._replace(height=29), 1, 3, 4), strict=True):
            now, (label, about) = getattr(bench.look, name), words_of("stance", name)
            share = self.focus.slider((name,), place, label, now, percent(now), f"{about} {_(_FOR_THE_EYE)}")
            if share is not None:
                bench.edits.change(bench.look.changed(**{name: round(share, 2)}), name)
        return place.bottom

    def _run_the_smoke(self, box: Box) -> None:
        bench, canvas, smokes = self.bench, self.gui.canvas, get_args(Smoke)
        for smoke, place in zip(smokes, cells(box._replace(height=36), len(smokes), gap=4), strict=True):
            lock = bench.lock_on("smoke", smoke)
            about = _("White smoke") if smoke == "white" else _full_name("smoke", smoke)
            bench.draw_tile(place, is_worn=bench.offer_value("smoke", smoke, place, about, lock))
            x, y, (red, green, blue) = place.centre_x, place.centre_y, SMOKES.get(smoke, _WHITE)
            for right, down, radius, light in ((-7, 4, 6, 0.7), (6, 2, 7, 0.82), (-1, -2, 9, 1.0)):
                canvas.disc(x + right, y + down, radius, (red * light, green * light, blue * light, 1.0))
            if lock:
                bench.draw_lock(place)
            if self.focus.is_pointed_at(("smoke", smoke)):
                bench.workshop.puff()


class BodyPage(Page):
    title = translatable("Body")

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._slots = fitted_slots(bench.vehicle)

    def _worn(self, slot: str) -> str:
        """A look from another vehicle may name a part that this one lacks."""
        return worn if (worn := getattr(self.bench.look, slot)) in self._slots[slot] else "stock"

    def enter(self) -> None:
        slot = next(iter(self._slots))
        self.focus.go_to((slot, self._worn(slot)))

    def run(self, box: Box, dt: float) -> None:
        bench = self.bench
        for slot, ids in self._slots.items():
            box = bench.heading(box, name_of("place for a part", slot))
            for name, place in zip(ids, cells(box._replace(height=92), 4, len(ids)), strict=True):
                lock, about = bench.lock_on(slot, name), _full_name(slot, name)
                bench.offer_value(
                    slot, name, place, about if lock else f"{about}  ·  {_(_FOR_THE_EYE)}", lock
                )
                bench.draw_tile(place, name_of("part of a car", name), name == self._worn(slot), bool(lock))
                draw_part(self.gui.canvas, slot, name, place.centre_x, place.y + 38)
            box = below(box, place.bottom + 16)
        _turn_to_the_part(bench)
