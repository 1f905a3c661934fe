"""Rebuilds the .glb files in models/: `python -m tools.build_models [ID...]`."""

import argparse
from collections.abc import Callable, Iterator
from importlib import import_module
from pathlib import Path

from game.files.paths import MODELS
from tools.modelling import Node, glb_bytes

_FAMILIES = ("cabins", "cars", "movers", "props")


def recipes() -> Iterator[tuple[Path, Callable[[], Node]]]:
    """Each file, with what builds it. A family's `RECIPES` names its files from models/."""
    for family in _FAMILIES:
        for name, build in import_module(f"tools.{family}").RECIPES.items():
            yield MODELS / name, build


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "ids", nargs="*", metavar="ID", help="a file's name without .glb; all if none is given"
    )
    wanted = set(parser.parse_args().ids)
    known = dict(recipes())
    if unknown := wanted - {path.stem for path in known}:
        parser.error(f"no model {min(unknown)!r}; there are: {', '.join(path.stem for path in known)}")
    for path, build in known.items():
        if path.stem in wanted or not wanted:
            model = build()
            path.parent.mkdir(parents=True, exist_ok=True)
            size = path.write_bytes(glb_bytes(model))
            print(f"{path.relative_to(MODELS)}: {model.triangles} triangles, {size / 1000:.0f} kB")


if __name__ == "__main__":
    main()
