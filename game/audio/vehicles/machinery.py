"""The blend of a walker's or a hover craft's loops: its motor, and the servos or fans that this drives."""

from game.audio.layers import OWN, Layers
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.physics.scalars import easing

_IDLE_RATE = 0.62
"""Every motor's loop but the pump's is made at a middling speed, and slowed to this for its idle."""


def machinery_loops(spec: MoverSpec) -> tuple[str, ...]:
    drive, beat = ("fan", "blades") if spec.traits.floats else ("servo", "joints")
    return (_motor(spec), drive, beat) if spec.sound.beat else (_motor(spec), drive)


def _motor(spec: MoverSpec) -> str:
    if spec.sound.motor == "usual":
        return "turbine" if spec.traits.floats else "pump"
    return "motor" if spec.sound.motor == "electric" else spec.sound.motor


class Machinery:
    def __init__(self, own_loop: bool) -> None:
        self._own_loop, self._rev = own_loop, 0.0

    def update(self, spec: MoverSpec, reading: Reading, dt: float) -> Layers:
        sound, floats = spec.sound, spec.traits.floats
        # Turning on the spot works the legs as walking does. Big fans are slow to spin up.
        effort = reading.rev if floats else max(reading.rev, min(abs(reading.yaw_rate) / 250, 1.0))
        self._rev += (effort - self._rev) * easing(3 * sound.drive_pitch if floats else 9, dt)
        rev, pitch = self._rev, sound.pitch(self._rev, 1.2)
        if self._own_loop:
            return {OWN: (0.4 + 0.4 * rev, pitch)}
        motor, drive = _motor(spec), pitch * sound.drive_pitch
        rate = pitch * sound.motor_pitch * (1.0 if motor == "pump" else _IDLE_RATE)
        if floats:
            # A small fan moves less air, and the thump of a big one's blades drowns the rest.
            air = (0.36 + 0.25 * rev) * (1 - 0.45 * sound.beat) / max(sound.drive_pitch, 1.0) ** 0.6
            layers = {motor: ((0.22 + 0.36 * rev) * (1 - 0.3 * sound.beat), rate), "fan": (air, 0.8 * drive)}
            beat = {"blades": (sound.beat * (0.3 + 0.3 * rev), 0.8 * drive)}
        else:
            stepping = min(4 * rev, 1.0) if reading.state == "ground" else 0.0
            layers = {motor: (0.3 + 0.2 * rev, rate), "servo": (stepping * (0.16 + 0.2 * rev), 0.75 * drive)}
            beat = {"joints": (sound.beat * stepping * (0.15 + 0.15 * rev), 0.5 * drive)}
        return layers | beat if sound.beat else layers
