"""The AI in walkers and hover craft, on a course and in vehicles that it was not tuned for."""

import pytest

from game.physics.controls import Controls
from game.race import school
from game.track import load_track
from tests.driving import Drive
from tests.race.test_school import attend

LAGOON = """
version: 1
land: {water: -2}
main:
  points:
    - {at: [0, 0], width: 12}
    - {at: [100, 0], radius: 20}
    - {at: [100, 60], radius: 20}
    - {at: [-60, 60], radius: 20}
    - {at: [-60, 0], radius: 20}
rough:
  points:
    - {at: [0, -60], width: 12}
    - {at: [150, -60], radius: 12}
    - {at: [150, -160], radius: 12}
    - {at: [-60, -160], radius: 12}
    - {at: [-60, -60], radius: 12}
  pieces:
    - {kind: gate, at: [90, -60], count: 2, period: 4}
    - {kind: stones, at: [150, -110]}
    - {kind: gap, at: [90, -160]}
    - {kind: sweeper, at: [10, -160], period: 6}
    - {kind: hurdle, at: [-60, -110]}
water:
  points:
    - {at: [50, -270], width: 18}
    - {at: [230, -270], radius: 24}
    - {at: [230, -370], radius: 24}
    - {at: [-50, -370], radius: 24}
    - {at: [-50, -270], radius: 24}
  pieces:
    - {kind: ring, at: [150, -274]}
    - {kind: slalom, at: [90, -370], count: 3}
"""


@pytest.fixture(scope="module")
def lagoon(tmp_path_factory):
    path = tmp_path_factory.mktemp("tracks") / "lagoon.yaml"
    path.write_text(LAGOON)
    return load_track(str(path))


def lap(track, name, *changes):
    drive = Drive(name, *changes, track=track, mode="trial")
    pilot, (racer,) = drive.sim.autopilot(), drive.sim.racers
    while not racer.finished and drive.sim.clock < 90:
        drive.events += drive.sim.step(pilot())
    assert racer.finished and not racer.resets and not drive.events_of("stumble")
    return drive


def test_a_walker_earns_a_boost_at_every_piece(lagoon):
    leaps = lap(lagoon, "walker", "max_forward_speed=11", "jump_speed=6.5").events_of("charge")
    assert len(leaps) >= 7  # two gates, two stones, a gap, a sweeper and a hurdle


@pytest.mark.parametrize(
    "craft",
    [
        ("dart",),
        pytest.param(("hover", "max_forward_speed=18", "steer_force=70"), marks=pytest.mark.slow),
        pytest.param(("hover", "carve={pull: 0, time: 0, scrub: 0}", "boost_grip=0"), marks=pytest.mark.slow),
    ],
)
def test_a_hover_craft_carves_tight_corners_and_lets_no_carve_run_out(lagoon, craft):
    drive = lap(lagoon, *craft)
    assert len(drive.events_of("boost")) >= 5 and drive.events_of("ring")
    assert all(event.strength for event in drive.events_of("charge"))


@pytest.mark.parametrize("turn_in", [172, 180])
def test_one_tap_and_a_late_release_pass_the_carving_lesson(turn_in):
    """A tap starts the carve, which needs no more steering. Space goes up 200 ms after two bars."""

    def make(simulation):
        pilot, craft, began, full = simulation.autopilot(), simulation.player_body, [], []

        def drive():
            if simulation.racers[0].progress.position.along < turn_in:
                return Controls(1)
            began.append(simulation.clock)
            if craft.state.boost.stage >= 2:
                full.append(simulation.clock)
            if full and simulation.clock > full[0] + 0.2:
                return Controls(1, steering=pilot().steering)
            return Controls(1, handbrake=1, steering=-1 if simulation.clock < began[0] + 0.15 else 0)

        return drive

    assert attend(school.Hovering, make).passed
