"""Rims, stance and smoke; and the wing, the bumpers and the arches. Each shows only what the vehicle has."""

from typing import get_args

from game.config.blueprint import Blueprint
from game.config.looks.colours import RIMS, SMOKES, Rgb, RimColour, Smoke, rgb
from game.ui.looks.bench import Angle, Bench, Page, below
from game.ui.looks.part_icons import draw_part
from game.ui.style import MUTED, words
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
_STANCE = {
    "drop": ("Lower", "Brings the body down over its wheels."),
    "camber": ("Tilt", "Leans the tops of the wheels inward."),
    "spread": ("Widen", "Pushes the wheels out to the arches."),
}
_FOR_THE_EYE = "It does not change the handling."
_WHITE = (0.93, 0.93, 0.95)


def fitted_slots(vehicle: Blueprint) -> dict[str, tuple[str, ...]]:
    """Those of the body in which there is a choice."""
    return {slot: ids for slot, ids in offered_parts(vehicle).items() if slot != "rims" and len(ids) > 1}


def _turn_to_the_part(bench: Bench) -> None:
    if isinstance(key := bench.focus.key, tuple) and key[0] in _ANGLES:
        bench.aim(_ANGLES[key[0]])


class WheelsPage(Page):
    title = "Wheels"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._styles, self._has_stance = offered_parts(bench.vehicle)["rims"], has_stance(bench.vehicle)

    def enter(self) -> None:
        look, has_styles = self.bench.look, len(self._styles) > 1
        self.focus.go_to(("rim_style", look.rim_style) if has_styles else ("rim_colour", look.rim_colour))

    def run(self, box: Box, dt: float) -> None:
        bench = self.bench
        box = bench.heading(box, "Rims")
        if len(self._styles) > 1:
            box = below(box, self._run_the_styles(box) + 10)
        box = below(box, self._run_the_colours(box) + 14)
        if self._has_stance:
            box = below(box, self._run_the_stance(bench.heading(box, "Stance")) + 10)
        self._run_the_smoke(bench.heading(box, "Tyre smoke"))
        _turn_to_the_part(bench)

    def _rgb(self, colour: str) -> Rgb:
        return rgb(self.bench.paint) if colour == "body" else RIMS.get(colour, RIMS["silver"])

    def _run_the_styles(self, box: Box) -> float:
        bench, places = self.bench, cells(box._replace(height=82), 4, len(self._styles))
        for style, place in zip(self._styles, places, strict=True):
            lock = bench.lock_on("rim_style", style)
            is_worn = bench.offer_value("rim_style", style, place, f"{words(style)} rims.", lock)
            bench.draw_tile(place, words(style), is_worn, bool(lock))
            if picture := bench.samples.rim(style):
                disc = Box(place.centre_x - 28, place.y + 5, 56, 56)
                self.gui.canvas.picture(disc, picture, radius=28)
        return places[-1].bottom

    def _run_the_colours(self, box: Box) -> float:
        bench, colours = self.bench, get_args(RimColour)
        colours = tuple(sorted(colours, key=lambda colour: ("rims", colour) in bench.locks))
        for colour, place in zip(colours, cells(box._replace(height=26), 8, len(colours), 5), strict=True):
            lock = bench.lock_on("rims", colour)
            about = "Rims in the body's colour." if colour == "body" else f"{words(colour)} rims."
            is_worn = bench.offer_value("rim_colour", colour, place, about, lock)
            bench.draw_swatch(
                place, (0.2, 0.2, 0.27) if colour == "stock" else self._rgb(colour), is_worn, bool(lock)
            )
            if colour == "stock" and not is_worn:
                draw_icon(self.gui.canvas, "stock", place.centre_x, place.centre_y, 16, MUTED)
        return place.bottom

    def _run_the_stance(self, box: Box) -> float:
        bench = self.bench
        for (name, (label, about)), place in zip(
            _STANCE.items(), cells(box._replace(height=32), 1, 3, 4), strict=True
        ):
            now = getattr(bench.look, name)
            share = self.focus.slider((name,), place, label, now, f"{now:.0%}", f"{about} {_FOR_THE_EYE}")
            if share is not None:
                bench.edits.change(bench.look.changed(**{name: round(share, 2)}), name)
        return place.bottom

    def _run_the_smoke(self, box: Box) -> None:
        bench, canvas, smokes = self.bench, self.gui.canvas, get_args(Smoke)
        for smoke, place in zip(smokes, cells(box._replace(height=40), len(smokes), gap=4), strict=True):
            lock = bench.lock_on("smoke", smoke)
            bench.draw_tile(
                place, is_worn=bench.offer_value("smoke", smoke, place, f"{words(smoke)} smoke.", lock)
            )
            x, y, (red, green, blue) = place.centre_x, place.centre_y, SMOKES.get(smoke, _WHITE)
            for right, down, radius, light in ((-7, 4, 6, 0.7), (6, 2, 7, 0.82), (-1, -2, 9, 1.0)):
                canvas.disc(x + right, y + down, radius, (red * light, green * light, blue * light, 1.0))
            if lock:
                bench.draw_lock(place)
            if self.focus.is_pointed_at(("smoke", smoke)):
                bench.workshop.puff()


class BodyPage(Page):
    title = "Body"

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
            box = bench.heading(box, words(slot))
            for name, place in zip(ids, cells(box._replace(height=92), 4, len(ids)), strict=True):
                lock, about = bench.lock_on(slot, name), f"{words(slot)}: {words(name).lower()}."
                bench.offer_value(slot, name, place, about if lock else f"{about} {_FOR_THE_EYE}", lock)
                bench.draw_tile(place, words(name), name == self._worn(slot), bool(lock))
                draw_part(self.gui.canvas, slot, name, place.centre_x, place.y + 38)
            box = below(box, place.bottom + 16)
        _turn_to_the_part(bench)
