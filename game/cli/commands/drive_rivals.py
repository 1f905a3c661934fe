"""What the game's second process runs: it drives the table of rivals that its standard input orders."""

import json
import os
import sys

from game.profile.rivals.table import RivalTable
from game.race.field.world import World
from game.race.jobs import run_to_end

_NICENESS = 5


def run() -> int:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    # A program without a console may have no `sys.stdin`.
    with os.fdopen(0, "rb") as order:
        table = RivalTable.as_ordered(json.load(order))
    run_to_end(table.drive(World(table.setup.track)))
    return 0
