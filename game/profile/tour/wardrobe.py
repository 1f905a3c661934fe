"""Keeps what has not been won out of a look that comes from someone else."""

import math

from game.config.looks.colours import SWATCHES, rgb
from game.config.looks.look import Look
from game.config.prizes import Prize, paint_prize
from game.profile.tour.belongings import Belongings

_KINDS = {"rim_colour": "rims"} | {
    key: key for key in ("finish", "rim_style", "wing", "bumpers", "arches", "smoke")
}
"""By a look's key, the kind of prize that its values are."""


def within_reach(look: Look, belongings: Belongings) -> Look:
    """Its paint becomes the nearest that is owned. Its layers stay, since they are a friend's drawing."""
    usual = Look()
    changes = {
        key: getattr(usual, key)
        for key, kind in _KINDS.items()
        if not belongings.owns(Prize(kind, getattr(look, key)))
    }
    if not belongings.owns(paint_prize(look.colour)):
        owned = (each for each in SWATCHES if belongings.owns(paint_prize(each)))
        changes["colour"] = min(owned, key=lambda each: math.dist(rgb(each), rgb(look.colour)))
    return look.changed(**changes)
