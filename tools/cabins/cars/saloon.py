"""The room that every car's cabin starts from: floor, doors, pillars, roof, seats, mirrors and bonnet."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.config.car import CarSpec
from tools.cabins.furniture import block, cockpit, seat
from tools.cabins.instruments import CHROME, DARK, mirror
from tools.modelling import PAINT, Material, Node, Shape, box, cylinder, glow, hull, join, lathe, loft, tube

MIDDLE, HALF = 0.36, 0.92
"""The x of the car's middle, and the room's half width."""
HUB = (0.0, 0.5, -0.315)
"""Of the steering wheel. The dials show through its upper half."""
FASCIA = 0.74
"""The y of the dashboard's face."""
ON_FASCIA = FASCIA - 0.012
ACROSS = MIDDLE - HALF, MIDDLE + HALF
_SILL, _ROOF, _COWL = -0.42, 0.31, 1.02


class Room(NamedTuple):
    dash: Material
    door: Material
    inlay: Material
    seat: Material
    lining: Material
    carpet: Material
    mirrors: Material = PAINT
    length: float = 1.45
    """From the eye to the foot of the rear window."""
    roof: float = 0.85
    """From the eye to the top of the rear window."""
    is_open: bool = False
    """With a frame round the windscreen, and no roof."""
    screen: float = 0.86
    """The y at which the windscreen's pillars stand."""
    has_bonnet: bool = True
    has_bench: bool = False
    cage: Material | None = None


Cabin = tuple[Room, list[Shape | Node]]
"""A room, and what is fitted into it."""


def _door(room: Room) -> Shape:
    """The right one, about the car's middle."""
    back = -room.length
    return join(
        [
            block((HALF, HALF + 0.06), (back, _COWL), (-1.0, _SILL), room.door),
            block((HALF - 0.035, HALF + 0.04), (back, 0.9), (_SILL - 0.05, _SILL + 0.015), room.dash, 0.02),
            block((HALF + 0.04, HALF + 0.1), (back, _COWL), (_SILL - 0.05, _SILL + 0.01), PAINT, 0.02),
            block((HALF - 0.015, HALF), (-0.25, 0.62), (-0.64, -0.5), room.inlay, 0.006),
            block((HALF - 0.08, HALF), (-0.2, 0.35), (-0.7, -0.64), room.dash, 0.02),
            block((HALF - 0.03, HALF), (0.42, 0.54), (-0.56, -0.535), CHROME, 0.008),
            cylinder((HALF - 0.012, 0.55, -0.8), (HALF, 0.55, -0.8), 0.08, DARK, 10),
        ]
    )


def _roof(room: Room) -> Shape:
    """With its pillars, about the car's middle."""
    top, foot = HALF - 0.2, (HALF + 0.01, room.screen, _SILL)
    rear_pillar = [(HALF + 0.03, y - room.length, _SILL) for y in (0, min(0.36, room.length - 0.4))]
    rear_pillar += [(top, y - room.roof, _ROOF) for y in (0, 0.16)]
    pillars = [
        tube([foot, (top + 0.05, 0.56, 0.19), (top, 0.44, _ROOF)], (0.024, 0.015, 0.017), room.lining, 6),
        cylinder((HALF + 0.01, -0.36, _SILL), (top, -0.4, _ROOF), (0.04, 0.03), room.lining, 6),
        cylinder((top, 0.44, _ROOF), (top, -room.roof, _ROOF), 0.024, room.lining, 6),
        hull(rear_pillar, room.lining, 0.015),
    ]
    ribs = [
        block((-top, top), (y - 0.025, y + 0.025), (_ROOF - 0.012, _ROOF + 0.02), room.lining, 0.012)
        for y in (0.44, -0.4, -room.roof)
    ]
    # The driver's visor is down, which frames the picture where the roof is too high to.
    visor = box((0.4, 0.13, 0.016), room.door, bevel=0.007).turned(x=-38)
    return join(
        [
            join(pillars).mirrored(),
            *ribs,
            block((-top, top), (-room.roof, 0.44), (_ROOF + 0.01, _ROOF + 0.03), room.lining),
            block((-0.06, 0.06), (-0.2, -0.12), (_ROOF - 0.005, _ROOF + 0.02), glow("#ffe9bd"), 0.008),
            visor.moved(-MIDDLE - 0.05, 0.49, _ROOF - 0.035),
            block((0.14, 0.56), (0.27, 0.41), (_ROOF - 0.012, _ROOF + 0.01), room.door, 0.007),
        ]
    )


def _screen_frame(room: Room) -> Shape:
    path = [(HALF + 0.01, room.screen, _SILL), (HALF - 0.1, 0.64, 0.14), (HALF - 0.2, 0.6, 0.23)]
    return tube([*path, (0.4, 0.63, 0.26), (0, 0.65, 0.27)], 0.012, room.lining, 6).mirrored()


def _shell(room: Room) -> Shape:
    across, back = (-HALF, HALF), -room.length
    return join(
        [
            _door(room).mirrored(),
            _screen_frame(room) if room.is_open else _roof(room),
            block(across, (back, _COWL), (-1.03, -1.0), room.carpet),
            block(across, (_COWL - 0.02, _COWL), (-1.0, -0.45), room.carpet),
            block(across, (back - 0.04, back), (-1.0, _SILL + 0.02), room.door),
            block((-0.11, 0.11), (-0.5, _COWL), (-1.0, -0.74), room.dash, 0.03),
            seat(MIDDLE, room.seat, room.inlay, headrest=not room.is_open).mirrored(),
        ]
    )


def _roll_cage(material: Material) -> Shape:
    side, top = HALF - 0.05, HALF - 0.25
    front = [(side, 0.7, -1.0), (side + 0.03, 0.78, -0.4), (top + 0.06, 0.52, 0.18), (top, 0.36, 0.285)]
    bars = [
        [*front, (top, -0.5, 0.285)],
        [(side, -0.5, -1.0), (side, -0.5, -0.35), (top, -0.5, 0.285), (0, -0.5, 0.285)],
        [(top, -0.5, 0.285), (side, -1.35, -0.5)],
        [(top, -0.52, 0.26), (-side, -0.9, -0.9)],
        [(side, 0.72, -0.85), (side, -0.5, -0.5)],
        [(top, 0.36, 0.285), (0, 0.36, 0.285)],
    ]
    return join(tube(path, 0.015, material, 6) for path in bars).mirrored().moved(MIDDLE)


def spare_wheel(rim: Material, strap: Material) -> Shape:
    """Lying flat, round the origin."""
    tyre = lathe([(0.17, 0.06), (0.2, 0.1), (0.3, 0.1), (0.32, 0.05), (0.32, -0.1)], DARK, 14)
    return tyre + cylinder((0, 0, 0), (0, 0, 0.08), 0.18, rim, 10) + box((0.05, 0.66, 0.22), strap)


def _bench(room: Room) -> Shape:
    """The back seat and the shelf behind it."""
    front = 0.3 - room.length
    backs = block((0.02, HALF - 0.06), (front - 0.04, front + 0.12), (-0.9, -0.4), room.seat, 0.05)
    inlays = block((0.2, 0.66), (front, front + 0.128), (-0.8, -0.47), room.inlay)
    cushion = block((-HALF, HALF), (front, front + 0.55), (-1.0, -0.8), room.seat, 0.05)
    shelf = block((-HALF, HALF), (-room.length, front), (-0.5, -0.44), room.dash)
    return ((backs + inlays).mirrored() + cushion + shelf).moved(MIDDLE)


def dashboard(top: Material, lower: Material) -> Shape:
    """Its top falls away toward the doors, which leaves more road in the picture."""
    rings = []
    for share in (-1, -0.8, -0.4, 0.1, 0.6, 1):
        drop, cowl = 0.055 * max(abs(share + 0.3) - 0.3, 0), _COWL - 0.12 * share**2
        outline = [
            (FASCIA, -0.56),
            (FASCIA, -0.345 - drop),
            (FASCIA - 0.012, -0.335 - drop),
            (FASCIA - 0.008, -0.315 - drop),
        ]
        outline += [(FASCIA + 0.04, -0.305 - drop), (cowl, -0.355 - drop), (_COWL, -0.62)]
        rings.append([(MIDDLE + share * (HALF + 0.02), y, z) for y, z in outline])
    knees = block((MIDDLE - HALF, MIDDLE + HALF), (FASCIA - 0.02, 0.9), (-0.6, -0.47), lower, 0.02)
    return loft(rings, top, 50) + knees


def binnacle(half: float, material: Material, top: float = -0.235) -> Shape:
    """The hooded panel behind the wheel. Dials go at y = 0.7."""
    arch = [(-half - 0.02, -0.44), (-half, top - 0.06), (0.05 - half, top - 0.012), (-0.04, top)]
    arch += [(-x, z) for x, z in reversed(arch)]
    body = hull(
        [(x, y, z - drop) for x, z in arch for y, drop in ((0.705, 0), (0.86, 0.055))], material, crease=50
    )
    return body + tube([(x, 0.695, z) for x, z in arch], 0.011, material, 6)


def gear_lever(knob: Shape, shaft: Material = CHROME) -> Shape:
    boot = cylinder((MIDDLE, 0.42, -0.75), (MIDDLE, 0.41, -0.68), (0.055, 0.015), DARK, 6)
    return (
        boot
        + cylinder((MIDDLE, 0.42, -0.75), (MIDDLE, 0.38, -0.55), 0.008, shaft, 5)
        + knob.moved(MIDDLE, 0.38, -0.54)
    )


def _bonnet(front: Shape) -> Shape:
    """Shortened and tipped forward until it only just shows over the dashboard."""
    low, high = front.corners.min(axis=(0, 1)), front.corners.max(axis=(0, 1))
    foot = front.corners[front.corners[:, :, 1] < low[1] + 0.01][:, 2].max()
    front = front.moved(0, -low[1], -foot).scaled(HALF / high[0] + 0.08, 1.0 / (high[1] - low[1]), 0.7)
    tipped = (front.turned(x=-tip, y=2.5).moved(MIDDLE, _COWL - 0.14, -0.375) for tip in range(30))
    return next(each for each in tipped if _sight_line(each.only(PAINT)) < -0.3)


def _sight_line(shape: Shape) -> float:
    """The z/y under which nearly all of it lies."""
    return float(np.quantile(shape.corners[..., 2] / shape.corners[..., 1], 0.97))


def saloon(
    spec: CarSpec, room: Room, body: Shape, glass: tuple[float, float], fittings: Sequence[Shape | Node]
) -> Node:
    """`body` is the car's, and `glass` the y at which its rear window and its windscreen meet it."""
    tail = body.clipped((0, 1, 0), glass[0])
    deck = tail.corners[tail.corners[:, :, 1] > glass[0] - 0.01][:, 2].max()
    tail = tail.moved(0, -glass[0], -deck).scaled(1.12, 1, 1).moved(MIDDLE, -room.length - 0.02, _SILL)
    left, right = MIDDLE - HALF - 0.06, MIDDLE + HALF + 0.06
    height, mount = (0.205, (0.3, 0.65, 0.27)) if room.is_open else (0.262, (0.25, 0.45, _ROOF))
    mirrors = [
        mirror("cockpit_mirror", (0.29, 0.62, height), (0.19, 0.052), DARK, mount),
        mirror(
            "cockpit_mirror_left", (left - 0.1, 0.8, -0.26), (0.13, 0.07), room.mirrors, (left, 0.82, _SILL)
        ),
        mirror(
            "cockpit_mirror_right", (right + 0.1, 0.8, -0.3), (0.15, 0.08), room.mirrors, (right, 0.82, _SILL)
        ),
    ]
    outside = _bonnet(body.clipped((0, -1, 0), -glass[1])) + tail if room.has_bonnet else tail
    rear = [*([_bench(room)] if room.has_bench else []), *([_roll_cage(room.cage)] if room.cage else [])]
    return cockpit(spec.seats[0].position, outside, [_shell(room).moved(MIDDLE), *mirrors, *rear, *fittings])
