"""The vehicles as pictures along the foot of the screen, a class at a time."""

from collections.abc import Container, Mapping

from game.config.blueprint import Blueprint
from game.files.errors import InputError, printable
from game.input.inputs import Inputs
from game.language import _, translatable
from game.ui.gui import Gui
from game.ui.screens.boards.wording import CLASS_NAMES
from game.ui.style import ACCENT, FAINT, INK, MUTED, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.fonts import squeezed, text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.prompts import Prompt
from game.ui.workshop.thumbnails import take_one_that_is_due, thumbnail
from game.view.workshop.workshop import Workshop

Vehicles = Mapping[str, Blueprint | InputError]
HEIGHT = 146
_TAB, _NAME, _GAP, _WIDEST, _ARROW = 28, 26, 10, 148, 26


def by_class(vehicles: Vehicles) -> dict[str, list[str]]:
    """By its label in English."""
    classes: dict[str, list[str]] = {}
    for name, each in vehicles.items():
        label = CLASS_NAMES[each.spec.class_id] if isinstance(each, Blueprint) else translatable("Broken")
        classes.setdefault(label, []).append(name)
    return classes


def name_of(vehicles: Vehicles, name: str) -> str:
    return each.title if isinstance(each := vehicles[name], Blueprint) else printable(name)


def next_vehicle(vehicles: Vehicles, now: str, by: int) -> str:
    names = list(vehicles)
    return names[(names.index(now) + by) % len(names)]


def class_turn(vehicles: Vehicles, now: str, inputs: Inputs) -> str:
    """The first of the next class or the one before, if a key for changing gear was pressed."""
    classes, by = (
        list(by_class(vehicles).values()),
        ("shift_up" in inputs.pressed) - ("shift_down" in inputs.pressed),
    )
    at = next(at for at, names in enumerate(classes) if now in names)
    return classes[(at + by) % len(classes)][0] if by and len(classes) > 1 else now


def class_prompt(inputs: Inputs) -> Prompt:
    return inputs.labels("shift_down", "shift_up"), _("Class")


class VehicleStrip:
    def __init__(self, gui: Gui, workshop: Workshop) -> None:
        self._gui, self._workshop = gui, workshop
        self.places: dict[str, Box] = {}
        """Of the pictures in view, by id, and of the classes' tabs, by their labels."""
        self.locked: Container[str] = ()
        """The ids of those that are not won yet."""
        self._clicked: str | None = None
        self._first = 0

    def run(self, vehicles: Vehicles, now: str, box: Box) -> str:
        """Returns the vehicle that the mouse chose, or else `now`."""
        self.places, self._clicked, classes = {}, None, by_class(vehicles)
        names = next(each for each in classes.values() if now in each)
        self._draw_tabs(classes, now, box)
        shown = max(4, int((box.width - 2 * _ARROW) // (_WIDEST + _GAP)))
        room = box.width - 2 * _ARROW * (len(names) > shown)
        step, at = min(_WIDEST + _GAP, (room + _GAP) / min(shown, len(names))), names.index(now)
        self._first = max(min(self._first, at, len(names) - shown), at - shown + 1, 0)
        in_view = names[self._first :][:shown]
        tile = Box(box.centre_x - (step * len(in_view) - _GAP) / 2, box.y + _TAB + 9, step - _GAP, 0)
        tile = tile._replace(height=tile.width * 9 / 16 + _NAME)
        if self._gui.screens.age > 0.2:
            take_one_that_is_due(
                self._workshop, [each for name in in_view if isinstance(each := vehicles[name], Blueprint)]
            )
        for number, name in enumerate(in_view):
            self._draw_tile(vehicles, name, tile.moved(step * number, 0), name == now)
        for beyond, x, sign in (
            (self._first - 1, tile.x - _ARROW, "<"),
            (self._first + shown, tile.x + step * shown - 6, ">"),
        ):
            if 0 <= beyond < len(names):
                self._draw_arrow(names[beyond], tile._replace(x=x, width=_ARROW - 4), sign)
        if self._clicked:
            self._gui.sounds.cue("menu_move")
        return self._clicked or now

    def _offer(self, name: str, place: Box) -> bool:
        """Whether the pointer is over it."""
        is_over = place.holds(self._gui.pointer)
        if is_over and "mouse1" in self._gui.inputs.keyboard.pressed:
            self._clicked = name
        return is_over

    def _draw_tabs(self, classes: dict[str, list[str]], now: str, box: Box) -> None:
        fitting = (box.width - 6 - 24 * len(classes)) / sum(text_width(_(label), 1) for label in classes)
        canvas, size = self._gui.canvas, min(round(16 * self._gui.text_scale), int(fitting))
        widths = [text_width(_(label), size) + 24 for label in classes]
        x = box.centre_x - sum(widths) / 2
        canvas.box(Box(x - 3, box.y - 3, sum(widths) + 6, _TAB + 6), SOLID, 17)
        for (label, names), width in zip(classes.items(), widths, strict=True):
            tab = self.places[label] = Box(x, box.y, width, _TAB)
            if self._offer(now if now in names else names[0], tab) or now in names:
                canvas.box(tab, PAPER if now in names else FAINT, 14)
            canvas.text(_(label), tab.centre_x, tab.centre_y, size, INK if now in names else MUTED, CENTRE)
            x += width

    def _draw_tile(self, vehicles: Vehicles, name: str, tile: Box, is_chosen: bool) -> None:
        canvas, vehicle, self.places[name] = self._gui.canvas, vehicles[name], tile
        is_lit, top = self._offer(name, tile) or is_chosen, tile._replace(height=tile.height - _NAME).inset(3)
        is_locked, colour = name in self.locked, INK if is_chosen else PAPER
        canvas.box(tile, ACCENT if is_chosen else SOLID, 11)
        if isinstance(vehicle, Blueprint) and (picture := thumbnail(self._workshop, vehicle)):
            light = (1.0 if is_lit else 0.8) * (0.5 if is_locked else 1.0)
            canvas.picture(top, picture, (light, light, min(light + 0.06, 1), 1), 8)
        else:
            canvas.box(top, SOLID, 8)
            canvas.text(
                "!" * isinstance(vehicle, InputError), top.centre_x, top.centre_y, 36, MUTED, CENTRE, True
            )
        room, y = tile.width - 12 - 20 * is_locked, tile.bottom - _NAME / 2 - 1
        label, size = squeezed(name_of(vehicles, name), round(16 * self._gui.text_scale), room)
        canvas.text(label, tile.centre_x + 10 * is_locked, y, size, colour, CENTRE)
        if is_locked:
            draw_icon(canvas, "lock", tile.centre_x - text_width(label, size) / 2 - 2, y - 1, 14, colour)

    def _draw_arrow(self, name: str, place: Box, sign: str) -> None:
        self._gui.canvas.box(place, ACCENT if self._offer(name, place) else SOLID, 9)
        self._gui.canvas.text(sign, place.centre_x, place.centre_y, 24, align=CENTRE)
