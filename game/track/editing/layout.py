"""As much of a track as can be laid out while it is being changed, and what is wrong with it."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.config.spec import validate
from game.config.tracks.track import RoadSpec, TrackSpec
from game.files.document import Document, KeyPath
from game.files.errors import InputError
from game.language.remarks import reworded
from game.track.editing.things import anchor_of
from game.track.editing.values import ROADS, ROUTES, Data, value_at
from game.track.layout.ribbon import LayoutError, Ribbon, lay_ribbon
from game.track.layout.routes import lay_relay, lay_water
from game.track.layout.ways import path_of, ways_of
from game.track.loading import Plan
from game.track.model import Floats
from game.track.network.joining import lay_road
from game.track.problems import Problem, problems_of
from game.track.themes import THEMES, Theme, load_theme


@dataclass(frozen=True, eq=False)
class DraftLayout:
    data: Data
    spec: TrackSpec
    ribbons: dict[str, Ribbon]
    problems: list[Problem]
    plan: Plan | None
    """None if the track cannot be built. The first problem then says why."""

    @property
    def theme(self) -> Theme:
        """The usual one, while the file names none that there is."""
        return load_theme(self.spec.theme if self.spec.theme in THEMES else "circuit")

    def nearest(self, place: Floats, routes: tuple[str, ...] = ROUTES) -> tuple[float, str, int] | None:
        """The metres beyond the edge of the nearest way, its name, and the sample there."""
        found = []
        for name in (each for each in self.ribbons if each in routes or path_of(each)[0] in routes):
            ribbon = self.ribbons[name]
            gaps = np.hypot(*(ribbon.points[:, :2] - place).T) - ribbon.half_widths
            found.append((float(gaps.min()), name, int(gaps.argmin())))
        return min(found, default=None)

    def road_height(self, place: Floats) -> float:
        found = self.nearest(place, ROADS)
        return float(self.ribbons[found[1]].points[found[2], 2]) if found else 0.0


def lay_out(data: Data, path: Path) -> DraftLayout:
    """Raises `InputError` only for a value that no track file may have."""
    document = Document(str(path), data, folder=path.parent)
    try:
        plan = Plan(str(path), document)
    except InputError as error:
        spec = validate(TrackSpec, [document])
        ribbons = _ribbons_that_can_be_laid(spec)
        return DraftLayout(data, spec, ribbons, [as_problem(error, data), *problems_of(spec, ribbons)], None)
    return DraftLayout(data, plan.spec, plan.ribbons, plan.problems(), plan)


def as_problem(error: InputError, data: Data) -> Problem:
    name, words = f"{'.'.join(error.key)} ", error.cause.rstrip(".")
    words = f"it {words.removeprefix(name)}" if words.startswith(name) else words
    return Problem("error", error.key, reworded(error.cause, words), place_of(data, error.key))


def place_of(data: Data, path: KeyPath) -> tuple[float, float] | None:
    """Of the thing at that path, or the thing that the key belongs to."""
    for depth in range(len(path), 0, -1):
        if at := anchor_of(value_at(data, path[:depth])):
            return at[0], at[1]
    return None


def _ribbons_that_can_be_laid(spec: TrackSpec) -> dict[str, Ribbon]:
    ribbons: dict[str, Ribbon] = {}
    for name in ways_of(spec):
        with contextlib.suppress(LayoutError):
            if ribbon := lay_route(spec, name, ribbons.get("main")):
                ribbons[name] = ribbon
    return ribbons


def lay_route(spec: TrackSpec, name: str, road: Ribbon | None) -> Ribbon | None:
    """By itself, with no bridge or narrowing."""
    if name == "main" and spec.main:
        return lay_ribbon(spec.main.points, spec.main.loop, "tarmac")
    if isinstance(further := ways_of(spec).get(name), RoadSpec):
        return lay_road(further.points, further.loop)
    if name == "rough" and spec.rough:
        return lay_ribbon(spec.rough.points, spec.rough.loop, "gravel", "walker")
    if name == "relay" and spec.relay and road:
        return lay_relay(spec, road)[1]
    return lay_water(spec) if name == "water" and spec.water else None
