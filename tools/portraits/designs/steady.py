"""The helmets, suits and poses of the blockers and the smooth ones."""

import numpy as np

from tools.modelling import matte
from tools.portraits import things
from tools.portraits.drawing import Backdrop
from tools.portraits.sitter import DARK, HANGING, ON_HIPS, OPEN, Design, Hand, near, stance
from tools.portraits.things import CREAM, STEEL, WHITE
from tools.portraits.visors import Eye, eyes, glass, gloss, visor


def deadbolt() -> Design:
    iron, brass = gloss("#33363f"), gloss("#d9b25a")

    def helmet(s):
        keyhole = s.oval(0, -0.52, 0.075, 0.075) | (near(s.z, -0.66, 0.14) & (s.side < (-0.45 - s.z) * 0.22))
        plates = [
            (near(s.z, 0.1, 0.39) | (np.abs(s.x) < 0.15), iron),
            (s.oval(0, -0.62, 0.2, 0.29, 4), brass),
        ]
        return [
            *plates,
            (keyhole, DARK),
            *visor(s, "#140a0a", "#6b1410", 0.17, 0.12),
            *eyes(s, Eye(lid=0.25, frown=0.35, cheek=-0.55, pupil=0.36)),
        ]

    return Design(
        Backdrop("#8a4a1c", "#ffd89a", 8),
        gloss("#d61c24"),
        helmet,
        matte("#30323b"),
        lambda s: [(s.side < (s.z - 0.15) * 2.2, matte("#c41c24"))],
        stance(-6, nod=3),
        (Hand((-0.075, 0.3, 0.3), (1, 0.2, 0.25)), Hand((0.075, 0.3, 0.3), (-1, 0.2, 0.25))),
        trim=matte("#c41c24"),
        glove=matte("#8a8f9c"),
        build=1.3,
        on_the_helmet=[things.rivets()],
    )


def bollard() -> Design:
    def vest(s):
        bands = near(s.z, 0.14, 0.025) | (near(np.abs(s.x), 0.12, 0.024) & (s.z > 0.14))
        return [(s.side > 0.1, matte("#d8ee2a")), (bands & (s.side > 0.1), STEEL)]

    return Design(
        Backdrop("#27385c", "#8fb4d8"),
        gloss("#fa6e1a"),
        lambda s: [
            (near(s.z, 0.58, 0.08), WHITE),
            *visor(s, "#141822", "#39465e", 0.29),
            *eyes(s, Eye(lid=0.0, gaze=(0, -0.2), pupil=0.42)),
        ],
        matte("#e8621a"),
        vest,
        stance(6, nod=-3),
        (Hand((-0.33, 0.42, 0.56), (-0.08, 0, 1), (0, 1, 0), OPEN, 0.08), ON_HIPS[1]),
        build=1.18,
        on_the_helmet=[things.traffic_cone(), things.whiskers(matte("#4a3020"), 0.14)],
    )


def silk() -> Design:
    red, jade = gloss("#c4304f"), gloss("#2f8f78")

    def helmet(s):
        moon = s.oval(0, 0.66, 0.24, 0.17) & ~s.oval(0.1, 0.7, 0.21, 0.14)
        sweep = s.z + 0.2 * np.sin(1.5 * s.round + 0.6)
        return [
            (moon, red),
            (near(sweep, -0.6, 0.09), red),
            (near(sweep, -0.76, 0.02), jade),
            *visor(s, "#0c2a26", "#2f8f78", 0.29),
            *eyes(s, Eye(0.19, shut=-1)),
        ]

    return Design(
        Backdrop("#1f5c4a", "#bfe8a0"),
        WHITE,
        helmet,
        matte("#ebe6dc"),
        lambda s: [(near(s.z - 1.1 * s.x, 0.22, 0.03), jade), (s.z < 0.06, matte("#c4304f"))],
        stance(-14, nod=5),
        (HANGING[0], Hand((0.3, 0.27, 0.36), (0.5, 0.6, 0.08), (0, 0, 1), OPEN, 0)),
        head=(0, 5),
        trim=red,
        build=0.92,
        on_the_chest=[things.scarf(matte(red.colour))],
        held=[things.teacup().turned(x=-10).moved(0.33, 0.3, 0.405)],
    )


def metronome() -> Design:
    cyan = glass("#5fe0f0")

    def helmet(s):
        ticks = (
            ((s.round + 0.02) % 0.2 < 0.04)
            & (s.z > 0.48)
            & (s.z < 0.6 + 0.12 * ((s.round + 0.02) % 0.6 < 0.1))
        )
        return [
            (ticks, cyan),
            *visor(s, "#140c2e", "#2a6a9a"),
            *eyes(s, Eye(0.13, lid=0.6, gaze=(-0.4, -0.2))),
            (s.oval(0, -0.64, 0.2, 0.022, 6), cyan),
        ]

    return Design(
        Backdrop("#3f86b8", "#eefaff", 30),
        gloss("#783dc2"),
        helmet,
        matte("#5a2ea0"),
        lambda s: [(s.side < 0.22, CREAM), ((s.side < 0.06) & (s.z < 0.4), cyan)],
        stance(10),
        (Hand((-0.34, 0.22, 0.46), (0, 0.1, 1), (0.2, 1, 0)), HANGING[1]),
        head=(4, 0),
        trim=gloss("#3fc0d8"),
        build=0.92,
        on_the_helmet=[things.pendulum(), things.spectacles()],
        held=[things.watch(0.068, STEEL).moved(-0.34, 0.27, 0.57)],
    )
