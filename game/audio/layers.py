"""What is asked of the mixer: loops at a gain and a rate, and sounds that play once."""

from typing import NamedTuple

Layers = dict[str, tuple[float, float]]
"""Each loop's gain and play rate."""

OWN = "own"
"""The name of the loop that a vehicle's file supplies, in place of the synthesised ones."""
SHAFT_RPM = 4500
"""The speed at which the shipped loops of fans, gears, superchargers and motors are made."""
INVERTER_HERTZ = 2800
"""The pitch of the inverter's loop, at which it switches."""


class Shot(NamedTuple):
    name: str
    gain: float
    rate: float = 1.0
