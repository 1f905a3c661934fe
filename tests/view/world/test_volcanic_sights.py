"""Lava, plumes and the smoking cone in the real window."""

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.view.cameras.director import looking_at
from tests.view.pictures import changed, picture

TRACK = """
theme: volcano
time: night
land: {surface: ash, relief: 0, rise: 0, scenery: 0}
main:
  points: [{at: [0, -70]}, {at: [70, -70]}, {at: [70, 70]}, {at: [-70, 70]}, {at: [-70, -70]}]
lava_lakes: [{at: [0, 0], size: [60, 60], plume: 40}]
"""


@pytest.mark.slow
@pytest.mark.parametrize("quality", ["low", "high"])
def test_lava_glows_at_night_and_it_and_the_plumes_move_with_the_clock(play, tmp_path, quality):
    (file := tmp_path / "hot.yaml").write_text(TRACK)
    game = play("graphics.size=[320, 180]", f"graphics.quality={quality}").start(str(file))
    loaded, frame = game.app.loaded_track, game.driving.view.frame
    backdrop, shot = loaded.scene.stage.backdrop, looking_at(LPoint3(0, -45, 20), LPoint3(8, 0, 14), 70)

    def seen(after=0.0):
        loaded.show(frame, *game.session.bodies(), shot, after)
        return picture(game)

    def pixels_of(name):
        shown, node = seen(), backdrop.find(f"**/{name}")
        node.stash()
        without = seen()
        node.unstash()
        return changed(shown, without)

    parts = {name: pixels_of(name) for name in ("lava", "plumes", "cone")}
    assert not [name for name, each in parts.items() if each.sum() < 200]
    before, after = seen(), seen(1.5)
    red, _, blue = np.percentile(before[parts["lava"]][:, :3], 80, axis=0)
    assert red > 0.7 and red > 2 * blue
    moved = changed(before, after)
    assert moved[parts["lava"]].mean() > 0.3 and moved[parts["plumes"]].mean() > 0.15
