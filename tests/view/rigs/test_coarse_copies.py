"""From afar a model is drawn as a copy with fewer triangles, which must keep its thin parts."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.importers.models.meshes import rotation
from game.view.render.geometry import rows_of
from game.view.rigs.levels import coarse_copy
from tests.view.pictures import changed, picture, without_the_land

BOX_CORNERS = np.indices((2, 2, 2)).reshape(3, -1).T - 0.5
BOX_FACES = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
BOX_TRIANGLES = BOX_FACES[:, (0, 1, 2, 0, 2, 3)].reshape(-1, 3)


def surface(places, triangles):
    a, b, c = places[triangles.T]
    return np.linalg.norm(np.cross(b - a, c - a), axis=1).sum()


@given(st.floats(0.05, 0.2), st.floats(0.5, 3), st.tuples(*[st.floats(-90, 90)] * 3))
def test_a_rod_keeps_its_surface_whichever_way_it_points(girth, length, turn):
    rows = rows_of(vertex=BOX_CORNERS * (girth, length, girth) @ rotation(*turn))
    coarse, triangles = coarse_copy(rows, BOX_TRIANGLES)
    assert surface(coarse["vertex"], triangles) > 0.49 * surface(rows["vertex"], BOX_TRIANGLES)


def test_on_low_a_walker_has_its_shins_from_the_fixed_camera(play):
    game = play("graphics.quality=low", "camera.mode=fixed").start(vehicle="climber").wait(0.3)
    actors = game.app.loaded_track.scene.stage.actors

    def pixels_of_the_shins():
        shown, shins = picture(game), actors.find_all_matches("**/shin")
        shins.hide()
        without = picture(game)
        shins.show()
        return changed(shown, without).sum()

    with without_the_land(game):
        coarse = pixels_of_the_shins()
        for path in actors.find_all_matches("**/+LODNode"):
            path.node().force_switch(0)
        fine = pixels_of_the_shins()
    assert coarse != fine, "the camera is far enough away for the coarse copy"
    assert coarse > 0.75 * fine
