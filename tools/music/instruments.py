"""The synthesiser's pitched voice. Each wave is built from its harmonics, so nothing aliases."""

from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from scipy.signal import butter, sosfilt

from game.audio.clip import Signal
from game.audio.dsp import Response
from game.config.spec import Spec, option, tunable, validate
from game.files.document import read_document
from tools.music.score import RATE
from tools.music.theory import hertz

HIGHEST = 11000.0
"""Hz. It leaves room under half the sample rate for vibrato and detuning."""
_TABLE = 2048
_ROWS = 16


class Instrument(Spec):
    wave: Literal["saw", "pulse", "plucked", "power_chord", "none"] = option(
        "saw", "Unless `harmonics` are given."
    )
    duty: float = tunable(0.5, 0.05, 0.5, "", "A pulse's width, or where along the string it is plucked.")
    harmonics: tuple[float, ...] = option((), "Their levels.")
    modes: tuple[tuple[float, float, float], ...] = option((), "Ratio, level and seconds of struck partials.")
    sub: float = tunable(0, 0, 2, "", "A steady sine on the fundamental.")
    breath: float = tunable(0, 0, 1, "", "Noise around the note.")
    unison: int = tunable(1, 1, 7, "", "Oscillators.")
    detune: float = tunable(10, 0, 50, "cents", "Of the outer ones.")
    width: float = tunable(0.8, 0, 1, "", "How far they spread from left to right.")
    attack: float = tunable(0.004, 0.002, 3, "s", "")
    decay: float = tunable(0.3, 0.01, 8, "s", "The time constant toward `sustain`.")
    sustain: float = tunable(0.8, 0, 1, "", "")
    release: float = tunable(0.1, 0.02, 5, "s", "To silence.")
    cutoff: float = tunable(2000, 50, 16000, "Hz", "Of the low-pass filter at middle C.")
    tracking: float = tunable(0.5, 0, 1, "", "How far that follows the pitch.")
    resonance: float = tunable(0.8, 0.5, 6, "", "The filter's Q.")
    sweep: float = tunable(0, 0, 6, "octaves", "How far each note opens the filter.")
    sweep_attack: float = tunable(0.001, 0.001, 3, "s", "")
    sweep_decay: float = tunable(0.2, 0.01, 8, "s", "")
    vibrato: float = tunable(0, 0, 60, "cents", "It sets in as a note is held.")
    scoop: float = tunable(0, -200, 200, "cents", "How far under its pitch a note starts.")
    tremolo: float = tunable(0, 0, 1, "", "A sway between left and right.")


class _Instruments(Spec):
    instruments: dict[str, Instrument]


@cache
def instruments() -> dict[str, Instrument]:
    return validate(_Instruments, [read_document(Path(__file__).parent / "instruments.yaml")]).instruments


def panned(sound: Signal, pan: float) -> Signal:
    """Left and right as two rows, at the same power wherever it stands."""
    angle = (pan + 1) * np.pi / 4
    return np.asarray((2**0.5 * np.array([[np.cos(angle)], [np.sin(angle)]], np.float32)) * sound)


def smooth(share: Signal) -> Signal:
    """From 0 to 1 with no corner."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip(share, 0, 1)))


def _power_chord(numbers: Signal) -> Response:
    """Two strings through one overdriven amplifier: the note's octave, and the fifth above that."""
    phase = 2 * np.pi * np.arange(4 * _TABLE) / (4 * _TABLE)
    strings = sum(np.sin(n * (string * phase + string)) / n for string in (2, 3) for n in range(1, 9))
    clipped = np.fft.rfft(np.tanh(7 * strings + 1), norm="forward")[1 : len(numbers) + 1]
    # A guitar's loudspeaker has little bass, and a peak in the upper middle.
    return np.asarray(clipped * numbers**2 / (numbers**2 + 12) * np.sqrt(1 + numbers / 8))


def _spectrum(voice: Instrument, numbers: Signal) -> Response:
    if voice.harmonics:
        return np.pad(voice.harmonics, (0, len(numbers)))[: len(numbers)]
    if voice.wave == "saw":
        return 1 / numbers
    if voice.wave == "power_chord":
        return _power_chord(numbers)
    comb = np.sin(np.pi * voice.duty * numbers) / np.sin(np.pi * voice.duty)
    return np.asarray(comb / numbers ** (1 if voice.wave == "pulse" else 1.3))


def _oscillators(
    voice: Instrument, pitch: int, turns: Signal, opened: Signal, random: np.random.Generator
) -> Signal:
    """The filter moves by gliding between tables of the wave, each made at another cutoff."""
    note = hertz(pitch)
    numbers = np.arange(1.0, min(HIGHEST // note, _TABLE // 4) + 1)
    low, high = opened.min(), opened.max() + 1e-3
    corners = voice.cutoff * 2 ** (voice.tracking * (pitch - 60) / 12 + np.linspace(low, high, _ROWS))
    ratio = numbers * note / corners[:, None]
    response = 1 / np.hypot(1 - ratio**2, ratio / voice.resonance) / np.hypot(1, ratio / 2)
    spectra = np.pad(-0.5j * _TABLE * _spectrum(voice, numbers) * response, ((0, 0), (1, 0)))
    tables = np.fft.irfft(spectra.astype(np.complex64), _TABLE)
    values, slopes = tables.ravel(), (np.roll(tables, -1, axis=1) - tables).ravel()
    rows = (opened - low) / (high - low) * (_ROWS - 1)
    row = rows.astype(int)
    upward, offset = (rows - row).astype(np.float32), row * _TABLE
    sound = np.zeros((2, len(turns)), np.float32)
    for index, place in enumerate(np.linspace(-1, 1, voice.unison) if voice.unison > 1 else [0.0]):
        # Uneven detuning keeps the oscillators from beating all together.
        cents = voice.detune * place * random.uniform(0.75, 1)
        start = random.random() if voice.unison > 1 else 0.0
        position = turns * (_TABLE * 2 ** (cents / 1200)) + start * _TABLE
        whole = position.astype(int)
        between, at = (position - whole).astype(np.float32), offset + (whole & (_TABLE - 1))
        below, above = (values.take(each) + slopes.take(each) * between for each in (at, at + _TABLE))
        side = voice.width * place * (-1) ** (index * (voice.unison > 3) + pitch)
        sound += panned(below + (above - below) * upward, side)
    return np.asarray(sound / voice.unison**0.5)


def _sine(turns: Signal) -> Signal:
    """Whole turns are taken off first, so that single precision will do. It is ten times as fast."""
    return np.sin((turns - np.floor(turns)).astype(np.float32) * (2 * np.pi))


def _falling(time: Signal, fall: float) -> Signal:
    """It stops short of the tiny numbers on which a processor is slow."""
    return np.exp(-np.minimum(time / fall, 20))


def play_note(voice: Instrument, pitch: int, seconds: float, velocity: float, bright: float) -> Signal:
    """Left and right as two rows. It starts and ends at zero."""
    random, note = np.random.default_rng([pitch, round(seconds * 1000)]), hertz(pitch)
    time = np.arange(round((seconds + voice.release) * RATE), dtype=np.float32) / RATE
    wobble = voice.vibrato * smooth((time - 0.14) / 0.3) * np.sin(2 * np.pi * 5.4 * time)
    cents = wobble - voice.scoop * _falling(time, 0.03)
    turns = np.cumsum(np.exp2(cents / 1200), dtype=np.float64) * (note / RATE)
    sound = np.zeros((2, len(time)), np.float32)
    if voice.wave != "none":
        opening = (1 - _falling(time, voice.sweep_attack)) * _falling(time, voice.sweep_decay)
        sound += _oscillators(
            voice, pitch, turns, bright + voice.sweep * opening * (0.5 + velocity / 2), random
        )
    for index, (ratio, level, fall) in enumerate(voice.modes):
        if ratio * note < HIGHEST:
            mode = level * _sine(ratio * turns) * _falling(time, fall)
            sound += panned(mode * (velocity * 2 ** (bright / 2)) ** min(index, 1), (pitch - 76) / 40)
    if voice.sub:
        sound += voice.sub * _sine(turns)
    if voice.breath:
        band = butter(2, (note, min(4 * note, HIGHEST)), "bandpass", fs=RATE, output="sos")
        sound += (
            voice.breath * sosfilt(band, random.standard_normal(sound.shape)) * (0.4 + _falling(time, 0.05))
        )
    if voice.tremolo:
        sound *= 1 + np.array([[1], [-1]], np.float32) * voice.tremolo * np.sin(2 * np.pi * 4.2 * time)
    body = voice.sustain + (1 - voice.sustain) * _falling(time, voice.decay)
    let_go = np.maximum(time - seconds, 0) / voice.release
    return np.asarray(
        sound * (velocity * smooth(time / voice.attack) * body * (1 - smooth(let_go)) * np.exp(-2 * let_go))
    )
