"""A class is evenly matched, and keeps to itself in every mode."""

import pytest

from game.config.blueprint import load_shipped
from game.config.vehicles.kinds import CLASS_LAPS, CLASSES
from game.profile.medals import shipped_results
from game.profile.tour.cups import Cup
from game.race.knockout import Knockout
from game.race.setup import solo
from game.track import Plan
from tests.commands import write
from tests.driving import track_named
from tools.ladder.classes import classes_are_even
from tools.ladder.tandem import climb_in_tandem

CUP = """rivals: [Anchor, Peacock, Deadbolt, Silk, Fuse, Magpie, Gravel]
events:
  - {track: docks, mode: race, vehicle: CAR}
  - {track: docks, mode: tandem, vehicle: CAR, duel: Silk}
"""


def test_laps_are_within_3_percent_and_each_car_is_the_best_somewhere():
    assert classes_are_even(shipped_results())


def test_a_car_that_is_4_percent_slower_would_be_noticed(capsys):
    slower = {key: each * (1.04 if ".squall" in key else 1) for key, each in shipped_results().items()}
    assert not classes_are_even(slower)
    verdicts = {line.split(":")[0]: "FAILED" in line for line in capsys.readouterr().out.splitlines()}
    assert [name for name in CLASS_LAPS if verdicts[name]] == ["pro"]


@pytest.mark.parametrize("name", CLASS_LAPS)
def test_the_rivals_of_a_relay_a_knock_out_and_a_cup_are_in_the_players_class(home, name):
    def cars_of(entrants):
        return {each.vehicle.id for each in entrants}

    car, cars = load_shipped(CLASSES[name][1]), set(CLASSES[name])
    assert cars_of(solo(Plan("glacier").outline(False), car, "relay", opponents=7).entrants) == cars
    knockout = Knockout(solo(Plan("docks").outline(False), car, "tandem", opponents=1))
    assert cars_of(knockout.rounds[0]) == {car.id}
    race, duel = Cup(write(home / "cups" / "club.yaml", CUP.replace("CAR", car.id))).events
    assert cars_of(race.setup(race.plan()).entrants) == cars
    assert cars_of(duel.setup(duel.plan()).entrants) == {car.id}


@pytest.mark.slow
def test_running_away_loses_a_tandem_in_a_slow_car_too():
    """At the `sport` cars' pace, the van could lead flat out without a fault."""
    assert [bout.rung for bout in climb_in_tandem(track_named("docks"), "parcel") if not bout.holds] == []
