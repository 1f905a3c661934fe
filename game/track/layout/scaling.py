"""Tells when an imported line has lost length or is a model's, and what scale would give it room."""

import math

import numpy as np

from game.files.errors import InputError
from game.importers.circuit.line import CentreLine

MIN_SCALE, MAX_SCALE = 0.001, 1000.0
MODEL_LENGTH = 800.0
"""A 1:10 model of nearly any circuit is shorter."""
_MODEL_WIDTH = 4.0
_USUAL_LAP = 4000.0
_STATED_LOSS = 0.01


class ScaleError(InputError):
    """The line cannot be built at its size, and looks like a model's."""

    def __init__(self, origin: object, cause: str, suggested_scale: float) -> None:
        super().__init__(origin, cause)
        self.suggested_scale = suggested_scale


def model_scale(line: CentreLine, built_length: float) -> float | None:
    """The scale for the file, if its line is short, and too narrow or too tight for a car."""
    narrow = line.widths is not None and np.median(line.widths) < _MODEL_WIDTH
    return _full_size(line, line.lap_length) if narrow or _loss(line, built_length) > _STATED_LOSS else None


def size_notices(line: CentreLine, built_length: float) -> list[str]:
    scale, lost = model_scale(line, built_length), _lost(line, built_length)
    if scale:
        return [f"{lost or 'its road is too narrow for a car.'} {_advice(line, line.lap_length, scale)}"]
    return [f"{lost} A larger --scale gives its corners room."] if lost else []


def too_short(line: CentreLine, cause: str, length: float) -> InputError:
    if scale := _full_size(line, length):
        return ScaleError(line.path, f"{cause} {_advice(line, length, scale)}", scale)
    return InputError(line.path, cause)


def unbuildable(line: CentreLine, cause: str, eased_length: float) -> InputError:
    if scale := _full_size(line, line.lap_length):
        if lost := _lost(line, eased_length):
            cause = f"is too small to be made into a road: {lost}"
        return ScaleError(line.path, f"{cause} {_advice(line, line.lap_length, scale)}", scale)
    return InputError(line.path, f"{cause} Mend the line there, or give it room with --scale.")


def _loss(line: CentreLine, built_length: float) -> float:
    return 1 - built_length / line.lap_length


def _lost(line: CentreLine, built_length: float) -> str:
    if (loss := _loss(line, built_length)) <= _STATED_LOSS:
        return ""
    lengths = f"{line.lap_length:.0f} m became {built_length:.0f} m"
    return (
        f"it loses {loss:.{0 if loss > 0.1 else 1}%} of its length to corners that a car can take: {lengths}."
    )


def _full_size(line: CentreLine, length: float) -> float | None:
    """The power of ten that makes the lap most like a real circuit's, if that is larger than now."""
    if length <= 0 or (factor := 10.0 ** round(math.log10(_USUAL_LAP / length))) <= 1:
        return None
    return line.scale * factor if line.scale * factor <= MAX_SCALE else None


def _advice(line: CentreLine, length: float, scale: float) -> str:
    return f"If it is a model, --scale {scale:g} makes it {length * scale / line.scale:.0f} m long."
