"""Dresses a big jump, whose shape is the road's own, and lays boost pads."""

from collections.abc import Callable

import numpy as np

from game.track.build.pieces.banked import FACE_LIFT
from game.track.build.pieces.site import DARK, PALE, STEEL, TIMING, WARNING, Site, beams, glowing, stripes
from game.track.build.road import flat
from game.track.build.shapes import band, quads
from game.track.build.structures import BARRIER_GAP
from game.track.layout.ribbon import STEP
from game.track.model import Floats, Part

_PAINT = 0.05
_PLANKS = ((0.62, 0.45, 0.3), (0.54, 0.38, 0.26))


def _samples(start: float, end: float) -> Floats:
    """With every whole one between them, at which the road bends."""
    return np.unique([start, *np.arange(np.ceil(start), end), end])


def _edge_stripes(site: Site, sample: float, inward: int, low: float, high: float, depth: float) -> None:
    across = np.linspace(high, low, 2 * round((high - low) / 2) + 2)[::inward]
    edge, inner = (site.at(sample + inward * metres / STEP, across, _PAINT) for metres in (0, depth))
    site.builder.draw(glowing(band(inner, edge, stripes(len(across) - 1, WARNING, DARK))))


def _slope(site: Site, part: Part) -> None:
    """The one to land on is green, as all is that earns a boost."""
    rises = part.heights[1] > part.heights[0]
    rows, way = _samples(part.start, part.end), -1 if site.reverse else 1
    half, is_landing = site.half_width(rows), rises == site.reverse
    colour = TIMING if is_landing else WARNING
    for side in (1, -1):
        left, right = (site.at(rows, side * (half - 0.6) + edge, _PAINT) for edge in (0.5, -0.5))
        site.builder.draw(
            glowing(band(left, right, stripes(len(rows) - 1, colour, PALE if is_landing else DARK)))
        )
    reach = float(half.min()) - 1.8
    across = np.array([reach, 0, -reach])[::way]
    for sample in np.arange(part.start + 2.5, part.end - 2, 3):
        tips = sample + way * np.array([-0.6, 0.6, -0.6])
        ahead, behind = (site.at(tips + way * depth, across, _PAINT + 0.03) for depth in (0.3, -0.3))
        site.builder.draw(
            glowing(band(ahead, behind, TIMING)) if is_landing else flat(band(ahead, behind, PALE))
        )
    lip = part.end if rises else part.start
    edge = float(site.half_width(np.array(lip)))
    _edge_stripes(site, lip, -1 if rises else 1, -edge, edge, 1.2)
    for side in (1, -1):
        samples = np.linspace(part.start, part.end, 4)
        feet = site.at(samples, side * (site.half_width(samples) + BARRIER_GAP + 0.4), -0.1)
        site.builder.place("flag", feet, site.heading(lip) + 90 * side, 1.15, colour)
    site.builder.light(site.at([part.middle], 0, 7), (0.55, 0.53, 0.48))


def _void(site: Site, part: Part) -> None:
    """Walls close the two ramps. Where they stand on the ground, water lies between them."""
    half = float(site.half_width(np.array(part.middle)))
    on_the_ground = site.ribbon.spans[round(part.middle)] in ("ground", "ledge")
    depth = float(site.ribbon.kickers[round(part.middle)]) if on_the_ground else 1.4
    top, foot = (half + 2.5, half + 5) if on_the_ground else (half + 2.2, half + 0.7)
    for sample, inward in ((part.start, -1), (part.end, 1)):
        across, lifts = np.array([top, foot, -foot, -top]) * inward, [0, -depth, -depth, 0]
        lifts = np.array(lifts) * (1.2 if on_the_ground else 1)
        site.builder.draw(quads(site.at(sample, across, lifts), site.palette.concrete), "tarmac")
        _edge_stripes(site, sample, inward, -half, half, 1.0)
        face = np.linspace(top, -top, 2 * round(top) + 2)[::inward]
        upper, lower = (site.at(sample - inward * 0.02, face, lift) for lift in (0, -0.7))
        site.builder.draw(glowing(band(upper, lower, stripes(len(face) - 1, WARNING, DARK))))
    if on_the_ground:
        level, across = 0.3 - depth, np.array([foot, foot - 2, 2 - foot, -foot])
        rows = np.array([part.start, part.start + 0.7, part.end - 0.7, part.end])[:, None]
        depths = np.minimum.outer([0.1, 3, 3, 0.1], [0.1, 3, 3, 0.1])
        site.builder.collide(site.add_water(site.at(rows, across, level), depths), "water")
        ends = site.at([[part.start], [part.end]], [foot, -foot], level - 0.2)
        site.builder.draw(beams(ends[0], ends[1], 0.9, site.palette.concrete))


def _catwalk(site: Site, part: Part) -> None:
    rows = np.linspace(part.start, part.end, round((part.end - part.start) * 3) + 1)
    left, right = site.at(rows, part.high), site.at(rows, part.low)
    site.builder.draw(band(left, right, stripes(len(rows) - 1, *_PLANKS)), site.surface_at(part.end + 1))
    site.builder.draw(band(right[[0, -1]], left[[0, -1]], DARK))
    girders = site.at([[part.start], [part.end]], [part.low, part.high], -0.2)
    site.builder.draw(beams(girders[0], girders[1], 0.5, WARNING))
    outer = part.high if part.side > 0 else part.low
    feet, tops = (site.at(rows[::3], outer, lift) for lift in (0, 1.1))
    site.builder.draw(beams(np.vstack([feet, tops[:1]]), np.vstack([tops, tops[-1:]]), 0.12, STEEL))
    ends = [part.start - 2, part.end + 2]
    site.builder.collide(band(site.at(ends, outer, -0.5), site.at(ends, outer, 1.45), PALE), "tarmac")


def _pad(site: Site, part: Part) -> None:
    """The view draws it, since its chevrons move."""
    way = -1 if site.reverse else 1
    rows = np.linspace(part.start, part.end, round(2 * (part.end - part.start)) + 2)[::way, None]
    site.builder.boost_pads.append(
        site.on_road(rows, np.linspace(part.high, part.low, 5)[::way], 3 * FACE_LIFT)
    )
    site.builder.light(
        site.on_road(np.array([part.middle]), (part.low + part.high) / 2, 2.5), np.array(TIMING) * 0.15
    )


BUILDERS: dict[str, Callable[[Site, Part], None]] = {
    "slope": _slope,
    "void": _void,
    "catwalk": _catwalk,
    "pad": _pad,
}
