"""A tandem battle on the HUD: whose run it is, the chase meter, the zones and the verdict."""

from panda3d.core import LVector3

from game.race.modes.tandem import Tandem
from game.race.tandem.judges import CHASE, LEAD
from game.ui.hud.panels import ring
from game.ui.style import ACCENT, FAINT, GOOD, MUTED, PANEL, YELLOW
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.wording import REASONS
from game.view.stage import Stage

_SEGMENTS = 13


def tandem_panel(canvas: Canvas, mode: Tandem, own: int) -> None:
    state, leads, middle = mode.state, mode.leader == own, canvas.width / 2
    rival = fitted(mode.context.roster.entrants[1 - own].name, 16, 110)
    box = Box(middle - 183, 20, 366, 92)
    canvas.box(box, PANEL, 12)
    canvas.text("You lead" if leads else "You chase", box.x + 16, 44, 24, heavy=True)
    ended = state.ended_at is not None
    points = (
        state.cards[-1].points_of(own)
        if ended
        else sum(state.judges.points(LEAD if leads else CHASE).values())
    )
    canvas.text(str(points), box.right - 16, 44, 28, ACCENT, RIGHT, heavy=True, even=True)
    nearness = state.judges.nearness
    for segment in range(_SEGMENTS):
        colour = GOOD if nearness > 0.75 else YELLOW if nearness > 0.4 else ACCENT
        lit = segment < round(nearness * _SEGMENTS)
        canvas.box(Box(box.x + 16 + 26 * segment, 66, 22, 12), colour if lit else FAINT, 3)
    if state.run:
        totals = f"You {state.total_of(own)}, {rival} {state.total_of(1 - own)}"
        canvas.text(totals, box.right - 16, 96, 15, MUTED, RIGHT)
    left = min(max(mode.section.length - mode.seen(mode.leader).metres, 0), mode.section.length)
    canvas.text(f"Run {state.run % 2 + 1}, {left // 10 * 10:.0f} m to go", box.x + 16, 96, 15, MUTED)
    canvas.tag(advice(mode, own, rival), middle, 136, 19)


def advice(mode: Tandem, own: int, rival: str) -> str:
    state, leads = mode.state, mode.leader == own
    if state.ended_at is not None:
        card = state.cards[-1]
        if card.fault:
            return f"{'You' if card.fault.by_leader == leads else rival}: {REASONS[card.fault.why].lower()}"
        again = " Too close to call: once more!" if mode.goes_again else ""
        return f"You {card.points_of(own)}, {rival} {card.points_of(1 - own)}.{again}"
    if mode.seen(own).metres < -15:
        return "Drift every bend, through the rings" if leads else f"Stay close to {rival}, and do not pass"
    if state.judges.straight_for[not leads] > 0.4:
        return "Drift!"
    return "Ease off: wait for the chaser" if leads and state.judges.flight > 1 else ""


def zone_rings(canvas: Canvas, stage: Stage, mode: Tandem, own: int) -> None:
    car, section = mode.seen(own), mode.section
    if mode.state.ended_at is not None:
        return
    for bend in section.bends if mode.leader == own else ():
        if bend.end > car.metres:
            ring(canvas, stage, bend.zone + LVector3(0, 0, 0.4), car.position, 80)
