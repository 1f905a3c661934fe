"""The school's menu, and the end of the first drive."""

from functools import partial

from game.language import _
from game.profile.records import Records
from game.profile.school_progress import passed_lessons
from game.race.school import LESSONS, Lesson
from game.ui.ceremony.captions import DOT
from game.ui.gui import Gui
from game.ui.hud.lesson_card import with_keys
from game.ui.navigation import Navigation
from game.ui.style import PAPER
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.celebration import draw_confetti, draw_trophy_medal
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
            state, goal = "Passed" if each.id in self._passed else "", with_keys(self.gui.inputs, each.goal)
            rows.append(Row(f"{number}. {each.title}", partial(navigation.start_lesson, each), state, goal))
        if self._passed >= {lesson.id for lesson in LESSONS}:
            rows.append(Row("On to the events", navigation.choose_event, about="Every lesson is passed."))
        first = Row("The first drive", navigation.start_first_drive, about="Drift, boost and change seats.")
        return [*rows, first, Row("Main menu", self.back)]


class FirstMedal(MenuScreen):
    width = 340

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self.heading = _("Well driven")
        self._navigation, self._next = navigation, gui.load_tour().next_event()

    def back(self) -> None:
        self._navigation.home()

    def rows(self) -> list[Row]:
        rows, event = [Row(_("Main menu"), self.back)], self._next
        if event:
            about = event.cup.title + DOT + event.title
            rows.insert(
                0, Row(_("On to the Tour"), lambda: self._navigation.start_tour_event(event), "", about)
            )
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        canvas, x = self.gui.canvas, side.centre_x
        draw_trophy_medal(canvas, x, 270, "bronze", 96, self.gui.screens.age)
        canvas.text(_("Your first medal"), x, 470, 44, PAPER, CENTRE, True, 0.7, room=side.width)
        if self.gui.motion:
            draw_confetti(canvas, self.gui.screens.age)
