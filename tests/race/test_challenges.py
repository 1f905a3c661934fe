import math
from itertools import product
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.config.blueprint import load_shipped
from game.config.tracks.challenges import ChallengeSpec, Goal
from game.files.errors import InputError
from game.physics.controls import Controls
from game.profile.challenge_progress import best_of, note_done
from game.profile.records import Records
from game.race.field.spawning import surface_at
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.watchers.attempts import Attempt, Ending
from game.race.watchers.challenges import ChallengeJudge
from game.track import Plan, load_track
from game.track.editing.challenges import fitted_to_its_goal
from tests.commands import sidestep, write
from tools.challenges import drive

DASH = "{name: Dash, at: [0, 10], target: 6, gates: [{at: [0, 30]}, {at: [0, 60]}]}"
LEAP = "{name: Leap, at: [0, 10], goal: jump, target: 15}"
RAMP = "ramps: [{at: [0, 60], height: 2}]"


@pytest.fixture
def track_with(tmp_path):
    """An endless plane, on which the player starts at the origin and faces +Y."""

    def build(*challenges, more=""):
        lines = "".join(f"  - {each}\n" for each in challenges)
        return load_track(str(write(tmp_path / "yard.yaml", f"challenges:\n{lines}{more}")))

    return build


def first_outcome(track, controls=lambda simulation: Controls(accelerate=1), vehicle="coupe", seconds=14):
    simulation = Simulation(solo(track, load_shipped(vehicle)))
    judge = ChallengeJudge(simulation)
    for _ in range(seconds * 120):
        simulation.step(controls(simulation))
        judge.follow(simulation)
        if outcome := judge.outcome:
            return outcome
    return None


def test_the_clock_runs_from_the_ring_to_the_last_gate(track_with):
    ticks = []

    def flat_out(simulation):
        if 14.5 < simulation.player_body.position.y < 55.5:
            ticks.append(simulation.tick)
        return Controls(accelerate=1)

    outcome = first_outcome(track_with(DASH), flat_out)
    assert outcome.ending is Ending.DONE
    assert outcome.seconds == pytest.approx(len(ticks) / 120, abs=0.02)


@pytest.mark.parametrize(
    ("old", "new", "ending"),
    [
        ("target: 6", "target: 1.5", Ending.TOO_SLOW),
        (
            "6, gates: [{at: [0, 30]}, {at: [0, 60]",
            "1, gates: [{at: [0, 30]}, {at: [0, 90]",
            Ending.OUT_OF_TIME,
        ),
        ("[0, 60]", "[6, 60]", Ending.STRAYED),
        ("[0, 60]", "[0, 60], move: stop", Ending.STRAYED),
        ("[0, 60]", "[0, 60], move: drift", Ending.STRAYED),
        ("[0, 60]", "[0, 60], vehicle: person", Ending.OUT_OF_TIME),
    ],
)
def test_driving_straight_on_does_not_do_what_asks_for_more(track_with, old, new, ending):
    assert first_outcome(track_with(DASH.replace(old, new))).ending is ending


def test_only_its_own_kind_starts_a_challenge(track_with):
    track = track_with(DASH.replace("target", "vehicle: hover, target"))
    assert first_outcome(track, seconds=5) is None
    assert first_outcome(track, vehicle="hover").ending is Ending.DONE


def test_a_ring_on_the_way_does_not_take_over_a_try(track_with):
    other = "{name: Other, at: [0, 45], target: 9, gates: [{at: [0, 80]}]}"
    assert first_outcome(track_with(DASH, other)).challenge.spec.name == "Dash"


def test_a_gate_on_a_deck_is_not_passed_below_it(track_with):
    deck = "ramps: [{at: [2, 30], width: 1, height: 8, angle: 20, deck: 20}]"
    assert first_outcome(track_with(DASH.replace("[0, 60]", "[2, 60]"), more=deck)).ending is Ending.STRAYED


@settings(max_examples=4)
@given(speed=st.floats(18, 40))
def test_a_jump_is_as_long_as_the_flight(tmp_path_factory, speed):
    path = write(tmp_path_factory.mktemp("yard") / "yard.yaml", f"challenges: [{LEAP}]\n{RAMP}")
    simulation = Simulation(solo(load_track(str(path)), load_shipped("coupe"), speed=speed))
    judge, flight, outcome = ChallengeJudge(simulation), [], None
    while not outcome and simulation.clock < 8:
        simulation.step(Controls(accelerate=0.6))
        judge.follow(simulation)
        reading, outcome = simulation.player_body.reading(), judge.outcome
        flight += [reading.position.y] if not any(each.grounded for each in reading.supports) else []
    assert outcome.ending is Ending.DONE
    assert outcome.metres == pytest.approx(flight[-1] - flight[0], abs=1.5)


def test_a_short_jump_fails(track_with):
    outcome = first_outcome(track_with(LEAP.replace("15", "50"), more=RAMP))
    assert outcome.ending is Ending.TOO_SHORT and 15 < outcome.metres < 50


def test_a_reset_gives_up(track_with):
    def reset_half_way(simulation):
        return Controls(accelerate=1, reset=simulation.player_body.position.y > 40)

    assert first_outcome(track_with(DASH), reset_half_way).ending is Ending.RESET


def test_the_best_is_kept_until_a_gate_moves(track_with):
    records, dash = Records([]), first_outcome(track_with(DASH))
    leap = first_outcome(track_with(LEAP, more=RAMP))
    for seconds, metres in ((4.0, 20.5), (3.25, 31.25), (5.0, 16.0)):
        note_done(records, "yard", dash._replace(seconds=seconds))
        note_done(records, "yard", leap._replace(metres=metres))
    renamed, moved = (
        track_with(DASH.replace(*edit)).challenges[0] for edit in (("Dash", "Run"), ("30", "31"))
    )
    found = [best_of(Records([]), "yard", spec) for spec in (renamed, moved, leap.challenge.spec)]
    assert found == [3.25, None, 31.25]
    assert records.medals() == {}


@pytest.mark.parametrize(
    ("challenges", "message"),
    [
        (["{name: A, at: [0, 0], target: 5}"], "line 2: challenges.0: .* needs at least one gate"),
        ([DASH, LEAP], "line 1: challenges: the starts of 0 and 1 should be 9 m apart"),
        ([DASH.replace("[0, 30]", "[0, 15]")], "line 2: .* first gate reaches into its start"),
        ([DASH.replace("[0, 60]", "[0, 60], vehicle: walker, move: drift")], "gates.1 asks for a drift"),
        ([DASH.replace("[0, 60]", "[0, 60], move: halt")], "challenges.0.gates.1.move is 'halt'"),
        ([DASH.replace("target: 6, ", "")], "challenges.0: its target should be a number from 1 to 1000"),
        ([DASH.replace("target: 6", "goal: view")], "the goal view has no gates"),
        ([DASH.replace("target: 6", "goal: climb, parks: dart")], "only a challenge with the goal find"),
        (["{name: A, at: [0, 0], goal: find, parks: dert}"], "line 2: unknown vehicle 'dert'. Did you mean"),
        ([f"{{name: A, id: a, at: [0, {y}], goal: find}}" for y in (0, 20)], "0 and 1 are both 'a'"),
        ([LEAP.replace("10", f"{at}0") for at in range(201)], "at most 200 items"),
    ],
)
def test_a_bad_challenge_is_named(track_with, challenges, message):
    with pytest.raises(InputError, match=f"yard.yaml, .*{message}"):
        track_with(*challenges)


def test_a_copy_of_the_playground_has_its_challenges():
    assert sidestep("new", "track", "copy").code == 0
    assert Plan("copy").spec.challenges == Plan("playground").spec.challenges != ()


@pytest.fixture(scope="module")
def playground():
    track = load_track("playground")
    return track, World(track)


def _on_the_playground():
    in_ci = ("Long jump", "Pagoda post")
    for spec in Plan("playground").spec.challenges:
        yield pytest.param(spec, id=spec.name, marks=() if spec.name in in_ci else pytest.mark.slow)


@pytest.mark.parametrize("spec", list(_on_the_playground()))
def test_each_of_the_playgrounds_can_be_done(playground, spec):
    outcome = drive(*playground, spec)
    assert (outcome.challenge.spec, outcome.ending) == (spec, Ending.DONE)


@pytest.mark.parametrize(("target", "ending"), [(60, Ending.DONE), (140, Ending.TOO_SLOW), (400, None)])
def test_a_trap_takes_the_top_speed_in_it(track_with, target, ending):
    speeds = []

    def flat_out(simulation):
        if 55.5 < simulation.player_body.position.y < 64.5:
            speeds.append(simulation.player_body.reading().speed * 3.6)
        return Controls(accelerate=1)

    trap = f"{{name: Trap, goal: speed, at: [0, 60], target: {target}}}"
    outcome = first_outcome(track_with(trap), flat_out, seconds=7)
    assert (outcome and outcome.ending) is ending
    assert not outcome or outcome.figure == pytest.approx(max(speeds), abs=1)


def test_a_zone_pays_for_a_drift_but_not_for_grip_or_doughnuts(track_with):
    zone = "{name: Zone, goal: drift, at: [0, 20], target: 20, gates: [{at: [25, 95], width: 40}]}"
    track = track_with(zone.replace("25, 95", "0, 95"))
    assert first_outcome(track)[1::4] == (Ending.TOO_SHORT, 0)

    def sliding(simulation):
        y = simulation.player_body.position.y
        return Controls(
            1, handbrake=45 < y < 50, steering=(y > 45 or simulation.player_body.position.x > 1) * 1
        )

    assert first_outcome(track_with(zone), sliding).ending is Ending.DONE
    simulation = Simulation(solo(track_with(zone.replace("25, 95", "0, 400")), load_shipped("coupe")))
    attempt, points = Attempt(ChallengeJudge(simulation).challenges[0]), []
    circling = simulation.player_body.reading()._replace(state="drift", slip=40, speed=10)
    for tick in range(3000):
        place = LPoint3(10 * math.cos(tick / 120), 60 + 10 * math.sin(tick / 120), 1)
        attempt.advance(circling._replace(position=place), "car")
        points.append(attempt.points)
    assert points[800] == points[-1] > 50
    attempt.crash()
    assert attempt.points == 0


@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
def test_a_run_is_for_any_vehicle_and_a_zone_on_the_way_does_not_end_it(track_with, vehicle):
    run = "{name: Run, goal: run, at: [0, 8], target: 12, gates: [{at: [0, 70]}]}"
    zone = "{name: Zone, goal: drift, at: [0, 18], target: 20, gates: [{at: [0, 50]}]}"
    outcome = first_outcome(track_with(run, zone), vehicle=vehicle)
    assert (outcome.challenge.spec.name, outcome.ending) == ("Run", Ending.DONE)


def test_a_height_puts_a_find_under_a_roof_and_out_of_sight(track_with):
    deck = "ramps: [{at: [0, 20], height: 7, angle: 60, deck: 20}]"
    finds = [f"{{name: F, goal: find, hidden: true, at: {at}}}" for at in ([0, 34], [0, 15, 0], [20, 15])]
    simulation = Simulation(solo(track_with(*finds, more=deck), load_shipped("coupe")))
    judge = ChallengeJudge(simulation)
    for _ in range(8):
        simulation.step(Controls())
        judge.follow(simulation)
    assert [each.start.z for each in judge.challenges] == pytest.approx([7, 0, 0], abs=0.1)
    assert judge.in_sight(simulation) == judge.challenges[1:]
    assert surface_at(simulation.world, 0, 34, 3).z == pytest.approx(0, abs=0.1)


def test_a_hidden_vehicle_is_found_by_climbing_in(track_with):
    track = track_with("{name: Barn, goal: find, at: [-3.6, 0], parks: minnow}")
    assert first_outcome(track, lambda simulation: Controls(), seconds=1) is None
    outcome = first_outcome(
        track, lambda run: Controls(strafe=-(run.tick > 30), interact=run.tick in (20, 150)), seconds=2
    )
    assert (outcome.ending, outcome.vehicle) == (Ending.DONE, "minnow")


def test_the_editor_can_change_any_goal_to_any_other():
    start = {
        "name": "A",
        "at": [0, 0],
        "vehicle": "walker",
        "needs": ["hover"],
        "goal": "find",
        "parks": "tug",
    }
    for goals in product(get_args(Goal), repeat=2):
        challenge = start
        for goal in goals:
            challenge = fitted_to_its_goal(challenge | {"goal": goal})
            assert ChallengeSpec.model_validate(challenge).goal == goal
