"""A vehicle's bars, which fill as it is test-driven behind the menu."""

from functools import lru_cache

from game.config.blueprint import Blueprint
from game.race.checks.vehicle_sheet import Sheet, measure_vehicle
from game.ui.jobs import BackgroundJob
from game.ui.style import ACCENT, MUTED, SOLID
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted

_Bar = tuple[str, str, float, float]
"""A label, the sheet's figure, and its values for an empty and a full bar."""
_OF_A_CAR: tuple[_Bar, ...] = (
    ("Acceleration", "0–100 km/h", 7, 2.5),
    ("Top speed", "Top speed", 120, 280),
    ("Grip", "Grip radius", 48, 24),
    ("Drift angle", "Drift angle", 15, 55),
)
_OF_A_MOVER: tuple[_Bar, ...] = (
    ("Acceleration", "Time to top speed", 6, 0),
    ("Top speed", "Top speed", 0, 110),
    ("Stopping", "Time to stop", 8, 0),
    ("Turning", "Turning radius", 40, 0),
)


@lru_cache(24)
def _test_of(vehicle: Blueprint) -> tuple[Sheet, BackgroundJob[Sheet]]:
    sheet = Sheet()
    return sheet, BackgroundJob(measure_vehicle(vehicle, sheet))


def sheet_so_far(vehicle: Blueprint) -> Sheet:
    sheet, job = _test_of(vehicle)
    job.work()
    return sheet


def draw_bars(canvas: Canvas, box: Box, vehicle: Blueprint) -> None:
    sheet = sheet_so_far(vehicle)
    canvas.box(box, SOLID, 14)
    for at, (label, figure, empty, full) in enumerate(
        _OF_A_CAR if vehicle.spec.traits.has_wheels else _OF_A_MOVER
    ):
        y, number = box.y + 24 + 28 * at, sheet.number(figure)
        bar = Box(box.x + 130, y - 5, box.width - 240, 10)
        canvas.text(label, box.x + 16, y, 16)
        canvas.bar(bar, 0 if number is None else max((number - empty) / (full - empty), 0.06), ACCENT)
        value = sheet.figures.get(figure, "testing…").partition(" at ")[0]
        canvas.text(fitted(value, 15, 84), box.right - 16, y, 15, MUTED, RIGHT)
