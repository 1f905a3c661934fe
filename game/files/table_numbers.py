"""Numbers as they are typed and as spreadsheets save them, in any country."""

import math
import re
from typing import Literal

DecimalMark = Literal[".", ","]
MARKS: tuple[DecimalMark, ...] = (".", ",")
BLANKS = frozenset(("", "-", "--", "---", "–", "\u2014", "n/a", "na", "#n/a", "null"))

_LOOKALIKES = str.maketrans({"−": "-", "–": "-", "’": "'", "\u00a0": " ", "\u202f": " ", "\u2009": " "})
_UNIT = r"(?P<unit>%|°|1/min|(?![eE]$)[A-Za-z][A-Za-z·./ -]{0,9})"


def _pattern(mark: str, other: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+|\d+"
    # A comma with nothing on one side of it is punctuation.
    bare = r"|\d+\.|\.\d+" if mark == "." else ""
    digits = rf"(?:(?:{whole})(?:[{mark}]\d+)?{bare})(?:[eE][+-]?\d{{1,3}})?"
    return re.compile(rf"'?(?P<sign>[+-]?) ?(?P<digits>{digits}) ?{_UNIT}?", re.ASCII)


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_UNGROUPED = {".": str.maketrans("", "", ", '"), ",": str.maketrans(",", ".", ". '")}


def parse_number(cell: str, mark: DecimalMark) -> tuple[float, str] | None:
    """The number in a cell and the unit written after it, if it is one with that decimal mark."""
    if not cell.isascii():
        cell = cell.translate(_LOOKALIKES)
    if cell.startswith("(") and cell.endswith(")"):
        cell = "-" + cell[1:-1]
    found = _PATTERNS[mark].fullmatch(cell)
    if not found:
        return None
    value = float(found["sign"] + found["digits"].translate(_UNGROUPED[mark]))
    return (value, found["unit"] or "") if math.isfinite(value) else None


def any_number(cell: str) -> tuple[float, str] | None:
    return parse_number(cell, ".") or parse_number(cell, ",")


def proven_mark(cell: str) -> DecimalMark | None:
    """The decimal mark, if the cell is a number with only one of the two. 1.234 proves nothing."""
    if "." not in cell and "," not in cell:
        return None
    fitting = [mark for mark in MARKS if parse_number(cell, mark)]
    return fitting[0] if len(fitting) == 1 else None
