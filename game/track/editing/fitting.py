"""Finds where a new piece fits, near the place that was asked for."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from game.config.tracks.pieces import AFLOAT, FOR_ROADS, PieceKind, PieceSpec
from game.files.document import KeyPath
from game.language import translatable
from game.track.editing.layout import DraftLayout, lay_out
from game.track.editing.values import ROADS, Data, refusal, rounded, rounded_place, with_item, with_value
from game.track.layout.pieces.laying import lay_pieces
from game.track.layout.ribbon import LayoutError, Ribbon
from game.track.layout.ways import path_of, ways_of
from game.track.model import Floats

ON_THE_WAY = 25.0
"""Metres beyond its edge, within which a click means the way."""
_SEARCH, _STRIDE = 90.0, 3  # m from the click, and samples from one try to the next
_STACKED = 3.0  # m of height between two parts of a way that lie over each other
_OFF_THE_MIDDLE = ("boost_pad", "puddle", "vent")
_SMALLER: dict[PieceKind, Data] = {"big_jump": {"length": 20, "height": 3}, "ford": {"length": 10}}
"""What is tried if the usual size fits nowhere."""


def routes_for(kind: PieceKind) -> tuple[str, ...]:
    if kind in FOR_ROADS:
        return *ROADS, "rough", "relay"
    return "water" if kind in AFLOAT else "rough", "relay"


def about_piece(kind: PieceKind) -> str:
    if kind in FOR_ROADS:
        return translatable("It lies on the road, a walker course or a relay.")
    if kind in AFLOAT:
        return translatable("It lies on a water course or a relay.")
    return translatable("It lies on a walker course or a relay.")


def with_piece(kind: PieceKind, layout: DraftLayout, place: Floats) -> tuple[Data, KeyPath]:
    """At the nearest place where it fits. If there is none, the error says what is wrong at the click."""
    found = layout.nearest(place, routes_for(kind))
    if not found or found[0] > ON_THE_WAY:
        raise refusal(about_piece(kind))
    route, ribbons, causes = found[1], _without_pieces(layout), []
    others = ways_of(layout.spec)[route].pieces
    # One that does not fit already should not keep all others off.
    others = () if _fault(others, ribbons, route) else others
    for keys in ({}, _SMALLER[kind]) if kind in _SMALLER else ({},):
        for at in _places_near(ribbons[route], place, kind in _OFF_THE_MIDDLE):
            piece = {"kind": kind, "at": at, **keys}
            new = PieceSpec.model_validate(piece)
            if not (cause := _fault([new], ribbons, route) or _fault([*others, new], ribbons, route)):
                return with_item(layout.data, (*path_of(route), "pieces"), piece)
            causes.append(cause)
    raise refusal(translatable("It fits nowhere near. {reason}"), reason=causes[0])


def _without_pieces(layout: DraftLayout) -> Mapping[str, Ribbon]:
    """Pieces reshape their ways, but are laid out on the plain ones."""
    data = layout.data
    for route in ways_of(layout.spec):
        data = with_value(data, (*path_of(route), "pieces"), None)
    return layout.ribbons | lay_out(data, Path("track.yaml")).ribbons


def _fault(pieces: Sequence[PieceSpec], ribbons: Mapping[str, Ribbon], route: str) -> str:
    try:
        lay_pieces(pieces, ribbons, route)
    except LayoutError as error:
        return error.cause
    return ""


def _places_near(way: Ribbon, place: Floats, may_lie_aside: bool) -> Iterator[list[float]]:
    """The nearest first."""
    gaps = np.hypot(*(way.points[:, :2] - place).T)
    nearest = int(gaps.argmin())
    for sample in np.argsort(gaps).tolist():
        if gaps[sample] < gaps[nearest] + _SEARCH and (sample - nearest) % _STRIDE == 0:
            yield place_on(way, sample, place, way.half_widths[sample] - 2.5 if may_lie_aside else 0.0)


def place_on(way: Ribbon, sample: int, place: Floats, room: float) -> list[float]:
    """Toward `place`, at most `room` metres from the middle. It has a height only where that is needed."""
    middle, left = way.points[sample], way.lefts[sample]
    aside = np.clip((place - middle[:2]) @ left, -room, room)
    overlapping = np.hypot(*(way.points[:, :2] - middle[:2]).T) < 2 * way.half_widths
    is_stacked = (np.abs(way.points[overlapping, 2] - middle[2]) > _STACKED).any()
    return [*rounded_place(middle[:2] + left * aside), *([rounded(middle[2], 1)] if is_stacked else [])]
