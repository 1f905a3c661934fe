"""What all things on a track have in common: places, and perhaps a heading and an outline."""

from collections.abc import Iterator

import numpy as np

from game.config.spec import Spec
from game.config.tracks.track import Area, CrowdSpec
from game.files.document import KeyPath
from game.track.editing.values import Data, rounded_place, value_at, with_value
from game.track.model import Floats


def places_of(thing: Data) -> dict[KeyPath, list[float]]:
    """Its `at`, the far end of a row, and the bends of a flow, by their keys."""
    places: dict[KeyPath, list[float]] = {(key,): thing[key] for key in ("at", "to", "climb") if key in thing}
    return {("through", str(index)): bend for index, bend in enumerate(thing.get("through", ()))} | places


def anchor_of(thing: object) -> list[float] | None:
    """Where it is picked up: at its `at`, or else between its first two bends."""
    if not isinstance(thing, dict) or not (places := list(places_of(thing).values())):
        return None
    middle: list[float] = np.mean([at[:2] for at in places[: 1 if "at" in thing else 2]], axis=0).tolist()
    return middle


def anchors(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, list[float]]]:
    """Of everything in a track's values, by its path."""
    if anchor := anchor_of(value):
        yield path, anchor
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, dict | list) and key != "at":
                yield from anchors(each, (*path, str(key)))


def moved_to(data: Data, path: KeyPath, anchor: Floats) -> Data:
    """All of its places move together, and it keeps its height."""
    thing = value_at(data, path)
    shift = anchor - np.array(anchor_of(thing))
    for key, place in places_of(thing).items():
        data = with_value(data, (*path, *key), [*rounded_place(place[:2] + shift), *place[2:]])
    return data


def with_a_bend(bends: list[list[float]], is_outline: bool) -> list[list[float]]:
    """A line runs on. An outline gets a corner in the middle of its longest side."""
    places = np.array([bend[:2] for bend in bends])
    if not is_outline:
        return [*bends, rounded_place(2 * places[-1] - places[-2])]
    sides = np.roll(places, -1, axis=0) - places
    at = int(np.hypot(*sides.T).argmax())
    return [*bends[: at + 1], rounded_place(places[at] + sides[at] / 2), *bends[at + 1 :]]


def area_of(thing: Spec) -> Area | None:
    """The ground that it covers, if its `size` says so."""
    if isinstance(thing, CrowdSpec):
        return Area(at=(thing.at[0], thing.at[1]), heading=thing.heading, size=thing.size, round=0)
    return thing if isinstance(thing, Area) else None
