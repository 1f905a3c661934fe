"""`sidestep import-track`: a circuit from a CSV or GPX file."""

from argparse import Namespace

from game.cli.common import settings_of, warn
from game.config.catalogue import free_id
from game.config.document import to_yaml
from game.config.errors import printable
from game.config.files import file_name, write_atomically
from game.config.paths import player_folder
from game.config.survey import read_survey
from game.track.importing import track_from


def run(options: Namespace) -> int:
    settings_of(options)
    survey = read_survey(options.file)
    name = options.file.stem if options.name is None else options.name
    chosen = file_name(name) if options.name is None else name
    track_id = free_id("track", chosen, "Choose another with --name.")
    data, plan = track_from(survey, printable(name))
    warn(f"{options.file}: {notice}" for notice in (*survey.notices, *plan.notices))
    path = player_folder() / "tracks" / f"{track_id}.yaml"
    write_atomically(path, to_yaml(data))
    print(f"Imported {plan.routes['main'].length:.0f} m. Drive it with: sidestep --track {track_id}")
    print(path)
    return 0
