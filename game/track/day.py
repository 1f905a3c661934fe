"""A day that passes. Its light and weather follow from a clock alone, so there is no state to save."""

import random
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.config.tracks.life import DaySpec
from game.config.tracks.weather import TIMES, Time, Weather

MAX_CLOCK = 1e9
_SHARES: dict[Time, float] = {"dawn": 0.14, "day": 0.46, "dusk": 0.2, "night": 0.2}
_TURN = 0.08
"""The share of a day at the end of each time, in which it turns into the next."""
_SPELLS = 8
"""Of weather, in a day."""
_CHANGE, _DRYING = 0.25, 0.5  # of a spell


class Sky(NamedTuple):
    """One moment. Each pair is what it was and what it is turning into, with a share of 0..1 after it."""

    times: tuple[Time, Time]
    turned: float
    weathers: tuple[Weather, Weather]
    changed: float
    wet: float
    """Of the roads, 0..1."""

    @classmethod
    def still(cls, time: Time, weather: Weather) -> "Sky":
        return cls((time, time), 0.0, (weather, weather), 0.0, float(weather == "rain"))

    @property
    def time(self) -> Time:
        return self.times[self.turned > 0.5]

    @property
    def weather(self) -> Weather:
        return self.weathers[self.changed > 0.5]

    def mix(self) -> list[tuple[Time, Weather, float]]:
        """What it is made of. The shares add up to 1."""
        times = zip(self.times, (1 - self.turned, self.turned), strict=True)
        weathers = list(zip(self.weathers, (1 - self.changed, self.changed), strict=True))
        return [(time, weather, a * b) for time, a in times for weather, b in weathers if a * b]

    def share_of(self, weather: Weather) -> float:
        return sum(share for _, each, share in self.mix() if each == weather)


@dataclass(frozen=True)
class Day:
    spec: DaySpec
    seed: int
    time: Time
    """At 0 on its clock, like `weather`."""
    weather: Weather
    holds_time: bool = False
    holds_weather: bool = False
    start: float = 0.0
    """Seconds on its clock when the run began."""

    def at(self, seconds: float) -> Sky:
        """So long after the run began."""
        days = max(self.start + seconds, 0.0) / (60 * self.spec.minutes)
        times, turned = self._times(days)
        if self.holds_weather:
            return Sky.still(self.time, self.weather)._replace(times=times, turned=turned)
        spell, into = int(days * _SPELLS), days * _SPELLS % 1
        before, now, coming = (_weather_in(self, max(spell + step, 0)) for step in (-1, 0, 1))
        changed = max(into - 1 + _CHANGE, 0.0) / _CHANGE
        drying = (before == "rain") * (1 - into / _DRYING)
        wet = max(float(now == "rain"), (coming == "rain") * changed, drying)
        return Sky(times, turned, (now, coming), changed if coming != now else 0.0, wet)

    def _times(self, days: float) -> tuple[tuple[Time, Time], float]:
        at, into = TIMES.index(self.time), 0.0 if self.holds_time else days % 1
        while into >= _SHARES[TIMES[at]]:
            at, into = (at + 1) % len(TIMES), into - _SHARES[TIMES[at]]
        turned = max(into - _SHARES[TIMES[at]] + _TURN, 0.0) / _TURN
        return (TIMES[at], TIMES[(at + 1) % len(TIMES)]), turned


@lru_cache(maxsize=16)
def _weather_in(day: Day, spell: int) -> Weather:
    if not spell:
        return day.weather
    draw = random.Random(f"{day.seed} {spell}").random()
    if draw < day.spec.rain:
        return "rain"
    is_dark = any(day._times((spell + part) / _SPELLS)[0][0] == "night" for part in (0, 1))
    return "fog" if draw < day.spec.rain + day.spec.fog and not is_dark else "clear"


def day_of(
    spec: DaySpec | None, seed: int, time: Time, weather: Weather, chosen: tuple[Time | None, Weather | None]
) -> Day | None:
    """None if nothing is left to change. What was chosen stays, and so does snow, which lies on the land."""
    holds = chosen[0] is not None, chosen[1] is not None or weather == "snow"
    return Day(spec, seed, time, weather, *holds) if spec and not all(holds) else None
