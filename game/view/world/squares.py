"""Squares of the map, each with its levels of detail, in a tree that is cheap to cull."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

import numpy as np
from panda3d.core import BoundingVolume, GeomNode, LODNode, LPoint3, NodePath

from game.track.model import Floats, Indices

_REGIONS = 1800, 450
Key = tuple[int, int]
T = TypeVar("T")


def groups(places: np.ndarray, size: float) -> Iterator[tuple[Key, Indices]]:
    """Each square that holds any of the places, with their indices."""
    # The grid is offset so that no border runs through the origin, where tracks are busiest.
    cells = np.floor(places[:, :2] / size + 0.37).astype(np.int64)
    order = np.lexsort(cells.T)
    for members in np.split(order, np.flatnonzero(np.diff(cells[order], axis=0).any(axis=1)) + 1):
        if len(members):
            x, y = cells[members[0]].tolist()
            yield (x, y), members


def merged_key(key: Key, side: int) -> Key:
    """Of the larger square, of `side` by `side` small ones, that holds this one."""
    return (key[0] + side // 2) // side, (key[1] + side // 2) // side


def merge(squares: Mapping[Key, T], side: int) -> list[list[T]]:
    """What the small squares hold, for each of the larger ones."""
    larger: dict[Key, list[T]] = defaultdict(list)
    for key, content in squares.items():
        larger[merged_key(key, side)].append(content)
    return list(larger.values())


def middle_of(places: Floats) -> LPoint3:
    # Column by column, since numpy is slow along so short an axis.
    return LPoint3(*((column.min() + column.max()) / 2 for column in places.T))


def switch_of(name: str, centre: LPoint3, levels: Sequence[GeomNode], reaches: Sequence[float]) -> LODNode:
    """Each level is drawn out to its distance from the centre, the finest first."""
    switch = LODNode(name)
    switch.set_center(centre)
    # Land is flat, so a sphere round it would reach far into the view.
    switch.set_bounds_type(BoundingVolume.BT_box)
    for node, start, reach in zip(levels, (0.0, *reaches), reaches, strict=False):
        switch.add_child(node)
        switch.add_switch(reach, start)
    return switch


class SquareTree:
    def __init__(self) -> None:
        self.root = NodePath("squares")
        self._regions: dict[tuple[int, int, int], NodePath] = {}

    def add(self, centre: LPoint3, levels: Sequence[GeomNode], reaches: Sequence[float]) -> NodePath:
        return self._region(centre).attach_new_node(switch_of("detail", centre, levels, reaches))

    def clear(self) -> None:
        self._regions = {}
        self.root.get_children().detach()

    def _region(self, place: LPoint3) -> NodePath:
        parent = self.root
        for side in _REGIONS:
            region = side, int(place.x // side), int(place.y // side)
            if region not in self._regions:
                self._regions[region] = parent.attach_new_node("region")
            parent = self._regions[region]
        return parent
