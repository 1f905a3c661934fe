"""What shows how a thing is made: planks, stones, tiles, windows, stains, struts and rails.

A wall lies along X and faces -Y, and `y` is where its face is. Whatever is on it stands a little proud.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from manifold3d import triangulate
from numpy.typing import ArrayLike

from tools.modelling import Material, Shape, ball, box, cylinder, glow, join, lathe, loft, matte
from tools.modelling.shape import unit
from tools.props.common import DARK, PALE, WINDOW, WOOD, standing

PROUD = 0.03  # metres between layers, which keeps them apart in the depth buffer
RUST = (0.5, 0.24, 0.1)
STEEL = matte("#7d8494")
CONCRETE = matte("#bdb8b0")
STONE = matte("#a39c96")
YELLOW = matte("#f4bc2c")
Span = tuple[float, float]


def faces(corners: ArrayLike, material: Material, tints: ArrayLike = 1.0) -> Shape:
    """Flat, convex faces with equally many corners each, anticlockwise. `tints` broadcasts to the corners."""
    points = np.asarray(corners, float)
    points = points.reshape(-1, *points.shape[-2:])
    count, sides = points.shape[:2]
    fan = np.array([(0, at, at + 1) for at in range(1, sides - 1)])
    index = (np.arange(count)[:, None, None] * sides + fan).reshape(-1, 3)
    normals = unit(np.cross(points, np.roll(points, -1, axis=1)).sum(axis=1)).repeat(sides, axis=0)
    shades = np.broadcast_to(tints, points.shape).reshape(-1, 3)
    return Shape(points.reshape(-1, 3), index, normals[index], shades[index], (material,) * len(index))


def two_sided(shape: Shape) -> Shape:
    return shape + shape.inside_out()


def patch(across: Span, up: Span, y: float, material: Material, tints: ArrayLike = 1.0) -> Shape:
    (left, right), (low, high) = sorted(across), up
    return faces([(left, y, low), (right, y, low), (right, y, high), (left, y, high)], material, tints)


def cutout(outline: ArrayLike, material: Material, y: float = 0) -> Shape:
    """Any outline in X and Z, convex or not."""
    flat = np.asarray(outline, float)
    if np.sum(flat[:, 0] * np.roll(flat[:, 1], -1) - flat[:, 1] * np.roll(flat[:, 0], -1)) < 0:
        flat = flat[::-1]
    return faces(np.insert(flat, 1, y, axis=1)[np.array(triangulate([flat.copy()]))], material)


def disc(x: float, z: float, radius: float, y: float, material: Material, sides: int = 10) -> Shape:
    turns = (np.arange(sides) + 0.5) * 2 * np.pi / sides
    return cutout(np.column_stack([x + radius * np.cos(turns), z + radius * np.sin(turns)]), material, y)


def arched(x: float, up: Span, width: float, y: float, material: Material) -> Shape:
    half, turns = width / 2, np.linspace(0, np.pi, 6)
    top = np.column_stack([x + half * np.cos(turns), up[1] - half + half * np.sin(turns)])
    return cutout([(x - half, up[0]), (x + half, up[0]), *top], material, y)


def planks(
    across: Span,
    up: Span,
    y: float,
    material: Material,
    width: float,
    upright: bool = False,
    dark: float = 0.6,
) -> Shape:
    """Boards or sheets, each of its own shade, and darker along the edge that the next one laps."""
    start, end = across if upright else up
    edges = np.linspace(start, end, max(round(abs(end - start) / width), 1) + 1)
    random = np.random.default_rng(len(edges))
    lap = np.array([dark, 1, 1, dark] if upright else [1, 1, dark, dark])[:, None]
    return join(
        patch(span if upright else across, up if upright else span, y - PROUD, material, lap * shade)
        for span, shade in zip(pairwise(edges), random.uniform(0.78, 1, len(edges)), strict=False)
    )


def stones(across: Span, up: Span, y: float, material: Material, size: float, share: float = 0.4) -> Shape:
    """A share of a wall's stones or bricks, in their courses. The wall itself stands for the others."""
    random, found = np.random.default_rng(round(abs(across[1] * 7 + up[1] * 3))), []
    for row, z in enumerate(np.arange(up[0], up[1] - size / 2 + 1e-6, size / 2)):
        for x in np.arange(across[0] + row % 2 * size / 2, across[1] - size + 1e-6, size):
            if random.random() < share or not found:
                wide, high = (x + 0.04 * size, x + 0.96 * size), (z + 0.04 * size, z + 0.46 * size)
                found.append(patch(wide, high, y - PROUD, material, random.uniform(0.5, 0.85)))
    return join(found)


def streaks(
    across: Span, top: float, y: float, material: Material, count: int, length: float, tint: ArrayLike = RUST
) -> Shape:
    """Rust or damp that has run down a wall of this material, and fades into it."""
    random = np.random.default_rng(count + round(abs(top)))
    corners, widest = [], min(0.09 * length, (across[1] - across[0]) / count / 4)
    for step, (shift, share, thin) in enumerate(random.uniform((0.25, 0.3, 0.35), (0.75, 1, 1), (count, 3))):
        x, half, foot = np.interp(step + shift, (0, count), across), widest * thin, top - share * length
        corners.append(
            [(x - half / 2, y, foot), (x + half / 2, y, foot), (x + half, y, top), (x - half, y, top)]
        )
    stain = np.broadcast_to(tint, 3)
    return faces(corners, material, [(1, 1, 1), (1, 1, 1), stain, stain]).moved(y=-1.5 * PROUD)


def bed(x: float, halves: Span, up: Span, material: Material, seed: int, taper: float = 0.9) -> Shape:
    """One layer of a rock, with a ragged outline and faceted sides. It is closed."""
    random = np.random.default_rng(seed)
    outline = circle(1, 0, 6 + int(max(halves) / 3))[1:] * (*halves, 1)
    rings = [
        outline * size + random.uniform(-0.2, 0.2, outline.shape) * (min(halves), min(halves), 0) + (x, 0, z)
        for size, z in zip((1, taper), up, strict=True)
    ]
    return loft(rings, material, 0)


def hazard(across: Span, up: Span, y: float, colour: Material = YELLOW, other: Material = DARK) -> Shape:
    low, high = up
    rise = min(high - low, (across[1] - across[0]) / 3)
    slants = [
        [(x, y, low), (x + rise, y, low), (x + 2 * rise, y, high), (x + rise, y, high)]
        for x in np.arange(across[0], across[1] - 2 * rise + 1e-6, 2 * rise)
    ]
    return patch(across, up, y - PROUD, colour) + faces(slants, other).moved(y=-2 * PROUD)


def window(
    x: float,
    z: float,
    y: float,
    size: Span = (1.0, 1.2),
    frame: Material = PALE,
    shutters: Material | None = None,
    light: str = "warm",
) -> Shape:
    """Four panes in a frame."""
    half, rise = size[0] / 2, size[1] / 2
    across, up = (x - half, x + half), (z - rise, z + rise)
    parts = [
        patch((x - half - 0.1, x + half + 0.1), (z - rise - 0.14, z + rise + 0.1), y - 2 * PROUD, frame),
        patch(across, up, y - 3 * PROUD, WINDOW[light]),
        patch((x - 0.04, x + 0.04), up, y - 4 * PROUD, frame),
        patch(across, (z + 0.2 * rise, z + 0.2 * rise + 0.07), y - 4 * PROUD, frame),
    ]
    if shutters:
        parts.append(patch((x - 2 * half - 0.1, x + 2 * half + 0.1), up, y - 1.5 * PROUD, shutters))
    return join(parts)


def door(x: float, y: float, material: Material = WOOD, size: Span = (1.1, 2.1), foot: float = 0) -> Shape:
    half, top = size[0] / 2, foot + size[1]
    surround = patch((x - half - 0.14, x + half + 0.14), (foot - 0.5, top + 0.14), y - 2 * PROUD, PALE, 0.8)
    leaf = planks((x - half, x + half), (foot, top), y - 2 * PROUD, material, half / 2, upright=True)
    return surround + leaf + disc(x + 0.7 * half, foot + 1, 0.06, y - 4 * PROUD, YELLOW, 4)


def round_about(width: float, length: float, dress: Callable[[float, float], Shape]) -> Shape:
    """On all four walls of a box. `dress` gets half the wall's length, and its `y`."""
    end, side = dress(width / 2, -length / 2), dress(length / 2, -width / 2)
    return join([end, end.turned(z=180), side.turned(z=90), side.turned(z=-90)])


def both_ways(shape: Shape) -> Shape:
    return shape + shape.turned(z=180)


def ring_of(shape: Shape, count: int) -> Shape:
    return join(shape.turned(z=360 * at / count) for at in range(count))


def tiles(half: float, length: float, eaves: float, ridge: float, material: Material, size: float) -> Shape:
    """Courses on both slopes of a roof whose ridge runs along Y. Each lifts a little over the next."""
    slope = np.hypot(half, ridge - eaves)
    rows, columns = max(round(slope / size), 2), max(round(length / size / 4), 1)
    random, corners = np.random.default_rng(rows), []
    for row, (low, high) in enumerate(pairwise(np.linspace(1, 0, rows + 1))):
        joints = (np.arange(-1, columns + 1) + 0.5 * (row % 2)).clip(
            0, columns
        ) / columns * length - length / 2
        foot, head = (ridge + (eaves - ridge) * share + up for share, up in ((low, 0.12), (high, PROUD)))
        corners += [
            [(half * low, a, foot), (half * low, b, foot), (half * high, b, head), (half * high, a, head)]
            for a, b in pairwise(np.unique(joints))
        ]
    tints = random.uniform(0.8, 1, (len(corners), 1, 1)) * np.array([1, 1, 0.66, 0.66])[:, None]
    return both_ways(faces(corners, material, tints))


def shell(profile: ArrayLike, material: Material, sides: int = 8, crease: float = 50) -> Shape:
    """A `lathe` with open ends."""
    shape = lathe(profile, material, sides, crease=0)
    return shape.keeping(np.ptp(shape.corners[:, :, 2], axis=1) > 1e-6).creased(crease)


def rod(start: ArrayLike, end: ArrayLike, radius: float, material: Material, sides: int = 3) -> Shape:
    """A strut with open ends."""
    shape, way = cylinder(start, end, radius, material, sides), np.subtract(end, start)
    return shape.keeping(np.abs(unit(shape.face_areas) @ unit(way)) < 0.9)


def strut(start: ArrayLike, end: ArrayLike, radius: float, material: Material) -> Shape:
    return cylinder(start, end, radius, material, 4)


def rods(path: ArrayLike, radius: float, material: Material, sides: int = 3) -> Shape:
    return join(rod(start, end, radius, material, sides) for start, end in pairwise(np.asarray(path)))


def truss(start: ArrayLike, end: ArrayLike, bays: int, radius: float, material: Material) -> Shape:
    """Chords from each corner of `start` to that of `end`, with braces that zigzag between them."""
    rings = np.linspace(np.asarray(start, float), np.asarray(end, float), bays + 1)
    sides, steps = rings.shape[1], np.arange(bays + 1)
    parts = [rod(rings[0, at], rings[-1, at], radius, material, 4) for at in range(sides)]
    for at in range(sides if sides > 2 else 1):
        parts.append(rods(rings[steps, (at + steps % 2) % sides], 0.55 * radius, material))
    return join(parts)


def square(half: float, z: float, other: float | None = None) -> list[tuple[float, float, float]]:
    return [(x * half, y * (other or half), z) for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]


def circle(radius: float, z: float, sides: int = 12) -> np.ndarray:
    """It ends where it starts."""
    turns = (np.arange(sides + 1) + 0.5) * 2 * np.pi / sides
    return np.column_stack([radius * np.cos(turns), radius * np.sin(turns), np.full(sides + 1, z)])


def railing(path: ArrayLike, material: Material, spacing: float = 2.0, radius: float = 0.05) -> Shape:
    points, top = np.asarray(path, float), np.array([0, 0, 1.05])
    posts = [
        place
        for start, end in pairwise(points)
        for place in np.linspace(start, end, max(round(np.linalg.norm(end - start) / spacing), 1), False)
    ]
    uprights = join(rod(post, post + top, radius, material) for post in [*posts, points[-1]])
    return uprights + rods(points + top, radius, material)


def ladder(foot: Sequence[float], head: Sequence[float], material: Material) -> Shape:
    """Its rungs lie along X."""
    aside, thick = np.array([(0.3, 0, 0), (0, 0, 0.08)])
    steps = np.linspace(foot, head, round(np.linalg.norm(np.subtract(head, foot)) / 0.6))[1:]
    rungs = faces(steps[:, None] + [-aside, aside, aside + thick, thick - aside], material)
    return two_sided(rungs) + join(rod(foot + side, head + side, 0.05, material) for side in (-aside, aside))


def stairs(width: float, run: float, rise: float, material: Material) -> Shape:
    """From the origin, up along +Y."""
    count = max(round(rise / 0.3), 2)
    treads = [
        box((width, run / count, 0.1), material, (0, run * (at + 0.5) / count, rise * (at + 1) / count))
        for at in range(count)
    ]
    side = [(width / 2, 0, 0), (width / 2, run, rise)]
    return join(treads) + (rod(*side, 0.12, material, 4) + railing(side, material)).mirrored()


def bunting(start: ArrayLike, end: ArrayLike, count: int, size: float = 0.5) -> Shape:
    shares = np.linspace(0, 1, 2 * count + 1)[:, None]
    line = np.linspace(start, end, 2 * count + 1) - (0, 0, 5 * size) * shares * (1 - shares)
    colours = [matte(each) for each in ("#e8503a", "#f4c23a", "#3a8ad8", "#f4f0e6", "#3ab08a")]
    pennants = [
        faces([line[2 * at], line[2 * at + 1] - (0, 0, size), line[2 * at + 2]], colours[at % 5])
        for at in range(count)
    ]
    return two_sided(join(pennants))


def bent(shape: Shape, bend: Callable[[np.ndarray, np.ndarray, np.ndarray], tuple]) -> Shape:
    """With its x, y and z mapped to new ones, and its normals as they were."""
    return replace(shape, points=np.column_stack(bend(*shape.points.T)))


def on_tower(shape: Shape, radius: float, taper: float, sides: int) -> Shape:
    """From y = 0 onto the front of a `lathe`, which has this radius at z = 0 and loses `taper` a metre."""
    return bent(shape, lambda x, y, z: (x, y - (radius - taper * z) * np.cos(np.pi / sides), z))


def wrapped(shape: Shape, radius: float) -> Shape:
    """From y = 0 round an upright cylinder. Its faces must be narrow."""
    return shape.warped(
        lambda at: np.column_stack(
            [
                (radius - at[:, 1]) * np.sin(at[:, 0] / radius),
                (at[:, 1] - radius) * np.cos(at[:, 0] / radius),
                at[:, 2],
            ]
        )
    )


def banded(shape: Shape, material: Material, *bands: Span) -> Shape:
    cutters = join(box((90, 90, high - low), material, (0, 0, (low + high) / 2)) for low, high in bands)
    return shape.painted(material, cutters)


def gored(shape: Shape, material: Material, sides: int) -> Shape:
    """Every other side of a `lathe` in another material."""
    middles = shape.corners.mean(axis=1)
    kept = np.floor(np.arctan2(middles[:, 1], middles[:, 0]) / (2 * np.pi / sides) + 0.5) % 2 == 0
    return shape.keeping(kept) + shape.keeping(~kept).painted(material)


def block_of(across: Span, along: Span, up: Span, material: Material) -> Shape:
    """A box between these bounds, with no underside if it is sunk in the ground."""
    low, high = np.sort([across, along, up]).T
    return standing(box(high - low, material, (low + high) / 2))


def beacon(x: float, y: float, z: float, size: float = 0.5) -> Shape:
    return ball(size, glow("#ff4040"), (x, y, z), 4)


def spoked(radius: float, spokes: int, thickness: float, material: Material) -> Shape:
    """A wheel round the Y axis."""
    rim = circle(radius, 0, 12)
    arms = join(rod((0, 0, 0), point, 0.6 * thickness, material) for point in rim[1 :: 12 // spokes])
    return (rods(rim, thickness, material, 4) + arms).turned(x=90)
