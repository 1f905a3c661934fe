"""Reads the lines of a GeoJSON file: one object, or one on each line."""

import json
import math
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from game.files.errors import InputError, quoted
from game.files.table import Floats
from game.importers.circuit.line import (
    EARTH_RADIUS,
    GUESSED,
    MAX_DEPTH,
    MAX_ELEMENTS,
    MAX_LINES,
    MAX_POINTS,
    Drawing,
    Polyline,
    is_side_road,
)
from game.importers.circuit.other_formats import READ, NotReadError
from game.language.remarks import Remark

_GAP = re.compile(r"[\s\x1e]*")
_MEMBERS = {"featurecollection": "features", "geometrycollection": "geometries"}
_SHAPES = ("point", "linestring", "polygon")
_TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels."


def read_geojson(path: Path, text: str) -> Drawing:
    reader = _GeoJsonReader(path)
    for value in _values(path, text):
        reader.take(value, {}, 0)
    pieces = reader.pieces or ([Polyline(np.vstack(reader.marks))] if reader.marks else [])
    if not pieces:
        if reader.is_geojson:
            raise InputError(path, "has no line or polygon.")
        raise InputError(path, f"is JSON, but not GeoJSON, and so is not read. The importer reads {READ}.")
    return _in_its_coordinates(Drawing(pieces), reader.crs)


def _values(path: Path, text: str) -> Iterator[Any]:
    # Counted first, because a parsed value takes many times the memory of its text.
    if sum(map(text.count, ",[{")) > MAX_ELEMENTS:
        raise InputError(path, f"holds more than the limit of {MAX_ELEMENTS:,} values.")
    decoder, at = json.JSONDecoder(parse_int=float, strict=False), 0
    while (gap := _GAP.match(text, at)) and gap.end() < len(text):
        try:
            value, at = decoder.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = f"broken JSON at character {error.colno}: {error.msg.removesuffix(' at').lower()}."
            raise InputError(path, cause, error.lineno) from None
        except RecursionError:
            raise InputError(path, _TOO_DEEP) from None
        yield value


class _GeoJsonReader:
    def __init__(self, path: Path) -> None:
        self.pieces: list[Polyline] = []
        self.marks: list[Floats] = []
        """The places that belong to no line."""
        self.crs, self.is_geojson = "", False
        self._path, self._count = path, 0

    def take(self, value: Any, properties: dict[str, Any], depth: int) -> None:
        if depth > MAX_DEPTH:
            raise InputError(self._path, _TOO_DEEP)
        if isinstance(value, list):
            for item in value:
                self.take(item, properties, depth + 1)
        if not isinstance(value, dict):
            return
        kind = str(value.get("type")).strip().lower()
        self.crs = str(value.get("crs") or self.crs)
        if kind == "topology":
            raise NotReadError(self._path, "topojson")
        if kind in _MEMBERS:
            self.take(value.get(_MEMBERS[kind]), properties, depth + 1)
        elif kind == "feature":
            own = value.get("properties")
            self.take(value.get("geometry"), own if isinstance(own, dict) else {}, depth + 1)
        elif (shape := kind.removeprefix("multi")) in _SHAPES:
            coordinates = self._list(value.get("coordinates") or [])
            name, side_road = _name(properties), _is_side_road(properties)
            for each in filter(None, [coordinates] if shape == kind else coordinates):
                self._take_shape(shape, each, name, side_road)
        elif not value.keys().isdisjoint(("coordinates", "geometries", "geometry", "features")):
            has = f"the type {quoted(value['type'])}" if value.get("type") else "no type"
            cause = f"is not GeoJSON: an object has {has}, where such as Feature or LineString is needed."
            raise InputError(self._path, cause)
        else:
            return
        self.is_geojson = True

    def _take_shape(self, shape: str, coordinates: Any, name: str, side_road: bool) -> None:
        if shape == "point":
            self.marks.append(self._points([coordinates]))
        elif shape == "linestring":
            self.pieces.append(Polyline(self._points(coordinates), name, side_road))
        elif rings := [self._points(ring) for ring in self._list(coordinates) if ring]:
            self.pieces.append(Polyline(rings[0], name, side_road, holes=rings[1:]))
        if len(self.pieces) > MAX_LINES:
            raise InputError(self._path, f"has more than the limit of {MAX_LINES:,} lines.")

    def _list(self, value: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self._bad(value, self._count + 1)
        return value

    def _points(self, positions: Any) -> Floats:
        rows = []
        for position in self._list(positions):
            self._count += 1
            if self._count > MAX_POINTS:
                raise InputError(self._path, f"has more than the limit of {MAX_POINTS:,} points.")
            try:
                east, north, height, *_ = [*self._list(position), None]
                rows.append((float(east), float(north), math.nan if height is None else float(height)))
            except (TypeError, ValueError):
                raise self._bad(position, self._count) from None
            if not math.isfinite(rows[-1][0] + rows[-1][1]):
                raise self._bad(position, self._count)
        numbers = np.arange(self._count - len(rows), self._count) + 1
        return np.column_stack([rows, np.full(len(rows), np.nan), numbers])

    def _bad(self, position: Any, number: int) -> InputError:
        cause = f"{quoted(position)} should be [longitude, latitude] or [longitude, latitude, height]."
        return InputError(f"{self._path}, point {number}", cause)


def _name(properties: dict[str, Any]) -> str:
    texts = {key.lower(): value for key, value in properties.items() if isinstance(value, str)}
    return next(filter(None, map(texts.get, ("name", "title", "location", "id"))), "")[:200]


def _is_side_road(properties: dict[str, Any]) -> bool:
    """OpenStreetMap says it in a tag, such as raceway=pit_lane or building=yes."""
    tags = ("name", "title", "raceway", "service", "amenity", "barrier", "role", "type", "kind")
    words = [value for key, value in properties.items() if key.lower() in tags and isinstance(value, str)]
    return bool(properties.get("building")) or is_side_road(*words)


def _in_its_coordinates(drawing: Drawing, crs: str) -> Drawing:
    """The standard asks for degrees, longitude first. GIS programs also write their project's grid."""
    rings = [ring for piece in drawing.pieces for ring in (piece.points, *(piece.holes or ()))]
    sizes = np.abs(np.vstack(rings)[:, :2])
    east, north = np.quantile(sizes, 0.8, axis=0, method="lower")
    if re.search(r"\b(3857|900913|102100)\b", crs):
        # Web Mercator's metres are too long by half at the latitude of Europe.
        for ring in rings:
            ring[:, 0] = np.degrees(ring[:, 0] / EARTH_RADIUS)
            ring[:, 1] = np.degrees(np.arctan(np.sinh(np.clip(ring[:, 1] / EARTH_RADIUS, -9, 9))))
    elif east <= 90 < north <= 180 and north - sizes[:, 1].min() < 1:
        for ring in rings:
            ring[:, :2] = ring[:, [1, 0]]
        drawing.notices.append(
            Remark("its latitudes stand before its longitudes, and were taken so.", GUESSED)
        )
    elif east > 360 or north > 90:
        drawing.in_degrees = False
        drawing.notices.append(
            Remark("its numbers are not degrees, and were taken as metres. --scale converts them.", GUESSED)
        )
    return drawing
