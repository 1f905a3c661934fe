"""Finds free ground for what is only seen."""

import numpy as np

from game.track.build import kit
from game.track.build.track_builder import TrackBuilder
from game.track.model import Floats


def obstacles(builder: TrackBuilder) -> Floats:
    """Discs that cover whatever is solid. A long thing gets a row of them."""
    discs = [np.array([[1e6, 1e6, 0.0]])]
    for copies in builder.copies:
        if copies.is_solid and (shape := kit.part(copies.prop, "solid")):
            width, length = np.abs(shape.vertices[:, :2]).max(axis=0)
            turns = np.radians(copies.headings)
            ahead = np.column_stack([-np.sin(turns), np.cos(turns)]) * copies.scales[:, 1:2]
            for along in np.linspace(-1, 1, 5) * (length - width) if length > 1.5 * width else (0,):
                places = copies.positions[:, :2] + ahead * along
                discs.append(np.column_stack([places, 1.25 * width * copies.scales[:, 0]]))
    return np.vstack(discs)
