"""`sidestep import-track`: a circuit from a table, a map or a recording."""

from argparse import Namespace

from game.cli.common import settings_of, warn
from game.config.catalogue import free_id
from game.files.storage import file_name
from game.importers.circuit.parts import MOST_LISTED
from game.track.importing.importer import import_circuit

_ADVICE = "Choose another with --name."
_LONGEST_LIST = 200


def run(options: Namespace) -> int:
    settings_of(options)
    if options.name is not None:
        free_id("track", options.name, _ADVICE)
    elif options.scale is None and options.part is None and options.shape is None:
        # A second try at another scale, part or shape gets a numbered id. The same import twice is a mistake.
        free_id("track", file_name(options.file.stem) or "circuit", _ADVICE)
    track = import_circuit(options.file, options.name, options.scale or 1.0, options.part, options.shape)
    warn(f"{options.file}: {notice}" for notice in track.notices)
    if options.part is None and track.parts > MOST_LISTED + 1:
        warn(f"--part {number}: {label}" for number, label in enumerate(track.labels[:_LONGEST_LIST], 1))
    print(f"Imported {track.length:.0f} m. Drive it with: sidestep --track {track.id}")
    print(track.path)
    return 0
