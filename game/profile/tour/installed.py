"""Finds the installed cups, puts them in order, and finds an event by its id."""

from functools import lru_cache
from pathlib import Path

from game.config.catalogue import catalogue
from game.files.errors import InputError, quoted, suggestion
from game.files.paths import MODELS
from game.files.storage import stamp
from game.profile.tour.cups import Cup, TourEvent
from game.profile.tour.season import season_cup_named


@lru_cache(64)
def _shipped_cup(path: Path, saved: object) -> Cup:
    return Cup(path)


def cups() -> dict[str, Cup | InputError]:
    """The shipped ones first, and each after the one that opens it. A broken one stops nothing else."""
    found: dict[str, Cup | InputError] = {}
    for name, path in catalogue("cup").items():
        try:
            found[name] = _shipped_cup(path, stamp(path)) if path.is_relative_to(MODELS) else Cup(path)
        except InputError as error:
            found[name] = error
    depths: dict[str, int] = {}
    for name, cup in list(found.items()):
        try:
            depths[name] = _depth(cup, found) if isinstance(cup, Cup) else 0
        except InputError as error:
            found[name], depths[name] = error, 0

    def order(name: str) -> tuple[bool, int, int]:
        cup = found[name]
        if isinstance(cup, Cup) and cup.is_shipped:
            return False, cup.spec.podiums or 0, depths[name]
        return True, 0, depths[name]

    return {name: found[name] for name in sorted(found, key=order)}


def check_order(cup: Cup) -> None:
    _depth(cup, cups() | {cup.id: cup})


def _depth(cup: Cup, known: dict[str, Cup | InputError]) -> int:
    """How many cups come before it."""
    if cup.spec.after and cup.spec.after not in known:
        raise cup.error(
            "after", f"there is no cup {quoted(cup.spec.after)}. {suggestion(cup.spec.after, known)}"
        )
    before: Cup | InputError | None = cup
    for depth in range(len(known) + 1):
        if not isinstance(before, Cup) or not before.spec.after:
            return depth
        before = known.get(before.spec.after)
    raise cup.error("after", "these cups wait for each other, so none would ever open.")


def find_event(wanted: str) -> TourEvent:
    wanted, found = wanted.strip().lower(), cups()
    cup_id = wanted.partition(".")[0]
    if isinstance(broken := found.get(cup_id), InputError):
        raise broken
    if generated := season_cup_named(cup_id):
        found.setdefault(cup_id, generated)
    events = {event.id: event for cup in found.values() if isinstance(cup, Cup) for event in cup.events}
    if wanted not in events:
        raise InputError("--event", f"unknown event {quoted(wanted)}. {suggestion(wanted, events)}")
    return events[wanted]
