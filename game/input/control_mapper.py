"""Makes `Controls` from keys and pads. Keys are ramped, so that taps give fine control."""

from game.input.inputs import Inputs
from game.input.toggles import Toggles
from game.physics.controls import Controls
from game.physics.scalars import clamp, toward
from game.race.clock import TICK

_STARTING_THROTTLE = 0.35
"""A key's throttle starts above the 0.3 that counts as pressed, so that a drift answers at once."""
_THROTTLE_RATE = 4.0  # 1/s
_CENTRING = 1.8
"""The steering returns to the centre this many times faster than it leaves it."""
_SHORTEST = 0.05
"""The seconds that a tap or a lift of the throttle lasts, even if it began and ended within one frame."""
_HELD = ("accelerate", "brake", "left", "right", "strafe_left", "strafe_right", "handbrake")
_ONCE = ("interact", "reset", "shift_up", "shift_down")


class ControlMapper:
    def __init__(self, inputs: Inputs, toggles: Toggles) -> None:
        self._inputs, self._toggles, self._jump = inputs, toggles, 0.0
        self._throttle = self._steering = self._lift = 0.0
        self._taps = dict.fromkeys(_HELD, 0.0)
        self._keys = dict.fromkeys(_HELD, False)
        self._pad = dict.fromkeys(_HELD, 0.0)
        self._once: set[str] = set()

    def look(self) -> None:
        """Call once a frame. A press is kept until the next tick, since a frame may have none."""
        inputs = self._inputs
        self._once |= inputs.pressed.intersection(_ONCE)
        for action in _HELD:
            if self._toggles.holds(action):
                self._keys[action], self._pad[action] = self._toggles.amount(action) > 0, 0.0
                continue
            self._keys[action], self._pad[action] = inputs.key(action), inputs.pad(action)
            if action in inputs.pressed and inputs.tapped(action) and not self._keys[action]:
                self._taps[action] = _SHORTEST
        if self._toggles.holds("handbrake") and ("handbrake" in inputs.pressed or inputs.amount("handbrake")):
            self._jump = _SHORTEST
        is_retapped = inputs.let_go("accelerate") and inputs.tapped("accelerate")
        if is_retapped and self._keys["accelerate"] and not self._toggles.holds("accelerate"):
            self._lift = _SHORTEST

    def controls(self) -> Controls:
        """Call once a tick."""
        keys, pad = {action: self._keys[action] or self._taps[action] > 0 for action in _HELD}, self._pad
        self._taps = {action: left - TICK for action, left in self._taps.items()}
        if self._throttle and not keys["accelerate"]:
            self._lift = _SHORTEST
        pressed = keys["accelerate"] and self._lift <= 0
        self._lift -= TICK
        self._throttle = (
            clamp(self._throttle + _THROTTLE_RATE * TICK, _STARTING_THROTTLE, 1.0) if pressed else 0.0
        )
        wanted = keys["right"] - keys["left"]
        rate = self._inputs.settings.steering_speed * (1.0 if wanted * self._steering > 0 else _CENTRING)
        self._steering = toward(self._steering, wanted, rate * TICK)
        once, self._once = self._once, set()
        handbrake = max(float(keys["handbrake"]), pad["handbrake"])
        jump = float(self._jump > 0) if self._toggles.holds("handbrake") else handbrake
        self._jump -= TICK
        strafe = keys["strafe_right"] - keys["strafe_left"] + pad["strafe_right"] - pad["strafe_left"]
        return Controls(
            max(self._throttle, pad["accelerate"]),
            max(float(keys["brake"]), pad["brake"]),
            handbrake,
            jump,
            clamp(self._steering + pad["right"] - pad["left"], -1.0, 1.0),
            clamp(strafe, -1.0, 1.0),
            *(float(action in once) for action in _ONCE),
        )
