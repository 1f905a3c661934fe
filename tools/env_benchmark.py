"""The cost of an environment's step and reset: python -m tools.env_benchmark

With highway-env and gymnasium[box2d] installed, it measures their racetrack and CarRacing too. All take
turns, so that a drift in the machine's speed falls on all alike, and all figures are processor time.
"""

import importlib.util
import os
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable

import gymnasium
import numpy as np

from examples.simple_bot import drive
from game.bot import as_controls
from game.bot.bot_file import DECISION_TICKS
from game.race.simulation import Simulation

_ROUNDS, _STEPS = 20, 50
_STEP_AIM, _RESET_AIM = 1.5, 0.020
_OURS = {
    "docks, coupe": ("Race", {}),
    "docks, coupe, drift": ("Drift", {}),
    "canyon, walker": ("Race", {"track": "canyon", "vehicle": "walker"}),
    "docks, hover": ("Race", {"vehicle": "hover"}),
    "docks, coupe, 7 rivals": ("Race", {"opponents": 7}),
}
_OTHERS = {
    "highway-env's racetrack": ("highway_env", "highway_env:racetrack-v1", 5),
    "CarRacing": ("Box2D", "CarRacing-v3", 50),
}
"""The module that each needs, its id, and its steps in a second of its own time."""


class Contender:
    """Another's environment, under random actions."""

    def __init__(self, env: gymnasium.Env, rate: int) -> None:
        self.env, self.rate, self.spent, self.resets = env, rate, Counter[str](), list[float]()
        env.action_space.seed(0)
        env.reset(seed=0)

    def timed(self, what: str, work: Callable[..., object], *arguments: object) -> object:
        started = time.process_time()
        result = work(*arguments)
        self.spent[what] += time.process_time() - started
        return result

    def step(self) -> None:
        _, _, terminated, truncated, _ = self.timed("step", self.env.step, self.env.action_space.sample())
        if terminated or truncated:
            self.env.reset()

    def time_a_reset(self) -> None:
        started = time.process_time()
        self.env.reset()
        self.resets.append(time.process_time() - started)


class Ours(Contender):
    """The example bot drives it. A bare simulation does the same ticks."""

    def __init__(self, env: gymnasium.Env) -> None:
        super().__init__(env, env.metadata["render_fps"])
        self._bare = Simulation(env.unwrapped.simulation.setup)
        self._bare.restore(env.unwrapped.simulation.snapshot())

    def step(self) -> None:
        pressed = drive(self.env.unwrapped.observation)
        action = np.clip([pressed.steering, pressed.accelerate, 0, pressed.jump, 0], -1, 1).astype(np.float32)
        self.timed("step", self.env.step, action)
        self.timed("bare", self._tick, as_controls(action))

    def _tick(self, controls: object) -> None:
        for _ in range(DECISION_TICKS):
            self._bare.step(controls)

    def did_the_same(self) -> bool:
        return self._bare.state_hash() == self.env.unwrapped.simulation.state_hash()


def main() -> int:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    ours = {
        name: Ours(gymnasium.make(f"game.env:Sidestep/{kind}-v0", **options))
        for name, (kind, options) in _OURS.items()
    }
    others = {
        name: Contender(gymnasium.make(env_id), rate)
        for name, (module, env_id, rate) in _OTHERS.items()
        if importlib.util.find_spec(module)
    }
    everyone = ours | others
    for _ in range(_ROUNDS):
        for contender in everyone.values():
            for _ in range(_STEPS):
                contender.step()
    assert all(each.did_the_same() for each in ours.values())
    for _ in range(_ROUNDS):
        for contender in everyone.values():
            contender.time_a_reset()
    print(f"{'':26}{'ms a step':>10}{'× its ticks':>13}{'× real time':>13}{'ms a reset':>12}")
    missed = False
    for name, each in everyone.items():
        step, reset = each.spent["step"] / (_ROUNDS * _STEPS), statistics.median(each.resets)
        ratio = each.spent["step"] / each.spent["bare"] if name in ours else None
        missed |= ratio is not None and (ratio > _STEP_AIM or reset > _RESET_AIM)
        ticks = f"{ratio:.2f}" if ratio else ""
        print(f"{name:26}{step * 1000:10.2f}{ticks:>13}{1 / each.rate / step:13.1f}{reset * 1000:12.1f}")
    full_field = ours["docks, coupe, 7 rivals"]
    full_field.timed("line up", lambda: full_field.env.reset(seed=1))
    print(
        f"A reset to another seed, which lines up 7 other rivals: {full_field.spent['line up'] * 1000:.0f} ms"
    )
    for name in _OTHERS.keys() - others.keys():
        print(f"{name} is not installed.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
