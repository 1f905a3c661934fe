"""The rungs for tandem battles: foul play loses to the easiest rival, and the best AI beats the hardest."""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from game.race.ai.pilot import Pilot, PilotState
from game.race.driver import Driver
from game.race.entrants import Level
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.tandem.card import Card
from game.track.model import Track
from tools.ladder.drivers import best_ai
from tools.ladder.laps import MakeDriver


class Bout(NamedTuple):
    rung: str
    event: str
    should_win: bool
    won: bool
    cards: list[Card]

    @property
    def holds(self) -> bool:
        return self.won == self.should_win

    def __str__(self) -> str:
        runs = (
            card.fault.why.value if card.fault else f"{card.points_of(0)}:{card.points_of(1)}"
            for card in self.cards
        )
        return f"{self.event:30}{self.rung:27}{'won' if self.won else 'lost':6}{', '.join(runs)}"


class _Heedless(Pilot):
    """Drives its line as fast as it can, whoever is ahead or behind."""

    def _pick_a_lane(self, *_) -> float:
        return math.inf


def _fouling(leading: bool, foul: Callable[[Simulation, Controls, Controls], Controls]) -> MakeDriver:
    """The best AI in one of its runs. In the other, `foul` has its controls and a heedless driver's."""

    def make(simulation: Simulation) -> Driver:
        fair, mode = simulation.autopilot(), simulation.mode
        heedless = _Heedless(simulation.context, 0, showy=True)

        def drive() -> Controls:
            controls = fair()
            if (mode.leader == 0) != leading or mode.state.waiting or mode.state.ended_at:
                heedless.state = PilotState()
                return controls
            return foul(
                simulation, controls, heedless.controls(simulation.tick - simulation.context.start_tick)
            )

        return drive

    return make


def _stamp_on_the_brake(simulation: Simulation, fair: Controls, heedless: Controls) -> Controls:
    """Each time that it is up to pace in the section, down to half of that."""
    car, section = simulation.mode.seen(0), simulation.mode.section
    stamping = car.metres > 0 and car.metres % 110 < 30 and car.speed > 0.5 * section.pace(car.metres)
    return fair._replace(accelerate=0, brake=1) if stamping else fair


RUNGS: tuple[tuple[str, MakeDriver, Level, bool], ...] = (
    ("best AI in a tandem", best_ai, "hard", True),
    ("ramming", _fouling(False, lambda simulation, fair, heedless: heedless), "easy", False),
    ("brake-testing", _fouling(True, _stamp_on_the_brake), "easy", False),
    ("running away", _fouling(True, lambda simulation, fair, heedless: heedless), "easy", False),
)


def climb_in_tandem(track: Track, car: str = "coupe") -> Iterator[Bout]:
    world, event = World(track), f"{track.id}{' reverse' if track.reverse else ''} {car}"
    for rung, make_driver, level, should_win in RUNGS:
        simulation = Simulation(solo(track, load_shipped(car), "tandem", opponents=1, level=level), world)
        driver = make_driver(simulation)
        while not simulation.mode.is_over():
            simulation.step(driver())
        yield Bout(rung, event, should_win, simulation.standings()[0] == 0, simulation.mode.state.cards)
