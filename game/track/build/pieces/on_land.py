"""Builds the parts of a walkers' course: hurdles, causeways, gaps, stepping stones, sweepers and gates."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from game.track.build import features
from game.track.build.pieces.site import DARK, TIMING, WARNING, Site, glowing, stripes
from game.track.build.road import flat
from game.track.build.shapes import band
from game.track.layout.ribbon import STEP
from game.track.model import Floats, Mesh, Part, Prop

_FOOTING = -0.8  # m: walls reach below the way, so that no gap shows under them
_RIM = 0.5
_POOL_DEPTH = 0.95
_PAINT = 0.03
_LAMP = (0.4, 0.38, 0.34)  # dim, because it hangs low over pale concrete
_DODGE_LEAD = 4.0  # m further out that a gate's marks lie
_MARKS = (2.2, 3.8, 5.4)  # m before an obstacle: where a leap is well timed


def _rows(part: Part) -> Floats:
    return np.linspace(part.start, part.end, int(part.end - part.start) + 2)


def _block(site: Site, part: Part, foot: float = _FOOTING) -> tuple[Mesh, Mesh]:
    """Its top, and its four walls."""
    rows, palette = _rows(part), site.palette
    lifts = np.linspace(*part.heights, len(rows))
    left, right = (site.at(rows, side, lifts) for side in (part.high, part.low))
    slabs = np.array(palette.concrete) * stripes(len(rows) - 1, (1, 1, 1), (0.93, 0.93, 0.94))
    rim = np.vstack([left, right[::-1], left[:1]])
    base = np.vstack([site.at(rows, part.high, foot), site.at(rows[::-1], part.low, foot)])
    walls = np.array(palette.rock_band) * stripes(len(rim) - 1, (1, 1, 1), (0.9, 0.9, 0.92))
    return band(left, right, slabs), band(np.vstack([base, base[:1]]), rim, walls)


def _warning(site: Site, part: Part, sample: float, inward: int, height: float) -> None:
    """Stripes along an edge, on top and down its face."""
    across = np.linspace(part.high, part.low, 2 * round((part.high - part.low) / 2) + 2)[::inward]
    colours, outer = stripes(len(across) - 1, WARNING, DARK), sample - inward * _PAINT / STEP
    edge = site.at(outer, across, height + _PAINT)
    inner = site.at(sample + inward * 0.9 / STEP, across, height + _PAINT)
    site.builder.draw(glowing(band(inner, edge, colours)))
    site.builder.draw(glowing(band(edge, site.at(outer, across, height - 0.5), colours)))


def _timing_marks(
    site: Site, part: Part, sample: float, away: int, height: float, marks: tuple[float, ...] = _MARKS
) -> None:
    """Arrows that point at an obstacle, from the stretch where a leap earns a boost."""
    count = max(round((part.high - part.low) / 4.5), 1)
    middles = part.low + (np.arange(count) + 0.5) * (part.high - part.low) / count
    for metres in marks:
        for middle in middles:
            across = middle + np.array([1.3, 0, -1.3])[::away]
            tips = sample + away * (metres + np.array([0.7, 0, 0.7])) / STEP
            far, near = (site.at(tips + away * depth / STEP, across, height + _PAINT) for depth in (0.55, 0))
            site.builder.draw(glowing(band(far, near, TIMING)))


def _lamp(site: Site, part: Part) -> None:
    middle = site.at([(part.start + part.end) / 2], (part.low + part.high) / 2, part.heights[0] + 6)
    site.builder.light(middle, _LAMP)


def _deck(site: Site, part: Part) -> None:
    for mesh in _block(site, part):
        site.builder.draw(mesh, "tarmac")
    rows = _rows(part)
    lifts = np.linspace(*part.heights, len(rows)) + _PAINT
    for left in (part.high, part.low + 0.35):
        edges = (site.at(rows, offset, lifts) for offset in (left, left - 0.35))
        site.builder.draw(flat(band(next(edges), next(edges), site.palette.accent)))


def _stone(site: Site, part: Part) -> None:
    for mesh in _block(site, part):
        site.builder.draw(mesh, "tarmac")
    for sample, inward in ((part.start, 1), (part.end, -1)):
        _warning(site, part, sample, inward, part.heights[0])
        _timing_marks(site, part, sample, inward, part.heights[0], _MARKS[:1])
    _lamp(site, part)


def _pool(site: Site, part: Part) -> None:
    """Water between two walls. The decks at its ends close it."""
    height = part.heights[0] - 0.05
    for low in (part.low, part.high - _RIM):
        for mesh in _block(site, replace(part, low=low, high=low + _RIM, heights=(height, height))):
            site.builder.draw(mesh, "tarmac")
    across = np.array([part.high - _RIM, part.high - 1.6, part.low + 1.6, part.low + _RIM])
    points = site.at(_rows(part)[:, None], across, _POOL_DEPTH)
    site.builder.collide(site.add_water(points, np.array([0.1, 2.5, 2.5, 0.1])), "water")


def _gap(site: Site, part: Part) -> None:
    # Its walls are too low to walk along from the deck, and too high to walk over from beside it.
    _pool(site, replace(part, heights=(part.heights[0] - 0.5,) * 2))
    for sample, away in ((part.start, -1), (part.end, 1)):
        _warning(site, part, sample, away, part.heights[0])
        _timing_marks(site, part, sample, away, part.heights[0])
        corners = site.at(sample + away, [part.low, part.high], part.heights[0])
        site.builder.place("flag", corners, 0, 0.7, WARNING)
    _lamp(site, part)


def _rubble(site: Site, part: Part) -> None:
    rows, random = _rows(part), np.random.default_rng(int(part.start))
    left, right = (site.at(rows, side, 0.02) for side in (part.high, part.low))
    site.builder.draw(flat(band(left, right, site.palette.rock_band)), "rock")
    count = int((part.end - part.start) * STEP * (part.high - part.low) / 6)
    samples = random.uniform(part.start, part.end, count)
    ground = site.at(samples, random.uniform(part.low + 1, part.high - 1, count))
    heights = part.heights[0] * random.uniform(0.5, 1.1, count)
    features.strew(site.builder, site.palette, ground, heights, random)


def _hurdle(site: Site, part: Part) -> None:
    middle, height = (part.start + part.end) / 2, part.heights[0]
    bays = round((part.high - part.low) / 3)
    bay = (part.high - part.low) / bays
    places = site.at(middle, part.low + bay * (np.arange(bays) + 0.5))
    site.builder.place("hurdle", places, site.heading(middle), (bay / 3, 1, height), site.palette.accent)
    site.add_snag(part, _FOOTING)
    for away in (1, -1):
        _timing_marks(site, replace(part, low=part.low + 1.5, high=part.high - 1.5), middle, away, 0)
    _lamp(site, part)


def _moving(site: Site, part: Part, length: float, bottom: float) -> Prop:
    middle, height = (part.start + part.end) / 2, part.heights[0]
    offset, lift = (part.low + part.high) / 2, (bottom + height) / 2
    place = site.at(middle, offset, lift)
    x, y, z = place.tolist()
    east, north, up = (site.at(middle, offset + part.travel, lift) - place).tolist()
    size, kind = (part.high - part.low, length, height - bottom), part.kind
    assert kind in ("sweeper", "gate")
    return Prop(kind, (x, y, z), size, site.heading(middle), 1.0, (east, north, up), part.period, part.spin)


def _sweeper(site: Site, part: Part) -> None:
    site.builder.props.append(_moving(site, part, 0.6, 0.1))
    middle, radius = (part.start + part.end) / 2, (part.high - part.low) / 2
    turns = np.linspace(0, 2 * np.pi, 41)
    inner, outer = (
        site.at(middle + np.sin(turns) * reach / STEP, -np.cos(turns) * reach, _PAINT)
        for reach in (radius - 0.45, radius)
    )
    site.builder.draw(glowing(band(inner, outer, stripes(40, WARNING, DARK))))
    site.builder.place("pivot", site.at(middle, 0), 0, 1, site.palette.accent)
    _lamp(site, part)


def _gate(site: Site, part: Part) -> None:
    site.builder.props.append(_moving(site, part, (part.end - part.start) * STEP, 0.1))
    middle, reach = (part.start + part.end) / 2, max(-part.low, part.high)
    scales = (reach + 1.2) / 8, 1, 1
    site.builder.place("gate_frame", site.at(middle, 0), site.heading(middle), scales, site.palette.accent)
    rail = replace(part, start=middle - 0.15, end=middle + 0.15, low=-reach, high=reach)
    edges = (site.at(_rows(rail), side, _PAINT) for side in (rail.high, rail.low))
    site.builder.draw(flat(band(next(edges), next(edges), DARK)))
    for away in (1, -1):
        _timing_marks(site, rail, middle + away * _DODGE_LEAD / STEP, away, 0)
    _lamp(site, rail)


BUILDERS: dict[str, Callable[[Site, Part], None]] = {
    "deck": _deck,
    "gap": _gap,
    "stone": _stone,
    "pool": _pool,
    "rubble": _rubble,
    "hurdle": _hurdle,
    "sweeper": _sweeper,
    "gate": _gate,
}
