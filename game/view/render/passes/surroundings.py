"""What paint and glass mirror: the scenery as each followed vehicle sees it, to four sides and above.

Drawing a side costs nearly as much as the scene does, so each is drawn only once it is some way out of date.
The shader knows where each was seen from, and shifts it to match.
"""

from panda3d.core import BitMask32, Camera, DisplayRegion, LPoint3, LVector3, NodePath, PerspectiveLens

from game.track.themes import Light
from game.view.render import rows
from game.view.render.on_demand import OnDemand
from game.view.render.pipeline import Pass, Pipeline, View, attach_texture

SURROUNDINGS_MASK = BitMask32.bit(3)
"""Whatever reads the surroundings must be hidden from it, and so should all that is too small to matter."""
_TURNS = ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90))  # north, west, south, east and up
_SIDE = 192  # texels
_STALE, _LOST = 16.0, 45.0
"""Metres from where a side was drawn: one such side is drawn in a frame, and after a leap all are."""
_FURTHEST, _DETAIL = 420.0, 0.6


class Surroundings(Pass):
    def __init__(self, pipeline: Pipeline) -> None:
        super().__init__(pipeline)
        # The panes have a row each.
        size = len(_TURNS) * _SIDE, rows.MOST_PANES * _SIDE
        self._buffer = OnDemand(pipeline.buffer("reflections", size, -30, depth=24, floats=True))
        pipeline.inputs["u_surroundings"] = attach_texture(self._buffer.buffer, "surroundings")
        self._sides: list[list[DisplayRegion]] = []
        self._drawn_at: list[list[LPoint3]] = []
        self._oldest = 0

    def _add_side(self, slot: int, side: int) -> DisplayRegion:
        lens = PerspectiveLens(90, 90)
        lens.set_near_far(0.5, _FURTHEST)
        camera = Camera("surroundings", lens)
        camera.camera_mask, camera.lod_scale = SURROUNDINGS_MASK, _DETAIL**-2
        path = self.pipeline.contents.root.attach_new_node(camera)
        path.set_hpr(*_TURNS[side], 0)
        across, up = 1 / len(_TURNS), 1 / rows.MOST_PANES
        region = self._buffer.buffer.make_display_region(
            side * across, (side + 1) * across, slot * up, (slot + 1) * up
        )
        region.camera = path
        region.set_clear_depth_active(True)
        red, green, blue = (part**2.2 for part in self.pipeline.contents.theme.light.horizon)
        region.set_clear_color((red, green, blue, 1))
        region.set_clear_color_active(True)
        return region

    def light_changed(self, light: Light) -> None:
        """A vehicle that stands still would go on mirroring the old sky. The sides take turns."""
        self._oldest = (self._oldest + 1) % len(_TURNS)
        for drawn_at in self._drawn_at:
            drawn_at[self._oldest] = drawn_at[self._oldest] + LVector3(0, 0, _STALE + 1)

    def aim(self, view: View) -> None:
        if view.slot == len(self._sides):
            self._sides.append([self._add_side(view.slot, side) for side in range(len(_TURNS))])
            self._drawn_at.append([LPoint3(1e9)] * len(_TURNS))
        place, drawn_at = (view.subject or view.eye) + LVector3(0, 0, 0.8), self._drawn_at[view.slot]
        gaps = [(place - each).length() for each in drawn_at]
        if (worst := max(gaps)) < _STALE:
            return
        for side in range(len(gaps)) if worst > _LOST else [gaps.index(worst)]:
            region, drawn_at[side] = self._sides[view.slot][side], place
            NodePath(region.camera).set_pos(place)
            self.pipeline.panes[view.slot * rows.PANE_ROWS + rows.FACES + side] = (*place, 0)
            self._buffer.draw(region)
