"""What the editor calls the parts of a track."""

from game.files.document import KeyPath
from game.files.errors import printable
from game.track.editing.values import Data, value_at
from game.track.problems import WAYS, Problem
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
