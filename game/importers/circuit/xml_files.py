"""Reads the lines of GPX, TCX and KML as they are parsed, without building a tree of the whole file."""

import math
import re
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from xml.parsers import expat

import numpy as np

from game.files.errors import InputError, quoted
from game.files.table import Floats
from game.importers.circuit.line import (
    MAX_DEPTH,
    MAX_ELEMENTS,
    MAX_LINES,
    MAX_POINTS,
    Drawing,
    Polyline,
    is_side_road,
    ticks_evenly,
)
from game.importers.circuit.other_formats import READ, refuse_by_xml_root
from game.language import translatable
from game.language.remarks import Remark

_FEATURES = {"gpx": ("trk", "rte"), "trainingcenterdatabase": ("activity", "course")}
"""The elements that have a name, and hold one line or several. In KML it is the placemark."""
_STRETCHES = frozenset(("trkseg", "rte", "track", "linestring", "linearring"))
_RECORDINGS = frozenset(("trkseg", "track"))
_GPX_POINTS = frozenset(("trkpt", "rtept", "rpt", "wpt"))
_HEIGHTS = frozenset(("ele", "altitudemeters"))
_PLACES = frozenset(("coordinates", "coord", "latitudedegrees", "longitudedegrees"))
_TEXTS = _HEIGHTS | _PLACES | {"name", "id", "altitudemode", "time", "when"}
_KML_POINT = re.compile(r"[^\s,]+(?:\s*,\s*[^\s,]+)*")


@dataclass
class _Feature:
    name: str = ""
    altitude_mode: str = ""
    pieces: list[Polyline] = field(default_factory=list)


class XmlReader:
    """Takes one document, or the several of a KMZ. The limits count for all of them together."""

    def __init__(self) -> None:
        self._origin: object = ""
        self._parser = expat.ParserCreate()
        self._tags: list[str] = []
        self._text: list[str] = []
        self._text_line = self._elements = self._count = self._features = 0
        self._root, self._has_link = "", False
        self._feature = _Feature()
        self._feature_tags: tuple[str, ...] = ()
        self._pieces: list[Polyline] = []
        self._stretch, self._marks = array("d"), array("d")
        """Five numbers a point, as in a `Polyline`. Marks are the places that belong to no line."""
        self._times: list[str] = []
        self._point = [math.nan] * 5
        self._point_is_added = False

    def read(self, origin: object, texts: Iterable[str]) -> None:
        self._origin, parser = origin, expat.ParserCreate("utf-8")
        self._parser, parser.buffer_text = parser, True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.StartDoctypeDeclHandler = lambda name, *_: refuse_by_xml_root(origin, name)
        parser.EntityDeclHandler = lambda *_: self._refuse(
            "declares XML entities, which a map has no use for."
        )
        try:
            for at, text in enumerate(texts):
                parser.Parse((text if at else _declaration_first(text)).encode(), False)
            parser.Parse(b"", True)
        except expat.ExpatError as error:
            raise InputError(origin, f"broken XML: {expat.ErrorString(error.code)}.", error.lineno) from None
        self._end_stretch("trkseg")
        self._end_feature()

    def drawing(self, path: object, by_line: bool = True) -> Drawing:
        """Its points are numbered by their lines, unless many share one."""
        pieces = self._pieces or ([Polyline(_rows(self._marks))] if self._marks else [])
        if not pieces:
            raise InputError(path, self._why_empty())
        lines = np.concatenate([piece.points[:, 4] for piece in pieces])
        if by_line and len(np.unique(lines)) > len(lines) / 2:
            return Drawing(pieces, "line")
        first = 1
        for piece in pieces:
            piece.points[:, 4] = first + np.arange(len(piece.points))
            first += len(piece.points)
        return Drawing(pieces, "point")

    def _why_empty(self) -> str:
        if self._has_link:
            return "holds no line, only a link to another map. Export that map with its data."
        if self._root in ("gpx", "trainingcenterdatabase"):
            return "has no track points with a position."
        if self._root in ("kml", "document", "folder", "placemark"):
            return "has no path, track or polygon."
        return f"is XML of the kind {quoted(self._root)}, which is not read. The importer reads {READ}."

    def _refuse(self, cause: str) -> None:
        raise InputError(self._origin, cause, self._parser.CurrentLineNumber)

    def _number(self, text: str, what: str, line: int) -> float:
        try:
            return float(text.replace(",", "."))
        except ValueError:
            raise InputError(
                self._origin, f"{what} is {quoted(text)}, but should be a number.", line
            ) from None

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag, line = name.rpartition(":")[2].lower(), self._parser.CurrentLineNumber
        if not self._tags:
            self._root, self._feature_tags = tag, _FEATURES.get(tag, ("placemark", "trk", "rte"))
            refuse_by_xml_root(self._origin, tag)
        self._tags.append(tag)
        self._elements += 1
        if len(self._tags) > MAX_DEPTH or self._elements > MAX_ELEMENTS:
            self._refuse(f"is beyond the limits of {MAX_DEPTH} levels and {MAX_ELEMENTS:,} elements.")
        if tag in _TEXTS:
            self._text.clear()
            self._parser.CharacterDataHandler, self._text_line = self._text.append, line
        elif tag in _GPX_POINTS:
            if tag == "rpt":
                # Garmin puts the road's shape, up to the next point of the route, inside the point before it.
                self._add_gpx_point(self._stretch)
            north, east = (self._number(attributes.get(key, ""), key, line) for key in ("lat", "lon"))
            self._point, self._point_is_added = [east, north, math.nan, math.nan, line], False
        elif tag == "trackpoint":
            self._point = [math.nan] * 4 + [line]
        elif tag in self._feature_tags:
            self._end_feature()
        elif tag == "networklink":
            self._has_link = True

    def _end(self, _: str) -> None:
        tag = self._tags.pop()
        if tag in _TEXTS:
            self._parser.CharacterDataHandler = None
            self._take_text(tag, self._tags[-1] if self._tags else "", "".join(self._text))
            self._text.clear()
        elif tag in _GPX_POINTS:
            self._add_gpx_point(self._marks if tag == "wpt" else self._stretch)
        elif tag == "trackpoint":
            # A watch goes on logging time and pulse while it has no position.
            if not math.isnan(self._point[0] + self._point[1]):
                self._add(self._stretch, self._point)
        elif tag in _STRETCHES or tag in self._feature_tags:
            self._end_stretch(tag)
            if tag in self._feature_tags:
                self._end_feature()

    def _take_text(self, tag: str, parent: str, text: str) -> None:
        line = self._text_line
        if tag in ("name", "id"):
            if parent in self._feature_tags:
                self._feature.name = " ".join(text[:200].split())
        elif tag in ("time", "when"):
            self._times.append(text)
        elif tag == "altitudemode":
            if parent in _STRETCHES or parent in ("polygon", "multitrack"):
                self._feature.altitude_mode = text.strip()
        elif tag == "coordinates":
            if parent in _STRETCHES or parent == "point":
                self._take_coordinates(self._marks if parent == "point" else self._stretch, text)
        elif not (text := text.strip()):
            return
        elif tag == "coord":
            self._add(self._stretch, self._kml_point(text.replace(",", " ").split(maxsplit=3), line))
        else:
            column = 2 if tag in _HEIGHTS else 1 if tag == "latitudedegrees" else 0
            what = "the " + ("longitude", "latitude", "height")[column]
            self._point[column] = self._number(text, what, line)

    def _take_coordinates(self, points: "array[float]", text: str) -> None:
        line, done = self._text_line, 0
        for found in _KML_POINT.finditer(text):
            line, done = line + text.count("\n", done, found.start()), found.start()
            # Some programs leave a comma after each point, and then only the line ends part them.
            for extra, row in enumerate(found[0].split("\n") if found[0].count(",") > 2 else [found[0]]):
                self._add(points, self._kml_point(row.strip(", \t").split(",", 3), line + extra))

    def _kml_point(self, cells: list[str], line: int) -> list[float]:
        if len(cells) not in (2, 3):
            cause = f"{quoted(','.join(cells))} should be a longitude, a latitude and perhaps a height."
            raise InputError(self._origin, cause, line)
        names = ("the longitude", "the latitude", "the height")
        numbers = [self._number(cell, name, line) for cell, name in zip(cells, names, strict=False)]
        return [*numbers[:2], numbers[2] if numbers[2:] else math.nan, math.nan, line]

    def _add_gpx_point(self, points: "array[float]") -> None:
        if not self._point_is_added:
            self._add(points, self._point)
        self._point_is_added = True

    def _add(self, points: "array[float]", point: list[float]) -> None:
        points.extend(point)
        self._count += 1
        if self._count > MAX_POINTS:
            self._refuse(f"has more than the limit of {MAX_POINTS:,} points.")

    def _end_stretch(self, tag: str) -> None:
        times, self._times = self._times, []
        if not self._stretch:
            return
        points, self._stretch, pieces = _rows(self._stretch), array("d"), self._feature.pieces
        if "innerboundaryis" in self._tags and pieces and pieces[-1].holes is not None:
            pieces[-1].holes.append(points)
            return
        recording = self._features if tag in _RECORDINGS else None
        pieces.append(Polyline(points, recording=recording, holes=[] if "polygon" in self._tags else None))
        pieces[-1].is_recording = ticks_evenly(times)
        if len(self._pieces) + len(pieces) > MAX_LINES:
            self._refuse(f"has more than the limit of {MAX_LINES:,} lines.")

    def _end_feature(self) -> None:
        """The name and the altitude mode may come before the lines or after them."""
        mode = self._feature.altitude_mode
        for piece in self._feature.pieces:
            heights = piece.points[:, 2]
            if self._root not in _FEATURES and _are_ignored(heights, mode):
                if np.nan_to_num(heights).any():
                    piece.notice = Remark(
                        f"its heights were left out, as they are {quoted(mode or 'clampToGround')}.",
                        translatable("Its heights were left out, since they are not above sea level."),
                    )
                heights[:] = np.nan
            piece.name, piece.side_road = self._feature.name, is_side_road(self._feature.name)
        self._pieces += self._feature.pieces
        self._feature, self._features = _Feature(), self._features + 1


def _are_ignored(heights: Floats, altitude_mode: str) -> bool:
    """Only absolute heights are the road's in KML. Converters leave the mode out, and give each point one."""
    return altitude_mode.lower() != "absolute" if altitude_mode else bool((heights == 0).mean() > 0.2)


def _rows(numbers: "array[float]") -> Floats:
    return np.array(numbers).reshape(-1, 5)


def _declaration_first(text: str) -> str:
    """Some exports have empty lines above the XML declaration, which the parser refuses. They go below it."""
    return re.sub(r"\A(\s+)(<\?xml[^>]*>)", r"\2\1", text)
