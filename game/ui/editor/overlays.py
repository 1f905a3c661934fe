"""Where the editor's parts lie, its row of buttons, and the cards over its plan."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.language import _, ngettext
from game.profile.medals import MEDALS, targets_from
from game.ui.editor.plan_view import draw_problem_mark, problem_colour
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import problem_text
from game.ui.editor.track_check import TrackCheck
from game.ui.gui import Gui
from game.ui.style import ACCENT, FAINT, GOOD, INK, MUTED, PAPER, SOLID, clock_text, faded, result_text
from game.ui.widgets.awards import draw_medal
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.fonts import LINE_HEIGHT, squeezed_lines, text_width
from game.ui.widgets.footer import FOOTER
from game.ui.widgets.icons import draw_icon

_BAR, _HINT, _SIDE = 52, 30, 430
_PROBLEMS_SHOWN = 3
_ICONS = {"Undo": "undo", "Redo": "redo"}
_PADDING, _GAP, _ICON, _NAME = 22, 6, 20, 190


class EditorAreas(NamedTuple):
    bar: Box
    large: Box
    small: Box
    side: Box
    foot: Box


def editor_areas(gui: Gui) -> EditorAreas:
    """Together they cover the window."""
    canvas, side = gui.canvas, _SIDE + round(330 * (gui.text_scale - 1))
    left, whole, split = -canvas.bleed, canvas.width + 2 * canvas.bleed, canvas.width - side
    small, foot = Box(split, _BAR, side + canvas.bleed, 230), FOOTER + round(_HINT * gui.text_scale) + 6
    return EditorAreas(
        Box(left, 0, whole, _BAR),
        Box(left, _BAR, split - left, canvas.height - _BAR - foot),
        small,
        Box(split, small.bottom, small.width, canvas.height - small.bottom),
        Box(left, canvas.height - foot, split - left, foot),
    )


class Command(NamedTuple):
    label: str
    """In English, like `about`."""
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

    def run(self, commands: Sequence[Command], name: str, key: str) -> None:
        """The last one stands out, at the right, with its key."""
        gui, canvas, x = self._gui, self._gui.canvas, 10.0
        self.places, self.hovered = {}, None
        labels = ["" if each.label in _ICONS else _(each.label) for each in commands]
        labels[-1] += f"  {key}"
        room = canvas.width - _NAME - 20 - len(labels) * (_PADDING + _GAP) - len(_ICONS) * _ICON
        size = min(round(17 * gui.text_scale), int(room / sum(text_width(label, 1) for label in labels)))
        for command, label in zip(commands, labels, strict=True):
            is_last, width = command is commands[-1], (text_width(label, size) or _ICON) + _PADDING
            box = self.places[command.label] = Box(canvas.width - 10 - width if is_last else x, 8, width, 36)
            self.hovered = command if box.holds(gui.pointer) else self.hovered
            canvas.box(box, ACCENT if is_last else PAPER if command.is_on else faded(FAINT, 0.6), 9)
            if box.holds(gui.pointer):
                canvas.box(box, PAPER, 9, 2)
            colour = INK if is_last or command.is_on else PAPER if command.is_usable else faded(MUTED, 0.4)
            canvas.text(label, box.centre_x, 26, size, colour, CENTRE)
            if not label:
                draw_icon(canvas, _ICONS[command.label], box.centre_x, 26, _ICON, colour)
            if is_last:
                canvas.text(name, box.x - 12, 26, size, MUTED, RIGHT, room=box.x - x - 16)
            x += width + _GAP
        if self.hovered and "mouse1" in gui.inputs.keyboard.pressed:
            gui.sounds.cue("menu_select")
            self.hovered.act()


def draw_problems(gui: Gui, state: EditorState, area: Box) -> list[Box]:
    """At the bottom of the area. Returns the place of each that is shown."""
    canvas, size = gui.canvas, round(15 * gui.text_scale)
    problems, room, bottom = state.problems, min(area.width - 24, 620) - 54, area.bottom - 10
    if (more := len(problems) - _PROBLEMS_SHOWN) > 0:
        words = ngettext("{count} more problem", "{count} more problems", more).format(count=more)
        canvas.tag(words, area.x + 12, bottom - 12, size - 1, align=0)
        bottom -= 2 * size
    sentences = (problem_text(state.draft.data, each) for each in problems[:_PROBLEMS_SHOWN])
    texts, step = [squeezed_lines(each, size, room, 4.2 * size) for each in sentences], LINE_HEIGHT * size
    y, places = bottom - sum(step * len(lines) + 16 for lines, _size in texts), []
    for count, (problem, (lines, taken)) in enumerate(zip(problems, texts, strict=False), 1):
        box = Box(area.x + 12, y, max(text_width(line, taken) for line in lines) + 54, step * len(lines) + 12)
        canvas.box(box, SOLID)
        draw_problem_mark(canvas, box.x + 19, y + 6 + step / 2, count, problem.stops_vehicles)
        for at, line in enumerate(lines):
            canvas.text(line, box.x + 38, y + 6 + step * (at + 0.5), taken)
        places.append(box)
        y = box.bottom + 4
    return places


def draw_check(gui: Gui, checking: TrackCheck, area: Box) -> None:
    """What the AI is doing, and the medals that it has set."""
    canvas, size, count = gui.canvas, round(15 * gui.text_scale), len(checking.medals) + len(checking.times)
    width = min(540 * gui.text_scale, area.width - 24)
    box = Box(area.right - 12 - width, area.y + 26, width, 44 + 30 * count)
    passed = _("The AI gets through, and has set the medals")
    verdict = (
        _(checking.doing)
        if checking.doing
        else _("The AI does not get through")
        if checking.failures
        else passed
    )
    canvas.box(box, SOLID, 12)
    colour = PAPER if checking.doing else problem_colour(True) if checking.failures else GOOD
    canvas.text(verdict, box.x + 16, box.y + 22, size + 2, colour, room=width - 32)
    rows, first, column = [box.y + 52 + 30 * at for at in range(count)], box.x + 0.3 * width, 0.175 * width
    names = [each[0] for each in checking.medals] + [each[0] for each in checking.times]
    for y, name in zip(rows, names, strict=True):
        canvas.text(_(name), box.x + 16, y, size, MUTED, room=first - box.x - 32)
    for y, (_name, setup, result) in zip(rows, checking.medals, strict=False):
        targets = zip(MEDALS[:0:-1], targets_from(result, setup)[::-1], strict=True)
        for at, (medal, target) in enumerate(targets):
            draw_medal(canvas, first + column * at, y, medal, 9)
            canvas.text(result_text(setup.mode, target), first + 15 + column * at, y, size, room=column - 30)
    for y, (_name, time) in zip(rows[len(checking.medals) :], checking.times, strict=True):
        canvas.text(clock_text(time), first + 15, y, size)
