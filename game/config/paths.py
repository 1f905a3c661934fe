"""Where the shipped files and the player's own files are."""

import os
from pathlib import Path

import platformdirs
from panda3d.core import Filename

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
DATA = _PACKAGE / "data" if (_PACKAGE / "data" / "settings.yaml").is_file() else _PACKAGE.parent
MODELS = DATA / "models"
SOUNDS = DATA / "sounds"


def player_folder() -> Path:
    home = os.environ.get("SIDESTEP_HOME")
    return Path(home).expanduser() if home else platformdirs.user_data_path("sidestep", appauthor=False)


def cache_folder() -> Path:
    """Holds only what the game can make again."""
    return player_folder() / "cache"


def panda_path(path: Path) -> Filename:
    """The form in which Panda3D takes spaces and non-ASCII letters on every platform."""
    return Filename.from_os_specific(str(path.absolute()))
