"""What the records and the Tour's results prove of a career, also from before its totals were kept."""

import re
from collections.abc import Iterable
from functools import lru_cache

from game.config.catalogue import catalogue
from game.config.vehicles.kinds import CLASSES, KINDS
from game.files.errors import InputError
from game.profile.career import Totals
from game.profile.medals import WINS
from game.profile.records import Record, Records
from game.profile.tour.progress import Tour
from game.race.modes import MODES
from game.track.loading import Plan
from game.track.model import Route


@lru_cache(64)
def _routes(track: str) -> dict[str, Route]:
    try:
        return Plan(track).routes
    except InputError:
        return {}


def _metres(key: str, record: Record) -> float:
    """Nothing for a road that is gone, or a mode with no finish line."""
    mode = MODES[record.mode]
    if not mode.counts_laps or record.track not in catalogue("track"):
        return 0.0
    routes = _routes(record.track)
    kind = KINDS[
        next((name for name, ids in CLASSES.items() if record.vehicle in ids and name in KINDS), "car")
    ]
    named = next((part for part in key.split(".")[2:] if part in routes), None)
    route, laps = routes.get(mode.route_for(kind, routes, named)), re.search(r"\.(\d+)laps", key)
    return route.length * (int(laps[1]) if laps else 1) if route else 0.0


def _of_records(records: Iterable[tuple[str, Record]]) -> Totals:
    totals = Totals()
    for key, record in records:
        level = re.search(r"\.\d+(easy|medium|hard|expert)", key)
        has_won = any(level and level[1] == name and record.medal == medal for name, medal in WINS.items())
        sums = {
            "finishes": 1.0,
            "wins": float(has_won),
            "seconds": record.time,
            "metres": _metres(key, record),
        }
        totals = totals.plus(
            Totals(sums=sums, roads={record.track: record.time}, vehicles={record.vehicle: record.time})
        )
    return totals


def with_what_is_proven(kept: Totals, records: Records, tour: Tour) -> Totals:
    """Earlier releases kept no totals, so their records are added. Today's only set a floor."""
    runs = [(key, record) for key, record in records.every() if record.mode in MODES]
    earlier, current = (
        _of_records(each for each in runs if each[1].is_earlier == was) for was in (True, False)
    )
    # Of the Tour, only the events that are driven alone leave a record.
    raced = [
        tour.best(each) for cup in tour.cups for each in cup.events if MODES[each.spec.mode].usual_rivals
    ]
    places = [each.place for each in raced if each]
    return kept.at_least(current.plus(Totals(sums={"finishes": len(places), "wins": places.count(1)}))).plus(
        earlier
    )
