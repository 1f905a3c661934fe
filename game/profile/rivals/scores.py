"""The score between the player and each rival, and what the rival remembers of their last meeting."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from filelock import FileLock
from pydantic import Field, NonNegativeInt

from game.config.spec import Spec
from game.files.errors import InputError, UnreadableError
from game.files.retries import save_or_retry
from game.files.storage import stamp, write_atomically
from game.profile.result_files import ResultFiles
from game.race.cast import Character
from game.race.watchers.encounters import Meeting

_LOCK_WAIT = 1.0  # s; a save holds it for far less


class Score(Spec):
    """From the player's side."""

    wins: NonNegativeInt = 0
    losses: NonNegativeInt = 0
    streak: int = 0
    """Wins in a row. Below zero, the rival's."""
    grudge: bool = False
    """Whether the player rammed them when they last met."""
    said: dict[str, NonNegativeInt] = Field(default_factory=dict)
    """How often they have spoken on each occasion, so that their lines take turns."""

    def after(self, meeting: Meeting) -> "Score":
        streak = max(self.streak, 0) + 1 if meeting.won else min(self.streak, 0) - 1
        wins, losses = self.wins + meeting.won, self.losses + (not meeting.won)
        return Score(wins=wins, losses=losses, streak=streak, grudge=meeting.rammed, said=self.said)


class _ScoreFile(Spec):
    version: int = 1
    rivals: dict[str, Score] = Field(default_factory=dict)


class Scores:
    def __init__(self, notices: list[str]) -> None:
        self._files, self._notices = ResultFiles("rivals", _ScoreFile, notices), notices
        self._path = self._files.folder / "scores.json"
        self._scores: dict[str, Score] = {}
        with suppress(InputError):
            self._scores = self._read()

    def against(self, rival: Character) -> Score:
        return self._scores.get(rival.id, Score())

    def record(self, meetings: Sequence[Meeting], said: Sequence[tuple[Character, str]] = ()) -> None:
        """One run's, and who spoke on which occasion. It adds to what another game has saved meanwhile."""

        def added_to(scores: dict[str, Score]) -> dict[str, Score]:
            scores = scores | {
                each.rival.id: scores.get(each.rival.id, Score()).after(each) for each in meetings
            }
            for rival, occasion in said:
                score = scores.get(rival.id, Score())
                scores[rival.id] = score.model_copy(
                    update={"said": dict(Counter(score.said) + Counter([occasion]))}
                )
            return scores

        def save() -> None:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                with FileLock(self._path.with_suffix(".lock"), timeout=_LOCK_WAIT):
                    scores = added_to(self._read())
                    write_atomically(self._path, _ScoreFile(rivals=scores).model_dump_json(indent=1))
            except OSError as error:
                cause = error.strerror or "another game is writing it"
                raise InputError(self._path, f"cannot be written: {cause}.") from None
            self._scores = scores

        self._scores = added_to(self._scores)
        self._notices += save_or_retry(save, save)

    def _read(self) -> dict[str, Score]:
        """It raises for a file that must not be written over. A damaged one is set aside."""
        if not stamp(self._path):
            return {}
        try:
            found = self._files.parsed(self._path)
        except InputError as error:
            self._files.pass_over(self._path, error)
            if isinstance(error, UnreadableError) or stamp(self._path):
                raise
            return {}
        if found is None:
            raise InputError(self._path, "is from a newer Sidestep. Update the game.")
        return found.rivals
