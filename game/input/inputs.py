"""Everything that the player presses, as the game's actions and as moves in a menu."""

from collections.abc import Sequence
from functools import cache

from game.config.bindings import ACTIONS, AXIS, KEY_NAMES, Binding, ControlSettings
from game.input.keyboard import Keyboard
from game.input.pads import Pad, PadFinder
from game.physics.controls import PRESSED
from game.physics.scalars import clamp

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
_MENU = {
    "up": ("arrow_up", "dpad_up", "hat_up"),
    "down": ("arrow_down", "dpad_down", "hat_down"),
    "left": ("arrow_left", "dpad_left", "hat_left"),
    "right": ("arrow_right", "dpad_right", "hat_right"),
    "accept": ("enter", "face_a"),
    "back": ("escape", "face_b", "mouse3"),
}
_MENU_WHEN_PARKED = {
    "up": ("w", "left_y+"),
    "down": ("s", "left_y-"),
    "left": ("a", "left_x-"),
    "right": ("d", "left_x+"),
    "accept": ("space",),
    "back": (),
}
MENU_BUTTONS = frozenset(name for names in _MENU.values() for name in names)
_PAD_LABELS = {
    "lshoulder": "LB",
    "rshoulder": "RB",
    "left_trigger+": "LT",
    "right_trigger+": "RT",
    "lstick": "L3",
    "rstick": "R3",
    "left_x-": "Stick left",
    "left_x+": "Stick right",
    "right_x-": "R-stick left",
    "right_x+": "R-stick right",
}


@cache
def _travel(name: str) -> tuple[str, float, float] | None:
    """An axis, and its values at rest and at the end."""
    found = AXIS.fullmatch(name)
    if not found:
        return None
    return (
        (found[1], 0.0, float(f"{found[2]}1")) if found[2] else (found[1], float(found[3]), float(found[4]))
    )


def pad_label(name: str) -> str:
    return (
        _PAD_LABELS.get(name)
        or name.removeprefix("face_").replace("dpad", "D-pad").replace("_", " ").capitalize()
    )


class Inputs:
    def __init__(self, keyboard: Keyboard, find_pads: PadFinder) -> None:
        self.keyboard, self._find_pads = keyboard, find_pads
        self.settings = ControlSettings()
        self._bindings: dict[str, Binding] = dict(self.settings.bindings)
        self._pads: Sequence[Pad] = ()
        self._buttons: set[str] = set()
        self._new_buttons: set[str] = set()
        self._down: set[str] = set()
        self._held_for: dict[str, float] = {}
        self._rumble = 0.0, 0.0
        self._menu_open = False
        self._spent: set[str] = set()
        """What answered a menu does nothing else until it is let go."""
        self.axes: dict[str, float] = {}
        self.pressed: set[str] = set()
        """The actions that began in this frame."""
        self.moves: list[str] = []
        """Up, down, left, right, accept and back, the first four repeating."""
        self.plugged: list[str] = []
        self.pulled: list[str] = []
        self.on_pad = False
        """Whether a pad was touched last, so that prompts name its buttons."""
        self.active = False

    def poll(self, settings: ControlSettings, menu_open: bool, driving: bool, dt: float) -> None:
        """With a menu open while driving, each gives up the keys that the other needs most."""
        if settings is not self.settings:
            self.settings, self._bindings = settings, dict(settings.bindings)
        keyboard, pointer = self.keyboard, self.keyboard.pointer
        self._menu_open = menu_open and driving
        keyboard.poll()
        moved = self._read_pads()
        self._spent &= keyboard.held | self._buttons
        if menu_open:
            answers = {*_MENU["accept"], *_MENU["back"], *(() if driving else _MENU_WHEN_PARKED["accept"])}
            self._spent |= answers & {*keyboard.pressed, *self._new_buttons}
        self.on_pad = moved or (self.on_pad and bool(self._pads) and not keyboard.pressed)
        touched = keyboard.pressed or keyboard.held or self._buttons or pointer != keyboard.pointer
        self.active = bool(moved or touched)
        down = {action for action in ACTIONS if self.pad(action) >= PRESSED} if self._pads else set()
        self.pressed, self._down = down - self._down, down
        if keyboard.pressed:
            self.pressed |= {action for action in ACTIONS if self.tapped(action)}
        self.moves = [move for move in _MENU if self._moves(move, driving, dt)] if menu_open else []
        if not menu_open:
            # What is held as a menu opens does not move in it until it is pressed again.
            self._held_for = dict.fromkeys(_MENU, -1e9)

    def _read_pads(self) -> bool:
        before, self._pads = [pad.name for pad in self._pads], self._find_pads()
        if not (before or self._pads or self.pulled):
            return False
        now = [pad.name for pad in self._pads]
        self.plugged = [name for name in set(now) if now.count(name) > before.count(name)]
        self.pulled = [name for name in set(before) if now.count(name) < before.count(name)]
        buttons: set[str] = set()
        axes: dict[str, float] = {}
        for pad in self._pads:
            down, values = pad.read()
            buttons |= down
            axes |= {name: value for name, value in values.items() if abs(value) >= abs(axes.get(name, 0))}
        moved = any(abs(value) > 0.4 and value != self.axes.get(name, value) for name, value in axes.items())
        self._new_buttons, self._buttons, self.axes = buttons - self._buttons, buttons, axes
        return moved or bool(self._new_buttons)

    def _moves(self, move: str, driving: bool, dt: float) -> bool:
        names = _MENU[move] + (() if driving else _MENU_WHEN_PARKED[move])
        fresh = any(name in self.keyboard.pressed or name in self._new_buttons for name in names)
        if not fresh and not any(name in self.keyboard.held or self._amount(name) > 0.6 for name in names):
            self._held_for.pop(move, None)
            return False
        if fresh or move not in self._held_for:
            self._held_for[move] = 0.0
            return True
        self._held_for[move] += dt
        if self._held_for[move] < _REPEAT_AFTER or move in ("accept", "back"):
            return False
        self._held_for[move] = _REPEAT_AFTER - _REPEAT_EVERY
        return True

    def _free(self, names: tuple[str, ...]) -> Sequence[str]:
        taken = MENU_BUTTONS | self._spent if self._menu_open else self._spent
        return [name for name in names if name not in taken] if taken else names

    def _amount(self, name: str) -> float:
        travel = _travel(name)
        if travel is None:
            return float(name in self._buttons)
        axis, rest, end = travel
        share = (self.axes.get(axis, rest) - rest) / (end - rest)
        # Only a stick has play in it: a wheel's dead zone would be felt.
        stick = axis.endswith(("_x", "_y"))
        dead = self.settings.dead_zone * (1.0 if stick else 0.0 if axis == "wheel" else 0.25)
        return clamp((share - dead) / (1 - dead), 0.0, 1.0)

    def pad(self, action: str) -> float:
        return (
            max(map(self._amount, self._free(self._bindings[action].pad)), default=0.0) if self._pads else 0.0
        )

    def key(self, action: str) -> bool:
        held = self.keyboard.held
        return bool(held) and not held.isdisjoint(self._free(self._bindings[action].keys))

    def tapped(self, action: str) -> bool:
        return any(key in self.keyboard.pressed for key in self._free(self._bindings[action].keys))

    def let_go(self, action: str) -> bool:
        return not self.keyboard.released.isdisjoint(self._bindings[action].keys)

    def amount(self, action: str) -> float:
        return max(float(self.key(action)), self.pad(action))

    def label(self, action: str) -> str:
        """The player's own key or button for an action."""
        binding = self._bindings[action]
        if binding.pad and (self.on_pad or not binding.keys):
            return pad_label(binding.pad[0])
        return self.keyboard.label(binding.keys[0]) if binding.keys else "(no key)"

    def caught(self, rests: dict[str, float]) -> tuple[str, str] | None:
        """What was just pressed or moved from `rests`, as `keys` or `pad` and a binding's name."""
        for key in self.keyboard.pressed:
            if key in KEY_NAMES:
                return "keys", key
        if self._new_buttons:
            return "pad", min(self._new_buttons)
        for axis, value in self.axes.items():
            rest = round(rests.setdefault(axis, value))
            if abs(value - rest) > 0.6:
                half = not rest
                return "pad", f"{axis}{'+' if value > 0 else '-'}" if half else f"{axis} {rest}..{-rest}"
        return None

    def rumble(self, strong: float, weak: float) -> None:
        wanted = (round(strong, 1), round(weak, 1)) if self.settings.rumble and self.on_pad else (0.0, 0.0)
        if wanted != self._rumble:
            self._rumble = wanted
            for pad in self._pads:
                pad.rumble(*wanted)
