"""Houses, sheds, containers and city blocks."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, join, matte, prism, sheet
from tools.props.common import DARK, GREY, PALE, WINDOW, WOOD, prop, shaded, standing
from tools.props.details import (
    PROUD,
    STEEL,
    STONE,
    arched,
    bent,
    block_of,
    both_ways,
    disc,
    door,
    hazard,
    patch,
    planks,
    ring_of,
    rod,
    round_about,
    shell,
    stones,
    streaks,
    tiles,
    window,
)
from tools.props.signs import brands
from tools.props.signs.letters import text

_SHUTTERS = matte("#3f7a78")


def pane(x: float, z: float, width: float, height: float, y: float, material: Material) -> Shape:
    """A rectangle that faces -Y."""
    return sheet(
        [[(x + side * width / 2, y, z + up * height / 2) for side in (-1, 1)] for up in (-1, 1)], material
    )


def gabled(width: float, length: float, eaves: float, ridge: float, walls: Material, roof: Material) -> Shape:
    half = width / 2
    body = prism(
        [(-half, -2), (half, -2), (half, eaves), (0, ridge), (-half, eaves)],
        "y",
        -length / 2,
        length / 2,
        walls,
    )
    low = eaves - (ridge - eaves) * 0.15
    outline = [
        (-half * 1.15, low),
        (0, ridge),
        (half * 1.15, low),
        (half * 1.15, low + 0.3),
        (0, ridge + 0.35),
        (-half * 1.15, low + 0.3),
    ]
    return shaded(standing(body), -2, eaves, 0.6) + prism(
        outline, "y", -length / 2 - 0.6, length / 2 + 0.6, roof
    )


def roof_tiles(
    width: float, length: float, eaves: float, ridge: float, roof: Material, size: float = 0.7
) -> Shape:
    """For the roof that `gabled` makes."""
    low = eaves - (ridge - eaves) * 0.15 + 0.3
    cap = rod((0, -length / 2 - 0.65, ridge + 0.36), (0, length / 2 + 0.65, ridge + 0.36), 0.2, roof, 4)
    return tiles(width * 0.575, length + 1.2, low, ridge + 0.35, roof, size) + cap


def boarded(
    width: float,
    length: float,
    up: tuple[float, float],
    ridge: float,
    material: Material,
    board: float = 0.45,
) -> Shape:
    """Level boards on the walls and gables that `gabled` makes, from `up[0]` to the eaves and on."""
    eaves = up[1]
    gable = planks((-width / 2, width / 2), (eaves, ridge), -length / 2, material, board)
    gable = bent(gable, lambda x, y, z: (x * (ridge - z) / (ridge - eaves), y, z))
    walls = round_about(width, length, lambda half, y: planks((-half, half), up, y, material, board))
    return walls + both_ways(gable)


def footing(width: float, length: float, top: float, size: float = 0.9) -> Shape:
    """Courses of stone round the foot of a wall."""
    return round_about(
        width + 0.1,
        length + 0.1,
        lambda half, y: (
            patch((-half, half), (-2, top), y, STONE) + stones((-half, half), (0, top), y, STONE, size)
        ),
    )


def windows(width: float, length: float, z: float, pitch: float, **style) -> Shape:
    """A row round all four walls, about `pitch` metres apart."""

    def row(half: float, y: float) -> Shape:
        count = max(int(2 * half / pitch), 1)
        return join(window(half * ((2 * at + 1) / count - 1), z, y, **style) for at in range(count))

    return round_about(width, length, row)


def _cottage_trim(roof: Material) -> Shape:
    pot = box((0.9, 0.9, 0.14), DARK, (1.2, 1.5, 6.2))
    attic = both_ways(disc(0, 4.1, 0.42, -4.03, WOOD, 8) + disc(0, 4.1, 0.3, -4.06, WINDOW["amber"], 8))
    beam = round_about(6, 8, lambda half, y: patch((-half, half), (2.95, 3.15), y - PROUD, WOOD))
    porch = door(0, -4.1, size=(0.9, 2.1)) + box((1.5, 0.8, 0.12), roof, (0, -4.4, 2.5))
    glazing = windows(6, 8, 1.8, 2.6, size=(0.82, 1.2), shutters=_SHUTTERS)
    return join([roof_tiles(6, 8, 3.2, 5.4, roof), footing(6, 8, 0.6, 1.1), glazing, pot, attic, beam, porch])


def _cottage(roof: Material) -> Shape:
    """Its plain windows lie under those of its trim."""
    end = join(pane(x, 1.8, 1, 1.2, -4.04, WINDOW["warm"]) for x in (-1.5, 1.5))
    side = join(pane(x, 1.8, 1, 1.2, -3.04, WINDOW["warm"]) for x in (-8 / 3, 0, 8 / 3))
    glazing = both_ways(end) + side.turned(z=90) + side.turned(z=-90)
    return gabled(6, 8, 3.2, 5.4, PALE, roof) + glazing + box((0.7, 0.7, 2), GREY, (1.2, 1.5, 5.2))


def house() -> Node:
    plain = gabled(6, 8, 3.2, 5.4, PALE, PAINT)
    return prop(_cottage(PAINT), plain, plain, trim=_cottage_trim(PAINT))


def balcony(half: float, y: float, z: float, depth: float, flowers: Material) -> Shape:
    """On a wall that faces -Y, with its floor at `z`."""
    front = y - depth
    parts = [block_of((-half, half), (front, y), (z - 0.15, z + 0.9), WOOD)]
    parts.append(planks((-half, half), (z, z + 0.9), front, matte("#a87448"), 0.4, True, 0.35))
    for x in np.linspace(-half + 1.2, half - 1.2, 4):
        parts.append(box((1.5, 0.35, 0.28), flowers, (x, front - 0.1, z + 1)))
        parts.append(rod((x, y, z - 1.1), (x, front + 0.2, z - 0.1), 0.1, WOOD))
    return join(parts)


def chalet() -> Node:
    timber, shingle = matte("#9a5a3a"), matte("#d8d2cc")
    lodge = gabled(11, 14, 5.5, 9.5, timber, PALE) + standing(box((11.2, 14.2, 4), GREY, (0, 0, 0)))
    gallery = box((11.5, 1.4, 1), WOOD, (0, -7.6, 3.4)) + box((1, 1, 3), GREY, (2.5, 2, 9))
    trim = [
        boarded(11, 14, (2, 5.5), 9.5, timber),
        roof_tiles(11, 14, 5.5, 9.5, shingle, 0.9),
        footing(11.2, 14.2, 2, 1.2),
        windows(11, 14, 4.5, 3.4, shutters=matte("#b83c30")),
        both_ways(window(0, 7.2, -7, shutters=matte("#b83c30"))),
        balcony(5.8, -7, 3.02, 1.33, matte("#e0485c")),
        door(0, -7.15, size=(1.5, 2.1)),
    ]
    lit = round_about(11, 14, lambda half, y: pane(half / 2, 4.5, 1, 1.2, y - 0.1, WINDOW["warm"]).mirrored())
    return prop(lodge + gallery, lodge + lit, lodge, trim=join(trim))


def village() -> Node:
    places = [
        (-12, 3, 20, "#d9603c"),
        (-2, -9, 95, "#2f86b8"),
        (11, -3, 10, "#d9603c"),
        (4, 12, 70, "#e8a23c"),
        (-16, -12, 50, "#d9603c"),
    ]
    homes, trim = (
        join(part(matte(colour)).turned(z=turn).moved(x, y) for x, y, turn, colour in places)
        for part in (_cottage, _cottage_trim)
    )
    belfry = box((3.6, 3.6, 15), PALE, (0, 1, 5.5)) + cylinder(
        (0, 1, 13), (0, 1, 17), (2.8, 0.05), matte("#2f86b8"), 4
    )
    face = arched(0, (10, 12.3), 1.3, -1.88, DARK) + stones((-1.8, 1.8), (0, 9.5), -1.8, PALE, 0.9, 0.15)
    face += patch((-0.3, 0.3), (10.9, 11.6), -1.92, matte("#e8b84a")) + arched(
        0, (6, 7.6), 0.6, -1.88, WINDOW["warm"]
    )
    return prop(
        homes + belfry + pane(0, 11, 1.2, 2, -0.85, DARK),
        trim=trim + (ring_of(face, 4) + door(0, -1.8)).moved(y=1),
    )


def container() -> Node:
    """The track adds marks and doors to those that are seen from the road."""
    body = box((2.5, 12, 2.6), PAINT, (0, 0, 1.3))
    body = body.keeping(body.face_areas[:, 2] > -1e-6)
    ribs = planks((-5.8, 5.8), (0.17, 2.45), -1.24, PAINT, 1.16, True, 0.5)
    doors = planks((-1.1, 1.1), (0.17, 2.45), -5.99, PAINT, 1.1, True, 0.5)
    return prop(body + shaded(both_ways(ribs.turned(z=90) + doors), 0, 2.4, 0.7), body, body)


def warehouse() -> Node:
    roof, light = matte("#6c6a7c"), glow("#ffd08a")
    shed = gabled(18, 32, 7, 10, PAINT, roof)
    bays = join(pane(x, 2.4, 5, 4.8, -9.08, DARK) + pane(x, 5.7, 6, 0.6, -9.08, light) for x in (-10, 0, 10))
    side = planks((-16, 16), (1, 7), -9, PAINT, 1.6, True, 0.7) + streaks((-16, 16), 6.9, -9, PAINT, 7, 2.4)
    for at, x in enumerate((-10, 0, 10)):
        side += planks((x - 2.4, x + 2.4), (2.6 * (at == 1), 4.7), -9.1, GREY, 0.8)
        side += hazard((x - 2.5, x + 2.5), (4.8, 5.2), -9.05) + text(str(at + 1), 1.1, PALE).moved(
            x + 3.4, -9.1, 4
        )
    end = planks((-9, 9), (1, 7), -16, PAINT, 1.6, True, 0.7) + planks(
        (-3.4, 3.4), (0, 4.6), -16.1, GREY, 0.8
    )
    end += brands.wordmark(brands.WAVLO, 10, 1.6, PALE, PALE).moved(0, -16.1, 6.3) + door(6, -16.05, STEEL)
    vents = join(box((1.2, 2.4, 0.9), GREY, (0, y, 10.6)) for y in (-9, 0, 9))
    plinth = round_about(18, 32, lambda half, y: patch((-half, half), (-2, 1), y - PROUD, GREY, 0.7))
    gable = pane(0, 2.3, 7, 4.8, -16.08, DARK) + pane(0, 8.2, 3, 0.6, -16.05, light)
    trim = both_ways(side.turned(z=90) + end) + vents + plinth + roof_tiles(18, 32, 7, 10, roof, 2.6)
    return prop(shed + both_ways(bays.turned(z=90) + gable), None, shed, trim=trim)


def _facades(side: float, floors: int, columns: int) -> Shape:
    """A band of dark glass for each floor, behind the lit windows, and piers that part it into panes."""
    half, top = side / 2, 5 + 3.6 * floors
    glass = [
        patch((-half, half), (5.95 + 3.6 * at, 7.65 + 3.6 * at), -half - PROUD, PAINT, 0.3)
        for at in range(floors)
    ]
    wide = (side / columns - 2.1) / 2
    piers = [
        patch((max(x - wide, -half), min(x + wide, half)), (4.6, top), -half - 0.09, PAINT)
        for x in np.linspace(-half, half, columns + 1)
    ]
    coolers = [box((0.9, 0.5, 0.6), GREY, (x, -half - 0.3, z)) for x, z in ((-side / 5, 9), (side / 3, 12.6))]
    wall = shaded(join(glass + piers), 0, top, 0.6) + join(coolers)
    return ring_of(wall, 4) + box((side + 0.7, side + 0.7, 0.6), PAINT, (0, 0, top - 0.2))


def _roof_clutter(side: float) -> Shape:
    tank = shell([(1.3, 0), (1.3, 3.4), (0, 4.2)], GREY, 6).moved(-0.32 * side, -0.3 * side)
    return tank + rod((0.35 * side, 0.3 * side, 0), (0.35 * side, 0.3 * side, 7), 0.08, DARK)


def _block(side: float, floors: int, seed: int, neon: str) -> Node:
    random, height = np.random.default_rng(seed), 5 + 3.6 * floors
    body = shaded(standing(box((side, side, height + 3), PAINT, (0, 0, height / 2 - 1.5))), 0, height, 0.6)
    top = box((side * 0.45, side * 0.35, 3), PAINT, (side * 0.1, 0, height + 1.5))
    lights = list(WINDOW.values())
    columns, front = round(side / 3.4), -side / 2 - 0.06
    near, far = [], []
    for turn in range(4):
        shops = [pane(x * side / 4, 1.9, side * 0.4, 2.6, front, lights[(turn + x) % 4]) for x in (-1, 1)]
        shops.append(pane(0, 4, side * 0.92, 0.35, front, glow(neon)))
        windows = [
            pane(
                (column + 0.5) * side / columns - side / 2,
                6.8 + 3.6 * floor,
                2.1,
                1.7,
                front,
                lights[random.integers(4)],
            )
            for floor in range(floors)
            for column in range(columns)
            if random.random() < 0.42
        ]
        near.append(join(shops + windows).turned(z=90 * turn))
        far.append(join(shops[2:] + windows[::2]).turned(z=90 * turn))
    beacon = box((0.5, 0.5, 0.5), glow("#ff4040"), (side * 0.1, 0, height + 3.3))
    trim = _facades(side, floors, columns) + _roof_clutter(side).moved(z=height)
    return prop(join([body, top, beacon, *near]), join([body, top, *far]), body, trim=trim)


def block() -> Node:
    return _block(20, 4, 1, "#ff4f9b")


def flats() -> Node:
    return _block(17, 8, 2, "#42e0e8")


def skyscraper() -> Node:
    return _block(19, 16, 3, "#b07cff")


BUILDS = (house, chalet, village, container, warehouse, block, flats, skyscraper)
