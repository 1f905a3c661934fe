"""What every car is made of. Heights are from the ground, until `assemble` moves the origin."""

from collections.abc import Sequence

import numpy as np

from game.config.car import CarSpec
from game.config.spec import validate
from game.files.document import read_document
from game.files.paths import MODELS
from tools.modelling import (
    GLASS,
    PAINT,
    Material,
    Node,
    Shape,
    box,
    cylinder,
    glow,
    hull,
    join,
    lathe,
    loft,
    matte,
    prism,
    tube,
)

TRIM = matte("#22232b")
TYRE = matte("#26262d")
CABIN = matte("#34343f")
WHITE = Material("gloss", "#f4f1ea")
BLACK = Material("gloss", "#1c1d24")
AMBER = glow("#ffa526")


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
    sides = prism(outline, "x", -2, 2, GLASS) - box((5, 0.07, 3), GLASS, (0, pillar, 1))
    screen = [(half - 0.075, sill + 0.01), (narrow - 0.015, top - 0.065)]
    screens = prism(screen + [(-x, z) for x, z in reversed(screen)], "y", -3, 3, GLASS)
    return cabin.painted(GLASS, sides).painted(GLASS, screens)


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


def dial(at: Sequence[float], radius: float) -> tuple[Shape, Node]:
    """A rev counter that faces -Y, and its needle, which rests pointing up."""
    face = cylinder((0, 0, 0), (0, 0.03, 0), radius, matte("#101018"), 20)
    ring = cylinder((0, 0.004, 0), (0, 0.04, 0), radius * 1.1, Material("metal", "#8a8e98"), 20)
    marks = [
        box(
            (radius / 16, 0.004, radius / 5), glow("#ff4a3a" if step > 6 else "#f4f1ea"), (0, 0, radius * 0.8)
        ).turned(y=-120 + 30 * step)
        for step in range(9)
    ]
    needle = box((radius / 14, 0.004, radius), glow("#ff8a2a"), (0, -0.006, radius * 0.36))
    return join([face, ring, *marks]).moved(*at), Node("needle", needle.moved(*at), at)


def cockpit(body: Shape, spec: CarSpec, belt: float, screen: float) -> Node:
    """What only the driver sees, in the model's final axes. `screen` is the y of the windscreen's foot."""
    x, y, _ = spec.seats[0].position
    belt -= spec.ride_height
    half, dash = spec.size[0] / 2 - 0.1, y + 0.68
    middles = body.corners.mean(axis=1)
    lining = body.keeping(middles[:, 2] > belt + 0.05).without(GLASS).inside_out().painted(CABIN)
    # Roomier than the body allows, so that the pillar stands aside and the roof leaves some sky.
    lining = lining.moved(z=-belt).scaled(1.14, 1, 1.14).moved(z=belt)
    outline = [
        (dash, belt - 0.2),
        (dash - 0.02, belt - 0.03),
        (dash + 0.12, belt + 0.025),
        (screen, belt + 0.03),
    ]
    board = prism([*outline, (screen, belt - 0.5), (dash + 0.2, belt - 0.5)], "x", -half, half, CABIN)
    stripe = box((2 * half, 0.01, 0.025), PAINT, (0, dash - 0.02, belt - 0.08))
    vents = join(box((0.11, 0.01, 0.04), TRIM, (at, dash - 0.02, belt - 0.04)) for at in (-0.02, 0.11, 0.62))
    doors = box((0.17, 3, 0.6), matte("#42424f"), (half - 0.045, screen - 1.5, belt - 0.25)).mirrored()
    floor = box((2 * half, 3, 0.05), TRIM, (0, screen - 1.5, belt - 0.5))
    hood = box((0.34, 0.16, 0.15), TRIM, (x, dash + 0.07, belt - 0.02), 0.04)
    # Low enough that the rim of the wheel does not hide its scale.
    gauge, needle = dial((x, dash - 0.045, belt - 0.03), 0.058)
    hub = (x, dash - 0.17, belt - 0.07)
    circle = [(0.16 * np.cos(turn), 0, 0.16 * np.sin(turn)) for turn in np.linspace(0, 2 * np.pi, 21)]
    rim = tube(circle, 0.015, TRIM, 6) + box((0.025, 0.034, 0.034), PAINT, (0, 0, 0.16))
    spokes = box((0.3, 0.012, 0.035), matte("#70727e")) + box(
        (0.035, 0.012, 0.15), matte("#70727e"), (0, 0, -0.08)
    )
    steering = (rim + spokes + cylinder((0, -0.02, 0), (0, 0.15, 0), 0.04, TRIM)).moved(*hub)
    inside = join([lining, board, stripe, vents, doors, floor, hood, gauge])
    return Node("cockpit", inside, children=[needle, Node("steering_wheel", steering, hub)])


def assemble(
    spec: CarSpec, body: Shape, extras: Shape, right_wheel: Shape, belt: float, screen: float
) -> Node:
    def shade(points: np.ndarray) -> np.ndarray:
        return np.clip(0.45 + 1.1 * points[:, 2], 0.6, 1.0)

    down = -spec.ride_height
    inside = cockpit(body.moved(z=down), spec, belt, screen)
    wheels = []
    for name, side, end in (("fl", -1, 1), ("fr", 1, 1), ("rl", -1, -1), ("rr", 1, -1)):
        hub = (side * spec.track_width / 2, end * spec.wheelbase / 2, spec.wheel_radius + down)
        wheels.append(Node(f"wheel_{name}", right_wheel.scaled(side, 1, 1).moved(*hub), hub))
    outside = (body + extras).tinted(shade).moved(z=down)
    return Node(spec.name, children=[Node("body", outside, children=[inside]), *wheels])
