"""The walkers, the hover craft and the pedestrian."""

from tools.cabins import hover_craft, walkers
from tools.cabins.driver import GLOVE, SUIT
from tools.cars.parts import AMBER, BLACK, TRIM, WHITE, patch
from tools.modelling import (
    GLASS,
    LAMP_BRAKE,
    LAMP_HEAD,
    PAINT,
    Node,
    ball,
    box,
    cylinder,
    hull,
    join,
    lathe,
    matte,
    prism,
    tube,
)
from tools.movers import parts
from tools.movers.parts import FRAME, STEEL


def walker() -> Node:
    """A forestry machine on four legs: a cab in front and a power pack behind."""
    spec = parts.spec_of("walker")
    shell = parts.fuselage(
        [
            (-1.4, 0.55, -0.1, 0.35),
            (-1.1, 0.82, -0.4, 0.48),
            (0.7, 0.85, -0.5, 0.42),
            (1.25, 0.68, -0.35, 0.25),
            (1.45, 0.45, -0.15, 0.1),
        ]
    )
    shell = patch(patch(shell, FRAME, (0, 1), (-2, 2), (-1, -0.2)), WHITE, (0, 1), (-0.42, -0.2), (-0.2, 1))
    pack = box((1.0, 0.85, 0.4), FRAME, (0, -0.85, 0.58), 0.08)
    fins = join(box((0.8, 0.05, 0.04), STEEL, (0, -0.6 - 0.13 * step, 0.79)) for step in range(5))
    stacks = tube([(0.6, -0.95, 0.3), (0.62, -1.0, 0.9), (0.62, -1.15, 1.05)], 0.06, STEEL, 6)
    lamps = box((0.2, 0.06, 0.1), LAMP_HEAD, (0.26, 1.44, 0)) + box(
        (0.26, 0.05, 0.09), LAMP_BRAKE, (0.3, -1.41, 0.16)
    )
    hoop = tube([(0.62, -0.15, 0.35), (0.5, -0.12, 0.92), (0, -0.12, 1.0)], 0.045, FRAME, 6)
    beacon = cylinder((0, -0.12, 1.03), (0, -0.12, 1.14), 0.06, AMBER, 6)
    body = join([shell, pack, fins, (stacks + lamps + hoop).mirrored(), beacon])
    foot = parts.toed_foot(spec.gait.foot_height, (35, -35, 180), 0.36)
    return Node(
        spec.name,
        children=[
            parts.crewed(
                spec, body, (0.56, 0.8, 0.6), walkers.walker, [(x, -1.17, 1.05) for x in (-0.62, 0.62)]
            ),
            *parts.limbs(spec, 0.17, foot),
        ],
    )


def runner() -> Node:
    """A running bird: a beak, a tail for balance and long shanks."""
    spec = parts.spec_of("runner")
    shell = parts.fuselage(
        [
            (-1.7, 0.08, 0.4, 0.5),
            (-0.8, 0.45, -0.15, 0.45),
            (0, 0.62, -0.5, 0.45),
            (0.8, 0.5, -0.3, 0.32),
            (1.45, 0.1, -0.1, 0.02),
        ]
    )
    shell = patch(patch(shell, WHITE, (0, 1), (0.2, 2), (-1, -0.02)), WHITE, (0, 0.1), (-2, -0.3), (0.3, 1))
    tail = prism([(-0.7, 0.4), (-1.5, 1.0), (-1.8, 1.0), (-1.55, 0.42)], "x", -0.025, 0.025, BLACK).turned(
        y=32
    )
    hips = cylinder((-0.82, -0.1, -0.25), (0.82, -0.1, -0.25), 0.2, FRAME, 10)
    lamps = box((0.1, 0.2, 0.06), LAMP_HEAD, (0.24, 1.13, 0.03)) + box(
        (0.1, 0.06, 0.08), LAMP_BRAKE, (0.05, -1.71, 0.45)
    )
    body = join(
        [
            shell,
            hips,
            (tail + lamps + parts.jet(0.38, -1.05, 0.12, 0.15, 0.6, FRAME)).mirrored(),
        ]
    )
    foot = parts.toed_foot(spec.gait.foot_height, (18, -18, 180), 0.5)
    return Node(
        spec.name,
        children=[
            parts.crewed(
                spec, body, (0.42, 0.72, 0.52), walkers.runner, [(x, -1.08, 0.12) for x in (-0.38, 0.38)]
            ),
            *parts.limbs(spec, 0.16, foot),
        ],
    )


def climber() -> Node:
    """A beetle: a head, a plated back and six spiked legs."""
    spec = parts.spec_of("climber")
    head = parts.fuselage([(0.45, 0.7, -0.4, 0.3), (1.2, 0.8, -0.42, 0.32), (1.8, 0.45, -0.25, 0.08)])
    belly = parts.fuselage([(-1.6, 0.5, -0.25, 0.1), (-1.1, 0.9, -0.48, 0.2), (0.6, 0.9, -0.48, 0.2)], FRAME)
    plates = [
        parts.fuselage(
            [
                (y - 0.62, half, -0.1, top),
                (y - 0.3, half, -0.12, top),
                (y + 0.1, half - 0.12, -0.08, top - 0.16),
            ]
        )
        for y, half, top in ((0.35, 0.98, 0.72), (-0.3, 1.02, 0.76), (-0.95, 0.86, 0.6))
    ]
    back = join(patch(plate, BLACK, (0, 0.14), (-2, 2), (0.3, 1)) for plate in plates)
    jaw = tube([(0.35, 1.7, -0.15), (0.5, 2.05, -0.2), (0.2, 2.3, -0.22)], (0.08, 0.06, 0.02), FRAME, 5)
    lamps = ball(0.1, LAMP_HEAD, (0.3, 1.76, -0.02), 6) + box(
        (0.22, 0.06, 0.1), LAMP_BRAKE, (0.25, -1.61, -0.02)
    )
    aerial = cylinder((0.55, 0.6, 0.3), (0.8, 0.1, 1.5), (0.02, 0.008), TRIM, 4)
    body = join([head, belly, back, (jaw + lamps + aerial).mirrored()])
    foot = lathe([(0.17, -0.25), (0.19, -0.2), (0.08, -0.06), (0.1, 0.04)], TRIM, 6)
    return Node(
        spec.name,
        children=[
            parts.crewed(spec, body, (0.52, 0.6, 0.55), walkers.climber),
            *parts.limbs(spec, 0.14, foot),
        ],
    )


def hover() -> Node:
    """A skiff with four lift fans and twin jets."""
    spec = parts.spec_of("hover")
    shell = parts.fuselage(
        [
            (-1.7, 0.5, -0.1, 0.2),
            (-1.0, 0.68, -0.32, 0.34),
            (0.2, 0.82, -0.36, 0.34),
            (1.3, 0.55, -0.26, 0.18),
            (1.95, 0.22, -0.08, 0.02),
        ]
    )
    shell = patch(patch(shell, WHITE, (0, 1), (-2, 2), (-1, -0.04)), WHITE, (0, 0.12), (0.8, 2), (-0.04, 1))
    arms = join(box((1.5, 0.26, 0.1), FRAME, (0, y, -0.1), 0.03) for y in (-1.2, 1.2))
    sponson = hull(
        [
            (x, y, z)
            for x, y, z in (
                (0.7, 0.75, -0.1),
                (1.15, 0.5, -0.14),
                (1.15, -0.6, -0.14),
                (0.6, -0.8, -0.1),
                (0.7, 0.3, 0.1),
                (0.6, -0.6, 0.1),
            )
        ],
        PAINT,
        0.03,
    )
    fin = prism([(-0.95, 0.5), (-1.55, 1.05), (-1.85, 1.05), (-1.65, 0.5)], "x", 0.38, 0.42, WHITE)
    lamps = box((0.14, 0.1, 0.05), LAMP_HEAD, (0.2, 1.8, 0.02)) + box(
        (0.3, 0.04, 0.07), LAMP_BRAKE, (0.2, -1.71, 0.02)
    )
    sides = (sponson + fin + lamps + parts.jet(0.38, -1.8, 0.4, 0.23, 1.0, PAINT)).mirrored()
    spoiler = prism([(-1.5, 1.04), (-1.9, 1.09), (-1.88, 1.04)], "x", -0.7, 0.7, BLACK)
    body = join([shell, arms, sides, spoiler])
    return Node(
        spec.name,
        children=[
            parts.crewed(
                spec, body, (0.5, 0.9, 0.66), hover_craft.hover, [(x, -1.83, 0.4) for x in (-0.38, 0.38)]
            ),
            parts.pod(0.42),
        ],
    )


def dart() -> Node:
    """A needle nose, a delta wing and one big jet."""
    spec = parts.spec_of("dart")
    shell = parts.fuselage(
        [
            (-2.1, 0.4, -0.15, 0.3),
            (-1.0, 0.58, -0.32, 0.38),
            (0.3, 0.5, -0.28, 0.26),
            (1.7, 0.3, -0.1, 0.14),
            (2.7, 0.05, -0.04, 0.0),
        ]
    )
    shell = patch(patch(shell, WHITE, (0, 1), (1.2, 3), (-1, 1)), BLACK, (0, 1), (0.95, 1.1), (-1, 1))
    wing = hull(
        [(0.3, 0.9, 0.02), (1.35, -1.5, 0.05), (1.4, -2.1, 0.08), (0.3, -1.7, 0.02), (0.4, -0.9, 0.16)],
        PAINT,
        0.02,
    )
    wing = wing.painted(WHITE, box((0.3, 5, 1), WHITE, (1.05, 0, 0)))
    tip = prism([(-1.35, 0.05), (-2.05, 0.7), (-2.35, 0.7), (-2.1, 0.05)], "x", 1.35, 1.39, BLACK)
    canard = hull([(0.2, 2.1, 0.02), (0.75, 1.55, 0.04), (0.75, 1.38, 0.04), (0.2, 1.45, 0.02)], BLACK, 0.015)
    lamps = box((0.06, 0.2, 0.04), LAMP_HEAD, (0.13, 2.25, 0.03)) + box(
        (0.5, 0.04, 0.05), LAMP_BRAKE, (1.05, -2.02, 0.08)
    )
    body = join(
        [
            shell,
            (wing + tip + canard + lamps).mirrored(),
            parts.jet(0, -2.45, 0.2, 0.36, 1.3, FRAME),
        ]
    )
    return Node(
        spec.name,
        children=[
            parts.crewed(
                spec, body, (0.38, 1.0, 0.56), hover_craft.dart, [(x, -2.48, 0.2) for x in (-0.08, 0.08)]
            ),
            parts.pod(0.36),
        ],
    )


def pedestrian() -> Node:
    """A driver in overalls and a helmet, round a centre of mass 1.15 m over the ground."""
    suit, boots = SUIT, matte("#2a2b35")
    trunk = lathe(
        [(0.1, -0.3), (0.17, -0.22), (0.15, -0.03), (0.19, 0.2), (0.17, 0.31), (0.06, 0.37)], suit, 10
    ).scaled(1.1, 0.72, 1)
    trunk = patch(patch(trunk, boots, (0, 1), (-1, 1), (-0.13, -0.08)), WHITE, (0, 1), (-1, 1), (0.13, 0.21))
    helmet = patch(ball(0.145, PAINT, (0, 0.01, 0.5), 12), GLASS, (0, 1), (0.04, 1), (0.47, 0.55))
    arms = []
    for name, side in (("arm_left", -1), ("arm_right", 1)):
        path = [(side * 0.21, 0, 0.28), (side * 0.26, -0.02, 0.0), (side * 0.25, 0.16, -0.17)]
        arm = (
            tube(path, (0.06, 0.05, 0.04), suit, 6)
            + ball(0.065, suit, path[0], 6)
            + ball(0.055, GLOVE, path[2], 6)
        )
        arms.append(Node(name, arm, path[0]))
    thigh = cylinder((0, 0, 0), (0, 0.44, 0), (0.092, 0.07), suit, 7)
    shin = ball(0.072, suit, sides=6) + cylinder((0, 0, 0), (0, 0.44, 0), (0.068, 0.05), suit, 7)
    foot = hull(
        [
            (x, y, z)
            for x in (-0.04, 0.04)
            for y, z in ((-0.05, -0.075), (0.17, -0.075), (0.16, -0.045), (0.03, 0.04), (-0.04, 0.04))
        ],
        boots,
        0.015,
    )
    return Node(
        "On foot",
        children=[
            Node("body", trunk + helmet, children=arms),
            *parts.limb_nodes(thigh, shin, foot, 0.44, 0.44),
        ],
    )


RECIPES = {
    f"vehicles/{build.__name__}/{build.__name__}.glb": build
    for build in (walker, runner, climber, hover, dart)
}
RECIPES["pedestrian/pedestrian.glb"] = pedestrian
