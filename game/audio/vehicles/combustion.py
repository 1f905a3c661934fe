"""The blend of a piston or rotary engine's loops, and of what is bolted to it."""

import math
from bisect import bisect_right

from game.audio.layers import OWN, SHAFT_RPM, Layers, Shot
from game.audio.vehicles.engine import Engine, bands
from game.audio.vehicles.overrun import Overrun
from game.config.car import CarSpec
from game.config.vehicles.sound import EngineVoice
from game.physics.reading import Reading
from game.physics.scalars import clamp, easing, lerp

_CORE_GAIN = 0.62
_FASTEST_WHINE = 4.5
"""The play rate at which a whine has faded out, because its top would fold back into the audible range."""


def accessory_loops(engine: EngineVoice) -> tuple[str, ...]:
    amounts = {
        "whistle": engine.turbo,
        "supercharger": engine.supercharger,
        "cooling_fan": engine.fan,
        "gears": engine.gear_whine,
        "crackle": engine.crackle,
    }
    return tuple(name for name, amount in amounts.items() if amount)


class Combustion:
    def __init__(self, engine: Engine, own_loop: bool) -> None:
        self._engine, self._own_loop = engine, own_loop
        self._core_rpm, self._band_rpms = engine.core_rpm, [band.rpm for band in bands(engine)]
        self._overrun = Overrun()
        self._load = self._boost = self._pressure = 0.0

    def update(self, spec: CarSpec, reading: Reading, dt: float) -> tuple[Layers, list[Shot]]:
        engine, rev, throttle = spec.engine, reading.rev, reading.throttle
        shots = self._overrun.update(engine, rev, throttle, dt)
        if self._overrun.began and self._boost * engine.turbo > 0.1 and not reading.limiter:
            shots.append(Shot("blow_off", 0.4 * self._boost * engine.turbo, engine.turbo_pitch))
        self._load += (throttle - self._load) * easing(45, dt)
        rpm = engine.idle_rpm * spec.sound.pitch(rev, engine.redline_rpm / engine.idle_rpm - 1)
        on, off = 0.62 + 0.3 * rev, 0.32 + 0.14 * rev
        level = lerp(off, on, self._load)
        if self._own_loop:
            layers = {OWN: (level, rpm / spec.sound.loop_rpm)}
        else:
            layers = self._exhaust(rpm, rev, level)
        if engine.turbo:
            layers["whistle"] = self._turbo(engine, rev, throttle, dt)
        if engine.crackle:
            layers["crackle"] = self._overrun.crackle
        return layers | self._belted(engine, rpm / SHAFT_RPM, rev, dt), shots

    def _exhaust(self, rpm: float, rev: float, level: float) -> Layers:
        engine, rpms, load = self._engine, self._band_rpms, self._load
        # A smooth engine is mostly its steady tone. A lumpy idle has none.
        steady = (1 + 0.35 * engine.smoothness * (1 + load)) * (1 - engine.lumpiness(rev) * (1 - load))
        core = _CORE_GAIN * steady
        rest = level * math.sqrt(1 + _CORE_GAIN**2 - core**2)
        layers = {"core": (core * level, rpm / self._core_rpm)}
        upper = min(max(bisect_right(rpms, rpm), 1), len(rpms) - 1)
        share = clamp(math.log(rpm / rpms[upper - 1]) / math.log(rpms[upper] / rpms[upper - 1]), 0.0, 1.0)
        # The loops are unrelated in phase, so it is their power that must add up to one.
        for band, weight in ((upper - 1, 1 - share), (upper, share)):
            layers[f"on{band}"] = rest * math.sqrt(weight * load), rpm / rpms[band]
            layers[f"off{band}"] = rest * math.sqrt(weight * (1 - load)), rpm / rpms[band]
        return layers

    def _turbo(self, engine: EngineVoice, rev: float, throttle: float, dt: float) -> tuple[float, float]:
        boost, small = throttle * min(2 * rev, 1.0), engine.turbo_pitch
        self._boost += (boost - self._boost) * easing(2.5 * small**2 if boost > self._boost else 7, dt)
        return 0.1 * engine.turbo * self._boost**2, small * (0.55 + 0.75 * self._boost * (0.5 + rev))

    def _belted(self, engine: EngineVoice, rate: float, rev: float, dt: float) -> Layers:
        """What the crankshaft drives, so that its pitch never lags."""
        layers, heard = {}, clamp(_FASTEST_WHINE - rate, 0.0, 1.0)
        if engine.supercharger:
            # Off the throttle a valve lets the air past, and the rotors pump against nothing.
            self._pressure += (self._load - self._pressure) * easing(12, dt)
            work = (0.12 + 0.88 * self._pressure) * (0.25 + 0.75 * rev)
            layers["supercharger"] = 0.55 * engine.supercharger * work * heard, rate
        if engine.fan:
            layers["cooling_fan"] = engine.fan * (0.09 + 0.24 * rev) * heard, rate
        if engine.gear_whine:
            layers["gears"] = engine.gear_whine * (0.03 + 0.25 * rev) * (0.7 + 0.3 * self._load) * heard, rate
        return layers
