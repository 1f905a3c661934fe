"""Measures the driving assist: python -m tools.assist [TRACK:VEHICLE ...] [--drivers NAME ...]

Each driver laps each event with each level. The assist must help those who are late, must not make the best
AI faster, and must not win more than bronze for one who only holds keys down.
"""

import argparse
import math
import sys
from collections import deque
from functools import cache
from statistics import mean

from game.config.bindings import ASSIST_LEVELS, AssistLevel, ControlSettings
from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from game.physics.scalars import clamp, toward
from game.profile.medals import MEDALS, medal_against, targets_from
from game.race.assist.assist import Assist
from game.race.clock import TICK
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from tools.ladder.drivers import best_ai
from tools.ladder.laps import Event, Lap, MakeDriver
from tools.ladder.newcomer import Newcomer

EVENTS = (
    *("docks:coupe", "docks:hatch", "pass:muscle", "canyon:rally", "city:coupe", "glacier:coupe"),
    *("playground:hatch", "docks:hover", "archipelago:dart", "canyon:walker"),
    *("docks:minnow", "city:parcel", "pass:liner", "glacier:hauler"),
    *("canyon:gyre", "docks:shard", "city:static", "glacier:squall"),
)
_LATE, _LOOK_EVERY = round(0.2 / TICK), round(0.05 / TICK)
_SLOWEST = 2.5  # times the best AI's lap


class LateKeys:
    """Aims at the road ahead, and taps the handbrake when that lies far to one side, all 200 ms late."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._heading, self._wheel = simulation, 0.0, 0.0
        self._keys, self._steering_speed = Controls(), ControlSettings().steering_speed
        self._on_their_way = deque([self._keys] * _LATE)

    def __call__(self) -> Controls:
        if not self._simulation.tick % _LOOK_EVERY and self._simulation.clock > 0:
            self._keys = self._decide()
        self._on_their_way.append(self._keys)
        keys = self._on_their_way.popleft()
        rate = self._steering_speed * (1.0 if keys.steering * self._wheel > 0 else 1.8)
        self._wheel = toward(self._wheel, keys.steering, rate * TICK)
        return keys._replace(steering=self._wheel)

    def _decide(self) -> Controls:
        simulation, course = self._simulation, self._simulation.course
        now, here = simulation.player_body.reading(), simulation.racers[0].progress.position.sample
        way = now.velocity if now.forward_speed > 3 else now.rotation.get_forward()
        heading = math.atan2(way.y, way.x)
        turning = clamp(math.remainder(heading - self._heading, math.tau) / (_LOOK_EVERY * TICK), -2, 2)
        is_car = simulation.player_body.spec.traits.has_wheels
        target = course.shifted(here, round((6 + 0.7 * now.speed) / course.step))
        # Only the racing line leads a hover craft past the buoys.
        gap = course.point(target, 0.0 if is_car else course.line_offsets[target]) - now.position
        error = math.degrees(math.remainder(math.atan2(gap.y, gap.x) - heading, math.tau) - 0.3 * turning)
        self._heading, left = heading, (error > 2) - (error < -2)
        sliding = now.state == "drift" and now.slip * left > 6
        if not is_car:
            return Controls(1, steering=-left)
        slides = abs(error) > 14 and now.speed > 10 and not sliding
        bends = ((course.shifted(here, ahead), ahead * course.step) for ahead in range(0, 40, 3))
        safe = min(math.sqrt(22 / max(abs(course.curvatures[at]), 1e-3) + 14 * far) for at, far in bends)
        return Controls(float(now.speed < safe), float(now.speed > safe + 2), float(slides), steering=-left)


def holding(**keys: float) -> MakeDriver:
    return lambda simulation: lambda: Controls(**keys)


DRIVERS: dict[str, MakeDriver] = {
    "late": LateKeys,
    "newcomer": Newcomer,
    "ai": best_ai,
    "w": holding(accelerate=1),
    "w+space": holding(accelerate=1, handbrake=1, jump=1),
}


def assisted(make_driver: MakeDriver, level: AssistLevel) -> MakeDriver:
    return lambda simulation: Assist(simulation, 0).around(make_driver(simulation), level)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("events", nargs="*", default=EVENTS)
    parser.add_argument("--drivers", nargs="+", choices=DRIVERS, default=list(DRIVERS))
    parser.add_argument("--levels", nargs="+", choices=ASSIST_LEVELS, default=ASSIST_LEVELS)
    options, tracks, good = parser.parse_args(), cache(load_track), True
    rows: dict[tuple[str, str], list[tuple[float, int]]] = {}
    for track, vehicle in (each.split(":") for each in options.events):
        event = Event(solo(tracks(track), load_shipped(vehicle), "trial"))
        best: Lap = event.drive(best_ai)
        for name in options.drivers:
            if name == "newcomer" and not event.setup.vehicle.spec.traits.has_wheels:
                continue
            holds_keys, line = name.startswith("w"), ""
            for level in [each for each in options.levels if each == "full" or not holds_keys]:
                is_known = (name, level) == ("ai", "off")
                lap = best if is_known else event.drive(assisted(DRIVERS[name], level), _SLOWEST * best.time)
                ratio = min(lap.time / best.time, _SLOWEST)
                medal = medal_against(targets_from(best.time, event.setup), "trial", lap.time)
                passed = MEDALS.index(medal) <= 1 if holds_keys else name != "ai" or ratio >= 1
                good &= passed
                rows.setdefault((name, level), []).append((ratio, lap.walls))
                line += f"{level} {ratio:.3f} {lap.walls:2} walls {lap.resets} resets {medal:8}"
                line += "" if passed else "FAILED "
            print(f"{event!s:18}{name:9}{line}", flush=True)
    print("\n| Driver | Assist | Times the best AI's lap | Walls a lap |\n|---|---|---|---|")
    means = {key: [mean(column) for column in zip(*laps, strict=True)] for key, laps in rows.items()}
    for (name, level), (ratio, walls) in means.items():
        print(f"| {name} | {level} | {ratio:.2f} | {walls:.1f} |")
    late = [figures for (name, _), figures in means.items() if name == "late"]
    good &= all(list(column) == sorted(column, reverse=True) for column in zip(*late, strict=True))
    print("Passed" if good else "FAILED")
    return not good


if __name__ == "__main__":
    sys.exit(main())
