"""Rebuilds models/workshop: python -m tools.workshop"""

import numpy as np

from game.view.workshop.layout import FOLDER
from tools.workshop.baking import baked
from tools.workshop.pictures import PICTURES
from tools.workshop.plan import workshop


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, draw in PICTURES.items():
        draw().save(FOLDER / f"{name}.jpg", quality=86, optimize=True)
    pieces = baked(workshop())
    np.savez_compressed(FOLDER / "room.npz", **pieces)
    triangles = sum(len(each) for name, each in pieces.items() if name.endswith("triangles"))
    print(f"{triangles} triangles, {sum(path.stat().st_size for path in FOLDER.iterdir()) / 1000:.0f} kB")


if __name__ == "__main__":
    main()
