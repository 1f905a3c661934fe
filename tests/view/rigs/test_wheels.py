"""A car's wheels, which its shader poses."""

import numpy as np

from game.config.looks.look import Look
from tests.view.pictures import changed, picture, seen_from, without_the_land, world_share


def test_each_wheel_travels_alone_and_only_the_front_ones_steer(play):
    # Its tyres have lugs, which show from below that they spin.
    game = play().start(vehicle="rally")
    rig = game.app.loaded_track.scene._rigs[0]

    def from_below(lock=0.0, spins=(0.0, 0.0), travels=(0.0,) * 4):
        rig.wheels.pose(lock, spins, travels)
        return picture(game)

    def quarters(pixels):
        """Those that changed, numbered as the wheels are. Seen from below, left is right."""
        rows, columns = np.nonzero(changed(pixels, at_rest))
        height, width = pixels.shape[:2]
        return set((2 * (rows > height / 2) + (columns < width / 2)).tolist())

    with without_the_land(game):
        seen_from(game, (0, 0.01, -7))
        at_rest = from_below()
        for wheel in range(4):
            assert quarters(from_below(travels=0.2 * np.eye(4)[wheel])) == {wheel}
        assert quarters(from_below(lock=30)) == {0, 1}
        assert quarters(from_below(spins=(0, 13))) == {2, 3}
        assert quarters(from_below(spins=(360, 360))) == set()


def test_a_car_takes_four_draw_calls_from_close_by_and_two_from_afar(play):
    game = play().start(vehicle="coupe")
    stage = game.app.loaded_track.scene.stage

    def draw_calls(metres):
        seen_from(game, (0, -metres, 1))
        # A picture in which no time passes draws the boost's empty sparks too.
        bins = stage.renderer.pipeline.region.make_cull_result_graph().children
        geoms = [geom for each in bins for node in each.children for geom in node.get_geoms()]
        return sum(geom.get_num_primitives() for geom in geoms) - 1

    with without_the_land(game):
        assert (draw_calls(8), draw_calls(60)) == (4, 2)


def test_rims_take_their_colour_and_leave_the_rest_of_the_car_alone(play):
    game = play().start(vehicle="coupe")
    with without_the_land(game):
        stock = seen_from(game, (5, 0, 0))
        game.app.loaded_track.scene._rigs[0].wear(Look(rim_colour="lime"))
        lime = picture(game)
    rims = changed(lime, stock)
    red, green, blue = lime[rims].mean(axis=0)
    assert green > red > blue and 50 < rims.sum() < 0.15 * (1 - world_share(stock)) * rims.size
