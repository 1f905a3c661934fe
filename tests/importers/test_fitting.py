"""`sidestep new vehicle --model`, on models in the forms that downloads come in."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_shipped, load_vehicle
from game.config.model_fit import fit_vehicle
from game.files.paths import MODELS
from game.importers.models.meshes import rotation
from game.importers.models.names import front_or_rear, is_wheel
from game.importers.models.reading import read_model
from game.importers.models.wheels import cut_wheels
from game.physics.car.gearing import Gearing
from game.replay.replay_file import stand_in
from tests import strangers
from tests.commands import refusal, sidestep, write
from tests.strangers import BODY, RIM, TYRE, WINDOWS, Gltf, about, box, disc, hubs, kit, merged

COUPE = load_shipped("coupe").spec


def fit(gltf, folder):
    return fit_vehicle(read_model(gltf.save(folder / "model.glb")), COUPE, "coupe")


def wheel_triangles(found):
    cut = cut_wheels(found.pose.body.meshes, found.pose.wheels)[1]
    return [sum(len(mesh.triangles) for mesh in meshes) for meshes in cut]


def assert_is_the_saloon(found):
    spec = found.spec
    assert (spec.wheelbase, spec.track_width, spec.wheel_radius) == pytest.approx((2.6, 1.5, 0.33), abs=0.012)
    assert (spec.size[1], spec.ride_height + spec.size[2] / 2) == pytest.approx((4.2, 1.39), abs=0.04)
    assert spec.size[0] == pytest.approx(1.77, abs=0.07)
    # Its roof lies behind the middle.
    points = np.vstack([mesh.vertices for mesh in found.pose.body.meshes]) * spec.model_scale
    places = np.array([wheel.hub for wheel in found.pose.wheels]) * spec.model_scale
    roof = points[np.abs(points[:, 2] - places[0, 2] - 1.07) < 0.01]
    assert roof[:, 1].mean() - places[:, 1].mean() == pytest.approx(-0.5, abs=0.2)
    _, ahead, up = spec.seats[0].position
    assert -0.6 < ahead < 0.1 and 1.0 < up + spec.ride_height < 1.3


@pytest.mark.parametrize(
    ("form", "extra"), [(kit, 0), (merged, 0), (strangers.one_rear_axle, 0), (strangers.showcase, 12)]
)
def test_one_car_in_any_form_gives_the_same_vehicle(tmp_path, form, extra):
    found = fit(form(), tmp_path)
    assert_is_the_saloon(found)
    assert wheel_triangles(found) == [len(TYRE) + len(RIM) + extra] * 4


@settings(max_examples=10)
@given(
    heading=st.sampled_from([0, 90, 180, 270, 33, -147]),
    tilt=st.sampled_from([("x", 0), ("x", 90), ("x", -90), ("z", 90), ("z", -90), ("z", 180)]),
    unit=st.sampled_from([1, 100, 1000, 1 / 0.0254]),
    shift=st.floats(-20, 20),
)
def test_however_it_lies_in_its_file(tmp_path_factory, heading, tilt, unit, shift):
    gltf = kit().under("Turned", rotation=about("y", heading), translation=(shift, 1, -shift))
    gltf.under("Root", rotation=about(*tilt), scale=[unit] * 3)
    assert_is_the_saloon(fit(gltf, tmp_path_factory.mktemp("model")))


@pytest.mark.parametrize(
    ("front", "rear"),
    [
        ("wheel-front-left", "wheel-back-left"),
        ("Wheel_FL.001", "Wheel_RR.003"),
        ("WHEEL_LF", "WHEEL_LR"),
        ("frontLeftTyre", "rearLeftTire"),
        ("Rad_VL", "Hinterrad links"),
        ("roue avant", "Roue_arrière"),
    ],
)
def test_the_usual_names_tell_wheels_and_ends(front, rear):
    assert (is_wheel(front), is_wheel(rear), front_or_rear(front), front_or_rear(rear)) == (True, True, 1, -1)


def test_other_names_do_not():
    assert not any(map(is_wheel, ["SteeringWheel", "spare_tyre", "WheelArch", "Radiator", "Trim", "Lenkrad"]))
    assert not any(map(front_or_rear, ["rearview_mirror", "Frame", "Black", "Floor", "Detail"]))


def test_without_names_the_nose_is_found_by_lamps_then_wheels_then_shape(tmp_path):
    lamps, tractor, along_x = merged(), Gltf(), merged().under("Root", rotation=about("y", -90))
    lamps.node(None, lamps.primitive(box((1.5, 0.1, 0.02), (0, 0.8, -2.1)), lamps.material("M", (0.8, 0, 0))))
    tractor.node(None, tractor.primitive(BODY))
    for x, _, z in hubs().values():
        radius = 0.3 if z > 0 else 0.45
        tractor.node(None, tractor.primitive(disc(radius, 0.2, (x, radius, z))))
    backwards = [each.under("Root", rotation=about("y", 180)) for each in (lamps, tractor)]
    poses = [fit(each, tmp_path).pose for each in (*backwards, along_x)]
    assert [(pose.nose_clue, pose.heading) for pose in poses] == [("lamps", 0), ("wheels", 0), ("shape", -90)]


def test_a_steered_wheel_a_floor_and_a_right_hand_drive(tmp_path):
    spec = fit(strangers.showcase(), tmp_path).spec
    angles = [np.degrees(np.arccos(abs(wheel.axle[0]))) for wheel in spec.model_wheels]
    assert angles == pytest.approx([25, 25, 0, 0], abs=1)
    assert spec.model_hidden == ("Plane_2_0",) and spec.seats[0].position[0] == pytest.approx(0.35, abs=0.01)


def test_a_lorry_has_six_wheels_with_their_twins_and_keeps_its_spare(tmp_path):
    found = fit(strangers.lorry(), tmp_path)
    assert wheel_triangles(found) == [len(TYRE) + len(RIM)] * 2 + [2 * len(TYRE) + len(RIM)] * 4
    assert (found.spec.wheelbase, found.spec.wheel_radius) == pytest.approx((5.8, 0.5))
    assert Gearing(found.spec).top_speed(5) == pytest.approx(Gearing(COUPE).top_speed(5), rel=0.001)
    assert found.spec.seats[0].position[1] > 2.2


def on_wheels(length, width, height, radii, hub_heights=None):
    """A box on two axles. The pairs are for the front and the rear."""
    gltf = Gltf()
    gltf.node("body", gltf.primitive(box((0.8 * width, 0.7 * height, length), (0, 0.65 * height, 0))))
    for name, (x, z) in strangers.CORNERS.items():
        radius, up = radii[z < 0], (hub_heights or radii)[z < 0]
        tyre = disc(radius, 0.12 * width, (0.44 * width * x, up, 0.3 * length * z))
        gltf.node(f"wheel_{name}", gltf.primitive(tyre))
    return gltf


@pytest.mark.parametrize("radii", [(0.33, 0.43), (0.45, 0.3), (0.2, 0.62)])
@pytest.mark.parametrize("hub_heights", [None, (0.4, 0.4)])
@pytest.mark.parametrize("turn", [("y", 0), ("y", 90), ("x", 90)])
def test_wheels_of_two_sizes_all_turn_and_all_stand_on_the_ground(tmp_path, radii, hub_heights, turn):
    gltf = on_wheels(4.6, 2.0, 1.6, radii, hub_heights).under("Root", rotation=about(*turn))
    spec = fit(gltf, tmp_path).spec
    matrix = rotation(spec.model_heading, spec.model_pitch, spec.model_roll)
    places = np.array([wheel.hub for wheel in spec.model_wheels]) @ matrix
    sizes = [wheel.radius for wheel in spec.model_wheels]
    assert sizes == pytest.approx(np.repeat(radii, 2), abs=0.002) and places[0, 1] > places[2, 1] + 2.5
    assert np.ptp(places[:, 2] - sizes) < 0.01 and spec.model_scale == 1


@settings(max_examples=8)
@given(scale=st.sampled_from([1, 100, 0.01, 0.3, 7, 2500]))
def test_a_kit_s_lorry_stays_longer_than_its_car(tmp_path_factory, scale):
    car, lorry = (
        fit(on_wheels(*sizes, (0.28, 0.28)).under("Kit", scale=[scale] * 3), tmp_path_factory.mktemp("kit"))
        for sizes in ((2.5, 1.3, 1.0), (3.5, 1.65, 1.4))
    )
    assert lorry.dimensions[1] / car.dimensions[1] == pytest.approx(1.4, abs=0.01)
    assert 2.45 < car.dimensions[1] < 3.1


@pytest.mark.parametrize(("form", "length"), [(kit, 4.2), (strangers.lorry, 8.0), (strangers.bus, 12.0)])
@pytest.mark.parametrize("scale", [0.02, 5.0])
def test_a_model_in_no_known_unit_gets_its_real_size_from_its_wheels(tmp_path, form, length, scale):
    found = fit(form().under("Root", scale=[scale] * 3), tmp_path)
    assert (found.size_clue, found.dimensions[1]) == ("wheels", pytest.approx(length, rel=0.02))


def test_the_command_says_what_it_guessed(tmp_path):
    for name, scale, words in (
        ("a", 100, "from its wheels: it seems to be in centimetres"),
        ("b", 7, "real size"),
    ):
        model = kit().under("Root", scale=[scale] * 3).save(tmp_path / "van.glb")
        told = sidestep("new", "vehicle", name, "--model", model).out
        assert words in told and "4.20 m long" in told and "--length" in told


def test_square_wheels_count_and_a_mudguard_does_not_turn(tmp_path):
    gltf = Gltf()
    gltf.node("body", gltf.primitive(BODY), gltf.primitive(WINDOWS))
    for hub in hubs().values():
        guard = gltf.primitive(box((0.3, 0.02, 0.7), (0, 0.38, 0)))
        gltf.node("wheel", gltf.primitive(box((0.22, 0.66, 0.66))), guard, translation=hub)
    found = fit(gltf, tmp_path)
    assert_is_the_saloon(found)
    assert wheel_triangles(found) == [12] * 4


def test_named_wheels_count_above_something_lower_and_what_is_not_to_be_seen_is_hidden(tmp_path):
    gltf = kit()
    gltf.node("Chain", gltf.primitive(box((0.02, 0.6, 0.02))))
    gltf.node("UCX_body", gltf.primitive(box((2, 2, 5))))
    gltf.node("Shadow", gltf.primitive(box((1.5, 0.001, 3))))
    gltf.node("Cube", gltf.primitive(box((2, 2, 2), (9, 0, 0))))
    gltf.node("body_LOD0")
    gltf.node("body_LOD1", gltf.primitive(BODY))
    found = fit_vehicle(read_model(gltf.save(tmp_path / "model.glb")), COUPE, "coupe", hidden=("Cube",))
    assert_is_the_saloon(found)
    assert set(found.spec.model_hidden) == {"Cube", "UCX_body", "Shadow", "body_LOD1"}


def test_a_walker_leaves_off_wheels_but_keeps_a_robot_s_feet(tmp_path):
    robot, walker = Gltf(), load_shipped("walker").spec
    robot.node(None, robot.primitive(BODY))
    for hub in hubs().values():
        robot.node(None, robot.primitive(box((0.6, 0.6, 0.6), hub)))
    car, robot = (read_model(each.save(tmp_path / "model.glb")) for each in (merged(), robot))
    car, robot = (fit_vehicle(each, walker, "walker").spec for each in (car, robot))
    assert (len(car.model_wheels), len(robot.model_wheels)) == (4, 0)
    for spec in (car, robot):
        assert spec.ride_height - spec.size[2] / 2 == pytest.approx(1.25, abs=0.002)
        assert all(0.4 < abs(leg.hip[0]) / spec.size[0] < 0.5 for leg in spec.legs)


def test_a_car_with_z_up_and_no_wheels_is_stood_up(tmp_path):
    spec = fit(strangers.one_piece().under("Root", rotation=about("x", 90)), tmp_path).spec
    nose, up = np.array([(0, 0, -1), (0, -1, 0)]) @ rotation(spec.model_heading, spec.model_pitch)
    assert (*nose, *up) == pytest.approx((0, 1, 0, 0, 0, 1), abs=1e-9) and not spec.model_wheels


def test_a_model_made_for_the_game_keeps_its_parts():
    found = fit_vehicle(read_model(MODELS / "vehicles" / "hatch" / "hatch.glb"), COUPE, "coupe").spec
    wanted = load_shipped("hatch").spec
    assert (found.model_parts, found.model_cabin, found.model_heading, found.model_scale) == (
        True,
        None,
        0,
        1,
    )
    assert (found.wheelbase, found.track_width) == pytest.approx(
        (wanted.wheelbase, wanted.track_width), abs=0.02
    )


def test_the_command_copies_fits_and_tells(home, tmp_path):
    model = kit().under("Toy", scale=[0.3] * 3).save(tmp_path / "my car.gltf", "my car.bin")
    result = sidestep("new", "vehicle", "van", "--model", model, "--from", "hatch", "--length", 6.3)
    for name in ("my car.gltf", "my car.bin", "Textures/color map.png"):
        assert (result.path.parent / name).read_bytes() == (tmp_path / name).read_bytes()
    assert "Along its +Z, by the names" in result.out and "wheelbase of 3.90 m" in result.out
    spec = load_vehicle("van").spec
    assert (spec.model_scale, spec.mass, spec.paint, spec.model_cabin) == (5, 920, "blue", "hatch")
    copied = load_vehicle(str(sidestep("new", "vehicle", "copy", "--from", "van").path))
    assert copied.spec == spec.model_copy(update={"name": "Copy"})
    # Someone who lacks the model sees a stock one, which must not be scaled or turned.
    stock = stand_in("unknown", spec).spec
    assert (stock.model_scale, stock.model_heading, stock.model_wheels, stock.size) == (1, 0, (), spec.size)


def test_a_model_that_is_already_in_the_folder_stays_and_another_is_not_replaced(home, tmp_path):
    own = merged().save(home / "vehicles" / "van" / "van.glb")
    content = own.read_bytes()
    assert "is there already" in refusal("new", "vehicle", "van", "--model", kit().save(tmp_path / "van.glb"))
    assert list(own.parent.iterdir()) == [own]
    assert sidestep("new", "vehicle", "van", "--model", own).code == 0 and own.read_bytes() == content


def test_what_cannot_be_fitted_says_why(tmp_path):
    flat, point = strangers.sign(tmp_path / "flat.glb", [[(0, 0, 0)]]), Gltf()
    point.node("Point", point.primitive(BODY * 0))
    assert "is flat" in refusal("new", "vehicle", "a", "--model", flat)
    assert "has no size" in refusal("new", "vehicle", "a", "--model", point.save(tmp_path / "point.glb"))
    assert "no such file" in refusal("new", "vehicle", "a", "--model", tmp_path / "none.glb")
    assert "is for a vehicle" in refusal("new", "track", "a", "--model", flat)
    assert "--model too" in refusal("new", "vehicle", "a", "--length", 4)


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ("model_hidden: [bdoy]", "has no node 'bdoy' to hide. Did you mean 'body'?"),
        ("model_wheels: [{hub: [9, 9, 9], radius: 1, width: 1}]", "wheel 1 of model_wheels"),
        ("model_wheels: [{hub: [0, 0, 0], radius: 1, width: 1, axle: [0, 0, 0]}]", "points nowhere"),
    ],
)
def test_a_wrong_edit_says_why(tmp_path, keys, cause):
    kit().save(tmp_path / "van.glb")
    assert cause in refusal("check", write(tmp_path / "van.yaml", f"kind: car\nmodel: van.glb\n{keys}"))


@pytest.mark.slow
@pytest.mark.parametrize("base", ["coupe", "walker", "hover"])
@pytest.mark.parametrize("form", [kit, strangers.lorry, strangers.bus, strangers.one_piece])
def test_it_passes_its_test_drive(tmp_path, form, base):
    sidestep("new", "vehicle", "van", "--model", form().save(tmp_path / "van.glb"), "--from", base)
    sheet = sidestep("check", "van")
    assert sheet.code == 0 and "Top speed" in sheet.out and "Warning" not in sheet.out
