"""Reads a torque curve from a dyno's export, a spreadsheet or Assetto Corsa's .lut."""

import math
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.files.errors import InputError
from game.files.table import Column, Floats, Table, read_table
from game.files.table_numbers import any_number
from game.files.text import MEGABYTE
from game.importers.dyno_columns import (
    ENGINE,
    LOAD,
    LOSS,
    POWER_UNITS,
    RPM_UNITS,
    TIME,
    TORQUE_UNITS,
    WHEELS,
    Heading,
    NamedColumns,
    Units,
    listed,
    read_headings,
)

MAX_BYTES = 8 * MEGABYTE
MAX_ROWS = 100_000
_MOST_POINTS = 120
_AGREEMENT = 0.06
_HIGHEST_RPM, _HIGHEST_UNNAMED_RPM, _LOWEST_IDLE = 40_000, 20_000, 300
_LOWEST_TOP_RPM, _FINEST_RPM_STEP = 600, 50
_PEAK_TORQUES, _HIGHEST_POWER = (1, 5000), 3000
"""Nm and kW, from a model's engine to beyond any lorry's or racing car's."""
_FULL_LOAD = r"full\w*|wot|100|voll?last\w*|max"
_ROAD_SPEED = r"km h|kph|mph|kmh"
_HOW_TO_NAME = (
    "Name them and their units, as in torque_curve: {file: FILE, rpm: 1, torque: 2, torque_unit: Nm}, "
    "or with gears --rpm-column, --torque-column, --power-column, --torque-unit and --power-unit."
)


class Dyno(NamedTuple):
    points: list[tuple[float, float]]
    taken: str
    """A sentence that tells the player which columns and units were used."""
    notices: list[str]


class _Measured(NamedTuple):
    column: Column
    unit: str | None
    values: Floats


def read_torque(path: Path, named: NamedColumns | None = None) -> Dyno:
    table, named = read_table(path, max_bytes=MAX_BYTES, max_rows=MAX_ROWS), named or NamedColumns()
    if len(table.columns) < 2 or not len(table):
        raise table.error("has no table of numbers. It needs a column of rpm and one of torque or power.")
    notices: list[str] = []
    headings = read_headings(table, named, notices)
    if not named.rpm_unit and path.suffix.lower() != ".lut":
        clocks = [each for each in headings if _is_clock(table, each, headings)]
        headings = [each._replace(quantity="time") if each in clocks else each for each in headings]
    revs = _rpm_column(table, headings, named, notices)
    rpm = _rpm(table, revs, named, notices)
    others = [each for each in headings if each.column != revs.column]
    torques, powers = _measurements(table, others, named)
    used = {each.column for each in torques + powers}
    rows = _full_load_rows(table, [each for each in others if each.column not in used], notices) & (rpm > 0)
    torque = _best_series(table, torques, TORQUE_UNITS, rows, notices)
    power = _best_series(table, powers, POWER_UNITS, rows, notices)
    if (
        revs.quantity is None
        and torque
        and power
        and not _could_be_rpm(rpm[rows], torque.values[rows], power.values[rows])
    ):
        raise _column_error(
            table, f"has no column of the engine's rpm: {revs.column.label} does not fit its power."
        )
    newton_metres, source = _reconciled(np.where(rows, rpm, np.nan), torque, power, path, notices)
    if torque and not power and not named.torque:
        notices += _gearing_notices(torque.column, headings)
    rows &= np.isfinite(newton_metres)
    points = _merged_points(rpm[rows], np.maximum(newton_metres[rows], 0))
    if len(points) < 2:
        raise table.error(
            f"has {'only one point' if points else 'no point'}, but a curve needs at least two."
        )
    if not any(value for _, value in points):
        raise table.error("has no torque above 0.")
    taken = f"rpm from {revs.column.label} and {source}"
    if fault := _why_implausible(points):
        peak = int(np.where(rows, newton_metres, 0).argmax())
        raise _column_error(table, f"with {taken}, {fault}, which no car's engine does.", peak)
    return Dyno(points, f"took {taken}.", notices)


def _column_error(table: Table, cause: str, row: int | None = None) -> InputError:
    return table.error(f"{cause} Its columns are {listed(table.columns)}. {_HOW_TO_NAME}", row)


def _gearing_notices(torque: Column, headings: list[Heading]) -> list[str]:
    """With no power to check it by, a torque that was measured behind the gearbox would pass unseen."""
    own = next(each for each in headings if each.column == torque)
    has_roller = any(each.quantity == "rpm" and each.mentions(WHEELS) for each in headings)
    if own.mentions(WHEELS) or (has_roller and not own.mentions(ENGINE)):
        return [f"{torque.label} may have been measured at the wheels, where the gears multiply it."]
    return []


def _why_implausible(points: list[tuple[float, float]]) -> str | None:
    rpm, torque = np.array(points).T
    kilowatts = float((rpm * torque).max()) * math.tau / 60_000
    if rpm.max() < _LOWEST_TOP_RPM:
        return f"it ends at {rpm.max():g} rpm"
    if not _PEAK_TORQUES[0] <= torque.max() <= _PEAK_TORQUES[1] or kilowatts > _HIGHEST_POWER:
        return f"it peaks at {torque.max():.5g} Nm and {kilowatts:.5g} kW"
    return None


def _rpm_column(table: Table, headings: list[Heading], named: NamedColumns, notices: list[str]) -> Heading:
    """The one named as the engine's rpm, or else the only one whose values could be."""
    found = [each for each in headings if each.quantity == "rpm" and (named.rpm or not each.mentions(WHEELS))]
    if found:
        best = max(found, key=lambda each: (each.mentions(ENGINE), _varies_like_rpm(table, each)))
        if len(found) > 1:
            notices.append(f"of {len(found)} columns of rpm, {best.column.label} was taken as the engine's.")
        return best
    unknown = [
        each for each in headings if each.quantity is None and not each.mentions(f"{_ROAD_SPEED}|{LOAD}")
    ]
    if table.heading_line is None and len(table.columns) == 2 and unknown:
        # With nothing to go by, rpm comes first. It may be in thousands, but seconds start at 0 or run on.
        values = _values(table, unknown[0])
        if named.rpm_unit or (len(values) and 0.3 < values.min() < values.max() <= 10):
            return unknown[0]._replace(unit=named.rpm_unit)
    fitting = unknown[:1] if named.rpm_unit else [each for each in unknown if _varies_like_rpm(table, each)]
    if len(fitting) > 1 and any(each.quantity in ("torque", "power") for each in headings):
        raise _column_error(table, "does not say which column is the engine's rpm.")
    if not fitting:
        times = "".join(
            f", and {each.column.label} looks like time" for each in headings if each.quantity == "time"
        )
        raise _column_error(table, f"has no column of the engine's rpm{times}.")
    if fitting[0].column.name or table.heading_line is not None:
        notices.append(f"no heading says rpm, so {fitting[0].column.label} was taken for it by its values.")
    return fitting[0]._replace(unit=named.rpm_unit)


def _values(table: Table, heading: Heading) -> Floats:
    """Without blanks. A column of words has none, and one bad cell is left for the real reading to name."""
    try:
        values = table.numbers(heading.column, blanks=True, plausible=lambda found: bool((found > 100).any()))
    except InputError:
        values = np.array([number[0] for number in map(any_number, table.texts(heading.column)) if number])
    return np.asarray(values[np.isfinite(values)])


def _varies_like_rpm(table: Table, heading: Heading) -> bool:
    values = _values(table, heading)
    return bool(len(values) and 1.15 * values.min() < values.max() and 1500 <= values.max() <= _HIGHEST_RPM)


def _is_clock(table: Table, heading: Heading, headings: list[Heading]) -> bool:
    """Whether a column that no heading explains counts milliseconds, which have the size of rpm."""
    if heading.quantity or not _varies_like_rpm(table, heading):
        return False
    values = _values(table, heading)
    steps = np.diff(values)
    step = np.median(steps)
    if steps.min() < 0 or np.quantile(np.abs(steps - step), 0.8) > 0.25 * step:
        return False
    if values[0] >= _LOWEST_IDLE or values[-1] > _HIGHEST_UNNAMED_RPM:
        return bool(values[-1] > _HIGHEST_UNNAMED_RPM)
    # A table of rpm may start at 0 too, so the other columns decide.
    others = [each for each in headings if each != heading]
    if any(each.quantity is None and _varies_like_rpm(table, each) for each in others):
        return True
    if {"torque", "power"} <= {each.quantity for each in others}:
        return False  # `_could_be_rpm` tells for certain.
    early = max(int((values <= 200).sum()), 1)
    return bool(step < _FINEST_RPM_STEP) or any(_is_a_pull(_values(table, each), early) for each in others)


def _is_a_pull(values: Floats, early: int) -> bool:
    """Whether it was measured on an engine that ran in the first `early` rows, as none does at such rpm."""
    if not len(values):
        return False
    is_typed, is_electric = not (values % 5).any(), values[0] >= 0.98 * values.max()
    return bool(values[:early].max() > 0.4 * values.max() and not (is_typed or is_electric))


def _could_be_rpm(rpm: Floats, torque: Floats, power: Floats) -> bool:
    """Power is torque times rpm times one factor, whatever the units and the gearing."""
    both = (torque > 0) & (power > 0)
    factors = power[both] / torque[both] / rpm[both]
    return not both.any() or bool(np.quantile(factors, 0.9) < 1.25 * np.quantile(factors, 0.1))


def _rpm(table: Table, heading: Heading, named: NamedColumns, notices: list[str]) -> Floats:
    column, thousands = heading.column, heading.unit == "krpm"
    rpm = table.numbers(column, blanks=True, plausible=lambda values: bool((values > 100).any()) != thousands)
    if heading.unit and (named.rpm_unit or heading.unit in ("rad/s", "rpm/100")):
        rpm = rpm * RPM_UNITS[heading.unit][1]
    elif not (rpm > 40).any() and not heading.mentions(TIME):
        rpm = rpm * 1000
        notices += (
            [] if thousands else [f"{column.label} stays under 40, so it was read as thousands of rpm."]
        )
    for row in np.flatnonzero((rpm < 0) | (rpm > _HIGHEST_RPM))[:1]:
        raise table.error(f"{rpm[row]:g} rpm should be from 0 to {_HIGHEST_RPM}.", row)
    return rpm


def _measurements(
    table: Table, headings: list[Heading], named: NamedColumns
) -> tuple[list[Heading], list[Heading]]:
    """The columns that may be the engine's torque, and those that may be its power."""
    usable = [each for each in headings if named.torque or named.power or not each.mentions(LOSS)]
    torques, powers = ([each for each in usable if each.quantity == wanted] for wanted in ("torque", "power"))
    if torques or powers:
        return torques, powers
    unknown = [each for each in usable if each.quantity is None and not each.mentions(_ROAD_SPEED)]
    if len(unknown) != 1 and not (unknown and all(each.mentions(r"\d+|wot") for each in unknown)):
        raise _column_error(table, "does not say which column is torque or power.")
    if named.power_unit and not named.torque_unit:
        return [], [each._replace(unit=named.power_unit) for each in unknown]
    return [each._replace(unit=named.torque_unit) for each in unknown], []


def _full_load_rows(table: Table, others: list[Heading], notices: list[str]) -> np.ndarray:
    """Which rows are at full throttle, since an engine map may have rows for every opening."""
    for heading in others:
        if heading.mentions(LOAD):
            load = np.nan_to_num(table.numbers(heading.column, blanks=True))
            rows: np.ndarray = load >= 0.95 * load.max()
            notices += [] if rows.all() else [f"only the rows at full {heading.column.label} were taken."]
            return rows
    return np.ones(len(table), bool)


def _best_series(
    table: Table, headings: list[Heading], units: Units, rows: np.ndarray, notices: list[str]
) -> _Measured | None:
    """Picks the column measured at the engine under full load: by its heading, or else the highest."""

    def rank(heading: Heading) -> tuple[bool, bool, float]:
        size = float(np.nansum(values[heading][rows])) * (units[heading.unit][1] if heading.unit else 1)
        return not heading.mentions(WHEELS), heading.mentions(_FULL_LOAD), size

    def plausible(values: Floats) -> bool:
        return not (values > 5000).any()

    values = {each: table.numbers(each.column, blanks=True, plausible=plausible) for each in headings}
    best = max(headings, key=rank, default=None)
    if best is None:
        return None
    if len(headings) > 1:
        notices.append(
            f"of {len(headings)} like columns, {best.column.label} was taken as the engine's at full load."
        )
    return _Measured(best.column, best.unit, values[best])


def _reconciled(
    rpm: Floats, torque: _Measured | None, power: _Measured | None, path: Path, notices: list[str]
) -> tuple[Floats, str]:
    def from_torque(series: _Measured, unit: str) -> tuple[Floats, str]:
        return series.values * TORQUE_UNITS[unit][1], f"torque from {series.column.label}, in {unit}"

    def from_power(series: _Measured, unit: str) -> tuple[Floats, str]:
        values = series.values * POWER_UNITS[unit][1] / (rpm * math.tau / 60)
        return values, f"torque from the power in {series.column.label}, in {unit}"

    def assumed(series: _Measured, usual: str) -> str:
        if series.unit is None and path.suffix.lower() != ".lut":
            notices.append(
                f"{series.column.label} has no unit, so {usual} was assumed. Put the unit in its heading."
            )
        return series.unit or usual

    if torque is None:
        assert power is not None
        return from_power(power, assumed(power, "kW"))
    both = (torque.values > 0) & (power.values > 0) & (rpm > 0) if power else np.zeros(0, bool)
    if power is None or not both.any():
        return from_torque(torque, assumed(torque, "Nm"))

    def ratios(units: tuple[str, str]) -> Floats:
        return from_torque(torque, units[0])[0][both] / from_power(power, units[1])[0][both]

    def misfit(units: tuple[str, str]) -> float:
        return float(np.quantile(np.abs(np.log(ratios(units))), 0.75))

    pairs = list(
        product([torque.unit] if torque.unit else TORQUE_UNITS, [power.unit] if power.unit else POWER_UNITS)
    )
    # Nm with hp and lb-ft with kW can fit almost alike, so near ties go to the usual units.
    best = min(pairs, key=lambda units: round(misfit(units), 2))
    if misfit(best) < _AGREEMENT:
        if torque.unit is None:
            notices.append(f"{torque.column.label} has no unit; in {best[0]} it agrees with the power.")
        return from_torque(torque, best[0])
    factor = float(np.median(ratios(pairs[0])))
    disagreement = (
        f"the columns disagree: {torque.column.label} is {factor:.2f} times what {power.column.label} gives."
    )
    if power.unit is None:
        notices.append(f"{disagreement} The power has no unit, so the torque was used.")
        return from_torque(torque, assumed(torque, "Nm"))
    notices.append(f"{disagreement} The power was used, since gearing does not change it.")
    return from_power(power, power.unit)


def _merged_points(rpm: Floats, torque: Floats) -> list[tuple[float, float]]:
    """One point for each rpm, in order. A long log is averaged in bands, which takes its noise out."""
    keys = rpm
    if len(np.unique(rpm)) > _MOST_POINTS:
        keys = np.round((rpm - rpm.min()) / np.ptp(rpm) * (_MOST_POINTS - 1))
    _, band, counts = np.unique(np.round(keys), return_inverse=True, return_counts=True)
    means = (np.round(np.bincount(band, each) / counts, 2).tolist() for each in (rpm, torque))
    return list(zip(*means, strict=True))
