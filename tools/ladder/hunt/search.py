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
_CRUDE_SHARE = 0.8  # of the variations
_CROWD = 4  # rivals


class Catch(NamedTuple):
    event: str
    tried: int
    best: list[tuple[Try, Policy]]
    """Of the crude policies, and then of the simple bots."""

    @property
    def holds(self) -> bool:
        return not any(outcome.earned for outcome, _ in self.best)

    def __str__(self) -> str:
        found = (f"{policy.name}: {outcome.result}" for outcome, policy in self.best)
        failed = (f"\n    FAILED by {policy}" for outcome, policy in self.best if outcome.earned)
        return f"{self.event:45}{self.tried:3} tries  {' | '.join(found)}{''.join(failed)}"


def _best_of(found: list[tuple[Try, Policy]], crude: bool) -> list[tuple[Try, Policy]]:
    return [each for each in found if each[1].is_crude == crude][:_PARENTS]


def _best_of_each(found: list[tuple[Try, Policy]]) -> list[tuple[Try, Policy]]:
    return _best_of(found, True)[:1] + _best_of(found, False)[:1]


def search(
    prize: Prize, openings: Iterable[Policy], tries: int, chance: random.Random, until: float = math.inf
) -> list[tuple[Try, Policy]]:
    """The openings, and then `tries` variations of the best so far. It returns all, the best first.

    It stops early once the prize is earned, or the process's time has reached `until`.
    """
    found: list[tuple[Try, Policy]] = []
    for opening in (*filter(prize.suits, openings), *[None] * tries):
        parents = _best_of(found, chance.random() < _CRUDE_SHARE) or found
        policy = opening or varied(chance.choice(parents)[1], chance)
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
        openings, tries = (*(policy for _, policy in _best_of_each(sifted)), *rough), tries // 4
        world.close()
    found = search(prize, openings, tries, chance, began + seconds)
    return Catch(each.name, len(sifted) + len(found), _best_of_each(found))


def sample_of(hunts: Sequence[Hunt], seed: int) -> list[Hunt]:
    """One of each group, all on one track as far as can be, since a track takes seconds to build."""
    chance = random.Random(seed)
    track = chance.choice([each.track for each in hunts])
    shuffled = sorted(chance.sample(hunts, len(hunts)), key=lambda each: each.track == track)
    chosen = {each.group: each for each in shuffled}.values()
    return [each for each in hunts if each in chosen]
