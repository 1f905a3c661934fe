import pytest
from panda3d.core import LPoint3

from game.physics.controls import RELEASED, Controls
from game.race.entrants import Entrant
from game.race.modes import modes_of
from game.race.modes.tag import DRIFT_POINTS, IDLE_TIME, POINTS, SAFE_TIME
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track.loading import Plan
from game.ui.wording import say
from tests.commands import refusal, sidestep
from tests.driving import block, scene, track_named, vehicle

GENTLY = Controls(accelerate=0.4)


class Arena:
    """Two players on an endless plane. The first has just driven into the flag."""

    def __init__(self, first="coupe", second="coupe", track=None):
        entrants = [Entrant("First", vehicle(first)), Entrant("Second", vehicle(second))]
        self.sim = Simulation(Setup.of(track or track_named("flat"), entrants, "tag"))
        self.hold(3)
        self.put(1, 40, 0)
        self.put(0, 0, -6, speed=10).hold(0.5, GENTLY)
        assert self.holder == 0

    @property
    def holder(self):
        return self.sim.mode.state.holder

    @property
    def points(self):
        return self.sim.racers[0].score.total

    def put(self, racer, x, y, z=0.0, heading=0.0, speed=0.0):
        self.sim.body_of(racer).place(LPoint3(x, y, z), heading, speed=speed)
        return self

    def hold(self, seconds, first=RELEASED, second=RELEASED):
        """Returns the first's points in these seconds."""
        before = self.points
        for _ in range(round(seconds * 120)):
            self.sim.step(first, second)
        return self.points - before


def test_the_holder_alone_scores_and_more_in_a_drift():
    arena = Arena().put(0, -20, -20, speed=16)
    assert arena.hold(1, GENTLY) == POINTS
    arena.hold(0.6, Controls(1, handbrake=1, steering=1))
    assert arena.hold(1, Controls(1, steering=1)) == DRIFT_POINTS > POINTS
    assert arena.sim.racers[1].score.total == 0
    assert say(arena.sim.readouts(1).scoreboard.title, ["First", "Second"]) == "Catch First"
    assert [(each.kind, each.racer) for each in arena.sim.readouts(1).markers] == [
        ("arena", None),
        ("flag", 0),
    ]


@pytest.mark.parametrize("kinds", [("coupe", "coupe"), ("runner", "dart"), ("hover", "walker")])
def test_a_touch_takes_it_once_however_long_the_contact_lasts(kinds):
    arena = Arena(*kinds).put(0, 20, 20).put(1, 22.4, 20)
    arena.hold(SAFE_TIME - 0.8)
    assert arena.holder == 0
    arena.hold(0.9)
    assert arena.holder == 1
    arena.hold(SAFE_TIME + 0.3)
    assert arena.holder == 1
    arena.put(0, 0, 20).hold(0.1)
    arena.put(0, 20, 20).hold(0.1)
    assert arena.holder == 0


@pytest.mark.parametrize(
    ("place", "controls", "warning"),
    [
        ({"x": 30, "y": 30}, RELEASED, "Keep moving"),
        ({"x": 0, "y": 60, "speed": 10}, GENTLY, "Back into the arena"),
        ({"x": -30, "y": -30, "z": 6, "speed": 8}, Controls(0.2), "Back to the ground"),
    ],
)
def test_hiding_earns_nothing_and_loses_the_flag(place, controls, warning):
    arena = Arena(track=scene(block((-35, -40, 0), (-25, 45, 6)))).put(0, **place)
    assert arena.hold(1.5, controls) == 0 and say(arena.sim.readouts(0).warning) == warning
    assert arena.hold(IDLE_TIME - 1.4, controls) == 0 and arena.holder is None


def test_a_reset_drops_the_flag_and_is_no_short_cut_to_it_and_nobody_gets_out():
    arena = Arena()
    arena.hold(0.1, Controls(interact=1))
    assert arena.sim.racers[0].seat == 0 and arena.holder == 0
    arena.hold(0.1, Controls(reset=1), Controls(reset=1))
    assert arena.holder is None and 40 < arena.sim.body_of(0).position.length() < 56
    arena.put(1, 0, 0).hold(SAFE_TIME - 0.3)
    assert arena.holder is None
    arena.hold(0.4)
    assert arena.holder == 1


def test_it_is_offered_where_there_is_open_ground():
    offered = [
        name for name in ("flat", "playground", "docks") if "tag" in modes_of(Plan(name).outline(False))
    ]
    assert offered == ["flat", "playground"]
    assert "docks has no tag" in refusal("simulate", "--mode", "tag", "--track", "docks")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "circling"),
    [
        ("coupe", Controls(0.6, steering=0.6)),
        ("walker", Controls(1, steering=0.4)),
        ("hover", Controls(0.7, steering=0.6)),
    ],
)
def test_a_rival_catches_one_who_only_circles_and_then_keeps_the_flag_from_them(name, circling):
    entrants = [Entrant("Player", vehicle(name)), Entrant("Rival", vehicle(name), driver="medium")]
    simulation = Simulation(Setup.of(track_named("flat"), entrants, "tag"))
    while simulation.clock < 0:
        simulation.step(RELEASED)
    simulation.body_of(0).place(LPoint3(0, 0, 0), speed=8)
    while simulation.clock < 45:
        too_fast = simulation.body_of(0).reading().speed > 15 and name == "coupe"
        simulation.step(circling._replace(accelerate=0.12) if too_fast else circling)
    player, rival = simulation.result().racers
    assert 0 < player.score < rival.score and rival.resets == 0


@pytest.mark.slow
def test_a_mixed_field_plays_it_through_with_a_rewind_and_its_replay_verifies(tmp_path):
    rivals = [Entrant(name, vehicle(name), driver="medium") for name in ("runner", "hover")]
    simulation = Simulation(
        Setup.of(track_named("playground"), [Entrant("Player", vehicle("hatch")), *rivals], "tag")
    )
    run, pilot, takes = Run(simulation), simulation.autopilot(), 0
    while not simulation.mode.is_over():
        if simulation.tick == 3000 and not run.rewinds:
            run.rewind(2000)
        takes += sum(event.detail == "flag taken" for event in run.step(pilot()))
    result = simulation.result()
    assert simulation.clock == pytest.approx(90) and takes > 5 and all(each.score for each in result.racers)
    assert 75 < sum(each.columns[0].value for each in result.racers) < 90
    run.replay().save(tmp_path / "tag.replay")
    replay = read_replay(tmp_path / "tag.replay")
    shown = [replay.pose_recording.frame(tick, replay.blueprints()).markers for tick in range(0, 11000, 100)]
    assert {flag.racer for _, flag in shown} == {None, 0, 1, 2}
    assert list(differences(replay, simulate_again(replay, simulation.setup.track))) == []


def test_simulate_plays_it_where_there_is_no_road():
    result = sidestep("simulate", "--mode", "tag", "--track", "flat", "--autopilot", "--seconds", 9, "--json")
    assert len(result.json["racers"]) == 4 and any(each["score"] for each in result.json["racers"])


@pytest.mark.parametrize("name", ["coupe", "runner", "dart"])
def test_a_rival_who_has_just_missed_the_flag_does_not_orbit_it(name):
    entrants = [Entrant("Player", vehicle(name)), Entrant("Rival", vehicle(name), driver="medium")]
    simulation = Simulation(Setup.of(track_named("flat"), entrants, "tag"))
    while simulation.clock < 0:
        simulation.step(RELEASED)
    simulation.body_of(1).place(LPoint3(9, 0, 0), speed=13)
    while simulation.mode.state.holder != 1:
        assert simulation.clock < 12
        simulation.step(RELEASED)
