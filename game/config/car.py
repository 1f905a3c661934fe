"""The tunables of `Vehicle`, the drift car."""

from itertools import pairwise
from typing import Annotated, Literal, Self

from pydantic import Field, field_validator, model_validator

from game.config.spec import Spec, option, tunable
from game.config.vehicles.car_pilot import FOR_POINTS, CarPilotSpec
from game.config.vehicles.kinds import CarClass
from game.config.vehicles.sound import EngineVoice
from game.config.vehicles.vehicle import PidSpec, VehicleSpec
from game.language import translatable
from game.language.remarks import Remark

Ratio = Annotated[float, Field(ge=0.1, le=20)]
TorquePoint = tuple[Annotated[float, Field(ge=0, le=40000)], Annotated[float, Field(ge=0, le=20000)]]
TorquePoints = tuple[TorquePoint, ...]


class EngineSpec(EngineVoice):
    torque_curve: TorquePoints = option(
        ((900, 150), (2500, 225), (5000, 280), (6500, 258), (7500, 215)),
        "Pairs of rpm and Nm; a dyno file's name; or {file, rpm, torque or power, and their units}.",
        min_length=2,
        max_length=2000,
    )
    braking: float = tunable(
        0.12, 0, 1, "", "Drag off the throttle at the red line, as a share of peak torque."
    )

    @field_validator("torque_curve")
    @classmethod
    def _in_order(cls, points: TorquePoints) -> TorquePoints:
        ordered = tuple(sorted(points))
        for (rpm, _), (next_rpm, _) in pairwise(ordered):
            if rpm == next_rpm:
                raise ValueError(f"{rpm:g} rpm is given twice.")
        if not any(torque for _, torque in ordered):
            raise ValueError(Remark("every torque is 0.", translatable("The engine needs some pull.")))
        return ordered

    @model_validator(mode="after")
    def _has_a_rev_range(self) -> Self:
        if self.redline_rpm < self.idle_rpm * 1.25:
            raise ValueError(
                Remark(
                    f"redline_rpm should be at least {self.idle_rpm * 1.25:g}, a quarter over idle_rpm.",
                    translatable("The red line must be a quarter higher than idle."),
                )
            )
        return self


class GearboxSpec(Spec):
    ratios: tuple[Ratio, ...] = option(
        (4, 2.5, 1.75, 1.15, 0.8), "Forward gears, first gear first.", min_length=1, max_length=12
    )
    final_drive: float = tunable(5, 0.8, 24, "", "Multiplies every ratio.")
    reverse_ratio: float = tunable(4, 0.8, 20, "", "The ratio of reverse.")
    reverse_speed: float = tunable(150, 2, 150, "m/s", "The fastest it reverses, if the red line allows.")
    launch_revs: float = tunable(
        0.4, 0, 0.8, "", "The share of the rev range at which the clutch slips. A motor has 0."
    )
    shift_time: float = tunable(0.14, 0, 1, "s", "How long a shift cuts the drive.")
    automatic: bool = option(True, "Whether it shifts by itself.")

    @field_validator("ratios")
    @classmethod
    def _falling(cls, ratios: tuple[float, ...]) -> tuple[float, ...]:
        for gear, (ratio, following) in enumerate(pairwise(ratios), start=2):
            if following >= ratio:
                raise ValueError(
                    Remark(
                        f"gear {gear} has {following:g}, but should have less than {ratio:g}.",
                        translatable("Each gear needs a lower ratio than the one before."),
                    )
                )
        return ratios

    def label(self, gear: int) -> str:
        """What the instruments show. An only gear needs no number."""
        return "R" if gear < 0 else str(gear) if len(self.ratios) > 1 else ""


class DriftSpec(Spec):
    angle: float = tunable(38, 8, 70, "°", "The drift angle at full throttle.")
    lifted_angle: float = tunable(20, 4, 70, "°", "The drift angle off the throttle.")
    speed: float = tunable(
        26, 6, 110, "m/s", "At this speed a full drift turns all the drive into wheelspin."
    )
    scrub: float = tunable(2.5, 0, 12, "m/s²", "How hard a full drift slows the car at that speed.")
    linger: float = tunable(1.1, 0.2, 6, "s", "How long the slide lasts once the steering is let go.")
    bite: float = tunable(0, 0, 0.6, "", "The share of its turn that bends the path while the nose swings.")
    min_speed: float = tunable(8, 2, 40, "m/s", "No drift starts below this.")


class SuspensionSpec(Spec):
    frequency: float = tunable(1.9, 0.45, 8, "Hz", "Higher is stiffer.")
    damping: float = tunable(0.7, 0.1, 3, "", "1 settles without a bounce.")
    droop: float = tunable(0.22, 0.04, 1, "m", "How far a wheel can reach below its resting place.")


class CarPids(Spec):
    omega: PidSpec = PidSpec(kp=11, ki=1, kd=0, limit=12)
    steering: PidSpec = PidSpec(kp=22, ki=40, kd=0, limit=60)
    drift: PidSpec = PidSpec(kp=4, ki=0.2, kd=0.15, limit=2)


class CarSpec(VehicleSpec):
    kind: Literal["car"] = option("car", "What sort of vehicle it is.")
    car_class: CarClass = option("sport", "The class that its rivals come from.")
    max_force: float | None = tunable(
        None, 500, 200000, "N", "Peak drive in first gear; unset, the engine's own."
    )
    omega_max: float = tunable(0.85, 0.15, 4, "rad/s", "The fastest it turns in grip.")
    omega_max_drift: float = tunable(1.45, 0.25, 7, "rad/s", "The fastest it turns in a drift.")
    corner_speed: float = tunable(16, 4, 70, "m/s", "Up to this speed it can hold its fastest turn.")
    turning_radius: float = tunable(5, 1, 24, "m", "The tightest circle at parking speed.")
    braking: float = tunable(13, 2, 60, "m/s²", "Deceleration at full brake on tarmac.")
    air_drag: float = tunable(0.55, 0, 4, "N s²/m²", "Drag force per squared speed.")
    loose_grip: float = tunable(
        0, 0, 1, "", "How much grip the tyres win back on loose ground, such as gravel."
    )
    wheel_radius: float = tunable(0.354, 0.08, 1.5, "m", "Sets the gearing and the wheels' size.")
    wheelbase: float = tunable(2.6, 0.6, 12, "m", "From front axle to rear axle.")
    track_width: float = tunable(1.56, 0.35, 7, "m", "From left wheel to right wheel.")
    engine: EngineSpec = EngineSpec()
    gearbox: GearboxSpec = GearboxSpec()
    drift: DriftSpec = DriftSpec()
    suspension: SuspensionSpec = SuspensionSpec()
    pid: CarPids = CarPids()
    pilot: CarPilotSpec = CarPilotSpec()
    drift_pilot: CarPilotSpec = FOR_POINTS

    @property
    def class_id(self) -> str:
        return self.car_class

    @property
    def is_electric(self) -> bool:
        return self.engine.type == "electric"
