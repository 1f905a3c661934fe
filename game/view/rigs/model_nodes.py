"""Merges the meshes of a model's part into as few draw calls as their materials allow."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from panda3d.core import GeomNode, LODNode, NodePath, Texture, TransparencyAttrib

from game.importers.models.meshes import Material, ModelMesh
from game.importers.models.parts import BEHIND_GLASS, COCKPIT_PARTS, WHEELS, plain_name
from game.track.build.shapes import Geometry, joined, only_used
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.shadows import CUTOUT, SHADOW_MASK

FINISHES = (
    "matte",
    "paint",
    "gloss",
    "glass",
    "metal",
    "glow",
    "lamp_head",
    "lamp_brake",
    "thrust",
    "clear_glass",
)
"""Material names that the shader knows. Any other is matte, or glossy if it is smooth."""
VARIANTS = "variants"
"""The tag of a node that needs more of the vehicles' shader. Its value lists the shader's macros."""
BACKS = "backs"
"""The name of a node that holds the back faces of double-sided materials."""
_COARSE_CELL, _MOST_HALVINGS = 0.24, 3
_NOTICED, _LEAST_LEFT = 0.02, 0.5
"""A piece with this share of its part's surface keeps at least so much of its own in the coarse copy."""
_SOLID = 0.98
_MOST_INDICES = 1 << 20


class _Pass(NamedTuple):
    """One drawing of some triangles."""

    texture: Texture | None
    cutoff: float = 0.0
    """Pixels with less alpha are left out."""
    is_blended: bool = False
    is_back: bool = False


def add_meshes(part: NodePath, meshes: list[ModelMesh], fine_within: float) -> None:
    """The meshes lie about the part's pivot. Beyond `fine_within` metres they are drawn more coarsely."""
    pieces: dict[_Pass, list[Geometry]] = defaultdict(list)
    wheel = WHEELS.index(part.name) + 1 if part.name in WHEELS else 0
    for mesh in meshes:
        rows = _rows(mesh, wheel)
        for each in _passes(mesh.material, rows["color"][:, 3] / 255):
            pieces[each].append((rows, mesh.triangles))
            if mesh.material.is_double_sided:
                # Light is worked out for each vertex, so the other side needs normals of its own.
                back = rows.copy()
                back["normal"] *= -1
                pieces[each._replace(is_back=True)].append((back, mesh.triangles[:, ::-1]))
    for each, found in pieces.items():
        drawn = _levels(part.name, *joined(found), fine_within)
        drawn.reparent_to(part)
        _set_state(drawn, each)


def flatten(parent: NodePath) -> None:
    """Merges all that is under it and has the same state."""
    parent.flatten_strong()
    for path in parent.find_all_matches("**/+GeomNode"):
        node = path.node()
        assert isinstance(node, GeomNode)
        # Flattening leaves a draw call for every thousand triangles.
        node.unify(_MOST_INDICES, False)


def draw_with_body(interior: NodePath, body: NodePath) -> None:
    """What shows through a body's glass joins its fine level, in one draw call, if both are plain."""
    plain = [each for each in (*interior.children, *body.children) if each.get_state().is_empty()]
    fine = next((each.find("fine") for each in plain if each.parent == body and each.name != BACKS), None)
    if fine:
        for levels in (each for each in plain if each.parent == interior and each.name != BACKS):
            levels.get_child(0).wrt_reparent_to(fine)
            levels.remove_node()
        flatten(fine)


def _rows(mesh: ModelMesh, wheel: int) -> np.ndarray:
    """`wheel` is which of a car's four it belongs to, from 1, or else 0."""
    material, name = mesh.material, plain_name(mesh.material.name)
    finish = FINISHES.index(name if name in FINISHES else "gloss" if material.roughness < 0.4 else "matte")
    colours = np.maximum(
        mesh.colours * ((1, 1, 1, material.colour[3]) if name == "paint" else material.colour), 0
    )
    return rows_of(
        vertex=mesh.vertices,
        normal=mesh.normals,
        color=to_bytes(colours ** (1 / 2.2, 1 / 2.2, 1 / 2.2, 1)),
        texcoord=mesh.uv,
        finish=np.full((len(colours), 1), float(finish)),
        wheel=np.full((len(colours), 1), float(wheel)),
    )


def _passes(material: Material, alphas: np.ndarray) -> list[_Pass]:
    texture = material.texture
    has_alpha = texture is not None and texture.get_num_components() in (2, 4)
    if material.alpha_mode == "MASK":
        return [_Pass(texture, material.alpha_cutoff)]
    is_solid = material.alpha_mode == "OPAQUE" or (alphas.min() >= _SOLID and not has_alpha)
    if is_solid or plain_name(material.name) == "clear_glass":
        return [_Pass(texture)]
    # Often one blended material covers a whole car. Its solid pixels must hide what is behind them.
    solid = [_Pass(texture, _SOLID)] if alphas.max() >= _SOLID else []
    return [*solid, _Pass(texture, 1 / 255, is_blended=True)]


def _set_state(drawn: NodePath, drawing: _Pass) -> None:
    drawn.name, variants = BACKS if drawing.is_back else "levels", []
    if drawing.texture:
        drawn.set_texture(drawing.texture)
        variants.append("TEXTURED")
    if drawing.cutoff:
        drawn.set_shader_input("u_alpha", (drawing.cutoff, float(drawing.is_blended)))
        variants.append("ALPHA")
    if variants:
        drawn.set_tag(VARIANTS, " ".join(variants))
    if drawing.cutoff and drawing.texture:
        drawn.set_tag(CUTOUT, CUTOUT)
    if drawing.is_blended:
        drawn.set_transparency(TransparencyAttrib.M_alpha)
        drawn.set_depth_write(False)
        # The far windows are seen from their backs, so those come first.
        drawn.set_bin("fixed", 2 if drawing.is_back else 3)
    if drawing.is_blended or drawing.is_back:
        # Only faces that turn from the sun cast shadows. A back would cast one on its own front.
        drawn.hide(SHADOW_MASK)


def _levels(part: str, rows: np.ndarray, triangles: np.ndarray, fine_within: float) -> NodePath:
    """The part from close by, and from far away, where glass is dark and hides what is behind it."""
    if part in COCKPIT_PARTS:
        return NodePath(make_node(rows, triangles))
    switch = LODNode("")
    levels = NodePath(switch)
    is_clear = rows["finish"][:, 0] == FINISHES.index("clear_glass")
    panes = is_clear[triangles[:, 0]]
    # Every node costs time in every frame, so only glass gets a parent to share with the rest.
    fine = levels.attach_new_node("fine") if panes.any() else levels
    if not panes.all():
        fine.attach_new_node(make_node(*only_used(rows, triangles[~panes])))
    if panes.any():
        glass = fine.attach_new_node(make_node(*only_used(rows, triangles[panes])))
        glass.set_transparency(TransparencyAttrib.M_alpha)
        glass.set_bin("fixed", 2)
    if part in BEHIND_GLASS:
        # A little further than the glass clears, since its pivot is not the body's.
        switch.add_switch(fine_within + 1.5, 0)
        return levels
    switch.add_switch(fine_within, 0)
    dark = rows.copy()
    dark["finish"][is_clear] = FINISHES.index("glass")
    levels.attach_new_node(make_node(*_coarse(dark, triangles)))
    switch.add_switch(1e6, fine_within)
    return levels


def _coarse(rows: np.ndarray, triangles: np.ndarray) -> Geometry:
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
