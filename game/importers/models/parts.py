"""The names that make a model's node a part that the game moves or shows, as the manual lists them."""

from functools import lru_cache

from game.importers.models.meshes import Model, ModelMesh

HULL = "hull"
"""All that belongs to no other part."""
WHEELS = ("wheel_fl", "wheel_fr", "wheel_rl", "wheel_rr")
COCKPIT_PARTS = (
    *("cockpit", "needle", "steering_wheel"),
    *(f"cockpit_{name}" for name in ("eye", "speed_needle", "horizon", "compass", "mirror")),
    *(f"cockpit_{name}" for name in ("speed", "gear", "charge", "legs")),
    *(f"cockpit_{name}_{side}" for name in ("stick", "arm", "wrist", "mirror") for side in ("left", "right")),
)
BEHIND_GLASS = ("seated_driver", "seen_through_glass")
DOORS, RIM = "doors", "rim"
FANS = ("fan_left", "fan_right")
ARCH_EDGE, WIDE_ARCH_EDGE = "arch_edge", "arch_edge_wide"
CLOSE, MIDDLE, FAR = LEVELS = ("level_close", "level_middle", "level_far")
STEPS, GRIPS = (tuple(f"boarding_{kind}_{number}" for number in range(1, 7)) for kind in ("step", "grip"))
HOLDS = (*(f"boarding_{name}" for name in ("seat", "hand", "foot", "handle", "sill")), *STEPS, *GRIPS)
FIGURE_PARTS = ("figure_chest", "figure_head", "figure_arm", "figure_forearm")
PARTS = (
    *("body", "thigh", "knee", "shin", "ankle", "foot", "pod"),
    *("boarding_door", "boarding_doorway", "boarding_canopy", "boost_left", "boost_right"),
    *(DOORS, ARCH_EDGE, WIDE_ARCH_EDGE),
    "boarding_interior",
    *FANS,
    *HOLDS,
    *FIGURE_PARTS,
    *BEHIND_GLASS,
    *COCKPIT_PARTS,
    *WHEELS,
)


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """Blender numbers its duplicates, as in `Wheel_FL.001`."""
    return name.lower().partition(".")[0].replace(" ", "_").replace("-", "_")


def plain_names(model: Model, mesh: ModelMesh) -> set[str]:
    """Of all the nodes that a mesh is under."""
    return set(map(plain_name, model.names_of(mesh)))


def named_parts(model: Model) -> dict[int, str]:
    """The nodes that are parts, each with its part's name. Of two with one name, only one is."""
    first = {plain_name(node.name): index for index, node in reversed(list(enumerate(model.nodes)))}
    return {index: name for name, index in first.items() if name in PARTS}


def part_of(mesh: ModelMesh, parts: dict[int, str]) -> str:
    return next((parts[index] for index in reversed(mesh.nodes) if index in parts), HULL)
