"""The helmets, suits and poses of the wild ones."""

import numpy as np

from tools.modelling import ball, matte
from tools.portraits import things
from tools.portraits.drawing import Backdrop
from tools.portraits.sitter import DARK, ON_HIPS, Design, Hand, near, stance
from tools.portraits.things import GOLD, WHITE
from tools.portraits.visors import Eye, eyes, gloss, visor


def fuse() -> Design:
    def helmet(s):
        lick = np.abs((s.round * 2.1 + 0.5 * np.sin(5 * s.z)) % 1 - 0.5)
        flames = [(s.z < 0.42 + 0.85 * lick, gloss("#e0281e")), (s.z < 0.2 + 0.7 * lick, gloss("#ff8a1e"))]
        grin = s.oval(0, -0.5, 0.46, 0.33) & (s.z < -0.54 + 0.25 * s.round**2)
        wild = eyes(s, Eye(0.27, pupil=0.25), Eye(0.2, pupil=0.3, gaze=(-0.15, 0.1)))
        return [
            *flames,
            *visor(s, "#24100a", "#8a2a10", 0.36),
            *wild,
            (grin, WHITE),
            (grin & ((s.round + 0.015) % 0.14 < 0.025), DARK),
        ]

    return Design(
        Backdrop("#2a1230", "#d8402a", 18),
        gloss("#fcc721"),
        helmet,
        matte("#f5bd1f"),
        lambda s: [(near(s.z, 0.2, 0.06) & ((s.z + s.x) % 0.09 < 0.045), DARK)],
        stance(-4, 4),
        (
            Hand((-0.38, 0.17, 0.64), (-0.2, 0, 1), (0.3, 1, 0)),
            Hand((0.42, 0.17, 0.72), (0.2, 0, 1), (-0.3, 1, 0)),
        ),
        head=(6, 8),
        glove=matte("#e0281e"),
        build=0.9,
        on_the_helmet=[things.lit_fuse()],
    )


def gravel() -> Design:
    mud, chance = matte("#5a3d24"), np.random.default_rng(31)
    splashes = chance.uniform((-1.6, -0.8, 0.02), (1.6, 0.95, 0.075), (60, 3))

    def helmet(s):
        spots = [(s.oval(at, z, size, size), mud) for at, z, size in splashes]
        tide = s.z < -0.6 + 0.09 * np.sin(7 * s.round) + 0.05 * np.sin(17 * s.round)
        return [
            (tide, mud),
            *spots,
            *visor(s, "#241808", "#b0741c", 0.31),
            *spots[::7],
            *eyes(s, Eye(0.18, cheek=-0.2, gaze=(0, 0.25), pupil=0.42)),
        ]

    def dungarees(s):
        denim = ((s.side < 0.75) & (s.z < 0.24)) | near(np.abs(s.x), 0.1, 0.022) | (s.z < 0.08)
        return [((s.x % 0.07 < 0.02) | (s.z % 0.07 < 0.02), matte("#4f8a24")), (denim, matte("#35558f"))]

    return Design(
        Backdrop("#2f7fa8", "#fff0b0", 10),
        gloss("#94cc29"),
        helmet,
        matte("#86bb28"),
        dungarees,
        stance(-8, 3),
        (ON_HIPS[0], Hand((0.33, 0.28, 0.47), (-0.35, 1, 0), (-1, -0.35, 0), "|----")),
        head=(2, 4),
        trim=mud,
        glove=matte("#c89a5a"),
        build=1.1,
        on_the_helmet=[things.hedge()],
        on_the_chest=[ball(0.016, GOLD, (0.1, 0.135, 0.24)).mirrored()],
    )
