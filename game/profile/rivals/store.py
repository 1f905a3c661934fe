"""Where the rivals' driven results are kept: the shipped table, and a cache in the player's folder."""

import contextlib
import hashlib
import json
import math
from functools import cache
from pathlib import Path

from game import HANDLING, VERSION
from game.files.document import read_document
from game.files.errors import InputError
from game.files.paths import cache_folder
from game.files.storage import find_files, stamp, write_atomically
from game.profile import medals
from game.race.cast import FOLDER
from game.race.rival_run import TRIES, Driven

TABLE = FOLDER / "results.yaml"
MOST_CACHED = 2000


@cache
def shipped_runs() -> dict[str, Driven]:
    rows = read_document(TABLE).data["results"]
    return {key: Driven(figure and float(figure), int(attempt)) for key, figure, attempt in rows}


@cache
def _edition() -> bytes:
    """The shipped tables stand for the code: they are driven again whenever the AI or the physics changes."""
    code = f"{VERSION} {HANDLING}".encode()
    return hashlib.sha256(code + TABLE.read_bytes() + medals.TABLE.read_bytes()).digest()


def _cache_file(key: str) -> Path:
    return cache_folder() / "rivals" / f"{hashlib.sha256(_edition() + key.encode()).hexdigest()[:24]}.json"


def known_run(key: str) -> Driven | None:
    if key in shipped_runs():
        return shipped_runs()[key]
    try:
        figure, attempt = json.loads(_cache_file(key).read_text())
        is_sound = attempt in range(TRIES) and (figure is None or 0 <= figure < math.inf)
    except (OSError, ValueError, TypeError, RecursionError):
        return None
    return Driven(figure, int(attempt)) if is_sound else None


def remember_run(key: str, driven: Driven) -> None:
    """The oldest make room."""
    with contextlib.suppress(InputError, OSError):
        write_atomically(path := _cache_file(key), json.dumps(driven), durable=False)
        if len(files := find_files(path.parent, "*.json")) > MOST_CACHED:
            for old in sorted(files, key=lambda each: stamp(each) or ())[:-MOST_CACHED]:
                old.unlink()
