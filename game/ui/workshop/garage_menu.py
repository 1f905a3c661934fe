"""The garage, as the title opens it."""

from functools import partial

from game.config.blueprint import Blueprint
from game.config.catalogue import catalogue
from game.config.player_vehicle import tuned_vehicle
from game.config.settings_stack import SettingsStack
from game.config.tunes import working_tune
from game.config.vehicles.kinds import CAR
from game.files.errors import InputError
from game.files.storage import stamp
from game.language import _, translatable
from game.profile import inventory
from game.replay.tuning import History
from game.ui.ceremony.trophy_shelves import TrophyShelves
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.tuning.tune_editor import Bench, TuneEditor
from game.ui.widgets.footer import back_label
from game.ui.widgets.prompts import draw_prompts
from game.ui.widgets.rows import Row
from game.ui.workshop.choosing import ChoosingMenu, vehicle_locks
from game.ui.workshop.menu import look_rows
from game.ui.workshop.screen import WorkshopScreen
from game.ui.workshop.strip import Vehicles
from game.ui.workshop.tuning import WorkshopTuning
from game.view.render.panes import Pane

_PROMPTS_FOR = 4.0  # s
_TEST_DRIVE_ROW = 4
_STEP = 5.0  # degrees
_FRAME = Pane(0.16, 0.26, 0.68, 0.64)


class GarageMenu(ChoosingMenu):
    title = translatable("Garage")

    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack) -> None:
        super().__init__(gui, navigation.workshop, stack)
        self._navigation, self._has_chosen = navigation, False
        self._now, self._stamps = stack.settings.player.vehicle.lower(), list[object]()
        self._driven: tuple[Blueprint, Blueprint | InputError] | None = None
        self._histories: dict[Blueprint, History] = {}
        self.watch_files()

    def watch_files(self) -> None:
        stamps: list[object] = [(path, stamp(path)) for path in catalogue("vehicle").values()]
        if stamps != self._stamps:
            self._stamps, self._vehicles = stamps, inventory.vehicles()
            self._now = self._now if self._now in self._vehicles else CAR.stock
            self.locks = vehicle_locks(self.gui, self._vehicles)

    def vehicles(self) -> Vehicles:
        return self._vehicles

    def chosen(self) -> str:
        return self._now

    def choose(self, name: str) -> None:
        self._now, self._has_chosen = name, True

    def come_back(self, name: str, is_tuning: bool) -> None:
        """From a test drive."""
        self._now = name if name in self._vehicles else self._now
        self.menu.index = _TEST_DRIVE_ROW
        if is_tuning and isinstance(stock := self._vehicles.get(name), Blueprint):
            self.gui.toasts.attempt(lambda: self.gui.screens.push(self._tuning(stock)))

    def _tuning(self, stock: Blueprint) -> WorkshopTuning:
        self._driven = None
        bench = Bench(stock, tuned_vehicle(self.stack, stock), self._histories.setdefault(stock, History()))
        drive = partial(self._navigation.test_drive, stock, is_tuning=True)
        return WorkshopTuning(self.gui, self.workshop, TuneEditor(bench, 0, self.stack), drive)

    def as_driven(self, stock: Blueprint) -> Blueprint | InputError:
        if not self._driven or self._driven[0] is not stock:
            try:
                self._driven = stock, tuned_vehicle(self.stack, stock)
                self.title = (
                    translatable("Garage: with your tune") if working_tune(stock) else GarageMenu.title
                )
            except InputError as error:
                self._driven = stock, error
        return self._driven[1]

    def close(self) -> None:
        if (
            self._has_chosen
            and self._now not in self.locks
            and isinstance(self._vehicles[self._now], Blueprint)
        ):
            self.stack.change("player.vehicle", self._now)
            self.gui.toasts.show(*self.stack.save({"player.vehicle": self._now}))

    def rows(self) -> list[Row]:
        gui, stock = self.gui, self._vehicles[self._now]
        is_owned = self._now not in self.locks
        rows = [
            self.vehicle_row(
                _("The one that you leave on the turntable is the one that you drive.") * is_owned
            )
        ]
        if is_owned and isinstance(stock, Blueprint) and isinstance(self.as_driven(stock), Blueprint):
            drive = partial(self._navigation.test_drive, stock)
            rows += [
                *look_rows(gui, self.workshop, stock),
                self.row_to(
                    _("Tuning"), partial(self._tuning, stock), about=_("Give up one thing for another.")
                ),
                Row(_("Test drive"), drive, about=_("A run round the playground, with your tune.")),
            ]
        view = partial(LookAround, gui, self.workshop)
        shelves = partial(TrophyShelves, gui, self.workshop, self.stack.settings.camera.motion)
        rows.append(self.row_to(_("Trophies"), shelves, about=_("One for each cup's podium.")))
        return [*rows, self.row_to(_("Look around"), view, about=_("With no menu in the way."))]


class LookAround(WorkshopScreen):
    takes_photos = True

    def interact(self, dt: float) -> None:
        gui, canvas, inputs = self.gui, self.gui.canvas, self.gui.inputs
        whole, count = canvas.box_of(canvas.pane), inputs.moves.count
        self.workshop.camera.frame = _FRAME
        self.steer_camera(whole, dt)
        self.workshop.camera.orbit(
            _STEP * (count("right") - count("left")), _STEP * (count("up") - count("down")) / 2
        )
        if gui.screens.age < _PROMPTS_FOR or gui.pointer_moved:
            prompts = [
                (inputs.label("screenshot") * (not inputs.on_pad), _("Photo")),
                (inputs.menu_label("back"), back_label()),
            ]
            draw_prompts(canvas, [*self.camera_prompts(), *prompts], whole.inset(10))
        if {"back", "accept"} & {*inputs.moves}:
            gui.sounds.cue("menu_back")
            gui.screens.pop()
