"""Liveries, finishes, plates and dirt, as they are drawn."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from panda3d.core import LQuaternion, LVector3

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.looks.layer import SIDES, Layer, Shape
from game.config.looks.look import Finish, Look
from game.race.dirt import Dirt
from game.view.cameras.director import looking_at
from game.view.livery.sprites import preview_of
from game.view.rigs.models import vehicle_parts
from game.view.rigs.paint.surface import Surface
from tests.looks.samples import any_look
from tests.view.pictures import changed, picture, without_the_land

BLACK = Look(colour="black", finish="matte")
LEFT, RIGHT, BEHIND = (-12, 0, 0), (12, 0, 0), (0, -8, 0.3)


def shown(game, look, eye, dirt=()):
    """From a place in the vehicle's axes."""
    frame, vehicle = game.driving.view.frame, game.vehicle
    reading = frame.readings[0]._replace(rotation=LQuaternion())
    shot = looking_at(reading.position + LVector3(eye), reading.position, 14)
    game.app.loaded_track.show(
        frame._replace(readings=[reading], events=(), dirt=dirt), [vehicle], [look], shot, 0
    )
    return picture(game)


def covered(game, eye, **layer):
    return changed(shown(game, BLACK.changed(layers=[Layer(**layer)]), eye), shown(game, BLACK, eye), 0.15)


def overlap(one, other):
    return (one & other).sum() / (one | other).sum()


def test_each_shape_fills_its_own_box_and_is_like_no_other():
    masks = [preview_of(Layer(shape=each), "red")[..., 3] > 127 for each in get_args(Shape)]
    for mask in masks:
        rows, columns = np.nonzero(mask)
        assert min(rows.min(), columns.min()) >= 7 and np.ptp(rows) > 0.7 * len(mask)
    assert len({each.tobytes() for each in masks}) == len(masks)


@pytest.mark.parametrize("is_baked", [True, False])
def test_a_mirrored_shape_is_its_mirror_image_and_a_mirrored_text_still_reads(play, is_baked):
    game = play().start()
    if not is_baked:
        game.app.loaded_track.scene.rigs[0].paintwork.draw_each_layer()
    on_the_door = {"side": "right", "y": -0.06, "size": 0.2, "stretch": 1.6}
    with without_the_land(game):
        assert not covered(game, LEFT, **on_the_door).any()
        from_above = covered(game, (0, -1, 14), side="right", shape="square", size=9)
        assert from_above[:, 240:270].mean() < 0.02 < 0.2 < from_above[:, 296:308].mean(), "not over the roof"
        left, right = (
            covered(game, eye, shape="wedge", mirrored=True, **on_the_door) for eye in (LEFT, RIGHT)
        )
        assert overlap(left[:, ::-1], right) > 0.85 > 0.6 > overlap(left, right)
        text = {"kind": "text", "text": "LF7", "mirrored": True}
        left, right = (covered(game, eye, **text, **on_the_door) for eye in (LEFT, RIGHT))
        assert overlap(left, right) > 0.8 > 0.6 > overlap(left[:, ::-1], right)


@pytest.mark.slow
@pytest.mark.parametrize("vehicle", ["coupe", "walker"])
def test_what_low_bakes_is_what_the_layers_draw(play, vehicle):
    game = play().start(vehicle=vehicle)
    looks = [any_look(seed, 10).changed(wing="stock") for seed in range(3)]
    views = [(look, eye) for look in looks for eye in (LEFT, RIGHT, BEHIND, (0, 8, 0.3), (0, -1, 14))]
    with without_the_land(game):
        bare = np.array([shown(game, look.changed(layers=look.layers[:1]), eye) for look, eye in views])
        baked = np.array([shown(game, *each) for each in views])
        game.app.loaded_track.scene.rigs[0].paintwork.draw_each_layer()
        drawn = np.array([shown(game, *each) for each in views])
    wrong, livery = ((abs(each - drawn).max(axis=3) > 0.15).sum() for each in (baked, bare))
    assert wrong < 0.2 * livery


def test_a_point_on_the_paint_leads_to_a_layers_place_and_back(play):
    paintwork = play().start().app.loaded_track.scene.rigs[0].paintwork
    for origin, side in (((9, 0.1, -0.1), "right"), ((-9, 0.1, -0.1), "left"), ((0.05, 1.7, 9), "top")):
        point, found = paintwork.hit(origin, tuple(-each for each in SIDES[side].out))
        x, y = SIDES[found].place_of(point)
        assert found == side and SIDES[side].point_at(x, y, paintwork.depth_at(side, x, y)) == pytest.approx(
            point
        )
    assert paintwork.hit((9, 0, 3), (-1, 0, 0)) is None


@pytest.mark.parametrize("quality", ["low", pytest.param("high", marks=pytest.mark.slow)])
def test_finishes_differ_and_number_plate_and_dirt_show_where_they_belong(play, quality):
    game, red = play(f"graphics.quality={quality}").start(), Look(colour="red")
    finishes = [shown(game, red.changed(finish=each), (8, 8, 3)) for each in get_args(Finish)]
    assert min(changed(*pair, 0.04).mean() for pair in combinations(finishes, 2)) > 0.02
    left, right, behind = (shown(game, red, eye) for eye in (LEFT, RIGHT, BEHIND))
    assert changed(shown(game, red.changed(number=88), LEFT), left, 0.2).sum() > 200
    assert 30 < changed(shown(game, red.changed(plate="W"), BEHIND), behind, 0.2).sum() < 2000
    scraped = [Dirt(scrapes=(1, 1, 0, 0, 0, 0))]
    assert changed(shown(game, red, LEFT, scraped), left).sum() > 1000
    assert changed(shown(game, red, RIGHT, scraped), right).sum() < 100
    dust = changed(shown(game, red, LEFT, [Dirt(soils=(0.5, 0, 0, 0, 0))]), left, 0.15)
    assert dust[135:].sum() > 3 * dust[:135].sum() + 1000
    assert not changed(shown(game, red, LEFT), left).any()


@pytest.mark.slow
def test_a_run_gathers_dirt_and_a_restart_cleans_it_and_a_new_look_is_worn_at_once(play):
    game = play().start("playground")
    game.let_the_ai_drive(lambda session: session.simulation.clock > 3)
    assert any(game.driving.view.frame.dirt[0].soils)
    rig = game.app.loaded_track.scene.rigs[0]
    game.app.player.looks.put(load_shipped("coupe"), Look(colour="ff0000"))
    game.driving.restart()
    assert game.wait(0.1).driving.view.frame.dirt[0] == Dirt()
    assert game.app.loaded_track.scene.rigs[0] is rig and tuple(rig.look[0]) == (1, 0, 0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("name", shipped_vehicles())
def test_every_shipped_vehicle_has_room_for_a_number(name):
    parts = vehicle_parts(load_shipped(name))
    surface = Surface([(parts[each], parts[each].get_pos()) for each in parts.keys() & {"body", "hull"}])
    assert surface.room_for_a_number(0)


def test_from_the_seat_the_bonnet_wears_the_livery_and_the_cabin_does_not(play):
    game = play("camera.mode=first_person").start().wait(0.5)

    def where(**layer):
        views = []
        for layers in ([], [Layer(colour="white", side="top", **layer)]):
            game.app.player.looks.put(game.vehicle, BLACK.changed(layers=layers))
            views.append(picture(game.wait(0.05)))
        return np.argwhere(changed(*views, 0.3))

    left, right = (where(kind="stripe", x=x, size=0.2, turn=90) for x in (0.05, 0.4))
    assert min(len(left), len(right)) > 30 and right[:, 1].mean() - left[:, 1].mean() > 30
    assert left[:, 1].min() > 240 and np.ptp(left[:, 0]) < 20, "to the driver's right, over the dashboard"
    assert len(where(shape="square", y=-0.5, size=1.6)) < 5, "this lies on the roof"
