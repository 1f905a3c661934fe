"""Scripts: tables of times and controls that drive a vehicle. Telemetry is one too."""

import difflib
import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.files.errors import quoted, suggestion
from game.files.table import Column, Floats, Table, read_table
from game.files.table_numbers import any_number
from game.files.text import MEGABYTE
from game.physics.controls import PRESSES, Controls
from game.race.clock import TICKS_PER_SECOND

MAX_BYTES = 256 * MEGABYTE
MAX_ROWS = 500_000
MAX_SECONDS = 86_400

# A time that was rounded to as few as three decimals still lands on its own tick.
_ROUNDING_IN_TICKS = 0.1
_TWO_WAY = ("steering", "strafe")
_WORDS = {"true": 1.0, "yes": 1.0, "on": 1.0, "false": 0.0, "no": 0.0, "off": 0.0}
_NAMES = {name.replace("_", ""): name for name in ("t", *PRESSES)}
_OTHER_NAMES = {"time": "t", "seconds": "t", "throttle": "accelerate", "gas": "accelerate"}
_TELEMETRY = re.compile(
    r"vehicle|v?[xyz]|heading|pitch|roll|speed|slip|yawrate|state|gear|rpm|camera\w+|charge|boost"
)
_BRACKETS = re.compile(r"[(\[].*")
_NOT_SECONDS = frozenset(("ms", "min", "ticks", "frames"))


@dataclass(frozen=True, eq=False)
class Script:
    ticks: list[int]
    """The tick on which each row starts."""
    rows: Floats
    duration: float
    """Seconds to the last row. Where there is a row for every tick, the last one's tick counts too."""

    def controls_at(self, tick: int) -> Controls:
        """A row holds until the next. Before the first, nothing is pressed."""
        index = bisect_right(self.ticks, tick)
        return Controls(*self.rows[index - 1].tolist()) if index else Controls()


def read_script(path: Path) -> Script:
    table = read_table(
        path,
        max_bytes=MAX_BYTES,
        max_rows=MAX_ROWS,
        keep=lambda column: not _TELEMETRY.fullmatch(_key(column)),
    )
    columns = _named_columns(table)
    if not len(table):
        raise table.error("has headings, but no rows below them.")
    times = _times(table, columns["t"])
    rows = np.zeros((len(table), len(PRESSES)))
    for place, name in enumerate(PRESSES):
        if name in columns:
            rows[:, place] = _control(table, columns[name], name)
    ticks = np.ceil(times * TICKS_PER_SECOND - _ROUNDING_IN_TICKS).astype(int).tolist()
    every_tick = len(ticks) > 1 and ticks[-1] - ticks[0] == len(ticks) - 1
    return Script(ticks, rows, (ticks[-1] + every_tick) / TICKS_PER_SECOND)


def _key(column: Column) -> str:
    return re.sub(r"[\W_]", "", _BRACKETS.sub("", column.name).lower())


def _named_columns(table: Table) -> dict[str, Column]:
    if table.heading_line is None:
        raise table.error("has no headings. Start it with a line such as: t,accelerate,steering")
    found: dict[str, Column] = {}
    for column in table.columns:
        if name := _NAMES.get(_key(column)):
            if name in found:
                raise table.error(f"the column {quoted(name)} is given twice.")
            found[name] = column
    missing = [name for name in _NAMES.values() if name not in found]
    for column in table.columns:
        if missing and column not in found.values():
            _refuse_unless_notes(table, column, missing)
    if "t" in missing:
        raise table.error("has no column 't', which gives each row's time in seconds.")
    return found


def _refuse_unless_notes(table: Table, column: Column, missing: list[str]) -> None:
    key = _key(column)
    has_numbers = any(map(any_number, set(table.texts(column))))
    if not column.name:
        # Data frames are saved with their row numbers in front.
        if has_numbers and column.place:
            raise table.error(f"{column.label} holds numbers, but has no heading.")
    elif key in _OTHER_NAMES or has_numbers or difflib.get_close_matches(key, missing, cutoff=0.8):
        hint = suggestion(_OTHER_NAMES.get(key, key), _NAMES.values())
        raise table.error(f"unknown column {quoted(column.name)}. {hint}")


def _times(table: Table, column: Column) -> Floats:
    if unit := _NOT_SECONDS.intersection(column.words):
        raise table.error(f"t is in {min(unit)}, but should be in seconds.")
    times = table.numbers(column, plausible=lambda values: bool(np.all(np.diff(values) >= 0)))
    _check_range(table, column, times, 0, MAX_SECONDS)
    for row in np.flatnonzero(np.diff(times) < 0)[:1] + 1:
        raise table.error(f"t runs backwards, from {times[row - 1]:.10g} to {times[row]:.10g}.", row)
    return times


def _control(table: Table, column: Column, name: str) -> Floats:
    values = table.numbers(
        column, blanks=True, words=_WORDS, plausible=lambda values: not np.any(np.abs(values) > 1)
    )
    _check_range(table, column, values, -1 if name in _TWO_WAY else 0, 1)
    blank = np.isnan(values)
    values[blank] = 0
    # After a 0, letting go and holding on are the same thing.
    for row in np.flatnonzero(blank[1:] & (values[:-1] != 0))[:1] + 1:
        raise table.error(f"{name} is empty. Write {values[row - 1]:g} to hold it, or 0 to let go.", row)
    return values


def _check_range(table: Table, column: Column, values: Floats, low: float, high: float) -> None:
    for row in np.flatnonzero((values < low) | (values > high))[:1]:
        given = quoted(table.texts(column)[row])
        raise table.error(f"{column.name} is {given}, but should be from {low} to {high}.", row)
