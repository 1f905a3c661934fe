"""python -m tools.ladder [TRACK ...] [--laps N] [--way WAY] [--no-races] [--parts PART ...] [--jobs N]"""

import argparse
import math
import os
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain

from game.config.blueprint import load_shipped
from game.config.vehicles.kinds import CAR, CLASSES, shipped_of
from game.profile.inventory import plans
from game.profile.medals import shipped_results
from game.track import load_track
from tools.ladder.classes import CAR_CLASSES, best_tracks_hold, classes_are_even
from tools.ladder.hunt.events import Hunt, all_hunts
from tools.ladder.hunt.search import hunt, sample_of
from tools.ladder.key_rungs import climb_with_keys, medals_mean_the_same, the_first_car_forgives_most
from tools.ladder.long_search import search_one_track
from tools.ladder.movers import climb_in_movers
from tools.ladder.rungs import RULES, Outcome, climb_in_cars
from tools.ladder.tandem import climb_in_tandem
from tools.ladder.weaving import weaving_ratio
from tools.pilots.roads import Road, world_of

WAYS = {"forward": [False], "reverse": [True], "both": [False, True]}
PARTS = ("classes", "cars", "movers", "keys", "search", "weaving", "tandem", "hunt")


def chosen(options: argparse.Namespace, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if name in (options.vehicles or names))


def climb(options: argparse.Namespace, place: tuple[str, bool]) -> list[Outcome]:
    classes = [cars for each in CAR_CLASSES.values() if (cars := chosen(options, each))]
    movers = chosen(options, CLASSES["walker"] + CLASSES["hover"])
    parts = {
        "cars": lambda track: chain(
            *(climb_in_cars(track, options.laps, options.races, cars) for cars in classes)
        ),
        "movers": lambda track: climb_in_movers(track, movers),
        "keys": lambda track: climb_with_keys(track, options.laps, options.vehicles),
        "search": lambda _: search_one_track(Road(*place), options.generations, options.vehicles),
    }
    outcomes = []
    for each in chain.from_iterable(
        parts[name](world_of(Road(*place)).track) for name in options.parts if name in parts
    ):
        outcomes.append(each)
        result = (
            f"place {each.place}" if each.place else f"{each.lap.time:6.2f} s {each.ratio:5.3f} {each.medal}"
        )
        knocks = f"{each.lap.walls} walls, {each.lap.resets} resets"
        print(f"{each.event:30}{each.rung:27}{result:24}{knocks}", "" if each.holds else "FAILED", flush=True)
    return outcomes


def fair_play_wins(options: argparse.Namespace, place: tuple[str, bool]) -> bool:
    """In the first car of each class, or in those that are named."""
    named, firsts = chosen(options, shipped_of(CAR.id)), [cars[0] for cars in CAR_CLASSES.values()]
    good, track = True, load_track(*place)
    for bout in chain(*(climb_in_tandem(track, car) for car in (named if options.vehicles else firsts))):
        good &= bout.holds
        print(bout, "" if bout.holds else "FAILED", flush=True)
    return good


def chosen_hunts(options: argparse.Namespace) -> list[Hunt]:
    hunts = [
        each
        for each in all_hunts()
        if each.track in (options.tracks or [each.track])
        and each.reverse in WAYS[options.way]
        and set(options.only) <= set(each.name.split())
    ]
    return hunts if options.every or not hunts else sample_of(hunts, options.seed)


def no_trick_works(options: argparse.Namespace, seconds: float, each: Hunt) -> bool:
    catch = hunt(each, options.tries, options.seed, seconds)
    print(catch, flush=True)
    return catch.holds


def weaving_loses(name: str) -> bool:
    least, most = sorted(weaving_ratio(load_shipped(name), speed) for speed in (15, 30))
    holds = 1 < least <= most < math.inf
    print(f"{name}: weaving takes {least:.3f} to {most:.3f} of the straight time", "" if holds else "FAILED")
    return holds


def summarise(outcomes: list[Outcome]) -> bool:
    print("\n| Driver | Runs | Times the best AI's lap | Medals | Failed |\n|---|---|---|---|---|")
    for rung in RULES:
        if own := [each for each in outcomes if each.rung == rung]:
            ratios, medals = [each.ratio for each in own], Counter(each.medal for each in own)
            span = f"{min(ratios):.2f} to {max(ratios):.2f}".replace("inf", "given up")
            won = ", ".join(f"{count} {medal}" for medal, count in medals.most_common())
            if own[0].place:
                span, won = "", f"best place {min(each.place for each in own)}"
            print(f"| {rung} | {len(own)} | {span} | {won} | {sum(not each.holds for each in own)} |")
    newcomers = [each.medal != "none" for each in outcomes if each.rung == "newcomer"]
    return all(each.holds for each in outcomes) and (not newcomers or 2 * sum(newcomers) > len(newcomers))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", help="default: all")
    parser.add_argument("--laps", type=int, default=8, help="of each search; the first five are its openings")
    parser.add_argument("--generations", type=int, default=20, help="of the long search, each of ten laps")
    parser.add_argument("--vehicles", nargs="+", default=(), help="of all parts but the hunt; default: all")
    parser.add_argument("--way", choices=WAYS, default="both")
    parser.add_argument("--no-races", dest="races", action="store_false")
    parser.add_argument("--jobs", type=int, help="processes; default: one for each core")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--tries", type=int, default=20, help="of the hunt in each event, after its openings")
    parser.add_argument("--seed", type=int, default=0, help="of the hunt")
    parser.add_argument(
        "--only", nargs="+", default=(), help="hunt the events with these words in their names"
    )
    parser.add_argument("--minutes", type=float, default=10, help="of processor time for the hunt's sample")
    parser.add_argument("--every", action="store_true", help="hunt every event in full, and not a sample")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["SIDESTEP_HOME"] = home
        names = options.tracks or [name for name, plan in plans().items() if plan.routes]
        places = [(name, reverse) for reverse in WAYS[options.way] for name in names]
        with ProcessPoolExecutor(options.jobs) as pool:
            outcomes = [each for found in pool.map(partial(climb, options), places) for each in found]
            battles = list(
                pool.map(partial(fair_play_wins, options), places if "tandem" in options.parts else ())
            )
            weavers = chosen(options, shipped_of(CAR.id) + CLASSES["hover"])
            weaves = list(pool.map(weaving_loses, weavers if "weaving" in options.parts else ()))
            hunts = chosen_hunts(options) if "hunt" in options.parts else []
            if "hunt" in options.parts and not hunts:
                parser.error("there is no such event to hunt")
            seconds = math.inf if options.every else 60 * options.minutes / max(len(hunts), 1)
            hunted = list(pool.map(partial(no_trick_works, options, seconds), hunts))
        good = (not outcomes or summarise(outcomes)) and all(battles) and all(weaves) and all(hunted)
        good &= best_tracks_hold(outcomes)
        if "keys" in options.parts and not options.tracks:
            good &= medals_mean_the_same(outcomes)
            good &= bool(options.vehicles) or the_first_car_forgives_most(outcomes)
        if "classes" in options.parts:
            good &= classes_are_even(shipped_results())
    print("Passed" if good else "FAILED")
    return not good


if __name__ == "__main__":
    sys.exit(main())
