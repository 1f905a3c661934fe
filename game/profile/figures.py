"""Figures that need no test drive: the shipped vehicles', and those that this game has measured before."""

import hashlib
import json
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from pydantic import FiniteFloat, TypeAdapter, ValidationError

from game import HANDLING
from game.config.blueprint import Blueprint
from game.config.spec import Spec
from game.files.document import read_document
from game.files.errors import InputError
from game.files.paths import MODELS, cache_folder
from game.files.storage import stamp, write_atomically
from game.files.text import read_text
from game.profile.event_key import how_it_drives
from game.race.checks.figures import FIGURES, Figures, Trial, measure
from game.race.jobs import Job

STOCK_FILE = MODELS / "figures.yaml"
_MOST_REMEMBERED = 200
_Remembered = dict[str, dict[str, FiniteFloat | None]]


class StockFigures(Spec):
    kind: str
    key: str
    figures: Figures


@lru_cache(64)
def handling_key(vehicle: Blueprint) -> str:
    """The same for any two vehicles that drive alike, wherever their drivers sit."""
    spec = vehicle.spec
    felt = {key: value for key, value in how_it_drives(vehicle).items() if key != "seats"}
    driven = any(seat.lock_controls for seat in spec.seats)
    text = json.dumps([HANDLING, spec.kind, driven, felt], sort_keys=True)
    return f"k{hashlib.sha256(text.encode()).hexdigest()[:12]}"


@cache
def stock_figures() -> dict[str, StockFigures]:
    """By id, as tools/figures.py wrote them."""
    return {name: StockFigures(**each) for name, each in read_document(STOCK_FILE).data.items()}


@cache
def best_of_stock(kind: str, figure: str) -> float:
    values = [
        value for each in stock_figures().values() if each.kind == kind and (value := each.figures[figure])
    ]
    return max(values) if FIGURES[figure].more_is_better else min(values)


def _remembered_file() -> Path:
    return cache_folder() / "test-drives.json"


@lru_cache(1)
def _remembered(path: Path, _saved: object) -> dict[str, Figures]:
    """It only saves time, so a broken one is as good as none."""
    try:
        return TypeAdapter(_Remembered).validate_json(read_text(path))
    except (InputError, ValidationError):
        return {}


def known_figures(vehicle: Blueprint) -> Figures:
    key, path = handling_key(vehicle), _remembered_file()
    shipped = next((each.figures for each in stock_figures().values() if each.key == key), None)
    return dict(shipped or _remembered(path, stamp(path)).get(key, {}))


def find_figures(vehicle: Blueprint, trial: Trial) -> Job[Figures]:
    """Test-drives it, and remembers the result."""
    found, path = (yield from measure(vehicle, [trial])), _remembered_file()
    key, kept = handling_key(vehicle), dict(_remembered(path, stamp(path)))
    kept[key] = kept.pop(key, {}) | found
    with suppress(InputError):
        write_atomically(path, json.dumps(dict(list(kept.items())[-_MOST_REMEMBERED:])), durable=False)
    return found
