"""Builds a level crossing's railway. Its train, its lights and its arms move, so the view draws those."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np

from game.track.build.pieces.site import DARK, PALE, WARNING, Site, stripes
from game.track.build.road import flat, paved
from game.track.build.shapes import band, grid
from game.track.hazards import SIGNAL_LEAD, Crossing
from game.track.layout.pieces.earthworks import RAIL_BED, branch_of, slope_at
from game.track.layout.ribbon import STEP
from game.track.model import Floats, Part

_GAUGE, _SLEEPER_SPACING = 1.5, 1.1
_BALLAST, _SLEEPER, _RAIL = (0.52, 0.49, 0.47), (0.3, 0.23, 0.19), (0.74, 0.74, 0.78)
_SIGNS = (35.0, 70.0)  # m before it


def _rails(site: Site, part: Part) -> None:
    assert part.timetable is not None
    builder, line, sample = site.builder, branch_of(site.ribbon, part), round(part.middle)
    half, along = float(site.ribbon.half_widths[sample]), site.ribbon.lefts[sample]
    centre = site.ribbon.points[sample]
    metres = (line.points - centre)[:, :2] @ along

    def at(places: Floats, aside: float, lift: float) -> Floats:
        """By metres along the rails, and to their left."""
        rise = np.interp(places, metres, line.tilts) * aside + lift
        return np.asarray(centre + np.column_stack([np.outer(places, along) + line.lefts[0] * aside, rise]))

    for first, last in ((part.low - 1, -half), (half, part.high + 1)):
        rows = np.linspace(first, last, round((last - first) / 6) + 2)
        section = (
            (RAIL_BED + 1.4, -0.7),
            (RAIL_BED - 0.5, -0.04),
            (0.5 - RAIL_BED, -0.04),
            (-RAIL_BED - 1.4, -0.7),
        )
        bed = np.stack([at(rows, aside, lift) for aside, lift in section], axis=1)
        builder.draw(paved(grid(bed, _BALLAST), "gravel"), "gravel")
        edges = np.add.outer(np.arange(first + 0.3, last - 0.5, _SLEEPER_SPACING), (0, 0.4)).ravel()
        is_sleeper = np.arange(len(edges) - 1) % 2 == 0
        builder.draw(flat(band(at(edges, 1.3, 0), at(edges, -1.3, 0), _SLEEPER, is_sleeper)))
        for rail in (_GAUGE / 2, -_GAUGE / 2):
            outline = [
                at(rows, rail + aside, lift)
                for aside, lift in ((0.09, 0), (0.05, 0.13), (-0.05, 0.13), (-0.09, 0))
            ]
            for (left, right), colour in zip(pairwise(outline), (_SLEEPER, _RAIL, _SLEEPER), strict=True):
                builder.draw(flat(band(left, right, colour)))
    across = np.linspace(-half, half, 2 * round(half / 1.5) + 1)
    builder.draw(
        flat(
            band(
                at(across, 1.7, 0.04),
                at(across, -1.7, 0.04),
                stripes(len(across) - 1, DARK, (0.25, 0.25, 0.29)),
            )
        )
    )
    for middle, width, colour in ((_GAUGE / 2, 0.07, _RAIL), (1.85, 0.15, WARNING)):
        for aside in (middle, -middle):
            builder.draw(flat(band(at(across, aside + width, 0.06), at(across, aside - width, 0.06), colour)))
    for end, turn in ((part.low, -90), (part.high, 90)):
        builder.place(
            "rail_tunnel", at(np.array([end]), 0, 0), site.heading(sample) + turn, 1, site.palette.ground
        )
    (x, y, z), (east, north) = centre.tolist(), along.tolist()
    slope = slope_at(site.ribbon, sample)
    builder.crossings.append(
        Crossing((x, y, z), (east, north), (part.low, part.high), half, slope, part.timetable)
    )


def _signals(site: Site, part: Part) -> None:
    """A stop line, and signs that warn of it, on both approaches."""
    half = float(site.half_width(np.array(part.middle)))
    for way in (1, -1):
        rows = part.middle + way * (SIGNAL_LEAD + 1.5) / STEP + np.array([-0.15, 0.15])
        site.builder.draw(flat(band(site.at(rows, half - 0.5, 0.04), site.at(rows, 0.5 - half, 0.04), PALE)))
        samples = part.middle + way * np.array(_SIGNS) / STEP
        for sample in samples[(samples > 0) & (samples < len(site.ribbon.points) - 1)]:
            offset = way * (float(site.half_width(np.array(sample))) + 2.3)
            if site.ribbon.spans[round(sample)] == "ground":
                heading = site.heading(sample) + (180 if way > 0 else 0)
                site.builder.place("crossing_sign", site.at(sample, offset, -0.1), heading)
    site.builder.light(site.at([part.middle], 0, 7), (0.55, 0.53, 0.48))


BUILDERS: dict[str, Callable[[Site, Part], None]] = {"rails": _rails, "signals": _signals}
