"""Paves the corners of junctions, and shuts the side roads that an event passes."""

import math
from collections.abc import Sequence

import numpy as np

from game.config.tracks.surfaces import SURFACES
from game.config.tracks.track import TrackSpec
from game.track.build.land import Land
from game.track.build.road import build_verge, paved, stripe, surface_colour
from game.track.build.shapes import grid
from game.track.build.track_builder import TrackBuilder
from game.track.network.event_route import EventRoute
from game.track.network.graph import Network
from game.track.network.junctions import bearing_of, outward
from game.track.network.levelling import CORNER_SUNK, CORNER_WIDTH, Paving
from game.track.themes import Palette

_BARRIER_PITCH, _BARRIER_TINT = 2.3, (0.91, 0.31, 0.23)
_TURN = math.radians(25)  # a route that turns less needs no arrows


def pave_corners(
    builder: TrackBuilder, spec: TrackSpec, palette: Palette, land: Land, pavings: Sequence[Paving]
) -> None:
    for strip, hub, is_lined in pavings:
        edge, surface, half = strip.beside(-CORNER_WIDTH), SURFACES[strip.surfaces[0]].name, strip.half_widths
        fan = grid(
            np.stack([np.broadcast_to(hub, edge.shape), edge], axis=1), surface_colour(palette, surface)
        )
        builder.draw(paved(fan, surface), surface)
        is_inner = strip.curvatures[0] < 0
        room = half + (-0.9 / strip.curvatures if is_inner else 1e3)
        build_verge(builder, spec, palette, land, strip, -1, room, 0.0)
        if is_lined:
            whole, lift = np.ones(len(half), bool), CORNER_SUNK + 0.025
            builder.draw(stripe(strip, 0.48 - half, 0.3 - half, palette.marking, whole, lift))
            stripes = np.where(np.arange(len(half) - 1)[:, None] % 2, palette.kerb, palette.kerb_pale)
            builder.draw(stripe(strip, 0.12 - half, -0.9 - half, stripes, whole & is_inner, lift))


def shut_side_roads(builder: TrackBuilder, palette: Palette, network: Network, route: EventRoute) -> None:
    """With barriers and chevrons, which give way."""
    barriers, arrows = [], {"chevron": [], "chevron_left": []}  # type: ignore[var-annotated]
    for arm, coming, going in route.shut_arms():
        ribbon = network.roads[arm.road].ribbon
        samples = outward(ribbon, arm, 60)
        # Where the later of its two corners ends, it is clear of the route.
        at = samples[min(int(np.argmin(ribbon.at_junctions(0)[samples])) + 1, len(samples) - 1)]
        half, heading = ribbon.half_widths[at], ribbon.headings[at] + 180 * (arm.way < 0)
        across = np.linspace(-1, 1, int(2 * half / _BARRIER_PITCH)) * (half - _BARRIER_PITCH / 2)
        row = ribbon.part(np.full(len(across), at))
        barriers += [(*place, heading + 90) for place in row.beside(across)]
        back, on, shut = (bearing_of(network.roads[each.road].ribbon, each) for each in (coming, going, arm))
        turn, aside = (math.remainder(each - back + math.pi, math.tau) for each in (on, shut))
        if abs(turn) > _TURN and abs(aside) < math.pi / 3:
            behind = row.beside(across * 0.9)[1::2] + np.append(row.forwards[0] * arm.way * 1.5, 0)
            arrows["chevron_left" if turn > aside else "chevron"] += [(*place, heading) for place in behind]
    for prop, found in (("roadworks", barriers), *arrows.items()):
        rows, tint = np.reshape(found, (-1, 4)), _BARRIER_TINT if prop == "roadworks" else palette.accent
        builder.place(prop, rows[:, :3], rows[:, 3], 1.0, tint)
