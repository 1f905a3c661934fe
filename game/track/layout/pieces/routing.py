"""Joins a track's ribbons and their pieces into its routes."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from game.language import translatable
from game.language.remarks import Remark
from game.track.layout.pieces.timetables import timed
from game.track.layout.ribbon import LayoutError, Ribbon
from game.track.layout.routes import route_of
from game.track.route import Part, Piece, Route

_FORK = 14  # samples for which a relay still runs along the road
Pieces = Mapping[str, Sequence[Piece]]
"""By route, along its ribbon."""


def is_reversed(route: str, reverse: bool) -> bool:
    """Whether it is driven from its end. A relay never is, nor a further road."""
    return reverse and route in ("main", "rough", "water")


def with_timetables(ribbons: Mapping[str, Ribbon], pieces: Pieces, reverse: bool) -> Pieces:
    return {name: timed(pieces[name], each, is_reversed(name, reverse)) for name, each in ribbons.items()}


def routes_of(
    ribbons: Mapping[str, Ribbon], pieces: Pieces, lead_in: range, reverse: bool
) -> dict[str, Route]:
    """`lead_in` are the samples of the main road that a relay starts with."""
    routes, pieces = {}, with_timetables(ribbons, pieces, reverse)
    for name, ribbon in ribbons.items():
        if name == "relay":
            main = ribbons["main"]
            _check_the_fork(pieces["main"], lead_in)
            route = route_of(main.part(np.array(lead_in) % len(main.points)), ribbon)
            met = [shifted_piece(each, -lead_in.start) for each in pieces["main"] if each.end < lead_in.stop]
            met += [shifted_piece(each, len(lead_in)) for each in pieces[name]]
        elif reverse:
            route, met = (
                route_of(ribbon.turned_round()),
                [turned_piece(each, ribbon) for each in pieces[name]],
            )
        else:
            route, met = route_of(ribbon), list(pieces[name])
        routes[name] = replace(route, pieces=tuple(sorted(met, key=lambda piece: piece.start)))
    return routes


def _check_the_fork(pieces: Sequence[Piece], lead_in: range) -> None:
    """`pieces` are the main road's."""
    for piece in pieces:
        if piece.start - _FORK < lead_in.stop <= piece.end:
            raise LayoutError(
                Remark(
                    f"leaves the road at its {piece.kind}. Move one of them.",
                    translatable("It leaves the road at a road piece. Move one of them."),
                ),
                0,
            )


def shifted_piece(piece: Piece, samples: int) -> Piece:
    parts = (replace(part, start=part.start + samples, end=part.end + samples) for part in piece.parts)
    return Piece.of(piece.kind, parts)


def turned_piece(piece: Piece, ribbon: Ribbon) -> Piece:
    last = len(ribbon.points) - (not ribbon.closed)

    def turned(part: Part) -> Part:
        moved = replace(part, start=last - part.end, end=last - part.start, low=-part.high, high=-part.low)
        return replace(moved, heights=part.heights[::-1], travel=-part.travel, side=-part.side)

    return Piece.of(piece.kind, map(turned, piece.parts))
