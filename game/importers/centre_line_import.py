"""Reads a circuit's centre line from a table, a map or a recording, into metres."""

import re
from itertools import chain
from pathlib import Path

from game.files.errors import InputError, UnreadableError, quoted
from game.files.text import decoded_pieces, read_bytes
from game.importers.circuit.geojson import read_geojson
from game.importers.circuit.kmz import read_kmz
from game.importers.circuit.line import MAX_BYTES, CentreLine, Drawing
from game.importers.circuit.loggers import read_fit, read_vbo
from game.importers.circuit.other_formats import NotReadError, kind_by_ending, refuse_by_signature
from game.importers.circuit.parts import line_of_drawing, line_of_table
from game.importers.circuit.tables import read_table_line
from game.importers.circuit.xml_files import XmlReader

# A logger's table may start with a [section], which is not JSON.
_JSON = re.compile(r"\s*(\{|\[\s*[\[{])")
_VBO = re.compile(r"^[ \t]*\[column names\]", re.MULTILINE | re.IGNORECASE)
_LATE_START = re.compile(r'^\s*(\{\s*"(type|features|geometry)"\s*:|<(\?xml|kml|gpx)\b)', re.MULTILINE)


def read_centre_line(path: Path, part: int | None = None) -> CentreLine:
    """The file's content decides how it is read. Of several lines it takes `part`, or else the likeliest."""
    try:
        found = _read_by_content(path) or read_table_line(path)
    except (UnreadableError, NotReadError):
        raise
    except InputError:
        if kind := kind_by_ending(path.name):
            raise NotReadError(path, kind) from None
        raise
    return line_of_drawing(path, found, part) if isinstance(found, Drawing) else line_of_table(found, part)


def _read_by_content(path: Path) -> Drawing | CentreLine | None:
    """None for what can only be a table."""
    content = read_bytes(path, MAX_BYTES)
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_kmz(path, content)
    if content[8:12] == b".FIT":
        return read_fit(path, content)
    refuse_by_signature(path, content)
    texts = decoded_pieces(path, content)
    first = next(texts, "")
    if first.lstrip().startswith("<"):
        reader = XmlReader()
        reader.read(path, chain([first], texts))
        return reader.drawing(path)
    if _JSON.match(first):
        return read_geojson(path, "".join(chain([first], texts)))
    if _VBO.search(first):
        return read_vbo(path, "".join(chain([first], texts)))
    if start := _LATE_START.search(first[:2000]):
        above = quoted(first[: start.start()].strip())
        raise InputError(path, f"has {above} above its JSON or XML. Remove that.", 1)
    return None
