"""The ground's tiling textures, worked out when they are first needed.

They hold brightness and masks, and no colour: that comes from each place's palette. A brightness of 0.5
changes nothing, so the ground fades to its plain colour as a texture shrinks with distance.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from itertools import pairwise

import numpy as np
from panda3d.core import SamplerState, Texture

Image = np.ndarray
Size = tuple[int, int]
Random = np.random.Generator
ROAD_SPANS = {
    "tarmac": (16.0, 52.0),
    "gravel": (8.0, 24.0),
    "snow": (8.0, 24.0),
    "ice": (16.0, 32.0),
    "ash": (8.0, 24.0),
    "mud": (8.0, 24.0),
    "concrete": (16.0, 32.0),
}
"""Metres across and along the road that each of its textures covers."""


def _blend_weights(cells: int, pixels: int) -> Image:
    gaps = np.abs(
        (np.arange(pixels)[:, None] * cells / pixels - np.arange(cells) + cells / 2) % cells - cells / 2
    )
    near = np.maximum(1 - gaps, 0)
    return np.asarray(near * near * (3 - 2 * near), np.float32)


def _noise(random: Random, size: Size, *octaves: tuple[int, int, float]) -> Image:
    """Smooth and tiling, within about ±1. Each octave is its rows, its columns and its strength."""
    total = np.zeros(size, np.float32)
    for rows, columns, strength in octaves:
        cells = random.uniform(-strength, strength, (rows, columns)).astype(np.float32)
        total += _blend_weights(rows, size[0]) @ (cells @ _blend_weights(columns, size[1]).T)
    return total


def _specks(random: Random, size: Size, rows: int = 1, columns: int = 1) -> Image:
    """Blocks of so many pixels, each of its own value within ±1."""
    blocks = random.random((size[0] // rows, size[1] // columns), np.float32) * 2 - 1
    return blocks.repeat(rows, axis=0).repeat(columns, axis=1)


def _steps(values: Image, count: float) -> Image:
    """Flat tones with crisp borders, like the rest of the world."""
    return np.asarray(np.round(values * count) / count)


def _stones(random: Random, tone: Image, count: int, radius: int, strength: float) -> None:
    """Round stones, each with its shade beside it."""
    rows, columns = (random.integers(extent, size=(count, 1)) for extent in tone.shape)
    down, across = (each.ravel() for each in np.mgrid[-radius : radius + 1, -radius : radius + 1])
    inside = np.hypot(down, across) <= radius + 0.3
    down, across = rows + down[inside], columns + across[inside]
    tone[(down + 1) % len(tone), (across + 1) % tone.shape[1]] -= strength * 0.8
    tone[down % len(tone), across % tone.shape[1]] = random.uniform(-0.6, 1, (count, 1)) * strength


def _cracks(random: Random, tone: Image, count: int, length: int, width: int, change: float) -> None:
    """Wandering lines. Most run along the road or straight across it."""
    for _ in range(count):
        kinks = random.normal(0, 0.55, length // 12 + 1).repeat(12)[: random.integers(length // 3, length)]
        headings = random.choice((0, np.pi / 2, 0.7)) + kinks
        rows, columns = (
            (random.integers(extent) + np.cumsum(step)).astype(int)[:, None] % extent
            for extent, step in zip(tone.shape, (np.cos(headings), np.sin(headings)), strict=True)
        )
        for down in range(max(width - 1, 1)):
            tone[(rows + down) % len(tone), (columns + np.arange(width)) % tone.shape[1]] = change


def _tarmac(random: Random) -> list[Image]:
    """A road's channels are its brightness, the marks that tyres leave, and where water or snow lies."""
    size = 1024, 1024
    broad = _noise(random, (256, 256), (8, 5, 1), (24, 14, 0.6), (70, 44, 0.4), (6, 60, 0.5))
    tone = (broad * 0.05).repeat(4, axis=0).repeat(4, axis=1)
    tone += _specks(random, size) * 0.085 + _specks(random, size, 1, 2) * 0.05
    tone += _specks(random, size, 4, 4) * 0.025
    _stones(random, tone, 2500, 1, 0.17)
    for row in range(20, size[0] - 130, 125):
        column, length, width = random.integers((0, 24, 60), (size[1] - 200, 120, 190))
        patch = tone[row : row + length, column : column + width]
        patch += random.choice((-0.13, -0.09, 0.09))
        patch[:1] = patch[-1:] = patch[:, :3] = patch[:, -3:] = -0.24
    _cracks(random, tone, 15, 280, 3, -0.3)
    _cracks(random, tone, 36, 100, 2, -0.22)
    streaks = _noise(random, (256, 1024), (4, 70, 1), (7, 170, 0.55), (12, 9, 0.4))
    marks = np.clip(streaks * 3.5 - 0.5, 0, 1).repeat(4, axis=0)
    return [0.5 + tone / 2, marks, (0.5 - broad * 0.33).repeat(4, axis=0).repeat(4, axis=1) + tone * -0.4]


def _loose(random: Random, stones: int, grit: float) -> list[Image]:
    size = 1024, 512
    broad = _noise(random, size, (5, 5, 1), (16, 12, 0.6), (60, 40, 0.35))
    ruts = _noise(random, size, (2, 14, 1), (5, 44, 0.6), (40, 90, 0.3))
    tone = (
        broad * 0.05 + _steps(ruts, 2) * 0.045 + (_specks(random, size) + _specks(random, size, 2, 2)) * grit
    )
    _stones(random, tone, stones, 1, 0.26)
    _stones(random, tone, stones // 9, 3, 0.3)
    return [0.5 + tone / 2, np.clip(ruts * 2, 0, 1), 0.5 - broad * 0.3 - tone]


def _ash(random: Random) -> list[Image]:
    """Soft furrows, wind ripples between them, and pale lumps of pumice."""
    size = 1024, 512
    broad = _noise(random, size, (5, 4, 1), (18, 10, 0.5))
    furrows = _noise(random, size, (2, 9, 1), (4, 26, 0.5), (30, 70, 0.2))
    bends = _noise(random, size, (10, 6, 1.5), (30, 16, 0.5))
    ripples = (np.arange(size[0], dtype=np.float32)[:, None] / 32 + bends) % 1 - 0.5
    tone = broad * 0.06 + _steps(furrows, 2) * 0.08 + ripples * np.clip(0.1 - furrows * 0.2, 0, 0.2)
    tone += (_specks(random, size) + _specks(random, size, 2, 2)) * 0.045
    _stones(random, tone, 2200, 1, 0.4)
    _stones(random, tone, 160, 3, 0.45)
    return [0.5 + tone / 2, np.clip(furrows * 2, 0, 1), 0.5 - broad * 0.3 - tone]


def _mud(random: Random) -> list[Image]:
    """Dark, smooth ruts with the print of treads, between churned ridges. Rain stands in the ruts."""
    size = 1024, 512
    broad = _noise(random, size, (6, 4, 1), (20, 10, 0.5))
    ruts = np.clip(_noise(random, size, (2, 16, 1), (7, 34, 0.5), (50, 60, 0.2)) * 4, -1, 1)
    churned = _steps(_noise(random, size, (90, 60, 1), (220, 140, 0.5)), 1.5) * (1 - ruts) / 2
    treads = (np.arange(size[0], dtype=np.float32)[:, None] // 4 % 2 - 0.5) * (ruts > 0.9)
    tone = broad * 0.06 - ruts * 0.09 + churned * 0.13 + treads * 0.07 + _specks(random, size) * 0.035
    _stones(random, tone, 700, 2, 0.22)
    return [0.5 + tone / 2, np.clip(ruts, 0, 1), 0.52 + ruts * 0.2 - broad * 0.22 - churned * 0.1]


def _concrete(random: Random) -> list[Image]:
    """Smooth slabs between sawn joints, with flaked paint and drips of oil."""
    size = 1024, 512
    broad = _noise(random, size, (8, 4, 1), (26, 13, 0.6), (90, 45, 0.35))
    tone = _specks(random, size, 128, 128) * 0.045 + broad * 0.035 + _specks(random, size) * 0.04
    tone += (_noise(random, size, (30, 16, 0.8), (130, 70, 0.5)) > 0.78) * 0.11
    _stones(random, tone, 70, 3, -0.16)
    _cracks(random, tone, 10, 160, 1, -0.2)
    tone[np.arange(size[0]) % 128 < 2] = tone[:, ::128] = -0.24
    streaks = _noise(random, size, (4, 70, 1), (7, 170, 0.55), (12, 9, 0.4))
    return [0.5 + tone / 2, np.clip(streaks * 3.5 - 0.4, 0, 1), 0.5 - broad * 0.33]


def _ice(random: Random) -> list[Image]:
    size = 1024, 512
    broad = _noise(random, size, (7, 4, 1), (20, 11, 0.5), (70, 40, 0.25))
    tone = _steps(broad, 2.5) * 0.08 + _specks(random, size) * 0.015
    _cracks(random, tone, 70, 320, 1, 0.3)
    scratches = _noise(random, size, (3, 120, 1), (9, 8, 0.5))
    return [0.5 + tone / 2, np.clip(scratches * 3 - 1.6, 0, 1), 0.5 - broad * 0.3]


def _soil(random: Random, cover: str) -> list[Image]:
    """Land from close by. The first channel is its cover, and the others the grit of shores and verges."""
    size = 512, 512
    broad = _noise(random, size, (5, 5, 0.8), (15, 15, 0.7), (45, 45, 0.45), (110, 110, 0.3))
    fine = _specks(random, size, 2, 2)
    grit = np.roll(broad, 300, 0) * 0.05 + fine * 0.07 + _specks(random, size) * 0.06
    _stones(random, grit, 1700, 1, 0.24)
    _stones(random, grit, 200, 2, 0.26)
    if cover == "grass":
        tone = _steps(broad, 1.6) * 0.075 + fine * 0.07 + _specks(random, size, 4, 2) * 0.06
        _stones(random, tone, 700, 1, 0.22)
    elif cover == "tarmac":
        tone = _specks(random, size, 64, 64) * 0.07 + broad * 0.04 + fine * 0.05
        tone[np.arange(size[0]) % 64 < 2] = tone[:, np.arange(size[1]) % 64 < 2] = -0.22
    else:
        # The wind leaves ripples with one gentle side and one steep one.
        bends = _noise(random, size, (4, 4, 1.8), (12, 12, 0.5))
        ripples = (np.arange(size[0], dtype=np.float32)[:, None] / 32 + bends) % 1 - 0.5
        tone = ripples * np.clip(0.09 + broad * 0.08, 0, 1) + broad * 0.025
        tone += fine * 0.018 if cover == "snow" else grit * 0.7
    return [0.5 + each / 2 for each in (tone, grit, grit)]


def _fields(random: Random, size: Size) -> Image:
    """Strips of unequal plots, with hedges between them and furrows in some."""
    tone, rows = np.empty(size, np.float32), np.linspace(0, size[0], 9).astype(int)
    for top, bottom in pairwise(rows):
        strip, edges = tone[top:bottom], np.cumsum(random.uniform(0.6, 1.6, 7))
        ends = (edges / edges[-1] * size[1]).astype(int)
        for left, right in zip((0, *ends), ends, strict=False):
            furrows = random.choice((0, 0.12)) * (np.arange(right - left) // 4 % 2)
            strip[:, left:right] = random.uniform(-0.55, 0.9) + furrows
            strip[:, left : left + 3] = -1
        strip[:3] = -1
        strip[:] = np.roll(strip, random.integers(size[1]), axis=1)
    bent = np.arange(size[0])[:, None] + (_noise(random, size, (4, 5, 26))).astype(int)
    return np.asarray(tone[bent % size[0], np.arange(size[1])])


def _country(random: Random, cover: str) -> list[Image]:
    """Land from afar. The channels are fields or drifts, where rock breaks through first, and its folds."""
    size = 1024, 1024
    crags = _noise(random, size, (9, 9, 0.8), (23, 23, 0.75), (61, 61, 0.4), (170, 170, 0.16))
    facets = _steps(_noise(random, size, (14, 24, 0.9), (40, 60, 0.5), (110, 130, 0.2)), 2.5)
    drifts = _steps(_noise(random, size, (26, 9, 0.8), (70, 30, 0.45)), 2.5)
    plots = _fields(random, size) + drifts * 0.12 if cover == "grass" else drifts * 0.6
    return [0.5 + plots / 2, 0.5 + crags * 0.3, 0.5 + facets * 0.35]


_ROADS: dict[str, Callable[[Random], list[Image]]] = {
    "tarmac": _tarmac,
    "gravel": lambda random: _loose(random, 9000, 0.07),
    "snow": lambda random: _loose(random, 500, 0.018),
    "ice": _ice,
    "ash": _ash,
    "mud": _mud,
    "concrete": _concrete,
}


def _texture(channels: list[Image]) -> Texture:
    height, width = channels[0].shape
    pixels = np.full((height, width, 4), 255, np.uint8)
    for at, channel in zip((2, 1, 0), channels, strict=True):  # Panda3D keeps blue first.
        pixels[..., at] = np.clip(channel * 255 + 0.5, 0, 255)
    texture = Texture("pattern")
    texture.setup_2d_texture(width, height, Texture.T_unsigned_byte, Texture.F_rgba8)
    texture.set_ram_image(pixels.reshape(-1))
    return texture


@cache
def road_texture(surface: str) -> Texture:
    return _texture(_ROADS[surface](np.random.default_rng(3)))


@lru_cache(maxsize=1)
def land_textures(cover: str) -> tuple[Texture, Texture]:
    """For close by and for afar. `cover` is the surface of open ground."""
    random = np.random.default_rng(5)
    return _texture(_soil(random, cover)), _texture(_country(random, cover))


def filter_for(level: int, texture: Texture, is_grain: bool, anisotropic: bool) -> Texture:
    """Ground is seen at a grazing angle. Without anisotropic filtering, a bias keeps it from blurring.

    On `low`, grain is not blended between texels, which halves what a CPU pays for it.
    """
    sampler = SamplerState()
    if level == 2:
        sampler.magfilter, sampler.minfilter = SamplerState.FT_linear, SamplerState.FT_linear_mipmap_linear
        sampler.anisotropic_degree, sampler.lod_bias = (8, 0.0) if anisotropic else (1, -1.2)
    elif level == 0 and is_grain:
        sampler.magfilter, sampler.minfilter = SamplerState.FT_nearest, SamplerState.FT_nearest_mipmap_nearest
        sampler.anisotropic_degree, sampler.lod_bias = 1, -0.9
    else:
        sampler.magfilter, sampler.minfilter = SamplerState.FT_linear, SamplerState.FT_linear_mipmap_nearest
        sampler.anisotropic_degree, sampler.lod_bias = 1, -1.2
    texture.default_sampler = sampler
    return texture
