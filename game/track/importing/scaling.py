"""Tells what scale would give a model's line room."""

import math

from game.files.errors import InputError
from game.importers.circuit.line import CentreLine
from game.language import translatable
from game.language.remarks import Remark, reworded

MIN_SCALE, MAX_SCALE = 0.001, 1000.0
MODEL_LENGTH = 800.0
"""A 1:10 model of nearly any circuit is shorter."""
_USUAL_LAP = 4000.0


class ScaleError(InputError):
    """The line cannot be built at its size, and looks like a model's."""

    def __init__(self, line: CentreLine, cause: str, length: float, suggested_scale: float) -> None:
        advice = scale_advice(line, length, suggested_scale)
        super().__init__(line.path, reworded(advice, f"{cause} {advice}"))
        self.suggested_scale = suggested_scale


def too_short(line: CentreLine, cause: str, length: float) -> InputError:
    scale = full_size(line, length)
    return ScaleError(line, cause, length, scale) if scale else InputError(line.path, cause)


def full_size(line: CentreLine, length: float) -> float | None:
    """The power of ten that makes the lap most like a real circuit's, if that is larger than now."""
    if length <= 0 or (factor := 10.0 ** round(math.log10(_USUAL_LAP / length))) <= 1:
        return None
    return line.scale * factor if line.scale * factor <= MAX_SCALE else None


def scale_advice(line: CentreLine, length: float, scale: float) -> str:
    return Remark(
        f"If it is a model, --scale {scale:g} makes it {length * scale / line.scale:.0f} m long.",
        translatable("It is small for a car. If it is a model's circuit, import it at a scale of {scale}."),
        scale=scale,
    )
