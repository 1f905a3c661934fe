"""One event of the game as a Gymnasium environment. An episode runs from the start signal to the finish."""

from collections import deque
from collections.abc import Mapping
from numbers import Integral
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

import gymnasium
import numpy as np
from numpy.typing import NDArray

from game.bot.arrays import ACTIONS, COLUMNS, as_array, as_controls
from game.bot.bot_file import DECISION_TICKS
from game.bot.observation import Observation, observe
from game.config.blueprint import Blueprint
from game.config.tracks.weather import WEATHERS, Weather
from game.env.loading import Name, TrackSource, track_named, vehicle_named, world_of
from game.env.rewards import DriftReward, RaceReward
from game.files.errors import InputError, quoted
from game.physics.controls import RELEASED, Controls
from game.physics.reading import Event
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.entrants import LEVELS, Level
from game.race.modes import MODES
from game.race.road.stall import StallTimer
from game.race.setup import MAX_LAPS, MAX_OPPONENTS, solo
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
_RESET_OPTIONS = ("track", "vehicle", "reverse", "weather")
_LARGEST_SIDE = 8192  # pixels


class EpisodeChoices(NamedTuple):
    """What `reset` can change: where an episode is driven, and in what."""

    track: TrackSource
    vehicle: Blueprint
    reverse: bool
    weather: Weather | None

    def changed(self, options: Mapping[str, Any]) -> "EpisodeChoices":
        for name in options:
            _check("options", name, _RESET_OPTIONS)
        return self._replace(**{name: _read_option(name, value) for name, value in options.items()})


class RaceEnv(gymnasium.Env[Array, Array]):
    metadata = {"render_modes": ["rgb_array", "human"], "render_fps": TICKS_PER_SECOND // DECISION_TICKS}  # noqa: RUF012
    _reward_class: ClassVar[type[RaceReward]] = RaceReward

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
        _check("route", route, (None, "main", "rough", "water"))
        _check("laps", laps, range(1, MAX_LAPS + 1))
        _check("opponents", opponents, range(MAX_OPPONENTS + 1))
        _check("level", level, LEVELS)
        _check("render_mode", render_mode, (None, *self.metadata["render_modes"]))
        self.render_mode, self._size = render_mode, _checked_size(size)
        self.observation_space = gymnasium.spaces.Box(-1, 1, (len(COLUMNS),), np.float32)
        self.action_space = gymnasium.spaces.Box(-1, 1, (len(ACTIONS),), np.float32)
        self._opponents = int(opponents)
        self._rules: dict[str, Any] = {"laps": int(laps), "level": level, "route_name": route}
        self._picture: Picture | None = None
        choices = EpisodeChoices(*map(_read_option, _RESET_OPTIONS, (track, vehicle, reverse, weather)))
        self._line_up(choices, 0)
        self._begin()

    def _mode(self, vehicle: Blueprint) -> str:
        return "race" if self._opponents else "trial"

    def _simulation_of(self, choices: EpisodeChoices, seed: int) -> Simulation:
        world, mode = world_of(choices.track, choices.reverse, choices.weather), self._mode(choices.vehicle)
        setup = solo(world.track, choices.vehicle, mode, opponents=self._opponents, seed=seed, **self._rules)
        return Simulation(setup, world)

    def _line_up(self, choices: EpisodeChoices, seed: int) -> None:
        """Runs the countdown once. Each episode then starts from a snapshot, which is far quicker."""
        self.simulation = simulation = self._simulation_of(choices, seed)
        while simulation.clock < 0:
            simulation.step(RELEASED)
        self._choices, self._seed, self._start = choices, seed, simulation.snapshot()

    def _begin(self) -> None:
        self.observation = observe(self.simulation, 0)
        self._reward, self._stall = self._reward_class(self.simulation, self.observation), StallTimer()
        self._pressed: list[Controls] = []
        self._undrawn_events: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self._drawn_at = 0.0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        """A seed picks the rivals, as `--seed` does. They stay until another is given, as do the options."""
        choices = self._choices.changed(options or {})
        super().reset(seed=seed)
        rival_seed = seed if self._opponents and seed is not None else self._seed
        if (choices, rival_seed) != (self._choices, self._seed):
            old_world = self.simulation.world
            self._line_up(choices, rival_seed)
            old_world.close()
        if self._picture and self._picture.track is not self.simulation.setup.track:
            self._picture.show_track(self.simulation.setup.track)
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
            self._undrawn_events += simulation.step(controls)
        observation = self.observation = observe(simulation, 0)
        racer = simulation.racers[0]
        reward, finished = self._reward.earned(racer, observation), racer.finished
        stalled = self._stall.seconds(observation.distance, observation.time) > PATIENCE
        if self.render_mode == "human":
            self.render()
        return as_array(observation), reward, finished, stalled and not finished, self._info()

    def _info(self) -> dict[str, Any]:
        racer, observation = self.simulation.racers[0], self.observation
        time = racer.progress.finish_time if racer.progress and racer.finished else observation.time
        place = self.simulation.standings().index(0) + 1
        return {"time": time, "distance": observation.distance, "place": place, "resets": racer.resets}

    def save_replay(self, path: Name) -> None:
        """Of the episode so far. It is driven again for this, so that `step` need record nothing."""
        run = Run(self._simulation_of(self._choices, self._seed))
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

            self._picture = Picture(self.simulation.setup.track, self._size, self.render_mode == "human")
        dt, self._drawn_at = self.observation.time - self._drawn_at, self.observation.time
        if dt > _LONGEST_FRAME:
            self._picture.restart()
            self._undrawn_events.clear()
        self._picture.draw(self.simulation, list(self._undrawn_events), min(dt, _LONGEST_FRAME))
        self._undrawn_events.clear()
        if self.render_mode == "rgb_array":
            return self._picture.pixels()
        self._picture.keep_pace(_STEP_TIME)
        return None

    def close(self) -> None:
        if self._picture:
            self._picture.close()
            self._picture = None

    def __getstate__(self) -> dict[str, Any]:
        """Bullet's world and the window cannot be copied. A copy makes its own, and restores a snapshot."""
        return vars(self) | {"simulation": self.simulation.snapshot(), "_picture": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self.simulation = self._simulation_of(self._choices, self._seed)
        self.simulation.restore(state["simulation"])


class DriftEnv(RaceEnv):
    _reward_class = DriftReward
    _reward: DriftReward

    def _mode(self, vehicle: Blueprint) -> str:
        return "drift" if vehicle.spec.kind in MODES["drift"].kinds else super()._mode(vehicle)

    def _info(self) -> dict[str, Any]:
        return super()._info() | {"score": self._reward.score_of(self.simulation.racers[0]).total}


def _read_option(name: str, value: Any) -> Any:
    if name in ("track", "vehicle"):
        return track_named(value) if name == "track" else vehicle_named(value)
    _check(name, value, (False, True) if name == "reverse" else (None, *WEATHERS))
    return value


def _checked_size(size: Any) -> tuple[int, int]:
    sides = tuple(size) if np.iterable(size) else ()
    fitting = (isinstance(side, Integral) and 0 < int(side) <= _LARGEST_SIDE for side in sides)
    if len(sides) != 2 or not all(fitting):
        cause = f"{quoted(size)} should be a width and a height, each from 1 to {_LARGEST_SIDE}."
        raise InputError("size", cause)
    return int(sides[0]), int(sides[1])


def _check(name: str, value: object, allowed: range | tuple[object, ...]) -> None:
    if value not in allowed:
        words = (
            f"{allowed[0]} to {allowed[-1]}" if isinstance(allowed, range) else ", ".join(map(str, allowed))
        )
        raise InputError(name, f"{quoted(value)} is not one of its values: {words}.")
