"""Which lessons the player has passed. Each is kept as a record of its own."""

from game.profile.records import Record, Records
from game.race.school import Lesson

_MODE = "school"


def passed_lessons(records: Records) -> set[str]:
    return {lesson for lesson, mode in records.medals() if mode == _MODE}


def note_passed(records: Records, lesson: Lesson, seconds: float) -> None:
    record = Record(track=lesson.id, mode=_MODE, vehicle=lesson.vehicle, time=seconds)
    records.submit(f"{_MODE}.{lesson.id}", record)
