"""The days whose roads the player has finished. It is all read from the records."""

from collections.abc import Container
from datetime import date, timedelta

from game.profile.medals import MEDALS, Medal
from game.profile.records import Records
from game.track.daily import DAILY, day_of


def days_driven(records: Records) -> dict[date, Medal]:
    """With each day's best medal, in any event and vehicle."""
    worst_first = sorted(records.starting(DAILY), key=lambda record: MEDALS.index(record.medal))
    return {day: record.medal for record in worst_first if (day := day_of(record.track))}


def streak(days: Container[date], today: date) -> int:
    """Days in a row. Today's road has until midnight to keep it going."""
    last, count = today if today in days else today - timedelta(1), 0
    while last - timedelta(count) in days:
        count += 1
    return count
