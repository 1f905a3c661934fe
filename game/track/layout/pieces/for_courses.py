"""The parts of the pieces for walkers and hover craft."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.language import translatable
from game.language.remarks import Remark
from game.track.layout.pieces.keys import PieceKeys, around
from game.track.layout.ribbon import LayoutError
from game.track.model import Part

_OVERHANG = 2.5  # m that a hurdle or a line of floats reaches beyond the way
_LONGEST_GAP = 14.0
_CAUSEWAY, _CAUSEWAY_RAMP, _RUN_UP, _ISLAND = 2.4, 15.0, 10.0, 22.0
_STONE_HEIGHT, _STONE_RAMP, _STONE_BANK = 1.1, 8.0, 3.0
_STONE_LENGTH, _STONE_GAP, _STONE_WIDTH, _STONE_LANE = 11.0, 5.0, 5.0, 2.7
_GATE_SHARE = 0.42  # of the way's width
_BUOY_OFFSET = 1.5
_RAMP_RUN = 7.0  # m for each metre of height


def _hurdles(site: PieceKeys) -> Iterator[Part]:
    for along, _ in site.row(site.spacing):
        yield around("hurdle", along, 0.4, 0, 2 * site.half + _OVERHANG, 0.95)


def _sweepers(site: PieceKeys) -> Iterator[Part]:
    for along, side in site.row(site.spacing):
        disc = around("sweeper", along, 2 * site.half, 0, 2 * site.half, 0.95)
        yield replace(disc, spin=side * 360 / site.period)


def _gates(site: PieceKeys) -> Iterator[Part]:
    width = 2 * site.half * _GATE_SHARE
    reach = site.half - width / 2
    for along, side in site.row(site.spacing):
        door = around("gate", along, 0.6, side * reach, width, 3.4)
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


def _causeway(site: PieceKeys, low: float, high: float) -> Iterator[Part]:
    if site.length > _LONGEST_GAP:
        raise LayoutError(
            Remark(
                f"has a gap of {site.length:g} m, but no walker jumps more than {_LONGEST_GAP:g} m.",
                translatable("No walker jumps more than {most} m."),
                most=_LONGEST_GAP,
            )
        )
    gaps = [
        around("gap", along, site.length, (low + high) / 2, high - low, _CAUSEWAY)
        for along, _ in site.row(site.length + _ISLAND)
    ]
    yield from _approaches(gaps[-1].end, _CAUSEWAY_RAMP, _RUN_UP, (low, high), _CAUSEWAY)
    yield from gaps
    yield from (replace(gap, kind="deck", start=gap.end, end=gap.end + _ISLAND) for gap in gaps[:-1])


def _gaps(site: PieceKeys) -> Iterator[Part]:
    return _causeway(site, -site.half - 1, site.half + 1)


def _fork(site: PieceKeys) -> Iterator[Part]:
    """The quick way has gaps. The safe way, beside it, has rubble."""
    left, right = (0.0, site.half + 1), (-site.half - 1, 0.0)
    quick, safe = (left, right) if site.side == "left" else (right, left)
    yield from _causeway(site, *quick)
    reach = site.count * (site.length + _ISLAND) / 3
    yield Part("rubble", -reach, reach, *safe, (0.55, 0.55))


def _stones(site: PieceKeys) -> Iterator[Part]:
    stones = [
        around("stone", along, _STONE_LENGTH, side * _STONE_LANE, _STONE_WIDTH, _STONE_HEIGHT)
        for along, side in site.row(_STONE_LENGTH + _STONE_GAP)
    ]
    end, sides = stones[-1].end, (-site.half - 1, site.half + 1)
    yield from _approaches(end, _STONE_RAMP, _STONE_BANK, sides, _STONE_HEIGHT)
    yield Part("pool", -end, end, *sides, (_STONE_HEIGHT, _STONE_HEIGHT))
    yield from stones


def _slalom(site: PieceKeys) -> Iterator[Part]:
    """A line of floats runs from each buoy to the edge, on the side that is wrong."""
    for along, side in site.row(site.spacing):
        low, high = sorted((side * _BUOY_OFFSET, -side * (site.half + _OVERHANG)))
        yield Part("boom", along - 0.3, along + 0.3, low, high, (0.6, 0.6))


def _swell(site: PieceKeys) -> Iterator[Part]:
    for along, _ in site.row(site.spacing):
        yield around("wave", along, site.spacing, 0, 2 * site.half, site.height)


def _sandbank(site: PieceKeys) -> Iterator[Part]:
    yield around("sandbank", 0, site.length, site.offset, site.width, 0.55)


def _ramp(site: PieceKeys) -> Iterator[Part]:
    yield around("ramp", 0, 2 * _RAMP_RUN * site.height, site.offset, site.width, site.height)


def _ring(site: PieceKeys) -> Iterator[Part]:
    yield around("ring", 0, 0.6, site.offset, site.width, site.width * 0.8)


COURSE_PARTS: dict[str, Callable[[PieceKeys], Iterator[Part]]] = {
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
