"""Makes a track file, with a theme and landmarks, from an imported centre line."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from game.config.catalogue import unused_id
from game.config.tracks.track import MAX_HEIGHT, MIN_WIDTH, REACH, PointSpec
from game.files.document import Document, to_yaml
from game.files.errors import InputError, printable
from game.files.paths import player_folder
from game.files.storage import file_name, write_atomically
from game.importers.centre_line_import import read_centre_line
from game.importers.circuit.line import CentreLine
from game.track.layout.crossings import untangled
from game.track.layout.ribbon import LayoutError, directions, lay_ribbon, resampled
from game.track.layout.scaling import MAX_SCALE, MIN_SCALE, ScaleError, model_scale, size_notices, unbuildable
from game.track.layout.tracing import length_of, one_lap
from game.track.loading import Plan
from game.track.model import Floats

__all__ = ["SUFFIXES", "Imported", "ScaleError", "import_circuit", "suggested_scale", "track_from"]

SUFFIXES: tuple[str, ...] = (".csv", ".tsv", ".txt", ".gpx", ".tcx", ".geojson", ".json", ".kml", ".kmz")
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
    labels: tuple[str, ...] = ()
    """The name and length of each of the file's lines."""


def import_circuit(
    file: Path, name: str | None = None, scale: float = 1.0, part: int | None = None
) -> Imported:
    """Writes a track into the player's folder. An id that is taken gets -2, -3 and so on."""
    if not MIN_SCALE <= scale <= MAX_SCALE:
        raise InputError(file, f"the scale {scale:g} should be from {MIN_SCALE:g} to {MAX_SCALE:g}.")
    line = read_centre_line(file, part).scaled(scale)
    title = name or (f"{file.stem}: {line.name}" if line.name and len(line.parts) > 1 else file.stem)
    data, plan = track_from(line, printable(title))
    track_id = unused_id("track", file_name(name or file.stem) or "circuit")
    path = player_folder() / "tracks" / f"{track_id}.yaml"
    write_atomically(path, to_yaml(data))
    notices, length = [*line.notices, *plan.notices], plan.routes["main"].length
    return Imported(path, track_id, length, notices, len(line.parts), line.part, line.parts)


def suggested_scale(line: CentreLine) -> float | None:
    """Set when the line looks like a model's. It is laid out to see."""
    line = replace(line, notices=[])
    try:
        _, plan = track_from(line, "")
    except ScaleError as error:
        return error.suggested_scale
    except InputError:
        return None
    return model_scale(line, _length_in_plan(plan))


def track_from(centre_line: CentreLine, name: str) -> tuple[dict[str, Any], Plan]:
    """The track file's content, and its plan. Errors speak of the imported file."""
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
    _check_road(centre_line, trace, closed)
    plan = Plan("imported.yaml", Document(str(centre_line.path), data))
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
        _check_road(centre_line, trace, closed)
    centre_line.notices += size_notices(centre_line, _length_in_plan(plan))
    return data, plan


def _length_in_plan(plan: Plan) -> float:
    ribbon = plan.ribbons["main"]
    return length_of(ribbon.points, ribbon.closed)


def _check_road(centre_line: CentreLine, trace: Floats, closed: bool) -> None:
    """Refuses what `Plan` would, since its errors name the keys of a track file that nobody has seen."""
    if np.abs(trace[:, :2]).max() > REACH or trace[:, 2].max() > MAX_HEIGHT:
        limits = f"{2 * REACH / 1000:.0f} km across and {MAX_HEIGHT:.0f} m of height"
        raise InputError(centre_line.path, f"is beyond a track's limits of {limits}.")
    try:
        untangled(lay_ribbon([PointSpec(**point) for point in _points(trace)], closed, "tarmac"), [])
    except LayoutError as error:
        # What follows the first sentence, and any place on the plan, is for those who edit a track.
        fault = re.sub(r" near \[.*?\]", "", str(error)).partition(". ")[0].rstrip(".")
        near = "" if error.point is None else f"near {centre_line.place(trace[error.point, 4])} "
        cause = f"cannot be made into a road: {near}it {fault}."
        raise unbuildable(centre_line, cause, length_of(trace, closed)) from None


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
