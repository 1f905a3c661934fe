"""A vehicle's voice as one clip, with the gains and rates that the mixer would use."""

from collections.abc import Sequence

import numpy as np

from game.audio.clip import Clip
from game.audio.clips import effect_clip, voice_clips
from game.audio.layers import OWN
from game.audio.vehicles.blend import Blend
from game.config.blueprint import Blueprint
from game.physics.reading import Reading

RATE = 48000
_EDGE_FADE = 0.02


def render(blueprint: Blueprint, readings: Sequence[Reading], dt: float, notices: list[str]) -> Clip:
    """`readings` lie `dt` apart."""
    clips = voice_clips(blueprint, notices)
    blend = Blend(blueprint.spec, OWN in clips)
    for _ in range(round(2 / dt)):
        blend.update(readings[0], dt)
    moments, times = np.arange(len(readings)) * dt, np.arange(round(len(readings) * dt * RATE)) / RATE
    sound, history = np.zeros(len(times)), []
    for moment, reading in zip(moments, readings, strict=True):
        history.append(blend.update(reading, dt))
        for name, gain, rate in blend.shots:
            shot = effect_clip(name, notices)
            during = slice(*np.searchsorted(times, (moment, moment + shot.seconds / rate)))
            places = (times[during] - moment) * shot.rate * rate
            sound[during] += gain * np.interp(places, np.arange(len(shot.samples)), shot.samples)
    for name, clip in clips.items():
        active = [index for index, layers in enumerate(history) if name in layers]
        if active:
            gains = np.interp(times, moments, [layers.get(name, (0, 0))[0] for layers in history])
            rates = np.interp(times, moments[active], [history[index][name][1] for index in active])
            places, length = np.cumsum(rates) * clip.rate / RATE, len(clip.samples)
            closed = np.resize(clip.samples, length + 1)
            sound += gains * np.interp(places % length, np.arange(length + 1), closed)
    edges = np.minimum(np.minimum(times, times[::-1]) / _EDGE_FADE, 1)
    return Clip(sound * edges * min(0.95 / max(float(np.abs(sound).max()), 1e-9), 0.85), RATE)
