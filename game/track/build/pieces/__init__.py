"""Builds the pieces of a track's roads and courses."""

from collections.abc import Sequence
from dataclasses import replace

from game.track.build.pieces import afloat, banked, jumps, on_land, pillars, railway, wet
from game.track.build.pieces.site import Site
from game.track.layout.pieces.banks import BANKS
from game.track.model import Piece

_BUILDERS = (
    on_land.BUILDERS
    | afloat.BUILDERS
    | banked.BUILDERS
    | jumps.BUILDERS
    | wet.BUILDERS
    | railway.BUILDERS
    | pillars.BUILDERS
)
_OF_THE_ROAD = ("jump", "dip")
"""These only shape the road, which is built already."""


def build_pieces(site: Site, pieces: Sequence[Piece]) -> None:
    parts = [part for piece in pieces for part in piece.parts if part.kind not in _OF_THE_ROAD]
    site = replace(site, banks=[part for part in parts if part.kind in BANKS])
    for part in parts:
        _BUILDERS[part.kind](site, part)
