"""A knock-out of eight: the player's battles are driven by the player, and the others by the AI."""

import random
from collections.abc import Sequence
from dataclasses import replace

from game.config.blueprint import load_shipped
from game.language import translatable
from game.race.cast import CAST, Character
from game.race.entrants import Entrant
from game.race.field.world import World
from game.race.jobs import Job
from game.race.lineup import enter
from game.race.setup import Setup
from game.race.simulation import Simulation

ROUNDS = (translatable("Quarter-final"), translatable("Semi-final"), translatable("Final"))
FIELD = 2 ** len(ROUNDS)
_SLICE = 30


class Knockout:
    def __init__(self, setup: Setup, among: Sequence[Character] = ()) -> None:
        """`setup` is that of a single battle. The player comes first in every round."""
        self.setup, (player, rival) = setup, setup.entrants
        drawn = random.Random(setup.seed).sample(list(among or CAST.values()), FIELD - 1)
        car = load_shipped(rival.vehicle.id)
        self.rounds = [[player, *(enter(each, car, setup.level) for each in drawn)]]
        """Who is in each so far. Neighbours meet."""

    @property
    def name(self) -> str:
        """Of the present round."""
        return ROUNDS[len(self.rounds) - 1]

    def battle(self, first: int = 0) -> Setup:
        one, other = self.rounds[-1][first : first + 2]
        # A setup needs a player. Given no controls, that one is driven by the AI too.
        entrants = (replace(one, driver="player"), other)
        seed = self.setup.seed + 8 * len(self.rounds) + first
        return self.setup.revised(entrants=entrants, opponents=0, seed=seed)

    def other_winners(self, world: World) -> Job[list[Entrant]]:
        """Drives the rest of the present round."""
        own_world, winners = World(world.track, world), []
        for first in range(2, len(self.rounds[-1]), 2):
            simulation = Simulation(self.battle(first).revised(track=world.track), own_world)
            while not simulation.mode.is_over():
                simulation.step()
                if not simulation.tick % _SLICE:
                    yield
            winners.append(self.rounds[-1][first + simulation.standings()[0]])
        own_world.close()
        return winners

    @property
    def is_final(self) -> bool:
        return len(self.rounds) == len(ROUNDS)

    def order(self, has_won: bool) -> list[Entrant]:
        """Everyone by how far they have come, with the player in the place that this battle makes sure of."""
        player, opponent, *others = self.rounds[-1]
        out = [each for entrants in reversed(self.rounds[:-1]) for each in entrants]
        ranked = [*others, opponent] if has_won else [opponent, *others]
        ranked.insert(len(self.rounds[-1]) // (4 if has_won else 2), player)
        return list({each.name: each for each in (*ranked, *out)}.values())

    def advance(self, other_winners: list[Entrant]) -> None:
        """The player has won this round."""
        self.rounds.append([self.rounds[-1][0], *other_winners])
