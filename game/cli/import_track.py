"""`sidestep import-track`: a circuit from a CSV or GPX file."""

from argparse import Namespace

from game.cli.common import settings_of, warn
from game.config.catalogue import free_id
from game.files.document import to_yaml
from game.files.errors import printable
from game.files.paths import player_folder
from game.files.storage import file_name, write_atomically
from game.importers.centre_line_import import read_centre_line
from game.track.layout.importing import track_from


def run(options: Namespace) -> int:
    settings_of(options)
    centre_line = read_centre_line(options.file)
    name = options.file.stem if options.name is None else options.name
    chosen = file_name(name) if options.name is None else name
    track_id = free_id("track", chosen, "Choose another with --name.")
    data, plan = track_from(centre_line, printable(name))
    warn(f"{options.file}: {notice}" for notice in (*centre_line.notices, *plan.notices))
    path = player_folder() / "tracks" / f"{track_id}.yaml"
    write_atomically(path, to_yaml(data))
    print(f"Imported {plan.routes['main'].length:.0f} m. Drive it with: sidestep --track {track_id}")
    print(path)
    return 0
