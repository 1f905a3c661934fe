"""`sidestep simulate`: a run with no window or sound."""

import gc
import time
from argparse import Namespace
from dataclasses import replace

from game.cli.common import report, request_of, run_options_of, settings_of, warn
from game.physics.controls import RELEASED
from game.race.clock import TICK
from game.race.simulation import Simulation
from game.replay.run import Run

_USUAL_SECONDS = 10.0


def run(options: Namespace) -> int:
    stack = settings_of(options)
    plan, setup, *_ = request_of(options, stack)
    run_options = run_options_of(options, _USUAL_SECONDS)
    try:
        simulation = Simulation(replace(setup, track=plan.build(setup.track.reverse, lambda _: None)))
        warn((*setup.track.notices, *setup.vehicle.notices))
        recorder = Run(simulation, bool(options.record), run_options.telemetry)
        driver = run_options.driver(simulation, lambda: RELEASED)
        gc.collect()
        gc.freeze()
        started = time.perf_counter()
        while not run_options.are_met(simulation):
            recorder.step(driver())
        wall = time.perf_counter() - started
    finally:
        gc.unfreeze()
        if run_options.telemetry:
            run_options.telemetry.close()
    result = report(options, stack, recorder, wall)
    if not options.json:
        print(f"{simulation.tick * TICK:.2f} s in {wall:.2f} s. State hash {result['state_hash']}.")
        for racer in result["racers"]:
            laps = " ".join(f"{lap:.2f}" for lap in racer["lap_times"]) or "none"
            figures = f"laps: {laps}  resets: {racer['resets']}  score: {racer['score']}"
            print(f"{racer['vehicle']:10} {figures}  {racer['name']}")
    return 0
