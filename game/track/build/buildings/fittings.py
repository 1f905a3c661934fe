"""What stands on a building's floors: pillars, bays, parked cars and lights, and the plant on its roof."""

import numpy as np

from game.track.build import kit
from game.track.build.buildings.floors import SLAB, Floor, at_every_corner, level_colour
from game.track.build.buildings.marks import LAMPLIGHT, numerals, strip_lights, tubes
from game.track.build.buildings.shell import BEAM
from game.track.build.road import PAINT_LIFT, flat
from game.track.build.shapes import UP, distance_to, quads, turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.buildings import PILLAR, STOREY
from game.track.model import Floats
from game.track.themes import Palette, colours

UNDER_BEAMS = STOREY - SLAB - BEAM
_PILLAR_GAP, _BAY_GAP = 3.2, 5.0  # m from a way's edge to the middle of each
_BAY_DEPTH, _BAYS = 5.2, 3  # m; side by side in a cell
_CARS = {"parked_saloon": 0.45, "parked_hatchback": 0.4, "parked_van": 0.15}
_CAR_PAINTS = colours("e8e4dc e8e4dc a8b0b8 4a5260 c8443c 2f6fa8 3a8a7c e0b040 7c3c58 88b8d0")
_ROOF_PLANT = {"air_conditioner": 0.3, "roof_vent": 0.25, "skylight": 0.2, "water_tank": 0.12, "aerial": 0.13}
_PIPE = colours("d8503c")[0]


def _axes(floor: Floor) -> Floats:
    """Level unit vectors along the building's width and its length."""
    return turned(np.eye(3)[:2], floor.building.heading)


def _number_pillars(
    builder: TrackBuilder, palette: Palette, feet: Floats, heading: float, number: int
) -> None:
    for turn in range(4):
        normal = turned(np.array([1.0, 0, 0]), heading + 90 * turn)
        middles = feet + normal * (PILLAR / 2 + 0.03) + UP * 2.7
        builder.draw(numerals(number, middles, normal, 1.1, palette.marking))


def fit_deck(builder: TrackBuilder, palette: Palette, floor: Floor, random: np.random.Generator) -> None:
    """Pillars stand at every other corner of the cells. Bays lie back to back along their rows."""
    _park_cars(builder, palette, floor, random)
    if not (floor.is_driven or floor.is_roof):
        _hang_lights(builder, floor)
        return
    standing = at_every_corner(floor.built if floor.is_roof else floor.built & floor.ceiling)
    places = floor.corners[1:-1, 1:-1][1::2, 1::2][standing[1::2, 1::2]]
    gaps, heading = floor.gaps(places), floor.building.heading
    feet, gaps = floor.lifted(places[gaps > _PILLAR_GAP]), gaps[gaps > _PILLAR_GAP]
    if floor.is_roof:
        builder.place("light_mast", feet[::5], heading)
        builder.light(feet[::5] + UP * 8, LAMPLIGHT * 1.6)
    else:
        builder.place("pillar", feet, heading, 1.0, level_colour(palette, floor.number))
        _number_pillars(builder, palette, feet[gaps < 11], heading, floor.number)
        _hang_lights(builder, floor)


def _hang_lights(builder: TrackBuilder, floor: Floor) -> None:
    """Over the aisles. A way has lights of its own."""
    places = floor.corners[1:-1, 1:-1][::2, ::2][at_every_corner(floor.ceiling)[::2, ::2]]
    places = places[floor.occupancy.way_gaps(places, floor.height - 1, floor.height + STOREY, 4) > 3]
    middles, along = floor.lifted(places, UNDER_BEAMS + 0.2), _axes(floor)[1]
    builder.draw(strip_lights(middles - along * 2, middles + along * 2))
    if floor.is_driven:
        builder.light(middles[::3] - UP * 0.5, LAMPLIGHT, by_day=True)
        line = floor.lifted(floor.corners[1:-1:4], UNDER_BEAMS) + along * 3
        held = floor.ceiling[1::4][: len(line)]
        builder.draw(tubes(line[:, :-1][held], line[:, 1:][held], 0.25, _PIPE))


def _park_cars(builder: TrackBuilder, palette: Palette, floor: Floor, random: np.random.Generator) -> None:
    across, along = _axes(floor)
    shares = (np.arange(_BAYS)[:, None] + 0.5) / _BAYS
    found = []
    for side, cells, rows in (
        (1, floor.built[::2], floor.corners[:-1:2]),
        (-1, floor.built[1::2], floor.corners[2::2]),
    ):
        heads = rows[:, :-1][cells][:, None] * (1 - shares) + rows[:, 1:][cells][:, None] * shares
        heads = heads.reshape(-1, 2) + along[:2] * side * (_BAY_DEPTH / 2 + 0.5)
        found.append(np.insert(heads, 2, side, axis=1))
    bays = np.vstack(found)
    bays = bays[distance_to(floor.building, bays) < -2.9]
    gaps = floor.gaps(bays[:, :2])
    bays, gaps = bays[gaps > _BAY_GAP], gaps[gaps > _BAY_GAP]
    middles, count = floor.lifted(bays[:, :2]), len(bays)
    # Most of it goes where a driver sees it.
    painted = gaps < (30 if floor.is_roof else 13 * floor.is_driven)
    width = floor.building.size[0] / floor.built.shape[1] / _BAYS
    stripe = np.array([(-0.07, -0.5), (0.07, -0.5), (0.07, 0.5), (-0.07, 0.5)]) * (1, _BAY_DEPTH) + (
        width / 2,
        0,
    )
    lines = middles[painted, None] + stripe @ (across, along) + UP * PAINT_LIFT
    builder.draw(flat(quads(lines, palette.marking)))
    chances = np.interp(gaps, (9, 18), (0.3, 0.04))
    draws = random.random(count)
    picks = np.where(draws < chances, random.choice(len(_CARS), count, p=list(_CARS.values())), -1)
    headings = floor.building.heading + 180 * ((bays[:, 2] > 0) ^ (random.random(count) < 0.3))
    headings, paints = headings + random.normal(0, 1.5, count), random.choice(_CAR_PAINTS, count)
    for pick, car in enumerate(_CARS):
        builder.place(car, middles[picks == pick], headings[picks == pick], 1.0, paints[picks == pick])
    strays = (draws > 0.94) & (gaps < 9) & floor.is_driven
    builder.place("trolley", middles[strays], random.uniform(0, 360, strays.sum()))


def fit_roof(builder: TrackBuilder, palette: Palette, roof: Floor, random: np.random.Generator) -> None:
    """Vents, tanks and aerials, at most one in a cell."""
    places = roof.middles[roof.built]
    places = places + random.uniform(-1, 1, places.shape)
    gaps, count = roof.gaps(places), len(places)
    room = np.minimum(gaps - 2.6, -distance_to(roof.building, places) - 0.6)
    picks = random.choice(len(_ROOF_PLANT), count, p=list(_ROOF_PLANT.values()))
    taken = random.random(count) < np.interp(gaps, (10, 20), (0.42, 0.04))
    for pick, prop in enumerate(_ROOF_PLANT):
        some = places[taken & (picks == pick) & (room > kit.footprint(prop))]
        headings = roof.building.heading + 90 * random.integers(4, size=len(some))
        builder.place(prop, roof.lifted(some), headings, 1.0, random.choice(palette.levels, len(some)))
