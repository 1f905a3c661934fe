from dataclasses import replace
from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.files.document import Document
from game.files.errors import InputError
from game.race.field.world import World
from game.track import Plan, generated_plan
from game.track.build.paddies.contours import cut_into_bands, thinned
from game.track.build.shapes import distance_to, noise
from game.track.build.terrain import Lattice
from game.track.looks import look_of
from game.track.model import Place
from tests.driving import Drive

ROAD = {"points": [{"at": [0, 0, 0], "barrier": "none"}, {"at": [240, 0, 8]}], "loop": False}
HILLSIDE = {
    "theme": "paddies",
    "main": ROAD,
    "land": {"relief": 0, "rise": 0},
    "hills": [{"at": [120, 260], "size": [700, 500], "height": 30}],
    "paddies": [{"at": [120, 20], "size": [240, 220]}],
    "landmarks": [{"name": "drum_tower", "at": [170, 60]}],
}


def plan(**keys):
    return Plan("terraces.yaml", Document("terraces.yaml", HILLSIDE | keys))


hillside = cache(lambda: plan().build(False))
bare_hillside = cache(lambda: plan(theme="plain").build(False))


def areas(corners):
    sides = corners[:, 1:] - corners[:, :1]
    return (sides[:, 0, 0] * sides[:, 1, 1] - sides[:, 0, 1] * sides[:, 1, 0]) / 2


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(0, 10_000), st.floats(0.02, 0.4), st.floats(-500, 500))
def test_bands_cover_the_mesh_and_their_contours_have_the_lower_ground_on_the_right(seed, slope, base):
    def value(places):
        return base + slope * (places[:, 0] + 12 * noise(places, 60, seed, 1))

    mesh = Lattice(np.zeros(2), 80, lambda places: np.zeros(len(places)))
    fine = cut_into_bands(mesh.places, value(mesh.places), mesh.triangles)
    cut = thinned(fine, np.full(len(fine.places), 0.3))
    assert len(cut.segments) < 0.8 * len(fine.segments)
    corners = cut.places[cut.triangles]
    assert areas(corners).sum() == pytest.approx(160**2, rel=0.07)
    middles = value(corners.mean(axis=1)) - cut.bands
    assert (np.abs(middles - 0.5) < 0.5 + 1.5 * slope).all()
    ahead = np.diff(cut.places[cut.segments], axis=1)[:, 0]
    assert len(ahead) and (ahead[:, 1] < 0).mean() > 0.97


def test_the_water_lies_in_level_steps_that_are_shallow_and_have_ground_under_them():
    track, world = hillside(), World(hillside())
    heights = track.paddies.vertices[track.paddies.triangles, 2]
    levels = np.unique(heights.round(3))
    assert (np.ptp(heights, axis=1) == 0).all() and len(levels) > 8
    assert np.diff(levels) == pytest.approx(1.4, abs=0.01)
    places = np.random.default_rng(1).uniform((40, -50), (200, 90), (400, 2))
    grounds = [world.ground_under(LPoint3(*place, 0), 100, 100) for place in places]
    depths = np.array([world.water_depth(hit.point) for hit in grounds])
    assert depths.max() < 0.3 and 0.4 < (depths > 0.2).mean() < 0.9
    assert not depths[np.abs(places[:, 1]) < 9].any(), "the road and its verges are dry"
    assert not depths[np.hypot(*(places - (170, 60)).T) < 9].any(), "and so is a landmark"
    road = [world.ground_under(LPoint3(x, y, 0), 100, 100) for x in range(2, 238) for y in (-6, 6)]
    assert all(hit.point.z == pytest.approx(hit.point.x / 30, abs=0.03) for hit in road), "no bank crosses it"
    for copies in track.scenery:
        if copies.prop in ("bamboo", "banana", "stilt_house"):
            assert all(world.water_depth(LPoint3(*place)) < 0.5 for place in copies.positions)
    world.close()


def test_the_land_outside_the_areas_is_not_flooded_and_an_area_says_what_grows():
    spec = plan().spec
    assert distance_to(spec.paddies[0], hillside().paddies.vertices).max() < 20
    assert 0.15 < (hillside().paddies.growth > 0).mean() < 0.75
    small = {"at": [120, 0], "size": [90, 90]}
    bare, ripe = (plan(paddies=[small | {"rice": share, "ripe": 1}]).build(False) for share in (0, 1))
    assert not bare.paddies.growth.any() and not any(each.prop == "rice" for each in bare.scenery)
    assert (ripe.paddies.growth == 1).all() and (ripe.paddies.crops[:, 0] > 0.65).all()


def off_the_road(vehicle, heading=-150):
    return Drive(vehicle, track=replace(bare_hillside(), spawn=Place((90, 0, 3), heading)), mode="free")


def test_a_car_that_runs_wide_splashes_in_is_slowed_and_can_drive_back_out():
    drive = off_the_road("coupe")
    readings = drive.hold(4, accelerate=1)
    on_the_road = off_the_road("coupe", -90).hold(4, accelerate=1)
    assert drive.events_of("splash") and max(each.water_depth for each in readings) < 0.5
    assert readings[-1].speed < 0.7 * on_the_road[-1].speed
    for _ in range(150):
        if abs(drive.now.position.y) < 5:
            break
        nose = drive.now.rotation.get_forward()
        drive.hold(0.1, accelerate=0.7, steering=-1 if nose.x > 0 else 1 if nose.y < 0.9 else 0)
    assert abs(drive.now.position.y) < 5 and not drive.events_of("reset")


def test_a_hover_craft_skims_the_fields():
    readings = off_the_road("hover").hold(4, accelerate=1)
    assert any(pod.surface == "water" for each in readings for pod in each.supports)
    assert not any(pod.surface == "mud" for each in readings for pod in each.supports)
    assert readings[-1].position.y < -40


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"main": None, "hills": [], "landmarks": []}, "paddies needs a road"),
        ({"paddies": [{"at": [0, 0], "size": [3000, 3000]}]}, "cover 9.0 km², but the limit is 2 km²"),
        ({"paddies": [{"at": [0, 0], "size": [90, 90], "bank": "stones"}]}, "'stone'"),
    ],
)
def test_bad_terraces_are_refused_with_the_cause(keys, words):
    with pytest.raises(InputError) as error:
        plan(**keys)
    assert words in str(error.value)


def test_terraces_too_far_from_the_road_are_a_problem_and_the_track_still_builds():
    distant = plan(paddies=[{"at": [120, 900], "size": [100, 100]}])
    (problem,) = distant.problems()
    assert "paddies.0" in str(problem) and "260 m" in str(problem) and not problem.stops_vehicles
    assert distant.build(False).paddies is None


def test_the_place_has_its_own_rain_fireflies_after_dark_and_terraces_on_generated_roads():
    rain, usual_rain = (look_of(name, "day", "rain") for name in ("paddies", "pass"))
    assert sum(rain.light.horizon) > sum(usual_rain.light.horizon) and rain.specks == usual_rain.specks
    assert [look_of("paddies", time, "clear").specks.shape for time in ("day", "night")] == ["leaf", "ember"]
    assert generated_plan(3, "paddies").spec.paddies and not generated_plan(3, "pass").spec.paddies


def test_terraces_on_level_ground_need_no_banks():
    level = {"main": {"points": [{"at": [0, 0]}, {"at": [240, 0]}], "loop": False}, "hills": []}
    track = plan(**level, paddies=[{"at": [120, 14], "size": [60, 8]}]).build(False)
    assert len(np.unique(track.paddies.vertices[:, 2])) == 1
