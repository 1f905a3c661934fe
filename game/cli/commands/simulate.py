"""`sidestep simulate`: a run with no window or sound."""

import gc
import time
from argparse import Namespace

from game.cli.common import report, request_of, run_options_of, settings_of, warn
from game.config.blueprint import load_vehicle
from game.physics.controls import RELEASED
from game.profile.event_key import event_id
from game.profile.medals import MEDALS, find_targets, has_targets
from game.race.assist.assist import Assist
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.jobs import run_to_end
from game.race.road.stall import StallTimer
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.replay.run import Run

_USUAL_SECONDS = 10.0
_PATIENCE = 60.0  # s


def _is_hopeless(simulation: Simulation, stalls: list[StallTimer]) -> bool:
    """A tandem goes over the same road again and again, and its judges see to it that it ends."""
    if simulation.tick % TICKS_PER_SECOND or not simulation.mode.counts_laps:
        return False
    racing = (racer for racer in simulation.racers if not simulation.mode.has_finished(racer))
    waits = [
        stalls[racer.index].seconds(racer.progress.distance, simulation.clock)
        for racer in racing
        if racer.progress
    ]
    return min(waits, default=0.0) > _PATIENCE


def _targets(setup: Setup) -> dict[str, float] | None:
    """A tune wins no medals, so its targets are the stock vehicle's, to compare with."""
    if not has_targets(setup):
        return None
    stock = setup.with_vehicles({0: load_vehicle(str(setup.vehicle.path))})
    targets = run_to_end(find_targets(event_id(stock, stock.vehicle).key, stock))
    return dict(zip(MEDALS[1:], targets, strict=True)) if targets else None


def run(options: Namespace) -> int:
    stack = settings_of(options)
    plan, setup, *_ = request_of(options, stack)
    run_options = run_options_of(options, setup.route is not None, _USUAL_SECONDS)
    try:
        simulation = Simulation(setup.revised(track=plan.build(setup.track.reverse)))
        warn((*setup.track.notices, *setup.vehicle.notices))
        recorder = Run(simulation, bool(options.record), run_options.telemetry)
        player = run_options.driver(simulation, lambda: RELEASED)
        if not run_options.autopilot:
            player = Assist(simulation, setup.owner).around(player, stack.settings.controls.assist)
        drivers = [player, *run_options.rival_drivers(simulation)]
        has_bots, stalls = (
            bool(run_options.bot or run_options.rivals),
            [StallTimer() for _ in simulation.racers],
        )
        gc.collect()
        gc.freeze()
        started = time.perf_counter()
        while not run_options.are_met(simulation):
            recorder.step(*[driver() for driver in drivers])
            if has_bots and run_options.ticks is None and _is_hopeless(simulation, stalls):
                warn([f"Nobody has got any further for {_PATIENCE:g} s, so the run ends here."])
                break
        wall = time.perf_counter() - started
    finally:
        gc.unfreeze()
        if run_options.telemetry:
            run_options.telemetry.close()
    shows_targets = options.json and setup.mode_class.medals_by == "targets"
    more = {"targets": _targets(simulation.setup)} if shows_targets else {}
    result = report(options, stack, recorder, wall, **more)
    if not options.json:
        print(f"{simulation.tick * TICK:.2f} s in {wall:.2f} s. State hash {result['state_hash']}.")
        for racer in result["racers"]:
            laps = " ".join(f"{lap:.2f}" for lap in racer["lap_times"]) or "none"
            figures = f"laps: {laps}  resets: {racer['resets']}  score: {racer['score']}"
            figures += f"  assist: {racer['assist']}" if "assist" in racer else ""
            print(f"{racer['vehicle']:10} {figures}  {racer['name']}")
    return 0
