"""Menus that choose a vehicle: its card over the rows, itself beside them, and the others under it."""

from collections.abc import Callable
from functools import partial

from game.config.blueprint import Blueprint
from game.config.prizes import Prize
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.language import _, translatable
from game.profile.tour.belongings import Belongings
from game.ui.gui import Gui
from game.ui.style import SOLID, YELLOW
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.fonts import text_width, wrapped
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu_screen import MARGIN
from game.ui.widgets.prompts import LINE, draw_prompts
from game.ui.widgets.rows import Row, chooser
from game.ui.workshop import card, strip
from game.ui.workshop.menu import WorkshopMenu
from game.ui.workshop.strip import Vehicles, VehicleStrip
from game.view.workshop.workshop import Workshop

CARD_TOP = 34


def divided(side: Box, height: float) -> tuple[Box, Box, Box]:
    """What is right of a menu, as the places of the vehicle, the strip and the prompts."""
    whole = Box(side.x - 12, 0, side.width + MARGIN - 8, height - 8)
    foot = whole._replace(y=whole.bottom - LINE - 6 - strip.HEIGHT, height=strip.HEIGHT)
    return whole._replace(y=side.y, height=foot.y - side.y), foot, whole


def vehicle_locks(gui: Gui, vehicles: Vehicles) -> dict[str, str]:
    belongings = Belongings(gui.load_tour())
    return {
        name: belongings.what_it_takes(Prize("vehicle", name))
        for name, each in vehicles.items()
        if isinstance(each, Blueprint) and not belongings.owns_vehicle(each)
    }


def _draw_lock(canvas: Canvas, subject: Box, words: str) -> None:
    room = min(max(text_width(words, 16), text_width(_("Not won yet"), 16, True)) + 2, subject.width - 210)
    height = 38 + 21.6 * len(wrapped(words, 16, room))
    box = Box(subject.centre_x - room / 2 - 39, subject.bottom - height - 10, room + 78, height)
    canvas.box(box, SOLID, 12)
    draw_icon(canvas, "lock", box.x + 30, box.centre_y - 1, 26, YELLOW)
    canvas.text(_("Not won yet"), box.x + 58, box.y + 18, 16, YELLOW, heavy=True, room=room)
    canvas.paragraph(words, Box(box.x + 58, box.y + 29, room, height), 16)


class ChoosingMenu(WorkshopMenu):
    top, row_height = CARD_TOP + card.HEIGHT + 14, 36.0
    title = ""
    """In English. It stands over the vehicle's name."""
    headroom = 90.0
    """What is kept free above the vehicle."""

    def __init__(self, gui: Gui, workshop: Workshop, stack: SettingsStack) -> None:
        super().__init__(gui, workshop)
        self.stack, self.strip = stack, VehicleStrip(gui, workshop)
        self.locks: dict[str, str] = {}
        """By id, what it takes to win each vehicle that may only be looked at."""

    def vehicles(self) -> Vehicles:
        raise NotImplementedError

    def chosen(self) -> str:
        raise NotImplementedError

    def choose(self, name: str) -> None:
        raise NotImplementedError

    def as_driven(self, stock: Blueprint) -> Blueprint | InputError:
        """With the tune that it would be driven with."""
        return stock

    def vehicle_row(self, about: str = "") -> Row:
        vehicles = self.vehicles()
        return chooser(
            _("Vehicle"), list(vehicles), self.chosen(), self.choose, partial(strip.name_of, vehicles), about
        )

    def decorate(self, side: Box, dt: float) -> None:
        canvas, inputs, vehicles, now = self.gui.canvas, self.gui.inputs, self.vehicles(), self.chosen()
        subject, foot, whole = divided(side._replace(y=self.headroom), canvas.height)
        self.workshop.camera.release()
        super().decorate(subject, dt)
        self.rev_button(subject.moved(0, -6))
        self.strip.locked = self.locks
        if lock := self.locks.get(now):
            _draw_lock(canvas, subject, lock)
        wanted = strip.class_turn(vehicles, self.strip.run(vehicles, now, foot), inputs)
        # Left and right lead through the vehicles from any row that has no use of its own for them.
        by = inputs.moves.count("right") - inputs.moves.count("left")
        if by and not any(row.step for row in self.rows()[self.menu.index :][:1]):
            self.gui.sounds.cue("menu_move")
            wanted = strip.next_vehicle(vehicles, wanted, by)
        if wanted != now:
            self.choose(wanted)
        prompts = [strip.class_prompt(inputs)] * (len(strip.by_class(vehicles)) > 1)
        draw_prompts(canvas, [*prompts, *self.camera_prompts()], whole)
        self._show(vehicles[self.chosen()])

    def _show(self, vehicle: Blueprint | InputError) -> None:
        vehicle = self.as_driven(vehicle) if isinstance(vehicle, Blueprint) else vehicle
        self.workshop.show(vehicle if isinstance(vehicle, Blueprint) else None)
        box = Box(MARGIN + 16, CARD_TOP, self.width - 24, card.HEIGHT)
        units = self.stack.settings.player.units
        card.draw_card(self.gui.canvas, box, _(self.title), vehicle, units, self.gui.text_scale)


class VehiclePicker(ChoosingMenu):
    """For a menu that has no room for the pictures itself."""

    title = translatable("Choose a vehicle")

    def __init__(
        self,
        gui: Gui,
        workshop: Workshop,
        stack: SettingsStack,
        vehicles: Vehicles,
        now: str,
        take: Callable[[str], None],
        locks: dict[str, str] | None = None,
    ) -> None:
        super().__init__(gui, workshop, stack)
        self.locks = locks or {}
        self._vehicles, self._take, self._now = (
            vehicles,
            take,
            now if now in vehicles else next(iter(vehicles)),
        )

    def vehicles(self) -> Vehicles:
        return self._vehicles

    def chosen(self) -> str:
        return self._now

    def choose(self, name: str) -> None:
        self._now = name

    def _accept(self) -> None:
        self.gui.screens.pop()
        self._take(self._now)

    def rows(self) -> list[Row]:
        about = _("{arrows} lead through the vehicles.").format(arrows=self.gui.inputs.arrows_label("across"))
        take = Row(_("Take this one"), self._accept, about=about)
        return [Row(_("Not won yet"), about=about) if self._now in self.locks else take]
