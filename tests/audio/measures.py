"""Scene steps, and measurements of a recording."""

import numpy as np

RATE = 48000


def steady(rev, seconds=1.0, **more):
    return [seconds, {"rev": rev, "throttle": 1, **more}, {}]


def spectrum(sound, rate=RATE):
    mono = sound.reshape(len(sound), -1).mean(axis=1)
    return np.fft.rfftfreq(8 * len(mono), 1 / rate), np.abs(
        np.fft.rfft(mono * np.hanning(len(mono)), 8 * len(mono))
    )


def peak(sound, low, high, rate=RATE):
    hertz, sizes = spectrum(sound, rate)
    at = np.argmax(sizes * ((hertz > low) & (hertz < high)))
    return hertz[at], sizes[at]


def level(sound):
    return 10 * np.log10(np.mean(sound**2) + 1e-12)


def band(sound, low, high):
    """The part of the sound between two frequencies, in mono."""
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE)
    return np.fft.irfft(np.fft.rfft(sound.mean(axis=1)) * ((hertz > low) & (hertz < high)), len(sound))


def band_level(sound, low, high):
    return level(band(sound * np.hanning(len(sound))[:, None], low, high))


def brightness(sound):
    hertz, sizes = spectrum(sound)
    return (hertz * sizes).sum() / sizes.sum()


def levels(sound, seconds):
    size = int(seconds * RATE)
    return np.array([level(sound[start : start + size]) for start in range(0, len(sound) - size, size)])
