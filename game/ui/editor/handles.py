"""The places on the plan that can be taken hold of."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.config.spec import Spec
from game.config.tracks.track import Area, Placed
from game.files.document import KeyPath
from game.track.build.shapes import in_world
from game.track.editing.layout import DraftLayout
from game.track.editing.values import Data
from game.ui.editor.viewport import Point, Viewport

_TURN_GRIP = 46.0  # canvas units from a thing's middle


def _placed(value: object, path: KeyPath = ()) -> Iterator[tuple[KeyPath, list[float]]]:
    """Everything that has an `at`."""
    if isinstance(value, dict) and "at" in value:
        yield path, value["at"][:2]
    if isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            if isinstance(each, dict | list) and key != "at":
                yield from _placed(each, (*path, str(key)))


class Handles:
    def __init__(self, data: Data) -> None:
        found = dict(_placed(data))
        self.paths, self.places = list(found), np.array(list(found.values()), float).reshape(-1, 2)

    def under(self, viewport: Viewport, point: Point, reach: float) -> KeyPath | None:
        gaps = np.hypot(*(viewport.on_canvas(self.places) - point).T)
        return self.paths[int(gaps.argmin())] if len(gaps) and gaps.min() < reach else None


@lru_cache(2)
def handles_of(layout: DraftLayout) -> Handles:
    return Handles(layout.data)


def spec_at(layout: DraftLayout, path: KeyPath) -> Spec:
    found: object = layout.spec
    for key in path:
        found = found[int(key)] if isinstance(found, tuple) else getattr(found, key)
    assert isinstance(found, Spec)
    return found


def grips_of(layout: DraftLayout, path: KeyPath, viewport: Viewport) -> dict[str, Point]:
    """Of the selected thing, by the key that each changes."""
    thing, grips = spec_at(layout, path), {}
    if isinstance(thing, Placed):
        ahead = _TURN_GRIP / viewport.scale
        if isinstance(thing, Area):
            grips["size"] = viewport.point(in_world(np.array(thing.size) / 2, thing))
            ahead = thing.size[1] / 2 + ahead / 2
        grips["heading"] = viewport.point(in_world((0, ahead), thing))
    return grips
