"""What cabins share: seats, wheels, the parts of the body that show from inside, and the final assembly."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from tools.cabins.driver import lap
from tools.cabins.instruments import DARK, Place
from tools.modelling import Material, Node, Shape, box, cylinder, join, prism, tube

RIM = 0.165
"""The radius of a car's steering wheel."""
# The head leans and turns, and a passenger may sit beside the driver.
_VIEWPOINTS = np.array([(-0.15, 0, 0), (0.15, 0.15, 0), (0.75, 0, 0), (0, -0.1, -0.12), (0, 0, 0.1)])


def block(x: Place, y: Place, z: Place, material: Material, bevel: float = 0) -> Shape:
    """A box between these bounds."""
    spans = np.array([x, y, z], float)
    return box(np.abs(spans[:, 1] - spans[:, 0]), material, spans.mean(axis=1), bevel)


def seat(x: float, cover: Material, inlay: Material, headrest: bool = True) -> Shape:
    parts = [
        block((-0.25, 0.25), (-0.2, 0.35), (-0.98, -0.82), cover, 0.04),
        block((-0.24, 0.24), (-0.33, -0.2), (-0.9, -0.27), cover, 0.05),
        block((-0.12, 0.12), (-0.22, -0.19), (-0.82, -0.33), inlay),
        block((-0.12, 0.12), (-0.18, 0.32), (-0.83, -0.812), inlay),
        block((0.18, 0.27), (-0.28, -0.1), (-0.82, -0.4), cover, 0.035).mirrored(),
    ]
    if headrest:
        parts.append(block((-0.11, 0.11), (-0.33, -0.25), (-0.24, -0.09), cover, 0.03))
        parts.append(cylinder((0.05, -0.29, -0.3), (0.05, -0.29, -0.2), 0.007, DARK, 4).mirrored())
    return join(parts).moved(x)


def hoop(
    radius: float,
    girth: float,
    material: Material,
    start: float = 0,
    end: float = 360,
    step: float = 12,
    sides: int = 6,
) -> Shape:
    """Part of a ring that faces -Y, in degrees clockwise from the top."""
    turns = np.radians(np.linspace(start, end, max(round((end - start) / step), 1) + 1))
    return tube(radius * np.column_stack([np.sin(turns), 0 * turns, np.cos(turns)]), girth, material, sides)


def spoke(root: float, tip: float, material: Material) -> Shape:
    """From the hub up to the rim of a car's wheel. `root` and `tip` are half widths."""
    return prism([(-root, 0), (root, 0), (tip, RIM), (-tip, RIM)], "y", 0, 0.008, material)


def wheel(rim: Shape, spoke: Shape, angles: Sequence[float], boss: Material, badge: Material) -> Shape:
    """`spoke` points up from the hub."""
    hub = cylinder((0, -0.012, 0), (0, 0.012, 0), (0.028, 0.034), boss, 12)
    hub += cylinder((0, -0.015, 0), (0, 0, 0), 0.016, badge, 10)
    return join([rim, hub, *(spoke.turned(y=angle) for angle in angles)])


def _fixed_shapes(nodes: Iterable[Node], moving: list[Node]) -> Iterator[Shape]:
    """Puts the parts that the game knows by name into `moving`, and yields the rest."""
    for node in nodes:
        if node.name.startswith("cockpit_") or node.name in ("needle", "steering_wheel"):
            moving.append(node)
            continue
        if node.shape:
            yield node.shape
        yield from _fixed_shapes(node.children, moving)


def _moved(node: Node, by: Place) -> Node:
    children = [_moved(child, by) for child in node.children]
    shape = node.shape and node.shape.moved(*by)
    return replace(node, shape=shape, pivot=tuple(np.add(node.pivot, by)), children=children)


def _footwell_shade(points: np.ndarray) -> np.ndarray:
    return np.clip(1.38 + points[:, 2], 0.4, 1.0)


def cockpit(
    eye: Place, outside: Shape | None, fittings: Sequence[Shape | Node], astride: bool = False
) -> Node:
    """The whole of it, moved to `eye`. Faces that turn away from every place of the head are left out."""
    moving = [Node("cockpit_eye")]
    nodes = [each if isinstance(each, Node) else Node("fitting", each) for each in (lap(astride), *fittings)]
    fixed = join(_fixed_shapes(nodes, moving)).tinted(_footwell_shade)
    fixed = fixed + outside if outside else fixed
    toward = np.einsum("vfx,fx->vf", _VIEWPOINTS[:, None] - fixed.corners[:, 0], fixed.face_areas)
    return _moved(Node("cockpit", fixed.keeping((toward > 0).any(axis=0)), children=moving), eye)
