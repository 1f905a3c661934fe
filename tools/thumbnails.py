"""Makes the menus' pictures of the vehicles: python -m tools.thumbnails [ID ...]

It needs a display.
"""

import sys

from PIL import Image

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.looks.look import Look
from game.ui.workshop.thumbnails import FOLDER
from tools.screenshots import studio


def main(names: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    # Only the portrait's own buffer is read, so the window may be tiny.
    with studio("graphics.size=[320, 200]") as app:
        for name in names or shipped_vehicles():
            pixels = app.workshop.portrait(load_shipped(name), Look())
            Image.fromarray(pixels).save(FOLDER / f"{name}.jpg", quality=88, subsampling=0, optimize=True)


if __name__ == "__main__":
    main(sys.argv[1:])
