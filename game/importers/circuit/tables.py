"""Reads a centre line from a table of metres or degrees."""

import re
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.files.errors import quoted
from game.files.table import Column, Floats, Table, read_table
from game.files.table_numbers import any_number
from game.importers.circuit.line import (
    GUESSED,
    MAX_BYTES,
    MAX_POINTS,
    SEMICIRCLE,
    CentreLine,
    filled,
    from_degrees,
    has_fix,
    ticks_evenly,
)
from game.importers.circuit.other_formats import READ
from game.language.remarks import Remark

_NAMES = {
    "left": ("left", "links"),
    "right": ("right", "rechts"),
    "width": ("width", "breite", "largeur", "w"),
    "lat": ("lat", "latitude", "latitudee", "breitengrad"),
    "lon": ("lon", "lng", "long", "longitude", "longitudee", "langengrad"),
    "x": ("x", "east", "easting", "posx"),
    "y": ("y", "north", "northing", "posy"),
    "z": ("z", "ele", "elev", "elevation", "alt", "altitude", "height", "hohe", "posz"),
}
_OTHER_CHANNEL = re.compile(
    r"\b(speed|vel(ocity)?|acc(el\w*|uracy)?|g|error|precision|gyro|rate|force|rotation|magnetic"
    r"|ride|front|rear|wheel|t[iy]re|pressure|temp\w*|pulse|power|balance|pedal)\b"
)
"""A logger has many columns such as 'lat acc', 'ride height' and 'tyre front left'."""
_LAP = re.compile(
    r"(current |session )?(laps?|runde|tour|giro|vuelta) ?(n[or]|num(ber)?|index|id|count(er)?)?"
)
_TIME = re.compile(r"time|zeit|tiempo|temps|tempo|utc|^t\b")
_UNITS = {"ft": 0.3048, "feet": 0.3048, "km": 1000.0, "cm": 0.01, "mm": 0.001, "yd": 0.9144}
_UNHEADED = {2: "x y", 3: "x y z", 4: "x y right left"}


def read_table_line(path: Path) -> CentreLine:
    table = read_table(path, max_bytes=MAX_BYTES, max_rows=MAX_POINTS)
    if not len(table):
        raise table.error(f"has no rows of numbers. The importer reads {READ}.")
    roles, notices = _roles(table), list[str]()
    if table.heading_line is None:
        notices.append(
            Remark(f"it has no headings, so its columns were taken as: {', '.join(roles)}.", GUESSED)
        )

    def metres(role: str, blanks: bool = True) -> Floats:
        column = roles[role]
        return table.numbers(column, blanks=blanks) * next(
            (_UNITS[w] for w in column.words if w in _UNITS), 1.0
        )

    lines, kept = np.array(table.lines, float), np.ones(len(table), bool)
    if "lat" in roles and "lon" in roles:
        degrees = _degrees(table, roles["lon"], roles["lat"], notices)
        if not (kept := has_fix(degrees)).any():
            raise table.error(f"has no row with a position in {roles['lat'].label} and {roles['lon'].label}.")
        centre_line = from_degrees(CentreLine(path, degrees[kept], lines[kept]))
    else:
        x, y = metres("x", False), metres("y", False)
        depth = metres("z") if "z" in roles else x * 0
        if len(x) > 3 and np.ptp(depth) > 2 * np.ptp(y) and np.ptp(depth) > np.ptp(x) / 10 > 5:
            y, roles["z"] = -depth, roles["y"]
            notices.append(
                Remark(
                    "its y was taken as the height, and its z as southward, as game engines have them.",
                    GUESSED,
                )
            )
        centre_line = CentreLine(path, np.column_stack([x, y]), lines)
        if len(x) > 3 and 0 < max(np.ptp(x), np.ptp(y)) < 0.5 and max(abs(x[0]), abs(y[0])) <= 180:
            # KML, which has no headings and three numbers a point, puts the longitude first.
            east_first = table.heading_line is not None or len(roles) == 3
            swap = abs(x[0]) > 90 or (east_first and abs(y[0]) <= 90)
            notices.clear()
            centre_line = from_degrees(CentreLine(path, np.column_stack([x, y] if swap else [y, x]), lines))
            order = "longitude, then latitude" if swap else "latitude, then longitude"
            notices.append(
                Remark(
                    f"its numbers look like degrees, and were taken as {order}. Head them lat and lon.",
                    GUESSED,
                )
            )
    centre_line.heights = filled(metres("z")[kept]) if "z" in roles else None
    if "left" in roles and "right" in roles:
        centre_line.widths = filled((np.abs(metres("left")) + np.abs(metres("right")))[kept])
    elif "width" in roles:
        centre_line.widths = filled(metres("width")[kept])
    centre_line.lap_starts = _lap_starts(table)
    clocks = (column for column in table.columns if _TIME.search(" ".join(column.words)))
    centre_line.is_recording = any(ticks_evenly(table.texts(column)) for column in clocks)
    centre_line.notices += notices
    return centre_line


def _degrees(table: Table, east: Column, north: Column, notices: list[str]) -> Floats:
    def plausible(found: Floats) -> bool:
        return not np.any(np.abs(found) > 360)

    values = np.column_stack(
        [table.numbers(each, blanks=True, plausible=plausible) for each in (east, north)]
    )
    sizes = np.abs(values[has_fix(values)]).max(axis=1)
    if not len(sizes) or np.median(sizes) < 10_000 or np.any(sizes % 1):
        return values
    if power := {"6", "7"}.intersection(north.words):
        return values / 10.0 ** int(power.pop())
    if {"semicircles", "semicircle", "position"}.isdisjoint(north.words):
        notices.append(
            Remark(
                "its positions were taken as semicircles. For degrees × 10,000,000, "
                "head them lat_e7 and lon_e7.",
                GUESSED,
            )
        )
    # The largest number stands for no position.
    return np.where(values == 2**31 - 1, np.nan, values * SEMICIRCLE)


def _lap_starts(table: Table) -> tuple[float, ...]:
    """The lines at which a column of lap numbers changes. A file of one lap starts with its first."""
    for column in table.columns:
        if _LAP.fullmatch(" ".join(Column(0, column.name).words)):
            cells = table.texts(column)
            numbers = {cell: any_number(cell) for cell in set(cells)}
            laps = [
                (line, numbers[cell]) for line, cell in zip(table.lines, cells, strict=True) if numbers[cell]
            ]
            changes = [line for (_, before), (line, lap) in pairwise(laps) if lap != before]
            return tuple(changes or [line for line, _ in laps[:1]])
    return ()


def _roles(table: Table) -> dict[str, Column]:
    if table.heading_line is None:
        columns = table.columns
        if len(columns) > 2 and len(table) > 3 and np.all(np.diff(table.numbers(columns[0])) == 1):
            columns = columns[1:]  # The first column only numbers the rows.
        if len(columns) not in _UNHEADED:
            raise table.error("has no headings. Start it with a line such as x,y or lat,lon.")
        return dict(zip(_UNHEADED[len(columns)].split(), columns, strict=True))
    roles: dict[str, Column] = {}
    # Beside an altitude, a column called only Z is an accelerometer's.
    for column in sorted(table.columns, key=lambda each: each.words == ("z",)):
        words = Column(0, column.name).words or column.words
        role = next((role for role, names in _NAMES.items() if not set(names).isdisjoint(words)), None)
        if role and not _OTHER_CHANNEL.search(" ".join(column.words)):
            roles.setdefault(role, column)
    german = {column.words[0]: column for column in table.columns if column.words}
    if {"breite", "lange"} <= german.keys() and "x" not in roles:
        # German "Breite" means both width and latitude. Next to "Länge" (longitude), it is the latitude.
        roles = {role: column for role, column in roles.items() if role != "width"}
        roles |= {"lat": german["breite"], "lon": german["lange"]}
    if not ({"x", "y"} <= roles.keys() or {"lat", "lon"} <= roles.keys()):
        found = ", ".join(quoted(column.name) for column in table.columns[:8])
        raise table.error(f"needs the columns x and y, or lat and lon, but has {found}.")
    return roles
