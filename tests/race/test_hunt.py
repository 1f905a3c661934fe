"""A sample of the hunt. `python -m tools.ladder --parts hunt` runs all of it."""

import math
import random
from functools import partial

import pytest

from game.profile.tour.installed import cups
from game.race.field.world import World
from game.race.modes import MODES, Mode
from game.race.setup import solo
from game.race.tandem import faults
from game.race.watchers.goals import Goal
from tests.driving import track_named, vehicle
from tools.ladder.hunt.events import STEERING_WILL_DO, all_hunts, medal_prize, single_events
from tools.ladder.hunt.policies import OPENINGS, varied
from tools.ladder.hunt.search import hunt, sample_of, search

POLICIES = {each.name: each for each in OPENINGS}


def prize(mode, name="coupe", level="hard"):
    track = track_named("playground")
    setup = solo(track, vehicle(name), mode, opponents=MODES[mode].usual_rivals, level=level)
    return medal_prize(setup, World(track))


class Patience(Mode):
    """A foolish mode: whoever has come the least far after two seconds wins."""

    id = name = about = "patience"
    medals_by, usual_rivals, kinds = "place", 1, ("car",)

    def after_judging(self, clock, dt):
        for racer in self.roster.racers if clock > 2 else ():
            self.end_for(racer, clock)

    def rank(self, racer):
        return (racer.progress.distance,)


def test_a_new_mode_is_hunted_and_its_flaw_is_found(monkeypatch):
    monkeypatch.setitem(MODES, "patience", Patience)
    hunts = {each.name: each for each in single_events("playground", False, track_named("playground"))}
    catch = hunt(hunts["playground patience coupe medium"], 0, 0)
    assert not catch.holds and "FAILED by" in str(catch)


def test_the_variations_are_seeded_and_stay_in_the_family():
    def family(seed):
        chance = random.Random(seed)
        return [varied(chance.choice(OPENINGS), chance) for _ in range(200)]

    assert all(varied(POLICIES["wiggle"], random.Random(seed)).is_crude for seed in range(200))
    assert family(1) == family(1) != family(2)
    assert len({each.habit.aim for each in family(1)}) == 6 and all(map(str, family(1)))


@pytest.mark.slow
def test_everything_that_earns_something_is_hunted():
    hunts = list(all_hunts())
    names, sample = {each.name for each in hunts}, sample_of(hunts, 0)
    modes = {mode.id for mode in MODES.values() if mode.medals_by}
    assert {each.group.split()[0] for each in sample} == modes | {"tour", "challenge"}
    assert all(event.id in names for event in cups()["champions"].events)
    assert {"playground tag dart expert", "city reverse trial climber"} <= names
    challenges = {each.name for each in track_named("playground").challenges}
    assert challenges > STEERING_WILL_DO


@pytest.mark.slow
def test_no_opening_wins_a_tandem():
    found = search(prize("tandem"), OPENINGS, 0, random.Random(0))
    assert len(found) > 10 and not any(outcome.earned for outcome, _ in found)


@pytest.mark.slow
def test_backing_up_and_parking_is_found_if_the_steward_allows_it(monkeypatch):
    for limit in ("_FURTHEST_BACK", "_START_TIME", "FAR_BEHIND", "_REACTION"):
        monkeypatch.setattr(faults, limit, math.inf)
    monkeypatch.setattr(faults, "_SLOW_LEAD", 0)
    assert prize("tandem").attempt(POLICIES["back up and park"]).earned


@pytest.mark.slow
def test_wiggling_and_blind_taps_earn_no_silver_in_a_drift_run():
    silver = prize("drift", "hatch")
    assert not any(silver.attempt(POLICIES[name]).earned for name in ("wiggle", "tap Space"))


@pytest.mark.slow
def test_a_goal_that_asks_for_no_medal_is_found_to_be_cheap():
    silver = prize("drift", "hatch")
    silver.goal = partial(Goal, "link", 3)
    assert silver.attempt(POLICIES["wiggle"]).earned
    silver.goal = partial(Goal, "link", 3, for_beginners=False)
    assert not silver.attempt(POLICIES["wiggle"]).earned
