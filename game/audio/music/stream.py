"""Hands a piece or a song to OpenAL a little before it is played, through a filter that can muffle it."""

import numpy as np
from panda3d.core import AudioManager, Datagram, DatagramIterator, UserDataAudio

from game.audio.clip import Signal
from game.audio.music.pieces import StemMix
from game.audio.music.playlist import Song
from game.physics.scalars import toward

_BLOCK = 0.1  # s
_MOST_AT_ONCE = 0.3
"""Seconds. OpenAL gets nothing until `feed` returns, and could run dry while a long queue is filled."""
_MUFFLE_TIME = 0.3  # s for the filter to close or open
_MUFFLE_CORNER = 700  # Hz


class Muffler:
    """A low-pass filter that is faded in and out. The plain sound is delayed to stay in phase."""

    def __init__(self, rate: int) -> None:
        self._rate, self._half, self._amount = rate, round(rate / _MUFFLE_CORNER), 0.0
        window = np.hanning(2 * self._half + 1)
        self._kernel, self._history = window / window.sum(), np.zeros((2 * self._half, 2))

    def apply(self, block: Signal, wanted: bool) -> Signal:
        count, before = len(block), self._amount
        joined = np.concatenate((self._history, block))
        self._history, plain = joined[count:], joined[self._half : self._half + count]
        self._amount = toward(before, float(wanted), count / self._rate / _MUFFLE_TIME)
        if not before and not self._amount:
            return plain
        muffled = np.stack([np.convolve(side, self._kernel, "valid") for side in joined.T], axis=1)
        return np.asarray(plain + (muffled - plain) * np.linspace(before, self._amount, count)[:, None])


class Stream:
    def __init__(self, manager: AudioManager, source: StemMix | Song, fade: float) -> None:
        self.source, self._muffler = source, Muffler(source.rate)
        self.fade = fade
        """0..1: how far it has come in."""
        self._queue = UserDataAudio(source.rate, 2)
        self._sound = manager.get_sound(self._queue, False, AudioManager.SM_stream)
        self._written, self._started, self._ended = 0.0, False, False

    @property
    def finished(self) -> bool:
        return self._ended and self._sound.get_time() >= self._written

    def feed(self, ahead: float, muffled: bool, volume: float) -> None:
        """Keeps `ahead` seconds queued. The volume acts at once, and the filter only after those."""
        until, rate = self._sound.get_time() + ahead, self.source.rate
        until = min(until, self._written + _MOST_AT_ONCE)
        while self._written < until and not self._ended:
            block = self.source.read(round(_BLOCK * rate))
            self._ended = not len(block)
            if len(block):
                samples = np.clip(self._muffler.apply(block, muffled), -1, 1) * 32767
                data = Datagram(samples.round().astype("<i2").tobytes())
                self._queue.append(DatagramIterator(data), samples.size)
                self._written += len(block) / rate
        self._sound.set_volume(volume)
        if not self._started:
            self._started = True
            self._sound.play()

    def stop(self) -> None:
        """Leaves the source open, for another stream to go on with."""
        self._sound.stop()

    def close(self) -> None:
        self.stop()
        self.source.close()
