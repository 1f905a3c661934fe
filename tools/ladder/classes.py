"""The rungs for a class of cars as a whole: its cars are evenly matched, and each is the best somewhere."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import product
from statistics import fmean
from typing import get_args

from game.config.vehicles.kinds import CLASS_LAPS, CLASSES, CarClass
from tools.ladder.rungs import Outcome

CAR_CLASSES = {name: CLASSES[name] for name in get_args(CarClass)}
WIDEST_SPREAD = 1.03
"""The mean lap of a class's slowest car, over that of its fastest. Its `CLASS_LAPS` counts as one."""
BEST_TRACKS = {
    "street": {"minnow": "sidings", "parcel": "oldtown", "liner": "canyon", "hauler": "sands"},
    "sport": {"coupe": "archipelago", "hatch": "docks", "muscle": "canyon", "rally": "glacier"},
    "pro": {"gyre": "playground", "shard": "toybox", "static": "afterhours", "squall": "sands"},
}
Laps = Mapping[str, float]
"""By track, the seconds for both ways round."""


def laps_of(car: str, results: Mapping[str, float]) -> Laps:
    """From the medals' table, in each track's own weather."""
    ways: dict[tuple[str, bool], float] = {}
    for key, seconds in results.items():
        track, *words = key.split(".")
        if {"trial", car} <= set(words):
            # The Tour's events in other weather come last.
            ways.setdefault((track, "reverse" in words), seconds)
    return {track: seconds + ways[track, True] for (track, reverse), seconds in ways.items() if not reverse}


def paces(results: Mapping[str, float]) -> dict[str, float]:
    """Each car's lap over the `sport` cars' mean, as a mean over all roads."""
    laps = {car: laps_of(car, results) for cars in CAR_CLASSES.values() for car in cars}
    usual = {track: fmean(laps[car][track] for car in CLASSES["sport"]) for track in laps["coupe"]}
    return {car: fmean(own[track] / usual[track] for track in usual) for car, own in laps.items()}


def _is_the_best(driver: str, car: str, track: str, times: Mapping[str, float]) -> bool:
    ratio = times[car] / min(seconds for other, seconds in times.items() if other != car)
    print(f"{driver}: the {car} takes {ratio:.3f} of the next car's time on {track}", "FAILED" * (ratio > 1))
    return ratio <= 1


def classes_are_even(results: Mapping[str, float]) -> bool:
    """By the medals' table, which has the best AI's lap of every car on every road."""
    good, pace = True, paces(results)
    for name, cars in CAR_CLASSES.items():
        own = [pace[car] for car in cars]
        span = (*own, CLASS_LAPS[name])
        good &= (holds := max(span) <= WIDEST_SPREAD * min(span))
        print(f"{name}:", ", ".join(f"{car} {pace[car]:.3f}" for car in cars), "" if holds else "FAILED")
        for car, track in BEST_TRACKS[name].items():
            times = {each: laps_of(each, results)[track] for each in cars}
            good &= _is_the_best("the table", car, track, times)
    return good


def best_tracks_hold(outcomes: Sequence[Outcome]) -> bool:
    """Each car is the fastest of its class on its own track, over both ways round, whoever drives."""
    good = True
    for rung, tracks in product(("best AI", "simple bot", "long search"), BEST_TRACKS.values()):
        for car, track in tracks.items():
            times: Counter[str] = Counter()
            for each in outcomes:
                if (each.rung, each.track) == (rung, track) and each.vehicle in tracks:
                    times[each.vehicle] += each.lap.time
            good &= len(times) < len(tracks) or _is_the_best(rung, car, track, times)
    return good
