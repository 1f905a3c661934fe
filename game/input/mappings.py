"""Gives SDL the player's `gamecontrollerdb.txt`, which says where the buttons of further pads are.

SDL's own reader passes over mistakes in silence, so each line is checked here first.
"""

import re
from pathlib import Path
from typing import Any

from game.files.errors import InputError, quoted, suggestion
from game.files.storage import stamp
from game.files.text import MEGABYTE, read_text
from game.sdl import decoded

_GUID = re.compile(r"[0-9a-f]{32}|xinput|hidapi|default")
_SOURCE = re.compile(r"b\d{1,3}|[+-]?a\d{1,3}~?|h\d\.\d{1,2}|")
_CONTROLS = (
    *("a", "b", "x", "y", "back", "guide", "start", "dpup", "dpdown", "dpleft", "dpright", "touchpad"),
    *(side + part for side in ("left", "right") for part in ("x", "y", "stick", "shoulder", "trigger")),
    *(f"paddle{number}" for number in range(1, 5)),
    *(f"misc{number}" for number in range(1, 7)),
)
_OTHER_FIELDS = ("platform", "crc", "hint", "type", "face", "sdk>=", "sdk<=")
_PLATFORMS = ("windows", "mac os x", "linux", "android", "ios", "tvos", "freebsd", "openbsd", "netbsd")
_MOST_NOTICES = 3


def add_mappings(sdl: Any, path: Path) -> list[str]:
    """Applies every good line for this platform, and returns notices about the bad ones."""
    if not stamp(path):
        return []
    try:
        lines = read_text(path, 8 * MEGABYTE).split("\n")
    except InputError as error:
        return [str(error)]
    platform, notices = decoded(sdl.SDL_GetPlatform()).lower(), []
    for number, line in enumerate(map(str.strip, lines), 1):
        if not line or line.startswith("#"):
            continue
        try:
            mapping = _checked(line, platform)
            if mapping and sdl.SDL_GameControllerAddMapping(mapping.encode()) < 0:
                raise ValueError(f"{decoded(sdl.SDL_GetError())}.")
        except ValueError as error:
            notices.append(str(InputError(path, f"{error} The line is skipped.", number)))
    if len(notices) > _MOST_NOTICES:
        notices[_MOST_NOTICES:] = [f"{path.name}: {len(notices)} lines are skipped in all."]
    return notices


def _checked(line: str, platform: str) -> str | None:
    """The line as SDL wants it, or None if it is for another platform."""
    guid, *parts = (part.strip() for part in line.split(","))
    if not _GUID.fullmatch(guid.lower()):
        raise ValueError(
            f"{quoted(guid)} should be a GUID of 32 hex digits and a comma. 'sidestep pads' shows each GUID."
        )
    fields = [_field(part) for part in parts[1:] if part]
    wanted = dict(fields).get("platform", platform)
    if wanted not in _PLATFORMS:
        raise ValueError(f"there is no platform {quoted(wanted)}. {suggestion(wanted, _PLATFORMS)}")
    if wanted != platform:
        return None
    if all(key in _OTHER_FIELDS for key, _ in fields) or re.fullmatch(r"\w+:[abh][\d.]+", parts[0]):
        raise ValueError("the GUID should be followed by a name, and then by controls such as a:b0.")
    for key, value in fields:
        _check_field(key, value)
    return ",".join([guid.lower(), parts[0], *(f"{key}:{value}" for key, value in fields), ""])


def _field(text: str) -> tuple[str, str]:
    key, colon, value = text.partition(":")
    if not colon:
        raise ValueError(f"{quoted(text)} should look like a:b0 or leftx:a0.")
    key, value = key.strip().lower(), value.strip()
    return key, value if key == "hint" else value.lower()


def _check_field(key: str, value: str) -> None:
    if key in _OTHER_FIELDS:
        return
    if key.lstrip("+-") not in _CONTROLS:
        raise ValueError(f"there is no control {quoted(key)}. {suggestion(key, _CONTROLS)}")
    if not _SOURCE.fullmatch(value):
        raise ValueError(f"{key} is {quoted(value)}, but should be a button, axis or hat: b0, a1 or h0.4.")
