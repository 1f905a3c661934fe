"""What a vehicle can wear besides its paint."""

from typing import Literal, NamedTuple

Livery = Literal["plain", "stripes", "sash", "two_tone", "chevrons", "tiger", "nose"]
Rims = Literal["stock", "gold", "white", "black", "red", "cyan", "lime"]
Smoke = Literal["white", "red", "amber", "green", "blue", "violet", "pink"]


class Trim(NamedTuple):
    livery: Livery = "plain"
    rims: Rims = "stock"
    smoke: Smoke = "white"
