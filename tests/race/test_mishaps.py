"""Falls, resets and short cuts among road pieces, floors and lava."""

from dataclasses import replace
from functools import cache

import pytest
import yaml
from panda3d.core import LPoint3

from game.files.document import Document
from game.physics.controls import Controls
from game.race.assist.assist import Assist
from game.race.entrants import Entrant
from game.race.field import spawning
from game.race.field.world import World
from game.race.road.course import Course
from game.race.road.progress import Progress
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.track.loading import Plan
from tests.driving import vehicle
from tests.proving_ground import CROSSING, HAIRPIN, STRAIGHT, Trial, plan_of, world_of

GAP = "{kind: big_jump, at: [0, 250], gap: true}"
ALOFT = """{loop: false, pieces: [%s], points: [
  {at: [0, -60, 0], width: 14}, {at: [0, -20, 0], span: ramp}, {at: [0, 90, 14]}, {at: [0, 420, 14]}]}"""


@cache
def world_with(road, pieces, more):
    return World(plan_of(pieces, road, more).build(False))


def under_the_road(trial, x, y, heading=0.0, speed=0.0):
    world = trial.sim.world
    ground = world.ground_under(LPoint3(x, y, trial.now.position.z - 4), 0).point
    assert ground.z < trial.now.position.z - 5
    spawning.stand(world, trial.body, ground, heading, speed)
    trial.sim.checkpoint()
    return trial


# Resets


def test_one_who_fell_into_a_gap_has_the_run_up_to_clear_it():
    trial = Trial(world_of(GAP)).put(0, 236, speed=8)
    trial.cruise(8, lambda: trial.racer.resets)
    trial.drive(lambda: Controls(1), lambda: trial.body.position.y > 275)
    assert trial.racer.resets == 1 and not trial.crashes()


def test_a_reset_beyond_a_gap_does_not_go_back_before_it():
    trial = Trial(world_of(GAP)).put(0, 280)
    trial.tap("reset")
    assert trial.racer.resets == 1 and trial.now.position.y > 270


def test_a_reset_from_one_vent_is_not_onto_another():
    vents = ", ".join(f"{{kind: vent, at: [0, {y}]}}" for y in (200, 210, 220))
    course = Course(plan_of(vents).routes["main"])
    for y in range(196, 224, 2):
        assert course.y[course.reset_sample(course.nearest(LPoint3(0, y, 0)))] < 194


def test_one_who_starts_in_lava_is_put_on_the_road():
    more = "lava_lakes: [{at: [70, 200], size: [70, 70]}]\nspawn: {at: [70, 200]}"
    trial = Trial(world_with(STRAIGHT, "", more), mode="free")
    trial.hold(1)
    assert trial.racer.resets == 1 and abs(trial.now.position.x) < 7


def test_a_passenger_does_not_double_what_a_bad_landing_costs():
    world, entrant = world_of("{kind: big_jump, at: [0, 250]}"), Entrant("One", vehicle("coupe"))
    simulation = Simulation(Setup.of(world.track, (entrant, replace(entrant, name="Two"))), world)
    car, passenger = simulation.player_body, simulation.racers[1]
    simulation.body_of(1).leave(simulation.body_of(1).seats[passenger.seat])
    passenger.body, passenger.seat = car.index, 1
    car.sit(car.seats[1])
    spawning.stand(world, car, simulation.course.point(113), 0, 46)
    for racer in simulation.racers:
        racer.progress.rejoin(simulation.course, car.position)
    events = [event for _ in range(360) for event in simulation.step(Controls(1), Controls())]
    assert [event.kind for event in events].count("stumble") == 1


# Floors


def test_one_who_falls_off_a_ramp_is_put_back_on_it():
    trial = under_the_road(Trial(world_of(GAP, ALOFT)).put(0, 100, height=14), 12, 100)
    trial.hold(2.7)
    assert trial.racer.resets == 1 and trial.now.position.z > 14


def test_a_gap_lifts_nobody_up_from_the_ground_below_it():
    trial = Trial(world_of(GAP, ALOFT), mode="free").put(0, 238, height=19)
    under_the_road(trial, -4, 250, -90, 10).hold(1, accelerate=0.3)
    assert not trial.racer.resets and trial.now.position.x > 0


def test_a_short_cut_into_a_gap_gains_nothing():
    trial = Trial(world_of(GAP)).put(0, 100)
    distance = trial.racer.progress.distance
    trial.racer.progress.position = trial.sim.course.locate(LPoint3(0, 250, 0), 125)
    spawning.stand(trial.sim.world, trial.body, LPoint3(0, 250, 0), 0)
    trial.hold(2.7)
    assert trial.racer.resets == 1 and trial.racer.progress.distance <= distance


def test_the_floor_over_a_way_is_not_the_way():
    decks = "buildings: [{at: [0, 250], size: [60, 120], floors: 2}]"
    course = Course(plan_of("", STRAIGHT, decks).routes["main"])
    for height, is_lost in ((0.7, False), (5, False), (7.7, True)):
        progress = Progress.at(course, LPoint3(0, 250, 0))
        progress.advance(course, LPoint3(0, 251, height), LPoint3(0, 20, 0), 0.05)
        assert bool(progress.lost_for) == is_lost


def test_a_pad_does_not_reach_the_ground_below():
    trial = Trial(world_of("{kind: boost_pad, at: [0, 120]}", ALOFT), mode="free").put(0, 116, height=14)
    under_the_road(trial, 0, 116, 0, 10).hold(0.3, accelerate=0.3)
    assert trial.now.position.y > 118 and not trial.events_of("pad")


def test_the_flag_scores_nothing_on_the_floor_below_the_arena():
    more = """buildings: [{at: [70, 250], size: [70, 70], floors: 1}]
pads: [{at: [70, 250], size: [44, 44], height: 7}]"""
    trial = Trial(world_with(STRAIGHT, "", more), mode="tag", opponents=1)
    trial.sim.mode.state.holder = 0
    for height, scores in ((0, False), (7, True)):
        spawning.stand(trial.sim.world, trial.body, LPoint3(70, 250, height), 0, 8)
        trial.hold(0.15, accelerate=0.5)
        assert trial.now.speed > 4 and bool(trial.racer.score.total) == scores


@pytest.mark.parametrize(("x", "speed"), [(-5.5, 38), (-4, 20), (-4.1, 38), (3.5, 38)])
def test_the_assist_steers_a_car_that_is_heading_for_a_pillar_past_it(x, speed):
    decks = "buildings: [{at: [0, 250], size: [40, 160], floors: 1}]"
    trial = Trial(world_with(STRAIGHT, "{kind: pillars, at: [0, 250]}", decks)).put(x, 185, speed=speed)
    driver = Assist(trial.sim, 0).around(lambda: Controls(1), "full")
    assert trial.drive(driver, lambda: trial.body.position.y > 280, 6) < 6 and not trial.crashes()


# Slopes


def test_a_car_stands_on_the_steepest_ramp_and_climbs_it():
    document = Document("own.yaml", yaml.safe_load("{theme: plain, land: {ramp: 45}}"))
    trial = Trial(World(Plan("own.yaml", document).build(False)), mode="free")
    first, *_, last = trial.hold(1.5)
    assert (last.position - first.position).length() < 0.1
    assert trial.hold(2, accelerate=1)[-1].position.z > last.position.z + 5


# Trains


def test_a_train_hits_nothing_behind_its_tunnel():
    world = world_of("{kind: crossing, at: [0, 130], reach: 40}", HAIRPIN.replace("56", "80"))
    (crossing,) = world.track.crossings
    trial = Trial(world).put(80, 130, 180, time=crossing.timetable.first + crossing.timetable.period + 4)
    trial.hold(3)
    assert not trial.events_of("impact") and trial.now.speed < 0.1


@pytest.mark.parametrize(("level", "lead"), [("full", 3.6), ("full", 1.8), ("light", 1.8), ("full", -0.5)])
def test_the_assist_lets_a_train_pass_unless_there_is_time(level, lead):
    world = world_of(CROSSING)
    period, first, lasts = world.track.crossings[0].timetable
    trial = Trial(world).put(0, 110, speed=30, time=first + period - lead)
    driver = Assist(trial.sim, 0).around(lambda: Controls(1), level)
    seconds = trial.drive(driver, lambda: trial.body.position.y > 205)
    assert not trial.events_of("impact") and (seconds < 3 if lead > 3 else seconds < lead + lasts + 2)
