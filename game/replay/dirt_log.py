"""Works dirt out from a recording, so that a replay, a seek and a rewind all show what the run did."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.tracks.weather import Weather
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.dirt import NOSE, TAIL, Dirt, touched_place
from game.replay.columns import SURFACES
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording

_STEP_TICKS, _STEPS_BETWEEN_MARKS = 4 * SAMPLE_TICKS, 25
_LIGHTEST_KNOCK, _WORST_KNOCK = 1.0, 22.0  # m/s
_HEAD_ON = 0.75  # of its speed
_WORN_AFTER = 70.0  # m along a wall


class _State(NamedTuple):
    step: int
    dirt: tuple[Dirt, ...]
    at_the_wall: tuple[int | None, ...]
    """Where each body last met one. A recording has no point for a scrape that goes on."""


class DirtLog:
    def __init__(self, weather: Weather, start: Sequence[Dirt] = ()) -> None:
        self._weather, self._recording = weather, PoseRecording(0)
        self._now = _State(0, tuple(start), ())
        self._marks: list[_State] = []

    def at(self, recording: PoseRecording, tick: float, blueprints: Sequence[Blueprint]) -> Sequence[Dirt]:
        """Each body's. Another recording carries on from where the last one was left."""
        if recording is not self._recording:
            fresh = (Dirt(wet=float(self._weather == "rain")),) * recording.bodies
            self._recording, self._now = recording, _State(0, self._now.dirt or fresh, (None,) * len(fresh))
            self._marks = [self._now]
        step = max(int(min(tick, recording.last_tick)) // _STEP_TICKS, 0)
        if step < self._now.step:
            # After a rewind, what follows is driven anew.
            del self._marks[step // _STEPS_BETWEEN_MARKS + 1 :]
            self._now = self._marks[-1]
        while self._now.step < step:
            self._now = self._after(self._now, blueprints)
            if not self._now.step % _STEPS_BETWEEN_MARKS:
                self._marks.append(self._now)
        return self._now.dirt

    def _after(self, state: _State, blueprints: Sequence[Blueprint]) -> _State:
        recording, start, seconds = self._recording, state.step * _STEP_TICKS, _STEP_TICKS * TICK
        dirt, walls = list(state.dirt), list(state.at_the_wall)
        weather = recording.day.at(start * TICK).weather if recording.day else self._weather
        for tick, event in recording.noted_between(start - 1, start + _STEP_TICKS - 1):
            is_knock = event.detail in ("vehicle", "prop") and event.strength > _LIGHTEST_KNOCK
            if event.kind == "impact" and (is_knock or event.detail == "wall"):
                place = self._touched(event, tick, blueprints[event.body])
                dirt[event.body] = dirt[event.body].scraped(place, max(event.strength, 0) / _WORST_KNOCK)
                walls[event.body] = place if event.detail == "wall" else walls[event.body]
        for body, wall in enumerate(walls):
            row = recording.row(start // SAMPLE_TICKS, body)
            if row.present:
                is_grounded = row.grounded_1 or row.grounded_2 or row.grounded_3 or row.grounded_4
                ground = SURFACES[int(row.surface)] if is_grounded else None
                speed = math.hypot(row.vx, row.vy) * (1 + min(max(row.skid, 0), 1))
                dirt[body] = dirt[body].after(seconds, speed, ground, row.water_depth > 0.05, weather)
                if row.scrape > 1 and wall is not None:
                    dirt[body] = dirt[body].scraped(wall, row.scrape * seconds / _WORN_AFTER)
        return _State(state.step + 1, tuple(dirt), tuple(walls))

    def _touched(self, impact: Event, tick: float, vehicle: Blueprint) -> int:
        before, then = (
            self._recording.reading(each, impact.body, vehicle) for each in (tick - SAMPLE_TICKS, tick + 1)
        )
        # Even head on, a wall is felt at a corner.
        if (
            impact.detail == "wall"
            and min(impact.strength, abs(before.forward_speed)) > _HEAD_ON * before.speed
        ):
            return NOSE if before.forward_speed > 0 else TAIL
        right, forward, _ = then.rotation.conjugate().xform(impact.position - then.position)
        return touched_place(2 * right / vehicle.spec.size[0], 2 * forward / vehicle.spec.size[1])
