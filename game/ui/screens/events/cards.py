"""A track's picture or plan, and a vehicle's bars, which fill as it is test-driven behind the menu."""

from functools import cache, lru_cache

from panda3d.core import SamplerState, Texture

from game.config.blueprint import Blueprint
from game.files.paths import MODELS, panda_path
from game.race.checks.vehicle_sheet import Sheet, measure_vehicle
from game.track.loading import Plan
from game.ui.hud.minimap import Minimap
from game.ui.jobs import BackgroundJob
from game.ui.style import ACCENT, FAINT, MUTED, SOLID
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


@cache
def _picture(track: str) -> Texture | None:
    path, texture = MODELS / "previews" / f"{track}.jpg", Texture()
    texture.minfilter = SamplerState.FT_linear
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    return texture if path.is_file() and texture.read(panda_path(path)) else None


@lru_cache(32)
def map_of(plan: Plan, route: str) -> Minimap:
    return Minimap(plan.routes[route])


def draw_track(canvas: Canvas, box: Box, plan: Plan) -> None:
    if plan.path.is_relative_to(MODELS) and (picture := _picture(plan.id)):
        canvas.picture(box, picture)
        return
    canvas.box(box, FAINT)
    if plan.routes:
        map_of(plan, "main").draw(canvas, box.inset(16))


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
