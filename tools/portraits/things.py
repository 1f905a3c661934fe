"""What the rivals wear and hold. What goes on a helmet is in its radii, and the rest is in metres."""

import numpy as np

from tools.modelling import Material, Shape, ball, box, glow, hull, join, lathe, matte, metal, prism, tube
from tools.portraits.sitter import DARK, Place, hoop, limb, smooth
from tools.portraits.visors import gloss

GOLD, STEEL, WHITE, CREAM = metal("#f0b93a"), metal(), gloss("#f4f1ea"), matte("#f3ead6")


def blob(size: Place, material: Material, at: Place = (0, 0, 0)) -> Shape:
    return ball(1, material, sides=18).scaled(*size).moved(*at)


def star(radius: float, material: Material, points: int = 5, waist: float = 0.45) -> Shape:
    """Flat, and facing +Y."""
    turn, reach = np.arange(2 * points) * np.pi / points, radius * np.tile([1, waist], points)
    return prism(np.column_stack([np.sin(turn), np.cos(turn)]) * reach[:, None], "y", 0, radius / 6, material)


def captains_cap() -> Shape:
    navy = gloss("#14204a")
    crown = lathe([(0.84, 0.2), (1.08, 0.42), (1.04, 0.52), (0.5, 0.62), (0, 0.63)], CREAM, 36, crease=70)
    band = lathe([(0.9, 0), (0.88, 0.25)], navy, 36) + hoop(0.91, 0.03, GOLD).moved(z=0.07)
    peak = blob((0.72, 0.6, 0.05), navy).turned(x=-14).moved(0, 0.78, -0.02)
    return join([crown, band, peak, blob((0.15, 0.06, 0.15), GOLD, (0, 0.98, 0.3))]).turned(x=8).moved(z=0.52)


def whiskers(material: Material, droop: float) -> Shape:
    path = smooth(
        [
            (0.02, 1.17, -0.46),
            (0.25, 1.17, -0.52),
            (0.48, 1.06, -0.55 - droop),
            (0.66, 0.95, -0.42 - 2 * droop),
        ],
        12,
    )
    return tube(path, np.interp(range(12), (0, 3, 11), (0.07, 0.14, 0.02)), material, 12).mirrored()


def beard() -> Shape:
    curls = (
        ball(0.25, CREAM, (reach * np.sin(turn), 1.02 * np.cos(turn), z - drop * np.cos(turn)), 14)
        for reach, z, drop, count in ((0.85, -0.5, 0.35, 9), (0.55, -0.75, 0.36, 6))
        for turn in np.linspace(-1.25, 1.25, count)
    )
    return join([*curls, whiskers(CREAM, 0.03).moved(y=0.08)])


def crest() -> Shape:
    eye = (
        ((0.23, 0.03, 0.42), "#12a89c", 0),
        ((0.16, 0.05, 0.23), "#f0b93a", 0.08),
        ((0.1, 0.07, 0.13), "#34208a", 0.07),
    )
    feather = join(blob(size, gloss(colour), (0, 0, 1.5 + up)) for size, colour, up in eye)
    feather += tube([(0, 0, 0.5), (0, 0, 1.3)], 0.025, GOLD)
    return join(feather.turned(y=turn).moved(y=-0.3 - abs(turn) / 500) for turn in range(-72, 73, 18))


def rivets() -> Shape:
    turns = np.linspace(-1.3, 1.3, 9)
    return join(ball(0.05, STEEL, (0.93 * np.sin(turn), 1.0 * np.cos(turn), 0.39)) for turn in turns)


def scarf(material: Material) -> Shape:
    """On the chest."""
    tails = (
        [(-0.05, 0, 0.44), (-0.22, 0, 0.5), (-0.32, 0, 0.64), (-0.45, 0, 0.66), (-0.52, 0, 0.78)],
        [(-0.05, 0, 0.42), (-0.25, 0, 0.44), (-0.36, 0, 0.53), (-0.46, 0, 0.5), (-0.56, 0, 0.55)],
    )
    widths = np.interp(range(24), (0, 16, 23), (0.03, 0.055, 0.035))
    flying = (tube(smooth(path), widths, material, 12).scaled(1, 0.15, 1).moved(y=-0.08) for path in tails)
    return join([*flying, hoop(0.115, 0.04, material).turned(x=-14).moved(z=0.41)])


def teacup() -> Shape:
    cup = lathe(smooth([(0.025, 0), (0.05, 0.025), (0.06, 0.08)], 6), WHITE, 24)
    saucer = lathe([(0.03, -0.012), (0.09, 0.004), (0.09, 0.008)], gloss("#2f8f78"), 24)
    wisp = smooth([(0, 0, 0.1), (0.016, 0, 0.14), (-0.012, 0, 0.18), (0.008, 0, 0.23)], 12)
    steam = tube(wisp, np.interp(range(12), (0, 5, 11), (0.002, 0.008, 0.001)), Material("glass", "#ffffff"))
    rim, handle = (
        hoop(0.06, 0.004, GOLD).moved(z=0.08),
        hoop(0.02, 0.006, WHITE).turned(x=90).moved(0.068, 0, 0.045),
    )
    return join([cup, saucer, steam, rim, handle])


def lit_fuse() -> Shape:
    cord = tube(smooth([(0, 0, 1.1), (0.02, 0, 1.45), (-0.3, 0, 1.6), (-0.62, 0, 1.45)]), 0.055, CREAM)
    spark = star(0.42, glow("#ff8a1e"), 9, 0.4) + star(0.25, glow("#fff3b0"), 7).moved(y=0.08)
    return join(
        [lathe([(0.27, 0.9), (0.27, 1.2)], gloss("#22232b"), 20), cord, spark.moved(-0.72, 0.05, 1.45)]
    )


def beak() -> Shape:
    upper = lathe(smooth([(0.33, 0), (0.26, 0.4), (0.01, 1.05)], 8), gloss("#f5a020"), 20, "y").scaled(
        1.15, 1, 0.6
    )
    lower = upper.scaled(0.8, 0.7, 0.7).painted(gloss("#c8701a")).turned(x=-18).moved(z=-0.1)
    return (upper + lower).turned(x=-12).moved(0, 0.98, -0.48)


def quiff() -> Shape:
    colours = "#1f9fd8", "#f4f1ea", "#1c1d24"
    plumes = (
        blob((0.14, 0.1, 0.5), gloss(colour), (0, 0, 0.4)).turned(y=12 + 26 * at)
        for at, colour in enumerate(colours)
    )
    return join(plumes).moved(0.1, -0.1, 0.85)


def watch(radius: float, case: Material) -> Shape:
    """Facing +Y."""
    face = lathe([(1, -0.15), (1, 0.1)], WHITE, 24, "y") + hoop(1, 0.16, case).turned(x=90)
    hands = (limb((0, 0.16, 0), (x, 0.16, z), (0.07, 0.05), DARK, 6) for x, z in ((0, 0.72), (0.3, 0.45)))
    return join([face, *hands, limb((0, 0, 1.1), (0, 0, 1.4), (0.14, 0.22), case, 10)]).scaled(radius)


def top_hat() -> Shape:
    felt = gloss("#2a1840")
    hat = lathe([(0.72, 0), (0.74, 0.06), (0.42, 0.07), (0.5, 0.78), (0, 0.8)], felt, 32)
    return (hat + lathe([(0.44, 0.07), (0.465, 0.27)], GOLD, 32)).moved(z=0.9).turned(y=-20)


def bow_tie(material: Material) -> Shape:
    wing = hull([(0.01, 0, 0), (0.1, 0, 0.042), (0.1, 0, -0.042)], material, 0.012, 60)
    return (wing.mirrored() + ball(0.024, material, sides=12)).moved(0, 0.155, 0.345)


def traffic_cone() -> Shape:
    orange, levels = gloss("#fa6e1a"), np.linspace(0, 1, 6)
    bands = (
        lathe([(0.52 - 0.42 * z, z) for z in levels[at : at + 2]], WHITE if at % 2 else orange, 28)
        for at in range(5)
    )
    return join([*bands, box((1.25, 1.25, 0.1), orange, bevel=0.03)]).moved(z=0.92).turned(x=-5)


def pendulum() -> Shape:
    weight = hull(
        [(x * (0.1 + 0.3 * (z - 1.45)), y, z) for x in (-1, 1) for y in (-0.08, 0.08) for z in (1.45, 1.7)],
        GOLD,
        0.02,
    )
    return (
        (limb((0, 0, 0.8), (0, 0, 1.95), (0.04, 0.04), STEEL) + weight)
        .moved(z=-0.8)
        .turned(y=-24)
        .moved(z=0.8)
    )


def spectacles() -> Shape:
    lens = hoop(0.26, 0.028, STEEL).turned(x=90, z=-16).moved(0.33, 1.04, 0.04)
    return lens.mirrored() + limb((-0.08, 1.1, 0.08), (0.08, 1.1, 0.08), (0.025, 0.025), STEEL, 8)


def hedge() -> Shape:
    """A peak, a twig that has stuck in it, and a straw to chew."""
    peak = blob((0.88, 0.8, 0.06), gloss("#5a3d24")).turned(x=14).moved(0, 0.75, 0.58)
    twig = smooth([(-0.5, 0, 0.7), (-0.7, 0, 1.1), (-0.68, 0, 1.55)], 5)
    leaves = (
        blob((0.12, 0.03, 0.25), matte("#3f8a2c"), (0, 0, 0.22)).turned(y=turn).moved(*twig[at])
        for at, turn in ((2, -65), (3, 55), (4, -12))
    )
    straw = matte("#f0cf6a")
    ear = blob((0.07, 0.07, 0.24), straw).turned(y=-105).moved(-1.15, 1.3, -0.58)
    stalk = tube(smooth([(-0.1, 1.15, -0.68), (-0.55, 1.3, -0.52), (-1, 1.3, -0.55)], 8), 0.022, straw)
    return join([peak, tube(twig, 0.035, matte("#4a3220")), *leaves, stalk, ear])


def alarm_bells() -> Shape:
    bell = lathe(smooth([(0.44, 1.08), (0.38, 1.28), (0.2, 1.4), (0.01, 1.42)], 8), GOLD, 24)
    bell += limb((0, 0, 0.9), (0, 0, 1.48), (0.06, 0.07), STEEL, 10)
    hammer = limb((0, 0, 1), (0, 0, 1.35), (0.035, 0.035), STEEL, 8) + box(
        (0.26, 0.12, 0.13), STEEL, (0, 0, 1.38), 0.03
    )
    return bell.turned(y=38).mirrored() + hammer


def halo() -> Shape:
    return hoop(0.78, 0.07, glow("#ffe08a")).turned(x=-17, y=-8).moved(z=1.45)


def coffee() -> Shape:
    cup, sleeve = (
        lathe([(0.036, 0), (0.052, 0.15)], CREAM, 20),
        lathe([(0.043, 0.04), (0.05, 0.11)], matte("#a06a3a"), 20),
    )
    return join([cup, sleeve, lathe([(0.057, 0.148), (0.057, 0.16), (0.045, 0.175)], DARK, 20)])
