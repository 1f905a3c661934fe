"""Reads the cups, and makes a run from one of their events."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from game.config.blueprint import Blueprint, load_shipped, load_vehicle
from game.config.catalogue import Category, catalogue, id_of, locate_named
from game.config.cup import CupSpec, EventSpec, Level
from game.config.player_vehicle import with_gearbox
from game.config.spec import error_at, validate
from game.config.vehicles.kinds import CAR, CLASSES, KINDS
from game.files.document import read_document
from game.files.errors import InputError, encodable, quoted, suggestion
from game.files.paths import MODELS
from game.files.storage import file_name
from game.profile.event_key import has_medals
from game.race.cast import CAST, Character
from game.race.entrants import Entrant
from game.race.lineup import enter
from game.race.modes import MODES
from game.race.setup import Setup
from game.race.watchers.goals import RULES, Goal
from game.track.loading import Plan


class Cup:
    def __init__(self, path: Path) -> None:
        self._document = read_document(path)
        self.spec = spec = validate(CupSpec, [self._document])
        self.id, self.name = id_of(path), spec.name or encodable(path.stem)
        self.is_shipped = path.resolve().is_relative_to(MODELS.resolve())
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
        if mode.racers and not spec.duel:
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
    def key(self) -> str:
        """Safe as a file name, and stored. In a player's cup, a changed event is a new one."""
        parts = [file_name(part) for part in self.id.split(".")]
        if not self.cup.is_shipped:
            terms = self.spec.model_dump_json(exclude={"name"}, exclude_defaults=True) + self.level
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

    def vehicle(self) -> Blueprint:
        name = self.spec.vehicle
        return load_shipped(name) if self.cup.is_shipped else load_vehicle(self._known("vehicle", name))

    def setup(self, plan: Plan, manual: bool = False, seed: int = 0, full: bool = False) -> Setup:
        """On the track's outline. With `full`, the rivals are on the road in every mode."""
        spec, vehicle, mode = self.spec, self.vehicle(), MODES[self.spec.mode]
        kind, kinds = vehicle.spec.traits, RULES[spec.goal].kinds
        if kinds and kind.id not in kinds:
            raise self.error(
                "goal", f"{spec.goal} needs a {' or a '.join(KINDS[each].name for each in kinds)}."
            )
        entrants = [Entrant("Player", with_gearbox(vehicle, False) if manual else vehicle)]
        shipped = CLASSES[vehicle.spec.class_id]
        for rival in self.rivals if mode.usual_rivals or full else ():
            own = next((name for name in rival.vehicles if name in shipped), shipped[0])
            same = mode.racers and vehicle.id in shipped
            entrants.append(enter(rival, load_shipped(vehicle.id if same else own), self.level))
        try:
            outline = plan.outline(spec.reverse)
            setup = Setup.of(outline, entrants, spec.mode, laps=spec.laps, seed=seed, level=self.level)
        except InputError as error:
            raise self.error("mode", error.cause) from None
        if not has_medals(setup):
            raise self.error("vehicle", f"{plan.id} has no course for a {kind.name}.")
        return setup


def cups() -> dict[str, Cup | InputError]:
    """The shipped ones first, and each after the one that opens it. A broken one stops nothing else."""
    found: dict[str, Cup | InputError] = {}
    for name, path in catalogue("cup").items():
        try:
            found[name] = Cup(path)
        except InputError as error:
            found[name] = error
    depths: dict[str, int] = {}
    for name, cup in list(found.items()):
        try:
            depths[name] = _depth(cup, found) if isinstance(cup, Cup) else 0
        except InputError as error:
            found[name], depths[name] = error, 0
    return dict(
        sorted(found.items(), key=lambda each: (not getattr(each[1], "is_shipped", False), depths[each[0]]))
    )


def check_order(cup: Cup) -> None:
    _depth(cup, cups() | {cup.id: cup})


def _depth(cup: Cup, known: dict[str, Cup | InputError]) -> int:
    """How many cups come before it."""
    if cup.spec.after and cup.spec.after not in known:
        raise cup.error(
            "after", f"there is no cup {quoted(cup.spec.after)}. {suggestion(cup.spec.after, known)}"
        )
    before: Cup | InputError | None = cup
    for depth in range(len(known) + 1):
        if not isinstance(before, Cup) or not before.spec.after:
            return depth
        before = known.get(before.spec.after)
    raise cup.error("after", "these cups wait for each other, so none would ever open.")


def find_event(wanted: str) -> TourEvent:
    wanted, found = wanted.strip().lower(), cups()
    if isinstance(broken := found.get(wanted.partition(".")[0]), InputError):
        raise broken
    events = {event.id: event for cup in found.values() if isinstance(cup, Cup) for event in cup.events}
    if wanted not in events:
        raise InputError("--event", f"unknown event {quoted(wanted)}. {suggestion(wanted, events)}")
    return events[wanted]
