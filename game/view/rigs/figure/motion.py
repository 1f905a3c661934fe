"""A planned movement: keys for the trunk and the door, and for each hand and foot the holds that it takes."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from panda3d.core import LPoint3, LVector3

from game.physics.scalars import clamp
from game.view.rigs.figure.skeleton import FOREARM, SHIN, SIDES, THIGH, UPPER_ARM, End, Posture, Trunk
from game.view.smoothing import smooth

LEFT_HAND, RIGHT_HAND, LEFT_FOOT, RIGHT_FOOT = LIMBS = range(4)
ARM_REACH, _LEG_REACH = UPPER_ARM + FOREARM - 0.01, THIGH + SHIN - 0.01
_SLACK = 1.5  # m by which a limb that holds nothing may fall short of its path
_PASSES = 16

Anchor = Literal["vehicle", "door", "ground", "self"]
"""What a hold is fixed to. One on `self` is a limb that hangs free, in the axes of the pelvis."""
Carry = Callable[[LPoint3], LPoint3]


@dataclass
class Hold:
    at: End
    on: Anchor
    start: float
    end: float = math.inf
    over: Sequence[LPoint3] = ()
    """The way to it curves toward these points."""


def _spline(keys: Sequence[tuple[float, Sequence[float]]], time: float) -> list[float]:
    """Through the keys, from rest to rest, and never beyond them."""
    at = min(max(bisect_right(keys, time, key=lambda key: key[0]) - 1, 0), len(keys) - 2)
    (start, first), (end, second) = keys[at : at + 2]
    share = clamp((time - start) / (end - start), 0.0, 1.0)

    def slope(index: int, column: int) -> float:
        if not 0 < index < len(keys) - 1:
            return 0.0
        before, after = (
            (b[column] - a[column]) / (t1 - t0) for (t0, a), (t1, b) in pairwise(keys[index - 1 : index + 2])
        )
        return 2 * before * after / (before + after) if before * after > 0 else 0.0

    arc = share * (1 - share) * (end - start)
    return [
        a + (b - a) * smooth(share) + arc * ((1 - share) * slope(at, column) - share * slope(at + 1, column))
        for column, (a, b) in enumerate(zip(first, second, strict=True))
    ]


def _along(points: Sequence[LPoint3], share: float) -> LPoint3:
    """A Bézier curve."""
    while len(points) > 1:
        points = [a + (b - a) * share for a, b in pairwise(points)]
    return points[0]


class Motion:
    """In the vehicle's axes, with times in seconds. Keys and holds are added in order."""

    def __init__(self, start: Posture) -> None:
        self._trunk: list[tuple[float, Sequence[float]]] = [(0.0, start.trunk)]
        self._door: list[tuple[float, Sequence[float]]] = [(0.0, (0.0,))]
        self._ceiling: list[tuple[float, Sequence[float]]] = []
        into_pelvis = start.trunk.pelvis.conjugate().xform
        hands = [End(LPoint3(into_pelvis(hand.place - start.trunk.hips))) for hand in start.hands]
        self.holds = [[Hold(hand, "self", 0.0)] for hand in hands]
        self.holds += [[Hold(foot, "ground", 0.0)] for foot in start.feet]

    @property
    def duration(self) -> float:
        return max(self._trunk[-1][0], self._door[-1][0], *(holds[-1].start for holds in self.holds))

    def turn(self, time: float, hips: LPoint3, *angles: float, **named: float) -> None:
        """A key for the trunk, with the angles of a `Trunk`."""
        self._trunk.append((time, Trunk(hips.x, hips.y, hips.z, *angles, **named)))

    def swing(self, *keys: tuple[float, float]) -> None:
        """Times, each with the share by which the door or canopy is then open."""
        self._door += [(time, (share,)) for time, share in keys]

    def duck(self, *keys: tuple[float, float]) -> None:
        """Times, each with the height that the neck then stays under."""
        self._ceiling += [(time, (height,)) for time, height in keys]

    def put(
        self,
        limb: int,
        leaves: float,
        arrives: float,
        at: End,
        on: Anchor = "vehicle",
        over: Sequence[LPoint3] = (),
    ) -> None:
        last = self.holds[limb][-1]
        last.end = max(leaves, last.start)
        self.holds[limb].append(Hold(at, on, max(arrives, last.end + 0.05), over=over))

    def trunk_at(self, time: float) -> Trunk:
        trunk = Trunk(*_spline(self._trunk, time))
        if self._ceiling and time > self._ceiling[0][0]:
            return trunk._replace(z=trunk.z - max(trunk.neck.z - _spline(self._ceiling, time)[0], 0.0))
        return trunk

    def door_at(self, time: float) -> float:
        return _spline(self._door, time)[0] if len(self._door) > 1 else 0.0

    def hold_at(self, limb: int, time: float) -> Hold | None:
        """None while it is on its way, or hangs free."""
        held = (each for each in self.holds[limb] if each.start <= time <= each.end and each.on != "self")
        return next(held, None)

    def posture_at(self, time: float, door: Carry, ground: Carry) -> Posture:
        """`door` and `ground` say where a point on them now is. The trunk gives way so that no hold slips."""
        trunk = self.trunk_at(time)
        tethers = []
        for limb in LIMBS:
            end, slack = self._end_at(limb, time, trunk, door, ground)
            side = SIDES[limb % 2]
            root, target, reach = (
                (trunk.shoulder(side), end.place, ARM_REACH)
                if limb < LEFT_FOOT
                else (trunk.hip(side), end.ankle, _LEG_REACH)
            )
            tethers.append((target - root, reach + slack))
        shift = LVector3()
        for way, reach in tethers * _PASSES:
            if (excess := (way - shift).length() - reach) > 0:
                shift += (way - shift).normalized() * excess
        trunk = trunk.moved(shift)
        ends = tuple(self._end_at(limb, time, trunk, door, ground)[0] for limb in LIMBS)
        return Posture(trunk, ends[:LEFT_FOOT], ends[LEFT_FOOT:])

    def _end_at(self, limb: int, time: float, trunk: Trunk, door: Carry, ground: Carry) -> tuple[End, float]:
        """With the metres by which the limb may fall short of it."""

        def now(hold: Hold) -> End:
            if hold.on == "self":
                place = trunk.hips + LVector3(trunk.pelvis.xform(hold.at.place))
                return End(place, trunk.heading, hold.at.pitch)
            carry = {"door": door, "ground": ground}.get(hold.on)
            return hold.at._replace(place=carry(hold.at.place)) if carry else hold.at

        holds = self.holds[limb]
        at = max(bisect_right(holds, time, key=lambda hold: hold.start) - 1, 0)
        last = holds[at]
        if time <= last.end:
            return now(last), _SLACK * (last.on == "self")
        coming = holds[at + 1]
        progress = (time - last.end) / (coming.start - last.end)
        share, a, b = smooth(progress), now(last), now(coming)
        place = _along([a.place, *coming.over, b.place], share)
        if limb >= LEFT_FOOT and not coming.over:
            place = place + LVector3(0, 0, min((b.place - a.place).length(), 0.5) * share * (1 - share))
        freedom = (last.on == "self") * (1 - share) + (coming.on == "self") * share + 2 * share * (1 - share)
        heading, pitch = a.heading + (b.heading - a.heading) * share, a.pitch + (b.pitch - a.pitch) * share
        return End(place, heading, pitch), _SLACK * freedom
