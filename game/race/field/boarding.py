"""Getting in and out."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.vehicles.vehicle import SeatSpec
from game.physics.ground import SEES_GROUND_AND_HULLS, SURFACE_TAG
from game.race.field.racer import Body
from game.race.field.world import World
from game.race.reasons import Reason

REACH = 2.2
"""Metres from a hull within which a pedestrian can get in."""
_DEEPEST_WADE = 0.8
_LONGEST_DROP = 3.0
_ELBOW_ROOM = 0.65


def seat_in_reach(
    world: World, walker: Body, vehicles: Iterable[Body], driver_first: bool = False
) -> tuple[int, int] | None:
    """The nearest vehicle within reach and its nearest free seat; with `driver_first`, one that drives."""
    position, best = walker.position, None
    for vehicle in vehicles:
        local = vehicle.path.get_relative_point(walker.path, LPoint3())
        gap = math.hypot(
            *(max(abs(at) - size / 2, 0) for at, size in zip(local, vehicle.spec.size, strict=True))
        )
        if gap > REACH + max(vehicle.spec.ride_height - 2, 0) or world.probe(position, vehicle.position):
            continue
        for index, seat in enumerate(vehicle.seats):
            away = 0.0 if driver_first and seat.lock_controls else (local - LPoint3(*seat.position)).length()
            found = gap, away, vehicle.index, index
            if not seat.occupied and (best is None or found < best):
                best = found
    return best[2:] if best else None


def take_the_controls(vehicle: Body) -> int:
    """Sits down in the driver's seat, and returns its index."""
    seat = next((index for index, seat in enumerate(vehicle.seats) if seat.lock_controls), 0)
    vehicle.sit(vehicle.seats[seat])
    return seat


def landing(world: World, vehicle: Body, seat: int, walker: Body) -> LPoint3 | Reason:
    """Free ground near the seat for `walker` to stand on, or the reason why there is none."""
    centre = vehicle.position
    drop, refusal = vehicle.spec.ride_height + _LONGEST_DROP, Reason.TOO_HIGH
    below = world.ground_under(centre, 0, 500)
    if below and world.water_depth(below.point) > _DEEPEST_WADE:
        return Reason.TOO_DEEP
    for spot in _spots(vehicle, seat):
        if world.probe(centre, spot) or not (hit := world.ground_under(spot, 0.3, drop)):
            continue
        refusal = Reason.NO_ROOM
        if (
            hit.normal.z > 0.6
            and world.water_depth(hit.point) <= _DEEPEST_WADE
            and _fits(world, walker, hit.point)
        ):
            return hit.point
    roof = world.probe(centre + LVector3(0, 0, max(vehicle.spec.size)), centre, SEES_GROUND_AND_HULLS)
    if roof and below and centre.z - below.point.z < drop and _fits(world, walker, roof.point):
        return roof.point
    return refusal


def _spots(vehicle: Body, seat: int) -> Iterator[LPoint3]:
    """Places round the hull, level with its centre, nearest to the seat first."""
    frame = vehicle.path.get_mat()
    centre, eyes = frame.get_row3(3), frame.xform_point(vehicle.seats[seat].position)
    nose = LVector3(frame.get_row3(1 if abs(frame.get_cell(1, 2)) < 0.9 else 2))
    right = nose.cross(LVector3.up()).normalized()
    nose = LVector3.up().cross(right)
    spots = []
    for room in (_ELBOW_ROOM, 2 * _ELBOW_ROOM):
        width, length = (extent / 2 + room for extent in vehicle.spec.size[:2])
        places = [(side * width, length * step / 3) for side in (-1, 1) for step in range(-3, 4)]
        places += [(width * step / 2, end * length) for end in (-1, 1) for step in range(-1, 2)]
        spots += [LPoint3(centre + right * x + nose * y + LVector3(0, 0, 0.3)) for x, y in places]
    return iter(sorted(spots, key=lambda spot: round((spot - eyes).length(), 2)))


def _fits(world: World, walker: Body, ground: LPoint3) -> bool:
    walker.place(ground)
    contacts = world.bullet.contact_test(walker.body).contacts
    return not any(
        contact.manifold_point.distance < 0
        and "water" not in (contact.node0.get_tag(SURFACE_TAG), contact.node1.get_tag(SURFACE_TAG))
        for contact in contacts
    )


def with_a_passenger_seat(vehicle: Blueprint) -> Blueprint:
    """Adds a seat beside the driver, or behind a central one. A vehicle with several seats is unchanged."""
    spec = vehicle.spec
    if len(spec.seats) != 1:
        return vehicle
    x, y, z = spec.seats[0].position
    seat = SeatSpec(position=(-x, y, z) if abs(x) > 0.2 else (x, y - 0.5, z + 0.15), lock_controls=False)
    return replace(vehicle, spec=spec.model_copy(update={"seats": (*spec.seats, seat)}))
