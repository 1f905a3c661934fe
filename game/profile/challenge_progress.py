"""The player's best in each challenge that they have done. Each is kept as a record of its own."""

import hashlib
import json

from game.config.bindings import AssistLevel
from game.config.tracks.challenges import ChallengeSpec
from game.files.storage import file_name
from game.profile.records import Record, Records
from game.race.watchers.attempts import ChallengeOutcome

_MODE = "challenge"
_NO_RULES = {"name", "about", "target", "id", "reward", "hidden", "needs", "heading"}
_CENTIMETRES = 100
"""A record's score is a whole number."""


def _key(track: str, spec: ChallengeSpec) -> str:
    """Moving a gate starts a new record. Changing the words or the target does not."""
    rules = spec.model_dump(exclude=_NO_RULES, exclude_defaults=True)
    digest = hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:10]
    return f"{_MODE}.{file_name(track)}.{digest}"


def _best_record(records: Records, track: str, spec: ChallengeSpec) -> Record | None:
    """With any handling: a challenge's target does not change with it."""
    key = _key(track, spec)
    return min(
        filter(None, (records.best(key), records.best_earlier(key))), key=lambda each: each.rank, default=None
    )


def best_of(records: Records, track: str, spec: ChallengeSpec) -> float | None:
    """Seconds, or the metres of a jump. None until it has been done."""
    record = _best_record(records, track, spec)
    if record is None:
        return None
    return record.score / _CENTIMETRES if spec.goal == "jump" else record.time


def assist_in_best(records: Records, track: str, spec: ChallengeSpec) -> AssistLevel:
    return record.assist if (record := _best_record(records, track, spec)) else "off"


def note_done(records: Records, track: str, outcome: ChallengeOutcome, assist: AssistLevel = "off") -> None:
    record = Record(
        track=track,
        mode=_MODE,
        vehicle=outcome.vehicle,
        time=max(round(outcome.seconds, 3), 0.001),
        score=round(outcome.metres * _CENTIMETRES),
        assist=assist,
        listed=False,
    )
    records.submit(_key(track, outcome.challenge.spec), record)
