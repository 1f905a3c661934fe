"""Works out what each column of a dyno file holds, and in what unit."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.files.errors import quoted
from game.files.table import Column, Table

Units = dict[str, tuple[str, float]]
"""By name, each unit's spellings and its size."""
Quantity = Literal["rpm", "torque", "power", "time"]

RPM_UNITS: Units = {
    "krpm": (r"krpm|(rpm )?(x ?)?1 ?000( rpm)?", 1000.0),
    "rpm/100": (r"(rpm )?(x ?)?100( rpm)?", 100.0),
    "rad/s": (r"rad s", 60 / math.tau),
    "rpm": (r"rpm|(1|u|r|tr|rev) min|min( 1)?", 1.0),
}
TORQUE_UNITS: Units = {
    "Nm": (r"n ?m|newton ?met(er|re)s?", 1.0),
    "lb-ft": (r"(lb[fs]?|pounds?) ?(ft|f[eo][eo]t)|(ft|foot) ?(lb[fs]?|pounds?)", 1.355818),
    "kgm": (r"k[gp]f? ?m|m ?k[gp]", 9.80665),
    "daNm": (r"dan ?m", 10.0),
}
POWER_UNITS: Units = {
    "kW": (r"k ?w|kilo ?watts?", 1000.0),
    "hp": (r"[bw]?hp|horse ?power", 745.6999),
    "PS": (r"ps|cv|ch|pk", 735.4988),
    "W": (r"w|watts?", 1.0),
}
UNITS: dict[Quantity, Units] = {"rpm": RPM_UNITS, "torque": TORQUE_UNITS, "power": POWER_UNITS}

LOAD = r"throttle|tps|load|pedal|last"
LOSS = r"loss\w*|friction|drag|verlust\w*|schlepp\w*|pot\w* per|perd\w+|pertes?"
WHEELS = (
    r"wheel\w*|whp|roll\w*|drum|rad(?! s\b)|rad(leistung|moment|dreh)\w*|rod|rodillos?|ruedas?|rodas?|roues?"
    r"|rouleaux?|ruot[ae]|rull[oi]"
)
ENGINE = r"engine\w*|motor\w*|moteur|crank\w*|flywheel|cigue\w*|kurbel\w*|bhp"
TIME = r"time\w*|\w*zeit|tiempo|temps|tempo|tijd|elapsed|date|^t$|s|secs?|seconds?|ms"
_NAMES: dict[Quantity, str] = {
    "torque": r"\w*(torque|moment)|tr?q|couple|coppia|par|koppel|binario",
    "power": r"\w*(power|leistung)|pwr|puissance|poten[zc]i?a|^pot|vermogen",
    "rpm": r"\w*(rpm|drehzahl)|revs?|regime|giri|toerental|(1|u|r|tr) min|min 1|rad s|engine ?speed|^n$",
    "time": TIME,
}


class NamedColumns(NamedTuple):
    """What the player has said of a file: a heading or a number for each column, and their units."""

    rpm: str | None = None
    torque: str | None = None
    power: str | None = None
    rpm_unit: str | None = None
    torque_unit: str | None = None
    power_unit: str | None = None


class Heading(NamedTuple):
    column: Column
    quantity: Quantity | None
    unit: str | None

    def mentions(self, pattern: str) -> bool:
        return _mentions(self.column, pattern)


def unit_called(text: str, units: Units) -> str | None:
    """The unit that a player means, in any spelling that a heading may have."""
    words = " ".join(Column(0, text).words)
    return next((name for name, (pattern, _) in units.items() if re.fullmatch(pattern, words)), None)


def read_headings(table: Table, named: NamedColumns, notices: list[str]) -> list[Heading]:
    """A column that the player named is the only one of its quantity."""
    headings = _headings_in_file(table, notices)
    chosen: dict[Quantity, Column] = {
        quantity: _column_called(table, name, quantity)
        for quantity in UNITS
        if (name := getattr(named, quantity))
    }
    if len(set(chosen.values())) < len(chosen):
        raise table.error(f"one column cannot be named for two of {' and '.join(chosen)}.")
    # Naming one of torque and power says that the other is not to be believed.
    settled = {*chosen, *(("torque", "power") if chosen.keys() - {"rpm"} else ())}
    for at, (column, quantity, unit) in enumerate(headings):
        given = next((each for each in chosen if chosen[each] == column), None)
        if given and given != quantity:
            quantity, unit = given, _unit(column, UNITS[given])
        elif not given and quantity in settled:
            quantity = unit = None
        headings[at] = Heading(column, quantity, getattr(named, f"{quantity}_unit", None) or unit)
    return headings


def _headings_in_file(table: Table, notices: list[str]) -> list[Heading]:
    """A name counts for more than the unit below it, since a row of units may have slipped."""
    by_name = [_heading(replace(column, unit=""))._replace(column=column) for column in table.columns]
    below = [_heading(replace(column, name="")) for column in table.columns]
    pairs = list(zip(by_name, below, strict=True))
    lacking = {name.quantity for name, unit in pairs if name.quantity != unit.quantity} - {None}
    # A unit has slipped if it stands under another quantity, while its own column has none.
    slipped = any(
        unit.quantity in lacking - {name.quantity} and (name.quantity or unit.quantity in ("torque", "power"))
        for name, unit in pairs
    )
    if not slipped:
        return [name if name.quantity == "time" else _heading(name.column) for name in by_name]
    notices.append("its units stand under the wrong columns, so they were given to the columns by name.")
    units = {quantity: {each.unit for each in below if each.quantity == quantity} for quantity in UNITS}
    only: dict[Quantity | None, str | None] = {
        key: found.pop() for key, found in units.items() if len(found) == 1
    }
    return [name._replace(unit=name.unit or only.get(name.quantity)) for name in by_name]


def _heading(column: Column) -> Heading:
    # Where name and unit disagree, as in "Power (Nm)", the unit decides.
    for quantity in ("torque", "power"):
        if unit := _unit(column, UNITS[quantity]):
            return Heading(column, quantity, unit)
    found = next((quantity for quantity, pattern in _NAMES.items() if _mentions(column, pattern)), None)
    # "Torque time" and "Rpm time (s)" are when a logger read those.
    if found and _mentions(column, r"time( ?stamp)?( m?s| sec)?$"):
        found = "time"
    return Heading(column, found, _unit(column, RPM_UNITS) if found == "rpm" else None)


def _mentions(column: Column, pattern: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", " ".join(column.words)))


def _unit(column: Column, units: Units) -> str | None:
    return next((name for name, (pattern, _) in units.items() if _mentions(column, pattern)), None)


def _column_called(table: Table, name: str, quantity: str) -> Column:
    """By its heading, by the heading's first words, or by its number counted from 1."""
    words = Column(0, name).words
    for found in (
        [each for each in table.columns if each.name.casefold() == name.casefold()],
        [each for each in table.columns if str(each.place + 1) == name],
        [each for each in table.columns if words and each.words[: len(words)] == words],
    ):
        if len(found) == 1:
            return found[0]
        if found:
            raise table.error(
                f"has {len(found)} columns like {quoted(name)}. Give its number: {listed(found)}."
            )
    raise table.error(f"has no column {quoted(name)} for the {quantity}. It has {listed(table.columns)}.")


def listed(columns: Sequence[Column]) -> str:
    labels = [f"{each.place + 1} {quoted(each.name) if each.name else ''}".strip() for each in columns]
    return ", ".join(labels[:16]) + (", ..." if len(labels) > 16 else "")
