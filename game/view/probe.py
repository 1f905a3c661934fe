"""How cameras, feet and shadows find the ground and the walls."""

from collections.abc import Callable
from typing import Protocol

from panda3d.core import BitMask32, LPoint3

from game.physics.reading import Hit

Probe = Callable[[LPoint3, LPoint3], Hit | None]
"""Casts a ray from one point to another, and returns the first thing that it hits."""


class MaskedProbe(Protocol):
    """A `Probe` that can be told what to see."""

    def __call__(self, start: LPoint3, end: LPoint3, mask: BitMask32 = ...) -> Hit | None: ...
