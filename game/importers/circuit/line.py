"""A line as a file gives it, and as a centre line in metres."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from game.files.errors import InputError
from game.files.table import Floats
from game.files.text import MEGABYTE
from game.language import translatable

MAX_POINTS = 250_000
MAX_LINES = 20_000
MAX_BYTES = 64 * MEGABYTE
MAX_DEPTH = 20
MAX_ELEMENTS = 12 * MAX_POINTS
EARTH_RADIUS = 6378137
SEMICIRCLE = 180 / 2**31
"""Garmin's unit of latitude and longitude, in degrees."""
GUESSED = translatable("The file does not say clearly what its numbers are. Check that the road looks right.")
_SIDE_ROAD = re.compile(
    r"\b(pit ?(lane|road|entry|entrance|exit|in|out)|boxengasse|voie des stands|corsia box|calle de boxes"
    r"|paddock|parking|car park|boundary|fence|building|(service|access|escape) road)\b|^pits?$"
)


@dataclass
class CentreLine:
    path: Path
    plan: Floats
    lines: Floats
    """Each point's line in the file, or its number: see `counted`."""
    heights: Floats | None = None
    widths: Floats | None = None
    notices: list[str] = field(default_factory=list)
    counted: Literal["line", "point"] = "line"
    name: str = ""
    part: int = 1
    """Which of the file's lines it is, counted from 1."""
    parts: tuple[str, ...] = ()
    """The name and length of each of them."""
    scale: float = 1.0
    """What the file's sizes have been multiplied by."""
    lap_starts: tuple[float, ...] = ()
    """Those of `lines` at which the file says that a lap begins."""
    is_recording: bool = False
    """Whether its times show that a receiver made it. Without them, only its shape can tell."""

    def scaled(self, scale: float) -> "CentreLine":
        heights, widths = (None if each is None else each * scale for each in (self.heights, self.widths))
        return replace(self, plan=self.plan * scale, heights=heights, widths=widths, scale=self.scale * scale)

    def place(self, number: float) -> str:
        """How a message refers to one of `lines`."""
        return f"{self.counted} {number:.0f}"

    def error(self, cause: str, number: float) -> InputError:
        return InputError(f"{self.path}, {self.place(number)}", cause)


@dataclass
class Polyline:
    """One of the lines in a file. A map may split a circuit into many."""

    points: Floats
    """A row for each: east, north, height or NaN, width or NaN, and its line or number in the file."""
    name: str = ""
    side_road: bool = False
    """Whether the file calls it a pit lane, or anything else that is not the circuit."""
    recording: int | None = None
    """The same for the stretches of one recording, between which the logger paused."""
    holes: list[Floats] | None = None
    """The inner rings, if it is a polygon."""
    joined: int = 1
    """How many of the file's lines it was made from."""
    widest_pause: float = 0.0
    """Metres between two stretches of a recording."""
    notice: str = ""
    """What to tell the player if this line is taken."""
    is_recording: bool = False


@dataclass
class Drawing:
    """Everything that a map or a recording holds."""

    pieces: list[Polyline]
    counted: Literal["line", "point"] = "point"
    in_degrees: bool = True
    notices: list[str] = field(default_factory=list)


def is_side_road(*words: str) -> bool:
    return any(_SIDE_ROAD.search(re.sub(r"[\W_]+", " ", each[:200].lower()).strip()) for each in words)


def length_along(points: Floats) -> float:
    return float(np.hypot(*np.diff(points[:, :2], axis=0).T).sum())


def filled(values: Floats) -> Floats | None:
    """Interpolates the values that are missing. None if all are."""
    known = np.flatnonzero(np.isfinite(values))
    return np.interp(np.arange(len(values)), known, values[known]) if len(known) else None


def ticks_evenly(times: Iterable[str]) -> bool:
    """A receiver logs by the clock. A route planner makes its times up from the distances."""
    try:
        steps = np.diff([_seconds(each.strip()) for each in times if each.strip()])
    except (ValueError, OverflowError):
        return False
    return len(steps) > 0 and bool(np.mean(np.abs(steps - np.median(steps)) < 0.1 * np.median(steps)) > 0.8)


def _seconds(text: str) -> float:
    if ":" not in text:
        return float(text.replace(",", "."))
    dated = text if "-" in text[:8] else f"2000-01-01T{text}"
    return (datetime.fromisoformat(dated).replace(tzinfo=None) - datetime.min).total_seconds()


def has_fix(degrees: Floats) -> NDArray[np.bool_]:
    """A GPS logger leaves longitude and latitude empty, or 0, until it knows its position."""
    return np.asarray(degrees.any(axis=1) & ~np.isnan(degrees).any(axis=1))


def from_degrees(line: CentreLine) -> CentreLine:
    """Takes a plan of longitudes and latitudes."""
    check_degrees(line)
    return replace(line, plan=projected(line.plan, middle_of(line.plan))) if len(line.plan) else line


def check_degrees(line: CentreLine) -> None:
    for name, values, limit in (("latitude", line.plan[:, 1], 90), ("longitude", line.plan[:, 0], 360)):
        for row in np.flatnonzero(~(np.abs(values) <= limit))[:1]:
            raise line.error(
                f"the {name} {values[row]:g} should be from -{limit} to {limit}.", line.lines[row]
            )


def middle_of(degrees: Floats) -> list[float]:
    """Not a mean, which stray points and the date line would move."""
    return [float(np.sort(column)[len(column) // 2]) for column in degrees.T[:2]]


def projected(degrees: Floats, middle: list[float]) -> Floats:
    """Longitudes and latitudes as metres on the plane tangent to WGS 84 at `middle`."""
    longitude, latitude = middle
    east = (degrees[:, 0] - longitude + 180) % 360 - 180
    flattening = 1 - 0.00669438 * math.sin(math.radians(latitude)) ** 2
    across, along = EARTH_RADIUS / flattening**0.5, 6335439 / flattening**1.5
    x = np.radians(east) * across * np.cos(np.radians(degrees[:, 1]))
    return np.column_stack([x, np.radians(degrees[:, 1] - latitude) * along])
