"""The walker's bound, jump and stumble, and the hover craft's carve."""

import pytest

from game.config.mover import MoverSpec
from tests.driving import HOVERS, WALKERS, Drive, block, scene

HURDLES = scene(snags=block((-30, 30, -1), (30, 30.1, 0.95)))
LEDGE = scene(block((-30, -30, 0), (30, 30, 1.9)))


def running(name, track="flat", *changes):
    drive = Drive(name, *changes, track=track)
    drive.hold(drive.body.spec.time_to_top_speed + 0.2, accelerate=1)
    return drive


def run_to(drive, y):
    while drive.now.position.y < y:
        drive.hold(1 / 120, accelerate=1)
    return drive


def test_every_move_is_off_in_the_defaults():
    spec = MoverSpec()
    assert not any((spec.leap.bound, spec.leap.window, spec.stumble.time, spec.carve.angle, spec.turn_drag))
    assert not any((spec.carve.pull, spec.carve.time, spec.carve.scrub, spec.boost_grip))
    drive = running("walker", HURDLES, "leap={bound: 0, window: 0}", "stumble.time=0")
    drive.hold(3, accelerate=1, strafe=1)
    assert drive.now.position.y > 31 and not drive.events_of("bound") and not drive.events_of("stumble")


@pytest.mark.parametrize("name", WALKERS)
def test_a_tap_of_the_sidestep_at_a_run_bounds_one_lane(name):
    drive = running(name)
    flight = drive.hold(0.05, accelerate=1, strafe=-1) + drive.hold(1.4, accelerate=1)
    assert drive.now.position.x == pytest.approx(-drive.body.spec.leap.bound, abs=0.3)
    assert [event.strength for event in drive.events_of("bound")] == [-1] and not drive.events_of("boost")
    assert min(reading.rotation.get_hpr().z for reading in flight) < -10
    assert drive.now.velocity.y == pytest.approx(drive.body.spec.max_forward_speed, abs=0.2)


def test_neither_bounding_nor_a_diagonal_is_a_faster_way_to_run():
    drive = running("walker")
    assert max(reading.speed for reading in drive.hold(3, accelerate=1, strafe=1)[240:]) < 10.1
    assert len(drive.events_of("bound")) == 1
    drive = running("walker")
    start = drive.now.position
    for _ in range(5):
        drive.hold(0.1, accelerate=1)
        drive.hold(0.9, accelerate=1, strafe=1)
    assert (drive.now.position - start).length() / 5 < 10.5


@pytest.mark.parametrize("name", WALKERS)
def test_a_late_jump_gains_speed_an_early_one_keeps_it_and_none_is_a_stumble(name):
    def speeds(take_off):
        drive = run_to(Drive(name, track=HURDLES, speed=9), take_off)
        drive.hold(0.05, accelerate=1, jump=float(take_off < 28))
        top = drive.body.spec.max_forward_speed
        return drive, [reading.velocity.y / top for reading in drive.hold(2.2, accelerate=1)]

    late, gained = speeds(26)
    assert max(gained) > 1.15 and [event.strength for event in late.events_of("boost")] == [1]
    early, kept = speeds(23)
    assert 0.97 < min(kept) <= max(kept) < 1.03 and not early.events_of("boost")
    blunder, lost = speeds(28)
    assert min(lost) < 0.75 and lost[-1] > 0.7 and len(blunder.events_of("stumble")) == 1
    assert min(reading.rotation.get_hpr().y for reading in blunder.log) < -6


def test_a_late_jump_pays_at_a_bar_that_its_shins_would_pass_under():
    raised = scene(snags=block((-30, 30, 0.5), (30, 30.6, 1.3)))
    drive = run_to(Drive("walker", track=raised, speed=10), 25)
    drive.hold(2, accelerate=1, jump=1)
    assert drive.events_of("boost") and not drive.events_of("stumble")


def test_an_edge_pays_a_jump_and_trips_one_who_runs_off_it():
    jumped = run_to(Drive("walker", track=LEDGE, speed=10), 27)
    jumped.hold(2, accelerate=1, jump=1)
    assert jumped.events_of("boost") and not jumped.events_of("stumble")
    fell = run_to(Drive("walker", track=LEDGE, speed=10), 42)
    assert fell.events_of("stumble") and not fell.events_of("boost")


def test_hopping_does_not_keep_a_boost():
    drive = running("walker")
    drive.body.give_boost(1)
    assert drive.hold(1, accelerate=1)[-1].speed > 14
    for _ in range(20):
        drive.hold(0.15, accelerate=1, jump=1)
        drive.hold(0.05, accelerate=1)
    assert drive.now.velocity.y < 10.5


@pytest.mark.parametrize("name", HOVERS)
@pytest.mark.parametrize("key", ["handbrake", "strafe"])
def test_a_carve_swings_wide_charges_and_surges(name, key):
    plain = Drive(name, speed=24).hold(2.4, accelerate=1, steering=0.5)[-1]
    drive = Drive(name, speed=24)
    carving = drive.hold(2.4, accelerate=1, steering=0.5, **{key: -1 if key == "strafe" else 1})[-1]
    assert -carving.slip > -plain.slip + 20 and carving.speed > plain.speed and not plain.charge
    assert [event.strength for event in drive.events_of("charge")] == [1, 2, 3]
    after = drive.hold(2, accelerate=1)
    assert max(reading.speed for reading in after) > 1.25 * drive.body.spec.max_forward_speed
    assert abs(after[-1].slip) < 3 and not after[-1].charge


@pytest.mark.parametrize(("swing", "coast"), [(15, 0.6), (30, 0.05)])
def test_a_slight_weave_earns_no_surge_and_a_wide_one_cuts_its_own_short(swing, coast):
    drive, side = Drive("hover", speed=24), 1
    while len(drive.log) < 720:
        while side * (drive.now.rotation.get_hpr().x - drive.now.slip) < swing:
            pull = drive.body.spec.carve.pull if drive.body.state.carve.side else 0
            drive.hold(0.05, accelerate=1, handbrake=1, steering=(pull - 0.4) * side)
        drive.hold(coast, accelerate=1)
        side = -side
    assert bool(drive.events_of("boost")) == (swing > 15)
    assert drive.now.position.y / len(drive.log) * 120 < 24


def carving(name, *changes):
    """It has just begun a carve to the left."""
    drive = Drive(name, *changes, speed=24)
    drive.hold(0.05, accelerate=1, steering=-0.3, handbrake=1)
    return drive


@pytest.mark.parametrize("name", HOVERS)
def test_a_carve_goes_one_way_and_held_straight_it_scrubs_and_earns_nothing(name):
    drive = carving(name)
    held = drive.hold(2, accelerate=1, handbrake=1, steering=1)[-1]
    drive.hold(0.1, accelerate=1)
    assert held.yaw_rate == pytest.approx(0, abs=1) and held.speed < 14 and not drive.events_of("boost")


@pytest.mark.parametrize("name", HOVERS)
def test_a_carve_turns_and_charges_by_itself_and_leaves_a_late_driver_time_to_let_go(name):
    drive = carving(name)
    held = drive.hold(3.3, accelerate=1, handbrake=1)
    assert held[24].charge > 0 and held[-1].yaw_rate == pytest.approx(27, abs=2)
    assert sum(reading.charge == 1 for reading in held) / 120 > 0.25 and 0 < held[-1].carve < 0.1
    assert drive.hold(0.1, accelerate=1)[-1].carve is None
    assert [event.strength for event in drive.events_of("boost")] == [3]


def test_a_carve_runs_out_a_bar_at_a_time_and_the_next_takes_a_new_press():
    late = carving("hover")
    late.hold(3.7, accelerate=1, handbrake=1)
    late.hold(0.1, accelerate=1)
    assert [event.strength for event in late.events_of("boost")] == [2]
    drive = carving("hover")
    spent = drive.hold(6.5, accelerate=1, handbrake=1, steering=-0.3)[-1]
    assert spent.carve is None and not spent.charge and abs(spent.slip) < 10
    assert [event.strength for event in drive.events_of("charge")] == [1, 2, 3, 0, 0, 0]
    drive.hold(0.05, accelerate=1)
    assert drive.hold(0.05, accelerate=1, handbrake=1, steering=1)[-1].carve and not drive.events_of("boost")


def test_without_the_new_keys_a_carve_steers_both_ways_and_lasts():
    drive = carving("hover", "carve={angle: 32, drag: 0.05, pull: 0, time: 0, scrub: 0}")
    drive.hold(5, accelerate=1, handbrake=1, steering=-0.4)
    held = drive.hold(1, accelerate=1, handbrake=1, steering=0.4)[-1]
    assert held.charge == 1 and held.yaw_rate < -30 and held.speed > 22


def test_tapping_the_steering_costs_as_much_as_holding_it_and_a_boost_spares_both():
    def speed(boost, *steerings):
        drive = Drive("hover", speed=24)
        drive.body.give_boost(boost)
        for steering in steerings * (180 // len(steerings)):
            drive.hold(1 / 60, accelerate=1, steering=steering)
        return drive.now.speed

    assert speed(0, 1, 0, 0) == pytest.approx(speed(0, 1 / 3), rel=0.04) and speed(0, 1 / 3) < 18
    assert speed(3, 1 / 3) > 32
