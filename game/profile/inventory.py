"""Every installed vehicle and track, or what is wrong with it. A broken one stops nothing else."""

from collections.abc import Callable
from typing import TypeVar

from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import Category, catalogue
from game.files.errors import InputError
from game.track.loading import Plan

T = TypeVar("T")


def _each(category: Category, load: Callable[[str], T]) -> dict[str, T | InputError]:
    found: dict[str, T | InputError] = {}
    for name, path in catalogue(category).items():
        try:
            found[name] = load(str(path))
        except InputError as error:
            found[name] = error
    return found


def plans() -> dict[str, Plan | InputError]:
    return _each("track", Plan)


def vehicles() -> dict[str, Blueprint | InputError]:
    """Sorted by kind, the broken ones last."""
    found = _each("vehicle", load_vehicle).items()
    return dict(sorted(found, key=lambda each: each[1].spec.kind if isinstance(each[1], Blueprint) else "~"))
