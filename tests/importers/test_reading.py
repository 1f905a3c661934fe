"""The model reader against the glTF specification."""

import contextlib
import json
import struct

import gltf as other_reader
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import GeomVertexReader, NodePath, TexMatrixAttrib

from game.files.errors import InputError
from game.files.paths import MODELS, panda_path
from game.importers.models.reading import read_model
from game.view.models import load_model
from tests.commands import refusal, sidestep, write
from tests.strangers import Gltf, about, box, kit, sign

SQUARE = np.array([(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)])
TRIANGLE = SQUARE[:3]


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
    assert material.colour == (0, 0.5, 1, 1) and material.image.content.startswith(b"\x89PNG")


def by_the_other_reader(path):
    return NodePath(
        other_reader.load_model(panda_path(path), other_reader.GltfSettings(skip_animations=True))
    )


def test_another_reader_puts_each_vertex_in_the_same_place(tmp_path):
    nested = kit().under("A", rotation=about("x", 30), scale=(1, 2, -3)).under("B", translation=(1, 2, 3))
    for path in (nested.save(tmp_path / "kit.glb"), MODELS / "props" / "cone.glb"):
        theirs = []
        for found in by_the_other_reader(path).find_all_matches("**/+GeomNode"):
            for geom in found.node().get_geoms():
                reader, matrix = GeomVertexReader(geom.get_vertex_data(), "vertex"), found.get_net_transform()
                while not reader.is_at_end():
                    theirs.append(tuple(matrix.get_mat().xform_point(reader.get_data3())))
        ours = np.vstack([mesh.vertices for mesh in read_model(path).meshes])
        assert np.sort(ours, axis=0) == pytest.approx(np.sort(theirs, axis=0), abs=1e-4)


def test_another_reader_transforms_a_texture_alike(tmp_path):
    transform = {"offset": [0.1, 0.3], "rotation": 0.4, "scale": [2, 0.5]}
    plain, moved = (sign(tmp_path / f"{bool(each)}.glb", [[(0, 0, 0)]], each) for each in (None, transform))
    state = (
        by_the_other_reader(moved).find("**/+GeomNode").node().get_geom_state(0).get_attrib(TexMatrixAttrib)
    )
    matrix = state.get_transform(state.get_stage(0)).get_mat3()
    wanted = [tuple(matrix.xform_point(tuple(uv))) for uv in read_model(plain).meshes[0].uv]
    assert read_model(moved).meshes[0].uv == pytest.approx(np.array(wanted), abs=1e-5)


@pytest.mark.parametrize(
    "extension",
    [
        *("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu"),
        *("EXT_texture_webp", "EXT_mesh_gpu_instancing", "VENDOR_of_the_future"),
    ],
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
        ("van.bin", b"abcd", "van.bin: is cut short"),
    ],
)
def test_a_bad_file_beside_it_is_named(tmp_path, name, content, cause):
    model = kit().save(tmp_path / "van.gltf", "van.bin")
    (tmp_path / name).write_bytes(content) if content else (tmp_path / name).unlink()
    assert cause in refusal("new", "vehicle", "van", "--model", model)


def test_one_mesh_shown_many_times_counts_each_time(tmp_path, monkeypatch):
    monkeypatch.setattr("game.importers.models.reading.MAX_ELEMENTS", 100)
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
