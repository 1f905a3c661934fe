"""Has the AI drive a track's routes, and says where and why it fails."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.config.blueprint import load_shipped
from game.config.tracks.pieces import FOR_ROADS
from game.config.tracks.track import TrackSpec
from game.config.vehicles.kinds import CAR, HOVER, KINDS, VEHICLE_KINDS
from game.language import translatable
from game.language.remarks import Remark
from game.race.field.world import World
from game.race.jobs import Job
from game.race.modes.relay import Relay
from game.race.rules.rules import JUDGED_EVERY
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.track.build.shapes import distance_to
from game.track.layout.ribbon import STEP
from game.track.model import Track
from game.track.problems import Problem

_BLAMED_WITHIN = 60.0  # m from the failure
_CRASH = 12.0  # m/s
_TOUCHING = 14.0  # m from the middle of a ramp or a prop
_CRASHES = Remark("crashes", translatable("The AI crashes here."))
_OBSTACLE = translatable("An obstacle is in its way.")


class Failure(NamedTuple):
    distance: float
    place: tuple[float, float]
    trouble: str
    blamed: str
    """Empty if nothing is to blame. Like the trouble, it is a `Remark`."""

    @property
    def cause(self) -> str:
        return f"it {self.trouble}, because {self.blamed}" if self.blamed else f"it {self.trouble}"

    def __str__(self) -> str:
        x, y = self.place
        return f"fails {self.distance:.0f} m from the start, at [{x:.0f}, {y:.0f}]: {self.cause}"


@dataclass
class RouteCheck:
    setup: Setup
    label: str
    """The kind of vehicle, or the mode where that changes vehicles."""
    place: tuple[float, float] | None = None
    """Where the AI is, while it drives."""
    time: float | None = None
    failure: Failure | None = None

    def __str__(self) -> str:
        return str(self.failure) if self.failure else f"finishes in {self.time:.1f} s"

    def drive(
        self, spec: TrackSpec | None = None, problems: Sequence[Problem] = (), world: World | None = None
    ) -> Job[None]:
        """A reset is a failure. The track's `spec` and `problems` give the causes their names."""
        simulation = Simulation(self.setup, world)
        (racer,), course, pilot = simulation.racers, simulation.course, simulation.autopilot()
        assert racer.progress is not None and course is not None
        while not racer.finished:
            trouble, sample = _trouble(simulation), racer.progress.on_road.sample
            distance, self.place = max(racer.progress.distance, 0), (course.x[sample], course.y[sample])
            events = [event for _ in range(JUDGED_EVERY) for event in simulation.step(pilot())]
            crashed = any(each.kind == "impact" and each.strength > _CRASH for each in events)
            over = racer.resets or simulation.clock > 60 + course.length
            blamed = _to_blame(self.setup, sample, spec, problems) if crashed or over else ""
            # It may back up and squeeze past what blocks the way, but the track is still at fault.
            if over or (blamed and _is_blocked(self.place, problems)):
                self.failure = Failure(distance, self.place, trouble if over else _CRASHES, blamed)
                break
            yield
        self.time, self.place = racer.progress.finish_time, None


def checks_of(track: Track, route: str) -> list[RouteCheck]:
    """One for each kind of vehicle that might finish it."""
    if route == Relay.needs_route:
        return [RouteCheck(solo(track, load_shipped(CAR.stock), Relay.id), Relay.id)]
    # A course with obstacles is for one kind, and so is one on the water.
    own = any(piece.kind not in FOR_ROADS for piece in track.routes[route].pieces) or route == HOVER.route
    kinds = [KINDS[kind] for kind in VEHICLE_KINDS if KINDS[kind].route == route or not own]
    return [
        RouteCheck(solo(track, load_shipped(kind.stock), "trial", route_name=route), kind.id)
        for kind in kinds
    ]


def _trouble(simulation: Simulation) -> str:
    """What a reset would be for, if one came now."""
    (racer,), body = simulation.racers, simulation.player_body
    if racer.sunk_for:
        return Remark("sinks", translatable("The AI sinks here."))
    if body.pose().rotation.get_up().z < 0.3:
        return Remark("rolls over", translatable("The AI rolls over here."))
    if racer.stuck_for > 1:
        return Remark("gets stuck", translatable("The AI gets stuck here."))
    if racer.progress and (racer.progress.lost_for or racer.progress.position.astray > 0):
        return Remark("leaves the way", translatable("The AI leaves the road here."))
    return (
        Remark("falls", translatable("The AI falls here."))
        if body.body.get_linear_velocity().z < -3
        else Remark("cannot go on", translatable("The AI cannot go on here."))
    )


def _is_blocked(place: tuple[float, float], problems: Sequence[Problem]) -> bool:
    places = (each.place for each in problems if each.kind in ("landmark", "step"))
    return any(each and math.dist(each, place) < _BLAMED_WITHIN for each in places)


def _to_blame(setup: Setup, sample: int, spec: TrackSpec | None, problems: Sequence[Problem]) -> str:
    route = setup.route
    assert route is not None
    place = route.points[sample, :2]
    known = [(math.dist(each.place, place), each) for each in problems if each.place and each.stops_vehicles]
    if near := [pair for pair in known if pair[0] < _BLAMED_WITHIN]:
        return min(near)[1].words
    for piece in route.pieces:
        if piece.start - _TOUCHING / STEP < sample < piece.end + _TOUCHING / STEP:
            return Remark(f"of the {piece.kind.replace('_', ' ')} there", _OBSTACLE)
    if spec and (thing := _in_the_way(spec, place)):
        return Remark(f"{thing} is in the way", _OBSTACLE)
    ahead = np.arange(sample - 3, sample + 6) % len(route.points)
    if "rock" in (route.surfaces[at] for at in ahead):
        return Remark("of the rubble there", _OBSTACLE)
    return ""


def _in_the_way(spec: TrackSpec, place: np.ndarray) -> str:
    for index, field in enumerate(spec.boulders):
        if distance_to(field, place[None])[0] < 5:
            return f"boulders.{index}"
    for key, things in (("ramps", spec.ramps), ("props", spec.props)):
        for index, thing in enumerate(things):
            if math.dist(thing.at, place) < _TOUCHING:
                return f"{key}.{index}"
    return ""
