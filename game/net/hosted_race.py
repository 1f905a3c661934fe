"""One event on the host: the AI, the clock and the rules, with the guests' vehicles as puppets."""

import math
from dataclasses import replace
from typing import Any

from game.net.messages import Cards, Event, Hit, without_files
from game.net.shared_simulation import SharedSimulation
from game.net.speed_check import SpeedCheck, fastest
from game.net.states import State, unpack_states
from game.physics import reading
from game.race.clock import TICK
from game.race.field.world import World
from game.race.result import Result
from game.race.setup import Setup
from game.replay.run import Run

_MOST_TICKS = 12
"""In one go, so that the mail is still read on a machine that cannot keep up."""
_EARLY = 0.4  # s by which a guest's clock may be ahead
_FOR_THE_RIVALS, _FOR_STRAGGLERS = 15.0, 60.0
"""Seconds that the event goes on after its last player has finished, and after its first."""


class HostedRace:
    def __init__(self, number: int, setup: Setup, contact: bool, seconds: float | None) -> None:
        self._number, self._contact, self._seconds = number, contact, seconds
        self.simulation = simulation = SharedSimulation(setup, World(setup.track), setup.players, contact)
        header = Run(simulation, record=False).header()
        vehicles = [(name, without_files(spec)) for name, spec in header.vehicles]
        self._header = header.model_copy(update={"vehicles": vehicles})
        course = simulation.course if simulation.mode.timed and simulation.mode.counts_laps else None
        self._checks = {racer: SpeedCheck(course) for racer in setup.players}
        for racer, check in self._checks.items():
            check.follow(simulation.state_of(racer), math.inf)

    def invitation(self, racer: int) -> Event:
        return Event(number=self._number, header=self._header, you=racer, contact=self._contact)

    def take_over(self, racer: int) -> None:
        """The AI drives for a guest who has dropped out."""
        self.simulation.take_over(racer)

    def hear(self, racer: int, payload: bytes, elapsed: float) -> None:
        """A guest speaks only for their own racer. One who has come back takes it from the AI."""
        simulation = self.simulation
        for state in unpack_states(payload)[:1]:
            if state.racer != racer or state.time > elapsed + _EARLY:
                continue
            if racer not in simulation.context.remote:
                self._checks[racer].follow(simulation.state_of(racer)._replace(time=state.time - 1), math.inf)
                simulation.hand_over(racer)
            if simulation.hear(state) and simulation.mode.timed:
                vehicles = (simulation.body_of(racer).spec, simulation.roster.blueprints[racer].spec)
                self._checks[racer].follow(simulation.with_the_standing(state), max(map(fastest, vehicles)))

    def hit(self, racer: int, hit: Hit) -> None:
        simulation, body = self.simulation, self.simulation.body_of(racer)
        if not simulation.racers[racer].finished:
            event = reading.Event("impact", body.index, body.position, hit.strength, hit.obstacle)
            simulation.mode.hit(simulation.racers[racer], event)

    def advance(self, elapsed: float) -> None:
        simulation = self.simulation
        ticks = min(int(elapsed / TICK) - simulation.tick, _MOST_TICKS)
        simulation.lag = max(elapsed - (simulation.tick + ticks + 1) * TICK, 0.0)
        for _ in range(ticks):
            # Given no controls, the AI drives every racer that is not a guest's.
            simulation.step()

    def states(self) -> list[State]:
        """The guests' as they sent them, which is fresher than any guess."""
        simulation, remote = self.simulation, self.simulation.context.remote
        heard = [simulation.with_the_standing(each.state) for each in simulation.puppets.values()]
        return heard + [
            simulation.state_of(each.index) for each in simulation.racers if each.index not in remote
        ]

    def cards(self) -> Cards | None:
        cards, ended_at = self.simulation.mode.verdicts()
        return Cards.model_validate({"cards": cards, "ended_at": ended_at}) if cards else None

    @property
    def is_over(self) -> bool:
        simulation = self.simulation
        if self._seconds is not None and simulation.tick * TICK >= self._seconds:
            return True
        progresses = (simulation.racers[racer].progress for racer in simulation.players)
        times = [each.finish_time for each in progresses if each and each.finish_time]
        if not times:
            return False
        all_home = len(times) == len(simulation.players) and simulation.clock > max(times) + _FOR_THE_RIVALS
        return simulation.mode.is_over() or all_home or simulation.clock > min(times) + _FOR_STRAGGLERS

    def result(self) -> Result:
        result = self.simulation.result()
        barred = {racer for racer, check in self._checks.items() if check.failed}
        order = sorted(range(len(result.racers)), key=lambda at: (at in barred, result.racers[at].place))
        nothing: dict[str, Any] = {
            "finished": False,
            "time": None,
            "lap_times": (),
            "splits": (),
            "score": 0,
            "barred": True,
        }
        standings = (
            replace(each, place=order.index(at) + 1, **(nothing if at in barred else {}))
            for at, each in enumerate(result.racers)
        )
        return replace(result, racers=tuple(standings))
