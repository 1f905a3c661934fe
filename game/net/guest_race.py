"""One event on a guest's machine: their own vehicle at once, and everyone else's as puppets."""

import time
from collections.abc import Sequence

from panda3d.core import LPoint3

from game.net.link import Link
from game.net.messages import Cards, Hit, Start, pack
from game.net.shared_simulation import SharedSimulation
from game.net.states import State, pack_states, unpack_states
from game.physics.reading import Event
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.field.score import HARD_HIT
from game.race.field.world import World
from game.race.modes.tandem import Card
from game.race.road.progress import Progress
from game.race.setup import Setup
from game.race.tandem.judges import CHASE, LEAD, Fault
from game.replay.header import MAX_TICKS

_STATES_EVERY = 1 / 30  # s
LONGEST_FRAME = 0.15  # s


class GuestRace:
    def __init__(self, link: Link, setup: Setup, world: World, racer: int, contact: bool) -> None:
        self._link, self.racer = link, racer
        others = (index for index in range(len(setup.entrants)) if index != racer)
        self.simulation = SharedSimulation(setup, world, others, contact)
        self.simulation.seat_here = racer
        self.simulation.mode.decides = False
        self._start: Start | None = None
        self._returning, self._sent_at = False, -1.0

    @property
    def elapsed(self) -> float:
        """Seconds since the first tick, on the host's clock."""
        return time.monotonic() + self._link.offset - self._start.at if self._start else -1.0

    @property
    def is_on(self) -> bool:
        """Whether it is known where and when this machine takes up the run."""
        return self._start is not None and not self._returning

    def start(self, start: Start) -> None:
        if self._start is None:
            self._start, self._returning = start, start.lap_times is not None

    def take_cards(self, message: Cards) -> None:
        cards = [
            Card(leader, _marks(lead, LEAD), _marks(chase, CHASE), Fault(*fault) if fault else None)
            for leader, lead, chase, fault in message.cards
        ]
        self.simulation.mode.take_verdicts(cards, message.ended_at)

    def hear(self, payloads: list[bytes]) -> None:
        simulation = self.simulation
        for state in (state for payload in payloads for state in unpack_states(payload)):
            if state.racer == self.racer and self._returning:
                self._come_back(state)
            elif self.is_on and simulation.hear(state):
                self._take_the_standing(state)

    def _take_the_standing(self, state: State) -> None:
        """After a return or a long silence, laps may have gone by unseen."""
        racer, course = self.simulation.racers[state.racer], self.simulation.course
        if self.simulation.mode.counts_laps:
            racer.score.total = state.score
        if racer.progress and course and abs(racer.progress.distance - state.distance) > 50:
            position = Progress.at(course, LPoint3(*state.row[:3])).position
            racer.progress.position = racer.progress.on_road = position
            racer.progress.distance = racer.progress.on_road_distance = state.distance

    def _come_back(self, state: State) -> None:
        """Takes the vehicle over from the AI, as it is going."""
        simulation, racer = self.simulation, self.simulation.racers[self.racer]
        simulation.tick = min(max(int(self.elapsed), 0) * TICKS_PER_SECOND, MAX_TICKS)
        simulation.lag = self.elapsed - simulation.tick * TICK
        simulation.hand_over(self.racer)
        if simulation.hear(state):
            simulation.place_puppet(simulation.body_of(self.racer))
        simulation.take_over(self.racer)
        racer.resets = state.resets
        if (progress := racer.progress) and simulation.course and self._start:
            racer.progress = progress = Progress.at(simulation.course, LPoint3(*state.row[:3]))
            progress.distance = progress.on_road_distance = racer.score.frontier = state.distance
            progress.lap_times = list(self._start.lap_times or ())
            progress.lap_started, racer.score.total = sum(progress.lap_times), state.score
            while progress.passes_checkpoint(simulation.course, simulation.clock):
                pass
        self._returning = False

    def seconds_due(self) -> float:
        """What to simulate in this frame. A slow machine falls behind, and its vehicle with it."""
        simulation, elapsed = self.simulation, self.elapsed
        due = min(max(elapsed - simulation.tick * TICK, 0.0), LONGEST_FRAME) if self.is_on else 0.0
        if due:
            simulation.lag = max(elapsed - simulation.tick * TICK - due, 0.0)
        return due

    def report(self, events: Sequence[Event]) -> None:
        """Call it after the frame's ticks, with their events."""
        simulation, body = self.simulation, self.simulation.racers[self.racer].body
        for event in events:
            if event.kind == "impact" and event.body == body and event.strength > HARD_HIT:
                self._link.send(
                    pack(
                        Hit.model_validate({"strength": min(event.strength, 1000), "obstacle": event.detail})
                    )
                )
        if self.is_on and simulation.tick and simulation.now >= self._sent_at + _STATES_EVERY - TICK / 2:
            self._sent_at = simulation.now
            self._link.post(pack_states([simulation.state_of(self.racer)]))


def _marks(given: dict[str, int], table: dict[str, int]) -> dict[str, int]:
    return {name: given.get(name, 0) for name in table}
