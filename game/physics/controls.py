"""The one value through which a player, a script or the AI moves anything."""

from typing import NamedTuple


class Controls(NamedTuple):
    """What is pressed during one tick. The last four act once, as they turn on."""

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


RELEASED = Controls()
PRESSED = 0.5
"""From this value up, a button is down."""
