"""What people have built on a volcano: a geothermal station, a seismic hut, and a buried house."""

import numpy as np

from tools.modelling import Material, Node, Shape, ball, box, cylinder, glow, join, lathe, matte, prism, tube
from tools.props.buildings import gabled, pane
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, lump, pole, prop, shaded, standing
from tools.props.details import (
    door,
    hazard,
    ladder,
    planks,
    railing,
    round_about,
    shell,
    streaks,
    tiles,
    window,
)
from tools.props.signs.letters import text
from tools.props.volcanic.natural import BASALT, CINDER, SULPHUR

_STEEL, _CONCRETE = matte("#d5dbe4"), matte("#d9d0c8")
_TEAL, _RUST = matte("#2a9c9c"), matte("#b85a34")
_OCHRE, _ROOF = matte("#f0b830"), matte("#c8443a")
_BEACON = glow("#ff4838")


def _strut(start: tuple[float, ...], end: tuple[float, ...], radius: float, material: Material) -> Shape:
    return cylinder(start, end, radius, material, 3)


def _ringed(profile: list[tuple[float, float]], materials: list[Material], sides: int) -> Shape:
    """A lathe with a material for each step of its profile."""
    shape = standing(lathe(profile, materials[0], sides))
    steps = np.searchsorted([height for _, height in profile], shape.corners[:, :, 2].mean(axis=1) - 1e-6) - 1
    return join(shape.keeping(steps == step).painted(each) for step, each in enumerate(materials))


def cooling_tower() -> Node:
    profile = [(12.6, 3), (9.6, 12), (8, 21), (7.9, 24), (8, 26.5), (8.5, 30)]
    wall = _ringed(profile, [_CONCRETE, _CONCRETE, _TEAL, _CONCRETE, _RUST], 14)
    wall = wall.keeping(np.abs(wall.face_areas[:, 2]) < 0.6 * np.linalg.norm(wall.face_areas, axis=1))
    # The damp streaks each panel in its own way.
    damp = 0.86 + 0.14 * np.sin(np.arctan2(*wall.corners.mean(axis=1)[:, :2].T) * 37).repeat(3)
    turns = np.arange(14) * np.pi / 7
    feet = np.column_stack([np.cos(turns), np.sin(turns), np.zeros(14)])
    legs = [
        _strut(foot * 13.4, top * 12.3 + (0, 0, 3.2), 0.3, _CONCRETE)
        for foot, top in zip(feet, np.roll(feet, 1, axis=0), strict=True)
    ]
    basin = standing(lathe([(14, -4), (14, 0.7)], GREY, 14))
    core = standing(lathe([(11.4, 0), (11, 3.4), (7.4, 20), (7.7, 29)], DARK, 7))
    beacons = join(ball(0.45, _BEACON, (x, 0, 30.3), 4) for x in (-8.3, 8.3))
    tower = shaded(wall.tinted(lambda _: damp), 0, 22, 0.6)
    far = shaded(
        _ringed([(13.8, -3), *profile[1:]], [_CONCRETE, _CONCRETE, _TEAL, _CONCRETE, _RUST], 8), 0, 22
    )
    return prop(join([tower, core, basin, beacons, *legs]), far, lathe([(13.6, -4), (8, 30)], GREY, 10))


def steam_works() -> Node:
    """A turbine hall under a barrel roof, with its stacks, tanks and pipes."""
    arc = [(9.4 * np.cos(turn), 9 + 3.6 * np.sin(turn)) for turn in np.linspace(0, np.pi, 7)]
    hall = shaded(standing(box((30, 18, 13), PALE, (4, 0, 2.5))), 0, 8, 0.6)
    parts = [hall, prism(arc, "x", -11.6, 19.6, _TEAL, crease=0), box((30.2, 18.2, 4.6), GREY, (4, 0, -1))]
    far = join([*parts[:2], *(pole(x, 9, 17, 1.4, _STEEL) for x in (-17, -12)), pole(-17, -2, 10, 4, _STEEL)])
    for turn in (0, 180):
        bays = [pane(x, 5.6, 2.4, 4.4, -9.05, WINDOW["amber"]) for x in np.arange(-12, 13, 4)]
        ribs = [pane(x, 5.1, 0.5, 7.7, -9.12, _TEAL) for x in np.arange(-14, 15, 4)]
        gable = [pane(0, 3.2, 6, 5.4, -15.12, _RUST), pane(0, 7.3, 13, 1.2, -15.05, WINDOW["warm"])]
        parts.append((join(bays + ribs) + join(gable).turned(z=90)).turned(z=turn).moved(4))
    stack = _ringed(
        [(1.3, -4), (1.15, 11), (1.1, 13.5), (1.05, 15.5), (1, 17)], [_STEEL, RED, _STEEL, DARK], 7
    )
    tank = _ringed([(2.3, -4), (2.3, 5), (2.3, 6), (2.3, 9), (0, 10.4)], [_STEEL, SULPHUR, _STEEL, _STEEL], 8)
    parts += [stack.moved(-17, 9), stack.moved(-12, 9), tank.moved(-17, -5), tank.moved(-17, 1.5)]
    parts += [
        tube([(-17, y, 9.5), (-17, y, 12), (-13, y, 12), (-13, y, 7), (-11, y, 7)], 0.5, _RUST, 5)
        for y in (-5, 1.5)
    ]
    parts += [
        tube([(-17, -7, z), (-17, y, z), (18, y, z), (18, y, -3)], 0.5, material, 5)
        for y, z, material in ((-10.4, 1.4, _STEEL), (-10.2, 2.6, SULPHUR))
    ]
    sheets = round_about(30, 18, lambda half, y: planks((-half, half), (1.3, 9), y, PALE, 1, True, 0.8))
    gable = [
        planks((-3, 3), (0.5, 5.9), -15.14, _RUST, 0.6),
        text("GEOTHERM", 1.5, PALE).moved(0, -15.68, 10),
        hazard((-3.6, 3.6), (5.9, 6.4), -15.14),
        streaks((-9, 9), 6.6, -15.06, PALE, 6, 3.5),
        door(6, -15.06, _TEAL, foot=1.3),
        ladder((-7, -15.3, 0), (-7, -15.3, 10.4), DARK),
    ]
    ridge = railing([(-11, 0, 12.6), (19, 0, 12.6)], SULPHUR, 3, 0.07)
    trim = (sheets + join(gable).turned(z=90)).moved(4) + ridge
    return prop(join(parts), far, box((39, 21, 16), GREY, (0, -0.5, 4)), trim=trim)


def _trestle(x: float, height: float) -> Shape:
    return standing(box((0.5, 2.6, height + 3), GREY, (x, 0, height / 2 - 1.5)))


def pipeline() -> Node:
    """It runs 36 m along X, with a loop that lets it stretch."""
    path = [(-18, 1.4), (-3, 1.4), (-2.3, 4.6), (2.3, 4.6), (3, 1.4), (18, 1.4)]
    pipes = [
        tube([(x, y, z) for x, z in path], 0.5, material, 5) for y, material in ((-0.6, _STEEL), (0.6, _RUST))
    ]
    whole = join([*pipes, *(_trestle(x, 0.9) for x in (-15, -6, 6, 15))])
    far = tube([(-18, 0, 1.4), (18, 0, 1.4)], 0.7, _STEEL, 3)
    return prop(whole, far, box((36, 2.2, 4), GREY, (0, 0, -0.1)))


def pipe_bridge() -> Node:
    """It carries the pipes over a road."""
    parts = []
    for y, material in ((-1.2, _STEEL), (0, SULPHUR), (1.2, _RUST)):
        half = [(24, -3), (23, 1.4), (14.8, 1.4), (14, 8.2), (13, 9)]
        path = [(-x, y, z) for x, z in half] + [(x, y, z) for x, z in half[::-1]]
        parts.append(tube(path, 0.52, material, 5))
    zigzag = [(x, 7.2 + 1.1 * (step % 2)) for step, x in enumerate(np.linspace(-12.6, 12.6, 13))]
    towers = join(pole(12.6, y, 8.4, 0.36, _TEAL) for y in (-1.9, 1.9)).mirrored()
    for y in (-1.9, 1.9):
        parts += [box((25.6, 0.22, 0.22), _TEAL, (0, y, z)) for z in (7.2, 8.3)]
        parts.append(tube([(x, y, z) for x, z in zigzag], 0.1, _TEAL, 3))
    braces = _strut((12.6, -1.9, 0.5), (12.6, 1.9, 7), 0.12, _TEAL).mirrored()
    lamps = join(box((0.8, 4.2, 0.2), glow("#ffd68a"), (x, 0, 7.05)) for x in (-6.3, 6.3))
    feet = box((11, 4.2, 6), GREY, (18, 0, -1)).mirrored()
    far = (
        shell([(0.8, -14), (0.8, 14)], _STEEL, 3).turned(y=90).moved(z=8.7)
        + pole(14, 0, 9, 1, _STEEL).mirrored()
    )
    warning = hazard((-5, 5), (7.3, 8.2), -2.05)
    return prop(join([*parts, towers, braces, lamps]), far, feet, trim=warning + warning.turned(z=180))


def wellhead() -> Node:
    """A dome over a borehole, and its silencer."""
    dome = standing(lump(3.1, matte("#e8603a"), 34, 2).moved(z=0.3))
    shades = np.random.default_rng(2).uniform(0.7, 1, len(dome)).repeat(3)
    silencer = _ringed([(1, -2), (1, 3.6), (1, 4.4), (0.9, 5.5)], [_STEEL, _TEAL, _STEEL], 6).moved(4.6, 1)
    pipe = tube([(1.5, 0, 1), (3.2, -0.9, 1), (4.6, -0.9, 1), (4.6, 0.5, 1.6)], 0.32, _STEEL, 4)
    plinth = standing(lathe([(3.5, -2), (3.4, 0.3)], GREY, 7))
    porch = box((1.5, 1.6, 2.2), PALE, (0, -2.6, 1.1)) + pane(0, 1.2, 0.9, 1.7, -3.42, WINDOW["warm"])
    far = standing(lump(3.1, matte("#e8603a"), 10, 2)) + pole(4.6, 1, 5.5, 1.1, _STEEL)
    return prop(join([dome.tinted(lambda _: shades), silencer, pipe, plinth, porch]), far, far)


def seismic_hut() -> Node:
    """With a mast, a dish, and panels that face the sun."""
    hut = gabled(4.6, 6, 2.7, 4, _OCHRE, RED)
    front = [door(-1, -3.04, _TEAL), window(1, 1.7, -3.04, (1.3, 1))]
    sides = pane(0, 1.7, 3, 1, -2.4, WINDOW["warm"]).turned(z=90).mirrored()
    mast = _ringed([(0.5, -2), (0.4, 5), (0.3, 9), (0.2, 13), (0.1, 17)], [RED, PALE, RED, PALE], 3)
    stays = [_strut((0, 0, 12), (4.5, 0, -1), 0.035, PALE).turned(z=turn) for turn in (20, 140, 260)]
    dish = lathe([(0, 0), (1.2, 0.5), (0, 0.25)], PALE, 8).turned(x=70).moved(0, -0.4, 7.5)
    mast = join([mast, *stays, dish, ball(0.3, _BEACON, (0, 0, 17.2), 4)]).moved(5, 1.5)
    panel = box((2.2, 1.5, 0.08), matte("#2c4a94")).turned(x=35).moved(z=1.3) + pole(0, 0, 1.3, 0.08, GREY)
    panels = [panel.moved(-4.6, y) for y in (-1.6, 1)]
    drums = [standing(lathe([(0.45, -1), (0.45, 1)], _TEAL, 6)).moved(x, -3.8) for x in (1.2, 2.2)]
    boards = round_about(4.6, 6, lambda half, y: planks((-half, half), (0, 2.7), y, _OCHRE, 0.45, dark=0.7))
    whole = join([hut, *front, sides, mast, *panels, *drums])
    return prop(whole, hut + pole(5, 1.5, 17, 0.4, RED, 3), hut, trim=boards)


def buried_house() -> Node:
    """Only its roof and its upper windows stand out of the lava."""
    house = gabled(8, 11, 4.4, 8, PALE, _ROOF)
    windows = [pane(x, 4.3, 1.1, 1.4, -5.55, DARK) for x in (-1.5, 1.5)] + [
        pane(0, 6.3, 0.8, 0.8, -5.55, DARK)
    ]
    shutters = [pane(x, 4.3, 0.45, 1.5, -5.58, _TEAL) for x in (-2.3, -0.7, 0.7, 2.3)]
    gables = join(windows + shutters)
    hole = box((2.2, 3, 0.5), DARK).turned(y=42).moved(2, 1.5, 6.55)
    rafters = [box((2.6, 0.18, 0.6), _RUST).turned(y=42).moved(2, y, 6.6) for y in (0.6, 1.5, 2.4)]
    chimney = box((0.9, 0.9, 3), _RUST, (-1.4, -2, 7.6))
    ruin = join([house, gables, gables.turned(z=180), hole, *rafters, chimney])
    scorched = streaks((-3.8, 3.8), 4.3, -5.5, PALE, 5, 2)
    wear = tiles(4.6, 12.2, 4.16, 8.35, _ROOF, 0.7) + scorched + scorched.turned(z=180)
    ruin, wear, far = (each.turned(7, -9).moved(z=-1.9) for each in (ruin, wear, house))
    heaps = (-5, 2, 4.2), (4.6, 4.5, 3.6), (0, 7, 4), (-4.6, -4.6, 2.8), (5, -2, 2.6)
    lava = [
        lump(size, CINDER if at % 3 == 1 else BASALT, 13, at).scaled(1, 1, 0.6).moved(x, y)
        for at, (x, y, size) in enumerate(heaps)
    ]
    return prop(ruin + shaded(join(lava), -1, 2.4, 0.35), far, box((11, 12, 8), GREY), trim=wear)


BUILDS = (cooling_tower, steam_works, pipeline, pipe_bridge, wellhead, seismic_hut, buried_house)
