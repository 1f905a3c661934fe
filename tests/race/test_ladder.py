"""A sample of the ladder. `python -m tools.ladder` climbs all of it."""

import pytest

from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from tests.driving import track_named
from tools.ladder import rungs
from tools.ladder.key_rungs import climb_with_keys
from tools.ladder.movers import climb_in_movers
from tools.ladder.rungs import climb_in_cars
from tools.ladder.search import Hunter
from tools.ladder.weaving import carving_time, straight_time


def test_skill_wins_on_the_shortest_road():
    outcomes = list(climb_in_cars(track_named("playground"), 1, False, ("hatch",)))
    assert [each.rung for each in outcomes if not each.holds] == [] and len(outcomes) == 7


@pytest.mark.slow
def test_skill_wins_in_the_city():
    """It has walls all the way, so flat-out driving comes nearest to a medal here."""
    outcomes = {each.rung: each for each in climb_in_cars(track_named("city"), 3, False, ("hatch",))}
    assert [rung for rung, each in outcomes.items() if not each.holds] == [] and len(outcomes) == 7
    assert outcomes["best AI"].lap.events["boost"] >= 5
    assert outcomes["throttle and steering"].lap.walls > 3 and outcomes["newcomer"].medal == "bronze"


@pytest.mark.slow
@pytest.mark.parametrize(("place", "name"), [("city", "runner"), ("docks", "dart")])
def test_the_moves_win_on_a_course_of_their_own(place, name):
    """These two are the fastest without their moves."""
    best, *others = climb_in_movers(track_named(place), (name,))
    assert [each.rung for each in (best, *others) if not each.holds] == [] and len(others) == 3
    assert best.lap.events["boost"] >= 8


def test_the_best_weave_of_a_hover_craft_is_slower_than_driving_straight():
    craft = load_shipped("hover")
    assert 1 < carving_time(craft, 24, swing=45, coast=2, lock=0.2) / carving_time(craft, 24) < 2


@pytest.mark.parametrize(("name", "rhythm"), [("coupe", (16, 2, 0.5)), ("hatch", (16, 1, 1))])
def test_weaving_is_slower_than_driving_straight(name, rhythm):
    """Each with a rhythm that fires a boost and stays on the road."""
    car = load_shipped(name)
    assert 1.02 < straight_time(car, 25, *rhythm) / straight_time(car, 25) < 2


@pytest.mark.slow
def test_a_search_that_finishes_no_lap_fails_and_the_ladder_goes_on(monkeypatch):
    monkeypatch.setattr(rungs, "FLAT_OUT", Hunter(lambda *_: Controls(), drifts=False))
    outcomes = list(climb_in_cars(track_named("playground"), 1, False, ("hatch",)))
    assert [each.rung for each in outcomes if not each.holds] == ["a search with no lap"]
    assert outcomes[-1].rung == "search"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("place", "name"), [("docks", "hatch"), ("archipelago", "coupe"), ("archipelago", "hover")]
)
def test_the_model_driver_earns_bronze_as_a_beginner_and_gold_with_practice(place, name):
    outcomes = {each.rung: each for each in climb_with_keys(track_named(place), 1, (name,))}
    assert all(each.holds for each in outcomes.values())
    assert (outcomes["beginner"].medal, outcomes["practised"].medal) == ("bronze", "gold")
