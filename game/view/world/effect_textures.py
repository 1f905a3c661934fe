"""The textures of smoke and water, made when they are first needed."""

from functools import cache

import numpy as np
from panda3d.core import SamplerState, Texture

from game.track.model import Floats
from game.view.render.geometry import to_bytes


def texture_of(name: str, channels: Floats) -> Texture:
    texture = Texture(name)
    texture.setup_2d_texture(len(channels), len(channels), Texture.T_unsigned_byte, Texture.F_rgba8)
    # Panda3D keeps blue first.
    texture.set_ram_image(to_bytes(channels[..., [2, 1, 0, 3]]).tobytes())
    texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    return texture


def cell_gaps(size: int, count: int, chance: np.random.Generator) -> Floats:
    """For each texel of a tile, its squared distances in cells to a random point in each of nine cells."""
    axis, points = (np.arange(size) + 0.5) * count / size, chance.random((count, count, 2))
    places = np.stack(np.meshgrid(axis, axis), axis=-1)[:, :, None]
    cells = places.astype(int) + np.indices((3, 3)).reshape(2, -1).T - 1
    gaps = cells + points[cells[..., 0] % count, cells[..., 1] % count] - places
    return np.asarray(np.einsum("...x,...x->...", gaps, gaps))


def tiled_noise(size: int, lowest: float, highest: float, fall: float, chance: np.random.Generator) -> Floats:
    """A tile with a deviation of 1, of waves between so many to a side. Short ones are weaker by `fall`."""
    waves_a_side = np.hypot(np.fft.rfftfreq(size), np.fft.fftfreq(size)[:, None]) * size + 1e-3
    strengths = waves_a_side**-fall * np.exp(-((lowest / waves_a_side) ** 2) - (waves_a_side / highest) ** 2)
    tile = np.fft.irfft2(np.fft.rfft2(chance.standard_normal((size, size))) * strengths)
    return np.asarray(tile / tile.std())


@cache
def billows(size: int = 64, finer: int = 4) -> Texture:
    """For `low`: a tile of round heaps in two sizes, dark on their tops and light in the creases between."""
    chance = np.random.default_rng(3)
    large, small = (np.minimum(cell_gaps(size, count, chance).min(axis=-1) * 2, 1) for count in (4, 9))
    # A CPU reads one texel of four bytes far faster than it blends four texels, so they are blended here.
    gaps = np.abs((np.arange(size * finer)[:, None] / finer - np.arange(size) + size / 2) % size - size / 2)
    weights = np.maximum(1 - gaps, 0)
    texture = texture_of(
        "billows", (weights @ (0.7 * large + 0.3 * small) @ weights.T)[..., None].repeat(4, axis=2)
    )
    texture.minfilter = texture.magfilter = SamplerState.FT_nearest
    return texture


def _cloudlet(size: int, chance: np.random.Generator) -> Floats:
    axis = np.linspace(-1, 1, size, dtype=np.float32)
    turns, out_by = chance.uniform(0, 2 * np.pi, 26), np.sqrt(chance.random(26)) * 0.62
    radii = (0.5 - 0.42 * out_by) * chance.uniform(0.7, 1.1, 26)
    across = axis[None, :, None] - out_by * np.cos(turns)
    up = axis[:, None, None] - out_by * np.sin(turns)
    inside = np.maximum(1 - (across**2 + up**2) / radii**2, 0)
    # The nearest of the balls shows most, with soft creases where they meet.
    weights = inside * np.exp(14 * (np.sqrt(inside) * radii - 0.45 * out_by**2)) + 1e-9
    weights /= weights.sum(axis=-1, keepdims=True)
    normal_x, normal_y = ((way / radii * weights).sum(axis=-1).clip(-1, 1) for way in (across, up))
    thickness = 1 - np.exp(-2.6 * (inside**1.5 * radii).sum(axis=-1))
    grain = 0.5 + 0.2 * tiled_noise(size, 5, 44, 0.55, chance)
    return np.stack([0.5 + normal_x / 2, 0.5 + normal_y / 2, grain, thickness], axis=-1)


@cache
def cloudlets(size: int = 96) -> Texture:
    """Four heaps of balls, two by two. Red and green are the normal, blue a grain, alpha the thickness."""
    chance = np.random.default_rng(5)
    return texture_of(
        "cloudlets", np.vstack([np.hstack([_cloudlet(size, chance) for _ in "ab"]) for _ in "ab"])
    )


@cache
def waves(size: int = 256) -> Texture:
    """A tile of water. Red and green are its slope, blue its height, and alpha the lace of foam."""
    chance = np.random.default_rng(7)
    height = tiled_noise(size, 4, 42, 2.0, chance)
    # Crests are sharper than troughs.
    height = np.exp(0.3 * height) / 0.3
    slope_x, slope_y = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0))
    gaps = np.sqrt(np.sort(cell_gaps(size // 2, 10, chance), axis=-1)[..., :2])
    walls = np.exp(-3.5 * (gaps[..., 1] - gaps[..., 0])).repeat(2, 0).repeat(2, 1)
    # The cells' walls are bent, or the lace would look like cracked mud.
    bends, (rows, columns) = (
        (tiled_noise(size, 6, 16, 1, chance) * 3).round().astype(int),
        np.indices(walls.shape),
    )
    walls = walls[(rows + bends) % size, (columns + bends.T) % size]
    walls = sum(np.roll(walls, step, (0, 1)) for step in ((0, 0), (0, 1), (1, 0), (1, 1))) / 4
    lace = 0.22 + 0.6 * walls + 0.1 * tiled_noise(size, 3, 90, 0.8, chance)
    slopes = [0.5 + 0.14 * each / slope_x.std() for each in (slope_x, slope_y)]
    return texture_of("waves", np.stack([*slopes, 0.5 + 0.16 * (height - height.mean()), lace], axis=-1))
