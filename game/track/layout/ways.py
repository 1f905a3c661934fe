"""How a track's roads and courses are named: by their place in its file, such as `main` or `roads.2`."""

from game.config.tracks.track import RelaySpec, RouteSpec, TrackSpec
from game.files.document import KeyPath
from game.files.errors import quoted

WAYS = {"main": "road", "relay": "relay", "rough": "walker course", "water": "water course"}


def road_key(road: int) -> str:
    """Roads are numbered from the main one, which is 0."""
    return f"roads.{road - 1}" if road else "main"


def is_road(way: str) -> bool:
    return way == "main" or way.startswith("roads.")


def path_of(way: str) -> KeyPath:
    return tuple(way.split("."))


def way_at(path: KeyPath) -> str:
    """The one that this key lies in. Empty if there is none."""
    if path[:1] == ("roads",) and path[1:]:
        return ".".join(path[:2])
    return path[0] if path and path[0] in WAYS else ""


def ways_of(spec: TrackSpec) -> dict[str, RouteSpec | RelaySpec]:
    """The roads come first."""
    roads = {road_key(at): each for at, each in enumerate([spec.main, *spec.roads])}
    ways = {**roads, "relay": spec.relay, "rough": spec.rough, "water": spec.water}
    return {name: each for name, each in ways.items() if each}


def way_words(spec: TrackSpec, way: str) -> str:
    """What follows "the" in a sentence."""
    if way in WAYS:
        return WAYS[way]
    name = spec.roads[int(path_of(way)[1])].name
    return f"road {quoted(name) if name else path_of(way)[1]}"
