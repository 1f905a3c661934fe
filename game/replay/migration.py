"""Brings the numbers of any replay into today's columns, and an earlier header into today's form."""

from collections.abc import Mapping, Sequence
from itertools import chain, islice, repeat
from typing import Any, get_args

import numpy as np

from game.config.looks.look import simple_look
from game.config.vehicles.vehicle import Paint
from game.replay.columns import CODES, COLUMNS
from game.replay.header import MAX_BODIES, listed_looks

_POSE = "x y z qw qx qy qz"
_COLUMNS_1 = {
    "controls": "tick accelerate brake handbrake jump steering strafe interact reset shift_up shift_down",
    "player": "focus seat distance",
    "body": f"{_POSE} vx vy vz thrust_x thrust_y thrust_z extension_1 extension_2 extension_3 extension_4"
    " yaw_rate rpm rev throttle steering strafe skid water_depth slip gear brake handbrake scrape"
    " flags surface",
    "events": "tick kind body x y z strength",
    "moves": f"sample prop {_POSE}",
}
_CODES_1 = {
    "state": "grip drift air ground",
    "surface": "tarmac gravel grass snow ice water rock",
    "kind": "shift impact land jump splash reset enter exit",
}
_FLAG_BITS = ("grounded_1", "grounded_2", "grounded_3", "grounded_4", "limiter", "occupied", "present")
"""Format 1 packs these into `flags`, from the lowest bit up, with the state above them."""


def header_from_earlier_format(data: dict[str, Any]) -> dict[str, Any]:
    """Formats 1 and 2 do not name their handling: each has the one of its own number."""
    header = (data if data["version"] == 2 else _header_from_format_1(data)) | {"handling": data["version"]}
    # Each body had a paint, and perhaps a trim: a livery, the rims' colour and the smoke's.
    paints, trims, chosen = (header.pop(key, []) for key in ("paints", "trims", "paint"))
    if chosen in get_args(Paint):
        players = (each for each in header["entrants"] if dict(each).get("driver", "player") == "player")
        for first in islice(players, 1):
            first["paint"] = chosen
    pairs = zip(paints[: MAX_BODIES + 1], chain(trims, repeat(())), strict=False)
    return header | listed_looks([simple_look(paint, *trim) for paint, trim in pairs])


def _header_from_format_1(data: dict[str, Any]) -> dict[str, Any]:
    """It has one player, names no columns, and leaves the paints to a rule."""
    choice = data.get("paint") if data.get("paint") in get_args(Paint) else "stock"
    return data | {
        "entrants": [{"paint": choice}],
        "paints": _paints_of_format_1([spec for _, spec in data["vehicles"]], choice, data["opponents"] + 1),
        "columns": {table: names.split() for table, names in _COLUMNS_1.items()},
        "codes": {column: words.split() for column, words in _CODES_1.items()},
    }


def _paints_of_format_1(specs: Sequence[dict[str, Any]], choice: Any, racers: int) -> list[Any]:
    own, racers = [spec["paint"] for spec in specs], min(racers, len(specs))
    first = own[0] if choice == "stock" else choice
    others = [paint for paint in get_args(Paint) if paint not in (first, "black")]
    teams = [first, *(others[3 * rival % len(others)] for rival in range(racers - 1))]
    is_relay = len(specs) == 3 * racers and specs[-1]["kind"] != "person"
    return teams + ([paint for paint in teams for _ in range(2)] if is_relay else own[racers:])


def in_todays_columns(
    table: str, rows: np.ndarray, names: Sequence[str], codes: Mapping[str, Sequence[str]]
) -> np.ndarray:
    """The last axis of `rows` has `names`. What it lacks is zero, and what is unknown here is left out."""
    found = {name: rows[..., place] for place, name in enumerate(names)}
    if "flags" in found:
        flags = found["flags"].astype(int)
        found |= {name: flags >> bit & 1 for bit, name in enumerate(_FLAG_BITS)}
        found["state"] = flags >> len(_FLAG_BITS)
    today = np.zeros((*rows.shape[:-1], len(COLUMNS[table])), rows.dtype)
    for place, name in enumerate(COLUMNS[table]):
        if name in found:
            today[..., place] = (
                _recoded(found[name], codes[name], CODES[name]) if name in CODES else found[name]
            )
    return today


def _recoded(column: np.ndarray, words: Sequence[str], known: Sequence[str]) -> np.ndarray:
    """A word that is unknown here becomes the first known one."""
    places = np.array([known.index(word) if word in known else 0 for word in words])
    return np.asarray(places[column.astype(int)])
