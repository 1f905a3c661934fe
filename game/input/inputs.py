"""Everything that the player presses, as the game's actions and as moves in a menu."""

from collections.abc import Collection, Sequence
from typing import Literal

from game.config.bindings import ACTIONS, Binding, ControlSettings
from game.config.symbols import MOUSE_LEFT, MOUSE_RIGHT, symbol
from game.input.key_labels import ARROWS, key_label
from game.input.keyboard import Keyboard
from game.input.pad import Pad
from game.input.pad_labels import PAIR_LABELS, pad_label
from game.input.pad_names import Control, control
from game.input.pads import ConnectedPads
from game.language import _
from game.physics.controls import PRESSED

_REPEAT_AFTER, _REPEAT_EVERY = 0.35, 0.06
# An axis must come back some way before it can act again, or a trembling finger would act many times.
_RELEASED = 0.3
_TOUCHED, _UNTOUCHED = 0.25, 0.1
_MENU = {
    "up": ("arrow_up", "dpad_up", "hat_up"),
    "down": ("arrow_down", "dpad_down", "hat_down"),
    "left": ("arrow_left", "dpad_left", "hat_left"),
    "right": ("arrow_right", "dpad_right", "hat_right"),
    "accept": ("enter", "face_a", "button0"),
    "back": ("escape", "face_b", "button1", "mouse3"),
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

_Presses = set[tuple[Pad, Control]]


class Inputs:
    def __init__(self, keyboard: Keyboard, pads: ConnectedPads) -> None:
        self.keyboard, self.pads = keyboard, pads
        self._use(ControlSettings())
        self._amounts: dict[tuple[Pad, Control], float] = {}
        self._held: _Presses = set()
        self._fresh: _Presses = set()
        self._touched: _Presses = set()
        self._held_for: dict[str, float] = {}
        self._rumble_wanted = False
        self._drives_under_menu = False
        self._used_by_menu: set[str] = set()
        """A key or button that answered a menu does nothing else until it is let go."""
        self.pressed: set[str] = set()
        """The actions that began in this frame."""
        self.moves: list[str] = []
        """Up, down, left, right, accept and back, the first four repeating."""
        self.is_answered = False
        """Whether a screen has come up in this frame. What was pressed was meant for the one before."""
        self.in_hand: Pad | None = None
        """The device that was touched last, or None for the keyboard. Prompts name its buttons."""
        self.by_mouse = False
        """Whether the mouse was clicked or turned since the last key or button."""
        self.rumbles = True
        """False while each player of a split screen shakes their own pad."""
        self.active = False
        """Whether the player is touching anything."""

    def _use(self, settings: ControlSettings) -> None:
        self.settings = settings
        self._bindings: dict[str, Binding] = dict(settings.bindings)
        self._controls = {action: tuple(map(control, each.pad)) for action, each in self._bindings.items()}
        in_menus = MENU_BUTTONS.union(*_MENU_WHEN_PARKED.values())
        self._watched = set(map(control, in_menus)).union(*self._controls.values())

    @property
    def on_pad(self) -> bool:
        return self.in_hand is not None

    @property
    def live_pads(self) -> Sequence[Pad]:
        """None while another window has the focus, because the system sends pads to every program."""
        return self.own_pads if self.keyboard.focused else ()

    def poll(self, settings: ControlSettings, menu_open: bool, driving: bool, dt: float) -> None:
        """While driving under a menu, the menu has the arrows and the D-pad, and the vehicle has the rest."""
        if settings is not self.settings:
            self._use(settings)
        keyboard, pointer = self.keyboard, self.keyboard.pointer
        self._drives_under_menu, self.is_answered = menu_open and driving, False
        self._poll_devices()
        self._read_pads()
        held = {*self._own_keys(keyboard.held), *(str(each) for _pad, each in self._held)}
        fresh = {*self._own_keys(keyboard.pressed), *(str(each) for _pad, each in self._fresh)}
        self._used_by_menu &= held
        if menu_open:
            answers = {*_MENU["accept"], *_MENU["back"], *(() if driving else _MENU_WHEN_PARKED["accept"])}
            self._used_by_menu |= answers & fresh
        touching = any(pad.buttons for pad in self.live_pads) or (keyboard.focused and self._touched)
        self.active = bool(keyboard.pressed or keyboard.held or touching or pointer != keyboard.pointer)
        self.pressed = (
            {each for each in ACTIONS if self.tapped(each) or self._began(each)} if fresh else set()
        )
        if keyboard.lost_focus or not menu_open:
            self._held_for.clear()
        self.moves = [move for move in _MENU if menu_open and self._moves(move, driving, held, fresh, dt)]

    def _poll_devices(self) -> None:
        self.keyboard.poll()
        self.pads.poll()

    @property
    def own_pads(self) -> Sequence[Pad]:
        return self.pads.all

    def _own_keys(self, keys: Collection[str]) -> Collection[str]:
        return keys

    def _read_pads(self) -> None:
        amounts = {
            (pad, each): amount
            for pad in self.own_pads
            for each in self._watched
            if (each.name in pad.buttons or each.name in pad.axes)
            and (amount := pad.amount(each, self.settings.dead_zone))
        }
        held = _with_hysteresis(amounts, self._held, PRESSED, _RELEASED)
        touched = _with_hysteresis(amounts, self._touched, _TOUCHED, _UNTOUCHED)
        focused = self.keyboard.focused
        self._amounts, self._fresh = (amounts, held - self._held) if focused else ({}, set())
        picked_up = {pad for pad, _each in touched - self._touched}
        self._held, self._touched = held, touched
        if self._own_keys(self.keyboard.pressed) or self.in_hand in self.pads.pulled:
            self.in_hand = None
        for pad in self.live_pads:
            if pad.new_buttons or pad in picked_up:
                self.in_hand = pad
        if keys := self._own_keys(self.keyboard.pressed):
            self.by_mouse = all(key.startswith(("mouse", "wheel")) for key in keys)
        self.by_mouse &= not self.in_hand
        if not (focused and self._rumble_wanted):
            self.rumble(0.0, 0.0)
        self._rumble_wanted = False

    def _began(self, action: str) -> bool:
        """Not if that device was already holding the action with another of its controls."""
        controls = self._free_controls(action)
        holding = {pad for pad, each in self._held - self._fresh if each in controls}
        return any(each in controls and pad not in holding for pad, each in self._fresh)

    def _moves(self, move: str, driving: bool, held: set[str], fresh: set[str], dt: float) -> bool:
        """What was already held when the menu opened does not move in it."""
        names = _MENU[move] + (() if driving else _MENU_WHEN_PARKED[move])
        if not fresh.isdisjoint(names):
            self._held_for[move] = 0.0
            return True
        if held.isdisjoint(names) or move not in self._held_for or move in ("accept", "back"):
            self._held_for.pop(move, None)
            return False
        self._held_for[move] += dt
        if self._held_for[move] < _REPEAT_AFTER:
            return False
        self._held_for[move] = _REPEAT_AFTER - _REPEAT_EVERY
        return True

    def _is_free(self, name: str) -> bool:
        """Whether a key or button is not taken by a menu."""
        return name not in self._used_by_menu and not (self._drives_under_menu and name in MENU_BUTTONS)

    def _free_controls(self, action: str) -> list[Control]:
        return [each for each in self._controls[action] if self._is_free(each.name)]

    def pad(self, action: str) -> float:
        """How far the action is pressed, on the device that presses it furthest."""
        controls = self._free_controls(action) if self._amounts else ()
        return max((amount for press, amount in self._amounts.items() if press[1] in controls), default=0.0)

    def key(self, action: str) -> bool:
        return any(key in self.keyboard.held and self._is_free(key) for key in self._bindings[action].keys)

    def tapped(self, action: str) -> bool:
        return any(key in self.keyboard.pressed and self._is_free(key) for key in self._bindings[action].keys)

    def let_go(self, action: str) -> bool:
        return not self.keyboard.released.isdisjoint(self._bindings[action].keys)

    def amount(self, action: str) -> float:
        return max(float(self.key(action)), self.pad(action))

    def label(self, action: str) -> str:
        """The action's button on the device in hand, or else its key. Labels are made of symbols."""
        keys = self._bindings[action].keys
        if keys and not (self.in_hand and self._on_device_in_hand(self._controls[action])):
            return self.key_label(keys[0])
        return self.pad_label(action) or _("(no key)")

    def labels(self, *actions: str) -> str:
        """For one prompt that covers several actions, such as left and right."""
        labels = tuple(map(self.label, actions))
        return PAIR_LABELS.get(labels) or " ".join(labels)

    def key_label(self, *keys: str) -> str:
        """Several are pressed together."""
        return "+".join(key_label(self.keyboard, key) for key in keys)

    def pad_label(self, action: str) -> str:
        """The action's button on the device in hand, or else its first pad binding. Empty if it has none."""
        controls = self._controls[action]
        shown = self._on_device_in_hand(controls) or controls
        return pad_label(shown[0], self._model) if shown else ""

    def menu_label(self, move: str) -> str:
        """The key or gamepad button for a move in a menu. A wheel's buttons have no known labels."""
        if self.by_mouse and move == "back":
            return MOUSE_RIGHT
        key, *buttons = map(control, _MENU[move])
        owned = self._on_device_in_hand(buttons) if self.in_hand and self.in_hand.is_gamepad else []
        return pad_label(owned[0], self._model) if owned else self.key_label(key.name)

    def click_label(self) -> str:
        """For what a click chooses as well."""
        return MOUSE_LEFT if self.by_mouse else self.menu_label("accept")

    def arrows_label(self, ways: Literal["across", "down", "all"]) -> str:
        if self.in_hand:
            return symbol("D-pad", "dpad", mark="upright" if ways == "down" else ways)
        caps = "".join(ARROWS.values())
        return {"across": caps[:2], "down": caps[2:], "all": caps}[ways]

    @property
    def _model(self) -> str:
        pad = self.in_hand or next(iter(self.pads.all), None)
        return pad.device.model if pad else ""

    def _on_device_in_hand(self, controls: Sequence[Control]) -> list[Control]:
        """Those that the device in hand has. A wheel and separate pedals count as one."""
        if not self.in_hand:
            return []
        wheels = [pad for pad in self.pads.all if not pad.is_gamepad]
        pads = [self.in_hand] if self.in_hand.is_gamepad else wheels
        return [each for each in controls if any(pad.has(each) for pad in pads)]

    def rumble(self, strong: float, weak: float) -> None:
        """Shakes the gamepad in hand. Call it in every frame: a frame without it stops the motors."""
        self._rumble_wanted = self.settings.rumble and self.keyboard.focused
        for pad in self.own_pads if self.rumbles else ():
            if self._rumble_wanted and pad is self.in_hand:
                # SDL sends only changes, and coarse steps keep a wireless link quiet.
                pad.rumble(round(strong, 1), round(weak, 1))
            else:
                pad.rumble(0.0, 0.0)


def _with_hysteresis(
    amounts: dict[tuple[Pad, Control], float], before: _Presses, on: float, off: float
) -> _Presses:
    """What has reached `on`, and has not yet fallen back to `off`."""
    return {press for press, amount in amounts.items() if amount >= (off if press in before else on)}
