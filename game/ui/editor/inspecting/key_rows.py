"""A row for each key of a thing. They come from its spec, so a new key needs only its words."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo

from game.config.blueprint import shipped_vehicles
from game.config.catalogue import catalogue
from game.config.prizes import Prize, prizes
from game.config.spec import Declaration, Spec, declaration, limits_within, spec_within
from game.config.tracks.breakables import BreakableSpec
from game.config.tracks.challenges import ChallengeSpec
from game.config.tracks.life import DaySpec
from game.config.tracks.pieces import DEFAULTS, LIMITS, PieceSpec
from game.config.tracks.track import PropSpec
from game.files.document import KeyPath
from game.files.errors import printable
from game.language import _
from game.track.build.features import PROPS
from game.track.editing import points
from game.track.editing.challenges import challenge_keys, fitted_to_its_goal
from game.track.editing.fitting import routes_for
from game.track.editing.values import Data, rounded, value_at, with_value
from game.track.themes import THEMES, load_theme
from game.ui.editor.handles import spec_at
from game.ui.editor.inspecting.keys import STARTS, full_name, key_words, usual_range, value_name
from game.ui.editor.inspecting.list_rows import SWATCHES, colour_row, list_rows
from game.ui.editor.inspecting.number_row import number_row
from game.ui.editor.inspecting.prop_menu import PropMenu, breakable_group, prop_groups
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import vehicle_name
from game.ui.file_keys import with_its_key
from game.ui.gui import Gui
from game.ui.names import Words, name_of
from game.ui.screens.naming import Naming
from game.ui.widgets.rows import Row, chooser, toggle

Change = Callable[[Any], object]
PLACES = ("at", "to", "through", "climb")
HIDDEN = ("version", "based_on")
_TARGET_UNITS = {"time": "s", "run": "s", "jump": "m", "speed": "km/h"}


class KeyRows:
    def __init__(self, gui: Gui, state: EditorState) -> None:
        self._gui, self._state, self._vehicles = gui, state, list(catalogue("vehicle"))

    def words(self, path: KeyPath, key: str, value: object = None, count: int = 0) -> Words:
        """`count` numbers an item of a list, from 1."""
        name, about = key_words(path, key, count)
        if self._state.shows_keys:
            first, *rest = key.split(".")
            about = with_its_key(
                about, ".".join([*path, first, *[str(count - 1)] * bool(count), *rest]), value
            )
        return Words(name, about)

    def set(self, path: KeyPath, key: str, default: Any, value: Any) -> None:
        """A value that would hold anyway is left out, which keeps the file short."""
        data = with_value(self._state.draft.data, (*path, key), None if value == default else value)
        if key == "kind" and "pieces" in path:
            data = with_value(data, path, {"kind": value, "at": value_at(data, (*path, "at"))})
        elif key == "goal":
            data = with_value(data, path, fitted_to_its_goal(value_at(data, path)))
        self._state.change(data, (path, key))

    def rows_of(self, path: KeyPath) -> Iterator[tuple[str, Row]]:
        """With their keys. Places are not among them."""
        spec = spec_at(self._state.layout, path)
        defaults = self._defaults(path, spec)
        for key, field in type(spec).model_fields.items():
            if key in defaults and key not in (*PLACES, *HIDDEN) and not spec_within(field.annotation):
                value = defaults[key] if (own := getattr(spec, key)) is None else own
                declared = _narrowed(path, spec, declaration(key, value, field))
                yield from ((key, row) for row in self._rows_for(path, declared, field, defaults[key]))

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
            # With all its keys left out, the day would stand still.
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

    def _rows_for(
        self, path: KeyPath, declared: Declaration, field: FieldInfo, default: Any
    ) -> Iterator[Row]:
        key, value, change = declared.key, declared.value, partial(self.set, path, declared.key, default)
        if key in ("props", "tints", "needs"):
            yield from self._list_rows(path, declared, field)
            return
        if isinstance(value, tuple):
            yield from self.part_rows(path, key, value)
            return
        label, about = words = self.words(path, key, value)
        if key in ("colour", "tint"):
            yield colour_row(self._gui, words, value, change, default is None)
        elif declared.choices:
            options = [*([None] if default is None else []), *declared.choices]
            yield chooser(label, options, value, change, partial(value_name, path, key), about)
        elif isinstance(value, str):
            yield from self.text_rows(path, key, value, field, change)
        elif isinstance(value, bool):
            yield toggle(label, value, change, about)
        else:
            automatic = STARTS[key] if default is None else None
            yield number_row(self._gui, words, declared, change, usual_range(path, key), automatic)

    def text_rows(
        self, path: KeyPath, key: str, value: str, field: FieldInfo, change: Change
    ) -> Iterator[Row]:
        name, words = full_name(path, key), self.words(path, key, value or None)
        choose = partial(chooser, words.name, now=value, choose=change, about=words.about)
        if key == "theme":
            yield choose(THEMES, name=_theme_name)
        elif name == "parked.vehicle":
            yield choose(self._vehicles, name=vehicle_name)
        elif name == "challenges.parks":
            yield choose(["", *shipped_vehicles()], name=partial(_or_none, vehicle_name))
        elif name == "challenges.reward":
            ids = ["", *(each.id for each in prizes())]
            yield choose(ids, name=partial(_or_none, lambda each: Prize.of(each).name))
        elif name in ("landmarks.name", "breakables.prop"):
            yield self._prop_row(breakable_group() if key == "prop" else self._props(), words, value, change)
        else:
            yield from self._typed_rows(path, key, value, length_limits(field)[1], change)

    def _typed_rows(self, path: KeyPath, key: str, value: str, longest: int, change: Change) -> Iterator[Row]:
        """An id says nothing, and a description has room only in the line of help."""
        gui, (label, about), is_a_corner = self._gui, self.words(path, key), points.is_point(path)
        offer = value or (_("Turn {number}").format(number=path[-1]) if is_a_corner else "")
        ask = partial(Naming, gui, label, offer, change, longest, _("Done"))
        if key == "about" and value:
            about = about if self._state.shows_keys else printable(value)
            ask = partial(
                Naming, gui, label, "", lambda text: change(text or value), longest, _("Done"), about=about
            )
        own = "…" * bool(value) if key in ("id", "about") else printable(value)
        yield Row(label, lambda: gui.screens.push(ask()), own, about)
        if value and is_a_corner:
            yield Row(_("Remove the name"), lambda: change(""))

    def _props(self) -> dict[str, list[str]]:
        return prop_groups(self._state.layout.theme)

    def _pick(self, groups: dict[str, list[str]], take: Change) -> None:
        self._gui.screens.push(PropMenu(self._gui, groups, take, self._state.shows_keys))

    def _prop_row(self, groups: dict[str, list[str]], words: Words, now: str, change: Change) -> Row:
        """It steps through the first group that has the prop."""
        group = next((props for props in groups.values() if now in props), next(iter(groups.values())))
        row = chooser(words.name, group, now, change, partial(name_of, "prop"), words.about)
        return replace(row, act=partial(self._pick, groups, change))

    def _list_rows(self, path: KeyPath, declared: Declaration, field: FieldInfo) -> Iterator[Row]:
        """Of an area's props or colours, or of what a challenge needs."""
        key, items = declared.key, declared.value

        def rows_of(count: int, item: str, change: Change) -> list[Row]:
            label, about = words = self.words(path, key, item, count)
            if key == "needs":
                return [chooser(label, declared.choices, item, change, partial(value_name, path, key), about)]
            if key == "tints":
                return [colour_row(self._gui, words, item, change)]
            return [self._prop_row(self._props(), words, item, change)]

        def add(take: Change) -> None:
            if key == "props":
                self._pick(self._props(), take)
            else:
                take("walker" if key == "needs" else next(code for code in SWATCHES if code not in items))

        return list_rows(key, items, partial(self.set, path, key, []), length_limits(field), rows_of, add)

    def part_rows(self, path: KeyPath, key: str, values: Sequence[float]) -> Iterator[Row]:
        return self.number_rows(path, key, values, partial(self.set, path, key, None))

    def number_rows(
        self, path: KeyPath, key: str, values: Sequence[float], change: Change, count: int = 0
    ) -> Iterator[Row]:
        """For a key that holds several numbers. The third number of a place has a row of another kind."""
        field = type(spec_at(self._state.layout, path)).model_fields[key]

        def set_part(index: int, value: float | None) -> None:
            change([value if at == index else rounded(each, 6) for at, each in enumerate(values)])

        for index, value in enumerate(values[:2] if key in PLACES else values):
            declared = Declaration(
                key, value, "", "m" * (key != "sizes"), *limits_within(field.annotation), ()
            )
            words, usual = (
                self.words(path, f"{key}.{index}", value, count),
                usual_range(path, key) or (0, 1, 1),
            )
            row = number_row(self._gui, words, declared, partial(set_part, index), usual)
            # A place has no usual range to slide over.
            yield replace(row, share=None, drag=None) if key in PLACES else row


def _or_none(name: Callable[[str], str], value: str) -> str:
    return name(value) if value else name_of("track key's value", "none")


def _theme_name(theme: str) -> str:
    return _(load_theme(theme).name) if theme in THEMES else printable(theme)


def length_limits(field: FieldInfo) -> tuple[int, int]:
    """Of a text or a list."""
    least, most = (
        max((getattr(rule, limit, None) or 0 for rule in field.metadata), default=0)
        for limit in ("min_length", "max_length")
    )
    return least, most


def _narrowed(path: KeyPath, spec: Spec, declared: Declaration) -> Declaration:
    """A piece takes only its route's kinds, and its own kind's range. A target has its goal's unit."""
    if isinstance(spec, ChallengeSpec) and declared.key == "target":
        return replace(declared, unit=_TARGET_UNITS.get(spec.goal, ""))
    if not isinstance(spec, PieceSpec):
        return declared
    if declared.key == "kind":
        return replace(declared, choices=tuple(kind for kind in DEFAULTS if path[0] in routes_for(kind)))
    low, high = LIMITS.get((spec.kind, declared.key), (declared.low, declared.high))
    return replace(declared, low=low, high=high)
