"""Places what stands along every way: posts, chevrons, lamps, flags and gantries."""

import numpy as np

from game.track.build.land import Land
from game.track.build.shapes import spread
from game.track.build.structures import BARRIER_GAP
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import BUILT, Ribbon, smoothed
from game.track.model import Flags, Floats
from game.track.themes import Colour, Theme, colours


def _beside(land: Land, ribbon: Ribbon, side: int, gap: float, wanted: Flags) -> tuple[Floats, Floats]:
    """Places and headings along one side, where they stand on no other way."""
    places = ribbon.beside(side * (ribbon.half_widths + gap), -0.1)
    wanted = wanted & (land.clearance(places) > gap - 0.6)
    return places[wanted], ribbon.headings[wanted]


def place_road_furniture(
    builder: TrackBuilder, theme: Theme, land: Land, ribbon: Ribbon, barriers: Flags
) -> None:
    """Places posts, chevrons and lamps. `ribbon` and `barriers` must be in the direction of travel."""
    index, outdoors = np.arange(len(ribbon.points)), ribbon.spans == "ground"
    bends = smoothed(ribbon.curvatures, 3, ribbon.closed)
    for at, side in enumerate((1, -1)):
        posts = outdoors & ~barriers[:, at] & (index % 7 == 0)
        builder.place("post", *_beside(land, ribbon, side, 2.4, posts))
        tight = spread(-side * bends > 1 / 42, 2, ribbon.closed) & outdoors & (index % 4 == 0)
        places, headings = _beside(land, ribbon, side, BARRIER_GAP + 1.0, tight)
        # Chevrons are angled toward a driver who is approaching the corner.
        chevron = "chevron" if side > 0 else "chevron_left"
        builder.place(chevron, places, headings + side * 40, 1.0, theme.palette.accent)
        if theme.street_lamps:
            _set_lamps(builder, theme.lamp, land, ribbon, side, theme.street_lamps, after_dark=False)


def light_the_way(builder: TrackBuilder, theme: Theme, land: Land, ribbon: Ribbon, is_road: bool) -> None:
    """Lamps for after dark, along any way that has none of its own."""
    if not (is_road and theme.street_lamps):
        for side in (1, -1):
            _set_lamps(builder, theme.lamp, land, ribbon, side, colours("e0b070"), after_dark=True)


def _set_lamps(
    builder: TrackBuilder,
    prop: str,
    land: Land,
    ribbon: Ribbon,
    side: int,
    tints: tuple[Colour, ...],
    after_dark: bool,
) -> None:
    wanted = np.arange(len(ribbon.points)) % 26 == (0 if side > 0 else 13)
    wanted &= ~np.isin(ribbon.spans, ("tunnel", *BUILT))
    places, headings = _beside(land, ribbon, side, BARRIER_GAP + 0.75, wanted & (ribbon.surfaces != "water"))
    builder.place(prop, places, headings + 180 if side < 0 else headings, after_dark=after_dark)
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
