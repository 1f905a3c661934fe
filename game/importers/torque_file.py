"""Reads a torque curve from a dyno's export, a spreadsheet or Assetto Corsa's .lut."""

import math
import re
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.files.table import Column, Floats, Table, read_table
from game.files.text import MEGABYTE

MAX_BYTES = 8 * MEGABYTE
MAX_ROWS = 100_000
_MOST_POINTS = 120
_AGREEMENT = 0.06
_HIGHEST_RPM, _HIGHEST_TORQUE = 40_000, 20_000

_TORQUE_UNITS = {
    "Nm": (r"n ?m|newton ?met(er|re)s?", 1.0),
    "lb-ft": (r"(lb[fs]?|pounds?) ?(ft|f[eo][eo]t)|(ft|foot) ?(lb[fs]?|pounds?)", 1.355818),
    "kgm": (r"k[gp]f? ?m|m ?k[gp]", 9.80665),
    "daNm": (r"dan ?m", 10.0),
}
_POWER_UNITS = {
    "kW": (r"k ?w|kilo ?watts?", 1000.0),
    "hp": (r"[bw]?hp|horse ?power", 745.6999),
    "PS": (r"ps|cv|ch|pk", 735.4988),
    "W": (r"w|watts?", 1.0),
}
_TORQUE = r"\w*(torque|moment)|tr?q|couple|coppia|par|koppel"
_POWER = r"\w*(power|leistung)|pwr|puissance|poten[zc]i?a|vermogen"
_REVS = r"\w*(rpm|drehzahl)|revs?|regime|giri|toerental|(1|u|r|tr) min|min 1|rad s|engine ?speed"
_LOAD = r"throttle|tps|load|pedal|last"
_FULL_LOAD = r"full\w*|wot|100|voll?last\w*|max"
_NOT_THE_ENGINE = r"wheel\w*|roller|rad\w+|loss\w*|friction|drag|verlust\w*|schlepp\w*"


class Dyno(NamedTuple):
    points: list[tuple[float, float]]
    taken: str
    """A sentence that tells the player which columns and units were used."""
    notices: list[str]


class _Series(NamedTuple):
    column: Column
    unit: str | None
    values: Floats


def _heading_has(column: Column, pattern: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", " ".join(column.words)))


def _unit(column: Column, units: dict[str, tuple[str, float]]) -> str | None:
    return next((name for name, (pattern, _) in units.items() if _heading_has(column, pattern)), None)


def read_torque(path: Path) -> Dyno:
    table = read_table(path, max_bytes=MAX_BYTES, max_rows=MAX_ROWS)
    if len(table.columns) < 2 or not len(table):
        raise table.error("has no table of numbers. It needs a column of rpm and one of torque or power.")
    notices: list[str] = []
    torques = [each for each in table.columns if _heading_has(each, _TORQUE) or _unit(each, _TORQUE_UNITS)]
    powers = [each for each in table.columns if _unit(each, _POWER_UNITS) or _heading_has(each, _POWER)]
    # Where name and unit disagree, as in "Power (Nm)", the unit decides.
    powers = [each for each in powers if not _unit(each, _TORQUE_UNITS)]
    torques = [each for each in torques if each not in powers]
    revs, rpm = _revs(table, [each for each in table.columns if each not in torques + powers], notices)
    if not torques and not powers:
        torques = [each for each in table.columns if each != revs]
        if len(torques) > 1 and not all(_heading_has(each, r"\d+|wot") for each in torques):
            raise table.error("does not say which column is torque. Head them like this: rpm, Nm, kW")
    rows = _full_load_rows(table, [revs, *torques, *powers], notices) & (rpm > 0)
    torque = _best_series(table, torques, _TORQUE_UNITS, rows, notices)
    power = _best_series(table, powers, _POWER_UNITS, rows, notices)
    newton_metres, source = _reconciled(np.where(rows, rpm, np.nan), torque, power, path, notices)
    for row in np.flatnonzero(rows & (newton_metres > _HIGHEST_TORQUE))[:1]:
        raise table.error(f"{newton_metres[row]:.0f} Nm is over the limit of {_HIGHEST_TORQUE}.", row)
    rows &= np.isfinite(newton_metres)
    points = _merged_points(rpm[rows], np.maximum(newton_metres[rows], 0))
    if len(points) < 2:
        raise table.error(
            f"has {'only one point' if points else 'no point'}, but a curve needs at least two."
        )
    if not any(value for _, value in points):
        raise table.error("has no torque above 0.")
    return Dyno(points, f"took rpm from {revs.label} and {source}.", notices)


def _revs(table: Table, candidates: list[Column], notices: list[str]) -> tuple[Column, Floats]:
    named = [each for each in candidates if _heading_has(each, _REVS)]
    candidates = named or [each for each in candidates if not _heading_has(each, r"time|s|km h|kph|mph|kmh")]
    if not candidates:
        raise table.error("has no column of rpm.")
    column = candidates[0]
    thousands = _heading_has(column, r"1000|1 000|krpm")
    rpm = table.numbers(column, blanks=True, plausible=lambda values: bool((values > 100).any()) != thousands)
    if _heading_has(column, "rad s"):
        rpm = rpm * 60 / math.tau
    elif not (rpm > 40).any():
        rpm = rpm * 1000
        notices += (
            [] if thousands else [f"{column.label} stays under 40, so it was read as thousands of rpm."]
        )
    for row in np.flatnonzero((rpm < 0) | (rpm > _HIGHEST_RPM))[:1]:
        raise table.error(f"{rpm[row]:g} rpm should be from 0 to {_HIGHEST_RPM}.", row)
    return column, rpm


def _full_load_rows(table: Table, used: list[Column], notices: list[str]) -> np.ndarray:
    """Which rows are at full throttle, since an engine map may have rows for every opening."""
    for column in table.columns:
        if column not in used and _heading_has(column, _LOAD):
            load = np.nan_to_num(table.numbers(column, blanks=True))
            rows: np.ndarray = load >= 0.95 * load.max()
            notices += [] if rows.all() else [f"only the rows at full {column.label} were taken."]
            return rows
    return np.ones(len(table), bool)


def _best_series(
    table: Table,
    columns: list[Column],
    units: dict[str, tuple[str, float]],
    rows: np.ndarray,
    notices: list[str],
) -> _Series | None:
    """Picks the column measured at the engine under full load: by its heading, or else the highest."""

    def rank(series: _Series) -> tuple[bool, bool, float]:
        size = float(np.nansum(series.values[rows])) * (units[series.unit][1] if series.unit else 1)
        return not _heading_has(series.column, _NOT_THE_ENGINE), _heading_has(series.column, _FULL_LOAD), size

    def plausible(values: Floats) -> bool:
        return not (values > 5000).any()

    found = [
        _Series(each, _unit(each, units), table.numbers(each, blanks=True, plausible=plausible))
        for each in columns
    ]
    best = max(found, key=rank, default=None)
    if best and len(found) > 1:
        notices.append(
            f"of {len(found)} like columns, {best.column.label} was taken as the one at full load."
        )
    return best


def _reconciled(
    rpm: Floats, torque: _Series | None, power: _Series | None, path: Path, notices: list[str]
) -> tuple[Floats, str]:
    def from_torque(series: _Series, unit: str) -> tuple[Floats, str]:
        return series.values * _TORQUE_UNITS[unit][1], f"torque from {series.column.label}, in {unit}"

    def from_power(series: _Series, unit: str) -> tuple[Floats, str]:
        values = series.values * _POWER_UNITS[unit][1] / (rpm * math.tau / 60)
        return values, f"torque from the power in {series.column.label}, in {unit}"

    def assumed(series: _Series, usual: str) -> str:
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
        product([torque.unit] if torque.unit else _TORQUE_UNITS, [power.unit] if power.unit else _POWER_UNITS)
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
