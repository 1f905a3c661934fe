"""Merges the meshes of a model's part into as few draw calls as their materials allow."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath, SceneGraphReducer, Texture, TransparencyAttrib

from game.importers.models.meshes import Material, ModelMesh
from game.importers.models.parts import BEHIND_GLASS, CLOSE, COCKPIT_PARTS, FAR, LEVELS, MIDDLE, plain_name
from game.track.build.shapes import Geometry, joined
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.shadows import CUTOUT, SHADOW_MASK
from game.view.rigs.levels import coarse_copy, level_node, switch_between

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
    "plate",
)
"""Material names that the shader knows. Any other is matte, or glossy if it is smooth."""
VARIANTS = "variants"
"""The tag of a node that needs more of the vehicles' shader. Its value lists the shader's macros."""
BACKS = "backs"
"""The name of a node that holds the back faces of double-sided materials."""
CALIPER, DOOR, ON_RIM = 4, 9, 0.25
"""With a wheel's number from 1, these make the `part` of moving_parts.glsl."""
_TYRE = 0.35
"""Where no material is named `rim`, whatever in a wheel is brighter than this is its rim."""
_SOLID = 0.98


class _Pass(NamedTuple):
    """One drawing of some triangles."""

    texture: Texture | None
    cutoff: float = 0.0
    """Pixels with less alpha are left out."""
    is_blended: bool = False
    is_back: bool = False


class Piece(NamedTuple):
    """A mesh, about its part's pivot."""

    mesh: ModelMesh
    levels: tuple[str, ...] = LEVELS
    moves_as: int = 0
    """Its `part` in moving_parts.glsl."""
    is_rim: bool | None = False
    """None if only its brightness tells."""


def add_pieces(part: NodePath, pieces: list[Piece], fine_within: float) -> None:
    """Beyond `fine_within` metres they are drawn more coarsely."""
    found: dict[_Pass, list[tuple[Geometry, Piece]]] = defaultdict(list)
    for piece in pieces:
        mesh, rows = piece.mesh, _rows(piece)
        for each in _passes(mesh.material, rows["color"][:, 3] / 255):
            found[each].append(((rows, mesh.triangles), piece))
            if mesh.material.is_double_sided:
                # Light is worked out for each vertex, so the other side needs normals of its own.
                back = rows.copy()
                back["normal"] *= -1
                found[each._replace(is_back=True)].append(((back, mesh.triangles[:, ::-1]), piece))
    modelled = {piece.levels[0] for piece in pieces if len(piece.levels) == 1}
    for each, geometries in found.items():
        drawn = _levels(part.name, geometries, modelled, fine_within)
        drawn.reparent_to(part)
        _set_state(drawn, each)


def flatten(parent: NodePath) -> None:
    """Merges all that is under it and has the same state."""
    reducer, node = SceneGraphReducer(), parent.node()
    # Or it would keep to the size that the driver prefers, which can be a thousand triangles.
    reducer.clear_gsg()
    reducer.apply_attribs(node)
    reducer.flatten(node, ~0)
    reducer.collect_vertex_data(node, 0)
    reducer.unify(node, False)


def _rows(piece: Piece) -> np.ndarray:
    mesh = piece.mesh
    material, name = mesh.material, plain_name(mesh.material.name)
    finish = FINISHES.index(name if name in FINISHES else "gloss" if material.roughness < 0.4 else "matte")
    colours = np.maximum(
        mesh.colours * ((1, 1, 1, material.colour[3]) if name == "paint" else material.colour), 0
    )
    colours **= (1 / 2.2, 1 / 2.2, 1 / 2.2, 1)
    is_rim = colours[:, :3].max(axis=1, keepdims=True) > _TYRE if piece.is_rim is None else piece.is_rim
    return rows_of(
        vertex=mesh.vertices,
        normal=mesh.normals,
        color=to_bytes(colours),
        texcoord=_across_plates(mesh) if name == "plate" and not material.texture else mesh.uv,
        finish=np.full((len(colours), 1), float(finish)),
        part=np.full((len(colours), 1), piece.moves_as) + ON_RIM * is_rim,
    )


def _across_plates(mesh: ModelMesh) -> np.ndarray:
    """From 0 to 1 over each plate, rightward and upward for a reader. No two may face the same way."""
    uv = np.zeros_like(mesh.uv)
    facing = np.round(np.arctan2(mesh.normals[:, 1], mesh.normals[:, 0]) / (np.pi / 2)) % 4
    for quarter, right in enumerate(((0, 1, 0), (-1, 0, 0), (0, -1, 0), (1, 0, 0))):
        if (plate := facing == quarter).any():
            flat = mesh.vertices[plate] @ np.transpose([right, (0, 0, 1)])
            uv[plate] = (flat - flat.min(axis=0)) / np.maximum(np.ptp(flat, axis=0), 1e-6)
    return uv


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


def _levels(
    part: str, pieces: list[tuple[Geometry, Piece]], modelled: set[str], fine_within: float
) -> NodePath:
    """`modelled` are the levels that the part has meshes of its own for."""
    if part in COCKPIT_PARTS:
        return NodePath(make_node(*joined([geometry for geometry, _ in pieces])))
    names = [CLOSE, MIDDLE] if modelled - {FAR} else [MIDDLE]
    levels = {name: _level(name, [each for each, piece in pieces if name in piece.levels]) for name in names}
    if part in BEHIND_GLASS and FAR not in modelled:
        # A little further than the glass clears, since its pivot is not the body's.
        return switch_between(levels, fine_within + 1.5)
    if FAR in modelled:
        far = [each for each, piece in pieces if FAR in piece.levels]
    else:
        far = [each for each, piece in pieces if piece.levels in (LEVELS, (MIDDLE,))]
        far = [coarse_copy(*joined(far))] if far else []
    return switch_between({**levels, FAR: _level(FAR, far)}, fine_within)


def _level(name: str, geometries: list[Geometry]) -> NodePath:
    if not geometries:
        return NodePath(name)
    rows, triangles = joined(geometries)
    clear = FINISHES.index("clear_glass")
    if name == FAR:
        # From afar, glass is dark and hides what is behind it.
        rows["finish"][rows["finish"] == clear] = FINISHES.index("glass")
    return level_node(rows, triangles, rows["finish"][triangles[:, 0], 0] == clear)
