"""Far out from an island, a current brings a craft round and carries it back."""

import math

from panda3d.core import LQuaternion, LVector3

from game.physics.body import get_motion, set_motion
from game.physics.ground import UP
from game.physics.scalars import clamp, heading_of, wrapped
from game.race.clock import TICK
from game.race.field.racer import Body

_WIDTH = 240.0  # m within the track's bounds at which it begins
_FULL_AFTER = 70.0  # m
_TURNING = 75.0  # degrees a second
_CARRYING = 14.0  # m/s², which outweighs any craft's thrust


def meet_the_current(bounds: tuple[float, float, float, float], body: Body) -> bool:
    """Call it in every tick. Returns whether the body is in it."""
    (x, y, _), (west, south, east, north) = body.position, bounds
    back = clamp(x, west + _WIDTH, east - _WIDTH) - x, clamp(y, south + _WIDTH, north - _WIDTH) - y
    if not (share := min(math.hypot(*back) / _FULL_AFTER, 1.0)):
        return False
    position, rotation, velocity, spin = get_motion(body.body)
    nose, turn = rotation.get_forward(), LQuaternion()
    off = wrapped(heading_of(*back) - heading_of(nose.x, nose.y))
    turn.set_from_axis_angle(clamp(off / 60, -1.0, 1.0) * _TURNING * share * TICK, UP)
    set_motion(body.body, (position, rotation * turn, velocity, spin))
    carried = LVector3(*back, 0).normalized() * (_CARRYING * share**2 * TICK)
    body.shove(LVector3(turn.xform(velocity) - velocity + carried))
    return True
