"""The tunables of `MovementDriver`: walkers, hover craft and the pedestrian."""

from typing import Literal

from game.config.spec import Point, Spec, option, tunable
from game.config.vehicles.gait import GaitSpec
from game.config.vehicles.mover_pilot import MoverPilotSpec
from game.config.vehicles.sound import MoverSoundSpec
from game.config.vehicles.vehicle import Extent, PartSpec, PidSpec, VehicleSpec
from game.language import translatable
from game.language.remarks import Remark


class LegSpec(PartSpec):
    position: Point = option(..., "Where its ray starts: over the resting foot, or at the hover pod.")
    hip: Point | None = option(None, "Where the drawn leg joins the body; unset, halfway to the centre.")
    enabled: bool = option(True, "A leg that is off carries nothing.")


class LeapSpec(Spec):
    bound: float = tunable(0, 0, 15, "m", "How far a sidestep at a run leaps sideways; 0 only sidesteps.")
    window: float = tunable(
        0, 0, 20, "m", "A jump or bound this near to an edge or an obstacle earns a boost; with 0 none does."
    )


class StumbleSpec(Spec):
    time: float = tunable(0, 0, 5, "s", "How long it takes to recover from a blunder; 0 never stumbles.")
    keep: float = tunable(0.5, 0.1, 1, "", "The share of its speed that a stumble leaves.")


class CarveSpec(Spec):
    angle: float = tunable(
        0, 0, 70, "°", "How far the handbrake or a sidestep swings its tail out in a turn; 0 cannot carve."
    )
    drag: float = tunable(0.1, 0, 0.9, "", "The share of its top speed that it loses in a carve.")
    scrub: float = tunable(0, 0, 0.9, "", "The further share that it loses in a carve that is held straight.")
    pull: float = tunable(
        0, 0, 1, "", "The share of full lock that a carve turns by itself, one way; with 0 it steers freely."
    )
    time: float = tunable(0, 0, 20, "s", "After this a carve runs out and loses its charge; 0 never does.")


class MoverPids(Spec):
    accelerate: PidSpec = PidSpec(kp=8, ki=4, kd=0, limit=10)
    brake: PidSpec = PidSpec(kp=12, ki=4, kd=0, limit=10)
    leg: PidSpec = PidSpec(kp=100, ki=200, kd=16, limit=60)


_FOUR_LEGS = tuple(LegSpec(position=(x, y, 0)) for y in (1.35, -1.35) for x in (-1.4, 1.4))


class MoverSpec(VehicleSpec):
    kind: Literal["walker", "hover", "person"] = option("walker", "A hover craft's legs stand on water too.")
    mass: float = tunable(900, 15, 20000, "kg", "The mass that the controllers are tuned for.")
    size: tuple[Extent, Extent, Extent] = option((1.7, 2.8, 1.1), "The hull's width, length and height in m.")
    ride_height: float = tunable(1.8, 0.15, 10, "m", "Height of the centre of mass at rest.")
    max_forward_speed: float = tunable(10, 0.5, 180, "m/s", "Top speed forward.")
    max_backward_speed: float = tunable(10, 0.5, 60, "m/s", "Top speed backward.")
    max_sideways_speed: float = tunable(10, 0.5, 60, "m/s", "Top speed sideways.")
    time_to_top_speed: float = tunable(2, 0.1, 20, "s", "From rest to top speed.")
    time_to_zero_speed: float = tunable(1, 0.05, 20, "s", "From top speed to rest.")
    steer_force: float = tunable(100, 0, 700, "", "Steering torque: 100 turns at 90° a second.")
    turn_grip: float = tunable(
        1, 0, 1, "", "The share of a turn's sideways force that comes outside the clamp."
    )
    air_grip: float = tunable(0, 0, 1, "", "The share of a turn that its travel follows in the air.")
    turn_drag: float = tunable(
        0, 0, 0.9, "", "The share of its top speed lost at half lock or more, but in a carve."
    )
    boost_grip: float = tunable(
        0, 0, 1, "", "The share of `turn_drag` that a boost spares it, but in a hard turn."
    )
    even_diagonal: bool = option(
        False, "Whether going forward and sideways at once is no faster than either."
    )
    jump_speed: float = tunable(6, 0, 24, "m/s", "Take-off speed; 0 cannot jump.")
    leg_reach: float = tunable(0.9, 0.1, 5, "m", "How far below its resting place a leg still finds ground.")
    max_slope: float = tunable(42, 4, 75, "°", "It slides back from steeper ground.")
    rock_grip: float = tunable(1, 0, 1, "", "The share of its drive that is left on rubble.")
    terrain_follow: float = tunable(0.75, 0, 1, "", "1 tilts with the ground; 0 stays level.")
    bank: float = tunable(3, 0, 45, "°", "How far it leans into its fastest turn.")
    balance: float = tunable(1.3, 0.3, 6, "Hz", "How briskly it rights itself.")
    legs: tuple[LegSpec, ...] = option(
        _FOUR_LEGS, "Each has position, hip and enabled.", min_length=2, max_length=32
    )
    sound: MoverSoundSpec = MoverSoundSpec()
    leap: LeapSpec = LeapSpec()
    stumble: StumbleSpec = StumbleSpec()
    carve: CarveSpec = CarveSpec()
    gait: GaitSpec = GaitSpec()
    pid: MoverPids = MoverPids()
    pilot: MoverPilotSpec = MoverPilotSpec()

    def unreachable_times(self) -> list[str]:
        """A warning for each ramp that asks for more acceleration than its controller's clamp allows."""
        fastest = max(self.max_forward_speed, self.max_backward_speed, self.max_sideways_speed)
        ramps = (
            ("time_to_top_speed", self.time_to_top_speed, "accelerate", self.pid.accelerate.limit),
            ("time_to_zero_speed", self.time_to_zero_speed, "brake", self.pid.brake.limit),
        )
        return [
            Remark(
                f"{key} of {time:g} s needs {fastest / time:.3g} m/s² at {fastest:g} m/s, but "
                f"pid.{pid}.limit is {limit:g}, so it will take longer. Raise the limit or the time.",
                (
                    translatable(
                        "It cannot speed up that quickly. Raise the drive limit, or the run-up time."
                    )
                    if pid == "accelerate"
                    else translatable(
                        "It cannot stop that quickly. Raise the brake limit, or the stopping time."
                    )
                ),
            )
            for key, time, pid, limit in ramps
            if fastest / time > limit * 1.001
        ]
