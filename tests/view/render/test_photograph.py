import io

import numpy as np
import pytest
from panda3d.core import LPoint3, LVector3
from PIL import Image

from game.view.cameras.director import looking_at
from game.view.render import photograph
from game.view.render.optics import Optics
from tests.view.pictures import picture

SMALL = "graphics.size=[320, 180]"


def shown(game, optics, speed=0.0):
    """The vehicle from its side, as if it went so fast."""
    frame, (blueprints, looks) = game.driving.view.frame, game.session.bodies()
    car = frame.readings[0]
    car = car._replace(velocity=LVector3(car.rotation.get_forward()) * speed)
    eye = LPoint3(car.position + car.rotation.xform((9, 0, 1.5)))
    shot = looking_at(eye, car.position, 30)._replace(optics=optics)
    for _ in range(2):
        game.app.loaded_track.show(
            frame._replace(readings=[car, *frame.readings[1:]]), blueprints, looks, shot, 0
        )
        pixels = picture(game)
    return pixels


def shrunk(content):
    return np.asarray(Image.open(io.BytesIO(content)).reduce(4)) / 255


@pytest.mark.slow
@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_a_photo_is_the_windows_picture_wherever_its_tiles_meet(play, monkeypatch, quality):
    game = play(SMALL, f"graphics.quality={quality}").start("playground")
    window = shown(game, Optics(f_number=11))
    renderer, sizes = game.app.loaded_track.scene.stage.renderer, set()

    def note_the_buffers(_):
        sizes.update(tuple(each.size) for each in game.app.window.engine.windows)

    note_the_buffers(0)
    before, photos = set(sizes), []
    for margin in (8, 13):
        monkeypatch.setattr(photograph, "_LEAST_MARGIN", margin)
        photos.append(shrunk(photograph.photograph(renderer, note_the_buffers)))
    assert sizes == before, "it needs no buffer of a new size"
    blocks = (photos[0] - window).reshape(18, 10, 32, 10, 3).mean(axis=(1, 3))
    assert np.abs(blocks).mean() < 0.015
    # The second photo's tiles meet in other places.
    apart = np.abs(photos[0] - photos[1]).max(axis=2)
    assert max(apart.mean(axis=0).max(), apart.mean(axis=1).max()) < 0.012


def detail(pixels):
    return np.abs(np.diff(pixels, axis=1)).mean()


@pytest.mark.slow
def test_the_lens_and_the_shutter_blur_the_background_and_not_the_vehicle(play):
    game = play("graphics.quality=high").start("playground")
    car, beyond = np.s_[125:140, 190:290], np.s_[:70]
    sharp = shown(game, None)
    for optics, speed in ((Optics(f_number=1), 0), (Optics(shutter=1 / 15, pans=True), 30)):
        blurred = shown(game, optics, speed)
        assert detail(blurred[beyond]) < 0.7 * detail(sharp[beyond])
        assert detail(blurred[car]) > 0.85 * detail(sharp[car])
    assert detail(shown(game, Optics(f_number=1, focus=200))[car]) < 0.8 * detail(sharp[car])
    assert np.abs(shown(game, Optics(shutter=1 / 15)) - sharp).mean() < 0.002, "at rest nothing is smeared"
    assert np.abs(shown(game, None) - sharp).mean() < 0.001
