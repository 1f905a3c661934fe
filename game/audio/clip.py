"""A mono sound in memory, and its WAV form."""

import io
import struct
import wave
from typing import NamedTuple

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


def from_wav(content: bytes) -> Clip:
    """Mixes the channels down to one. A ValueError says what is wrong with the file.

    Python's `wave` refuses the float and extensible forms that audio editors save, and neither it nor
    Panda3D notices a file that is cut short.
    """
    if content[:4] != b"RIFF" or content[8:12] != b"WAVE":
        raise ValueError("is not a WAV file")
    header, data = _chunk(content, b"fmt "), _chunk(content, b"data")
    if len(header) < 16:
        raise ValueError("has a damaged header")
    encoding, channels, rate, _, _, bits = struct.unpack_from("<HHIIHH", header)
    if encoding == _EXTENSIBLE:
        encoding = int.from_bytes(header[24:26], "little")
    if not channels or not 1000 <= rate <= 384000:
        raise ValueError("has a damaged header")
    if bits not in {_INTEGER: (8, 16, 24, 32), _FLOAT: (32, 64)}.get(encoding, ()):
        raise ValueError("is compressed, and should be saved as 16-bit PCM")
    width = bits // 8
    data = data[: len(data) - len(data) % (width * channels)]
    if not data:
        raise ValueError("holds no sound")
    samples = _floats(data, width) if encoding == _FLOAT else _integers(data, width)
    return Clip(samples if channels == 1 else samples.reshape(-1, channels).mean(axis=1), rate)


def _chunk(content: bytes, wanted: bytes) -> bytes:
    start = 12
    for _ in range(100):
        if start + 8 > len(content):
            break
        name, size = struct.unpack_from("<4sI", content, start)
        start += 8
        if name == wanted:
            if start + size > len(content) and size not in _UNKNOWN_LENGTHS:
                break
            return content[start : start + size]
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
