"""Walkers, hover craft and the pedestrian: a body held up by legs and driven along two axes.

Start at `MovementDriver._drive`. Each of its stages has a module of its own beside this one.
"""

from panda3d.bullet import BulletCapsuleShape, BulletShape, BulletWorld
from panda3d.core import LMatrix4, LVector3

from game.config.mover import MoverSpec
from game.physics.body import Frame
from game.physics.carrier import GroundMotion, can_carry, push_back
from game.physics.chassis import Chassis
from game.physics.controls import PRESSED
from game.physics.ground import GRAVITY, PEDESTRIAN_MASK, UP
from game.physics.mover.axis import Axis
from game.physics.mover.balance import balance, steer
from game.physics.mover.leg import Leg
from game.physics.mover.lift import Lift, hold_up
from game.physics.mover.propulsion import coast, is_out_of_depth, propel, surge
from game.physics.mover.sensing import Footing, Inputs, feel_ground
from game.physics.mover.stance import gradient_of, normal_of
from game.physics.mover.state import MoverState
from game.physics.moves import leaps
from game.physics.moves import stumble as snags
from game.physics.pid import Pid
from game.physics.reading import Dashboard, Support
from game.physics.scalars import clamp

_JUMP_TIME = 0.25  # s for which the legs stay folded, so that they do not damp the take-off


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
        if not spec.traits.is_vehicle:
            # The pedestrian never tips over, and slides along walls without feelers.
            self.body.set_into_collide_mask(PEDESTRIAN_MASK)
            self.body.set_angular_factor((0, 0, 1))
            self.body.set_friction(0)

    def _drive(self, world: BulletWorld, frame: Frame, dt: float) -> None:
        spec, state, body = self.spec, self.state, self.body

        # Sense
        state.jumping = max(state.jumping - dt, 0.0)
        footing = feel_ground(spec, state, world, frame, dt)
        ground, ground_acceleration = self._follow_ground(frame, footing, dt)
        dropped = bool(footing.standing) and state.airborne and not state.leap.flying
        self._note_ground(not footing.standing, footing.water_depth, body.get_linear_velocity())
        self._notice_blunders(world, frame, dropped, dt)
        self._land(footing, dt)
        velocity, spin = body.get_linear_velocity() - ground.velocity, body.get_angular_velocity()
        inputs = self._inputs()
        yaw_rate = spin.dot(frame.up) - ground.turn - state.carve.swing_rate

        # Legs and drive
        boost = self._extra_push(world, frame, velocity, dt)
        state.surge = surge(state.surge, boost, dt)
        if footing.standing:
            lift = hold_up(spec, state, inputs, footing, body, frame, dt)
            thrust = propel(spec, state, inputs, footing, velocity, yaw_rate, boost, dt)
        else:
            lift = Lift(LVector3(), LVector3(), state.leap.lean(footing.right))
            state.gradient = state.rise = None
            thrust = coast(spec, state, footing, velocity, yaw_rate, dt)

        # Steering and balance
        turning = steer(spec, frame, inputs.steering, yaw_rate)
        turning += frame.up * self._carve(velocity.length(), yaw_rate, dt)
        turning += balance(spec, frame, spin, lift.lean, state.gradient)

        # Apply
        state.thrust = thrust
        body.apply_central_force(lift.force + (thrust + ground_acceleration) * spec.mass + self._water_drag())
        body.apply_torque(lift.torque)
        self._turn(frame, turning)
        for leg, movable in footing.on_movable:
            push_back(movable, leg.point, (thrust + UP * leg.push) * (spec.mass / len(footing.standing)))
        self._jump(world, frame, footing)
        self._bound(world, frame, footing)

    def _follow_ground(self, frame: Frame, footing: Footing, dt: float) -> tuple[GroundMotion, LVector3]:
        """The level motion of a platform that most legs stand on, and the acceleration to keep up with it."""
        state = self.state
        before, was_carried = state.ground_velocity, state.carried
        carriers = [node for _, node in footing.on_movable if can_carry(node, self.spec.mass)]
        state.carried = 2 * len(carriers) > len(footing.standing)
        ground = state.carrier.at(carriers[0] if state.carried else None, frame.centre, dt)
        # In a jump it keeps the velocity of the platform that it left. The legs deal with up and down.
        if footing.standing:
            state.ground_velocity = LVector3(ground.velocity.xy, 0)
        acceleration = (state.ground_velocity - before) / dt
        if not (state.carried and was_carried and acceleration.length() < GRAVITY):
            acceleration = LVector3()
        return GroundMotion(state.ground_velocity, ground.turn), acceleration

    def _inputs(self) -> Inputs:
        return Inputs(
            forward=clamp(self.input_accelerate, -1.0, 1.0),
            strafe=clamp(self.input_strafe, -1.0, 1.0),
            steering=clamp(self.input_steering, -1.0, 1.0),
        )

    def _water_drag(self) -> LVector3:
        """The force with which water breaks a fall."""
        if not self.state.water_depth or self.spec.traits.floats:
            return LVector3()
        rate = min(self.state.water_depth / self.spec.ride_height, 2.0)
        return UP * (-rate * self.body.get_linear_velocity().z * self.body.mass)

    # The moves

    def _carve(self, speed: float, yaw_rate: float, dt: float) -> float:
        """Charges while it is held, and surges when it is let go. Returns the tail's yaw acceleration."""
        carve, was_carving = self.state.carve, self.state.carve.side
        if not (self.spec.carve.angle or carve.swing):
            return 0.0
        held = max(self.input_handbrake, abs(self.input_strafe)) >= PRESSED
        carve.choose_side(held and self.spec.carve.angle > 0, self.input_steering, speed)
        if carve.side and not was_carving:
            # A surge is for the straight. If it ran on through the next carve, weaving would keep it up.
            self.state.surge = self.state.boost.time_left = 0.0
        elif carve.side:
            self._charge(carve.earn(yaw_rate, self.state.airborne, dt), dt)
        elif was_carving:
            self._spend_charge()
        return carve.swing_out(self.spec.carve, dt)

    def stumble(self) -> None:
        """Costs speed, the boost and the charge, if its tunables have a stumble. It adds to `events`."""
        spec, state, velocity = self.spec, self.state, self.body.get_linear_velocity()
        if state.stumbling or not spec.stumble.time:
            return
        lost = LVector3(velocity.xy, 0) * (1 - spec.stumble.keep)
        self.body.set_linear_velocity(velocity - lost)
        state.stumbling, state.leap.well_timed, state.expected_velocity = spec.stumble.time, False, None
        state.surge = state.boost.time_left = 0.0
        self._lose_charge()
        self._tell("stumble", lost.length())

    def _notice_blunders(self, world: BulletWorld, frame: Frame, dropped: bool, dt: float) -> None:
        """`dropped` is a landing that no leap began."""
        spec, state, velocity = self.spec, self.state, self.body.get_linear_velocity()
        if not spec.stumble.time:
            state.stumbling = 0.0
            return
        state.stumbling = max(state.stumbling - dt, 0.0)
        fallen = not spec.traits.floats and snags.has_fallen(velocity, dropped, state.water_depth)
        if fallen or snags.has_crashed(self.events) or snags.is_tripped(spec, world, frame.centre, velocity):
            self.stumble()

    def _land(self, footing: Footing, dt: float) -> None:
        """Ends a leap. A well-timed one pays a boost, as long as the run of them is long."""
        state, leap = self.state, self.state.leap
        leap.off_ground = 0.0 if footing.standing else leap.off_ground + dt
        if leap.side and not state.jumping:
            # It plants its feet, so that a bound is one lane wide and no more.
            velocity = self.body.get_linear_velocity()
            sideways = (velocity - state.ground_velocity).dot(footing.right)
            self.body.set_linear_velocity(velocity - footing.right * sideways)
            leap.side = 0
        if leap.flying and footing.loaded:
            if leap.well_timed:
                self.give_boost(state.boost.stage)
            leap.flying = leap.well_timed = False

    def _jump(self, world: BulletWorld, frame: Frame, footing: Footing) -> None:
        """Once for each press. A press in the air waits for the landing."""
        spec, state = self.spec, self.state
        if self.input_jump < PRESSED:
            state.jump_held = False
            return
        ready = state.leap.ready if spec.leap.window else footing.loaded
        if ready and spec.jump_speed and not state.jump_held and not self.drowned:
            velocity = self.body.get_linear_velocity()
            velocity.z = max(velocity.z, 0.0) / 2 + spec.jump_speed * spec.mass / self.body.mass
            self._take_off(world, frame, velocity, _JUMP_TIME)
            state.jump_held = True
            self._tell("jump")

    def _bound(self, world: BulletWorld, frame: Frame, footing: Footing) -> None:
        """Once for each press of a sidestep at a run. A press in the air waits for the landing."""
        spec, state, leap = self.spec, self.state, self.state.leap
        if abs(self.input_strafe) < PRESSED:
            leap.bound_held = False
        elif spec.leap.bound and leap.ready and not leap.bound_held:
            leap.bound_held = True
            velocity = self.body.get_linear_velocity() - state.ground_velocity
            if velocity.dot(footing.nose) >= leaps.SLOWEST_RUN:
                leap.side = 1 if self.input_strafe > 0 else -1
                velocity = leaps.bounding(spec, velocity, footing.nose, footing.right * leap.side)
                self._take_off(world, frame, velocity + state.ground_velocity, leaps.BOUND_TIME)
                self._tell("bound", leap.side)

    def _take_off(self, world: BulletWorld, frame: Frame, velocity: LVector3, folded_for: float) -> None:
        state = self.state
        run_up, is_bound = self.body.get_linear_velocity(), state.leap.side != 0
        state.leap.well_timed = leaps.is_well_timed(self.spec, world, frame.centre, run_up, is_bound)
        state.leap.flying, state.jumping = True, folded_for
        self.body.set_linear_velocity(velocity)
        if state.leap.well_timed and self.spec.boost.acceleration:
            state.boost.step_up()
            self._tell("charge", state.boost.stage)

    # What `Chassis` asks for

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

    def _hull(self) -> BulletShape:
        if self.spec.traits.is_vehicle:
            return super()._hull()
        width, _, height = self.spec.size
        return BulletCapsuleShape(width / 2, height - width)

    def _gyration(self) -> LVector3:
        # With less than the legs' own spread, tilt would answer faster than the leg gains are tuned for.
        places = [leg.position for leg in self.spec.legs]
        width, length, height = (extent * extent / 12 for extent in self.spec.size)
        pitch = max(max(y * y for _, y, _ in places), length + height)
        roll = max(max(x * x for x, _, _ in places), width + height)
        return LVector3(pitch, roll, pitch + roll)

    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        return normal_of(gradient_of(normal) * self.spec.terrain_follow), self.spec.ride_height

    def _dashboard(self, speed: float, forward_speed: float) -> Dashboard:
        pace = min(speed / self.spec.max_forward_speed, 1.0)
        asked = min(max(abs(self.input_accelerate), abs(self.input_strafe)), 1.0)
        return Dashboard(
            state="air" if self.state.airborne else "ground",
            rev=0.6 * pace + 0.4 * max(self.state.effort, pace * asked),
            throttle=asked,
            brake=1.0 if self.input_accelerate * forward_speed < -0.5 else 0.0,
            skid=pace if self.state.carve.side else 0.0,
        )

    def _supports(self, frame: Frame) -> tuple[Support, ...]:
        into_body = LMatrix4()
        into_body.invert_affine_from(frame.matrix)
        return tuple(leg.support(into_body) for leg in self.legs)
