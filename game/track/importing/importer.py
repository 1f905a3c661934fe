"""Makes a track file, with a theme and landmarks, from an imported centre line."""

import re
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from game.config.catalogue import unused_id
from game.config.spec import REACH
from game.config.tracks.track import MAX_HEIGHT, MAX_POINTS, MIN_WIDTH, PointSpec
from game.files.document import Document, to_yaml
from game.files.errors import InputError, printable
from game.files.paths import player_folder
from game.files.storage import file_name, write_atomically
from game.importers.centre_line_import import read_centre_line
from game.importers.circuit.line import CentreLine
from game.language import _, translatable
from game.language.remarks import Remark
from game.track.importing.cleaning import length_of
from game.track.importing.comparing import far_points, model_scale, size_notices
from game.track.importing.room import self_crossings
from game.track.importing.scaling import MAX_SCALE, MIN_SCALE, ScaleError, full_size
from game.track.importing.tracing import Shape, TracedRoad, road_from
from game.track.layout.crossings import BRIDGE_REACH, untangled
from game.track.layout.nearest import DiscTree
from game.track.layout.ribbon import STEP, LayoutError, Ribbon, directions, interpolated, lay_ribbon, smoothed
from game.track.layout.routes import GRID_SAMPLES, RUN_OFF_SAMPLES
from game.track.loading import Plan
from game.track.model import Flags, Floats

SUFFIXES = (".csv", ".tsv", ".txt", ".gpx", ".tcx", ".fit", ".vbo", ".geojson", ".json", ".kml", ".kmz")
"""The endings of the files that are read. It is the content that decides how."""
_LONGEST_SIDE, _TURN_AT_A_POINT = 12.0, 0.5
_LEDGE_REACH = 26.0
"""Metres from a raised leg of a hairpin, within which the leg below is a ledge too."""
_STAGE = {"theme": "pass", "land": {"relief": 9, "rise": 45, "reach": 420}}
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
    file: Path,
    name: str | None = None,
    scale: float = 1.0,
    part: int | None = None,
    shape: Shape | None = None,
) -> Imported:
    """Writes a track into the player's folder. An id that is taken gets -2, -3 and so on."""
    if not MIN_SCALE <= scale <= MAX_SCALE:
        raise InputError(file, f"the scale {scale:g} should be from {MIN_SCALE:g} to {MAX_SCALE:g}.")
    line = read_centre_line(file, part).scaled(scale)
    title = name or (f"{file.stem}: {line.name}" if line.name and len(line.parts) > 1 else file.stem)
    data, plan = track_from(line, printable(title), shape)
    track_id = unused_id("track", file_name(name or file.stem) or "circuit")
    path = player_folder() / "tracks" / f"{track_id}.yaml"
    write_atomically(path, to_yaml(data))
    notices, length = line.notices, plan.routes["main"].length
    return Imported(path, track_id, length, notices, len(line.parts), line.part, line.parts)


def guessed(line: CentreLine) -> tuple[Shape | None, float | None]:
    """The line's shape if it makes a road, and a scale if it looks like a model's."""
    line = replace(line, notices=[])
    try:
        road = road_from(line)
    except InputError as error:
        return None, error.suggested_scale if isinstance(error, ScaleError) else None
    return "loop" if road.closed else "open", model_scale(line, road)


def track_from(centre_line: CentreLine, name: str, shape: Shape | None = None) -> tuple[dict[str, Any], Plan]:
    """The track file's content, and its plan. Errors speak of the imported file."""
    road = road_from(centre_line, shape)
    trace, closed = road.trace if road.closed else _with_grid_and_run_off(road.trace), road.closed
    corners = _corners(trace, closed)
    data = {
        "version": 1,
        "name": name[:80],
        "about": _("From {file}").format(file=centre_line.path.name)[:200],
        "seed": zlib.crc32(name.encode()) % 1000,
        **({"theme": "circuit", "landmarks": _landmarks(trace)} if closed else _STAGE),
    }
    bridges: list[str] = []
    ribbon = _laid(centre_line, road, corners, bridges)
    if bridges:
        # Its bridges and narrowings go into the file, so that they are not announced at every load.
        samples = np.searchsorted(ribbon.corners, np.arange(len(corners))).clip(max=len(ribbon.corners) - 1)
        widths = 2 * ribbon.half_widths[samples]
        narrowest = np.min([np.roll(widths, shift) for shift in (-1, 0, 1)], axis=0)
        narrowed = widths < corners[:, 3] - 0.3
        corners[narrowed, 3] = np.maximum(narrowest - 0.5, MIN_WIDTH)[narrowed]
        corners[:, 2] = ribbon.points[samples, 2]
        ribbon = _laid(centre_line, road, corners, [])
    data["main"] = {"loop": closed, "points": _with_ledges(_points(corners), ribbon)}
    plan = Plan("imported.yaml", Document(str(centre_line.path), data))
    if blocking := {int(each.key[1]) for each in plan.problems() if each.kind == "landmark"}:
        data["landmarks"] = [each for at, each in enumerate(_landmarks(trace)) if at not in blocking]
        plan = Plan("imported.yaml", Document(str(centre_line.path), data))
    route = plan.routes["main"]
    raced = route.points if closed else route.points[route.start : route.finish + 1]
    centre_line.notices += bridges + far_points(centre_line, road, ribbon.points)
    centre_line.notices += size_notices(centre_line, road, length_of(raced, closed))
    return data, plan


def _with_grid_and_run_off(trace: Floats) -> Floats:
    """Adds level road at both ends where there is room, so that the start and the finish are the file's."""
    for count in (RUN_OFF_SAMPLES - 1, GRID_SAMPLES):
        way, others = trace[-1, :2] - trace[-3, :2], DiscTree(trace[:-10], trace[:-10, 3] / 2)
        for bend in (0, 1 / 120, -1 / 120, 1 / 50, -1 / 50, 1 / 30, -1 / 30):
            headings = np.arctan2(way[1], way[0]) + bend * STEP * np.arange(count)
            added = np.tile(trace[-1], (count, 1))
            added[:, :2] += STEP * np.cumsum([np.cos(headings), np.sin(headings)], axis=1).T
            gaps = others.gaps(added, 50) - trace[-1, 3] / 2
            if gaps.min() > 2 and gaps[count // 2 :].min() > 4:
                trace = np.vstack([trace, added])
                break
        trace = trace[::-1]
    return trace


def _corners(trace: Floats, closed: bool) -> Floats:
    """The points of the track's file: close together in a hairpin, and far apart on a straight."""
    lefts, bends = directions(trace, closed)
    density = 1 / _LONGEST_SIDE + smoothed(np.abs(bends), 2, closed) / _TURN_AT_A_POINT
    density *= min(1.0, 0.98 * MAX_POINTS / (density.sum() * STEP))
    trace, ends = trace.copy(), int(closed)
    # The road is laid inside its points and then smoothed, so they stand outside it by as much.
    trace[:, :2] -= lefts * (smoothed(bends, 1, closed) * (1 / (8 * density**2) + 0.6 * STEP**2))[:, None]
    trace, along = np.vstack([trace, trace[:ends]]), np.cumsum([0, *density[1 - ends :]]) * STEP
    wanted = np.linspace(0, along[-1], round(along[-1]) + 1, endpoint=not closed)
    return interpolated(wanted, along, trace)


def _laid(line: CentreLine, road: TracedRoad, corners: Floats, notices: list[str]) -> Ribbon:
    """Refuses what `Plan` would, since its errors name the keys of a track file that nobody has seen."""
    if np.abs(corners[:, :2]).max() > REACH or corners[:, 2].max() > MAX_HEIGHT:
        limits = f"{2 * REACH / 1000:.0f} km across and {MAX_HEIGHT:.0f} m of height"
        raise InputError(line.path, f"is beyond a track's limits of {limits}.")
    try:
        return untangled(
            lay_ribbon([PointSpec(**each) for each in _points(corners)], road.closed, "tarmac"), notices
        )
    except LayoutError as error:
        # What follows the first sentence, and any place on the plan, is for those who edit a track.
        fault = re.sub(r" near \[.*?\]", "", str(error)).partition(". ")[0].rstrip(".")
        near = "" if error.point is None else f"near {line.place(corners[error.point, 4])} "
        cause = f"cannot be made into a road: {near}it {fault}."
        if scale := full_size(line, road.file_length):
            raise ScaleError(line, cause, road.file_length, scale) from None
        raise InputError(
            line.path,
            Remark(
                f"{cause} Mend the line there, or give it room with --scale.",
                translatable("The line is too cramped for a road. Try a larger scale."),
            ),
        ) from None


def _points(trace: Floats) -> list[dict[str, Any]]:
    hilly, points, width = trace[:, 2].max() > 0.05, list[dict[str, Any]](), 0.0
    for x, y, height, now, _line in trace.round(2).tolist():
        points.append({"at": [x, y, height] if hilly else [x, y]})
        if abs(now - width) > 0.15:
            points[-1]["width"] = width = round(now, 1)
    return points


def _with_ledges(points: list[dict[str, Any]], ribbon: Ribbon) -> list[dict[str, Any]]:
    """A road that runs close above another would be a bridge. Where nothing crosses, it is on a hillside."""

    def near(places: Floats, others: Floats, reach: float) -> Flags:
        if not len(places) or not len(others):
            return np.zeros(len(places), bool)
        return DiscTree(others, np.zeros(len(others))).gaps(places, reach) < reach

    plan, raised = np.array([each["at"] for each in points]), ribbon.points[ribbon.spans == "bridge"]
    crossings = ribbon.points[self_crossings(ribbon.points, ribbon.closed).ravel()]
    raised = raised[~near(raised, crossings, BRIDGE_REACH)]
    on_a_ledge = near(plan, raised, _LEDGE_REACH)
    for at in np.flatnonzero(np.diff(on_a_ledge, prepend=False)):
        points[at]["span"] = "ledge" if on_a_ledge[at] else "ground"
    return points


def _landmarks(trace: Floats) -> list[dict[str, Any]]:
    lefts, found = directions(trace, True)[0], list[dict[str, Any]]()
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
