"""Has the AI drive every road of a track both ways, with no reset: python -m tools.island.roads [TRACK]

Each stretch between two junctions is driven out of one junction and into the next, once as a rival cruises
and once as a rival races. With --turns, so is every turn that a junction allows.
"""

import argparse
import sys
from collections.abc import Iterator
from dataclasses import replace

from game.config.blueprint import load_shipped
from game.physics.controls import RELEASED
from game.race.ai.pilot import PLAN_TICKS
from game.race.ai.style import STYLES
from game.race.clock import TICK
from game.race.field import spawning
from game.race.field.world import World
from game.race.residents.pilots import CruisePilot, WayPilot
from game.race.residents.state import Cruise
from game.race.residents.ways import Legs, Ways, joining, steps_of
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from game.track.model import Track
from game.track.network.graph import Network
from game.track.network.paths import Leg, reversed_legs

_INTO, _OUT_OF = 40, 35
"""Samples before a junction and after it."""
_STOPS_WITHIN = 30.0  # m of a way's end
_SLOWEST = 4.0  # m/s


def stretches(network: Network) -> list[Leg]:
    """Both ways. A loop that meets no road is one."""
    met = {link.road for link in network.links}
    legs = [Leg(link.road, link.first, link.count - 1, 1) for link in network.links]
    legs += [Leg(at, 0, len(road.ribbon.points), 1) for at, road in enumerate(network.roads) if at not in met]
    return legs + reversed_legs(network.roads, legs)


def turns(ways: Ways) -> Iterator[Legs]:
    legs = stretches(ways.network)
    for junction in ways.network.junctions:
        leaving = [leg for leg in legs if (leg.road, leg.first, leg.way) in map(tuple, junction.arms)]
        for back, out in ((one, other) for one in leaving for other in leaving if one.road != other.road):
            (into,) = reversed_legs(ways.network.roads, [back._replace(steps=min(back.steps, _INTO))])
            yield into, out._replace(steps=min(out.steps, _OUT_OF))


def trouble_on(track: Track, world: World, ways: Ways, legs: Legs, vehicle: str, races: bool) -> str:
    """Where and why it needs a reset, or nothing."""
    simulation, course = Simulation(solo(track, load_shipped(vehicle)), world), ways.course(legs)
    racer, body = simulation.racers[0], simulation.player_body
    spawning.stand(world, body, course.point(1), course.heading(1))
    racer.progress, cruise, controls = None, Cruise(legs, joining(course, body.position)), RELEASED
    context = simulation.context
    pilot = (
        WayPilot(context, 0, course, STYLES["hard"]) if races else CruisePilot(context, 0, course, "showman")
    )
    while cruise.progress.distance < course.length - _STOPS_WITHIN:
        x, y, _ = body.position
        if not simulation.tick % PLAN_TICKS:
            cruise.progress.advance(course, body.position, body.body.get_linear_velocity(), PLAN_TICKS * TICK)
            controls = pilot.drive(cruise, None, simulation.tick)
        simulation.step(controls)
        is_late = simulation.clock > 20 + course.length / _SLOWEST
        if racer.resets or cruise.progress.lost_for > 2 or is_late:
            what = "is reset" if racer.resets else "is too slow" if is_late else "leaves the road"
            return f"{what} at [{x:.0f}, {y:.0f}]"
    return ""


def failures(track: Track, vehicle: str = "coupe", with_turns: bool = False, every: int = 1) -> Iterator[str]:
    track = replace(track, cruisers=0, day=None, parked=(), challenges=())
    world, ways = World(track), Ways(track.network, track.weather)
    for legs in [*((leg,) for leg in stretches(track.network)), *(turns(ways) if with_turns else ())][
        ::every
    ]:
        for races in (False, True) if steps_of(legs) > 4 else ():
            if trouble := trouble_on(track, world, ways, legs, vehicle, races):
                roads = " into ".join(track.network.roads[leg.road].name or "main" for leg in legs)
                way = "" if legs[-1].way > 0 else ", backward"
                yield f"{roads}{way}, {'racing' if races else 'cruising'}: {trouble}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("track", nargs="?", default="island")
    parser.add_argument("--vehicle", default="coupe", help="a shipped car")
    parser.add_argument("--turns", action="store_true")
    options, count = parser.parse_args(), 0
    track = load_track(options.track)
    for count, failure in enumerate(failures(track, options.vehicle, options.turns), 1):  # noqa: B007
        print(failure, flush=True)
    legs = stretches(track.network)
    length = sum(Ways(track.network, track.weather).course((leg,)).length for leg in legs if leg.steps > 4)
    junctions = len(track.network.junctions)
    print(f"{len(legs) // 2} stretches, {length / 2000:.1f} km, {junctions} junctions: {count} failures")
    return bool(count)


if __name__ == "__main__":
    sys.exit(main())
