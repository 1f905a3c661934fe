"""A part's levels of detail: those that its model has, and a coarse copy if it has none for afar."""

from collections.abc import Mapping

import numpy as np
from panda3d.core import LODNode, NodePath, TransparencyAttrib

from game.importers.models.parts import CLOSE, FAR, MIDDLE
from game.track.build.shapes import Geometry, only_used
from game.view.render.geometry import make_node

_COARSE_CELL, _MOST_HALVINGS = 0.24, 3
_NOTICED, _LEAST_LEFT = 0.02, 0.5
"""A piece with this share of its part's surface keeps at least so much of its own in the coarse copy."""


def switch_between(levels: Mapping[str, NodePath], fine_within: float) -> NodePath:
    """By name, from the closest on. Beyond `fine_within` metres only the far one is drawn, if any."""
    switch, start = LODNode("levels"), 0.0
    parent = NodePath(switch)
    for name, level in levels.items():
        end = {CLOSE: 0.0, MIDDLE: fine_within, FAR: 1e6}[name]
        level.name = name
        level.reparent_to(parent)
        switch.add_switch(end, start)
        start = end
    return parent


def show_closely(model: NodePath, is_on: bool) -> None:
    """While it is on, the close level is drawn in place of the middle one."""
    for level in model.find_all_matches(f"**/{CLOSE};+s"):
        switch = level.get_parent().node()
        assert isinstance(switch, LODNode)
        end = switch.get_in(1)
        switch.set_switch(0, end if is_on else 0, 0)
        switch.set_switch(1, end, switch.get_in(0))


def level_node(rows: np.ndarray, triangles: np.ndarray, panes: np.ndarray) -> NodePath:
    """`panes` says which triangles are clear glass."""
    # Every node costs time in every frame, so only glass gets a parent to share with the rest.
    if not panes.any():
        return NodePath(make_node(*only_used(rows, triangles)))
    level = NodePath("level")
    if not panes.all():
        level.attach_new_node(make_node(*only_used(rows, triangles[~panes])))
    glass = level.attach_new_node(make_node(*only_used(rows, triangles[panes])))
    glass.set_transparency(TransparencyAttrib.M_alpha)
    glass.set_bin("fixed", 2)
    return level


def coarse_copy(rows: np.ndarray, triangles: np.ndarray) -> Geometry:
    """A low-detail copy: vertices close together are merged, and the triangles between them dropped."""
    places, coarse = rows["vertex"], rows.copy()
    cell = min(max(float(np.ptp(places, axis=0).max()) / 3.2, 1e-3), _COARSE_CELL)
    piece = _pieces(places, triangles)
    areas = _areas(places, triangles, piece)
    # Merged that coarsely, a rod or a plate would have no surface left. Such pieces get smaller cells.
    halvings = np.zeros(len(areas), np.int64)
    for _ in range(_MOST_HALVINGS + 1):
        cluster = _clusters(places / cell * 2.0 ** halvings[piece, None], halvings[piece])
        centres = np.column_stack([np.bincount(cluster, axis) / np.bincount(cluster) for axis in places.T])
        coarse["vertex"] = centres[cluster]
        left = _areas(coarse["vertex"], triangles, piece)
        too_thin = (left < _LEAST_LEFT * areas) & (areas > _NOTICED * areas.sum())
        if not too_thin.any():
            break
        halvings += too_thin
    corners = cluster[triangles]
    kept = triangles[(corners != np.roll(corners, 1, axis=1)).all(axis=1)]
    return only_used(coarse, kept if len(kept) else triangles)


def _clusters(places: np.ndarray, group: np.ndarray | int = 0) -> np.ndarray:
    """One number for all the places of a group, from 0 to 7, that round to the same whole numbers."""
    cells = np.floor(places + 0.5).astype(np.int64)
    return np.unique((cells - cells.min(axis=0)) @ (1 << 43, 1 << 23, 8) + group, return_inverse=True)[1]


def _pieces(places: np.ndarray, triangles: np.ndarray) -> np.ndarray:
    """One number for all the vertices that triangles join."""
    welded = _clusters(places * 1000)
    corners, piece = welded[triangles], np.arange(len(places))
    while ((labels := piece[corners]) != labels[:, :1]).any():
        np.minimum.at(piece, labels.ravel(), labels.min(axis=1).repeat(3))
        while (piece[piece] != piece).any():
            piece = piece[piece]
    return np.asarray(piece[welded])


def _areas(places: np.ndarray, triangles: np.ndarray, piece: np.ndarray) -> np.ndarray:
    """Twice the surface of each piece."""
    a, b, c = places[triangles.T]
    return np.bincount(piece[triangles[:, 0]], np.linalg.norm(np.cross(b - a, c - a), axis=1), len(places))
