"""A hover bike: a beak and a tail over two pods, with a finned engine in a trellis between them."""

from tools.cabins import hover_craft
from tools.cabins.figure import rider
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, LAMP_HEAD, PAINT, Node, box, cylinder, glow
from tools.movers import options
from tools.movers.assembly import assemble, spec_of
from tools.movers.engines import jet, pod
from tools.movers.fittings import bar_lamp, cap, coil, lamp, plate, ram, vent
from tools.movers.forms import aerofoil, pipe, quad, revolved, wedge
from tools.movers.hull import DOME, OVAL, Hull
from tools.movers.materials import AMBER, BLACK, BRASS, CHROME, FRAME, GAP, RED, SCORCHED, STEEL, TRIM, WHITE
from tools.movers.part import AHEAD, BEHIND, RIGHT, Part, together

_SECTION = ((0, 0), (0.7, 0.1), (1, 0.6), (0.55, 0.93), (0, 1))


def _fairing() -> Part:
    hull = Hull(
        _SECTION,
        [
            (0.55, 0.27, -0.05, 0.54),
            (0.85, 0.29, 0.1, 0.6),
            (1.3, 0.21, 0.16, 0.48),
            (1.7, 0.09, 0.13, 0.28),
            (1.9, 0.01, 0.1, 0.13),
        ],
        (1, 0.35),
    )
    screen = Hull(DOME, [(0.62, 0.17, 0.55, 0.8), (0.85, 0.15, 0.56, 0.7), (1.08, 0.05, 0.53, 0.56)])
    cheek = Hull(
        _SECTION, [(0.18, 0.2, -0.36, 0.02), (0.45, 0.29, -0.36, 0.26), (0.7, 0.27, -0.2, 0.3)], (1, 0.3)
    )
    return together(
        [
            hull.clad([(0, 1.6, BLACK, (0, 4)), (1.6, 4, PAINT, (0, 1.5, 4))], TRIM),
            hull.skin(WHITE, (1.55, 3.9), (3.6, 4), 0.003),
            cheek.clad([(0, 1.4, BLACK, (0, 2)), (1.4, 4, PAINT, (0, 2))], TRIM),
            vent(0.2, 0.14, 3, BLACK).placed(*cheek.at(1.1, 1.75, -0.006)),
            screen.skin(CLEAR_GLASS),
            screen.rib((0, 0), (0, 3), 0.007, BLACK).close,
            lamp(0.055, housing=BLACK, depth=4.5).placed((0.15, 1.62, 0.25), AHEAD),
            bar_lamp(0.24, 0.06, [LAMP_HEAD, LAMP_HEAD, AMBER]).placed(*hull.at(1.9, 2.35, -0.012)).close,
            pipe([(0, 0.5, 0.56), (0.14, 0.54, 0.6), (0.38, 0.565, 0.6)], 0.014, CHROME, is_seen=True),
            cylinder((0.24, 0.552, 0.6), (0.37, 0.565, 0.6), 0.021, TRIM),
            pipe([(0.2, 0.56, 0.6), (0.24, 0.64, 0.6), (0.37, 0.65, 0.59)], 0.007, BRASS, 0.03),
            pipe([(0.2, 0.82, 0.52), (0.34, 0.8, 0.68)], 0.008, BLACK),
            box((0.13, 0.04, 0.06), PAINT, (0.38, 0.8, 0.7), 0.018),
        ]
    )


def _back() -> Part:
    tank = Hull(
        _SECTION,
        [
            (-0.14, 0.1, 0.1, 0.28),
            (0.08, 0.15, 0.08, 0.42),
            (0.34, 0.21, 0.1, 0.49),
            (0.56, 0.16, 0.12, 0.46),
        ],
        (1, 0.6),
    )
    saddle = Hull(
        OVAL,
        [
            (-0.68, 0.14, 0.2, 0.34),
            (-0.5, 0.18, 0.15, 0.27),
            (-0.28, 0.16, 0.14, 0.25),
            (-0.08, 0.09, 0.16, 0.29),
        ],
    )
    tail = Hull(
        _SECTION,
        [
            (-1.72, 0.07, 0.44, 0.54),
            (-1.35, 0.19, 0.26, 0.53),
            (-0.9, 0.23, 0.14, 0.48),
            (-0.66, 0.19, 0.08, 0.36),
        ],
        (1, 0.35),
    )
    return together(
        [
            tank.clad([(0, 2, BLACK, (0, 3)), (2, 4, PAINT, (0, 3))]),
            saddle.clad([(0, 3, TRIM, (0, 1, 2, 3))], TRIM),
            tail.clad([(0, 1.5, BLACK, (0, 3)), (1.5, 4, PAINT, (0, 2.2, 3))], TRIM),
            tail.skin(WHITE, (0.1, 2.1), (3.6, 4), 0.003),
            jet((0.27, -1.62, 0.24), 0.095, 0.62, STEEL),
            pipe(
                [(0.12, 0.1, -0.3), (0.19, -0.55, -0.28), (0.25, -0.7, 0.18), (0.27, -1.02, 0.24)],
                0.032,
                SCORCHED,
                0.2,
            ),
        ]
    )


def _frame() -> Part:
    upper = [(0.12, 0.58, 0.3), (0.17, 0.15, 0.1), (0.16, -0.25, 0.1), (0.16, -0.68, 0.14)]
    lower = [(0.17, 0.3, -0.12), (0.18, -0.05, -0.14), (0.18, -0.48, -0.16)]
    zigzag = [at for pair in zip(upper, lower, strict=False) for at in pair] + upper[-1:]
    arm = [(0.16, -0.5, -0.18), (0.41, -0.8, -0.2), (0.41, -1.15, -0.2)]
    return together(
        [
            *(pipe(path, 0.017, RED, 0.02, is_seen=True) for path in (upper, lower, zigzag)),
            pipe(arm, 0.036, FRAME, 0.15, is_seen=True),
            pipe([(0.24, 0.72, 0.3), (0.41, 0.9, 0.08)], 0.03, FRAME),
            ram((0.41, 0.9, 0.08), (0.41, 1.15, -0.2), 0.034, BRASS),
            pipe(
                [(0.2, 0.62, -0.16), (0.41, 0.86, -0.2), (0.41, 1.15, -0.2)], 0.026, FRAME, 0.15, is_seen=True
            ),
            ram((0.18, -0.7, 0.16), (0.38, -0.82, -0.18), 0.02),
            coil((0.2, -0.71, 0.12), (0.35, -0.8, -0.13), 0.04, 6, BRASS),
            cylinder((0.16, -0.36, -0.26), (0.37, -0.36, -0.26), 0.018, STEEL, 6),
            cap(0.1, BRASS).placed((0.15, -0.22, -0.2), RIGHT),
            wedge(
                [
                    (x, y, z)
                    for x in (0, 0.1)
                    for y, z in ((0.5, -0.34), (0.35, -0.42), (-0.4, -0.42), (-0.6, -0.32))
                ],
                BLACK,
            ),
        ]
    )


def _engine() -> Part:
    fins = [
        step
        for y in (0.06 * at - 0.3 for at in range(10))
        for step in (GAP, (0.135, y), STEEL, (0.17, y + 0.01), (0.17, y + 0.03), (0.135, y + 0.035))
    ]
    close = revolved(
        [
            FRAME,
            (0, -0.68),
            (0.11, -0.62),
            (0.16, -0.4),
            glow("#c8f060"),
            (0.16, -0.37),
            *fins,
            FRAME,
            (0.1, 0.4),
        ],
        12,
    )
    middle = revolved([FRAME, (0, -0.7), (0.18, -0.4), (0.18, 0.3)], 6)
    return Part(close, middle).scaled(0.9, 1.45, 1).placed((0, 0, -0.1), AHEAD)


def razor() -> Node:
    spec = spec_of("razor")
    centre = [
        _engine(),
        cap(0.05, BRASS).moved(0, 0.3, 0.485),
        Part(quad(0.16, 0.07, glow("#c8f060"))).placed((0, 0.6, 0.6), (0, -1, 0.8)),
        bar_lamp(0.2, 0.085, [LAMP_BRAKE] * 3).placed((0, -1.73, 0.49), BEHIND),
        pipe([(0, -1.55, 0.4), (0, -1.76, 0.32)], 0.02, TRIM),
        plate(0.33).placed((0, -1.78, 0.3), (0, -1, 0.25)),
    ]
    winglet = aerofoil([(0.22, 1.05, 0.3, 0.3), (0.44, 0.92, 0.27, 0.16), (0.47, 0.86, 0.35, 0.1)], BLACK)
    return assemble(
        spec,
        half=together([_fairing(), _back(), _frame(), winglet]),
        centre=together(centre),
        crew=[rider(spec.seats[0].position)],
        cabin=hover_craft.razor,
        options={
            "wing_lip": options.fin((0.1, -1.15, 0.5), 0.28, 0.16),
            "wing_tall": options.tall_wing((0.1, -1.25, 0.48), 0.34, 0.46),
            "bumpers_guards": options.guard(1.74, -0.06, 0.3, 0.14, 0.12)
            + pipe([(0.28, 1.73, -0.05), (0.43, 1.45, -0.1), (0.42, 1.15, -0.2)], 0.022, CHROME, 0.15),
            "bumpers_splitter": options.splitter(2.0, 0.08, 0.42, 0.48),
            "arches_wide": options.pod_skirts(spec, 0.38),
        },
        nozzle=(0.27, -1.64, 0.24),
        moving=[pod(0.35, BLACK, 7)],
    )
