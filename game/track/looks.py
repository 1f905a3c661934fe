"""A theme at any time of day, and what each kind of weather does to its light."""

from functools import cache

import numpy as np

from game.config.spec import validate
from game.config.tracks.weather import Time, Weather
from game.files.document import read_document, section
from game.files.paths import MODELS
from game.track.day import Sky
from game.track.themes import Climate, Colour, Light, Specks, Theme, load_theme

_COLOURS = ("sun", "ambient", "zenith", "horizon", "sun_haze", "cloud", "ridge")
_CLOUD_COMES, _HIDDEN, _CLOUD_GOES, _CLEAR = 0.18, 0.4, 0.6, 0.82
"""Shares of the turn from one time to the next. The sun moves while it is hidden, and no shadow jumps."""
_NO_SUNSHINE = 0.78  # times the sky's light: see SUNSHINE in light.glsl


class WeatherLook(Climate):
    specks: Specks | None = None
    """In place of the theme's own."""


@cache
def _weather_look(weather: Weather) -> WeatherLook:
    return validate(WeatherLook, [section(read_document(MODELS / "weather.yaml"), weather)])


@cache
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


def sun_time(sky: Sky) -> Time:
    """The time whose shadows are wanted: the next one's, as soon as the sun is hidden."""
    return sky.times[sky.turned >= _HIDDEN]


def light_under(name: str, sky: Sky) -> Light:
    """The theme's light at a moment of a passing day."""
    lights = [(look_of(name, time, weather).light, share) for time, weather, share in sky.mix()]
    colours = sum(np.array([getattr(light, key) for key in _COLOURS]) * share for light, share in lights)
    sun, ambient, zenith, horizon, sun_haze, cloud, ridge = np.asarray(colours)
    veil = float(np.interp(sky.turned, (_CLOUD_COMES, _HIDDEN, _CLOUD_GOES, _CLEAR), (0, 1, 1, 0)))
    veil *= veil * (3 - 2 * veil)
    # What the sun gave is spread over the sky, so that the land does not go dark.
    ambient = ambient + (sun - ambient) * 0.6 * veil
    sun = sun + (ambient * _NO_SUNSHINE - sun) * veil
    glow = (sun_haze - horizon) * veil
    mixed = (sun, ambient, zenith, horizon + 0.35 * glow, sun_haze - 0.65 * glow, cloud, ridge)
    before, after = (look_of(name, time, "clear").light for time in sky.times)
    moved = float(np.interp(sky.turned, (_HIDDEN, _CLOUD_GOES), (0, 1)))
    changes = {
        "sun_heading": before.sun_heading + (after.sun_heading - before.sun_heading) * moved,
        "sun_height": before.sun_height + (after.sun_height - before.sun_height) * moved,
        "haze_distance": 1 / sum(share / light.haze_distance for light, share in lights),
        "lamps": sum(light.lamps * share for light, share in lights),
        "overcast": max(sum(light.overcast * share for light, share in lights), veil),
    }
    tuples = {key: tuple(each.tolist()) for key, each in zip(_COLOURS, mixed, strict=True)}
    return before.model_copy(update=changes | tuples)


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
        "overcast": 1.0,
    }
    return light.model_copy(update=changes)
