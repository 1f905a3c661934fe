"""The school's menu, and the card that coaches during a lesson."""

from functools import partial

from game.config.bindings import ACTIONS
from game.input.inputs import Inputs
from game.profile.records import Records
from game.profile.school_progress import passed_lessons
from game.race.school import LESSONS, Lesson
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import ACCENT, FAINT, GOOD, SOLID
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.menu import MenuScreen, Row


class SchoolMenu(MenuScreen):
    heading, width = "School", 400
    row_height, text_size = 38, 19

    def __init__(
        self, gui: Gui, navigation: Navigation, records: Records, passed: type[Lesson] | None = None
    ) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._passed, self._just_passed = navigation, passed_lessons(records), passed
        self.heading = "Passed" if passed else "School"
        waiting = (at for at, lesson in enumerate(LESSONS) if lesson.id not in self._passed)
        self.menu.index = LESSONS.index(passed) + 1 if passed else next(waiting, 0)

    def back(self) -> None:
        if self._just_passed:
            self._navigation.home()
        else:
            self.gui.screens.pop()

    def rows(self) -> list[Row]:
        rows = [
            Row(
                f"{number}. {each.title}",
                partial(self._navigation.start_lesson, each),
                "Passed" if each.id in self._passed else "",
                _with_keys(self.gui.inputs, each.goal),
            )
            for number, each in enumerate(LESSONS, 1)
        ]
        if self._passed >= {lesson.id for lesson in LESSONS}:
            rows.append(
                Row("On to the events", self._navigation.choose_event, about="Every lesson is passed.")
            )
        first = Row(
            "The first drive", self._navigation.start_first_drive, about="Drift, boost and change seats."
        )
        return [*rows, first, Row("Main menu", self.back)]


def draw_lesson(canvas: Canvas, inputs: Inputs, lesson: Lesson) -> None:
    goal, advice = _with_keys(inputs, lesson.goal), _with_keys(inputs, lesson.advice)
    height = 76 + 24.3 * len(wrapped(goal, 18, 572))
    if advice:
        height += 8 + 24.3 * len(wrapped(advice, 18, 572))
    box = Box(canvas.width / 2 - 310, 20, 620, height)
    canvas.box(box, SOLID, 14)
    canvas.text(lesson.title, canvas.width / 2, 46, 24, align=CENTRE, heavy=True)
    y = canvas.paragraph(goal, Box(box.x + 24, 66, 572, 80), 18, align=CENTRE)
    canvas.paragraph(advice, Box(box.x + 24, y + 8, 572, 80), 18, ACCENT, CENTRE)
    canvas.box(Box(box.x + 24, box.bottom - 18, 572, 5), FAINT)
    canvas.box(Box(box.x + 24, box.bottom - 18, round(572 * min(lesson.progress, 1)), 5), GOOD)


def _with_keys(inputs: Inputs, text: str) -> str:
    return text.format_map({action: inputs.label(action) for action in ACTIONS if action in text})
