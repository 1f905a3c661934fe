"""The words over the opening flight, the finish and the best moments."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.config.settings import Settings
from game.language import _, amount, ngettext
from game.profile.event_key import event_id
from game.profile.medals import has_targets, known_targets
from game.race.setup import Setup
from game.replay.moments import Moment
from game.ui.ceremony.skipping import draw_skip_prompt
from game.ui.gui import Gui
from game.ui.style import ACCENT, INK, MUTED, PAPER, SPEED_UNITS, YELLOW, faded, result_text
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.celebration import arrival
from game.ui.widgets.menu_screen import MARGIN
from game.view.smoothing import smooth

Mood = Literal["won", "gained", "plain", "lost"]
DOT = "  ·  "
_BAR, _ROOM_FOR_BOTH, _DIP = 64.0, 1200.0, 0.2  # units of the canvas, twice; s


class Billing(NamedTuple):
    """What an event is, as the loading screen and the opening flight say it."""

    title: str
    terms: str
    goal: str


class Ending(NamedTuple):
    mood: Mood
    headline: str


def terms_of(setup: Setup) -> str:
    """Its mode, its laps and its vehicle."""
    laps = ngettext("{count} lap", "{count} laps", setup.laps).format(count=setup.laps)
    return DOT.join([_(setup.mode_class.name), *[laps] * (setup.laps > 1), setup.vehicle.title])


def aim_of(setup: Setup) -> str:
    """What to try for, in an event that sets no goal of its own."""
    mode, rivals = setup.mode_class, len(setup.rivals)
    if has_targets(setup) and (targets := known_targets(event_id(setup, setup.vehicle).key, setup)):
        bronze, silver, gold = (result_text(mode.id, each) for each in targets[:3])
        words = _("Goal: {bronze} for bronze, {silver} for silver, {gold} for gold.")
        return words.format(bronze=bronze, silver=silver, gold=gold)
    if rivals and mode.medals_by == "place" and mode.counts_laps:
        words = ngettext("Goal: finish ahead of your rival.", "Goal: finish ahead of {count} rivals.", rivals)
        return words.format(count=rivals)
    return _(mode.about)


def draw_bars(canvas: Canvas, share: float) -> None:
    """The black bands of a film, which tell the player that they are not driving."""
    whole, height = canvas.box_of(canvas.pane).inset(-2), round(_BAR * smooth(share))
    for y in (whole.y, whole.bottom - height) if height else ():
        canvas.box(whole._replace(y=y, height=height), INK, 0)


def draw_veil(canvas: Canvas, opacity: float) -> None:
    if opacity > 0:
        canvas.box(canvas.box_of(canvas.pane).inset(-2), faded(INK, opacity), 0)


def draw_opening(gui: Gui, billing: Billing, age: float, cut: float, seconds: float) -> None:
    """The name stands over the first shot, which ends at `cut`, and the goal stays until the end."""
    canvas, left = gui.canvas, seconds - age
    draw_veil(canvas, 1 - age / 0.4)
    draw_bars(canvas, left / 0.5)
    if (shown := smooth(min(age - 0.2, cut - age) / 0.3)) > 0:
        x, y = MARGIN + 18 * shown, canvas.height - _BAR - 96
        dark, clear = faded(INK, 0.6 * shown), faded(INK, 0)
        canvas.add(shapes.shade(-canvas.bleed, y - 52, canvas.bleed + 760, 124, dark, clear))
        canvas.box(Box(x - 18, y - 30, 5, 82), faded(ACCENT, shown), 2)
        room = canvas.width - 3 * MARGIN
        canvas.text(billing.title, x, y - 4, 60, faded(PAPER, shown), heavy=True, halo=0.4, room=room)
        canvas.text(billing.terms, x + 2, y + 42, 20, faded(PAPER, shown), halo=0.6, room=room)
    if left > 0.5:
        canvas.text(billing.goal, MARGIN, canvas.height - _BAR / 2, 19, YELLOW, room=canvas.width - 300)
        draw_skip_prompt(gui)


def draw_finish(gui: Gui, ending: Ending, age: float) -> None:
    canvas, middle = gui.canvas, gui.canvas.width / 2
    if ending.mood == "lost":
        draw_veil(canvas, 0.4 * smooth(age))
    draw_bars(canvas, age / 0.25)
    if ending.mood == "won":
        for y in (_BAR - 4, canvas.height - _BAR):
            reach = (middle + canvas.bleed) * smooth(age / 0.7)
            canvas.box(Box(middle - reach, y, 2 * reach, 4), YELLOW, 0)
        if size := round(104 * arrival(age - 0.5)):
            canvas.text(ending.headline, middle, 150, size, YELLOW, CENTRE, True, 0.8)
    else:
        colour = faded(MUTED if ending.mood == "lost" else PAPER, (age - 0.5) / 0.4)
        canvas.text(
            ending.headline, middle, 136, 48 if ending.mood == "lost" else 72, colour, CENTRE, True, 0.7
        )
    draw_skip_prompt(gui)


def of_moment(moment: Moment, names: Sequence[str], settings: Settings) -> str:
    """`names` are the entrants', each of whom starts in the body of the same number."""
    figure, (unit, factor) = moment.figure, SPEED_UNITS[settings.player.units]
    match moment.kind:
        case "drift":
            return _("A drift of {distance}").format(distance=amount(figure, "m"))
        case "jump":
            return _("A jump of {distance}").format(distance=amount(figure, "m"))
        case "overtake" if figure < len(names):
            return _("Past {rival}").format(rival=names[int(figure)])
        case "overtake":
            return _("A place gained")
        case "near":
            return _("A near thing: {distance}").format(distance=amount(100 * figure, "cm"))
        case "crash":
            # Translators: A joke over the replay of a crash.
            return _("That will polish out")
        case "speed":
            return _("Flat out: {speed}").format(speed=amount(figure * factor, unit))


def draw_moment(canvas: Canvas, caption: str, from_a_cut: float) -> None:
    """The picture dips to dark between two, so that no cut flashes."""
    draw_veil(canvas, 1 - from_a_cut / _DIP)
    if from_a_cut > _DIP:
        # In a narrow window, the rival's line takes the whole foot of the results.
        y = canvas.height - (36 if canvas.width > _ROOM_FOR_BOTH else 146)
        canvas.tag(caption, canvas.width - 28, y, 19, align=RIGHT)
