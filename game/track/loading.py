"""Builds a track from its file."""

import math
from collections.abc import Callable

from game.config.catalogue import id_of
from game.config.track import read_track
from game.track.model import Place, Plane, Track


def load_track(
    id_or_file: str, reverse: bool = False, progress: Callable[[float], None] | None = None
) -> Track:
    path, _, spec = read_track(id_or_file)
    ramp = math.radians(spec.land.ramp)
    plane = Plane((0.0, -math.sin(ramp), math.cos(ramp)))
    return Track(id_of(path), spec.name, Place((0.0, 0.0, 0.0)), planes=(plane,), theme=spec.theme)
