"""The lessons for walkers and hover craft."""

from game.physics.controls import Controls
from game.physics.reading import Reading
from game.race.clock import TICK
from game.race.school.lesson import Lesson
from game.track.model import Place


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
