"""How loud and how fast each of a vehicle's loops plays. The mixer and `sidestep sound` share it."""

from game.audio.layers import Layers, Shot
from game.audio.vehicles.combustion import Combustion, accessory_loops
from game.audio.vehicles.electric import MOTOR_LOOPS, Electric
from game.audio.vehicles.engine import Engine
from game.audio.vehicles.machinery import Machinery, machinery_loops
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.physics.scalars import easing


def engine_of(spec: CarSpec | MoverSpec) -> Engine | None:
    """The engine whose loops are synthesised for it, if it burns fuel in one."""
    return Engine.of(spec.engine) if isinstance(spec, CarSpec) and not spec.is_electric else None


def shipped_loops(spec: CarSpec | MoverSpec) -> tuple[str, ...]:
    """The names of the loops that it takes from the shipped effects."""
    if isinstance(spec, CarSpec):
        return MOTOR_LOOPS if spec.is_electric else accessory_loops(spec.engine)
    return machinery_loops(spec) if spec.traits.is_vehicle else ()


class Blend:
    def __init__(self, spec: CarSpec | MoverSpec, own_loop: bool) -> None:
        self.spec = spec
        """It may be replaced with any that has the same loops."""
        self.shots: list[Shot] = []
        """The one-shot sounds that the last update set off."""
        engine = engine_of(spec)
        self._combustion = Combustion(engine, own_loop) if engine else None
        self._electric, self._machinery = Electric(own_loop), Machinery(own_loop)
        self._running = 0.0

    def update(self, reading: Reading, dt: float) -> Layers:
        spec, shots = self.spec, list[Shot]()
        if not isinstance(spec, CarSpec):
            layers = self._machinery.update(spec, reading, dt) if spec.traits.is_vehicle else {}
        elif self._combustion:
            layers, shots = self._combustion.update(spec, reading, dt)
        else:
            layers = self._electric.update(spec, reading, dt)
        drowned = self._combustion and reading.rpm <= 0
        running = reading.present and reading.occupied and not drowned
        self._running += (running - self._running) * easing(14 if running else 4, dt)
        volume = self._running * spec.sound.volume
        self.shots = [shot._replace(gain=shot.gain * volume) for shot in shots]
        return {name: (gain * volume, rate) for name, (gain, rate) in layers.items()}
