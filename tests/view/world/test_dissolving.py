import numpy as np
import pytest
from panda3d.core import LPoint3, LQuaternion, LVector3

from tests.view.pictures import changed, seen_from

# Where the camera stands from the car, and how far beyond the tree the car is.
CAMERAS = {"chase": ((0, -6.3, 2), 3), "fixed": ((0, -14.6, 14), 3), "high": ((0, -27, 13), 6)}


@pytest.mark.parametrize(
    "settings",
    [
        ["graphics.quality=low"],
        pytest.param(["graphics.quality=low", "graphics.render_scale=0.5"], marks=pytest.mark.slow),
        pytest.param(["graphics.quality=medium"], marks=pytest.mark.slow),
        pytest.param(["graphics.quality=high"], marks=pytest.mark.slow),
    ],
    ids=" ".join,
)
def test_a_tree_dissolves_where_it_would_hide_the_car_and_keeps_its_shape_elsewhere(play, settings):
    game = play(*settings).start("glacier")
    stage = game.app.loaded_track.scene.stage
    pines = next(each.positions for each in stage.track.scenery if each.prop == "snow_pine")
    pine = LPoint3(*pines[np.linalg.norm(pines - stage.track.routes["main"].points[40], axis=1).argmin()])

    def view(eye, place, dissolves):
        """The picture, and the number of the car's pixels in it."""
        shown = seen_from(game, eye, keeps_trees=not dissolves, position=place, rotation=LQuaternion())
        # The car is orange, and nothing else is in the snow.
        return shown, (shown[..., 0] > 1.5 * shown[..., 1:].max(axis=2))[90:180, 160:320].sum()

    for name, (eye, beyond) in CAMERAS.items():
        place = pine + LVector3(0.6, beyond, 0.8)
        (whole, hidden), (dissolved, seen) = (view(eye, place, each) for each in (False, True))
        for node in stage.backdrop.get_children():
            node.hide()
        in_the_open = view(eye, place, True)[1]
        stage.backdrop.get_children().show()
        assert hidden < 0.6 * in_the_open and seen > 0.85 * in_the_open > 15, name
        if name != "chase":
            outside = changed(whole, dissolved, 0.15)
            outside[75:195, 180:300] = False
            assert outside.sum() < 20, name
