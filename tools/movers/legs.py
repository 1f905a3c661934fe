"""A walker's limbs. Each is modelled once, along +Y with its outer face up, and the game copies it."""

from collections.abc import Sequence
from itertools import pairwise

from game.config.mover import MoverSpec
from tools.modelling import PAINT, Material, Node, ball, box, cylinder, loft, tube
from tools.movers.fittings import bolt, cap, ram
from tools.movers.forms import revolved, wedge
from tools.movers.hull import Hull
from tools.movers.materials import CHROME, FRAME, STEEL, TRIM
from tools.movers.part import AHEAD, RIGHT, Part, together

_ARMOUR = ((0, 0), (0.8, 0.08), (1, 0.4), (0.94, 0.72), (0.5, 0.96), (0, 1))
_COARSE = ((-0.8, 0), (0.8, 0), (1, 0.7), (0, 1), (-1, 0.7))


def armour(
    stations: Sequence[tuple[float, ...]], joints: Sequence[float], material: Material = PAINT
) -> Part:
    """Bolted plates round a dark beam. It has four stations, as a `Hull` does."""
    hull = Hull(_ARMOUR, stations, (0, 0))
    close = together(
        [
            hull.skin(FRAME, lift=-0.012),
            hull.caps(FRAME),
            *(hull.panel(material, span, (1.6, 5)) for span in pairwise(joints)),
        ]
    )
    close = together([close, *(bolt().placed(*hull.at(u, 2.5)) for u in (0.5, 1.5, 2.5))]).mirrored().close
    rings = [
        [(x * half, y, low + z * (top - low)) for x, z in _COARSE]
        for y, half, low, top in (stations[0], stations[1], stations[3])
    ]
    return Part(close, loft(rings, material, 50))


def drum(radius: float, half: float, face: Material = STEEL) -> Part:
    """A joint that turns about X."""
    barrel = revolved([FRAME, (radius, -half), (radius, half)], 12)
    middle = cylinder((-half, 0, 0), (half, 0, 0), radius, FRAME, 5)
    ends = cap(radius, face).placed((half, 0, 0), RIGHT).mirrored()
    return together([Part(barrel).placed((0, 0, 0), RIGHT), ends, Part(middle=middle)])


def thigh(length: float, girth: float) -> Part:
    """With a ball at the hip, and a ram and hoses under it that bend the knee."""
    shares = ((0.1, 0.8, -0.6, 0.9), (0.33, 1, -0.7, 1.35), (0.62, 0.9, -0.6, 1.15), (0.9, 0.66, -0.5, 0.75))
    stations = [(y * length, half * girth, low * girth, top * girth) for y, half, low, top in shares]
    path = [(0.6, 0.1, -0.7), (0.85, 0.35, -1.15), (0.75, 0.6, -0.75), (0.55, 0.85, -0.5)]
    hose = tube([(x * girth, y * length, z * girth) for x, y, z in path], 0.014, TRIM, 4, 100)
    fork = box((0.3 * girth, 0.24 * length, girth), FRAME, (0.7 * girth, 0.9 * length, 0))
    return together(
        [
            armour(stations, (0, 2.1, 3)),
            ball(1.15 * girth, FRAME, sides=10),
            ram((0, 0.14 * length, -1.15 * girth), (0, 0.9 * length, -0.85 * girth), 0.3 * girth),
            (hose + fork).mirrored(),
        ]
    )


def strut(start: float, end: float, radius: float, folds: int = 0) -> Part:
    """The sliding lower part of a shin. `folds` of rubber keep the dirt off its rod."""
    gland = start + 0.42 * (end - start)
    sleeve = [
        FRAME,
        (radius, start),
        (radius, gland - 0.04),
        STEEL,
        (1.2 * radius, gland - 0.04),
        (1.2 * radius, gland),
    ]
    step = 0.17 * (end - start) / max(folds, 1)
    boot = [(radius * (1.15 if fold % 2 else 0.8), gland + fold * step) for fold in range(2 * folds + 1)]
    rod = [CHROME, (0.55 * radius, boot[-1][1]), (0.55 * radius, end)]
    middle = revolved([FRAME, (1.2 * radius, start), (0.7 * radius, end)], 4)
    return Part(revolved([*sleeve, TRIM, *boot, *rod], 10), middle).placed((0, 0, 0), AHEAD)


def toe(reach: float, width: float, height: float, material: Material = FRAME) -> Part:
    """From under the ankle, along +Y: a knuckle, a rubber pad and a steel claw."""

    def across(half: float, outline: Sequence[tuple[float, float]]) -> list[tuple[float, float, float]]:
        return [(x, y * reach, z * height + 0.012) for x in (-half, half) for y, z in outline]

    back = wedge(
        across(width / 2, [(0.05, -0.85), (0.66, -0.85), (0.62, -0.55), (0.1, -0.2)]), material, 0.012
    )
    pad = wedge(across(0.56 * width, [(0.1, -1), (0.7, -1), (0.7, -0.88), (0.1, -0.88)]), TRIM, 0.012)
    claw = wedge(
        [*across(0.4 * width, [(0.7, -1), (0.68, -0.58)]), *across(0.1 * width, [(1, -1)])], STEEL, 0.008
    )
    pin = cylinder(
        (-0.7 * width, 0.64 * reach, -0.7 * height),
        (0.7 * width, 0.64 * reach, -0.7 * height),
        0.022,
        CHROME,
        6,
    )
    middle = wedge([*across(0.6 * width, [(0, -1), (0.95, -1)]), (0, 0, -0.1 * height)], material).middle
    return Part(back.close + pad.close + claw.close + pin, middle)


def limbs(spec: MoverSpec, upper: Part, lower: Part, foot: Part) -> list[Node]:
    """The foot's origin is the ankle."""
    return [
        Node("thigh", children=[*upper.nodes(), Node("knee", pivot=(0, spec.gait.upper_length, 0))]),
        Node("shin", children=[*lower.nodes(), Node("ankle", pivot=(0, spec.gait.lower_length, 0))]),
        Node("foot", children=foot.nodes()),
    ]


def hips(spec: MoverSpec) -> list[tuple[tuple[float, ...], tuple[float, float, float]]]:
    """Those on the right, each with the way to its foot."""
    legs = [(leg.hip, leg.position) for leg in spec.legs if leg.hip and leg.hip[0] > 0]
    return [(hip, (foot[0] - hip[0], foot[1] - hip[1], 0)) for hip, foot in legs]


def sockets(spec: MoverSpec, radius: float) -> Part:
    """The bolted cups that the hips turn in."""
    close = revolved(
        [FRAME, (1.15, -1.4), (1.2, -0.3), STEEL, (1.25, -0.25), (1.25, -0.05), (1, 0), TRIM, (0.7, 0.1)], 14
    )
    cup = Part(close, revolved([FRAME, (1.2, -1.2), (1, 0.3), (0, 0.7)], 5)) + bolt(0.08).moved(
        1.11, 0, -0.03
    ).ring(8)
    return together(cup.scaled(radius).placed(*hip) for hip in hips(spec))
