"""Levels of detail, fitted parts, stance, doors and plates."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import LVector3, NodePath

from game.config.blueprint import load_vehicle, shipped_vehicles
from game.config.looks.look import Look
from game.config.vehicles.kit import FittedParts, Kit
from game.importers.models.parts import ARCH_EDGE, CLOSE, FAR, MIDDLE, WIDE_ARCH_EDGE
from game.view.rigs.levels import show_closely
from game.view.rigs.model_nodes import FINISHES
from game.view.rigs.models import has_stance, offered_parts, part_meshes, points_of, vehicle_parts
from game.view.rigs.stance import Stance
from game.view.rigs.wheels import Wheels
from tests.commands import write
from tests.view.pictures import changed, picture, seen_from, without_the_land
from tools.modelling import PAINT, Node, box, glb_bytes, levels

SHARES = st.floats(0, 1)


def cars():
    return [each for each in map(load_vehicle, shipped_vehicles()) if each.spec.kind == "car"]


def geoms(part, level):
    holders = part.find_all_matches(f"**/{level}")
    nodes = [each.node() for holder in holders for each in (holder, *holder.find_all_matches("**/+GeomNode"))]
    return [geom for node in set(nodes) if node.is_geom_node() for geom in node.get_geoms()]


def triangles(parts, level):
    return sum(
        each.get_primitive(0).get_num_faces() for part in parts.values() for each in geoms(part, level)
    )


def own_car(home, *nodes):
    folder = home / "vehicles" / "own"
    vehicle = write(folder / "own.yaml", "model: own.glb")
    (folder / "own.glb").write_bytes(glb_bytes(Node("own", box((1.6, 4, 0.6), PAINT), children=nodes)))
    return load_vehicle(str(vehicle))


def test_the_cars_keep_to_their_triangles_in_a_race():
    counts = np.array([[triangles(vehicle_parts(car), level) for level in (MIDDLE, FAR)] for car in cars()])
    assert (counts.max(axis=0) < (3200, 900)).all() and (counts.mean(axis=0) < (2850, 830)).all()
    assert counts.min() > 500


def test_every_car_offers_every_part():
    for car in cars():
        offers = offered_parts(car)
        assert has_stance(car) and len(offers["rims"]) > 6
        assert {"lip", "tall"} < set(offers["wing"]) and ("none" in offers["wing"]) == bool(
            part_meshes(car, "wing", "stock")
        )
        assert offers["bumpers"] == ("stock", "splitter", "guards") and offers["arches"] == ("stock", "wide")
        for slot, ids in offers.items():
            assert all(part_meshes(car, slot, each) for each in ids if each not in ("stock", "none"))


def test_a_fitted_part_changes_the_shape_and_adds_no_draw_call():
    coupe = load_vehicle("coupe")
    stock, fitted = (
        vehicle_parts(coupe, each)
        for each in (FittedParts(), FittedParts("tall", "splitter", "wide", "mesh"))
    )
    assert triangles(fitted, CLOSE) > triangles(stock, CLOSE)
    for level in (CLOSE, MIDDLE, FAR):
        assert len(geoms(fitted["body"], level)) == len(geoms(stock["body"], level))
    for wheel in ("wheel_fl", "wheel_rr"):
        before, after = (points_of(each[wheel]) for each in (stock, fitted))
        assert len(before) != len(after)
        assert np.ptp(after[1:], axis=0) == pytest.approx(np.ptp(before[1:], axis=0), abs=0.01)


def test_a_players_model_can_use_the_same_names(home):
    wing, door = box((1.6, 0.3, 0.1), PAINT, (0, -1.8, 2)), box((3, 1, 0.5), PAINT)
    car = own_car(home, Node("Wing_Tall.001", wing), Node("doors", door))
    assert offered_parts(car) == {"wing": ("stock", "tall")} | dict.fromkeys(
        ("bumpers", "arches", "rims"), ("stock",)
    )
    assert not has_stance(car)

    def reach(**chosen):
        return points_of(vehicle_parts(car, FittedParts(**chosen))["hull"]).max(axis=0)

    assert reach() == pytest.approx((1.5, 2, 0.3), abs=0.1)
    assert reach(wing="tall")[2] > 2
    assert reach(wing="lip", rims="mesh", arches="wide") == pytest.approx(reach())


def test_each_level_draws_its_own_meshes_and_those_of_no_level(home):
    cube = box((1, 1, 1), PAINT)
    parts = vehicle_parts(
        own_car(home, *levels(cube + cube.moved(1) + cube.moved(2), cube + cube.moved(1), cube))
    )
    assert [triangles(parts, level) for level in (CLOSE, MIDDLE, FAR)] == [48, 36, 24]
    switch = parts["hull"].find("**/+LODNode").node()
    usual = switch.get_in(0)
    show_closely(parts["hull"], True)
    assert usual < switch.get_in(0) == switch.get_out(2)
    show_closely(parts["hull"], False)
    assert usual == switch.get_in(0) == switch.get_out(1)


def test_both_plates_read_from_left_to_right():
    (geom, *_) = sorted(
        geoms(vehicle_parts(load_vehicle("coupe"))["body"], MIDDLE), key=lambda each: -each.get_num_bytes()
    )
    array = geom.get_vertex_data().get_array(0)
    rows = np.frombuffer(array.get_handle().get_data(), np.float32).reshape(array.get_num_rows(), -1)
    texcoord, finish = (
        array.array_format.get_column(name).get_start() // 4 for name in ("texcoord", "finish")
    )
    plates = rows[rows[:, finish] == FINISHES.index("plate")]
    for end in (1, -1):
        plate = plates[plates[:, 1] * end > 0]
        assert len(plate) == 4
        assert plate[:, texcoord] == pytest.approx(1.0 * (plate[:, 0] * end < 0))
        assert plate[:, texcoord + 1] == pytest.approx(1.0 * (plate[:, 2] > plate[:, 2].mean()))


@given(
    st.sampled_from(["shard", "hauler"]),
    st.builds(Kit, arches=st.sampled_from(["stock", "wide"]), drop=SHARES, camber=SHARES, spread=SHARES),
    st.floats(-3, 3),
    st.floats(-5, 5),
    st.tuples(*[st.floats(-0.2, 0.16)] * 4),
)
def test_no_stance_puts_a_tyre_through_its_arch_or_the_ground(name, kit, pitch, roll, travels):
    car = load_vehicle(name)
    spec, parts = car.spec, vehicle_parts(car)
    half, radius = Wheels(parts, spec).width / 2, spec.wheel_radius
    stance, body = Stance(parts, spec, kit, 2 * half, 0.14), NodePath("body")
    body.set_pos_hpr(0, 0, stance.height(pitch, roll, travels), 0, pitch, roll)
    edge, hub = parts[WIDE_ARCH_EDGE if kit.arches == "wide" else ARCH_EDGE].get_pos(), spec.track_width / 2
    cos, sin = math.cos(stance.camber), math.sin(stance.camber)
    assert stance.hub_rise + radius - radius * cos - half * sin == pytest.approx(0, abs=1e-6)
    assert hub + stance.spread + half * cos - radius * sin < edge.x + 1e-4
    for travel, side, end in zip(travels, (-1, 1, -1, 1), (1, 1, -1, -1), strict=True):
        arch = body.get_mat().xform_point((side * (hub + stance.spread), end * edge.y, edge.z))
        assert arch.z > 2 * radius + stance.hub_rise - spec.ride_height - travel - 0.005
    assert stance.drop <= 0.07


def test_calipers_steer_and_do_not_spin(play):
    game = play().start(vehicle="coupe")
    rig = game.app.loaded_track.scene.rigs[0]
    rig.wear(Look(colour="blue"))

    def middle_of_the_caliper(lock, spin):
        rig.wheels.pose(lock, (spin, spin), (0.0,) * 4)
        red, green, blue = picture(game)[:, 240:].transpose(2, 0, 1)
        return np.mean(np.nonzero((red > 2.2 * green) & (red > 1.6 * blue) & (red > 0.15)), axis=1)

    with without_the_land(game):
        seen_from(game, (3, 0.1, -0.3))
        at_rest = middle_of_the_caliper(0, 0)
        assert middle_of_the_caliper(0, 180) == pytest.approx(at_rest, abs=0.7)
        assert middle_of_the_caliper(-15, 0) != pytest.approx(at_rest, abs=0.7)


@pytest.mark.parametrize("name", ["coupe", "tug"])
def test_only_the_door_on_the_climbers_side_swings(play, name):
    game = play().start(vehicle=name)
    rig = game.app.loaded_track.scene.rigs[0]
    with without_the_land(game):
        shut = seen_from(game, (0, -0.01, 7))
        for side in (-1, 1):
            rig.open_door(1, side)
            columns = np.nonzero(changed(picture(game), shut))[1]
            assert len(columns) > 50 and ((columns - shut.shape[1] / 2) * side > 0).all()
        rig.open_door(0, 1)
        assert not changed(picture(game), shut).any()


def test_on_low_only_a_car_with_little_company_is_drawn_at_its_closest_level(play):
    game = play("graphics.quality=low").start(vehicle="coupe")
    view, track = game.driving.view, game.app.loaded_track
    player = view.frame.readings[0]

    def close_cars(count):
        readings = [
            player._replace(body=at, position=player.position + LVector3(2 * at, 0, 0)) for at in range(count)
        ]
        frame, vehicles = view.frame._replace(readings=readings, events=()), [view.vehicle] * count
        shot = view.camera.follow(game.app.settings.camera, frame, vehicles, 0)
        track.show(frame, vehicles, [Look()] * count, shot, 0)
        return [rig.top.find(f"**/{CLOSE};+s").parent.node().get_in(0) > 0 for rig in track.scene.rigs]

    assert close_cars(2) == [True, False]
    assert close_cars(4) == [False] * 4
