"""What is heard all round, by place, time of day and weather."""

from functools import cache
from typing import NamedTuple

from game.audio.layers import Layers
from game.config.tracks.weather import Time, Weather
from game.track.day import Sky
from game.track.themes import load_theme

_BED_GAIN, _NIGHT_GAIN, _CALL_GAIN = 0.1, 0.06, 0.05
_WEATHER_GAINS = {"rain": 0.24, "snow": 0.14, "fog": 0.14}
_WEATHER_CALLS = {"rain": ("thunder",), "fog": ("fog_horn",)}
_LOUD_CALLS = {
    "thunder": 0.2,
    "fog_horn": 0.07,
    "rumble": 0.25,
    "rockfall": 0.1,
    "temple_bell": 0.12,
    "frogs": 0.08,
}
_BETWEEN_WEATHER_CALLS = 20.0
_BIRDS = ("finch", "blackbird", "gull", "hawk", "heron")
_IN_ANY_WEATHER = ("frogs", "bamboo_knock", "temple_bell", "rumble", "car_alarm")


class Ambience(NamedTuple):
    loops: Layers
    calls: tuple[tuple[str, float], ...]
    """One-shot sounds and their gains. There may be none."""
    seconds_between_calls: float


@cache
def ambience_of(place: str, time: Time, weather: Weather) -> Ambience:
    sound = load_theme(place).sound
    if weather != "clear":
        # Birds keep quiet in bad weather, and fog and snow deaden what is far away.
        loops = {f"place_{place}": (_BED_GAIN / 2, 1.0), f"weather_{weather}": (_WEATHER_GAINS[weather], 1.0)}
        calls = [*_WEATHER_CALLS.get(weather, ()), *(call for call in sound.calls if call in _IN_ANY_WEATHER)]
        between = _BETWEEN_WEATHER_CALLS / max(len(calls), 1)
    else:
        loops = {f"place_{place}": (_BED_GAIN, 1.0)}
        calls, between = list(sound.calls), sound.seconds_between_calls
        if time == "night":
            calls, between = ["owl" if call in _BIRDS else call for call in calls], 2 * between
            if sound.crickets:
                loops["night"] = _NIGHT_GAIN, 1.0
    return Ambience(loops, tuple((call, _LOUD_CALLS.get(call, _CALL_GAIN)) for call in calls), between)


def ambience_under(place: str, sky: Sky) -> Ambience:
    """While the time or the weather turns, the loops of both are heard."""
    loops: Layers = {}
    for time, weather, share in sky.mix():
        for name, (gain, rate) in ambience_of(place, time, weather).loops.items():
            loops[name] = loops.get(name, (0.0, rate))[0] + gain * share, rate
    return ambience_of(place, sky.time, sky.weather)._replace(loops=loops)
