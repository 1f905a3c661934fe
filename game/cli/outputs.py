"""The options that name a file to write."""

from argparse import Namespace
from pathlib import Path

from game.files import outputs

_OUTPUTS = ("telemetry", "record", "screenshot", "plot", "out", "map")


def check_outputs(options: Namespace) -> None:
    """Call it once the inputs are read, and before anything is written."""
    paths = {name: value for name, value in vars(options).items() if isinstance(value, Path)}
    for name in paths.keys() - _OUTPUTS:
        outputs.note_input(paths[name])
    outputs.check_outputs({f"--{name}": path for name, path in paths.items() if name in _OUTPUTS})
