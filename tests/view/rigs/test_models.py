import numpy as np
import pytest
import trimesh
from PIL import Image

from game.files.paths import MODELS
from game.importers.models.parts import WHEELS
from game.view.rigs.models import load_model
from tests.commands import refusal, write
from tools.build_models import recipes
from tools.modelling import glb_bytes


@pytest.mark.slow
def test_every_shipped_model_is_what_the_tools_build():
    built = dict(recipes())
    assert set(built) == set(MODELS.rglob("*.glb"))
    for path, build in built.items():
        assert len(glb_bytes(build())) == pytest.approx(path.stat().st_size, rel=0.02), path.name


def exported(folder, form, wheels=False):
    """A green, textured box in centimetres, as another program writes it."""
    box, model = trimesh.creation.box((180, 120, 420)), trimesh.Scene()
    material = trimesh.visual.material.PBRMaterial(baseColorTexture=Image.new("RGB", (8, 8), (0, 255, 0)))
    box.visual = trimesh.visual.TextureVisuals(np.full((len(box.vertices), 2), 0.5), material)
    model.add_geometry(box, node_name="Cube")
    for name in WHEELS * wheels:
        model.add_geometry(trimesh.creation.icosphere(1, 30), node_name=f"{name.title()}.001")
    folder.mkdir(parents=True, exist_ok=True)
    files = (
        {"box.glb": model.export(file_type="glb")}
        if form == "glb"
        else trimesh.exchange.gltf.export_gltf(model)
    )
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return next(folder.glob(f"*.{form}"))


@pytest.mark.parametrize(("form", "kind"), [("glb", "car"), ("gltf", "walker"), ("glb", "hover")])
def test_a_plain_textured_model_is_drawn_as_the_body(play, home, tmp_path, form, kind):
    model = exported(home / "vehicles" / "box", form)
    write(model.with_name("box.yaml"), f"kind: {kind}\nmodel: {model.name}\nmodel_scale: 0.01")
    play().start(vehicle="box").wait(0.3).app.window.save_screenshot(tmp_path / "shot.png")
    red, green, blue = np.asarray(Image.open(tmp_path / "shot.png"), float)[150:165, 230:250].mean(
        axis=(0, 1)
    )
    assert green > 100 and green > 2 * max(red, blue)


def test_named_nodes_become_wheels(tmp_path):
    assert set(WHEELS) < set(load_model(exported(tmp_path, "glb", wheels=True)))


def test_a_model_cannot_reach_outside_its_folder(tmp_path):
    model = exported(tmp_path / "box", "gltf")
    model.write_text(model.read_text().replace('"gltf_buffer', '"../gltf_buffer'))
    assert "outside its own folder" in refusal(
        "check", write(model.with_name("box.yaml"), f"model: {model.name}")
    )
