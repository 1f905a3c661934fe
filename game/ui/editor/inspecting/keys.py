"""How the inspector shows a track's keys: their labels, and the ranges of their sliders."""

from game.config.spec import Declaration
from game.files.document import KeyPath
from game.ui.editor.inspecting.number_row import Range
from game.ui.style import words

_USUAL: dict[str, Range] = {
    "heading": (-180, 180, 5),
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
    "areas.sizes": (0.2, 5, 0.1),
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
PARTS = {
    "at": ("East", "North"),
    "to": ("End east", "End north"),
    "climb": ("Ledges east", "Ledges north"),
    "size": ("Width", "Length", "Height"),
    "sizes": ("Smallest", "Largest"),
    "spacing": ("Space across", "Space along"),
    "heights": ("Lowest", "Highest"),
    "travel": ("Travel east", "Travel north", "Travel up"),
}
"""The labels of the keys that hold several numbers."""
_LABELS = {
    "land.surface": "Ground",
    "land.scale": "Hill spacing",
    "land.water": "Water level",
    "land.ramp": "Plane's slope",
    "landmarks.name": "Which",
    "roads.name": "Road's name",
    "points.bank": "Banking",
    "points.name": "Corner's name",
    "breakables.prop": "Which",
    "breakables.side": "Follows the edge",
    "areas.rows": "In rows",
    "challenges.parks": "Hidden vehicle",
    "round": "Roundness",
}
STARTS = {"radius": 30, "edge": 40, "down": 12, "water": -2, "level": 0, "spacing": 3, "period": 30}
"""What an unset number starts from."""
UNSET = {"side": "no"}


def full_name(path: KeyPath, key: str) -> str:
    """Such as `hills.height`."""
    owners = [part for part in path if not part.isdigit()]
    return ".".join([*owners[-1:], key])


def label_of(path: KeyPath, declared: Declaration) -> str:
    return _LABELS.get(full_name(path, declared.key)) or _LABELS.get(declared.key) or words(declared.key)


def usual_range(path: KeyPath, key: str) -> Range | None:
    return _USUAL.get(full_name(path, key)) or _USUAL.get(key)
