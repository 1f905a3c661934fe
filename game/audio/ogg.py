"""Ogg Vorbis files, decoded by Panda3D."""

from pathlib import Path

import numpy as np
from panda3d.core import Datagram, MovieAudio

from game.audio.clip import Signal
from game.files.paths import panda_path

_UNREADABLE = "is not an Ogg Vorbis file that can be read"


class OggReader:
    """Reads a stretch at a time, as `WavReader` does. A ValueError says what is wrong with the file."""

    def __init__(self, path: Path) -> None:
        # Panda3D gives no reason, so the system is asked first.
        path.open("rb").close()
        cursor = MovieAudio.get(panda_path(path)).open() if path.suffix.lower() in (".ogg", ".oga") else None
        if not cursor or not 0 < cursor.length() < 1e9 or not 1000 <= cursor.audio_rate() <= 384000:
            raise ValueError(_UNREADABLE)
        self._cursor, self._position = cursor, 0
        self.rate, self.channels = cursor.audio_rate(), cursor.audio_channels()
        self.frames = round(cursor.length() * self.rate)

    def read(self, start: int, count: int) -> Signal:
        """Exact where it goes on from the last stretch. A jump may land a frame off, and starts blurred."""
        if start != self._position:
            self._cursor.seek(start / self.rate)
        decoded, self._position = Datagram(), start + count
        self._cursor.read_samples(count, decoded)
        return np.asarray(np.frombuffer(decoded.get_message(), "<i2").reshape(-1, self.channels) / 32767)

    def close(self) -> None:
        del self._cursor
