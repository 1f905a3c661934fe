"""The things that can be put on a track, and what each starts as."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from game.config.tracks.pieces import AFLOAT, DEFAULTS, FOR_ROADS, PieceKind
from game.files.document import KeyPath
from game.files.errors import InputError
from game.track.editing.layout import DraftLayout
from game.track.editing.points import inserted
from game.track.editing.values import Data, rounded, rounded_place, value_at, with_item, with_value
from game.track.model import Floats
from game.track.themes import THEMES, load_theme

Added = tuple[Data, KeyPath]
Add = Callable[[DraftLayout, Floats], Added]
_BELOW_THE_ROAD = 2.0
_ON_THE_WAY = 25.0  # m beyond its edge, within which a click means the way


class Placeable(NamedTuple):
    name: str
    about: str
    add: Add


def with_water(layout: DraftLayout) -> Data:
    """Gives the water a level under the lowest road, if it has none."""
    if layout.spec.land.water is not None:
        return layout.data
    lowest = min((each.points[:, 2].min() for each in layout.ribbons.values()), default=0.0)
    data: Data = with_value(layout.data, ("land", "water"), rounded(lowest - _BELOW_THE_ROAD, 1))
    return data


def _degrees(direction: Floats) -> float:
    """As a heading in a track's file."""
    return rounded(math.degrees(math.atan2(-direction[0], direction[1])))


def _heading(layout: DraftLayout, place: Floats) -> Data:
    """Along the nearest way."""
    if not (found := layout.nearest(place)):
        return {}
    return {"heading": _degrees(layout.ribbons[found[1]].forwards[found[2]])}


def _along_the_way(layout: DraftLayout, place: Floats) -> Data:
    return {"at": rounded_place(place), **_heading(layout, place)}


def _facing_north(key: str, **values: object) -> Add:
    return lambda layout, place: with_item(layout.data, (key,), {"at": rounded_place(place), **values})


def _aligned(key: str, **values: object) -> Add:
    return lambda layout, place: with_item(layout.data, (key,), values | _along_the_way(layout, place))


def _lake(layout: DraftLayout, place: Floats) -> Added:
    return with_item(with_water(layout), ("lakes",), {"at": rounded_place(place), "size": [110, 80]})


def _pad(layout: DraftLayout, place: Floats) -> Added:
    height = rounded(layout.road_height(place), 1)
    return with_item(layout.data, ("pads",), {"at": rounded_place(place), "size": [60, 60], "height": height})


def _landmark(layout: DraftLayout, place: Floats) -> Added:
    """The theme's own in turn, facing the nearest way."""
    own = load_theme(layout.spec.theme).landmarks if layout.spec.theme in THEMES else ()
    names = own or load_theme("circuit").landmarks
    name = names[len(layout.spec.landmarks) % len(names)]
    landmark: Data = {"name": name, "at": rounded_place(place)}
    if found := layout.nearest(place):
        landmark["heading"] = _degrees(place - layout.ribbons[found[1]].points[found[2], :2])
    return with_item(layout.data, ("landmarks",), landmark)


def _spawn(layout: DraftLayout, place: Floats) -> Added:
    return with_value(layout.data, ("spawn",), _along_the_way(layout, place)), ("spawn",)


def _way(layout: DraftLayout, place: Floats, routes: tuple[str, ...], advice: str) -> tuple[str, int]:
    found = layout.nearest(place, routes)
    if not found or found[0] > _ON_THE_WAY:
        raise InputError("Not there", advice)
    return found[1], found[2]


def _drift_zone(layout: DraftLayout, place: Floats) -> Added:
    _, sample = _way(layout, place, ("main",), "a drift zone lies on the road.")
    middle = rounded_place(layout.ribbons["main"].points[sample, :2])
    return with_value(layout.data, ("tandem", "at"), middle), ("tandem",)


def _piece(kind: PieceKind, layout: DraftLayout, place: Floats) -> Added:
    course, name = ("water", "water") if kind in AFLOAT else ("rough", "walker")
    route, sample = _way(layout, place, (course, "relay"), f"it lies on a {name} course or a relay.")
    middle = rounded_place(layout.ribbons[route].points[sample, :2])
    return with_item(layout.data, (route, "pieces"), {"kind": kind, "at": middle})


def _relay_gate(vehicle: str, layout: DraftLayout, place: Floats) -> Added:
    """A relay has one for each vehicle, so the old one goes."""
    _, sample = _way(layout, place, ("relay",), "a relay gate stands on the relay. Draw that first.")
    data, path = inserted(layout, "relay", sample, layout.ribbons["relay"].points[sample, :2])
    for index, point in enumerate(data["relay"]["points"]):
        if point.get("vehicle") == vehicle:
            data = with_value(data, ("relay", "points", str(index), "vehicle"), None)
    return with_value(data, (*path, "vehicle"), vehicle), path


def _challenge(layout: DraftLayout, place: Floats) -> Added:
    turn = math.radians(_heading(layout, place).get("heading", 0))
    gate = {"at": rounded_place((place[0] - 60 * math.sin(turn), place[1] + 60 * math.cos(turn)))}
    name = f"Challenge {len(layout.spec.challenges) + 1}"
    challenge = {"name": name, "at": rounded_place(place), "target": 20, "gates": [gate]}
    return with_item(layout.data, ("challenges",), challenge)


def challenge_gate(challenge: KeyPath) -> Placeable:
    def add(layout: DraftLayout, place: Floats) -> Added:
        if value_at(layout.data, challenge) is None:
            raise InputError("Not now", "that challenge is gone.")
        return with_item(layout.data, (*challenge, "gates"), {"at": rounded_place(place)})

    return Placeable("Gate", "The next one of this challenge.", add)


LAND = (
    Placeable("Hill", "Or a mesa, or an island.", _facing_north("hills", size=[180, 180], height=35)),
    Placeable("Lake", "All water lies at one level.", _lake),
    Placeable("Landmark", "A sight to steer by. Choose which once it stands.", _landmark),
    Placeable("Paved area", "Level ground, to slide about on.", _pad),
    Placeable("Boulders", "A field that only walkers cross.", _facing_north("boulders", size=[40, 40])),
)
RACING = (
    Placeable("Drift zone", "The stretch of road on which tandem battles are judged.", _drift_zone),
    Placeable("Walker gate", "Where a relay changes to the walker.", partial(_relay_gate, "walker")),
    Placeable("Hover gate", "Where a relay changes to the hover craft.", partial(_relay_gate, "hover")),
    Placeable("Roam start", "Where free roam starts.", _spawn),
    Placeable("Challenge", "Gates to pass in free roam, against the clock.", _challenge),
    Placeable("Parked car", "Any vehicle, to get into in free roam.", _aligned("parked", vehicle="coupe")),
)
OBSTACLES = (
    Placeable("Ramp", "Or a slope, or stairs.", _aligned("ramps")),
    Placeable("Cones", "A row to weave through.", _aligned("props", kind="cone", count=5, spacing=14)),
    Placeable("Crates", "A stack to knock down.", _aligned("props", kind="crate", count=3, tiers=3)),
    Placeable("See-saw", "It tips under a vehicle.", _aligned("props", kind="seesaw")),
    Placeable("Platform", "It turns, or travels.", _aligned("props", kind="platform", spin=20)),
)


def _pieces(course: str, kinds: Iterable[PieceKind]) -> tuple[Placeable, ...]:
    about = f"On a {course} course or a relay."
    return tuple(Placeable(kind.capitalize(), about, partial(_piece, kind)) for kind in kinds)


FOR_WALKERS = _pieces("walker", (kind for kind in DEFAULTS if kind not in AFLOAT + FOR_ROADS))
FOR_HOVER_CRAFT = _pieces("water", AFLOAT)
