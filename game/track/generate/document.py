"""Puts a road, its land, its sky and its name together, as a track's file would give them."""

from typing import Any

from game.config.tracks.track import TRACK_VERSION
from game.files.errors import InputError, quoted, suggestion
from game.track.generate import figures
from game.track.generate.composing import LONGEST, SHORTEST, ComposedRoad, Recipe, compose
from game.track.generate.dice import Dice
from game.track.generate.figures import Figure
from game.track.generate.heights import heights_of
from game.track.generate.sights import Sights
from game.track.themes import THEMES, Region, RoadShape, load_theme

MAX_SEED = 2**31
_ROTATION = ("pass", "docks", "canyon", "playground", "glacier", "city", "archipelago", "circuit")
"""Seeds take these themes in turn, so that one day does not look like the last."""
_STAGE_DROP = 70, 120
_ABOVE_THE_WATER = 3
_KINDS: dict[RoadShape, str] = {
    "loop": "Ring Loop Circuit Bends Lap Round",
    "eight": "Eight Knot Crossing Twist",
    "stage": "Descent Drop Run Trail",
}
_STREETS = "Streets Yard Quarter Mile Row"
_SIGNATURES: dict[Figure, str] = {
    figures.switchbacks: "switchbacks",
    figures.esses: "esses",
    figures.sweeper: "long sweepers",
    figures.carousel: "carousels",
    figures.tightening: "corners that tighten",
    figures.hairpin: "hairpins",
    figures.block: "hairpins",
    figures.dog_leg: "dog-legs",
    figures.diagonal: "diagonals",
    figures.roundabout: "roundabouts",
}
"""Each road has more of one of these than its region does, and is known by it."""
_SHAPES: dict[RoadShape, str] = {"loop": "A loop", "eight": "A figure of eight", "stage": "A downhill run"}
Point = dict[str, Any]


def theme_of(seed: int) -> str:
    return _ROTATION[seed % len(_ROTATION)]


def generate(seed: int, theme: str | None = None) -> dict[str, Any]:
    """The same seed and theme give the same track everywhere. Unset, the seed also chooses the theme."""
    if not 0 <= seed <= MAX_SEED:
        raise InputError("seed", f"{quoted(seed)} should be a whole number from 0 to {MAX_SEED}.")
    theme = theme_of(seed) if theme is None else theme
    if theme not in THEMES:
        raise InputError("theme", f"unknown theme {quoted(theme)}. {suggestion(theme, THEMES)}")
    dice, region = Dice(seed), load_theme(theme).generator
    composed = None
    while composed is None:
        signature = dice.pick([figure for figure in _SIGNATURES if region.figures.get(figure.__name__)])
        recipe = _recipe(dice, region, signature)
        composed = compose(dice, recipe)
    heights = heights_of(dice, composed, dice.between(*(region.climb if composed.road.loop else _STAGE_DROP)))
    points = _points(dice, region, composed, heights)
    sights = Sights(dice, composed.road)
    features = [_SIGNATURES[signature], *_add_features(dice, region, composed, points, sights)]
    _add_sights(dice, region, sights, heights)
    land: dict[str, Any] = {"surface": region.ground}
    land |= {key: dice.between(*span) for key, span in region.land.items()}
    if sights.lakes or region.coast:
        land["water"] = -2.1 if region.coast == "harbour" else -_ABOVE_THE_WATER
    kinds = _STREETS if region.on_a_grid and recipe.shape == "loop" else _KINDS[recipe.shape]
    listed = " and ".join(filter(None, [", ".join(features[:-1]), features[-1]]))
    document = {
        "version": TRACK_VERSION,
        "name": f"{dice.pick(region.names)} {dice.pick(kinds.split())}",
        "about": f"{_SHAPES[recipe.shape]} with {listed}.",
        "theme": theme,
        "time": dice.weighted(region.times),
        "weather": dice.weighted(region.weathers),
        "seed": seed,
        "land": land,
        "main": {"loop": composed.road.loop, "points": points},
        "lakes": sights.lakes,
        "paddies": [sights.terraces()] if region.paddies else [],
        "landmarks": sights.landmarks,
    }
    return {key: value for key, value in document.items() if value != []}


def _recipe(dice: Dice, region: Region, signature: Figure) -> Recipe:
    """Every road has a hairpin, an S-bend, a sweeper and a straight, in the forms of its region."""
    if region.on_a_grid:
        staples = figures.block, figures.dog_leg, figures.boulevard, figures.straight
    else:
        staples = figures.hairpin, figures.s_bend, figures.sweeper, figures.straight
    needed = (*(figure for figure in staples if figure is not signature), signature, signature)
    weights = {getattr(figures, name): weight for name, weight in region.figures.items()}
    shape = dice.weighted(region.shapes)
    return Recipe(shape, dice.between(SHORTEST, LONGEST - 150), needed, weights, region.on_a_grid)


def _points(dice: Dice, region: Region, composed: ComposedRoad, heights: list[float]) -> list[Point]:
    road, points = composed.road, []
    for corner, apex, height in zip(road.corners, road.apexes, heights, strict=True):
        point: Point = {"at": [*apex.spot.rounded(), height]}
        points.append(point | {"radius": corner.radius} if corner.turn else point)
    points[0]["width"] = dice.between(*region.width)
    points[0] |= {"barrier": "wall"} if region.on_a_grid else {"bank": region.bank}
    if region.paddies:
        points[0]["barrier"] = "none"
    return points


def _add_features(
    dice: Dice, region: Region, composed: ComposedRoad, points: list[Point], sights: Sights
) -> list[str]:
    """Puts a jump, a tunnel or a bridge on the straight, and a loose stretch. Returns their names."""
    road, names = composed.road, []
    end = next(at for at, corner in enumerate(road.corners) if corner.role == "straight")
    near_the_crossing = any(
        road.between(sample.along, apex.along) < 110
        for sample in composed.crossing or ()
        for apex in road.apexes[end - 1 : end + 1]
    )
    if (feature := dice.pick(region.on_straights)) and not near_the_crossing:
        names.append(f"a {feature}")
        if feature == "jump":
            points[end - 1]["jump"] = 1.2
        else:
            points[end - 1]["span"], points[end]["span"] = feature, "ground"
        if feature == "bridge":
            sights.add_channel(*road.apexes[end - 1 : end + 1])
    if region.loose and dice.chance(region.loose_chance):
        count = dice.between(len(points) // 4, len(points) // 2)
        first = dice.between(3, len(points) - count - 2)
        points[first]["surface"], points[first + count]["surface"] = region.loose, "tarmac"
        names.append(f"a stretch of {region.loose}")
    return names


def _add_sights(dice: Dice, region: Region, sights: Sights, heights: list[float]) -> None:
    if region.coast == "harbour":
        sights.add_harbour()
    elif dice.chance(region.lake_chance):
        sights.add_lake(heights)
    if region.arch:
        sights.add_arch(region.arch)
    sights.add_landmarks(region)
    if region.coast == "islands":
        sights.add_boats()
