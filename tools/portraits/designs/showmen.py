"""The helmets, suits and poses of the showmen."""

import numpy as np

from tools.modelling import matte
from tools.portraits import things
from tools.portraits.drawing import Backdrop
from tools.portraits.sitter import ON_HIPS, OPEN, Design, Hand, near, stance
from tools.portraits.things import CREAM, GOLD, WHITE
from tools.portraits.visors import Eye, eyes, gloss, vents, visor


def peacock() -> Design:
    violet = gloss("#34208a")

    def helmet(s):
        scallop = s.z - 0.12 * np.abs(np.sin(5 * s.round))
        look = Eye(0.19, lid=0.05, frown=0.1, gaze=(0.4, -0.15))
        return [
            (scallop > 0.55, GOLD),
            (scallop > 0.62, violet),
            *visor(s, "#1c0f45", "#8a3fc4", frown=0.14),
            *eyes(s, look),
            *vents(s),
        ]

    return Design(
        Backdrop("#a52a1e", "#ffc25a", 14),
        gloss("#12a8a3"),
        helmet,
        matte("#12908c"),
        lambda s: [(s.z > 0.14 + 0.2 * s.side, GOLD), (s.z > 0.165 + 0.2 * s.side, matte("#34208a"))],
        stance(14, nod=-9),
        (ON_HIPS[0], Hand((0.03, 0.19, 0.38), (-0.8, -0.1, 0.6), (0, -1, 0), OPEN, 0.2)),
        head=(8, 5),
        trim=GOLD,
        on_the_helmet=[things.crest()],
    )


def encore() -> Design:
    def helmet(s):
        smile = s.oval(0, -0.5, 0.36, 0.3) & (s.z < -0.56 + 0.5 * s.round**2)
        stripes = (s.round + 0.16) % 0.64 < 0.32
        return [
            (stripes & (s.z > 0.3), WHITE),
            *visor(s, "#2a0f38", "#b0308a", 0.35),
            *eyes(s, Eye(0.21, cheek=-0.45, gaze=(0, 0.15))),
            (smile, gloss("#7a1240")),
        ]

    return Design(
        Backdrop("#23307a", "#6fc8f0", 12),
        gloss("#f773a3"),
        helmet,
        matte("#ee5f96"),
        lambda s: [(s.side < 0.1 + 1.5 * s.z, GOLD), (s.side < 1.5 * s.z - 0.04, CREAM)],
        stance(4, -4, -4),
        (
            Hand((-0.4, 0.18, 0.52), (-0.5, 0, 1), (0, 1, 0), OPEN, 0.34),
            Hand((0.39, 0.18, 0.66), (0.4, 0, 1), (0, 1, 0), OPEN, 0.34),
        ),
        head=(-6, -4),
        trim=GOLD,
        build=0.94,
        on_the_helmet=[things.top_hat(), things.star(0.24, GOLD).turned(y=15, z=-42).moved(0.7, 0.82, -0.42)],
        on_the_chest=[things.bow_tie(gloss("#5a2a9a"))],
    )


def halo() -> Design:
    blue = gloss("#2a4fb8")

    def helmet(s):
        wing = (s.z - 0.42 - 0.22 * s.side) % 0.13 < 0.08
        laurels = wing & (s.z > 0.42 + 0.22 * s.side) & (s.z < 0.8) & (s.side > 0.16)
        look = Eye(0.18, lid=0.5, frown=0.22, cheek=-0.55, gaze=(-0.2, 0))
        return [
            (laurels, GOLD),
            (s.z < -0.78 + 0.25 * s.side, GOLD),
            *visor(s, "#2a1a08", "#e8a024", 0.32, 0.1),
            *eyes(s, look),
            *vents(s),
        ]

    return Design(
        Backdrop("#101c52", "#4a86f0", 24),
        WHITE,
        helmet,
        matte("#f0ece2"),
        lambda s: [(near(s.z + 0.9 * s.x, 0.22, 0.06), GOLD), (near(s.z + 0.9 * s.x, 0.22, 0.042), blue)],
        stance(-12, nod=-3),
        (Hand((-0.35, 0.22, 0.66), (-0.1, 0, 1), (0.3, 1, 0), "-|---", 0), ON_HIPS[1]),
        trim=GOLD,
        build=1.04,
        on_the_helmet=[things.halo()],
        on_the_chest=[things.star(0.05, GOLD).moved(0, 0.145, 0.22)],
    )
