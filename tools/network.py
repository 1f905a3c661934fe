"""Measures network play over a bad line: python -m tools.network [laps] [picture] [gaps] [eight]

The host and its guests are the game's own, with their encryption. Only the sockets and the clock are
simulated, so the figures do not depend on how busy this machine is. It fails if one misses its aim.
"""

import os
import random
import sys
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np

from game.config.blueprint import load_shipped
from game.engine_setup import set_up_engine
from game.net.guest import Choices
from game.physics.controls import RELEASED, Controls
from game.profile.series import Fixture, Series
from game.race.clock import TICK
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track.loading import Plan
from tools.simulated_network import HOST, Line, SimulatedGame

LAPS = (("coupe", "docks"), ("walker", "canyon"), ("hover", "archipelago"))
_CLEAR = 7.0
"""Metres between two vehicles' centres, beyond which they are away from contact."""
_WINDING = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 130]}, {at: [90, 230]}, {at: [60, 400]}]}\n"


def game_of(track: str, vehicle: str, mode: str, line: Line | None = None, **options) -> SimulatedGame:
    plan = Plan(track)
    return SimulatedGame(
        Series([Fixture(plan, solo(plan.outline(False), load_shipped(vehicle), mode))]), line, **options
    )


def ready(vehicle: str) -> Choices:
    return Choices("Guest", load_shipped(vehicle), ready=True)


def says(words: str, holds: bool) -> bool:
    print("ok    " if holds else "MISSED", words, flush=True)
    return holds


class Watch:
    """Notes, in each of a guest's frames, how far it was corrected and where it shows the others."""

    def __init__(self, game: SimulatedGame) -> None:
        self.corrections, self.shown, self._near_until, game.after_a_frame = [], [], Counter(), self._note

    def _note(self, player) -> None:
        race = player.guest.race
        if not race or race.simulation.clock < 0 or race.simulation.racers[race.racer].finished:
            return
        frame = race.frame_for(race.racer)
        own, others = (
            frame.readings[frame.focus],
            [each for each in frame.readings if each.body != frame.focus],
        )
        if any((each.position - own.position).length() < _CLEAR for each in others):
            self._near_until[race.racer] = race.shown_tick + 0.5 / TICK
        if race.correction is not None:
            self.shown += [(race.shown_tick, each.body, each.position) for each in others]
            if race.shown_tick > self._near_until[race.racer]:
                self.corrections.append(race.correction)

    def says_corrections(self, what: str) -> bool:
        all_of_them = np.array(self.corrections)
        real = all_of_them[all_of_them > 0]
        high = np.percentile(real, 95) if len(real) else 0.0
        counted = f"{len(real)} of {len(all_of_them)} snapshots corrected it"
        return says(f"{what}: {counted}, 95% of those by under {high:.3f} m", high < 0.15)


def moves_of(run: Run) -> tuple[float, int]:
    """The first racer's seconds of drifting, and its boosts, up to the finish."""
    simulation, recording = run.simulation, run.pose_recording
    last = simulation.context.start_tick + round(simulation.racers[0].progress.finish_time / TICK)
    readings = [recording.reading(tick, 0, simulation.roster.blueprints[0]) for tick in range(0, last, 6)]
    boosts = sum(after.boost > 0 == before.boost for before, after in pairwise(readings))
    return sum(each.state == "drift" for each in readings) * 6 * TICK, boosts


def laps() -> bool:
    held = []
    for vehicle, track in LAPS:
        game = game_of(track, vehicle, "trial")
        watch = Watch(game)
        game.join(ready(vehicle))
        online = game.start().finish().racers[0].time
        run = Run(Simulation(game.simulation.setup))
        autopilot = run.simulation.autopilot()
        while not run.simulation.mode.is_over():
            run.step(autopilot())
        offline, here, there = (
            run.simulation.result().racers[0].time,
            moves_of(game.host.last_race.run),
            moves_of(run),
        )
        words = "{:.2f} s as a guest, drifting {:.1f} s with {} boosts; {:.2f} s offline, {:.1f} s and {}"
        held.append(
            says(
                f"{vehicle} on {track}: " + words.format(online, *here, offline, *there),
                abs(online / offline - 1) < 0.01,
            )
        )
        held.append(watch.says_corrections(vehicle))
        game.close()
    return all([*held, other_physics()])


def other_physics() -> bool:
    """The same build predicts the very bits that the host computes. Another kind of machine will not."""
    game = game_of("docks", "coupe", "trial")
    watch, guest = Watch(game), game.join(ready("coupe")).guest
    game.start()
    car = guest.race.simulation.body_of(0)
    car.retune(car.spec.model_copy(update={"mass": car.spec.mass * 1.01}))
    lap = game.finish().racers[0].time
    game.close()
    return watch.says_corrections(f"A guest who predicts with 1% more mass laps in {lap:.2f} s")


def paces(game: SimulatedGame, player, seconds: float) -> np.ndarray:
    """For each frame, the game time that the picture moved on, as a share of the real time."""
    shown = []
    game.after_a_frame = lambda _: shown.append((game.line.now, player.guest.race.shown_tick * TICK))
    game.wait(seconds)
    real, moved = np.diff(shown, axis=0).T
    return moved / real


def frames_to_answer(race, game: SimulatedGame, rate: int) -> int:
    """How many frames after the first with a tick in it a turn of the wheel shows."""
    late = 0
    while True:
        tick = race.simulation.tick
        game.line.move_on(game.line.now + 1 / rate)
        race.advance(1 / rate, [lambda: Controls(steering=1)])
        frame = race.frame_for(race.racer)
        if frame.readings[frame.focus].steering == 1:
            return late
        late += race.simulation.tick > tick


def picture() -> bool:
    held = []
    for rate in (60, 144):
        game = game_of("docks", "coupe", "trial")
        player = game.join(ready("coupe"), rate=rate)
        off = np.abs(paces(game.start().wait(2), player, 12) - 1).max()
        held.append(says(f"At {rate} Hz every frame moves on by its own time, within {off:.1%}", off < 0.03))
        player.guest.race.advance(0.0, [lambda: RELEASED])
        late = frames_to_answer(player.guest.race, game, rate)
        held.append(says(f"At {rate} Hz the vehicle answers {late} frames late", late == 0))
        game.close()
    return all(held)


def interrupted(game: SimulatedGame, what: str, after: float, seconds: float) -> None:
    """Cuts the first guest's line, or freezes that guest or the host, and starts the event meanwhile."""
    player = game.players[0]
    stopped, member = {
        "gap": (game.line.cut, player.host),
        "freeze": (game.frozen, player),
        "host's freeze": (game.frozen, game.host),
    }[what]
    game.until(lambda: game.host.may_start)
    begins = game.line.now + after
    game.every(
        0.01, lambda: (stopped.add if begins <= game.line.now < begins + seconds else stopped.discard)(member)
    )
    game.start()


def gaps() -> bool:
    chance, kept, tries = random.Random(0), 0, 30
    (track := Path(os.environ["SIDESTEP_HOME"]) / "winding.yaml").write_text(_WINDING)
    for number in range(tries):
        game = game_of(str(track), "coupe", "race", Line(seed=number))
        guest = game.join(ready("coupe")).guest
        interrupted(
            game, ("gap", "freeze", "host's freeze")[number % 3], 22 * number / tries, chance.uniform(1, 10)
        )
        result = game.finish()
        kept += result.racers[0].finished and guest.outcome.result == result
        game.close()
    return says(f"{kept} of {tries} results outlast a gap or a freeze of 1 to 10 s", kept == tries)


def eight() -> bool:
    game = game_of("docks", "coupe", "race", seconds=40)
    watch = Watch(game)
    for number in range(8):
        game.join(ready(("coupe", "hatch", "muscle", "rally")[number % 4]))
    game.start()
    began, used = game.line.now, game.host_seconds
    game.finish()
    share, sent = (game.host_seconds - used) / (game.line.now - began), game.line.busiest(HOST) / 1000
    recording, vehicles = game.host.last_race.run.pose_recording, game.simulation.roster.blueprints
    errors = [
        (recording.reading(tick, body, vehicles[body]).position - position).length()
        for tick, body, position in watch.shown[::5]
        if tick < recording.last_tick
    ]
    near, agree = (
        np.percentile(errors, 95),
        all(each.guest.outcome == game.host.outcome for each in game.players),
    )
    game.close()
    return all(
        [
            watch.says_corrections("Among eight"),
            says(f"95% of the time, another is shown within {near:.2f} m of its true place", near < 1.5),
            says(f"The host sends {sent:.0f} kB/s in its busiest five seconds", sent < 150),
            says(f"The host needs {share:.2f} of a core", share < 0.5),
            says("All have the same result", agree),
        ]
    )


def main(names: list[str]) -> int:
    parts = {each.__name__: each for each in (laps, picture, gaps, eight)}
    if not set(names) <= parts.keys():
        sys.exit(__doc__)
    set_up_engine()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SIDESTEP_HOME"] = folder
        held = [parts[name]() for name in names or parts]
    return not all(held)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
