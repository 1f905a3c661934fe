"""A small modelling kit: shapes in metres, Z up and +Y forward, written as glTF."""

from tools.modelling.glb import Node, glb_bytes, levels
from tools.modelling.material import (
    CLEAR_GLASS,
    GLASS,
    LAMP_BRAKE,
    LAMP_HEAD,
    PAINT,
    Material,
    glow,
    matte,
    metal,
)
from tools.modelling.primitives import ball, box, cylinder, hull, lathe, loft, prism, sheet, spun, tube
from tools.modelling.shape import Shape, join

__all__ = [
    "CLEAR_GLASS",
    "GLASS",
    "LAMP_BRAKE",
    "LAMP_HEAD",
    "PAINT",
    "Material",
    "Node",
    "Shape",
    "ball",
    "box",
    "cylinder",
    "glb_bytes",
    "glow",
    "hull",
    "join",
    "lathe",
    "levels",
    "loft",
    "matte",
    "metal",
    "prism",
    "sheet",
    "spun",
    "tube",
]
