"""Finds where each piece of a track file lies on its way, and whether it fits there."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from game.config.tracks.pieces import AFLOAT, DEFAULTS, FOR_ROADS, LIMITS, PieceSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.layout.pieces.earthworks import reshaped
from game.track.layout.pieces.for_courses import COURSE_PARTS
from game.track.layout.pieces.for_roads import GENTLEST_BANK, ROAD_PARTS, in_samples
from game.track.layout.pieces.keys import PieceKeys
from game.track.layout.ribbon import STEP, LayoutError, Ribbon
from game.track.layout.ways import is_road
from game.track.model import Piece

_GRID_ROOM = 50.0  # m kept clear on either side of a start line
_FURTHEST, _FURTHEST_CORNER = 3.0, 120.0  # m beyond the way's edge
_CLEAR_OF_JUNCTIONS = 8  # samples
_NARROWEST = {
    "stones": 11.0,
    "fork": 14.0,
    "gate": 10.0,
    "slalom": 16.0,
    "big_jump": 8.0,
    "bowl": 8.0,
    "pillars": 12.0,
}
_ABREAST = (
    {"sandbank", "ring", "ramp"},
    {"boost_pad", "puddle", "vent"},
    {"boost_pad", "bowl"},
    {"boost_pad", "wall_ride"},
)
"""The kinds that may share a stretch of the way."""


def lay_pieces(specs: Sequence[PieceSpec], ribbons: Mapping[str, Ribbon], route: str) -> list[Piece]:
    """A `LayoutError` names the piece as its point."""
    ribbon, ways = ribbons[route], list(ribbons.values())
    laid: list[Piece] = []
    # Pads come last, since they may lie on a wall that the way is widened for.
    for index, spec in sorted(enumerate(specs), key=lambda each: each[1].kind == "boost_pad"):
        try:
            if is_road(route) and spec.kind not in FOR_ROADS:
                raise LayoutError(f"is a {spec.kind}, but a road takes only: {', '.join(FOR_ROADS)}.")
            way = (
                reshaped(ribbon, [each for each in laid if each.kind == "wall_ride"])
                if spec.kind == "boost_pad"
                else ribbon
            )
            piece = _lay(spec, way, ways, _nearest(spec, way))
            _check_room(piece, ribbon, laid)
        except LayoutError as error:
            raise LayoutError(error.cause, index) from None
        laid.append(piece)
    return laid


def _nearest(spec: PieceSpec, ribbon: Ribbon) -> int:
    gaps = ribbon.gaps_to(spec.at)
    sample = int(gaps.argmin())
    if gaps[sample] <= ribbon.half_widths[sample] + _FURTHEST:
        return sample
    if spec.kind in ("bowl", "wall_ride"):
        # The point of the file that makes a corner lies outside it.
        apex = int(np.where(np.abs(ribbon.curvatures) > GENTLEST_BANK, gaps, np.inf).argmin())
        if gaps[apex] < _FURTHEST_CORNER:
            return apex
    x, y, _ = ribbon.points[sample]
    raise LayoutError(
        Remark(
            f"is not on the way, which comes nearest at [{x:.0f}, {y:.0f}].",
            translatable("It is not on the road."),
        )
    )


def _checked_keys(spec: PieceSpec) -> dict[str, Any]:
    keys, given = DEFAULTS[spec.kind], spec.model_dump(exclude_none=True, exclude={"kind", "at"})
    if unknown := given.keys() - keys:
        taken = f"only: {', '.join(keys)}" if keys else "no keys"
        raise LayoutError(f"has a {min(unknown)}, but the kind {spec.kind} takes {taken}.")
    for key, value in given.items():
        if (limits := LIMITS.get((spec.kind, key))) and not limits[0] <= value <= limits[1]:
            raise LayoutError(
                f"has a {key} of {value:g}, but a {spec.kind} takes {limits[0]:g} to {limits[1]:g}."
            )
    return keys | given


def _lay(spec: PieceSpec, ribbon: Ribbon, ways: Sequence[Ribbon], sample: int) -> Piece:
    keys, half = _checked_keys(spec), float(ribbon.half_widths[sample])
    if 2 * half + 0.05 < _NARROWEST.get(spec.kind, 0):
        raise LayoutError(
            Remark(
                f"needs a way {_NARROWEST[spec.kind]:g} m wide, but it is {2 * half:.0f} m there.",
                translatable("It needs a road {least} m wide. This one has {width} m."),
                least=_NARROWEST[spec.kind],
                width=2 * half,
            )
        )
    apart = spec.at[:2] - ribbon.points[sample, :2]
    ahead, offset = float(apart @ ribbon.forwards[sample]), float(apart @ ribbon.lefts[sample])
    parts = (COURSE_PARTS | ROAD_PARTS)[spec.kind](PieceKeys(ribbon, ways, sample, ahead, offset, **keys))
    return Piece.of(spec.kind, (in_samples(part, sample) for part in parts))


def _check_room(piece: Piece, ribbon: Ribbon, others: Sequence[Piece]) -> None:
    margin = _GRID_ROOM / STEP
    if piece.start < margin or piece.end > len(ribbon.points) - margin:
        where = "the start line" if ribbon.closed else "an end of the route"
        raise LayoutError(
            Remark(
                f"reaches within {_GRID_ROOM:g} m of {where}. Move it, or make it shorter.",
                translatable("It comes within {distance} m of the start or the finish."),
                distance=_GRID_ROOM,
            )
        )
    if ribbon.at_junctions(_CLEAR_OF_JUNCTIONS)[int(piece.start) : int(piece.end) + 1].any():
        raise LayoutError(
            Remark(
                "reaches into a junction. Move it, or make it shorter.",
                translatable("It reaches into a junction."),
            )
        )
    afloat = ribbon.surfaces[int(piece.start) : int(piece.end) + 1] == "water"
    if (afloat != (piece.kind in AFLOAT)).any():
        ground = "water" if piece.kind in AFLOAT else "land"
        raise LayoutError(
            Remark(
                f"should lie wholly on {ground}, since its kind is {piece.kind}.",
                translatable("It lies partly on land, and partly on water."),
            )
        )
    for other in others:
        abreast = any({piece.kind, other.kind} <= kinds for kinds in _ABREAST) and (
            piece.kind != other.kind or piece.kind not in ("bowl", "wall_ride")
        )
        if not abreast and (shared := min(piece.end, other.end) - max(piece.start, other.start)) > 0:
            raise LayoutError(
                Remark(
                    f"overlaps the {other.kind} beside it by {shared * STEP:.0f} m.",
                    translatable("It overlaps another piece by {length} m."),
                    length=shared * STEP,
                )
            )
