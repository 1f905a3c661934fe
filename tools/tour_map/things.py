"""What stands on the map: woods, towns and each place's landmark. A thing is a list of flat faces."""

from itertools import pairwise

import numpy as np

from tools.tour_map import land
from tools.tour_map.land import DEPTH, colour

SHADOW = (30, 24, 70, 70)
WOODS = {
    "meadow": (0.5, "round", ("4f9a45", "6fb048", "f0a8c0")),
    "fields": (0.1, "round", ("d9772e", "7d9c3c")),
    "coast": (0.4, "round", ("2f9660", "49ad5c", "e0604e")),
    "paddies": (0.3, "pine", ("2c8a58", "3f9f50")),
    "autumn": (0.9, "round", ("e2692a", "f0b030", "c8412c")),
    "snow": (0.4, "pine", ("4f7c8c", "7fa3b5")),
    "suburb": (0.35, "pine", ("3a7d5a", "4f9462")),
}
BRIGHT = ("e8503a", "f2b632", "2fa8b8", "f4ede0", "3f6cc4")


def tone(code, light):
    tint = np.array([1.08, 1.02, 0.92]) * light if light >= 1 else np.array([light, light, light**0.5])
    return tuple(np.clip(colour(code) * tint, 0, 255).astype(int))


class Thing:
    """It is drawn in thousandths of the map's height, right and up from where it stands."""

    def __init__(self, x, y, z=None):
        self.x, self.y, self.faces = x, y, []
        self.z = float(land.height(np.array(x), np.array(y))) if z is None else z

    def face(self, fill, *points):
        self.faces.append(([(self.x + u / 1000, self.y, self.z + v / 1000) for u, v in points], fill))
        return self

    def oval(self, fill, u, v, wide, high, start=0, end=360, sides=14):
        turns = np.radians(np.linspace(start, end, sides + 1))
        return self.face(fill, *zip(u + wide * np.sin(turns), v + high * np.cos(turns), strict=True))

    def beam(self, fill, start, end, width=2.5):
        along = np.subtract(end, start)
        side = np.array([-along[1], along[0]]) * width / 2 / np.hypot(*along)
        return self.face(fill, start + side, end + side, end - side, start - side)

    def shadow(self, wide, high):
        return self.oval(SHADOW, 0.45 * high, 1, wide + 0.45 * high, 0.45 * wide)

    def cone(self, code, wide, high, v=0.0, top=0.0, u=0.0):
        self.face(tone(code, 1.05), (u - wide, v), (u, v - wide / 4), (u, v + high), (u - top, v + high))
        return self.face(
            tone(code, 0.68), (u + wide, v), (u, v - wide / 4), (u, v + high), (u + top, v + high)
        )

    def block(self, code, wide, high, v=0.0, u=0.0, roof=None):
        deep, top = wide * DEPTH / 2, v + high
        self.cone(code, wide, high, v, wide, u)
        return self.face(
            tone(roof or code, 1.15), (u - wide, top), (u, top - deep), (u + wide, top), (u, top + deep)
        )

    @property
    def drawn(self):
        return self.y + 0.03, self.faces


def at(across, down, z=None):
    return Thing(*land.spot(across, down), z)


def woods(chance):
    x, y = land.spot(*chance.uniform(-0.04, 1.04, (2, 5200)))
    z, kinds = land.height(x, y), land.weights(x, y).argmax(axis=0)
    is_level = abs(land.height(x + 0.01, y + 0.01) - z) < 0.012
    may = (land.inland(x, y) > 0.024) & (z < 0.07) & is_level & (land.away(x, y, land.TERRACES) > 0.13)
    thick = np.clip(land.noise(x + 5, y, 0.3) * 1.6 + 0.45, 0.03, 1)
    for index in np.flatnonzero(may):
        share, shape, codes = WOODS.get(list(land.GROUNDS)[kinds[index]], (0, "", ()))
        if chance.random() < share * thick[index] * 1.5:
            size, code = chance.uniform(6, 9.5), chance.choice(codes)
            tree = Thing(x[index], y[index], z[index]).shadow(size, 1.6 * size)
            tree.beam(tone("6a4636", 1), (0, 0), (0, size), 2)
            if shape == "pine":
                yield tree.cone(code, size * 0.85, 2.6 * size, 3)
            else:
                tree.oval(tone(code, 0.7), 0, 1.4 * size, size, size, sides=7)
                yield tree.oval(tone(code, 1.03), -0.2 * size, 1.58 * size, 0.76 * size, 0.76 * size, sides=6)


def scattered(chance, place, reach, count):
    x, y = land.spot(*place)
    for number in range(count):
        out, way = reach * np.sqrt((number + 0.5) / count), 2.4 * number + chance.uniform(-0.2, 0.2)
        yield Thing(x + out * np.cos(way), y + 0.9 * out * np.sin(way)), 1 - out / reach


def towns(chance):
    for tower, middle in scattered(chance, (0.715, 0.3), 0.135, 38):
        wide, high = chance.uniform(11, 16), 22 + 95 * middle * chance.uniform(0.5, 1.2)
        tower.shadow(wide, high / 2).block(chance.choice(("544c96", "6a5aa8", "454a86")), wide, high)
        glow = tone(chance.choice(("ffd98a", "ffd98a", "6fe0f0", "ff7ac8")), 1)
        for v in np.arange(6, high - 8, 8):
            for u in (-0.7, -0.3, 0.3, 0.7):
                if chance.random() < 0.55:
                    tower.beam(glow, (u * wide - 1.5, v + 3 * abs(u)), (u * wide + 1.5, v + 3 * abs(u)), 3.2)
        yield tower
    for place, reach, count in (((0.135, 0.78), 0.05, 9), ((0.655, 0.52), 0.055, 10), ((0.79, 0.5), 0.05, 8)):
        for house, _ in scattered(chance, place, reach, count):
            yield (
                house.shadow(9, 12)
                .block("f4e8d4", 9, 10)
                .cone(chance.choice(("d0563a", "b8483c")), 11, 11, 9)
            )
    for stack, _ in scattered(chance, (0.385, 0.44), 0.06, 14):
        for level in range(chance.integers(1, 4)):
            stack.block(chance.choice(BRIGHT), 11, 7, 7 * level)
        yield stack


def stepped(thing, chance, radius, levels):
    """A hill of flat levels with sheer sides. Each level is its size, its height, and two colours."""
    turns, v = np.linspace(0, 2 * np.pi, 15), 0.0
    outline = 1 + 0.2 * np.sin(2 * turns[1:] + chance.uniform(0, 6)) + chance.uniform(-0.17, 0.17, 14)
    for size, high, side, top in levels:
        reach = radius * size * outline * chance.uniform(0.97, 1.03, 14)
        rim = (
            np.column_stack([np.sin(turns), DEPTH * 0.8 * np.cos(turns)])
            * np.append(reach, reach[0])[:, None]
        )
        foot, edge = np.add(rim, (0, v)), np.add(rim, (0, v + high))
        for corner in range(3, 11):
            light = 0.8 - 0.25 * rim[corner : corner + 2, 0].mean() / (radius * size)
            thing.face(tone(side, light), foot[corner], foot[corner + 1], edge[corner + 1], edge[corner])
        thing.face(tone(top, 1), *edge)
        v += high
    return thing


def hills(chance):
    for *place, radius, high in (
        (0.23, 0.2, 80, 48), (0.175, 0.29, 40, 38), (0.275, 0.37, 52, 34), (0.34, 0.13, 34, 40),
        (0.228, 0.34, 12, 46), (0.32, 0.35, 11, 34), (0.265, 0.06, 18, 24),
    ):  # fmt: skip
        levels = (
            (1.22, 8, "d9825a", "e09a68"),
            (1, high / 2, "c85a3c", "d9764c"),
            (0.9, high / 2, "e0784c", "e89c6c"),
        )
        yield stepped(at(*place).shadow(radius, high), chance, radius, levels)
    tops = "7fd08a", "a8e4d8", "62c070", "b8ecdc", "8fd478"
    for place, radius in ((land.TERRACES, 92), ((0.3, 0.85), 44)):
        levels = [(1 - 0.18 * level, 8, "3d8a56", top) for level, top in enumerate(tops)]
        hill = stepped(at(*place), chance, radius, levels)
        hill.y, hill.z = hill.y + 0.07, hill.z + 0.07 * DEPTH
        yield hill


def landmarks():
    red, white = tone("e8503a", 1), tone("f4ede0", 1)
    for across in (0.405, 0.43):
        crane = at(across, 0.52, 0.005)
        for start, end in (
            ((-10, 0), (-8, 52)),
            ((10, 0), (8, 52)),
            ((-10, 8), (9, 34)),
            ((-22, 52), (40, 52)),
        ):
            crane.beam(red, start, end, 4)
        yield (
            crane.beam(red, (0, 52), (0, 72))
            .beam(red, (0, 72), (36, 53), 1.6)
            .beam(red, (0, 72), (-20, 53), 1.6)
        )
    ship = at(0.455, 0.62, 0).oval((255, 255, 255, 90), 12, -1, 66, 7)
    ship.face(tone("2b2f55", 1), (-54, 14), (-42, -3), (46, -3), (48, 14)).block("f4ede0", 9, 24, 13, 34)
    for number in range(9):
        ship.block(BRIGHT[number * 3 % 5], 7, 7, 14 + 7 * (number // 5), -34 + 13 * (number % 5))
    yield ship
    tent = at(0.035, 0.42).shadow(30, 26)
    for number, u in enumerate(np.linspace(-30, 22.5, 8)):
        fill = tone(("e8503a", "f4ede0")[number % 2], 1.02 if u < 5 else 0.75)
        tent.face(fill, (u, -3), (u + 7.5, -3), (u + 7.5, 13), (0, 40), (u, 13))
    yield tent.beam(white, (0, 40), (0, 54), 1.5).face(tone("f2b632", 1), (0, 54), (12, 50), (0, 46))
    for place in ((0.25, 0.92), (0.985, 0.56)):
        light = at(*place).shadow(8, 44)
        for level in range(4):
            light.cone(("f4ede0", "e8503a")[level % 2], 9 - level, 12, 12 * level, 8 - level)
        yield light.block("ffe08a", 5, 7, 47).cone("e8503a", 7, 8, 54)
    mill = at(0.03, 0.62).shadow(9, 30).cone("f4e8d4", 10, 30, 0, 6).cone("b8483c", 8, 10, 30)
    yield mill.beam(white, (-17, 17), (17, 45), 4).beam(white, (-14, 48), (14, 14), 4)
    pagoda = at(*land.TERRACES).shadow(8, 10)
    pagoda.y, pagoda.z = pagoda.y + 0.08, pagoda.z + 0.08 * DEPTH + 0.04
    for level in range(4):
        pagoda.block("d8452e", 10 - 1.5 * level, 9, 13 * level).cone(
            "35505e", 19 - 3 * level, 7, 13 * level + 7, 5
        )
    yield pagoda.beam(tone("f2b632", 1), (0, 50), (0, 64), 2)
    decks = at(0.575, 0.52).shadow(30, 30)
    for level in range(4):
        decks.block("3d3a58", 27, 5, 10 * level).block("eadfb8", 31, 4, 10 * level + 5, roof="5f9c7c")
    yield decks
    wheel, turns = at(0.645, 0.7).shadow(14, 40), np.radians(np.arange(0, 390, 30))
    rim = list(zip(28 * np.sin(turns), 36 + 28 * np.cos(turns), strict=True))
    for number, (here, following) in enumerate(pairwise(rim)):
        wheel.beam(white, here, following, 2).beam(white, (0, 36), here, 1)
        wheel.oval(tone(BRIGHT[number % 3], 1), *here, 4.5, 4.5)
    yield wheel.beam(red, (-13, 0), (0, 36), 3).beam(red, (13, 0), (0, 36), 3)
    bowl = at(0.865, 0.15).shadow(46, 10).oval(tone("f4ede0", 0.7), 0, 4, 50, 22).oval(white, 0, 13, 52, 22)
    yield (
        bowl.oval(red, 0, 13, 45, 18)
        .oval(tone("4a4660", 1), 0, 10, 37, 13)
        .oval(tone("7fc46a", 1), 0, 10, 25, 7)
    )
    smoke = (
        at(*land.VOLCANO, 0.165).oval(tone("3a2836", 1), 0, 0, 52, 31).oval(tone("f0561e", 1), 0, -3, 40, 21)
    )
    smoke.oval(tone("ffc23c", 1), 0, -4, 24, 11)
    for number in range(7):
        smoke.oval(
            (236, 214, 220, 150 - 17 * number),
            1.6 * number**2,
            14 + 13 * number,
            9 + 3 * number,
            8 + 2 * number,
        )
    smoke.y, smoke.z = smoke.y + 0.1, smoke.z + 0.1 * DEPTH
    yield smoke
    for place in ((0.385, 0.9), (0.545, 0.82), (0.14, 0.0), (0.915, 0.8), (0.96, 0.14), (0.09, 1.0)):
        boat = (
            at(*place, 0)
            .oval((255, 255, 255, 70), 6, -1, 20, 3)
            .face(red, (-11, 4), (-7, -1), (9, -1), (11, 4))
        )
        yield boat.face(white, (-1, 6), (-1, 30), (-12, 6)).face(
            tone("f4ede0", 0.8), (1, 6), (1, 26), (10, 6)
        )


def everything(chance):
    return [thing.drawn for thing in (*woods(chance), *towns(chance), *hills(chance), *landmarks())]
