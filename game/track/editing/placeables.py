"""The things that can be put on a track, and what each starts as."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from itertools import count
from typing import NamedTuple

import numpy as np

from game.config.tracks.pieces import AFLOAT, DEFAULTS, FOR_ROADS, PieceKind
from game.files.document import KeyPath
from game.language import _, translatable
from game.track.editing.fitting import ON_THE_WAY, about_piece, with_piece
from game.track.editing.layout import DraftLayout
from game.track.editing.points import inserted
from game.track.editing.values import (
    ROADS,
    Data,
    refusal,
    rounded,
    rounded_place,
    value_at,
    with_item,
    with_value,
)
from game.track.layout.ways import is_road
from game.track.model import Floats
from game.track.themes import load_theme

Added = tuple[Data, KeyPath]
Add = Callable[[DraftLayout, Floats], Added]
_BELOW_THE_ROAD = 2.0
_ROW_LENGTH = 20  # samples


class Placeable(NamedTuple):
    name: str
    about: str
    """Like the name, in English."""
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
    names = layout.theme.landmarks or load_theme("circuit").landmarks
    name = names[len(layout.spec.landmarks) % len(names)]
    landmark: Data = {"name": name, "at": rounded_place(place)}
    if found := layout.nearest(place):
        landmark["heading"] = _degrees(place - layout.ribbons[found[1]].points[found[2], :2])
    return with_item(layout.data, ("landmarks",), landmark)


def _spawn(layout: DraftLayout, place: Floats) -> Added:
    return with_value(layout.data, ("spawn",), _along_the_way(layout, place)), ("spawn",)


def _way(layout: DraftLayout, place: Floats, routes: tuple[str, ...], advice: str) -> tuple[str, int]:
    found = layout.nearest(place, routes)
    if not found or found[0] > ON_THE_WAY:
        raise refusal(advice)
    return found[1], found[2]


def _drift_zone(layout: DraftLayout, place: Floats) -> Added:
    _route, sample = _way(layout, place, ("main",), translatable("A drift zone lies on the road."))
    middle = rounded_place(layout.ribbons["main"].points[sample, :2])
    return with_value(layout.data, ("tandem", "at"), middle), ("tandem",)


def _building(kind: str, size: list[int], layout: DraftLayout, place: Floats) -> Added:
    """Its ground floor is level with the nearest road."""
    building = {"size": size, "height": rounded(layout.road_height(place), 1)}
    building |= {} if kind == "decks" else {"kind": kind}
    return with_item(layout.data, ("buildings",), _along_the_way(layout, place) | building)


def _crater(layout: DraftLayout, place: Floats) -> Added:
    foot = rounded(layout.road_height(place))
    crater = {"at": rounded_place(place), "size": [70, 70], "rim": foot + 50, "foot": foot, "flank": 110}
    return with_item(layout.data, ("craters",), crater | {"depth": 16, "plume": 120})


def _lava_flow(layout: DraftLayout, place: Floats) -> Added:
    bends = [rounded_place(place + step) for step in ((0, 0), (10, -60), (-10, -120))]
    return with_item(layout.data, ("lava_flows",), {"through": bends})


def _crowd(layout: DraftLayout, place: Floats) -> Added:
    """It faces the nearest way."""
    crowd: Data = {"at": rounded_place(place), "size": [20, 4]}
    if found := layout.nearest(place):
        crowd["heading"] = _degrees(layout.ribbons[found[1]].points[found[2], :2] - place)
    return with_item(layout.data, ("crowds",), crowd)


def _edging(prop: str, layout: DraftLayout, place: Floats) -> Added:
    """Near a way it follows that way's edge. Elsewhere it is a straight line."""
    row: Data = {"at": rounded_place(place), "to": rounded_place(np.add(place, (40, 0)))}
    if (found := layout.nearest(place, (*ROADS, "rough", "relay"))) and found[0] < ON_THE_WAY:
        gap, route, sample = found
        way = layout.ribbons[route]
        side = 1 if (place - way.points[sample, :2]) @ way.lefts[sample] > 0 else -1
        first, gap = min(sample, len(way.points) - 1 - _ROW_LENGTH), max(rounded(gap), 3)
        start, end = way.beside(side * (way.half_widths + gap))[[first, first + _ROW_LENGTH], :2]
        row = {"at": rounded_place(start), "to": rounded_place(end), "side": "left" if side > 0 else "right"}
        row |= {"gap": gap} | ({} if is_road(route) else {"route": route})
    return with_item(layout.data, ("breakables",), {"prop": prop, **row})


def _relay_gate(vehicle: str, layout: DraftLayout, place: Floats) -> Added:
    """A relay has one for each vehicle, so the old one goes."""
    _route, sample = _way(
        layout, place, ("relay",), translatable("A relay gate stands on the relay. Draw that first.")
    )
    data, path = inserted(layout, "relay", sample, layout.ribbons["relay"].points[sample, :2])
    for index, point in enumerate(data["relay"]["points"]):
        if point.get("vehicle") == vehicle:
            data = with_value(data, ("relay", "points", str(index), "vehicle"), None)
    return with_value(data, (*path, "vehicle"), vehicle), path


def _challenge(layout: DraftLayout, place: Floats) -> Added:
    turn = math.radians(_heading(layout, place).get("heading", 0))
    gate = {"at": rounded_place((place[0] - 60 * math.sin(turn), place[1] + 60 * math.cos(turn)))}
    name = _("Challenge {number}").format(number=len(layout.spec.challenges) + 1)
    challenge = {"name": name, "at": rounded_place(place), "target": 20, "gates": [gate]}
    return with_item(layout.data, ("challenges",), challenge)


def _named(key: str, pattern: str) -> Callable[[DraftLayout, Floats], Added]:
    def add(layout: DraftLayout, place: Floats) -> Added:
        taken = {each.name for each in getattr(layout.spec, key)}
        name = next(name for number in count(1) if (name := _(pattern).format(number=number)) not in taken)
        return with_item(layout.data, (key,), {"name": name, "at": rounded_place(place)})

    return add


def challenge_gate(challenge: KeyPath) -> Placeable:
    def add(layout: DraftLayout, place: Floats) -> Added:
        if value_at(layout.data, challenge) is None:
            raise refusal(translatable("That challenge is gone."))
        return with_item(layout.data, (*challenge, "gates"), {"at": rounded_place(place)})

    return Placeable(translatable("Gate"), translatable("The next one of this challenge."), add)


LAND = (
    Placeable(
        translatable("Hill"),
        translatable("Or a mesa, or an island."),
        _facing_north("hills", size=[180, 180], height=35),
    ),
    Placeable(translatable("Lake"), translatable("All water lies at one level."), _lake),
    Placeable(translatable("Paved area"), translatable("Level ground, to slide about on."), _pad),
    Placeable(
        translatable("Boulders"),
        translatable("A field that only walkers cross."),
        _facing_north("boulders", size=[40, 40]),
    ),
    Placeable(
        translatable("Rice terraces"),
        translatable("Flooded steps, best on a slope."),
        _facing_north("paddies", size=[220, 180]),
    ),
    Placeable(
        translatable("Colour patch"),
        translatable("Ground of another colour."),
        _facing_north("patches", size=[120, 90], colour="d8b440"),
    ),
    Placeable(translatable("Crater"), translatable("A volcano, or a cinder cone."), _crater),
    Placeable(
        translatable("Lava lake"),
        translatable("It digs its own basin."),
        _facing_north("lava_lakes", size=[70, 60]),
    ),
    Placeable(translatable("Lava flow"), translatable("Drag its bends once it lies there."), _lava_flow),
)
DISTRICT = Placeable(
    translatable("District"),
    translatable("It has another setting's ground, trees and sounds."),
    _facing_north("districts", size=[300, 300], theme="pass"),
)
_GROVE = {"size": [70, 70], "props": ["oak", "birch"]}
_ORCHARD = {"size": [50, 70], "round": 0, "props": ["cherry"], "rows": True, "tints": ["f6b3c4"]}
_VILLAGE = {"size": [70, 110], "props": ["house"], "spacing": [18, 18], "face_road": True, "margin": 5}
_YARD = {"size": [30, 60], "round": 0, "props": ["container"], "spacing": [4, 14], "rows": True, "tiers": 3}
SCENERY = (
    Placeable(
        translatable("Landmark"),
        translatable("A sight to steer by, or any other prop. Choose which once it stands."),
        _landmark,
    ),
    Placeable(
        translatable("Grove"), translatable("An area of trees, or of any props."), _aligned("areas", **_GROVE)
    ),
    Placeable(
        translatable("Orchard"), translatable("An area of props in rows."), _aligned("areas", **_ORCHARD)
    ),
    Placeable(
        translatable("Village"),
        translatable("Houses that face the road. It may lie across it."),
        _aligned("areas", **_VILLAGE),
    ),
    Placeable(
        translatable("Container yard"), translatable("Stacked containers."), _aligned("areas", **_YARD)
    ),
    Placeable(
        translatable("Clearing"),
        translatable("The setting's scenery keeps out of it."),
        _aligned("areas", size=[70, 70]),
    ),
    Placeable(translatable("Crowd"), translatable("Spectators, who face the road."), _crowd),
    Placeable(
        translatable("Car park"),
        translatable("Open decks. A road may run through it."),
        partial(_building, "decks", [60, 90]),
    ),
    Placeable(
        translatable("Building"),
        translatable("A solid block. A road may run over it."),
        partial(_building, "block", [30, 40]),
    ),
)
BREAKABLES = (
    Placeable(
        translatable("Fence"),
        translatable("Beside a road, the row follows its edge."),
        partial(_edging, "fence"),
    ),
    Placeable(
        translatable("Bales"),
        translatable("Beside a road, the row follows its edge."),
        partial(_edging, "bale"),
    ),
    Placeable(
        translatable("Tyres"),
        translatable("Beside a road, the row follows its edge."),
        partial(_edging, "tyres"),
    ),
    Placeable(
        translatable("Barrels"),
        translatable("A pyramid."),
        _aligned("breakables", prop="barrel", count=4, tiers=3),
    ),
    Placeable(
        translatable("Boxes"),
        translatable("They shatter."),
        _aligned("breakables", prop="box", count=4, rows=2, tiers=2),
    ),
    Placeable(
        translatable("Market stalls"),
        translatable("They are heavy."),
        _aligned("breakables", prop="stall", count=3),
    ),
    Placeable(
        translatable("Sign"),
        translatable("Or any one thing. Choose which once it stands."),
        _aligned("breakables", prop="sign_bend"),
    ),
)
RACING = (
    Placeable(
        translatable("Drift zone"),
        translatable("The stretch of road on which tandem battles are judged."),
        _drift_zone,
    ),
    Placeable(
        translatable("Walker gate"),
        translatable("Where a relay changes to the walker."),
        partial(_relay_gate, "walker"),
    ),
    Placeable(
        translatable("Hover gate"),
        translatable("Where a relay changes to the hover craft."),
        partial(_relay_gate, "hover"),
    ),
    Placeable(translatable("Free roam start"), translatable("Where free roam starts."), _spawn),
    Placeable(
        translatable("Challenge"), translatable("Gates to pass in free roam, against the clock."), _challenge
    ),
    Placeable(
        translatable("Destination"),
        translatable("To travel to in free roam. With one, vehicles can be called."),
        _named("places", translatable("Place {number}")),
    ),
    Placeable(
        translatable("Region"),
        translatable("A name on free roam's map."),
        _named("regions", translatable("Region {number}")),
    ),
    Placeable(
        translatable("No-call zone"),
        translatable("No vehicle can be called here."),
        _facing_north("no_calling", size=[100, 100]),
    ),
    Placeable(
        translatable("Parked car"),
        translatable("Any vehicle, to get into in free roam."),
        _aligned("parked", vehicle="coupe"),
    ),
)
OBSTACLES = (
    Placeable(translatable("Ramp"), translatable("Or a slope, or stairs."), _aligned("ramps")),
    Placeable(
        translatable("Cones"),
        translatable("A row to weave through."),
        _aligned("props", kind="cone", count=5, spacing=14),
    ),
    Placeable(
        translatable("Crates"),
        translatable("A stack to knock down."),
        _aligned("props", kind="crate", count=3, tiers=3),
    ),
    Placeable(
        translatable("See-saw"), translatable("It tips under a vehicle."), _aligned("props", kind="seesaw")
    ),
    Placeable(
        translatable("Platform"),
        translatable("It turns, or travels."),
        _aligned("props", kind="platform", spin=20),
    ),
)


PIECE_NAMES: dict[PieceKind, str] = {
    "hurdle": translatable("Hurdle"),
    "gap": translatable("Gap"),
    "stones": translatable("Stepping stones"),
    "sweeper": translatable("Sweeper arm"),
    "gate": translatable("Sliding door"),
    "fork": translatable("Split path"),
    "slalom": translatable("Slalom"),
    "swell": translatable("Waves"),
    "sandbank": translatable("Sandbank"),
    "ramp": translatable("Ramp"),
    "ring": translatable("Boost ring"),
    "bowl": translatable("Banked turn"),
    "wall_ride": translatable("Wall ride"),
    "big_jump": translatable("Big jump"),
    "boost_pad": translatable("Boost pad"),
    "ford": translatable("Ford"),
    "puddle": translatable("Puddle"),
    "crossing": translatable("Level crossing"),
    "vent": translatable("Steam vent"),
    "pillars": translatable("Pillars"),
}
_ROAD_PIECES: dict[PieceKind, str] = {
    "bowl": translatable("Banks a corner of 45° or more."),
    "wall_ride": translatable("A steep wall outside a corner of 45° or more."),
    "big_jump": translatable("It needs a straight of about 100 m."),
    "boost_pad": translatable("A boost for whoever drives over it."),
    "ford": translatable("A stream across a road that lies on the ground."),
    "puddle": translatable("Water that can be steered round."),
    "crossing": translatable("A railway with its train. It needs room at both sides."),
    "vent": translatable("Steam that tosses a vehicle."),
    "pillars": translatable("On a level floor of a car park."),
}


def _pieces(kinds: Iterable[PieceKind]) -> tuple[Placeable, ...]:
    return tuple(
        Placeable(PIECE_NAMES[kind], _ROAD_PIECES.get(kind, about_piece(kind)), partial(with_piece, kind))
        for kind in kinds
    )


ROAD_PIECES = _pieces(FOR_ROADS)
FOR_WALKERS = _pieces(kind for kind in DEFAULTS if kind not in AFLOAT + FOR_ROADS)
FOR_HOVER_CRAFT = _pieces(AFLOAT)
