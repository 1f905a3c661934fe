"""Plays an arrangement into stems: levels by loudness, echo, reverb, room for the engine, and a limiter."""

from functools import cache, partial
from itertools import accumulate

import numpy as np
from pyloudnorm import IIRfilter
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import butter, iirpeak, oaconvolve, sosfilt, tf2sos

from game.audio.clip import Signal
from game.audio.music.pieces import STEMS
from game.files.errors import quoted, suggestion
from tools.music.arrangement import Arrangement
from tools.music.drums import KIT, TAKES, stroke
from tools.music.instruments import instruments, panned, play_note, smooth
from tools.music.score import DRUMS, RATE, Score

LOUDNESS = -17.0  # LUFS
_CEILING = 10 ** (-2.6 / 20)
"""Vorbis, and the peaks between samples, add to it."""
MONO_STEM = "beat"
"""Cymbals in stereo would take as much room as all the other stems."""
_TAIL, _TENTH = 6 * RATE, RATE // 10
_LEGATO, _STACCATO = 0.94, 0.5
_ECHOES, _FEEDBACK = 4, 0.5
_ENGINE_PITCH, _ENGINE_DIP = 220, 0.35
"""Engines fire at 100 to 400 Hz, so the music is turned down there by this share."""


def loudness(sound: Signal) -> float:
    """In LUFS, of left and right as two rows. It agrees with pyloudnorm's meter, in a fifth of the time."""
    stages = (
        IIRfilter(4.0, 0.5**0.5, 1500.0, RATE, "high_shelf"),
        IIRfilter(0.0, 0.5, 38.0, RATE, "high_pass"),
    )
    weighted = sosfilt(np.array([[*stage.b, *stage.a] for stage in stages], sound.dtype), sound)
    tenths = weighted[:, : sound.shape[1] // _TENTH * _TENTH].reshape(2, -1, _TENTH)
    blocks = np.convolve(np.einsum("cbs,cbs->b", tenths, tenths), np.ones(4) / (4 * _TENTH), "valid")
    audible = blocks[blocks > 10 ** ((-70 + 0.691) / 10)]
    return float(10 * np.log10(audible[audible > audible.mean() / 10].mean()) - 0.691)


def _filtered(sound: Signal, kind: str, corner: float | tuple[float, float], order: int = 2) -> Signal:
    return np.asarray(sosfilt(butter(order, corner, kind, fs=RATE, output="sos").astype(sound.dtype), sound))


def _silence(frames: int) -> Signal:
    """A hiss at -180 dB. In true silence a filter dies away into tiny numbers, which are very slow."""
    hiss = 1e-9 * np.random.default_rng(0).standard_normal((2, 1009), np.float32)
    return np.tile(hiss, (frames + _TAIL) // 1009)


def _add(track: Signal, sound: Signal, start: int) -> None:
    track[:, start : start + sound.shape[1]] += sound[:, : track.shape[1] - start]


def _play_drums(piece: Arrangement, name: str, frames: int) -> tuple[Signal, Signal]:
    """The part, and what of it goes to the reverb."""
    dry, send = _silence(frames), _silence(frames)
    random = np.random.default_rng(0)
    for note in piece.notes[name]:
        drum = KIT[str(note.sound)]
        sound = stroke(note.sound, random.integers(TAKES)) * note.velocity * random.uniform(0.92, 1)
        start = (piece.score.frame_of(note.start) - (sound.shape[1] if drum.leads_in else 0)) % frames
        _add(dry, sound, start)
        _add(send, sound * drum.room, start)
    return dry, send


def _play_notes(piece: Arrangement, name: str, frames: int) -> Signal:
    score, part = piece.score, piece.score.parts[name]
    if part.instrument not in instruments():
        hint = suggestion(part.instrument, instruments())
        raise piece.file.error(f"there is no {quoted(part.instrument)}. {hint}", "parts", name, "instrument")
    play = cache(partial(play_note, instruments()[part.instrument]))
    track, random = _silence(frames), np.random.default_rng(0)
    last_start, string = -1, 0
    for note in piece.notes[name]:
        string, last_start = string + 1 if note.start == last_start else 0, note.start
        start, end = score.frame_of(note.start), score.frame_of(note.start + note.length)
        seconds = round((end - start) / RATE * (_STACCATO if note.short else _LEGATO), 2)
        sound = play(note.sound, seconds, note.velocity, round(note.bright * 5) / 5)
        # Players lean on the beat, and never strike twice alike.
        weight = (1.0, 0.86, 0.93, 0.86)[note.start % 4] * random.uniform(0.94, 1)
        _add(track, sound * weight, start + round(string * part.strum * RATE))
    if part.pump:
        beat = np.arange(score.bar_frames) * score.beats / score.bar_frames % 1
        dip = 1 - smooth(beat / 0.55) + smooth((beat - 0.97) / 0.03)
        track *= np.resize((1 - part.pump * dip).astype(np.float32), track.shape[1])
    return panned(track, part.pan)


def _echoes(send: Signal, score: Score) -> Signal:
    """They go from side to side, each duller than the last."""
    gap = round(score.delay_steps * score.bar_frames / score.bar_steps)
    echo, wet = _filtered(send.mean(axis=0), "highpass", 300), np.zeros_like(send)
    for number in range(1, _ECHOES + 1):
        echo = _filtered(echo, "lowpass", 4500, 1)
        _add(wet, panned(echo * _FEEDBACK ** (number - 1), 0.8 * (-1) ** number), number * gap)
    return wet


@cache
def _hall(seconds: float) -> Signal:
    """A reverb's response: noise that dies away, the treble first. It has no bass, which would muddy."""
    time = np.arange(round(seconds * RATE)) / RATE
    white = np.random.default_rng(0).standard_normal((2, len(time)))
    bands = (((280, 1200), 1.0, 1.0), ((1200, 3800), 0.75, 0.8), ((3800, 8500), 0.4, 0.5))
    response = sum(
        level * _filtered(white, "bandpass", band) * 1e-3 ** (time / (share * seconds))
        for band, share, level in bands
    )
    response = response * smooth((time - 0.018) / 0.02)
    # A gain of one in the middle of the spectrum.
    sizes = np.abs(np.fft.rfft(response))[:, round(400 * seconds) : round(2000 * seconds)]
    return np.asarray(response / np.sqrt(np.mean(sizes**2)), np.float32)


def _stem(piece: Arrangement, stem: str, frames: int) -> Signal:
    score = piece.score
    sound, reverb, delay = (_silence(frames) for _ in range(3))
    for name, part in score.parts.items():
        if part.stem != stem:
            continue
        if not piece.notes[name]:
            raise piece.file.error("it never plays.", "parts", name)
        if part.instrument == DRUMS:
            dry, send = _play_drums(piece, name, frames)
        else:
            dry = send = _play_notes(piece, name, frames)
        gain = 10 ** ((LOUDNESS + part.level - loudness(dry)) / 20)
        sound += gain * dry
        reverb += gain * part.reverb * send
        delay += gain * part.delay * send
    if any(part.delay for part in score.parts.values() if part.stem == stem):
        echoes = _echoes(delay, score)
        sound += echoes
        reverb += 0.4 * echoes
    sound += oaconvolve(reverb, _hall(score.reverb_time), axes=1)[:, : sound.shape[1]]
    sound -= _ENGINE_DIP * sosfilt(tf2sos(*iirpeak(_ENGINE_PITCH, 0.8, RATE)).astype(np.float32), sound)
    sound = _filtered(sound, "highpass", 32)
    if stem == MONO_STEM:
        sound[:] = sound.mean(axis=0)
    if not score.loops:
        return np.asarray(sound[:, :frames] * smooth(np.arange(frames)[::-1] / (0.5 * RATE)))
    # What rings on after the end is heard over the start, so the loop has no seam.
    for start in range(frames, sound.shape[1], frames):
        _add(sound[:, :frames], sound[:, start : start + frames], 0)
    return sound[:, :frames]


def render(piece: Arrangement) -> dict[str, Signal]:
    """The stems, each as left and right rows."""
    frames = piece.bars * piece.score.bar_frames
    used = {part.stem for part in piece.score.parts.values()}
    stems = {stem: _stem(piece, stem, frames) for stem in STEMS if stem in used}
    gain = 10 ** ((LOUDNESS - loudness(np.sum(list(stems.values()), axis=0))) / 20)
    # One gain for all stems, which keeps every number of layers under the ceiling.
    peaks = gain * np.max([np.abs(mix).max(axis=0) for mix in accumulate(stems.values())], axis=0)
    reach = RATE // 100
    allowed = minimum_filter1d(_CEILING / np.maximum(peaks, _CEILING), 2 * reach + 1, mode="wrap")
    limiter = uniform_filter1d(allowed, reach, mode="wrap")
    return {stem: sound * gain * limiter for stem, sound in stems.items()}
