"""The values of what is selected, as rows: its keys, its places, and its way."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from pydantic.fields import FieldInfo

from game.config.spec import Declaration
from game.config.tracks.breakables import BreakableSpec
from game.config.tracks.challenges import NO_GATES
from game.config.tracks.life import DaySpec
from game.config.tracks.open_land import NARROWEST_SHORE, WIDEST_SHORE, CliffSpec
from game.config.tracks.track import MAX_HEIGHT, RoadSpec
from game.files.document import KeyPath
from game.language import _, current_language, pgettext
from game.track.build.shapes import turned
from game.track.editing import points
from game.track.editing.placeables import Placeable, challenge_gate
from game.track.editing.things import with_a_bend
from game.track.editing.values import OUTLINES, rounded_place, value_at, with_value
from game.track.layout.ways import WAYS, is_road, path_of
from game.ui.editor.handles import spec_at
from game.ui.editor.inspecting.key_rows import Change, KeyRows, length_limits
from game.ui.editor.inspecting.list_rows import list_rows
from game.ui.editor.inspecting.number_row import number_row
from game.ui.editor.state import EditorState
from game.ui.gui import Gui
from game.ui.widgets.rows import Row, toggle

_ROW_LENGTH = 30.0  # m


class Inspector:
    def __init__(self, gui: Gui, state: EditorState, place: Callable[[Placeable], object]) -> None:
        """`place` lets the player put a thing on the plan."""
        self._gui, self._state, self._place, self._keys = gui, state, place, KeyRows(gui, state)
        self._first_heights: dict[KeyPath, int] = {}
        self._rows: tuple[object, list[Row]] = None, []

    def rows(self) -> list[Row]:
        state = self._state
        if self._rows[0] != (key := (state.layout, state.selected, state.shows_keys, current_language())):
            self._first_heights = {path: at for path, at in self._first_heights.items() if path == key[1]}
            self._rows = key, list(self._all_rows(state.selected))
        return self._rows[1]

    def _all_rows(self, path: KeyPath) -> Iterator[Row]:
        yield from self._rows_of(path)
        if not path:
            yield from self._rows_of(("land",))
            yield from self._day_rows()
            return
        if points.is_point(path):
            yield from self._route_rows(*points.point_at(path))
        elif (
            path[0] == "challenges" and self._state.layout.spec.challenges[int(path[1])].goal not in NO_GATES
        ):
            yield Row(_("Add a gate"), partial(self._place, challenge_gate(path[:2])))
        yield from self._place_rows(path)
        yield Row(_("Delete"), self._state.delete_selected, about=_("Undo puts it back."))

    def _rows_of(self, path: KeyPath) -> Iterator[Row]:
        for key, row in self._keys.rows_of(path):
            yield row
            if key == "radius" and points.is_point(path):
                yield self._height_row(path)

    def _switch(self, path: KeyPath, key: str, is_on: bool, change: Callable[[bool], object]) -> Row:
        label, about = self._keys.words(path, key)
        return toggle(label, is_on, change, about)

    def _day_rows(self) -> Iterator[Row]:
        day, usual = self._state.layout.spec.day, {"minutes": round(DaySpec().minutes)}
        yield self._switch(
            (), "day", bool(day), lambda on: self._keys.set((), "day", None, usual if on else None)
        )
        if day:
            yield from self._rows_of(("day",))

    def _place_rows(self, path: KeyPath) -> Iterator[Row]:
        keys, spec = self._keys, spec_at(self._state.layout, path)
        thing = value_at(self._state.draft.data, path)
        if isinstance(spec, CliffSpec):
            start, set_climb = thing["through"][0], partial(keys.set, path, "climb", None)
            yield self._switch(path, "climb", bool(spec.climb), lambda on: set_climb(start if on else None))
            yield from keys.part_rows(path, "climb", thing.get("climb", ()))
        if "through" in thing:
            yield from self._bend_rows(path, thing["through"], type(spec).model_fields["through"])
            return
        yield from keys.part_rows(path, "at", thing["at"])
        if length_limits(type(spec).model_fields["at"])[1] == 3 and not points.is_point(path):
            yield self._level_row(path, thing["at"])
        if isinstance(spec, BreakableSpec):
            yield self._switch(path, "to", bool(spec.to), partial(self._give_an_end, path, spec))
            yield from keys.part_rows(path, "to", thing.get("to", ()))

    def _bend_rows(self, path: KeyPath, bends: list[list[float]], field: FieldInfo) -> Iterator[Row]:
        def rows_of(count: int, bend: list[float], change: Change) -> list[Row]:
            rows = list(self._keys.number_rows(path, "through", bend, change, count))
            return [*rows, self._shore_row(path, count, bend, change)] if path[0] == "coasts" else rows

        def add(_take: Change) -> None:
            set_bends(with_a_bend(bends, path[0] in OUTLINES))

        set_bends = partial(self._keys.set, path, "through", None)
        return list_rows("through", bends, set_bends, length_limits(field), rows_of, add)

    def _shore_row(self, path: KeyPath, count: int, corner: list[float], change: Change) -> Row:
        def set_shore(value: float | None) -> None:
            change(corner[:2] if value is None else [*corner[:2], value])

        own, usual = corner[2] if corner[2:] else None, self._state.layout.spec.coasts[int(path[1])].shore
        declared = Declaration("shore", own, "", "m", NARROWEST_SHORE, WIDEST_SHORE, ())
        words = self._keys.words(path, "through.2", own, count)
        return number_row(self._gui, words, declared, set_shore, (5, 100, 5), usual)

    def _level_row(self, path: KeyPath, at: list[float]) -> Row:
        """The third number of a place."""

        def change(value: float | None) -> None:
            self._keys.set(path, "at", None, at[:2] if value is None else [*at[:2], value])

        road = round(self._state.layout.road_height(np.array(at[:2])))
        declared = Declaration("level", at[2] if at[2:] else None, "", "m", -MAX_HEIGHT, MAX_HEIGHT, ())
        words = self._keys.words(path, "at.2", declared.value)
        return number_row(self._gui, words, declared, change, (road - 10, road + 50, 1), road)

    def _give_an_end(self, path: KeyPath, spec: BreakableSpec, has_end: bool) -> None:
        """A row has either an end or a count."""
        gone, data = ("to", "side", "route", "gap", "count"), self._state.draft.data
        row = {key: value for key, value in value_at(data, path).items() if key not in gone}
        end = rounded_place(turned(np.array([0, _ROW_LENGTH]), spec.heading) + spec.at[:2])
        self._state.change(with_value(data, path, row | ({"to": end} if has_end else {"count": 5})))

    def _height_row(self, path: KeyPath) -> Row:
        state, (route, index) = self._state, points.point_at(path)
        height = points.height_at(state.layout, route, index)

        def change(value: float | None) -> None:
            at = value_at(state.draft.data, (*path, "at"))
            unset = with_value(state.draft.data, (*path, "at"), at[:2])
            state.change(unset if value is None else points.raised(state.layout, route, index, value), path)

        declared = Declaration("height", height, "", "m", -MAX_HEIGHT, MAX_HEIGHT, ())
        # Around where it stood when it was selected, so that the slider does not move under the hand.
        middle, words = self._first_heights.setdefault(path, round(height)), self._keys.words(path, "at.2")
        return number_row(self._gui, words, declared, change, (middle - 30, middle + 30, 1), height)

    def _route_rows(self, route: str, index: int) -> Iterator[Row]:
        keys, data, path = self._keys, self._state.draft.data, path_of(route)
        if route not in WAYS:
            name, field = value_at(data, (*path, "name")) or "", RoadSpec.model_fields["name"]
            yield from keys.text_rows(path, "name", name, field, partial(keys.set, path, "name", ""))
        if route != "relay":
            is_loop, usual = points.is_closed(data, route), points.is_usually_closed(route)
            yield self._switch(path, "loop", is_loop, partial(keys.set, path, "loop", usual))
            if is_loop and index and route in WAYS:
                start = partial(self._start_at, route, index)
                yield Row(
                    pgettext("puts the start line here", "Start here"),
                    start,
                    about=_("Moves the start line."),
                )
        label = _("Delete the road") if is_road(route) else _("Delete the course")
        yield Row(label, partial(self._delete_the_way, path), about=_("Undo puts it back."))

    def _delete_the_way(self, path: KeyPath) -> None:
        # The next road would take its number, and be selected in its place.
        if self._state.change(with_value(self._state.draft.data, path, None)):
            self._state.selected = ()

    def _start_at(self, route: str, index: int) -> None:
        if self._state.change(points.starting_at(self._state.draft.data, route, index)):
            self._state.selected = (route, "points", "0")
