"""Where the shipped files and the player's own files are."""

import os
import sys
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from game.files.errors import encodable
from game.files.storage import is_special

if TYPE_CHECKING:
    from panda3d.core import Filename

if getattr(sys, "frozen", False):
    # A stand-alone build has its files beside the program.
    DATA = Path(sys.executable).resolve().parent
    _PACKAGE, FONTS = DATA / "game", DATA / "fonts"
else:
    _PACKAGE, FONTS = Path(__file__).resolve().parent.parent, Path(str(files("font_rhd"))) / "files"
    # A wheel carries the data inside the package; a checkout has it beside the package.
    DATA = _PACKAGE / "data" if (_PACKAGE / "data" / "settings.yaml").is_file() else _PACKAGE.parent
FURTHER_FONTS = {
    "fontpkg_rubik": ("files/Rubik[wght].ttf", "files/Rubik-Italic[wght].ttf"),
    "noto_cjk_sans_jp_bold": ("NotoSansCJKjp-Bold.otf",),
}
"""By package: Cyrillic, Hebrew and Arabic; and Chinese, Japanese and Korean."""
SHADERS = _PACKAGE / "view" / "shaders"
MODELS = DATA / "models"
SOUNDS = DATA / "sounds"


def further_fonts() -> list[Path]:
    is_frozen = getattr(sys, "frozen", False)
    return [
        FONTS / Path(name).name if is_frozen else Path(str(files(package))) / name
        for package, names in FURTHER_FONTS.items()
        for name in names
    ]


def player_folder() -> Path:
    home = os.environ.get("SIDESTEP_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("sidestep", appauthor=False)


@lru_cache(256)
def is_shipped_file(path: Path | None) -> bool:
    """Only the text of such a file is translated: a player's own words stay as they are."""
    return path is not None and path.resolve().is_relative_to(MODELS.resolve())


def cache_folder() -> Path:
    """Holds only what the game can make again."""
    return player_folder() / "cache"


def panda_path(path: Path) -> "Filename":
    """The form in which Panda3D takes spaces and non-ASCII letters on every platform."""
    # Imported only here, so that an error can be logged even when it is Panda3D that will not load.
    from panda3d.core import Filename

    if encodable(str(path.absolute())) != str(path.absolute()):
        raise ValueError("has a name in its path that is not UTF-8. Rename that file or folder")
    return Filename.from_os_specific(str(path.absolute()))


def file_beside(folder: Path | None, name: str) -> Path | None:
    """The file that a document names. Every name in a file that a player may be sent goes through here.

    None if it lies outside that document's folder, or is a pipe or a device, which could hang the game.
    A document with no folder, as one inside a replay, can name no file.
    """
    if folder is None or "\0" in name:
        return None
    # Judged by its spelling first: on Windows, merely to look up \\host\share is to contact that host.
    root, path = Path(os.path.realpath(folder)), Path(name.replace("\\", "/"))
    if path.drive not in ("", root.drive):
        return None
    path = Path(os.path.realpath(root / path))
    return path if path.is_relative_to(root) and not is_special(path) else None
