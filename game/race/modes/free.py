"""Free roam: no clock and no finish, and players may get out. Laps are still timed, from the line.

On a track that has them, rivals cruise the roads, and a signal starts a race or a tandem with one.
"""

from collections.abc import Container, Iterable
from dataclasses import replace

from game.config.blueprint import ON_FOOT
from game.config.vehicles.kinds import Kind
from game.language import translatable
from game.physics.controls import Controls
from game.physics.reading import Event
from game.race.entrants import Entrant
from game.race.field.context import RunContext
from game.race.field.racer import Racer
from game.race.modes.mode import Mode
from game.race.readouts import Figure, Message, Readouts
from game.race.residents.readouts import duel_readouts
from game.race.residents.residents import Residents
from game.race.residents.state import Company
from game.race.road.course import Course
from game.race.road.progress import Progress


class FreeRoam(Mode):
    id, name = "free", translatable("Free roam")
    about = translatable("No clock. Get out and look round.")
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

    def __init__(self, context: RunContext) -> None:
        super().__init__(context)
        network, has_cruisers = (
            context.world.track.network,
            any(each.cruises for each in self.roster.entrants),
        )
        self.residents = Residents(context, network) if network and has_cruisers else None
        self.state = Company() if self.residents else None

    def cruising(self, tick: int) -> Iterable[tuple[Racer, Controls]]:
        return self.residents.controls(self.state, tick) if self.residents else ()

    def allowed(self, racer: Racer, controls: Controls) -> Controls:
        return self.residents.duels.allowed(self.state, racer, controls) if self.residents else controls

    def signal(self, racer: Racer) -> None:
        if self.residents:
            self.residents.duels.signal(self.state, racer)

    def is_busy(self, racer: Racer) -> bool:
        duel = self.state.duels.get(racer.index) if self.residents else None
        return duel is not None and not duel.outcome

    def after_judging(self, clock: float, dt: float) -> None:
        if self.residents:
            self.residents.cruising.follow(self.state, clock, dt)
            self.residents.duels.follow(self.state, dt)

    def hit(self, racer: Racer, impact: Event) -> None:
        if self.residents:
            self.residents.duels.hit(self.state, racer, impact)

    def was_reset(self, racer: Racer) -> None:
        if self.residents and racer.index in self.state.cruises:
            self.residents.cruising.put_back(self.state, racer.index)
            self.residents.duels.rival_was_reset(self.state, racer.index)
        elif self.residents:
            self.residents.duels.give_up(self.state, racer.index)

    def standings(self) -> list[Racer]:
        return [racer for racer in super().standings() if not self.roster.entrants[racer.index].cruises]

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
        """A duel's, or else the lap's clock, once there is a lap to beat."""
        if self.residents and racer.index in self.state.duels:
            if not self.roster.entrants[self.state.duels[racer.index].rival].cruises:
                raise ValueError("no such rival")  # A guest is sent the state, and checks it by this call.
            return duel_readouts(self.residents.duels, self.state, racer.index)
        readouts, progress = Readouts(), racer.progress
        if progress and progress.lap_times:
            best = Figure("best lap", min(progress.lap_times), "clock")
            readouts = Readouts(clock - progress.lap_started, (best,))
        if self.residents and (offer := self.residents.duels.offer(self.state, racer)):
            return replace(readouts, offer=Message(f"offer {offer.kind or 'to wait'}", racers=(offer.rival,)))
        return readouts
