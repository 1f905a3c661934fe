from collections import Counter
from functools import cache

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.files.document import Document
from game.files.errors import InputError
from game.race.field.world import World
from game.track import Plan
from game.track.build import kit
from game.track.people import repertoire
from game.track.themes import THEMES, load_theme
from game.view.world.life.spectators import crowd_geometry

SQUARE = [
    {"at": [0, -50], "barrier": "wall"},
    *({"at": at} for at in ([70, -50], [70, 50], [-70, 50], [-70, -50])),
]
ARENA = {
    "theme": "docks",
    "land": {"relief": 0, "rise": 0, "scenery": 0},
    "main": {"points": SQUARE},
    "pads": [{"at": [0, 0], "size": [40, 30], "height": 0.5}],
    "landmarks": [{"name": "grandstand", "at": [0, 85]}],
    "crowds": [
        {"at": [0, 0], "heading": 90, "size": [20, 4], "count": 25},
        {"at": [0, 50], "size": [6, 28], "count": 60},
        {"at": [200, 0, 12], "count": 5},
    ],
}


def built(**changes):
    return Plan("arena.yaml", Document("arena", ARENA | changes)).build(False)


arena = cache(built)


def within(track, x, y, reach):
    return [each for each in track.people if np.hypot(each.position[0] - x, each.position[1] - y) < reach]


def test_a_crowd_stands_where_the_file_asks_and_faces_its_heading():
    crowd = within(arena(), 0, 0, 15)
    places = np.array([each.position for each in crowd])
    assert len(crowd) == 25 and (np.abs(places[:, :2]) < (2.3, 10.3)).all() and (places[:, 2] == 0.5).all()
    assert all(abs(each.heading - 90) < 25 for each in crowd)
    assert [each.position[2] for each in within(arena(), 200, 0, 15)] == [12] * 5


def test_people_stand_on_something_and_never_on_the_road_or_in_each_other():
    track = arena()
    places = np.array([each.position for each in track.people if each.position[0] < 150])
    route, world = track.routes["main"], World(track)
    gaps = np.linalg.norm(places[:, None, :2] - route.points[:, :2], axis=2) - route.half_widths
    apart = np.linalg.norm(places[:, None] - places, axis=2) + np.eye(len(places))
    assert gaps.min() > 2.7 and apart.min() > 0.5 and len(within(track, 0, 50, 15)) > 10
    for place in places:
        assert world.ground_under(LPoint3(*place)).point.z == pytest.approx(place[2], abs=0.35)
    world.close()


def test_the_start_has_its_starter_a_stand_is_filled_and_the_place_dresses_them():
    assert [each.top for each in within(arena(), 0, -50, 25) if each.pose == "starter"] == ["bib"]
    assert sum(each.in_stand for each in within(arena(), 0, 85, 26)) > 100
    assert Counter(each.headwear for each in arena().people).most_common(1)[0][0] == ("hard_hat",)


@pytest.mark.parametrize(
    ("crowd", "words"), [({"at": [0]}, "crowds.0.at"), ({"at": [0, 0], "count": 61}, "count")]
)
def test_a_bad_crowd_is_refused(crowd, words):
    with pytest.raises(InputError, match=words):
        built(crowds=[crowd])


@pytest.mark.parametrize("theme", THEMES)
def test_all_that_a_place_wears_and_does_exists(theme):
    crowd, known = load_theme(theme).crowd, repertoire()
    assert set(crowd.tops) <= set(known.sleeves) and set(crowd.legs) <= set(known.legs)
    assert set(crowd.poses) <= set(known.poses) and set(crowd.camps) <= set(kit.names())
    assert all(kit.part("parts/person", name) for name in {*crowd.tops, *crowd.hats} - {"none"})


@pytest.mark.parametrize("pose", repertoire().poses)
def test_each_pose_touches_the_ground_moves_as_a_vehicle_passes_and_is_cheap_from_afar(pose):
    person = arena().people[0]._replace(position=(0, 0, 0), pose=pose, height=1, girth=1, is_child=False)
    (rows, close), (_, distant) = (crowd_geometry([person], is_close) for is_close in (True, False))
    assert -0.07 < rows["vertex"][:, 2].min() <= 0 and 1.2 < rows["vertex"][:, 2].max() < 2.5
    assert np.abs(rows["thrilled"][:, :3]).max() > 0.2
    assert len(distant) < 105 and len(distant) < len(close) / 2 and len(close) < 330


def test_a_crowd_fits_close_before_a_long_building_but_not_inside_it():
    track = built(crowds=[{"at": [0, 80], "size": [30, 14], "count": 60}])
    north = np.array([each.position[1] for each in within(track, 0, 80, 17) if not each.in_stand])
    assert len(north) > 20 and 74 < north.max() < 79
