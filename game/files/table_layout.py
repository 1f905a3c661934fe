"""Works out, from a table's first lines, what separates its cells and where its headings and numbers are."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from game.files.table_numbers import BLANKS, any_number

SPACES = " "
_SEPARATORS = ("\t", ";", "|", ",", SPACES)
_DECLARED = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_SPREADSHEET_ERROR = re.compile(r"#(DIV/0!|N/A|NV\b|[A-Z]+[!?])")
_WORD = re.compile(r'"[^"]*"|[^ \t]+')
_WAYS_TO_CUT_HEADINGS = (
    re.compile(r"[^ \t]+(?: [^ \t]+)*"),
    re.compile(r'"[^"]*"|[^ \t]+(?: ?[(\[][^)\]]*[)\]])?'),
)
_MISCUT = re.compile(r"[-+\d.,]+[\s;|][-+\d.,\s;|]+")
_UNIT = re.compile(
    r"[(\[].*[)\]]|[\W\d]*|s|m?secs?|seconds|ms|[kcm]?m|met(er|re)s?|ft|feet|deg(rees)?|rad|bool|kph|kmh|mph"
    r"|\S{1,4}/(s|sec|h|min)\W?[2²]?|semicircles?|unix time|hz|bpm|sats|deg ?[cf]|watts|m?[av]|kg|l|n"
    r"|rpm|(1|u|r|rev|tr)?/min|min\W*1|rad/s|(da)?n\W?m|kgf?\W?m|m\W?kg|kp\W?m|lb[fs]?\W*ft\.?|ft\W*lb[fs]?\.?"
    r"|k?w|[bw]?hp|ps|cv|ch|°?[cf]|m?bar|psi|kpa|afr|lambda|g",
    re.IGNORECASE,
)
_BROKEN_NUMBER = re.compile(r"[-+]?(nan|inf(inity)?|\.?\d[\w.,+]*\d)|#[A-Z][A-Z/0]*[!?]", re.IGNORECASE)
_SUMMARY = re.compile(
    r"\W*(max|min|peak|total|sum|av(g|erage)|mean|median|count|grand total|subtotal|gesamt|mittel|spitze)",
    re.IGNORECASE,
)

Line = tuple[int, str]
"""A line's number and its text."""


@dataclass(frozen=True)
class TableLayout:
    separator: str
    first_line: int
    """Where the numbers start."""
    key: int
    """The first column of numbers. A row with no number there may be a note or a summary."""
    width: int
    heading_line: int | None
    names: tuple[str, ...]
    units: tuple[str, ...]


def find_layout(lines: Sequence[Line]) -> TableLayout:
    """`lines` are the first of the file that are not empty."""
    declared = _DECLARED.fullmatch(lines[0][1])
    separator = declared[1] if declared else _find_separator(lines)
    lines = lines[1:] if declared else lines
    rows = [[] if comment_in(text, separator) is not None else split(text, separator) for _, text in lines]
    patterns = [_number_places(row) for row in rows]
    counts = Counter(filter(None, reversed(patterns)))
    if not counts:
        # Headings with nothing readable below them: the caller can name what is wrong with that.
        top = max(range(len(rows)), key=lambda index: sum(map(bool, rows[index])), default=None)
        if top is None:
            return TableLayout(separator, 1 << 62, 0, 0, None, (), ())
        number, only = lines[top][0], tuple(rows[top])
        return TableLayout(separator, number + 1, 0, len(only), number, only, ("",) * len(only))
    usual = max(counts, key=lambda places: (len(places) > 1, counts[places], len(places)))
    model = patterns.index(usual)
    comments = [split(comment_in(text, separator) or "", separator) for _, text in lines[:model]]
    start = _first_row(rows, patterns, model, comments)
    heading_line, names, units = _headings(lines[:start], separator, lines[model][1], usual)
    width = len(names) or max(len(rows[model]), *(len(row) for row in rows[start:] if _number_places(row)))
    units = [*units, *[""] * width][:width]
    return TableLayout(separator, lines[start][0], usual[0], width, heading_line, tuple(names), tuple(units))


def split(text: str, separator: str) -> list[str]:
    """A line's cells, without quotes, padding or a comment at its end."""
    if '"' not in text:
        text = text.partition(" #")[0] if separator == SPACES else text
        text = text.partition(";")[0] if separator == "|" else text
    if separator == SPACES:
        return [word.strip('"') for word in _WORD.findall(text)]
    cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True)) if '"' in text else None
    return [_bare(cell) for cell in cells or text.split(separator)]


def comment_in(text: str, separator: str) -> str | None:
    """What a comment line says, or None for any other line."""
    text = text.lstrip(" ")
    if _SPREADSHEET_ERROR.match(text):
        return None
    if text.startswith(("#", "//")) or (text.startswith(";") and separator != ";"):
        return text.lstrip("#/" if separator == ";" else "#/;")
    return None


def is_summary(cells: Sequence[str]) -> bool:
    return bool(_SUMMARY.match(next(filter(None, cells), "")))


def _bare(cell: str) -> str:
    cell = cell.strip()
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]
    number, comment, _ = cell.partition(" #")
    return number.strip() if comment and any_number(number.strip()) else cell


def _number_places(cells: Sequence[str]) -> tuple[int, ...]:
    return tuple(place for place, cell in enumerate(cells) if any_number(cell))


def _find_separator(lines: Sequence[Line]) -> str:
    def rows_of_numbers(separator: str) -> int:
        rows = (split(text, separator) for _, text in lines if comment_in(text, separator) is None)
        return sum(
            len(_number_places(row)) > 1
            and not any(_MISCUT.fullmatch(cell) and not any_number(cell) for cell in row)
            for row in rows
        )

    def lines_with(separator: str) -> int:
        return sum(separator in text.strip() for _, text in lines)

    for measure in (rows_of_numbers, lines_with):
        scores = {separator: measure(separator) for separator in _SEPARATORS}
        if best := max(scores.values()):
            # Spaces and commas turn up inside cells too, so the rarer marks win unless they are far behind.
            return next(separator for separator in _SEPARATORS if scores[separator] >= best / 2)
    return ","


def _first_row(
    rows: Sequence[list[str]], patterns: Sequence[tuple[int, ...]], model: int, comments: Sequence[list[str]]
) -> int:
    """Goes up from a typical row, so that a first row with a gap or a typo is not taken for a heading."""
    key, start = patterns[model][0], model
    worded = [not places and sum(map(bool, row)) > 1 for row, places in zip(rows, patterns, strict=True)]
    commented_headings = [
        len(cells) == len(rows[model]) > 1 and all(0 < len(cell.split()) < 3 for cell in cells)
        for cells in comments
    ]
    for index in range(model - 1, -1, -1):
        row, places = rows[index], patterns[index]
        if len(row) == len(rows[model]) and _has_broken_numbers(row):
            start = index
            continue
        if worded[index]:
            break
        if key in places and (len(places) > 1 or len(row) > 1 or any(worded[:index])):
            start = index
        elif places and not is_summary(row):
            percentages = all(row[place].endswith("%") for place in places)
            headed = any(worded[:index]) or any(commented_headings[:index])
            if percentages or len(row) < len(patterns[model]) or not headed:
                break
            start = index
    return start


def _has_broken_numbers(row: Sequence[str]) -> bool:
    """Whether its only words are such as NaN and 1O0, which no heading is."""
    words = [cell for cell in row if cell and not any_number(cell)]
    return bool(words) and all(map(_BROKEN_NUMBER.fullmatch, words))


def _headings(
    above: Sequence[Line], separator: str, model: str, usual: tuple[int, ...]
) -> tuple[int | None, list[str], list[str]]:
    """The line of the headings, their names, and the row of units below them."""
    candidates = []
    for number, text in above:
        comment = comment_in(text, separator)
        text = text if comment is None else comment
        cells = _aligned_headings(text, model) if separator == SPACES else split(text, separator)
        named = sum(bool(cell) for place, cell in enumerate(cells) if place in usual)
        if named and not (is_summary(cells) and _number_places(cells)):
            candidates.append((number, cells, named, comment is None))
    has_sensors = len(candidates) > 2 and len(set(candidates[-1][1])) < len(usual) == candidates[-3][2]
    if has_sensors and _is_mostly_units(candidates[-2][1]):
        # Data loggers write names, units, and then which sensor each column is from.
        candidates.pop()
    titled = [row for row in candidates if row[2] >= min(2, len(usual))]
    units: list[str] = []
    if above_last := [row for row in titled if row is not candidates[-1]]:
        last = candidates[-1][1]
        # Loggers have units without end, so most are enough where the row above names every column.
        if all(map(_is_unit, last)) or (above_last[-1][2] == len(usual) and _is_mostly_units(last)):
            units, titled = last, above_last
    if not titled:
        return None, [], []
    number, names, _, _ = max(titled, key=lambda row: (row[2] == len(usual) and row[3], row[0]))
    names = [name for name, _ in zip_longest(names, units, fillvalue="")]
    return number, names, ["" if unit.lower() in BLANKS else unit for unit in units]


def _is_unit(cell: str) -> bool:
    return bool(_UNIT.fullmatch(cell)) or cell.lower() in BLANKS


def _is_mostly_units(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return 2 * sum(map(_is_unit, filled)) > len(filled)


def _aligned_headings(text: str, model: str) -> list[str]:
    """Splits the headings of a table aligned with spaces, giving each word to the column below it."""
    spans = [word.span() for word in _WORD.finditer(model.partition(" #")[0].expandtabs())]
    for way in _WAYS_TO_CUT_HEADINGS:
        if len(cells := way.findall(text)) == len(spans):
            return [cell.strip('"') for cell in cells]
    cells = [""] * len(spans)
    for word in _WAYS_TO_CUT_HEADINGS[1].finditer(text.expandtabs()):
        gaps = [max(start - word.end(), word.start() - end) for start, end in spans]
        place = gaps.index(min(gaps))
        cells[place] = f"{cells[place]} {word[0]}".strip()
    return cells
