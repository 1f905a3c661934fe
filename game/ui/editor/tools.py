"""What a press on the plan does: move things, draw a route, or place a thing."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from game.config.spec import limits_within
from game.files.document import KeyPath
from game.language import _
from game.physics.scalars import heading_of
from game.track.build.shapes import turned
from game.track.editing import points
from game.track.editing.drawing import may_close, with_drawn_route, with_route
from game.track.editing.fitting import place_on
from game.track.editing.layout import DraftLayout
from game.track.editing.placeables import Placeable
from game.track.editing.things import anchor_of, moved_to
from game.track.editing.values import Data, rounded, rounded_place, value_at, with_value
from game.track.layout.ways import way_at
from game.track.model import Floats
from game.ui.editor.cursor import Cursor
from game.ui.editor.handles import grips_of, handles_of, placement_of, spec_at
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import thing_name
from game.ui.editor.viewport import Point

_SLACK = 4.0  # canvas units that a click may slip
_SNAP = 12.0  # canvas units from another road, within which an end is put on it
_SOFT_REACH = 90.0  # canvas units of a dense line that follow a drag


class Tool:
    def __init__(self, state: EditorState) -> None:
        self.state = state
        self.hovered: KeyPath | None = None
        self.new_point: Floats | None = None
        """Where a press would add one."""
        self.line: list[Floats] = []
        """What has been drawn so far."""

    def use(self, cursor: Cursor) -> "Tool":
        """Returns the tool for the next frame."""
        raise NotImplementedError

    def hint(self, press: str) -> str:
        """`press` names the button."""
        raise NotImplementedError


class MoveTool(Tool):
    def __init__(self, state: EditorState) -> None:
        super().__init__(state)
        self._drag: Callable[[Cursor], object] | None = None
        self._from: Point = (0, 0)
        self._has_moved = False
        self._stack: list[KeyPath] = []
        """The things under the cursor."""
        self._on_click: KeyPath | None = None
        """What is selected if the press turns out to be a click."""

    def hint(self, press: str) -> str:
        if self.hovered:
            if len(self._stack) > 1:
                hint = _("{thing}: {key} selects it, and again the next thing here. Hold it to drag.")
            else:
                hint = _("{thing}: {key} selects it. Hold it to drag.")
            return hint.format(thing=thing_name(self.state.draft.data, self.hovered), key=press)
        if self.new_point is not None:
            return _("{key} adds a point here.").format(key=press)
        return _("Drag a point to reshape the road. Drag the ground to look around.")

    def use(self, cursor: Cursor) -> Tool:
        if not self._drag:
            self._find_what_is_hovered(cursor)
        if cursor.pressed:
            self._from, self._has_moved, self._drag = cursor.point, False, self._start_a_drag(cursor)
        if self._drag:
            self._has_moved = self._has_moved or math.dist(cursor.point, self._from) > _SLACK
            if self._has_moved:
                self._drag(cursor)
            if not cursor.held:
                self._drag = None
                if self._on_click is not None and not self._has_moved:
                    self.state.selected = self._on_click
        return self

    def _find_what_is_hovered(self, cursor: Cursor) -> None:
        layout, viewport = self.state.layout, self.state.viewport
        # In a slow frame the mouse may have moved on since its button went down.
        if cursor.pressed and self.hovered and cursor.before != cursor.point:
            return
        self.hovered = self.new_point = None
        if cursor.is_on_the_plan:
            stack = self._stack = handles_of(layout).under(viewport, cursor.point, cursor.reach)
            self.hovered = self.state.selected if self.state.selected in stack else next(iter(stack), None)
            if not self.hovered and (way := layout.nearest(cursor.place)) and way[0] * viewport.scale < 5:
                self.new_point = layout.ribbons[way[1]].points[way[2], :2]

    def _start_a_drag(self, cursor: Cursor) -> Callable[[Cursor], object]:
        state, layout, selected = self.state, self.state.layout, self.state.selected
        self._on_click = None
        grips, reach = grips_of(layout, selected, state.viewport), cursor.reach
        # A small thing's grips lie close to its handle, and the nearer one is meant.
        if grips and (anchor := anchor_of(value_at(layout.data, selected))):
            reach = min(reach, math.dist(state.viewport.point(anchor), cursor.point))
        gap, key = min(((math.dist(at, cursor.point), key) for key, at in grips.items()), default=(reach, ()))
        if gap < reach:
            return partial(self._drag_a_grip, layout, selected, key)
        if self.new_point is not None and (way := layout.nearest(self.new_point)):
            data, path = points.inserted(layout, way[1], way[2], self.new_point)
            self.hovered, self.new_point = path if state.change(data, self) else None, None
        if self.hovered:
            if self.hovered == selected and selected in self._stack:
                self._on_click = self._stack[(self._stack.index(selected) + 1) % len(self._stack)]
            state.selected = self.hovered
            return self._drag_of(self.hovered, cursor.place)
        self._on_click = ()
        return lambda now: state.viewport.pan(now.before[0] - now.point[0], now.before[1] - now.point[1])

    def _drag_a_grip(self, layout: DraftLayout, path: KeyPath, key: KeyPath, cursor: Cursor) -> None:
        placed = placement_of(layout, path)
        value: object = [*rounded_place(cursor.place), *_beyond_the_place(layout, (*path, *key))]
        if placed and key == ("heading",):
            value = rounded(5 * round(heading_of(*(cursor.place - placed.at)) / 5)) or None
        elif placed and key == ("size",):
            least, most = limits_within(type(spec_at(layout, path)).model_fields["size"].annotation)
            size = 2 * np.abs(turned(cursor.place - placed.at, -placed.heading))
            value = rounded_place(size.clip(max(least, 2), most))
        self.state.change(with_value(layout.data, (*path, *key), value), self)

    def _drag_of(self, path: KeyPath, grabbed: Floats) -> Callable[[Cursor], object]:
        state, layout = self.state, self.state.layout
        offset = np.array(anchor_of(value_at(layout.data, path))) - grabbed
        reach, last = max(_SOFT_REACH / state.viewport.scale, 40.0), [grabbed]
        offset *= np.hypot(*offset) * state.viewport.scale < 20

        def move(cursor: Cursor) -> None:
            if (cursor.place != last[0]).any():
                last[0] = cursor.place
                state.change(_moved(layout, path, cursor.place + offset, reach), self)

        return move


def _beyond_the_place(layout: DraftLayout, path: KeyPath) -> list[float]:
    """The width of the shore at a coast's corner, if it has one."""
    return list(value_at(layout.data, path)[2:]) if "through" in path else []


def _moved(layout: DraftLayout, path: KeyPath, place: Floats, reach: float) -> Data:
    if points.is_point(path):
        route, index = points.point_at(path)
        is_an_end = index in (0, len(points.points_of(layout.data, route)) - 1)
        if path[0] == "roads" and is_an_end and not points.is_closed(layout.data, route):
            place = points.snapped(layout, route, place, reach * _SNAP / _SOFT_REACH)
        return points.moved(layout, route, index, place, reach)
    # What belongs on a way stays on it, and on its own level.
    is_zone, data = path == ("tandem",), layout.data
    if not (way := layout.ribbons.get("main" if is_zone else way_at(path))):
        return moved_to(data, path, place)
    sample = int(way.gaps_to([*place, *value_at(data, (*path, "at"))[2:]]).argmin())
    at = place_on(way, sample, place, 0.0 if is_zone else way.half_widths[sample] - 1)
    moved: Data = with_value(data, (*path, "at"), at[:2] if is_zone else at)
    return moved


class DrawTool(Tool):
    """One long drag is a line by hand. Single presses are corners."""

    def __init__(self, state: EditorState, route: str = "main") -> None:
        super().__init__(state)
        self.route, self._by_hand, self._is_down = route, False, False

    def hint(self, press: str) -> str:
        if self.line and not self._is_down:
            hint = _("{key} on the first corner makes a loop, and on the last ends there.")
        elif self.route == "relay":
            hint = _("Hold {key}, and draw from the road to the relay's finish. Its gates are set for you.")
        else:
            hint = _("Hold {key} and draw, or press it at each corner.")
        return hint.format(key=press)

    def use(self, cursor: Cursor) -> Tool:
        scale = self.state.viewport.scale
        if cursor.pressed:
            outer = self.line[:1] + self.line[-1:]
            ends = [math.dist(cursor.place, end) * scale < cursor.reach for end in outer]
            if any(ends) and len(self.line) > (2 if ends[0] else 1):
                return self._finish(lambda: self._from_corners(ends[0]))
            self._is_down, self._by_hand = True, False
            self.line += [] if any(ends) else [cursor.place]
        elif self._is_down and self._goes_on_by_hand(math.dist(cursor.place, self.line[-1]) * scale):
            self._by_hand = True
            self.line.append(cursor.place)
        self._is_down = self._is_down and cursor.held
        return self._finish(self._from_the_line) if self._by_hand and not self._is_down else self

    def _goes_on_by_hand(self, step: float) -> bool:
        return step > 2 if self._by_hand else len(self.line) == 1 and step > 3 * _SLACK

    def _from_corners(self, closed: bool) -> Data:
        is_loop = closed and may_close(self.route)
        return with_route(self.state.layout, self.route, np.array(self.line), is_loop)

    def _from_the_line(self) -> Data:
        draft = self.state.draft
        return with_drawn_route(draft.layout, self.route, np.array(self.line), draft.file.path)

    def _finish(self, make: Callable[[], Data]) -> Tool:
        state = self.state
        if not state.attempt(lambda: state.draft.change(make())):
            return DrawTool(state, self.route)
        state.selected = ()
        return MoveTool(state)


class PlaceTool(Tool):
    def __init__(self, state: EditorState, thing: Placeable) -> None:
        super().__init__(state)
        self.thing = thing

    def hint(self, press: str) -> str:
        hint = _("{thing}: {key} puts it here.").format(thing=_(self.thing.name), key=press)
        return f"{hint} {_(self.thing.about)}"

    def use(self, cursor: Cursor) -> Tool:
        is_placed = cursor.pressed and self.state.attempt(lambda: self._add(cursor.place))
        return MoveTool(self.state) if is_placed else self

    def _add(self, place: Floats) -> None:
        data, path = self.thing.add(self.state.layout, place)
        self.state.draft.change(data)
        self.state.selected = path
