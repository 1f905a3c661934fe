"""Everything that there is to hunt: each mode on each track in each vehicle, the Tour, and the challenges."""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import NamedTuple

from game.config.blueprint import Blueprint, load_shipped, shipped_vehicles
from game.config.tracks.challenges import ChallengeSpec
from game.config.vehicles.kinds import shipped_of
from game.files.errors import InputError
from game.profile.event_key import has_medals
from game.profile.inventory import plans
from game.profile.medals import MEDALS, medal_for_place
from game.profile.tour.installed import cups, find_event
from game.race.entrants import LEVELS, Level
from game.race.field.world import World
from game.race.modes import MODES
from game.race.setup import Setup, solo
from game.race.watchers.goals import RULES
from game.track import load_track
from game.track.model import Track
from tools.challenges import setup_for
from tools.ladder.hunt.prizes import ChallengeDone, GoodPlace, Prize, SilverMedal

STEERING_WILL_DO = {
    "Doughnuts", "Gymkhana", "Stunt show", "Windmill rally", "Long jump", "Lake slalom", "Flying fish"
}  # fmt: skip
"""The challenges whose task is to find and thread the gates. Only keys with no aim must fail these."""


class Hunt(NamedTuple):
    name: str
    group: str
    """A sample takes one of each."""
    track: str
    reverse: bool
    prize: Callable[[], Prize]


@lru_cache(maxsize=1)
def _world(track: str, reverse: bool) -> World:
    return World(load_track(track, reverse))


def medal_prize(setup: Setup, world: World) -> Prize:
    """Silver, or with rivals whichever place earns silver or more."""
    if setup.mode_class.medals_by == "targets":
        return SilverMedal(setup, world)
    places = range(1, len(setup.entrants))
    return GoodPlace(setup, world, max(at for at in places if medal_for_place(setup, at) in MEDALS[2:]))


def _setup(track: Track, mode: str, vehicle: str, level: Level) -> Setup:
    return solo(track, load_shipped(vehicle), mode, opponents=MODES[mode].usual_rivals, level=level)


def _single(track: str, reverse: bool, *choices: str) -> Prize:
    world = _world(track, reverse)
    return medal_prize(_setup(world.track, *choices), world)


@cache
def _shipped() -> dict[str, Blueprint]:
    """Loaded once: there are thousands of events to list."""
    return {name: load_shipped(name) for name in shipped_vehicles()}


def single_events(name: str, reverse: bool, outline: Track) -> Iterator[Hunt]:
    for mode in MODES.values():
        if not (mode.medals_by and mode.is_offered_on(outline)) or (reverse and not mode.reversible):
            continue
        for vehicle in (each for kind in mode.kinds for each in shipped_of(kind)):
            blueprint, opponents = _shipped()[vehicle], (mode.racers or 1) - 1
            if not has_medals(
                solo(outline, blueprint, mode.id, opponents=opponents, loaded=_shipped().values())
            ):
                continue
            for level in LEVELS[1:] if mode.medals_by == "place" else LEVELS[1:2]:
                words = name, "reverse" * reverse, mode.id, vehicle, level * bool(mode.usual_rivals)
                prize = partial(_single, name, reverse, mode.id, vehicle, level)
                group = f"{mode.id} {blueprint.spec.class_id}"
                yield Hunt(" ".join(filter(None, words)), group, name, reverse, prize)


def _tour_prize(event_id: str) -> Prize:
    event = find_event(event_id)
    plan = event.plan()
    setup = event.setup(plan).revised(track=plan.build(event.spec.reverse))
    world, second = World(setup.track), 1 if event.spec.duel else 2
    # In the Tour, second place earns silver at every level.
    prize = GoodPlace(setup, world, second) if setup.rivals else SilverMedal(setup, world)
    if RULES[event.spec.goal].takes_skill and event.level != "easy":
        prize.goal = event.goal
    return prize


def tour_events() -> Iterator[Hunt]:
    for event in (each for cup in cups().values() for each in cup.events):
        if event.level != "easy" or not MODES[event.spec.mode].usual_rivals:
            yield Hunt(event.id, "tour", event.spec.track, event.spec.reverse, partial(_tour_prize, event.id))


def _challenge(track: str, spec: ChallengeSpec, vehicle: str) -> Prize:
    world = _world(track, False)
    setup = setup_for(world.track, world, spec, vehicle)
    return ChallengeDone(setup, world, spec, spec.name in STEERING_WILL_DO)


def challenges(name: str, outline: Track) -> Iterator[Hunt]:
    """Not those of an open place, most of which ask only to be reached."""
    for spec in () if outline.places else outline.challenges:
        for vehicle in shipped_of(spec.vehicle):
            prize = partial(_challenge, name, spec, vehicle)
            yield Hunt(f"{name} challenge {spec.name} {vehicle}", "challenge", name, False, prize)


def all_hunts() -> Iterator[Hunt]:
    for name, plan in plans().items():
        if isinstance(plan, InputError):
            raise plan
        for reverse in (False, True) if plan.routes else (False,):
            yield from single_events(name, reverse, plan.outline(reverse))
        yield from challenges(name, plan.outline(False))
    yield from tour_events()
