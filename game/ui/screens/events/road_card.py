"""A road as the events menu shows it: its picture, its plan, and what it has."""

from functools import lru_cache

from panda3d.core import LPoint3, Texture

from game.files.errors import InputError
from game.files.paths import MODELS
from game.files.storage import file_name
from game.race.modes.tag import arena_of
from game.track.loading import KIND_COLOURS, Plan
from game.track.model import Route
from game.ui.hud.minimap import Minimap
from game.ui.screens.events.places import MenuPlace
from game.ui.style import ACCENT, FAINT, MUTED, PAPER, SOLID, VIOLET, Colour
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.menu import draw_medal
from game.ui.widgets.pictures import shipped_picture

FACTS_HEIGHT = 136
"""Of the part of a card that lies under its picture."""
_LONGEST_ARENA, _LEAST_CLIMB = 1000.0, 30.0  # m
_COURSES: dict[str, tuple[str, Colour]] = {
    "rough": ("Walker course", (*KIND_COLOURS["walker"], 1)),
    "water": ("Hover course", (*KIND_COLOURS["hover"], 1)),
    "relay": ("Relay", VIOLET),
}


def preview(track: str) -> Texture | None:
    return shipped_picture(MODELS / "previews" / f"{track}.jpg")


def picture_of(plan: Plan) -> Texture | None:
    """Only a shipped road has one."""
    return preview(plan.id) if plan.path.is_relative_to(MODELS) else None


@lru_cache(32)
def map_of(plan: Plan, route: str) -> Minimap:
    return Minimap(plan.routes[route])


def draw_place(canvas: Canvas, tile: Box, place: MenuPlace, colour: Colour) -> None:
    box = tile._replace(height=tile.width * 9 / 16)
    if picture := place.picture and preview(place.picture):
        canvas.picture(box, picture)
    else:
        canvas.box(box, SOLID)
        canvas.text(str(len(place.tracks)), box.centre_x, box.centre_y, 22, align=CENTRE, heavy=True)
    size = min(15, int((tile.width - 2) / text_width(place.name, 1)))
    canvas.text(place.name, tile.centre_x, tile.bottom - 13, size, colour, CENTRE)


def draw_cover(canvas: Canvas, box: Box, track: str, light: float = 1.0) -> None:
    """By a track's id alone, which is quicker than laying it out."""
    if picture := preview(file_name(track)):
        canvas.picture(box, picture, (light, light, light, 1), 8)
    else:
        canvas.box(box, FAINT, 8)
        draw_icon(canvas, "flag", box.centre_x, box.centre_y, 0.4 * box.height, MUTED)


def draw_picture(canvas: Canvas, box: Box, plan: Plan, course: str | None = None) -> None:
    """One of the player's own roads, or a day's, shows its plan in place of a picture."""
    if picture := preview(plan.id) if plan.path.is_relative_to(MODELS) else None:
        canvas.picture(box, picture)
    else:
        canvas.box(box, FAINT)
        if course in plan.routes:
            map_of(plan, course).draw(canvas, box.inset(0.1 * box.height), width=2.5)


def about_road(plan: Plan) -> str:
    names = [name for name, _ in plan.named_corners]
    return f"{plan.spec.about} Its corners: {', '.join(names)}." if names else plan.spec.about


@lru_cache(64)
def summary_of(plan: Plan, course: str) -> str:
    route = plan.routes[course]
    length = f"{route.length / 1000:.1f} km"
    if not route.closed:
        return f"{'Relay' if course == 'relay' else 'Stage'}, {length}{_climb(route)}"
    is_arena = course == "main" and route.length < _LONGEST_ARENA and arena_of(plan.outline(False))
    return f"{'Arena' if is_arena else 'Loop'}, {length}"


def _climb(route: Route) -> str:
    rise = route.points[route.finish, 2] - route.points[route.start, 2]
    return (
        f", {abs(round(rise, -1)):.0f} m {'up' if rise > 0 else 'down'}" if abs(rise) > _LEAST_CLIMB else ""
    )


def draw_road(
    canvas: Canvas, card: Box, name: str, plan: Plan | InputError, course: str, medal: str | None
) -> None:
    """`course` is the route to show the plan of. A mode without medals has no `medal`."""
    top = card._replace(height=card.height - FACTS_HEIGHT)
    picture = picture_of(plan) if isinstance(plan, Plan) else None
    canvas.box(card, SOLID, 12)
    if picture:
        canvas.picture(top, picture)
    else:
        canvas.box(top, FAINT)
    left, y = card.x + 14, top.bottom + 24
    if medal:
        draw_medal(canvas, card.right - 24, y, medal, 10)
    canvas.text(fitted(name, 21, card.width - 58, True), left, y, 21, heavy=True)
    if not isinstance(plan, Plan) or not plan.routes:
        return
    canvas.text(summary_of(plan, course), left, y + 26, 15, MUTED)
    for at, (label, colour) in enumerate(each for route, each in _COURSES.items() if route in plan.routes):
        canvas.disc(left + 5, y + 52 + 20 * at, 4.5, colour)
        canvas.text(label, left + 17, y + 52 + 20 * at, 15, PAPER)
    width = card.width * 0.36
    corner = Box(card.right - width - 14, y + 22, width, FACTS_HEIGHT - 58)
    minimap = map_of(plan, course)
    minimap.draw(canvas, corner if picture else top.inset(18), width=2)
    for _, place in plan.named_corners if course == "main" else ():
        canvas.disc(*minimap.place_of(LPoint3(*place)), 3.5, ACCENT)
