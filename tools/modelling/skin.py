"""`Skin`: a smooth surface that hollows, raised pads and lines are worked into, at one level of detail."""

from dataclasses import replace

import numpy as np
from manifold3d import CrossSection

from tools.modelling.material import TRIM, Material, matte
from tools.modelling.outline import CLOSE, FAR, MIDDLE, Outline, stroke
from tools.modelling.projection import View, cut, lift, walls
from tools.modelling.shape import Array, Shape, join, unit

GAP = matte("#17161c")


class Skin:
    """Beyond the close level, a feature is only a flat patch. `upto` is the last level that has it."""

    def __init__(self, shape: Shape, level: int) -> None:
        self.whole = self.rest = shape
        self.level, self.details = level, list[Shape]()
        self._layers: dict[View, int] = {}

    @property
    def shape(self) -> Shape:
        return join([self.rest, *self.details])

    def at(self, view: View, across: float, up: float) -> Array:
        return lift(self.whole, view, (across, up))[0][0]

    def take(self, view: View, outline: Outline | CrossSection, among: np.ndarray | None = None) -> Shape:
        """Leaves a hole, and returns what was there."""
        patch, self.rest = cut(self.rest, view, self._region(outline), among)
        return patch

    def paint(self, view: View, outline: Outline | CrossSection, material: Material, upto: int = FAR) -> None:
        if self.level <= upto:
            patch = self.take(view, outline)
            self.rest += patch.painted(material)

    def hollow(
        self,
        view: View,
        outline: Outline | CrossSection,
        depth: float,
        floor: Material = GAP,
        wall: Material = TRIM,
        bevel: float = 0.004,
        upto: int = FAR,
    ) -> None:
        """Its floor is smaller than its mouth by `bevel` all round."""
        if self.level == CLOSE:
            self._step(self.take(view, outline), view, (0, -depth), floor, wall, bevel)
        elif self.level <= upto:
            self._overlay(view, outline, floor)

    def pad(
        self,
        view: View,
        outline: Outline | CrossSection,
        material: Material,
        heights: tuple[float, float] = (0, 0.008),
        bevel: float = 0.004,
        upto: int = MIDDLE,
    ) -> None:
        """`heights` are of its foot and its top, over the skin. It has no walls if they are alike."""
        if self.level == CLOSE:
            patch = cut(self.whole, view, self._region(outline))[0]
            self._step(patch, view, heights, material, material, bevel)
        elif self.level <= upto:
            self._overlay(view, outline, material)

    def line(
        self, view: View, path: Outline, width: float = 0.007, material: Material = GAP, upto: int = CLOSE
    ) -> None:
        """Along an open path, such as the gap between two panels. It stops at holes."""
        if self.level <= upto:
            patch = cut(self.rest, view, stroke(path.points(self.level, is_closed=False), width))[0]
            self.details.append(swollen(patch, 0.0012 + 0.003 * self.level).painted(material))

    def emboss(self, view: View, shape: Shape) -> None:
        """The shape's x and y are those of the view, and its z is the height over the skin."""
        places, normals = lift(self.whole, view, shape.points[:, :2])
        turned = view.place(shape.normals[..., :2], 0) + shape.normals[..., 2:] * normals[shape.faces]
        shape = replace(shape, points=places + np.outer(shape.points[:, 2], view.out), normals=unit(turned))
        self.details.append(shape.rewound() if view.is_reflected else shape)

    def _region(self, outline: Outline | CrossSection) -> CrossSection:
        return outline.region(self.level) if isinstance(outline, Outline) else outline

    def _overlay(self, view: View, outline: Outline | CrossSection, material: Material) -> None:
        """Each lies a little over the last, or they would flicker from afar."""
        layer = self._layers[view] = self._layers.get(view, 0) + 1
        height = 0.003 + 0.0005 * layer if self.level == MIDDLE else 0.006 + 0.003 * layer
        self.details.append(
            swollen(cut(self.whole, view, self._region(outline))[0], height).painted(material)
        )

    def _step(
        self,
        patch: Shape,
        view: View,
        heights: tuple[float, float],
        face: Material,
        wall: Material,
        bevel: float,
    ) -> None:
        if not len(patch):
            raise ValueError("an outline misses the skin")
        flat = patch.points[:, view.axes]
        low, high = flat.min(axis=0), flat.max(axis=0)
        if view.axes[0] == 0 and low[0] < 1e-5:
            low[0] = -high[0]
        inward = ((low + high) / 2 - flat) * np.minimum(2 * bevel / (high - low), 0.8)
        top = replace(patch, points=patch.points + view.place(inward, heights[1]))
        self.details.append(top.painted(face))
        if heights[0] != heights[1]:
            self.details.append(walls(patch.moved(*np.multiply(view.out, heights[0])), top, wall))


def swollen(shape: Shape, by: float) -> Shape:
    """Each corner moved along its normal."""
    rows = shape.rows
    rows[..., :3] += by * shape.normals
    return Shape.of_corners(rows, shape.materials)
