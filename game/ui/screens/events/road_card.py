"""A road as the events menu shows it: its picture, its plan, and what it has."""

from functools import lru_cache

from panda3d.core import LPoint3, Texture

from game.files.errors import InputError
from game.files.paths import MODELS
from game.files.storage import file_name
from game.language import _, amount, listed, translatable
from game.race.modes.tag import arena_of
from game.track.loading import KIND_COLOURS, Plan
from game.track.model import Route
from game.ui.hud.minimap import Minimap
from game.ui.screens.events.places import MenuPlace
from game.ui.style import ACCENT, FAINT, MUTED, PAPER, VIOLET, Colour
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.icons import draw_icon
from game.ui.widgets.pictures import shipped_picture
from game.ui.widgets.tiles import CARD

FACTS_HEIGHT = 136
"""Of the part of a card that lies under its picture."""
_DOT = " · "
_LONGEST_ARENA, _LEAST_CLIMB = 1000.0, 30.0  # m
_COURSES: dict[str, tuple[str, Colour]] = {
    "rough": (translatable("Walker course"), (*KIND_COLOURS["walker"], 1)),
    "water": (translatable("Hover course"), (*KIND_COLOURS["hover"], 1)),
    "relay": (translatable("Relay"), VIOLET),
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
        canvas.box(box, CARD)
        draw_icon(canvas, "flag" if place.picture else "folder", box.centre_x, box.centre_y, 24, PAPER)
    name = Box(tile.x + 1, box.bottom + 1, tile.width - 2, tile.bottom - box.bottom)
    if len(wrapped(place.name, 13, name.width)) > 1 and " " in place.name:
        canvas.paragraph(place.name, name, 13, colour, CENTRE)
    else:
        canvas.text(place.name, name.centre_x, name.centre_y, 14, colour, CENTRE, room=name.width)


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
    names, about = [plan.shown(name) for name, _place in plan.named_corners], plan.shown(plan.spec.about)
    return " ".join((about, _("Its corners: {names}.").format(names=listed(names)))) if names else about


@lru_cache(64)
def _is_arena(plan: Plan) -> bool:
    return plan.routes["main"].length < _LONGEST_ARENA and bool(arena_of(plan.outline(False)))


def summary_of(plan: Plan, course: str) -> str:
    route = plan.routes[course]
    length = amount(route.length / 1000, "km", 1)
    if route.closed:
        return _DOT.join((_("Arena") if course == "main" and _is_arena(plan) else _("Loop"), length))
    return _DOT.join((_("Relay") if course == "relay" else _("Stage"), length, *_climb(route)))


def _climb(route: Route) -> list[str]:
    rise = route.points[route.finish, 2] - route.points[route.start, 2]
    # Translators: How far a road climbs or falls in all, such as "260 m up".
    words = _("{height} up") if rise > 0 else _("{height} down")
    return [words.format(height=amount(abs(round(rise, -1)), "m"))] if abs(rise) > _LEAST_CLIMB else []


def draw_road(
    canvas: Canvas, card: Box, name: str, plan: Plan | InputError, course: str, medal: str | None
) -> None:
    """`course` is the route to show the plan of. A mode without medals has no `medal`."""
    top = card._replace(height=card.height - FACTS_HEIGHT)
    picture = picture_of(plan) if isinstance(plan, Plan) else None
    canvas.box(card, CARD, 12)
    if picture:
        canvas.picture(top, picture)
    else:
        canvas.box(top, FAINT)
    left, y = card.x + 14, top.bottom + 24
    if medal:
        draw_medal(canvas, card.right - 24, y, medal, 10)
    canvas.text(name, left, y, 21, heavy=True, room=card.width - 58)
    if not isinstance(plan, Plan) or not plan.routes:
        return
    width = card.width * 0.33
    room = card.width - width - 34
    canvas.text(summary_of(plan, course), left, y + 26, 15, MUTED, room=room)
    for at, (label, colour) in enumerate(each for route, each in _COURSES.items() if route in plan.routes):
        canvas.disc(left + 5, y + 52 + 20 * at, 4.5, colour)
        canvas.text(_(label), left + 17, y + 52 + 20 * at, 15, PAPER, room=room - 17)
    corner = Box(card.right - width - 14, y + 22, width, FACTS_HEIGHT - 58)
    minimap = map_of(plan, course)
    minimap.draw(canvas, corner if picture else top.inset(18), width=2)
    for _name, place in plan.named_corners if course == "main" else ():
        canvas.disc(*minimap.place_of(LPoint3(*place)), 3.5, ACCENT)
