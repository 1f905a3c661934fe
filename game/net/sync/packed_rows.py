"""What is needed to show a body: a replay's row, with all but the position in half precision."""

import math
import struct

from game.physics.scalars import clamp
from game.replay.columns import STATES, SURFACES, BodyRow

_FORM = struct.Struct(f"<3f{len(BodyRow._fields) - 3}e")
ROW_BYTES = _FORM.size
_LARGEST_HALF, _FURTHEST = 65_000.0, 1e6
_SHARES = ("rev", "throttle", "skid", "charge", "boost", "slipstream", "brake", "handbrake")
_RANGES = (
    dict.fromkeys(_SHARES, (0, 1))
    | dict.fromkeys(("vx", "vy", "vz"), (-300, 300))
    | dict.fromkeys("xyz", (-_FURTHEST, _FURTHEST))
    | {"rpm": (0, 40_000), "state": (0, len(STATES) - 1), "surface": (0, len(SURFACES) - 1)}
)


def pack_row(row: BodyRow) -> bytes:
    try:
        return _FORM.pack(*row)
    except OverflowError:
        return _FORM.pack(*row[:3], *(clamp(each, -_LARGEST_HALF, _LARGEST_HALF) for each in row[3:]))


def unpack_row(data: bytes) -> BodyRow:
    """Nothing in the row that it returns can upset the picture or the sound."""
    if len(data) != ROW_BYTES or not math.isfinite(sum(row := BodyRow._make(_FORM.unpack(data)))):
        raise ValueError("not a row")
    return row._replace(**{name: clamp(getattr(row, name), *limits) for name, limits in _RANGES.items()})
