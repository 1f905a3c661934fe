"""Today's road: its plan, its medals and the player's streak."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

from game.config.blueprint import Blueprint, load_vehicle
from game.config.settings_stack import SettingsStack
from game.config.vehicles.kinds import CAR
from game.files.errors import InputError
from game.language import _, amount, date_text, ngettext, weekday_text
from game.profile import inventory
from game.profile.event_key import event_id
from game.profile.medals import MEDALS, Targets, find_targets
from game.profile.records import Records
from game.profile.streak import days_driven, streak
from game.race.modes import MODES
from game.race.modes.drift import DriftRun
from game.race.modes.trial import TimeTrial
from game.race.setup import solo
from game.track import daily
from game.track.loading import Plan
from game.track.themes import load_theme
from game.ui.choice import Choice
from game.ui.gui import Gui
from game.ui.hud.minimap import Minimap
from game.ui.jobs import BackgroundJob
from game.ui.names import name_of
from game.ui.navigation import Navigation
from game.ui.screens.boards.rows import board_row
from game.ui.style import ACCENT, GOOD, MUTED, PAPER, SOLID, result_text, with_assist
from game.ui.widgets.awards import draw_medal, draw_tick
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.menu_screen import MARGIN, MenuScreen
from game.ui.widgets.rows import Row, chooser
from game.ui.workshop.choosing import VehiclePicker, vehicle_locks
from game.view.rigs.models import vehicle_parts

_CARD_WIDTH = 300


class DailyScreen(MenuScreen):
    width, top, row_height = 420, 400, 42

    def __init__(self, gui: Gui, navigation: Navigation, stack: SettingsStack, records: Records) -> None:
        super().__init__(gui, pauses=False)
        self._stack, self._records = stack, records
        self._navigation, self._mode = navigation, TimeTrial.id
        vehicles = inventory.vehicles().items()
        self._cars = {
            name: each for name, each in vehicles if isinstance(each, Blueprint) and each.spec.kind == CAR.id
        }
        self._vehicle_before, self._has_chosen = stack.settings.player.vehicle, False
        self._locks = vehicle_locks(gui, self._cars)
        if self._vehicle_before.lower() not in self._cars.keys() - self._locks.keys():
            stack.change("player.vehicle", CAR.stock)
        self._open_today()

    def _open_today(self) -> None:
        self._day = daily.today()
        self._plan = Plan(daily.daily_id(self._day))
        self._track = self._navigation.preview_track(self._plan)
        self.heading, self._days = self._plan.name, days_driven(self._records)
        self._map = Minimap(route) if (route := self._track.routes.get("main")) else None
        self._refresh()

    def watch_files(self) -> None:
        if self._day != daily.today():
            self._open_today()

    def _refresh(self) -> None:
        self._choice, self._problem = Choice(self._mode, self._plan.id), ""
        try:
            vehicle = self._choice.setup(self._stack, self._plan).vehicle
            stock = load_vehicle(str(vehicle.path))
            vehicle_parts(stock)
            setup = solo(self._track, vehicle, self._mode)
        except InputError as error:
            self._problem = str(error)
            return
        event, self._setup = event_id(setup, stock), setup
        self._navigation.preview(stock)
        self._best, self._medal = self._records.best(event.key), self._records.medal(event.key)
        self._targets: Targets | None = () if event.tuned else None
        """None while the AI is still driving them."""
        self._job = BackgroundJob(find_targets(event.key, setup))

    def _choose_mode(self, mode: str) -> None:
        self._mode = mode
        self._refresh()

    def _choose_car(self, car: str) -> None:
        self._has_chosen = True
        self._stack.change("player.vehicle", car)
        self._refresh()

    def _start(self) -> None:
        """The run must know its medals from the start."""
        while self._targets is None:
            self.gui.show_progress(_("Setting the medals"), 0.5)
            self._targets = self._job.work(0.2)
        self._navigation.start_event(self._choice)

    def back(self) -> None:
        self._navigation.home()

    def back_words(self) -> str:
        return _("Main menu")

    def close(self) -> None:
        stack = self._stack
        if self._has_chosen and not self._problem:
            self.gui.toasts.show(*stack.save({"player.vehicle": self._stack.settings.player.vehicle}))
        else:
            stack.change("player.vehicle", self._vehicle_before)

    def rows(self) -> list[Row]:
        mode, car = MODES[self._mode], self._stack.settings.player.vehicle.lower()
        modes, about = (TimeTrial.id, DriftRun.id), _("Each car has its own medals and record.")
        problem, name = self._problem, self._cars[car].title if car in self._cars else car
        picker = partial(
            VehiclePicker,
            self.gui,
            self._navigation.workshop,
            self._stack,
            self._cars,
            car,
            self._choose_car,
            self._locks,
        )
        return [
            Row(_("Start"), None if problem else self._start, about=problem or _(mode.about)),
            chooser(
                _("Mode"), modes, mode.id, self._choose_mode, lambda each: _(MODES[each].name), _(mode.about)
            ),
            self.row_to(_("Car"), picker, name, problem or about),
            *(() if problem else [replace(board_row(self._navigation, self._setup), icon="")]),
        ]

    def decorate(self, side: Box, dt: float) -> None:
        self._draw_road(Box(MARGIN + 16, 116, self.width - 32, 90))
        self._draw_streak(Box(MARGIN + 16, 240, self.width - 32, 140))
        if not self._problem:
            if self._targets is None:
                self._targets = self._job.work()
            self._draw_card(Box(side.right - _CARD_WIDTH, 28, _CARD_WIDTH, 394))

    def _draw_road(self, box: Box) -> None:
        canvas, track = self.gui.canvas, self._track
        day = _("The road of {date}").format(date=date_text(self._day, "MMMEd"))
        canvas.text(day, box.x, box.y + 6, 19, ACCENT, room=box.width)
        facts = (
            _(self._plan.theme.name),
            name_of("time of day", track.time),
            name_of("weather", track.weather),
        )
        canvas.text("  ·  ".join(facts), box.x, box.y + 34, 16, MUTED, room=box.width)
        canvas.paragraph(_(self._plan.theme.about), Box(box.x, box.y + 48, box.width, 58), 16)

    def _draw_streak(self, box: Box) -> None:
        """The last week, with a medal or a dot for each day that was driven."""
        canvas, count = self.gui.canvas, streak(self._days, self._day)
        days, is_done = (
            ngettext("Streak: {count} day", "Streak: {count} days", count),
            self._day in self._days,
        )
        title = days.format(count=count) if count else _("No streak yet")
        canvas.text(title, box.x, box.y, 22, heavy=True, room=0.52 * box.width)
        hint = _("Today is done") if is_done else _("Finish to add today")
        canvas.text(hint, box.right, box.y + 1, 16, GOOD if is_done else MUTED, RIGHT, room=0.45 * box.width)
        for at in range(7):
            day, x = self._day - timedelta(6 - at), box.x + 18 + at * (box.width - 36) / 6
            draw_medal(canvas, x, box.y + 44, self._days.get(day, "none"), 15)
            if self._days.get(day) == "none":
                draw_tick(canvas, x, box.y + 44, True)
            canvas.text(weekday_text(day), x, box.y + 76, 14, PAPER if at == 6 else MUTED, CENTRE)
        now, place = datetime.now(UTC), load_theme(daily.theme_on(self._day + timedelta(1))).name
        hours, minutes = divmod(24 * 60 - 60 * now.hour - now.minute, 60)
        words = _("Next road in {hours} h {minutes} min: {place}")
        words = words.format(hours=hours, minutes=minutes, place=_(place))
        canvas.text(words, box.x, box.y + 112, 16, MUTED, room=box.width)

    def _draw_card(self, box: Box) -> None:
        canvas, text = self.gui.canvas, partial(result_text, self._mode)
        canvas.box(box, SOLID, 14)
        if self._map:
            self._map.draw(canvas, Box(box.x, box.y, box.width, 220).inset(20))
            length = amount(self._track.routes["main"].length / 1000, "km", 1)
            canvas.text(length, box.right - 20, 256, 16, MUTED, RIGHT)
        if self._targets:
            for at, (medal, target) in enumerate(reversed([*zip(MEDALS[1:], self._targets, strict=True)])):
                draw_medal(canvas, box.x + 32, 256 + 29 * at, medal, 11)
                canvas.text(text(target), box.x + 54, 256 + 29 * at, 18, even=True)
        else:
            waiting = _("Setting the medals…") if self._targets is None else _("No medals with this car.")
            canvas.text(waiting, box.x + 20, 288, 17, MUTED, room=box.width - 40)
        record = _("No record yet")
        if best := self._best:
            record = _("Your record: {result}").format(result=with_assist(text(best.figure), best.assist))
        canvas.paragraph(record, Box(box.x + 20, box.bottom - 48, box.width - 74, 44), 17)
        if self._best:
            draw_medal(canvas, box.right - 32, box.bottom - 34, self._medal)
