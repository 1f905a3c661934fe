"""Each place at every time of day, and what each kind of weather does to its light."""

from dataclasses import replace

from game.config.tracks.weather import Time, Weather
from game.track.themes import THEMES, Colour, Light, Theme, rgb

# The sun's heading and height; then sun, ambient, zenith, horizon, sun haze, cloud and ridge.
# A theme's own time of day is in its `light`.
_Row = tuple[float, float, str]
_MEADOW: dict[Time, _Row] = {
    "dawn": (-80, 11, "ffd2b0 9c9ccc 7a9cd8 f4d0dc ffe2b8 ffe4dc 9c94c0"),
    "dusk": (70, 11, "ffb478 8884bc 3c4a94 e8a0a0 ffc47c ffbc9c 6c64a0"),
    "night": (30, 30, "6c84bc 44548c 08143a 2a4278 46629c 3c5088 18264e"),
}
_TIMES: dict[str, dict[Time, _Row]] = {
    "playground": _MEADOW,
    "plain": _MEADOW,
    "circuit": _MEADOW,
    "docks": {
        "dawn": (80, 11, "ffd8b8 94a4c4 6494c0 d4dcdc ffdcb0 ffe8d8 8098b0"),
        "day": (-130, 30, "fff0d4 9cacd0 4488d0 cce0ec f8f0dc ffffff 88a4c0"),
        "night": (-20, 26, "587ca4 3c5078 061428 1c4460 3c6c88 2c506c 10283c"),
    },
    "pass": {
        "dawn": (-125, 15, "ffd0b0 a09cc8 8098d0 ecd4dc ffdcc0 ffe8e0 9890bc"),
        "dusk": (165, 13, "ffac70 907cb0 443c84 e49490 ffb868 ffac88 6c5490"),
        "night": (-160, 32, "7884bc 4c5088 0c1038 343c74 545c9c 444c84 1c2048"),
    },
    "canyon": {
        "dawn": (-75, 14, "ffd4b4 9890c8 5c8cc8 e8c8d0 ffe0b0 ffe0d4 a884a4"),
        "dusk": (100, 13, "ffa868 8870b0 34306c e08078 ffb058 ff9878 744878"),
        "night": (60, 34, "6c80c4 484c94 0a0c34 383470 505098 403c7c 221c48"),
    },
    "city": {
        "dawn": (-90, 16, "ffd0b8 9ca0cc 6c88c8 e8c8d4 ffd8b8 ffe0dc 8c88b4"),
        "day": (-150, 38, "fff0d8 a8b4d8 4c8cd8 d0e0f0 f8f0e0 ffffff 8ca0c4"),
        "dusk": (88, 14, "ff9c84 8070b4 2c2870 d070a0 ffa078 f090a8 503c84"),
    },
    "glacier": {
        "dawn": (150, 14, "ffc0b0 909cd4 5878c4 e8cce0 ffd0b8 ffdcdc 9894cc"),
        "dusk": (100, 12, "f8a088 7878bc 28307c c488b4 ffac84 f8a0a0 5c589c"),
        "night": (140, 28, "6488b8 385488 04102c 1c5468 348884 2c5878 143050"),
    },
    "archipelago": {
        "dawn": (-95, 10, "ffd8b4 98a8cc 68a0d4 f0dcd8 ffe4b0 fff0e0 90a4c0"),
        "dusk": (85, 10, "ffac74 8c80b8 38408c f09498 ffc070 ffac94 705c98"),
        "night": (70, 22, "6c90c0 3c5888 06143c 204878 4874a4 385484 142c50"),
    },
}
_LAMPS: dict[Time, float] = {"dawn": 0.0, "day": 0.0, "dusk": 0.6, "night": 1.0}
_MIST: dict[Time, float] = {"dawn": 0.72, "day": 1.0, "dusk": 0.95, "night": 0.9}

# The colour that the weather gives the air at dawn, day, dusk and night.
_AIR: dict[Weather, str] = {
    "rain": "a4a4bc 9cb0c0 7c7498 242c50",
    "fog": "ecd8d4 d8e0e0 c09ca4 343c60",
    "snow": "dcd0e0 d0dcec a494bc 38446c",
}
# How much of the sky it hides, how much sunshine it leaves, and the distance of its haze in metres.
_COVER: dict[Weather, tuple[float, float, float]] = {
    "rain": (0.74, 0.22, 270),
    "fog": (0.93, 0.4, 68),
    "snow": (0.72, 0.35, 200),
}


def look_of(name: str, time: Time, weather: Weather) -> Theme:
    """The theme in the light of that time and weather."""
    theme = THEMES[name]
    light = theme.light if time == theme.time else _at(theme, time)
    return replace(theme, light=light if weather == "clear" else _under(light, time, weather))


def _at(theme: Theme, time: Time) -> Light:
    heading, height, codes = _TIMES[theme.name][time]
    sun, ambient, zenith, horizon, haze, cloud, ridge = map(rgb, codes.split())
    distance, skyline = theme.light.haze_distance * _MIST[time], theme.light.skyline
    return Light(
        heading, height, sun, ambient, zenith, horizon, haze, cloud, ridge, distance, skyline, _LAMPS[time]
    )


def _blend(start: Colour, end: Colour, share: float, brightness: float = 1.0) -> Colour:
    red, green, blue = ((a + (b - a) * share) * brightness for a, b in zip(start, end, strict=True))
    return red, green, blue


def _under(light: Light, time: Time, weather: Weather) -> Light:
    air = rgb(_AIR[weather].split()[list(_LAMPS).index(time)])
    cover, sunshine, distance = _COVER[weather]
    # Cloud scatters the sun's light, so shade gets brighter and loses its blue.
    ambient = _blend(light.ambient, light.sun, 0.1 if weather == "rain" else 0.3)
    zenith = _blend(light.zenith, air, cover, 0.78 if weather == "rain" else 0.94)
    return replace(
        light,
        sun=_blend(ambient, light.sun, sunshine, 0.85 + 0.15 * sunshine),
        ambient=ambient,
        zenith=zenith,
        horizon=_blend(light.horizon, air, cover),
        sun_haze=_blend(light.sun_haze, air, cover * 0.75),
        cloud=_blend(zenith, air, 0.3, 0.88 if weather == "rain" else 1.04),
        ridge=_blend(light.ridge, air, min(cover + 0.1, 0.95)),
        haze_distance=distance,
        lamps=max(light.lamps, 0.25),
        overcast=True,
    )
