"""What is printed on each make of pad, as symbols."""

from game.config.symbols import LEFT_STICK, RIGHT_STICK, Shape, symbol
from game.input.pad_names import Control
from game.language import _, translatable

_BUTTONS: dict[str, Shape] = {
    **dict.fromkeys(("face_a", "face_b", "face_x", "face_y"), "round"),
    **dict.fromkeys(("lshoulder", "rshoulder"), "shoulder"),
    **dict.fromkeys(("left_trigger+", "right_trigger+"), "trigger"),
    **dict.fromkeys(("lstick", "rstick"), "stick"),
    **dict.fromkeys(("back", "start"), "pill"),
}
_XBOX = ("A", "B", "X", "Y", "LB", "RB", "LT", "RT", "LS", "RS")
_PLAYSTATION = ("Cross", "Circle", "Square", "Triangle", "L1", "R1", "L2", "R2", "L3", "R3")
_PRINTED = {
    "Xbox 360": (*_XBOX, "Back", "Start"),
    "Xbox": (*_XBOX, "View", "Menu"),
    "PlayStation 3": (*_PLAYSTATION, "Select", "Start"),
    "PlayStation 4": (*_PLAYSTATION, "Share", "Options"),
    "PlayStation 5": (*_PLAYSTATION, "Create", "Options"),
    "Nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR", "L-stick click", "R-stick click", "Minus", "Plus"),
}
_MARKS = {name: name.lower() for name in (*_PLAYSTATION[:4], "Minus", "Plus")}
_MARKS |= {"View": "windows", "Menu": "lines"}
"""The buttons that have a drawing on them, and no letters."""
_WAYS = {"x-": "left", "x+": "right", "y+": "up", "y-": "down"}
_OTHERS = {
    **{f"left_{axis}": symbol(f"Stick {way}", "stick", "L", way) for axis, way in _WAYS.items()},
    **{f"right_{axis}": symbol(f"R-stick {way}", "stick", "R", way) for axis, way in _WAYS.items()},
    **{f"dpad_{way}": symbol(f"D-pad {way}", "dpad", mark=way) for way in _WAYS.values()},
    **{f"hat_{way}": symbol(f"Hat {way}", "dpad", mark=way) for way in _WAYS.values()},
    "wheel-": symbol("Wheel left", "wheel", mark="left"),
    "wheel+": symbol("Wheel right", "wheel", mark="right"),
    "accelerator+": symbol("Accelerator", "pedal", mark="up"),
    "brake+": symbol("Brake pedal", "pedal", mark="down"),
}
_NUMBERED = {"axis": translatable("Axis {number}"), "button": translatable("Button {number}")}

PAIR_LABELS: dict[tuple[str, ...], str] = {
    (_OTHERS["left_x-"], _OTHERS["left_x+"]): LEFT_STICK,
    (_OTHERS["right_x-"], _OTHERS["right_x+"]): RIGHT_STICK,
    (_OTHERS["wheel-"], _OTHERS["wheel+"]): symbol("Wheel", "wheel"),
}
"""One label for two that belong together."""


def pad_label(bound: Control, model: str = "") -> str:
    """A pad of unknown make is taken to copy the Xbox 360's, as most do."""
    name = str(bound)
    if shape := _BUTTONS.get(name):
        printed = _PRINTED[model or "Xbox 360"][list(_BUTTONS).index(name)]
        if shape == "stick":
            return symbol(printed, shape, printed[0], "press")
        if printed in _MARKS:
            return symbol(printed, "round", mark=_MARKS[printed])
        return symbol(printed, shape, printed)
    if name in _OTHERS:
        return _OTHERS[name]
    text = name.replace("_", " ").capitalize()
    for kind, words in _NUMBERED.items():
        if name.startswith(kind):
            text = _(words).format(number=(bound.name if bound.rest else name).removeprefix(kind))
    return symbol(text, "pill", text)
