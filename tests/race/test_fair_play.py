"""The start, being stuck, and crashes in a drift run."""

from dataclasses import replace

import pytest
from panda3d.core import LPoint3, LVector3

from game.physics.controls import RELEASED, Controls
from game.race.entrants import Entrant
from game.race.reasons import Reason
from game.race.rules.rules import JUDGED_EVERY, OFFER_RESET_AFTER
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from tests.driving import Drive, block, track_named, vehicle
from tests.race.test_rules import put


@pytest.mark.parametrize(
    ("pressed_at", "stages"), [(-3, []), (-1, []), (-0.6, [1]), (-0.1, [2]), (0.1, [2]), (0.3, [])]
)
def test_a_start_earns_a_boost_by_its_timing(pressed_at, stages):
    drive = Drive(track="playground", mode="trial")
    drive.hold(3 + pressed_at)
    drive.hold(0.6 - pressed_at, accelerate=1)
    assert [event.strength for event in drive.events_of("boost")] == stages and drive.now.speed > 2


@pytest.mark.parametrize("phase", [0, 0.08, 0.17, 0.25])
def test_pumping_the_throttle_at_the_start_earns_nothing(phase):
    drive = Drive(track="playground", mode="trial")
    drive.hold(2 + phase)
    for _ in range(5):
        drive.hold(0.17, accelerate=1)
        drive.hold(0.17)
    assert not drive.events_of("boost")


@pytest.mark.parametrize(("mode", "resets"), [("trial", 1), ("free", 0)])
def test_one_on_the_roof_is_offered_the_reset_and_in_an_event_is_righted(mode, resets):
    drive = Drive(track="playground", mode=mode)
    drive.hold(3.1)
    put(drive.body, drive.now.position, roll=180)
    drive.hold(1.8)
    racer = drive.sim.racers[0]
    assert racer.stuck_for < OFFER_RESET_AFTER
    drive.hold(3)
    assert racer.stuck_for > OFFER_RESET_AFTER and not racer.resets
    drive.hold(0.6)
    assert racer.resets == resets and (drive.now.rotation.get_up().z > 0.9) == bool(resets)


def with_an_obstacle(half_width, ahead=25):
    """The playground, with a block on the road before the pole position."""
    track = track_named("playground")
    x, y, z = track.routes["main"].grid[0].position
    obstacle = block((x - ahead - 0.3, y - half_width, z - 1), (x - ahead, y + half_width, z + 3))
    return replace(track, solids=(*track.solids, obstacle))


def test_one_who_presses_against_a_wall_is_stuck_and_one_who_waits_is_not():
    drive = Drive(track=with_an_obstacle(30, ahead=4), mode="trial")
    drive.hold(9)
    assert not drive.sim.racers[0].stuck_for
    drive.hold(6.5, accelerate=1)
    assert drive.sim.racers[0].resets == 1


def lost_combos(simulation, phase, *others):
    for _ in range(361 + phase):
        simulation.step(RELEASED, *others)
    racer, verdicts = simulation.racers[0], []
    simulation.player_body.body.set_linear_velocity(LVector3(-20, 0, 0))
    racer.score.combo, racer.score.bank_in = 500.0, 9.0
    for _ in range(240):
        events = simulation.step(Controls(0.2), *others)
        verdicts += [(event.strength, event.detail) for event in events if event.kind == "score"]
    return verdicts, racer.score.total


every_phase = pytest.mark.parametrize("phase", range(JUDGED_EVERY))


@every_phase
@pytest.mark.parametrize("half_width", [0.15, 30], ids=["pole", "wall"])
def test_hitting_a_pole_or_a_wall_loses_the_combo(half_width, phase):
    simulation = Simulation(solo(with_an_obstacle(half_width), vehicle("coupe"), "drift"))
    assert lost_combos(simulation, phase) == ([(-500, Reason.CRASHED)], 0)


@every_phase
def test_hitting_another_car_loses_the_combo(phase):
    entrants = [Entrant(name, vehicle("coupe")) for name in ("Driver", "Obstacle")]
    simulation = Simulation(Setup.of(track_named("playground"), entrants, "drift"))
    x, y, z = simulation.setup.route.grid[0].position
    simulation.body_of(1).place(LPoint3(x - 20, y, z), 0)
    assert lost_combos(simulation, phase, RELEASED) == ([(-500, Reason.CRASHED)], 0)


def test_a_relay_gate_cannot_be_passed_beside_the_road():
    drive = Drive(track="glacier", mode="relay")
    drive.hold(3.1)
    course, racer = drive.sim.course, drive.sim.racers[0]
    gate = course.route.kinds.index("walker")
    racer.progress.put_back(course, course.point(gate - 3), gate - 3)
    beside = course.point(gate + 1, course.half_widths[gate + 1] + 5)
    drive.body.place(drive.sim.world.ground_under(beside, 20).point, course.heading(gate))
    drive.hold(1)
    assert drive.body.spec.kind == "walker" and not racer.resets
