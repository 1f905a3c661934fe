"""Draws the Island's map into models/charts: python -m tools.chart

The picture is tied to the track's values. After a change to them, the game draws its own as it loads.
"""

import numpy as np
from PIL import Image

from game.track import load_track
from game.view.world.chart import draw_chart, shipped_file
from tools.screenshots import studio


def main() -> None:
    track = load_track("island")
    path = shipped_file(track)
    with studio("graphics.quality=low") as app:
        texture = draw_chart(app.window, track)
        pixels = np.frombuffer(texture.get_ram_image_as("RGB").get_data(), np.uint8)
    path.parent.mkdir(exist_ok=True)
    for old in path.parent.glob("*.jpg"):
        old.unlink()
    Image.fromarray(pixels.reshape(texture.y_size, texture.x_size, 3)[::-1]).save(
        path, quality=84, optimize=True
    )
    print(path)


if __name__ == "__main__":
    main()
