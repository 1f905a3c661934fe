"""Chooses the rings, hoops and beams that stand in the world: a few near each player, and never all."""

from collections.abc import Iterator, Sequence

from panda3d.core import LPoint3, LVector3

from game.race.watchers.attempts import Attempt, Challenge
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.words import colour_for, colour_of
from game.ui.style import GOOD, PAPER
from game.view.world.markers.light_rings import LightRing

_SHOWN_WITHIN, _MOST_BEAMS = 260.0, 4  # m
_GATES_SHOWN = (1.0, 0.45, 0.2)
"""The opacity of the next gate, and of those after it."""
_ON_A_ROAD = 10.0  # m from its middle


def starts_near(atlas: Atlas, position: LPoint3) -> Iterator[LightRing]:
    """Only the nearest few that are still to do have a beam."""
    gaps = {each: (each.start - position).length() for each in atlas.challenges}
    beams = 0
    for each in sorted((each for each in gaps if gaps[each] < _SHOWN_WITHIN), key=gaps.__getitem__):
        is_done = each in atlas.done
        has_beam = not is_done and atlas.is_known(each) and beams < _MOST_BEAMS
        beams += has_beam
        if not (each.spec.goal == "find" and (is_done or (each.spec.parks and not has_beam))):
            yield _start(atlas, each, is_done)._replace(has_beam=has_beam)


def _start(atlas: Atlas, challenge: Challenge, is_done: bool) -> LightRing:
    """What is taken on the fly is a hoop over the way."""
    spec, start, approach = challenge.spec, challenge.start, None
    if spec.goal in ("drift", "speed") and (network := atlas.track.network):
        road, sample, _ = network.nearest(tuple(start))
        ribbon = network.roads[road].ribbon
        (x, y, _), (left_x, left_y) = ribbon.points[sample].tolist(), ribbon.lefts[sample, :2].tolist()
        if (start - LPoint3(x, y, start.z)).length() < _ON_A_ROAD:
            approach = LPoint3(start + LVector3(left_y, -left_x, 0))
    colour, has_gem = (GOOD if is_done else colour_for(spec))[:3], spec.goal == "find" and not spec.parks
    return LightRing(start, spec.width / 2, colour, 0.55 if is_done else 1.0, approach, has_gem=has_gem)


def gates_of(atlas: Atlas, attempt: Attempt) -> Sequence[LightRing]:
    challenge, spec = attempt.challenge, attempt.challenge.spec
    markers = [] if attempt.passed else [_start(atlas, challenge, False)]
    for at, opacity in zip(range(attempt.passed, len(spec.gates)), _GATES_SHOWN, strict=False):
        gate, is_next = spec.gates[at], at == attempt.passed
        colour = colour_of(spec.vehicles[at]) if is_next else PAPER
        is_a_ring = gate.move == "stop" or spec.goal in ("climb", "run")
        approach = None if is_a_ring else challenge.before(at)
        markers.append(LightRing(challenge.gates[at], gate.width / 2, colour[:3], opacity, approach, is_next))
    return markers
