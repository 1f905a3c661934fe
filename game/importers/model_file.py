"""Opens a glTF file and checks it before anything is drawn from it: it may have come from a stranger."""

import base64
import json
import posixpath
import struct
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from game.files.errors import InputError, UnreadableError, quoted
from game.files.paths import file_beside
from game.files.text import MEGABYTE

MAX_BYTES = 64 * MEGABYTE
MAX_BYTES_BESIDE = 256 * MEGABYTE
MAX_ELEMENTS = 3_000_000
MAX_NODES = 2000
MALFORMED = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError, struct.error)
"""What JSON of the wrong shape raises when it is read as glTF."""
_KTX2 = "KHR_texture_basisu"
_SUPPORTED = (
    *("KHR_mesh_quantization", "KHR_draco_mesh_compression", "EXT_meshopt_", "KHR_meshopt_"),
    *("EXT_mesh_gpu_instancing", "KHR_texture_transform", "KHR_materials_", "KHR_lights_"),
)
"""How the extensions start that are read, or that only refine a shading which is the game's own anyway."""
_OTHER_FORMATS = (".fbx", ".obj", ".blend", ".dae", ".stl", ".3ds", ".ply", ".usdz", ".kn5", ".egg", ".bam")
_ARCHIVES = (".zip", ".rar", ".7z")


@dataclass(frozen=True)
class ModelFile:
    path: Path
    document: Any
    binary: bytes
    """The buffer that is inside a .glb."""
    beside: dict[str, str]
    """For each link to another file, that file's name within the model's folder."""
    unsupported: list[str]
    """The extensions that it needs and that are not read. It can still be drawn, but not rightly."""

    @property
    def files(self) -> list[Path]:
        return [self.path.parent / name for name in dict.fromkeys(self.beside.values())]

    def linked(self, link: str) -> bytes:
        if link.startswith("data:"):
            return base64.b64decode(link.partition(",")[2])
        return _read(self.path.parent / self.beside[link], MAX_BYTES_BESIDE)


def open_model(path: Path) -> ModelFile:
    content = _read(path, MAX_BYTES)
    try:
        document, binary = _unpack(path, content)
        _check_version(path, str(document.get("asset", {}).get("version", "2.0")))
        _check_contents(path, document)
        items = [item for table in ("buffers", "images") for item in document.get(table, ())]
        links = [item["uri"] for item in items if "uri" in item and not item["uri"].startswith("data:")]
        beside = {link: _name_beside(path, link) for link in links}
        return ModelFile(path, document, binary, beside, _unsupported(document))
    except MALFORMED:
        raise InputError(path, _not_gltf(path.suffix.lower())) from None


def is_webp(image: Any) -> bool:
    link: str = image.get("uri", "")
    return link.startswith("data:image/webp") or link.endswith(".webp") or "webp" in image.get("mimeType", "")


def _read(path: Path, max_bytes: int) -> bytes:
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(path, f"is larger than the limit of {max_bytes // MEGABYTE} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UnreadableError(path, error) from None


def _unpack(path: Path, content: bytes) -> tuple[Any, bytes]:
    if not content.startswith(b"glTF"):
        return json.loads(content), b""
    version, total, length = struct.unpack_from("<III", content, 4)
    _check_version(path, str(version))
    if total > len(content):
        raise InputError(path, "is cut short. Export or copy it again.")
    return json.loads(content[20 : 20 + length]), content[28 + length : total]


def _check_version(path: Path, version: str) -> None:
    if (major := int(version.partition(".")[0])) != 2:
        raise InputError(path, f"is glTF {major}, and glTF 2 is needed. Export or convert it to glTF 2.")


def _check_contents(path: Path, document: Any) -> None:
    if _KTX2 in document.get("extensionsRequired", ()):
        raise InputError(path, f"has KTX2 textures ({_KTX2}). Export it with PNG or JPEG textures.")
    largest = max(int(accessor["count"]) for accessor in document["accessors"])
    if largest > MAX_ELEMENTS or len(document["nodes"]) > MAX_NODES:
        raise InputError(
            path, f"is beyond the limits of {MAX_NODES} nodes and {MAX_ELEMENTS // 3:,} triangles a mesh."
        )
    children = [int(child) for node in document["nodes"] for child in node.get("children", ())]
    if len(set(children)) < len(children):
        raise InputError(path, "is damaged: a node has two parents.")


def _unsupported(document: Any) -> list[str]:
    sources = [
        document["images"][each["source"]] for each in document.get("textures", ()) if "source" in each
    ]
    names = [
        *document.get("extensionsRequired", ()),
        # Exporters leave this out of the required ones, with nothing to fall back on.
        *("EXT_texture_webp" for image in sources if is_webp(image)),
    ]
    return [name for name in dict.fromkeys(names) if not name.startswith(_SUPPORTED)]


def _name_beside(path: Path, link: str) -> str:
    """A link is a URI, in which a space is %20. Some exporters write the bare name all the same."""
    for name in (unquote(link), link):
        file, plain = file_beside(path.parent, name), posixpath.normpath(name.replace("\\", "/"))
        if file is None:
            cause = f"refers to {quoted(link)}, which is outside its own folder or is no plain file."
            raise InputError(path, cause)
        if file.is_file():
            is_roundabout = plain.startswith("../") or Path(plain).is_absolute()
            return file.relative_to(path.parent.resolve()).as_posix() if is_roundabout else plain
    raise InputError(
        path, f"refers to {quoted(unquote(link))}, which is missing. Keep the model with its other files."
    )


def _not_gltf(suffix: str) -> str:
    if suffix in _ARCHIVES:
        return "is an archive. Unpack it, and name the .glb or .gltf in it."
    if suffix in _OTHER_FORMATS:
        return f"is {suffix[1:].upper()}, and only glTF is read. Export it as .glb, which Blender can do."
    return "is not a glTF model with a mesh. Export it as .glb or .gltf."
