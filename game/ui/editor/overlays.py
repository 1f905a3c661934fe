"""Where the editor's parts lie, its row of buttons, and the cards over its plan."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.profile.medals import MEDALS, targets_from
from game.ui.editor.handles import problem_text
from game.ui.editor.plan_view import problem_colour
from game.ui.editor.state import EditorState
from game.ui.editor.track_check import TrackCheck
from game.ui.gui import Gui
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER, SOLID, clock_text, faded, result_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width, wrapped
from game.ui.widgets.menu import draw_medal

_BAR, _FOOT, _SIDE = 52, 34, 390
_PROBLEMS_SHOWN = 3


class EditorAreas(NamedTuple):
    bar: Box
    large: Box
    small: Box
    side: Box
    foot: Box


def editor_areas(canvas: Canvas) -> EditorAreas:
    """Together they cover the window."""
    left, whole, split = -canvas.bleed, canvas.width + 2 * canvas.bleed, canvas.width - _SIDE
    small = Box(split, _BAR, _SIDE + canvas.bleed, 230)
    return EditorAreas(
        Box(left, 0, whole, _BAR),
        Box(left, _BAR, split - left, canvas.height - _BAR - _FOOT),
        small,
        Box(split, small.bottom, small.width, canvas.height - small.bottom),
        Box(left, canvas.height - _FOOT, split - left, _FOOT),
    )


class Command(NamedTuple):
    label: str
    act: Callable[[], object]
    about: str
    key: str = ""
    """As it is printed, such as Ctrl+Z."""
    button: str = ""
    """A gamepad's."""
    is_on: bool = False
    is_usable: bool = True


class Toolbar:
    def __init__(self, gui: Gui) -> None:
        self._gui = gui
        self.places: dict[str, Box] = {}
        self.hovered: Command | None = None

    def run(self, commands: Sequence[Command], name: str) -> None:
        """The last one stands out, at the right."""
        gui, canvas, x = self._gui, self._gui.canvas, 10.0
        self.places, self.hovered = {}, None
        for command in commands:
            is_last = command is commands[-1]
            width = text_width(command.label, 17) + (44 if is_last else 24)
            box = self.places[command.label] = Box(canvas.width - 10 - width if is_last else x, 8, width, 36)
            self.hovered = command if box.holds(gui.pointer) else self.hovered
            canvas.box(box, ACCENT if is_last else PAPER if command.is_on else faded(FAINT, 0.6), 9)
            if box.holds(gui.pointer):
                canvas.box(box, PAPER, 9, 2)
            colour = INK if is_last or command.is_on else PAPER if command.is_usable else faded(MUTED, 0.4)
            canvas.text(command.label, box.x + width / 2, 26, 17, colour, CENTRE)
            if is_last:
                canvas.text(fitted(name, 18, box.x - x - 28), box.x - 16, 26, 18, MUTED, RIGHT)
            x += width + 6
        if self.hovered and "mouse1" in gui.inputs.keyboard.pressed:
            gui.sounds.cue("menu_select")
            self.hovered.act()


def draw_problems(canvas: Canvas, state: EditorState, area: Box) -> list[Box]:
    """At the bottom of the area. Returns the place of each that is shown."""
    problems, width, bottom = state.problems, min(area.width - 24, 620), area.bottom - 10
    if len(problems) > _PROBLEMS_SHOWN:
        canvas.tag(f"and {len(problems) - _PROBLEMS_SHOWN} more", area.x + 12, bottom - 12, 14, align=0)
        bottom -= 28
    shown = (problem_text(state.draft.data, each) for each in problems[:_PROBLEMS_SHOWN])
    texts = [wrapped(text, 15, width - 54)[:3] for text in shown]
    y, places = bottom - sum(20 * len(lines) + 16 for lines in texts), []
    for number, (problem, lines) in enumerate(zip(problems, texts, strict=False), 1):
        box = Box(area.x + 12, y, max(text_width(line, 15) for line in lines) + 54, 20 * len(lines) + 12)
        canvas.box(box, SOLID)
        canvas.disc(box.x + 19, y + 16, 11, problem_colour(problem.stops_vehicles))
        canvas.text(str(number), box.x + 19, y + 16, 14, INK, CENTRE)
        for at, line in enumerate(lines):
            canvas.text(line, box.x + 38, y + 16 + 20 * at, 15)
        places.append(box)
        y = box.bottom + 4
    return places


def draw_check(canvas: Canvas, checking: TrackCheck, area: Box) -> None:
    """What the AI is doing, and the medals that it has set."""
    count = len(checking.medals) + len(checking.times)
    box = Box(area.right - 512, area.y + 26, 500, 44 + 30 * count)
    passed = "The AI gets through, and has set the medals"
    verdict = "The AI does not get through" if checking.failures else passed
    canvas.box(box, SOLID, 12)
    colour = PAPER if checking.doing else problem_colour(True) if checking.failures else GOOD
    canvas.text(f"{checking.doing}…" if checking.doing else verdict, box.x + 16, box.y + 22, 17, colour)
    rows = [box.y + 52 + 30 * at for at in range(count)]
    for y, (name, setup, result) in zip(rows, checking.medals, strict=False):
        canvas.text(name, box.x + 16, y, 15, MUTED)
        for at, (medal, target) in enumerate(
            zip(MEDALS[:0:-1], targets_from(result, setup)[::-1], strict=True)
        ):
            draw_medal(canvas, box.x + 142 + 91 * at, y, medal, 9)
            canvas.text(result_text(setup.mode, target), box.x + 157 + 91 * at, y, 15)
    for y, (name, time) in zip(rows[len(checking.medals) :], checking.times, strict=True):
        canvas.text(name, box.x + 16, y, 15, MUTED)
        canvas.text(clock_text(time), box.x + 157, y, 15)
