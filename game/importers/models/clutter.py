"""Finds the nodes of an imported model that are not the vehicle, or are not meant to be seen."""

from collections import defaultdict

import numpy as np

from game.importers.models.meshes import Model
from game.importers.models.names import is_collider, level_of_detail, words_of


def find_clutter(model: Model) -> tuple[str, ...]:
    """The names of floors, collision shapes and coarser copies. Nothing, if that would leave nothing."""
    levels = {node.name: level for node in model.nodes if (level := level_of_detail(node.name)) is not None}
    coarser = {name for name, level in levels.items() if level > min(levels.values())}
    found: dict[str, None] = {}
    for mesh in model.meshes:
        if name := next(
            (each for each in model.names_of(mesh) if each in coarser or is_collider(each)), None
        ):
            found[name] = None
    rest = model.without(tuple(found))
    return (*found, *_floors(rest)) if rest.meshes else ()


def _floors(model: Model) -> list[str]:
    """Showcase models often stand on a baked shadow or a platform, which is wider than all the rest."""
    holders = defaultdict(list)
    for mesh in model.meshes:
        holders[model.names_of(mesh)[-2]].append((mesh.vertices.min(axis=0), mesh.vertices.max(axis=0)))
    boxes = {name: (np.min(each, axis=(0, 1)), np.max(each, axis=(0, 1))) for name, each in holders.items()}
    flat = {name for name, (low, high) in boxes.items() if np.min(high - low) < 0.06 * np.median(high - low)}
    rest = [box for name, box in boxes.items() if name not in flat]
    if not rest:
        return []
    low, high, found = np.min(rest, axis=(0, 1)), np.max(rest, axis=(0, 1)), []
    for name in sorted(flat):
        start, end = boxes[name]
        across = np.arange(3) == np.argmin(end - start)
        covers = np.prod((end - start)[~across]) > 1.05 * np.prod((high - low)[~across])
        shared = np.minimum(end, high) - np.maximum(start, low)
        is_outside = np.abs(start + end - low - high) > 0.9 * (high - low)
        is_all_round = covers and (shared > 0.9 * (high - low))[~across].all()
        if "shadow" in words_of(name) or (is_all_round and is_outside[across].all()):
            found.append(name)
    return found
