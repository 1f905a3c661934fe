"""A cup's trophy: a body and an emblem in the metal of its place, with enamel in the cup's colour."""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath

from game.files.document import read_document
from game.files.paths import MODELS
from game.importers.models.meshes import Model
from game.importers.models.reading import read_model
from game.track.themes import rgb
from game.view.render.glsl import vectors
from game.view.rigs.model_nodes import Piece, add_pieces

_FOLDER = MODELS / "ceremony"
_METALS, _SIZES = ("ffcc30", "e2e8f4", "d87c40"), (1.0, 0.88, 0.76)
"""By place. The sizes differ too, so that it is not told by colour alone."""


class Design(NamedTuple):
    body: str
    emblem: str
    colour: str


class Trophy(NamedTuple):
    cup: str
    """Its id."""
    place: int


@cache
def designs() -> dict[str, Design]:
    return {cup: Design(**row) for cup, row in read_document(_FOLDER / "trophies.yaml").data.items()}


def design_of(cup: str) -> Design:
    """A cup that is not listed always gets the same mix of the others' parts."""
    chance, listed = random.Random(cup), designs()
    return listed.get(cup) or Design(*map(chance.choice, zip(*listed.values(), strict=True)))


@cache
def _parts() -> Model:
    return read_model(_FOLDER / "trophies.glb")


def _sheen(normals: np.ndarray) -> np.ndarray:
    """Bands of light and dark, as polished metal mirrors a room. The shader's would mirror only dusk."""
    shades = 0.62 + 0.38 * np.cos(5.0 * normals[:, :1] + 3.0 * normals[:, 2:] - 1.0)
    return np.asarray(shades ** np.array([0.9, 1.15, 1.3, 0]))


def make_trophy(trophy: Trophy, light: tuple[float, float, float]) -> NodePath:
    """It stands on its origin, at most 0.58 m high, and belongs under a stage's actors. `light` is lamps'."""
    design, model, pieces = design_of(trophy.cup), _parts(), []
    mount = next(node.position for node in model.nodes if node.name == design.body)
    metal = np.array([*rgb(_METALS[trophy.place - 1]), 1]) ** 2.2
    for name, shift in (("base", 0.0), (design.body, 0.0), (design.emblem, mount)):
        for mesh in (each for each in model.meshes if name in model.names_of(each)):
            if mesh.material.name == "metal":
                colours = mesh.colours * metal * _sheen(mesh.normals)
                mesh = replace(mesh, material=replace(mesh.material, name="gloss"), colours=colours)
            pieces.append(Piece(replace(mesh, vertices=mesh.vertices + shift)))
    node, look = NodePath("trophy"), vectors(3)
    add_pieces(node, pieces, fine_within=100)
    look[0], look[2] = (*rgb(design.colour), 1), (*light, 0)
    node.set_shader_input("u_look", look)
    node.set_scale(_SIZES[trophy.place - 1])
    return node
