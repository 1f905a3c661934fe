"""Makes a track file, with a theme and landmarks, from an imported centre line."""

import zlib
from typing import Any

import numpy as np

from game.config.track import MIN_WIDTH
from game.files.document import Document, KeyPath
from game.importers.centre_line_import import CentreLine
from game.track.layout.ribbon import directions, resampled
from game.track.layout.tracing import one_lap
from game.track.loading import Plan
from game.track.model import Floats

_SPACING = 6.0
_LANDMARKS = (("grandstand", 0.0, 17), ("grandstand", 0.62, 19), ("wheel", 0.33, 45), ("balloon", 0.8, 70))
"""Each landmark's name, how far round the lap it stands (0..1), and its metres from the road's edge."""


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
