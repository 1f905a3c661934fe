"""One event of the game as a Gymnasium environment. An episode runs from the start signal to the finish."""

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game.bot.arrays import ACTIONS, COLUMNS, as_array, as_controls
from game.bot.bot_file import DECISION_TICKS
from game.bot.observation import Observation, observe
from game.config.blueprint import Blueprint
from game.config.weather import WEATHERS, Weather
from game.env.loading import Name, vehicle_named, world_of
from game.env.rewards import DriftReward, Reward
from game.files.errors import InputError, quoted
from game.physics.controls import RELEASED, Controls
from game.physics.reading import Event
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.entrants import LEVELS, Level
from game.race.field.world import World
from game.race.modes import MODES
from game.race.road.stall import Stall
from game.race.setup import MAX_LAPS, MAX_OPPONENTS, Setup, solo
from game.race.simulation import Simulation
from game.replay.run import Run

if TYPE_CHECKING:
    from game.env.picture import Picture

Array = NDArray[np.float32]
PATIENCE = 10.0
"""Seconds without new road, after which an episode is truncated."""
_STEP_TIME = DECISION_TICKS * TICK
_LONGEST_FRAME = 0.26
"""Seconds between two pictures, beyond which the camera cuts, and trails and feet start afresh."""
_MOST_EVENTS = 64


class RaceEnv(gymnasium.Env[Array, Array]):
    metadata = {"render_modes": ["rgb_array", "human"], "render_fps": TICKS_PER_SECOND // DECISION_TICKS}  # noqa: RUF012
    _reward_class: ClassVar[type[Reward]] = Reward

    simulation: Simulation
    observation: Observation
    """What the last array was made from."""

    def __init__(
        self,
        track: Name | int = "docks",
        vehicle: Name = "coupe",
        *,
        reverse: bool = False,
        weather: Weather | None = None,
        route: str | None = None,
        laps: int = 1,
        opponents: int = 0,
        level: Level = "medium",
        render_mode: str | None = None,
        size: tuple[int, int] = (640, 360),
    ) -> None:
        """A number for `track` is the seed of a generated one."""
        _check("weather", weather, (None, *WEATHERS))
        _check("route", route, (None, "main", "rough", "water"))
        _check("laps", laps, range(1, MAX_LAPS + 1))
        _check("opponents", opponents, range(MAX_OPPONENTS + 1))
        _check("level", level, LEVELS)
        _check("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self.render_mode, self._size = render_mode, size
        self.observation_space = gymnasium.spaces.Box(-1, 1, (len(COLUMNS),), np.float32)
        self.action_space = gymnasium.spaces.Box(-1, 1, (len(ACTIONS),), np.float32)
        blueprint, self._world = vehicle_named(vehicle), world_of(track, bool(reverse), weather)
        mode = self._mode(blueprint, opponents)
        self._line_up(
            solo(
                self._world.track,
                blueprint,
                mode,
                laps=int(laps),
                opponents=int(opponents),
                level=level,
                route_name=route,
            )
        )
        self._picture: Picture | None = None
        self._begin()

    def _mode(self, vehicle: Blueprint, opponents: int) -> str:
        return "race" if opponents else "trial"

    def _line_up(self, setup: Setup) -> None:
        """Sits out the countdown once. Each episode then starts from a snapshot, which is far quicker."""
        self.simulation = simulation = Simulation(setup, self._world)
        while simulation.clock < 0:
            simulation.step(RELEASED)
        self._start = simulation.snapshot()

    def _begin(self) -> None:
        self.observation = observe(self.simulation, 0)
        self._reward, self._stall = self._reward_class(self.simulation, self.observation), Stall()
        self._pressed: list[Controls] = []
        self._unseen: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self._drawn_at = 0.0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """A seed picks the rivals, as `--seed` does. They stay until another is given."""
        super().reset(seed=seed)
        setup = self.simulation.setup
        if setup.opponents and seed not in (None, setup.seed):
            self._line_up(setup.revised(seed=seed))
        self.simulation.restore(self._start)
        self._begin()
        if self._picture:
            self._picture.restart()
        if self.render_mode == "human":
            self.render()
        return as_array(self.observation), self._info()

    def step(self, action: Array) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        simulation, controls = self.simulation, as_controls(action)
        self._pressed.append(controls)
        for _ in range(DECISION_TICKS):
            self._unseen += simulation.step(controls)
        seen = self.observation = observe(simulation, 0)
        reward, finished = self._reward.earned(seen), simulation.racers[0].finished
        stalled = self._stall.seconds(seen.distance, seen.time) > PATIENCE
        if self.render_mode == "human":
            self.render()
        return as_array(seen), reward, finished, stalled and not finished, self._info()

    def _info(self) -> dict[str, Any]:
        racer, seen = self.simulation.racers[0], self.observation
        time = racer.progress.finish_time if racer.progress and racer.finished else seen.time
        place = self.simulation.standings().index(0) + 1
        return {"time": time, "distance": seen.distance, "place": place, "resets": racer.resets}

    def save_replay(self, path: Name) -> None:
        """Of the episode so far. It is driven again for this, so that `step` need record nothing."""
        run = Run(Simulation(self.simulation.setup, World(self._world.track, like=self._world)))
        for _ in range(self._start.tick):
            run.step(RELEASED)
        for controls in self._pressed:
            for _ in range(DECISION_TICKS):
                run.step(controls)
        run.replay().save(Path(path))
        run.simulation.world.close()

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        if self._picture is None:
            # Imported only now, because training needs none of the view.
            from game.env.picture import Picture

            self._picture = Picture(self._world.track, self._size, self.render_mode == "human")
        dt, self._drawn_at = self.observation.time - self._drawn_at, self.observation.time
        if dt > _LONGEST_FRAME:
            self._picture.restart()
            self._unseen.clear()
        self._picture.draw(self.simulation, list(self._unseen), min(dt, _LONGEST_FRAME))
        self._unseen.clear()
        if self.render_mode == "rgb_array":
            return self._picture.pixels()
        self._picture.keep_pace(_STEP_TIME)
        return None

    def close(self) -> None:
        if self._picture:
            self._picture.close()
            self._picture = None


class DriftEnv(RaceEnv):
    _reward_class = DriftReward
    _reward: DriftReward

    def _mode(self, vehicle: Blueprint, opponents: int) -> str:
        return "drift" if vehicle.spec.kind in MODES["drift"].kinds else super()._mode(vehicle, opponents)

    def _info(self) -> dict[str, Any]:
        return super()._info() | {"score": self._reward.score.total}


def _check(name: str, value: object, allowed: range | tuple[str | None, ...]) -> None:
    if value not in allowed:
        words = (
            f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else ", ".join(map(str, allowed))
        )
        raise InputError(name, f"{quoted(value)} is not one of its values: {words}.")
