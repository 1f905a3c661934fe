"""Who sits in a vehicle, and how what they press becomes its inputs."""

from dataclasses import dataclass
from typing import Generic, TypeVar

from game.config.vehicles.vehicle import VehicleSpec
from game.physics.controls import RELEASED, Controls
from game.physics.state import StateT

SpecT = TypeVar("SpecT", bound=VehicleSpec)


@dataclass(slots=True)
class Seat:
    position: tuple[float, float, float] = (0.0, 0.0, 0.4)
    """The eyes of the person in it: right, forward and up from the centre of mass."""
    lock_controls: bool = True
    """Whether that person drives; if not, they are a passenger."""
    occupied: bool = False


class Drivable(Generic[SpecT, StateT]):
    """A vehicle's seats and inputs."""

    def __init__(self, spec: SpecT, state: StateT) -> None:
        self.spec, self.state = spec, state
        self.seats: list[Seat] = []
        self.input_accelerate = self.input_steering = self.input_strafe = 0.0
        self.input_handbrake = self.input_jump = 0.0
        self.input_shift = 0
        """+1 or -1 asks once for a gear."""

    def retune(self, spec: SpecT) -> None:
        self.spec = spec
        # The seats stay the same objects, because callers keep theirs for `read_controls` and `leave`.
        self.seats = self.seats[: len(spec.seats)] + [Seat() for _ in spec.seats[len(self.seats) :]]
        for seat, declared in zip(self.seats, spec.seats, strict=True):
            seat.position, seat.lock_controls = declared.position, declared.lock_controls

    @property
    def occupied(self) -> bool:
        return any(seat.occupied for seat in self.seats)

    def sit(self, seat: Seat) -> None:
        seat.occupied, self.state.parked = True, False

    def leave(self, seat: Seat) -> None:
        seat.occupied = False
        self.read_controls(seat, RELEASED)
        self.state.parked = not self.occupied

    def read_controls(self, seat: Seat, controls: Controls, shift: int = 0) -> None:
        """Sets the inputs from what the person in `seat` presses. A passenger's presses do nothing."""
        if seat.lock_controls and self.spec.use_default_car_controls:
            self.obey(controls, shift)

    def obey(self, controls: Controls, shift: int = 0) -> None:
        """Sets the inputs, whoever sits in it."""
        self.input_accelerate = controls.accelerate - controls.brake
        self.input_steering, self.input_strafe = controls.steering, controls.strafe
        self.input_handbrake, self.input_jump, self.input_shift = controls.handbrake, controls.jump, shift
