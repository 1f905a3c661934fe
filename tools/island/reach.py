"""Proves that each of the Island's things can be reached and done: python -m tools.island.reach [ID ...]

Each is driven from a road, through `Controls` alone, by the kinds that it is meant for. Then the other kinds
try each stretch that is meant for one kind only. They should not get through.
"""

import sys
from dataclasses import replace

from game.config.blueprint import load_shipped
from game.config.tracks.challenges import ChallengeSpec
from game.config.vehicles.kinds import KINDS
from game.physics.scalars import heading_of
from game.race.clock import TICKS_PER_SECOND
from game.race.field.spawning import surface_at
from game.race.field.world import World
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.watchers.challenges import ChallengeJudge, ChallengeOutcome, Ending
from game.track.loading import Plan
from game.track.model import Place, Track
from tools.island.way_driver import Leg, WayDriver
from tools.island.ways import ways

_LONGEST = 400 * TICKS_PER_SECOND
INTRUDERS = {
    "hover": ("hauler", "runner"),
    "walker": ("hauler", "hover", "person"),
    "person": ("parcel", "razor", "runner"),
}
"""For a stretch of each kind, the tallest or the slimmest of the others."""


def start(track: Track, world: World, legs: list[Leg], vehicle: str = "") -> Simulation:
    """At the first place, facing the second, with nobody else about."""
    leg = legs[0]
    (x, y, *_), (to_x, to_y, *_) = leg.through[:2]
    spawn = Place(tuple(surface_at(world, *leg.through[0])), heading_of(to_x - x, to_y - y))
    for road in (each for each in legs if each.kind == "road"):
        route = track.network.between(*(surface_at(world, *each) for each in road.through))
        if road is leg:
            spawn = Place(
                tuple(route.points[0].tolist()), heading_of(*(route.points[2] - route.points[0])[:2])
            )
        track = replace(track, routes={"main": replace(route, grid=(spawn,))})
    blueprint = load_shipped(vehicle or KINDS["car" if leg.kind == "road" else leg.kind].stock)
    # The player would start in a parked vehicle of the same id.
    others = tuple(
        each
        for each in track.parked
        if each[0] != blueprint.id and len({*(one.kind for one in legs)} - {"road"}) > 1
    )
    return Simulation(
        solo(replace(track, spawn=spawn, parked=others, cruisers=0, day=None), blueprint), world
    )


def reach(
    track: Track, world: World, spec: ChallengeSpec, legs: list[Leg], vehicle: str = ""
) -> ChallengeOutcome | str:
    """How its try ended, or where the driver gave up."""
    simulation = start(track, world, legs, vehicle)
    judge, driver = ChallengeJudge(simulation), WayDriver(simulation, legs)
    while simulation.tick < _LONGEST and not driver.is_stuck and not simulation.racers[0].resets:
        simulation.step(driver())
        judge.follow(simulation)
        if judge.outcome and judge.outcome.challenge.spec == spec:
            return judge.outcome
    x, y, z = simulation.player_body.position
    return f"gave up at [{x:.0f}, {y:.0f}, {z:.1f}], before place {driver.passed} of leg {driver.leg}"


def gets_through(track: Track, world: World, leg: Leg, intruder: str) -> bool:
    vehicle = "hatch" if intruder == "person" else intruder
    simulation = start(track, world, [leg], vehicle)
    kind = "person" if intruder == "person" else simulation.player_body.spec.kind
    driver = WayDriver(simulation, [leg._replace(kind=kind)])
    while not (driver.is_done or driver.is_stuck or simulation.racers[0].resets):
        simulation.step(driver())
    return driver.is_done


def _words(spec: ChallengeSpec, outcome: ChallengeOutcome | str) -> str:
    if isinstance(outcome, str):
        return outcome
    return f"{outcome.ending.name.lower():10}{outcome.figure:8.1f}" + f" against {spec.target:g}" * bool(
        spec.target
    )


def main(wanted: list[str]) -> int:
    plan, failed, tried = Plan("island"), 0, []
    track = plan.build(False)
    world, all_ways = World(track), ways(plan.spec)
    for spec in (each for each in track.challenges if each.id in wanted or not wanted):
        legs = all_ways[spec.id]
        outcome = reach(track, world, spec, legs)
        barriers = [leg for leg in legs if leg.exclusive and leg not in tried]
        tried += barriers
        intruders = [
            name for leg in barriers for name in INTRUDERS[leg.kind] if gets_through(track, world, leg, name)
        ]
        failed += bool(intruders) or isinstance(outcome, str) or outcome.ending is not Ending.DONE
        also = f"; but {', '.join(intruders)} got through too" if intruders else ""
        print(f"{spec.id:22}{_words(spec, outcome)}{also}", flush=True)
    print(f"{failed} failed")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
