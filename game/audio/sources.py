"""Clips as OpenAL sources: sounds that play once, and loops that fade and never click."""

import itertools
import random
from collections.abc import Mapping
from functools import cache

from panda3d.core import (
    AudioManager,
    AudioSound,
    Filename,
    LPoint3,
    VirtualFileMountRamdisk,
    VirtualFileSystem,
)

from game.audio.clip import to_wav
from game.audio.clips import EFFECTS, effect_clip
from game.audio.layers import Layers
from game.audio.output import SoundOutput

_SILENT = 0.002
_LINGER = 0.4
_AMBIENCE = ("place_", "weather_")
FULL_VOLUME_DISTANCE = 7.0
_MOST_SHOTS = 20
_EXTRA_SHOTS_FOR_CUES = 4
_numbers = itertools.count()
Placement = tuple[float, ...]
"""Position and velocity, six numbers."""


@cache
def _ramdisk() -> VirtualFileSystem:
    files = VirtualFileSystem.get_global_ptr()
    files.mount(VirtualFileMountRamdisk(), Filename("/sidestep-sounds"), 0)
    return files


class Bank:
    """A set of sounds. Panda3D opens sounds only from files, so they are written to a RAM disk."""

    def __init__(self, output: SoundOutput, wavs: Mapping[str, bytes]) -> None:
        self._output = output
        self.files: dict[str, Filename] = {}
        for name, content in wavs.items():
            self.add(name, content)

    def add(self, name: str, wav: bytes) -> None:
        self.files[name] = Filename(f"/sidestep-sounds/{next(_numbers)}.wav")
        _ramdisk().write_file(self.files[name], wav, False)

    def open(self, name: str, placed: bool) -> AudioSound:
        # A streamed sound would drop out when a frame stalls.
        sound = self._output.manager.get_sound(self.files[name], placed, AudioManager.SM_sample)
        sound.set_3d_min_distance(FULL_VOLUME_DISTANCE)
        return sound

    def close(self) -> None:
        for file in self.files.values():
            self._output.manager.uncache_sound(file)
            _ramdisk().delete_file(file)


class EffectBank(Bank):
    """The shipped effects. The long loops of places and weather are read only when they are first heard."""

    def __init__(self, output: SoundOutput, notices: list[str]) -> None:
        self._notices = notices
        names = (path.stem for path in EFFECTS.glob("*.wav") if not path.stem.startswith(_AMBIENCE))
        super().__init__(output, {name: to_wav(effect_clip(name, notices)) for name in names})

    def open(self, name: str, placed: bool) -> AudioSound:
        if name not in self.files:
            self.add(name, to_wav(effect_clip(name, self._notices)))
        return super().open(name, placed)


class Shots:
    """A bank's sounds that play once."""

    def __init__(self, output: SoundOutput, bank: Bank) -> None:
        self._output, self._bank = output, bank
        self._playing: list[AudioSound] = []
        self._random = random.Random(0)

    def play(
        self, name: str, volume: float, at: LPoint3 | None = None, spread: float = 0.0, rate: float = 1.0
    ) -> None:
        """`spread` varies the pitch at random. Cues have none, and may play when other shots are dropped."""
        limit = _MOST_SHOTS if spread else _MOST_SHOTS + _EXTRA_SHOTS_FOR_CUES
        if self._output.works and volume > _SILENT and len(self._playing) < limit:
            sound = self._bank.open(name, at is not None)
            sound.set_volume(volume)
            sound.set_play_rate(rate * (1 + self._random.uniform(-spread, spread)))
            if at is not None:
                sound.set_3d_attributes(at.x, at.y, at.z, 0, 0, 0)
            sound.play()
            self._playing.append(sound)

    def forget_finished(self) -> None:
        self._playing = [sound for sound in self._playing if sound.status() == AudioSound.PLAYING]

    def forget_all(self) -> None:
        self._playing.clear()


class Loops:
    """A bank's looping sounds.

    OpenAL clicks when a sound starts or stops, but ramps a change of volume. So each loop starts at zero
    volume, and is stopped only after it has been silent for a moment.
    """

    def __init__(
        self, bank: Bank, placed: bool, suffix: str = "", carries: float = FULL_VOLUME_DISTANCE
    ) -> None:
        self.bank, self._placed, self._suffix, self._carries = bank, placed, suffix, carries
        self._playing: dict[str, AudioSound] = {}
        self._quiet_for: dict[str, float] = {}

    @property
    def silent(self) -> bool:
        return not self._playing

    def play(self, layers: Layers, volume: float, dt: float, place: Placement | None = None) -> None:
        playing, quiet_for = self._playing, self._quiet_for
        for name, (gain, rate) in layers.items() if volume > _SILENT else ():
            sound = playing.get(name)
            if sound is not None:
                if gain <= _SILENT and quiet_for[name] > 0:
                    continue
                sound.set_volume(gain * volume)
            elif gain > _SILENT:
                sound = playing[name] = self.bank.open(name + self._suffix, self._placed)
                sound.set_3d_min_distance(self._carries)
                sound.set_loop(True)
                sound.set_volume(0)
                sound.set_play_rate(rate)
                sound.play()
            else:
                continue
            sound.set_play_rate(rate)
            if place:
                sound.set_3d_attributes(*place)
            if gain > _SILENT:
                quiet_for[name] = -dt - 1e-6
        for name in list(playing):
            quiet_for[name] += dt
            if quiet_for[name] > _LINGER:
                playing.pop(name).stop()
            elif quiet_for[name] >= 0:
                playing[name].set_volume(0)

    def stop(self) -> None:
        while self._playing:
            self._playing.popitem()[1].stop()
