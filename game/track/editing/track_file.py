"""The file that a track is edited from and saved to."""

from dataclasses import dataclass
from pathlib import Path

from game.config.commented import plain
from game.config.spec import validate
from game.config.tracks.track import TrackSpec
from game.files.document import MAX_BYTES, parse_document
from game.files.errors import InputError
from game.files.storage import stamp
from game.files.text import read_text
from game.files.yaml_update import rewritten
from game.track.editing.values import Data


@dataclass(frozen=True)
class TrackFile:
    path: Path
    text: str = ""
    """As it was last read or written. A copy starts with its original's."""
    is_saved: bool = False
    """False until there is such a file."""

    @classmethod
    def read(cls, path: Path) -> "TrackFile":
        return cls(path, read_text(path, MAX_BYTES), True)

    def values(self, text: str | None = None) -> Data:
        document = parse_document(self.text if text is None else text, self.path)
        values: Data = plain(validate(TrackSpec, [document]))
        return values

    def text_for(self, data: Data) -> str:
        """With these values, and with every comment that it has now."""
        if (old := self.values()) == (data := _tidy(data)):
            return self.text
        return rewritten(self.text, old, data, lambda text: self.values(text) == data)

    def has_changed_outside(self) -> bool:
        """A file that is gone has nothing to lose."""
        if not stamp(self.path):
            return False
        try:
            return not self.is_saved or read_text(self.path, MAX_BYTES) != self.text
        except InputError:
            return True


def _tidy(data: Data) -> Data:
    """As reading it back would give it, and in the usual order of keys."""
    values: Data = plain(TrackSpec.model_validate(data))
    return values
