"""Reads a KMZ: a zip archive of KML documents and their pictures."""

import io
import zipfile
import zlib
from pathlib import Path

from game.files.errors import InputError, quoted
from game.files.text import MEGABYTE, decoded_pieces
from game.importers.circuit.line import MAX_BYTES, Drawing
from game.importers.circuit.other_formats import NotReadError, kind_by_ending
from game.importers.circuit.xml_files import XmlReader

MAX_DOCUMENTS = 100


def read_kmz(path: Path, content: bytes) -> Drawing:
    """Nothing is unpacked to the disk, and the pictures are never opened."""
    reader = XmlReader()
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for entry in _documents(path, archive):
                origin = f"{path} ({quoted(entry.filename)})"
                with archive.open(entry) as file:
                    reader.read(origin, decoded_pieces(origin, file.read(entry.file_size)))
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError):
        raise InputError(path, "is a damaged zip archive. Download or export it again.") from None
    return reader.drawing(path, by_line=False)


def _documents(path: Path, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    # macOS adds a hidden twin of each file, which holds no KML.
    entries = [each for each in archive.infolist() if not Path(each.filename).name.startswith("._")]
    documents = [each for each in entries if each.filename.lower().endswith(".kml")]
    if not documents:
        if any(kind_by_ending(each.filename) == "shp" for each in entries):
            raise NotReadError(path, "shp")
        if path.suffix.lower() == ".kmz":
            raise InputError(path, "holds no KML document.")
        raise NotReadError(path, kind_by_ending(path.name) or "zip")
    if len(documents) > MAX_DOCUMENTS or sum(each.file_size for each in documents) > MAX_BYTES:
        limits = f"{MAX_DOCUMENTS} documents and {MAX_BYTES // MEGABYTE} MB"
        raise InputError(path, f"unpacks to more than the limits of {limits}.")
    for each in documents:
        if each.flag_bits & 1:
            raise InputError(path, "has a password. Unpack it, and import the KML.")
        # Only these two can be unpacked a bounded amount at a time.
        if each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise InputError(
                path, "is packed in a way that KMZ does not allow. Unpack it, and import the KML."
            )
    return documents
