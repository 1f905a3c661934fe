"""The school's menu, the card that coaches during a lesson, and the end of the first drive."""

from functools import partial

from game.config.bindings import ACTIONS
from game.input.inputs import Inputs
from game.profile.records import Records
from game.profile.school_progress import passed_lessons
from game.race.school import LESSONS, Lesson
from game.ui.gui import Gui
from game.ui.navigation import Navigation
from game.ui.style import ACCENT, GOOD, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.celebration import draw_confetti, draw_trophy_medal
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
        rows, navigation = [], self._navigation
        for number, each in enumerate(LESSONS, 1):
            state, goal = "Passed" if each.id in self._passed else "", _with_keys(self.gui.inputs, each.goal)
            rows.append(Row(f"{number}. {each.title}", partial(navigation.start_lesson, each), state, goal))
        if self._passed >= {lesson.id for lesson in LESSONS}:
            rows.append(Row("On to the events", navigation.choose_event, about="Every lesson is passed."))
        first = Row("The first drive", navigation.start_first_drive, about="Drift, boost and change seats.")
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
    canvas.bar(Box(box.x + 24, box.bottom - 18, 572, 5), lesson.progress, GOOD)


def _with_keys(inputs: Inputs, text: str) -> str:
    return text.format_map({action: inputs.label(action) for action in ACTIONS if action in text})


class FirstMedal(MenuScreen):
    heading, width = "Well driven", 340

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._next = navigation, gui.load_tour().next_event()

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        rows, event = [Row("Main menu", self.back)], self._next
        if event:
            about = f"{event.cup.name}: {event.name}."
            rows.insert(0, Row("On to the Tour", lambda: self._navigation.start_tour_event(event), "", about))
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        canvas, x = self.gui.canvas, side.centre_x
        draw_trophy_medal(canvas, x, 270, "bronze", 96, self.gui.screens.age)
        canvas.text("Your first medal", x, 470, 44, PAPER, CENTRE, True, 0.7)
        draw_confetti(canvas, self.gui.screens.age)
