"""Bowls, wall rides, big jumps, pads, water, trains and vents, driven well and badly."""

import math
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bot.arrays import COLUMNS, as_array
from game.bot.observation import observe
from game.config.vehicles.kinds import CLASS_LAPS
from game.physics.controls import Controls
from game.race.assist.assist import Assist
from game.race.field.score import LANDING_POINTS
from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.tandem.section import Section
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track.hazards import TRAIN_SPEED
from tests.driving import CARS, vehicle
from tests.proving_ground import CROSSING, HAIRPIN, Trial, plan_of, world_of

BOWL, WALL = "{kind: bowl, at: [0, 260]}", "{kind: wall_ride, at: [0, 260]}"
JUMP, GAP = "{kind: big_jump, at: [0, 250]}", "{kind: big_jump, at: [0, 250], gap: true}"
SMALL = """{kind: boost_pad, at: [3, 120]}, {kind: puddle, at: [3, 170]}, {kind: vent, at: [0, 240]},
  {kind: ford, at: [0, 340], depth: 0.4, reach: 25}"""
few = settings(max_examples=5, deadline=None, derandomize=True)


def hints(trial):
    return [event.detail for event in trial.events_of("hint")]


def through_the_hairpin(pieces, name="coupe", reverse=False):
    trial = Trial(world_of(pieces, HAIRPIN, reverse), name).put(56 * reverse, 130, speed=40)
    pilot, way = trial.sim.autopilot(), -1 if reverse else 1
    seconds = trial.drive(
        pilot, lambda: way * (trial.body.position.x - 28) > 0 and trial.body.position.y < 80
    )
    return trial, seconds


# Bowls and wall rides


@pytest.mark.slow
@pytest.mark.parametrize(("piece", "steepest"), [(BOWL, 20), (WALL, 35)], ids=["bowl", "wall"])
def test_a_bank_is_quicker_than_the_same_corner_without_one(piece, steepest):
    (flat, flat_time), (banked, time) = through_the_hairpin(""), through_the_hairpin(piece)
    assert time < flat_time - 0.3 and not banked.crashes()
    assert min(each.speed for each in banked.log) > 1.1 * min(each.speed for each in flat.log)
    leaning = [each for each in banked.log if each.rotation.get_up().z < math.cos(math.radians(steepest))]
    assert sum(each.state == "drift" for each in leaning) > 15


@pytest.mark.parametrize(("piece", "angle"), [(BOWL, 34), (WALL, 62)], ids=["bowl", "wall"])
def test_a_bank_is_concave_and_as_steep_as_it_should_be(piece, angle):
    world = world_of(piece, HAIRPIN)
    course = Course(world.track.routes["main"])
    apex, slopes = max(course.banks, key=lambda sample: course.y[sample]), []
    for across in (0.1, 0.4, 0.7, 0.98):
        point = course.point(apex, course.banks[apex].offset_at(across))
        ground = world.ground_under(point, 0.3)
        assert ground.point.z == pytest.approx(point.z, abs=0.06)
        slopes.append(math.degrees(math.acos(ground.normal.z)))
    assert slopes == sorted(slopes) and slopes[-1] == pytest.approx(angle, abs=1.5)


def test_a_car_that_stops_slides_down_a_wall_and_stands_in_a_bowl():
    sliding = Trial(world_of(WALL, HAIRPIN)).put(28, 269.6, -90)
    assert sliding.now.position.z > 4
    assert sliding.hold(2.5)[-1].position.z < 2.5 and sliding.now.rotation.get_up().z > 0.75
    assert not sliding.crashes()
    standing = Trial(world_of(BOWL, HAIRPIN)).put(28, 265, -90)
    first, *_, last = standing.hold(1.5)
    assert first.position.z > 4 and (last.position - first.position).length() < 0.2


def test_a_wall_can_be_ridden_in_grip_at_a_speed_that_the_flat_would_not_hold():
    trial = Trial(world_of(WALL, HAIRPIN)).put(-8.2, 232, speed=33)

    def keys():
        """Full lock while it is heading above the strips."""
        now = trial.now
        return Controls(float(now.speed < 35), steering=float(now.position.z + 0.25 * now.velocity.z > 3))

    trial.drive(
        lambda: keys()._replace(accelerate=max(keys().accelerate, 0.15)),
        lambda: trial.body.position.x > 58,
        4,
    )
    assert not trial.crashes() and len(trial.events_of("pad")) >= 2
    assert all(each.state == "grip" and each.speed > 30 for each in trial.log)


@few
@given(st.sampled_from([BOWL, WALL]), st.floats(-50, 30), st.floats(20, 65), st.floats(215, 250))
def test_nobody_is_flung_over_the_rim(piece, heading, speed, y):
    trial = Trial(world_of(piece, HAIRPIN), "muscle").put(1, y, heading, speed)
    for each in trial.hold(1.6, accelerate=1):
        assert each.position.z < 9 and math.hypot(each.position.x - 28, max(each.position.y - 232, 0)) < 39.5


def test_a_reset_stands_a_car_on_the_bowl_and_not_under_it():
    trial = Trial(world_of(BOWL, HAIRPIN)).put(28, 265, -90)
    trial.hold(0.1)
    trial.tap("reset")
    assert trial.racer.resets == 1 and trial.hold(0.3)[-1].position.z > 2 and trial.now.state == "grip"


@pytest.mark.slow
def test_the_face_of_a_bowl_is_no_wall_to_the_drift_judges():
    trial = Trial(world_of(BOWL, HAIRPIN), mode="drift").put(0, 170, speed=35)
    pilot, near = trial.sim.autopilot(), []

    def driver():
        near.append(trial.racer.score.near_wall and abs(trial.here.offset) < 1)
        return pilot()

    trial.drive(driver, lambda: trial.body.position.x > 50)
    assert trial.racer.score.combo > 200 and not any(near)


@pytest.mark.parametrize("piece", [BOWL, WALL], ids=["bowl", "wall"])
def test_the_assist_keeps_a_car_off_the_rim(piece):
    trial = Trial(world_of(piece, HAIRPIN)).put(-5, 190, speed=30)
    driver = Assist(trial.sim, 0).around(lambda: Controls(1), "full")
    assert trial.drive(driver, lambda: trial.body.position.x > 50 and trial.body.position.y < 215) < 9
    assert not trial.crashes()


# Big jumps


def jump(speed, pieces=JUMP, mode="trial", x=0):
    trial = Trial(world_of(pieces), mode=mode).put(x, 226, speed=speed)
    trial.cruise(speed, lambda: trial.events_of("land") or trial.racer.resets)
    trial.hold(0.1, accelerate=1)
    return trial


@pytest.mark.parametrize(
    ("speed", "earns", "hint"), [(23, 0, []), (34, 1, []), (37, 1, []), (46, 0, [Reason.LANDED_LONG])]
)
def test_only_a_landing_on_the_slope_earns_a_boost(speed, earns, hint):
    trial = jump(speed)
    assert (len(trial.events_of("landing")), trial.now.boost, hints(trial)) == (earns, earns, hint)
    if earns:
        assert 1 <= sum(each.state == "air" for each in trial.log) / 20 <= 2
    if hint:
        assert trial.now.speed < 0.7 * speed and trial.hold(1, accelerate=1)[-1].rotation.get_up().z > 0.95


def test_a_sideways_landing_earns_nothing():
    trial = Trial(world_of(JUMP)).put(0, 226, speed=34)
    trial.cruise(34, lambda: trial.body.position.y > 245)
    trial.body.body.set_angular_velocity((0, 0, 2.2))
    trial.hold(1.6, accelerate=1)
    assert hints(trial) == [Reason.LANDED_CROOKED] and not trial.events_of("boost")


def test_a_landing_pays_drift_points_once():
    trial = jump(34, mode="drift")
    assert trial.racer.score.combo == LANDING_POINTS
    trial.put(0, 226, speed=34).cruise(34, lambda: len(trial.events_of("land")) > 1)
    trial.hold(0.1, accelerate=1)
    assert len(trial.events_of("landing")) == 1
    assert trial.racer.score.total + trial.racer.score.combo == LANDING_POINTS


@pytest.mark.parametrize(("pieces", "x"), [(JUMP, 0), (GAP, -6)], ids=["table", "catwalk"])
def test_a_car_crawls_across_from_a_standstill(pieces, x):
    trial = Trial(world_of(pieces), "muscle").put(x, 228)
    assert trial.cruise(9, lambda: trial.body.position.y > 272) < 8
    assert not trial.racer.resets and not trial.crashes()


def test_one_who_falls_into_the_gap_twice_is_put_beyond_it():
    trial = Trial(world_of(GAP))
    for fall, beyond in ((1, False), (2, True)):
        trial.put(0, 236, speed=8).cruise(8, lambda fall=fall: trial.racer.resets == fall)
        assert (trial.now.position.y > 258, trial.now.position.y < 200) == (beyond, not beyond)
    assert hints(trial) == [Reason.FELL_SHORT] and trial.hold(0.5)[-1].position.z > 5


# Pads, water and vents


def test_a_pad_gives_one_boost_for_each_pass_forward():
    trial = Trial(world_of(SMALL))
    for x, y, heading, pads in ((-3, 110, 0, 0), (3, 130, 180, 0), (3, 110, 0, 1), (3, 110, 0, 1)):
        trial.put(x, y, heading, 25).hold(0.8, accelerate=1)
        assert len(trial.events_of("pad")) == len(trial.events_of("boost")) == pads
    trial.put(3, 119).hold(0.3)
    trial.tap("reset")
    trial.hold(1.5, accelerate=1)
    assert len(trial.events_of("pad")) == 1


def test_water_slows_a_car_and_never_drowns_it():
    def coast(x, y):
        trial = Trial(world_of(SMALL)).put(x, y, speed=30)
        return trial.hold(1.2)[-1].speed, len(trial.events_of("splash"))

    (dry, none), (puddle, one), (ford, another) = coast(-4, 155), coast(3, 155), coast(0, 322)
    assert ford < puddle - 1 < dry - 2 and (none, one, another) == (0, 1, 1)
    wading = Trial(world_of(SMALL)).put(0, 340, 90, 6)
    assert 0.35 < max(each.water_depth for each in wading.hold(2.5, accelerate=0.5)) < 0.7


@pytest.mark.slow
def test_a_puddle_on_a_bridge_does_not_drown_the_road_below():
    eight = """{pieces: [%s], points: [{at: [0, 0, 0]}, {at: [100, 0, 0]}, {at: [300, 200, 0]},
      {at: [400, 100, 5]}, {at: [300, 0, 9]}, {at: [100, 200, 9]}, {at: [-100, 200, 4]},
      {at: [-100, 0, 0]}]}"""
    world = world_of("{kind: puddle, at: [200, 100, 9], width: 8}", eight)
    depths = [Trial(world).put(200, 100, height=height).hold(0.1)[-1].water_depth for height in (9, 0)]
    assert depths == [pytest.approx(0.2, abs=0.05), 0]


def test_a_vent_tosses_only_while_it_erupts_and_does_no_harm():
    (vent,) = world_of(SMALL).track.vents
    assert [vent.stage(time) for time in (4, 5, 6.5, 8)] == ["quiet", "hissing", "erupting", "quiet"]
    trial = Trial(world_of(SMALL)).put(0.5, 240, time=5.5)
    assert max(each.position.z for each in trial.hold(0.45)) < 0.8
    assert 1.6 < max(each.position.z for each in trial.hold(2)) < 3
    assert trial.events_of("tossed") and not trial.crashes() and trial.now.rotation.get_up().z > 0.99


@pytest.mark.parametrize("row", [(0,), (-4.5, 0, 4.5)], ids=["one", "a row"])
def test_the_ai_steers_round_an_eruption_or_waits_for_its_end(row):
    world = world_of(", ".join(f"{{kind: vent, at: [{x}, 200]}}" for x in row))
    trial = Trial(world).put(0, 110, speed=40, time=10.5)
    seconds = trial.drive(trial.sim.autopilot(), lambda: trial.body.position.y > 205)
    assert not trial.events_of("tossed") and (seconds > 3) == (len(row) > 1) and seconds < 4.5


# Trains


def train_time():
    return world_of(CROSSING).track.crossings[0].timetable.first


def test_a_train_is_solid_and_leaves_the_road_open_again():
    trial = Trial(world_of(CROSSING)).put(0, 185, speed=55, time=train_time() + 0.8)
    blocked = trial.hold(1.8, accelerate=1)
    assert max(each.position.y for each in blocked) < 196.6 and trial.crashes()[0].strength > 50
    assert trial.hold(3, accelerate=1)[-1].position.y > 205 and not trial.racer.resets


@few
@given(
    st.sampled_from(["coupe", "walker", "hover"]), st.floats(-6, 6), st.floats(-1.5, 1.5), st.floats(0, 180)
)
def test_one_who_stops_on_the_rails_is_thrown_aside_and_not_launched(name, x, y, heading):
    trial = Trial(world_of(CROSSING), name).put(x, 200 + y, heading, time=train_time() - 0.3)
    readings = trial.hold(2)
    assert trial.crashes() and abs(trial.now.position.y - 200) > 2.3 and abs(trial.now.position.x - x) < 20
    assert max(each.position.z for each in readings) < trial.body.spec.ride_height + 0.5
    assert max(each.speed for each in readings) < 1.25 * TRAIN_SPEED and trial.now.rotation.get_up().z > 0.9


def test_a_restore_is_exact_in_the_middle_of_a_hit():
    trial = Trial(world_of(CROSSING)).put(0, 200.5, time=train_time())
    trial.drive(Controls, trial.crashes, 2)
    snapshot, hashes = trial.sim.snapshot(), []
    for _ in range(2):
        trial.hold(1)
        hashes.append(trial.sim.state_hash())
        trial.sim.restore(snapshot)
    assert hashes[0] == hashes[1] != trial.sim.state_hash()


@pytest.mark.slow
def test_a_replay_with_a_train_verifies_and_knows_where_the_train_was():
    track = world_of(CROSSING).track
    run, events = Run(Simulation(solo(track, vehicle("coupe"), "trial"))), []
    while (
        not any(each.kind == "impact" and each.strength > 20 for each in events) and run.simulation.clock < 9
    ):
        events = run.step(Controls(1))
    hit = run.simulation.tick
    for _ in range(30):
        run.step(Controls(1))
    replay = run.replay()
    assert not list(differences(replay, simulate_again(replay, track)))
    shown = replay.pose_recording.frame(hit, run.first_blueprints)
    assert track.crossings[0].until_train(shown.time) < 0 and 190 < shown.readings[0].position.y < 200


@pytest.mark.parametrize("lead", [3.2, 0.5, -0.5])
def test_the_ai_gets_across_before_a_train_or_lets_it_pass(lead):
    trial = Trial(world_of(CROSSING)).put(0, 130, speed=35, time=train_time() - lead)
    seconds = trial.drive(trial.sim.autopilot(), lambda: trial.body.position.y > 205)
    lasts = trial.sim.setup.track.crossings[0].timetable.lasts
    assert not trial.events_of("impact") and (seconds < 2.2 if lead > 3 else 0 < seconds - lead - lasts < 1.2)


def test_a_bot_sees_the_pieces_and_the_courses_keep_their_numbers():
    trial = Trial(world_of(SMALL)).put(0, 115)
    seen = observe(trial.sim, 0)
    assert [piece.kind for piece in seen.pieces] == ["pad", "puddle"]
    hurdle = seen._replace(pieces=(seen.pieces[0]._replace(kind="hurdle"), seen.pieces[1]))
    numbers = dict(zip(COLUMNS, as_array(hurdle), strict=True))
    assert numbers["piece0.kind"] == pytest.approx(6 / 13) and -1 <= numbers["piece1.kind"] < 0


def test_the_tandem_picks_a_section_without_a_hazard():
    loop = """{pieces: [%s], points: [{at: [0, 0]}, {at: [0, 400], radius: 30}, {at: [60, 400], radius: 30},
      {at: [60, -400], radius: 30}, {at: [0, -400], radius: 30}]}"""

    def section(pieces):
        course = Course(plan_of(pieces, loop).routes["main"])
        return course.point(Section(course).sample_at(120))

    x, y, _ = section("")
    assert section(f"{{kind: vent, at: [{x}, {y}]}}").y * y < 0


# The AI

EVERYTHING = """{pieces: [%s], points: [{at: [0, 0], width: 14}, {at: [0, 380], radius: 35},
  {at: [70, 380], radius: 35}, {at: [70, 230], radius: 30}, {at: [250, 230], radius: 30},
  {at: [250, -230], radius: 28}, {at: [194, -230], radius: 28}, {at: [194, -110], radius: 35},
  {at: [0, -110], radius: 35}]}"""
ALL = """{kind: boost_pad, at: [1, 70]}, {kind: big_jump, at: [0, 190]}, {kind: bowl, at: [0, 380]},
  {kind: ford, at: [160, 230]}, {kind: crossing, at: [250, 130]},
  {kind: big_jump, at: [250, -20], gap: true, length: 26}, {kind: wall_ride, at: [250, -230]},
  {kind: puddle, at: [120, -110]}, {kind: vent, at: [85, -110], period: 4}"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "reverse"), [*zip(CARS, (False, True, True, False), strict=True), ("shard", True)]
)
def test_the_ai_earns_every_reward_and_meets_no_train(name, reverse):
    trial = Trial(world_of(ALL, EVERYTHING, reverse), name)
    trial.drive(trial.sim.autopilot(), lambda: trial.racer.finished, 70)
    assert trial.racer.finished and not trial.racer.resets and not trial.events_of("tossed")
    assert len(trial.events_of("landing")) == 2 and len(trial.events_of("pad")) >= 2
    # Once in the ford, and once more if its line takes it through the puddle.
    splashes = Counter("ford" if each.position.y > 0 else "puddle" for each in trial.events_of("splash"))
    assert splashes["ford"] == 1 >= splashes["puddle"] and all(each.strength < 8 for each in trial.crashes())
    (crossing,) = trial.sim.setup.track.crossings
    gaps = [math.dist(each.position, crossing.position) for each in trial.log]
    (period, first, lasts), clock = crossing.timetable, gaps.index(min(gaps)) / 20
    in_sport = clock / CLASS_LAPS[trial.sim.player_body.spec.car_class]
    at_best, at_bronze = 3 + CLASS_LAPS["pro"] * in_sport, 3 + 1.35 * CLASS_LAPS["street"] * in_sport
    assert first + lasts < at_best < first + lasts + 6 and at_bronze < first + period


@pytest.mark.slow
def test_a_field_of_eight_waits_for_the_train():
    world = world_of(CROSSING.replace("2.5", "4.5"))
    trial = Trial(world, mode="race", opponents=7, level="hard")
    trial.drive(
        trial.sim.autopilot(), lambda: all(trial.sim.body_of(at).position.y > 210 for at in range(8)), 20
    )
    assert min(each.speed for each in trial.log[80:]) < 25 and trial.sim.clock < 18
    assert not [each for each in trial.crashes() if each.detail == "wall"] and not trial.events_of("reset")


@pytest.mark.parametrize("name", ["hatch", "muscle"])
def test_in_a_drift_run_the_ai_takes_a_jump_with_its_nose_straight(name):
    trial = Trial(world_of(ALL, EVERYTHING), name, mode="drift")
    trial.drive(trial.sim.autopilot(), lambda: trial.events_of("landing"), 20)
    flight = [abs(each.slip) for each in trial.log if each.state == "air"]
    assert trial.events_of("landing") and max(flight) < 8
