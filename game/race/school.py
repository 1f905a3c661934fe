"""The lessons. Each watches the controls and the vehicle, and says what went wrong."""

import math
from typing import ClassVar

from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.clock import TICK
from game.track.model import Place

_SLIDING = 20.0
_ASTRAY = 1.5  # s


class Lesson:
    """Words in braces stand for the player's key for that action."""

    id: ClassVar[str]
    title: ClassVar[str]
    goal: ClassVar[str]
    vehicle: ClassVar[str] = "coupe"
    start: ClassVar[Place] = Place((0, 11, 0))

    def __init__(self) -> None:
        self.progress, self.advice = 0.0, ""
        """Passed at 1."""
        self.lost = False
        """The vehicle should be put back at the start, and `start_again` called."""

    def start_again(self) -> None:
        self.lost, self.advice = False, "You ran out of tarmac. Turn sooner, and stay inside the red ring."

    def watch(self, controls: Controls, reading: Reading) -> None:
        """Once a tick."""
        raise NotImplementedError


class _CarLesson(Lesson):
    def __init__(self) -> None:
        super().__init__()
        self._pressed, self._lifted_for, self._turning_for = False, 0.0, 0.0
        self._failed_at: float | None = None
        self._side, self._sliding_for, self._astray_for = 0, 0.0, 0.0

    def watch(self, controls: Controls, reading: Reading) -> None:
        on_tarmac = any(each.grounded and each.surface == "tarmac" for each in reading.supports)
        self._astray_for = 0.0 if on_tarmac else self._astray_for + TICK
        self.lost = self._astray_for > _ASTRAY and reading.state != "drift"
        side = (
            int(math.copysign(1, reading.slip)) if abs(reading.slip) >= _SLIDING and reading.speed > 3 else 0
        )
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
            self._sliding_for += TICK * bool(side)
            self.on_slide(controls, reading)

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
                self.advice = "That lift was too long. Press {accelerate} again within a second."
        elif self._failed_at is not None and self._lifted_for > self._failed_at + 0.2:
            self._failed_at = None
            if reading.speed < 9:
                self.advice = "Too slow to drift. Build up speed before you lift."
            elif self._turning_for < 0.2:
                self.advice = "Lift while you steer: hold {left} or {right} through it."
        elif self._turning_for > 1.5:
            self.advice = "That is grip. Keep steering, lift off {accelerate} briefly, and press again."

    def on_entry(self, controls: Controls, side_before: int) -> None: ...

    def on_slide(self, controls: Controls, reading: Reading) -> None: ...

    def on_exit(self, controls: Controls, reading: Reading) -> None: ...


class LiftOff(_CarLesson):
    id, title = "lift", "The lift-off drift"
    goal = "Speed up with {accelerate}, steer with {left} or {right}, lift off and press again. Do it twice."

    def on_entry(self, controls: Controls, side_before: int) -> None:
        if controls.handbrake:
            self.advice = "The handbrake works too, but this lesson wants a lift."
        else:
            self.progress += 0.5
            self.advice = "That is a drift. Let the steering go, then start another."


class Holding(_CarLesson):
    id, title = "hold", "Holding it"
    goal = "Start a drift, keep {accelerate} down and keep steering into the turn, for four seconds."

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        self.progress = self._sliding_for / 4
        if self._side and controls.steering * self._side > -0.15:
            self.advice = "Keep steering into the turn, or the drift fades."
        elif self._side and controls.accelerate < 0.3:
            self.advice = "Stay on {accelerate}: the throttle holds the angle."

    def on_exit(self, controls: Controls, reading: Reading) -> None:
        self.progress = 0.0


class CounterSteer(_CarLesson):
    id, title = "counter", "Counter-steer"
    goal = (
        "Start a drift, then steer the other way, with {accelerate} held, until the car grips. Do it twice."
    )
    _countered = 0.0

    def on_slide(self, controls: Controls, reading: Reading) -> None:
        self._countered += TICK * (controls.steering * self._side > 0.4)

    def on_entry(self, controls: Controls, side_before: int) -> None:
        self._countered = 0.0
        if side_before:
            self.advice = "You lifted as you crossed over, which starts the next drift. Stay on {accelerate}."

    def on_exit(self, controls: Controls, reading: Reading) -> None:
        clean = self._countered > 0.15
        self.progress += 0.5 * clean
        self.advice = (
            "A clean exit." if clean else "It only faded out. Steer against the turn to end it at once."
        )


class Linking(_CarLesson):
    id, title = "link", "Linking"
    goal = (
        "In a drift, lift, steer across to the other side, and press {accelerate} again. Link three drifts."
    )
    _links = 0

    def on_entry(self, controls: Controls, side_before: int) -> None:
        self._links = self._links + 1 if side_before else 1
        self.progress = self._links / 3

    def on_exit(self, controls: Controls, reading: Reading) -> None:
        self.progress, self.advice = 0.0, "The car gripped in between. Lift as you steer across, not after."


class Walking(Lesson):
    id, title, vehicle = "walker", "The walker", "walker"
    goal = (
        "Sidestep with {strafe_left} or {strafe_right}, jump with {handbrake}, then climb the stairs ahead."
    )
    start = Place((110, -6, 0))
    _strafed = _jumped = _climbed = False

    def watch(self, controls: Controls, reading: Reading) -> None:
        self._strafed |= abs(reading.velocity.dot(reading.rotation.get_right())) > 2 and bool(controls.strafe)
        self._jumped |= reading.state == "air" and bool(controls.jump)
        self._climbed |= reading.state == "ground" and reading.position.z > 5.6
        self.progress = (self._strafed + self._jumped + self._climbed) / 3
        if not self._strafed:
            turning = "That turns you. {strafe_left} and {strafe_right} step sideways."
            self.advice = turning if controls.steering else self.advice
        else:
            self.advice = "Now walk up the stairs." if self._jumped else "Now jump with {handbrake}."


class Hovering(Lesson):
    id, title, vehicle = "hover", "The hover craft", "hover"
    goal = "Glide out over the lake and make a half turn on the water. It slides wide, so turn early."
    start = Place((-20, -92, 0), 180)
    _turned = 0.0

    def watch(self, controls: Controls, reading: Reading) -> None:
        afloat = any(each.grounded and each.surface == "water" for each in reading.supports)
        if afloat and reading.speed > 5:
            self._turned += reading.yaw_rate * TICK
            self.progress, self.advice = abs(self._turned) / 180, ""
        elif controls.steering:
            self.advice = (
                "Keep {accelerate} down as you turn." if afloat else "Turn once you are on the water."
            )


LESSONS: tuple[type[Lesson], ...] = (LiftOff, Holding, CounterSteer, Linking, Walking, Hovering)
