"""Builds the parts of a hover craft's course: buoys, waves, sandbanks, ramps and rings."""

from collections.abc import Callable

import numpy as np

from game.track.build.pieces.site import DARK, PALE, TIMING, WARNING, Site, glowing
from game.track.build.shapes import band, grid, mixed, noise, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import STEP, Ribbon
from game.track.model import Flags, Part
from game.track.themes import rgb

_PORT, _STARBOARD = rgb("f04a3c"), rgb("3c8cf0")
_WAVE_SKIRT = 14.0  # m beyond the way over which a wave dies down
_RAMP_SKIRT = 3.0  # m for each metre of its height
_FLOAT_SPACING = 1.3
_FLAGGED_RADIUS = 80.0


def mark_the_way(builder: TrackBuilder, ribbon: Ribbon, afloat: Flags) -> None:
    """Buoys along both edges, in a colour for each, and flags round the outside of a bend."""
    index = np.arange(len(ribbon.points))
    for side, colour in ((1, WARNING), (-1, PALE)):
        edge = ribbon.beside(side * (ribbon.half_widths + 1))
        builder.place("marker", edge[afloat & (index % 6 == 0)], 0, 1.2, colour)
        outside = afloat & (index % 6 == 0) & (side * ribbon.curvatures < -1 / _FLAGGED_RADIUS)
        headings = np.degrees(np.arctan2(side * ribbon.lefts[outside, 1], side * ribbon.lefts[outside, 0]))
        builder.place("flag", edge[outside], headings, (1.8, 1.2, 1.2), _PORT)


def _boom(site: Site, part: Part) -> None:
    middle, passed_on_left = (part.start + part.end) / 2, abs(part.high) < abs(part.low)
    colour, tip = (_PORT, part.high) if passed_on_left else (_STARBOARD, part.low)
    site.builder.place("buoy", site.at(middle, tip), 0, 1, colour)
    site.builder.light(site.at([middle], tip, 5), colour)
    across = np.arange(part.low + _FLOAT_SPACING, part.high - _FLOAT_SPACING / 2, _FLOAT_SPACING)
    tints = np.where(np.arange(len(across))[:, None] % 2, PALE, colour)
    site.builder.place("floater", site.at(middle, across), site.heading(middle), 1, tints)
    site.add_snag(part, -1)


def _wave(site: Site, part: Part) -> None:
    shares = np.linspace(0, 1, 25)[:, None]
    across = np.linspace(part.high + _WAVE_SKIRT, part.low - _WAVE_SKIRT, 27)
    fading = 1 - smoothstep(0, _WAVE_SKIRT, np.abs(across) - part.high)
    # Sharp crests and long troughs, as real waves have.
    rise = ((1 - np.cos(2 * np.pi * shares)) / 2) ** 1.3 * fading
    points = site.at(part.start + (part.end - part.start) * shares, across, rise * part.heights[0] - 0.03)
    ragged = 0.07 * noise(points.reshape(-1, 3), 4, 1).reshape(rise.shape)
    depths = np.interp(rise + ragged, (0, 0.3, 0.62, 0.8), (5, 1.0, 0.3, 0))
    site.builder.waves.append(site.add_water(points, depths))


def _sandbank(site: Site, part: Part) -> None:
    turns, shares = np.linspace(0, 2 * np.pi, 33)[:, None], np.array([0, 0.45, 0.8, 0.95, 1.06, 1.2])
    middle, offset = (part.start + part.end) / 2, (part.low + part.high) / 2
    shares = shares * (1 + 0.06 * np.sin(3 * turns + middle) + 0.04 * np.sin(5 * turns))
    samples = middle + np.sin(turns) * shares * (part.end - middle)
    offsets = offset - np.cos(turns) * shares * (part.high - offset)
    lifts = np.array([1, 0.95, 0.7, 0.3, 0.04, -0.3]) * part.heights[0]
    shore = np.array(site.palette.shore)
    colours = mixed(shore, shore * 0.8, np.array([0, 0, 0.2, 1, 1, 1]))
    colours[4:] = PALE
    site.builder.draw(grid(site.at(samples, offsets, lifts), colours))
    site.builder.snags.append(grid(site.at(samples[:, :4], offsets[:, :4], [0.7, 0.7, 0.7, 0]), PALE))
    for share in (-0.6, 0.6):
        site.builder.place("flag", site.at(middle + share * (part.end - middle), offset), 0, 0.6, WARNING)


def _ramp(site: Site, part: Part) -> None:
    """It rises from both ends, and slopes at its sides so that it snags nobody."""
    rows, height = np.linspace(part.start, part.end, 13), part.heights[0]
    lifts = height * (1 - np.abs(np.linspace(-1, 1, 13))) - 0.05
    left, right = (site.at(rows, side, lifts) for side in (part.high, part.low))
    colours = np.where(np.arange(12)[:, None] % 2, site.palette.accent, PALE)
    colours[5:7] = TIMING
    site.builder.draw(band(left, right, colours), "tarmac")
    skirt = _RAMP_SKIRT * (lifts + 0.15)
    site.builder.draw(band(site.at(rows, part.high + skirt, -0.15), left, DARK), "tarmac")
    site.builder.draw(band(right, site.at(rows, part.low - skirt, -0.15), DARK), "tarmac")


def _ring(site: Site, part: Part) -> None:
    middle, offset = (part.start + part.end) / 2, (part.low + part.high) / 2
    radius = (part.high - part.low) / 2
    turns, around = np.linspace(0, 2 * np.pi, 33)[:, None], np.linspace(0, 2 * np.pi, 7)
    reach = radius + 0.3 + 0.3 * np.cos(around)
    lifts = part.heights[0] - radius + np.sin(turns) * reach
    tube = site.at(middle + 0.3 * np.sin(around) / STEP, offset + np.cos(turns) * reach, lifts)
    site.builder.draw(glowing(grid(tube, TIMING)))
    site.builder.place("marker", site.at(middle, [part.low - 0.2, part.high + 0.2]), 0, 1.2, TIMING)


BUILDERS: dict[str, Callable[[Site, Part], None]] = {
    "boom": _boom,
    "wave": _wave,
    "sandbank": _sandbank,
    "ramp": _ramp,
    "ring": _ring,
}
