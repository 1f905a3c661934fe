"""Houses, sheds, containers and city blocks."""

import numpy as np

from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, join, matte, prism, sheet
from tools.props.common import DARK, GREY, PALE, RED, WINDOW, WOOD, prop, shaded, standing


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


def _windows(width: float, length: float, z: float, material: Material) -> Shape:
    ends = join(pane(x, z, 1.0, 1.2, -length / 2 - 0.04, material) for x in (-width / 4, width / 4))
    sides = join(pane(x, z, 1.0, 1.2, -width / 2 - 0.04, material) for x in (-length / 3, 0, length / 3))
    return join([ends, ends.turned(z=180), sides.turned(z=90), sides.turned(z=-90)])


def cottage(walls: Material, roof: Material) -> Shape:
    chimney = box((0.7, 0.7, 2), GREY, (1.2, 1.5, 5.2))
    return gabled(6, 8, 3.2, 5.4, walls, roof) + _windows(6, 8, 1.8, WINDOW["warm"]) + chimney


def house() -> Node:
    plain = gabled(6, 8, 3.2, 5.4, PALE, PAINT)
    return prop(cottage(PALE, PAINT), plain, plain)


def chalet() -> Node:
    lodge = gabled(11, 14, 5.5, 9.5, matte("#9a5a3a"), PALE) + standing(box((11.2, 14.2, 4), GREY, (0, 0, 0)))
    balcony = box((11.5, 1.4, 1), WOOD, (0, -7.6, 3.4)) + box((1, 1, 3), GREY, (2.5, 2, 9))
    return prop(lodge + balcony + _windows(11, 14, 4.6, glow("#ffd88a")), None, lodge)


def village() -> Node:
    places = [
        (-12, 3, 20, "#d9603c"),
        (-2, -9, 95, "#2f86b8"),
        (11, -3, 10, "#d9603c"),
        (4, 12, 70, "#e8a23c"),
        (-16, -12, 50, "#d9603c"),
    ]
    homes = [cottage(PALE, matte(colour)).turned(z=turn).moved(x, y) for x, y, turn, colour in places]
    belfry = box((3.6, 3.6, 15), PALE, (0, 1, 5.5)) + cylinder(
        (0, 1, 13), (0, 1, 17), (2.8, 0.05), matte("#2f86b8"), 4
    )
    return prop(join(homes) + belfry + pane(0, 11, 1.2, 2, -0.85, DARK))


def _container(z: float, shade: float) -> tuple[Shape, Shape]:
    shell = box((2.5, 12, 2.6), PAINT, (0, 0, z + 1.3)).tinted(lambda points: np.full(len(points), shade))
    ribs = join(pane(x, z + 1.3, 0.35, 2.2, -1.27, PAINT) for x in np.linspace(-5.2, 5.2, 9))
    doors = join(pane(x, z + 1.3, 1.0, 2.2, -6.02, PAINT) for x in (-0.58, 0.58))
    detail = join([ribs.turned(z=90), ribs.turned(z=-90), doors, doors.turned(z=180)])
    return shell, detail.tinted(lambda points: np.full(len(points), 0.66 * shade))


def container() -> Node:
    shell, detail = _container(0, 1.0)
    shell = shell.keeping(shell.face_areas[:, 2] > -1e-6)
    return prop(shell + detail, shell, shell)


def warehouse() -> Node:
    shed = gabled(18, 32, 7, 10, PAINT, matte("#6c6a7c"))
    doors = join(
        pane(x, 2.4, 5, 4.8, -9.05, DARK) + pane(x, 5.7, 6, 0.6, -9.05, glow("#ffd08a")) for x in (-10, 0, 10)
    )
    gable = pane(0, 2.8, 7, 5.6, -16.05, GREY) + pane(0, 7, 3, 0.8, -16.05, glow("#ffd08a"))
    return prop(join([shed, doors.turned(z=90), doors.turned(z=-90), gable, gable.turned(z=180)]), None, shed)


def _block(side: float, floors: int, seed: int, neon: str) -> Node:
    random, height = np.random.default_rng(seed), 5 + 3.6 * floors
    shell = shaded(standing(box((side, side, height + 3), PAINT, (0, 0, height / 2 - 1.5))), 0, height, 0.6)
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
    return prop(join([shell, top, beacon, *near]), join([shell, top, *far]), shell)


def block() -> Node:
    return _block(20, 4, 1, "#ff4f9b")


def flats() -> Node:
    return _block(17, 8, 2, "#42e0e8")


def skyscraper() -> Node:
    return _block(19, 16, 3, "#b07cff")


def grandstand() -> Node:
    steps = [
        (-6, -1),
        (-6, 1.2),
        *[(y + shift, 1.2 + 0.8 * row) for row, y in enumerate(np.arange(-5, 5, 1.4)) for shift in (0, 1.39)],
        (6, 6.8),
        (6, -1),
    ]
    stand = prism(steps, "x", -24, 24, GREY)
    random = np.random.default_rng(5)
    shirts = [matte(colour) for colour in ("#e8503a", "#f4c23a", "#3a8ad8", "#f4f0e6", "#3ab08a")]
    crowd = [
        cylinder(
            (x, y + 0.7, 1.2 + 0.8 * row),
            (x, y + 0.7, 2.3 + 0.8 * row),
            (0.38, 0.18),
            shirts[random.integers(5)],
            3,
        )
        for row, y in enumerate(np.arange(-5, 5, 1.4))
        for x in random.uniform(-23, 23, 16)
    ]
    roof = prism([(-7, 12), (6.5, 10.4), (6.5, 10.8), (-7, 12.2)], "x", -25, 25, RED)
    posts = join(box((0.4, 0.4, 5), PALE, (x, 5.7, 8.5)) for x in np.linspace(-23, 23, 6))
    return prop(join([stand, roof, posts, *crowd]), stand + roof + posts, stand)


BUILDS = (house, chalet, village, container, warehouse, block, flats, skyscraper, grandstand)
