"""Rebuilds sounds/: python -m tools.build_sounds"""

import shutil
from pathlib import Path

from game.audio.clip import to_wav
from game.audio.synth.effects import EFFECTS, synthesise_effect
from game.audio.synth.engine import Engine, loop_names, synthesise
from game.config.blueprint import load_vehicle
from game.config.car import CarSpec
from game.files.paths import MODELS, SOUNDS
from game.files.storage import write_atomically


def build(folder: Path) -> None:
    for part in ("effects", "engines"):
        shutil.rmtree(folder / part, ignore_errors=True)
    for name in EFFECTS:
        write_atomically(folder / "effects" / f"{name}.wav", to_wav(synthesise_effect(name)))
    for path in sorted(MODELS.glob("vehicles/*/*.yaml")):
        spec = load_vehicle(str(path)).spec
        if isinstance(spec, CarSpec):
            engine = Engine.of(spec.engine)
            for name in loop_names(engine):
                clip = synthesise(engine, name)
                write_atomically(folder / "engines" / engine.name / f"{name}.wav", to_wav(clip))


if __name__ == "__main__":
    build(SOUNDS)
