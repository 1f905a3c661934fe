"""Walkers, hover craft and the pedestrian: a body held up by legs and driven along two axes."""

import math
from dataclasses import dataclass, field
from typing import Any

from panda3d.bullet import BulletCapsuleShape, BulletShape, BulletWorld
from panda3d.core import LMatrix4, LPoint3, LVector2, LVector3

from game.config.mover import MoverSpec
from game.physics.chassis import Chassis, ChassisState, Gauges
from game.physics.controls import PRESSED
from game.physics.ground import (
    GRAVITY,
    PEDESTRIAN_MASK,
    SEES_GROUND,
    SEES_GROUND_AND_HULLS,
    push_back,
    water_level,
)
from game.physics.mover.axis import Axis
from game.physics.mover.leg import Leg
from game.physics.mover.stance import fit_gradient, gradient_of, leaning, normal_of
from game.physics.pid import Pid
from game.physics.scalars import clamp, easing, lerp

TURN_PER_STEER_FORCE = math.radians(0.9)
WADING_DEPTH = 1.1
"""In ride heights."""

_STEER_DAMPING = 9.0
_JUMP_TIME = 0.25
_GROUND_RATE = 14.0
_FASTEST_RISE = 14.0
_SCRAPE_DRAG = 0.5


@dataclass(slots=True)
class MoverState(ChassisState):
    legs: list[Leg] = field(default_factory=list)
    forward: Axis = field(default_factory=Axis)
    sideways: Axis = field(default_factory=Axis)
    gradient: LVector2 | None = None
    rise: float | None = None
    """How fast the ground under it comes up, smoothed."""
    bank: float = 0.0
    jumping: float = 0.0
    jump_held: bool = False
    carried: bool = False
    effort: float = 0.0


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
        if spec.kind == "person":
            self.body.set_into_collide_mask(PEDESTRIAN_MASK)
            self.body.set_angular_factor((0, 0, 1))
            self.body.set_friction(0)

    def _hull(self) -> BulletShape:
        width, _, height = self.spec.size
        return (
            BulletCapsuleShape(width / 2, height - width) if self.spec.kind == "person" else super()._hull()
        )

    def _restart(self, speed: float, spec: MoverSpec) -> None:
        legs = [Leg(leg.position, leg.enabled) for leg in spec.legs]
        self.state = MoverState(legs=legs, forward=Axis(speed))

    def _gyration(self) -> LVector3:
        # With less than the legs' own spread, tilt would answer faster than the leg gains are tuned for.
        places = [leg.position for leg in self.spec.legs]
        width, length, height = (extent * extent / 12 for extent in self.spec.size)
        pitch = max(max(y * y for _, y, _ in places), length + height)
        roll = max(max(x * x for x, _, _ in places), width + height)
        return LVector3(pitch, roll, pitch + roll)

    def _stance(self, normal: LVector3) -> tuple[LVector3, float]:
        return normal_of(gradient_of(normal) * self.spec.terrain_follow), self.spec.ride_height

    @property
    def drowned(self) -> bool:
        return self.spec.kind != "hover" and self.state.water_depth > WADING_DEPTH * self.spec.ride_height

    def controllers(self) -> dict[str, Pid]:
        state = self.state
        axes = {"forward": state.forward, "strafe": state.sideways}
        found = {name: axis.brake if axis.braking else axis.accelerate for name, axis in axes.items()}
        return found | {f"leg {number}": leg.pid for number, leg in enumerate(state.legs, 1)}

    def _feel_walls(self, world: BulletWorld, frame: LMatrix4, dt: float) -> float:
        return 0.0 if self.spec.kind == "person" else super()._feel_walls(world, frame, dt)

    def _drive(self, world: BulletWorld, frame: LMatrix4, dt: float) -> None:
        spec, state, body = self._tune, self.state, self.body
        centre, up = LPoint3(frame.get_row3(3)), LVector3(frame.get_row3(2))
        level = water_level(world, centre, spec.ride_height + spec.leg_reach)
        carriers = self._cast_legs(world, frame, level if spec.kind == "hover" else None, dt)
        standing = [leg for leg in state.legs if leg.grounded]
        depth = 0.0 if level is None else max(level - centre.z + spec.ride_height, 0.0)
        self._note_ground(not standing, depth, body.get_linear_velocity())
        if depth and spec.kind != "hover":
            drag = min(depth / spec.ride_height, 2.0) * body.mass
            body.apply_central_force(LVector3(0, 0, -drag * body.get_linear_velocity().z))

        right = LVector3(frame.get_row3(1).cross(LVector3.up())).normalized()
        if standing:
            lean = self._hold_up(frame, standing, right, dt)
            carried, ground_turn = self._follow_carrier(carriers, centre, dt)
            state.thrust = self._propel(standing, right, up, ground_turn, dt)
            body.apply_central_force((state.thrust + carried) * spec.mass)
            for leg, node in carriers:
                force = (state.thrust + LVector3(0, 0, leg.push)) * (spec.mass / len(standing))
                push_back(node, leg.point, force)
        else:
            lean, ground_turn = LVector3.up(), 0.0
            self._fly(right)
        self._steer_and_balance(frame, lean, ground_turn)
        self._jump(bool(standing))

    def _cast_legs(
        self, world: BulletWorld, frame: LMatrix4, floor: float | None, dt: float
    ) -> list[tuple[Leg, Any]]:
        """Returns the legs that stand on something movable, each with that body."""
        spec, state = self._tune, self.state
        state.jumping = max(state.jumping - dt, 0.0)
        folded = state.jumping or frame.get_cell(2, 2) < 0.2
        mask = SEES_GROUND_AND_HULLS if spec.kind == "person" else SEES_GROUND
        carriers = []
        for leg in state.legs:
            reach = max(spec.ride_height + leg.position[2] + spec.leg_reach, 0.01)
            node = leg.cast(world, LPoint3(frame.xform_point(leg.position)), reach, mask, floor)
            leg.grounded = leg.grounded and not folded
            if not leg.grounded:
                leg.dangle(spec.leg_reach, dt)
            elif node is not None:
                carriers.append((leg, node))
        return carriers

    def _hold_up(self, frame: LMatrix4, standing: list[Leg], right: LVector3, dt: float) -> LVector3:
        """Has each leg push. Returns the up axis that their lengths were chosen for."""
        spec, state, body, count = self._tune, self.state, self.body, len(standing)
        centre, middle = frame.get_row3(3), LVector3()
        for leg in standing:
            middle += leg.point
        middle /= count
        velocity, spin, ease = (
            body.get_linear_velocity(),
            body.get_angular_velocity(),
            easing(_GROUND_RATE, dt),
        )
        fitted = fit_gradient(standing, middle)
        gradient = state.gradient = (
            fitted if state.gradient is None else state.gradient + (fitted - state.gradient) * ease
        )
        rises = [leg.rise for leg in standing if leg.rise is not None]
        if state.rise is None or not rises:
            state.rise = clamp(gradient.dot(velocity.xy), -_FASTEST_RISE, _FASTEST_RISE)
        else:
            state.rise += (
                clamp(sum(rises) / len(rises) / dt, -_FASTEST_RISE, _FASTEST_RISE) - state.rise
            ) * ease

        travel = (velocity - state.ground_velocity).dot(LVector3.up().cross(right)) / spec.max_forward_speed
        wanted_bank = -spec.bank * clamp(self.input_steering * travel + 0.5 * self.input_strafe, -1.0, 1.0)
        state.bank += (wanted_bank - state.bank) * easing(4, dt)
        tilt = leaning(gradient * spec.terrain_follow, right, state.bank)
        lean, mean_integral = normal_of(tilt), sum(leg.pid.i for leg in standing) / count
        for leg in standing:
            arm = leg.start - centre
            length = spec.ride_height + leg.position[2] / lean.z + (tilt - gradient).dot(arm.xy)
            sinking = velocity.z + spin.cross(arm).z - state.rise - (tilt.y * arm.x - tilt.x * arm.y) * spin.z
            # On uneven ground the legs cannot all be right, and would wind up against each other.
            leg.pid.i += (mean_integral - leg.pid.i) * easing(3, dt)
            push = leg.hold(spec.pid.leg, length, sinking, dt)
            # Measured from the middle of the feet, as a walker shifts its weight over those that it has.
            offset = LPoint3(leg.start.x - middle.x, leg.start.y - middle.y, 0)
            body.apply_force(LVector3(0, 0, push * spec.mass / count), offset)
        return lean

    def _follow_carrier(
        self, carriers: list[tuple[Leg, Any]], centre: LPoint3, dt: float
    ) -> tuple[LVector3, float]:
        """The acceleration and the turn that keep it in its place on what it stands on."""
        state = self.state
        before, was_carried = state.ground_velocity, state.carried
        # A light prop would shoot away from the push that answers its own motion.
        heavy = [node for _, node in carriers if node.kinematic or node.mass > self.spec.mass]
        state.carried = 2 * len(heavy) > sum(leg.grounded for leg in state.legs)
        state.ground_velocity, turn = (
            self._carrier.at(heavy[0], centre, dt) if state.carried else (LVector3(), 0)
        )
        state.ground_velocity.z = 0
        change = (state.ground_velocity - before) / dt
        return change if state.carried and was_carried and change.length() < GRAVITY else LVector3(), turn

    def _propel(
        self, standing: list[Leg], right: LVector3, up: LVector3, ground_turn: float, dt: float
    ) -> LVector3:
        spec, state = self._tune, self.state
        nose, gradient = LVector3.up().cross(right), state.gradient or LVector2()
        velocity = self.body.get_linear_velocity() - state.ground_velocity
        ahead, aside = velocity.dot(nose), velocity.dot(right)
        forward, strafe = clamp(self.input_accelerate, -1.0, 1.0), clamp(self.input_strafe, -1.0, 1.0)
        forward *= spec.max_forward_speed if forward > 0 else spec.max_backward_speed
        strafe *= spec.max_sideways_speed
        share = self._going(standing, gradient.dot((nose * forward + right * strafe).xy.normalized()))
        tops = (spec.max_backward_speed, spec.max_forward_speed)
        push = nose * state.forward.update(spec, forward * share, ahead, tops, dt)
        push += right * state.sideways.update(spec, strafe * share, aside, (spec.max_sideways_speed,) * 2, dt)
        state.effort = lerp(
            state.effort, min(push.length() / max(spec.pid.accelerate.limit, 1), 1), easing(6, dt)
        )

        turn = (self.body.get_angular_velocity().dot(up) - ground_turn) * spec.turn_grip * dt
        push += (nose * ahead + right * aside) * ((math.cos(turn) - 1) / dt)
        push += (nose * aside - right * ahead) * (math.sin(turn) / dt)
        if state.scrape.time_left and velocity.length() > 6:
            push -= velocity * _SCRAPE_DRAG
        too_steep = clamp((math.degrees(math.atan(gradient.length())) - spec.max_slope) / 3, 0.0, 1.0)
        if too_steep:
            uphill = LVector3(gradient.normalized(), 0)
            push -= uphill * (too_steep * (max(push.dot(uphill), 0.0) + GRAVITY * min(gradient.length(), 2)))
        return push

    def _going(self, standing: list[Leg], grade: float) -> float:
        """The share of its top speed that slope, rubble and water leave."""
        spec = self.spec
        share = 1 / math.hypot(1, grade) / (1 + 0.8 * max(grade, 0.0) ** 2)
        on_rock = sum(leg.surface == "rock" for leg in standing) / len(standing)
        share *= lerp(1, spec.rock_grip, min(2 * on_rock, 1.0))
        if spec.kind != "hover":
            share *= 0.0 if self.drowned else 1 - 0.5 * self.state.water_depth / spec.ride_height
        return share

    def _fly(self, right: LVector3) -> None:
        state = self.state
        velocity = self.body.get_linear_velocity() - state.ground_velocity
        state.forward.coast(velocity.dot(LVector3.up().cross(right)))
        state.sideways.coast(velocity.dot(right))
        state.thrust, state.gradient, state.rise, state.carried = LVector3(), None, None, False

    def _steer_and_balance(self, frame: LMatrix4, lean: LVector3, ground_turn: float) -> None:
        spec, up, spin = self._tune, LVector3(frame.get_row3(2)), self.body.get_angular_velocity()
        yaw = spin.dot(up)
        steer = -clamp(self.input_steering, -1.0, 1.0) * spec.steer_force * TURN_PER_STEER_FORCE
        acceleration = up * ((steer - yaw + ground_turn) * _STEER_DAMPING)
        if up.z > 0.2:
            # A banked turn goes round the ground's axis, not the body's, and must not be damped as a tilt.
            axis = normal_of((self.state.gradient or LVector2()) * spec.terrain_follow)
            tilting, rate = spin - axis * (yaw / max(axis.dot(up), 0.3)), math.tau * spec.balance
            acceleration += up.cross(lean) * (rate * rate) - tilting * (1.6 * rate)
        self.body.apply_torque(self._torque_for(frame, acceleration))

    def _jump(self, standing: bool) -> None:
        state, pressed = self.state, self.input_jump >= PRESSED
        loaded = standing and any(leg.push for leg in state.legs)
        if pressed and not state.jump_held and loaded and self.spec.jump_speed and not self.drowned:
            velocity = self.body.get_linear_velocity()
            velocity.z = max(velocity.z, 0.0) / 2 + self.spec.jump_speed * self.spec.mass / self.body.mass
            self.body.set_linear_velocity(velocity)
            state.jumping, state.jump_held = _JUMP_TIME, True
            self._tell("jump")
        state.jump_held = state.jump_held and pressed

    def _gauges(self, frame: LMatrix4, speed: float, forward_speed: float) -> Gauges:
        state, pace = self.state, min(speed / self.spec.max_forward_speed, 1.0)
        asked = min(max(abs(self.input_accelerate), abs(self.input_strafe)), 1.0)
        rev = 0.6 * pace + 0.4 * max(state.effort, pace * asked)
        brake = float(self.input_accelerate * forward_speed < -0.5)
        into_body = LMatrix4()
        into_body.invert_affine_from(frame)
        supports = tuple([leg.support(into_body) for leg in state.legs])
        return "air" if state.airborne else "ground", 0, 0.0, rev, asked, brake, False, 0.0, supports
