"""Tunes the AI for each vehicle across many roads at once, sets its medals, and writes both to its file."""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle, islice
from statistics import fmean

from game.config.blueprint import Blueprint, load_vehicle
from game.config.tunes import differences
from game.files.document import read_document
from game.files.errors import InputError
from game.files.storage import write_atomically
from game.files.text import MEGABYTE, read_text
from game.files.yaml_update import rewritten
from game.race.modes import MODES
from tools.pilots.medals import with_medals
from tools.pilots.roads import lap_cost, roads_for
from tools.pilots.search import Map, Search, percent

SECTIONS = {"trial": "pilot", "drift": "drift_pilot"}
"""By mode, the section of a vehicle's file that is tuned for it."""


def tuned(vehicle: Blueprint, mode: str, options: argparse.Namespace, run: Map) -> Blueprint:
    """The vehicle as it was, if the search's result is no better over all roads."""
    roads, cost = roads_for(vehicle), partial(lap_cost, mode)
    before = list(run(cost, ((vehicle, road) for road in roads)))
    search = Search(vehicle, SECTIONS[mode], options.step, options.seed)
    turns = cycle(random.Random(options.seed).sample(range(len(roads)), len(roads)))
    for number in range(options.generations):
        chosen = list(islice(turns, options.roads))
        best, _ = search.generation(cost, [roads[at] for at in chosen], run)
        gain = percent(best - fmean(before[at] for at in chosen))
        print(f"{vehicle.id}, {mode}, generation {number + 1}: at best {gain}", flush=True)
    after = list(run(cost, ((search.mean, road) for road in roads)))
    for road, old, new in zip(roads, before, after, strict=True):
        print(f"  {road}: {percent(new - old)}")
    print(f"{vehicle.id}, {mode}, over all roads: {percent(fmean(after) - fmean(before))}", flush=True)
    return search.mean if sum(after) < sum(before) else vehicle


def write_section(vehicle: Blueprint, section: str) -> None:
    """The rest of the file stays as it is, with its comments."""
    old, values = read_document(vehicle.path).data, getattr(vehicle.spec, section)
    new = old | {section: differences(getattr(type(vehicle.spec)(), section), values)}
    write_atomically(vehicle.path, rewritten(read_text(vehicle.path, MEGABYTE), old, new, lambda _: True))


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.pilots", description=__doc__)
    parser.add_argument("vehicles", nargs="+", help="ids or files")
    parser.add_argument("--modes", nargs="+", choices=SECTIONS, default=list(SECTIONS))
    parser.add_argument("--generations", type=int, default=30, help="of ten candidates; 0 keeps the pilot")
    parser.add_argument("--medal-roads", type=int, default=20, help="at most; 0 keeps the medals")
    parser.add_argument("--roads", type=int, default=3, help="that each generation drives; they take turns")
    parser.add_argument("--step", type=float, default=0.06, help="the first, as a share of each range")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="processes; default: one for each core")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        for vehicle in [load_vehicle(name) for name in options.vehicles]:
            for mode in (mode for mode in options.modes if vehicle.spec.kind in MODES[mode].kinds):
                if options.generations:
                    vehicle = tuned(vehicle, mode, options, pool.map)
                    write_section(vehicle, SECTIONS[mode])
                if options.medal_roads:
                    vehicle = with_medals(vehicle, mode, roads_for(vehicle)[: options.medal_roads], pool.map)
                    write_section(vehicle, "medals")
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except InputError as error:
        sys.exit(str(error))
