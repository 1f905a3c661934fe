"""Reads the cups, and makes a run from one of their events."""

import hashlib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.catalogue import Category, id_of, locate_named
from game.config.cup import CupSpec, EventSpec, Feat, Level
from game.config.player_vehicle import with_gearbox
from game.config.prizes import Prize
from game.config.spec import error_at, validate
from game.config.vehicles.kinds import CAR, CLASSES, KINDS
from game.files.document import Document, read_document
from game.files.errors import InputError, encodable, quoted, suggestion
from game.files.paths import MODELS, is_shipped_file
from game.files.storage import file_name
from game.language import _
from game.profile.event_key import has_medals
from game.profile.rivals.table import Posted, RivalTable
from game.race.cast import CAST, Character
from game.race.entrants import Entrant
from game.race.knockout import FIELD
from game.race.lineup import enter
from game.race.modes import MODES
from game.race.setup import Setup
from game.race.watchers.goals import RULES, Goal
from game.track.loading import Plan

_NOT_DRIVEN = {"name", "about", "reward", "reward_for"}
"""The keys of an event that can change without making it a new one."""


class Cup:
    def __init__(self, path: Path, document: Document | None = None) -> None:
        self._document = document or read_document(path)
        self.spec = spec = validate(CupSpec, [self._document])
        self.id, self.name = id_of(path), spec.name or encodable(path.stem)
        self.is_shipped = is_shipped_file(path)
        for at, name in enumerate(spec.rivals):
            if name not in CAST:
                raise self.error(
                    f"rivals.{at}", f"there is no rival {quoted(name)}. {suggestion(name, CAST)}"
                )
            if name in spec.rivals[:at]:
                raise self.error(f"rivals.{at}", f"{quoted(name)} is listed twice.")
        self.rivals = [CAST[name] for name in spec.rivals]
        self.events = [TourEvent(self, number, each) for number, each in enumerate(spec.events)]
        for event in self.events:
            self._check(event)

    def shown(self, text: str) -> str:
        """A text of its file, in the player's language if it is shipped."""
        return _(text) if self.is_shipped else text

    @property
    def title(self) -> str:
        """As the window shows it. `name` stays English."""
        return self.shown(self.name)

    @property
    def about(self) -> str:
        return self.shown(self.spec.about)

    @property
    def class_id(self) -> str:
        return self.spec.cup_class or self.events[0].class_id

    def error(self, key: str, cause: str) -> InputError:
        return error_at([self._document], tuple(key.split(".")), f"{key}: {cause}")

    def locate(self, category: Category, name: str, event: int) -> Path:
        return locate_named(category, name, self._document, ("events", str(event), category))

    def _check(self, event: "TourEvent") -> None:
        """What can be told without opening its track or its vehicle."""
        spec, timed = event.spec, {name: mode for name, mode in MODES.items() if mode.timed}
        if (mode := timed.get(spec.mode)) is None:
            raise event.error("mode", f"cups have no {quoted(spec.mode)}. {suggestion(spec.mode, timed)}")
        if any(earlier.id == event.id for earlier in self.events[: event.number]):
            raise event.error("id", f"an earlier event is {quoted(event.id)} too. Give this one an id.")
        if spec.duel and spec.duel not in self.spec.rivals:
            hint = suggestion(spec.duel, self.spec.rivals)
            raise event.error("duel", f"{quoted(spec.duel)} is not among this cup's rivals. {hint}")
        if spec.duel and not mode.usual_rivals:
            raise event.error("duel", f"a {mode.name.lower()} has no rivals on the road.")
        if spec.knockout and (spec.duel or not mode.racers):
            raise event.error("knockout", "a knock-out is a tandem with no `duel`.")
        if spec.knockout and len(self.rivals) != FIELD - 1:
            raise event.error(
                "knockout", f"a knock-out needs {FIELD - 1} rivals, and not {len(self.rivals)}."
            )
        if spec.reward_for and not spec.reward:
            raise event.error("reward_for", "there is no `reward` for it to pay.")
        if mode.racers and not (spec.duel or spec.knockout):
            raise event.error("mode", f"a {mode.id} needs `duel`, with a rival's call sign.")
        if spec.laps > 1 and mode.usual_laps(CAR) == 1:
            raise event.error("laps", "only a race has laps.")
        if spec.reverse and not mode.reversible:
            raise event.error("reverse", f"a {mode.id} runs one way only.")
        modes = [each.id for each in timed.values() if spec.goal in each.goals]
        if modes and mode.id not in modes:
            raise event.error("goal", f"{spec.goal} needs one of these modes: {', '.join(modes)}.")
        if spec.amount and not RULES[spec.goal].usual:
            raise event.error("amount", f"{spec.goal} takes no amount.")


@dataclass(frozen=True)
class TourEvent:
    cup: Cup
    number: int
    spec: EventSpec

    @property
    def id(self) -> str:
        return f"{self.cup.id}.{self.spec.id or f'{self.spec.track}-{self.spec.mode}'}"

    @property
    def name(self) -> str:
        return self.spec.name or self.spec.track.capitalize()

    @property
    def title(self) -> str:
        """As the window shows it. `name` stays English."""
        return self.cup.shown(self.name)

    @property
    def briefing(self) -> str:
        """Empty if its file gives none."""
        return self.cup.shown(self.spec.about)

    @property
    def is_finale(self) -> bool:
        return self.number == len(self.cup.events) - 1

    @property
    def prize(self) -> Prize | None:
        return Prize.of(self.spec.reward) if self.spec.reward else None

    @property
    def prize_for(self) -> Feat:
        return self.spec.reward_for or ("win" if self.prize and self.prize.kind == "vehicle" else "goal")

    @cached_property
    def class_id(self) -> str:
        """Of its vehicle. One that does not load is reported when the event starts."""
        name = self.spec.vehicle
        if self.cup.is_shipped:
            return next(each for each, ids in CLASSES.items() if name in ids)
        try:
            return self.vehicle().spec.class_id
        except InputError:
            return "sport"

    def vehicles(self) -> tuple[str, ...]:
        """The ids of all that may enter, owned or not."""
        own = (self.spec.vehicle,)
        return own if self.spec.one_make else tuple(dict.fromkeys((*CLASSES[self.class_id], *own)))

    @cached_property
    def key(self) -> str:
        """Safe as a file name, and stored. In a player's cup, a changed event is a new one."""
        parts = [file_name(part) for part in self.id.split(".")]
        if not self.cup.is_shipped:
            terms = self.spec.model_dump_json(exclude=_NOT_DRIVEN, exclude_defaults=True) + self.level
            parts.append(hashlib.sha256(terms.encode()).hexdigest()[:10])
        return ".".join(parts)

    @property
    def level(self) -> Level:
        return self.spec.level or self.cup.spec.level

    @property
    def rivals(self) -> list[Character]:
        return [CAST[self.spec.duel]] if self.spec.duel else self.cup.rivals

    def goal(self) -> Goal:
        return Goal(self.spec.goal, self.spec.amount, for_beginners=self.level == "easy")

    def error(self, key: str, cause: str) -> InputError:
        return self.cup.error(f"events.{self.number}.{key}", cause)

    def _known(self, category: Category, name: str) -> str:
        return str(self.cup.locate(category, name, self.number))

    def plan(self) -> Plan:
        """A shipped cup keeps to the shipped tracks and vehicles, whatever ids the player's own have."""
        name = self.spec.track
        file = str(MODELS / "tracks" / f"{name}.yaml") if self.cup.is_shipped else self._known("track", name)
        return Plan(file).under(self.spec.time, self.spec.weather)

    def vehicle(self, chosen: str | None = None) -> Blueprint:
        """Its own, or one of `vehicles`."""
        name = chosen or self.spec.vehicle
        if self.cup.is_shipped or name != self.spec.vehicle:
            return load_shipped(name)
        return load_vehicle(self._known("vehicle", name))

    def vehicle_of(self, rival: Character, players: Blueprint) -> str:
        """The id of what they drive here. In a duel for a vehicle, it is that one."""
        shipped, prize = CLASSES[players.spec.class_id], self.prize
        if (self.spec.one_make or MODES[self.spec.mode].racers) and players.id in shipped:
            return players.id
        if self.spec.duel and prize and prize.kind == "vehicle" and prize.value in shipped:
            return prize.value
        return next((name for name in rival.vehicles if name in shipped), shipped[0])

    def table(self, setup: Setup) -> RivalTable:
        """The rivals' results, unless they are on the road. Which vehicle the player brings changes nothing.

        In a drift run all drive the event's model, since the cars of a class differ too much in points.
        """
        if setup.rivals:
            return RivalTable(setup, ())
        own = setup.vehicle if setup.vehicle.id == self.spec.vehicle else self.vehicle()
        model = own.id if setup.mode_class.scored and own.is_shipped else None
        return RivalTable(
            setup, [Posted(each, model or self.vehicle_of(each, own), self.level) for each in self.rivals]
        )

    def setup(
        self, plan: Plan, manual: bool = False, seed: int = 0, full: bool = False, chosen: str | None = None
    ) -> Setup:
        """On the track's outline. With `full`, the rivals are on the road in every mode.

        `chosen` is the player's vehicle. Of a knock-out, this is one battle, to make the draw from.
        """
        spec, vehicle, mode = self.spec, self.vehicle(chosen), MODES[self.spec.mode]
        kind, kinds = vehicle.spec.traits, RULES[spec.goal].kinds
        if kinds and kind.id not in kinds:
            raise self.error(
                "goal", f"{spec.goal} needs a {' or a '.join(KINDS[each].name for each in kinds)}."
            )
        entrants = [Entrant("Player", with_gearbox(vehicle, False) if manual else vehicle)]
        for rival in self.rivals[: 1 if mode.racers else None] if mode.usual_rivals or full else ():
            entrants.append(enter(rival, load_shipped(self.vehicle_of(rival, vehicle)), self.level))
        try:
            outline = plan.outline(spec.reverse)
            setup = Setup.of(outline, entrants, spec.mode, laps=spec.laps, seed=seed, level=self.level)
        except InputError as error:
            raise self.error("mode", error.cause) from None
        if not has_medals(setup):
            raise self.error("vehicle", f"{plan.id} has no course for a {kind.name}.")
        return setup
