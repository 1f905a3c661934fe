"""Reads a circuit's centre line from a table or a GPX recording, into metres."""

import math
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from xml.parsers import expat

import numpy as np

from game.files.errors import InputError, quoted
from game.files.table import Column, Floats, Table, read_table
from game.files.text import MEGABYTE, read_pieces

MAX_POINTS = 250_000
MAX_BYTES = 64 * MEGABYTE
MAX_DEPTH = 20
_MOST_ELEMENTS = 12 * MAX_POINTS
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
_GPX_POINTS = ("trkpt", "rtept", "wpt")


@dataclass
class CentreLine:
    path: Path
    plan: Floats
    lines: Floats
    """Each point's line in the file."""
    heights: Floats | None = None
    widths: Floats | None = None
    notices: list[str] = field(default_factory=list)


def read_centre_line(path: Path) -> CentreLine:
    pieces = read_pieces(path, MAX_BYTES)
    first = next(pieces, "").lstrip()
    if first.startswith("<"):
        return _from_gpx(path, chain([first], pieces))
    del pieces  # It holds the whole file, which the table reader reads again.
    return _from_table(path)


def _from_table(path: Path) -> CentreLine:
    table = read_table(path, max_bytes=MAX_BYTES, max_rows=MAX_POINTS)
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
        centre_line = _from_degrees(path, north[kept], east[kept], lines=lines[kept])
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
            centre_line = _from_degrees(path, *((y, x) if swap else (x, y)), lines=lines)
            order = "longitude, then latitude" if swap else "latitude, then longitude"
            notices.append(
                f"its numbers look like degrees, and were taken as {order}. Head them lat and lon."
            )
    centre_line.heights = _filled(metres("z")[kept]) if "z" in roles else None
    if "left" in roles and "right" in roles:
        centre_line.widths = _filled((np.abs(metres("left")) + np.abs(metres("right")))[kept])
    elif "width" in roles:
        centre_line.widths = _filled(metres("width")[kept])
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


def _filled(values: Floats) -> Floats | None:
    known = np.flatnonzero(np.isfinite(values))
    return np.interp(np.arange(len(values)), known, values[known]) if len(known) else None


def _from_degrees(path: Path, *angles: Floats, lines: Floats) -> CentreLine:
    """Projects latitudes and longitudes onto the plane tangent to WGS 84 at the circuit's middle."""
    latitudes, longitudes = angles
    for name, values, limit in (("latitude", latitudes, 90), ("longitude", longitudes, 360)):
        for row in np.flatnonzero(~(np.abs(values) <= limit))[:1]:
            raise InputError(
                path, f"the {name} {values[row]:g} should be from -{limit} to {limit}.", int(lines[row])
            )
    if not len(lines):
        return CentreLine(path, np.zeros((0, 2)), lines)
    middle = float(np.median(latitudes))
    east = (longitudes - np.sort(longitudes)[len(lines) // 2] + 180) % 360 - 180
    flattening = 1 - 0.00669438 * math.sin(math.radians(middle)) ** 2
    across, along = 6378137 / flattening**0.5, 6335439 / flattening**1.5
    x = np.radians(east) * across * np.cos(np.radians(latitudes))
    return CentreLine(path, np.column_stack([x, np.radians(latitudes - middle) * along]), lines)


class _Gpx:
    """Collects a GPX file's points as they are parsed, without building a tree of the whole file."""

    def __init__(self, path: Path) -> None:
        self._path, self.parser = path, expat.ParserCreate("utf-8")
        self.points = {name: array("d") for name in _GPX_POINTS}
        """By tag, four numbers for each point: latitude, longitude, line in the file and height."""
        self._depth = self._elements = 0
        self._open: array[float] | None = None
        self._text: list[str] = []
        self.parser.buffer_text = True
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        self.parser.EntityDeclHandler = lambda *_: self._refuse(
            "declares XML entities, which GPX has no use for."
        )

    def _refuse(self, cause: str) -> None:
        raise InputError(self._path, cause, self.parser.CurrentLineNumber)

    def _number(self, text: str, what: str) -> float:
        try:
            return float(text.replace(",", "."))
        except ValueError:
            raise InputError(
                self._path,
                f"{what} is {quoted(text)}, but should be a number.",
                self.parser.CurrentLineNumber,
            ) from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        self._depth, self._elements = self._depth + 1, self._elements + 1
        if self._depth > MAX_DEPTH or self._elements > _MOST_ELEMENTS:
            self._refuse(f"is beyond the limits of {MAX_DEPTH} levels and {_MOST_ELEMENTS:,} elements.")
        name = name.rpartition(":")[2]
        if name in self.points:
            self._open = self.points[name]
            latitude, longitude = (
                self._number(attributes.get("lat", ""), "lat"),
                self._number(attributes.get("lon", ""), "lon"),
            )
            self._open.extend((latitude, longitude, self.parser.CurrentLineNumber, math.nan))
            if len(self._open) > 4 * MAX_POINTS:
                self._refuse(f"has more than the limit of {MAX_POINTS:,} points.")
        elif name == "ele" and self._open:
            self.parser.CharacterDataHandler = self._text.append

    def _end(self, _: str) -> None:
        self._depth -= 1
        if self.parser.CharacterDataHandler:
            text, self.parser.CharacterDataHandler = "".join(self._text).strip(), None
            self._text.clear()
            if text and self._open:
                self._open[-1] = self._number(text, "ele")


def _from_gpx(path: Path, pieces: Iterable[str]) -> CentreLine:
    gpx = _Gpx(path)
    try:
        for piece in pieces:
            gpx.parser.Parse(piece.encode(), False)
        gpx.parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise InputError(path, f"broken XML: {expat.ErrorString(error.code)}.", error.lineno) from None
    found = next(filter(None, gpx.points.values()), None)
    if found is None:
        raise InputError(path, "has no track points. It should be a GPX recording, or a CSV table.")
    latitudes, longitudes, lines, heights = np.array(found).reshape(-1, 4).T
    centre_line = _from_degrees(path, latitudes, longitudes, lines=lines)
    centre_line.heights = _filled(heights)
    return centre_line
