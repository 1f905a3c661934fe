"""The one value through which a player, a script or the AI moves anything."""

from typing import NamedTuple


class Controls(NamedTuple):
    """What is pressed during one tick. From `interact` on they act once, as they turn on."""

    accelerate: float = 0.0
    brake: float = 0.0
    handbrake: float = 0.0
    jump: float = 0.0
    steering: float = 0.0
    """-1..1, positive to the right, like `strafe`."""
    strafe: float = 0.0
    interact: float = 0.0
    reset: float = 0.0
    shift_up: float = 0.0
    shift_down: float = 0.0
    request: float = 0.0
    """What a player has chosen in free roam's menus, as one of the numbers below."""


RELEASED = Controls()
PRESSED = 0.5
"""From this value up, a button is down."""
PRESSES = Controls._fields[:-1]
"""The fields that a key, a script or a bot sets."""

SIGNAL = 1
TRAVEL, CALL, LAST_REQUEST = 100, 200, 299
"""Add a place's index in the track's `places` to the first, or a vehicle's in the garage to the second."""
