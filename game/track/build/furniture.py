"""Places what stands along every way: posts, chevrons, lamps, flags and gantries."""

from collections.abc import Sequence

import numpy as np

from game.track.build.land import Land
from game.track.build.open_land.districts import District
from game.track.build.shapes import spread
from game.track.build.structures import BARRIER_GAP
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import BUILT, Ribbon, smoothed
from game.track.model import Flags, Floats
from game.track.themes import Colour, colours


def _beside(land: Land, ribbon: Ribbon, side: int, gap: float, wanted: Flags) -> tuple[Floats, Floats]:
    """Places and headings along one side, where they stand on no other way."""
    places = ribbon.beside(side * (ribbon.half_widths + gap), -0.1)
    chosen = np.flatnonzero(wanted)
    chosen = chosen[land.clearance(places[chosen]) > gap - 0.6]
    return places[chosen], ribbon.headings[chosen]


def place_road_furniture(
    builder: TrackBuilder, districts: Sequence[District], land: Land, ribbon: Ribbon, barriers: Flags
) -> None:
    """Places posts, chevrons and lamps. `ribbon` and `barriers` must be in the direction of travel."""
    index, outdoors = np.arange(len(ribbon.points)), ribbon.spans == "ground"
    bends, accent = smoothed(ribbon.curvatures, 3, ribbon.closed), districts[0].theme.palette.accent
    # Roads that join others are driven both ways.
    backward = (index % 8 == 4) & (ribbon.openings is not None)
    for at, side in enumerate((1, -1)):
        posts = outdoors & ~barriers[:, at] & (index % 7 == 0)
        builder.place("post", *_beside(land, ribbon, side, 2.4, posts))
        tight = spread(-side * bends > 1 / 42, 2, ribbon.closed) & outdoors & (index % 4 == 0)
        for way, chosen in ((1, tight & ~backward), (-1, tight & backward)):
            places, headings = _beside(land, ribbon, side, BARRIER_GAP + 1.0, chosen)
            # Chevrons are angled toward a driver who is approaching the corner.
            chevron = "chevron" if side * way > 0 else "chevron_left"
            builder.place(chevron, places, headings + side * way * 40 + 180 * (way < 0), 1.0, accent)
        for district in (each for each in districts if each.theme.street_lamps):
            _set_lamps(builder, district, land, ribbon, side, district.theme.street_lamps, after_dark=False)


def light_the_way(
    builder: TrackBuilder, district: District, land: Land, ribbon: Ribbon, is_road: bool
) -> None:
    """Lamps for after dark, along any way that has none of its own."""
    if not (is_road and district.theme.street_lamps):
        for side in (1, -1):
            _set_lamps(builder, district, land, ribbon, side, colours("e0b070"), after_dark=True)


def _set_lamps(
    builder: TrackBuilder,
    district: District,
    land: Land,
    ribbon: Ribbon,
    side: int,
    tints: tuple[Colour, ...],
    after_dark: bool,
) -> None:
    wanted = np.arange(len(ribbon.points)) % 26 == (0 if side > 0 else 13)
    wanted &= ~np.isin(ribbon.spans, ("tunnel", *BUILT)) & district.holds(ribbon.points)
    places, headings = _beside(land, ribbon, side, BARRIER_GAP + 0.75, wanted & (ribbon.surfaces != "water"))
    builder.place(
        district.theme.lamp, places, headings + 180 if side < 0 else headings, after_dark=after_dark
    )
    turns = np.radians(headings)
    heads = places + np.column_stack([np.cos(turns), np.sin(turns), 0 * turns]) * (3.5 * side) + (0, 0, 7.5)
    builder.light(heads, np.array(tints)[np.arange(len(heads)) // 4 % len(tints)])


def flag_the_way(builder: TrackBuilder, land: Land, ribbon: Ribbon, colour: Colour, wanted: Flags) -> None:
    for side in (1, -1):
        builder.place("flag", *_beside(land, ribbon, side, 1.2, wanted), 1.0, colour)


def gate(builder: TrackBuilder, ribbon: Ribbon, sample: int, colour: Colour) -> None:
    width = (ribbon.half_widths[sample] + BARRIER_GAP + 1.1) / 10
    # It must fit under a ceiling.
    height = 0.72 if ribbon.spans[sample] in ("deck", "ramp") else 1
    builder.place("gantry", ribbon.points[sample], ribbon.headings[sample], (width, 1, height), colour)
