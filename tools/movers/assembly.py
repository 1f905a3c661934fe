"""Puts a walker or a hover craft together."""

from collections.abc import Callable, Mapping, Sequence

from game.config.mover import MoverSpec
from game.config.spec import validate
from game.files.document import read_document
from game.files.paths import MODELS
from tools.cars.assembly import nozzles
from tools.modelling import Node, Shape
from tools.movers.part import Part


def spec_of(name: str) -> MoverSpec:
    return validate(MoverSpec, [read_document(MODELS / "vehicles" / name / f"{name}.yaml")])


def assemble(
    spec: MoverSpec,
    *,
    half: Part,
    centre: Part,
    crew: Sequence[Node],
    cabin: Callable[[MoverSpec, Shape], Node],
    options: Mapping[str, Part],
    nozzle: tuple[float, float, float],
    moving: Sequence[Node],
) -> Node:
    """`half`, the `options` and the boost's `nozzle` are on the right, and are mirrored. `centre` is not."""
    x, y, z = nozzle
    parts = [
        *half.nodes(is_mirrored=True),
        *centre.nodes(),
        *(Node(name, children=part.nodes(is_mirrored=True)) for name, part in options.items()),
        *crew,
        cabin(spec, half.middle.mirrored() + centre.middle),
        *nozzles([(-x, y, z), nozzle]),
    ]
    return Node(spec.name, children=[Node("body", children=parts), *moving], is_packed=True)
