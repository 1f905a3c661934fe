"""Which keys, buttons and axes do what."""

import re
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from game.config.spec import Spec, option, tunable
from game.files.errors import quoted, suggestion
from game.language import translatable

KEY_NAMES = (
    *"abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;',./<*+",
    *(f"f{number}" for number in range(1, 17)),
    *(f"arrow_{way}" for way in ("up", "down", "left", "right")),
    *(side + name for side in "lr" for name in ("shift", "control", "alt", "meta")),
    *("space", "enter", "escape", "tab", "backspace", "insert", "delete", "home", "end", "page_up"),
    *("page_down", "caps_lock", "num_lock", "scroll_lock", "print_screen", "pause", "menu"),
)
AXIS = re.compile(r"(\w+)(?:([+-])| (-?[01])\.\.(-?[01]))")
"""Half an axis, as in `left_x+`, or a pedal's whole travel from rest to floor, as in `axis2 1..-1`."""
MOST_NAMES = 4
"""Of keys for one action, and of pad controls."""
SHARED_BUTTONS = {"map": "garage", "call": "try_again", "signal": "graph"}
"""A pad has no button to spare, so each of these actions of free roam may share one with an older action."""

_Name = Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=40)]


def _listed(names: Any) -> Any:
    return [names] if isinstance(names, str) else names or []


def _known_keys(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        if name not in KEY_NAMES:
            raise ValueError(f"there is no key {quoted(name)}. {suggestion(name, KEY_NAMES)}")
    return names


def _well_formed(names: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        axis = AXIS.fullmatch(name)
        if not (re.fullmatch(r"\w+", name) or (axis and (axis[2] or int(axis[3]) != int(axis[4])))):
            raise ValueError(f"{quoted(name)} should look like face_a, left_x+ or axis2 1..-1.")
    return names


_Names = Annotated[tuple[_Name, ...], Field(max_length=MOST_NAMES), BeforeValidator(_listed)]


class Binding(Spec):
    keys: Annotated[_Names, AfterValidator(_known_keys)] = option((), "Keys, by their place on a US board.")
    pad: Annotated[_Names, AfterValidator(_well_formed)] = option((), "Buttons and axes of a pad or wheel.")


def _bound(label: str, keys: str, pad: str) -> Any:
    return option(Binding(keys=tuple(keys.split()), pad=tuple(pad.split())), label)


class Bindings(Spec):
    accelerate: Binding = _bound(translatable("Accelerate"), "w arrow_up", "right_trigger+ accelerator+")
    brake: Binding = _bound(translatable("Brake, reverse"), "s arrow_down", "left_trigger+ brake+")
    left: Binding = _bound(translatable("Steer left"), "a arrow_left", "left_x- wheel-")
    right: Binding = _bound(translatable("Steer right"), "d arrow_right", "left_x+ wheel+")
    strafe_left: Binding = _bound(translatable("Sidestep left"), "q", "right_x-")
    strafe_right: Binding = _bound(translatable("Sidestep right"), "e", "right_x+")
    handbrake: Binding = _bound(translatable("Handbrake, jump"), "space", "face_a")
    interact: Binding = _bound(translatable("Get in or out"), "f", "face_y")
    camera: Binding = _bound(translatable("Change camera"), "c", "dpad_up")
    look_back: Binding = _bound(translatable("Look back"), "b", "rstick")
    shift_up: Binding = _bound(translatable("Shift up"), "x", "rshoulder")
    shift_down: Binding = _bound(translatable("Shift down"), "z", "lshoulder")
    reset: Binding = _bound(translatable("Back on the road"), "r", "face_b")
    rewind: Binding = _bound(translatable("Rewind time"), "backspace", "face_x")
    pause: Binding = _bound(translatable("Pause"), "escape", "start")
    garage: Binding = _bound(translatable("Tuning"), "tab", "back")
    xray: Binding = _bound(translatable("X-ray"), "f3", "dpad_down")
    graph: Binding = _bound(translatable("Next X-ray graph"), "g", "dpad_right")
    try_again: Binding = _bound(translatable("Compare tunes"), "t", "lstick")
    screenshot: Binding = _bound(translatable("Screenshot"), "f12", "")
    restart: Binding = _bound(translatable("Start over"), "v", "dpad_left")
    map: Binding = _bound(translatable("Map"), "m", "back")
    call: Binding = _bound(translatable("Call a vehicle"), "n", "lstick")
    signal: Binding = _bound(translatable("Signal to a rival"), "h", "dpad_right")

    @field_validator("restart", *SHARED_BUTTONS)
    @classmethod
    def _only_what_is_free(cls, newer: Binding, info: ValidationInfo) -> Binding:
        """It is newer than the others, so a player may have given its keys to one of them."""
        twin = SHARED_BUTTONS.get(info.field_name or "")
        keys = {name for other in info.data.values() for name in other.keys}
        pad = {name for action, other in info.data.items() if action != twin for name in other.pad}
        return Binding(
            keys=tuple(name for name in newer.keys if name not in keys),
            pad=tuple(name for name in newer.pad if name not in pad),
        )


ACTIONS = {name: field.description or name for name, field in Bindings.model_fields.items()}
"""Each action's label, in English."""


AssistLevel = Literal["off", "light", "full"]
ASSIST_LEVELS: tuple[AssistLevel, ...] = ("off", "light", "full")


class ToggleSettings(Spec):
    """Each makes one press hold its key down, until the next."""

    accelerate: bool = option(False, "One press holds the throttle; braking lifts it for a while.")
    brake: bool = option(False, "One press holds the brake.")
    handbrake: bool = option(False, "One press holds the handbrake. A jump is still one press.")
    sidestep: bool = option(False, "One press holds a sidestep.")
    look_back: bool = option(False, "One press looks back.")
    rewind: bool = option(False, "One press starts a rewind.")


class ControlSettings(Spec):
    assist: AssistLevel = option("off", "Steadies drifts and steers off walls. It shows beside a record.")
    dead_zone: float = tunable(0.12, 0, 0.5, "", "How far a stick moves before it counts.")
    steering_speed: float = tunable(5, 1, 20, "1/s", "How fast a key turns the wheel.")
    rumble: bool = option(True, "Shake the pad on slides and crashes.")
    toggles: ToggleSettings = ToggleSettings()
    bindings: Bindings = Bindings()
