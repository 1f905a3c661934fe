"""Walkers, hover craft and the pedestrian: a body held up by legs and driven along two axes.

Start at `MovementDriver._step`. Each stage has a module of its own beside this one.
"""

from panda3d.bullet import BulletWorld
from panda3d.core import LMatrix4, LVector3

from game.config.mover import MoverSpec
from game.physics.body import BodyFrame
from game.physics.carrier import push_back
from game.physics.chassis import Chassis
from game.physics.ground import UP
from game.physics.mover.axis import Axis
from game.physics.mover.balance import balance, steer
from game.physics.mover.leg import Leg
from game.physics.mover.lift import gradient_of, hold_up, normal_of
from game.physics.mover.propulsion import coast, is_out_of_depth, propel
from game.physics.mover.sensing import Footing, MoveEffects, MoverInputs, feel_ground, measure_travel
from game.physics.mover.state import MoverState
from game.physics.moves import mover_moves
from game.physics.moves.carve import share_left
from game.physics.moves.stumble import stumble
from game.physics.pid import Pid
from game.physics.reading import Reading
from game.physics.scalars import clamp


class MovementDriver(Chassis[MoverSpec, MoverState]):
    """Set `input_accelerate`, `input_steering` and `input_strafe` (-1..1), or seat a driver."""

    def __init__(self, spec: MoverSpec | None = None) -> None:
        super().__init__(spec or MoverSpec())

    @property
    def legs(self) -> list[Leg]:
        return self.state.legs

    def retune(self, spec: MoverSpec) -> None:
        super().retune(spec)
        if [leg.position for leg in self.legs] != [leg.position for leg in spec.legs]:
            self.state.legs = [Leg(leg.position) for leg in spec.legs]
        for leg, declared in zip(self.legs, spec.legs, strict=True):
            leg.enabled = declared.enabled

    def _step(self, world: BulletWorld, frame: BodyFrame, dt: float) -> None:
        """Senses the ground and drives. The game's moves act before and after the drive."""
        footing = feel_ground(self.spec, self.state, world, frame, dt)
        self._note_ground(footing.ground, not footing.standing, footing.water_depth)
        self.state.carried = footing.carried
        effects = mover_moves.before_drive(self, world, frame, footing, dt)
        self._drive(frame, footing, self._inputs(effects), dt)
        mover_moves.after_drive(self, world, frame, footing)

    def _drive(self, frame: BodyFrame, footing: Footing, inputs: MoverInputs, dt: float) -> None:
        spec, state, body = self.spec, self.state, self.body

        # Measure
        travel = measure_travel(body, frame, footing, inputs.effects.swing_rate)

        # Legs
        lift = hold_up(spec, state, inputs, footing, travel, frame, dt)
        drag = self._water_drag(travel.velocity)

        # Drive or coast
        move = propel if footing.standing else coast
        thrust = move(spec, state, inputs, footing, travel, dt)

        # Steering and balance
        steering = steer(spec, inputs, travel, frame)
        righting = balance(spec, frame, travel.spin, lift.lean, state.gradient)

        # Apply
        force = lift.force + (thrust + footing.ground_acceleration) * spec.mass + drag
        self._apply(frame, force, lift.torque, thrust, steering + righting)
        for leg, movable in footing.on_movable:
            push_back(movable, leg.point, (thrust + UP * leg.push) * (spec.mass / len(footing.standing)))

    def _inputs(self, effects: MoveEffects) -> MoverInputs:
        forward, strafe = clamp(self.input_accelerate, -1.0, 1.0), clamp(self.input_strafe, -1.0, 1.0)
        steering = clamp(self.input_steering, -1.0, 1.0) if effects.steering is None else effects.steering
        return MoverInputs(forward, strafe, steering, effects)

    def _water_drag(self, velocity: LVector3) -> LVector3:
        """The force with which water breaks a fall."""
        if not self.state.water_depth or self.spec.traits.floats:
            return LVector3()
        rate = min(self.state.water_depth / self.spec.ride_height, 2.0)
        return UP * (-rate * velocity.z * self.body.mass)

    def stumble(self) -> None:
        """Costs speed, the boost and the charge, if its tunables have a stumble. It adds to `events`."""
        stumble(self)

    @property
    def drowned(self) -> bool:
        return is_out_of_depth(self.spec, self.state.water_depth)

    def controllers(self) -> dict[str, Pid]:
        state = self.state
        axes = {"forward": state.forward, "strafe": state.sideways}
        found = {name: axis.brake if axis.braking else axis.accelerate for name, axis in axes.items()}
        return found | {f"leg {number}": leg.pid for number, leg in enumerate(state.legs, 1)}

    def _fresh_state(self, spec: MoverSpec, speed: float) -> MoverState:
        return MoverState(legs=[Leg(leg.position, leg.enabled) for leg in spec.legs], forward=Axis(speed))

    def _gyration(self) -> LVector3:
        # With less than the legs' own spread, tilt would answer faster than the leg gains are tuned for.
        places = [leg.position for leg in self.spec.legs]
        width, length, height = (extent * extent / 12 for extent in self.spec.size)
        pitch = max(max(y * y for _, y, _ in places), length + height)
        roll = max(max(x * x for x, _, _ in places), width + height)
        return LVector3(pitch, roll, pitch + roll)

    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        return normal_of(gradient_of(normal) * self.spec.terrain_follow), self.spec.ride_height

    def reading(self) -> Reading:
        common = super().reading()
        pace = min(common.speed / self.spec.max_forward_speed, 1.0)
        asked = min(max(abs(self.input_accelerate), abs(self.input_strafe)), 1.0)
        transform, into_body = self.path.get_net_transform(), LMatrix4()
        into_body.invert_affine_from(transform.get_mat())
        return common._replace(
            rev=0.6 * pace + 0.4 * max(self.state.effort, pace * asked),
            throttle=asked,
            brake=1.0 if self.input_accelerate * common.forward_speed < -0.5 else 0.0,
            skid=pace if self.state.carve.side else 0.0,
            carve=share_left(self.spec, self.state.carve),
            supports=tuple(leg.support(into_body) for leg in self.legs),
        )
