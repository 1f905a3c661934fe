"""The layers of mountains, mesas or towers on the horizon, as flat faces that the sun lights."""

import math
from typing import NamedTuple

import numpy as np

from game.track.build.shapes import noise, smoothstep
from game.track.model import Floats

_COLUMNS = 96
_SNOW_LINE = 0.114  # radians above the horizon
_FOOT = -0.004


class SkylineFaces(NamedTuple):
    headings: Floats
    """Of each corner of each triangle, in radians, like `heights`."""
    heights: Floats
    normals: Floats
    """For each triangle, like `snow`."""
    snow: Floats


def skyline_faces(kind: str, layer: int, seed: int) -> SkylineFaces:
    """Layer 0 is the furthest."""
    random = np.random.default_rng(seed + layer)
    if kind == "towers":
        return _towers(layer, seed, random)
    along, crest = _karst(random, 1 - 0.2 * layer) if kind == "karst" else _crest(kind, layer, seed, random)
    count, steps = len(along), np.diff(along, append=along[0] + math.tau)
    headings = (
        along + steps * random.uniform(-0.3, 0.3, (3, count)) * [[1], [1], [0]] + steps * [[0], [0.5], [0]]
    )
    shoulder = np.minimum(crest, np.roll(crest, -1)) * random.uniform(0.5, 0.92, count)
    heights = np.stack([np.full(count, _FOOT), shoulder, crest])
    # Spurs run toward the eye from the summits, so that each has a lit side and a shaded one.
    spurs = (crest - (np.roll(crest, 1) + np.roll(crest, -1)) / 2) * 1.5 + crest * 0.5
    reaches = 1 - np.array([[0.16], [0.07], [0]]) - spurs + random.uniform(-0.33, 0.33, (3, count)) * steps
    here, beyond = np.arange(count), np.roll(np.arange(count), -1)
    low, middle, high = 0, count, 2 * count
    strips = [
        (low + here, middle + here, low + beyond),
        (low + beyond, middle + here, middle + beyond),
        (middle + here, high + beyond, middle + beyond),
        (middle + here, high + here, high + beyond),
    ]
    triangles = np.concatenate([np.column_stack(strip) for strip in strips])
    places = np.stack([-np.sin(headings) * reaches, np.cos(headings) * reaches, heights], axis=-1)
    a, b, c = np.moveaxis(places.reshape(-1, 3)[triangles], 1, 0)
    normals = np.cross(b - a, c - a)
    normals /= np.linalg.norm(normals, axis=1, keepdims=True)
    tops = heights.ravel()[triangles]
    snow = (
        (tops.mean(axis=1) + random.normal(0, 0.008, len(tops)) > _SNOW_LINE)
        & (tops.min(axis=1) > 0)
        & (kind == "peaks")
    )
    shown = tops.max(axis=1) > 0.001
    return SkylineFaces(headings.ravel()[triangles][shown], tops[shown], normals[shown], snow[shown] * 1.0)


def _rolling(headings: Floats, layer: int, seed: int) -> Floats:
    return noise(np.column_stack([np.cos(headings), np.sin(headings)]), 0.42 - 0.05 * layer, seed + layer, 4)


def _crest(kind: str, layer: int, seed: int, random: np.random.Generator) -> tuple[Floats, Floats]:
    headings = (np.arange(_COLUMNS) + random.uniform(-0.35, 0.35, _COLUMNS)) * math.tau / _COLUMNS
    rolling, teeth = _rolling(headings, layer, seed), random.uniform(0, 0.02, _COLUMNS)
    teeth[::2] *= -1
    shapes = {
        "peaks": np.maximum(0.17 - 0.13 * np.abs(rolling), 0.04) + teeth,
        "mesas": 0.02 + 0.055 * smoothstep(0.05, 0.12, rolling) + 0.004 * rolling,
        "islands": np.maximum(rolling - 0.2, 0) * 0.095,
    }
    return headings, shapes.get(kind, 0.05 + 0.03 * rolling) * (1 - 0.24 * layer)


def _karst(random: np.random.Generator, size: float) -> tuple[Floats, Floats]:
    """Steep towers with round tops."""
    across = np.array([-1.5, -0.95, -0.7, -0.35, 0.1, 0.55, 0.9])
    outline = np.array([0.08, 0.3, 0.72, 0.95, 1, 0.8, 0.34])
    widths = random.uniform(0.6, 1.5, (36, 1))
    headings = (
        (3 * np.cumsum(widths)[:, None] + (across - 1.5) * widths).ravel() * math.tau / (3 * widths.sum())
    )
    heights = 0.035 + outline * widths * random.uniform(0.15, 1, (36, 1)) * 0.17
    return headings, heights.ravel() * size


def _towers(layer: int, seed: int, random: np.random.Generator) -> SkylineFaces:
    edges = np.linspace(0, math.tau, 241)
    tops = random.random(240) ** 2.5 * (0.05 + 0.045 * _rolling(edges[1:], layer, seed).clip(-1, 1)) + 0.012
    sides, ups = np.array([(0, 1, 1), (0, 1, 0)]), np.array([(0, 0, 1), (0, 1, 1)])
    headings = edges[np.arange(240)[:, None, None] + sides].reshape(-1, 3)
    heights = np.where(ups, tops[:, None, None] * (1.3 - 0.25 * layer), _FOOT).reshape(-1, 3)
    facing = (edges[1:] + random.uniform(-1, 1, 240)).repeat(2)
    normals = np.column_stack([np.sin(facing), -np.cos(facing), 0 * facing]) * 0.4
    return SkylineFaces(headings, heights, normals, np.zeros(len(facing)))
