"""The values of what is selected, as rows. They come from the specs, so a new key needs no code here."""

import math
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.config.catalogue import catalogue
from game.config.spec import REACH, Declaration, Spec, declaration, spec_within
from game.config.tracks.pieces import DEFAULTS, PieceSpec
from game.config.tracks.track import MAX_HEIGHT, PropSpec
from game.files.document import KeyPath
from game.files.errors import InputError, printable, quoted
from game.physics.scalars import clamp
from game.track.build.features import PROPS
from game.track.editing import points
from game.track.editing.placeables import Placeable, challenge_gate
from game.track.editing.values import Data, rounded, value_at, with_value
from game.track.land_map import grid_step
from game.track.problems import WAYS
from game.track.themes import THEMES, all_landmarks
from game.ui.editor.handles import spec_at
from game.ui.editor.state import EditorState
from game.ui.gui import Gui
from game.ui.screens.naming import Naming
from game.ui.style import words
from game.ui.widgets.menu import Row, chooser, toggle

Range = tuple[float, float, float]
"""What the slider covers, and its step."""
_USUAL: dict[str, Range] = {
    "heading": (-180, 180, 5),
    "seed": (0, 1000, 1),
    "points.radius": (8, 200, 2),
    "points.width": (6, 40, 1),
    "points.bank": (0, 25, 1),
    "land.relief": (0, 60, 1),
    "land.scale": (30, 600, 10),
    "land.rise": (-50, 200, 5),
    "land.reach": (20, 800, 20),
    "land.water": (-30, 30, 0.5),
    "hills.height": (-50, 250, 5),
    "hills.edge": (5, 300, 5),
    "hills.size": (20, 1000, 10),
    "lakes.size": (20, 1000, 10),
    "pads.size": (10, 300, 5),
    "pads.height": (-20, 80, 0.5),
    "boulders.size": (5, 200, 5),
    "boulders.heights": (0.1, 5, 0.1),
    "ramps.height": (0.1, 10, 0.1),
    "props.size": (0.1, 20, 0.1),
    "props.mass": (1, 1000, 1),
    "props.travel": (-100, 100, 1),
    "props.period": (2, 60, 1),
    "challenges.target": (1, 120, 1),
}
"""Where a key's whole range would make its slider too coarse."""
_PARTS = {
    "at": (("East", "North"), -REACH, REACH),
    "size": (("Width", "Length", "Height"), 0.1, 3000),
    "heights": (("Lowest", "Highest"), 0.1, 5),
    "travel": (("Travel east", "Travel north", "Travel up"), -REACH, REACH),
}
"""For the keys that hold several numbers: their labels, and their limits."""
_LABELS = {
    "land.surface": "Ground",
    "land.scale": "Hill spacing",
    "land.water": "Water level",
    "land.ramp": "Plane's slope",
    "landmarks.name": "Which",
    "points.bank": "Banking",
    "round": "Roundness",
}
_STARTS = {"radius": 30, "edge": 40, "down": 12, "water": -2}
"""What an unset number starts from."""
_LONGEST = {"name": 80, "about": 200}


class Inspector:
    def __init__(self, gui: Gui, state: EditorState, place: Callable[[Placeable], object]) -> None:
        """`place` lets the player put a thing on the plan."""
        self._gui, self._state, self._place = gui, state, place
        self._words = {
            "theme": list(THEMES),
            "landmarks.name": all_landmarks(),
            "parked.vehicle": list(catalogue("vehicle")),
        }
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
            return
        if points.is_point(path):
            yield from self._route_rows(path[0], int(path[2]))
        elif path[0] == "challenges":
            yield Row("Add a gate", partial(self._place, challenge_gate(path[:2])))
        yield from self._part_rows(path, "at", value_at(self._state.draft.data, (*path, "at"))[:2], "")
        yield Row("Delete", self._state.delete_selected)

    def _rows_of(self, path: KeyPath) -> Iterator[Row]:
        spec = spec_at(self._state.layout, path)
        defaults = self._defaults(path, spec)
        for key, field in type(spec).model_fields.items():
            if key not in defaults or key in ("at", "version") or spec_within(field.annotation):
                continue
            value = getattr(spec, key)
            declared = declaration(key, defaults[key] if value is None else value, field)
            if key in _PARTS:
                yield from self._part_rows(path, key, declared.value, declared.description)
            else:
                yield self._row(path, declared, defaults[key])
            if key == "radius":
                yield self._height_row(path)

    def _defaults(self, path: KeyPath, spec: Spec) -> Data:
        """The keys that this thing takes, each with the value that it has when its file leaves it out."""
        defaults = {key: field.default for key, field in type(spec).model_fields.items()}
        if isinstance(spec, PieceSpec):
            return {"kind": ..., **DEFAULTS[spec.kind]}
        if isinstance(spec, PropSpec):
            return defaults | dict(zip(("size", "mass"), PROPS[spec.kind], strict=True))
        if points.is_point(path):
            del defaults["vehicle"]
            return defaults | points.inherited_at(self._state.draft.data, path[0], int(path[2]) - 1)
        return defaults

    def _set(self, path: KeyPath, key: str, default: Any, value: Any) -> None:
        """A value that would hold anyway is left out, which keeps the file short."""
        data = with_value(self._state.draft.data, (*path, key), None if value == default else value)
        if key == "kind" and path[1:2] == ("pieces",):
            data = with_value(data, path, {"kind": value, "at": value_at(data, (*path, "at"))})
        self._state.change(data, (path, key))

    def _row(self, path: KeyPath, declared: Declaration, default: Any) -> Row:
        key, about, value = declared.key, declared.description, declared.value
        name, change = _full_name(path, key), partial(self._set, path, key, default)
        label = _LABELS.get(name) or _LABELS.get(key) or words(key)
        if choices := self._words.get(name) or declared.choices:
            options = [*([None] if default is None else []), *choices]
            return chooser(label, options, value, change, lambda each: words(each or "auto"), about)
        if isinstance(value, bool):
            return toggle(label, value, change, about)
        if isinstance(value, str):
            ask = partial(Naming, self._gui, label, value, change, _LONGEST[key], "Set")
            return Row(label, lambda: self._gui.screens.push(ask()), printable(value), about)
        automatic = _STARTS[key] if default is None else None
        return number_row(self._gui, label, declared, change, _USUAL.get(name) or _USUAL.get(key), automatic)

    def _part_rows(self, path: KeyPath, key: str, values: list[float], about: str) -> Iterator[Row]:
        labels, low, high = _PARTS[key]
        for index, (label, value) in enumerate(zip(labels, values, strict=False)):
            declared = Declaration(key, value, about, "m", low, high, ())
            change = partial(self._set_part, path, key, values, index)
            row = number_row(self._gui, label, declared, change, _USUAL.get(_full_name(path, key), (0, 1, 1)))
            # A place has no usual range to slide over.
            yield replace(row, share=None, drag=None) if key == "at" else row

    def _set_part(
        self, path: KeyPath, key: str, values: list[float], index: int, value: float | None
    ) -> None:
        whole = list(value_at(self._state.draft.data, (*path, key)) or values)
        self._set(path, key, None, [value if at == index else each for at, each in enumerate(whole)])

    def _height_row(self, path: KeyPath) -> Row:
        state, route, index = self._state, path[0], int(path[2])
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
        state, data = self._state, self._state.draft.data
        if route != "relay":
            is_loop = points.is_closed(data, route)
            about = f"Off, the {WAYS[route]} runs from point to point."
            yield toggle("Loop", is_loop, partial(self._set, (route,), "loop", True), about)
            if is_loop and index:
                yield Row("Start here", partial(self._start_at, route, index), about="Moves the start line.")
        yield Row(f"Delete the {WAYS[route]}", lambda: state.change(with_value(data, (route,), None)))

    def _start_at(self, route: str, index: int) -> None:
        if self._state.change(points.starting_at(self._state.draft.data, route, index)):
            self._state.selected = (route, "points", "0")


def _full_name(path: KeyPath, key: str) -> str:
    """Such as `hills.height`."""
    owners = [part for part in path if not part.isdigit()]
    return ".".join([*owners[-1:], key])


def number_row(
    gui: Gui,
    label: str,
    declared: Declaration,
    change: Callable[[float | None], object],
    usual: Range | None = None,
    automatic: float | None = None,
) -> Row:
    """With `automatic`, the value may be unset, and steps start from that number."""
    least, most, value = declared.low or 0.0, declared.high or 0.0, declared.value
    low, high, step = usual or (least, most, 1 if declared.whole else grid_step((most - least) / 100))
    now = automatic or 0.0 if value is None else value

    def settle(raw: float) -> None:
        change(rounded(clamp(round(raw / step) * step, least, most), 3))

    def move(by: int) -> None:
        if automatic is not None and value is not None and by < 0 and value <= low:
            change(None)
        else:
            settle(now + by * step)

    def typed(text: str) -> None:
        if automatic is not None and text.lower() == "auto":
            change(None)
        else:
            change(_read(text, label, declared))

    def ask() -> None:
        heading = f"{label}{', or auto' if automatic is not None else ''}"
        gui.screens.push(Naming(gui, heading, "auto" if value is None else f"{value:.10g}", typed, 16, "Set"))

    shown = "Auto" if value is None else f"{value:.10g} {declared.unit}".replace(" °", "°").strip()
    share = clamp((now - low) / (high - low), 0.0, 1.0)
    return Row(
        label, ask, shown, declared.description, move, share, lambda to: settle(low + (high - low) * to)
    )


def _read(text: str, label: str, declared: Declaration) -> float:
    """As people type it: with its unit, or with a comma for the point."""
    least, most = declared.low or 0.0, declared.high or 0.0
    digits = text.removesuffix(declared.unit).strip().replace("\u2212", "-")
    try:
        # Three digits after a comma may as well be thousands.
        number = float(digits if len(digits.partition(",")[2]) == 3 else digits.replace(",", "."))
    except ValueError:
        number = math.nan
    if not least <= number <= most or (declared.whole and not number.is_integer()):
        kind = "a whole number" if declared.whole else "a number"
        limits = f"{least:.10g} to {most:.10g} {declared.unit}".replace(" °", "°").strip()
        hint = ", with no thousands mark" if "," in digits else ""
        raise InputError(label, f"{quoted(text)} should be {kind} from {limits}{hint}.")
    return rounded(number, 6)
