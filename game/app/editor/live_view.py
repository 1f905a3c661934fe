"""The editor's 3D view: the track as last built, with the ways as they are now laid over it."""

import math

import numpy as np
from panda3d.core import LPoint3, NodePath

from game.app.loaded_track import LoadedTrack
from game.input.unbound import axis, wheel_turns
from game.physics.scalars import clamp, easing
from game.track.build.shapes import band, joined
from game.track.editing.layout import DraftLayout, place_of
from game.track.editing.points import is_point
from game.track.editing.values import ROADS
from game.track.layout.ways import is_road, way_at
from game.track.loading import KIND_COLOURS
from game.ui.editor.state import EditorState
from game.ui.gui import Gui
from game.ui.hud.markers import on_canvas
from game.ui.style import ACCENT, INK
from game.ui.widgets.canvas import Box
from game.view.cameras.director import looking_at
from game.view.render.geometry import make_node, rows_of, to_bytes
from game.view.render.shadows import SHADOW_MASK
from game.view.smoothing import rotation_of
from game.view.world.stage import Stage

_FIELD_OF_VIEW = 50.0
_NEAREST, _FURTHEST = 15.0, 420.0
_ABOVE_THE_GROUND = 4.0
_TURN_SPEED = 110.0  # degrees a second, with the stick


class LiveView:
    """It looks at what is selected, or else at the road nearest to the plan's middle."""

    def __init__(self, gui: Gui, state: EditorState) -> None:
        self._gui, self._state = gui, state
        self._heading, self._pitch, self._distance = 0.0, -30.0, 105.0
        self._target: LPoint3 | None = None
        self._dragged_from: tuple[float, float] | None = None
        self._sketch: tuple[DraftLayout, NodePath] | None = None
        self.is_moving = False

    def steer(self, box: Box, dt: float) -> None:
        gui, keyboard, pointer = self._gui, self._gui.inputs.keyboard, self._gui.pointer
        held, turn = keyboard.held, _TURN_SPEED * dt
        across = (axis(gui.inputs, "right_x") + ("end" in held) - ("home" in held)) * turn
        down = (("page_up" in held) - ("page_down" in held) - axis(gui.inputs, "right_y")) * turn
        if pointer and (self._dragged_from or ("mouse1" in keyboard.pressed and box.holds(pointer))):
            x, y = self._dragged_from or pointer
            across, down = 0.4 * (pointer[0] - x), 0.4 * (pointer[1] - y)
            self._dragged_from = pointer
        if "mouse1" not in keyboard.held:
            self._dragged_from = None
        self._heading, self._pitch = self._heading - across, clamp(self._pitch - down, -85, -4)
        zoom = 1.2 ** wheel_turns(gui.inputs, box.holds(pointer))
        self._distance = clamp(self._distance / zoom, _NEAREST, _FURTHEST)

    def draw(self, loaded: LoadedTrack, box: Box, is_behind: bool, has_pin: bool, dt: float) -> None:
        wanted = self._subject(loaded)
        before = wanted if self._target is None else self._target
        self._target = before + (wanted - before) * easing(9, dt)
        self.is_moving = (wanted - self._target).length() > 0.2
        eye = self._target - rotation_of(self._heading, self._pitch).get_forward() * self._distance
        eye.z = max(eye.z, _ground(loaded, eye.x, eye.y) + _ABOVE_THE_GROUND)
        canvas = self._gui.canvas
        loaded.scene.show_overview(looking_at(eye, self._target, _FIELD_OF_VIEW), canvas.pane_of(box))
        self._show_the_sketch(loaded.scene.stage if is_behind else None)
        if has_pin and self._state.selected and (point := on_canvas(canvas, loaded.scene.stage, wanted)):
            x, y = map(round, point)
            canvas.line((x, y), (x, y - 20), INK, 3)
            canvas.disc(x, y - 22, 7, INK)
            canvas.disc(x, y - 22, 5, ACCENT)

    def _subject(self, loaded: LoadedTrack) -> LPoint3:
        state, layout = self._state, self._state.layout
        place = np.array(place_of(layout.data, state.selected) or state.viewport.centre)
        routes = (way_at(state.selected),) if is_point(state.selected) else () if state.selected else ROADS
        if way := layout.nearest(place, routes):
            return LPoint3(*layout.ribbons[way[1]].points[way[2]])
        x, y = place
        return LPoint3(x, y, _ground(loaded, x, y))

    def _show_the_sketch(self, stage: Stage | None) -> None:
        layout = self._state.layout
        if self._sketch and (stage is None or self._sketch[0] is not layout):
            self.close()
        if stage and layout.ribbons:
            self._sketch = self._sketch or (layout, _sketch_of(layout))
            self._sketch[1].reparent_to(stage.root)
            self._sketch[1].set_shader(stage.shader("plain"))

    def close(self) -> None:
        if self._sketch:
            self._sketch[1].remove_node()
            self._sketch = None


def _ground(loaded: LoadedTrack, x: float, y: float) -> float:
    hit = loaded.ground_at(x, y)
    water = loaded.track.water.vertices[0, 2] if loaded.track.water else -math.inf
    return max(hit.point.z if hit else 0.0, float(water))


def _sketch_of(layout: DraftLayout) -> NodePath:
    """Drawn over everything, since the land has not yet made way for it."""
    pieces = []
    for name, way in layout.ribbons.items():
        way = way.part(np.arange(len(way.points) + way.closed) % len(way.points))
        fill = (0.3, 0.32, 0.42) if is_road(name) else KIND_COLOURS[str(way.kinds[-1])]
        for rim, colour in ((0.9, ACCENT[:3]), (0.0, fill)):
            mesh = band(way.beside(way.half_widths + rim), way.beside(-way.half_widths - rim), colour)
            colours = to_bytes(np.insert(mesh.colours, 3, 1, axis=1))
            pieces.append((rows_of(vertex=mesh.vertices, color=colours), mesh.triangles))
    sketch = NodePath(make_node(*joined(pieces)))
    sketch.set_depth_test(False)
    sketch.set_two_sided(True)
    sketch.set_bin("fixed", 100)
    sketch.hide(SHADOW_MASK)
    return sketch
