"""Keeps what the Tour has not yet given out of a look that comes from someone else."""

from typing import get_args

from game.config.looks.colours import Rims
from game.config.looks.look import Look
from game.profile.tour.progress import Tour


def within_reach(look: Look, tour: Tour) -> Look:
    """Its layers stay, since anyone may draw a stripe."""
    has_rims = look.rim_colour not in get_args(Rims) or look.rim_colour in tour.earned("rims")
    return look.changed(
        rim_colour=look.rim_colour if has_rims else "stock",
        smoke=look.smoke if look.smoke in tour.earned("smoke") else "white",
    )
