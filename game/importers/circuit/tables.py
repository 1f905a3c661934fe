"""Reads a centre line from a table of metres or degrees."""

from pathlib import Path

import numpy as np

from game.files.errors import quoted
from game.files.table import Column, Floats, Table, read_table
from game.importers.circuit.line import MAX_BYTES, MAX_POINTS, CentreLine, filled, from_degrees
from game.importers.circuit.other_formats import READ

_NAMES = {
    "left": ("left", "links"),
    "right": ("right", "rechts"),
    "width": ("width", "breite", "largeur", "w"),
    "lat": ("lat", "latitude", "breitengrad"),
    "lon": ("lon", "lng", "long", "longitude", "langengrad"),
    "x": ("x", "east", "easting", "posx"),
    "y": ("y", "north", "northing", "posy"),
    "z": ("z", "ele", "elev", "elevation", "alt", "altitude", "height", "hohe", "posz"),
}
_NOT_A_PLACE = frozenset(
    (
        "speed",
        "velocity",
        "acceleration",
        "accel",
        "acc",
        "g",
        "accuracy",
        "error",
        "gyro",
        "rate",
        "force",
        "rotation",
        "magnetic",
        "vel",
    )
)
_UNITS = {"ft": 0.3048, "feet": 0.3048, "km": 1000.0, "cm": 0.01, "mm": 0.001, "yd": 0.9144}
_UNHEADED = {2: "x y", 3: "x y z", 4: "x y right left"}


def read_table_line(path: Path) -> CentreLine:
    table = read_table(path, max_bytes=MAX_BYTES, max_rows=MAX_POINTS)
    if not len(table):
        raise table.error(f"has no rows of numbers. The importer reads {READ}.")
    roles, notices = _roles(table), list[str]()
    if table.heading_line is None:
        notices.append(f"it has no headings, so its columns were taken as: {', '.join(roles)}.")

    def metres(role: str, blanks: bool = True) -> Floats:
        column = roles[role]
        return table.numbers(column, blanks=blanks) * next(
            (_UNITS[w] for w in column.words if w in _UNITS), 1.0
        )

    lines, kept = np.array(table.lines, float), np.ones(len(table), bool)
    if "lat" in roles and "lon" in roles:
        north, east = (
            table.numbers(roles[role], blanks=True, plausible=lambda found: not np.any(np.abs(found) > 360))
            for role in ("lat", "lon")
        )
        # A GPS logger leaves latitude and longitude empty until it knows its position.
        kept = ~np.isnan(north + east)
        centre_line = from_degrees(CentreLine(path, np.column_stack([east, north])[kept], lines[kept]))
    else:
        x, y = metres("x", False), metres("y", False)
        depth = metres("z") if "z" in roles else x * 0
        if len(x) > 3 and np.ptp(depth) > 2 * np.ptp(y) and np.ptp(depth) > np.ptp(x) / 10 > 5:
            y, roles["z"] = -depth, roles["y"]
            notices.append(
                "its y was taken as the height, and its z as southward, as game engines have them."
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
                f"its numbers look like degrees, and were taken as {order}. Head them lat and lon."
            )
    centre_line.heights = filled(metres("z")[kept]) if "z" in roles else None
    if "left" in roles and "right" in roles:
        centre_line.widths = filled((np.abs(metres("left")) + np.abs(metres("right")))[kept])
    elif "width" in roles:
        centre_line.widths = filled(metres("width")[kept])
    centre_line.notices += notices
    return centre_line


def _roles(table: Table) -> dict[str, Column]:
    if table.heading_line is None:
        columns = table.columns
        if len(columns) > 2 and len(table) > 3 and np.all(np.diff(table.numbers(columns[0])) == 1):
            columns = columns[1:]  # The first column only numbers the rows.
        if len(columns) not in _UNHEADED:
            raise table.error("has no headings. Start it with a line such as x,y or lat,lon.")
        return dict(zip(_UNHEADED[len(columns)].split(), columns, strict=True))
    roles: dict[str, Column] = {}
    for column in table.columns:
        role = next((role for role, names in _NAMES.items() if not set(names).isdisjoint(column.words)), None)
        if role and _NOT_A_PLACE.isdisjoint(column.words):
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
