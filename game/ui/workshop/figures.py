"""A vehicle's figures in a menu. Those that are not known yet are test-driven between frames."""

from collections.abc import Sequence
from functools import lru_cache

from game.config.blueprint import Blueprint
from game.language import _, amount
from game.profile.figures import best_of_stock, find_figures, known_figures
from game.race.checks.figures import FIGURES, Figures, Trial, trials_for
from game.race.checks.gear_chart import KMH
from game.ui.jobs import BackgroundJob
from game.ui.style import SPEED_UNITS

_SLICE = 0.025  # s of a frame
_SPREAD = 1.3
"""A bar's length is its share of the best, to this power, so that a tenth shows."""


@lru_cache(16)
def _test_drive(vehicle: Blueprint, trial: Trial) -> BackgroundJob[Figures]:
    return BackgroundJob(find_figures(vehicle, trial))


def figures_so_far(vehicle: Blueprint, wanted: Sequence[str], seconds: float | None = _SLICE) -> Figures:
    """With no `seconds` the test drive takes its usual share of the frame."""
    known = known_figures(vehicle)
    for trial in trials_for(vehicle, [name for name in wanted if name not in known]):
        if (found := _test_drive(vehicle, trial).work(seconds)) is None:
            break
        known |= found
    return known


def speed_text(kmh: float, units: str, places: int = 0) -> str:
    unit, factor = SPEED_UNITS[units]
    return amount(kmh / KMH * factor, unit, places)


def figure_label(name: str, units: str) -> str:
    return _(FIGURES[name].label).format(speed=speed_text(100, units))


def figure_text(name: str, figures: Figures, units: str) -> str:
    value, unit = figures.get(name), FIGURES[name].unit
    if value is None:
        return "–" if name in figures else "…"
    places = 2 if abs(value) < 3 or unit == "s" else 1 if abs(value) < 20 or unit == "m" else 0
    if unit == "km/h":
        return speed_text(value, units, places)
    return amount(value, unit, int(value < 10) if unit == "°/s" else places)


def bar_share(vehicle: Blueprint, name: str, figures: Figures) -> float:
    """The best shipped vehicle of its kind nearly fills the bar."""
    if not (value := figures.get(name)) or value < 0:
        return 0.0
    best = best_of_stock(vehicle.spec.kind, name)
    return max(
        0.95 * float((value / best if FIGURES[name].more_is_better else best / value) ** _SPREAD), 0.04
    )
