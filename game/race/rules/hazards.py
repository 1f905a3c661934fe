"""What a train and a steam vent do to a vehicle.

A train is no body in Bullet: one that nothing can stop would crush a vehicle against a barrier, or carry it
off. It only sets the velocity of whatever it touches, which cannot do either.
"""

import math
from collections.abc import Iterable

from panda3d.core import LPoint3, LVector3

from game.physics.ground import UP
from game.physics.scalars import clamp
from game.race.clock import TICK
from game.race.field.context import RunContext
from game.race.field.racer import Body
from game.track.hazards import TRAIN_HEIGHT, TRAIN_LENGTH, TRAIN_SPEED, TRAIN_WIDTH, Crossing, Vent

_WIDEST = 12.0  # m from the rails beyond which no vehicle reaches them
_PLOUGH = 3.0  # m of the train's nose that push a vehicle along
_THROWN_ASIDE, _LET_GO, _BOUNCE = 12.0, 4.0, 0.1  # m/s, m/s, and a share of the speed toward it
_CLEARING = 0.35  # m from its side within which a vehicle that it has thrown aside is slowed again
_TOSS, _SHOVE = 5.0, 2.5  # m/s up, and away from a vent's middle
_RISING = 2.0  # m/s from which it has been tossed already


def meet_trains(crossings: Iterable[Crossing], context: RunContext, time: float) -> None:
    """Call it before every step. The vehicle's own step reports the change as an impact."""
    for crossing in crossings:
        if train := crossing.nose(time):
            for body in context.roster.in_the_world():
                _keep_off(body, crossing, *train)


def _keep_off(body: Body, crossing: Crossing, nose: float, way: int) -> None:
    (east, north), apart = crossing.along, body.position - LPoint3(*crossing.position)
    aside = apart.x * north - apart.y * east
    if abs(aside) > _WIDEST or not -1 < apart.z < TRAIN_HEIGHT + 1:
        return
    ahead, outward = LVector3(east, north, 0) * way, LVector3(north, -east, 0) * math.copysign(1, aside)
    metres, reach, (first, last) = apart.dot(ahead) * way, _reach(body, ahead), crossing.ends
    within = (nose - metres) * way + reach
    # What is in a tunnel is not there, however far it would reach out behind.
    if not (0 < within < TRAIN_LENGTH + 2 * reach and first - reach < metres < last + reach):
        return
    velocity = body.body.get_linear_velocity()
    gap, leaving, along = (
        abs(aside) - TRAIN_WIDTH / 2 - _reach(body, outward),
        velocity.dot(outward),
        velocity.dot(ahead),
    )
    if gap < -_CLEARING:
        along, leaving = TRAIN_SPEED if within < _PLOUGH else along, max(leaving, _THROWN_ASIDE)
    elif gap + leaving * TICK < 0 and leaving < _LET_GO:
        along, leaving = clamp(along, -_LET_GO, _LET_GO), clamp(-leaving * _BOUNCE, 0.8, _LET_GO)
    elif gap < _CLEARING and (along > _LET_GO or leaving > _LET_GO) and within < 2 * _PLOUGH + _WIDEST:
        along, leaving = min(along, _LET_GO), min(leaving, _LET_GO)
    else:
        return
    body.body.set_linear_velocity(ahead * along + outward * leaving + UP * min(velocity.z, 1.0))


def _reach(body: Body, direction: LVector3) -> float:
    """From its centre to its hull's furthest point that way."""
    rotation, (width, length, _) = body.pose().rotation, body.spec.size
    return (
        float(
            abs(rotation.get_right().dot(direction)) * width
            + abs(rotation.get_forward().dot(direction)) * length
        )
        / 2
    )


def meet_vents(vents: Iterable[Vent], context: RunContext, body: Body, time: float) -> None:
    x, y, z = body.position
    for vent in vents:
        east, north, reach = x - vent.position[0], y - vent.position[1], vent.radius + body.spec.size[0] / 4
        is_over = math.hypot(east, north) < reach and -1 < z - vent.position[2] < body.spec.ride_height + 1
        if is_over and vent.stage(time) == "erupting":
            velocity = body.body.get_linear_velocity()
            slope = context.world.ground_under(body.position, 0, 4)
            up = slope.normal if slope else UP
            if velocity.dot(up) < _RISING:
                away = LVector3(east, north, 0).normalized() if east or north else LVector3.right()
                body.shove(up * (_TOSS - velocity.dot(up)) + away * _SHOVE)
                context.emit("tossed", body)
