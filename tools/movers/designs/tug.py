"""A harbour tug on six pods: fenders and tyres, a wheelhouse and a funnel, and two great fans aft."""

from itertools import pairwise

import numpy as np

from tools.cabins import hover_craft
from tools.cabins.figure import seated
from tools.modelling import CLEAR_GLASS, LAMP_BRAKE, PAINT, Material, Node, box, cylinder, glow, matte, sheet
from tools.movers import options
from tools.movers.assembly import assemble, spec_of
from tools.movers.cockpit import left_holds, seat
from tools.movers.engines import pod, rotor, shroud
from tools.movers.fittings import (
    aerial,
    bar_lamp,
    beacon,
    cap,
    ladder,
    lamp,
    plate,
    rail,
    ram,
    vent,
    warning,
    winch,
)
from tools.movers.forms import aerofoil, block, pipe, revolved, wedge
from tools.movers.hull import BOX, Hull
from tools.movers.materials import AMBER, BLACK, BRASS, FRAME, GAP, RED, TEAK, TRIM, WHITE
from tools.movers.part import AHEAD, BEHIND, RIGHT, Part, both, together

_BOTTOM = matte("#9c3b30")
_DECK, _SILL, _EAVES = 0.36, 1.05, 1.7
_STEPS = [(1.7, 0.72, -0.55), (1.68, 0.72, -0.08), (1.35, 0.6, 0.42), (0.98, 0.2, _DECK)]
_GRIPS = [(1.42, 0.3, 0.8), (1.36, 1.05, 0.82)]
_SECTION = (
    (0, 0),
    (0.44, 0.04),
    (0.54, 0.56),
    (0.96, 0.64),
    (1, 1.06),
    (0.93, 1.06),
    (0.92, 0.95),
    (0, 0.95),
)
_FAN, _FAN_RADIUS = (0.76, -1.85, 1.14), 0.62
_WALLS = [(0, -0.3), (0.72, -0.3), (0.72, 0.05), (0.72, 0.9), (0.72, 1.1), (0.46, 1.42), (0, 1.42)]
_DOOR = 2
"""The plan of the wheelhouse, and which of its walls is the door."""


def _ring(radius: float, girth: float, material: Material) -> Part:
    turns = np.radians(np.arange(-90, 271, 45))
    profile = [(radius + girth * np.cos(turn), girth * np.sin(turn)) for turn in turns]
    return Part(
        revolved([material, *profile], 16),
        revolved([material, (radius + girth, 0), (radius, girth), (radius - girth, 0)], 6),
    )


def _barge() -> Part:
    stations = [
        (-2.4, 1.3, -0.36, 0.4),
        (-2.0, 1.5, -0.55, 0.4),
        (-0.6, 1.55, -0.58, 0.4),
        (0.8, 1.53, -0.58, 0.4),
        (1.75, 1.34, -0.52, 0.48),
        (2.3, 0.9, -0.4, 0.58),
        (2.52, 0.4, -0.3, 0.63),
    ]
    hull = Hull(_SECTION, stations, (0.9, 0))
    strips = [
        (0, 2, _BOTTOM, (0, 6)),
        (2, 3, FRAME, (0, 6)),
        (3, 4, PAINT, (0, 1.5, 3.4, 6)),
        (4, 6, WHITE, (0, 6)),
        (6, 7, TEAK, (0, 6)),
    ]
    planks = [hull.skin(GAP, (0.05, 5.95), (v, v + 0.008), 0.002).close for v in np.arange(6.1, 6.95, 0.11)]
    tyres = [_ring(0.15, 0.065, TRIM).placed(*hull.at(u, 3.45, 0.07)) for u in (1.3, 4.35, 5.3)]
    bollard = revolved(
        [BLACK, (0.09, 0), (0.055, 0.04), (0.05, 0.2), BRASS, (0.08, 0.22), (0.07, 0.26), (0, 0.27)], 10
    )
    rails = [[(1.42, -1.3), (1.43, -0.5), (1.42, 0.36)], [(1.37, 1.0), (1.24, 1.72), (0.84, 2.24)]]
    pieces = [hull.clad(strips, PAINT), *planks, *tyres, hull.rib((0, 6), (3.03, 3.03), 0.05, TRIM).close]
    for (start, middle, end), rise in zip(rails, (0, 0.16), strict=True):
        path = [
            (*start, 0.4),
            (*start, 0.81),
            (*middle, 0.81 + rise / 2),
            (*end, 0.81 + rise),
            (*end, 0.4 + rise),
        ]
        pieces += [pipe(path, 0.02, WHITE), pipe([(*middle, 0.4), path[2]], 0.016, WHITE)]
    return together(
        [
            *pieces,
            bollard.moved(0.72, 1.95, 0.44),
            ladder(_STEPS[:2], (1.58, 0.72, 0.44), WHITE),
            block((0.18, 0.2, 0.56), TRIM, (0.3, 2.57, 0.46), 0.06),
            wedge(
                [
                    (0, 2.66, 0.26),
                    (0, 2.5, -0.3),
                    (0, 2.5, 0.26),
                    (0.22, 2.5, 0.26),
                    (0.18, 2.5, -0.28),
                    (0, 2.56, -0.26),
                ],
                _BOTTOM,
            ).close,
            lamp(0.1, housing=BRASS, depth=1).placed(hull.at(5.72, 3.62, 0.02)[0], (0.3, 1, 0)),
            bar_lamp(0.4, 0.13, [LAMP_BRAKE, LAMP_BRAKE, LAMP_BRAKE, AMBER]).placed(
                (0.98, -2.4, 0.29), BEHIND
            ),
            warning(0.4, 0.13, WHITE).placed((0.54, -2.41, 0.29), BEHIND),
            *(
                block((0.4, 0.18, 0.14), FRAME, (x - 0.6, y, -0.3)).close
                for x, y in ((1.2, 1.5), (1.4, 0), (1.35, -1.55))
            ),
            ram((0.8, 0.5, -0.1), (0.95, 0.1, -0.3), 0.04),
        ]
    )


def _wall(start: tuple[float, float], end: tuple[float, float]) -> Part:
    """White boards under a framed window. Both of its faces show."""

    def pane(low: float, high: float, material: Material) -> Part:
        return both(sheet([[(*start, z), (*end, z)] for z in (low, high)], material))

    boards = pane(_DECK - 0.04, 0.56, PAINT) + pane(0.56, _SILL, WHITE)
    lining = pane(_DECK, _SILL, matte("#e9e0c6")).each(lambda shape: shape.inside_out())
    inset = np.subtract(end, start) * 0.03 / np.hypot(*np.subtract(end, start))
    left, right, low, high = start + inset * bool(start[0]), end - inset * bool(end[0]), _SILL, _EAVES - 0.03
    corners = [(*left, low), (*right, low), (*right, high), (*left, high), (*left, low)]
    frame = [pipe(bar, 0.022, TEAK) for bar in pairwise(corners) if bar[0][0] or bar[1][0]]
    return together([boards, lining, pane(_SILL, _EAVES, CLEAR_GLASS), *frame])


def _wheelhouse() -> tuple[Part, Part]:
    """And its door."""
    walls = [_wall(*ends) for ends in pairwise(_WALLS)]
    door = together(
        [
            walls.pop(_DOOR),
            rail((0.77, 0.12, 0.96), (0.77, 0.26, 0.96), (0.05, 0, 0), BRASS),
            cap(0.1, BRASS).placed((0.72, 0.5, 0.8), RIGHT),
        ]
    )
    posts = [both(cylinder((x, y, _DECK), (x, y, _EAVES), 0.034, WHITE, 4)) for x, y in _WALLS[1:-1]]
    roof = Hull(
        BOX,
        [
            (-0.44, 0.76, 1.69, 1.76),
            (-0.3, 0.84, 1.67, 1.82),
            (1.15, 0.84, 1.67, 1.82),
            (1.62, 0.52, 1.69, 1.75),
        ],
        (0, 0),
    )
    horn = revolved([BRASS, (0, 0), (0.025, 0), (0.03, 0.2), (0.075, 0.3), GAP, (0, 0.24)], 10)
    return together(
        [
            *walls,
            *posts,
            roof.clad([(0, 3, WHITE, (0, 3)), (3, 6, PAINT, (0, 3))], PAINT),
            lamp(0.11, housing=WHITE, depth=1.6).placed((0.42, 1.2, 1.98), AHEAD),
            cylinder((0.42, 1.14, 1.8), (0.42, 1.14, 1.9), 0.03, FRAME),
            Part(horn).placed((0.14, 0.95, 1.88), AHEAD),
            lamp(0.04, glow("#7dffb0"), BRASS, 1).placed((0.85, 0.9, 1.75), RIGHT).close,
        ]
    ), door


def _machinery() -> Part:
    casing = Hull(BOX, [(-1.3, 0.42, 0.2, 0.66), (-1.15, 0.56, 0.2, 0.8), (-0.3, 0.58, 0.2, 0.84)], (0.3, 0))
    x, y, z = _FAN
    rudders = [
        aerofoil([(x + side, y - 0.3, z + up, 0.34) for up in (-0.55, 0.55)], WHITE, 0.06)
        for side in (-0.24, 0.24)
    ]
    rudders += [
        aerofoil([(x + side, y - 0.22, z + up, 0.3) for side in (-0.36, 0.36)], RED, 0.07).close
        for up in (-0.55, 0.55)
    ]
    cradle = wedge(
        [
            (x + side * half, y + end, at)
            for side in (-1, 1)
            for end in (-0.2, 0.2)
            for half, at in ((0.42, _DECK), (0.26, 0.48))
        ],
        FRAME,
    )
    return together(
        [
            casing.clad([(0, 5, WHITE, (0, 2)), (5, 6, PAINT, (0, 2))], WHITE),
            vent(0.56, 0.22, 5, WHITE).placed((0.575, -0.72, 0.57), RIGHT),
            shroud(_FAN_RADIUS, 0.56).placed(_FAN, BEHIND),
            *rudders,
            cradle,
            pipe([(x, y + 0.48, z - 0.1), (0.5, y + 0.7, 0.6)], 0.06, FRAME),
            ram((1.3, y + 0.7, _DECK), (1.36, y + 0.1, 0.8), 0.035),
        ]
    )


def _centre() -> Part:
    stack = [
        PAINT,
        (0.27, 0),
        (0.25, 0.8),
        WHITE,
        (0.245, 1),
        BLACK,
        (0.25, 1.02),
        (0.24, 1.24),
        (0.2, 1.26),
        GAP,
        (0.19, 1.1),
        (0, 1.1),
    ]
    funnel = Part(
        revolved(stack, 18), revolved([PAINT, (0.28, 0), (0.26, 0.9), BLACK, (0.25, 1.26), (0, 1.26)], 6)
    )
    buoy = _ring(0.19, 0.05, RED) + Part(box((0.11, 0.06, 0.11), WHITE, (0.19, 0, 0), 0.025)).ring(4)
    return together(
        [
            funnel.scaled(0.9, 1.2, 1).turned(x=6).moved(0, -0.74, 0.78),
            buoy.placed((0, 1.47, 0.77), AHEAD),
            winch(0.17, 0.3).placed((0, 1.98, 0.64), RIGHT),
            pipe([(0, 0.3, 1.8), (0, 0.24, 2.34)], 0.024, WHITE, is_seen=True),
            pipe([(-0.3, 0.26, 2.16), (0.3, 0.26, 2.16)], 0.014, WHITE),
            beacon().moved(0, 0.24, 2.34),
            aerial((-0.6, -0.15, 1.8), (-0.62, -0.3, 2.5)),
            plate(0.57).placed((0, -2.41, 0.25), BEHIND),
            vent(0.36, 0.26, 5, BRASS).placed((0, 2.52, 0.48), AHEAD),
            vent(0.8, 0.22, 4, BLACK, 5).placed((0, -2.4, -0.1), BEHIND),
        ]
    )


def _fan(name: str, side: int) -> Node:
    hub, blades = (side * _FAN[0], *_FAN[1:]), rotor(_FAN_RADIUS - 0.015, 5, TEAK, RED).scaled(side, 1, 1)
    return Node(name, pivot=hub, children=blades.placed(hub, BEHIND).nodes())


def tug() -> Node:
    spec = spec_of("tug")
    eye, (house, door) = spec.seats[0].position, _wheelhouse()
    stand = box((0.56, 1.1, 0.3), FRAME, (0, eye[1] + 0.25, 0.45)) + box(
        (0.5, 0.12, 0.5), TEAK, (0, eye[1] + 0.65, 0.8)
    )
    crew = [
        Node("seen_through_glass", stand, children=seat(eye).nodes()),
        seated(eye, legs=True),
        Node("doors", pivot=(*_WALLS[_DOOR + 1], _SILL), children=door.nodes(is_mirrored=True)),
        Node("boarding_handle", pivot=(-0.77, 0.19, 0.96)),
        Node("boarding_sill", pivot=(-0.55, 0.7, _DECK)),
        *left_holds(_STEPS, _GRIPS),
    ]
    return assemble(
        spec,
        half=together([_barge(), house, _machinery()]),
        centre=_centre(),
        crew=crew,
        cabin=hover_craft.tug,
        options={
            "wing_lip": options.fin((0.76, -1.6, 1.87), 0.34, 0.05),
            "wing_tall": options.tall_wing((0.76, -1.7, 1.82), 0.32, 1.45),
            "bumpers_guards": options.guard(2.82, 0.1, 0.85, 0.55, 0.45),
            "bumpers_splitter": options.splitter(2.95, -0.36, 1.2, 0.95),
            "arches_wide": options.pod_skirts(spec, 0.42),
        },
        nozzle=(_FAN[0], -2.2, _FAN[2]),
        moving=[pod(0.42, BLACK, 6), _fan("fan_left", -1), _fan("fan_right", 1)],
    )
