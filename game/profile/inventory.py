"""Every installed vehicle and track, or what is wrong with it. A broken one stops nothing else."""

import math
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from game.config.blueprint import Blueprint, load_vehicle
from game.config.catalogue import Category, catalogue
from game.config.vehicles.kinds import CLASSES
from game.files.errors import InputError
from game.files.paths import MODELS
from game.files.storage import stamp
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


@lru_cache(128)
def _plan(file: str, saved: object) -> Plan:
    return Plan(file)


def plans() -> dict[str, Plan | InputError]:
    """The shipped ones come in their places' order. A file is laid out again only once it has changed."""
    found = _each("track", lambda file: _plan(file, stamp(Path(file))))
    return dict(sorted(found.items(), key=lambda each: _menu_order(each[1])))


def _menu_order(plan: Plan | InputError) -> tuple[float, bool]:
    """The road that is named after its place is the first there."""
    if isinstance(plan, Plan) and plan.path.is_relative_to(MODELS):
        return plan.theme.order, plan.id != plan.spec.theme
    return math.inf, False


def vehicles() -> dict[str, Blueprint | InputError]:
    """Class by class, with the player's own after the shipped ones, and the broken ones last."""
    return dict(sorted(_each("vehicle", load_vehicle).items(), key=lambda each: _garage_order(each[1])))


def _garage_order(vehicle: Blueprint | InputError) -> tuple[float, float]:
    if isinstance(vehicle, InputError):
        return math.inf, 0
    shipped = CLASSES[vehicle.spec.class_id]
    place = shipped.index(vehicle.id) if vehicle.id in shipped else math.inf
    return list(CLASSES).index(vehicle.spec.class_id), place
