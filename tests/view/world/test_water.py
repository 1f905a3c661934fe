import numpy as np
import pytest
from panda3d.core import LPoint3, LVector3

from game.files.document import to_yaml
from game.replay.run_options import RunOptions
from game.view.cameras.director import looking_at
from game.view.render.geometry import card
from tests.commands import write
from tests.view.pictures import changed, picture


@pytest.mark.slow
def test_on_high_water_mirrors_a_craft_carries_its_wake_and_foams_at_the_shore(play):
    game = play("graphics.size=[320, 180]", "graphics.quality=high")
    game.start("archipelago", "hover", RunOptions(autopilot=True), mode="trial")
    session, view, loaded = game.session, game.driving.view, game.app.loaded_track
    while session.simulation.clock < 12:
        view.take_frame(session.bodies().looks, session.advance(0.1), False)
        game.play_screen.draw_world(0.1)
    craft, stage = view.frame.readings[0], loaded.scene.stage
    assert craft.supports[0].surface == "water"
    ahead = LVector3(craft.velocity.xy, 0).normalized()
    aside, up = ahead.cross(LVector3.up()), LVector3.up()

    def seen(eye, target):
        for _ in range(2):
            loaded.show(view.frame, *session.bodies(), looking_at(eye, target, 50), 0)
            pixels = picture(game)
        return pixels

    stage.backdrop.find("puffs").stash()
    from_above = craft.position + up * 45 - ahead * 15.1, craft.position - ahead * 15
    with_the_wake = seen(*from_above)
    stage.backdrop.find("wakes").stash()
    widths = [
        np.ptp(np.flatnonzero(row)) if row.any() else 0 for row in changed(with_the_wake, seen(*from_above))
    ]
    assert not any(widths[:18]) and max(widths[130:]) > 1.8 * max(widths[:45]) > 0

    def sea_under_a_red_wall(is_there):
        wall.show() if is_there else wall.hide()
        return seen(craft.position + up * 2 + aside * 3, craft.position + up * 2 + aside * 30)[
            125:150, 140:180
        ]

    wall = stage.backdrop.attach_new_node(card(-6, 6, 0, 9))
    wall.set_shader(stage.shader("plain"))
    wall.set_color_scale(1, 0, 0, 1)
    wall.set_pos(craft.position + aside * 22 - up)
    wall.heads_up(wall.get_pos() + aside)
    red, green, _ = (sea_under_a_red_wall(True) - sea_under_a_red_wall(False)).mean(axis=(0, 1))
    assert red > 0.05 and green < 0

    water = stage.track.water
    corners = water.triangles[
        (water.depths[water.triangles].min(axis=1) < 0) & (water.depths[water.triangles].max(axis=1) > 1)
    ]
    pair = corners[np.linalg.norm(water.vertices[corners[:, 0]] - tuple(craft.position), axis=1).argmin()]
    dry, wet = sorted(pair, key=water.depths.__getitem__)[::2]
    whiteness = []
    for depth in (0.08, 1.0):
        share = (depth - water.depths[dry]) / (water.depths[wet] - water.depths[dry])
        place = LPoint3(*water.vertices[dry] + share * (water.vertices[wet] - water.vertices[dry]))
        whiteness.append(seen(place + LVector3(0, -0.5, 9), place)[86:94, 156:164].min(axis=2).mean())
    assert whiteness[0] > whiteness[1] + 0.15


@pytest.mark.slow
@pytest.mark.parametrize("quality", ["low", "high"])
def test_a_flooded_field_mirrors_the_sky_and_a_ripe_one_is_golden(play, tmp_path, quality):
    track = {
        "theme": "paddies",
        "main": {"points": [{"at": [0, 0]}, {"at": [200, 0]}], "loop": False},
        "land": {"relief": 0, "rise": 0, "scenery": 0},
        "paddies": [
            {"at": [40, 60], "size": [110, 110], "rice": 0},
            {"at": [170, 60], "size": [110, 110], "rice": 1, "ripe": 1},
        ],
    }
    write(tmp_path / "fields.yaml", to_yaml(track))
    game = play("graphics.size=[320, 180]", f"graphics.quality={quality}").start(
        str(tmp_path / "fields.yaml")
    )

    def middle_colour(x):
        shot = looking_at(LPoint3(x, 20, 25), LPoint3(x, 60, 0), 30)
        for _ in range(2):
            game.app.loaded_track.show(game.driving.view.frame, *game.session.bodies(), shot, 0)
            pixels = picture(game)
        return np.median(pixels, axis=(0, 1))

    (red, _, blue), (ripe_red, _, ripe_blue) = middle_colour(40), middle_colour(170)
    assert blue > max(red, 0.55) and ripe_red > ripe_blue + 0.25
