"""The model reader against the glTF specification."""

import contextlib
import json
import os
import struct

import DracoPy
import meshopt
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.files.errors import InputError
from game.importers.models.draco import draco_counts
from game.importers.models.meshes import face_normals, unit
from game.importers.models.reading import read_model
from game.view.rigs.models import load_model
from tests.commands import refusal, sidestep, write
from tests.strangers import Gltf, about, box, kit, prism, sign

SQUARE = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)])
TRIANGLE = SQUARE[:3]
PNG_CUT_SHORT = kit().files["Textures/color map.png"][:-30]
GREY = {"baseColorFactor": [0.5, 0.5, 0.5, 1]}


def only_mesh(gltf, folder, **more):
    (mesh,) = read_model(gltf.save(folder / "model.gltf", **more)).meshes
    return mesh


def corners(mesh):
    """In glTF's axes again."""
    return mesh.vertices[mesh.triangles].reshape(-1, 3)[:, [0, 2, 1]] * (1, 1, -1)


def one_triangle():
    gltf = Gltf()
    gltf.node("Part", gltf.primitive(TRIANGLE))
    return gltf


@pytest.mark.parametrize("name", ["my car.bin", "data/Größe 100%.dat", "a%20b.bin"])
def test_a_link_is_a_uri(tmp_path, name):
    assert corners(only_mesh(one_triangle(), tmp_path, buffer=name)) == pytest.approx(TRIANGLE)


@pytest.mark.parametrize("has_view", [True, False])
def test_a_sparse_accessor_replaces_its_rows(tmp_path, has_view):
    gltf = one_triangle()
    accessor = gltf.document["accessors"][0]
    accessor["sparse"] = {
        "count": 2,
        "indices": {"bufferView": gltf.view(bytes([1, 2])), "componentType": 5121},
        "values": {"bufferView": gltf.view(np.float32([(5, 0, 0), (0, 7, 0)]).tobytes())},
    }
    if not has_view:
        del accessor["bufferView"]
    assert corners(only_mesh(gltf, tmp_path)) == pytest.approx(TRIANGLE * (5, 7, 0))


@pytest.mark.parametrize(("mode", "order"), [(5, [0, 1, 2, 3]), (6, [0, 1, 3, 2])])
@pytest.mark.parametrize("indexed", [True, False])
def test_strips_and_fans_are_triangles_that_face_one_way(tmp_path, mode, order, indexed):
    gltf = Gltf()
    indices = {"indices": gltf.accessor(order, "uint8")} if indexed else {}
    square = gltf.primitive(SQUARE if indexed else SQUARE[order]) | {"mode": mode} | indices
    gltf.node("Part", square, gltf.primitive(SQUARE) | {"mode": 1})
    mesh = only_mesh(gltf, tmp_path)
    assert mesh.normals == pytest.approx(np.tile((0, -1, 0), (6, 1)))
    assert corners(mesh).mean(axis=0) == pytest.approx((0.5, 0.5, 0))


@pytest.mark.parametrize("kind", ["int8", "uint8", "int16", "uint16"])
@pytest.mark.parametrize("normalized", [True, False])
def test_quantized_places_keep_their_size(tmp_path, kind, normalized):
    gltf, top = Gltf(), np.iinfo(kind).max
    sign = -1 if kind.startswith("int") else 1
    # Each row is padded to four bytes, as the specification asks.
    place = gltf.accessor(
        np.insert(sign * TRIANGLE * top, 3, 0, axis=1), kind, type="VEC3", normalized=normalized
    )
    gltf.document["bufferViews"][0]["byteStride"] = 4 * np.dtype(kind).itemsize
    gltf.document["extensionsRequired"] = ["KHR_mesh_quantization"]
    gltf.node("Part", {"attributes": {"POSITION": place}}, scale=[2 if normalized else 2 / top] * 3)
    assert corners(only_mesh(gltf, tmp_path)) == pytest.approx(2 * sign * TRIANGLE)


def test_interleaved_columns_and_the_second_set_of_coordinates(tmp_path):
    gltf, uv = Gltf(), np.array([(0, 0), (0.5, 0), (0, 0.25)])
    view = gltf.view(np.float32(np.hstack([uv, TRIANGLE])).tobytes(), byteStride=20)
    rows = {"bufferView": view, "componentType": 5126, "count": 3}
    attributes = {
        "POSITION": gltf.add("accessors", rows | {"type": "VEC3", "byteOffset": 8}),
        "TEXCOORD_0": gltf.accessor(uv * 0),
        "TEXCOORD_1": gltf.add("accessors", rows | {"type": "VEC2"}),
    }
    material = gltf.material("Skin", texture=gltf.texture([[(1, 2, 3)]]) | {"texCoord": 1})
    gltf.node("Part", {"attributes": attributes, "material": material})
    mesh = only_mesh(gltf, tmp_path)
    assert corners(mesh) == pytest.approx(TRIANGLE)
    assert mesh.uv == pytest.approx(np.array([(0, 1), (0.5, 1), (0, 0.75)]))


def test_joints_place_a_skinned_mesh_and_weights_a_morphed_one(tmp_path):
    gltf, bind = Gltf(), np.eye(4)
    bind[3, 0] = -1
    part = gltf.primitive(TRIANGLE) | {"targets": [{"POSITION": gltf.accessor(TRIANGLE)}]}
    part["attributes"] |= {
        "JOINTS_0": gltf.accessor(np.zeros((3, 4)), "uint8"),
        "WEIGHTS_0": gltf.accessor([(1, 0, 0, 0)] * 3),
    }
    skin = {
        "joints": [gltf.node("Bone", translation=(3, 0, 0))],
        "inverseBindMatrices": gltf.accessor([bind]),
    }
    gltf.node("Part", part, skin=gltf.add("skins", skin), weights=[0.5], scale=(100, 100, 100))
    assert corners(only_mesh(gltf, tmp_path)) == pytest.approx(1.5 * TRIANGLE + (2, 0, 0))


def test_an_old_gallery_s_colours_are_read(tmp_path):
    gltf, name = Gltf(), "KHR_materials_pbrSpecularGlossiness"
    old = {"diffuseFactor": [0, 0.5, 1, 1], "diffuseTexture": gltf.texture([[(1, 2, 3)]])}
    gltf.node("Part", gltf.primitive(TRIANGLE, gltf.add("materials", {"extensions": {name: old}})))
    material = only_mesh(gltf, tmp_path).material
    assert material.colour == (0, 0.5, 1, 1) and bytes(material.texture.get_ram_image_as("RGB")) == bytes(
        [1, 2, 3]
    )


@pytest.mark.parametrize(
    ("usual", "is_required", "colour"),
    [({}, False, (1, 0, 0, 1)), (GREY, True, (1, 0, 0, 1)), (GREY, False, (0.5, 0.5, 0.5, 1))],
)
def test_specular_glossiness_counts_unless_there_is_a_real_fallback(tmp_path, usual, is_required, colour):
    gltf, name = Gltf(), "KHR_materials_pbrSpecularGlossiness"
    material = {"pbrMetallicRoughness": usual, "extensions": {name: {"diffuseFactor": [1, 0, 0, 1]}}}
    gltf.node("Part", gltf.primitive(TRIANGLE, gltf.add("materials", material)))
    gltf.document["extensionsRequired"] = [name] * is_required
    assert only_mesh(gltf, tmp_path).material.colour == colour


@pytest.mark.parametrize("scale", [(-1, 1, 1), (-2, -1, 1), (1, 3, -1)])
@pytest.mark.parametrize("is_skinned", [True, False])
def test_a_mirrored_mesh_faces_outward(tmp_path, scale, is_skinned):
    gltf, shape = Gltf(), prism([(0, -1), (1, 1), (-1, 1)], 1)
    part = gltf.primitive(shape)
    part["attributes"] |= {
        "NORMAL": gltf.accessor(unit(face_normals(shape)).repeat(3, axis=0)),
        "JOINTS_0": gltf.accessor(np.zeros((shape.size // 3, 4)), "uint8"),
        "WEIGHTS_0": gltf.accessor([(1, 0, 0, 0)] * (shape.size // 3)),
    }
    skin = {"skin": gltf.add("skins", {"joints": [gltf.node("Bone")]})} if is_skinned else {}
    gltf.node("Part", part, **skin)
    mesh = only_mesh(gltf.under("Root", scale=scale), tmp_path)
    points = mesh.vertices[mesh.triangles]
    faces = unit(face_normals(points))
    assert ((faces * points.mean(axis=1)).sum(axis=1) > 0).all()
    assert mesh.normals[mesh.triangles[:, 0]] == pytest.approx(faces, abs=1e-6)


def test_a_normal_of_no_length_is_its_triangle_s_and_the_others_stay(tmp_path):
    gltf = Gltf()
    part = gltf.primitive([*TRIANGLE, *np.zeros((3, 3))])
    part["attributes"]["NORMAL"] = gltf.accessor([(0, 0, 0), (np.nan,) * 3, (2, 0, 0), *np.zeros((3, 3))])
    gltf.node("Part", part)
    normals = only_mesh(gltf, tmp_path).normals
    assert normals[:3] == pytest.approx(np.array([(0, -1, 0), (0, -1, 0), (1, 0, 0)]))
    assert np.linalg.norm(normals, axis=1) == pytest.approx(1)


@pytest.mark.parametrize(("width", "change"), [(3, 3), (4, 3), (4, 4)])
def test_a_morph_target_changes_colours(tmp_path, width, change):
    gltf = Gltf()
    target = {"COLOR_0": gltf.accessor([(-1, 0.5, 0, 0)[:change]] * 3)}
    part = gltf.primitive(TRIANGLE) | {"targets": [target]}
    part["attributes"]["COLOR_0"] = gltf.accessor([(1, 0, 0, 1)[:width]] * 3)
    gltf.node("Part", part, weights=[0.5])
    assert only_mesh(gltf, tmp_path).colours == pytest.approx(np.tile((0.5, 0.25, 0, 1), (3, 1)))


def test_nested_nodes_place_a_mesh(tmp_path):
    gltf = (
        one_triangle().under("A", rotation=about("z", 90), scale=(2, 3, 1)).under("B", translation=(1, 2, 3))
    )
    wanted = [(1, 2, 3), (1, 4, 3), (-2, 2, 3)]
    assert corners(only_mesh(gltf, tmp_path)) == pytest.approx(np.array(wanted), abs=1e-5)


def test_instances_are_drawn_where_they_stand(tmp_path):
    gltf = one_triangle()
    attributes = {"TRANSLATION": gltf.accessor([(5, 0, 0), (9, 0, 0)])}
    gltf.document["nodes"][0]["extensions"] = {"EXT_mesh_gpu_instancing": {"attributes": attributes}}
    meshes = read_model(gltf.save(tmp_path / "a.glb")).meshes
    assert sorted(mesh.vertices[:, 0].min() for mesh in meshes) == [5, 9]


def test_a_texture_is_transformed(tmp_path):
    transform = {"offset": [0.1, 0.3], "rotation": np.pi / 2, "scale": [2, 0.5]}
    plain, moved = (sign(tmp_path / f"{bool(each)}.glb", [[(0, 0, 0)]], each) for each in (None, transform))
    # In glTF v runs down.
    u, v = (read_model(plain).meshes[0].uv * (1, -1) + (0, 1)).T
    wanted = np.column_stack([0.1 + 0.5 * v, 1 - (0.3 - 2 * u)])
    assert read_model(moved).meshes[0].uv == pytest.approx(wanted, abs=1e-5)


def with_draco(damage=lambda content: content):
    gltf, colours = Gltf(), np.uint8([(255, 0, 0), (0, 255, 0), (0, 0, 255)])
    content = DracoPy.encode(
        np.float32(TRIANGLE), np.array([(0, 1, 2)]), 16, colors=colours, preserve_order=True
    )
    numbers = {each["attribute_type"]: each["unique_id"] for each in DracoPy.decode(content).attributes}
    draco = {
        "bufferView": gltf.view(damage(content)),
        "attributes": {"POSITION": numbers[0], "COLOR_0": numbers[2]},
    }
    attributes = {
        name: gltf.add("accessors", {"componentType": kind, "count": 3, "type": "VEC3"})
        for name, kind in (("POSITION", 5126), ("COLOR_0", 5121))
    }
    gltf.node("Part", {"attributes": attributes, "extensions": {"KHR_draco_mesh_compression": draco}})
    gltf.document["extensionsRequired"] = ["KHR_draco_mesh_compression"]
    return gltf


def with_meshopt(damage=lambda content: content, count=3):
    gltf = Gltf()
    gltf.node("Part", gltf.primitive(TRIANGLE * 0))
    content = damage(meshopt.encode_gltf_buffer(np.float32(TRIANGLE), "ATTRIBUTES"))
    packed = gltf.document["bufferViews"][gltf.view(content)] | {"count": count, "byteStride": 12}
    gltf.document["bufferViews"][0]["extensions"] = {
        "EXT_meshopt_compression": packed | {"mode": "ATTRIBUTES"}
    }
    gltf.document["extensionsRequired"] = ["EXT_meshopt_compression"]
    return gltf


@pytest.mark.parametrize("compressed", [with_draco, with_meshopt])
def test_a_compressed_mesh_is_decoded_or_called_damaged(tmp_path, compressed):
    assert corners(only_mesh(compressed(), tmp_path)) == pytest.approx(TRIANGLE, abs=1e-4)
    for damage in (lambda content: content[:20], lambda content: bytes(40)):
        with pytest.raises(InputError, match="is damaged in the mesh of 'Part'"):
            only_mesh(compressed(damage), tmp_path)


def test_draco_s_colours_are_scaled_as_their_accessor_says(tmp_path):
    assert only_mesh(with_draco(), tmp_path).colours[:, :3] == pytest.approx(np.eye(3))


def with_many_triangles(content):
    """Its count of triangles, which follows the header, becomes 2 ** 28."""
    return content[:11] + b"\x80\x80\x80\x80\x01" + content[12:]


@pytest.mark.parametrize("in_order", [True, False])
@pytest.mark.parametrize("has_metadata", [True, False])
def test_a_draco_stream_tells_its_size_before_it_is_decoded(in_order, has_metadata):
    points = np.random.default_rng(1).random((200, 3))
    strip = np.array([(at, at + 1 + at % 2, at + 2 - at % 2) for at in range(198)])
    named = {"generic_attributes": {"wear": np.float32(points)}} if has_metadata else {}
    content = DracoPy.encode(points, strip, preserve_order=in_order, create_metadata=has_metadata, **named)
    assert bool(content[10]) == has_metadata and draco_counts(content) == (200, 198)


def test_the_limits_hold_for_what_unpacks_nests_or_is_drawn_large(tmp_path):
    deep = one_triangle()
    for _ in range(200):
        deep.under("Outer")
    wide = sign(tmp_path / "wide.glb", np.zeros((1, 16385, 3)))
    for path, cause in (
        (with_meshopt(count=10**8).save(tmp_path / "bomb.glb"), "limit of 256 MB"),
        (with_draco(with_many_triangles).save(tmp_path / "liar.glb"), "unpacks to more than the limit"),
        (deep.save(tmp_path / "deep.glb"), "deeper than the limit of 200"),
        (wide, "limit of 16384 pixels"),
    ):
        with pytest.raises(InputError, match=cause):
            read_model(path)


@pytest.mark.parametrize("table", ["buffers", "images"])
@pytest.mark.parametrize("way", ["up", "escaped", "absolute", "link", "pipe"])
def test_no_name_in_it_opens_anything_but_a_plain_file_in_its_folder(tmp_path, table, way):
    if way in ("link", "pipe") and os.name == "nt":
        pytest.skip("Windows has no such files")
    model = kit().save(tmp_path / "van" / "van.gltf", "van.bin")
    inside = model.parent / ("van.bin" if table == "buffers" else "Textures/color map.png")
    outside = inside.rename(tmp_path / "secret.bin")
    names = {"up": "../secret.bin", "escaped": "%2E%2E%2Fsecret.bin", "absolute": str(outside)}
    if way == "link":
        (model.parent / way).symlink_to(outside)
    elif way == "pipe":
        os.mkfifo(model.parent / way)
    document = json.loads(model.read_text())
    document[table][0]["uri"] = names.get(way, way)
    with pytest.raises(InputError, match="outside its own folder or is no plain file"):
        read_model(write(model, json.dumps(document)))


def test_loading_prints_nothing(tmp_path, capfd):
    gltf = kit()
    gltf.node("Bare", gltf.primitive(TRIANGLE), scale=(0, 0, 0))
    assert len(read_model(gltf.save(tmp_path / "a.glb")).meshes) == 11
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    "extension",
    ["KHR_texture_basisu", "EXT_texture_webp", "VENDOR_of_the_future"],
)
def test_what_is_not_read_is_refused_by_name_and_nothing_is_made(home, tmp_path, extension):
    gltf = kit()
    gltf.document["extensionsRequired"] = [extension]
    assert extension in refusal("new", "vehicle", "van", "--model", gltf.save(tmp_path / "van.glb"))
    assert not (home / "vehicles").exists()


def test_a_vehicle_that_already_needs_an_unknown_extension_still_opens(home):
    gltf = kit()
    gltf.document["extensionsRequired"] = ["EXT_texture_webp"]
    write(gltf.save(home / "vehicles" / "van.glb").with_suffix(".yaml"), "model: van.glb")
    result = sidestep("simulate", "--vehicle", "van", "--track", "flat", "--seconds", 0.1)
    assert result.code == 0 and "EXT_texture_webp" in result.err


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("old.gltf", b'{"asset": {"version": "1.0"}, "nodes": {}}', "is glTF 1, and glTF 2 is needed"),
        ("old.glb", b"glTF" + struct.pack("<4I", 1, 22, 2, 0) + b"{}", "is glTF 1, and glTF 2 is needed"),
        ("short.glb", b"glTF" + struct.pack("<4I", 2, 900, 2, 0) + b"{}", "is cut short"),
        ("car.FBX", b"Kaydara FBX Binary\0\xff", "is FBX, and only glTF is read"),
        ("car.zip", b"PK\3\4", "Unpack it"),
        ("car.glb", b"", "is not a glTF model"),
    ],
)
def test_other_files_are_named_for_what_they_are(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    assert cause in refusal("new", "vehicle", "van", "--model", tmp_path / name)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("Textures/color map.png", None, "'Textures/color map.png', which is missing"),
        ("Textures/color map.png", b"not a picture", "color%20map.png' cannot be read"),
        pytest.param("Textures/color map.png", PNG_CUT_SHORT, "color%20map.png' cannot be read", id="short"),
        ("van.bin", b"abcd", "van.bin: is cut short"),
    ],
)
def test_a_bad_file_beside_it_is_named(home, tmp_path, name, content, cause):
    model = kit().save(tmp_path / "van.gltf", "van.bin")
    (tmp_path / name).write_bytes(content) if content else (tmp_path / name).unlink()
    assert cause in refusal("new", "vehicle", "van", "--model", model)
    assert not (home / "vehicles").exists()


def test_one_mesh_shown_many_times_counts_each_time(tmp_path, monkeypatch):
    monkeypatch.setattr("game.importers.models.plain.MAX_ELEMENTS", 100)
    gltf = Gltf()
    gltf.node("Box", gltf.primitive(box((1, 1, 1))))
    gltf.document["nodes"] *= 9
    with pytest.raises(InputError, match="limit of 100 triangles in all"):
        read_model(gltf.save(tmp_path / "many.glb"))


def places_in(value):
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places_in(value[key])


@pytest.fixture(scope="module")
def sound_model(tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "sign.gltf"
    return sign(path, [[(1, 2, 3, 4)]], {"rotation": 1, "scale": [1, 2]}, alphaMode="MASK", doubleSided=True)


@given(value=st.sampled_from([None, -1, 0, 7, 1e39, 0.5, "", "x", [], [1], {}, True]), data=st.data())
def test_any_wrong_value_is_survived_or_gets_a_message(sound_model, tmp_path_factory, value, data):
    document = json.loads(sound_model.read_text())
    places = list(places_in(document))
    holder, key = places[data.draw(st.integers(0, len(places) - 1))]
    holder[key] = value
    with contextlib.suppress(InputError):
        assert "hull" in load_model(write(tmp_path_factory.mktemp("wrong") / "a.gltf", json.dumps(document)))
