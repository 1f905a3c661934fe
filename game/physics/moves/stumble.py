"""What makes a walker or a hover craft stumble. A snag is a hurdle, a sandbank or the like."""

from collections.abc import Iterable

from panda3d.bullet import BulletWorld
from panda3d.core import LPoint3, LVector3

from game.config.mover import MoverSpec
from game.physics.ground import SEES_SNAGS, UP
from game.physics.reading import Event

SHIN = 0.3
"""Metres above its feet at which a snag catches it."""

_REACH = 0.8  # m before and behind its centre
_SLOWEST = 3.0  # m/s: slower than this, it steps over things
_HARD_HIT = 4.0  # m/s
_HARD_LANDING = 3.5  # m/s
_HARD_SPLASH = 1.5  # m/s
_SPLASH_DEPTH = 0.25  # m


def meets_snag(spec: MoverSpec, world: BulletWorld, start: LPoint3, end: LPoint3) -> bool:
    """Whether its shins would, if its centre went from `start` to `end`."""
    down = UP * (spec.ride_height - SHIN)
    return world.ray_test_closest(start - down, end - down, SEES_SNAGS).has_hit()


def is_tripped(spec: MoverSpec, world: BulletWorld, centre: LPoint3, velocity: LVector3) -> bool:
    if velocity.xy.length() < _SLOWEST:
        return False
    reach = velocity.normalized() * _REACH
    return meets_snag(spec, world, centre - reach, centre + reach)


def has_crashed(events: Iterable[Event]) -> bool:
    """Into a wall or a gate. A shove from a rival is not its own blunder."""
    return any(
        event.kind == "impact" and event.detail in ("wall", "prop") and event.strength > _HARD_HIT
        for event in events
    )


def has_fallen(velocity: LVector3, dropped: bool, water_depth: float) -> bool:
    """Whether it came down into water, or hard after it `dropped` off an edge without a leap."""
    if velocity.xy.length() < _SLOWEST:
        return False
    splashed = water_depth > _SPLASH_DEPTH and velocity.z < -_HARD_SPLASH
    return splashed or (dropped and velocity.z < -_HARD_LANDING)
