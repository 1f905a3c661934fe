"""What the shipped roads must have, all together and each by itself."""

from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.tracks.pieces import FOR_ROADS
from game.files.paths import MODELS
from game.physics.ground import FLATTEST_WALL, SEES_WALLS
from game.profile.event_key import event_id
from game.profile.inventory import plans
from game.profile.medals import has_targets, shipped_results
from game.race.field.world import World
from game.race.modes import MODES
from game.race.modes.tag import arena_of
from game.race.setup import solo
from game.track.layout.ribbon import resampled
from game.track.loading import Plan
from tests.commands import sidestep

ROADS = sorted(path.stem for path in MODELS.glob("tracks/*.yaml") if path.stem not in ("flat", "slope"))


def roads():
    return [plan for plan in plans().values() if plan.routes]


def test_ten_places_have_three_roads_each_and_the_island_has_four():
    listed = [each for each in sidestep("list", "--json").json["tracks"] if each["routes"]]
    assert sorted(Counter(each["place"] for each in listed).values()) == [3] * 10 + [4]
    assert sum(each["length"] for each in listed) > 70_000
    routes = Counter(route for each in listed for route in each["routes"])
    assert routes == {"main": 34, "rough": 8, "water": 8, "relay": 5}


def test_six_are_long_stages_and_three_are_arenas():
    mains = [(plan, plan.routes["main"]) for plan in roads()]
    assert sum(not road.closed and 4000 <= road.length <= 8000 for _, road in mains) >= 6
    assert sum(road.length < 800 and arena_of(plan.outline(False)) is not None for plan, road in mains) >= 3


def test_every_kind_of_piece_is_on_some_road():
    assert {piece.kind for plan in roads() for piece in plan.routes["main"].pieces} == set(FOR_ROADS)


def test_each_has_a_name_of_its_own_a_named_corner_a_picture_and_no_notice():
    assert len({plan.name for plan in roads()}) == len(ROADS)
    for plan in roads():
        assert plan.spec.about and plan.named_corners and not plan.notices, plan.id
    assert {path.stem for path in MODELS.glob("previews/*.jpg")} == set(plans())


def outline(plan):
    """As complex numbers round its own middle, of size 1."""
    route = plan.routes["main"]
    points = resampled(route.points, route.length / 200, route.closed)[:, :2] @ (1, 1j)
    points = points[np.linspace(0, len(points) - 1, 128).round().astype(int)]
    return (points - points.mean()) / np.linalg.norm(points - points.mean())


def likeness(one, other):
    """1 for the same shape at any size, turned, mirrored, reversed or begun elsewhere."""
    forms = other, other[::-1], other.conj(), other[::-1].conj()
    return max(np.abs(np.fft.ifft(np.fft.fft(one) * np.fft.fft(form).conj())).max() for form in forms)


def test_no_newer_road_has_the_shape_of_another():
    """The roads of version 0.2.0 cannot change."""
    released = {"archipelago", "canyon", "city", "docks", "glacier", "pass", "playground"}
    shapes = {plan.id: outline(plan) for plan in roads()}
    assert likeness(shapes["docks"], np.roll(shapes["docks"][::-1] * 1j, 9)) == pytest.approx(1)
    pairs = (pair for pair in combinations(shapes, 2) if not released.issuperset(pair))
    assert [pair for pair in pairs if likeness(*map(shapes.get, pair)) > 0.985] == []


@pytest.mark.slow
def test_every_event_has_its_medals():
    vehicles = [load_shipped(name) for name in shipped_vehicles()]
    modes = [mode for mode in MODES.values() if mode.medals_by == "targets"]
    setups = (
        solo(plan.outline(reverse), vehicle, mode.id)
        for plan in roads()
        for reverse in (False, True)
        for mode in modes
        for vehicle in vehicles
        if vehicle.spec.kind in mode.kinds
    )
    keys = [event_id(setup, setup.vehicle).key for setup in setups if has_targets(setup)]
    assert len(keys) > 500 and [key for key in keys if not shipped_results().get(key)] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in ROADS if not name.startswith("island-")])
def test_nothing_solid_stands_on_a_road_or_juts_out_beside_it(name):
    """A face that looks along the road would stop a car dead, even one that only grazes a wall."""
    plan = Plan(name)
    world = World(plan.build(False))
    assert [snag for road in plan.network.roads for snag in snags(world, road)] == []


def snags(world, road):
    ribbon, half = road.ribbon, road.ribbon.half_widths
    pieces = {at for piece in road.pieces for at in range(int(piece.start) - 1, int(piece.end) + 2)}
    for offsets in (-half - 1.6, -half - 0.5, -half / 2, 0 * half, half / 2, half + 0.5, half + 1.6):
        line = [LPoint3(*point) for point in ribbon.beside(offsets, 0.6).tolist()]
        for at in sorted(set(range(len(line) - 1)) - pieces):
            way = (line[at + 1] - line[at]).normalized()
            hit = world.probe(line[at], line[at + 1], SEES_WALLS)
            if hit and abs(hit.normal.z) < FLATTEST_WALL and abs(hit.normal.dot(way)) > 0.6:
                yield [round(each) for each in hit.point]
