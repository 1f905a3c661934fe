"""Imported models in the real window."""

from typing import get_args

import numpy as np
import pytest
from panda3d.core import LVector3

from game.config.blueprint import load_vehicle, shipped_vehicles
from game.config.vehicles.vehicle import Cabin
from game.view.rigs.models import LISTED_WHEELS, SPINNING, vehicle_parts
from tests import strangers
from tests.commands import sidestep, write
from tests.view.pictures import KEY, posed, seen_from, without_the_land, world_share

RED, GREEN, BLUE, HOLE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (0, 255, 0, 0)
FAINT = 0, 255, 0, 100


def fitted(gltf, folder, *options):
    assert sidestep("new", "vehicle", "van", "--model", gltf.save(folder / "van.glb"), *options).code == 0
    return "van"


def rig_of(game):
    return game.app.loaded_track.scene._rigs[0]


def test_each_shipped_vehicle_can_lend_its_cabin():
    assert set(get_args(Cabin)) == set(shipped_vehicles())


def test_a_fitted_car_stands_on_the_ground_and_its_wheels_roll_and_steer(play, tmp_path):
    game = play().start(vehicle=fitted(strangers.showcase(), tmp_path))
    rig, world = rig_of(game), game.app.loaded_track.scene.stage.root
    wheels = list(rig.parts[LISTED_WHEELS].children)
    for wheel, y in zip(wheels, (1.3, 1.3, -1.3, -1.3), strict=True):
        low, high = wheel.get_tight_bounds(world)
        # Those that were posed steered are straight, and so no wider than the others.
        assert (low.z, (low.y + high.y) / 2, high.x - low.x) == pytest.approx((0, y, 0.25), abs=0.02)
    low, high = rig.parts["hull"].get_tight_bounds(world)
    assert (low.z, high.y) == pytest.approx((0.45, 2.1), abs=0.02)
    posed(game, 0.3, steering=1.0, forward_speed=0.5)
    assert [wheel.get_h() < -30 for wheel in wheels] == [True, True, False, False]
    for wheel in wheels:
        top = world.get_relative_vector(wheel.find(SPINNING), LVector3.up())
        assert np.arccos(top.z) == pytest.approx(0.15 / 0.33, abs=0.03) and top.y > 0
        assert wheel.get_num_children() > 1 and not wheel.get_p(), "the caliper stays"
    game.app.stack.change("camera.mode", "first_person")
    with without_the_land(game):
        assert 0.6 < world_share(posed(game)) < 0.9


@pytest.mark.slow
@pytest.mark.parametrize("base", ["coupe", "hover"])
def test_a_body_without_wheels_fills_its_hull(play, tmp_path, base):
    game = play().start(vehicle=fitted(strangers.one_piece(), tmp_path, "--from", base))
    rig, spec = rig_of(game), game.vehicle.spec
    low, high = rig.parts["hull"].get_tight_bounds(rig.lean)
    assert tuple(high) == pytest.approx(np.divide(spec.size, 2), abs=0.02)
    assert low.z == pytest.approx(-spec.ride_height if base == "coupe" else -high.z, abs=0.02)


def test_a_model_that_was_fitted_by_hand_has_the_parts_that_it_had(home):
    path = strangers.kit().save(home / "vehicles" / "van.glb")
    write(path.with_suffix(".yaml"), "model: van.glb\nmodel_heading: 90\nmodel_scale: 2")
    parts = vehicle_parts(load_vehicle("van"))
    low, high = parts["body"].get_tight_bounds()
    assert set(parts) == {"hull", "body"}
    assert (*low, *high) == pytest.approx((-4.2, -1.7, 0.9, 4.2, 1.7, 2.8), abs=1e-4)


def quarters(pixels):
    """A letter for each quarter of the sign, row by row: its colour, `-` for nothing, or `~` for a veil."""

    def letter(colour):
        if np.abs(colour - KEY).max() < 0.02:
            return "-"
        return "~" if min(colour[0], colour[2]) > 0.4 and colour[1] > 0.1 else "rgb"[colour.argmax()]

    return "".join(letter(pixels[y, x]) for y in (115, 155) for x in (220, 260))


def test_materials_are_drawn_as_gltf_says(play, home):
    picture, shifted = [[RED, HOLE], [BLUE, FAINT]], {"offset": [0.5, 0], "scale": [0.5, 1]}
    cases = [
        ({}, "rgbg"),
        ({"facing": -1}, "----"),
        ({"facing": -1, "doubleSided": True}, "rgbg"),
        ({"alphaMode": "MASK"}, "r-b-"),
        ({"alphaMode": "MASK", "alphaCutoff": 0.2}, "r-bg"),
        ({"alphaMode": "BLEND"}, "r-b~"),
        ({"alphaMode": "BLEND", "facing": -1, "doubleSided": True}, "r-b~"),
        ({"transform": shifted}, "gggg"),
        ({"transform": {"offset": [0, 1], "rotation": np.pi / 2}}, "brgg"),
    ]
    game = play()
    for number, (material, wanted) in enumerate(cases):
        path = strangers.sign(home / "vehicles" / f"sign{number}.glb", picture, **material)
        write(path.with_suffix(".yaml"), f"model: {path.name}\nride_height: 1")
        with without_the_land(game.start(vehicle=path.stem)):
            assert quarters(seen_from(game, (0, -5, 0))) == wanted, material


def test_a_driver_still_sees_out_of_a_double_sided_body_round_a_plain_cockpit(play, home):
    gltf = strangers.Gltf()
    gltf.node("body", gltf.primitive(strangers.box((2, 2, 4)), gltf.material("Skin", doubleSided=True)))
    gltf.node("cockpit", gltf.primitive(strangers.box((1, 0.1, 0.1), (0, 0, -1))))
    write(gltf.save(home / "vehicles" / "van.glb").with_suffix(".yaml"), "model: van.glb")
    game = play("camera.mode=first_person").start(vehicle="van")
    with without_the_land(game):
        assert world_share(posed(game)) > 0.9
