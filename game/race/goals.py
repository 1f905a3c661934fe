"""The extra goals of the Tour's events: what each counts, and whether it is met."""

from typing import NamedTuple

from game.config.cup import GoalKind
from game.physics.boost import STAGES
from game.physics.car.gear_chart import KMH
from game.physics.reading import Event
from game.race.clock import TICK
from game.race.modes.tandem import Tandem
from game.race.reasons import Reason
from game.race.simulation import Simulation

_TOUCH = 1.0  # m/s; less is a graze


class Rule(NamedTuple):
    words: str
    usual: int = 0
    """The amount to reach. With 0, it counts what must not happen."""
    modes: tuple[str, ...] = ()
    kinds: tuple[str, ...] = ()
    """The modes and kinds of vehicle that it is possible in; with none, all."""


RULES: dict[GoalKind, Rule] = {
    "no_wall": Rule("Touch no wall"),
    "no_contact": Rule("Touch no rival", modes=("race", "relay", "tandem")),
    "no_stumble": Rule("Never stumble", kinds=("walker", "hover")),
    "start": Rule("Make a perfect start", 1, ("trial", "drift", "race", "relay")),
    "link": Rule("Link {} drifts", 5, ("drift",)),
    "clips": Rule("Hit {} clipping points", 3, ("drift",)),
    "full_boosts": Rule("Fire {} full boosts", 3),
    "slide": Rule("Hold a drift for {} m", 80, kinds=("car",)),
    "speed": Rule("Reach {} km/h", 140),
    "slipstream": Rule("Take a tow for {} s", 3, ("race", "relay")),
    "leaps": Rule("Time {} leaps well", 6, kinds=("walker",)),
    "rings": Rule("Fly through {} rings", 2, kinds=("hover",)),
    "lead": Rule("Score {} as the leader", 70, ("tandem",)),
    "chase": Rule("Score {} as the chaser", 70, ("tandem",)),
}


class Goal:
    """Follows the first player through one run."""

    def __init__(self, kind: GoalKind, amount: int | None = None) -> None:
        self.kind, self.amount = kind, RULES[kind].usual and (amount or RULES[kind].usual)
        self.count = self._slide = 0.0

    @property
    def words(self) -> str:
        words = RULES[self.kind].words.format(self.amount)
        return words.removesuffix("s") if self.amount == 1 and not words.endswith(" s") else words

    @property
    def met(self) -> bool:
        """So far: one that forbids something is met until that happens."""
        return self.count >= self.amount if self.amount else not self.count

    def follow(self, simulation: Simulation) -> None:
        """Call it after each step."""
        racer = simulation.racers[simulation.setup.owner]
        if not racer.finished:
            own = (event for event in simulation.rules.events if event.body == racer.body)
            self.count += sum(self._counts(event, simulation) for event in own)
            self.count = max(self.count, self._measure(simulation))

    def _counts(self, event: Event, simulation: Simulation) -> bool:
        match self.kind, event.kind:
            case "no_wall", "impact":
                return event.detail == "wall" and event.strength > _TOUCH
            case "no_contact", "impact":
                return event.detail == "vehicle" and event.strength > _TOUCH
            case "start", "boost":
                return simulation.clock < 0.5 and event.strength > 1
            case "full_boosts", "boost":
                return event.strength >= STAGES
            case "clips", "score":
                return event.detail == Reason.CLIPPING_POINT
            case "leaps", "charge":
                return event.strength > 0
        return (self.kind, event.kind) in (("no_stumble", "stumble"), ("rings", "ring"))

    def _measure(self, simulation: Simulation) -> float:
        player, body, mode = simulation.setup.owner, simulation.player_body, simulation.mode
        match self.kind:
            case "link":
                return simulation.racers[player].score.links
            case "speed":
                return KMH * body.body.get_linear_velocity().xy.length()
            case "slipstream":
                return self.count + TICK * (body.reading().slipstream > 0.3)
            case "slide":
                reading = body.reading()
                self._slide = self._slide + reading.speed * TICK if reading.state == "drift" else 0.0
                return self._slide
            case "lead" | "chase" if isinstance(mode, Tandem):
                runs = (card for card in mode.state.cards if (card.leader == player) == (self.kind == "lead"))
                return max((card.points_of(player) for card in runs), default=0)
        return 0.0
