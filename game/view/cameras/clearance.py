"""Keeps a camera out of things: by rays near the road, and by the height of all that is drawn above it."""

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.track.build import kit
from game.track.model import Copies, Floats, Track
from game.view.probe import Probe

_CLEARANCE = 0.45  # m
_AROUND = [LVector3(*way) * side * _CLEARANCE for way in np.eye(3) for side in (-1, 1)]
_CELL, _LOW_PROP = 10.0, 3.0  # m
_SKY = LVector3(0, 0, 3000)


def pulled_in(probe: Probe, anchor: LPoint3, wanted: LPoint3) -> LPoint3:
    """`wanted`, or as far toward it as there is room. `anchor` is known to be in the open."""
    room = 1.0
    for aside in _AROUND:
        way = wanted + aside - anchor
        if hit := probe(anchor, anchor + way):
            room = min(room, (hit.point - anchor).length() / way.length())
    return anchor + (wanted - anchor) * room


class Skyline:
    """The tops of the land, buildings and scenery around a place. Rays alone miss what is not solid."""

    def __init__(self, track: Track, probe: Probe, middle: LPoint3, reach: float) -> None:
        self._probe = probe
        side, corner = int(2 * reach / _CELL) + 1, np.array(middle.xy) - reach
        heights = np.full(side * side, -np.inf, np.float32)
        for vertices in [each.vertices for each in (*track.meshes, track.water) if each]:
            east, north = np.floor((vertices[:, :2] - corner) / _CELL).astype(int).T
            within = (east >= 0) & (east < side) & (north >= 0) & (north < side)
            np.maximum.at(heights, (east * side + north)[within], vertices[within, 2])
        cells = np.flatnonzero(heights > -np.inf)
        middles = (np.column_stack(np.divmod(cells, side)) + 0.5) * _CELL + corner
        land = np.column_stack([middles, np.full(len(cells), 1.5 * _CELL), heights[cells]])
        # What circles is in the air, with nothing at its own place.
        standing = (each for each in track.scenery if not (each.motion and each.motion.kind == "circle"))
        discs = np.vstack([land, *map(_discs_of, standing)])
        self._discs = discs[np.abs(discs[:, :2] - tuple(middle.xy)).max(axis=1) < reach + discs[:, 2]]
        """Rows of x, y, a radius and a top."""

    def top_along(self, start: LPoint3, end: LPoint3) -> float:
        """The highest that lies under the line between two places, or beside it."""
        way, offsets = np.array((end - start).xy), self._discs[:, :2] - tuple(start.xy)
        shares = np.clip(offsets @ way / max(way @ way, 1e-6), 0, 1)
        near = np.hypot(*(offsets - shares[:, None] * way).T) < self._discs[:, 2] + 2
        # A roof or a far hill may be one large triangle, with no corner near by.
        places = (start + (end - start) * (step / 6) for step in range(7))
        hits = (self._probe(place + _SKY, place - _SKY) for place in places)
        return max([float(self._discs[near, 3].max(initial=-np.inf)), *(hit.point.z for hit in hits if hit)])


def _discs_of(copies: Copies) -> Floats:
    shapes = filter(None, (kit.part(copies.prop, name) for name in ("near", "moving")))
    height = max((float(shape.vertices[:, 2].max()) for shape in shapes), default=0.0)
    radii = kit.footprint(copies.prop) * copies.scales[:, :2].max(axis=1)
    heights = height * copies.scales[:, 2]
    discs = np.column_stack([copies.positions[:, :2], radii, copies.positions[:, 2] + heights])
    return np.asarray(discs[heights > _LOW_PROP])
