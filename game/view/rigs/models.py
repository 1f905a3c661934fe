"""Loads a model as its parts: the nodes with the manual's names, the listed wheels, and the rest."""

import math
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from panda3d.core import GeomNode, LPoint3, NodePath

from game.config.blueprint import Blueprint, shipped_vehicles
from game.config.vehicles.kit import FittedParts
from game.config.vehicles.vehicle import ModelWheelSpec
from game.files.errors import InputError
from game.files.storage import stamp
from game.importers.model_file import open_model
from game.importers.models.meshes import NO_MATERIAL, Material, Model, ModelMesh, rotation, unit
from game.importers.models.names import is_caliper, lamp_material
from game.importers.models.parts import (
    ARCH_EDGE,
    CLOSE,
    COCKPIT_PARTS,
    DOORS,
    FAR,
    HULL,
    LEVELS,
    MIDDLE,
    RIM,
    WHEELS,
    named_parts,
    part_of,
    plain_name,
    plain_names,
)
from game.importers.models.reading import read_model
from game.importers.models.wheels import ModelWheel, cut_wheels, ground_centre
from game.view.rigs.fitted import offered, shared_rims, with_parts
from game.view.rigs.model_nodes import CALIPER, DOOR, Piece, add_pieces

LISTED_WHEELS = "listed wheels"
"""A part that stands on the ground between the wheels, with a child at each hub. In it, `SPINNING` turns."""
SPINNING = "spinning"
BONNET = "bonnet"
"""The tag of the node in a car's whole cockpit that holds the paint ahead of the windscreen."""
_BONNET_AHEAD, _BONNET_BELOW = 0.9, 0.2  # m from the eye
_FINE_WITHIN = 20.0  # m
_STOCK = FittedParts()
_BARE_BODY, _BARE_WHEEL = Material("paint"), Material("matte", (0.03, 0.03, 0.035, 1.0))


class Fitting(NamedTuple):
    """A vehicle's `model_` keys, as far as they change the parts, and what is fitted to it."""

    scale: float = 1.0
    turn: tuple[float, float, float] = (0.0, 0.0, 0.0)
    has_parts: bool = True
    hidden: tuple[str, ...] = ()
    wheels: tuple[ModelWheelSpec, ...] = ()
    fitted: FittedParts = _STOCK


def load_model(path: Path, fitting: Fitting | None = None) -> dict[str, NodePath]:
    """A copy of each part, unrotated and placed at its pivot. All the rest is in `hull`."""
    parts = _parts(path, stamp(path), fitting or Fitting())
    return {name: part.copy_to(NodePath()) for name, part in parts.items()}


def forget_models() -> None:
    """Frees those that no rig is using. Any that is asked for again is read again."""
    _parts.cache_clear()


def vehicle_parts(blueprint: Blueprint, fitted: FittedParts = _STOCK) -> dict[str, NodePath]:
    """Its model as its file fits it, with any cabin that it borrows."""
    spec = blueprint.spec
    turn = spec.model_heading, spec.model_pitch, spec.model_roll
    fitting = Fitting(spec.model_scale, turn, spec.model_parts, spec.model_hidden, spec.model_wheels, fitted)
    parts = load_model(blueprint.model, fitting)
    if spec.model_cabin:
        lender = load_model(shipped_vehicles()[spec.model_cabin].with_suffix(".glb"))
        parts = {name: part for name, part in parts.items() if name not in COCKPIT_PARTS}
        parts |= {name: part for name, part in lender.items() if name in COCKPIT_PARTS}
    return parts


def offered_parts(blueprint: Blueprint) -> dict[str, tuple[str, ...]]:
    """By slot, the ids that it can be fitted with. `stock` is always the first."""
    offers = offered(_names(blueprint))
    return offers | {"rims": ("stock",)} if blueprint.spec.model_wheels else offers


def has_stance(blueprint: Blueprint) -> bool:
    """Whether its model says how much room its wheels have."""
    return _names(blueprint) >= {ARCH_EDGE, *WHEELS} and not blueprint.spec.model_wheels


def part_meshes(blueprint: Blueprint, slot: str, name: str) -> list[ModelMesh]:
    """One of `offered_parts` alone, as it is from close by. A rim faces +X."""
    model, wanted = _model(blueprint.model, stamp(blueprint.model)), {f"{slot}_{name}"}
    if slot == "rims":
        model, wanted = (model, {"wheel_fr", RIM}) if name == "stock" else (shared_rims(), {f"rim_{name}"})
    named = ((mesh, plain_names(model, mesh)) for mesh in model.meshes)
    return [mesh for mesh, names in named if names >= wanted and names.isdisjoint((MIDDLE, FAR))]


def panel_rectangle(part: NodePath) -> tuple[float, float, float, float]:
    """A part's lowest x and z about its pivot, its width and its height."""
    low, high = part.get_tight_bounds(part) or (LPoint3(), LPoint3())
    return low.x, low.z, max(high.x - low.x, 1e-3), max(high.z - low.z, 1e-3)


def points_of(model: NodePath) -> np.ndarray:
    """Every vertex of some parts that are not turned, about their parent's origin. The origin is one too."""
    found: list[np.ndarray] = [np.zeros((1, 3))]
    for path in model.find_all_matches("**/+GeomNode"):
        if isinstance(node := path.node(), GeomNode):
            shift = tuple(path.get_pos(model.get_parent()))
            for geom in node.get_geoms():
                # There is one array, and each of its rows starts with the place.
                rows = geom.get_vertex_data().get_array(0)
                numbers = np.frombuffer(rows.get_handle().get_data(), np.float32)
                found.append(numbers.reshape(rows.get_num_rows(), -1)[:, :3] + shift)
    return np.vstack(found)


def _names(blueprint: Blueprint) -> set[str]:
    return _node_names(blueprint.model, stamp(blueprint.model)) if blueprint.spec.model_parts else set()


@lru_cache(maxsize=32)
def _node_names(path: Path, _stamp: object) -> set[str]:
    """A model that cannot be read has none. Whoever draws it says why."""
    try:
        return {plain_name(str(node.get("name"))) for node in open_model(path).document["nodes"]}
    except InputError:
        return set()


@lru_cache(maxsize=1)
def _model(path: Path, _stamp: object) -> Model:
    """Kept, since a garage fits one part after another to the same model."""
    return read_model(path)


@lru_cache(maxsize=32)
def _parts(path: Path, stamped: object, fitting: Fitting) -> dict[str, NodePath]:
    matrix = rotation(*fitting.turn) * fitting.scale
    model, named = _model(path, stamped).without(fitting.hidden).turned(matrix), {}
    if fitting.has_parts:
        named = named_parts(model)
        model = with_parts(model, {plain_name(node.name) for node in model.nodes}, fitting.fitted)
    if fitting.wheels:
        named = {index: name for index, name in named.items() if name not in WHEELS}
    parts = {name: NodePath(name) for name in (HULL, *named.values())}
    for index, name in named.items():
        parts[name].set_pos(*model.nodes[index].position)
    owned = defaultdict(list)
    for mesh in model.meshes:
        owned[part_of(mesh, named)].append(mesh)
    outside = [*owned.pop(HULL, ()), *owned.pop("body", ())]
    # The chase camera stands further behind a long vehicle, which must not turn coarse before it.
    length = np.ptp(np.concatenate([mesh.vertices[:, 1] for mesh in outside] or [[0.0]]))
    fine_within = max(_FINE_WITHIN, 3.5 * float(length))
    wheels = [
        ModelWheel(np.array(each.hub), unit(np.array(each.axle)), each.radius, each.width).moved(matrix)
        for each in fitting.wheels
    ]
    rest, cut = cut_wheels(outside, wheels)
    for mesh in rest:
        owned[part_of(mesh, named)].append(
            mesh if fitting.has_parts else _with_game_material(mesh, _BARE_BODY)
        )
    if parts.keys() >= {"cockpit", "cockpit_eye", *WHEELS}:
        owned["cockpit"] = _without_the_bonnet(owned["cockpit"], parts["cockpit"], parts["cockpit_eye"])
    pieces: dict[str, list[Piece]] = defaultdict(list)
    for name, meshes in owned.items():
        # These two are drawn with the body, which saves their draw calls.
        shell = "body" if "body" in parts else HULL
        holder = shell if name in (DOORS, "seen_through_glass") else name
        pivot = tuple(parts[holder].get_pos())
        about_pivot = [replace(each, vertices=each.vertices - pivot) for each in meshes]
        pieces[holder] += _pieces(model, name, about_pivot) if fitting.has_parts else map(Piece, about_pivot)
    for name, found in pieces.items():
        add_pieces(parts[name], found, fine_within)
    for number, meshes in enumerate(cut, start=1):
        if not meshes:
            raise InputError(path, f"has no piece that lies wholly within wheel {number} of model_wheels.")
    if wheels:
        parts[LISTED_WHEELS] = ground = NodePath(LISTED_WHEELS)
        ground.set_pos(*ground_centre(wheels, cut))
        for wheel, meshes in zip(wheels, cut, strict=True):
            _wheel_node(model, wheel, meshes, fine_within).wrt_reparent_to(ground)
    return parts


def _without_the_bonnet(meshes: list[ModelMesh], cockpit: NodePath, eye: NodePath) -> list[ModelMesh]:
    """That gets a node of its own, so that the rest of the cabin need not pay for a livery."""
    rest, bonnet = list[ModelMesh](), list[Piece]()
    for mesh in meshes:
        _, y, z = (mesh.vertices[mesh.triangles].mean(axis=1) - tuple(eye.get_pos())).T
        is_outside = (y > _BONNET_AHEAD) & (z < -_BONNET_BELOW) & (plain_name(mesh.material.name) == "paint")
        if is_outside.any():
            about_pivot = replace(mesh, vertices=mesh.vertices - tuple(cockpit.get_pos()))
            bonnet.append(Piece(about_pivot.with_triangles(is_outside)))
        if not is_outside.all():
            rest.append(mesh.with_triangles(~is_outside) if is_outside.any() else mesh)
    if bonnet:
        node = cockpit.attach_new_node(cockpit.name)
        node.set_tag(BONNET, BONNET)
        add_pieces(node, bonnet, math.inf)
    return rest


def _pieces(model: Model, part: str, meshes: list[ModelMesh]) -> list[Piece]:
    """As the names of their nodes and materials have it."""
    pieces, names_its_rim = [], any(plain_name(mesh.material.name) == RIM for mesh in meshes)
    for mesh in meshes:
        names = plain_names(model, mesh)
        anywhere = (CLOSE, MIDDLE) if part == "seen_through_glass" else LEVELS
        piece = Piece(
            mesh, tuple(each for each in LEVELS if each in names) or anywhere, DOOR * (part == DOORS)
        )
        if part in WHEELS:
            is_rim = plain_name(mesh.material.name) == RIM if names_its_rim or mesh.material.texture else None
            moves_as = WHEELS.index(part) + 1 + CALIPER * ("caliper" in names)
            piece = piece._replace(moves_as=moves_as, is_rim=is_rim)
        pieces.append(piece)
    return pieces


def _with_game_material(mesh: ModelMesh, bare: Material) -> ModelMesh:
    """In an imported model, a material named like a lamp glows, and a mesh with no colour gets `bare`."""
    if mesh.material is NO_MATERIAL and mesh.colours.min() == 1:
        return replace(mesh, material=bare)
    lamp = lamp_material(mesh.material.name)
    return replace(mesh, material=replace(mesh.material, name=lamp)) if lamp else mesh


def _wheel_node(model: Model, wheel: ModelWheel, meshes: list[ModelMesh], fine_within: float) -> NodePath:
    """At its hub, and set straight if the model has it steered."""
    x, y, z = wheel.axle * math.copysign(1, wheel.axle[0])
    straight = rotation(math.degrees(math.atan2(y, x)), 0, -math.degrees(math.atan2(z, math.hypot(x, y)))).T
    node, calipers, spinning = NodePath("wheel"), list[ModelMesh](), list[ModelMesh]()
    for mesh in meshes:
        stands_still = any(map(is_caliper, [*model.names_of(mesh)[-2:], mesh.material.name]))
        moved = _with_game_material(mesh, _BARE_WHEEL).moved(straight, -wheel.hub @ straight)
        (calipers if stands_still else spinning).append(moved)
    add_pieces(node, list(map(Piece, calipers)), fine_within)
    # A texture does not tell the rim from the tyre.
    turning = [Piece(mesh, is_rim=False if mesh.material.texture else None) for mesh in spinning]
    add_pieces(node.attach_new_node(SPINNING), turning, fine_within)
    node.set_pos(*wheel.hub)
    return node
