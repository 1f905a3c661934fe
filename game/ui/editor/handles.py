"""The parts of a track that can be selected on the plan, and the grips of the one that is."""

from functools import lru_cache

import numpy as np

from game.config.spec import Spec
from game.config.tracks.track import Placed
from game.files.document import KeyPath
from game.track.build.shapes import in_world
from game.track.editing.layout import DraftLayout
from game.track.editing.things import anchors, area_of, places_of
from game.track.editing.values import Data, value_at
from game.ui.editor.viewport import Point, Viewport

_TURN_GRIP = 46.0  # canvas units from a thing's middle
_SAME_PLACE = 4.0  # canvas units


class Handles:
    def __init__(self, data: Data) -> None:
        found = dict(anchors(data))
        self.paths, self.places = list(found), np.array(list(found.values()), float).reshape(-1, 2)

    def under(self, viewport: Viewport, point: Point, reach: float) -> list[KeyPath]:
        """The nearest, and any that it hides."""
        points = viewport.on_canvas(self.places)
        gaps = np.hypot(*(points - point).T)
        if not len(gaps) or gaps.min() >= reach:
            return []
        hidden = np.flatnonzero(np.hypot(*(points - points[gaps.argmin()]).T) < _SAME_PLACE)
        return [self.paths[index] for index in hidden[gaps[hidden].argsort(kind="stable")]]


@lru_cache(2)
def handles_of(layout: DraftLayout) -> Handles:
    return Handles(layout.data)


def spec_at(layout: DraftLayout, path: KeyPath) -> Spec:
    found: object = layout.spec
    for key in path:
        found = found[int(key)] if isinstance(found, tuple) else getattr(found, key)
    assert isinstance(found, Spec)
    return found


def placement_of(layout: DraftLayout, path: KeyPath) -> Placed | None:
    """Of a thing that can be turned. A row with a far end is turned by that."""
    thing, values = spec_at(layout, path), value_at(layout.data, path)
    if "heading" not in type(thing).model_fields or "to" in values:
        return None
    return Placed(at=values["at"][:2], heading=values.get("heading", 0))


def grips_of(layout: DraftLayout, path: KeyPath, viewport: Viewport) -> dict[KeyPath, Point]:
    """Of the selected thing, by the key that each changes."""
    places = places_of(value_at(layout.data, path))
    grips = {key: viewport.point(place) for key, place in places.items() if key != ("at",)}
    if placed := placement_of(layout, path):
        ahead = _TURN_GRIP / viewport.scale
        if area := area_of(spec_at(layout, path)):
            grips["size",] = viewport.point(in_world(np.array(area.size) / 2, area))
            ahead = max(area.size[1] / 2 + ahead / 2, ahead)
        grips["heading",] = viewport.point(in_world((0, ahead), placed))
    return grips
