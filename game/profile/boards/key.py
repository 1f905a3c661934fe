"""Which runs share a board: those of one event, in any stock vehicle of one class."""

from dataclasses import replace
from typing import NamedTuple

from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import CLASSES
from game.profile.event_key import event_id
from game.race.setup import Setup


class BoardKey(NamedTuple):
    name: str
    """Safe as a file name. It is stored."""
    record_keys: tuple[str, ...]
    """Of the events whose records stand on it."""
    is_stock: bool
    """If not, it is the board of one tune or one home-made vehicle."""


def board_key(setup: Setup, stock: Blueprint) -> BoardKey:
    """A field counts by its size and level, whether a cup named its rivals or the seed picked them."""
    entrants = tuple(replace(each, picked=not each.is_player) for each in setup.entrants)
    event = event_id(replace(setup, entrants=entrants), stock)
    if event.tuned or event.own_vehicle:
        return BoardKey(event.key, (event.key,), False)
    parts, at = event.key.split("."), 3 if setup.track.reverse else 2

    def key_with(vehicle: str) -> str:
        return ".".join([*parts[:at], vehicle, *parts[at + 1 :]])

    class_id = stock.spec.class_id
    return BoardKey(key_with(f"{class_id}-class"), tuple(map(key_with, CLASSES[class_id])), True)
