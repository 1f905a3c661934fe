"""Draws models/tour/map.jpg: python -m tools.tour_map"""

import numpy as np
from PIL import Image, ImageDraw

from game.ui.screens.tour.map_art import ASPECT, BOUNDS, PICTURE, SEA
from tools.tour_map import land, things
from tools.tour_map.land import DEPTH, colour

WIDTH, SAMPLES = 2400, 2
LEFT, TOP, RIGHT, BOTTOM = BOUNDS
SCALE = SAMPLES * WIDTH / ((RIGHT - LEFT) * ASPECT)
SIZE = SAMPLES * WIDTH, round(SCALE * (BOTTOM - TOP))
CELL = 0.027
SUN = np.array([-0.72, 0.3, 0.62])
WARM, COOL = np.array([1.12, 1.04, 0.92]), np.array([0.56, 0.56, 0.8])


def on_paper(x, y, z=0.0):
    return (x - LEFT * ASPECT) * SCALE, (y * DEPTH - z - TOP) * SCALE


def sea():
    """Bands of depth, with a line of surf. At the picture's edges it is the flat colour round it."""
    across, down = np.meshgrid(np.linspace(LEFT, RIGHT, 1600), np.linspace(TOP, BOTTOM, 816))
    out = -land.inland(across * ASPECT, down / DEPTH)
    to_the_edge = np.minimum.reduce(
        [(across - LEFT) * ASPECT, (RIGHT - across) * ASPECT, down - TOP, BOTTOM - down]
    )
    out += np.clip(0.07 - to_the_edge, 0, 1) * 5
    picture = np.tile(255 * np.array(SEA[:3]), (*out.shape, 1))
    for reach, code in (
        (0.17, "1a4468"),
        (0.1, "205c80"),
        (0.052, "2b8398"),
        (0.024, "58b9b4"),
        (0.008, "e6f4e8"),
    ):
        share = np.clip((reach - out) / 0.003, 0, 1)[..., None]
        picture += share * (colour(code) - picture)
    return Image.fromarray(picture.astype("u1")).resize(SIZE, Image.BICUBIC)


def above_the_sea(corners):
    """The part of a triangle that is land. Each corner is x, y, z and how far inland it is."""
    kept = []
    for here, following in zip(corners, np.roll(corners, -1, axis=0), strict=True):
        if here[3] > 0:
            kept.append(here[:3])
        if (here[3] > 0) != (following[3] > 0):
            kept.append((*(here + (following - here) * here[3] / (here[3] - following[3]))[:2], 0.0))
    return kept


def facets(chance):
    """Each with its distance down the map, its outline and its colour."""
    x, y = np.meshgrid(
        np.arange(LEFT * ASPECT, RIGHT * ASPECT, CELL), np.arange(TOP / DEPTH, BOTTOM / DEPTH, CELL)
    )
    x, y = (each + chance.uniform(-0.33, 0.33, each.shape) * CELL for each in (x, y))
    grid = np.stack([x, y, land.height(x, y), land.inland(x, y)], axis=-1)
    a, b, c, d = grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]
    triangles = np.concatenate([np.stack(each, axis=2).reshape(-1, 3, 4) for each in ((a, b, c), (b, d, c))])
    triangles = triangles[triangles[..., 3].max(axis=1) > 0]
    normals = np.cross(*(triangles[:, at, :3] - triangles[:, 0, :3] for at in (1, 2)))
    normals /= np.linalg.norm(normals, axis=1)[:, None]
    x, y, z, inland = triangles.mean(axis=1).T
    shaded = np.zeros(len(x), bool)
    for reach in np.linspace(0.03, 0.35, 14):
        shaded |= land.height(x + SUN[0] * reach, y + SUN[1] * reach) > z + 0.45 * reach
    light = np.clip(normals @ SUN * 1.3, 0, 1) * np.where(shaded, 0.35, 1)
    colours = land.ground(x, y, z, inland, 1 - normals[:, 2]) * (COOL + light[:, None] * (WARM - COOL))
    colours *= chance.uniform(0.975, 1.025, (len(x), 1))
    for corners, down, fill in zip(triangles, y, np.clip(colours, 0, 255).astype(int), strict=True):
        yield down, [(above_the_sea(corners), tuple(fill))]


def main():
    chance, picture = np.random.default_rng(7), sea()
    pen = ImageDraw.Draw(picture, "RGBA")
    for _, faces in sorted([*facets(chance), *things.everything(chance)], key=lambda each: each[0]):
        for corners, fill in faces:
            pen.polygon([on_paper(*corner) for corner in corners], fill)
    picture.resize((WIDTH, SIZE[1] // SAMPLES), Image.LANCZOS).save(PICTURE, quality=88, subsampling=0)
    print(f"Wrote {PICTURE}")


main()
