"""The editor's check: the AI drives each route between frames, and its laps set the medals."""

from game.config.vehicles.kinds import KINDS
from game.language import translatable
from game.language.remarks import Remark
from game.profile.event_key import event_id
from game.profile.medals import drive_result, has_targets, remember_result, targets_from
from game.race.checks.route_check import RouteCheck, checks_of
from game.race.field.world import World
from game.race.jobs import Job
from game.race.modes.drift import DriftRun
from game.race.setup import Setup
from game.track.editing.layout import DraftLayout
from game.track.editing.values import Data, without_texts
from game.track.loading import Plan
from game.track.model import Track
from game.track.problems import Problem
from game.ui.editor.thing_names import WAY_NAMES
from game.ui.jobs import BackgroundJob

_SLICE = 0.05  # s of each frame


class TrackCheck:
    def __init__(self, layout: DraftLayout, track: Track, world: World) -> None:
        """`world` is the track's, to share its meshes."""
        self._layout, self._track, self._world = layout, track, world
        self._shape = without_texts(layout.data)
        self._last_asked = layout.data, True
        self._check: RouteCheck | None = None
        self._job = BackgroundJob(self._drive())
        self.doing = translatable("The AI is driving…")
        """In English, as the names of the events are. Empty once it is done."""
        self.failures: list[Problem] = []
        self.medals: list[tuple[str, Setup, float]] = []
        """Each event's name and setup, with the AI's result."""
        self.times: list[tuple[str, float]] = []
        """Of the routes that were finished, and have no medals of their own."""

    def is_for(self, data: Data) -> bool:
        if data is not self._last_asked[0]:
            self._last_asked = data, without_texts(data) == self._shape
        return self._last_asked[1]

    @property
    def place(self) -> tuple[float, float] | None:
        """Where the AI is."""
        return self._check.place if self._check else None

    def work(self) -> bool:
        """Returns whether it is done."""
        return bool(self._job.work(_SLICE))

    def _drive(self) -> Job[bool]:
        world = World(self._track, self._world)
        for route in self._track.routes:
            own = (each for each in checks_of(self._track, route) if _is_on_its_own_route(each, route))
            self._check = check = next(own)
            name, self.doing = WAY_NAMES[route], translatable("The AI is driving…")
            yield from check.drive(self._layout.spec, self._layout.problems, world)
            if failure := check.failure:
                words = Remark(
                    failure.cause, "{trouble} {blamed}", trouble=failure.trouble, blamed=failure.blamed
                )
                self.failures.append(Problem("failure", (), words, failure.place, route))
            elif check.time and has_targets(check.setup):
                self.medals.append((name, check.setup, check.time))
                if route == "main":
                    self.doing = translatable("The AI is drifting…")
                    drift = check.setup.revised(mode=DriftRun.id)
                    if targets_from(points := (yield from drive_result(drift)), drift):
                        self.medals.append((translatable("Drift run"), drift, points))
            elif check.time:
                self.times.append((name, check.time))
        world.close()
        self.doing = ""
        return True

    def store_medals(self, saved: Plan) -> None:
        """For the track as its file has it, which is how events are told apart."""
        known = saved.outline(False)
        for _name, setup, result in self.medals:
            remember_result(event_id(setup.revised(track=known), setup.vehicle).key, setup, result)


def _is_on_its_own_route(check: RouteCheck, route: str) -> bool:
    return check.label not in KINDS or KINDS[check.label].route == route
