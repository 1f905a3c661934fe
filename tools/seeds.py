"""Checks the track generator: python -m tools.seeds [--edition 2] [--first N] [--count N] [--sheet FILE.png]

The best AI drives each seed's track, and must finish without a reset, in a lap of the right length.
With --sheet, it draws their plans instead.
"""

import argparse
import math
import statistics
import sys
from pathlib import Path

from game.config.blueprint import load_shipped
from game.race.setup import solo
from game.track import Plan, generated_plan
from tools.ladder.drivers import best_ai
from tools.ladder.laps import Event, Lap

LAPS = {1: (45.0, 80.0), 2: (50.0, 100.0)}
"""The least and the most seconds, by edition."""


def event_on(plan: Plan, vehicle: str = "coupe") -> Event:
    return Event(solo(plan.build(False), load_shipped(vehicle), "trial"))


def drive(plan: Plan, vehicle: str = "coupe") -> Lap:
    event = event_on(plan, vehicle)
    try:
        return event.drive(best_ai)
    finally:
        event.world.close()


def faults(plan: Plan, lap: Lap, edition: int = 1) -> list[str]:
    found = [f"{lap.resets} resets"] if lap.resets else []
    if not LAPS[edition][0] <= lap.time <= LAPS[edition][1]:
        found.append("did not finish" if math.isinf(lap.time) else "the lap is too short or too long")
    return [*found, *plan.notices, *map(str, plan.problems())]


def draw_sheet(plans: list[Plan], path: Path) -> None:
    """All to one scale. The colour is the height, a dot is the start, and a cross is a landmark."""
    from matplotlib.figure import Figure
    from matplotlib.patches import Ellipse

    rows = math.ceil(len(plans) / 5)
    figure = Figure((18, 3.7 * rows), layout="tight")
    for index, plan in enumerate(plans):
        axes, route, spec = figure.add_subplot(rows, 5, index + 1), plan.routes["main"], plan.spec
        x, y, z = route.points[route.points[:, 2].argsort()].T
        axes.scatter(x, y, 9, z, cmap="copper", vmin=0, vmax=max(z.max(), 25))
        axes.plot(*route.points[route.start, :2], "ro")
        for landmark in spec.landmarks:
            axes.plot(*landmark.at, "g+")
        for lake in (lake for lake in spec.lakes if not lake.quay):
            axes.add_patch(Ellipse(lake.at, *lake.size, angle=lake.heading, color="lightblue"))
        east, north = (x.min() + x.max()) / 2, (y.min() + y.max()) / 2
        axes.set(
            xlim=(east - 520, east + 520), ylim=(north - 520, north + 520), aspect=1, xticks=[], yticks=[]
        )
        facts = f"{spec.theme}, {spec.time}, {spec.weather}, {route.length:.0f} m, {z.max():.0f} m high"
        axes.set_title(f"{spec.seed} {plan.name}\n{facts}", fontsize=10)
    figure.savefig(path, dpi=90)


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser("python -m tools.seeds", description=__doc__)
    parser.add_argument("--edition", type=int, choices=LAPS, default=1, help="default: 1")
    parser.add_argument("--first", type=int, default=0, help="the first seed; default: 0")
    parser.add_argument("--count", type=int, help="default: 200, or 20 on a sheet")
    parser.add_argument("--vehicle", default="coupe", help="a shipped one; default: coupe")
    parser.add_argument("--sheet", type=Path, metavar="FILE.png")
    options = parser.parse_args(arguments)
    seeds = range(options.first, options.first + (options.count or (20 if options.sheet else 200)))
    if options.sheet:
        draw_sheet([generated_plan(seed, edition=options.edition) for seed in seeds], options.sheet)
        return 0
    times, failed = [], []
    for seed in seeds:
        plan = generated_plan(seed, edition=options.edition)
        lap = drive(plan, options.vehicle)
        times.append(lap.time)
        found = faults(plan, lap, options.edition)
        failed += [seed] if found else []
        where = f"{seed:>9} {plan.spec.theme:12}{plan.spec.weather:6}{plan.routes['main'].length:5.0f} m"
        how = f"{lap.time:6.1f} s {lap.events.get('boost', 0):3} boosts {lap.walls:2} walls"
        print(where, how, *found, flush=True)
    print(f"Laps of {min(times):.1f} to {max(times):.1f} s, median {statistics.median(times):.1f} s.")
    print(f"{len(failed)} of {len(times)} seeds failed.", *failed)
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
