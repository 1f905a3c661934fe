"""Names the formats that circuits come in but that are not read, and says what to do with each."""

import re
from pathlib import Path

from game.files.errors import InputError

READ = "GPX, TCX, FIT, VBO, GeoJSON, KML, KMZ and CSV"
_RECORDING = "Export it as GPX or TCX, or convert it with GPSBabel."
_MAP = "Export it as GeoJSON or KML, with QGIS for example."
_DRAWING = "Save its line as a table of x and y in metres."
_FORMATS = {
    "nmea": ("an NMEA log", _RECORDING),
    "igc": ("an IGC log", _RECORDING),
    "shp": ("part of a shapefile", _MAP),
    "gpkg": ("a GeoPackage or another SQLite database", _MAP),
    "osm": ("OpenStreetMap data", _MAP),
    "topojson": ("TopoJSON", _MAP),
    "gml": ("GML", _MAP),
    "wkt": ("well-known text (WKT)", _MAP),
    "svg": ("an SVG drawing", _DRAWING),
    "dxf": ("a CAD drawing", _DRAWING),
    "xodr": ("an OpenDRIVE road network", _DRAWING),
    "pdf": ("a PDF document", _DRAWING),
    "png": ("a picture", _DRAWING),
    "glb": ("a 3D model", _DRAWING),
    "xlsx": ("a spreadsheet", "Save it as CSV."),
    "zip": ("an archive", "Unpack it first."),
    "html": ("a web page", "Download the file itself, and not the page that shows it."),
    "yaml": ("YAML", "A track's file needs no import: drive it with --track FILE."),
}
_ALIKE = {
    "shp": "shx dbf prj",
    "osm": "pbf",
    "dxf": "dwg",
    "png": "jpg jpeg gif webp bmp pgm tif tiff",
    "glb": "gltf obj fbx kn5",
    "xlsx": "xls ods numbers",
    "zip": "gz bz2 xz 7z rar tar",
    "html": "htm",
    "yaml": "yml",
}
_BY_ENDING = {kind: kind for kind in _FORMATS} | {
    ending: kind for kind, endings in _ALIKE.items() for ending in endings.split()
}
_SIGNATURES = {
    "shp": rb"\x00\x00\x27\x0a\x00\x00",
    "gpkg": rb"SQLite format 3",
    "osm": rb"\x00\x00\x00.\x0a\x09OSMHeader",
    "pdf": rb"%PDF",
    "png": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a",
    "glb": rb"glTF",
    "xlsx": rb"\xd0\xcf\x11\xe0",
    "zip": rb"\x1f\x8b|7z\xbc\xaf|Rar!",
    "dxf": rb"\s*0\s+SECTION|AC10\d\d\x00",
    "nmea": rb"\$G[A-Z]{4},",
    "wkt": rb"(?i:(MULTI)?(LINESTRING|POLYGON) ?[ZM]* ?\()",
}
_XML_ROOTS = {"svg": "svg", "osm": "osm", "html": "html", "opendrive": "xodr", "featurecollection": "gml"}


class NotReadError(InputError):
    def __init__(self, path: object, kind: str) -> None:
        what, advice = _FORMATS[kind]
        super().__init__(path, f"is {what}, which is not read. {advice} The importer reads {READ}.")


def refuse_by_signature(path: Path, content: bytes) -> None:
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, content[:64], re.DOTALL):
            raise NotReadError(path, kind)


def refuse_by_xml_root(path: object, root: str) -> None:
    if kind := _XML_ROOTS.get(root.lower()):
        raise NotReadError(path, kind)


def kind_by_ending(name: str) -> str | None:
    return _BY_ENDING.get(Path(name).suffix.lower().lstrip("."))
