"""The passes, in the real window. Only the driver's refusals are faked."""

import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import LPoint3, LVector3

from game.config.looks.look import Look
from game.track.loading import Plan
from game.track.themes import THEMES, load_theme
from game.view.cameras.director import looking_at
from game.view.render import glsl, rows
from game.view.render.panes import panes_for
from game.view.render.passes.lights import LAMP_REACH, lamp_table
from game.view.render.window import AFTER_PANES, Window
from game.view.scene import Viewpoint
from tests.view.pictures import picture, seen_from

PLACES = st.tuples(st.floats(-3000, 3000), st.floats(-3000, 3000))
NEARBY = st.tuples(st.floats(-30, 30), st.floats(-30, 30))


def buffer_of(game, name):
    buffers = game.app.loaded_track.scene.stage.renderer.pipeline.buffers
    return next(each for each in buffers if each.get_texture(0).name == name)


def floats_in(game, name):
    """Rows from the top, of red, green, blue and alpha."""
    texture, window = buffer_of(game, name).get_texture(0), game.app.window
    window.engine.extract_texture_data(texture, window.output.get_gsg())
    texels = np.frombuffer(texture.get_ram_image(), np.float32).reshape(texture.get_y_size(), -1, 4)
    return texels[::-1, :, [2, 1, 0, 3]]


def show(game, eye, target, readings=None, viewpoints=()):
    view = game.driving.view
    frame = view.frame._replace(readings=readings or view.frame.readings, events=())
    count, shot = len(frame.readings), looking_at(LPoint3(eye), LPoint3(target), 50)
    game.app.loaded_track.show(
        frame, [view.vehicle] * count, [Look(colour="white")] * count, shot, 0, viewpoints
    )


def test_python_and_the_shaders_agree_on_the_shared_rows():
    text = glsl.source("rows.glsl").replace("HEADLIGHT_ROWS", "HEADLIGHTS")
    in_glsl = {name: int(value) for name, value in re.findall(r"(\w+) = (\d+)[,;]", text)}
    assert in_glsl == {
        name: row for name, row in vars(rows).items() if name.isupper() and name != "WORLD_ROWS"
    }


@settings(max_examples=25, derandomize=True, deadline=None)
@given(PLACES, st.lists(NEARBY, max_size=12, unique=True))
def test_a_place_finds_each_lamp_that_reaches_it_once(place, offsets):
    lamps = np.array([(place[0] + x, place[1] + y, 5, number, 0, 0) for number, (x, y) in enumerate(offsets)])
    texels = lamp_table(lamps.reshape(-1, 6)).reshape(-1, 4)
    x, y = (int(each // 12) % 128 for each in place)
    start, count = texels[x + 128 * y, :2].astype(int)
    found = texels[start + 1 : start + 2 * count : 2, 0].tolist()
    assert len(found) == len(set(found))
    assert {at for at, way in enumerate(offsets) if np.hypot(*way) < LAMP_REACH - 0.01} <= set(found)


def test_each_place_has_a_grade_of_its_own():
    assert len({load_theme(name).grade for name in THEMES}) == len(THEMES)


@pytest.fixture
def fresh_shaders():
    def forget():
        glsl.shader.cache_clear()
        glsl.made_with.cache_clear()

    forget()
    yield
    forget()


def refuse(monkeypatch, what):
    make, text = Window.buffer, glsl._text

    def buffer(window, *place, **wanted):
        if what == "any buffer" or (what == "samples" and wanted.get("samples")):
            return None
        return make(window, *place, **wanted | ({"floats": False} if what == "floats" else {}))

    monkeypatch.setattr(Window, "buffer", buffer)
    if what == "shader":
        monkeypatch.setattr(glsl, "_text", lambda name: "?" if name == "stretch.frag.glsl" else text(name))


@pytest.mark.parametrize(
    ("wanted", "what", "steps"),
    [
        ("high", "floats", ["medium"]),
        ("medium", "shader", ["low"]),
        pytest.param("high", "samples", ["medium", "low"], marks=pytest.mark.slow),
        pytest.param("low", "any buffer", ["low"], marks=pytest.mark.slow),
    ],
)
def test_what_the_driver_refuses_steps_the_quality_down_with_a_line_each(
    play, monkeypatch, capsys, fresh_shaders, wanted, what, steps
):
    refuse(monkeypatch, what)
    game = play(f"graphics.quality={wanted}").start().wait(0.2)
    window, stage = game.app.window, game.app.loaded_track.scene.stage
    assert stage.quality == window.quality == steps[-1] and game.app.settings.graphics.quality == wanted
    assert re.findall(r"refused .* the quality is (\w+)\.\n", capsys.readouterr().err) == steps
    assert len(window.engine.windows) == 1 + len(stage.renderer.pipeline.buffers), "none is left behind"
    smoothed = [each for each in stage.renderer.pipeline.buffers if each.get_fb_properties().multisamples]
    formats = [each.get_texture(0).num_components for each in smoothed]
    assert formats == [4] * (stage.quality == "medium"), (
        "a strict driver resolves RGBA samples only into RGBA"
    )
    red, green, blue = np.median(seen_from(game, (-4, 0, 1))[135:145, 200:280], axis=(0, 1))
    assert red > green > blue and red > 0.4, "the orange coupe is in the middle"


@pytest.mark.slow
def test_high_by_day(play):
    """One window answers it all, since a CPU takes seconds to compile these shaders."""
    game = play("graphics.quality=high").start("playground")
    pipeline, car = game.app.loaded_track.scene.stage.renderer.pipeline, game.now.position
    sun = pipeline.contents.sun

    show(game, car + LVector3(0, 0, 30), car + LVector3(0, 0, 30) + sun)
    shown, light = picture(game), floats_in(game, "scene")
    assert np.isfinite(light).all() and light[135, 240, :3].min() > 3, "the sun is brighter than white"
    assert shown[135, 240].min() > 0.9 and (shown.min(axis=2) > 0.99).mean() < 0.02, "and little burns out"

    show(game, car + game.now.rotation.xform((-7, 0, 1.5)), car)
    picture(game)
    openness = floats_in(game, "occlusion")[..., 3]
    assert openness[76:82, 105:135].mean() < 0.8 < 0.97 < openness[-12:].mean(), "the car sits on the road"

    sides = np.split(floats_in(game, "surroundings")[-192:, :, :3], 5, axis=1)
    assert all(side[:40].mean() > 1.5 * side[-40:].mean() > 0 for side in sides[:4]), "sky over ground"
    assert sides[4][..., 2].mean() > sides[4][..., 0].mean(), "and blue above"

    def drawn_for(metres):
        moved = game.now._replace(position=car + LVector3(metres, 0, 0))
        show(game, moved.position + LVector3(0, -7, 2), moved.position, [moved])
        active = [each for each in pipeline.buffers if each.active and each.sort < AFTER_PANES]
        # One region only reports back.
        counts = {each.get_texture(0).name: len(each.active_display_regions) - 1 for each in active}
        picture(game)
        return {name: count for name, count in counts.items() if name not in ("scene", "u_near_shadows")}

    drawn_for(-100)
    assert drawn_for(0) == {"surroundings": 5, "u_close_shadows": 1}
    assert [drawn_for(metres) for metres in (10, 20, 21)] == [{}, {"surroundings": 1}, {"surroundings": 1}]


@pytest.mark.slow
def test_high_by_night_in_a_split_screen(play, monkeypatch):
    outline = Plan.outline
    monkeypatch.setattr(Plan, "outline", lambda plan, reverse: outline(plan.under("night"), reverse))
    game = play("graphics.quality=high", "graphics.render_scale=0.75").start()
    own, scene = game.now, game.app.loaded_track.scene
    ahead, up = LVector3(own.rotation.get_forward()), LVector3.up()

    def tail_of_the_player(is_driven):
        rival = own._replace(body=1, position=own.position - ahead * 11, occupied=is_driven)
        show(game, own.position - ahead * 6 + up, own.position, [own, rival])
        return picture(game)[140:165, 210:270].mean()

    assert tail_of_the_player(True) > 1.3 * tail_of_the_player(False), "a rival's headlights light it"

    # Far apart, each pane has to have shadows, reflections and depth of its own.
    cars = [own._replace(body=body, position=own.position + LVector3(500 * body, 0, 0)) for body in (0, 1)]
    shots = [looking_at(each.position + LVector3(4, -4, 2), each.position, 50) for each in cars]
    panes = panes_for(2, 16 / 9)
    viewpoints = [Viewpoint(shot, body, 0, panes[body]) for body, shot in enumerate(shots)]
    show(game, shots[0].position, own.position, cars, viewpoints)
    scene.look_from(viewpoints[0], 0)
    game.app.window.draw_off_screen()
    scene.look_from(viewpoints[1], 0)
    one, other = (half[20:-20, 150:330] for half in np.split(picture(game), 2))
    assert one.std() > 0.05 and np.abs(one - other).mean() < 0.02
