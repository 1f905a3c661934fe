"""Draws figures at random until they make a road that is worth driving."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from game.track.generate.dice import Dice
from game.track.generate.figures import Corner, Figure, straight
from game.track.generate.plane import cos, sin
from game.track.generate.road import Road, Sample
from game.track.themes import RoadShape

Guide = Callable[[int], float]
"""From how far round the road is, in 360ths, to the degrees that it should have turned by then."""
CLEARANCE = 42.0
"""The least metres between the middles of two parts of the road, away from a crossing."""
_TRIES = 120
_EIGHT = 138  # degrees; a heading that swings this far either way draws a closed eight
_OWN_BEND = 100.0  # m of road within which two places may lie closer than that
_CROSSING = 75.0  # m of road on either side of a bridge
_SHORTEST_CROSSING_LOOP = 420.0
_MOST_EASING = 15  # degrees by which a corner is opened or tightened, so that a loop turns full circle
_WIDEST, _WIDEST_STAGE = 0.38, 0.5
"""The diagonal of a road's plan, as a share of its length. One that folds back has views of itself."""
_FOLDING = 7.5
"""On a stage, the most road between two corners for each metre that they lie apart. More needs a cliff."""
_START = Corner(0, 0, 62, 1, "start")
_RUN_OFF = Corner(0, 0, 130)


class Recipe(NamedTuple):
    shape: RoadShape
    length: int
    """The metres that it aims at."""
    lengths: tuple[int, int]
    """The least and the most that it may have."""
    needed: tuple[Figure, ...]
    """Each of these is in the road."""
    weights: dict[Figure, int]
    """How often each fills the rest."""
    on_a_grid: bool


class ComposedRoad(NamedTuple):
    road: Road
    crossing: tuple[Sample, Sample] | None


def compose(dice: Dice, recipe: Recipe) -> ComposedRoad | None:
    """None if the recipe gives no road within a hundred or so tries."""
    heading = dice.between(0, 270, 90) if recipe.on_a_grid else dice.between(0, 345, 15)
    for _ in range(_TRIES):
        guide = _guide(dice, recipe.shape)
        corners = _arranged(dice, _figures(dice, recipe), guide)
        if recipe.shape == "stage":
            road: Road | None = Road((Corner(0, 0, 0), _START, *corners, _RUN_OFF), heading, loop=False)
        elif eased := _eased(dice, corners, 360 * round(guide(360) / 360), recipe.on_a_grid):
            road = Road((_START, *eased), heading, loop=True).closed()
        else:
            continue
        if road is None or not _is_in_proportion(road, *recipe.lengths):
            continue
        if composed := _untangled(road, recipe.shape == "eight"):
            return composed
    return None


def _guide(dice: Dice, shape: RoadShape) -> Guide:
    side, phase, waist = dice.side(), dice.between(0, 359), dice.between(0, 110)
    if shape == "loop":
        # A circle, pinched into anything from an oval to a dog's bone.
        return lambda round_: side * round_ + waist * (sin(2 * round_ + phase) - sin(phase))
    if shape == "eight":
        return lambda round_: _EIGHT * (sin(round_ + phase) - sin(phase))
    return lambda round_: side * 70 + waist * sin(round_ + phase)


def _length(corners: list[Corner]) -> int:
    return sum(round(corner.lead + corner.arc) for corner in corners)


def _figures(dice: Dice, recipe: Recipe) -> list[tuple[Figure, list[Corner]]]:
    drawn = [(figure, figure(dice, 1)) for figure in recipe.needed]
    length = sum(_length(corners) for _, corners in drawn)
    # The start takes some of the rest, and closing a loop adds to its straights.
    while length < recipe.length * (0.85 if recipe.shape == "stage" else 0.78):
        figure = dice.weighted(recipe.weights)
        drawn.append((figure, corners := figure(dice, 1)))
        length += _length(corners)
    return dice.shuffled(drawn)


def _arranged(dice: Dice, left: list[tuple[Figure, list[Corner]]], guide: Guide) -> list[Corner]:
    """Of the next two figures, either way round, it takes the one that ends nearest the guide's heading."""
    whole, found = sum(_length(corners) for _, corners in left), list[Corner]()
    before: Figure = straight
    done = heading = 0
    while left:
        options = []
        for at, (figure, corners) in enumerate(left[:2]):
            wanted = guide(360 * (done + _length(corners)) // whole) - heading
            turn, repeats = sum(corner.turn for corner in corners), 90 if figure is before else 0
            options += [
                (abs(wanted - side * turn) + repeats + dice.between(0, 30), at, side) for side in (1, -1)
            ]
        _, at, side = min(options)
        before, corners = left.pop(at)
        found += [corner._replace(turn=side * corner.turn) for corner in corners]
        done, heading = done + _length(corners), heading + side * sum(corner.turn for corner in corners)
    # The first corner leaves room to get up to speed.
    return [found[0]._replace(lead=max(found[0].lead, 70)), *found[1:]]


def _eased(dice: Dice, corners: list[Corner], goal: int, on_a_grid: bool) -> list[Corner] | None:
    """With bends opened or tightened a little, so that they turn `goal` degrees in all."""
    missing = goal - sum(corner.turn for corner in corners)
    bends = [] if on_a_grid else [at for at, each in enumerate(corners) if each.turn and not each.role]
    if abs(missing) > _MOST_EASING * len(bends):
        return None
    for at in (dice.shuffled(bends) * (_MOST_EASING // 5))[: abs(missing) // 5]:
        corners[at] = corners[at]._replace(turn=corners[at].turn + (5 if missing > 0 else -5))
    return corners


def _is_in_proportion(road: Road, shortest: int, longest: int) -> bool:
    if not shortest <= road.length - (0 if road.loop else _RUN_OFF.lead) <= longest:
        return False
    if not road.loop and any(
        other.along - apex.along > _FOLDING * apex.spot.distance(other.spot)
        for apex, other in combinations(road.apexes, 2)
    ):
        return False
    return road.bounds[0].distance(road.bounds[1]) < (_WIDEST if road.loop else _WIDEST_STAGE) * road.length


def _untangled(road: Road, crosses: bool) -> ComposedRoad | None:
    """None if it comes too near itself, other than at the one crossing of an eight."""
    close, from_the_west = [], sorted(road.line)
    for index, sample in enumerate(from_the_west):
        for other in from_the_west[index + 1 :]:
            if other.spot.x - sample.spot.x > CLEARANCE:
                break
            gap = sample.spot.distance(other.spot)
            if gap < CLEARANCE and road.between(sample.along, other.along) > _OWN_BEND:
                if not crosses:
                    return None
                close.append((gap, sample, other))
    if not crosses:
        return ComposedRoad(road, None)
    _, upper, lower = min(close)

    def is_at_the_bridge(sample: Sample) -> bool:
        return min(road.between(sample.along, each.along) for each in (upper, lower)) < _CROSSING

    is_valid = (
        abs(cos(upper.heading - lower.heading)) < 0.6
        and road.between(upper.along, lower.along) > _SHORTEST_CROSSING_LOOP
        and not is_at_the_bridge(road.apexes[0])
        and all(is_at_the_bridge(one) and is_at_the_bridge(other) for _, one, other in close)
    )
    return ComposedRoad(road, (upper, lower)) if is_valid else None
