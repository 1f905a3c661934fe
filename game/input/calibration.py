"""Which axes are the wheel and the pedals, and how far they go. Kept in the player's `calibration.yaml`."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from game.config.spec import Spec, option, tunable, validate
from game.files.document import read_document, to_yaml
from game.files.errors import InputError, UnreadableError
from game.files.storage import set_aside, stamp, write_atomically
from game.physics.scalars import clamp

_HEADING = "# Written by Settings, Controls, Calibrate. 'sidestep pads' shows each device's id and axes.\n"
_AxisName = Annotated[str, Field(pattern=r"^\w{1,40}$")]


class WheelAxis(Spec):
    axis: _AxisName
    left: float = tunable(..., -1, 1, "", "The axis's value at full left lock.")
    right: float = tunable(..., -1, 1, "", "The axis's value at full right lock.")

    @model_validator(mode="after")
    def _either_side_of_centre(self) -> Self:
        if self.left * self.right >= 0:
            raise ValueError("left and right should lie on either side of 0.")
        return self

    def scaled(self, value: float) -> float:
        """From -1 at full left lock to 1 at full right lock."""
        return clamp(value / self.right if value * self.right > 0 else -value / self.left, -1.0, 1.0)


class PedalAxis(Spec):
    axis: _AxisName
    rest: float = tunable(..., -1, 1, "", "The axis's value with the foot off.")
    floor: float = tunable(..., -1, 1, "", "The axis's value when floored.")

    @model_validator(mode="after")
    def _has_travel(self) -> Self:
        if self.rest == self.floor:
            raise ValueError("rest and floor should differ.")
        return self

    def scaled(self, value: float) -> float:
        """From 0 at rest to 1 on the floor."""
        return clamp((value - self.rest) / (self.floor - self.rest), 0.0, 1.0)


Role = WheelAxis | PedalAxis


class Calibration(Spec):
    """Of one device."""

    id: str
    name: str = option("", "Only for the reader of the file.")
    wheel: WheelAxis | None = None
    accelerator: PedalAxis | None = None
    brake: PedalAxis | None = None

    @property
    def roles(self) -> dict[str, Role]:
        return {name: role for name, role in self if isinstance(role, Role)}


class _CalibrationFile(Spec):
    version: int = tunable(1, 1, 1, "", "The version of this file's format.")
    devices: tuple[Calibration, ...] = ()


def read_calibrations(path: Path) -> dict[str, Calibration]:
    """By the device's id."""
    if not stamp(path):
        return {}
    stored = validate(_CalibrationFile, [read_document(path, may_be_empty=True)])
    return {each.id: each for each in stored.devices}


def save_calibration(path: Path, changed: Calibration, notices: list[str]) -> None:
    """Keeps those of other devices. One with no roles is removed."""
    calibrations = {}
    try:
        calibrations = read_calibrations(path)
    except UnreadableError:
        raise
    except InputError as error:
        notices.append(f"{error} {set_aside(path)}")
    calibrations[changed.id] = changed
    devices = [each.model_dump(exclude_none=True) for each in calibrations.values() if each.roles]
    write_atomically(path, _HEADING + to_yaml({"version": 1, "devices": devices}))
