"""The helmets, suits and poses of the late brakers."""

import numpy as np

from tools.modelling import ball, matte, tube
from tools.portraits import things
from tools.portraits.drawing import Backdrop
from tools.portraits.sitter import DARK, ON_HIPS, OPEN, Design, Hand, near, stance
from tools.portraits.things import CREAM, GOLD, WHITE
from tools.portraits.visors import Eye, eyes, gloss, visor


def anchor() -> Design:
    navy, squint = matte("#1c2f6b"), Eye(lid=0.35, frown=0.15, cheek=-0.6)
    return Design(
        Backdrop("#0f6f86", "#a8ecdc"),
        gloss("#1f61d9"),
        lambda s: [*visor(s, "#0d1730", "#1d5a8a"), *eyes(s, squint, squint._replace(lid=0.7))],
        navy,
        lambda s: [
            (s.side < (s.z - 0.08) * 2.4, CREAM),
            ((s.side < (s.z - 0.08) * 2.4) & (s.z % 0.05 < 0.022), navy),
        ],
        stance(10),
        (ON_HIPS[0], Hand((0.29, 0.2, 0.81), (-1, 0, 0.62), (-0.2, 0.7, -0.6), OPEN, 0)),
        trim=GOLD,
        build=1.12,
        on_the_helmet=[things.captains_cap(), things.beard()],
        on_the_chest=[ball(0.016, GOLD, (0.09, 0.125, z)).mirrored() for z in (0.05, 0.13)],
    )


def magpie() -> Design:
    blue = gloss("#1f9fd8")

    def helmet(s):
        wink = eyes(s, Eye(shut=1), Eye(0.19, lid=0.45, frown=0.3, gaze=(0.4, 0)))
        return [
            ((s.z < -0.1) & (s.side > 0.35), WHITE),
            (near(np.abs(s.x), 0.3, 0.06) & (s.z > 0), blue),
            *visor(s, "#0a1020", "#1470a8", 0.3, 0.18),
            *wink,
        ]

    return Design(
        Backdrop("#7a3a78", "#ffbe8a"),
        gloss("#262833"),
        helmet,
        matte("#262833"),
        lambda s: [(s.z % 0.09 < 0.042, CREAM)],
        stance(-12, -4, 4),
        (ON_HIPS[0], Hand((0.37, 0.24, 0.76), (-0.1, 0.4, 1), (-0.5, 0.6, -0.3), "---||", 0.3)),
        head=(-16, -3),
        trim=blue,
        glove=matte("#3a3e4f"),
        build=0.92,
        on_the_helmet=[things.beak(), things.quiff()],
        held=[
            things.watch(0.055, GOLD).moved(0.33, 0.36, 0.53),
            tube([(0.33, 0.36, 0.6), (0.33, 0.3, 0.76)], 0.005, GOLD),
        ],
    )


def eleventh() -> Design:
    def helmet(s):
        sleepy = Eye(0.19, lid=-0.05, frown=-0.2, gaze=(-0.2, -0.35), pupil=0.42)
        return [
            (near(np.abs(s.x), 0.14, 0.08), gloss("#f3e6c4")),
            *visor(s, "#1a1030", "#6a2a7a", 0.31, -0.1),
            *eyes(s, sleepy),
            (s.oval(0, -0.68, 0.12, 0.15), DARK),
        ]

    return Design(
        Backdrop("#141046", "#7a5ae8"),
        gloss("#d61c24"),
        helmet,
        matte("#b81c2c"),
        lambda s: [(near(np.abs(s.x - 0.08), 0.03, 0.017), CREAM)],
        stance(8, 5, -6),
        (
            Hand((-0.32, 0.24, 0.42), (-0.3, 0.3, 1), (1, 0.2, 0)),
            Hand((0.36, 0.02, 1.02), (0.1, 0, 1), (-0.4, 1, 0)),
        ),
        head=(0, -9),
        trim=matte("#1a1030"),
        on_the_helmet=[things.alarm_bells()],
        held=[things.coffee().moved(-0.29, 0.29, 0.38)],
    )
