"""A speedboat on four lift fans: a teak deck, a white bottom, and twin jets under a spoiler."""

from tools.cabins import hover_craft
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, PAINT, Node, glow
from tools.movers import options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import crew, opened, rim
from tools.movers.engines import jet, pod
from tools.movers.fittings import bar_lamp, cap, ladder, lamp, plate, rail, ram, tread, vent
from tools.movers.forms import aerofoil, block, pipe
from tools.movers.hull import DOME, OVAL, Hull
from tools.movers.materials import AMBER, BLACK, CHROME, FRAME, TEAK, WHITE
from tools.movers.part import BEHIND, Part, together

_STEPS = [(1.24, 0, -0.42), (0.95, 0, 0.05), (0.52, 0, 0.35)]
_GRIPS = [(0.66, -0.25, 0.38), (0.66, 0.25, 0.38)]
_SECTION = ((0, 0), (0.62, 0.2), (0.84, 0.46), (1, 0.84), (0.86, 0.94), (0.62, 0.98), (0, 1))


def _boat() -> Part:
    stations = [
        (-1.75, 0.5, -0.2, 0.24),
        (-1.15, 0.56, -0.33, 0.3),
        (-0.3, 0.76, -0.38, 0.32),
        (0.5, 0.74, -0.38, 0.31),
        (1.2, 0.56, -0.32, 0.27),
        (1.75, 0.3, -0.14, 0.22),
        (2.05, 0.03, 0.1, 0.19),
    ]
    hull = Hull(_SECTION, stations, (1, 0.25))
    strips = [
        (0, 2, WHITE, (0, 6)),
        (2, 3, PAINT, (0, 1.6, 4.2, 6)),
        (3, 5, PAINT, (0, 1.6, 4.2, 6)),
        (5, 6, TEAK, (0, 1.5, 3.5, 6)),
    ]
    seams = [hull.skin(WHITE, (3.55, 5.9), (v, v + 0.025), 0.002).close for v in (5.2, 5.45, 5.7, 5.975)]
    return together(
        [
            hull.clad(strips, WHITE),
            *seams,
            hull.rib((0, 6), (3, 3), 0.018, CHROME),
            hull.rib((0, 5.8), (2, 2), 0.014, BLACK).close,
            lamp(0.085, housing=PAINT, depth=3.4).placed((0.34, 1.56, 0.26), (0, 1, 0)),
            rail((0.2, 1.05, 0.31), (0.2, 1.25, 0.3), (0, 0, 0.06)),
            rail((0.66, -0.35, 0.38), (0.66, 0.35, 0.38), (0.02, 0, 0.13)),
            vent(0.24, 0.1, 2, CHROME).placed(*hull.at(1.3, 2.6)),
            bar_lamp(0.2, 0.09, [LAMP_BRAKE, LAMP_BRAKE, AMBER]).placed((0.35, -1.75, 0.1), BEHIND),
        ]
    )


def _outriggers() -> Part:
    sponson = Hull(
        OVAL,
        [
            (-0.72, 0.12, -0.14, -0.02),
            (-0.45, 0.3, -0.26, 0.04),
            (0.35, 0.3, -0.26, 0.04),
            (0.72, 0.1, -0.14, -0.04),
        ],
        (1, 0.7),
    )
    shell = sponson.clad([(0, 1.3, WHITE, (0, 3)), (1.3, 3, PAINT, (0, 3))]).mirrored()
    marks = [
        tread(0.24, 0.5).placed(*sponson.at(1.5, 3)),
        bar_lamp(0.16, 0.06, [glow("#8fe8ff")] * 2).placed(*sponson.at(2.15, 1.6)).close,
    ]
    arms = [
        block((0.24, 0.16, 0.12), FRAME, (0.44, y, -0.15))
        + ram((0.5, 0.45 * y, -0.2), (0.56, 0.85 * y, -0.22), 0.03)
        for y in (-1.2, 1.2)
    ]
    return together(
        [together([shell, *marks]).moved(0.88), *arms, ladder(_STEPS[:1], (1.14, 0, -0.12), CHROME)]
    )


def _tail() -> Part:
    fin = aerofoil([(0.36, -1.0, 0.6, 0.66), (0.44, -1.52, 1.06, 0.36)], WHITE)
    return fin + aerofoil(
        [(0, -1.46, 1.06, 0.44), (0.44, -1.5, 1.07, 0.4), (0.8, -1.66, 1.1, 0.24)], PAINT, 0.06
    )


def hover() -> Node:
    spec = spec_of("hover")
    eye = spec.seats[0].position
    dome = Hull(
        DOME,
        [
            (-0.7, 0.3, 0.35, 0.46),
            (-0.48, 0.45, 0.35, 0.74),
            (0, 0.5, 0.35, 0.85),
            (0.5, 0.46, 0.35, 0.68),
            (0.84, 0.22, 0.33, 0.36),
        ],
    )
    frame = [
        dome.rib((0, 4), (0, 0), 0.016, CHROME),
        dome.rib((2.7, 2.7), (0, 3), 0.015, CHROME),
        dome.rib((2.7, 4), (3, 3), 0.01, CHROME),
        dome.rib((1, 1), (0, 3), 0.022, WHITE),
    ]
    canopy = together([dome.skin(CLEAR_GLASS), dome.caps(WHITE), *(rib.close for rib in frame)])
    engine = jet((0.36, -1.92, 0.46), 0.22, 1.05) + block((0.1, 0.5, 0.12), FRAME, (0.36, -1.35, 0.26)).close
    staff = (
        pipe([(0, 1.92, 0.18), (0, 1.96, 0.42)], 0.008, CHROME)
        + aerofoil([(0, 1.95, 0.32, 0.2), (0, 1.96, 0.41, 0.03)], WHITE, 0.02).close
    )
    return assemble(
        spec,
        half=together([opened(_boat() + rim(dome, WHITE, 0.12, 0.03), eye), _outriggers(), engine]),
        centre=together(
            [plate(0.42).placed((0, -1.76, 0.04), BEHIND), cap(0.07, CHROME).moved(0, -1.2, 0.3), staff]
        ),
        crew=crew(eye, canopy, (0, -0.7, 0.44), _STEPS, _GRIPS),
        cabin=hover_craft.hover,
        options={
            "wing_stock": _tail(),
            "wing_none": Part(),
            "wing_lip": options.fin((0.38, -1.1, 0.68), 0.34, 0.14),
            "wing_tall": options.tall_wing((0.36, -1.3, 0.64), 0.66, 1.1),
            "bumpers_guards": options.guard(2.12, -0.08, 0.46, 0.26, 0.5),
            "bumpers_splitter": options.splitter(2.3, -0.16, 0.7, 0.62),
            "arches_wide": options.pod_skirts(spec, 0.42),
        },
        nozzle=(0.36, -1.95, 0.46),
        moving=[pod(0.42)],
    )
