"""How cameras, feet and shadows find the ground and the walls."""

from collections.abc import Callable

from panda3d.core import LPoint3

from game.physics.reading import Hit

Probe = Callable[[LPoint3, LPoint3], Hit | None]
"""Casts a ray from one point to another, and returns the first thing that it hits."""
