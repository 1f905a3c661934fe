"""Plays the music on a thread of its own, so that it goes on through a slow frame or the loading of a track.

Music is streamed, because the stems of one piece would take 50 MB and a second to decode.
"""

import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from game.audio.music.director import Mood
from game.audio.music.pieces import MUSIC, StemMix
from game.audio.music.playlist import Playlist, Song, unreadable
from game.audio.music.stream import Stream
from game.audio.output import SoundOutput
from game.files.paths import player_folder
from game.physics.scalars import easing, toward

Sting = Literal["master", "medal", "record", "win", "loss", "podium"]
"""A few bars of music that mark a result."""

_EVERY = 0.03  # s
_AHEAD, _AHEAD_IN_A_STALL = 0.6, 2.5
"""Seconds of queued sound. A long call into Bullet or numpy can hold up this thread too."""
_MARGIN, _SHRINK = 3, 0.2
"""The queue covers so many times the longest recent wait, and then shrinks by so many seconds a second."""
_STALL = 0.2  # s without a frame
_CROSS_FADE = 0.7  # s
_UNDER_A_STING = 0.03
"""A sting has a key of its own, so the piece all but stops for it."""


class MusicRequest(NamedTuple):
    piece: str
    mood: Mood
    volume: float
    own_music: bool
    """Whether the player's files, if there are any, play instead of the piece."""


class MusicPlayer:
    """The game only leaves requests and stings here. Everything else belongs to the thread."""

    def __init__(self, output: SoundOutput, notices: list[str]) -> None:
        self._output, self._notices = output, notices
        self._playlist = Playlist(player_folder() / "music", notices)
        self._request: MusicRequest | None = None
        self._requested_at = self._volume = 0.0
        self._stings: deque[Sting] = deque(maxlen=1)
        self._chosen: tuple[str, bool] | None = None
        self._current: Stream | None = None
        self._sting: Stream | None = None
        self._leaving: list[Stream] = []
        self._damaged: set[str] = set()
        self._closing = threading.Event()
        self._device_lock = threading.Lock()
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)

    def request(self, request: MusicRequest) -> None:
        self._request, self._requested_at = request, time.monotonic()
        if request.volume and not self._thread.ident:
            self._thread.start()

    def sting(self, name: Sting) -> None:
        self._stings.append(name)

    @contextmanager
    def changing_device(self) -> Iterator[None]:
        """Holds the thread meanwhile. The piece or song then fades in again from where it was."""
        with self._device_lock:
            for stream in filter(None, (self._sting, *self._leaving)):
                stream.close()
            self._sting, self._leaving = None, []
            if self._current:
                self._current.stop()
            yield
            if self._current:
                self._current = Stream(self._output.manager, self._current.source, fade=0.0)

    def close(self) -> None:
        self._closing.set()
        if self._thread.ident:
            self._thread.join()

    def _run(self) -> None:
        clock, needed = time.monotonic(), 0.0
        while not self._closing.wait(_EVERY) and self._request:
            before, clock = clock, time.monotonic()
            # On a machine that keeps this thread waiting, a longer queue is better than a gap.
            needed = max(_MARGIN * (clock - before), needed - _SHRINK * (clock - before))
            needed = min(needed, _AHEAD_IN_A_STALL)
            ahead = _AHEAD_IN_A_STALL if clock - self._requested_at > _STALL else max(needed, _AHEAD)
            with self._device_lock:
                self._choose(self._request)
                self._play(self._request, ahead, clock - before)
                self._output.manager.update()
        for stream in filter(None, (self._current, self._sting, *self._leaving)):
            stream.close()

    def _choose(self, request: MusicRequest) -> None:
        current, chosen = self._current, (request.piece, request.own_music) if request.volume else None
        # The player's songs play on from place to place.
        keeps_song = chosen and request.own_music and current and isinstance(current.source, Song)
        if (chosen != self._chosen and not keeps_song) or (current and current.finished):
            self._chosen = chosen
            song = self._playlist.next() if chosen and request.own_music else None
            same_piece = chosen and current and current.source.path == MUSIC / request.piece
            if song or not same_piece:
                self._leaving += [current] if current else []
                source = song or (self._open(request.piece, request.mood.layers) if chosen else None)
                self._current = Stream(self._output.manager, source, fade=0.0) if source else None
        if self._sting and (self._sting.finished or self._stings):
            self._leaving.append(self._sting)
            self._sting = None
        if self._stings and (sting := self._open(self._stings.pop(), 1)):
            self._sting = Stream(self._output.manager, sting, fade=1.0)

    def _open(self, name: str, layers: int) -> StemMix | None:
        try:
            return None if name in self._damaged else StemMix(MUSIC / name, layers)
        except (OSError, ValueError) as error:
            self._damaged.add(name)
            self._notices.append(unreadable(MUSIC / name, error))
            return None

    def _play(self, request: MusicRequest, ahead: float, dt: float) -> None:
        mood = request.mood
        volume = request.volume * (_UNDER_A_STING if self._sting else mood.duck)
        self._volume += (volume - self._volume) * easing(25 if volume < self._volume else 4, dt)
        if current := self._current:
            current.fade = toward(current.fade, 1.0, dt / _CROSS_FADE)
            if isinstance(current.source, StemMix):
                current.source.layers = mood.layers
            if not self._feed(current, ahead, mood.muffled, self._volume):
                self._current = self._chosen = None
        if self._sting and not self._feed(self._sting, ahead, False, request.volume):
            self._sting = None
        for stream in list(self._leaving):
            # It is closed a round after it has fallen silent, when OpenAL has ramped it down.
            silent, stream.fade = not stream.fade, toward(stream.fade, 0.0, dt / _CROSS_FADE)
            if silent:
                stream.close()
            if silent or not self._feed(stream, _AHEAD, mood.muffled, self._volume):
                self._leaving.remove(stream)

    def _feed(self, stream: Stream, ahead: float, muffled: bool, volume: float) -> bool:
        """False if its file has gone bad while it played, as when a drive is pulled out."""
        try:
            stream.feed(ahead, muffled, volume * stream.fade)
        except (OSError, ValueError) as error:
            self._playlist.skip(stream.source.path, error)
            stream.close()
            return False
        return True
