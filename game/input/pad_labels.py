"""What is printed on each make of pad. PlayStation's shapes are words, because the font lacks them."""

from game.input.pad_names import Control

_BUTTONS = (
    *("face_a", "face_b", "face_x", "face_y", "lshoulder", "rshoulder", "left_trigger+", "right_trigger+"),
    *("lstick", "rstick", "back", "start"),
)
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
_AXES = {
    "left_x-": "Stick left",
    "left_x+": "Stick right",
    "left_y+": "Stick up",
    "left_y-": "Stick down",
    "right_x-": "R-stick left",
    "right_x+": "R-stick right",
    "right_y+": "R-stick up",
    "right_y-": "R-stick down",
    "wheel-": "Wheel left",
    "wheel+": "Wheel right",
    "accelerator+": "Accelerator",
    "brake+": "Brake pedal",
}

PAIR_LABELS: dict[tuple[str, ...], str] = {
    (_AXES[f"{axis}-"], _AXES[f"{axis}+"]): whole
    for axis, whole in (("left_x", "Left stick"), ("right_x", "Right stick"), ("wheel", "Wheel"))
} | {(_AXES["accelerator+"], _AXES["brake+"]): "Pedals"}
"""One label for two that belong together."""


def pad_label(bound: Control, model: str = "") -> str:
    """A pad of unknown make is taken to copy the Xbox 360's, as most do."""
    name = str(bound)
    if name in _BUTTONS:
        return _PRINTED[model or "Xbox 360"][_BUTTONS.index(name)]
    if bound.is_numbered:
        short = bound.name if bound.rest else name
        return short.replace("axis", "Axis ").replace("button", "Button ")
    return _AXES.get(name) or name.replace("dpad", "D-pad").replace("_", " ").capitalize()
