"""Sets steam and ash rising from craters, from lava lakes, and from the props that give them off."""

import numpy as np

from game.config.tracks.track import CraterSpec, LavaLakeSpec, TrackSpec
from game.track.build.land import Land
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic.ground import LAKE_DEPTH
from game.track.lava import Plume

_SMOKING = {
    "fumarole": (Plume("steam", (0, 0, 0.7), 0.6, 13),),
    "spatter_cone": (Plume("ash", (0, 0, 4.6), 1.0, 17),),
    "cooling_tower": (Plume("steam", (0, 0, 29), 7.5, 95),),
    "steam_works": (Plume("steam", (-17, 9, 17), 1.2, 26), Plume("steam", (-12, 9, 17), 1.2, 22)),
    "wellhead": (Plume("steam", (4.6, 1, 5.5), 0.8, 19),),
}
"""In each prop's own axes."""


def raise_plumes(builder: TrackBuilder, spec: TrackSpec, land: Land) -> None:
    sources: tuple[CraterSpec | LavaLakeSpec, ...] = (*spec.craters, *spec.lava_lakes)
    for source in sources:
        if source.plume:
            floor = float(land.height(np.array([source.at]))[0]) + LAKE_DEPTH
            builder.plumes.append(Plume("ash", (*source.at, floor), 1 + source.plume / 26, source.plume))
    for copies in builder.copies:
        for plume in _SMOKING.get(copies.prop, ()):
            for place, heading, scale in zip(copies.positions, copies.headings, copies.scales, strict=True):
                x, y, z = (place + turned(plume.foot * scale, heading)).tolist()
                size = float(scale[2])
                builder.plumes.append(Plume(plume.kind, (x, y, z), plume.radius * size, plume.height * size))
