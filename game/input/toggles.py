"""Holds a key for the player: one press puts its action on, and the next takes it off.

It acts before `Controls` are made, so a run holds and replays the same as one with the key held down.
"""

from game.input.inputs import Inputs

_SETTINGS = {"strafe_left": "sidestep", "strafe_right": "sidestep"}
_ENDS = {
    "accelerate": ("brake", "rewind"),
    "brake": ("rewind",),
    "handbrake": ("rewind",),
    "strafe_left": ("strafe_right",),
    "strafe_right": ("strafe_left",),
    "look_back": (),
    "rewind": ("accelerate", "brake", "handbrake", "strafe_left", "strafe_right"),
}
"""For each action that can be held, the others that a press of it lets go."""


class Toggles:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs = inputs
        self._on: set[str] = set()

    @property
    def held(self) -> list[str]:
        return [action for action in _ENDS if action in self._on]

    def holds(self, action: str) -> bool:
        """Whether the player has asked for a toggle in place of this action's held key."""
        return action in _ENDS and getattr(self._inputs.settings.toggles, _SETTINGS.get(action, action))

    def update(self, drives: bool, has_handbrake: bool = True) -> None:
        """Call once a frame. A menu or a reset lets everything go, so that nothing drives off by itself."""
        inputs = self._inputs
        if not drives or inputs.keyboard.lost_focus or "reset" in inputs.pressed:
            self.let_go()
            return
        for action in (each for each in _ENDS if each in inputs.pressed):
            self._on = self._on.difference(_ENDS[action]) ^ {action}
        self._on = {each for each in self._on if self.holds(each) and (has_handbrake or each != "handbrake")}

    def let_go(self) -> None:
        self._on = set()

    def amount(self, action: str) -> float:
        if not self.holds(action):
            return self._inputs.amount(action)
        # The brake lifts a held throttle for as long as it lasts.
        is_lifted = action == "accelerate" and self.amount("brake") > 0.1
        return float(action in self._on and not is_lifted)
