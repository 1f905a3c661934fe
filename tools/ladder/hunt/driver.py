"""Drives a policy with keys alone, through the game's own ramps."""

import math
from collections.abc import Callable

from panda3d.core import LPoint3

from game.physics.controls import Controls
from game.physics.reading import Reading
from game.physics.scalars import clamp, heading_of, wrapped
from game.race.clock import TICK
from game.race.field.racer import Racer
from game.race.simulation import Simulation
from tools.ladder.hunt.policies import Habit, Policy
from tools.ladder.keys import Keyboard

LOOK_EVERY = 6  # ticks
_IS_PURSUED = {"tandem": lambda mode: mode.leader == 0, "tag": lambda mode: mode.state.holder == 0}
_RIVAL_RANGE = 40.0  # m


class CrudeDriver:
    def __init__(
        self, simulation: Simulation, policy: Policy, lure: Callable[[], LPoint3 | None] | None = None
    ) -> None:
        """`lure` gives the place to head for. Unset, that is the mode's flag, if it has one."""
        self._simulation, self._policy, self._lure = simulation, policy, lure or self._flag
        self._keyboard, self._way = Keyboard(), None

    def __call__(self) -> Controls:
        if not self._simulation.tick % LOOK_EVERY and self._simulation.clock >= 0:
            self._keyboard.hold(self._wanted_keys(self._habit()))
        return self._keyboard.controls()

    def _habit(self) -> Habit:
        mode, policy = self._simulation.mode, self._policy
        is_pursued = _IS_PURSUED.get(mode.id, lambda _: self._simulation.clock < policy.opening)
        return policy.other if policy.other and is_pursued(mode) else policy.habit

    def _wanted_keys(self, habit: Habit) -> set[str]:
        clock, now = self._simulation.clock, self._simulation.player_body.reading()
        error, pedals = self._error(habit, now), now.speed < habit.top_speed
        left = habit.left.is_down(clock) - habit.right.is_down(clock)
        left = left or (error > habit.slack) - (error < -habit.slack)
        sliding_that_way = now.state == "drift" and now.slip * left > 6
        beyond = habit.slack if habit.wiggles else habit.space_beyond
        taps = abs(error) > beyond and now.speed > 10 and not sliding_that_way
        keys = {
            "accelerate": pedals and habit.throttle.is_down(clock),
            "brake": pedals and habit.brake.is_down(clock),
            "handbrake": taps or habit.space.is_down(clock),
            "left": left > 0,
            "right": left < 0,
            "strafe_right": habit.strafe.is_down(clock),
            "reset": habit.reset.is_down(clock),
        }
        return {action for action, down in keys.items() if down}

    def _error(self, habit: Habit, now: Reading) -> float:
        """Degrees to the left, from the way that it is going to where it aims."""
        travel = now.velocity if now.speed > 3 else now.rotation.get_forward()
        way = heading_of(travel.x, travel.y)
        turning = 0.0 if self._way is None else wrapped(way - self._way) / (LOOK_EVERY * TICK)
        self._way, target = way, self._target(habit, now)
        if target is None:
            return 0.0
        error = wrapped(heading_of(*(target - now.position).xy) - way) - habit.damping * turning
        return (
            -error
            if now.forward_speed < -3 and self._simulation.player_body.spec.traits.has_wheels
            else error
        )

    def _target(self, habit: Habit, now: Reading) -> LPoint3 | None:
        if habit.aim == "nothing":
            return None
        if habit.aim == "lure" and (lure := self._lure()) is not None:
            return lure
        rival = self._nearest_rival(now) if habit.aim in ("rival", "block", "away") else None
        if rival and habit.aim != "block":
            at = self._simulation.body_of(rival.index).position
            return at if habit.aim == "rival" else now.position + (now.position - at)
        course, progress = self._simulation.course, self._simulation.racers[0].progress
        if course is None or progress is None:
            return None
        ahead = course.shifted(
            progress.position.sample, round((3 + habit.sight * now.speed) / course.step) + 1
        )
        lane = habit.lane + habit.cut * clamp(50 * course.curvatures[ahead], -1.0, 1.0)
        return course.point(
            ahead, rival.progress.position.offset if rival else lane * course.half_widths[ahead]
        )

    def _nearest_rival(self, now: Reading) -> Racer | None:
        simulation = self._simulation
        rivals = [each for each in simulation.racers[1:] if simulation.roster.present[each.body]]
        gaps = [(simulation.body_of(each.index).position - now.position).length() for each in rivals]
        return rivals[gaps.index(min(gaps))] if min(gaps, default=math.inf) < _RIVAL_RANGE else None

    def _flag(self) -> LPoint3 | None:
        for marker in self._simulation.mode.markers():
            if marker.kind == "flag":
                held = marker.racer is not None
                return self._simulation.body_of(marker.racer).position if held else LPoint3(*marker.position)
        return None
