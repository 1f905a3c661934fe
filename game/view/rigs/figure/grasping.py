"""Chooses what the hands hold while the trunk goes by."""

from collections.abc import Sequence

from panda3d.core import LPoint3

from game.view.rigs.figure.motion import ARM_REACH, Motion
from game.view.rigs.figure.skeleton import SIDES, End

_SAMPLE = 0.04  # s
_SHORTEST, _TO_CHANGE, _TO_REST = 3, 3, 9  # samples
_NEAREST, _ACROSS = 0.2, 0.3  # m from the shoulder, and toward the other one


def grasp(motion: Motion, places: Sequence[LPoint3], start: float, end: float) -> None:
    """Each hand takes the place that stays in reach for longest, or of two such, the first."""
    times = [start + _SAMPLE * sample for sample in range(int((end - start) / _SAMPLE) + 1)]
    trunks = [motion.trunk_at(time) for time in times]
    taken: set[tuple[int, int]] = set()
    for hand, side in enumerate(SIDES):
        shoulders = [(trunk.shoulder(side), trunk.chest.get_right() * side) for trunk in trunks]
        lasts = []
        """For each place and sample, for how many samples from then on it can be held."""
        for number, place in enumerate(places):
            run = [0]
            for sample, (shoulder, outward) in reversed(list(enumerate(shoulders))):
                way = place - shoulder
                is_in_reach = _NEAREST < way.length() < ARM_REACH + 0.03 and way.dot(outward) > -_ACROSS
                run.append(run[-1] + 1 if is_in_reach and (number, sample) not in taken else 0)
            lasts.append(run[:0:-1])
        sample, let_go = 0, 0
        while sample < len(times):
            length, best = max((each[sample], -number) for number, each in enumerate(lasts))
            if length < _SHORTEST:
                sample += 1
                if sample - let_go == _TO_REST:
                    _rest(motion, hand, times[let_go], times[let_go] + 0.16)
                continue
            motion.put(
                hand, min(motion.holds[hand][-1].end, times[sample] - 0.16), times[sample], End(places[-best])
            )
            let_go = sample + length - 1
            motion.holds[hand][-1].end = times[let_go]
            taken |= {(-best, each) for each in range(sample, let_go + 1)}
            sample = let_go + _TO_CHANGE


def _rest(motion: Motion, hand: int, leaves: float, arrives: float) -> None:
    """Held out, for balance."""
    motion.put(hand, leaves, arrives, End(LPoint3(0.34 * SIDES[hand], 0.35, 0.25)), "self")
