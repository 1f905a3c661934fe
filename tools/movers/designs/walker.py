"""A forestry machine on four legs: a glazed cab in front, and a diesel under a hood behind."""

from tools.cabins import walkers
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, LAMP_HEAD, PAINT, Node, ball, box
from tools.movers import legs, options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import crew, opened, rim
from tools.movers.engines import rotor
from tools.movers.fittings import (
    bar_lamp,
    beacon,
    cap,
    exhaust,
    ladder,
    lamp,
    plate,
    rail,
    ram,
    tread,
    vent,
    warning,
    winch,
)
from tools.movers.forms import block, pipe, revolved
from tools.movers.hull import BOX, Hull
from tools.movers.materials import AMBER, BLACK, CHROME, FRAME, GAP, RED, TRIM, WHITE
from tools.movers.part import AHEAD, BEHIND, RIGHT, UP, Part, together

_STEPS = [(1.0, 0.1, -1.0), (0.98, 0.1, -0.56), (0.92, 0.1, -0.12), (0.62, 0.3, 0.37)]
_GRIPS = [(0.78, -0.12, 0.46), (0.78, 0.56, 0.46)]


def _chassis() -> Part:
    stations = [
        (-1.45, 0.62, -0.24, 0.3),
        (-1.28, 0.76, -0.42, 0.34),
        (-0.55, 0.82, -0.52, 0.34),
        (0.6, 0.82, -0.52, 0.34),
        (1.25, 0.74, -0.44, 0.3),
        (1.52, 0.58, -0.26, 0.22),
    ]
    hull = Hull(BOX, stations, (0.3, 0))
    strips = [(0, 3, FRAME, (0, 2, 3, 5)), (3, 5, PAINT, (0, 1.9, 3.1, 5)), (5, 6, PAINT, (0, 2.4, 5))]
    return together(
        [
            hull.clad(strips),
            hull.skin(WHITE, (0.2, 4.8), (3.08, 3.22), 0.003),
            vent(0.34, 0.16, 3).placed(*hull.at(3.55, 3.66)),
            bar_lamp(0.14, 0.07, [AMBER]).placed(*hull.at(4.5, 3.6)).close,
            cap(0.07, RED).placed(*hull.at(1.45, 3.65)),
            tread(0.2, 0.62).placed((0.62, 0.25, 0.335), UP),
            ladder(_STEPS[:3], (0.78, 0.1, -0.06)),
            rail((0.78, -0.35, 0.46), (0.78, -0.04, 0.46), (0.06, 0, 0.17), BLACK),
            rail((0.78, 0.48, 0.46), (0.75, 0.85, 0.45), (0.06, 0, 0.17), BLACK),
            lamp(0.09).placed((0.43, 1.52, 0.04), AHEAD),
            bar_lamp(0.3, 0.11, [LAMP_BRAKE, LAMP_BRAKE, AMBER]).placed((0.43, -1.45, 0.13), BEHIND),
            ram((0.45, 0.1, -0.55), (0.62, 0.85, -0.46), 0.05),
            ram((0.45, -0.1, -0.55), (0.62, -0.85, -0.46), 0.05),
        ]
    )


def _engine() -> Part:
    hood = Hull(
        BOX,
        [(-1.36, 0.44, 0.2, 0.7), (-1.2, 0.5, 0.2, 0.77), (-0.6, 0.5, 0.2, 0.79), (-0.16, 0.48, 0.2, 0.77)],
        (0.4, 0),
    )
    silencer = revolved([CHROME, (0.05, 0), (0.095, 0.03), (0.095, 0.42), (0.05, 0.46)], 12)
    slots = Part(box((0.006, 0.025, 0.13), GAP, (0.094, 0, 0.12))).ring(8)
    return together(
        [
            hood.clad([(0, 5, PAINT, (0, 2, 3)), (5, 6, PAINT, (0, 3))], PAINT),
            vent(0.44, 0.22, 5, PAINT).placed((0.5, -0.9, 0.54), RIGHT),
            together([silencer, slots, slots.moved(z=0.2)]).moved(0.62, -0.42, 0.42),
            exhaust([(0.62, -0.42, 0.3), (0.62, -0.42, 1.05), (0.62, -0.58, 1.2)], 0.045),
            pipe(
                [(0.47, -0.07, 0.3), (0.42, -0.07, 0.95), (0, -0.07, 0.95)], 0.04, FRAME, 0.12, is_seen=True
            ),
        ]
    )


def _cab() -> tuple[Hull, Part]:
    section = ((1, 0), (0.88, 0.93), (0.7, 1), (0, 1))
    cab = Hull(
        section,
        [(0, 0.46, 0.37, 0.92), (0.5, 0.48, 0.37, 0.93), (1.08, 0.46, 0.37, 0.91), (1.36, 0.42, 0.36, 0.38)],
        (0, 0),
    )
    posts = [cab.rib((u, u), (0, 1), 0.026, BLACK) for u in (0, 2)]
    return cab, together(
        [
            cab.skin(CLEAR_GLASS, (0, 2), (0, 1)),
            cab.skin(CLEAR_GLASS, (2, 3)),
            *posts,
            cab.rib((2, 3), (1.5, 1.5), 0.024, BLACK),
            cab.rib((0.9, 0.9), (0, 1), 0.014, BLACK).close,
            cab.rib((0, 3), (0, 0), 0.02, BLACK).close,
            cab.rib((3, 3), (0, 3), 0.02, BLACK).close,
            Hull(
                BOX,
                [
                    (-0.02, 0.42, 0.89, 0.95),
                    (0.1, 0.47, 0.87, 0.99),
                    (1.05, 0.47, 0.87, 0.99),
                    (1.22, 0.42, 0.88, 0.94),
                ],
                (0, 0),
            ).clad([(0, 3, TRIM, (0, 3)), (3, 6, WHITE, (0, 3))], TRIM),
            bar_lamp(0.22, 0.085, [LAMP_HEAD] * 3).placed((0.24, 1.23, 0.92), AHEAD),
            beacon().moved(0.32, 0.2, 0.98),
            pipe([(0.1, 1.37, 0.4), (0.25, 1.24, 0.65)], 0.008, TRIM),
            pipe([(0.45, 1.08, 0.55), (0.62, 1.14, 0.58), (0.62, 1.14, 0.7)], 0.01, BLACK),
            box((0.1, 0.04, 0.18), BLACK, (0.63, 1.14, 0.7), 0.015),
        ]
    )


def _centre() -> Part:
    fan = revolved([FRAME, (0.3, -0.03), (0.28, 0.07), (0.25, 0.07), GAP, (0.25, 0.01), (0, 0.01)], 20)
    return together(
        [
            vent(0.6, 0.3, 6, BLACK, 4).placed((0, 1.52, 0.02), AHEAD),
            block((1.2, 0.16, 0.15), FRAME, (0, 1.54, -0.24), 0.03),
            warning(1.06, 0.09, PAINT).placed((0, 1.62, -0.24), AHEAD),
            winch(0.11, 0.22).placed((0, 1.44, -0.42), RIGHT),
            vent(0.72, 0.3, 6, BLACK, 5).placed((0, -1.36, 0.49), BEHIND),
            plate().placed((0, -1.46, 0.1), BEHIND),
            block((1.1, 0.14, 0.13), FRAME, (0, -1.48, -0.16), 0.03),
            warning(0.96, 0.07, PAINT).placed((0, -1.55, -0.16), BEHIND),
            pipe(
                [(-0.06, -1.5, -0.22), (-0.06, -1.6, -0.34), (0.06, -1.6, -0.34), (0.06, -1.5, -0.22)],
                0.02,
                RED,
            ),
            (Part(fan) + rotor(0.24, 7).close.scaled(1, 1, 0.5).moved(z=0.04)).moved(0, -0.8, 0.785),
        ]
    )


def walker() -> Node:
    spec = spec_of("walker")
    eye, gait, (cab, canopy) = spec.seats[0].position, spec.gait, _cab()
    guard = [
        (0.06, 0.11, -0.1, 0.15),
        (0.24, 0.15, -0.11, 0.22),
        (0.5, 0.12, -0.09, 0.15),
        (0.72, 0.09, -0.08, 0.1),
    ]
    shin = together(
        [legs.drum(0.15, 0.16), legs.armour(guard, (0, 1.6, 3)), legs.strut(0.7, gait.lower_length, 0.075, 4)]
    )
    toe = legs.toe(0.42, 0.13, gait.foot_height)
    foot = together([ball(0.11, FRAME), *(toe.turned(z=heading) for heading in (38, -38, 180))])
    return assemble(
        spec,
        half=together(
            [opened(_chassis() + rim(cab, FRAME, 0.1, 0.01), eye), _engine(), legs.sockets(spec, 0.2)]
        ),
        centre=_centre(),
        crew=crew(eye, canopy, (0, 0, 0.93), _STEPS, _GRIPS),
        cabin=walkers.walker,
        options={
            "wing_lip": options.fin((0.42, -0.95, 0.76), 0.32, 0.06),
            "wing_tall": options.tall_wing((0.36, -1.08, 0.74), 0.5, 0.85),
            "bumpers_guards": options.guard(1.78, -0.2, 0.66, 0.4, 0.25),
            "bumpers_splitter": options.splitter(2.0, -0.54, 0.8, 0.85),
            "arches_wide": options.hip_armour(spec, 0.25),
        },
        nozzle=(0.62, -0.62, 1.24),
        moving=legs.limbs(spec, legs.thigh(gait.upper_length, 0.17), shin, foot),
    )
