"""Cuts ridges and gullies into the land, well away from everything that was built on it."""

from dataclasses import replace

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.land import Land
from game.track.build.nature import nature
from game.track.build.shapes import noise, smoothstep
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic.ground import rim_gaps
from game.track.layout.nearest import gaps_to_discs
from game.track.model import Floats

UNTOUCHED = 48.0
"""Metres from any route, pad or ramp within which the ground stays exactly as it was."""
_BUILDING = 4.6  # metres of footprint from which a prop needs level ground
_LEVEL_AROUND = 70.0  # metres from a building within which ridges fade out


def carve(builder: TrackBuilder, spec: TrackSpec, land: Land) -> None:
    """Call it once the scenery stands. What is planted near a road then cannot depend on these ridges."""
    if land.forms or not (spec.land.relief or spec.land.rise or spec.hills):
        return
    feet = [land.height(copies.positions) for copies in builder.copies]
    land.refine()
    places = land.lattice.places
    room = smoothstep(UNTOUCHED, 125, land.gaps)
    room *= smoothstep(12, _LEVEL_AROUND, _gaps_to_buildings(builder, spec, places))
    room *= smoothstep(3, 30, land.heights - land.waterline)
    room *= smoothstep(0, 90, rim_gaps(spec, places))
    depth = np.clip(0.45 * land.above_roads + 0.6 * spec.land.relief, 0, 72) * room
    if spec.land.terraces:
        depth *= 0.3
    depth = np.minimum(depth, np.maximum(land.heights - land.waterline - 2, 0))
    land.heights = land.heights + depth * _ridges(places, spec.seed)
    for index, (copies, before) in enumerate(zip(builder.copies, feet, strict=True)):
        lifts = np.round(land.height(copies.positions) - before, 4)
        builder.copies[index] = replace(copies, positions=copies.positions + np.outer(lifts, (0, 0, 1)))


def _ridges(places: Floats, seed: int) -> Floats:
    """Noise folded at zero has sharp crests and round valleys. It lies within about -1 and 0.5."""
    bent = places + 40 * np.column_stack([noise(places, 210, seed + salt, 1) for salt in (60, 61)])
    crests, spurs = (np.abs(noise(bent, scale, seed + 62 + at, 1)) for at, scale in enumerate((150, 62)))
    return np.asarray(np.maximum(0.45 - 1.15 * crests - 0.5 * spurs, -1))


def _gaps_to_buildings(builder: TrackBuilder, spec: TrackSpec, places: Floats) -> Floats:
    discs = [np.zeros((0, 3))]
    for copies in builder.copies:
        if (radius := kit.footprint(copies.prop)) > _BUILDING and copies.prop not in nature().trees:
            discs.append(np.column_stack([copies.positions[:, :2], radius * copies.scales[:, 0]]))
    placed = (*spec.ramps, *spec.props, *spec.parked, *spec.landmarks, *filter(None, [spec.spawn]))
    discs += [np.array([[*each.at, UNTOUCHED]]) for each in placed]
    return gaps_to_discs(np.vstack(discs), places, _LEVEL_AROUND)
