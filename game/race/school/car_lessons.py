"""The lessons in the car."""

import math

from game.language import translatable
from game.physics.boost import STAGES
from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.clock import TICK
from game.race.school.lesson import Lesson

_SLIDING = 20.0  # degrees
_ONWARD = translatable("Now stay on the road as far as the ring.")


class _DriftLesson(Lesson):
    def __init__(self) -> None:
        super().__init__()
        self._pressed, self._lifted_for, self._turning_for = False, 0.0, 0.0
        self._failed_at: float | None = None
        self._side, self._sliding_for = 0, 0.0

    def coach(self, controls: Controls, reading: Reading) -> None:
        sliding = abs(reading.slip) >= _SLIDING and reading.speed > 3
        side = int(math.copysign(1, reading.slip)) if sliding else 0
        if reading.state == "grip":
            self._coach_the_entry(controls, reading)
            if self._side:
                self.on_exit(controls, reading)
            self._side, self._sliding_for = 0, 0.0
        elif reading.state == "drift":
            self._pressed, self._turning_for, self._failed_at = controls.accelerate >= 0.3, 0.0, None
            if side and side != self._side:
                before, self._side, self._sliding_for, self.advice = self._side, side, 0.0, ""
                self.on_entry(controls, before)
            self._sliding_for += TICK if side else 0.0
            self.on_slide(controls, reading)
        if self.progress >= 1:
            self.advice = _ONWARD

    def _coach_the_entry(self, controls: Controls, reading: Reading) -> None:
        steering = abs(controls.steering) >= 0.45
        self._lifted_for += TICK
        self._turning_for = self._turning_for + TICK if steering and self._pressed else 0.0
        if self._pressed and controls.accelerate < 0.1:
            self._pressed, self._lifted_for = False, 0.0
        elif not self._pressed and controls.accelerate >= 0.3:
            self._pressed = True
            if self._lifted_for <= 1 and reading.speed > 2:
                self._failed_at = self._lifted_for
            elif steering and reading.speed > 2:
                self.advice = translatable(
                    "That lift was too long. Press {accelerate} again within a second."
                )
        elif self._failed_at is not None and self._lifted_for > self._failed_at + 0.2:
            self._failed_at = None
            if reading.speed < 9:
                self.advice = translatable("Too slow to drift. Build up speed before you lift.")
            elif self._turning_for < 0.2:
                self.advice = translatable("Lift while you steer: hold {left} or {right} through it.")
        elif self._turning_for > 0.8:
            self.advice = translatable(
                "That is grip. Keep steering, lift off {accelerate} briefly, and press again."
            )

    def on_entry(self, controls: Controls, side_before: int) -> None: ...

    def on_slide(self, controls: Controls, reading: Reading) -> None: ...

    def on_exit(self, controls: Controls, reading: Reading) -> None: ...


class LiftOff(_DriftLesson):
    id, title, stretch = "lift", translatable("The lift-off drift"), (45.0, 175.0)
    # Translators: In a lesson, each word in braces becomes a picture of a key or a button.
    goal = translatable(
        "Hold {accelerate}. At the corner steer with {left}, lift off for a moment, and press again."
    )
    missed = translatable("That was grip. While you steer, lift off {accelerate} and press it again.")
    _by_handbrake = False

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        self._by_handbrake |= bool(controls.handbrake)
        if self._by_handbrake:
            self.advice = translatable("The handbrake works too, but this lesson wants a lift.")
        else:
            self.progress = max(self.progress, self._sliding_for / 0.4)


class Holding(_DriftLesson):
    id, title, track, stretch = "hold", translatable("Holding it"), "pass", (320.0, 480.0)
    goal = translatable(
        "Drift round the hairpin with {accelerate} down, steering into it, until all three bars are full."
    )
    missed = translatable("A drift charges faster with more angle and speed. Stay on {accelerate}.")

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        self.progress = max(self.progress, reading.charge)
        if self._side and controls.steering * self._side > -0.15:
            self.advice = translatable("Keep steering into the turn, or the drift fades.")
        elif self._side and controls.accelerate < 0.3:
            self.advice = translatable("Stay on {accelerate}: the throttle holds the angle.")


class CounterSteer(_DriftLesson):
    id, title, track, stretch = "counter", translatable("Counter-steer and boost"), "city", (60.0, 215.0)
    goal = translatable(
        "Drift until a bar is full. On the way out, keep {accelerate} down and steer the other way."
    )
    missed = translatable("Hold the drift until a bar is full, then steer against it.")
    _countered = _charge = 0.0

    def coach(self, controls: Controls, reading: Reading) -> None:
        if self._charge * STAGES >= 1 and not reading.charge:
            if reading.boost and self._countered > 0.1:
                self.progress = 1.0
            elif not reading.scrape:
                self.advice = translatable(
                    "It only faded out, which wastes a bar. Steer against it, on the throttle."
                )
        self._charge, self.progress = reading.charge, max(self.progress, min(reading.charge * STAGES, 1) / 2)
        super().coach(controls, reading)

    def on_entry(self, controls: Controls, side_before: int) -> None:
        self._countered = 0.0
        if side_before:
            self.advice = translatable(
                "You lifted as you crossed over, which starts the next drift. Stay on {accelerate}."
            )

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        if controls.steering * self._side > 0.15:
            self._countered += TICK


class Linking(_DriftLesson):
    id, title, track, stretch = "link", translatable("Linking"), "docks", (110.0, 300.0)
    goal = translatable(
        "Drift left. Then lift, steer across with {right} and press again. The charge carries on."
    )
    missed = translatable("Lift as you steer across, and the next drift starts at once.")

    def on_entry(self, controls: Controls, side_before: int) -> None:
        self.progress = 1.0 if side_before else 0.5

    def on_exit(self, controls: Controls, reading: Reading) -> None:
        self.progress, self.advice = (
            0.0,
            translatable("The car gripped in between. Lift as you steer across, not after."),
        )


class Starting(Lesson):
    id, title, mode, stretch = "start", translatable("The start"), "trial", (0.0, 40.0)
    goal = translatable("Keep off {accelerate} through the countdown, and press it just before Go.")
    missed = translatable("Press {accelerate} in the last moment of the 1: not sooner, and not after Go.")

    def coach(self, controls: Controls, reading: Reading) -> None:
        self.progress = 1.0 if reading.boost else 0.0


class Slipstream(Lesson):
    id, title, track, stretch = "slipstream", translatable("The slipstream"), "canyon", (0.0, 520.0)
    mode, rivals = "race", 1
    goal = translatable("Follow straight behind the other car, and close. Its slipstream pulls you along.")
    missed = translatable("Stay in line with it, a few lengths behind, for two seconds.")

    def coach(self, controls: Controls, reading: Reading) -> None:
        if reading.slipstream > 0.3:
            self.progress += TICK / 2
            self.advice = (
                translatable("Now pull out to pass, and drive on to the ring.") if self.progress >= 1 else ""
            )
