"""Tunnels as lava tubes: rough rock inside and out, lit by glowing seams."""

from dataclasses import replace

import numpy as np

from game.track.build.shapes import band, mixed, quads, smoothstep
from game.track.build.structures import BARRIER_GAP
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon
from game.track.model import Floats, Mesh
from game.track.themes import Palette

# Half of each cross-section, from the ground up: a share of the road's reach, metres further out, and up.
_LINING = (1, 0.3, -1), (1, 1.2, 2.2), (1, 0.4, 5.2), (0.68, 0, 7.8), (0.25, 0, 9)
_MOUND = (1, 19, -4), (1, 10, 3.5), (1, 5, 9.5), (0.7, 2, 12.5), (0.25, 0, 13.6)
_ROUGHNESS = 0.65, 1.3  # m, of the lining and of the mound
_SEAM, _EMBER = (1.0, 0.62, 0.16), (0.85, 0.2, 0.08)
_GLOW = (1.0, 0.45, 0.16)


def build_tubes(builder: TrackBuilder, palette: Palette, ribbon: Ribbon) -> None:
    samples = np.flatnonzero(ribbon.spans == "tunnel")
    for run in np.split(samples, np.flatnonzero(np.diff(samples) > 1) + 1):
        if len(run) > 1:
            _build_tube(builder, palette, ribbon.part(np.union1d(run[::2], run[-1:])), int(run[0]))
    builder.shelter(ribbon.points[samples])
    builder.light(ribbon.beside(0.0, 5.0)[samples[3::8]], _GLOW, by_day=True)


def _build_tube(builder: TrackBuilder, palette: Palette, way: Ribbon, seed: int) -> None:
    random = np.random.default_rng(seed)
    lining, mound = (
        _rings(way, section, rough, random)
        for section, rough in zip((_LINING, _MOUND), _ROUGHNESS, strict=True)
    )
    # The mound shrinks to a thick lip at each mouth.
    from_a_mouth = np.minimum(way.distances, way.distances[-1] - way.distances)
    mound = lining + (mound - lining) * (0.4 + 0.6 * smoothstep(0, 14, from_a_mouth))[:, None, None]
    mouths = np.stack([mound[0], lining[0]]), np.stack([lining[-1], mound[-1]])
    for rings in (lining[:, ::-1], mound, *(each[::-1] for each in mouths)):
        builder.draw(_faceted(rings, palette, random), "rock")
    for side, low, high in ((1, 1, 2), (-1, -2, -3), (1, 3, 4), (-1, -4, -5)):
        builder.draw(_seam(way, lining[:, low], lining[:, high], side, random))
    builder.draw(_drips(lining[1:-1, 3:-3].reshape(-1, 3), palette, random))


def _rings(
    way: Ribbon, section: tuple[tuple[float, float, float], ...], rough: float, random: np.random.Generator
) -> Floats:
    """A row of places from left to right for each sample."""
    reach, columns = way.half_widths + BARRIER_GAP + 0.5, []
    for side, (share, out, up) in (*((1, at) for at in section), *((-1, at) for at in section[::-1])):
        wider, higher = random.uniform((0, -1), (2, 1), (len(reach), 2)).T * rough
        columns.append(way.beside(side * (reach * share + out + wider), up + higher * (up > 0)))
    return np.stack(columns, axis=1)


def _faceted(rings: Floats, palette: Palette, random: np.random.Generator) -> Mesh:
    corners = np.stack([rings[:-1, :-1], rings[:-1, 1:], rings[1:, 1:], rings[1:, :-1]], axis=2)
    return quads(corners, mixed(palette.rock, palette.rock_band, random.random(corners.shape[:2]) ** 2))


def _seam(way: Ribbon, low: Floats, high: Floats, side: int, random: np.random.Generator) -> Mesh:
    """A broken, zigzag crack in the wall between two of its lines."""
    count = len(low)
    shares, widths = random.uniform(0.15, 0.75, (count, 1)), random.uniform(0, 0.13, (count, 1))
    inward = (way.beside(0.0, 3.0) - low) * 0.035
    edges = [low + (high - low) * share + inward for share in (shares, shares + widths)]
    colours = mixed(_EMBER, _SEAM, (widths[:-1, 0] + widths[1:, 0]) / 0.26)
    seam = band(edges[side > 0], edges[side < 0], colours, random.random(count - 1) < 0.72)
    return replace(seam, glowing=True, casts_shadow=False)


def _drips(roof: Floats, palette: Palette, random: np.random.Generator) -> Mesh:
    """Spikes of three sides that hang from the roof."""
    roots = roof[random.random(len(roof)) < 0.5] + (0, 0, 0.5)
    corners = roots[:, None] + np.array([(0.55, 0, 0), (-0.3, 0.5, 0), (-0.3, -0.5, 0)])
    tips = roots - np.outer(random.uniform(1.2, 2.3, len(roots)), (0, 0, 1))
    tips = np.broadcast_to(tips[:, None], corners.shape)
    return quads(np.stack([np.roll(corners, -1, axis=1), corners, tips, tips], axis=2), palette.rock_band)
