"""A mono sound in memory, and its WAV form."""

import io
import struct
import wave
from typing import BinaryIO, NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

_INTEGER, _FLOAT, _EXTENSIBLE = 1, 3, 0xFFFE
_UNKNOWN_LENGTHS = (0x7FFFFFFF, 0xFFFFFFFF)  # What programs write when they record to a pipe.


class Clip(NamedTuple):
    samples: Signal
    """From -1 to 1."""
    rate: int

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def to_wav(clip: Clip) -> bytes:
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(clip.rate)
        file.writeframes(np.round(np.clip(clip.samples, -1, 1) * 32767).astype(np.int16).tobytes())
    return content.getvalue()


class WavReader:
    """Reads a WAV file a stretch at a time. A ValueError says what is wrong with the file.

    Python's `wave` refuses the float and extensible forms that audio editors save. Neither it nor Panda3D
    notices a file that is cut short, and Panda3D then plays loud noise.
    """

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        opening = file.read(12)
        if opening[:4] != b"RIFF" or opening[8:] != b"WAVE":
            raise ValueError("is not a WAV file")
        header = file.read(min(_find_chunk(file, b"fmt "), 40))
        size, self._start = _find_chunk(file, b"data"), file.tell()
        if len(header) < 16:
            raise ValueError("has a damaged header")
        encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
        if encoding == _EXTENSIBLE:
            encoding = int.from_bytes(header[24:26], "little")
        if not channels or not 1000 <= rate <= 384000:
            raise ValueError("has a damaged header")
        if bits not in {_INTEGER: (8, 16, 24, 32), _FLOAT: (32, 64)}.get(encoding, ()):
            raise ValueError("is compressed, and should be saved as 16-bit PCM")
        self._decode, self._width = _floats if encoding == _FLOAT else _integers, bits // 8
        self.rate: int = rate
        self.channels: int = channels
        self.frames: int = size // (self._width * channels)
        if not self.frames:
            raise ValueError("holds no sound")

    def read(self, start: int, count: int) -> Signal:
        """A row for each frame, and a column for each channel."""
        size = self._width * self.channels
        self._file.seek(self._start + start * size)
        data = self._file.read(count * size)
        if len(data) < count * size:
            raise ValueError("is cut short")
        return self._decode(data, self._width).reshape(-1, self.channels)

    def close(self) -> None:
        self._file.close()


def from_wav(content: bytes) -> Clip:
    """Mixes the channels down to one."""
    wav = WavReader(io.BytesIO(content))
    samples = wav.read(0, wav.frames)
    return Clip(samples[:, 0] if wav.channels == 1 else samples.mean(axis=1), wav.rate)


def _find_chunk(file: BinaryIO, wanted: bytes) -> int:
    """Moves to the chunk's content, and returns its size."""
    start, end = 12, file.seek(0, io.SEEK_END)
    for _ in range(100):
        if start + 8 > end:
            break
        file.seek(start)
        name, size = struct.unpack("<4sI", file.read(8))
        start += 8
        if name == wanted:
            if start + size > end and size not in _UNKNOWN_LENGTHS:
                break
            return min(int(size), end - start)
        start += size + size % 2
    raise ValueError("is cut short")


def _floats(data: bytes, width: int) -> Signal:
    samples = np.frombuffer(data, f"<f{width}")
    if not np.isfinite(samples).all():
        raise ValueError("holds samples that are not numbers")
    return np.asarray(np.clip(samples, -16, 16).astype(np.float64))


def _integers(data: bytes, width: int) -> Signal:
    if width == 1:
        return np.frombuffer(data, np.uint8).astype(np.float64) / 128 - 1
    top_bytes = np.ndarray(len(data) // width, "<i2", data, offset=width - 2, strides=width)
    return top_bytes.astype(np.float64) / 32767
