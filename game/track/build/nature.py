"""What models/nature.yaml says of trees, rocks and smaller plants."""

from functools import cache

from game.config.spec import Spec, validate
from game.files.document import read_document
from game.files.paths import MODELS


class Nature(Spec):
    trees: dict[str, float]
    rocks: tuple[str, ...]
    undergrowth: dict[str, float]
    ground_cover: dict[str, float]
    far_woods: tuple[str, ...]

    def sway(self, prop: str) -> float:
        return self.trees.get(prop) or self.undergrowth.get(prop) or self.ground_cover.get(prop, 0.0)

    def is_leafy(self, prop: str) -> bool:
        """Whether the sun shines through it."""
        return self.sway(prop) > 0 or prop in self.far_woods


@cache
def nature() -> Nature:
    return validate(Nature, [read_document(MODELS / "nature.yaml")])
