"""How the inspector shows a track's keys: their words, and the ranges of their sliders."""

from game.files.document import KeyPath
from game.language import _
from game.ui.challenges.words import GOALS, KINDS
from game.ui.editor.inspecting.number_row import Range
from game.ui.editor.thing_names import piece_name
from game.ui.names import Words, name_of, words_of

_USUAL: dict[str, Range] = {
    "turn": (-180, 180, 5),
    "size": (10, 600, 10),
    "seed": (0, 1000, 1),
    "points.radius": (8, 200, 2),
    "points.width": (6, 40, 1),
    "points.bank": (0, 25, 1),
    "land.relief": (0, 60, 1),
    "land.scale": (30, 600, 10),
    "land.rise": (-50, 200, 5),
    "land.reach": (20, 800, 20),
    "land.water": (-30, 30, 0.5),
    "plateaus.level": (-20, 200, 0.5),
    "plateaus.edge": (5, 100, 1),
    "cliffs.top": (0, 200, 0.5),
    "coasts.shore": (5, 100, 5),
    "districts.size": (50, 2000, 10),
    "landmarks.level": (-20, 200, 0.5),
    "hills.height": (-50, 250, 5),
    "hills.edge": (5, 300, 5),
    "hills.size": (20, 1000, 10),
    "lakes.size": (20, 1000, 10),
    "craters.rim": (0, 300, 5),
    "craters.foot": (-50, 200, 1),
    "craters.flank": (20, 800, 10),
    "lava_lakes.level": (-20, 200, 0.5),
    "patches.edge": (2, 100, 2),
    "buildings.size": (8, 400, 2),
    "buildings.height": (-20, 80, 0.5),
    "areas.size": (5, 400, 5),
    "areas.spacing": (1, 60, 1),
    "areas.margin": (0.5, 30, 0.5),
    "crowds.size": (1, 100, 1),
    "breakables.count": (1, 40, 1),
    "breakables.gap": (-10, 20, 0.2),
    "breakables.spacing": (0.5, 30, 0.5),
    "pads.size": (10, 300, 5),
    "pads.height": (-20, 80, 0.5),
    "boulders.size": (5, 200, 5),
    "boulders.heights": (0.1, 5, 0.1),
    "ramps.height": (0.1, 10, 0.1),
    "props.size": (0.1, 20, 0.1),
    "props.mass": (1, 1000, 1),
    "props.travel": (-100, 100, 1),
    "props.period": (2, 60, 1),
    "challenges.target": (1, 300, 1),
    "places.radius": (5, 200, 5),
}
"""Where a key's whole range would make its slider too coarse."""
STARTS = {"radius": 30, "edge": 40, "down": 12, "water": -2, "level": 0, "spacing": 3, "period": 30}
"""What an unset number starts from."""
_VALUES = {"time": "time of day", "weather": "weather", "surface": "surface"}
"""By key, the group that names its values."""


def full_name(path: KeyPath, key: str) -> str:
    """Such as `hills.height`."""
    owners = [part for part in path if not part.isdigit()] or ["track"]
    return f"{owners[-1]}.{key}"


def key_words(path: KeyPath, key: str, count: int = 0) -> Words:
    name, about = words_of("track key", full_name(path, key), key)
    return Words(name.format(number=count), about)


def value_name(path: KeyPath, key: str, value: str | None) -> str:
    """Of one of a key's choices."""
    if value is None:
        return name_of("track key's value", "none" if key == "side" else "auto")
    if full_name(path, key) == "pieces.kind":
        return piece_name(value)
    if key in ("vehicle", "needs"):
        return _(KINDS[value])
    if key == "goal":
        return next(_(names[0]) for goal, names in GOALS.items() if goal == value)
    return name_of(_VALUES.get(key, "track key's value"), value)


def usual_range(path: KeyPath, key: str) -> Range | None:
    return _USUAL.get(full_name(path, key)) or _USUAL.get(key)
