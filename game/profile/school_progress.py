"""Which lessons the player has passed. Each is kept as a record of its own."""

from game.profile.medals import Medal
from game.profile.records import Record, Records
from game.race.school import Lesson

_MODE = "school"
_FIRST_DRIVE = "school.first"


def passed_lessons(records: Records) -> set[str]:
    return {lesson for lesson, mode in records.medals() if mode == _MODE}


def note_passed(records: Records, lesson: Lesson, seconds: float) -> None:
    record = Record(track=lesson.id, mode=_MODE, vehicle=lesson.vehicle, time=seconds)
    records.submit(f"{_MODE}.{lesson.id}", record)


def first_medal(records: Records) -> Medal:
    return records.medal(_FIRST_DRIVE)


def is_new_player(records: Records) -> bool:
    """Until they have finished or skipped the first drive, or have any other record."""
    return records.is_empty()


def note_first_drive(records: Records, seconds: float | None) -> None:
    """With no time, it was skipped."""
    medal: Medal = "none" if seconds is None else "bronze"
    record = Record(track="first", mode=_MODE, vehicle="coupe", time=seconds or 3600, medal=medal)
    records.submit(_FIRST_DRIVE, record)
