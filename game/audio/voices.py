"""The engine or machinery of each vehicle in earshot. Loops are prepared on a thread, so nothing stalls."""

from collections.abc import Hashable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor

from game.audio.clip import to_wav
from game.audio.clips import voice_clips
from game.audio.dsp import muffled
from game.audio.echo import LoopEcho
from game.audio.layers import OWN, Layers, Shot
from game.audio.noises import ground_layers
from game.audio.output import SoundOutput
from game.audio.sources import Bank, Loops, Placement
from game.audio.vehicles.blend import Blend, engine_of, shipped_loops
from game.config.blueprint import Blueprint
from game.config.vehicles.kinds import Kind
from game.files.storage import stamp
from game.physics.reading import Reading
from game.physics.scalars import easing

_KEPT_BANKS = 10
_MUFFLED = "-muffled"
_ECHO_ROOM = 0.06
"""The share by which a voice is turned down under a roof, so that it does not clip with its echo."""
_SMOOTHING = 18.0
_TYRES_EVERY = 0.03
"""Seconds. Tyres and wind change more slowly than an engine, and need not follow every frame."""


def _wavs(blueprint: Blueprint) -> tuple[dict[str, bytes], list[str]]:
    notices: list[str] = []
    clips = voice_clips(blueprint, notices)
    clips |= {name + _MUFFLED: muffled(clip) for name, clip in clips.items()}
    return {name: to_wav(clip) for name, clip in clips.items()}, notices


def _key(blueprint: Blueprint) -> Hashable:
    spec, loop = blueprint.spec, blueprint.sound_loop
    return engine_of(spec), shipped_loops(spec), loop, loop and stamp(loop)


class BankLoader:
    """Makes one bank at a time, so that a dragged slider does not queue up every engine that it passes."""

    def __init__(self, output: SoundOutput, notices: list[str]) -> None:
        self._output, self._notices = output, notices
        self._thread = ThreadPoolExecutor(1, "sound")
        self._banks: dict[Hashable, Bank] = {}
        self._job: tuple[Hashable, Future[tuple[dict[str, bytes], list[str]]]] | None = None
        self._field: Sequence[Blueprint] = ()
        self._coming: list[tuple[Hashable, Blueprint]] = []

    def bank(self, key: Hashable, blueprint: Blueprint) -> Bank | None:
        """Starts making the bank, and returns None until it is ready."""
        if self._job and self._job[1].done():
            (done, result), self._job = self._job, None
            wavs, notices = result.result()
            self._notices += notices
            self._banks[done] = Bank(self._output, wavs)
        if key not in self._banks and not self._job:
            self._job = key, self._thread.submit(_wavs, blueprint)
        return self._banks.get(key)

    def make_ahead(self, blueprints: Sequence[Blueprint]) -> None:
        """A rival's bank is then made in the countdown, and not when it first comes into earshot."""
        if blueprints is not self._field:
            self._field, self._coming = blueprints, list({_key(each): each for each in blueprints}.items())
            del self._coming[_KEPT_BANKS:]
        if self._coming and self.bank(*self._coming[0]):
            del self._coming[0]

    def close_unused(self, voices: Iterable["Voice"]) -> None:
        for key in list(self._banks)[:-_KEPT_BANKS]:
            if not any(self._banks[key] in voice.banks for voice in voices):
                self._banks.pop(key).close()

    def close(self) -> None:
        self._thread.shutdown()
        for bank in self._banks.values():
            bank.close()


class Voice:
    """One vehicle's sound. A `placed` voice comes from the vehicle's position; the player's own does not."""

    def __init__(self, bank_loader: BankLoader, effects: Bank, placed: bool) -> None:
        self._bank_loader, self._placed = bank_loader, placed
        self._tyres, self._tyres_echo = Loops(effects, placed), Loops(effects, placed)
        self._echoes: tuple[LoopEcho, LoopEcho] | None = None
        """Of the engine and of the tyres, while there is a roof."""
        self._ground: Layers = {}
        self._blueprint: Blueprint | None = None
        self._wanted: Hashable = None
        self._blend: Blend | None = None
        self._loops: list[Loops] = []
        """The current bank from outside, from the cockpit and as an echo; then old banks fading out."""
        self._inside = self._tyres_waited = 0.0

    @property
    def banks(self) -> list[Bank]:
        return [loops.bank for loops in self._loops]

    @property
    def silent(self) -> bool:
        return all(loops.silent for loops in (self._tyres, self._tyres_echo, *self._loops))

    def _load_loops(self, blueprint: Blueprint) -> None:
        if blueprint is not self._blueprint:
            self._blueprint, self._wanted = blueprint, _key(blueprint)
        if self._blend and self._blend.spec is blueprint.spec:
            return
        if bank := self._bank_loader.bank(self._wanted, blueprint):
            if self.banks[:1] != [bank]:
                self._loops[:0] = [Loops(bank, self._placed, suffix) for suffix in ("", _MUFFLED, "")]
                self._blend = None
            self._blend = self._blend or Blend(blueprint.spec, OWN in bank.files)
            self._blend.spec = blueprint.spec

    def play(
        self,
        blueprint: Blueprint,
        reading: Reading,
        inside: bool,
        roofed: float,
        volumes: tuple[float, float],
        dt: float,
    ) -> list[Shot]:
        """`volumes` are of the engine and of the tyres. Returns the engine's one-shot sounds.

        `roofed` is how far it is under a roof, from 0 to 1.
        """
        engine, tyres = (volume * (1 - _ECHO_ROOM * roofed) for volume in volumes)
        self._echoes = (self._echoes or (LoopEcho(), LoopEcho())) if roofed else None
        self._load_loops(blueprint)
        place: Placement | None = (*reading.position, *reading.velocity) if self._placed else None
        self._inside += (float(inside) - self._inside) * easing(25, dt)
        self._tyres_waited += dt
        if self._tyres_waited >= _TYRES_EVERY:
            self._play_tyres(reading, blueprint.spec.traits, tyres * (1 - 0.6 * self._inside), roofed, place)
        if not self._blend:
            return []
        layers = self._blend.update(reading, dt)
        self._loops[0].play(layers, engine * (1 - self._inside), dt, place)
        if inside or not self._loops[1].silent:
            self._loops[1].play(layers, engine * self._inside, dt, place)
        if self._echoes or not self._loops[2].silent:
            echo = self._echoes[0].follow(layers, dt) if self._echoes else {}
            self._loops[2].play(echo, engine * roofed * (1 - 0.5 * self._inside), dt, place)
        if len(self._loops) > 3:
            for loops in self._loops[3:]:
                loops.play({}, 0.0, dt)
            self._loops[3:] = [loops for loops in self._loops[3:] if not loops.silent]
        return self._blend.shots

    def _play_tyres(
        self, reading: Reading, kind: Kind, volume: float, roofed: float, place: Placement | None
    ) -> None:
        dt, self._tyres_waited = self._tyres_waited, 0.0
        wanted, closing = ground_layers(reading, kind), easing(_SMOOTHING, dt)
        for name in wanted.keys() | self._ground.keys():
            gain, rate = self._ground.get(name) or (0.0, 1.0)
            target, rate = wanted.get(name) or (0.0, rate)
            self._ground[name] = gain + (target - gain) * closing, rate
        self._tyres.play(self._ground, volume, dt, place)
        if self._echoes or not self._tyres_echo.silent:
            echo = self._echoes[1].follow(dict(self._ground), dt) if self._echoes else {}
            self._tyres_echo.play(echo, volume * roofed, dt, place)

    def fade_out(self, dt: float) -> None:
        for loops in (self._tyres, self._tyres_echo, *self._loops):
            loops.play({}, 0.0, dt)

    def stop(self) -> None:
        for loops in (self._tyres, self._tyres_echo, *self._loops):
            loops.stop()
