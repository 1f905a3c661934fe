import math
from unittest.mock import patch

import numpy as np
import pytest
from panda3d.core import LPoint2

from game.config.blueprint import ON_FOOT
from tests.playing import FRAME, SIZE
from tests.view.pictures import KEY, changed, picture, seen_from, with_a_rival, without_the_land


def test_a_rival_fades_as_it_nears_the_camera(play):
    game, solidity = play().start(), []
    with without_the_land(game):
        empty = with_a_rival(game, (0, 400, 0))
        for offset in ((2.5, 0, 0), (2.2, -3.2, 0), (0.5, -6, 0)):
            shown = with_a_rival(game, offset)
            rival = shown[changed(shown, empty, 0.02) & ~changed(empty, np.array(KEY), 0.01)]
            solidity.append(np.abs(rival - KEY).sum(axis=1).mean() if len(rival) else 0)
    assert solidity[0] * 0.75 > solidity[1] > solidity[2] == 0


def test_the_legs_of_close_walkers_keep_to_their_own_sides(play):
    game, sides = play().start(vehicle="walker"), []
    with_a_rival(game, (2.2, 0, 0))
    for walker in game.app.loaded_track.scene.stage.actors.find_all_matches("walker"):
        joints = [*walker.find_all_matches("**/shin"), *walker.find_all_matches("**/foot")]
        assert len(joints) == 8
        sides.append({joint.get_x() - game.now.position.x > 1.1 for joint in joints})
    assert sorted(map(list, sides)) == [[False], [True]]


@pytest.mark.parametrize("mode", ["third_person", "first_person"])
def test_getting_out_and_in_is_a_smooth_move(play, mode):
    game = play(f"camera.mode={mode}").start()
    stage = game.app.loaded_track.scene.stage
    for seat in (None, 0):
        cameras, figures = [stage.camera.get_pos()], []
        game.xdotool("key", "f")
        for _ in range(22):
            game.wait(FRAME)
            cameras.append(stage.camera.get_pos())
            figures += [each.get_pos() for each in stage.actors.find_all_matches(f"{ON_FOOT}/top/pose")]
        assert game.driving.view.frame.seat == seat
        for way in (cameras, figures) if mode == "third_person" else (cameras,):
            whole = math.dist(way[0], way[-1])
            assert whole > 0.8 and max(map(math.dist, way, way[1:])) < whole / 5


def test_on_low_the_pedestrian_has_a_shadow_of_their_own_size(play):
    game, areas = play("graphics.quality=low").start(), []
    for _ in range(2):
        shown = seen_from(game, (0, -1, 9))
        patches = game.app.loaded_track.scene.stage.backdrop.find_all_matches("blob")
        patches.hide()
        areas.append(changed(shown, picture(game)).sum())
        patches.show()
        game.press("f").wait(3)
        game.session.simulation.roster.bodies[0].path.set_x(100)
        game.wait(FRAME)
    assert 30 < areas[1] < areas[0] / 3


def test_on_low_a_walkers_shadow_reaches_each_of_its_feet(play):
    game = play("graphics.quality=low").start(vehicle="walker").wait(0.5)
    shown, stage = seen_from(game, (0, -1, 8)), game.app.loaded_track.scene.stage
    stage.backdrop.find_all_matches("**/blob/shadow").hide()
    shadow, on_film = changed(shown, picture(game)), LPoint2()
    for foot in game.app.loaded_track.scene._rigs[0].gait.feet:
        assert stage.lens.project(stage.camera.get_relative_point(stage.root, foot.point), on_film)
        column, row = round((1 + on_film.x) / 2 * SIZE[0]), round((1 - on_film.y) / 2 * SIZE[1])
        assert shadow[row - 14 : row + 14, column - 14 : column + 14].sum() > 10


def test_on_low_two_cars_shadows_are_no_darker_than_one(play):
    game = play("graphics.quality=low").start()
    alone, together = (with_a_rival(game, (0, gap, 0)) for gap in (400, 0))
    game.app.loaded_track.scene.stage.backdrop.find_all_matches("**/blob/shadow").hide()
    shadow = changed(alone, with_a_rival(game, (0, 400, 0)))
    assert shadow.sum() > 500 and np.median(np.abs(together - alone)[shadow]) < 0.01


@pytest.mark.slow
def test_the_order_makes_room_for_the_x_rays_graphs(play):
    game = play().start("playground", mode="race", opponents=1)
    rival, right = game.session.simulation.roster.entrants[1].name, game.app.hud.width - 260

    def is_listed():
        with patch.object(game.app.hud, "text", wraps=game.app.hud.text) as text:
            game.app.frame(0)
        return any(call.args[0] == rival and call.args[1] > right for call in text.call_args_list)

    assert is_listed()
    game.press("F3")
    assert not is_listed()
