"""Where a vehicle is held and stepped on: its model's holds, or guesses from its size and its seat."""

import math
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.importers.models.parts import GRIPS, STEPS
from game.view.rigs.doors import Door
from game.view.rigs.figure.skeleton import SEATED, Posture, is_astride, lean_from, sitting
from game.view.rigs.rig import Rig

_RUNGS, _STRIDE = 0.45, 0.55  # m
_HIGHEST_SILL = 0.8  # m over the ground
_WELL = 0.42  # m from a seat's middle to the rim beside it


class Holds(NamedTuple):
    """In the vehicle's axes, as if it were entered from the left."""

    seated: Posture
    door: Door | None
    steps: list[LPoint3]
    """From the lowest to the one before the door or beside the seat."""
    grips: list[LPoint3]

    @property
    def is_astride(self) -> bool:
        return is_astride(self.seated.trunk.hips, self.seated.feet[0].place)


def holds_of(vehicle: Rig, seat: int, side: int) -> Holds:
    """For a `side` of 1, the right, they are those of the vehicle's mirror image."""
    spec = vehicle.blueprint.spec
    places = {name: part.get_pos() + vehicle.shift for name, part in vehicle.parts.items()}
    steps, grips = (
        [_on_the_left(places[name]) for name in names if name in places] for names in (STEPS, GRIPS)
    )
    eye, drivers = (LPoint3(*spec.seats[each].position) for each in (seat, vehicle.cockpit.seat))
    lean, hand, foot = SEATED
    seated = sitting(
        eye,
        lean_from(places["boarding_seat"], drivers) if "boarding_seat" in places else lean,
        places["boarding_hand"] - drivers if "boarding_hand" in places else hand,
        places["boarding_foot"] - drivers if "boarding_foot" in places else foot,
    )
    holds = Holds(seated.mirrored() if side > 0 else seated, vehicle.doors.door, steps, grips)
    if steps or holds.is_astride:
        return holds
    if door := holds.door:
        is_low = door.sill.z + spec.ride_height < _HIGHEST_SILL
        beside = LPoint3(door.handle.x - 0.05, door.handle.y - 0.05, door.sill.z - 0.15)
        return holds if is_low else holds._replace(steps=_rungs(beside, 0.3 - spec.ride_height))
    hips, (half, _, top) = holds.seated.trunk.hips, LVector3(*spec.size) / 2
    rim = LPoint3(max(hips.x - _WELL, 0.08 - half), hips.y, min(top, eye.z - 0.22))
    strides = math.ceil(max(rim.x + half - 0.3, 0) / _STRIDE)
    edge = LPoint3(0.08 - half, rim.y, rim.z) if strides else rim
    deck = [edge + (rim - edge) * (stride / strides) for stride in range(1, strides + 1)]
    rungs = _rungs(LPoint3(-half - 0.03, rim.y, rim.z - _RUNGS), max(-top - 0.1, 0.3 - spec.ride_height))
    return holds._replace(steps=[*rungs, edge, *deck])


def _on_the_left(place: LPoint3) -> LPoint3:
    return LPoint3(-abs(place.x), place.y, place.z)


def _rungs(highest: LPoint3, lowest: float) -> list[LPoint3]:
    count = math.floor((highest.z - lowest) / _RUNGS) + 1
    return [highest - LVector3(0, 0, _RUNGS * rung) for rung in reversed(range(count))]
