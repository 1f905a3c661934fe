"""A crab: a wide, spined shell with a diving bell in it, lamps on stalks, two claws and eight legs."""

from tools.cabins import walkers
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, PAINT, Node, ball, cylinder, tube
from tools.movers import legs, options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import crew, opened, rim
from tools.movers.engines import jet
from tools.movers.fittings import bar_lamp, bolt, cap, ladder, lamp, plate, rail, ram, tread, vent
from tools.movers.forms import block, pipe, revolved, wedge
from tools.movers.hull import DOME, OVAL, Hull
from tools.movers.materials import AMBER, BLACK, COPPER, FRAME, TRIM, WHITE
from tools.movers.part import AHEAD, BEHIND, UP, Part, together

_STEPS = [(1.36, -0.03, -0.78), (1.34, -0.03, -0.36), (1.02, 0, 0.19), (0.58, 0.2, 0.36)]
_GRIPS = [(0.86, -0.25, 0.35), (0.86, 0.28, 0.36)]
_SECTION = ((0, 0), (0.6, 0.04), (0.8, 0.36), (1, 0.56), (0.84, 0.8), (0.45, 0.96), (0, 1))


def _shell() -> Part:
    stations = [
        (-1.1, 0.5, -0.24, 0.14),
        (-0.82, 0.9, -0.38, 0.27),
        (-0.25, 1.17, -0.43, 0.34),
        (0.35, 1.27, -0.43, 0.34),
        (0.88, 1.05, -0.38, 0.31),
        (1.25, 0.5, -0.26, 0.2),
    ]
    hull = Hull(_SECTION, stations, (1, 0.55))
    strips = [
        (0, 2, FRAME, (0, 5)),
        (2, 3, WHITE, (0, 1.5, 2.5, 3.5, 5)),
        (3, 4.7, PAINT, (0, 1.3, 3.8, 5)),
        (4.7, 6, PAINT, (0, 1.8, 5)),
    ]
    spines = []
    for u, length in (
        (3.05, 0.34),
        (3.45, 0.2),
        (3.8, 0.17),
        (4.15, 0.14),
        (4.45, 0.11),
        (1.6, 0.12),
        (1.1, 0.12),
    ):
        at, out = hull.at(u, 3.08)
        spines.append(
            cylinder(
                at - 0.05 * out, at + length * out * (1, 1, 0.4) + (0, 0.04, 0), (0.075, 0.006), PAINT, 6
            )
        )
    stalk = [(0.62, 0.9, 0.15), (0.66, 0.94, 0.36), (0.74, 1.01, 0.52)]
    return together(
        [
            hull.clad(strips),
            *spines,
            *(bolt(0.016).placed(*hull.at(u / 3, 3.3)) for u in range(1, 15)),
            vent(0.2, 0.34, 6, COPPER).placed(*hull.at(1.4, 5.3, 0.004)),
            cap(0.09, COPPER).placed(*hull.at(3.45, 4.2)),
            pipe(stalk, 0.03, COPPER, is_seen=True),
            cap(0.08, COPPER).placed((0.635, 0.915, 0.23), (0.2, 0.25, 1)),
            lamp(0.095, housing=PAINT, depth=1.5).placed((0.74, 1.07, 0.58), AHEAD),
            tread(0.2, 0.34).placed(*hull.at(2.4, 4, 0.005)),
            ladder(_STEPS[:2], (1.17, -0.03, -0.06), COPPER),
            rail((0.86, -0.42, 0.34), (0.86, -0.18, 0.35), (0, 0, 0.16), COPPER),
            rail((0.86, 0.2, 0.36), (0.86, 0.44, 0.36), (0, 0, 0.16), COPPER),
            bar_lamp(0.3, 0.09, [LAMP_BRAKE, LAMP_BRAKE, AMBER]).placed((0.4, -1.11, 0.03), (0.15, -1, 0)),
            jet((0.42, -1.22, -0.24), 0.12, 0.5, COPPER),
        ]
    )


def _claw() -> Part:
    """From the wrist, along +Y."""
    palm = Hull(
        OVAL,
        [
            (0, 0.07, -0.08, 0.08),
            (0.16, 0.14, -0.18, 0.18),
            (0.4, 0.13, -0.18, 0.17),
            (0.54, 0.08, -0.14, 0.1),
        ],
    )
    pieces = [palm.clad([(0, 1.2, WHITE, (0, 3)), (1.2, 3, PAINT, (0, 3))]).mirrored()]
    for up, material in ((1, PAINT), (-1, WHITE)):
        path = [(0, 0.44, 0.07 * up), (0, 0.62, 0.13 * up), (0, 0.78, 0.11 * up), (0, 0.92, 0.02 * up)]
        girths = (0.085, 0.07, 0.05, 0.008)
        pieces.append(Part(tube(path, girths, material, 8), tube(path[::3], girths[::3], material, 3)))
        pieces += [
            cylinder((0, y, 0.1 * up), (0, y, 0.02 * up), (0.028, 0.004), COPPER, 5)
            for y in (0.62, 0.7, 0.78)
        ]
    return together([*pieces, legs.drum(0.055, 0.115, COPPER).moved(0, 0.46, 0.07).close])


def _arm() -> Part:
    shoulder, elbow = (0.5, 0.95, -0.24), (0.9, 1.32, -0.2)
    return together(
        [
            pipe([shoulder, elbow], 0.075, FRAME, is_seen=True),
            ball(0.11, FRAME, elbow),
            cap(0.085, COPPER).placed((0.9, 1.32, -0.11), UP),
            ram((0.4, 1.15, -0.22), (0.74, 1.48, -0.2), 0.03, COPPER),
            _claw().scaled(1.3, 1.02, 1.25).turned(x=6, z=46).moved(*elbow),
        ]
    )


def scuttler() -> Node:
    spec = spec_of("scuttler")
    eye, gait = spec.seats[0].position, spec.gait
    dome = Hull(
        DOME,
        [
            (-0.26, 0.22, 0.36, 0.44),
            (-0.08, 0.45, 0.36, 0.72),
            (0.4, 0.56, 0.36, 0.88),
            (0.9, 0.46, 0.34, 0.7),
            (1.12, 0.2, 0.31, 0.36),
        ],
    )
    frame = [
        dome.rib((0, 4), (0, 0), 0.028, COPPER),
        dome.rib((1.15, 1.15), (0, 3), 0.022, COPPER),
        dome.rib((4, 4), (0, 3), 0.028, COPPER),
    ]
    studs = [ball(0.018, FRAME, dome.at(u / 3, 0.03, 0.022)[0], 6) for u in range(1, 12)]
    canopy = together([dome.skin(CLEAR_GLASS), dome.caps(COPPER), *(rib.close for rib in frame), *studs])
    blade = [
        (0.03, 0.08, -0.08, 0.11),
        (0.26, 0.115, -0.1, 0.2),
        (0.62, 0.095, -0.06, 0.18),
        (0.92, 0.06, -0.04, 0.09),
    ]
    tip = revolved([WHITE, (0.066, 0.88), (0.05, gait.lower_length)], 8)
    shin = together(
        [
            legs.drum(0.1, 0.11, COPPER),
            legs.armour(blade, (0, 1.8, 3)),
            Part(tip).placed((0, 0, 0.01), AHEAD),
        ]
    )
    point = [
        TRIM,
        (0, -gait.foot_height),
        (0.03, 0.03 - gait.foot_height),
        (0.05, -0.06),
        COPPER,
        (0.062, -0.05),
        (0.06, 0.01),
        (0, 0.05),
    ]
    foot = Part(revolved(point, 8), revolved([WHITE, (0, -gait.foot_height), (0.07, 0), (0, 0.32)], 3))
    mouth = [
        vent(0.62, 0.2, 2, COPPER, 7).placed((0, 1.25, 0.02), AHEAD),
        block((0.56, 0.1, 0.1), BLACK, (0, -1.06, -0.1)).close,
    ]
    tail = wedge(
        [(x, y, z) for x in (-0.2, 0.2) for y, z in ((-0.7, -0.4), (-1.1, -0.26), (-1.0, -0.2))], FRAME
    ).close
    return assemble(
        spec,
        half=together(
            [opened(_shell() + rim(dome, PAINT, 0.14), eye), _arm(), legs.sockets(spec, 0.12).close]
        ),
        centre=together([*mouth, tail, plate(0.44).placed((0, -1.12, -0.08), BEHIND)]),
        crew=crew(eye, canopy, (0, -0.26, 0.42), _STEPS, _GRIPS),
        cabin=walkers.scuttler,
        options={
            "wing_lip": options.fin((0.55, -0.45, 0.24), 0.32, 0.2),
            "wing_tall": options.tall_wing((0.5, -0.7, 0.18), 0.52, 1.0),
            "bumpers_guards": options.guard(1.38, -0.1, 0.42, 0.3, 0.3),
            "bumpers_splitter": options.splitter(1.7, -0.44, 0.75, 0.8),
            "arches_wide": options.hip_armour(spec, 0.16).moved(0.14, 0, -0.02),
        },
        nozzle=(0.42, -1.25, -0.24),
        moving=legs.limbs(spec, legs.thigh(gait.upper_length, 0.115), shin, foot),
    )
