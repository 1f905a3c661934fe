"""The large words that say what has just happened to the player."""

from typing import NamedTuple

from game.language import _, number, pgettext
from game.physics.reading import Event
from game.profile.contest import Contest
from game.race.simulation import Simulation
from game.ui.ceremony.captions import DOT
from game.ui.hud.lettering import WARM, write, write_centred
from game.ui.style import GOOD, PAPER, Colour, clock_text, faded, gap_text
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import text_width
from game.ui.wording import reason_text


class Banner(NamedTuple):
    title: str
    detail: str = ""
    colour: Colour = PAPER
    seconds: float = 2.2


def banner_for(event: Event, simulation: Simulation, racer: int, contest: Contest | None) -> Banner | None:
    progress, mode, go = simulation.racers[racer].progress, simulation.mode, pgettext("start signal", "Go")
    match event.kind:
        case "hint":
            return Banner("", reason_text(event.detail), seconds=3)
        case "gain" | "setback":
            title, _newline, detail = reason_text(event.detail).partition("\n")
            return Banner(title, detail, GOOD if event.kind == "gain" else WARM, 1.8)
        case "countdown" if event.strength:
            return Banner(f"{event.strength:.0f}", seconds=0.9)
        case "countdown":
            return Banner(go, colour=WARM, seconds=0.9)
        case "score" if event.strength:
            colour = GOOD if event.strength > 0 else WARM
            return Banner(number(event.strength, signed=True), reason_text(event.detail), colour)
        case "score":
            return Banner("", reason_text(event.detail), seconds=1.2)
        case "checkpoint" if progress and mode.has_ghost:
            gap = contest.split_gap(len(progress.splits) - 1, event.strength) if contest else None
            # Translators: The time at a checkpoint.
            split = _("Split {time}").format(time=clock_text(event.strength))
            return Banner("", split if gap is None else split + DOT + gap_text(gap))
        case "boost" if mode.timed and simulation.clock < 0.5:
            return Banner(go, _("Perfect start") if event.strength > 1 else _("Good start"), WARM, 1.2)
        case "lap" if progress:
            return Banner(
                clock_text(event.strength), _("Lap {number}").format(number=len(progress.lap_times))
            )
        case "finish":
            return Banner(_("Finish"), "" if mode.scored else clock_text(event.strength), WARM)
    return None


def draw_banner(canvas: Canvas, banner: Banner, alpha: float, under: float, is_compact: bool) -> Box:
    """It keeps `under` the scoreboard, and above the road. Returns the room that it takes."""
    title, detail, colour, _seconds = banner
    scale, width = 0.62 if is_compact else 1.0, min(canvas.width - 300, 720)
    size = round((84 if len(title) <= 5 and not detail else 46) * scale)
    y = top = max(132 * scale, under + 10)
    if title:
        write(canvas, title, canvas.width / 2, y + size / 2, size, faded(colour, alpha), CENTRE, width)
        y += size + 2
    box, small = Box((canvas.width - width) / 2, y, width, 56), 16 if is_compact else 19
    bottom = write_centred(canvas, detail.strip(), box, small, faded(PAPER, alpha))
    width = min(max(text_width(title, size, True), text_width(detail, small, True)), width)
    return Box((canvas.width - width) / 2, top, width, bottom - top)
