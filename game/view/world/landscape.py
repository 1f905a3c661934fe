"""A track's land and scenery as geometry. That is most of a stage's cost, and needs no window."""

from panda3d.core import NodePath

from game.track.looks import look_of
from game.track.model import Track
from game.view.render.wide_map import area_of_routes
from game.view.render.window import QUALITIES
from game.view.world.chunks import Chunks
from game.view.world.far_scenery import add_far_scenery
from game.view.world.finishes import Finishes
from game.view.world.ground import Ground
from game.view.world.interiors import Interiors
from game.view.world.life.moving_scenery import add_moving_scenery
from game.view.world.life.spectators import add_spectators
from game.view.world.painter import Painter

_MERGED = 1, 1, 3
"""By quality, how many squares a side are drawn as one. A fast card waits for draw calls, not triangles."""


class Landscape:
    """Another thread may build it, since nothing draws it until a stage takes it."""

    def __init__(self, track: Track, quality: str, is_software: bool) -> None:
        self.quality, level = quality, QUALITIES.index(quality)
        light = look_of(track.theme, track.time, track.weather).light
        scenery = [
            copies
            for copies in track.scenery
            if (level == 2 or not copies.high_only) and (light.lamps or track.day or not copies.after_dark)
        ]
        # Mesa takes half a minute to filter one frame anisotropically on a CPU.
        painter, self.finishes = (
            Painter(track, light, level < 2),
            Finishes(track, light, level, not is_software),
        )
        self.root, self.casters = NodePath("landscape"), NodePath("casters")
        merged = self.merged = _MERGED[level]
        self.painter, self.scenery = painter, scenery
        still = [each for each in scenery if not each.motion]
        floors = track.interiors if merged == 1 else ()
        inside = self.interiors = Interiors(floors, track.meshes, still, painter, self.finishes, self.casters)
        self.ground = Ground(
            tuple(inside.meshes), painter, self.finishes, self.casters, merged, bool(track.coasts)
        )
        is_long = area_of_routes(track)[0] is None
        self.chunks = Chunks(inside.scenery, painter, self.finishes, self.casters, merged, is_long)
        for part in (self.ground, self.chunks, inside):
            part.root.reparent_to(self.root)
        if track.coasts:
            add_far_scenery(self.root, inside.scenery, painter, self.finishes, merged)
        add_spectators(self.root, self.casters, track, painter, self.finishes, merged)
        add_moving_scenery(self.root, scenery, painter, self.finishes, merged)
