"""What a building is made of: slabs, ceilings, beams, columns, parapets and walls."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.surfaces import SurfaceName
from game.track.build.buildings.floors import CELL, SHOULDER, SLAB, SUNK, Floor, level_colour
from game.track.build.buildings.marks import STRIP_LIGHT, numerals
from game.track.build.road import flat, paved
from game.track.build.shapes import UP, boxes, grid, noise, quads, turned
from game.track.build.track_builder import TrackBuilder
from game.track.layout.buildings import STOREY
from game.track.model import Floats, Mesh
from game.track.themes import Colour, Palette

BEAM = 0.65
"""Its depth under the ceiling."""
_FASCIA = -SLAB - BEAM
# Cross-sections, as metres inward and up from a floor's edge. The solid one is a little taller.
_PARAPET = ((0, _FASCIA), (0, 0.2), (0, 1.05), (0.4, 1.05), (0.4, -0.1))
_SOLID_PARAPET = ((0, _FASCIA), (0, 1.45), (0.4, 1.45), (0.4, -0.1))
_PIECES = 8  # of a side that a way passes through
_WINDOWS = ("windows", "windows_lit", "windows_dim")

Profile = Sequence[tuple[float, float]]


def _lefts(edges: Floats) -> Floats:
    along = edges[:, 1] - edges[:, 0]
    return np.asarray(turned(along, 90) / np.linalg.norm(along, axis=1, keepdims=True))


def _swept(floor: Floor, edges: Floats, profile: Profile, colours: Sequence[ArrayLike]) -> Mesh:
    """The profile starts on the edges' right, and goes up and over to their left."""
    lines = [floor.lifted(edges + _lefts(edges)[:, None] * inward, up) for inward, up in profile]
    faces = np.concatenate([np.concatenate([low, high[:, ::-1]], axis=1) for low, high in pairwise(lines)])
    return quads(faces, np.concatenate([np.broadcast_to(each, (len(edges), 3)) for each in colours]))


def _panels(colour: ArrayLike, edges: Floats) -> Floats:
    """No two were cast quite alike."""
    return np.asarray(np.asarray(colour) * (0.97 + 0.05 * noise(edges[:, 0], 3, 5, 1))[:, None])


def _clear_of_ways(floor: Floor, edges: Floats) -> Floats:
    """Without the pieces through which a way passes."""

    def gaps(some: Floats, limit: float) -> Floats:
        return floor.occupancy.way_gaps(
            some.mean(axis=1), floor.height - STOREY + 1, floor.height + 2.4, limit
        )

    close = gaps(edges, 2 * CELL) < SHOULDER + CELL
    shares = np.linspace(0, 1, _PIECES + 1)[:, None]
    cuts = edges[close, :1] * (1 - shares) + edges[close, 1:] * shares
    pieces = np.stack([cuts[:, :-1], cuts[:, 1:]], axis=2)
    clear = (gaps(pieces.reshape(-1, 2, 2), 3) > SHOULDER).reshape(-1, _PIECES)
    close[close] = cut = ~clear.all(axis=1)
    return np.concatenate([edges[~close], pieces[cut][clear[cut]]])


def _parapets(
    builder: TrackBuilder, floor: Floor, wall: ArrayLike, band: ArrayLike, coping: ArrayLike
) -> None:
    """Round the floor, and round each hole in it."""
    edges = np.concatenate([floor.edges(floor.whole), floor.edges(floor.built, ~floor.whole)])
    edges = _clear_of_ways(floor, edges)
    panels = _panels(wall, edges)
    builder.draw(_swept(floor, edges, _PARAPET, [panels, band, coping, panels]))
    builder.collide(_swept(floor, edges, _SOLID_PARAPET, [wall] * 3), "tarmac")


def _slab(builder: TrackBuilder, floor: Floor, colour: ArrayLike, surface: SurfaceName) -> None:
    points = floor.lifted(floor.corners)
    stains = noise(points.reshape(-1, 3), 13, floor.number).reshape(*points.shape[:2], 1)
    mesh = grid(points, np.asarray(colour) * (1 + 0.06 * stains), floor.built)
    sheltered = np.array([0, 0, 0.25, not floor.is_roof])
    pattern = mesh.vertices[:, [0, 1, 0, 0]] * (1, 1, 0, 0) + sheltered
    builder.draw(paved(mesh, surface, pattern), surface)


def _ceiling(builder: TrackBuilder, palette: Palette, floor: Floor) -> None:
    points, under = floor.lifted(floor.corners, STOREY - SLAB), STOREY - SLAB
    builder.draw(grid(points[:, ::-1], palette.concrete, floor.ceiling[:, ::-1]), "tarmac")
    builder.shelter(floor.lifted(floor.middles[1:-1, 1:-1][floor.ceiling[1:-1, 1:-1]], 0))
    if floor.is_driven:
        held = floor.ceiling[:, 1:-1:2] & floor.ceiling[:, 2::2]
        lines = floor.corners[:, 2:-1:2]
        beams = np.stack([lines[:-1], lines[1:]], axis=2)[held]
        profile = (0.45, under), (0.45, under - BEAM), (-0.45, under - BEAM), (-0.45, under)
        shades = [np.multiply(palette.concrete, share) for share in (0.86, 1.04, 0.86)]
        builder.draw(flat(_swept(floor, beams, profile, shades)))
    else:
        # Nobody gets this far in, so a dark wall stands for the rest of the floor.
        inner = floor.edges(floor.whole & ~floor.built, floor.built)
        dark = np.multiply(palette.concrete, (0.42, 0.46, 0.5))
        builder.draw(_swept(floor, inner, ((0, -SUNK), (0, under)), [dark]), "tarmac")


def _columns(builder: TrackBuilder, palette: Palette, floor: Floor) -> None:
    """Those of the outer wall. They stand a little proud of the parapets."""
    at = floor.corners
    places = np.vstack([at[0, :-1:2], at[:-1:2, -1], at[-1, :0:-2], at[:0:-2, 0]])
    places = places[
        floor.occupancy.way_gaps(places, floor.height - 2, floor.height + STOREY, 5) > SHOULDER + 0.6
    ]
    ahead = np.tile(turned(np.array([0.0, 1.0]), floor.building.heading), (len(places), 1))
    heights = np.full(len(places), STOREY + 0.2)
    builder.draw(boxes(floor.lifted(places, -0.2), ahead, (1.3, 1.3), heights, palette.concrete), "tarmac")


def build_decks(builder: TrackBuilder, palette: Palette, floors: Sequence[Floor]) -> None:
    # Slabs go from the top and ceilings from the bottom, so the one in view is drawn before those it hides.
    for floor in floors[::-1]:
        _slab(builder, floor, np.multiply(palette.concrete, 0.74), "concrete")
    for floor in floors:
        _parapets(builder, floor, palette.concrete, level_colour(palette, floor.number), palette.concrete)
        if not floor.is_roof:
            _ceiling(builder, palette, floor)
            _columns(builder, palette, floor)


def build_block(
    builder: TrackBuilder, palette: Palette, roof: Floor, colour: Colour, random: np.random.Generator
) -> None:
    """Solid walls with windows, under a flat roof."""
    building, edges = roof.building, roof.edges(np.ones_like(roof.whole))
    ground = -building.floors * STOREY
    profile = (0, ground - 1), (0, ground + 1), (0, _FASCIA)
    builder.draw(_swept(roof, edges, profile, [palette.rock_band, _panels(colour, edges)]), "tarmac")
    _slab(builder, roof, np.multiply(palette.road, 1.1) + np.multiply(colour, 0.12), "tarmac")
    _parapets(builder, roof, colour, palette.concrete, palette.concrete)
    along = edges[:, 1] - edges[:, 0]
    headings, widths = np.degrees(np.arctan2(along[:, 1], along[:, 0])), np.hypot(*along.T) / CELL
    scales = np.column_stack([widths, np.ones((len(edges), 2))])
    for storey in range(building.floors):
        places, picks = (
            roof.lifted(edges.mean(axis=1), ground + storey * STOREY),
            random.integers(3, size=len(edges)),
        )
        for pick, prop in enumerate(_WINDOWS):
            builder.place(prop, places[picks == pick], headings[picks == pick], scales[picks == pick])


def build_core(builder: TrackBuilder, palette: Palette, roof: Floor) -> None:
    """Bare concrete, with each level's colour and number."""
    building, edges = roof.building, roof.edges(np.ones_like(roof.whole))
    numbered = edges[:: 3 if len(edges) > 16 else 2]
    outward = np.insert(-_lefts(numbered), 2, 0, axis=1)
    size = min(3.2, 1.3 * float(np.linalg.norm(edges[:, 1] - edges[:, 0], axis=1).min()))
    for number in range(building.floors):
        foot, colour = (number - building.floors) * STOREY, level_colour(palette, number)
        profile = [(0, foot + up) for up in (-1 if number == 0 else 0, 1.2, 5.4, STOREY)]
        panels = _panels(palette.concrete, edges)
        builder.draw(_swept(roof, edges, profile, [panels, _panels(colour, edges), panels]), "tarmac")
        middles = roof.lifted(numbered.mean(axis=1), foot + 3.3) + outward * 0.05
        builder.draw(replace(numerals(number, middles, outward, size, STRIP_LIGHT), glowing=True))
    builder.draw(grid(roof.lifted(roof.corners, 0), palette.concrete), "tarmac")
    builder.light(
        roof.lifted(numbered.mean(axis=1), -2)[::2] + outward[::2] * 3 + UP, np.multiply(STRIP_LIGHT, 0.3)
    )
