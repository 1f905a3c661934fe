import pytest

from game.physics.controls import RELEASED
from game.race.entrants import Entrant
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track import load_track
from game.ui.wording import figure_text, say
from tests.commands import sidestep, write
from tests.driving import track_named, vehicle


def until(run, clock, *drivers):
    events = []
    while run.simulation.clock < clock and not run.simulation.mode.is_over():
        events += run.step(*[driver() for driver in drivers])
    return events


@pytest.mark.slow
def test_the_last_is_warned_goes_out_and_watches_and_a_rewind_brings_them_back(tmp_path):
    run = Run(
        simulation := Simulation(
            solo(track_named("playground"), vehicle("coupe"), "elimination", opponents=2)
        )
    )
    names = ["You", *(each.name for each in simulation.setup.entrants[1:])]
    until(run, 13, lambda: RELEASED)
    assert simulation.readouts(0).warning is None and not simulation.readouts(0).markers
    events = until(run, 19.9, lambda: RELEASED)
    own, rival = simulation.readouts(0), simulation.readouts(1)
    assert say(own.warning) == "You are last: pass someone!" and rival.warning is None
    assert [(each.kind, each.racer) for each in rival.markers] == [("danger", 0)]
    assert [(each.body, each.strength) for each in events if each.kind == "countdown"] == [
        (0, 3),
        (0, 2),
        (0, 1),
    ]
    until(run, 23, lambda: RELEASED)
    own, last = simulation.readouts(0), simulation.standings()[1]
    assert own.watching == last and own.warning is None
    assert not simulation.readings()[0].present and [each.out for each in own.order] == [False, False, True]
    assert say(simulation.readouts(1).advice, ["Kit", *names[1:]]) == "Kit is out"

    run.rewind(simulation.tick - 5 * 120)
    assert simulation.readings()[0].present and not simulation.racers[0].finished
    until(run, 99, lambda: RELEASED)
    winner, second, third = simulation.result().by_place
    assert (third.name, third.time, second.time, winner.time) == ("Player", 20, 40, 40)
    assert winner.score > second.score > 400 and figure_text(winner.columns[-1]) == f"{winner.score:,} m"
    run.replay().save(tmp_path / "out.replay")
    replay = read_replay(tmp_path / "out.replay")
    assert list(differences(replay, simulate_again(replay, simulation.setup.track))) == []


def test_on_an_open_road_those_who_reach_the_end_are_safe(tmp_path):
    road = write(tmp_path / "dash.yaml", "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 300]}]}")
    entrants = [Entrant(name, vehicle("coupe")) for name in ("Idle", "Quick", "Late")]
    run = Run(
        simulation := Simulation(Setup.of(load_track(str(road)), entrants, "elimination")), record=False
    )
    quick, late = simulation.autopilot(racer=1), simulation.autopilot(racer=2)
    until(run, 99, lambda: RELEASED, quick, lambda: late() if simulation.clock > 2 else RELEASED)
    assert [each.name for each in simulation.result().by_place] == ["Quick", "Late", "Idle"]
    assert simulation.clock < 20


@pytest.mark.slow
@pytest.mark.parametrize(("name", "track"), [("walker", "canyon"), ("hover", "archipelago")])
def test_simulate_plays_it_to_the_end_in_any_kind(name, track):
    run = "--mode", "elimination", "--track", track, "--vehicle", name, "--opponents", 2, "--autopilot"
    result = sidestep("simulate", *run, "--json").json
    assert result["ticks"] == 43 * 120 and all(each["finished"] for each in result["racers"])
    assert sorted(each["place"] for each in result["racers"]) == [1, 2, 3]
