"""`sidestep new`: an editable, commented copy of a vehicle or a track."""

from argparse import Namespace
from pathlib import Path

from game.cli.common import settings_of
from game.config.blueprint import load_vehicle
from game.config.catalogue import free_id
from game.config.commented import commented_yaml
from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.storage import write_atomically
from game.importers.model_file import check_model
from game.track.loading import Plan

_HEADING = "# Saving this file reloads it in the running game. `sidestep check {}` test-drives it.\n"


def run(options: Namespace) -> int:
    stack, name = settings_of(options), options.id.strip()
    new_id = free_id(options.category, name, "Choose another.")
    title = name[:1].upper() + name[1:]
    if options.category == "track":
        path = player_folder() / "tracks" / f"{new_id}.yaml"
        text = commented_yaml(Plan(options.source or "playground").spec.model_copy(update={"name": title}))
    else:
        path = player_folder() / "vehicles" / new_id / f"{new_id}.yaml"
        source = load_vehicle(options.source or "coupe", stack.vehicle_changes, "--from")
        loop = source.sound_loop if source.sound_loop and source.sound_loop.is_file() else None
        for file in (source.model, *check_model(source.model)):
            _copy(file, path.parent / file.resolve().relative_to(source.model.resolve().parent))
        if loop:
            _copy(loop, path.parent / loop.name)
        sound = source.spec.sound.model_copy(update={"loop": loop and loop.name})
        text = commented_yaml(
            source.spec.model_copy(update={"name": title, "model": source.model.name, "sound": sound})
        )
    write_atomically(path, _HEADING.format(new_id) + text)
    print(f"Edit this file, and drive it with: sidestep --{options.category} {new_id}")
    print(path)
    return 0


def _copy(source: Path, target: Path) -> None:
    if target.exists():
        raise InputError(target, "is there already. Move it, or choose another id.")
    try:
        write_atomically(target, source.read_bytes())
    except OSError as error:
        raise InputError(source, f"cannot be read: {error.strerror}.") from None
