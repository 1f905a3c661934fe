"""What each release left behind, and how the present game is compared with it."""

import hashlib
import json
import math
from pathlib import Path

HERE = Path(__file__).parent
RELEASES = ("0.1.0", "0.2.0")


def stored(name, release):
    return json.loads((HERE / f"{name}-{release}.json").read_text("utf-8"))


def each_stored(name, part):
    """Every key or item of one part of the releases' data, each with its release."""
    return [(release, each) for release in RELEASES for each in stored(name, release)[part]]


def contents(folder):
    """Each file's SHA-256, by its path inside the folder."""
    files = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        path.relative_to(folder).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest() for path in files
    }


def departures(released, present, where=""):
    """A line for each released value that is now missing or different. New keys are welcome."""
    if isinstance(released, dict) and isinstance(present, dict):
        for key, value in released.items():
            if key in present:
                yield from departures(value, present[key], f"{where}/{key}")
            else:
                yield f"{where}/{key} is gone"
    elif isinstance(released, list) and isinstance(present, list | tuple) and len(released) == len(present):
        for index, pair in enumerate(zip(released, present, strict=True)):
            yield from departures(*pair, f"{where}/{index}")
    elif isinstance(released, float) and isinstance(present, int | float):
        if not math.isclose(released, present, rel_tol=1e-6, abs_tol=1e-4):
            yield f"{where} was {released}, and is {present}"
    elif released != present:
        yield f"{where} was {released!r}, and is {present!r}"


def assert_kept(released, present):
    assert released, "there is nothing to compare"
    found = list(departures(released, present))
    assert not found, "\n".join(found)
