"""Puts a road, its land, its sky and its name together, as a track's file would give them."""

from typing import Any

from game.config.tracks.track import TRACK_VERSION
from game.files.errors import InputError, quoted, suggestion
from game.track.generate.dice import Dice
from game.track.generate.dressing import Dresser
from game.track.generate.laying import Entry, LaidRoad, lay_road
from game.track.generate.pieces import road_with_pieces
from game.track.themes import THEMES, Region, RoadShape, load_theme

MAX_SEED = 2**31
_ROTATION = ("pass", "docks", "canyon", "playground", "glacier", "city", "archipelago", "circuit")
"""Seeds take these themes in turn, so that one day does not look like the last."""
PLACES = (
    "volcano",
    "pass",
    "city",
    "paddies",
    "canyon",
    "carpark",
    "glacier",
    "archipelago",
    "docks",
    "playground",
)
"""The same for the second edition. It is fixed, so that a new theme changes no seed and no past day."""
_FIRST_THEMES = (*_ROTATION, "plain")
_FIRST_LENGTHS = 1750, 2450
_ABOVE_THE_WATER = 3
_KINDS: dict[RoadShape, str] = {
    "loop": "Ring Loop Circuit Bends Lap Round",
    "eight": "Eight Knot Crossing Twist",
    "stage": "Descent Drop Run Trail",
}
_STREETS = "Streets Yard Quarter Mile Row"
_SHAPES: dict[RoadShape, str] = {"loop": "A loop", "eight": "A figure of eight", "stage": "A downhill run"}


def theme_of(seed: int, edition: int | None = None) -> str:
    themes = PLACES if edition == 2 else _ROTATION
    return themes[seed % len(themes)]


def generate(seed: int, theme: str | None = None, edition: int | None = None) -> dict[str, Any]:
    """The same arguments give the same track everywhere.

    Without a theme, the seed chooses one. Without an edition, it is the first that has the theme.
    """
    if not 0 <= seed <= MAX_SEED:
        raise InputError("seed", f"{quoted(seed)} should be a whole number from 0 to {MAX_SEED}.")
    if edition not in (None, 1, 2):
        raise InputError("edition", f"{quoted(edition)} should be 1 or 2.")
    theme = theme_of(seed, edition) if theme is None else theme
    if theme not in THEMES:
        raise InputError("theme", f"unknown theme {quoted(theme)}. {suggestion(theme, THEMES)}")
    if edition == 1 and theme not in _FIRST_THEMES:
        raise InputError("edition", f"only edition 2 has the theme {theme}.")
    make = _second_edition if edition == 2 or theme not in _FIRST_THEMES else _first_edition
    document = make(Dice(seed), seed, theme)
    return {key: value for key, value in document.items() if value != []}


def _first_edition(dice: Dice, seed: int, theme: str) -> dict[str, Any]:
    region = load_theme(theme).generator
    laid = lay_road(dice, region, _FIRST_LENGTHS)
    if region.arch:
        laid.sights.add_arch(region.arch)
    laid.sights.add_landmarks(region)
    if region.coast == "islands":
        laid.sights.add_boats()
    return _document(dice, seed, theme, laid) | {"landmarks": laid.sights.landmarks}


def _second_edition(dice: Dice, seed: int, theme: str) -> dict[str, Any]:
    region = load_theme(theme).generator
    setter = road_with_pieces(dice, region)
    document = _document(dice, seed, theme, setter.laid)
    setter.add_small_pieces(document["weather"] == "rain")
    document["main"]["pieces"] = setter.pieces
    return document | {"buildings": setter.buildings} | Dresser(dice, region, setter).dress()


def _document(dice: Dice, seed: int, theme: str, laid: LaidRoad) -> dict[str, Any]:
    region, features = load_theme(theme).generator, laid.features
    land = _land(dice, region, laid.sights.lakes)
    kinds = _STREETS if region.on_a_grid and laid.shape == "loop" else _KINDS[laid.shape]
    listed = " and ".join(filter(None, [", ".join(features[:-1]), features[-1]]))
    return {
        "version": TRACK_VERSION,
        "name": f"{dice.pick(region.names)} {dice.pick(kinds.split())}",
        "about": f"{_SHAPES[laid.shape]} with {listed}.",
        "theme": theme,
        "time": dice.weighted(region.times),
        "weather": dice.weighted(region.weathers),
        "seed": seed,
        "land": land,
        "main": {"loop": laid.composed.road.loop, "points": laid.points},
        "lakes": laid.sights.lakes,
    }


def _land(dice: Dice, region: Region, lakes: list[Entry]) -> dict[str, Any]:
    land: dict[str, Any] = {"surface": region.ground}
    land |= {key: dice.between(*span) for key, span in region.land.items()}
    if lakes or region.coast:
        land["water"] = -2.1 if region.coast == "harbour" else -_ABOVE_THE_WATER
    return land
