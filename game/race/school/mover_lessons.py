"""The lessons for walkers and hover craft."""

from game.language import translatable
from game.physics.boost import STAGES
from game.physics.controls import Controls
from game.physics.reading import Event, Reading
from game.race.school.lesson import Lesson
from game.race.watchers.watcher import RacerStep

_ONWARD = translatable("Now go on to the ring.")


class _MoverLesson(Lesson):
    stumbled = translatable("You stumbled.")
    """The advice for one who does."""

    def judge(self, step: RacerStep) -> None:
        for event in step.events:
            if event.kind == "stumble":
                self.fail(self.stumbled)
            elif self.progress < 1:
                self.on_event(event)
        super().judge(step)
        if self.progress >= 1 and not self.lost:
            self.advice = _ONWARD

    def on_event(self, event: Event) -> None: ...


class _LeapLesson(_MoverLesson):
    """It takes two well-timed leaps of one kind."""

    vehicle, track, route = "walker", "canyon", "rough"
    leap, other_leap = "", ""
    """The kind of event that counts, and the advice for a leap of the other kind."""
    _well_timed = False

    def on_event(self, event: Event) -> None:
        # A leap's charge comes just before it, in the same tick.
        if event.kind == "charge":
            self._well_timed = event.strength > 0
        elif event.kind == self.leap:
            self.progress += 0.5 if self._well_timed else 0.0
            self.advice = (
                ""
                if self._well_timed
                else translatable("Too early for a boost. Wait until the last few steps.")
            )
        elif event.kind in ("jump", "bound"):
            self.advice = self.other_leap

    def coach(self, controls: Controls, reading: Reading) -> None:
        self._well_timed = False


class Walking(_LeapLesson):
    id, title, stretch = "walker", translatable("The walker"), (35.0, 195.0)
    goal = translatable(
        "Hold {accelerate}. Jump the hurdle and the gap with {handbrake}, each from the green arrows."
    )
    missed = translatable("Jump both from the green arrows. Each late jump in a row earns a longer boost.")
    stumbled = translatable("You stumbled. Press {handbrake} as you reach the green arrows.")
    leap, other_leap = "jump", translatable("That was a bound. {handbrake} jumps.")


class Bounding(_LeapLesson):
    id, title, stretch = "bound", translatable("The bound"), (305.0, 398.0)
    goal = translatable(
        "Run onto the left stone. At the end of each, tap {strafe_right} or {strafe_left} for the next."
    )
    missed = translatable(
        "Bound from stone to stone: a tap of {strafe_left} or {strafe_right} at each striped edge."
    )
    stumbled = translatable("Splash. Run down the middle of a stone, and bound just before its striped edge.")
    leap, other_leap = (
        "bound",
        translatable("A jump goes straight on. {strafe_left} and {strafe_right} bound sideways."),
    )


class Hovering(_MoverLesson):
    id, title, stretch = "hover", translatable("The hover craft"), (130.0, 262.0)
    vehicle, route = "hover", "water"
    goal = translatable(
        "Hold {accelerate}. Steer in and hold {handbrake}: the craft carves round. Let go at two bars."
    )
    missed = translatable(
        "Keep turning with {handbrake} held until two bars are full. Let it go before the line runs out."
    )
    stumbled = translatable("You ran aground. Keep between the buoys.")

    def on_event(self, event: Event) -> None:
        if event.kind == "boost":
            self.progress = 1.0 if event.strength >= 2 else 0.0
            self.advice = translatable("A longer carve earns more. Hold it for two bars.")
        elif event.kind == "charge" and not event.strength:
            self.advice = translatable("The carve ran out. Let go of {handbrake} sooner.")

    def coach(self, controls: Controls, reading: Reading) -> None:
        self.progress = min(reading.charge * STAGES / 2, 1.0) * 0.9
        if reading.charge * STAGES >= 2 and reading.carve:
            self.advice = translatable("Now let go of {handbrake}.")


class TakingAir(_MoverLesson):
    id, title, stretch = "air", translatable("Taking air"), (865.0, 1065.0)
    vehicle, track, route = "hover", "docks", "water"
    goal = translatable(
        "Take the swell flat out. In the air, hold {handbrake} and touch the steering. Then let go."
    )
    missed = translatable(
        "A carve charges fastest in the air. Hold {handbrake} over the crests, and then let it go."
    )
    _charge = _earned_in_the_air = 0.0

    def on_event(self, event: Event) -> None:
        if event.kind == "boost" and self._earned_in_the_air * STAGES >= 0.5:
            self.progress = 1.0

    def coach(self, controls: Controls, reading: Reading) -> None:
        if reading.state == "air":
            self._earned_in_the_air += max(reading.charge - self._charge, 0.0)
        self._charge, self.progress = reading.charge, min(self._earned_in_the_air * STAGES * 2, 1.0) * 0.9
