"""The ways into a vehicle from its left: through a door, over a rim, or onto a saddle. Out is the reverse."""

import math

from panda3d.core import LPoint3, LVector3

from game.physics.scalars import clamp
from game.view.rigs.doors import Door
from game.view.rigs.figure.grasping import grasp
from game.view.rigs.figure.holds import Holds
from game.view.rigs.figure.motion import LEFT_FOOT, LEFT_HAND, RIGHT_FOOT, RIGHT_HAND, Motion
from game.view.rigs.figure.skeleton import SIDES, End, Posture, standing

_BEAT = 0.2  # s for each step
_HIGHEST_STEP = 0.75  # m; for a higher one, it jumps
_WIDE_OPEN = 0.95


def _by(place: LPoint3, x: float = 0, y: float = 0, z: float = 0) -> LPoint3:
    return place + LVector3(x, y, z)


def _has_a_ladder(holds: Holds) -> bool:
    """One step before a door is a running board, which is taken on the way through it."""
    return not holds.is_astride and len(holds.steps) > bool(holds.door)


def starting_place(holds: Holds, ground: float) -> Posture:
    """Standing beside the vehicle, on ground at this height."""
    if _has_a_ladder(holds):
        return standing(LPoint3(holds.steps[0].x - 0.5, holds.steps[0].y, ground), -90)
    if door := holds.door:
        return standing(LPoint3(door.handle.x - 0.42, door.handle.y - 0.28, ground), -50)
    peg = holds.seated.feet[0].place
    return standing(LPoint3(peg.x - 0.45, peg.y + 0.15, ground), -60)


def climb(holds: Holds, start: Posture, ready: Posture) -> Motion:
    """From `start`, which is near the starting place `ready`, into the seat."""
    motion = Motion(start)
    # Out of a stride, the foot that is in the air comes down first.
    order = sorted((0, 1), key=lambda foot: -start.feet[foot].place.z)
    for foot, (leaves, arrives) in zip(order, ((0, 0.1), (0.08, 0.19)), strict=True):
        motion.put(LEFT_FOOT + foot, leaves, arrives, ready.feet[foot], "ground")
    time = _up_the_ladder(motion, holds, ready) if _has_a_ladder(holds) else 0.0
    if holds.is_astride:
        _onto_the_saddle(motion, holds, ready)
    elif holds.door:
        _through_the_door(motion, holds, holds.door, ready, time)
    else:
        _over_the_rim(motion, holds, time)
    return motion


def _up_the_ladder(motion: Motion, holds: Holds, ready: Posture) -> float:
    """Returns the time at which the left foot reaches the last step."""
    steps, hips = holds.steps, ready.trunk.hips
    top = max(each.z for each in (*steps, *holds.grips))

    def rise(time: float, to: LPoint3) -> None:
        # The lower the highest hold, the further it stoops to keep a hand there.
        stoop = clamp(math.degrees(math.acos(clamp((top + 0.36 - to.z) / 0.5, 0.0, 1.0))), 12, 62)
        motion.turn(time, to, -90, 0.7 * stoop, bend=0.45 * stoop, nod=stoop / 2 - 20)

    def step(number: int, leaves: float, arrives: float) -> None:
        foot = (len(steps) - 1 - number) % 2
        at = End(_by(steps[number], -0.04, -0.05 * SIDES[foot]), -90 - 28 * SIDES[foot])
        outside = min(each.x for each in steps[max(number - 1, 0) : number + 1]) - 0.2
        motion.put(
            LEFT_FOOT + foot, leaves, arrives, at, over=[LPoint3(outside, at.place.y, at.place.z + 0.15)]
        )

    height = steps[0].z - ready.feet[0].place.z
    if height > _HIGHEST_STEP:
        time = 0.42 + 0.07 * min(height, 5)
        motion.turn(0.2, _by(hips, -0.06, 0, -0.24), -90, 28, nod=-30)
        rise(time, _by(steps[0], -0.42, 0, 0.48))
        step(0, 0.27, time)
        trailing = len(steps) % 2
        motion.put(
            LEFT_FOOT + trailing, 0.27, time, End(LPoint3(0.1 * SIDES[trailing], 0.05, -0.85), 0, -35), "self"
        )
    else:
        time = 0.38
        rise(time, _by(hips, 0.08))
        step(0, 0.2, time)
    for number in range(1, len(steps)):
        below, above = steps[number - 1 : number + 1]
        step(number, time + 0.01, time + _BEAT)
        time += _BEAT
        steepness = clamp((above.z - below.z) / 0.3, 0.0, 1.0)
        middle = below + (above - below) / 2
        rise(time, LPoint3(middle.x - 0.34 * steepness, middle.y, below.z + 0.66 + 0.16 * steepness))
    return time


def _rungs_and_grips(holds: Holds) -> list[LPoint3]:
    return [*holds.grips, *(_by(step, 0.02, y, 0.03) for step in holds.steps for y in (-0.11, 0.11))]


def _settle(motion: Motion, seated: Posture, hands: float, time: float) -> None:
    """The hands leave for the controls at `hands`, and the trunk is at rest at `time`."""
    motion.turn(time, seated.trunk.hips, lean=seated.trunk.lean)
    for hand, control in enumerate(seated.hands):
        motion.put(hand, min(motion.holds[hand][-1].end, hands), time, control)


def _over_the_rim(motion: Motion, holds: Holds, time: float) -> None:
    seated, rim = holds.seated, holds.steps[-1]
    hips, floor = seated.trunk.hips, seated.feet[0].place.z - 0.03
    # Where the rim is high above the floor, it steps onto the seat.
    inside = LPoint3(hips.x + 0.06, hips.y + 0.2, max(floor, rim.z - 0.62))
    over = [_by(rim, -0.25, 0.1, 0.3), LPoint3(hips.x, inside.y, rim.z + 0.45)]
    motion.put(RIGHT_FOOT, time + 0.01, time + 0.34, End(inside, -15), over=over)
    motion.turn(time + 0.17, _by(rim, -0.1, -0.08, 0.52), -70, 42, bend=22, nod=20)
    motion.turn(
        time + 0.35,
        LPoint3((rim.x + 2 * hips.x) / 3, hips.y - 0.08, inside.z + 0.88),
        -28,
        28,
        bend=18,
        nod=25,
    )
    over = [_by(rim, 0.1, 0.1, 0.22), LPoint3(hips.x - 0.12, hips.y + 0.4, rim.z)]
    motion.put(LEFT_FOOT, time + 0.37, time + 0.62, seated.feet[0], over=over)
    motion.turn(time + 0.58, _by(hips, 0, 0, 0.2), -4, 10, bend=10, nod=12)
    motion.put(RIGHT_FOOT, time + 0.6, time + 0.75, seated.feet[1])
    edges = [LPoint3(hips.x + 0.33 * side, hips.y + 0.25, rim.z + 0.03) for side in SIDES]
    grasp(motion, [*_rungs_and_grips(holds), *edges], 0.2, time + 0.64)
    _settle(motion, seated, time + 0.64, time + 0.8)
    motion.swing((0.4, 1), (time + 0.58, 1), (time + 0.9, 0))


def _onto_the_saddle(motion: Motion, holds: Holds, ready: Posture) -> None:
    seated = holds.seated
    hips, (left, right) = seated.trunk.hips, seated.feet
    motion.turn(0.2, _by(ready.trunk.hips, 0, 0, -0.08), -55, 10)
    motion.put(LEFT_FOOT, 0.2, 0.38, left, over=[_by(left.place, -0.25, 0.05, 0.1)])
    motion.turn(0.4, LPoint3(left.place.x - 0.32, hips.y, ready.trunk.z + 0.05), -35, 16, bend=8)
    motion.turn(0.64, LPoint3(left.place.x + 0.02, hips.y + 0.08, hips.z + 0.2), -18, 52, -14, 6, nod=10)
    over = [_by(hips, -0.7, -0.8, 0.2), _by(hips, 0, -1.0, 0.75), _by(hips, 0.75, -0.55, 0.35)]
    motion.put(RIGHT_FOOT, 0.42, 0.98, right, over=over)
    motion.turn(0.84, _by(hips, -0.06, 0.05, 0.16), 4, 54, -8, 2, nod=6)
    body = [_by(hips, -0.1, 0.42, 0.14), _by(hips, -0.08, 0.05, -0.05)]
    grasp(motion, [*(hand.place for hand in seated.hands), *holds.grips, *body], 0.2, 0.98)
    _settle(motion, seated, 0.98, 1.08)


def _through_the_door(motion: Motion, holds: Holds, door: Door, ready: Posture, time: float) -> None:
    """Into the seat that is next to the door, and from there across to its own."""
    seated, handle, sill = holds.seated, door.handle, door.sill
    across = LVector3(-abs(seated.trunk.x) - seated.trunk.x, 0, 0)
    hips, lean, skin = seated.trunk.hips + across, seated.trunk.lean, handle.x
    # It stays behind the open door, however far forward the seat is.
    middle = min(hips.y, door.hinge.y - 0.68)
    outside = LPoint3(skin - 0.28, middle + 0.12, ready.feet[0].place.z)
    if holds.steps:
        outside = LPoint3(max(outside.x, holds.steps[-1].x), outside.y, holds.steps[-1].z)
    if time:
        grasp(motion, [*_rungs_and_grips(holds), _by(handle, 0.03, -0.2)], 0.2, time + 0.05)
        behind = LPoint3(outside.x, handle.y - 0.2, outside.z)
        motion.put(RIGHT_FOOT, time + 0.01, time + 0.2, End(behind, -70), over=[_by(behind, -0.3, 0, 0.2)])
        motion.turn(time + 0.2, _by(behind, -0.3, 0, 0.62), -60, 30, bend=14, nod=15)
    else:
        motion.turn(0.2, _by(ready.trunk.hips, 0.03, 0.04, -0.06), -42, 14, bend=6, nod=12)
        motion.put(RIGHT_HAND, 0.04, 0.2, End(_by(handle, 0.02, -0.2, 0.04)))
    motion.put(LEFT_HAND, min(motion.holds[LEFT_HAND][-1].end, time), time + 0.17, End(handle), "door")
    motion.put(LEFT_FOOT, time + 0.22, time + 0.43, End(outside, -8), "vehicle" if holds.steps else "ground")
    stooped = clamp(hips.z + 0.15, outside.z + 0.66, outside.z + 0.82)
    motion.turn(time + 0.46, LPoint3(skin - 0.3, middle - 0.14, stooped), -20, 16, bend=14, nod=15)
    motion.put(LEFT_HAND, time + 0.28, time + 0.52, End(_on_door(door, 0.6)), "door")
    motion.put(RIGHT_FOOT, time + 0.44, time + 0.63, End(sill, -12), over=[_by(sill, -0.35, -0.1, 0.3)])
    wheel = seated.hands[0].place + across
    motion.put(RIGHT_HAND, min(motion.holds[RIGHT_HAND][-1].end, time + 0.36), time + 0.7, End(wheel))
    motion.turn(time + 0.67, LPoint3(skin - 0.02, middle - 0.02, hips.z + 0.13), 6, 6, -24, 26, nod=25)
    # From a seat that lies far back, bending forward would raise the head.
    bend = 32 * clamp((lean + 38) / 22, 0.0, 1.0)
    motion.turn(time + 0.86, _by(hips, 0.2 * (skin - hips.x)), 10, lean + bend / 4, -26, bend, nod=30)
    pedals = [foot._replace(place=foot.place + across) for foot in seated.feet]
    motion.put(RIGHT_FOOT, time + 0.74, time + 0.88, pedals[1])
    # The higher the seat, the sooner the last foot leaves the ground.
    last = clamp(1.0 - 0.45 * (hips.z - outside.z), 0.62, 0.78)
    motion.put(
        LEFT_FOOT,
        time + last,
        time + 1.0,
        pedals[0],
        over=[_by(sill, -0.3, -0.1, 0.3), _by(sill, 0.1, 0, 0.25)],
    )
    motion.put(LEFT_HAND, time + 0.7, time + 1.0, End(_on_door(door, 0.72)), "door")
    motion.turn(time + 1.03, hips, 4, lean, -11, bend / 2, 10, 10)
    neck = seated.trunk.neck.z
    ceiling = (0.5, 1.2), (0.72, 0.04), (0.86, -0.06), (1.05, -0.04), (1.3, 0)
    motion.duck(*((time + after, neck + above) for after, above in ceiling))
    motion.swing(
        (time + 0.17, 0),
        (time + 0.43, _WIDE_OPEN),
        (time + 0.82, _WIDE_OPEN),
        (time + 1.02, 0.3),
        (time + 1.16, 0),
    )
    if across.length() < 0.1:
        motion.put(RIGHT_HAND, time + 0.92, time + 1.08, seated.hands[1])
        motion.put(LEFT_HAND, time + 1.16, time + 1.3, seated.hands[0])
        motion.turn(time + 1.3, seated.trunk.hips, lean=lean)
        return
    motion.put(RIGHT_HAND, time + 0.92, time + 1.34, seated.hands[1])
    motion.put(LEFT_HAND, time + 1.16, time + 1.5, seated.hands[0])
    motion.turn(time + 1.16, hips, 0, lean, 0, bend / 2)
    motion.turn(time + 1.34, hips - across / 2 + LVector3(0, 0, 0.07), 0, lean + bend / 3, 10, bend, nod=25)
    motion.turn(time + 1.55, seated.trunk.hips, lean=lean)
    for foot, leaves in ((RIGHT_FOOT, 1.12), (LEFT_FOOT, 1.3)):
        pedal = seated.feet[foot - LEFT_FOOT]
        over = [_by(pedal.place, across.x / 2, -0.2, 0.4)]
        motion.put(foot, time + leaves, time + leaves + 0.22, pedal, over=over)


def _on_door(door: Door, share: float) -> LPoint3:
    """On the inside of its top edge, this share of the way from its hinge to its handle."""
    return LPoint3(
        door.handle.x + 0.17, door.hinge.y + (door.handle.y - door.hinge.y) * share, door.handle.z - 0.04
    )
