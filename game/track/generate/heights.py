"""Gives a road its climbs and descents."""

from game.track.generate.composing import ComposedRoad
from game.track.generate.dice import Dice
from game.track.generate.plane import cos, sin

STEEPEST = 0.085
_HILLSIDE = 0.36
"""The steepest that the ground may lean between two parts of the road."""
_LOWEST_BRIDGE, _HIGHEST_BRIDGE = 5.0, 8.0
"""The metres that a bridge lies above the road's mean height, and the road under it below."""


def heights_of(dice: Dice, composed: ComposedRoad, climb: int) -> list[float]:
    """For each corner, from 0 up. They span `climb` metres, or as much of it as can be driven and built."""
    road = composed.road
    if composed.crossing:
        return _over_and_under(composed, min(max(climb / 2, _LOWEST_BRIDGE), _HIGHEST_BRIDGE))
    phase, waves, ripple = dice.between(0, 359), dice.between(2, 3), dice.between(0, 359)
    shares = []
    for apex in road.apexes:
        angle = round(360 * apex.along / road.length)
        if road.loop:
            shares.append(sin(angle + phase) + 0.45 * sin(waves * angle + ripple))
        else:
            shares.append(0.03 * sin(waves * angle + ripple) - apex.along / road.length)
    scale = climb / (max(shares) - min(shares))
    for index, (apex, share) in enumerate(zip(road.apexes, shares, strict=True)):
        for other, others_share in zip(road.apexes[:index], shares, strict=False):
            room = min(
                STEEPEST * road.between(apex.along, other.along), _HILLSIDE * apex.spot.distance(other.spot)
            )
            scale = min(scale, room / max(abs(share - others_share), 1e-6))
    return [round((share - min(shares)) * scale, 1) for share in shares]


def _over_and_under(composed: ComposedRoad, swing: float) -> list[float]:
    """Highest on the bridge, and lowest under it."""
    assert composed.crossing is not None
    road, (upper, lower) = composed.road, composed.crossing
    down = (lower.along - upper.along) % road.length
    swing = min(swing, STEEPEST * min(down, road.length - down) / 3.2)
    found = []
    for apex in road.apexes:
        past = (apex.along - upper.along) % road.length
        angle = 180 * past / down if past < down else 180 + 180 * (past - down) / (road.length - down)
        found.append(round(swing * (1 + cos(round(angle))), 1))
    return found
