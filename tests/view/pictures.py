"""Pictures from the real window, as arrays of rows of red, green and blue in 0..1."""

import os
from contextlib import contextmanager

import numpy as np
from panda3d.core import LVector3
from PIL import ImageGrab

from game.config.looks.look import Look
from game.view.cameras.director import looking_at

KEY = 1, 0, 1


def picture(game):
    """The world as it now stands, without the HUD."""
    app = game.app
    for canvas in (app.hud, app.canvas, app.notes):
        canvas.blank()
    return _drawn(app.window)


def drawn_directly(game):
    """The next frame, with its HUD, if no time passes."""
    game.app.frame(0)
    return _drawn(game.app.window)


def on_the_screen(game):
    """What the player sees, as the X server has it."""
    (x, y), (width, height) = game.app.window.output.get_properties().origin, game.app.window.size
    return np.asarray(ImageGrab.grab((x, y, x + width, y + height), xdisplay=os.environ["DISPLAY"])) / 255


def _drawn(window):
    window.draw()
    texture = window.output.get_screenshot()
    pixels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8)
    return pixels.reshape(texture.get_y_size(), -1, 3)[::-1] / 255


def posed(game, seconds=0.0, back=False, **fields):
    """The picture after so long, if the player's reading had these fields."""
    view, frame = game.driving.view, game.driving.view.frame
    view.frame, view.looks_back = _with(frame, fields), back
    for _ in range(max(round(seconds * 10), 1)):
        game.play_screen.draw_world(min(seconds, 0.1))
    view.frame, view.looks_back = frame, False
    return picture(game)


def changed(one, other, by=0.06):
    return np.abs(one - other).max(axis=2) > by


def coloured(pixels, colour, within=0.12):
    return int((np.abs(pixels - colour).max(axis=-1) < within).sum())


@contextmanager
def without_the_land(game):
    """Everything but vehicles and props is then `KEY`."""
    output, backdrop = game.app.window.output, game.app.loaded_track.scene.stage.backdrop
    output.set_clear_color((*KEY, 1))
    output.set_clear_color_active(True)
    backdrop.stash()
    yield
    backdrop.unstash()
    output.set_clear_color_active(False)


def world_share(pixels):
    return coloured(pixels, KEY, 0.01) / pixels[..., 0].size


def seen_from(game, offset, keeps_trees=False, **fields):
    """The player's vehicle from this place in its own axes."""
    view, roster = game.driving.view, game.session.simulation.roster
    frame = _with(view.frame, fields)
    reading = frame.readings[frame.focus]
    shot = looking_at(reading.position + LVector3(reading.rotation.xform(offset)), reading.position, 55)
    shot = shot._replace(keeps_trees=keeps_trees)
    game.app.loaded_track.show(frame, roster.blueprints, roster.looks(), shot, 0)
    return picture(game)


def _with(frame, fields):
    readings = [each._replace(**fields) if each.body == frame.focus else each for each in frame.readings]
    return frame._replace(readings=readings, events=())


def with_a_rival(game, offset):
    """The picture with a copy of the player's vehicle at this place in its axes."""
    view = game.driving.view
    player, vehicles = view.frame.readings[0], [view.vehicle] * 2
    rival = player._replace(body=1, position=player.position + LVector3(player.rotation.xform(offset)))
    frame = view.frame._replace(readings=[player, rival], events=())
    shot = view.camera.follow(game.app.settings.camera, frame, vehicles, 0)
    game.app.loaded_track.show(frame, vehicles, [Look(colour="orange"), Look(colour="teal")], shot, 0)
    return picture(game)
