"""The parts of a track that can be selected on the plan: their handles, and what the editor calls them."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from game.config.spec import Spec
from game.config.tracks.track import Area, Placed
from game.files.document import KeyPath
from game.files.errors import printable
from game.track.build.shapes import in_world
from game.track.editing.layout import DraftLayout
from game.track.editing.values import Data, value_at
from game.track.problems import WAYS, Problem
from game.ui.editor.viewport import Point, Viewport
from game.ui.style import words

_NAMES = {
    "hills": "Hill",
    "lakes": "Lake",
    "pads": "Paved area",
    "ramps": "Ramp",
    "boulders": "Boulders",
    "tandem": "Drift zone",
    "spawn": "Roam start",
}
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


def name_of(data: Data, path: KeyPath) -> str:
    """Points are numbered as in the file's errors and on `check`'s map."""
    if not path:
        return "Track"
    thing = value_at(data, path)
    if path[0] in WAYS and path[1:2] != ("pieces",):
        return f"{WAYS[path[0]].capitalize()}{f' point {path[2]}' if len(path) > 2 else ''}"
    if path[2:3] == ("gates",) and len(path) > 3:
        return f"Gate {int(path[3]) + 1}"
    if path[0] in _NAMES or not isinstance(thing, dict):
        return _NAMES.get(path[0], words(path[0]))
    if path[0] == "challenges":
        return printable(thing["name"])
    return words(printable(thing.get("kind") or thing.get("name") or thing.get("vehicle") or path[0]))


def problem_text(data: Data, problem: Problem) -> str:
    if problem.kind in ("landmark", "failure") or not problem.key:
        return f"{problem.words[:1].upper()}{problem.words[1:]}."
    return f"{name_of(data, problem.key)}: {problem.words}."
