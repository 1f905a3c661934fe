"""The parts of the pieces that any vehicle can drive, and what each needs of the road."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from game.language import percent, translatable
from game.language.remarks import Remark
from game.track import hazards
from game.track.hazards import Timetable
from game.track.layout.buildings import PILLAR, STOREY
from game.track.layout.crossings import side_room
from game.track.layout.pieces import banks
from game.track.layout.pieces.keys import PieceKeys, around
from game.track.layout.ribbon import STEP, LayoutError, smoothed
from game.track.model import Indices, Part, PartKind

GENTLEST_BANK = 1 / 150  # 1/m
JUMP_FOOT = 16.0
"""Metres over which a big jump's ramp curves up from the road."""
FORD_SPREAD = 1.35
"""Times its length that a ford's dip reaches either way."""
SHED_LENGTH = hazards.CARRIAGE_LENGTH + 3
_SMALLEST_BEND, _TIGHTEST_BANK = 45.0, 12.0  # degrees, m
_SHORT_STRAIGHT = 10  # samples between two bends that still make one corner
_WIDEST_BOWL = 16.0
_INTO_THE_CORNER = 0.36  # the share of a shell's blend that lies within the corner
_STRIP_LENGTH, _STRIP_SPACING, _STRIP_ACROSS = 11.0, 24.0, (0.5, 0.92)
_WALL_ROOM = banks.WALL_OUTSIDE + 3
_STRAIGHTEST, _STEEPEST = 8.0, 0.12  # degrees that a jump's road may turn; a slope
_VOID_SHARE = 0.5
_CATWALK, _SHOULDER = 3.6, 1.7  # m of it within the road's edge, and beyond
_CROSSING_ROOM = 12.0  # m before and after the rails
_STEEP_CUT = 6.0  # m that a stream or a railway keeps from another way, and as much again for any drop
_NO_ROOM = translatable("It needs {least} m free beside the road, but has {free} m.")
_IN_THE_OPEN = Remark("in the open", translatable("It should lie in the open."))
_ON_THE_GROUND = Remark("on the ground", translatable("The road should lie on the ground there."))
_ON_A_FLOOR = Remark(
    "level on a building's floor, under its ceiling",
    translatable("It should stand on a level floor of a car park."),
)


def _corner(site: PieceKeys) -> tuple[int, int, int]:
    """Its first and last sample, counted from the piece's, and the side of its outside."""
    ribbon = site.ribbon
    bends = smoothed(ribbon.curvatures, 1.5, ribbon.closed)
    turn = 1 if bends[site.sample] > 0 else -1
    bending = np.flatnonzero(bends * turn > GENTLEST_BANK)
    corners = np.split(bending, np.flatnonzero(np.diff(bending) > _SHORT_STRAIGHT) + 1)
    own = next((each for each in corners if len(each) and each[0] <= site.sample <= each[-1]), None)
    if own is None:
        raise LayoutError(
            Remark(
                "should lie in a corner, but the way is too straight there.",
                translatable("It should lie in a corner."),
            )
        )
    first, last = int(own[0]), int(own[-1])
    angle = math.degrees(abs(ribbon.curvatures[first : last + 1].sum()) * STEP)
    is_cut = first == 0 or last == len(bends) - 1
    if angle < _SMALLEST_BEND - 3 and not is_cut:
        raise LayoutError(
            Remark(
                f"needs a corner of {_SMALLEST_BEND:g}° or more, but this one turns {angle:.0f}°.",
                translatable("It needs a corner of {least}° or more. This one has {angle}°."),
                least=_SMALLEST_BEND,
                angle=angle,
            )
        )
    if (radius := 1 / np.abs(bends[own]).max()) < _TIGHTEST_BANK:
        raise LayoutError(
            Remark(
                f"needs a radius of {_TIGHTEST_BANK:g} m or more, but it is {radius:.0f} m there.",
                translatable("It needs a corner radius of {least} m or more. This one has {radius} m."),
                least=_TIGHTEST_BANK,
                radius=radius,
            )
        )
    return first - site.sample, last - site.sample, -turn


def _shell(site: PieceKeys, kind: PartKind, width: Callable[[Indices], float], angle: float) -> Part:
    first, last, side = _corner(site)
    across = width(site.samples(first * STEP, last * STEP))
    height = banks.rim_height(kind, across, angle)
    blend = banks.blend_length(height)
    reach = max((last - first) * STEP / 2 + (1 - _INTO_THE_CORNER) * blend, blend)
    shell = around(kind, (first + last) * STEP / 2, 2 * reach, 0, across, height)
    spans = site.ribbon.spans[site.samples(shell.start, shell.end)]
    if "tunnel" in spans or "deck" in spans:
        raise LayoutError(
            Remark(
                "reaches into a tunnel or a building, which has no room for it.",
                translatable("It reaches into a tunnel or a building."),
            )
        )
    return replace(shell, side=side)


def _bowl(site: PieceKeys) -> Iterator[Part]:
    def width(corner: Indices) -> float:
        return min(2 * float(site.ribbon.half_widths[corner].min()), _WIDEST_BOWL)

    yield _shell(site, "bowl", width, site.angle)


def _wall_ride(site: PieceKeys) -> Iterator[Part]:
    """The way is widened to take the wall, so its middle moves outward."""
    wall, ribbon = _shell(site, "wall", lambda _: banks.WALL_WIDTH, banks.WALL_ANGLE), site.ribbon
    first, last = (each * STEP for each in banks.full_stretch(in_samples(wall, 0)))
    along = site.samples(first, last)
    free = 2 * (side_room(ribbon)[along, int(wall.side < 0)] - ribbon.half_widths[along]).min()
    if free < _WALL_ROOM:
        raise LayoutError(
            Remark(
                f"needs {_WALL_ROOM:g} m free outside the corner, but has {free:.0f} m.",
                _NO_ROOM,
                least=_WALL_ROOM,
                free=free,
            )
        )
    count = max(round((last - first) / _STRIP_SPACING), 1)
    strips = (first + (last - first) * (np.arange(count) + 0.5) / count).tolist()
    rims = [float(ribbon.half_widths[site.samples(at, at)[0]]) + banks.WALL_OUTSIDE / 2 for at in strips]
    yield _beside(wall, wall.side, rims[0] - banks.WALL_WIDTH, rims[0])
    for middle, rim in zip(strips, rims, strict=True):
        inner, outer = (rim - banks.WALL_WIDTH * (1 - share) for share in _STRIP_ACROSS)
        yield _beside(around("pad", middle, _STRIP_LENGTH, 0, 0, 0), wall.side, inner, outer)


def _beside(part: Part, side: int, inner: float, outer: float) -> Part:
    """Between these metres to that side of the way's middle."""
    low, high = sorted((side * inner, side * outer))
    return replace(part, low=low, high=high, side=side)


def in_samples(part: Part, middle: int) -> Part:
    """A part that was measured in metres from that sample."""
    return replace(part, start=middle + part.start / STEP, end=middle + part.end / STEP)


def jump_slope(length: float) -> float:
    """Of the ramps. At as many m/s as there are metres between the lips, the flight takes one second."""
    return 4.9 / length


def _big_jump(site: PieceKeys) -> Iterator[Part]:
    # Each lip lies on a sample, so that it is sharp.
    lip = round(site.length / 2 / STEP) * STEP
    end = lip + site.height / jump_slope(2 * lip) + JUMP_FOOT / 2
    along, half = site.samples(-end, end), site.half
    turns = np.cumsum(site.ribbon.curvatures[along]) * STEP
    if (turn := math.degrees(np.ptp(turns))) > _STRAIGHTEST:
        raise LayoutError(
            Remark(
                f"needs {2 * end:.0f} m of straight, but the way turns by {turn:.0f}° along it.",
                translatable("It needs a straight of {length} m."),
                length=2 * end,
            )
        )
    _check_ground(site, end, ("ground", "ledge", "bridge", "ramp", "roof"), _IN_THE_OPEN)
    whole = around("jump", 0, 2 * end, 0, 2 * half, site.height)
    yield whole
    marked = end - JUMP_FOOT / 4
    yield replace(whole, kind="slope", start=-marked, end=-lip, heights=(0, site.height))
    yield replace(whole, kind="slope", start=lip, end=marked, heights=(site.height, 0))
    if site.gap:
        side, edge = 1 if site.side == "left" else -1, round(lip * _VOID_SHARE / STEP) * STEP
        void = around("void", 0, 2 * edge, 0, 0, 0)
        yield _beside(void, side, -half - 2 * _SHOULDER, half - _CATWALK)
        yield _beside(replace(void, kind="catwalk"), side, half - _CATWALK, half + _SHOULDER)


def _check_ground(site: PieceKeys, reach: float, spans: tuple[str, ...], where: Remark) -> None:
    ribbon, along = site.ribbon, site.samples(-reach, reach)
    if wrong := set(ribbon.spans[along].tolist()) - set(spans):
        raise LayoutError(
            Remark(f"should lie {where}, but the way's span is {min(wrong)} there.", where.sentence)
        )
    if ribbon.kickers[along].any():
        raise LayoutError(
            Remark("lies on the jump of one of the way's points.", translatable("It lies on a jump."))
        )
    if (slope := np.abs(np.diff(ribbon.points[along, 2])).max(initial=0) / STEP) > _STEEPEST:
        raise LayoutError(
            Remark(
                f"needs a slope of {_STEEPEST:.0%} at most, but it is {slope:.0%} there.",
                translatable("The road is too steep for it: {slope}, where {most} is the most."),
                slope=partial(percent, slope),
                most=partial(percent, _STEEPEST),
            )
        )


def _on_the_way(site: PieceKeys, part: Part) -> Part:
    if abs(site.offset) > site.half:
        raise LayoutError(
            Remark(
                f"lies {abs(site.offset) - site.half:.1f} m beyond the way's edge.",
                translatable("It is not on the road."),
            )
        )
    return replace(part, start=part.start + site.ahead, end=part.end + site.ahead)


def _boost_pad(site: PieceKeys) -> Iterator[Part]:
    yield _on_the_way(site, around("pad", 0, site.length, site.offset, site.width, 0))


def _puddle(site: PieceKeys) -> Iterator[Part]:
    yield _on_the_way(site, around("puddle", 0, site.length, site.offset, site.width, site.depth))


def _vent(site: PieceKeys) -> Iterator[Part]:
    vent = around("vent", 0, site.width, site.offset, site.width, 0)
    yield _on_the_way(
        site, replace(vent, timetable=Timetable(site.period, site.delay, hazards.ERUPTION_TIME))
    )


def _pillars(site: PieceKeys) -> Iterator[Part]:
    """To the left and the right in turn."""
    row = list(site.row(site.spacing))
    _check_ground(site, row[-1][0] + PILLAR, ("deck",), _ON_A_FLOOR)
    for along, side in row:
        half = site.ribbon.half_widths[site.samples(along, along)].min()
        if site.width + PILLAR > 2 * half:
            raise LayoutError(
                Remark(
                    f"has a width of {site.width:g} m, which puts a pillar beside the way.",
                    translatable("It is wider than the road."),
                )
            )
        yield around("pillar", along, PILLAR, side * site.width / 2, PILLAR, STOREY)


def _reaches(site: PieceKeys, width: float, beyond: float, least: float) -> tuple[float, float]:
    """The offsets to which a stream or a railway can run. It takes `beyond` metres more at each end."""
    ribbon, at = site.ribbon, site.sample
    points = np.vstack([way.points for way in site.ways])
    halves = np.concatenate([way.half_widths for way in site.ways])
    apart = points - ribbon.points[at]
    aside, ahead = apart[:, :2] @ ribbon.lefts[at], apart[:, :2] @ ribbon.forwards[at]
    room = halves + _STEEP_CUT + np.minimum(np.abs(apart[:, 2]), _STEEP_CUT)
    # Its own road runs on through it.
    in_the_way = (np.abs(ahead) < room + width / 2) & (np.abs(aside) > site.half)
    found = []
    for side, name in ((-1, "right"), (1, "left")):
        free = (side * aside - room)[in_the_way & (side * aside > 0)].min(initial=np.inf) - beyond
        if free < least:
            raise LayoutError(
                Remark(
                    f"needs {least + beyond:.0f} m free on its {name}, "
                    f"but has {max(free + beyond, 0):.0f} m before another way.",
                    _NO_ROOM,
                    least=least + beyond,
                    free=max(free + beyond, 0),
                )
            )
        found.append(side * min(max(site.reach, least), float(free)))
    return found[0], found[1]


def _ford(site: PieceKeys) -> Iterator[Part]:
    _check_ground(site, FORD_SPREAD * site.length, ("ground",), _ON_THE_GROUND)
    low, high = _reaches(site, site.length / 2, 0, site.half + 10)
    yield around("dip", 0, 2 * FORD_SPREAD * site.length, 0, 2 * site.half, 0)
    yield Part("stream", -site.length / 2, site.length / 2, low, high, (site.depth, site.depth))


def _crossing(site: PieceKeys) -> Iterator[Part]:
    _check_ground(site, _CROSSING_ROOM, ("ground",), _ON_THE_GROUND)
    low, high = _reaches(site, 0, SHED_LENGTH, site.half + 18)
    lasts = (hazards.TRAIN_LENGTH + 2 * (site.half + _SHOULDER)) / hazards.TRAIN_SPEED
    rails = around("rails", 0, hazards.TRAIN_WIDTH, 0, 0, hazards.TRAIN_HEIGHT)
    yield around("signals", 0, 2 * _CROSSING_ROOM, 0, 2 * site.half, 0)
    yield replace(rails, low=low, high=high, timetable=Timetable(site.period, site.delay, lasts))


ROAD_PARTS: dict[str, Callable[[PieceKeys], Iterator[Part]]] = {
    "bowl": _bowl,
    "wall_ride": _wall_ride,
    "big_jump": _big_jump,
    "boost_pad": _boost_pad,
    "puddle": _puddle,
    "ford": _ford,
    "crossing": _crossing,
    "vent": _vent,
    "pillars": _pillars,
}
