"""The times of day and the kinds of weather, and what weather does to the ground."""

from typing import Literal, get_args

from game.config.tracks.surfaces import SURFACES, Surface

Time = Literal["dawn", "day", "dusk", "night"]
Weather = Literal["clear", "rain", "fog", "snow"]
TIMES: tuple[Time, ...] = get_args(Time)
WEATHERS: tuple[Weather, ...] = get_args(Weather)

GRIP_LEFT: dict[Weather, dict[str, float]] = {
    "rain": {
        "tarmac": 0.84,
        "gravel": 0.93,
        "grass": 0.85,
        "snow": 0.92,
        "ice": 0.9,
        "rock": 0.9,
        "ash": 0.92,
        "mud": 0.94,
        "concrete": 0.9,
    },
    "snow": {
        "tarmac": 0.7,
        "gravel": 0.84,
        "grass": 0.88,
        "snow": 0.94,
        "rock": 0.85,
        "ash": 0.88,
        "mud": 0.92,
        "concrete": 0.78,
    },
}
"""The share of each surface's grip that slippery weather leaves."""


def surfaces_in(weather: Weather, share: float = 1.0) -> dict[str, Surface]:
    """`share` is how much of it has fallen, or is yet to dry."""
    left = {name: each + (1 - each) * (1 - share) for name, each in GRIP_LEFT.get(weather, {}).items()}
    return {name: each._replace(grip=each.grip * left.get(name, 1.0)) for name, each in SURFACES.items()}
