"""Finds the ground that a called vehicle arrives on. It changes nothing, so a menu may ask it too.

A vehicle comes only where it could have driven. Otherwise every rooftop and islet would be one call away.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.config.vehicles.vehicle import VehicleSpec
from game.race.field.racer import Body
from game.race.field.spawning import heading, spokes
from game.race.field.world import World
from game.race.reasons import Reason
from game.track.build.shapes import distance_to

_UP = LVector3.up()
_LEVEL, _PASSABLE = 0.94, 0.8  # the z of the ground's normal
_STEP_FROM_THE_CALLER, _UNEVEN, _FORD = 2.5, 0.5, 0.35  # m
_RINGS = (0.0, 3.0, 7.0, 12.0)
"""Metres beyond the room that both vehicles need."""
_BEARINGS = (-90, 90, -45, 45, 0, -135, 135, 180)
_STRIDE, _STEEPEST, _WAY_OUT, _OPEN_GROUND = 4.0, 0.5, 200.0, 1200
"""Ground is open if strides lead so many metres away, or to so many places."""
_MOST_SEARCHES = 3


def call_spot(world: World, caller: Body, spec: VehicleSpec, others: Sequence[Body]) -> LPoint3 | Reason:
    """Level ground near the caller; for a hover craft, also water."""
    feet = caller.position - _UP * caller.spec.ride_height
    if _is_barred(world, feet):
        return Reason.NO_CALLING
    refusal, closed = Reason.NO_LEVEL_GROUND, set[tuple[int, int, int]]()
    searches = _MOST_SEARCHES
    for spot in _spots(caller, spec):
        ground = _footing(world, spec, LPoint3(spot.x, spot.y, feet.z), _STEP_FROM_THE_CALLER, _LEVEL)
        if ground is None or world.probe(caller.position + _UP * 0.5, ground + _UP):
            continue
        if _cell(ground) in closed or not _has_room(world, spec, ground, others) or _is_barred(world, ground):
            continue
        if world.probe(ground + _UP, ground + _UP * 60):
            refusal = Reason.NO_CALLING
        elif _is_open(world, spec, ground, closed):
            return ground
        else:
            refusal = Reason.NO_WAY_IN
            if not (searches := searches - 1):
                break
    return refusal


def _is_barred(world: World, point: LPoint3) -> bool:
    return any(distance_to(area, np.array([point]))[0] < 0 for area in world.track.no_calling)


def _radius(spec: VehicleSpec) -> float:
    return math.hypot(*spec.size[:2]) / 2


def _spots(caller: Body, spec: VehicleSpec) -> Iterator[LPoint3]:
    """Beside the caller first, so that the way ahead is free."""
    for further, bearing in product(_RINGS, _BEARINGS):
        turn, away = math.radians(heading(caller) + bearing), _radius(caller.spec) + _radius(spec) + further
        yield caller.position + LVector3(-math.sin(turn), math.cos(turn), 0) * (away + 0.5)


def _footing(world: World, spec: VehicleSpec, near: LPoint3, within: float, flat: float) -> LPoint3 | None:
    """What it would stand on there, if that lies `within` so many metres of this height."""
    hit = world.ground_under(near, within, 80)
    if hit is None or hit.carrier is not None or world.is_in_lava(hit.point):
        return None
    depth = world.water_depth(hit.point)
    point = hit.point + _UP * (depth if spec.traits.floats else 0.0)
    holds = (spec.traits.floats and depth > 0) or (depth < _FORD and hit.normal.z > flat)
    return point if holds and abs(point.z - near.z) <= within else None


def _has_room(world: World, spec: VehicleSpec, ground: LPoint3, others: Sequence[Body]) -> bool:
    radius, belly = _radius(spec), ground + _UP * 1.0
    if any((other.position - ground).xy.length() < radius + _radius(other.spec) for other in others):
        return False
    slack = _UNEVEN + 0.3 * radius
    return all(
        not world.probe(belly, belly + spoke)
        and _footing(world, spec, ground + spoke, slack, _PASSABLE) is not None
        for spoke in spokes(radius)
    )


def _cell(point: LPoint3) -> tuple[int, int, int]:
    return round(point.x / _STRIDE), round(point.y / _STRIDE), round(point.z / 6)


def _is_open(world: World, spec: VehicleSpec, start: LPoint3, closed: set[tuple[int, int, int]]) -> bool:
    """Strides outward, depth first. If it finds no way out, what it has trodden is added to `closed`."""
    strides = [LVector3(x, y, 0) * _STRIDE for x, y in product((-1, 0, 1), repeat=2) if x or y]
    trodden, waiting = {_cell(start)}, [start]
    while waiting:
        here = waiting.pop()
        if (here - start).length() > _WAY_OUT or len(trodden) > _OPEN_GROUND:
            return True
        for stride in sorted(strides, key=(here - start).dot):
            if _cell(here + stride) in trodden:
                continue
            there = _footing(world, spec, here + stride, _STEEPEST * _STRIDE, _PASSABLE)
            if (
                there is not None
                and _cell(there) not in trodden
                and not world.probe(here + _UP * 0.6, there + _UP * 0.6)
            ):
                trodden.add(_cell(there))
                waiting.append(there)
    closed |= trodden
    return False
