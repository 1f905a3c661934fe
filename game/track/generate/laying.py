"""A road with its heights, its points and its water: what both editions start from."""

from typing import Any, NamedTuple

from game.track.generate import figures
from game.track.generate.composing import ComposedRoad, Recipe, compose
from game.track.generate.dice import Dice
from game.track.generate.figures import Figure
from game.track.generate.heights import heights_of
from game.track.generate.sights import Sights
from game.track.themes import Region, RoadShape

_STAGE_DROP = 70, 120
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
Entry = dict[str, Any]
"""An item of a list in a track's file."""


class LaidRoad(NamedTuple):
    shape: RoadShape
    composed: ComposedRoad
    points: list[Entry]
    sights: Sights
    features: list[str]
    """What its description lists."""


def lay_road(dice: Dice, region: Region, lengths: tuple[int, int], more: tuple[Figure, ...] = ()) -> LaidRoad:
    """It has `more` figures than those of every road."""
    composed = None
    while composed is None:
        signature = dice.pick([figure for figure in _SIGNATURES if region.figures.get(figure.__name__)])
        recipe = _recipe(dice, region, signature, lengths, more)
        composed = compose(dice, recipe)
    heights = heights_of(dice, composed, dice.between(*(region.climb if composed.road.loop else _STAGE_DROP)))
    points = _points(dice, region, composed, heights)
    sights = Sights(dice, composed.road)
    features = [_SIGNATURES[signature], *_add_features(dice, region, composed, points, sights)]
    if region.coast == "harbour":
        sights.add_harbour()
    elif dice.chance(region.lake_chance):
        sights.add_lake(heights)
    return LaidRoad(recipe.shape, composed, points, sights, features)


def _recipe(
    dice: Dice, region: Region, signature: Figure, lengths: tuple[int, int], more: tuple[Figure, ...]
) -> Recipe:
    """Every road has a hairpin, an S-bend, a sweeper and a straight, in the forms of its region."""
    if region.on_a_grid:
        staples = figures.block, figures.dog_leg, figures.boulevard, figures.straight
    else:
        staples = figures.hairpin, figures.s_bend, figures.sweeper, figures.straight
    needed = (*(figure for figure in staples if figure is not signature), signature, signature, *more)
    weights = {getattr(figures, name): weight for name, weight in region.figures.items()}
    shape = dice.weighted(region.shapes)
    aim = dice.between(lengths[0], lengths[1] - 150)
    return Recipe(shape, aim, lengths, needed, weights, region.on_a_grid)


def _points(dice: Dice, region: Region, composed: ComposedRoad, heights: list[float]) -> list[Entry]:
    road, points = composed.road, []
    for corner, apex, height in zip(road.corners, road.apexes, heights, strict=True):
        point: Entry = {"at": [*apex.spot.rounded(), height]}
        points.append(point | {"radius": corner.radius} if corner.turn else point)
    points[0]["width"] = dice.between(*region.width)
    points[0] |= {"barrier": "wall"} if region.on_a_grid else {"bank": region.bank}
    if region.paddies:
        points[0]["barrier"] = "none"
    return points


def _add_features(
    dice: Dice, region: Region, composed: ComposedRoad, points: list[Entry], sights: Sights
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
