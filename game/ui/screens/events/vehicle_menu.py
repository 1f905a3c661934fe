"""The last step of choosing an event: the vehicle in the workshop, with the event's record."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.config.blueprint import Blueprint
from game.config.tracks.weather import TIMES, WEATHERS
from game.config.tunes import WORKING_TUNE
from game.language import _, amount, number, pgettext, translatable
from game.profile.event_key import has_medals
from game.profile.medals import MEDALS
from game.race.entrants import LEVELS
from game.race.modes import MODES
from game.race.setup import MAX_OPPONENTS
from game.track.loading import Plan
from game.ui.choice import STOCK
from game.ui.gui import Gui
from game.ui.names import name_of
from game.ui.navigation import Navigation
from game.ui.screens.boards.rows import board_row
from game.ui.screens.boards.wording import LEVEL_NAMES
from game.ui.screens.events.draft import EventDraft
from game.ui.screens.events.road_card import map_of
from game.ui.style import ACCENT, MUTED, SOLID, medal_name, result_text, with_assist
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import Box
from game.ui.widgets.rows import Row, chooser
from game.ui.wording import OWN_COURSES, TUNED_RUNS, medals_by_place
from game.ui.workshop.choosing import ChoosingMenu, vehicle_locks
from game.ui.workshop.menu import look_rows
from game.ui.workshop.strip import Vehicles

T = TypeVar("T")
_GHOSTS = "next", *MEDALS[1:], "none"
_RECORD_BOX = Box(0, 18, 400, 132)


def _ghost_name(ghost: str) -> str:
    return {"next": _("Next medal"), "none": _("Your record")}.get(ghost) or medal_name(ghost)


def _tune_name(name: str) -> str:
    return _(name) if name in (STOCK, WORKING_TUNE) else name


class _DraftMenu(ChoosingMenu):
    headroom = _RECORD_BOX.bottom

    def __init__(self, gui: Gui, draft: EventDraft, navigation: Navigation) -> None:
        super().__init__(gui, navigation.workshop, draft.stack)
        self.draft, self._navigation = draft, navigation
        # With friends, every vehicle may be driven.
        self.locks = vehicle_locks(gui, draft.vehicles) if draft.choice.company == "alone" else {}

    def watch_files(self) -> None:
        self.draft.watch_files()

    def vehicles(self) -> Vehicles:
        return {name: self.draft.vehicles[name] for name in self.draft.offered_vehicles()}

    def chosen(self) -> str:
        return self.draft.vehicle_id

    def choose(self, name: str) -> None:
        self.draft.set("vehicle", name)

    def as_driven(self, stock: Blueprint) -> Blueprint:
        return self.draft.setup.vehicle if self.draft.setup else stock

    def _row(
        self, name: str, label: str, options: Sequence[T], now: T, word: Callable[[T], str], about: str = ""
    ) -> Row:
        return chooser(label, options, now, partial(self.draft.set, name), word, about)

    def decorate(self, side: Box, dt: float) -> None:
        super().decorate(side, dt)
        canvas, draft, setup = self.gui.canvas, self.draft, self.draft.setup
        box = _RECORD_BOX._replace(x=canvas.width - 20 - _RECORD_BOX.width)
        canvas.box(box, SOLID, 14)
        if not setup:
            canvas.paragraph(draft.problem, box.inset(12), 15)
            return
        left, room, facts = box.x + 16, box.width - 140, [_(setup.mode_class.name)]
        facts += [amount(setup.route.length / 1000, "km", 1)] if setup.route else []
        canvas.text(setup.track.title, left, box.y + 24, 22, heavy=True, room=room)
        canvas.text("  ·  ".join(facts), left, box.y + 50, 16, MUTED, room=room)
        if setup.route and isinstance(plan := draft.plans[draft.choice.track], Plan):
            map_of(plan, setup.course_name).draw(canvas, Box(box.right - 116, box.y + 14, 100, 72), width=2)
        if best := draft.best:
            draw_medal(canvas, box.x + 26, box.y + 78, draft.medal, 9)
            label = _("Earlier handling: {result}") if best.is_earlier else _("Your record: {result}")
            record = with_assist(result_text(best.mode, best.figure), best.assist)
            canvas.text(label.format(result=record), box.x + 44, box.y + 78, 16, room=room - 28)
        elif setup.mode_class.timed:
            canvas.text(_("No record yet"), left, box.y + 78, 16, room=room)
        if draft.costs_the_medals:
            words = _("Tuned: no medals, and records of its own")
            canvas.text(words, left, box.bottom - 22, 16, ACCENT, room=box.width - 32)
        for at, (medal, target) in enumerate(zip(MEDALS[1:], draft.targets, strict=False)):
            draw_medal(canvas, box.x + 26 + 95 * at, box.bottom - 22, medal, 9)
            canvas.text(result_text(setup.mode, target), box.x + 42 + 95 * at, box.bottom - 22, 16, room=66)


class VehicleMenu(_DraftMenu):
    title = translatable("Your vehicle")

    def close(self) -> None:
        self.draft.save(may_keep_the_vehicle=self.chosen() not in self.locks)

    def rows(self) -> list[Row]:
        gui, draft, navigation, setup = self.gui, self.draft, self._navigation, self.draft.setup
        about = ""
        if setup and setup.mode_class.medals_by and not has_medals(setup):
            about = _("This kind of vehicle has no course of its own here, and wins no medals.")
        elif setup and draft.costs_the_medals:
            about = _(TUNED_RUNS)
        elif setup and setup.course_name in OWN_COURSES:
            about = _(OWN_COURSES[setup.course_name])
        is_owned = self.chosen() not in self.locks
        start = partial(navigation.start_event, draft.choice) if setup and is_owned else None
        label = _("Start") if draft.choice.company == "alone" else _("Gather the players")
        conditions = partial(ConditionsMenu, gui, draft, navigation)
        return [
            Row(label if is_owned else _("Not won yet"), start, about=about),
            self.vehicle_row(about),
            *self._rows_of_the_mode(),
            *(look_rows(gui, self.workshop, draft.stock) if draft.stock and is_owned else ()),
            self.row_to(_("Conditions"), conditions, about=_("Time, weather, direction and laps.")),
            *(self._board_row() if is_owned else ()),
        ]

    def _board_row(self) -> Iterator[Row]:
        if (setup := self.draft.setup) and setup.mode_class.timed and self.draft.choice.company == "alone":
            yield replace(board_row(self._navigation, setup), icon="")

    def _rows_of_the_mode(self) -> Iterator[Row]:
        draft, choice, mode, row = self.draft, self.draft.choice, MODES[self.draft.choice.mode], self._row
        if len(draft.tunes) > 1:
            tune = choice.tune_name if choice.tune_name in draft.tunes else STOCK
            yield row("tune", _("Tune"), draft.tunes, tune, _tune_name, _(TUNED_RUNS) if mode.timed else "")
        if mode.has_ghost and choice.company == "alone":
            about = _("Keep up with it to win that medal. Your record's ghost always runs.")
            yield row("ghost", _("Ghost"), _GHOSTS, choice.ghost, _ghost_name, about)
        if mode.racers and choice.company == "alone":
            formats = {False: _("One battle"), True: _("Knock-out of 8")}
            yield row(
                "knockout", _("Format"), list(formats), choice.knockout, formats.__getitem__, _(mode.about)
            )
        if mode.usual_rivals:
            yield row(
                "level",
                _("Difficulty"),
                LEVELS,
                choice.level,
                lambda each: _(LEVEL_NAMES[each]),
                medals_by_place(mode),
            )


class ConditionsMenu(_DraftMenu):
    title = translatable("Conditions")

    def rows(self) -> list[Row]:
        return [*self._conditions()] or [self.back_row()]

    def _conditions(self) -> Iterator[Row]:
        choice, setup, row = self.draft.choice, self.draft.setup, self._row
        mode = MODES[choice.mode]
        if setup:
            yield row(
                "time",
                _("Time of day"),
                TIMES,
                setup.track.time,
                partial(name_of, "time of day"),
                _("It changes only the look."),
            )
            about = _("Rain and snow lower the grip, and have records of their own.")
            yield row(
                "weather", _("Weather"), WEATHERS, setup.track.weather, partial(name_of, "weather"), about
            )
        if mode.reversible:
            ways = {False: pgettext("a road's direction", "Usual"), True: _("Reverse")}
            yield row("reverse", _("Direction"), list(ways), choice.reverse, ways.__getitem__)
        if setup and setup.route and setup.route.closed and mode.timed and mode.counts_laps:
            about = _("Time trial and drift medals are for one lap.")
            yield row("laps", _("Laps"), (1, 2, 3, 5, 10), choice.laps, number, about)
        if mode.usual_rivals and not mode.racers:
            counts = range(1, MAX_OPPONENTS + 1)
            yield row("opponents", _("Rivals"), counts, choice.opponents, number, _("Medals take all seven."))
