"""The three columns of a cup's page: the road, the briefing, and the cup's standings."""

from game.language import _
from game.profile.rivals.table import RivalTable
from game.profile.tour.cups import Cup
from game.profile.tour.progress import GOAL_POINTS, Tour
from game.ui.rivals.table_card import draw_table
from game.ui.screens.boards.rows import draw_driver
from game.ui.screens.events.road_card import draw_picture, map_of, summary_of
from game.ui.screens.tour.briefing import event_facts, task_of
from game.ui.screens.tour.entry import EventEntry
from game.ui.screens.tour.prize_pictures import draw_reward
from game.ui.style import ACCENT, GOOD, MUTED, PAPER
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.focus import TILE
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.icons import draw_icon
from game.ui.wording import goal_text


def draw_the_road(canvas: Canvas, box: Box, entry: EventEntry) -> None:
    picture, plan, course = box._replace(height=box.width * 9 / 16), entry.plan, entry.setup.course_name
    canvas.box(box, TILE, 12)
    draw_picture(canvas, picture, plan)
    name = plan.title
    canvas.text(name, box.x + 14, picture.bottom + 22, 18, heavy=True, room=box.width - 28)
    if course in plan.routes:
        canvas.text(summary_of(plan, course), box.x + 14, picture.bottom + 44, 14, MUTED, room=box.width - 28)
        below = Box(box.x, picture.bottom + 48, box.width, box.bottom - picture.bottom - 48)
        map_of(plan, course).draw(canvas, below.inset(16), width=2.5)


def draw_the_briefing(canvas: Canvas, box: Box, tour: Tour, entry: EventEntry, units: str) -> None:
    event, track, best = entry.event, entry.setup.track, tour.best(entry.event)
    canvas.text(event.title, box.x, box.y + 14, 27, heavy=True, room=box.width)
    facts = event_facts(event, track.time, track.weather)
    canvas.text(facts, box.x, box.y + 43, 15, ACCENT, room=box.width)
    room = Box(box.x, box.y + 58, box.width, box.height - 58 - 100)
    parts = [(words, colour) for words, colour in ((event.briefing, PAPER), (task_of(event), MUTED)) if words]

    def fits(size: float) -> bool:
        return (
            sum(len(wrapped(words, size, room.width)) for words, colour in parts) * 1.35 * size + 6
            <= room.height
        )

    size = next(filter(fits, (17, 16, 15, 14, 13, 12)), 11)
    for words, colour in parts:
        y = canvas.paragraph(words, room, size, colour) + 6
        room = Box(room.x, y, room.width, max(room.bottom - y, 0))
    goal = Box(box.x, box.bottom - 94, 44 * 16 / 9, 44)
    canvas.box(goal, TILE, 7)
    draw_icon(canvas, "star", goal.centre_x, goal.centre_y, 26, PAPER)
    is_met, left = bool(best and best.goal), goal.right + 12
    words, width = goal_text(event.goal(), units), box.right - left - 26 * is_met
    canvas.text(words, left, goal.centre_y - 10, 17, room=width)
    worth = _("The goal: {points} more points").format(points=GOAL_POINTS)
    canvas.text(worth, left, goal.centre_y + 10.5, 15, MUTED, room=width)
    if is_met:
        draw_icon(canvas, "tick", box.right - 12, goal.centre_y, 18, GOOD)
    if entry.reward:
        draw_reward(canvas, Box(box.x, box.bottom - 44, box.width, 44), entry.reward)


def draw_the_table(canvas: Canvas, box: Box, table: RivalTable, own_best: float | None) -> None:
    canvas.box(box, TILE, 12)
    canvas.text(_("To beat"), box.x + 14, box.y + 22, 18, heavy=True)
    draw_table(canvas, Box(box.x + 12, box.y + 42, box.width - 26, box.height - 50), table, own_best)


def draw_standings(canvas: Canvas, box: Box, tour: Tour, cup: Cup, own_name: str) -> None:
    """With what the cup as a whole pays."""
    canvas.box(box, TILE, 12)
    canvas.text(_("Standings"), box.x + 14, box.y + 22, 18, heavy=True)
    standings, rewards = tour.standings(cup), tour.rewards(cup)
    step = min((box.height - 50 - 38 * len(rewards)) / len(standings), 34)
    has_begun = any(points for name, points in standings)
    for at, (name, points) in enumerate(standings):
        y, colour = box.y + 42 + step * (at + 0.5), PAPER if name else ACCENT
        canvas.text(str(at + 1) if has_begun else "–", box.x + 20, y, 15, colour, CENTRE, heavy=True)
        draw_driver(canvas, box.x + 48, y, step / 2 - 2, "rival" if name else "you", name)
        canvas.text(name or own_name, box.x + 72, y, 16, colour, room=box.width - 124)
        canvas.text(str(points), box.right - 14, y, 16, colour, RIGHT, even=True)
    for at, reward in enumerate(reversed(rewards)):
        draw_reward(canvas, Box(box.x + 10, box.bottom - 42 - 38 * at, box.width - 20, 33), reward)
