"""Puts a livery and rims on a model, and gives the colours of smoke."""

from panda3d.core import NodePath, Shader

from game.config.vehicles.trim import Livery, Rims, Smoke
from game.config.vehicles.vehicle import Paint
from game.view.render.glsl import vectors
from game.view.rigs.paints import PAINTS

Rgb = tuple[float, float, float]
_NO_REPEAT = 100.0
_BANDS: dict[Livery, tuple[float, float, float, float, float, float]] = {
    "stripes": (1, 0, 0, 0.2, 0.13, _NO_REPEAT),
    "sash": (0.25, 0.6, -0.8, 0.1, 0.24, _NO_REPEAT),
    "two_tone": (0, 0.06, 1, -1.1, 1.0, _NO_REPEAT),
    "chevrons": (0.8, 1, 0, 0.1, 0.17, 1.1),
    "tiger": (0.35, 1, 0.9, 0.0, 0.07, 0.42),
    "nose": (0.5, 1, 0, 4.2, 3.0, _NO_REPEAT),
}
"""A livery is a band round a plane: its normal, with x mirrored, its offset, half width and period."""
RIM_COLOURS: dict[Rims, Rgb] = {
    "gold": (0.95, 0.72, 0.2),
    "white": PAINTS["white"],
    "black": (0.1, 0.1, 0.12),
    "red": PAINTS["red"],
    "cyan": (0.2, 0.85, 0.95),
    "lime": PAINTS["lime"],
}
SMOKES: dict[Smoke, Rgb] = {
    "red": (1.0, 0.3, 0.28),
    "amber": (1.0, 0.72, 0.25),
    "green": (0.45, 0.95, 0.45),
    "blue": (0.35, 0.62, 1.0),
    "violet": (0.72, 0.45, 1.0),
    "pink": (1.0, 0.55, 0.8),
}


def paint_livery(shell: NodePath, livery: Livery, paint: Paint, shader: Shader) -> None:
    """In white or black, whichever stands out."""
    if livery in _BANDS:
        x, y, z, offset, half_width, period = _BANDS[livery]
        second: Paint = "black" if paint in ("white", "yellow", "lime") else "white"
        values = vectors(3)
        values[0], values[1], values[2] = (x, y, z, offset), (half_width, period, 0, 0), (*PAINTS[second], 1)
        shell.set_shader(shader)
        shell.set_shader_input("u_livery", values)
