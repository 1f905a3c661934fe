"""A place to sit in a vehicle."""

from dataclasses import dataclass


@dataclass(slots=True)
class Seat:
    position: tuple[float, float, float] = (0.0, 0.0, 0.4)
    """The sitter's eyes: right, forward and up from the centre of mass."""
    lock_controls: bool = True
    """Whether the sitter drives; if not, they are a passenger."""
    occupied: bool = False
