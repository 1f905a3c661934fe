"""What the numbers in a replay mean. Its header repeats these names, so they can be added to."""

from typing import NamedTuple, get_args

from game.config.tracks.breakables import Substance
from game.config.tracks.surfaces import SurfaceName
from game.physics.controls import Controls
from game.physics.reading import EventKind, Obstacle, State
from game.race.field.breakage import Break


class PlayerRow(NamedTuple):
    focus: float
    seat: float
    """-1 on foot."""
    distance: float


class BodyRow(NamedTuple):
    """Those from `vx` to `slip` are blended between samples."""

    x: float
    y: float
    z: float
    qw: float
    qx: float
    qy: float
    qz: float
    vx: float
    vy: float
    vz: float
    thrust_x: float
    thrust_y: float
    thrust_z: float
    extension_1: float
    extension_2: float
    extension_3: float
    extension_4: float
    yaw_rate: float
    rpm: float
    rev: float
    throttle: float
    steering: float
    strafe: float
    skid: float
    water_depth: float
    charge: float
    boost: float
    slipstream: float
    slip: float
    gear: float
    brake: float
    handbrake: float
    scrape: float
    grounded_1: float
    grounded_2: float
    grounded_3: float
    grounded_4: float
    limiter: float
    occupied: float
    present: float
    state: float
    surface: float
    other_seats: float
    """`taken_seats` with its lowest bit flipped if anyone sits, so that a lone driver is 0."""


class EventRow(NamedTuple):
    tick: float
    kind: float
    body: float
    x: float
    y: float
    z: float
    strength: float
    obstacle: float
    other: float
    """One more than the index of the vehicle that was hit; 0 for none."""


STATES: tuple[State, ...] = get_args(State)
SURFACES: tuple[SurfaceName, ...] = get_args(SurfaceName)
EVENTS: tuple[EventKind, ...] = (
    "shift",
    "impact",
    "land",
    "jump",
    "splash",
    "reset",
    "enter",
    "exit",
    "charge",
    "boost",
    "bound",
    "stumble",
    "ring",
    "gain",
    "vanish",
    "pad",
    "landing",
    "tossed",
    "signal",
)
OBSTACLES: tuple[str, ...] = ("", *get_args(Obstacle))
MATERIALS: tuple[Substance | None, ...] = (None, *get_args(Substance))

COLUMNS: dict[str, tuple[str, ...]] = {
    "controls": ("tick", *Controls._fields, "player"),
    "player": PlayerRow._fields,
    "body": BodyRow._fields,
    "events": EventRow._fields,
    "moves": ("sample", "prop", "x", "y", "z", "qw", "qx", "qy", "qz"),
    "breaks": Break._fields,
}
"""A row of `poses` is `player` for each player, and then `body` for each body."""

CODES: dict[str, tuple[str, ...]] = {
    "state": STATES,
    "surface": SURFACES,
    "kind": EVENTS,
    "obstacle": OBSTACLES,
    "material": tuple(each or "" for each in MATERIALS),
}
"""The columns that hold a place in a list of words."""
