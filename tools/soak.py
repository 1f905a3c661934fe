"""Long runs that CI has no time for: python -m tools.soak [PART ...] [--seeds N] [--tracks ID ...]"""

import argparse
import gc
import itertools
import math
import os
import random
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from game.config.blueprint import load_shipped, load_vehicle, shipped_vehicles
from game.config.vehicles.kinds import CAR, CLASSES, HOVER, WALKER
from game.physics.controls import Controls
from game.profile.inventory import plans
from game.race.clock import TICKS_PER_SECOND
from game.race.entrants import LEVELS
from game.race.field.world import World
from game.race.modes import MODES
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from game.track.model import Track

FLAT = 1.05


def megabytes() -> float:
    """Resident, on Linux."""
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def random_driver(chance: random.Random):
    def presses():
        while True:
            pedals = (chance.choice((0, 1, 1, chance.random())), *(chance.random() < 0.15 for _ in range(3)))
            axes = (chance.choice((0, -1, 1, chance.uniform(-1, 1))) for _ in range(2))
            buttons = (chance.random() < rate for rate in (0.0, 0.02, 0.05, 0.05))
            yield from [Controls(*map(float, (*pedals, *axes, *buttons)))] * chance.randint(5, 150)

    return presses().__next__


def race_on(options: argparse.Namespace, name: str) -> bool:
    """Each class races on its own course where there is one, and there also the other way round."""
    track = load_track(name)
    has_courses = WALKER.route in track.routes or HOVER.route in track.routes
    return race_round(track, options) & (not has_courses or race_round(load_track(name, True), options))


def race_round(track: Track, options: argparse.Namespace) -> bool:
    name, world, good = f"{track.id} reverse" if track.reverse else track.id, World(track), True
    events = []
    for first in (each[0] for each in CLASSES.values() if set(each) & set(options.vehicles)):
        kind = load_shipped(first).spec.traits
        has_a_course = kind.route in track.routes
        if (has_a_course and kind != CAR) if track.reverse else (has_a_course or not options.own_courses):
            events.append(("race", first))
        if kind == CAR and "relay" in track.routes and not track.reverse:
            events.append(("relay", first))
    for number, ((mode, vehicle), seed) in enumerate(itertools.product(events, range(options.seeds))):
        setup = solo(
            track,
            load_vehicle(vehicle),
            mode,
            laps=options.laps or MODES[mode].usual_laps(load_vehicle(vehicle).spec.traits),
            opponents=7,
            seed=seed,
            level=LEVELS[(number + len(name)) % len(LEVELS)],
        )
        simulation = Simulation(setup, world)
        pilot = simulation.autopilot()
        while not simulation.mode.is_over() and simulation.clock < 900:
            simulation.step(pilot())
        done, resets = (
            sum(getattr(racer, key) for racer in simulation.racers) for key in ("finished", "resets")
        )
        good &= (passed := done == 8 and resets <= 1)
        print(
            f"{name} {mode} {vehicle} {setup.level} seed {seed}: {done} finished, {resets} resets",
            "" if passed else "FAILED",
            flush=True,
        )
    return good


def wander(vehicle: str) -> bool:
    track, driver = load_track("playground"), random_driver(random.Random(vehicle))
    simulation, sizes, sound = Simulation(solo(track, load_vehicle(vehicle))), [], True
    for second in range(3600):
        for _ in range(TICKS_PER_SECOND):
            simulation.step(driver())
        for each in simulation.readings():
            sound &= (
                all(map(math.isfinite, (*each.position, *each.velocity))) and each.position.z > track.floor
            )
        if second in (300, 3599):
            sizes.append(megabytes())
    print(
        f"an hour in {vehicle}: {'sound' if sound else 'FAILED'}, {sizes[0]:.0f} MB, then {sizes[1]:.0f} MB",
        flush=True,
    )
    return sound and sizes[1] < FLAT * sizes[0]


def change_tracks(names: list[str]) -> bool:
    from game.app.app import App
    from game.app.navigator import Navigator
    from game.config.settings_stack import SettingsStack
    from game.ui.choice import Choice

    app, sizes = App(SettingsStack()), []
    for count, name in enumerate(3 * names):
        Navigator(app).start_event(Choice("race", name, opponents=7))
        app.screens[-1].activity.ceremony.end_the_opening()
        app.stack.change("graphics.size", (1280, 720) if count % len(names) % 2 else (1024, 768))
        app.stack.change("graphics.fullscreen", count % len(names) == 3)
        for _ in range(40):
            app.frame(0.12)
        sizes.append(megabytes())
    app.close()
    early, late = max(sizes[len(names) : 2 * len(names)]), max(sizes[-len(names) :])
    print(f"{len(sizes)} changes of track: {early:.0f} MB in the second round, {late:.0f} MB in the last")
    return late < FLAT * early


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="rivals, random or window; default: all")
    parser.add_argument("--seeds", type=int, default=5, help="of each race")
    parser.add_argument("--tracks", nargs="+", help="to race on; default: all")
    everyone, about = list(shipped_vehicles()), "to drive at random, and whose classes race; default: all"
    parser.add_argument("--vehicles", nargs="+", choices=everyone, default=everyone, metavar="ID", help=about)
    parser.add_argument("--laps", type=int, help="of each race; default: the mode's usual number")
    parser.add_argument("--own-courses", action="store_true", help="no walker or hover craft on a road")
    parser.add_argument("--jobs", type=int, help="processes; default: one for each core")
    options, results = parser.parse_args(), []
    parts = options.parts or ["rivals", "random", "window"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIDESTEP_HOME"] = home
        names = options.tracks or [name for name, plan in plans().items() if plan.routes]
        with ProcessPoolExecutor(options.jobs) as pool:
            if "rivals" in parts:
                results += pool.map(partial(race_on, options), names)
            if "random" in parts:
                results += pool.map(wander, options.vehicles)
        if "window" in parts:
            results.append(change_tracks(names))
    print("Passed" if results and all(results) else "FAILED")
    return not (results and all(results))


if __name__ == "__main__":
    sys.exit(main())
