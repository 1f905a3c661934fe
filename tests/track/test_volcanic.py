"""Craters, lava and plumes, on a small loop round a lava lake."""

from functools import cache
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3

from game.config.blueprint import load_shipped
from game.config.tracks.track import CraterSpec, LavaFlowSpec, TrackSpec
from game.files.document import Document
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.field import spawning
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import Plan
from game.track.build.volcanic.ground import flow_line, with_craters

ROAD = [
    {"at": [0, -90, 0]},
    {"at": [100, -90, 0], "radius": 30},
    {"at": [100, -50, 0], "span": "tunnel"},
    {"at": [100, 50, 0], "span": "ground"},
    *({"at": [x, y, 0], "radius": 30} for x, y in ((100, 90), (-100, 90), (-100, -90))),
]
FILE = {
    "theme": "volcano",
    "land": {"surface": "ash", "relief": 0, "rise": 0, "scenery": 0.2},
    "main": {"points": ROAD},
    "craters": [{"at": [0, 420], "size": [120, 120], "rim": 80, "flank": 200, "depth": 30, "plume": 200}],
    "lava_lakes": [{"at": [0, 0], "size": [90, 90]}],
    "lava_flows": [{"through": [[-180, 0], [-60, 0]], "width": 12}],
    "patches": [{"at": [0, -170], "size": [120, 90], "colour": "20c020"}],
    "landmarks": [{"name": "cooling_tower", "at": [170, 0], "scale": 2}],
}


def plan(**changes):
    return Plan(str(Path("hot.yaml")), Document("hot", FILE | changes))


hot = cache(lambda: plan().build(False))


def ground(track, x, y):
    return World(track).ground_under(LPoint3(x, y, 0), 500, 500).point


def dropped(vehicle, mode, x, y, seconds=1.5):
    simulation = Simulation(solo(hot(), load_shipped(vehicle), mode))
    body, events = simulation.roster.bodies[simulation.racers[0].body], []
    spawning.stand(simulation.world, body, ground(hot(), x, y), 0)
    for _ in range(round(seconds * 120)):
        events += [event.kind for event in simulation.step(Controls())]
    return body, events


def test_a_crater_has_a_rim_a_hollow_and_a_plume():
    middle, rim, flank, beyond = (ground(hot(), x, 420).z for x in (0, 60, 150, 330))
    assert middle == pytest.approx(50, abs=4) and rim == pytest.approx(80, abs=12)
    assert abs(beyond) < 2 and 10 < flank < 50
    assert [each.height for each in hot().plumes if each.foot[:2] == (0, 420)] == [200]


@settings(max_examples=25)
@given(st.floats(0.1, 3000), st.floats(20, 2000), st.floats(0, 500), st.floats(0, 300))
def test_a_crater_stays_between_its_levels_and_leaves_far_land_alone(size, flank, rim, depth):
    crater = CraterSpec(at=(0, 0), size=(size, size), rim=rim, flank=flank, depth=depth)
    places = np.outer(np.linspace(0, size / 2 + 1.2 * flank, 60), (0.6, 0.8))
    heights = with_craters(TrackSpec(craters=[crater]), places, np.zeros(60))
    assert heights[-1] == 0 and -depth - 0.1 * rim - 1e-6 <= heights.min() <= heights.max() <= rim + 1e-6


def test_craters_that_stand_in_the_sea_are_islands_however_high_the_roads_lie():
    craters = [CraterSpec(at=(x, 0), size=(50, 50), rim=60, foot=-9, flank=100) for x in (0, 500)]
    places = np.array([(25, 0), (250, 0), (525, 0), (3000, 0)])
    heights = with_craters(TrackSpec(craters=craters, land={"water": 0}), places, np.full(4, 60.0))
    assert heights == pytest.approx([60, -9, 60, -9])


@settings(max_examples=25)
@given(st.lists(st.tuples(*[st.sampled_from([0, 1, 50, -40_000, 40_000])] * 2), min_size=2, max_size=30))
def test_any_flow_has_a_line_of_bounded_size(through):
    line = flow_line(LavaFlowSpec(through=through), 0)
    assert 3 < len(line) < 310 and np.isfinite(line).all() and (line[:, 2] > 0).all()


@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
@pytest.mark.parametrize("x", [0, -145])
def test_lava_takes_out_any_vehicle_once_and_it_comes_back_on_cold_ground(vehicle, x):
    body, events = dropped(vehicle, "free", x, 0)
    assert events.count("vanish") == events.count("reset") == 1
    assert not hot().lava.covers(*ground(hot(), *body.position.xy))


def test_in_a_race_lava_puts_a_car_back_on_the_road():
    body, events = dropped("coupe", "trial", 0, 0, 0.2)
    assert (
        "vanish" in events and np.hypot(*(hot().routes["main"].points[:, :2] - body.position.xy).T).min() < 6
    )


def test_the_shore_and_the_air_above_lava_are_safe():
    assert "reset" not in dropped("coupe", "free", 0, 52, 0.5)[1]
    bed = ground(hot(), 0, 0)
    assert hot().lava.covers(*bed) and not hot().lava.covers(0, 0, bed.z + 4)


def test_a_flow_across_the_road_breaks_off_there_and_nothing_grows_in_lava():
    lava = hot().lava
    assert {-1, 1} == set(np.sign(lava.vertices[lava.vertices[:, 0] < -60, 0] + 100))
    assert np.abs(lava.vertices[:, 0] + 100).min() > 10
    assert not any(lava.covers(*point) for point in hot().routes["main"].points)
    assert not any(lava.covers(*place) for copies in hot().scenery for place in copies.positions)


def test_steam_rises_from_the_top_of_a_scaled_cooling_tower():
    (steam,) = (each for each in hot().plumes if each.foot[:2] == (170, 0))
    assert steam.kind == "steam" and steam.foot[2] == pytest.approx(58, abs=2)


def test_a_lava_tube_has_a_roof_and_leaves_the_road_clear():
    world = World(hot())
    for y in range(-44, 45, 4):
        roof = world.probe(LPoint3(100, y, 1), LPoint3(100, y, 30))
        assert roof.surface == "rock" and 7 < roof.point.z < 11
        assert hot().shelter.covers(100, y, 3), "no rain falls in it"
        assert not world.probe(LPoint3(92.5, y, 3), LPoint3(107.5, y, 3))


def test_a_patch_colours_the_ground():
    land = max((mesh for mesh in hot().meshes if mesh.finish == "land"), key=lambda mesh: len(mesh.vertices))
    inside, outside = (
        land.colours[np.hypot(*(land.vertices[:, :2] - (0, y)).T).argmin()] for y in (-170, 170)
    )
    assert inside[1] > 3 * inside[0] and outside[1] < outside[0]


@pytest.mark.slow
def test_lava_that_is_tiny_far_off_under_water_or_all_over_the_road_still_builds():
    lakes = [{"at": [0, 0], "size": [0.1, 0.1]}, {"at": [0, 0], "size": [400, 400], "level": 5, "plume": 0.1}]
    flows = [{"through": through} for through in ([[9, 9], [9, 9]], [[39_000, 0], [-39_000, 900]])]
    land = FILE["land"] | {"water": -0.2, "scenery": 0}
    track = plan(land=land, lava_lakes=lakes, lava_flows=flows).build(False)
    assert np.isfinite(track.lava.vertices).all() and np.isfinite(track.lava.flow).all()
    assert not any(track.lava.covers(*point) for point in track.routes["main"].points)


def test_lava_needs_a_road():
    with pytest.raises(InputError, match="craters needs a road"):
        plan(main=None)
