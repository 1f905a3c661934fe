"""An hour of random input, started all over the land and the sea: python -m tools.island.wander [TRACK]

It fails if the player is ever under the ground or out of the world, or cannot get going again after a spell.
"""

import argparse
import math
import random
import sys
from collections import Counter
from collections.abc import Iterator

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import load_shipped, shipped_vehicles
from game.physics.controls import CALL, RELEASED, SIGNAL, TRAVEL, Controls
from game.physics.ground import SEES_WALLS
from game.race.clock import TICKS_PER_SECOND
from game.race.field import spawning
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from game.track.model import Track
from tools.soak import random_driver

_SPELL = 30  # s
_LOOKS_EVERY = TICKS_PER_SECOND // 4
_BEYOND_THE_EDGE = 120.0  # m that the fastest goes before it is turned back
_OUT_OF_REACH = 200.0  # m from the start, for a parked vehicle
_GETS_GOING = 8.0  # m in five seconds


def fault_now(simulation: Simulation) -> str:
    body, track = simulation.player_body, simulation.setup.track
    x, y, _ = position = body.position
    west, south, east, north = track.bounds
    if (
        not all(map(math.isfinite, position))
        or max(west - x, x - east, south - y, y - north) > _BEYOND_THE_EDGE
    ):
        return "is out of the world"
    # From a little above, since a hard landing presses a body into the ground for a moment.
    if not simulation.world.probe(position + LVector3(0, 0, 1), LPoint3(x, y, track.floor - 100), SEES_WALLS):
        return "is under the ground"
    return ""


def gets_going(simulation: Simulation) -> int | None:
    """The resets that it takes, as a player would try them. None if two are not enough."""

    def hold(seconds: float, controls: Controls) -> None:
        for _ in range(round(seconds * TICKS_PER_SECOND)):
            simulation.step(controls)

    racer = simulation.racers[0]
    for resets in range(3):
        hold(0.05, RELEASED)
        hold(0.05, Controls(reset=float(resets > 0)))
        start, before = simulation.player_body.position, racer.resets
        for _ in range(20):
            # A pedestrian who runs into the vehicle beside them goes round it.
            hold(0.25, Controls(accelerate=1, steering=0.3 * (racer.seat is None)))
            if racer.resets == before and (simulation.player_body.position - start).xy.length() > _GETS_GOING:
                return resets
    return None


def start_anywhere(track: Track, world: World, chance: random.Random) -> Simulation:
    """Mostly near the roads, where the cliffs and the buildings are. A car in deep water is rescued."""
    vehicles = [load_shipped(name) for name in chance.sample(sorted(shipped_vehicles()), 4)]
    options = {"seed": chance.randrange(1000), "day_start": chance.uniform(0, 1e4)}
    simulation = Simulation(
        solo(track, vehicles[0], garage=tuple(vehicles) * bool(track.places), **options), world
    )
    west, south, east, north = track.bounds
    x, y = chance.uniform(west, east), chance.uniform(south, north)
    if chance.random() < 0.75:
        sights = [each.at for each in track.challenges]
        x, y, *_ = chance.choice(
            sights if sights and chance.random() < 0.5 else chance.choice(track.network.roads).ribbon.points
        )
        x, y = x + chance.gauss(0, 35), y + chance.gauss(0, 35)
    # It is dropped, so that no corner of it starts inside a wall.
    around = (
        spawning.surface_at(world, x + east, y + north).z for east in (-3, 0, 3) for north in (-3, 0, 3)
    )
    simulation.player_body.place((x, y, max(around) + 0.5), chance.uniform(-180, 180))
    for body in simulation.roster.in_the_world():
        # Each costs as much time as the player's.
        if (body.position - simulation.player_body.position).length() > _OUT_OF_REACH:
            simulation.roster.present[body.index] = False
    simulation.checkpoint()
    return simulation


def spell(simulation: Simulation, chance: random.Random, seen: Counter) -> str:
    driver, setup = random_driver(chance), simulation.setup
    requests = [
        SIGNAL,
        *(CALL + each for each in range(len(setup.garage))),
        *([TRAVEL] * bool(setup.track.places)),
    ]
    for tick in range(_SPELL * TICKS_PER_SECOND):
        if not tick % TICKS_PER_SECOND:
            extra = {
                "interact": float(chance.random() < 0.07),
                "request": float(chance.choice(requests) * (chance.random() < 0.06)),
            }
            seen["on foot" if simulation.racers[0].seat is None else simulation.player_body.spec.kind] += 1
        simulation.step(driver()._replace(**extra))
        if not tick % _LOOKS_EVERY and (fault := fault_now(simulation)):
            return fault
    resets = gets_going(simulation)
    seen[f"spells that ended in {resets} resets"] += 1
    return "is stuck" if resets is None else ""


def faults(track: Track, seeds: range, seen: Counter) -> Iterator[str]:
    world = World(track)
    for seed in seeds:
        chance = random.Random(seed)
        simulation = start_anywhere(track, world, chance)
        if fault := spell(simulation, chance, seen):
            body = simulation.player_body
            place = ", ".join(f"{each:.0f}" for each in body.position)
            yield f"spell {seed}: {simulation.roster.blueprints[body.index].id} {fault} at [{place}]"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("track", nargs="?", default="island")
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--first", type=int, default=0, help="the number of the first spell")
    options, seen, found = parser.parse_args(), Counter(), []
    seeds = range(options.first, options.first + round(options.minutes * 60 / _SPELL))
    for fault in faults(load_track(options.track), seeds, seen):
        found.append(fault)
        print(fault, flush=True)
    print(*(f"{name}: {count}" for name, count in sorted(seen.items())), f"{len(found)} faults", sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
