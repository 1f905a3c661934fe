"""Rebuilds sounds/: python -m tools.build_sounds"""

import shutil
from pathlib import Path

from game.audio.clip import to_wav
from game.audio.vehicles.engine import Engine, loop_names
from game.audio.vehicles.engine_synth import synthesise
from game.config.blueprint import load_shipped
from game.config.vehicles.kinds import CAR
from game.files.paths import SOUNDS
from game.files.storage import write_atomically
from tools.sounds.effects import EFFECTS, synthesise_effect


def build(folder: Path) -> None:
    for part in ("effects", "engines"):
        shutil.rmtree(folder / part, ignore_errors=True)
    for name in EFFECTS:
        write_atomically(folder / "effects" / f"{name}.wav", to_wav(synthesise_effect(name)))
    # The first engine that is heard. Any other is made once, in the background, and cached.
    engine = Engine.of(load_shipped(CAR.stock).spec.engine)
    for name in loop_names(engine):
        write_atomically(folder / "engines" / engine.name / f"{name}.wav", to_wav(synthesise(engine, name)))


if __name__ == "__main__":
    build(SOUNDS)
