"""Pebbles, and the simplest trees, for far woods."""

from tools.modelling import PAINT, Node, Shape, lathe, matte
from tools.props.common import NOTHING, lump, prop, shaded
from tools.props.trees.parts import cone


def pebbles() -> Node:
    def stone(radius: float, sides: int) -> Shape:
        shape = lathe([(radius, -0.04), (0, radius * 0.62)], PAINT, sides, crease=180)
        return shaded(shape.keeping(shape.face_areas[:, 2] > 0), 0, radius * 0.6, 0.5)

    return prop(stone(0.22, 5).scaled(1.3, 0.9, 1) + stone(0.13, 4).moved(0.42, 0.2), NOTHING, NOTHING)


def _solid_conifer() -> Shape:
    return cone(3.1, -1.5, 10.2, 4)


def _solid_crown() -> Shape:
    return lathe([(0, -3), (4.4, 3.4), (0, 6.6)], PAINT, 5, crease=0)


def spire() -> Node:
    return prop(shaded(cone(2.9, -1.5, 11.5, 3), 0, 9, 0.45), NOTHING, _solid_conifer())


def far_fir() -> Node:
    tiers = shaded(cone(3.9, -1, 7, 3), -1, 9, 0.45) + shaded(
        cone(2.6, 3.6, 10.2, 3).turned(z=60), 0, 9, 0.45
    )
    return prop(tiers, NOTHING, _solid_conifer())


def far_snow_fir() -> Node:
    tiers = shaded(cone(3.7, -1, 8, 3), -1, 9, 0.45) + cone(2.3, 4.2, 10.2, 3, matte("#f4f6fc")).turned(z=60)
    return prop(tiers, NOTHING, _solid_conifer())


def copse() -> Node:
    crown = lump(1, PAINT, 8, 3).scaled(4.4, 4, 4).moved(z=2.4)
    return prop(
        shaded(crown.keeping(crown.corners[:, :, 2].max(axis=1) > 2.4), 0, 6, 0.4), NOTHING, _solid_crown()
    )


def far_poplar() -> Node:
    crown = lathe([(0, -2), (3, 3.6), (0, 10)], PAINT, 3, crease=0)
    return prop(shaded(crown, 0, 7, 0.4), NOTHING, _solid_crown())


BUILDS = (pebbles, spire, far_fir, far_snow_fir, copse, far_poplar)
