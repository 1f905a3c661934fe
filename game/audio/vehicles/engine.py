"""An engine as the synthesiser sees it, and the loops that cover its revs."""

import hashlib
import math
from typing import NamedTuple

from game.audio.dsp import RATE
from game.config.vehicles.sound import Banks, Cylinders, EngineVoice

VERSION = 2
"""Part of every set's name. Raise it when the sound changes, so that cached sets are made again."""
CORE_SAMPLES_PER_FIRING = 64

_WIDEST_BAND = 1.4
_FACES = 3
_MOST_CORE_TONES = 6
_HIGHEST_CORE_TONE = 9000  # Hz


class Engine(NamedTuple):
    """The values of an engine's spec that its loops depend on. Equal values share one set of loops."""

    idle_rpm: float
    redline_rpm: float
    order: Cylinders
    """In a rotary, each face of each rotor stands for a cylinder."""
    banks: Banks
    exhaust_length: float
    intake: float
    rasp: float
    thrum: float
    lope: float
    is_rotary: bool

    @classmethod
    def of(cls, spec: EngineVoice) -> "Engine":
        is_rotary, faces = spec.type == "rotary", tuple(range(1, _FACES * spec.rotors + 1))
        return cls(
            float(spec.idle_rpm),
            float(spec.redline_rpm),
            faces if is_rotary else spec.order(),
            (faces,) if is_rotary else spec.exhausts(),
            float(spec.exhaust_length),
            float(spec.intake),
            float(spec.rasp),
            float(spec.thrum),
            float(spec.lope),
            is_rotary,
        )

    @property
    def name(self) -> str:
        digest = hashlib.sha256(repr((VERSION, *self)).encode()).hexdigest()
        size = f"{len(self.order) // _FACES}-rotor" if self.is_rotary else f"{len(self.order)}-cylinder"
        return f"{size}-{digest[:10]}"

    @property
    def cycle_rpm(self) -> int:
        """The speed at which it fires each chamber once a second. A rotor turns at a third of the shaft."""
        return 60 * (_FACES if self.is_rotary else 2)

    @property
    def core_rpm(self) -> float:
        return self.cycle_rpm * RATE / (CORE_SAMPLES_PER_FIRING * len(self.order))

    @property
    def smoothness(self) -> float:
        return max(-self.thrum, 0.0)

    @property
    def core_tones(self) -> int:
        """How many harmonics of the firing tone the core loop carries. A smooth engine has little else."""
        firing = self.redline_rpm / self.cycle_rpm * len(self.order)
        return max(min(int(_HIGHEST_CORE_TONE / firing), _MOST_CORE_TONES if self.smoothness else 2), 2)

    def lumpiness(self, rev: float) -> float:
        """Exhaust that flows back through overlapping ports spoils the burn only near idle."""
        return self.lope * max(1 - rev / 0.25, 0.0)


class Band(NamedTuple):
    cycles: int
    length: int
    rpm: float


def bands(engine: Engine) -> list[Band]:
    span = engine.redline_rpm / engine.idle_rpm
    steps = math.ceil(math.log(span, _WIDEST_BAND))
    found = []
    for step in range(steps + 1):
        cycle = engine.cycle_rpm / (engine.idle_rpm * span ** (step / steps))
        # Idle is heard for longest at one pitch, where a short loop would be noticed.
        cycles = max(4, round((1.0 if step else 2.0) / cycle))
        length = 128 * round(cycles * cycle * RATE / 128)
        found.append(Band(cycles, length, engine.cycle_rpm * cycles * RATE / length))
    return found


def loop_names(engine: Engine) -> list[str]:
    return ["core", *(f"{load}{index}" for load in ("on", "off") for index in range(len(bands(engine))))]
