"""Pictures from the real window, as arrays of rows of red, green and blue in 0..1."""

import numpy as np


def picture(game):
    """The world as it now stands, without the HUD."""
    app = game.app
    for canvas in (app.hud, app.canvas, app.notes):
        canvas.blank()
    app.window.draw()
    texture = app.window.output.get_screenshot()
    pixels = np.frombuffer(texture.get_ram_image_as("RGB"), np.uint8)
    return pixels.reshape(texture.get_y_size(), -1, 3)[::-1] / 255


def posed(game, seconds=0.0, back=False, **fields):
    """The picture after so long, if the player's reading had these fields."""
    view = game.driving.view
    frame = view.frame
    readings = [each._replace(**fields) if each.body == frame.focus else each for each in frame.readings]
    for _ in range(max(round(seconds * 10), 1)):
        view.show(frame._replace(readings=readings, events=()), game.app.settings, min(seconds, 0.1), back)
    return picture(game)


def changed(one, other, by=0.06):
    return np.abs(one - other).max(axis=2) > by


def coloured(pixels, colour, within=0.12):
    return int((np.abs(pixels - colour).max(axis=-1) < within).sum())
