from dataclasses import replace
from typing import get_args

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.track import load_track
from game.track.model import Colouring, Person
from game.track.themes import Specks
from game.view.world.sky.specks import FallingSpecks
from game.view.world.stage import Stage

MAGENTA = (1, 0, 1)


@pytest.fixture
def staged(play):
    """Makes a stage on the endless plane, and a function that gives the magenta pixels in its picture."""
    window, stages = play("graphics.quality=low").app.window, []

    def make(**changes):
        stage = Stage(window, replace(load_track("flat"), **changes))
        stages.append(stage)
        stage.camera.set_pos_hpr((0, 6, 1.2), (180, 0, 0))

        def magenta():
            for _ in range(2):
                stage.update(0.0)
                window.draw()
            shot = np.frombuffer(window.output.get_screenshot().get_ram_image_as("RGB"), np.uint8)
            red, green, blue = shot.reshape(*window.size[::-1], 3).astype(int).transpose(2, 0, 1)
            return np.minimum(red, blue) > green + 50

        return stage, magenta

    yield make
    for stage in stages:
        stage.destroy()


@pytest.mark.slow
def test_a_spectator_raises_both_arms_for_a_vehicle_and_gets_out_of_its_way(staged):
    colouring = Colouring(*[MAGENTA] * 5)
    person = Person((0, 0, 0), 0, 1, 1, "cheer", "jacket", "trousers", "short_hair", (), colouring)
    stage, magenta = staged(people=(person,))

    def outline(vehicle):
        stage.show_vehicles([LPoint3(*vehicle)])
        return np.nonzero(magenta())

    (calm, home), (cheering, _), (_, fled) = map(outline, [(0, 200, 0), (0, 15, 0), (4.7, 0, 0)])
    # Spread wide, the hands are 7% of a person's height above the head.
    assert cheering.max() - calm.max() > 0.06 * np.ptp(calm)
    assert abs(fled.mean() - home.mean()) > np.ptp(home)


@pytest.mark.slow
def test_each_shape_of_speck_is_drawn_and_covers_its_own_share(staged):
    stage, magenta = staged()
    covered = {}
    for shape in get_args(Specks.model_fields["shape"].annotation):
        specks = Specks(
            shape=shape, count=300, tints=["ff00ff"], opacity=1, velocity=(0, 0, -9), size=0.3, streak=0.1
        )
        parent = stage.backdrop.attach_new_node(shape)
        FallingSpecks(parent, stage.track, specks, stage.shader)
        covered[shape] = magenta().sum()
        parent.remove_node()
    assert min(covered.values()) > 100 and len(set(covered.values())) == len(covered)
    assert covered["leaf"] < covered["petal"] < covered["dust"] > covered["flake"]
