"""Tells where there is room beside the road."""

import numpy as np

from game.config.tracks.track import TrackSpec
from game.track.build import kit
from game.track.build.breakables.boxes import middles_of
from game.track.build.breakables.rows import Laid
from game.track.build.track_builder import TrackBuilder
from game.track.model import Copies, Flags, Floats

_PLAY_ROOM, _PERSON = 18.0, 0.6  # m round a ramp, a prop or a parked vehicle, and round a spectator


class TakenGround:
    """Keeps a rectangle for all that stands so far: rows of x, y, heading in radians, and half its size."""

    def __init__(self, builder: TrackBuilder, spec: TrackSpec) -> None:
        toys = [(*each.at, 0, _PLAY_ROOM, _PLAY_ROOM) for each in (*spec.ramps, *spec.props, *spec.parked)]
        people = [(*each.position[:2], 0, _PERSON, _PERSON) for each in builder.people]
        table = np.vstack([np.reshape(toys + people, (-1, 5)), *map(_rectangles, builder.copies)])
        self._table, self._columns = table, np.ascontiguousarray(table[:, :2].T)
        self._radii = np.hypot(table[:, 3], table[:, 4])

    def is_free(self, laid: Laid, width: float, length: float) -> Flags:
        """For each thing of one group."""
        middle = laid.plan.mean(axis=0)
        reach = np.abs(laid.plan - middle).max() + length + width
        close = np.abs(self._columns - middle[:, None]).max(axis=0) < self._radii + reach
        x, y, turns, half_widths, half_lengths = self._table[close].T
        ends = np.array([-0.5, 0, 0.5])[:, None, None] * max(length - width, 0)
        spots = (laid.plan + laid.forwards * ends)[..., None]
        east, north, cos, sin = spots[..., 0, :] - x, spots[..., 1, :] - y, np.cos(turns), np.sin(turns)
        inside = np.abs(east * cos + north * sin) < half_widths + width / 2
        inside &= np.abs(north * cos - east * sin) < half_lengths + width / 2
        return np.asarray(~inside.any(axis=(0, 2)))


def _rectangles(copies: Copies) -> Floats:
    shape = kit.part(copies.prop, "solid") if copies.is_solid or copies.after_dark else None
    if shape is None:
        return np.zeros((0, 5))
    low, high = shape.vertices[:, :2].min(axis=0), shape.vertices[:, :2].max(axis=0)
    return np.column_stack(
        [
            middles_of(copies, (low + high) / 2)[:, :2],
            np.radians(copies.headings),
            (high - low) / 2 * copies.scales[:, :2],
        ]
    )
