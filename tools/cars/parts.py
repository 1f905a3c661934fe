"""What every car is made of. Heights are from the ground, until its assembly moves the origin."""

from collections.abc import Sequence

import numpy as np

from game.config.car import CarSpec
from game.config.spec import validate
from game.files.document import read_document
from game.files.paths import MODELS
from tools.modelling import (
    CLEAR_GLASS,
    PAINT,
    Material,
    Shape,
    box,
    cylinder,
    hull,
    join,
    lathe,
    loft,
    matte,
    prism,
)
from tools.modelling.material import AMBER, BLACK, TRIM, WHITE  # noqa: F401

TYRE = matte("#26262d")


def spec_of(name: str) -> CarSpec:
    return validate(CarSpec, [read_document(MODELS / "vehicles" / name / f"{name}.yaml")])


def shell(stations: Sequence[tuple[float, float, float, float]]) -> Shape:
    """The body under the windows, from stations of y, half width, underside and shoulder."""
    rings = []
    for y, half, floor, top in stations:
        rise = top - floor
        side = [
            (half - 0.07, floor),
            (half - 0.01, floor + 0.25 * rise),
            (half, floor + 0.68 * rise),
            (half - 0.05, top - 0.045),
            (half - 0.15, top),
            (half * 0.4, top + 0.035),
        ]
        rings.append([(x, y, z) for x, z in side] + [(-x, y, z) for x, z in reversed(side)])
    return loft(rings, PAINT, crease=38)


def greenhouse(
    base: tuple[float, float], roof: tuple[float, float], belt: float, top: float, half: float, pillar: float
) -> Shape:
    """The cabin with its glass. `base` and `roof` are rear and front y; `pillar` is that of the B pillar."""
    narrow, low = half - 0.2, belt - 0.04
    points = [(half, base[0] + 0.12, low), (half, base[1] - 0.16, low), (narrow, roof[0], top - 0.05)]
    points += [(narrow, roof[1], top - 0.05), (half * 0.5, base[0], low), (half * 0.5, base[1], low)]
    points += [(narrow * 0.6, roof[0] + 0.06, top - 0.015), (narrow * 0.6, roof[1] + 0.02, top - 0.02)]
    points += [(narrow * 0.7, (roof[0] + roof[1]) / 2, top)]
    cabin = hull(points + [(-x, y, z) for x, y, z in points], PAINT, crease=30)
    sill, header = belt + 0.04, top - 0.095
    share = (header - low) / (top - 0.05 - low)
    front = base[1] - 0.16 + (roof[1] - base[1] + 0.16) * share
    rear = base[0] + 0.12 + (roof[0] - base[0] - 0.12) * share
    outline = [(base[1] - 0.33, sill), (front - 0.03, header), (rear + 0.16, header), (base[0] + 0.62, sill)]
    sides = prism(outline, "x", -2, 2, CLEAR_GLASS) - box((5, 0.07, 3), CLEAR_GLASS, (0, pillar, 1))
    screen = [(half - 0.075, sill + 0.01), (narrow - 0.015, top - 0.065)]
    screens = prism(screen + [(-x, z) for x, z in reversed(screen)], "y", -3, 3, CLEAR_GLASS)
    return cabin.painted(CLEAR_GLASS, sides).painted(CLEAR_GLASS, screens)


def arched(body: Shape, spec: CarSpec, flare: float, material: Material = PAINT) -> Shape:
    """Cuts the wheel wells, each with a lip that stands `flare` proud of the tyre."""
    radius, outer = spec.wheel_radius, spec.track_width / 2 + 0.12 + flare
    for y in (-spec.wheelbase / 2, spec.wheelbase / 2):
        profile = [(radius + 0.15, outer - 0.2), (radius + 0.125, outer - 0.03), (radius + 0.085, outer)]
        lip = lathe(profile, material, 14, "x").moved(0, y, radius) & box((4, 9, 2), material, (0, 0, 1.22))
        well = cylinder((outer - 0.42, y, radius), (2, y, radius), radius + 0.055, TRIM, 14)
        body = (body | lip.mirrored()) - well.mirrored()
    return body


def patch(
    body: Shape, material: Material, x: Sequence[float], y: Sequence[float], z: Sequence[float]
) -> Shape:
    """Paints the skin within these ranges, and likewise on the other side."""
    left = -x[1] if x[0] == 0 else x[0]
    spans = np.array([(left, x[1]), y, z], float)
    region = box(spans[:, 1] - spans[:, 0], material, spans.mean(axis=1))
    return body.painted(material, region if x[0] == 0 else region.mirrored())


def side_mirrors(half: float, y: float, z: float, material: Material = PAINT) -> Shape:
    housing = box((0.19, 0.1, 0.11), material, (half + 0.1, y, z + 0.07), 0.03)
    glass = box((0.145, 0.008, 0.066), Material("metal", "#9db4d0"), (half + 0.1, y - 0.056, z + 0.07))
    frame = box((0.165, 0.02, 0.086), TRIM, (half + 0.1, y - 0.044, z + 0.07))
    return (
        housing
        + frame
        + glass
        + cylinder((half - 0.08, y + 0.04, z - 0.02), (half + 0.06, y, z + 0.05), 0.03, TRIM, 4)
    ).mirrored()


def wing(half: float, y: float, deck: float, rise: float, material: Material) -> Shape:
    blade = prism([(0.14, 0), (0.04, 0.03), (-0.16, 0.055), (-0.15, 0.03)], "x", -half, half, material)
    ends = box((0.02, 0.36, 0.13), material, (half, -0.02, 0.02))
    posts = prism(
        [(0.16, -rise - 0.03), (0.06, 0.01), (-0.04, 0.02), (0.02, -rise - 0.03)], "x", 0.42, 0.45, TRIM
    )
    return (blade + (ends + posts).mirrored()).moved(0, y, deck + rise)


def pipe(x: float, y: float, z: float, radius: float = 0.05) -> Shape:
    bore = cylinder((x, y - 0.003, z), (x, y, z), radius * 0.75, TRIM, 8)
    return cylinder((x, y, z), (x, y + 0.3, z), radius, Material("metal", "#c4c8cf"), 8) + bore


def wheel(radius: float, rim: Material, spokes: int, width: float = 0.26, dish: float = 0.7) -> Shape:
    """The right-hand one, round the origin."""
    half, bead = width / 2, radius * dish
    profile = [(radius * 0.92, -half), (radius, -half + 0.04), (radius, half - 0.04), (radius * 0.92, half)]
    tyre = lathe([*profile, (bead, half), (bead * 0.9, half - 0.07)], TYRE, 14, "x")
    lip = lathe([(bead * 1.04, half + 0.002), (bead * 0.88, half + 0.004)], rim, 14, "x")
    lip = lip.keeping(np.linalg.norm(lip.corners[:, :, 1:], axis=2).std(axis=1) > 1e-4)
    outline = [(-0.035, 0), (0.035, 0), (0.022, bead * 0.93), (-0.022, bead * 0.93)]
    spoke = prism(outline, "x", half - 0.05, half - 0.005, rim)
    spoke = spoke.keeping(spoke.face_areas[:, 0] > 1e-6)
    hub = cylinder((half - 0.04, 0, 0), (half + 0.004, 0, 0), (0.075, 0.05), rim, 5)
    return join([tyre, lip, hub, *(spoke.turned(x=360 * turn / spokes) for turn in range(spokes))])
