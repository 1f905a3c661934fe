"""A beetle: a head with jaws, two ribbed wing cases, a winch in its tail, and six spiked legs."""

from tools.cabins import walkers
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, PAINT, Node, ball, cylinder, tube
from tools.movers import legs, options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import crew, opened, rim
from tools.movers.fittings import (
    aerial,
    bolt,
    cap,
    exhaust,
    ladder,
    lamp,
    plate,
    rail,
    ram,
    tread,
    vent,
    winch,
)
from tools.movers.forms import pipe, revolved
from tools.movers.hull import BOX, DOME, EGG, Hull
from tools.movers.materials import AMBER, BLACK, BRASS, FRAME, RED, STEEL, TRIM
from tools.movers.part import AHEAD, BEHIND, RIGHT, UP, Part, together

_STEPS = [(1.04, 0.6, -1.0), (1.02, 0.6, -0.58), (0.95, 0.6, -0.16), (0.58, 0.8, 0.29)]
_GRIPS = [(0.74, 0.42, 0.36), (0.72, 1.15, 0.33)]


def _head() -> Part:
    hull = Hull(
        EGG,
        [
            (0.25, 0.74, -0.44, 0.3),
            (0.8, 0.84, -0.47, 0.28),
            (1.4, 0.78, -0.43, 0.26),
            (1.82, 0.56, -0.32, 0.2),
            (1.98, 0.34, -0.22, 0.06),
        ],
        (1, 0.6),
    )
    jaw = [
        (0.36, 1.85, -0.25),
        (0.56, 2.08, -0.27),
        (0.52, 2.3, -0.26),
        (0.32, 2.48, -0.24),
        (0.1, 2.54, -0.22),
    ]
    girths = (0.09, 0.085, 0.07, 0.045, 0.008)
    teeth = [cylinder(at, (at[0] - 0.2, at[1] - 0.03, at[2]), (0.04, 0.004), STEEL, 5) for at in jaw[1:4]]
    return together(
        [
            hull.clad([(0, 2.2, FRAME, (0, 2, 4)), (2.2, 5, PAINT, (0, 1.3, 2.5, 4))]),
            hull.panel(BLACK, (2.55, 3.9), (2.6, 3.8), 0.01),
            lamp(0.1, housing=BRASS, depth=1).placed(hull.at(3.35, 3.2, 0.02)[0], (0.35, 1, 0.1)),
            lamp(0.055, housing=BRASS, depth=1).placed(hull.at(2.8, 3.25, 0.02)[0], (1, 0.8, 0.15)).close,
            Part(tube(jaw, girths, BLACK, 8), tube(jaw[::2], girths[::2], BLACK, 3)),
            *teeth,
            cap(0.1, BRASS).placed((0.42, 1.92, -0.18), UP),
            ram((0.68, 1.45, -0.25), (0.62, 2.08, -0.27), 0.035),
            aerial((0.56, 1.55, 0.16), (0.95, 2.0, 1.05)),
            tread(0.16, 0.45).placed((0.61, 0.8, 0.24), (0.25, 0, 1)),
            ladder(_STEPS[:3], (0.8, 0.6, -0.04)),
            rail((0.74, 0.3, 0.36), (0.74, 0.52, 0.36), (0.08, 0, 0.2), BRASS),
            rail((0.73, 1.0, 0.34), (0.7, 1.35, 0.32), (0.08, 0, 0.18), BRASS),
        ]
    )


def _abdomen() -> Part:
    belly = Hull(
        BOX,
        [
            (-1.78, 0.5, -0.26, 0.14),
            (-1.3, 0.8, -0.46, 0.15),
            (-0.4, 0.9, -0.52, 0.15),
            (0.3, 0.8, -0.48, 0.15),
        ],
        (0.6, 0),
    )
    cases = Hull(
        DOME,
        [
            (-1.86, 0.4, 0.14, 0.24),
            (-1.55, 0.8, 0.08, 0.55),
            (-0.9, 1.02, 0.04, 0.79),
            (-0.2, 1.0, 0.04, 0.8),
            (0.16, 0.86, 0.06, 0.66),
            (0.32, 0.68, 0.1, 0.42),
        ],
    )
    return together(
        [
            belly.clad([(0, 6, FRAME, (0, 0.7, 1.4, 2.1, 3))]),
            cases.clad(
                [
                    (0, 1.3, PAINT, (0, 3.4, 5)),
                    (1.3, 2.2, PAINT, (0, 3.4, 5)),
                    (2.2, 2.9, PAINT, (0, 3.4, 5)),
                    (2.9, 3, BLACK, (0, 5)),
                ],
                TRIM,
            ),
            cases.rib((0, 5), (0, 0), 0.03, BLACK).close,
            *(bolt(0.018).placed(*cases.at(u / 2, 0.2)) for u in range(1, 9)),
            cap(0.11, BRASS).placed(*cases.at(3.85, 1.75)),
            vent(0.26, 0.3, 6, BLACK).placed(*cases.at(1.2, 2.5, 0.004)),
            vent(0.3, 0.14, 3, BRASS).placed(*belly.at(1.75, 3.45)),
            lamp(0.075, LAMP_BRAKE, BRASS).placed((0.38, -1.78, 0.0), BEHIND),
            lamp(0.045, AMBER, BRASS, 1).placed((0.56, -1.7, 0.0), (0.5, -1, 0)).close,
            exhaust([(0.5, -1.3, -0.42), (0.45, -1.7, -0.3), (0.45, -1.86, -0.26)], 0.06),
        ]
    )


def _foot(height: float) -> Part:
    pad = [
        TRIM,
        (0, -height),
        (0.15, -height),
        (0.18, 0.05 - height),
        BRASS,
        (0.15, 0.09 - height),
        FRAME,
        (0.07, -0.07),
        (0.05, 0),
    ]
    claw = Part(
        tube([(0.08, 0, -0.09), (0.22, 0, -0.12), (0.3, 0, 0.005 - height)], (0.035, 0.03, 0.005), STEEL, 5)
    )
    middle = revolved([TRIM, (0.2, -height), (0.05, 0.02)], 5)
    return together([Part(revolved(pad, 12), middle), claw.ring(4).turned(z=45), ball(0.075, FRAME, sides=8)])


def climber() -> Node:
    spec = spec_of("climber")
    eye, gait = spec.seats[0].position, spec.gait
    dome = Hull(
        ((1, 0), (0.92, 0.55), (0.48, 1), (0, 1)),
        [(0.42, 0.36, 0.29, 0.5), (0.72, 0.5, 0.29, 0.8), (1.35, 0.5, 0.28, 0.78), (1.78, 0.34, 0.24, 0.3)],
        (0, 0),
    )
    ribs = [dome.rib((u, u), (0, 3), 0.016, BLACK) for u in (0, 1, 2, 3)] + [
        dome.rib((0, 3), (v, v), 0.016, BLACK) for v in (0, 1, 2)
    ]
    joints = [ball(0.03, BRASS, dome.at(u, v)[0], 8) for u in (0, 1, 2) for v in (1, 2)]
    canopy = together([dome.skin(CLEAR_GLASS), dome.caps(CLEAR_GLASS), *(rib.close for rib in ribs), *joints])
    guard = [
        (0.04, 0.09, -0.08, 0.13),
        (0.3, 0.125, -0.09, 0.2),
        (0.7, 0.1, -0.08, 0.14),
        (1.08, 0.065, -0.06, 0.08),
    ]
    barbs = [
        cylinder((0, y, z), (0, y - 0.12, z + 0.15), (0.035, 0.004), BLACK, 5)
        for y, z in ((0.3, 0.18), (0.55, 0.15), (0.8, 0.11))
    ]
    shin = together(
        [
            legs.drum(0.125, 0.13, BRASS),
            legs.armour(guard, (0, 1.4, 2.2, 3)),
            *barbs,
            legs.strut(1.05, gait.lower_length, 0.058, 3),
        ]
    )
    hook = [(0, -1.88, -0.36), (0, -1.88, -0.52), (0, -1.94, -0.6), (0, -1.87, -0.66), (0, -1.82, -0.58)]
    return assemble(
        spec,
        half=together(
            [opened(_head() + rim(dome, FRAME, 0.14, 0.04), eye), _abdomen(), legs.sockets(spec, 0.17)]
        ),
        centre=together(
            [
                vent(0.42, 0.2, 4, BRASS, 3).placed((0, 1.98, -0.08), AHEAD),
                plate().placed((0, -1.79, -0.02), BEHIND),
                winch(0.13, 0.28).placed((0, -1.77, -0.3), RIGHT),
                pipe(hook, 0.018, RED),
            ]
        ),
        crew=crew(eye, canopy, (0, 0.42, 0.5), _STEPS, _GRIPS),
        cabin=walkers.climber,
        options={
            "wing_lip": options.fin((0.4, -0.85, 0.72), 0.36, 0.14),
            "wing_tall": options.tall_wing((0.42, -1.3, 0.52), 0.6, 1.0),
            "bumpers_guards": options.guard(2.14, -0.12, 0.6, 0.32, 0.45),
            "bumpers_splitter": options.splitter(2.25, -0.48, 0.85, 0.9),
            "arches_wide": options.hip_armour(spec, 0.21).moved(0.05),
        },
        nozzle=(0.45, -1.92, -0.25),
        moving=legs.limbs(spec, legs.thigh(gait.upper_length, 0.14), shin, _foot(gait.foot_height)),
    )
