"""Travel and calls, through the real simulation, its replays and its rewind."""

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.config.blueprint import load_shipped
from game.physics.controls import CALL, LAST_REQUEST, TRAVEL, Controls
from game.race.entrants import Entrant
from game.race.field.spawning import stand, surface_at
from game.race.field.world import World
from game.race.reasons import Reason
from game.race.setup import Resumed, Setup, solo
from game.race.simulation import Simulation
from game.replay import run as run_module
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track import load_track
from game.track.model import Place
from tests.commands import write

OPEN = """
places:
  - {name: Home, at: [0, 0]}
  - {name: Far, at: [300, 200], heading: 90}
no_calling: [{at: [-200, 0], size: [60, 60]}]
ramps: [{at: [100, 0], width: 30, height: 8, angle: 60, deck: 30}]
challenges: [{name: Barn, goal: find, at: [0, 40], parks: dart}]
"""
GARAGE = ("hatch", "walker", "hover", "coupe")


@pytest.fixture(scope="module")
def setup(tmp_path_factory):
    track = load_track(str(write(tmp_path_factory.mktemp("open") / "open.yaml", OPEN)))
    return solo(track, load_shipped("coupe"), garage=tuple(map(load_shipped, GARAGE)))


def ask(run, request, ticks=40, **pressed):
    """Returns the reason for a refusal."""
    events = [*run.step(Controls(request=request, **pressed))]
    for _ in range(ticks):
        events += run.step(Controls(**pressed))
    return next((each.detail for each in events if each.kind == "hint"), None)


def vehicle(simulation, racer=0):
    return simulation.roster.blueprints[simulation.racers[racer].body].id


def test_travel_stands_the_vehicle_at_the_place(setup):
    simulation = Simulation(setup)
    ask(simulation, TRAVEL + 1)
    pose = simulation.player_body.pose()
    assert (*pose.position.xy, pose.rotation.get_hpr().x) == pytest.approx((300, 200, 90), abs=0.1)


def test_a_called_vehicle_is_driven_at_once_and_the_last_one_stays(setup):
    simulation = Simulation(setup)
    for index, name in enumerate(GARAGE):
        left, was_at = simulation.player_body, simulation.player_body.position
        assert ask(simulation, CALL + index, 180, accelerate=1) is None
        assert vehicle(simulation) == name
        assert simulation.player_body.reading().forward_speed > 3
        assert left in simulation.roster.in_the_world() and (left.position - was_at).length() < 1.5


@pytest.mark.parametrize(
    ("spot", "refusal"), [((100, 20), Reason.NO_WAY_IN), ((-200, 0), Reason.NO_CALLING), ((100, 60), None)]
)
@pytest.mark.parametrize("index", range(3))
def test_nothing_is_called_onto_a_roof_or_where_the_track_forbids_it(setup, spot, refusal, index):
    simulation = Simulation(setup)
    stand(simulation.world, simulation.player_body, surface_at(simulation.world, *spot), 0)
    assert ask(simulation, CALL + index, 1) == refusal
    assert vehicle(simulation) == ("coupe" if refusal else GARAGE[index])


def test_only_a_hover_craft_is_called_onto_water(setup):
    track = load_track("playground")
    lake, world = max(track.lakes, key=lambda each: each.size[0]), World(track)
    track = type(track)(**vars(track) | {"places": setup.track.places})
    world.track = track
    simulation = Simulation(solo(track, load_shipped("dart"), garage=setup.garage), world)
    stand(world, simulation.player_body, surface_at(world, lake.at[0] + lake.size[0] / 4, lake.at[1]), 0)
    assert ask(simulation, CALL) == Reason.NO_LEVEL_GROUND
    assert ask(simulation, CALL + 2) is None
    assert vehicle(simulation) == "hover" and not simulation.player_body.drowned


_REQUESTS = st.sampled_from([TRAVEL, TRAVEL + 1, TRAVEL + 2, *range(CALL, CALL + 5), LAST_REQUEST, 7])


def test_a_run_with_requests_and_a_rewind_verifies(setup, tmp_path):
    # Given the setup as an argument, Hypothesis would spend its time printing it.
    @settings(max_examples=4, phases=[Phase.generate])
    @given(st.lists(st.tuples(_REQUESTS, st.booleans()), min_size=3, max_size=6), st.integers(1, 60))
    def check(requests, back):
        _verify_with_a_rewind(setup, tmp_path / "roam.replay", requests, back)

    check()


def _verify_with_a_rewind(setup, path, requests, back):
    run, hashes = Run(Simulation(setup)), {}
    for request, gets_out in requests:
        run.step(Controls(interact=gets_out))
        ask(run, request, 34, accelerate=1)
        hashes[run.simulation.tick] = run.simulation.state_hash()
    run.rewind(run.simulation.tick - back)
    run.rewind(tick := min(hashes))
    assert (run.simulation.tick, run.simulation.state_hash()) == (tick, hashes[tick])
    ask(run, CALL + 1, accelerate=1)
    ask(run, CALL + 2, accelerate=1)
    run.replay().save(path)
    replay = read_replay(path)
    assert list(differences(replay, simulate_again(replay, setup.track))) == []
    body = replay.pose_recording.focus(replay.header.ticks)[0]
    assert replay.called()[body, replay.pose_recording.called_at(replay.header.ticks)[body]][0].id == "hover"


def test_a_friend_is_never_put_out_of_a_vehicle(setup):
    entrants = [Entrant(name, load_shipped("coupe")) for name in "AB"]
    simulation = Simulation(Setup.of(setup.track, entrants, garage=setup.garage))

    def both(first, second):
        for tick in range(40):
            simulation.step(*(each if not tick else Controls() for each in (first, second)))

    both(Controls(request=CALL), Controls(interact=1))
    walker, left = simulation.body_of(1), simulation.roster.bodies[0]
    walker.place(LPoint3(left.position.x - 1.6, left.position.y, 0))
    both(Controls(), Controls(interact=1))
    assert simulation.racers[1].body == 0
    both(Controls(request=CALL + 1), Controls())
    assert [vehicle(simulation, racer) for racer in (0, 1)] == ["walker", "coupe"]
    both(Controls(request=TRAVEL + 1), Controls(request=TRAVEL + 1))
    assert 3 < (simulation.body_of(0).position - simulation.body_of(1).position).length() < 12


def test_a_resumed_roam_starts_on_foot_and_verifies(setup):
    run = Run(Simulation(setup.revised(resumed=Resumed(Place((50, 50, 0), 30), Place((100, 20, 8))))))
    ask(run, 0, accelerate=1)
    assert vehicle(run.simulation) == "on_foot" and run.simulation.player_body.position.z > 8
    assert tuple(run.simulation.roster.bodies[0].position.xy) == pytest.approx((50, 50), abs=0.1)
    assert list(differences(run.replay(), simulate_again(run.replay(), setup.track))) == []


def test_a_long_roam_keeps_only_its_latest_part(setup, monkeypatch, tmp_path):
    monkeypatch.setattr(run_module, "_ROAM_BYTES", 30_000)
    monkeypatch.setattr(run_module, "_WORTH_WATCHING", 60)
    run = Run(Simulation(setup))
    ask(run, CALL + 1)
    while not (run.recording_start > 600 and run.full is None):
        run.step(Controls(accelerate=1))
        assert run.pose_recording.size < 32_000
    run.replay().save(tmp_path / "late.replay")
    replay = read_replay(tmp_path / "late.replay")
    (((body, _), (called, _)),) = replay.called().items()
    frame = replay.pose_recording.frame(replay.header.ticks, [called] * len(replay.header.vehicles))
    assert called.id == "walker" and frame.time == pytest.approx(run.simulation.clock)
    assert (frame.readings[body].position - run.simulation.player_body.position).length() < 1
