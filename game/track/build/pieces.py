"""Builds the pieces of a track's courses."""

from collections.abc import Mapping, Sequence

from game.track.build import land_pieces, water_pieces
from game.track.build.piece_site import Extras, Site
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.model import Piece
from game.track.themes import Palette

_BUILDERS = land_pieces.BUILDERS | water_pieces.BUILDERS


def build_pieces(
    builder: TrackBuilder,
    palette: Palette,
    ribbons: Mapping[str, Ribbon],
    laid: Mapping[str, Sequence[Piece]],
) -> Extras:
    extras = Extras()
    for name, pieces in laid.items():
        site = Site(builder, palette, ribbons[name], extras)
        for piece in pieces:
            for part in piece.parts:
                _BUILDERS[part.kind](site, part)
    return extras
