"""The caps of the keyboard's keys, as symbols."""

from game.config.symbols import key_cap, symbol
from game.input.keyboard import Keyboard
from game.language import _, translatable

ARROWS = {way: symbol(way.capitalize(), "key", mark=way) for way in ("left", "right", "up", "down")}
_WORDS = {
    # Translators: this and the next few are keys. Use the short word that is printed on the key.
    "space": translatable("Space"),
    "enter": translatable("Enter"),
    "backspace": translatable("Backspace"),
    "lshift": translatable("Shift"),
    "rshift": translatable("Right Shift"),
    "lcontrol": translatable("Ctrl"),
    "rcontrol": translatable("Right Ctrl"),
    "delete": translatable("Del"),
}
_SHORT = {"lalt": "Alt", "ralt": "AltGr", "lmeta": "Meta", "rmeta": "Meta", "insert": "Ins"}
_SHORT |= {"page_up": "PgUp", "page_down": "PgDn"}


def key_label(keyboard: Keyboard, key: str) -> str:
    if key.startswith("arrow_"):
        return ARROWS[key.removeprefix("arrow_")]
    return key_cap(_(_WORDS[key]) if key in _WORDS else _SHORT.get(key) or keyboard.label(key))
