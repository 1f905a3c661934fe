"""A building's floors as grids of cells, and what the ways leave free of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from game.config.tracks.track import Area, BuildingSpec, TrackSpec
from game.track.build import kit
from game.track.build.shapes import distance_to, in_world
from game.track.layout.buildings import LEVEL, STOREY, roof_of
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import Ribbon
from game.track.model import Flags, Floats, Interior
from game.track.themes import Colour, Palette

CELL = 8.0
SLAB = 0.6
"""A floor's thickness."""
SUNK = 0.07
"""Metres that a floor is lowered, so that a way and a pad lie on top."""
SHOULDER = 2.2
"""Metres that a ramp reaches beyond its way."""
FAR = 60.0
"""The greatest gap that is measured."""
_RUN_OFF = 14.0  # m kept clear round a pad
_RIM = 2  # cells that are built round the edge of a floor that nobody drives on


def level_colour(palette: Palette, number: int) -> Colour:
    return palette.levels[number % len(palette.levels)]


class Occupancy:
    """Where the ways, pads, crowds and landmarks are, by height."""

    def __init__(self, spec: TrackSpec, ribbons: Sequence[Ribbon]) -> None:
        self._spec = spec
        self._points = np.vstack([ribbon.points for ribbon in ribbons])
        self._widths = np.concatenate([ribbon.half_widths for ribbon in ribbons])
        self._lowest = self._points[:, 2] - self._widths * np.abs(np.concatenate([r.tilts for r in ribbons]))

    def way_gaps(self, places: Floats, low: float, high: float, limit: float = FAR) -> Floats:
        """From each place to the edge of the nearest way that lies between these heights."""
        some = (self._points[:, 2] > low) & (self._lowest < high)
        if not (some.any() and places.size):
            return np.full(places.shape[:-1], limit)
        tree = DiscTree(self._points[some], self._widths[some])
        return tree.gaps(places.reshape(-1, places.shape[-1]), limit).reshape(places.shape[:-1])

    def gaps(self, places: Floats, building: BuildingSpec, height: float) -> Floats:
        """To whatever takes up room on the floor at that height."""
        gaps = self.way_gaps(places, height - 1.5, height + STOREY - 1)
        for pad in self._spec.pads:
            if abs(pad.height - height) < 1:
                gaps = np.minimum(gaps, distance_to(pad, places) - _RUN_OFF)
        for crowd in self._spec.crowds:
            if abs((*crowd.at, building.height)[2] - height) < 1:
                stand = Area(at=(crowd.at[0], crowd.at[1]), heading=crowd.heading, size=crowd.size, round=0)
                gaps = np.minimum(gaps, distance_to(stand, places) + 2)
        for core in self._spec.buildings:
            if core.kind == "core" and core is not building and roof_of(core) > height:
                gaps = np.minimum(gaps, distance_to(core, places))
        for landmark in self._spec.landmarks if height == roof_of(building) else ():
            away = np.hypot(*(places[:, :2] - landmark.at).T)
            gaps = np.minimum(gaps, away - 0.8 * kit.footprint(landmark.name) * landmark.scale)
        return gaps

    def is_driven(self, building: BuildingSpec, height: float) -> bool:
        """Whether a way or a pad lies on that floor, or a ramp passes it."""
        near = self._points[np.abs(self._points[:, 2] - height) < STOREY - 0.5]
        pads = [(*pad.at, height) for pad in self._spec.pads if abs(pad.height - height) < 1]
        return bool((distance_to(building, np.vstack([near, *pads])) < 0).any())


def corners_of(building: BuildingSpec) -> Floats:
    """Rows of the cells' corners in plan. A round corner draws them in."""
    half = np.array(building.size) / 2
    counts = np.maximum(2 * np.round(half / CELL), 6 if building.round > 0.6 else 2).astype(int)
    sides = (np.linspace(-reach, reach, count + 1) for reach, count in zip(half, counts, strict=True))
    local = np.stack(np.meshgrid(*sides), axis=-1)
    beyond = np.maximum(np.abs(local) - half + half.min() * building.round, 0)
    drawn_in = 1 - beyond.max(axis=-1) / np.maximum(np.hypot(beyond[..., 0], beyond[..., 1]), 1e-9)
    return in_world(local - np.sign(local) * beyond * drawn_in[..., None], building)


def at_every_corner(flags: Flags) -> Flags:
    """For each square of four flags, whether all hold."""
    return flags[:-1, :-1] & flags[1:, :-1] & flags[:-1, 1:] & flags[1:, 1:]


@dataclass(frozen=True, eq=False)
class Floor:
    building: BuildingSpec
    number: int
    """0 is the ground floor."""
    corners: Floats
    whole: Flags
    """The cells that no ramp passes through."""
    built: Flags
    """Those of them that can be seen."""
    ceiling: Flags
    """The cells that have one. A roof has none."""
    is_driven: bool
    occupancy: Occupancy

    @property
    def height(self) -> float:
        return self.building.height + self.number * STOREY

    @property
    def is_roof(self) -> bool:
        return self.number == self.building.floors

    @property
    def middles(self) -> Floats:
        return (self.corners[:-1, :-1] + self.corners[1:, 1:]) / 2

    def lifted(self, places: Floats, up: float = -SUNK) -> Floats:
        return np.insert(places, 2, self.height + up, axis=-1)

    def gaps(self, places: Floats) -> Floats:
        """From each place to the nearest thing that takes up room on it."""
        flat = self.occupancy.gaps(places.reshape(-1, 2), self.building, self.height)
        return flat.reshape(places.shape[:-1])

    def edges(self, cells: Flags, beyond: Flags | None = None) -> Floats:
        """The two ends of each side between those cells and the ones `beyond`; unset, the outside.

        The cells lie to its left.
        """
        others = np.pad(np.zeros_like(cells) if beyond is None else beyond, 1, constant_values=beyond is None)
        at = self.corners
        around = at[:-1, :-1], at[:-1, 1:], at[1:, 1:], at[1:, :-1], at[:-1, :-1]
        neighbours = others[:-2, 1:-1], others[1:-1, 2:], others[2:, 1:-1], others[1:-1, :-2]
        sides = [np.stack(around[side : side + 2], axis=2)[cells & neighbours[side]] for side in range(4)]
        return np.concatenate(sides)


def floors_of(building: BuildingSpec, occupancy: Occupancy) -> list[Floor]:
    """From the ground to the roof. A solid building has only its roof."""
    corners = corners_of(building)
    middles = (corners[:-1, :-1] + corners[1:, 1:]) / 2
    rim = np.ones(middles.shape[:2], bool)
    rim[_RIM:-_RIM, _RIM:-_RIM] = False
    floors, above = list[Floor](), np.zeros_like(rim)
    for number in range(building.floors, -1 if building.kind == "decks" else building.floors - 1, -1):
        height = building.height + number * STOREY
        free = [
            occupancy.way_gaps(places, height - STOREY + 1, height - LEVEL, 3) > SHOULDER
            for places in (corners, middles)
        ]
        whole, is_driven = at_every_corner(free[0]) & free[1], occupancy.is_driven(building, height)
        seen = rim | is_driven | (number == building.floors)
        floors.append(
            Floor(building, number, corners, whole, whole & seen, above & seen, is_driven, occupancy)
        )
        above = whole
    return floors[::-1]


def interiors_of(floors: Sequence[Floor]) -> Iterator[Interior]:
    """Of those that have anything in their middle."""
    groups = np.cumsum([floor.whole.all() for floor in floors])
    for floor, group in zip(floors, groups, strict=True):
        joined = [other for other, its in zip(floors, groups, strict=True) if its == group]
        highest = np.inf if joined[-1].is_roof else joined[-1].height + STOREY
        if floor.is_driven or floor.is_roof:
            ceiling = floor.height + STOREY - SLAB
            yield Interior(floor.building, floor.height, ceiling, (joined[0].height, highest))
