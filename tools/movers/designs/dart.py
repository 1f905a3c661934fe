"""A racer: a needle nose, two intakes, a swept wing with upturned tips, and one big jet."""

from tools.cabins import hover_craft
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, LAMP_HEAD, PAINT, Node, cylinder
from tools.movers import options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import cowl, crew, opened, rim
from tools.movers.engines import jet, pod
from tools.movers.fittings import bar_lamp, cap, ladder, lamp, plate, rail, ram, tread, vent
from tools.movers.forms import aerofoil, block, pipe, revolved
from tools.movers.hull import BOX, DOME, Hull
from tools.movers.materials import BLACK, CHROME, FRAME, GAP, WHITE
from tools.movers.part import AHEAD, BEHIND, Part, together

_STEPS = [(0.9, -0.15, -0.42), (0.66, -0.15, 0.17), (0.42, -0.4, 0.39)]
_GRIPS = [(0.53, -0.6, 0.39), (0.52, -0.2, 0.38)]
_SECTION = ((0, 0), (0.66, 0.1), (1, 0.55), (0.66, 0.92), (0, 1))


def _fuselage() -> Part:
    stations = [
        (-1.75, 0.4, -0.18, 0.46),
        (-1.15, 0.54, -0.32, 0.42),
        (-0.3, 0.56, -0.32, 0.34),
        (0.5, 0.47, -0.24, 0.34),
        (1.2, 0.35, 0.02, 0.32),
        (2.0, 0.22, 0.1, 0.26),
        (2.75, 0.02, 0.08, 0.11),
    ]
    hull = Hull(_SECTION, stations, (1, 0.45))
    strips = [
        (0, 2, FRAME, (0, 2, 4.3)),
        (2, 4, PAINT, (0, 1.2, 3.1, 4.3)),
        (0, 4, BLACK, (4.3, 4.5)),
        (0, 4, WHITE, (4.5, 5.5, 6)),
    ]
    return together(
        [
            hull.clad(strips),
            bar_lamp(0.36, 0.075, [LAMP_HEAD] * 4).turned(z=90).placed(*hull.at(5.05, 3.05, -0.008)),
            lamp(0.06, housing=WHITE, depth=5).placed((0.27, 1.78, 0.29), AHEAD),
            vent(0.12, 0.36, 6, BLACK).placed(*hull.at(3.6, 3.5, -0.005)),
            cap(0.055).placed(*hull.at(0.9, 2.8)),
            rail((0.53, -0.7, 0.39), (0.52, -0.12, 0.38), (0.08, 0, 0.12)),
            pipe(
                [(0.2, 1.3, 0.08), (0.42, 1.55, -0.02), (0.42, 1.8, -0.15)], 0.035, FRAME, 0.15, is_seen=True
            ),
            ram((0.18, 0.7, -0.18), (0.24, 1.5, -0.16), 0.03),
        ]
    )


def _intake() -> Part:
    duct = Hull(
        BOX,
        [
            (-1.4, 0.05, 0.04, 0.2),
            (-0.5, 0.13, -0.08, 0.17),
            (-0.1, 0.2, -0.18, 0.16),
            (0.42, 0.17, -0.15, 0.14),
        ],
        (0.8, 0.3),
    )
    shell = duct.clad(
        [(0, 3, FRAME, (0, 3)), (3, 6, PAINT, (0, 2.6)), (3, 6, WHITE, (2.6, 3))], GAP
    ).mirrored()
    mouth = vent(0.3, 0.24, 3, CHROME).placed((0, 0.41, 0), AHEAD)
    return together([shell, mouth, tread(0.18, 0.34).placed(*duct.at(1.95, 6))]).moved(0.6) + ladder(
        _STEPS[:1], (0.78, -0.15, -0.05), CHROME
    )


def _wing() -> Part:
    tank = [LAMP_BRAKE, (0, -0.5), (0.055, -0.42), BLACK, (0.065, -0.1), (0.05, 0.25), CHROME, (0, 0.45)]
    root, bend, tip = (0.35, -0.85, 0.2, 1.1), (1.05, -1.36, 0.17, 0.76), (1.4, -1.66, 0.16, 0.56)
    return together(
        [
            aerofoil([root, bend], PAINT, 0.055),
            aerofoil([bend, tip], WHITE, 0.055),
            aerofoil([(0.6, -1.99, 0.185, 0.16), (1.3, -2.18, 0.16, 0.12)], BLACK, 0.08).close,
            Part(revolved(tank, 10), revolved(tank, 4)).placed((1.42, -1.9, 0.16), AHEAD),
            bar_lamp(0.2, 0.075, [LAMP_BRAKE] * 3).placed((0.49, -1.96, 0.2), BEHIND),
            pipe(
                [(1.3, -1.7, 0.14), (1.42, -1.2, 0.02), (1.42, -0.9, -0.15)], 0.03, FRAME, 0.2, is_seen=True
            ),
            block((0.22, 0.16, 0.1), FRAME, (0.54, -0.9, -0.15)),
            aerofoil([(0.15, 2.05, 0.19, 0.5), (0.75, 1.62, 0.23, 0.18)], BLACK, 0.04),
        ]
    )


def dart() -> Node:
    spec = spec_of("dart")
    eye = spec.seats[0].position
    dome = Hull(
        DOME,
        [
            (-1.45, 0.1, 0.42, 0.56),
            (-0.98, 0.34, 0.39, 0.8),
            (-0.45, 0.38, 0.39, 0.88),
            (0.15, 0.34, 0.37, 0.66),
            (0.62, 0.08, 0.34, 0.37),
        ],
    )
    frame = [
        dome.rib((0, 4), (0, 0), 0.014, BLACK),
        dome.rib((2.8, 2.8), (0, 3), 0.016, BLACK),
        dome.rib((1, 1), (0, 3), 0.016, WHITE),
    ]
    canopy = together([dome.skin(CLEAR_GLASS, (1, 4)), *(rib.close for rib in frame)])
    hanger = block((0.3, 0.5, 0.14), FRAME, (0, -1.9, -0.21))
    return assemble(
        spec,
        half=together(
            [opened(_fuselage() + rim(dome, PAINT, 0.18, 0.06), eye), cowl(dome), _intake(), _wing()]
        ),
        centre=together(
            [
                jet((0, -2.5, 0.18), 0.37, 1.1),
                hanger,
                plate(0.42).placed((0, -2.16, -0.27), BEHIND),
                cylinder((0, 2.7, 0.095), (0, 3.0, 0.085), (0.018, 0.005), CHROME, 6),
            ]
        ),
        crew=crew(eye, canopy, (0, -0.98, 0.8), _STEPS, _GRIPS),
        cabin=hover_craft.dart,
        options={
            "wing_stock": aerofoil([(1.42, -1.6, 0.18, 0.62), (1.56, -2.14, 0.82, 0.28)], BLACK, 0.04),
            "wing_none": Part(),
            "wing_lip": options.fin((0.2, -1.5, 0.48), 0.42, 0.2),
            "wing_tall": options.tall_wing((0.7, -1.6, 0.2), 0.75, 1.25),
            "bumpers_guards": options.guard(2.5, -0.08, 0.4, 0.26, 0.45),
            "bumpers_splitter": options.splitter(2.92, -0.02, 0.75, 0.66),
            "arches_wide": options.pod_skirts(spec, 0.38),
        },
        nozzle=(0.08, -2.52, 0.18),
        moving=[pod(0.36, BLACK, 11)],
    )
