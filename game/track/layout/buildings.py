"""Where a way runs in or on a building: level with one of its floors, or on a ramp between two."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np

from game.config.tracks.track import BuildingSpec, PadSpec, TrackSpec
from game.language import translatable
from game.language.remarks import Remark
from game.track.build.shapes import distance_to, outline, spread
from game.track.layout.crossings import HEADROOM, place_name
from game.track.layout.ribbon import STEP, LayoutError, Ribbon
from game.track.model import Floats

STOREY = HEADROOM
PILLAR = 1.2
"""The width of its model."""
LEVEL = 0.04
"""Metres from a floor within which a way lies on it."""
LONGEST_SIDE, SHORTEST_SIDE = 400.0, 8.0
MOST_FLOOR_AREA = 400_000.0
_DEEPEST_DIP = 0.8  # m that a way may sink into a solid building's roof
_EDGE = 3.0  # m inside a wall from which a way needs its own slab, to lead out
_PAST_A_HOLE = 11.0  # m, beyond the way's half width, that the hole for a ramp may reach on


def roof_of(building: BuildingSpec) -> float:
    return building.height + building.floors * STOREY


def check_buildings(buildings: Sequence[BuildingSpec]) -> None:
    """A `LayoutError` names the building as its point."""
    area = 0.0
    for index, building in enumerate(buildings):
        for side in building.size:
            if not SHORTEST_SIDE <= side <= LONGEST_SIDE:
                limits = f"{SHORTEST_SIDE:g} to {LONGEST_SIDE:g} m"
                raise LayoutError(
                    Remark(
                        f"has a side of {side:g} m, but a building's are {limits}.",
                        translatable("A building's sides should be {least} to {most} m long."),
                        least=SHORTEST_SIDE,
                        most=LONGEST_SIDE,
                    ),
                    index,
                )
        area += building.size[0] * building.size[1] * (building.floors if building.kind == "decks" else 1)
        if area > MOST_FLOOR_AREA:
            raise LayoutError(
                Remark(
                    f"brings the floors to more than {MOST_FLOOR_AREA:,.0f} m² in all.",
                    translatable("The track has no room for so many. Make it smaller, or delete something."),
                ),
                index,
            )
    for (first, one), (second, other) in combinations(enumerate(buildings), 2):
        # A core may stand in another building, as a stair tower does.
        if "core" not in (one.kind, other.kind) and (_reaches_into(one, other) or _reaches_into(other, one)):
            raise LayoutError(
                Remark(
                    f"overlaps buildings.{first}. They may touch, but no more.",
                    translatable("It overlaps another building. They may touch, but no more."),
                ),
                second,
            )


def _reaches_into(one: BuildingSpec, other: BuildingSpec) -> bool:
    return bool((distance_to(other, outline(one, -1, 4)) < 0).any())


def through_buildings(ribbon: Ribbon, buildings: Sequence[BuildingSpec]) -> Ribbon:
    """With the span `deck` or `roof` where it lies on a floor, and `ramp` elsewhere in a building."""
    spans, leaning = ribbon.spans, np.abs(ribbon.tilts) * ribbon.half_widths
    for index, building in enumerate(buildings):
        outside, up = distance_to(building, ribbon.points), ribbon.points[:, 2] - building.height
        top, above_its_cellar = building.floors * STOREY, up > -STOREY + 0.5
        blocked = (outside < ribbon.half_widths - 1) & above_its_cellar & (up < top - _DEEPEST_DIP)
        if building.kind != "decks" and blocked.any():
            at = int(np.flatnonzero(blocked)[outside[blocked].argmin()])
            cause = Remark(
                f"runs into buildings.{index} near {place_name(ribbon.points[at])}, "
                f"whose roof is at {roof_of(building):g} m. Only the kind decks can be driven through.",
                translatable("It runs into a building. Only a car park can be driven through."),
            )
            raise LayoutError(cause, int(ribbon.corners[at]))
        floors = np.clip(np.round(up / STOREY), 0, building.floors)
        inside = (outside < 0) & above_its_cellar & ~((spans == "bridge") & (up > top + LEVEL))
        level = np.abs(up - floors * STOREY) + leaning < LEVEL
        sloping = spread(
            inside & ~level, int((ribbon.half_widths.max() + _PAST_A_HOLE) / STEP), ribbon.closed
        )
        leaving = (outside > -_EDGE) & (floors > 0)
        on_a_floor = np.where(floors == building.floors, "roof", "deck")
        spans = np.where(inside, np.where(sloping | leaving, "ramp", on_a_floor), spans)
    return replace(ribbon, spans=spans)


def is_on_a_floor(pad: PadSpec, buildings: Sequence[BuildingSpec]) -> bool:
    return any(distance_to(building, np.array([pad.at]))[0] < 0 for building in buildings)


def gaps_to_pad(pad: PadSpec, buildings: Sequence[BuildingSpec], places: Floats) -> Floats:
    """From each place to its edge. One in a building is out of reach from the other floors."""
    elsewhere = is_on_a_floor(pad, buildings) & (np.abs(places[:, 2] - pad.height) > STOREY / 2)
    return np.where(elsewhere, np.inf, distance_to(pad, places))


def level_grounds(spec: TrackSpec) -> tuple[PadSpec | BuildingSpec, ...]:
    """The areas under which the land is level, at their `height`."""
    return *(pad for pad in spec.pads if not is_on_a_floor(pad, spec.buildings)), *spec.buildings


def up_on_roofs(buildings: Sequence[BuildingSpec], places: Floats, heights: Floats) -> Floats:
    """The heights, with that of its roof for each place within a building."""
    for building in sorted(buildings, key=roof_of):
        heights = np.where(distance_to(building, places) < 0, roof_of(building), heights)
    return heights
