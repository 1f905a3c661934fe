"""The firms that advertise in the game. All are invented."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.modelling import Material, Shape, join, matte
from tools.props.details import PROUD, Span, cutout, patch
from tools.props.signs.letters import text

Outline = list[tuple[float, float]]


class Brand(NamedTuple):
    name: str
    ground: str
    ink: str
    accent: str
    logo: list[Outline]
    """Within -1..1 each way."""
    slant: float = 0.0


def _polygon(x: float, z: float, radius: float, sides: int) -> Outline:
    turns = np.arange(sides) * 2 * np.pi / sides
    return list(zip(x + radius * np.cos(turns), z + radius * np.sin(turns), strict=True))


def _fan(inner: float, outer: float, spans: list[Span], z: float = 0) -> list[Outline]:
    """Pieces of a ring, between pairs of angles in degrees."""
    return [
        [
            (radius * np.cos(turn), z + radius * np.sin(turn))
            for radius, turn in zip((inner, outer, outer, inner), np.radians([a, a, b, b]), strict=True)
        ]
        for a, b in spans
    ]


_BOLT = [(0.55, 1), (-0.75, -0.15), (-0.1, -0.15), (-0.55, -1), (0.75, 0.25), (0.1, 0.25)]
_FOX = [(0, -1), (0.95, -0.05), (0.85, 1), (0.3, 0.4), (-0.3, 0.4), (-0.85, 1), (-0.95, -0.05)]
_DROP = [(0, 1), (-0.7, -0.25), (-0.6, -0.72), (-0.22, -1), (0.22, -1), (0.6, -0.72), (0.7, -0.25)]
_PEAKS = [(-1, -0.8), (1, -0.8), (0.5, 0.35), (0.25, -0.1), (-0.25, 0.9)]
_WAVE = [(-1, 0), (-0.35, 0.35), (0.3, 0), (1, 0.35), (1, 0.8), (0.3, 0.45), (-0.35, 0.8), (-1, 0.45)]
_BUBBLES = [_polygon(-0.35, -0.4, 0.6, 7), _polygon(0.55, 0.2, 0.38, 6), _polygon(-0.15, 0.72, 0.27, 5)]
_NUT = _fan(0.5, 1, [(turn, turn + 60) for turn in range(30, 390, 60)])
_SUNRISE = _fan(0.3, 1.15, [(turn, turn + 22) for turn in (3, 41, 79, 117, 155)], -0.55)

VULPO = Brand("VULPO", "#f0641e", "#fff6e8", "#2a2430", [_FOX], 0.2)
DRIPLO = Brand("DRIPLO", "#14684c", "#f8f4e0", "#f8c830", [_DROP])
ZAPKO = Brand("ZAPKO", "#f8cc28", "#24222e", "#e03428", [_BOLT], 0.28)
TALVIX = Brand("TALVIX", "#f4f0e6", "#1c4898", "#e03c30", [_PEAKS])
FIZZU = Brand("FIZZU", "#e83878", "#fff6f0", "#8cf0e8", _BUBBLES, 0.15)
WAVLO = Brand("WAVLO", "#1c4c9c", "#f4f6fa", "#58d4e8", [_WAVE, [(x, z - 0.8) for x, z in _WAVE]])
HEXMO = Brand("HEXMO", "#282834", "#f4f0e6", "#f89828", _NUT)
SOLUNO = Brand("SOLUNO", "#cc2c2c", "#fff4dc", "#ffd040", _SUNRISE, 0.15)
BRANDS = VULPO, DRIPLO, ZAPKO, TALVIX, FIZZU, WAVLO, HEXMO, SOLUNO


def logo(brand: Brand, size: float, material: Material) -> Shape:
    return join(cutout(outline, material) for outline in brand.logo).scaled(size / 2)


def wordmark(brand: Brand, width: float, height: float, ink: Material, accent: Material) -> Shape:
    """The logo and then the name, round the origin and facing -Y."""
    name = text(brand.name, 0.8 * height, ink, brand.slant, width - 1.3 * height)
    wide = np.ptp(name.points[:, 0])
    return logo(brand, height, accent).moved(-wide / 2 - 0.15 * height) + name.moved(0.65 * height)


def banner(brand: Brand, width: float, height: float, finish: Callable[[str], Material] = matte) -> Shape:
    """The mark on a panel of the brand's own colour."""
    panel = patch((-width / 2, width / 2), (-height / 2, height / 2), 0, finish(brand.ground))
    size = min(0.72 * height, width / 5.4)
    mark = wordmark(brand, 0.9 * width, size, finish(brand.ink), finish(brand.accent))
    return panel + mark.moved(y=-PROUD * max(height / 3, 0.6))
