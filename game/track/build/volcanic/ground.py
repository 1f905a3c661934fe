"""What craters and lava do to the shape of the land."""

import numpy as np

from game.config.tracks.track import CraterSpec, LavaFlowSpec, TrackSpec
from game.track.build.shapes import distance_to, noise, smoothstep
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import path_distances, resampled, smoothed
from game.track.model import Floats

LAKE_DEPTH = 3.0
_SHORE, _BANK, _LEVEE = 14.0, 34.0, 1.5  # m: from the edge to the bed, and to the land; the edge's height
_CHANNEL = 2.0  # m deep
_FLOW_STEP, _MOST_STEPS = 6.5, 300
_WALL = 0.42  # of a crater's radius


def with_craters(spec: TrackSpec, places: Floats, heights: Floats) -> Floats:
    """Those that stand in the sea replace all the land. The others blend into it at their feet."""
    sea = -np.inf if spec.land.water is None else spec.land.water
    if islands := [_cone(each, places, spec.seed) for each in spec.craters if each.foot < sea]:
        heights = np.max(islands, axis=0)
    for crater in (each for each in spec.craters if each.foot >= sea):
        share = 1 - smoothstep(0.6, 1.15, distance_to(crater, places) / crater.flank)
        heights = heights + (_cone(crater, places, spec.seed) - heights) * share
    return heights


def _cone(crater: CraterSpec, places: Floats, seed: int) -> Floats:
    outside, height = distance_to(crater, places), crater.rim - crater.foot
    down = np.clip(outside / crater.flank, 0, 1)
    hollow = crater.depth * smoothstep(0, 1, -outside / (_WALL * min(crater.size) / 2))
    # Noise that follows the bearing makes ribs and gullies that run straight down.
    away = places - crater.at
    bearings = away / np.maximum(np.hypot(*away.T), 1)[:, None]
    ribs = (0.3 - np.abs(noise(bearings + places / 2500, 0.2, seed + 100))) * np.sin(np.pi * np.sqrt(down))
    return np.asarray(crater.foot + height * ((1 - down) ** 1.6 + 0.055 * ribs) - hollow)


def rim_gaps(spec: TrackSpec, places: Floats) -> Floats:
    """From each place to the nearest crater's hollow; negative inside one."""
    gaps = [np.full(len(places), np.inf), *(distance_to(each, places) for each in spec.craters)]
    return np.asarray(np.min(gaps, axis=0))


def flow_line(flow: LavaFlowSpec, seed: int) -> Floats:
    """Rows of x, y and half the width. It wanders a little, and tapers at both ends."""
    corners = np.array(flow.through, float)
    step = max(_FLOW_STEP, path_distances(corners)[-1] / _MOST_STEPS)
    line = resampled(corners, step, False)
    line += 0.45 * flow.width * np.column_stack([noise(line, 45, seed + salt, 1) for salt in (101, 102)])
    line = smoothed(line, min(2.0, len(line) / 4), False)
    along = path_distances(line)
    taper = 0.25 + 0.75 * smoothstep(0, 2 * flow.width, np.minimum(along, along[-1] - along))
    return np.column_stack([line, flow.width / 2 * taper * (1 + 0.3 * noise(line, 28, seed + 103, 1))])


class LavaBeds:
    """The ground that a track's lava takes."""

    def __init__(self, spec: TrackSpec) -> None:
        self._lakes, self._seed = spec.lava_lakes, spec.seed
        self.flows = [flow_line(flow, spec.seed) for flow in spec.lava_flows]
        discs = np.vstack([np.zeros((0, 3)), *self.flows])
        self._discs = DiscTree(discs, discs[:, 2]) if len(discs) else None

    def lake_gaps(self, index: int, places: Floats) -> Floats:
        """From each place to the lake's ragged edge; negative inside."""
        lake = self._lakes[index]
        ragged = min(0.07 * min(lake.size), 9.0)
        return distance_to(lake, places) + ragged * (1 + noise(places, 5 * ragged, self._seed + 104))

    def keep_off(self, places: Floats, gaps: Floats) -> Floats:
        """`gaps`, or the gap to the lava where that is less."""
        for lake in self._lakes:
            gaps = np.minimum(gaps, distance_to(lake, places))
        return np.minimum(gaps, self._flow_gaps(places)) if self._discs else gaps

    def _flow_gaps(self, places: Floats) -> Floats:
        """Only those close by matter. Any other is endless."""
        assert self._discs
        gaps = self._discs.gaps(places, 130)
        return np.where(gaps < 130, gaps, np.inf)

    def dug(self, places: Floats, heights: Floats) -> Floats:
        """With a channel for each flow, and a basin with a raised edge for each lake."""
        if self._discs:
            heights = heights - _CHANNEL * (1 - smoothstep(0, 12, self._flow_gaps(places)))
        for index, lake in enumerate(self._lakes):
            level = heights[np.hypot(*(places - lake.at).T).argmin()] - _LEVEE
            level = level if lake.level is None else lake.level
            gaps, shore = self.lake_gaps(index, places), min(_SHORE, min(lake.size) / 4)
            basin = level + _LEVEE - (_LEVEE + LAKE_DEPTH) * smoothstep(-0.4, 1, -gaps / shore)
            heights = heights + (basin - heights) * (1 - smoothstep(8, _BANK, gaps))
        return heights
