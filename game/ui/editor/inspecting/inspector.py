"""The values of what is selected, as rows. They come from the specs, so a new key needs no code here."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from pydantic.fields import FieldInfo

from game.config.blueprint import shipped_vehicles
from game.config.catalogue import catalogue
from game.config.spec import Declaration, Spec, declaration, limits_within, spec_within
from game.config.tracks.breakables import BreakableSpec, breakable_kinds
from game.config.tracks.challenges import NO_GATES, ChallengeSpec
from game.config.tracks.life import DaySpec
from game.config.tracks.open_land import NARROWEST_SHORE, WIDEST_SHORE, CliffSpec
from game.config.tracks.pieces import DEFAULTS, LIMITS, PieceSpec
from game.config.tracks.track import MAX_HEIGHT, PropSpec, RoadSpec
from game.files.document import KeyPath
from game.files.errors import printable
from game.track.build.features import PROPS
from game.track.build.shapes import turned
from game.track.editing import points
from game.track.editing.challenges import challenge_keys, fitted_to_its_goal
from game.track.editing.fitting import routes_for
from game.track.editing.placeables import Placeable, challenge_gate
from game.track.editing.things import with_a_bend
from game.track.editing.values import OUTLINES, Data, rounded, rounded_place, value_at, with_value
from game.track.layout.ways import WAYS, path_of
from game.track.themes import THEMES, load_theme
from game.ui.editor.handles import spec_at
from game.ui.editor.inspecting.keys import PARTS, STARTS, UNSET, full_name, label_of, usual_range
from game.ui.editor.inspecting.list_rows import SWATCHES, colour_row, list_rows
from game.ui.editor.inspecting.number_row import number_row
from game.ui.editor.inspecting.prop_menu import PropMenu, prop_groups
from game.ui.editor.state import EditorState
from game.ui.gui import Gui
from game.ui.screens.naming import Naming
from game.ui.style import words
from game.ui.widgets.menu import Row, chooser, toggle

Change = Callable[[Any], object]
_PLACES = ("at", "to", "through", "climb")
_ROW_LENGTH = 30.0  # m


class Inspector:
    def __init__(self, gui: Gui, state: EditorState, place: Callable[[Placeable], object]) -> None:
        """`place` lets the player put a thing on the plan."""
        self._gui, self._state, self._place = gui, state, place
        self._vehicles = list(catalogue("vehicle"))
        self._first_heights: dict[KeyPath, int] = {}
        self._rows: tuple[object, list[Row]] = None, []

    def rows(self) -> list[Row]:
        state = self._state
        if self._rows[0] != (key := (state.layout, state.selected)):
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
            yield Row("Add a gate", partial(self._place, challenge_gate(path[:2])))
        yield from self._place_rows(path)
        yield Row("Delete", self._state.delete_selected)

    def _day_rows(self) -> Iterator[Row]:
        def let_it_pass(passes: bool) -> None:
            self._set((), "day", None, {"minutes": DaySpec().minutes} if passes else None)

        passes = self._state.layout.spec.day is not None
        yield toggle("The day passes", passes, let_it_pass, "In free roam, with its weather.")
        yield from self._rows_of(("day",)) if passes else ()

    def _rows_of(self, path: KeyPath) -> Iterator[Row]:
        spec = spec_at(self._state.layout, path)
        defaults = self._defaults(path, spec)
        for key, field in type(spec).model_fields.items():
            if (
                key not in defaults
                or key in (*_PLACES, "version", "based_on")
                or spec_within(field.annotation)
            ):
                continue
            value = getattr(spec, key)
            declared = _narrowed(
                path, spec, declaration(key, defaults[key] if value is None else value, field)
            )
            change = partial(self._set, path, key, defaults[key])
            if key in ("props", "tints"):
                yield from self._word_rows(declared, field, partial(self._set, path, key, []))
            elif key == "needs":
                yield from _kind_rows(declared, field, partial(self._set, path, key, []))
            elif key in ("colour", "tint"):
                yield colour_row(self._gui, "Colour", value, change, defaults[key] is None)
            elif isinstance(declared.value, tuple):
                yield from self._part_rows(path, key, declared.value)
            elif isinstance(declared.value, str) and not declared.choices:
                yield from self._text_rows(path, declared, field, change)
            else:
                yield self._row(path, declared, change, defaults[key] is None)
            if key == "radius" and points.is_point(path):
                yield self._height_row(path)

    def _defaults(self, path: KeyPath, spec: Spec) -> Data:
        """The keys that this thing takes, each with the value that it has when its file leaves it out."""
        defaults = {key: field.default for key, field in type(spec).model_fields.items()}
        if isinstance(spec, PieceSpec):
            return {"kind": ..., **DEFAULTS[spec.kind]} | (
                {"period": None} if spec.kind == "crossing" else {}
            )
        if isinstance(spec, ChallengeSpec):
            return challenge_keys(spec.goal)
        if isinstance(spec, DaySpec):
            # With no key left, the section would go too.
            return defaults | {"minutes": ...}
        if isinstance(spec, PropSpec):
            return defaults | dict(zip(("size", "mass"), PROPS[spec.kind], strict=True))
        if isinstance(spec, BreakableSpec):
            unused = ["heading", "count"] if spec.to else ["side"]
            unused += [] if spec.side else ["route", "gap"]
            return {key: value for key, value in defaults.items() if key not in unused}
        if points.is_point(path):
            del defaults["vehicle"]
            route, index = points.point_at(path)
            return defaults | points.inherited_at(self._state.draft.data, route, index - 1)
        return defaults

    def _set(self, path: KeyPath, key: str, default: Any, value: Any) -> None:
        """A value that would hold anyway is left out, which keeps the file short."""
        data = with_value(self._state.draft.data, (*path, key), None if value == default else value)
        if key == "kind" and "pieces" in path:
            data = with_value(data, path, {"kind": value, "at": value_at(data, (*path, "at"))})
        elif key == "goal":
            data = with_value(data, path, fitted_to_its_goal(value_at(data, path)))
        self._state.change(data, (path, key))

    def _row(self, path: KeyPath, declared: Declaration, change: Change, may_be_unset: bool) -> Row:
        key, about, value = declared.key, declared.description, declared.value
        label = label_of(path, declared)
        if declared.choices:
            options, unset = [*([None] if may_be_unset else []), *declared.choices], UNSET.get(key, "auto")
            return chooser(label, options, value, change, lambda each: words(each or unset), about)
        if isinstance(value, bool):
            return toggle(label, value, change, about)
        automatic = STARTS[key] if may_be_unset else None
        return number_row(self._gui, label, declared, change, usual_range(path, key), automatic)

    def _text_rows(
        self, path: KeyPath, declared: Declaration, field: FieldInfo, change: Change
    ) -> Iterator[Row]:
        gui, name, label = self._gui, full_name(path, declared.key), label_of(path, declared)
        value, about = declared.value, declared.description
        if name in ("theme", "districts.theme"):
            yield chooser(label, THEMES, value, change, _place_name, about)
        elif name == "parked.vehicle":
            yield chooser(label, self._vehicles, value, change, words, about)
        elif name == "challenges.parks":
            yield chooser(
                label, ["", *shipped_vehicles()], value, change, lambda id: words(id or "none"), about
            )
        elif name in ("landmarks.name", "breakables.prop"):
            groups = {"Gives way": sorted(breakable_kinds())} if declared.key == "prop" else self._props()
            yield self._prop_row(groups, label, value, change)
            yield Row("Choose from a list", partial(self._pick, groups, change), about=about)
        else:
            # A pad cannot type, so it needs a name to be offered.
            offer = value or (f"Turn {path[-1]}" if points.is_point(path) else "")
            ask = partial(Naming, gui, label, offer, change, _length_limits(field)[1], "Set")
            yield Row(label, lambda: gui.screens.push(ask()), printable(value), about)
            if value and points.is_point(path):
                yield Row("Remove the name", lambda: change(""))

    def _props(self) -> dict[str, list[str]]:
        return prop_groups(self._state.layout.theme)

    def _pick(self, groups: dict[str, list[str]], take: Change) -> None:
        self._gui.screens.push(PropMenu(self._gui, groups, take))

    def _prop_row(self, groups: dict[str, list[str]], label: str, now: str, change: Change) -> Row:
        """It steps through the first group that has the prop."""
        group = next((props for props in groups.values() if now in props), next(iter(groups.values())))
        row = chooser(label, group, now, change, lambda each: words(printable(each)), "Which prop.")
        return replace(row, act=partial(self._pick, groups, change))

    def _word_rows(self, declared: Declaration, field: FieldInfo, change: Change) -> Iterator[Row]:
        """Of an area's props, or of its colours."""
        rows = partial(list_rows, declared.value, change, _length_limits(field), declared.description)
        if declared.key == "props":
            groups = self._props()
            return rows("prop", lambda *item: [self._prop_row(groups, *item)], partial(self._pick, groups))
        unused = next(code for code in SWATCHES if code not in declared.value)
        return rows("colour", lambda *item: [colour_row(self._gui, *item)], lambda take: take(unused))

    def _part_rows(self, path: KeyPath, key: str, values: Sequence[float]) -> Iterator[Row]:
        return self._number_rows(path, key, PARTS[key], values, partial(self._set, path, key, None))

    def _number_rows(
        self, path: KeyPath, key: str, labels: Sequence[str], values: Sequence[float], change: Change
    ) -> Iterator[Row]:
        """A row for each of the numbers that has a label."""
        field = type(spec_at(self._state.layout, path)).model_fields[key]
        about, unit = "" if key in _PLACES else field.description or "", "" if key == "sizes" else "m"

        def set_part(index: int, value: float | None) -> None:
            change([value if at == index else rounded(each, 6) for at, each in enumerate(values)])

        for index, (label, value) in enumerate(zip(labels, values, strict=False)):
            declared = Declaration(key, value, about, unit, *limits_within(field.annotation), ())
            row = number_row(
                self._gui, label, declared, partial(set_part, index), usual_range(path, key) or (0, 1, 1)
            )
            # A place has no usual range to slide over.
            yield replace(row, share=None, drag=None) if key in _PLACES else row

    def _place_rows(self, path: KeyPath) -> Iterator[Row]:
        spec, thing = spec_at(self._state.layout, path), value_at(self._state.draft.data, path)
        if isinstance(spec, CliffSpec):
            about, start = (
                "On, a stair of ledges leads up its wall. Drag its grip to where it starts.",
                thing["through"][0],
            )
            yield toggle(
                "Has ledges",
                bool(spec.climb),
                lambda on: self._set(path, "climb", None, start if on else None),
                about,
            )
            yield from self._part_rows(path, "climb", thing.get("climb", ()))
        if "through" in thing:
            yield from self._bend_rows(path, thing["through"], type(spec).model_fields["through"])
            return
        yield from self._part_rows(path, "at", thing["at"])
        if _length_limits(type(spec).model_fields["at"])[1] == 3 and not points.is_point(path):
            yield self._level_row(path, thing["at"])
        if isinstance(spec, BreakableSpec):
            about = "On, the row is filled up to a place, in a line or along a way's edge."
            yield toggle("Has an end", bool(spec.to), partial(self._give_an_end, path, spec), about)
            yield from self._part_rows(path, "to", thing.get("to", ()))

    def _bend_rows(self, path: KeyPath, bends: list[list[float]], field: FieldInfo) -> Iterator[Row]:
        def rows_of(label: str, bend: list[float], change: Change) -> list[Row]:
            rows = list(self._number_rows(path, "through", (f"{label} east", f"{label} north"), bend, change))
            return [*rows, self._shore_row(path, label, bend, change)] if path[0] == "coasts" else rows

        def set_bends(changed: list[list[float]]) -> None:
            self._set(path, "through", None, changed)

        noun, about = "corner" if path[0] in OUTLINES else "bend", field.description or ""
        return list_rows(
            bends,
            set_bends,
            _length_limits(field),
            about,
            noun,
            rows_of,
            lambda _: set_bends(with_a_bend(bends, path[0] in OUTLINES)),
        )

    def _shore_row(self, path: KeyPath, label: str, corner: list[float], change: Change) -> Row:
        def set_shore(value: float | None) -> None:
            change(corner[:2] if value is None else [*corner[:2], value])

        about, usual = (
            "Its width here: 50 m is a beach, and 5 m a cliff.",
            self._state.layout.spec.coasts[int(path[1])].shore,
        )
        declared = Declaration(
            "shore", corner[2] if corner[2:] else None, about, "m", NARROWEST_SHORE, WIDEST_SHORE, ()
        )
        return number_row(self._gui, f"{label} shore", declared, set_shore, (5, 100, 5), usual)

    def _level_row(self, path: KeyPath, at: list[float]) -> Row:
        """The third number of a place."""

        def change(value: float | None) -> None:
            self._set(path, "at", None, at[:2] if value is None else [*at[:2], value])

        about, road = "Needed only on a deck, or where ways lie over each other.", self._road_level(at)
        declared = Declaration("level", at[2] if at[2:] else None, about, "m", -MAX_HEIGHT, MAX_HEIGHT, ())
        return number_row(self._gui, "Level", declared, change, (road - 10, road + 50, 1), road)

    def _road_level(self, at: list[float]) -> int:
        return round(self._state.layout.road_height(np.array(at[:2])))

    def _give_an_end(self, path: KeyPath, spec: BreakableSpec, has_end: bool) -> None:
        """A row has either an end or a count."""
        gone, data = ("to", "side", "route", "gap", "count"), self._state.draft.data
        row = {key: value for key, value in value_at(data, path).items() if key not in gone}
        end = rounded_place(turned(np.array([0, _ROW_LENGTH]), spec.heading) + spec.at[:2])
        self._state.change(with_value(data, path, row | ({"to": end} if has_end else {"count": 5})))

    def _height_row(self, path: KeyPath) -> Row:
        state, (route, index) = self._state, points.point_at(path)
        about = "Heights blend between the points that have one."
        height = points.height_at(state.layout, route, index)

        def change(value: float | None) -> None:
            at = value_at(state.draft.data, (*path, "at"))
            unset = with_value(state.draft.data, (*path, "at"), at[:2])
            state.change(unset if value is None else points.raised(state.layout, route, index, value), path)

        declared = Declaration("height", height, about, "m", -MAX_HEIGHT, MAX_HEIGHT, ())
        # Around where it stood when it was selected, so that the slider does not move under the hand.
        middle = self._first_heights.setdefault(path, round(height))
        return number_row(self._gui, "Height", declared, change, (middle - 30, middle + 30, 1), height)

    def _route_rows(self, route: str, index: int) -> Iterator[Row]:
        data, path, noun = self._state.draft.data, path_of(route), WAYS.get(route, "road")
        if route not in WAYS:
            field = RoadSpec.model_fields["name"]
            name = declaration("name", value_at(data, (*path, "name")) or "", field)
            yield from self._text_rows(path, name, field, partial(self._set, path, "name", ""))
        if route != "relay":
            is_loop, change = (
                points.is_closed(data, route),
                partial(self._set, path, "loop", points.is_usually_closed(route)),
            )
            yield toggle("Loop", is_loop, change, f"Off, the {noun} runs from point to point.")
            if is_loop and index and route in WAYS:
                yield Row("Start here", partial(self._start_at, route, index), about="Moves the start line.")
        yield Row(f"Delete the {noun}", partial(self._delete_the_way, path))

    def _delete_the_way(self, path: KeyPath) -> None:
        # The next road would take its number, and be selected in its place.
        if self._state.change(with_value(self._state.draft.data, path, None)):
            self._state.selected = ()

    def _start_at(self, route: str, index: int) -> None:
        if self._state.change(points.starting_at(self._state.draft.data, route, index)):
            self._state.selected = (route, "points", "0")


def _kind_rows(declared: Declaration, field: FieldInfo, change: Change) -> Iterator[Row]:
    def rows_of(label: str, kind: str, change_one: Change) -> list[Row]:
        return [chooser(label, declared.choices, kind, change_one, words, declared.description)]

    limits, about = _length_limits(field), declared.description
    return list_rows(declared.value, change, limits, about, "need", rows_of, lambda take: take("walker"))


def _place_name(theme: str) -> str:
    return load_theme(theme).name if theme in THEMES else printable(theme)


def _length_limits(field: FieldInfo) -> tuple[int, int]:
    """Of a text or a list."""
    least, most = (
        max((getattr(rule, limit, None) or 0 for rule in field.metadata), default=0)
        for limit in ("min_length", "max_length")
    )
    return least, most


def _narrowed(path: KeyPath, spec: Spec, declared: Declaration) -> Declaration:
    """A piece takes only the kinds of its route, and only its own kind's range."""
    if not isinstance(spec, PieceSpec):
        return declared
    if declared.key == "kind":
        return replace(declared, choices=tuple(kind for kind in DEFAULTS if path[0] in routes_for(kind)))
    low, high = LIMITS.get((spec.kind, declared.key), (declared.low, declared.high))
    return replace(declared, low=low, high=high)
