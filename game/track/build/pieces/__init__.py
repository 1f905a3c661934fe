"""Builds the pieces of a track's courses."""

from collections.abc import Sequence

from game.track.build.pieces import afloat, on_land
from game.track.build.pieces.site import Site
from game.track.model import Piece

_BUILDERS = on_land.BUILDERS | afloat.BUILDERS


def build_pieces(site: Site, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        for part in piece.parts:
            _BUILDERS[part.kind](site, part)
