"""Observations and controls as numbers from -1 to 1, so that what was trained can also drive as a bot."""

from typing import Any, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.bot.observation import (
    MOST_PIECES,
    MOST_RIVALS,
    PIECE_RANGE,
    RIVAL_RANGE,
    ROAD_DISTANCES,
    Observation,
)
from game.config.vehicles.kinds import VEHICLE_KINDS
from game.physics.controls import Controls
from game.physics.scalars import clamp
from game.track.model import PartKind

ACTIONS = ("steering", "pedal", "handbrake", "jump", "strafe")
_COURSE_KINDS = get_args(PartKind).index("bowl")  # the first of a road piece
# The parts of road pieces count down from -1, which leaves the others the numbers that bots were trained on.
_PIECE_KINDS = {
    kind: at if at <= _COURSE_KINDS else _COURSE_KINDS - at for at, kind in enumerate(get_args(PartKind), 1)
}

# Each number's name, and the value that becomes 1.
_OWN = {
    "speed": 50,
    "forward_speed": 50,
    "slip": 180,
    "yaw_rate": 180,
    "charge": 1,
    "boost": 1,
    "touching_wall": 1,
    "road_bearing": 180,
    "left_edge": 30,
    "right_edge": 30,
}
_FLAGS = ("drift", "air", *VEHICLE_KINDS)
_ROAD = {"bearing": 180, "rise": 20, "width": 40, "curvature": 0.1, "grip": 1}
_PIECE = {"kind": _COURSE_KINDS, "start": PIECE_RANGE, "end": PIECE_RANGE, "left": 30, "right": 30}
_RIVAL = {"present": 1, "ahead": RIVAL_RANGE, "left": RIVAL_RANGE, "forward_speed": 50, "side_speed": 50}

COLUMNS: dict[str, float] = {
    **_OWN,
    **dict.fromkeys(_FLAGS, 1),
    **{f"road{metres}.{name}": scale for metres in ROAD_DISTANCES for name, scale in _ROAD.items()},
    **{f"piece{at}.{name}": scale for at in range(MOST_PIECES) for name, scale in _PIECE.items()},
    **{f"rival{at}.{name}": scale for at in range(MOST_RIVALS) for name, scale in _RIVAL.items()},
}
"""The array's numbers in order, each with what it is divided by."""
_SCALES = np.array(list(COLUMNS.values()), np.float32)


def as_array(observation: Observation) -> NDArray[np.float32]:
    """Zeros stand for a piece or a rival that is not there."""
    numbers: list[Any] = [getattr(observation, name) for name in _OWN]
    numbers += [flag in (observation.state, observation.kind) for flag in _FLAGS]
    for _, *point in observation.road:
        numbers += point
    numbers += [0] * len(_ROAD) * (len(ROAD_DISTANCES) - len(observation.road))
    for kind, *piece in observation.pieces:
        numbers += _PIECE_KINDS[kind], *piece
    numbers += [0] * len(_PIECE) * (MOST_PIECES - len(observation.pieces))
    for rival in observation.rivals:
        numbers += 1, *rival
    numbers += [0] * len(_RIVAL) * (MOST_RIVALS - len(observation.rivals))
    return (np.array(numbers, np.float32) / _SCALES).clip(-1, 1)


def as_controls(action: ArrayLike) -> Controls:
    """Takes a number for each of `ACTIONS`. Below 0 the pedal is the brake, and a button is up."""
    numbers = np.asarray(action, float)
    if numbers.shape != (len(ACTIONS),) or not np.isfinite(numbers).all():
        raise ValueError(f"an action is {len(ACTIONS)} finite numbers ({', '.join(ACTIONS)}), not {action!r}")
    steering, pedal, handbrake, jump, strafe = (clamp(each, -1.0, 1.0) for each in numbers.tolist())
    return Controls(max(pedal, 0.0), max(-pedal, 0.0), max(handbrake, 0.0), max(jump, 0.0), steering, strafe)
