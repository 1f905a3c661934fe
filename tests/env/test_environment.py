import copy
import math
import os
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from examples.simple_bot import drive
from game.files.errors import InputError
from game.replay.replay_file import read_replay
from game.replay.verify import simulate_again
from tests.commands import ROOT, sidestep, write


def make(name="Race", **options):
    return gymnasium.make(f"game.env:Sidestep/{name}-v0", **options)


def sensible(seen):
    pressed = drive(seen)
    return pressed.steering, pressed.accelerate, 0, pressed.jump, 0


def episode(env, policy, seconds, seed=None):
    """Each step's observation and reward, and how it ended."""
    env.reset(seed=seed)
    steps = []
    for _ in range(round(seconds * 20)):
        action = np.clip(policy(env.unwrapped.observation), -1, 1).astype(np.float32)
        array, reward, finished, stalled, info = env.step(action)
        assert array in env.observation_space
        steps.append((env.unwrapped.observation, reward))
        if finished or stalled:
            break
    return steps, info | {"finished": finished, "stalled": stalled}


def total(steps):
    return sum(reward for _, reward in steps)


@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
@pytest.mark.parametrize("name", ["Race", "Drift"])
def test_gymnasium_finds_no_fault(name, vehicle):
    check_env(make(name, vehicle=vehicle).unwrapped, skip_render_check=True)


def test_a_seed_repeats_exactly_beside_other_environments_and_its_replay_verifies(tmp_path):
    first, second = make(opponents=1), make(opponents=1)
    steps, _ = episode(first, sensible, 1.5, seed=5)
    assert episode(second, sensible, 1.5, seed=0)[0] != steps
    assert episode(second, sensible, 1.5, seed=5)[0] == steps == episode(first, sensible, 1.5)[0]
    first.unwrapped.save_replay(tmp_path / "a.replay")
    replay, simulation = read_replay(tmp_path / "a.replay"), first.unwrapped.simulation
    assert simulate_again(replay, simulation.setup.track).simulation.state_hash() == simulation.state_hash()


@pytest.mark.parametrize("mode", ["sync", pytest.param("async", marks=pytest.mark.slow)])
@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_a_vector_of_them_runs_as_each_does_alone(mode):
    envs, alone = gymnasium.make_vec("game.env:Sidestep/Race-v0", 3, mode), make()
    actions = np.array([[0, 1, 0, 0, 0], [0.5, 1, 0, 0, 0], [0, -1, 0, 0, 0]], np.float32)
    envs.reset(seed=1)
    alone.reset()
    for _ in range(10):
        arrays, *_, infos = envs.step(actions)
        array, *_ = alone.step(actions[1])
    envs.close()
    assert (arrays[1] == array).all() and infos["distance"][0] > infos["distance"][2]


def test_the_players_folder_is_neither_read_nor_written(home):
    wanted = episode(make(), sensible, 0.5)
    assert not home.exists()
    for name in ("settings.yaml", "tracks/docks.yaml", "vehicles/coupe.yaml", "vehicles/mine.yaml"):
        write(home / name, "[broken")
    assert episode(make(), sensible, 0.5) == wanted
    with pytest.raises(InputError, match="give its file"):
        make(vehicle="mine")


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"track": "dock"}, "Did you mean 'docks'"),
        ({"track": "flat"}, "no road"),
        ({"track": -1}, "whole number from 0"),
        ({"track": 1.5}, "an id, a file or a whole number"),
        ({"vehicle": None}, "an id or a file"),
        ({"reverse": "no"}, "False, True"),
        ({"size": 84}, "a width and a height"),
        ({"size": (84, 0)}, "a width and a height"),
        ({"opponents": 8}, "0 to 7"),
        ({"route": "rough"}, "no rough route"),
    ],
)
def test_bad_options_are_named(options, told):
    with pytest.raises(InputError, match=told):
        make(**options)


@pytest.mark.parametrize(
    "options", [{"track": "playground"}, {"vehicle": "hover"}, {"reverse": True}, {"weather": "rain"}]
)
def test_an_option_of_reset_acts_as_it_does_in_make_and_stays(options):
    env = make("Drift")
    before = episode(env, sensible, 1)
    env.reset(options=options)
    assert before != episode(env, sensible, 1) == episode(make("Drift", **options), sensible, 1)


@pytest.mark.parametrize(
    ("options", "told"),
    [
        ({"vehicle": "hover", "trak": "pass"}, "'trak' is not one of"),
        ({"vehicle": "hover", "weather": "hail"}, "'hail' is not one of"),
        ({"vehicle": "hover", "track": "flat"}, "no road"),
    ],
)
def test_a_bad_option_of_reset_is_named_and_changes_nothing(options, told):
    env = make()
    wanted = episode(env, sensible, 0.5)
    with pytest.raises(InputError, match=told):
        env.reset(options=options)
    assert episode(env, sensible, 0.5) == wanted


def go_on(env, steps):
    """Gathers speed, and then slides from side to side."""
    results = []
    for _ in range(steps):
        steering, accelerate, *_ = sensible(seen := env.unwrapped.observation)
        slides = abs(steering) > 0.3 and seen.speed > 10
        action = np.clip((steering, accelerate, slides, 0, 0), -1, 1).astype(np.float32)
        array, *rest = env.step(action)
        results.append((array.tolist(), *rest))
    return results


def pickled(env):
    return pickle.loads(pickle.dumps(env))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("duplicate", "name", "vehicle", "opponents"),
    [(pickled, "Race", "coupe", 1), (pickled, "Drift", "hover", 0), (copy.deepcopy, "Drift", "coupe", 0)],
)
def test_a_copy_made_in_mid_episode_goes_on_alike_and_apart(duplicate, name, vehicle, opponents, tmp_path):
    env = make(name, opponents=opponents)
    env.reset(seed=3, options={"vehicle": vehicle})
    steps = next(step for step in range(1, 400) if go_on(env, 1)[0][1] and step >= 57)
    twin = duplicate(env)
    wanted = go_on(env, 30)
    assert go_on(twin, 30) == wanted and any(reward for _, reward, *_ in wanted)
    twin.unwrapped.save_replay(tmp_path / "a.replay")
    assert (
        f"Verified: {360 + 6 * (steps + 30)} ticks"
        in sidestep("replay", tmp_path / "a.replay", "--verify").out
    )
    assert episode(twin, sensible, 0.5) == episode(env, sensible, 0.5)


@pytest.mark.slow
def test_a_pickle_goes_on_in_another_process_after_its_track_is_deleted(tmp_path):
    track = write(tmp_path / "mine.yaml", "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 200]}]}")
    env = make(track=track)
    episode(env, sensible, 1.2)
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer).step([0, 1, 0, 0, 0])[1:])"
    track.unlink()
    done = subprocess.run(
        [sys.executable, "-c", code], input=pickle.dumps(env), cwd=ROOT, capture_output=True
    )
    assert done.stdout.decode().strip() == str(env.step([0, 1, 0, 0, 0])[1:]), done.stderr


def test_clean_driving_earns_its_metres():
    steps, info = episode(env := make(), sensible, 6)
    assert total(steps) == pytest.approx(info["distance"] - env.reset()[1]["distance"]) and total(steps) > 80


def lean(seen):
    return -(seen.road_bearing + 10) / 10, 1, 0, 0, 0


def slide_along_the_wall(seen):
    return -(seen.road_bearing + 20) / 10, 1, seen.time % 0.5 < 0.15, 0, 0


@pytest.mark.parametrize(("name", "policy"), [("Race", lean), ("Drift", slide_along_the_wall)])
def test_leaning_on_a_wall_earns_nothing(name, policy):
    steps, info = episode(make(name), policy, 10)
    touch = next(at for at, (seen, _) in enumerate(steps) if seen.touching_wall)
    assert info["distance"] > steps[touch][0].distance + 30
    assert max(reward for _, reward in steps[touch:]) <= 0


@pytest.mark.parametrize("name", ["Race", "Drift"])
def test_circling_earns_nothing_after_the_first_turn(name):
    steps, info = episode(make(name, vehicle="hover"), lambda seen: (1, 0.5, 1, 0, 0), 20)
    assert info["stalled"] and sum(abs(seen.yaw_rate) / 20 for seen, _ in steps) > 720
    assert total(steps) < 15 and total(steps[100:]) < 1


def test_going_to_and_fro_is_paid_once():
    def to_and_fro(seen):
        goal = 5 * (seen.time < 3) if seen.time % 6 < 3 else -8
        return 0, goal - seen.distance - 0.7 * seen.forward_speed, 0, 0, 0

    steps, info = episode(make(), to_and_fro, 20)
    assert info["stalled"] and total(steps) > 5 and total(steps[120:]) == 0
    assert any(seen.forward_speed > 3 for seen, _ in steps[120:])


def test_new_road_in_reverse_earns_nothing():
    env = make(vehicle="hover")

    def backward(seen):
        error = math.remainder(seen.road[2].bearing - 180, 360)
        return -error / 20, -(abs(error) < 30), 0, 0, 0

    steps, info = episode(env, backward, 9)
    assert info["distance"] > 5 and total(steps) == 0


def test_the_step_of_a_reset_earns_nothing():
    env = make()
    env.reset()
    simulation = env.unwrapped.simulation
    simulation.rules.reset(simulation.racers[0], (simulation.course.point(20), 20))
    _, reward, *_, info = env.step(np.array([0, 1, 0, 0, 0], np.float32))
    assert (reward, info["resets"]) == (0, 1) and info["distance"] > 30


def test_drift_rewards_add_up_to_the_score_and_a_crash_takes_them_back():
    env = make("Drift")
    env.reset()
    simulation, earned, rewards = env.unwrapped.simulation, 0.0, []
    pilot, score = simulation.autopilot(), simulation.racers[0].score
    while earned < 3:
        assert simulation.clock < 20
        pressed = pilot()
        action = pressed.steering, pressed.accelerate - pressed.brake, pressed.handbrake, 0, 0
        earned += env.step(np.array(action, np.float32))[1]
    assert earned == pytest.approx((score.total + score.combo * score.multiplier) / 100, abs=0.02)
    banked, combo = score.total, score.combo
    while score.combo >= combo:
        rewards.append(env.step(np.array([0, 1, 0, 0, 0], np.float32))[1])
    assert score.total == banked and earned + sum(rewards) == pytest.approx(banked / 100, abs=0.02)


@pytest.mark.slow
def test_a_carving_hover_craft_scores_in_a_drift_run():
    side = 0

    def carve(seen):
        nonlocal side
        steering, *_ = sensible(seen)
        if side * steering > 0.1:
            # A carve turns by itself.
            return steering - 0.3 * side, 1, 1, 0, 0
        side = np.sign(steering) if abs(steering) > 0.3 and not side else 0
        return steering, 1, abs(side), 0, 0

    steps, info = episode(make("Drift", vehicle="hover"), carve, 120)
    assert info["finished"] and info["score"] > 1000
    assert total(steps) == pytest.approx(info["score"] / 100, rel=0.05)


@pytest.mark.slow
@pytest.mark.parametrize("track", [7, "daily"])
def test_a_generated_track_is_lapped_and_replayed(track, tmp_path):
    steps, info = episode(env := make(track=track), sensible, 200)
    assert (
        info["finished"] and not info["stalled"] and info["time"] == pytest.approx(len(steps) / 20, abs=0.1)
    )
    env.unwrapped.save_replay(tmp_path / "a.replay")
    assert sidestep("replay", tmp_path / "a.replay", "--verify").code == 0


DRAW = """
import copy, pickle, gymnasium, numpy as np
from gymnasium.utils.env_checker import check_env

def make(size=(240, 160), **options):
    env = gymnasium.make("game.env:Sidestep/Race-v0", size=size, **options)
    env.reset()
    return env

check_env(make().unwrapped)
first, second = make(render_mode="rgb_array"), make(render_mode="rgb_array", vehicle="hover")
car, craft = first.render().astype(int), second.render().astype(int)
first.close()
assert car.shape == (160, 240, 3) and np.abs(second.render() - craft).mean() < 1 < np.abs(car - craft).mean()
red, _, blue = car[110:130, 110:130].mean(axis=(0, 1))
assert red > blue + 30, "the orange coupe stands low in the middle"
for _ in range(40):
    second.step(np.array([0, 1, 0, 0, 0], np.float32))
assert np.abs(second.render() - craft).mean() > 5

small = make((84, 84), render_mode="rgb_array")
docks = small.render().astype(int)
assert docks.shape == (84, 84, 3) and docks.std() > 20
for twin in (copy.deepcopy(small), pickle.loads(pickle.dumps(small))):
    assert np.abs(twin.render() - docks).mean() < 1
    twin.close()
small.reset(options={"track": "playground", "vehicle": "hover"})
wanted = make((84, 84), render_mode="rgb_array", track="playground", vehicle="hover").render().astype(int)
assert np.abs(small.render() - wanted).mean() < 1 < np.abs(docks - wanted).mean()
"""


@pytest.mark.parametrize("with_display", [True, False])
@pytest.mark.slow
def test_it_draws_several_at_once(with_display, display):
    environment = os.environ | {"DISPLAY": display if with_display else ""}
    command = [sys.executable, "-W", "error", "-c", DRAW]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=200)
    if "no EGL" in done.stderr:
        pytest.skip("this test needs EGL")
    assert done.returncode == 0, done.stderr


@pytest.mark.slow
def test_the_game_runs_without_gymnasium():
    modules = "game.cli.commands.play, game.cli.commands.simulate, game.bot"
    code = f"import sys, {modules}; sys.exit('gymnasium' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0
