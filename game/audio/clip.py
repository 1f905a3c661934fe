"""A mono sound in memory, and its WAV form."""

import io
import wave
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]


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
