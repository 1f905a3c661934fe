"""Any mix of players and rivals, in any order, and modes as objects."""

import pytest

from game.config.blueprint import load_shipped
from game.physics.controls import RELEASED, Controls
from game.race import modes
from game.race.entrants import Entrant
from game.race.setup import Setup, SetupError, solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from tests.commands import refusal, sidestep, write
from tests.driving import track_named, vehicle


def two_players(mode="race", **options):
    entrants = [
        Entrant("Rival", vehicle("hatch"), driver="easy"),
        Entrant("Left", vehicle("coupe"), "blue"),
        Entrant("Right", vehicle("coupe", "mass=900")),
    ]
    return Setup.of(track_named("playground"), entrants, mode, **options)


def test_each_player_drives_their_own_vehicle_and_neither_is_entrant_0():
    simulation = Simulation(two_players())
    for _ in range(6 * 120):
        simulation.step(RELEASED, Controls(accelerate=1))
    rival, left, right = (simulation.body_of(racer).reading().speed for racer in range(3))
    assert simulation.players == [1, 2] and simulation.player_body is simulation.body_of(1)
    assert left < 0.1 and right > 10 and rival > 5
    assert [each.name for each in simulation.result().by_place][-1] == "Left"


def test_two_players_share_a_run_its_rewind_and_a_replay_that_verifies(tmp_path):
    run = Run(Simulation(two_players(opponents=2)))
    pilots = [run.simulation.autopilot(racer=racer) for racer in run.simulation.players]
    for tick in range(1100):
        if tick == 900:
            run.rewind(700)
        run.step(*[pilot() for pilot in pilots])
    run.replay().save(path := tmp_path / "two.replay")
    replay = read_replay(path)
    assert sidestep("replay", path, "--verify").code == 0
    assert [replay.pose_recording.focus(800, player)[0] for player in range(2)] == [1, 2]
    assert all(replay.pose_recording.distances(player)[-1] > 20 for player in range(2))
    colours = [look.colour for look in replay.header.body_looks]
    assert colours[1] == "blue" and len(set(colours)) == 5
    with pytest.raises(ValueError, match="2 players"):
        run.step(RELEASED)


def test_in_free_roam_each_player_can_get_out():
    entrants = [Entrant(name, vehicle("coupe")) for name in ("Left", "Right")]
    simulation = Simulation(Setup.of(track_named("flat"), entrants))
    for tick in range(240):
        simulation.step(RELEASED, Controls(interact=tick > 120))
    assert [racer.seat for racer in simulation.racers] == [0, None]
    assert (simulation.body_of(0).position - simulation.roster.bodies[1].position).length() > 5


@pytest.mark.parametrize("mode", ["race", "relay"])
def test_rivals_and_relay_vehicles_are_the_shipped_ones_whatever_the_folder_holds(home, mode):
    write(home / "vehicles" / "hatch.yaml", "max_force: 100")
    write(home / "vehicles" / "walker.yaml", "kind: car")
    simulation = Simulation(solo(track_named("glacier"), vehicle("coupe"), mode, opponents=7))
    others = simulation.roster.blueprints[1:]
    assert "hatch" in [each.id for each in others] and all(each == load_shipped(each.id) for each in others)


class Sprint(modes.Mode):
    """The first to 50 m. All that a new mode needs is here."""

    id, name, about = "sprint", "Sprint", "The first to 50 m."

    def judge(self, racer, progress, course, clock, dt):
        if progress.distance > 50:
            self.state = self.state or racer.index + 1
            progress.lap_started = clock
            self.finish(racer, progress)


def test_a_new_mode_is_one_class_and_its_state_is_restored(monkeypatch, tmp_path):
    monkeypatch.setitem(modes.MODES, "sprint", Sprint)
    run = Run(Simulation(solo(track_named("playground"), vehicle("coupe"), "sprint")))
    simulation, start = run.simulation, run.simulation.snapshot()
    for _ in range(9 * 120):
        run.step(Controls(accelerate=1))
    (standing,) = simulation.result().racers
    assert standing.finished and 2 < standing.time < 6 and simulation.mode.state == 1
    run.replay().save(tmp_path / "sprint.replay")
    assert sidestep("replay", tmp_path / "sprint.replay", "--verify").code == 0
    simulation.restore(start)
    assert simulation.mode.state is None


def test_a_revised_setup_picks_its_rivals_again_and_reads_no_file_twice(monkeypatch):
    setup = two_players(opponents=4)
    walking = setup.with_vehicles({1: vehicle("walker")})
    assert [each.vehicle.spec.kind for each in walking.entrants] == ["car", "walker", "car", *["walker"] * 4]
    monkeypatch.setattr("game.config.blueprint.read_document", None)
    assert setup.revised(laps=3).entrants == setup.entrants and len(setup.revised(opponents=1).entrants) == 4


def test_a_setup_names_the_choice_that_is_wrong_and_the_command_line_its_flag():
    with pytest.raises(SetupError, match=r"^route: playground has no nowhere route"):
        two_players(route_name="nowhere")
    assert "--opponents: a tandem is for 2" in refusal("simulate", "--mode", "tandem", "--opponents", 3)
    assert "--mode: flat has no race" in refusal("simulate", "--mode", "race", "--track", "flat")
