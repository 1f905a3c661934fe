"""A theme at any time of day, and what each kind of weather does to its light."""

from functools import cache

from game.config.spec import validate
from game.config.tracks.weather import Time, Weather
from game.files.document import read_document, section
from game.files.paths import MODELS
from game.track.themes import Climate, Colour, Light, Specks, Theme, load_theme


class WeatherLook(Climate):
    specks: Specks | None = None
    """In place of the theme's own."""


@cache
def _weather_look(weather: Weather) -> WeatherLook:
    return validate(WeatherLook, [section(read_document(MODELS / "weather.yaml"), weather)])


def look_of(name: str, time: Time, weather: Weather) -> Theme:
    """The theme in the light of that time and weather."""
    theme = load_theme(name)
    light, specks = theme.light if time == theme.time else theme.other_times[time], theme.specks
    if light.lamps > 0.5:
        specks = theme.night_specks or specks
    if weather != "clear":
        look = _weather_look(weather)
        light, specks = _under(light, time, weather, theme.climates.get(weather, look)), look.specks or specks
    return theme.model_copy(update={"light": light, "specks": specks})


def _blend(start: Colour, end: Colour, share: float, brightness: float = 1.0) -> Colour:
    red, green, blue = ((a + (b - a) * share) * brightness for a, b in zip(start, end, strict=True))
    return red, green, blue


def _under(light: Light, time: Time, weather: Weather, look: Climate) -> Light:
    air, cover, sunshine = look.air[time], look.cover, look.sunshine
    # Cloud scatters the sun's light, so shade gets brighter and loses its blue.
    ambient = _blend(light.ambient, light.sun, 0.1 if weather == "rain" else 0.3)
    zenith = _blend(light.zenith, air, cover, 0.78 if weather == "rain" else 0.94)
    changes = {
        "sun": _blend(ambient, light.sun, sunshine, 0.85 + 0.15 * sunshine),
        "ambient": ambient,
        "zenith": zenith,
        "horizon": _blend(light.horizon, air, cover),
        "sun_haze": _blend(light.sun_haze, air, cover * 0.75),
        "cloud": _blend(zenith, air, 0.3, 0.88 if weather == "rain" else 1.04),
        "ridge": _blend(light.ridge, air, min(cover + 0.1, 0.95)),
        "haze_distance": look.haze_distance,
        "lamps": max(light.lamps, 0.25),
        "overcast": True,
    }
    return light.model_copy(update=changes)
