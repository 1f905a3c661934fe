"""Makes a track file, with a theme and landmarks, from an imported centre line."""

import zlib
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from typing import Any

import numpy as np

from game.config.catalogue import is_taken
from game.config.track import MIN_WIDTH
from game.files.document import Document, KeyPath, to_yaml
from game.files.errors import InputError, printable
from game.files.paths import player_folder
from game.files.storage import file_name, write_atomically
from game.importers.centre_line_import import CentreLine, read_centre_line
from game.track.layout.ribbon import directions, resampled
from game.track.layout.tracing import one_lap
from game.track.loading import Plan
from game.track.model import Floats

SUFFIXES: tuple[str, ...] = (".csv", ".tsv", ".txt", ".gpx", ".geojson", ".json", ".kml", ".kmz", ".tcx")
"""The endings of the files that are read. It is the content that decides how."""
_SPACING = 6.0
_LANDMARKS = (("grandstand", 0.0, 17), ("grandstand", 0.62, 19), ("wheel", 0.33, 45), ("balloon", 0.8, 70))
"""Each landmark's name, how far round the lap it stands (0..1), and its metres from the road's edge."""


@dataclass(frozen=True)
class Imported:
    path: Path
    id: str
    length: float
    notices: list[str]
    parts: int
    """How many lines the file has."""
    part: int
    """Which of them was taken, counted from 1."""
    suggested_scale: float | None
    """Set when the line looks like a model's."""


class ScaleError(InputError):
    """The line cannot be built at its size, but could at `suggested_scale`."""

    def __init__(self, origin: object, cause: str, suggested_scale: float) -> None:
        super().__init__(origin, cause)
        self.suggested_scale = suggested_scale


def import_circuit(
    file: Path, name: str | None = None, scale: float = 1.0, part: int | None = None
) -> Imported:
    """Writes a track into the player's folder. An id that is taken gets -2, -3 and so on."""
    name = name or file.stem
    centre_line = read_centre_line(file)
    centre_line.plan = centre_line.plan * scale
    data, plan = track_from(centre_line, printable(name))
    track_id = _unused_id(file_name(name) or "circuit")
    path = player_folder() / "tracks" / f"{track_id}.yaml"
    write_atomically(path, to_yaml(data))
    notices = [*centre_line.notices, *plan.notices]
    return Imported(path, track_id, plan.routes["main"].length, notices, 1, 1, None)


def _unused_id(wanted: str) -> str:
    numbered = (file_name(f"{wanted[:35]}-{number}") for number in count(2))
    return next(each for each in chain([wanted], numbered) if not is_taken("track", each))


def track_from(centre_line: CentreLine, name: str) -> tuple[dict[str, Any], Plan]:
    """The track file's content, and its plan. Errors name lines of the imported file."""
    trace, closed = one_lap(centre_line)
    trace = resampled(trace, _SPACING, closed)
    data = {
        "version": 1,
        "name": name[:80],
        "about": f"From {centre_line.path.name}"[:200],
        "theme": "circuit",
        "seed": zlib.crc32(name.encode()) % 1000,
        "landmarks": _landmarks(trace, closed),
        "main": {"loop": closed, "points": _points(trace)},
    }
    lines: dict[KeyPath, int] = {
        ("main", "points", str(at)): round(line) for at, line in enumerate(trace[:, 4].tolist())
    }
    plan = Plan("imported.yaml", Document(str(centre_line.path), data, lines))
    if plan.notices:
        # Its bridges and narrowings go into the file, so that they are not announced at every load.
        ribbon = plan.ribbons["main"]
        samples = np.searchsorted(ribbon.corners, np.arange(len(trace))) % len(ribbon.corners)
        widths = 2 * ribbon.half_widths[samples]
        narrowest = np.min([np.roll(widths, shift) for shift in (-1, 0, 1)], axis=0)
        trace[:, 3] = np.where(
            widths < trace[:, 3] - 0.3, np.maximum(narrowest - 0.5, MIN_WIDTH), trace[:, 3]
        )
        trace[:, 2] = ribbon.points[samples, 2]
        data["main"] = {"loop": closed, "points": _points(trace)}
        Plan("imported.yaml", Document(str(centre_line.path), data, lines))
    return data, plan


def _points(trace: Floats) -> list[dict[str, Any]]:
    hilly, points, width = trace[:, 2].max() > 0.05, list[dict[str, Any]](), 0.0
    for x, y, height, now, _ in trace.round(2).tolist():
        points.append({"at": [x, y, height] if hilly else [x, y]})
        if abs(now - width) > 0.15:
            points[-1]["width"] = width = round(now, 1)
    return points


def _landmarks(trace: Floats, closed: bool) -> list[dict[str, Any]]:
    lefts, found = directions(trace, closed)[0], list[dict[str, Any]]()
    for name, share, away in _LANDMARKS:
        at = int(share * len(trace))
        for side in (1, -1):
            out = lefts[at] * side
            place = trace[at, :2] + out * (trace[at, 3] / 2 + away)
            if (np.hypot(*(trace[:, :2] - place).T) - trace[:, 3] / 2).min() > away - 1.5:
                heading = round(float(np.degrees(np.arctan2(-out[0], out[1]))))
                found.append({"name": name, "at": place.round().tolist(), "heading": heading})
                break
    return found
