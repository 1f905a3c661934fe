"""A new road every day: the generated track whose seed is the date in UTC."""

import re
from datetime import UTC, date, datetime
from typing import Any

from game.files.errors import InputError
from game.track.generate import PLACES, generate, theme_of

DAILY = "daily"
PLACES_BEGIN = date(2027, 1, 1)
"""From this day on the roads are of the second edition, and the days take the places in turn."""


def today() -> date:
    return datetime.now(UTC).date()


def seed_of(day: date) -> int:
    """The date's digits, such as 20270314."""
    return day.year * 10_000 + day.month * 100 + day.day


def theme_on(day: date) -> str:
    days = (day - PLACES_BEGIN).days
    return theme_of(seed_of(day)) if days < 0 else PLACES[days % len(PLACES)]


def track_of(day: date) -> dict[str, Any]:
    """As its file would give it."""
    return generate(seed_of(day), theme_on(day), 1 if day < PLACES_BEGIN else 2)


def daily_id(day: date) -> str:
    """Each day's track has an id, and so records, of its own."""
    return f"{DAILY}-{day.isoformat()}"


def day_of(track_id: str) -> date | None:
    """None for an id that is not a day's."""
    if not (found := re.fullmatch(rf"{DAILY}-(\d{{4}})-(\d\d)-(\d\d)", track_id, re.ASCII)):
        return None
    try:
        return date(*map(int, found.groups()))
    except ValueError:
        return None


def day_asked_for(name: str) -> date | None:
    """Today for `daily`, and an earlier day for its id. None for any other name."""
    name = name.strip().lower()
    day = today() if name == DAILY else day_of(name)
    if day and day > today():
        raise InputError("track", f"{name} is not out yet. In UTC it is {today()}.")
    return day
