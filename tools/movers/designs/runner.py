"""A running bird: a beak, folded wings, tail feathers over two jets, and long sprung shanks."""

from tools.cabins import walkers
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, LAMP_HEAD, PAINT, Node, ball
from tools.movers import legs, options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import cowl, crew, opened, rim
from tools.movers.engines import jet
from tools.movers.fittings import bar_lamp, cap, coil, ladder, lamp, plate, rail, ram, vent
from tools.movers.forms import aerofoil, block, wedge
from tools.movers.hull import DOME, EGG, OVAL, Hull
from tools.movers.materials import AMBER, BLACK, BRASS, FRAME, WHITE
from tools.movers.part import BEHIND, Part, together

_STEPS = [(0.68, 0.66, -0.82), (0.68, 0.66, -0.42), (0.68, 0.66, -0.02), (0.42, 0.45, 0.4)]
_GRIPS = [(0.55, 0.3, 0.38), (0.53, 0.7, 0.36)]


def _body() -> Part:
    stations = [
        (-1.72, 0.12, 0.38, 0.52),
        (-1.25, 0.28, 0.16, 0.53),
        (-0.7, 0.48, -0.24, 0.52),
        (-0.1, 0.58, -0.5, 0.42),
        (0.6, 0.57, -0.48, 0.36),
        (1.15, 0.43, -0.3, 0.31),
        (1.5, 0.24, -0.13, 0.17),
    ]
    hull = Hull(EGG, stations)
    strips = [
        (0, 2.2, FRAME, (0, 2, 3.5)),
        (0, 2.2, WHITE, (3.5, 5, 6)),
        (2.2, 5, PAINT, (0, 1.4, 2.7, 5, 6)),
    ]
    beak = Hull(
        OVAL, [(1.48, 0.25, -0.13, 0.18), (1.72, 0.15, -0.1, 0.1), (1.98, 0.01, -0.13, -0.09)], (1, 0.4)
    )
    feathers = [
        aerofoil(
            [
                (0.52 - inset, y, 0.33 - drop, 0.5),
                (0.6 - inset, y - 0.35, 0.22 - drop, 0.72),
                (0.57 - inset, y - 0.95, 0.12 - drop, 0.22),
            ],
            material,
            0.03,
        )
        for y, inset, drop, material in (
            (0.12, 0, 0, PAINT),
            (-0.15, 0.04, -0.04, WHITE),
            (-0.42, 0.1, -0.09, BLACK),
        )
    ]
    eye, facing = hull.at(5.45, 3.35)
    return together(
        [
            hull.clad(strips),
            beak.clad([(0, 1.3, BLACK, (0, 2)), (1.3, 3, BRASS, (0, 2))]),
            *feathers,
            hull.panel(BLACK, (4.6, 5.95), (3.05, 3.6), 0.008),
            hull.skin(WHITE, (0.1, 2.6), (4.72, 5), 0.003).close,
            lamp(0.08, depth=1).placed(eye + 0.02 * facing, (0.5, 1, 0.1)),
            bar_lamp(0.16, 0.06, [LAMP_HEAD, AMBER]).placed(*hull.at(4.95, 3.3, 0.005)).close,
            vent(0.2, 0.26, 5, BLACK).placed(*hull.at(5.3, 1.3)),
            vent(0.13, 0.3, 6, BLACK).placed(*hull.at(1.9, 4.3)),
            cap(0.06).placed(*hull.at(2.5, 4.15)),
            ladder(_STEPS[:3], (0.54, 0.66, 0.08)),
            rail((0.55, 0.2, 0.38), (0.53, 0.8, 0.36), (0.08, 0, 0.1)),
            jet((0.4, -1.42, 0.02), 0.17, 0.8, FRAME),
            legs.drum(0.25, 0.09).moved(0.5, -0.1, -0.25),
            ram((0.2, 0.6, -0.48), (0.45, -0.02, -0.5), 0.04),
        ]
    )


def _tail() -> Part:
    feathers = ((0.08, 0.22, 0.62, WHITE), (0.14, 0.5, 0.45, BLACK), (0.18, 0.68, 0.16, PAINT))
    return together(
        aerofoil(
            [
                (x, -1.1, 0.46, 0.55),
                (0.7 * out, -1.62, 0.46 + 0.65 * up, 0.46),
                (out, -2.02, 0.46 + up, 0.18),
            ],
            material,
            0.04,
        )
        for x, out, up, material in feathers
    )


def runner() -> Node:
    spec = spec_of("runner")
    eye, gait = spec.seats[0].position, spec.gait
    outline = [
        (-0.3, 0.22, 0.4, 0.56),
        (-0.08, 0.36, 0.4, 0.8),
        (0.4, 0.4, 0.4, 0.9),
        (0.95, 0.35, 0.37, 0.68),
        (1.24, 0.12, 0.32, 0.35),
    ]
    dome = Hull(DOME, outline)
    frame = [dome.rib((0, 4), (0, 0), 0.016, BLACK).close, dome.rib((2.75, 2.75), (0, 3), 0.014, BLACK).close]
    canopy = together(
        [
            dome.skin(CLEAR_GLASS, (1, 4)),
            cowl(dome),
            dome.rib((1, 1), (0, 3), 0.018, WHITE).close,
            *frame,
        ]
    )
    guard = [
        (0.05, 0.09, -0.09, 0.13),
        (0.2, 0.12, -0.1, 0.18),
        (0.42, 0.09, -0.07, 0.11),
        (0.6, 0.06, -0.06, 0.07),
    ]
    spur = wedge([(-0.03, 0.1, 0.12), (0.03, 0.1, 0.12), (0, -0.08, 0.08), (0, -0.24, 0.3)], BRASS, 0.008)
    shank = [legs.strut(0.58, gait.lower_length, 0.05), coil((0, 0.9, 0), (0, 1.26, 0), 0.058, 6, BRASS)]
    shin = together([legs.drum(0.13, 0.14, BRASS), legs.armour(guard, (0, 3), WHITE), spur.close, *shank])
    thigh = legs.thigh(gait.upper_length, 0.17) + legs.drum(0.17, 0.19, BRASS)
    toe = legs.toe(0.58, 0.08, gait.foot_height, BRASS)
    foot = together(
        [
            ball(0.09, FRAME),
            *(toe.turned(z=turn) for turn in (-28, 0, 28)),
            toe.scaled(1, 0.55, 1).turned(z=180),
        ]
    )
    lights = bar_lamp(0.3, 0.1, [LAMP_BRAKE] * 3).placed((0, -1.73, 0.45), BEHIND)
    return assemble(
        spec,
        half=opened(_body() + rim(dome), eye),
        centre=together(
            [
                lights,
                block((0.12, 0.3, 0.06), FRAME, (0, -1.52, 0.29)),
                plate(0.42).placed((0, -1.67, 0.25), BEHIND),
            ]
        ),
        crew=crew(eye, canopy, (0, -0.3, 0.54), _STEPS, _GRIPS),
        cabin=walkers.runner,
        options={
            "wing_stock": _tail(),
            "wing_none": Part(),
            "wing_lip": options.fin((0.1, -1.15, 0.5), 0.36, 0.2),
            "wing_tall": options.tall_wing((0.13, -1.3, 0.48), 0.45, 0.72),
            "bumpers_guards": options.guard(1.62, -0.42, 0.42, 0.16, 0.55),
            "bumpers_splitter": options.splitter(1.75, -0.33, 0.6, 0.75),
            "arches_wide": options.hip_armour(spec, 0.27).moved(0.03),
        },
        nozzle=(0.4, -1.45, 0.02),
        moving=legs.limbs(spec, thigh, shin, foot),
    )
