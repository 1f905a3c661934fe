"""Runs one measurement, and prints its figures as JSON. `machine.child` starts it."""

import importlib
import json
import sys

if __name__ == "__main__":
    checkout, measure, arguments = json.loads(sys.argv[1])
    # The measurement is this checkout's. The game that it imports is the given one's.
    sys.path.insert(0, checkout)
    module, function = measure.split(".")
    print(
        json.dumps(
            getattr(importlib.import_module(f"tools.benchmark.measures.{module}"), function)(*arguments)
        )
    )
