"""Houses on stilts, and what a village builds of timber and tile. Fronts face -Y."""

from dataclasses import replace

import numpy as np

from tools.modelling import (
    PAINT,
    Material,
    Node,
    Shape,
    box,
    cylinder,
    glow,
    join,
    lathe,
    loft,
    matte,
    prism,
    tube,
)
from tools.props.buildings import pane
from tools.props.common import DARK, NOTHING, RED, WINDOW, pole, prop, shaded, standing
from tools.props.paddies.country import STRAW

_TIMBER, _PLANK, _BEAM = matte("#84563a"), matte("#b07e4e"), matte("#4e352a")
_TILE, _RIDGE, _STONE = matte("#4c5c68"), matte("#e4e0d0"), matte("#9c9e96")
_PLASTER, _GOLD, _POLE = matte("#eee2c8"), matte("#e8b84a"), matte("#b4a860")
_PAPERS = glow("#ff5a3c"), glow("#ffb040"), glow("#ff7a48")


def _lantern(x: float, y: float, z: float, radius: float = 0.42, paper: int = 0, sides: int = 5) -> Shape:
    """It hangs from that point."""
    profile = np.array([(0, -2.1), (0.92, -1.6), (0.92, -0.65), (0, -0.15)]) * radius
    globe = lathe(profile, _PAPERS[paper % 3], sides, crease=180)
    return globe.tinted(lambda points: np.where(np.hypot(*points[:, :2].T) > 0.01, 1, 0.4)).moved(x, y, z)


def _streaked(shape: Shape, seed: int, darkest: float = 0.78) -> Shape:
    """Each quad a little different, as boards, tiles and bundles of straw are."""
    shades = np.random.default_rng(seed).uniform(darkest, 1, len(shape) // 2 + 1).repeat(2)[: len(shape)]
    return replace(shape, tints=shape.tints * shades[:, None, None])


def _ring(width: float, depth: float, z: float, lift: float = 0.0) -> list[tuple[float, float, float]]:
    """Round a rectangle, with its corners raised by `lift`."""
    x, y = width / 2, depth / 2
    inner_x, inner_y = max(x - 0.6 * y, 0.4 * x), 0.4 * y
    half = [
        (x, -inner_y, z),
        (x, inner_y, z),
        (x + lift * 0.4, y + lift * 0.4, z + lift),
        (inner_x, y, z),
        (-inner_x, y, z),
        (-x - lift * 0.4, y + lift * 0.4, z + lift),
    ]
    return half + [(-a, -b, c) for a, b, c in half]


def _tiled_roof(width: float, depth: float, rise: float, top: float = 0.0) -> Shape:
    """Its eaves lie at a height of 0 and sweep up at the corners. `top` is the width of a storey above it."""
    lift, gap = 0.13 * min(depth, 8), max(top, 0.2)
    rings = [_ring(width - 0.3, depth - 0.3, -0.18, lift), _ring(width, depth, 0, lift)]
    rings += [
        _ring(width - depth + (depth + gap) / 2, (depth + gap) / 2, rise * 0.36),
        _ring(width - depth + gap, gap, rise),
    ]
    roof = loft(rings, _TILE, crease=0)
    ups = roof.face_areas[:, 2]
    materials = tuple(_TILE if up > 0 else _RIDGE if index < 24 else _BEAM for index, up in enumerate(ups))
    roof = _streaked(replace(roof, materials=materials), round(width))
    if top:
        return roof
    end = (width - depth) / 2 + 0.5
    outline = [
        (-end - 0.5, 0.8),
        (-end, -0.15),
        (end, -0.15),
        (end + 0.5, 0.8),
        (end - 0.7, 0.25),
        (0.7 - end, 0.25),
    ]
    return roof + prism(outline, "y", -0.14, 0.14, _RIDGE).moved(z=rise)


def _thatch(width: float, depth: float, rise: float, material: Material, layers: int = 2) -> Shape:
    def ring(share: float, z: float) -> list[tuple[float, float, float]]:
        x, y = width / 2 - 0.3 * depth * (1 - share), depth / 2 * share
        return [(x, -y, z), (x, y, z), (-x, y, z), (-x, -y, z)]

    rings = [ring(1, 0), ring(0.44, 0.52 * rise), ring(0.52, 0.53 * rise)] if layers > 1 else [ring(1, 0)]
    return shaded(loft([*rings, ring(0, rise)], material, crease=0), 0, rise, 0.62)


def _boards(width: float, low: float, high: float, y: float, count: int, seed: int) -> Shape:
    step = width / count
    wall = join(
        pane(step * (at + 0.5) - width / 2, (low + high) / 2, step, high - low, y, _PLANK)
        for at in range(count)
    )
    return _streaked(wall, seed, 0.55)


def stilt_house() -> Node:
    """Its thatch is painted."""
    stilts = join(pole(x, y, 2.3, 0.2, _BEAM, 3) for x in (-3.7, 0, 3.7) for y in (-3.3, 2.2))
    floor = box((8.4, 6.4, 0.25), _TIMBER, (0, -0.6, 2.3))
    long_wall, end_wall = _boards(7.6, 2.4, 5.2, -2.2, 6, 1), _boards(4.4, 2.4, 5.2, -3.8, 3, 2)
    long_wall += join(pane(x, 3.8, 1.1, 0.9, -2.24, WINDOW["warm"]) for x in (-2.4, 2.4))
    end_wall += pane(0, 3.8, 1.1, 0.9, -3.84, WINDOW["amber"])
    walls = join([long_wall, long_wall.turned(z=180), end_wall.turned(z=90), end_wall.turned(z=-90)])
    rail = cylinder((-4.1, -3.7, 3.2), (1.6, -3.7, 3.2), 0.07, _POLE, 3)
    rail += join(cylinder((x, -3.7, 2.4), (x, -3.7, 4.9), 0.08, _BEAM, 3) for x in (-4.0, 1.6))
    stairs = prism([(-3.8, 2.4), (-6.4, -0.5), (-6.0, -0.5), (-3.8, 2.0)], "x", 2.2, 3.6, _TIMBER)
    cloth = join(
        pane(x, 2.75, 1, 0.9, -3.82, matte(colour)) for x, colour in ((-3, "#34549c"), (-1.6, "#d8483a"))
    )
    roof = _thatch(10.4, 8.4, 3.9, PAINT).moved(y=-0.4, z=4.6)
    near = join(
        [
            stilts,
            floor,
            walls,
            pane(0, 3.4, 1.1, 2, -2.24, DARK),
            rail,
            stairs,
            cloth,
            roof,
            _lantern(3.9, -4, 4.6),
        ]
    )
    body = box((7.6, 4.4, 2.9), _TIMBER, (0, 0, 3.7))
    far = body + _thatch(10.4, 8.4, 3.9, PAINT, 1).moved(y=-0.4, z=4.6) + pole(0, 0, 2.3, 2.6, _BEAM)
    far += join(pane(0, 3.8, 2, 0.9, -2.24, WINDOW["warm"]).turned(z=turn) for turn in (0, 180))
    return prop(near, far, box((8, 6, 7), _BEAM, (0, -0.5, 2.5)))


def shophouse() -> Node:
    """Its awning is painted."""
    shell = shaded(standing(box((9, 7, 8.2), _PLASTER, (0, 0, 2.1))), -1, 4, 0.6)
    upper = _boards(9, 3.4, 6.2, -3.54, 7, 3)
    windows = join(pane(x, 4.8, 1.3, 1.2, -3.58, WINDOW["warm"]) for x in (-2.8, 0, 2.8))
    shop = join(pane(x, 1.45, 3.2, 2.1, -3.54, WINDOW["amber"]) for x in (-2.1, 2.1))
    bars = join(pane(x, 1.45, 0.14, 2.1, -3.58, _BEAM) for x in (-2.65, -1.55, 1.55, 2.65))
    others = join(pane(0, 4.4, 1.3, 1.2, -4.54, WINDOW["warm"]).turned(z=turn) for turn in (90, -90))
    end = _boards(7, 3.4, 6.2, -4.52, 3, 4) + pane(0, 0.2, 7, 1.4, -4.52, _STONE)
    back = _boards(9, 3.4, 6.2, -3.52, 3, 5) + pane(0, 0.2, 9, 1.4, -3.52, _STONE)
    others += end.turned(z=90) + end.turned(z=-90) + back.turned(z=180)
    awning = prism([(-3.5, 3.5), (-5.3, 2.7), (-3.5, 3.3)], "x", -4.5, 4.5, PAINT)
    lanterns = _lantern(-4.2, -4.4, 6.1, 0.5) + _lantern(4.2, -4.4, 6.1, 0.5, 2)
    near = join(
        [
            shell,
            upper,
            windows,
            windows.turned(z=180),
            shop,
            bars,
            others,
            awning,
            lanterns,
            _tiled_roof(11, 9.4, 2.8).moved(z=6.1),
        ]
    )
    far = (
        standing(box((9, 7, 8.2), _PLANK, (0, 0, 2.1)))
        + windows
        + shop
        + _thatch(11, 9.4, 2.8, _TILE, 1).moved(z=6.1)
    )
    return prop(near, far, shell)


def drum_tower() -> Node:
    parts = [shaded(standing(box((13, 13, 3.8), _STONE, (0, 0, -1.1))), -1, 0.8, 0.7)]
    parts += [pole(x, y, 5.4, 0.42, RED, 6) for x in (-4.4, 4.4) for y in (-4.4, 4.4)]
    drum = lathe([(1.1, -1), (1.5, 0), (1.1, 1)], RED, 8, "y").moved(z=2.6)
    parts += [drum, lathe([(1, -1.03), (1, 1.03)], _PLASTER, 8, "y").moved(z=2.6)]
    for tier in range(6):
        side, z = 14.5 - 1.65 * tier, 5.2 + 2.35 * tier
        parts.append(_tiled_roof(side, side, 1.7, side - 5).moved(z=z))
        parts.append(box((side - 5, side - 5, 1.2), _TIMBER if tier % 2 else RED, (0, 0, z + 2)))
    parts.append(box((2.6, 2.6, 2), WINDOW["warm"], (0, 0, 20)))
    parts.append(_tiled_roof(6.4, 6.4, 2.8, 0.3).moved(z=20.9))
    parts.append(lathe([(0.2, 23.5), (0.55, 24.3), (0.12, 24.9), (0.32, 25.4), (0, 27.5)], _GOLD, 4))
    parts += [_lantern(x, y, 5.6, 0.6) for x in (-6.9, 6.9) for y in (-6.9, 6.9)]
    return prop(join(parts), None, box((12, 12, 24), _STONE, (0, 0, 9)))


def village_gate() -> Node:
    """It spans a road."""
    legs = join(pole(x, 0, height, 0.5, RED, 6) for x, height in ((11, 10.4), (15, 7)))
    legs += join(shaded(standing(box((1.8, 1.8, 4.4), _STONE, (x, 0, -1))), -1, 1.2, 0.6) for x in (11, 15))
    wing = box((5, 0.5, 0.7), _TIMBER, (13, 0, 6.3)) + _tiled_roof(8, 3.6, 1.3).moved(13.6, 0, 7)
    brace = cylinder((11, 0, 6.6), (8.4, 0, 8.4), 0.2, RED, 4)
    lanterns = _lantern(7, 0, 8.2, 0.7) + _lantern(13, 0, 5.9, 0.5, 1)
    beams = box((23.5, 0.6, 0.6), RED, (0, 0, 8.5)) + box((23.5, 0.7, 0.7), _TIMBER, (0, 0, 10))
    frieze = join(box((1.5, 0.3, 0.9), matte("#2f8f80"), (x, 0, 9.25)) for x in (4, 6.5, 9))
    # Three steps of a terrace under the sun.
    marks = join(pane(0.3 * row - 0.2, 8.55 + 0.4 * row, 3.4 - row, 0.2, -0.48, _GOLD) for row in range(3))
    marks += cylinder((-1.2, -0.44, 9.55), (-1.2, -0.48, 9.55), 0.3, _GOLD, 6)
    plaque = box((4.6, 0.9, 2), DARK, (0, 0, 9.2)) + marks + marks.turned(z=180)
    roofs = (
        _tiled_roof(26, 5, 1.7).moved(z=10.4)
        + _tiled_roof(11, 4.2, 1.6).moved(z=13)
        + box((7.5, 1.4, 1.6), RED, (0, 0, 12.3))
    )
    return prop(
        join([join([legs, wing, brace, lanterns, frieze]).mirrored(), beams, plaque, roofs]),
        None,
        legs.mirrored(),
    )


def covered_bridge() -> Node:
    """It stands in the water, round a road's bridge that lies 4 m above that and runs along Y."""
    bays = np.linspace(-24, 24, 7)
    posts = join(pole(10.4, y, 8, 0.34, RED).moved(z=3.6) for y in bays)
    piers = join(shaded(box((2, 3.4, 8), _STONE, (10.6, y, -0.6)), 0, 3, 0.55) for y in bays[::2])
    beams = join(box((0.6, 50, 0.7), _TIMBER, (10.4, 0, z)) for z in (3.6, 11.2))
    lanterns = join(_lantern(8.4, y, 11, 0.55, at) for at, y in enumerate(bays))
    ties = join(box((21, 0.5, 0.6), _TIMBER, (0, y, 11.2)) for y in bays)
    roofs = [_tiled_roof(56, 25, 4.6).turned(z=90).moved(z=11.6)]
    for y, tiers in ((-14, 1), (0, 3), (14, 1)):
        for tier in range(tiers):
            side, z = 10.5 - 2 * tier, 17 + 2.4 * tier
            roofs.append(box((side - 4.5, side - 4.5, 3.4), RED, (0, y, z - 1.4)))
            roofs.append(_tiled_roof(side, side, 2, 0.3 if tier == tiers - 1 else side - 6.5).moved(0, y, z))
    return prop(
        join([join([posts, piers, beams, lanterns]).mirrored(), ties, *roofs]),
        None,
        (posts + piers).mirrored(),
    )


def water_wheel() -> Node:
    """The wheel lifts water in tubes of bamboo to a trough. Its axle lies along Y, 5.6 m up."""
    turns = np.linspace(0, 2 * np.pi, 13)
    rim = np.column_stack([np.cos(turns), 0 * turns, np.sin(turns)])
    parts = [tube(rim * 5.6 + (0, y, 0), 0.13, _POLE, 3) for y in (-0.7, 0.7)] + [
        tube(rim * 3.4, 0.09, _POLE, 3)
    ]
    for turn in range(0, 360, 30):
        spoke = cylinder((0, 0.5 * (-1) ** (turn // 30), 0), (0, 0, 5.6), 0.1, _TIMBER, 3)
        paddle = box((0.1, 1.5, 1.2), _PLANK, (0, 0, 5.5)) + cylinder(
            (0, -1.1, 5.9), (0.9, 0.6, 5.9), 0.17, matte("#8cb050"), 3
        )
        parts.append((spoke + paddle).turned(y=turn))
    frame = join(cylinder((3, y * 1.3, -3), (0, y, 5.8), 0.22, _BEAM, 4) for y in (-1.5, 1.5)).mirrored()
    axle = cylinder((0, -1.9, 5.6), (0, 1.9, 5.6), 0.35, _BEAM, 6)
    trough = (
        cylinder((-2, 1.6, 9.8), (9, 2.4, 8.6), 0.28, _POLE, 4)
        + pole(3.5, 2, 9.2, 0.14, _BEAM)
        + pole(8.5, 2.4, 8.6, 0.14, _BEAM)
    )
    return prop(frame + axle + trough, None, frame, join(parts).moved(z=5.6))


def lantern_string() -> Node:
    """It spans a road."""
    across = np.linspace(-10.5, 10.5, 11)
    sag = 6.6 + 1.5 * (across / 10.5) ** 2
    cord = tube(np.column_stack([across, 0 * across, sag])[::2], 0.035, DARK, 3)
    hung = list(enumerate(zip(across[1:-1], sag[1:-1], strict=True)))
    poles = pole(10.5, 0, 8.4, 0.15, _POLE, 3).mirrored()
    far = join(
        lathe([(0, -1.1), (0.55, -0.55), (0, 0)], _PAPERS[at % 3], 3).moved(x, 0, z) for at, (x, z) in hung
    )
    return prop(
        cord + poles + join(_lantern(x, 0, z + 0.1, 0.5, at) for at, (x, z) in hung), far + poles, NOTHING
    )


def lantern_post() -> Node:
    """A bent bamboo, which reaches along +X as a lamp does."""
    stem = tube([(0, 0, -1), (0.1, 0, 4.5), (0.9, 0, 7), (2.7, 0, 7.8)], (0.13, 0.1, 0.07, 0.03), _POLE, 3)
    lanterns = _lantern(2.6, 0, 7.8, 0.55) + _lantern(2.6, 0, 6.7, 0.38, 1)
    mast = pole(0, 0, 6, 0.13, _POLE, 3)
    return prop(stem + lanterns, mast + _lantern(2.2, 0, 7.6, 0.6, sides=3), mast)


def sampan() -> Node:
    stations = [(-5.2, 0.5, 1.1), (-2.5, 1.2, 0.6), (2.5, 1.2, 0.6), (5.4, 0.35, 1.3)]
    rings = [
        [(half * 0.6, y * 0.85, -0.3), (half, y, top), (-half, y, top), (-half * 0.6, y * 0.85, -0.3)]
        for y, half, top in stations
    ]
    body = loft(rings, _TIMBER)
    hood = [(1.15 * np.cos(turn), 0.6 + 1.4 * np.sin(turn)) for turn in np.linspace(0, np.pi, 6)]
    boatman = lathe([(0.36, 0.8), (0.2, 2.3)], matte("#34549c"), 4) + lathe([(0.6, 2.4), (0, 2.8)], STRAW, 6)
    oar = cylinder((0.4, -3.2, 3), (1.1, -5.2, -0.5), 0.05, _POLE, 3)
    lamp = cylinder((0, 4.2, 0.8), (0, 5, 3.2), 0.05, _POLE, 3) + _lantern(0, 5, 3.2)
    return prop(
        join([body, prism(hood, "y", -1.8, 1.6, STRAW), boatman.moved(y=-3.7), oar, lamp]), None, body
    )


BUILDS = (
    stilt_house,
    shophouse,
    drum_tower,
    village_gate,
    covered_bridge,
    water_wheel,
    lantern_string,
    lantern_post,
    sampan,
)
