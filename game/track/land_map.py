"""A track's land as a map: shaded, with contour lines and water."""

from typing import NamedTuple

import numpy as np

from game.config.tracks.track import Area
from game.track.build.ground_cover import by_district
from game.track.build.land import Land
from game.track.build.shapes import distance_to, mixed, smoothstep
from game.track.loading import Plan
from game.track.model import Floats
from game.track.themes import Colour, rgb

_CONTOURS = (2, 5, 10, 20, 50, 100)  # m
_BATCH = 40  # rows at a time, so that another thread soon gets its turn
_LAVA = rgb("ff6a2c")


class LandMap(NamedTuple):
    west: float
    south: float
    side: float
    pixels: np.ndarray
    """Bytes of red, green and blue. The first row is the southernmost."""
    contour: float
    """Metres of height between two lines."""


def land_map(plan: Plan, west: float, south: float, side: float, count: int) -> LandMap:
    """A square of `count` pixels each way. The plan must have a road."""
    land, palette, step = Land(plan.spec, list(plan.ribbons.values())), plan.theme.palette, side / count
    along = (np.arange(count) + 0.5) * step
    places = np.stack(np.meshgrid(west + along, south + along), axis=-1)
    rows = (places[at : at + _BATCH].reshape(-1, 2) for at in range(0, count, _BATCH))
    heights = np.concatenate([land.height(some) for some in rows]).reshape(count, count)
    # Blurred, since the facets of the far land would show.
    heights = _blurred(heights, max(count // 200, 1))
    north, east = np.gradient(heights, step)
    slopes, span = np.hypot(east, north), float(np.ptp(heights))
    grounds = by_district(plan.spec, palette, places.reshape(-1, 2), lambda own, _: own.ground)
    colours = mixed(
        grounds.reshape(count, count, 3), palette.ground_high, (heights - heights.min()) / max(span, 30)
    )
    colours = mixed(colours, palette.rock, smoothstep(0.5, 1.0, slopes))
    _tint_areas(plan, places, colours)
    colours *= (0.92 + 0.3 * np.tanh(east - north))[..., None]
    contour = next((each for each in _CONTOURS if span / each < 14), _CONTOURS[-1])
    pixels_away = np.abs((heights / contour) % 1 - 0.5) * contour / np.maximum(slopes * step, 1e-4)
    colours *= (1 - 0.14 * np.clip(1.2 - pixels_away, 0, 1))[..., None]
    if land.water_level is not None:
        depths = land.water_level - heights
        water = mixed(palette.water_shallow, palette.water_deep, np.clip(depths / 6, 0, 1))
        colours = mixed(colours, water, np.clip(depths / np.maximum(slopes * step, 0.02) + 0.5, 0, 1))
    return LandMap(west, south, side, (np.clip(colours, 0, 1) * 255).astype(np.uint8), contour)


def _tint_areas(plan: Plan, places: Floats, colours: Floats) -> None:
    spec, water = plan.spec, plan.theme.palette.water_shallow
    tints: list[tuple[Area, Colour, float]] = [(each, water, 0.3) for each in spec.paddies]
    tints += [(each, rgb(each.colour), 0.7 * each.cover) for each in spec.patches]
    tints += [(each, _LAVA, 1.0) for each in spec.lava_lakes]
    for area, colour, share in tints:
        inside = (distance_to(area, places.reshape(-1, 2)) < 0).reshape(places.shape[:2])
        colours[inside] += (colour - colours[inside]) * share


def _blurred(values: np.ndarray, reach: int) -> np.ndarray:
    for _ in range(2):
        padded = np.pad(values, ((reach, reach), (0, 0)), "edge")
        values = np.mean([padded[at : at + len(values)] for at in range(2 * reach + 1)], axis=0).T
    return values


def grid_step(metres: float) -> float:
    """The least of 1, 2, 5, 10, 20 and so on that is at least this much."""
    power = 10.0 ** np.floor(np.log10(metres))
    return float(next(power * each for each in (1, 2, 5, 10) if power * each >= metres))
