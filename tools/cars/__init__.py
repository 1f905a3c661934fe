"""The cars. Each has a file in designs/, which the other files here turn into a model."""

from functools import partial
from importlib import import_module

from tools.cars.rims import shared_rims
from tools.cars.room import ROOMS
from tools.modelling import Node


def _build(name: str) -> Node:
    # The cabins are made to `ROOMS`, so they import this package before it can import them.
    from tools.cars.assembly import assemble

    return assemble(name, import_module(f"tools.cars.designs.{name}").DESIGN)


RECIPES = {f"vehicles/{name}/{name}.glb": partial(_build, name) for name in ROOMS}
RECIPES["parts/rims.glb"] = shared_rims
