"""Chooses among a model's fitted parts, and puts other rims on its wheels."""

from dataclasses import replace
from functools import cache
from typing import get_args

import numpy as np

from game.config.vehicles.kit import Arches, Bumpers, FittedParts, RimStyle, Wing
from game.files.paths import MODELS
from game.importers.models.meshes import Model, ModelMesh, Node
from game.importers.models.parts import RIM, WHEELS, plain_names
from game.importers.models.reading import read_model

_SLOTS = {"wing": get_args(Wing), "bumpers": get_args(Bumpers), "arches": get_args(Arches)}


def offered(names: set[str]) -> dict[str, tuple[str, ...]]:
    """By slot, the ids that a model with nodes of these plain names can be fitted with."""
    slots = {
        slot: tuple(each for each in ids if each == "stock" or f"{slot}_{each}" in names)
        for slot, ids in _SLOTS.items()
    }
    return slots | {"rims": get_args(RimStyle) if names >= {RIM, *WHEELS} else ("stock",)}


def with_parts(model: Model, names: set[str], parts: FittedParts) -> Model:
    """Without the parts that are not chosen. `names` are the plain ones of its nodes."""
    offers = offered(names)
    chosen = {slot: each if each in offers[slot] else "stock" for slot, each in parts._asdict().items()}
    others = {f"{slot}_{each}" for slot, ids in _SLOTS.items() for each in ids if each != chosen[slot]}
    model = replace(model, meshes=[each for each in model.meshes if not others & plain_names(model, each)])
    if chosen["rims"] != "stock":
        for index, wheel in enumerate(WHEELS):
            model = _with_rim(model, wheel, 1 if index % 2 else -1, chosen["rims"])
    return model


@cache
def shared_rims() -> Model:
    """Each is a node `rim_` and its style. It has a radius of 1 round the origin, and faces +X."""
    return read_model(MODELS / "parts" / "rims.glb")


def _with_rim(model: Model, wheel: str, side: int, style: str) -> Model:
    """The new rim is as large as the wheel's own, and reaches as far out."""
    own = [mesh for mesh in model.meshes if plain_names(model, mesh) >= {wheel, RIM}]
    if not own:
        return model
    points = np.concatenate([mesh.vertices for mesh in own])
    low, high = points.min(axis=0), points.max(axis=0)
    hub = np.array([high[0] if side > 0 else low[0], *(low[1:] + high[1:]) / 2])
    matrix = np.diag((side, 1, 1)) * (high[2] - low[2]) / 2
    holder = next(at for at in own[0].nodes if wheel in plain_names(model, replace(own[0], nodes=(at,))))
    rims, nodes, new = shared_rims(), list(model.nodes), list[ModelMesh]()
    for mesh in rims.meshes:
        if f"rim_{style}" in (names := rims.names_of(mesh)):
            lineage = (holder, *range(len(nodes), len(nodes) + len(names)))
            nodes += [Node(name, hub, parent) for name, parent in zip(names, lineage, strict=False)]
            new.append(replace(mesh.moved(matrix, hub), nodes=lineage))
    return replace(model, nodes=nodes, meshes=[each for each in model.meshes if each not in own] + new)
