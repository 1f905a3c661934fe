"""Test-drives the shipped vehicles, and writes models/figures.yaml: python -m tools.figures [ID ...]

With no id it drives those whose handling has changed. After a change to the physics, give `all`.
"""

import sys

from game.config.blueprint import load_shipped, shipped_vehicles
from game.engine_setup import set_up_engine
from game.files.document import flow_yaml
from game.profile.figures import STOCK_FILE, StockFigures, handling_key, stock_figures
from game.race.checks.figures import measure, trials_for
from game.race.jobs import run_to_end

HEADING = "# What the garage shows of the shipped vehicles. Written by python -m tools.figures.\n"


def main(names: list[str]) -> None:
    set_up_engine()
    known, lines = stock_figures() if STOCK_FILE.exists() else {}, [HEADING]
    for name in shipped_vehicles():
        vehicle = load_shipped(name)
        key, entry = handling_key(vehicle), known.get(name)
        if entry is None or entry.key != key or {name, "all"} & set(names):
            entry = StockFigures(
                kind=vehicle.spec.kind, key=key, figures=run_to_end(measure(vehicle, trials_for(vehicle)))
            )
            print(f"Drove {name}")
        lines.append(f"{name}: {flow_yaml(entry.model_dump())}\n")
    STOCK_FILE.write_text("".join(lines), "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
