"""Buildings that a way runs through or over, and the ramps that lead to them."""

from collections.abc import Mapping

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build.buildings import fittings, shell, ways
from game.track.build.buildings.floors import Occupancy, floors_of, interiors_of
from game.track.build.land import Land
from game.track.build.track_builder import TrackBuilder
from game.track.layout.pieces.routing import is_reversed
from game.track.layout.ribbon import Ribbon
from game.track.themes import Palette


def build_buildings(
    builder: TrackBuilder,
    spec: TrackSpec,
    palette: Palette,
    land: Land,
    ribbons: Mapping[str, Ribbon],
    reverse: bool,
) -> None:
    occupancy = Occupancy(spec, list(ribbons.values()))
    for name, ribbon in ribbons.items():
        driven = ribbon.turned_round() if is_reversed(name, reverse) else ribbon
        ways.line_the_way(builder, spec, palette, land, occupancy, driven, is_road=name == "main")
    for index, building in enumerate(spec.buildings):
        floors, random = floors_of(building, occupancy), np.random.default_rng((spec.seed, index))
        if building.kind == "decks":
            shell.build_decks(builder, palette, floors)
            builder.interiors += interiors_of(floors)
            for floor in floors:
                fittings.fit_deck(builder, palette, floor, random)
        elif building.kind == "block":
            shell.build_block(
                builder, palette, floors[-1], palette.facades[index % len(palette.facades)], random
            )
            fittings.fit_roof(builder, palette, floors[-1], random)
        else:
            shell.build_core(builder, palette, floors[-1])
