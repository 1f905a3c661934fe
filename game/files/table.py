"""The one reader of tables of numbers, as people type them and as spreadsheets save them.

It finds the separator, the headings and the decimal mark by itself, and passes over titles, comments, empty
rows and summaries. A cell that could mean two things is named in an error, never guessed at.
"""

import math
import re
import unicodedata
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.files.errors import InputError, quoted
from game.files.table_layout import SPACES, Line, TableLayout, comment_in, find_layout, is_summary, split
from game.files.table_numbers import BLANKS, MARKS, DecimalMark, any_number, parse_number, proven_mark
from game.files.text import MEGABYTE, read_pieces

MAX_COLUMNS = 256
MAX_LINE_LENGTH = 8000
MAX_OTHER_LINES = 10_000
"""The most lines of comments, notes and summaries that may stand among the numbers."""

_LINES_FOR_LAYOUT = 120
_LINES_IN_A_CELL = 20
_BATCH = 4096
_OPEN_QUOTE = re.compile(r'(?:^|[,;|\t]) *"(?:[^"]|"")*$')
_PLAIN = re.compile(r"[-+.\deE\n]*", re.ASCII)
_DIGITS = frozenset("0123456789")

Floats = NDArray[np.float64]
Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Column:
    place: int
    """Counted from 0."""
    name: str
    """The heading as it was typed; empty if there is none."""
    unit: str = ""
    """Taken from a row of units, or from the text after the column's first number."""

    @property
    def words(self) -> tuple[str, ...]:
        """Name and unit as lower-case words without accents: `Höhe_1 (m)` gives hohe, 1, m."""
        letters = unicodedata.normalize("NFKD", f"{self.name} {self.unit}").casefold()
        plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
        return tuple(re.findall(r"\d+|[^\W\d_]+|%", plain))

    @property
    def label(self) -> str:
        """How an error message refers to the column."""
        return f"column {quoted(self.name) if self.name else self.place + 1}"


class Table:
    """`columns` leaves out the empty ones, and `lines` holds each row's line in the file."""

    def __init__(
        self, path: Path, layout: TableLayout, lines: Sequence[int], cells: Mapping[Column, str]
    ) -> None:
        self.path = path
        self.heading_line = layout.heading_line
        self.columns = tuple(cells)
        self.lines = lines
        self._separator = layout.separator
        # Each column is one string with a cell on each line, which takes a tenth of a list's memory.
        self._cells = cells
        self._marks: dict[Column, DecimalMark | None] = {}

    def __len__(self) -> int:
        return len(self.lines)

    def error(self, cause: str, row: int | None = None) -> InputError:
        """An error at a row, counted from 0, or else at the headings."""
        return InputError(self.path, cause, self.heading_line if row is None else self.lines[row])

    def texts(self, column: Column) -> list[str]:
        return self._cells[column].split("\n") if self.lines else []

    def numbers(
        self,
        column: Column,
        *,
        blanks: bool = False,
        words: Mapping[str, float] | None = None,
        plausible: Callable[[Floats], bool] | None = None,
    ) -> Floats:
        """The column's finite numbers; 50% is 0.5. With `blanks`, an empty cell is NaN and no error.

        `words` gives lower-case words a value. Where nothing in the table tells whether 1.234 is one or a
        thousand, `plausible` is asked about both readings.
        """
        known = dict.fromkeys(BLANKS if blanks else (), math.nan) | dict(words or {})
        if "." not in self._cells[column] and "," not in self._cells[column]:
            return self._read(column, ".", known)
        marks = {self._mark(column)} - {None} or {self._mark(other) for other in self.columns} - {None}
        if len(marks) == 1:
            return self._read(column, "," if "," in marks else ".", known)
        point, comma = (self._read(column, mark, known) for mark in MARKS)
        differing = np.flatnonzero(np.abs(point - comma) > 0)
        fitting = [values for values in (point, comma) if plausible and plausible(values)]
        if len(fitting) == 1:
            return fitting[0]
        if not differing.size or ("," not in self._cells[column] and self._separator != ";" and not marks):
            return point
        raise self._ambiguous(column, int(differing[0]))

    def _mark(self, column: Column) -> DecimalMark | None:
        if column not in self._marks:
            marked = "." in self._cells[column] or "," in self._cells[column]
            cells = self.texts(column) if marked else []
            self._marks[column] = next(filter(None, map(proven_mark, cells)), None)
        return self._marks[column]

    def _read(self, column: Column, mark: DecimalMark, known: Mapping[str, float]) -> Floats:
        if (plain := self._read_plain(column, mark)) is not None:
            return plain
        cells, values, mixed = self.texts(column), {}, False
        for cell in dict.fromkeys(cells):
            if cell.lower() in known:
                values[cell] = known[cell.lower()]
                continue
            parsed = parse_number(cell, mark)
            mixed = mixed or not parsed
            parsed = parsed or any_number(cell)
            if not parsed or (parsed[1] != "%" and parsed[1].lower() not in column.unit.lower()):
                found = f"holds {quoted(cell)}" if cell else "is empty"
                raise self.error(f"{column.label} {found}, but should hold a number.", cells.index(cell))
            values[cell] = parsed[0] / 100 if parsed[1] == "%" else parsed[0]
        if mixed:
            for cell in values:
                point, comma = parse_number(cell, "."), parse_number(cell, ",")
                if point and comma and point != comma:
                    raise self._ambiguous(column, cells.index(cell))
        return np.array([values[cell] for cell in cells], dtype=np.float64)

    def _read_plain(self, column: Column, mark: DecimalMark) -> Floats | None:
        """A fast path for a column of bare numbers. None if it holds anything else."""
        text = self._cells[column]
        if mark == ",":
            text = "?" if "." in text else text.replace(",", ".")
        if not _PLAIN.fullmatch(text):
            return None
        try:
            values = np.fromiter(map(float, text.split("\n")), np.float64)
        except ValueError:
            return None
        return values if np.isfinite(values).all() else None

    def _ambiguous(self, column: Column, row: int) -> InputError:
        cell = self.texts(column)[row]
        small, large = sorted((parse_number(cell, mark) or (0, ""))[0] for mark in MARKS)
        return self.error(
            f"{quoted(cell)} in {column.label} could be {small:g} or {large:g}. "
            "Leave out thousands marks, and write decimals with one or two digits, or with four.",
            row,
        )


def read_table(
    path: Path,
    *,
    max_bytes: int = 32 * MEGABYTE,
    max_rows: int = 250_000,
    keep: Callable[[Column], bool] | None = None,
) -> Table:
    """Reads a file's table. Columns that `keep` turns down are left out, and cost no memory."""
    lines = _lines(path, max_bytes, max_rows)
    first = list(islice(lines, _LINES_FOR_LAYOUT))
    if not first:
        raise InputError(path, "is empty.")
    for number, text in first:
        if max(map(text.count, ",;|\t")) >= MAX_COLUMNS or len(text.split()) > 2 * MAX_COLUMNS:
            raise InputError(path, f"has more than the limit of {MAX_COLUMNS} columns.", number)
    layout = find_layout(first)
    rows = _rows(path, layout, (line for line in chain(first, lines) if line[0] >= layout.first_line))
    batch = list(islice(rows, _BATCH))
    columns = [_column(layout, place, batch) for place in range(layout.width)]
    pieces: dict[Column, list[str]] = {column: [] for column in columns if not keep or keep(column)}
    numbers = array("l")
    while batch:
        numbers.extend(number for number, _ in batch)
        if len(numbers) > max_rows:
            raise _too_long(path, max_rows)
        for column, texts in pieces.items():
            place = column.place
            texts.append("\n".join([cells[place] for _, cells in batch]))
        batch = list(islice(rows, _BATCH))
    cells = {column: "\n".join(pieces.pop(column)) for column in list(pieces)}
    filled = {column: text for column, text in cells.items() if column.name or text.strip()}
    return Table(path, layout, numbers, filled)


def _too_long(path: Path, max_rows: int) -> InputError:
    return InputError(path, f"has more than the limit of {max_rows:,} rows.")


def _column(layout: TableLayout, place: int, rows: Sequence[Row]) -> Column:
    first = any_number(next((cells[place] for _, cells in rows if cells[place]), ""))
    unit = " ".join(dict.fromkeys(filter(None, (layout.units[place], first[1] if first else ""))))
    return Column(place, " ".join(layout.names[place].split()) if layout.names else "", unit)


def _lines(path: Path, max_bytes: int, max_rows: int) -> Iterator[Line]:
    """The lines that are not empty. One whose quoted cell goes on below is joined with the rest of it."""
    count, rest = 0, ""
    unclosed: list[str] = []
    for piece in chain(read_pieces(path, max_bytes), "\n"):
        *texts, rest = (rest + piece).split("\n")
        # Some programs leave an empty line after every row.
        if count + len(texts) > 2 * max_rows + MAX_OTHER_LINES:
            raise _too_long(path, max_rows)
        for number, text in enumerate(texts, count + 1):
            if unclosed or ('"' in text and text.count('"') % 2 and _opens_quote(text)):
                unclosed.append(text)
                number, text = number + 1 - len(unclosed), " ".join(unclosed)
                if text.count('"') % 2:
                    if len(unclosed) > _LINES_IN_A_CELL:
                        raise InputError(path, 'a quote (") opens here and is never closed.', number)
                    continue
                unclosed = []
            if len(text) > MAX_LINE_LENGTH:
                raise _too_wide(path, number)
            if text and not text.isspace():
                yield number, text
        count += len(texts)
        if len(rest) > MAX_LINE_LENGTH:
            raise _too_wide(path, count + 1)
    if unclosed:
        raise InputError(path, 'a quote (") opens here and is never closed.', count + 1 - len(unclosed))


def _opens_quote(text: str) -> bool:
    return comment_in(text, ";") is None and bool(_OPEN_QUOTE.search(text[-MAX_LINE_LENGTH:]))


def _too_wide(path: Path, line: int) -> InputError:
    return InputError(path, f"is longer than the limit of {MAX_LINE_LENGTH} characters a line.", line)


def _rows(path: Path, layout: TableLayout, lines: Iterable[Line]) -> Iterator[Row]:
    """The rows of numbers, each of the table's width. A doubtful row is kept, so that its cell is named."""
    separator, key, width = layout.separator, layout.key, layout.width
    footer: list[Row] = []
    previous = others = 0
    for number, text in lines:
        tidy = separator != SPACES and " " not in text and '"' not in text and text.isascii()
        cells = text.split(separator) if tidy and separator != "|" else split(text, separator)
        leading = cells[key] if key < len(cells) else ""
        if (leading[-1:] in _DIGITS and leading[0] in "-0123456789" and text[0] != "#") or (
            any_number(leading) and comment_in(text, separator) is None
        ):
            if footer:
                yield from (_padded_to_width(path, layout, row) for row in footer)
                footer = []
            yield (number, cells) if len(cells) == width else _padded_to_width(path, layout, (number, cells))
            previous = number
            continue
        if not any(cells):
            continue
        others += 1
        if others > MAX_OTHER_LINES:
            raise InputError(path, f"more than {MAX_OTHER_LINES:,} rows do not start with a number.", number)
        if comment_in(text, separator) is not None or _is_skipped(layout, cells):
            continue
        if layout.heading_line is None or previous:
            wordy = not any(map(any_number, cells))
            if footer or wordy or (number > previous + 1 and _DIGITS.isdisjoint(leading)):
                footer.append((number, cells))
                continue
        yield _padded_to_width(path, layout, (number, cells))
        previous = number


def _is_skipped(layout: TableLayout, cells: Sequence[str]) -> bool:
    """Whether a row is a summary, a note, a ruled line or a repeat of the headings, and so is skipped."""
    filled = [cell for cell in cells if cell]
    if layout.separator == SPACES and not any(map(any_number, filled[:1] + filled[-1:])):
        filled = [" ".join(filled)]
    return (
        is_summary(cells)
        or (
            len(filled) == 1
            and layout.width > 1
            and filled[0][0] not in _DIGITS
            and not any_number(filled[0])
        )
        or not any(letter.isalnum() for cell in filled for letter in cell)
        or filled in ([name for name in layout.names if name], [unit for unit in layout.units if unit])
    )


def _padded_to_width(path: Path, layout: TableLayout, row: Row) -> Row:
    number, cells = row
    if any(map(any_number, cells[layout.width :])):
        hint = {
            ",": " If it has decimal commas or thousands marks, separate the cells with semicolons.",
            SPACES: " If it has spaces inside numbers, separate the cells with semicolons.",
        }.get(layout.separator, "")
        raise InputError(
            path, f"has {len(cells)} cells, but the table has {layout.width} columns.{hint}", number
        )
    if layout.separator == SPACES and len(cells) < layout.width:
        cause = f"has {len(cells)} of {layout.width} cells, and spaces do not show which is missing."
        raise InputError(path, cause, number)
    return number, [*cells, *[""] * layout.width][: layout.width]
