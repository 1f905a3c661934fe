"""Sticks, buttons and keys by their own names, for editors, whose shortcuts are not among the bindings."""

from game.config.symbols import key_cap
from game.input.inputs import Inputs
from game.input.pad_labels import pad_label
from game.input.pad_names import control


def axis(inputs: Inputs, name: str) -> float:
    """Of whichever gamepad has it pushed furthest."""
    dead_zone, ends = inputs.settings.dead_zone, (control(f"{name}+"), control(f"{name}-"))
    pads = (pad for pad in inputs.live_pads if pad.is_gamepad)
    pushes = (pad.amount(ends[0], dead_zone) - pad.amount(ends[1], dead_zone) for pad in pads)
    return max(pushes, key=abs, default=0)


def new_buttons(inputs: Inputs) -> set[str]:
    return {button for pad in inputs.live_pads for button in pad.new_buttons}


def button_label(inputs: Inputs, name: str) -> str:
    """What is printed on that button of the gamepad in hand. Empty if there is none in hand."""
    pad = inputs.in_hand
    return pad_label(control(name), pad.device.model) if pad and pad.is_gamepad else ""


def with_control(inputs: Inputs, letter: str) -> str:
    """The label of a shortcut that goes by the letter on its key, such as Ctrl+Z."""
    return f"{inputs.key_label('lcontrol')}+{key_cap(letter)}"


def _is_held(inputs: Inputs, *keys: str) -> bool:
    return not {*inputs.keyboard.held, *inputs.keyboard.pressed}.isdisjoint(keys)


def control_is_held(inputs: Inputs) -> bool:
    """Or Command, on a Mac."""
    return _is_held(inputs, "lcontrol", "rcontrol", "lmeta", "rmeta")


def shift_is_held(inputs: Inputs) -> bool:
    return _is_held(inputs, "lshift", "rshift")


def wheel_turns(inputs: Inputs, wanted: bool) -> int:
    """The mouse wheel's steps. They are used up, so that they do not scroll a menu too."""
    keyboard = inputs.keyboard
    if not wanted:
        return 0
    turns = keyboard.pressed.count("wheel_up") - keyboard.pressed.count("wheel_down")
    keyboard.pressed = [key for key in keyboard.pressed if not key.startswith("wheel")]
    return turns
