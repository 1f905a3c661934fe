"""What is heard all round, by place, time of day and weather."""

from functools import cache
from typing import NamedTuple

from game.audio.blend import Layers
from game.config.tracks.weather import Time, Weather
from game.track.themes import load_theme

_BED_GAIN, _NIGHT_GAIN, _CALL_GAIN = 0.1, 0.06, 0.05
_WEATHER_GAINS = {"rain": 0.24, "snow": 0.14, "fog": 0.14}
_WEATHER_CALLS = {"rain": ("thunder", 0.2), "fog": ("fog_horn", 0.07)}
_BETWEEN_WEATHER_CALLS = 20.0
_BIRDS = ("finch", "blackbird", "gull", "hawk")


class Ambience(NamedTuple):
    loops: Layers
    calls: tuple[tuple[str, float], ...]
    """One-shot sounds and their gains. There may be none."""
    seconds_between_calls: float


@cache
def ambience_of(place: str, time: Time, weather: Weather) -> Ambience:
    if weather != "clear":
        # Birds keep quiet in bad weather, and fog and snow deaden what is far away.
        loops = {f"place_{place}": (_BED_GAIN / 2, 1.0), f"weather_{weather}": (_WEATHER_GAINS[weather], 1.0)}
        call = _WEATHER_CALLS.get(weather)
        return Ambience(loops, (call,) if call else (), _BETWEEN_WEATHER_CALLS)
    loops, sound = {f"place_{place}": (_BED_GAIN, 1.0)}, load_theme(place).sound
    calls, between = sound.calls, sound.seconds_between_calls
    if time == "night":
        calls, between = tuple("owl" if call in _BIRDS else call for call in calls), 2 * between
        if sound.crickets:
            loops["night"] = _NIGHT_GAIN, 1.0
    return Ambience(loops, tuple((call, _CALL_GAIN) for call in calls), between)
