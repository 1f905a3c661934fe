"""Searches a pilot's values with CMA-ES. Every lap is driven in the real simulation."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import product

import numpy as np
from cmaes import CMA

from game.config.blueprint import Blueprint
from game.config.spec import declarations

Cost = Callable[[tuple[Blueprint, object]], float]
"""Of one vehicle on one road. A difference of 0.01 is one per cent."""
Map = Callable[[Cost, Iterable], Iterable[float]]
POPULATION = 10


class Search:
    """Over every number in one section of a vehicle's spec, each scaled to its declared range."""

    def __init__(self, vehicle: Blueprint, section: str, step: float, seed: int = 0) -> None:
        self._vehicle, self._section = vehicle, section
        self._declared = list(declarations(getattr(vehicle.spec, section)))
        start = np.array([(each.value - each.low) / (each.high - each.low) for each in self._declared])
        bounds = np.tile([0.0, 1.0], (len(start), 1))
        self._optimiser = CMA(start.clip(1e-3, 1 - 1e-3), step, bounds, seed=seed, population_size=POPULATION)

    def _with(self, point: np.ndarray) -> Blueprint:
        values = {
            each.key: round(each.low + float(share) * (each.high - each.low), 3)
            for each, share in zip(self._declared, point.clip(0, 1), strict=True)
        }
        spec = self._vehicle.spec
        section = getattr(spec, self._section).model_copy(update=values)
        return replace(self._vehicle, spec=spec.model_copy(update={self._section: section}))

    @property
    def mean(self) -> Blueprint:
        """Its best guess. No single candidate is kept, as that may have been lucky."""
        return self._with(self._optimiser.mean)

    def generation(self, cost: Cost, roads: Sequence[object], run: Map = map) -> tuple[float, Blueprint]:
        """All candidates drive the same roads. Returns the best one, with its mean cost."""
        points = [self._optimiser.ask() for _ in range(POPULATION)]
        vehicles = [self._with(point) for point in points]
        costs = np.reshape(list(run(cost, product(vehicles, roads))), (POPULATION, -1)).mean(axis=1)
        self._optimiser.tell(list(zip(points, costs.tolist(), strict=True)))
        return float(costs.min()), vehicles[int(costs.argmin())]


def percent(cost: float) -> str:
    return f"{math.expm1(cost):+.1%}"
