from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from game.race.ai.racecraft import Situation, choose_lane
from game.race.ai.style import STYLES, in_manner
from game.race.cast import CAST
from game.race.entrants import Entrant, team_colours
from game.race.field.traffic import Neighbour
from game.race.lineup import pick_rivals, rival_vehicles
from game.race.setup import solo
from game.race.simulation import Simulation
from tests.driving import track_named


@given(st.integers(), st.sampled_from(["parcel", "coupe", "shard", "runner", "dart"]))
def test_a_field_is_seven_characters_in_their_own_vehicles_and_eight_colours(seed, name):
    vehicle = load_shipped(name)
    field = [
        Entrant("Player", vehicle),
        *pick_rivals(rival_vehicles(vehicle, seed), 7, "hard", seed, load_shipped),
    ]
    assert (
        len({each.name for each in field})
        == len(set(team_colours(field, [each.vehicle for each in field])))
        == 8
    )
    assert all(each.vehicle.id in CAST[each.name.lower()].vehicles for each in field[1:])
    assert {each.vehicle.spec.class_id for each in field} == {vehicle.spec.class_id}


def drive_as(manner):
    """Its mean angle through the first corners, and the seconds of full braking."""
    setup = solo(track_named("city"), load_shipped("coupe"), "trial")
    simulation, style = Simulation(setup), in_manner(replace(STYLES["medium"], mistakes=0), manner)
    pilot, (racer,), log = simulation.mode.pilot(0, style), simulation.racers, []
    while racer.progress.distance < 620:
        simulation.step(pilot.controls(simulation.tick - simulation.context.start_tick))
        if not simulation.tick % 6 and simulation.clock > 0:
            log.append(simulation.player_body.reading())
    return sum(abs(reading.slip) for reading in log) / len(log), sum(reading.brake for reading in log) / 20


@pytest.mark.slow
def test_manners_show_in_the_driving():
    plain, smooth, showman, late = map(drive_as, ("plain", "smooth", "showman", "late braker"))
    assert showman[0] > 1.15 * smooth[0]
    assert late[1] > 1.5 * plain[1]


def test_a_blocker_moves_across_in_front_of_one_who_follows():
    own = Situation(0, 0, 6, 30, (1.8, 4.3, 1), 1, straight=True, inside=0)
    follower = [Neighbour(-12, -3.5, 31, (1.8, 4.3, 1))]
    assert choose_lane(own, follower).offset == 0
    assert choose_lane(own._replace(blocks=True), follower).offset == -3.5


def test_a_stalled_pilot_that_the_rules_put_back_does_not_reset_again():
    simulation = Simulation(solo(track_named("city"), load_shipped("parcel"), "trial"))
    pilot, (racer,) = simulation.mode.pilot(0, STYLES["easy"]), simulation.racers
    while simulation.clock < 3:
        if simulation.tick == simulation.context.start_tick + 12:
            pilot.state.stalled_for = 13.9
            simulation.step(Controls(reset=1))
        simulation.step(pilot.controls(simulation.tick - simulation.context.start_tick))
    assert racer.resets == 1 and racer.progress.distance > 5
