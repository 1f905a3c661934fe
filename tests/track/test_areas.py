from functools import cache

import numpy as np
import pytest

from game.files.document import Document
from game.files.errors import InputError
from game.track import Plan
from game.track.build import kit
from game.track.build.shapes import distance_to
from game.track.layout.nearest import DiscTree

ROAD = {"points": [{"at": [0, 0]}, {"at": [300, 0]}], "loop": False}
LEVEL = {"relief": 0, "rise": 0}
AREAS = [
    {"at": [60, 0], "size": [60, 90], "round": 0, "props": ["poplar"], "rows": True, "tints": ["#FF0000"]},
    {"at": [170, 0], "size": [100, 140], "props": ["chalet"], "spacing": [1, 1], "face_road": True},
    {"at": [280, 50], "size": [70, 70]},
    {"at": [0, -120], "size": [30, 30], "round": 0, "props": ["container"], "rows": True, "tiers": 3}
    | {"spacing": [1, 1], "ground": "pad"},
]


def plan(**keys):
    return Plan("areas.yaml", Document("areas.yaml", {"theme": "pass", "main": ROAD, "land": LEVEL, **keys}))


@cache
def built():
    pads = [{"at": [0, -120], "size": [40, 40], "round": 0, "height": 2}]
    drawn = plan(areas=AREAS, pads=pads, landmarks=[{"name": "water_tower", "at": [170, 40]}])
    return drawn.spec, drawn.build(False)


def standing(track, area):
    found = [(each, distance_to(area, each.positions) < 0) for each in track.scenery]
    return [(each, inside) for each, inside in found if inside.any() and each.is_solid and is_tall(each.prop)]


def is_tall(prop):
    return kit.part(prop, "solid") and kit.part(prop, "near").vertices[:, 2].max() > 2 and prop != "gantry"


def road_gaps(track, places):
    route = track.routes["main"]
    nearest = DiscTree(route.points, route.half_widths).nearest(places)
    return np.hypot(*(places[:, :2] - route.points[nearest, :2]).T) - route.half_widths[nearest]


def test_an_orchard_stands_in_rows_in_its_colour_on_both_sides_of_the_road():
    spec, track = built()
    ((trees, inside),) = (each for each in standing(track, spec.areas[0]) if each[0].prop != "flag")
    assert trees.prop == "poplar" and inside.all() and (trees.tints[:, 1:] == 0).all()
    assert set(trees.positions[:, 0].round()) == {35, 45, 55, 65, 75, 85}
    assert {-40, -20, 20, 40} <= set(trees.positions[:, 1].round())
    assert road_gaps(track, trees.positions).min() > 3


def test_houses_face_the_road_and_keep_clear_of_it_of_each_other_and_of_a_landmark():
    _, track = built()
    (houses,) = (each for each in track.scenery if each.prop == "chalet")
    places = houses.positions[:, :2]
    assert len(places) > 8 and road_gaps(track, places).min() > 6
    apart = np.linalg.norm(places[:, None] - places, axis=-1)
    assert apart[apart > 0].min() > 10 and np.hypot(*(places - (170, 40)).T).min() > 9
    assert np.cos(np.radians(houses.headings)) == pytest.approx(np.sign(places[:, 1]), abs=0.01)


def test_a_clearing_is_empty_and_a_yard_is_stacked_on_its_pad():
    spec, track = built()
    assert not standing(track, spec.areas[2])
    (yard,) = (each for each in track.scenery if each.prop == "container")
    levels = np.unique(yard.positions[:, 2].round(1))
    assert len(levels) == 3 and levels[0] == 2


def test_the_themes_scenery_can_be_thinned_or_left_out():
    def rocks(share):
        scenery = plan(land=LEVEL | {"scenery": share}).build(False).scenery
        return sum(len(each.positions) for each in scenery if each.prop == "rock")

    assert 0 == rocks(0) < rocks(0.3) < 0.6 * rocks(1)


@pytest.mark.parametrize(
    ("area", "words"),
    [
        ({"props": ["chalett"]}, "unknown prop 'chalett'. Did you mean 'chalet'?"),
        ({"props": ["tree"], "tints": ["red"]}, "six hexadecimal digits"),
        ({"props": ["tree"], "size": [3000, 3000]}, "90000 things, but the limit is 8000"),
        ({"props": ["tree"], "ground": "pad"}, "has no pads"),
        ({"props": ["tree"], "ground": "water"}, "needs land.water"),
    ],
)
def test_a_bad_area_is_refused_with_its_cause(area, words):
    with pytest.raises(InputError) as error:
        plan(areas=[{"at": [0, 50], "size": [50, 50], **area}])
    assert words in str(error.value)
