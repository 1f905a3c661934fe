"""The driving assist. It keeps the player's steering within what the road allows, and never adds throttle."""

import math
from typing import NamedTuple

from game.config.bindings import AssistLevel
from game.physics import MovementDriver, Vehicle
from game.physics.car.drift import Drift
from game.physics.controls import Controls
from game.physics.scalars import clamp, easing, lerp
from game.race.ai.car.steering import FEATHERED, LIGHTEST_THROTTLE, NO_KICK
from game.race.assist.advice import Advice, advise_car, advise_mover
from game.race.assist.outlook import RoadAhead, turns_clear_of_a_wall
from game.race.assist.trains import waiting_for_a_train
from game.race.clock import TICK
from game.race.driver import Driver
from game.race.field.racer import Body
from game.race.road.progress import OFF_ROAD
from game.race.simulation import Simulation


class Strength(NamedTuple):
    foresight: float
    """Seconds that it looks ahead."""
    authority: float
    """The most that it moves the steering by; 2 is from one lock to the other."""
    steadying: float
    """The share of the way that it moves the steering toward that of the racing line."""
    daring: float
    """It slows a car that would need more than this share of its fastest turn in a drift."""
    braking: float
    """The hardest that it brakes."""
    drifts_from: float
    """The `bend_demand` at which it starts a drift for one who steers into the bend."""


STRENGTHS: dict[AssistLevel, Strength] = {
    "light": Strength(0.55, 1.4, 0.3, 1.2, 0.5, math.inf),
    "full": Strength(0.7, 2.0, 0.6, 1.08, 1.0, 1.2),
}
_LOOK_EVERY = 3  # ticks
_SLOWEST, _RACING_PACE = 5.0, 16.0  # m/s
_TURNING_ROUND = math.radians(60)  # from the road's direction
_CLEARANCE = 0.6  # m
_INSISTING, _FIRM = 0.8, 0.6  # s, and the steering that is held for that long
_STRAIGHT, _COUNTER_STEER = 0.15, 0.4
_HANDS_OFF = 6.0  # s without steering, after which the player is not expected to drift the next corner
_GRIP_USED = 0.9  # of the fastest turn in grip, by such a player
_AVERAGING = easing(1.5, TICK)
_RUNNING_WIDE_COST = 2.5  # of the pedal, for each lock of steering that is missing
_FREE_CARRYING, _CARRYING_COST, _CARRIED_THROTTLE = 0.25, 1.5, 0.4


class Assist:
    """Inside it, steering is positive to the left."""

    def __init__(self, simulation: Simulation, racer: int) -> None:
        self._simulation, self._racer, self._ticks = simulation, racer, 0
        self._advice: Advice | None = None
        """None while it leaves the player alone."""
        self._insisted = 0.0
        """Seconds that the player has steered where the road does not go."""
        self._mean_own = self._mean_helped = 0.0
        """The steering of the last second or so: the player's, and what the assist made of it."""
        self._since_steering = math.inf

    def around(self, driver: Driver, level: AssistLevel) -> Driver:
        return lambda: self.help(driver(), level)

    def help(self, controls: Controls, level: AssistLevel) -> Controls:
        """Call it once a tick, with what the player presses."""
        if level == "off":
            return controls
        self._simulation.note_assist(self._racer, level)
        helped = self._keep_to_the_road(controls, STRENGTHS[level])
        return waiting_for_a_train(self._simulation, self._racer, helped, STRENGTHS[level].braking)

    def _keep_to_the_road(self, controls: Controls, strength: Strength) -> Controls:
        body = self._simulation.body_of(self._racer)
        drift = body.state.drift if isinstance(body, Vehicle) else None
        self._since_steering = 0.0 if abs(controls.steering) > _STRAIGHT else self._since_steering + TICK
        if not self._ticks % _LOOK_EVERY:
            self._advice = self._look(body, strength)
        self._ticks += 1
        advice, wanted = self._advice, -controls.steering
        left = _steer(wanted, advice, strength, drift) if advice else wanted
        self._mean_own = lerp(self._mean_own, wanted, _AVERAGING)
        self._mean_helped = lerp(self._mean_helped, left, _AVERAGING)
        if self._is_overruled(wanted, left, body) or not advice:
            return controls
        helped = self._slow_down(controls._replace(steering=-left), advice, strength)
        if abs(left) <= _STRAIGHT or (isinstance(body, MovementDriver) and body.state.carve.side):
            return helped
        side = 1 if left > 0 else -1
        if wanted * side < _STRAIGHT or advice.drift_side not in (None, side):
            return _without_a_new_slide(helped, drift)
        # Its own braking may have swallowed the lift with which the player meant to start that drift.
        is_due = advice.drift_side == side and advice.bend_demand >= strength.drifts_from
        has_begun = drift and drift.hold and drift.side == side
        return helped._replace(handbrake=1.0) if is_due and not has_begun else helped

    def _look(self, body: Body, strength: Strength) -> Advice | None:
        """It has none for one who is on foot, slow or reversing."""
        nose, velocity = body.pose().rotation.get_forward(), body.body.get_linear_velocity()
        speed, slip = velocity.xy.length(), math.atan2(velocity.cross(nose).z, velocity.xy.dot(nose.xy))
        if not body.spec.traits.is_vehicle or speed < _SLOWEST or abs(slip) > math.pi / 2:
            return None
        if road := self._road_ahead(body):
            width, length, _ = body.spec.size
            margin = (width + length * abs(math.sin(slip))) / 2 + _CLEARANCE
            turns = road.turns_within(strength.foresight, margin)
        else:
            turns = turns_clear_of_a_wall(self._simulation.world, body.position, velocity, strength.foresight)
        if isinstance(body, MovementDriver):
            return advise_mover(body, turns, road, slip)
        assert isinstance(body, Vehicle)
        in_drift, in_grip = strength.daring * body.spec.omega_max_drift, _GRIP_USED * body.spec.omega_max
        return advise_car(
            body, turns, road, speed, in_drift if self._since_steering < _HANDS_OFF else in_grip
        )

    def _road_ahead(self, body: Body) -> RoadAhead | None:
        """None for one who may roam, has left the road, or is turning round."""
        simulation = self._simulation
        course, progress = simulation.course, simulation.racers[self._racer].progress
        if not (course and progress and simulation.mode.keeps_to_the_road):
            return None
        here, way = course.locate(body.position, progress.position.sample), body.body.get_linear_velocity()
        along = way.x * course.left_y[here.sample] - way.y * course.left_x[here.sample]
        follows_it = here.astray < OFF_ROAD and along > way.xy.length() * math.cos(_TURNING_ROUND)
        return RoadAhead(course, here, body) if follows_it else None

    def _is_overruled(self, wanted: float, left: float, body: Body) -> bool:
        """A player who keeps steering where the road does not go means it, until they let go.

        It believes them sooner at a low speed, and at once if they set off like that, as to turn round.
        """
        if abs(wanted) < _FIRM:
            self._insisted = 0.0
        elif self._advice is None:
            self._insisted = math.inf
        elif left * math.copysign(1, wanted) < _STRAIGHT:
            self._insisted += TICK * _RACING_PACE / clamp(body.body.linear_velocity.length(), 1, _RACING_PACE)
        return self._insisted > _INSISTING

    def _slow_down(self, controls: Controls, advice: Advice, strength: Strength) -> Controls:
        """Steering that the player leaves to the assist costs throttle, so that it pays to steer."""
        own = max(self._mean_own * math.copysign(1, self._mean_helped), 0.0)
        carried = max(abs(self._mean_helped) - own - _FREE_CARRYING, 0.0)
        beyond_lock = max(advice.low, -advice.high) - 1
        pedal = min(
            max(1 - _CARRYING_COST * carried, _CARRIED_THROTTLE),
            1 - _RUNNING_WIDE_COST * beyond_lock,
            1 - advice.too_fast,
        )
        if pedal < 0:
            return controls._replace(accelerate=0.0, brake=max(controls.brake, min(-pedal, strength.braking)))
        return controls._replace(accelerate=min(controls.accelerate, max(pedal, LIGHTEST_THROTTLE)))


def _steer(wanted: float, advice: Advice, strength: Strength, drift: Drift | None) -> float:
    left = wanted
    if advice.steady is not None:
        # Out of a drift it only softens too much steering, so that the player can choose any line.
        low, high = (-1.0, 1.0) if drift and drift.hold else sorted((0.0, wanted))
        left = lerp(wanted, clamp(advice.steady, low, high), strength.steadying)
    left = clamp(clamp(left, advice.low, advice.high), -1.0, 1.0)
    if drift and drift.hold and advice.drift_side not in (None, drift.side):
        # The corner is over. A drift that goes on swings from side to side, and ends in the next wall.
        left = drift.side * min(left * drift.side, -_COUNTER_STEER)
    return clamp(left, wanted - strength.authority, wanted + strength.authority)


def _without_a_new_slide(controls: Controls, drift: Drift | None) -> Controls:
    """With this steering the handbrake would start one, and so would the throttle after a lift."""
    controls = controls._replace(handbrake=0.0)
    if not (drift and drift.may_link and abs(controls.steering) > NO_KICK):
        return controls
    if drift.kick:
        return controls._replace(steering=clamp(controls.steering, -NO_KICK, NO_KICK))
    return controls._replace(accelerate=min(controls.accelerate, FEATHERED))
