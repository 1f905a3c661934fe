"""The insides of the cars: the cabin that the driver sees, and the furniture that others see."""

from typing import Protocol

import numpy as np

from game.config.car import CarSpec
from tools.cabins.cars import pro, sport, street
from tools.cabins.cars.saloon import Room, saloon
from tools.cabins.exterior import outside_seat
from tools.cabins.figure import seated
from tools.cabins.furniture import block, hoop
from tools.cabins.instruments import CHROME, DARK, disc
from tools.modelling import Node, Shape, ball, box, cylinder, glow, join, levels, tube

_CABINS = {
    each.__name__: each
    for each in (
        *(street.minnow, street.parcel, street.liner, street.hauler),
        *(sport.coupe, sport.hatch, sport.muscle, sport.rally),
        *(pro.gyre, pro.shard, pro.static, pro.squall),
    )
}


class Space(Protocol):
    """The room that a body leaves. Heights are from the ground, and pairs are the rear y and the front y."""

    floor: float
    belt: float
    roof: float
    sill: float
    glass: tuple[float, float]
    door: tuple[float, float]


def _controls(room: Room, across: float, is_close: bool) -> Shape:
    """About the driver's eye, which is `across` from the car's middle."""
    if not is_close:
        return hoop(0.16, 0.018, DARK, -125, 125, 62, 3).moved(0, 0.44, -0.27)
    spokes = box((0.3, 0.012, 0.04), CHROME) + cylinder((0, 0, 0), (0, 0.25, -0.1), 0.028, DARK, 6)
    dials = disc(0.042, glow("#cfc8b2"), (0.06, 0.598, -0.31), 10).mirrored()
    lever = cylinder((0, 0.4, -0.66), (0, 0.36, -0.5), 0.01, CHROME, 5) + ball(
        0.026, DARK, (0, 0.36, -0.49), 6
    )
    return join(
        [
            (hoop(0.16, 0.016, DARK, step=20) + spokes).moved(0, 0.44, -0.27),
            block((-0.16, 0.16), (0.6, 0.74), (-0.42, -0.25), room.dash, 0.025) + dials,
            lever.moved(-across),
        ]
    )


def _furniture(spec: CarSpec, room: Room, space: Space, is_close: bool) -> Shape:
    """With heights from the ground."""
    (x, y, z), half, bevel = spec.seats[0].position, spec.size[0] / 2 - 0.22, 0.035 * is_close
    z += spec.ride_height
    seat = outside_seat(room.seat, room.inlay if is_close else None, z - space.floor, not room.is_open)
    parts = [seat.moved(x, y, z).mirrored(), _controls(room, x, is_close).moved(x, y, z)]
    if is_close:
        parts.append(block((-0.09, 0.09), (y - 0.25, y + 0.8), (space.floor, z - 0.63), room.dash, 0.02))
        parts.append(
            block((-half, half), (y + 0.66, y + 0.8), (z - 0.54, space.belt - 0.03), room.dash, 0.02)
        )
    if room.has_bench and is_close:
        back = max(y - 1.15, space.glass[0] + 0.25)
        parts.append(
            block(
                (0.02, half - 0.1), (back, back + 0.14), (space.floor, space.belt), room.seat, bevel
            ).mirrored()
        )
    if room.cage:
        top, sides = space.roof - 0.11, 6 if is_close else 3
        path = np.array(
            [(half, 0, space.floor), (half - 0.03, 0, space.belt), (half - 0.25, 0, top), (0, 0, top)]
        )
        cage = tube(path[0 if is_close else 1 :], 0.022, room.cage, sides)
        cage += cylinder(path[2], (-half + 0.1, -0.35, space.belt - 0.2), 0.02, room.cage, sides)
        parts.append(cage.mirrored().moved(y=y - 0.4))
    return join(parts)


def fit_out(name: str, spec: CarSpec, body: Shape, space: Space) -> list[Node]:
    """All that is inside the car of this id. `body` is its skin, with heights from the ground."""
    room, fittings = _CABINS[name](spec)
    eye, down, side = spec.seats[0].position, -spec.ride_height, 0.06 - spec.size[0] / 2
    height = eye[2] - down - space.floor
    furniture = [_furniture(spec, room, space, is_close).moved(z=down) for is_close in (True, False)]
    return [
        saloon(spec, room, body, space.glass, fittings),
        Node("seen_through_glass", children=levels(*furniture)),
        seated(eye, height=height),
        Node("boarding_handle", pivot=(side, space.door[0] + 0.1, space.belt + down - 0.03)),
        Node("boarding_sill", pivot=(side + 0.1, min(eye[1] + 0.42, space.door[1] - 0.2), space.sill + down)),
    ]
