"""Builds a ford's stream, a puddle and a steam vent."""

from collections.abc import Callable

import numpy as np

from game.track.build.pieces.site import DARK, PALE, WARNING, Site, beams, glowing, stripes
from game.track.build.road import flat, paved, surface_colour
from game.track.build.shapes import band, grid, mixed, smoothstep
from game.track.hazards import Vent
from game.track.layout.pieces.earthworks import STREAM_BANK, branch_of
from game.track.layout.ribbon import STEP, Ribbon
from game.track.model import Floats, Part

_SHALLOWS = 5.0  # m beyond a stream's bed that its water may spread
_SEEN_DEPTH = 5.0  # times the real one: so shallow a sea would be drawn as all surf
_STILL = 2.0  # m of depth at which no surf is drawn
_EMBER, _SULPHUR = (1.0, 0.42, 0.12), (0.8, 0.72, 0.3)


def _stream(site: Site, part: Part) -> None:
    stream, depth = branch_of(site.ribbon, part), part.heights[0]
    away = np.abs(np.linspace(part.low, part.high, len(stream.points))) - site.half_width(
        np.array(part.middle)
    )
    # Beside the road the water also fills the road's dip.
    reach = stream.half_widths + _SHALLOWS * (2 - smoothstep(6, 20, away))
    across = np.outer(reach, np.linspace(1, -1, 13))
    points = stream.points[:, None] + np.insert(stream.lefts, 2, 0, axis=1)[:, None] * across[..., None]
    points[..., 2] += stream.tilts[:, None] * across - STREAM_BANK
    beyond = np.append(stream.forwards[[0, -1]], [[0], [0]], axis=1) * [[-_SHALLOWS], [_SHALLOWS]]
    points = np.vstack([points[:1] + beyond[0], points, points[-1:] + beyond[1]])
    land = site.land.height(points.reshape(-1, 3)).reshape(points.shape[:2])
    along = part.middle - np.pad(across, ((1, 1), (0, 0)), "edge") / STEP
    road = site.at(along, 0)[..., 2]
    bed = np.where(np.pad(away, 1, "edge")[:, None] < site.ribbon.verge, road, land)
    # Its border is tucked into the land, wherever that lies lower.
    border = np.pad(np.zeros(np.subtract(land.shape, 2), bool), 1, constant_values=True)
    points[..., 2] = np.where(border, np.minimum(points[..., 2], land - 0.05), points[..., 2])
    depths = np.clip(points[..., 2] - bed, -0.2, depth) * _SEEN_DEPTH
    site.builder.collide(site.add_water(points, depths), "water")
    floor = grid(points - (0, 0, depth + 0.12), np.array(site.palette.shore) * 0.7)
    site.builder.draw(paved(floor, "gravel"), "gravel")
    _line_with_stones(site, part, stream, away)
    for sample in (part.start, part.end):
        for side in (1, -1):
            _depth_post(site, sample, side * (float(site.half_width(np.array(sample))) + 0.9))


def _line_with_stones(site: Site, part: Part, stream: Ribbon, away: Floats) -> None:
    """They crowd round its two ends, where it wells up and sinks away."""
    random, count = np.random.default_rng(int(part.start)), len(away)
    at_an_end = np.minimum(np.arange(count), np.arange(count)[::-1]) < 3
    for side in (1, -1):
        share = np.where(at_an_end, random.uniform(0, 1.3, count), random.uniform(1, 1.6, count))
        keep = (away > 7) & (at_an_end | (random.random(count) < 0.3))
        places = stream.beside(side * share * stream.half_widths)[keep]
        places[:, 2] = site.land.height(places) - 0.1
        sizes = (random.uniform(0.25, 0.6, count) * np.where(at_an_end, 2.2, 1))[keep, None]
        site.builder.place("rock", places, random.uniform(0, 360, len(places)), sizes, site.palette.boulder)


def _depth_post(site: Site, sample: float, offset: float) -> None:
    marks = site.at(sample, offset, np.linspace(-0.3, 2.1, 7))
    for first, colour in ((0, PALE), (1, site.palette.kerb)):
        site.builder.draw(beams(marks[first:-1:2], marks[first + 1 :: 2], 0.16, colour))


def _rings(site: Site, part: Part, shares: list[float], lifts: list[float], ragged: float) -> Floats:
    """An oval in the part's rectangle: rows of points from its middle outward."""
    turns, offset = np.linspace(0, 2 * np.pi, 25)[:, None], (part.low + part.high) / 2
    reach = np.array(shares) * (1 + ragged * (np.sin(3 * turns + part.start) + 0.6 * np.sin(5 * turns + 1)))
    samples = part.middle + np.sin(turns) * reach * (part.end - part.middle)
    return site.on_road(samples, offset - np.cos(turns) * reach * (part.high - offset), lifts)


def _puddle(site: Site, part: Part) -> None:
    """The road is not dented for it, so the water that is felt lies higher than that which is seen."""
    site.add_water(_rings(site, part, [0, 1], [0.055] * 2, 0.08), _STILL, murky=True)
    site.builder.collide(
        grid(_rings(site, part, [0, 0.85, 1], [part.heights[0]] * 2 + [0], 0.08), PALE), "water"
    )
    surface = site.surface_at(part.middle)
    damp = np.multiply.outer([0.5, 0.55, 0.95], surface_colour(site.palette, surface))
    site.builder.draw(paved(grid(_rings(site, part, [0, 1.05, 1.25], [0.035] * 3, 0.08), damp), surface))


def _vent(site: Site, part: Part) -> None:
    """A grating over a glow, in a striped ring and a stain of sulphur."""
    assert part.timetable is not None
    builder, radius = site.builder, (part.high - part.low) / 2
    road = surface_colour(site.palette, site.surface_at(part.middle))
    stain = mixed(_SULPHUR, road, np.array([0.25, 1.0]))
    builder.draw(
        paved(grid(_rings(site, part, [0.8, 1.55], [0.035] * 2, 0.1), stain), site.surface_at(part.middle))
    )
    builder.draw(glowing(grid(_rings(site, part, [0, 0.84], [0.05] * 2, 0), np.outer((1, 0.3), _EMBER))))
    rim = _rings(site, part, [0.82, 1], [0.075] * 2, 0)
    builder.draw(glowing(band(rim[:, 0], rim[:, 1], stripes(len(rim) - 1, WARNING, DARK))))
    for share in np.linspace(-0.75, 0.75, 7):
        ends = part.middle + np.array([-1, 1]) * np.sqrt(0.8 - share**2) * (part.end - part.middle)
        left, right = (
            site.on_road(ends, part.low + radius * (1 + share + edge), 0.065) for edge in (0.07, -0.07)
        )
        builder.draw(flat(band(left, right, DARK)))
    middle = site.on_road(np.array([part.middle]), part.low + radius)
    builder.light(middle + np.array([0, 0, 1.5]), np.multiply(_EMBER, 0.35))
    x, y, z = middle[0].tolist()
    builder.vents.append(Vent((x, y, z), radius, part.timetable))


BUILDERS: dict[str, Callable[[Site, Part], None]] = {"stream": _stream, "puddle": _puddle, "vent": _vent}
