import random
from itertools import pairwise

import pytest

from game.config.blueprint import shipped_vehicles
from game.config.trade_offs import NOTCHES, moved_to, position_of, trade_offs_of
from game.config.tunes import as_document, retuned, tune_of
from game.profile.figures import known_figures
from game.race.checks.figures import FIGURES, measure, trials_for
from game.race.checks.vehicle_sheet import measure_vehicle
from game.race.jobs import run_to_end
from tests.driving import vehicle


def moved(stock, tuned, trade_off, position):
    return retuned(tuned, as_document(moved_to(trade_off, position, stock.spec, tuned.spec)))


def named(stock, left):
    return next(each for each in trade_offs_of(stock.spec) if each.ends[0] == left)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["parcel", "shard", "runner", "hover"])
def test_each_end_of_a_trade_off_gains_what_it_says_and_costs_the_other(name):
    stock = vehicle(name)
    for trade_off in trade_offs_of(stock.spec):
        ends = [moved(stock, stock, trade_off, position) for position in (-NOTCHES, NOTCHES)]
        left, right = (run_to_end(measure(each, trials_for(each, trade_off.gains))) for each in ends)
        results = [left, known_figures(stock), right]
        for figure, toward_its_end in zip(trade_off.gains, (results[::-1], results), strict=True):
            for worse, better in pairwise(each[figure] for each in toward_its_end):
                gain = better / worse if FIGURES[figure].more_is_better else worse / better
                assert gain > 1.03, (trade_off.ends, figure, worse, better)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["hatch", "walker", "dart"])
@pytest.mark.parametrize("end", [-NOTCHES, NOTCHES])
def test_all_sliders_at_an_end_still_pass_the_test_sheet(name, end):
    stock = tuned = vehicle(name)
    for trade_off in trade_offs_of(stock.spec):
        tuned = moved(stock, tuned, trade_off, end)
    assert run_to_end(measure_vehicle(tuned)).warnings == []


@pytest.mark.parametrize("name", shipped_vehicles())
def test_sliders_stay_where_they_were_put_and_come_back_to_exactly_stock(name):
    stock = tuned = vehicle(name)
    offered, chance = trade_offs_of(stock.spec), random.Random(name)
    keys = [key for each in offered for key in each.factors]
    assert (
        len(offered) == 6 and len(keys) == len(set(keys)) and all(len(each.factors) > 1 for each in offered)
    )
    wanted = [0] * len(offered)
    for _ in range(12):
        at, position = chance.randrange(len(offered)), chance.randint(-NOTCHES, NOTCHES)
        if moved_to(offered[at], position, stock.spec, tuned.spec):
            tuned, wanted[at] = moved(stock, tuned, offered[at], position), position
        assert [position_of(each, stock.spec, tuned.spec) for each in offered] == wanted
    assert tune_of(stock, tuned)
    for trade_off in offered:
        tuned = moved(stock, tuned, trade_off, 0)
    assert tune_of(stock, tuned) == {}


def test_a_hand_edit_is_kept_and_moves_along():
    stock = vehicle("coupe")
    edited, slide = retuned(stock, as_document({"drift.linger": 2.0, "mass": 1200})), named(stock, "Grip")
    there = moved(stock, edited, slide, 2)
    assert there.spec.drift.linger == pytest.approx(2.0 * slide.factors["drift.linger"] ** 2)
    assert tune_of(stock, moved(stock, there, slide, 0)) == {"drift.linger": 2.0, "mass": 1200}
    assert position_of(slide, stock.spec, retuned(stock, as_document({"drift.angle": 31})).spec) == -3


def test_a_slider_stops_where_its_tunable_does_and_none_is_offered_for_what_is_switched_off():
    stock = vehicle("coupe", "drift.angle=66", "boost.acceleration=0", "max_force=null")
    slide = named(stock, "Grip")
    assert moved_to(slide, 1, stock.spec, stock.spec) and not moved_to(slide, 2, stock.spec, stock.spec)
    assert len(trade_offs_of(stock.spec)) == 5
    assert moved(stock, stock, named(stock, "Acceleration"), 2).spec.max_force is None
