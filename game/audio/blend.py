"""How loud and how fast each of a vehicle's loops plays. The mixer and `sidestep sound` share it."""

import math
import random
from bisect import bisect_right

from game.audio.clips import OWN
from game.audio.engine_synth import Engine, bands
from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing, lerp

Layers = dict[str, tuple[float, float]]
"""Each loop's gain and play rate."""

_CORE_GAIN = 0.62
_POP_TIME = 0.9
"""Seconds for which the exhaust may pop after the throttle is lifted."""


class Blend:
    def __init__(self, spec: CarSpec | MoverSpec, own_loop: bool) -> None:
        self.spec, self._own_loop = spec, own_loop
        self.shots: list[tuple[str, float]] = []
        """The one-shot sounds that the last update set off, with their gains."""
        self._load = self._boost = self._rev = self._overrun = self._running = 0.0
        self._random = random.Random(0)
        if isinstance(spec, CarSpec):
            engine = Engine.of(spec.engine)
            self._core_rpm, self._band_rpms = engine.core_rpm, [band.rpm for band in bands(engine)]

    def update(self, reading: Reading, dt: float) -> Layers:
        spec, self.shots = self.spec, []
        if isinstance(spec, CarSpec):
            layers = self._engine(spec, reading, dt)
        elif not spec.traits.is_vehicle:
            return {}
        elif spec.traits.floats:
            layers = self._fans(spec, reading, dt)
        else:
            layers = self._hydraulics(spec, reading, dt)
        engine_off = spec.traits.has_wheels and reading.rpm <= 0
        running = reading.present and reading.occupied and not engine_off
        self._running += (running - self._running) * easing(14 if running else 4, dt)
        return {name: (gain * self._running, rate) for name, (gain, rate) in layers.items()}

    def _engine(self, spec: CarSpec, reading: Reading, dt: float) -> Layers:
        engine, rev, throttle = spec.engine, reading.rev, reading.throttle
        if self._load > 0.5 > throttle and not self._overrun and rev > 0.35:
            self._overrun = _POP_TIME
            if self._boost * engine.turbo > 0.1 and not reading.limiter:
                self.shots.append(("blow_off", 0.4 * self._boost * engine.turbo))
        self._overrun = max(self._overrun - dt, 0.0) if throttle < 0.5 else 0.0
        if self._random.random() < 9 * self._overrun * rev * dt:
            self.shots.append((self._random.choice(("pop_low", "pop_high")), self._random.uniform(0.1, 0.3)))
        self._load += (throttle - self._load) * easing(45, dt)
        boost = throttle * min(2 * rev, 1.0)
        self._boost += (boost - self._boost) * easing(2.5 if boost > self._boost else 7, dt)

        rpm = engine.idle_rpm * spec.sound.pitch(rev, engine.redline_rpm / engine.idle_rpm - 1)
        on, off = 0.62 + 0.3 * rev, 0.32 + 0.14 * rev
        level = lerp(off, on, self._load)
        layers = {"whistle": (0.1 * engine.turbo * self._boost**2, 0.55 + 0.75 * self._boost * (0.5 + rev))}
        if self._own_loop:
            return layers | {OWN: (level, rpm / spec.sound.loop_rpm)}
        layers["core"] = _CORE_GAIN * level, rpm / self._core_rpm
        rpms = self._band_rpms
        upper = min(max(bisect_right(rpms, rpm), 1), len(rpms) - 1)
        share = clamp(math.log(rpm / rpms[upper - 1]) / math.log(rpms[upper] / rpms[upper - 1]), 0.0, 1.0)
        # The loops are unrelated in phase, so it is their power that must add up to one.
        for band, weight in ((upper - 1, 1 - share), (upper, share)):
            layers[f"on{band}"] = level * math.sqrt(weight * self._load), rpm / rpms[band]
            layers[f"off{band}"] = level * math.sqrt(weight * (1 - self._load)), rpm / rpms[band]
        return layers

    def _fans(self, spec: MoverSpec, reading: Reading, dt: float) -> Layers:
        self._rev += (reading.rev - self._rev) * easing(3, dt)
        rev, pitch = self._rev, spec.sound.pitch(self._rev, 1.2)
        if self._own_loop:
            return {OWN: (0.4 + 0.4 * rev, pitch)}
        return {"turbine": (0.22 + 0.36 * rev, 0.62 * pitch), "fan": (0.36 + 0.25 * rev, 0.8 * pitch)}

    def _hydraulics(self, spec: MoverSpec, reading: Reading, dt: float) -> Layers:
        # Turning on the spot works the legs as walking does.
        effort = max(reading.rev, min(abs(reading.yaw_rate) / 250, 1.0))
        self._rev += (effort - self._rev) * easing(9, dt)
        rev, pitch = self._rev, spec.sound.pitch(self._rev, 1.2)
        if self._own_loop:
            return {OWN: (0.4 + 0.4 * rev, pitch)}
        stepping = min(4 * rev, 1.0) if reading.state == "ground" else 0.0
        return {"pump": (0.3 + 0.2 * rev, pitch), "servo": (stepping * (0.16 + 0.2 * rev), 0.75 * pitch)}
