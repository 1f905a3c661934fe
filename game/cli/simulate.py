"""`sidestep simulate`: a run with no window or sound."""

import gc
import time
from argparse import Namespace
from dataclasses import replace

from game.cli.common import orders_of, report, settings_of, setup_of, warn
from game.physics.controls import RELEASED
from game.race.clock import TICK
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan

_USUAL_SECONDS = 10.0


def run(options: Namespace) -> int:
    stack, plan = settings_of(options), Plan(options.track or "playground")
    setup = setup_of(options, stack, plan)
    orders = orders_of(options, _USUAL_SECONDS)
    try:
        simulation = Simulation(replace(setup, track=plan.build(options.reverse, lambda _: None)))
        warn((*setup.track.notices, *setup.vehicle.notices))
        drive, driver = (
            Run(simulation, bool(options.record), orders.telemetry),
            orders.driver(simulation, lambda: RELEASED),
        )
        gc.collect()
        gc.freeze()
        started = time.perf_counter()
        while not orders.are_met(simulation):
            drive.step(driver())
        wall = time.perf_counter() - started
    finally:
        gc.unfreeze()
        if orders.telemetry:
            orders.telemetry.close()
    result = report(options, stack, drive, wall)
    if not options.json:
        print(f"{simulation.tick * TICK:.2f} s in {wall:.2f} s. State hash {result['state_hash']}.")
        for racer in result["racers"]:
            laps = " ".join(f"{lap:.2f}" for lap in racer["lap_times"]) or "none"
            print(f"{racer['vehicle']:10} laps: {laps}  resets: {racer['resets']}  score: {racer['score']}")
    return 0
