"""Pictures and looks for the tests."""

import base64
import io
import random
from typing import get_args

import numpy as np
from PIL import Image

from game.config.looks.layer import SIDES, Layer, Shape
from game.config.looks.look import Finish, Look

WORDS = "no", "null", "#1", "a: b", "'", "../x.png", "\\1b{red}", "Größe", "走れ", " 007 "


def png(pixels, **options):
    content = io.BytesIO()
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(content, "png", **options)
    return content.getvalue()


def noise(height, width, seed=0):
    return np.random.default_rng(seed).integers(1, 256, (height, width, 4), np.uint8)


def picture_layer(pixels, **keys):
    return Layer(kind="picture", picture=base64.b64encode(png(pixels)).decode(), **keys)


def any_look(seed, layers=20):
    chance = random.Random(seed)

    def layer(at):
        keys = {
            "side": chance.choice(list(SIDES)),
            **{key: chance.uniform(-0.5, 0.5) for key in ("x", "y", "sweep")},
            "size": chance.uniform(0.1, 0.5),
            "stretch": chance.uniform(0.5, 3),
            "turn": chance.uniform(-180, 180),
            "colour": chance.randbytes(3).hex(),
            **{key: chance.random() < 0.5 for key in ("mirrored", "flipped")},
        }
        if at % 5 == 4:
            return picture_layer(noise(2, 3, seed + at).repeat(16, 0).repeat(16, 1), **keys)
        kind, shape = ("stripe", "shape", "text", "shape")[at % 5], chance.choice(get_args(Shape))
        return Layer(kind=kind, shape=shape, text=chance.choice(WORDS), **keys)

    return Look(
        colour=chance.randbytes(3).hex(),
        finish=chance.choice(get_args(Finish)),
        number=chance.randrange(1000),
        plate=chance.choice(WORDS),
        wing="tall",
        drop=chance.random(),
        layers=[layer(at) for at in range(layers)],
    )


def heaviest_look(seed=0):
    """Its pictures are nearly as large as they may be, and do not pack."""
    return Look(colour="112233", layers=[picture_layer(noise(76, 78, 4 * seed + at)) for at in range(4)])
