"""Searches the family of crude policies for one that earns a prize."""

import math
import random
import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.race.field.world import World
from game.race.setup import solo
from tools.ladder.hunt.events import Hunt
from tools.ladder.hunt.policies import OPENINGS, Policy, varied
from tools.ladder.hunt.prizes import Prize, SilverMedal, Try

_PARENTS = 3
_CROWD = 4  # rivals


class Catch(NamedTuple):
    """The best that a search found."""

    event: str
    policy: Policy
    outcome: Try
    tried: int

    def __str__(self) -> str:
        found = f"FAILED by {self.policy}" if self.outcome.earned else self.policy.name
        return f"{self.event:50}{self.tried:3} tries  {self.outcome.result:40}{found}"


def search(
    prize: Prize, openings: Iterable[Policy], tries: int, chance: random.Random, until: float = math.inf
) -> list[tuple[Try, Policy]]:
    """The openings, and then `tries` variations of the best so far. It returns all, the best first.

    It stops early once the prize is earned, or the process's time has reached `until`.
    """
    found: list[tuple[Try, Policy]] = []
    for opening in (*filter(prize.suits, openings), *[None] * tries):
        policy = opening or varied(chance.choice(found[:_PARENTS])[1], chance)
        found.append((prize.attempt(policy), policy))
        found.sort(key=lambda each: (each[0].earned, each[0].nearness), reverse=True)
        if found[0][0].earned or time.process_time() > until:
            break
    return found


def hunt(each: Hunt, tries: int, seed: int, seconds: float = math.inf) -> Catch:
    """`seconds` of processor time limit it."""
    began, chance = time.process_time(), random.Random(f"{seed} {each.name}")
    prize, openings, sifted = each.prize(), OPENINGS, []
    if len(prize.setup.rivals) >= _CROWD and prize.setup.mode_class.keeps_to_the_road:
        # A full grid is dear. What takes no notice of rivals is sifted alone, and only the best of it races.
        world = World(prize.setup.track, prize.simulation.world)
        alone = SilverMedal(solo(prize.setup.track, prize.setup.vehicle, "trial"), world)
        sifted = search(alone, OPENINGS, tries, chance, began + seconds / 2)
        rough = (policy for policy in OPENINGS if policy.aims & {"rival", "block"})
        openings, tries = (sifted[0][1], *rough), tries // 4
        world.close()
    found = search(prize, openings, tries, chance, began + seconds)
    return Catch(each.name, found[0][1], found[0][0], len(sifted) + len(found))


def sample_of(hunts: Sequence[Hunt], seed: int) -> list[Hunt]:
    """One of each group, all on one track as far as can be, since a track takes seconds to build."""
    chance = random.Random(seed)
    track = chance.choice([each.track for each in hunts])
    shuffled = sorted(chance.sample(hunts, len(hunts)), key=lambda each: each.track == track)
    chosen = {each.group: each for each in shuffled}.values()
    return [each for each in hunts if each in chosen]
