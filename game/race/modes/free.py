"""Free roam: no clock and no finish, and players may get out. Laps are still timed, from the line."""

from collections.abc import Container

from game.config.blueprint import ON_FOOT
from game.config.vehicles.kinds import Kind
from game.race.entrants import Entrant
from game.race.field.racer import Racer
from game.race.modes.mode import Mode
from game.race.readouts import Figure, Readouts
from game.race.road.course import Course
from game.race.road.progress import Progress


class FreeRoam(Mode):
    id, name = "free", "Free roam"
    about = "No clock. Get out and look round."
    needs_route = None
    timed = False
    keeps_to_the_road = False
    showy = mixed_field = True

    @classmethod
    def route_for(cls, kind: Kind, routes: Container[str], chosen: str | None) -> str:
        return chosen or "main"

    @classmethod
    def spares(cls, entrant: Entrant) -> tuple[str, ...]:
        return (ON_FOOT,) if entrant.is_player else ()

    def may_roam(self, racer: Racer) -> bool:
        return self.roster.entrants[racer.index].is_player

    def judge(self, racer: Racer, progress: Progress, course: Course, clock: float, dt: float) -> None:
        before_the_line = progress.distance < len(progress.lap_times) * course.length
        if before_the_line:
            progress.lap_started = clock

    def finish(self, racer: Racer, progress: Progress) -> None:
        """Nobody is stopped."""

    def has_finished(self, racer: Racer) -> bool:
        return racer.progress is not None and len(racer.progress.lap_times) >= self.context.laps

    def is_over(self) -> bool:
        return all(self.has_finished(racer) for racer in self.roster.players)

    def readouts(self, racer: Racer, clock: float) -> Readouts:
        """The lap's clock, once there is a lap to beat."""
        progress = racer.progress
        if progress is None or not progress.lap_times:
            return Readouts()
        return Readouts(clock - progress.lap_started, (Figure("best lap", min(progress.lap_times), "clock"),))
