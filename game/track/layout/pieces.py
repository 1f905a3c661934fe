"""Lays the pieces of a course along a route, as plain parts that are built, judged and steered round."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from game.config.tracks.pieces import AFLOAT, DEFAULTS, PieceSpec
from game.track.layout.ribbon import STEP, LayoutError, Ribbon
from game.track.model import Part, PartKind, Piece, Route

_GRID_ROOM = 50.0  # m kept clear on either side of a start line
_FURTHEST = 3.0  # m beyond the way's edge
_OVERHANG = 2.5  # m that a hurdle or a line of floats reaches beyond the way
_LONGEST_GAP = 14.0
_CAUSEWAY, _CAUSEWAY_RAMP, _RUN_UP, _ISLAND = 2.4, 15.0, 10.0, 22.0
_STONE_HEIGHT, _STONE_RAMP, _STONE_BANK = 1.1, 8.0, 3.0
_STONE_LENGTH, _STONE_GAP, _STONE_WIDTH, _STONE_LANE = 11.0, 5.0, 5.0, 2.7
_GATE_SHARE = 0.42  # of the way's width
_BUOY_OFFSET = 1.5
_RAMP_RUN = 7.0  # m for each metre of height
_NARROWEST = {"stones": 11.0, "fork": 14.0, "gate": 10.0, "slalom": 16.0}


@dataclass(frozen=True)
class _PieceKeys:
    """A piece's keys with their defaults filled in, and the way at its middle."""

    half: float
    offset: float
    count: int = 1
    spacing: float = 0.0
    length: float = 0.0
    width: float = 0.0
    height: float = 0.0
    period: float = 0.0
    side: str = "left"

    def row(self, spacing: float) -> Iterator[tuple[float, int]]:
        """Metres from the middle, and a side that alternates: 1 for the left."""
        first = 1 if self.side == "left" else -1
        for index in range(self.count):
            yield (index - (self.count - 1) / 2) * spacing, first * (-1) ** index


def _around(kind: PartKind, along: float, length: float, offset: float, width: float, height: float) -> Part:
    ends, sides = (along - length / 2, along + length / 2), (offset - width / 2, offset + width / 2)
    return Part(kind, *ends, *sides, (height, height))


def _hurdles(site: _PieceKeys) -> Iterator[Part]:
    for along, _ in site.row(site.spacing):
        yield _around("hurdle", along, 0.4, 0, 2 * site.half + _OVERHANG, 0.95)


def _sweepers(site: _PieceKeys) -> Iterator[Part]:
    for along, side in site.row(site.spacing):
        disc = _around("sweeper", along, 2 * site.half, 0, 2 * site.half, 0.95)
        yield replace(disc, spin=side * 360 / site.period)


def _gates(site: _PieceKeys) -> Iterator[Part]:
    width = 2 * site.half * _GATE_SHARE
    reach = site.half - width / 2
    for along, side in site.row(site.spacing):
        door = _around("gate", along, 0.6, side * reach, width, 3.4)
        yield replace(door, period=site.period, travel=-2 * side * reach)


def _approaches(
    end: float, ramp: float, deck: float, sides: tuple[float, float], height: float
) -> list[Part]:
    """A ramp and a level run-up on either side of what reaches `end` metres from the middle."""
    return [
        Part("deck", -end - deck - ramp, -end - deck, *sides, (0, height)),
        Part("deck", -end - deck, -end, *sides, (height, height)),
        Part("deck", end, end + deck, *sides, (height, height)),
        Part("deck", end + deck, end + deck + ramp, *sides, (height, 0)),
    ]


def _causeway(site: _PieceKeys, low: float, high: float) -> Iterator[Part]:
    if site.length > _LONGEST_GAP:
        raise LayoutError(
            f"has a gap of {site.length:g} m, but no walker jumps more than {_LONGEST_GAP:g} m."
        )
    gaps = [
        _around("gap", along, site.length, (low + high) / 2, high - low, _CAUSEWAY)
        for along, _ in site.row(site.length + _ISLAND)
    ]
    yield from _approaches(gaps[-1].end, _CAUSEWAY_RAMP, _RUN_UP, (low, high), _CAUSEWAY)
    yield from gaps
    yield from (replace(gap, kind="deck", start=gap.end, end=gap.end + _ISLAND) for gap in gaps[:-1])


def _gaps(site: _PieceKeys) -> Iterator[Part]:
    return _causeway(site, -site.half - 1, site.half + 1)


def _fork(site: _PieceKeys) -> Iterator[Part]:
    """The quick way has gaps. The safe way, beside it, has rubble."""
    left, right = (0.0, site.half + 1), (-site.half - 1, 0.0)
    quick, safe = (left, right) if site.side == "left" else (right, left)
    yield from _causeway(site, *quick)
    reach = site.count * (site.length + _ISLAND) / 3
    yield Part("rubble", -reach, reach, *safe, (0.55, 0.55))


def _stones(site: _PieceKeys) -> Iterator[Part]:
    stones = [
        _around("stone", along, _STONE_LENGTH, side * _STONE_LANE, _STONE_WIDTH, _STONE_HEIGHT)
        for along, side in site.row(_STONE_LENGTH + _STONE_GAP)
    ]
    end, sides = stones[-1].end, (-site.half - 1, site.half + 1)
    yield from _approaches(end, _STONE_RAMP, _STONE_BANK, sides, _STONE_HEIGHT)
    yield Part("pool", -end, end, *sides, (_STONE_HEIGHT, _STONE_HEIGHT))
    yield from stones


def _slalom(site: _PieceKeys) -> Iterator[Part]:
    """A line of floats runs from each buoy to the edge, on the side that is wrong."""
    for along, side in site.row(site.spacing):
        low, high = sorted((side * _BUOY_OFFSET, -side * (site.half + _OVERHANG)))
        yield Part("boom", along - 0.3, along + 0.3, low, high, (0.6, 0.6))


def _swell(site: _PieceKeys) -> Iterator[Part]:
    for along, _ in site.row(site.spacing):
        yield _around("wave", along, site.spacing, 0, 2 * site.half, site.height)


def _sandbank(site: _PieceKeys) -> Iterator[Part]:
    yield _around("sandbank", 0, site.length, site.offset, site.width, 0.55)


def _ramp(site: _PieceKeys) -> Iterator[Part]:
    yield _around("ramp", 0, 2 * _RAMP_RUN * site.height, site.offset, site.width, site.height)


def _ring(site: _PieceKeys) -> Iterator[Part]:
    yield _around("ring", 0, 0.6, site.offset, site.width, site.width * 0.8)


_PARTS: dict[str, Callable[[_PieceKeys], Iterator[Part]]] = {
    "hurdle": _hurdles,
    "gap": _gaps,
    "stones": _stones,
    "sweeper": _sweepers,
    "gate": _gates,
    "fork": _fork,
    "slalom": _slalom,
    "swell": _swell,
    "sandbank": _sandbank,
    "ramp": _ramp,
    "ring": _ring,
}


def lay_pieces(specs: Sequence[PieceSpec], ribbon: Ribbon) -> list[Piece]:
    """A `LayoutError` names the piece as its point."""
    laid: list[Piece] = []
    for index, spec in enumerate(specs):
        try:
            piece = _lay(spec, ribbon, _nearest(spec, ribbon))
            _check_room(piece, ribbon, laid)
        except LayoutError as error:
            raise LayoutError(str(error), index) from None
        laid.append(piece)
    return laid


def _nearest(spec: PieceSpec, ribbon: Ribbon) -> int:
    gaps = np.hypot(*(ribbon.points[:, :2] - spec.at).T)
    sample = int(gaps.argmin())
    if gaps[sample] > ribbon.half_widths[sample] + _FURTHEST:
        x, y, _ = ribbon.points[sample]
        raise LayoutError(f"is not on the way, which comes nearest at [{x:.0f}, {y:.0f}].")
    return sample


def _lay(spec: PieceSpec, ribbon: Ribbon, sample: int) -> Piece:
    keys, given = DEFAULTS[spec.kind], spec.model_dump(exclude_none=True, exclude={"kind", "at"})
    if unknown := given.keys() - keys:
        raise LayoutError(f"has a {min(unknown)}, but the kind {spec.kind} takes only: {', '.join(keys)}.")
    half = float(ribbon.half_widths[sample])
    if 2 * half + 0.05 < _NARROWEST.get(spec.kind, 0):
        raise LayoutError(f"needs a way {_NARROWEST[spec.kind]:g} m wide, but it is {2 * half:.0f} m there.")
    offset = float((spec.at - ribbon.points[sample, :2]) @ ribbon.lefts[sample])
    parts = tuple(
        replace(part, start=sample + part.start / STEP, end=sample + part.end / STEP)
        for part in _PARTS[spec.kind](_PieceKeys(half, offset, **{**keys, **given}))
    )
    return Piece(spec.kind, tuple(sorted(parts, key=lambda part: part.start)))


def _check_room(piece: Piece, ribbon: Ribbon, others: Sequence[Piece]) -> None:
    margin = _GRID_ROOM / STEP
    if piece.start < margin or piece.end > len(ribbon.points) - margin:
        where = "the start line" if ribbon.closed else "an end of the route"
        raise LayoutError(f"reaches within {_GRID_ROOM:g} m of {where}. Move it, or make it shorter.")
    afloat = ribbon.surfaces[int(piece.start) : int(piece.end) + 1] == "water"
    if (afloat != (piece.kind in AFLOAT)).any():
        ground = "water" if piece.kind in AFLOAT else "land"
        raise LayoutError(f"should lie wholly on {ground}, since its kind is {piece.kind}.")
    for other in others:
        # Those that leave a way past them may lie abreast.
        abreast = {piece.kind, other.kind} <= {"sandbank", "ring", "ramp"}
        if not abreast and (shared := min(piece.end, other.end) - max(piece.start, other.start)) > 0:
            raise LayoutError(f"overlaps the {other.kind} beside it by {shared * STEP:.0f} m.")


def with_pieces(route: Route, ribbon: Ribbon, pieces: Sequence[Piece], reverse: bool = False) -> Route:
    """The route ends with `ribbon`, along which the pieces were laid; or with `reverse`, runs it backward."""
    count = len(route.points)
    last, before = count if route.closed else count - 1, count - len(ribbon.points)

    def moved(part: Part) -> Part:
        if not reverse:
            return replace(part, start=part.start + before, end=part.end + before)
        ends, sides = (last - part.end, last - part.start), (-part.high, -part.low)
        return Part(part.kind, *ends, *sides, part.heights[::-1], part.period, -part.travel, part.spin)

    def in_order(piece: Piece) -> Piece:
        return Piece(piece.kind, tuple(sorted(map(moved, piece.parts), key=lambda part: part.start)))

    return replace(route, pieces=tuple(sorted(map(in_order, pieces), key=lambda piece: piece.start)))
