"""Finds the clips to play: shipped ones, an engine's that are synthesised and cached, or the player's own."""

import contextlib
import shutil
from pathlib import Path

import numpy as np

from game.audio import dsp
from game.audio.clip import Clip, to_wav
from game.audio.layers import OWN
from game.audio.sound_file import failure_cause, read_clip
from game.audio.vehicles.blend import engine_of, shipped_loops
from game.audio.vehicles.engine import Engine, loop_names
from game.audio.vehicles.engine_synth import synthesise
from game.config.blueprint import Blueprint
from game.files.errors import InputError
from game.files.paths import SOUNDS, cache_folder
from game.files.storage import write_atomically
from game.files.text import MEGABYTE

MAX_LOOP_BYTES = 16 * MEGABYTE
MAX_LOOP_SECONDS = 30
_CACHED_ENGINES = 24
EFFECTS = SOUNDS / "effects"


def effect_clip(name: str, notices: list[str]) -> Clip:
    try:
        return read_clip(path := EFFECTS / f"{name}.wav")
    except (OSError, ValueError) as error:
        notices.append(f"{path}: {failure_cause(error)}. Install the game again to hear it.")
        return Clip(np.zeros(dsp.RATE // 10), dsp.RATE)


def voice_clips(blueprint: Blueprint, notices: list[str]) -> dict[str, Clip]:
    """Every loop of a vehicle's engine or machinery."""
    engine = engine_of(blueprint.spec)
    clips = {name: effect_clip(name, notices) for name in shipped_loops(blueprint.spec)}
    if blueprint.sound_loop:
        try:
            return clips | {OWN: _own_loop(blueprint.sound_loop)}
        except (OSError, ValueError) as error:
            notices.append(_fallback_notice(blueprint.sound_loop, error))
    return clips | _engine_clips(engine, notices) if engine else clips


def _fallback_notice(path: Path, error: Exception) -> str:
    return f"{path}: {failure_cause(error)}. The synthesised sound plays instead."


def _engine_clips(engine: Engine, notices: list[str]) -> dict[str, Clip]:
    shipped, cached = (root / "engines" / engine.name for root in (SOUNDS, cache_folder()))
    folder = shipped if shipped.is_dir() else cached
    clips = {}
    for name in loop_names(engine):
        try:
            clips[name] = read_clip(path := folder / f"{name}.wav")
        except (OSError, ValueError) as error:
            clips[name] = synthesise(engine, name)
            if folder is shipped:
                notices.append(_fallback_notice(path, error))
                continue
            # A cache that cannot be written only costs time.
            with contextlib.suppress(InputError):
                write_atomically(path, to_wav(clips[name]), durable=False)
    if folder is cached:
        with contextlib.suppress(OSError):
            oldest_first = sorted(cached.parent.iterdir(), key=lambda each: each.stat().st_mtime)
            for old in oldest_first[:-_CACHED_ENGINES]:
                shutil.rmtree(old)
    return clips


def _own_loop(path: Path) -> Clip:
    if path.stat().st_size > MAX_LOOP_BYTES:
        raise ValueError(f"is larger than the limit of {MAX_LOOP_BYTES // MEGABYTE} MB")
    clip = read_clip(path, MAX_LOOP_SECONDS + 1)
    if not 0.01 <= clip.seconds <= MAX_LOOP_SECONDS:
        raise ValueError(f"should last from 0.01 to {MAX_LOOP_SECONDS} s")
    if np.ptp(clip.samples) < 1e-4:
        raise ValueError("is silent")
    return dsp.as_loop(clip.samples, clip.rate)
