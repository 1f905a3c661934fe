"""What every vehicle's file holds, whatever its kind."""

import math
from dataclasses import is_dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator

from game.config.spec import Point, Spec, option, tunable
from game.config.vehicles.kinds import KINDS, Kind
from game.config.vehicles.medals import MedalsSpec
from game.config.vehicles.sound import SoundSpec

Paint = Literal["red", "orange", "yellow", "lime", "teal", "blue", "violet", "pink", "white", "black"]
Cabin = Literal[
    "minnow", "parcel", "liner", "hauler", "coupe", "hatch", "muscle", "rally", "gyre", "shard", "static",
    "squall", "walker", "runner", "climber", "scuttler", "hover", "dart", "razor", "tug",
]  # fmt: skip
Extent = Annotated[float, Field(ge=0.2, le=20)]
InModel = Annotated[float, Field(ge=-1e9, le=1e9)]


class PidSpec(Spec):
    """Gains are per unit of mass or inertia, so a tune survives a change of mass."""

    kp: float = tunable(1, 0, 600, "", "Answers the present error.")
    ki: float = tunable(0, 0, 1200, "", "Answers an error that lasts.")
    kd: float = tunable(0, 0, 80, "", "Damps a changing error.")
    limit: float = tunable(10, 0, 400, "", "The output is clamped to this, either way.")


class BoostSpec(Spec):
    """The boost that a move earns: a drift, a carve or a leap."""

    acceleration: float = tunable(0, 0, 30, "m/s²", "The push of a boost; with 0 it earns none.")
    time: float = tunable(1.8, 0.2, 8, "s", "How long a full charge pushes. Each stage is a third.")
    charge_time: float = tunable(2, 0.3, 20, "s", "How long the move takes to charge fully, at its best.")


class PartSpec(Spec):
    """Declares a seat or a leg. It also accepts the running `Seat` or `Leg`, and takes its tunables."""

    @model_validator(mode="before")
    @classmethod
    def _from_running_part(cls, data: Any) -> Any:
        if not is_dataclass(data):
            return data
        return {name: getattr(data, name) for name in cls.model_fields if hasattr(data, name)}


class SeatSpec(PartSpec):
    position: Point = option((0, 0, 0.4), "Where the eyes of the person in it are.")
    lock_controls: bool = option(True, "Whether that person drives; if not, they are a passenger.")


class ModelWheelSpec(Spec):
    """A cylinder in the model's own units, and in its axes as Blender shows them."""

    hub: tuple[InModel, InModel, InModel] = option(..., "Its middle, in the model's own units, with Z up.")
    radius: float = option(
        ..., "Each piece of the model within this of the axle turns with it.", gt=0, lt=1e9
    )
    width: float = option(..., "Along the axle, half to each side of the hub.", gt=0, lt=1e9)
    axle: tuple[InModel, InModel, InModel] = option((1, 0, 0), "Which way its axle points in the model.")

    @field_validator("axle")
    @classmethod
    def _has_a_direction(cls, axle: tuple[float, ...]) -> tuple[float, ...]:
        if math.hypot(*axle) < 1e-6:
            raise ValueError("it points nowhere. [1, 0, 0] is along X.")
        return axle


class VehicleSpec(Spec):
    version: int = tunable(1, 1, 1, "", "The version of this file's format.")
    name: str = option("Vehicle", "What the game calls it.", max_length=40)
    description: str = option("", "One line on its character.", max_length=200)
    model: str | None = option(None, "The glTF file, beside the vehicle's file.")
    model_scale: float = tunable(1, 0.00001, 1000, "", "Times the model's own size.")
    model_heading: float = tunable(0, -360, 360, "°", "Turns a model whose nose does not point along +Y.")
    model_pitch: float = tunable(0, -180, 180, "°", "Before that, stands up a model that is on its end.")
    model_roll: float = tunable(0, -180, 180, "°", "Before that, stands up a model that is on its side.")
    model_offset: Point = option((0, 0, 0), "Moves the model to the right, forward and up, in m.")
    model_parts: bool = option(True, "Whether nodes named as in the manual, such as cockpit, become parts.")
    model_cabin: Cabin | None = option(None, "The vehicle whose cabin it borrows for first person.")
    model_hidden: tuple[Annotated[str, Field(max_length=200)], ...] = option(
        (), "The names of nodes that are not drawn.", max_length=100
    )
    model_wheels: tuple[ModelWheelSpec, ...] = option(
        (), "Where the model's wheels are; with none, they go by their names.", max_length=32
    )
    paint: Paint = option("orange", "Its colour, unless the player chose one.")
    mass: float = tunable(1480, 15, 20000, "kg", "The mass that the controllers are tuned for.")
    payload: float = tunable(0, 0, 20000, "kg", "Extra mass that the controllers do not know of.")
    size: tuple[Extent, Extent, Extent] = option((1.8, 4.3, 1.0), "The hull's width, length and height in m.")
    ride_height: float = tunable(0.7, 0.15, 10, "m", "Height of the centre of mass at rest.")
    use_default_car_controls: bool = option(
        True, "Whether it reads its driver; if not, code sets its inputs."
    )
    seats: tuple[SeatSpec, ...] = option((SeatSpec(),), "Each has position and lock_controls.", max_length=8)
    wall_friction: float = tunable(
        0, 0, 2, "", "The speed that a wall takes for each m/s that it turns aside; 0 glides along it."
    )
    slipstream: float = tunable(0, 0, 10, "m/s²", "The pull from close behind another vehicle, at speed.")
    boost: BoostSpec = BoostSpec()
    sound: SoundSpec = SoundSpec()
    medals: MedalsSpec = MedalsSpec()

    if TYPE_CHECKING:
        kind: str  # Each subclass declares it, with its own values.

    @property
    def traits(self) -> Kind:
        """What its kind can do."""
        return KINDS[self.kind]

    @property
    def class_id(self) -> str:
        """Its key in `CLASSES`, from which its rivals come."""
        return self.kind


MODEL_KEYS = tuple(key for key in VehicleSpec.model_fields if key.startswith("model_"))
"""The keys that fit a model to the vehicle. They mean nothing for another model."""
