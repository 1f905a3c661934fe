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
_HUNDREDTHS = 100
"""A record's score is a whole number."""


def _digest(spec: ChallengeSpec) -> str:
    rules = spec.model_dump(exclude=_NO_RULES, exclude_defaults=True)
    return hashlib.sha256(json.dumps(rules, sort_keys=True).encode()).hexdigest()[:10]


def _key(track: str, spec: ChallengeSpec) -> str:
    """Moving a gate starts a new record. Changing the words or the target does not."""
    return f"{_MODE}.{file_name(track)}.{_digest(spec)}"


def lasting_id(spec: ChallengeSpec) -> str:
    """Under it, it stays done."""
    return spec.id or _digest(spec)


def best_record(records: Records, track: str, spec: ChallengeSpec) -> Record | None:
    """With any handling: a challenge's target does not change with it."""
    key = _key(track, spec)
    return min(
        filter(None, (records.best(key), records.best_earlier(key))), key=lambda each: each.rank, default=None
    )


def figure_of(spec: ChallengeSpec, record: Record) -> float:
    """Seconds, or else metres, points or km/h."""
    return record.score / _HUNDREDTHS if spec.wants_more else record.time


def best_of(records: Records, track: str, spec: ChallengeSpec) -> float | None:
    """None until it has been done."""
    return figure_of(spec, record) if (record := best_record(records, track, spec)) else None


def note_done(records: Records, track: str, outcome: ChallengeOutcome, assist: AssistLevel = "off") -> None:
    record = Record(
        track=track,
        mode=_MODE,
        vehicle=outcome.vehicle,
        time=max(round(outcome.seconds, 3), 0.001),
        score=round((outcome.metres + outcome.score) * _HUNDREDTHS),
        assist=assist,
        listed=False,
    )
    records.submit(_key(track, outcome.challenge.spec), record)
