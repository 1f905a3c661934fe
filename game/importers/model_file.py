"""Checks a glTF file before anything loads it: it may have come from a stranger."""

import json
import struct
from pathlib import Path
from urllib.parse import unquote

from game.files.errors import InputError, quoted
from game.files.paths import file_beside
from game.files.text import MEGABYTE

MAX_BYTES = 64 * MEGABYTE
MAX_ELEMENTS = 3_000_000
MAX_NODES = 2000
_UNSUPPORTED = ("KHR_draco_mesh_compression", "EXT_meshopt_compression", "KHR_texture_basisu")


def check_model(path: Path) -> list[Path]:
    """Returns the other files that it needs."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(path, f"is larger than the limit of {MAX_BYTES // MEGABYTE} MB.")
        content = path.read_bytes()
    except OSError as error:
        raise InputError(path, f"cannot be read: {error.strerror}.") from None
    try:
        if content.startswith(b"glTF"):
            total, length = struct.unpack_from("<II", content, 8)
            if total > len(content):
                raise InputError(path, "is cut short. Export or copy it again.")
            content = content[20 : 20 + length]
        document = json.loads(content)
        links = [
            str(item["uri"])
            for table in ("buffers", "images")
            for item in document.get(table, ())
            if "uri" in item
        ]
        largest = max(int(accessor["count"]) for accessor in document["accessors"])
        needed = [name for name in document.get("extensionsRequired", ()) if name in _UNSUPPORTED]
        children = [int(child) for node in document["nodes"] for child in node.get("children", ())]
        too_large = largest > MAX_ELEMENTS or len(document["nodes"]) > MAX_NODES
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError, struct.error):
        raise InputError(path, "is not a glTF model with a mesh. Export it as .glb or .gltf.") from None
    if needed:
        raise InputError(path, f"is compressed ({needed[0]}). Export it without compression.")
    if too_large:
        raise InputError(
            path, f"is beyond the limits of {MAX_NODES} nodes and {MAX_ELEMENTS // 3:,} triangles a mesh."
        )
    if len(set(children)) < len(children):
        raise InputError(path, "is damaged: a node has two parents.")
    beside: dict[Path, None] = {}
    for link in links:
        if not link.startswith("data:"):
            files = [file_beside(path.parent, name) for name in (link, unquote(link))]
            if None in files:
                raise InputError(path, f"refers to {quoted(link)}, which is outside its own folder.")
            found = next((file for file in files if file and file.is_file()), None)
            if not found:
                raise InputError(path, f"refers to {quoted(link)}, which is missing.")
            beside[found] = None
    return list(beside)
