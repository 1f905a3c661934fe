"""The school's menu, and the end of the first drive."""

from functools import partial

from game.language import _
from game.profile.records import Records
from game.profile.school_progress import passed_lessons
from game.race.school import LESSONS, Lesson
from game.race.school.first_drive import STAGES
from game.ui.ceremony.captions import DOT
from game.ui.gui import Gui
from game.ui.hud.lesson_card import with_keys
from game.ui.navigation import Navigation
from game.ui.screens.events.road_card import draw_cover
from game.ui.style import GOOD, PAPER, SOLID
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.ui.widgets.celebration import AT_REST, draw_confetti, draw_trophy_medal
from game.ui.widgets.focus import cells
from game.ui.widgets.menu_screen import MenuScreen
from game.ui.widgets.rows import Row
from game.ui.workshop.thumbnails import stock_thumbnail


class SchoolMenu(MenuScreen):
    width = 400
    row_height, text_size = 38, 19

    def __init__(
        self, gui: Gui, navigation: Navigation, records: Records, passed: type[Lesson] | None = None
    ) -> None:
        super().__init__(gui, pauses=False)
        self._navigation, self._passed, self._just_passed = navigation, passed_lessons(records), passed
        self.heading = _("Passed") if passed else _("School")
        waiting = (at for at, lesson in enumerate(LESSONS) if lesson.id not in self._passed)
        self.menu.index = LESSONS.index(passed) + 1 if passed else next(waiting, 0)

    def back(self) -> None:
        if self._just_passed:
            self._navigation.home()
        else:
            self.gui.screens.pop()

    def back_words(self) -> str:
        return _("Main menu") if self._just_passed else super().back_words()

    def rows(self) -> list[Row]:
        rows, navigation = [], self._navigation
        for at, each in enumerate(LESSONS, 1):
            is_passed, start = each.id in self._passed, partial(navigation.start_lesson, each)
            label, goal = f"{at}. {_(each.title)}", with_keys(self.gui.inputs, each.goal)
            rows.append(Row(label, start, _("Passed") * is_passed, goal, icon="tick" * is_passed or "next"))
        if self._passed >= {lesson.id for lesson in LESSONS}:
            about = _("Every lesson is passed.")
            rows.append(Row(_("On to the events"), navigation.choose_event, about=about, icon="flag"))
        about = _("One short drive teaches the drift, the boost and a change of seats.")
        return [*rows, Row(_("First drive"), navigation.start_first_drive, about=about, icon="again")]

    def decorate(self, side: Box, dt: float) -> None:
        """Where the chosen lesson is held, and in what."""
        canvas, passed = self.gui.canvas, sum(lesson.id in self._passed for lesson in LESSONS)
        card = Box(side.right - 376, side.y - 20, 400, 164)
        canvas.box(card, SOLID, 14)
        lesson = [*LESSONS, STAGES[0]][min(self.menu.index, len(LESSONS))]
        road, vehicle = cells(card.inset(8)._replace(height=106), 2)
        draw_cover(canvas, road, lesson.track)
        if picture := stock_thumbnail(lesson.vehicle):
            canvas.picture(vehicle, picture, radius=8)
        count = _("{count} of {most}").format(count=passed, most=len(LESSONS))
        canvas.text(count, card.right - 16, card.bottom - 25, 17, align=RIGHT, room=90)
        canvas.bar(Box(card.x + 16, card.bottom - 29, card.width - 132, 8), passed / len(LESSONS), GOOD)


class FirstMedal(MenuScreen):
    width = 340

    def __init__(self, gui: Gui, navigation: Navigation) -> None:
        super().__init__(gui, pauses=False)
        self.heading = _("Well driven")
        self._navigation, self._next = navigation, gui.load_tour().next_event()

    def back(self) -> None:
        self._navigation.home()

    def back_words(self) -> str:
        return _("Main menu")

    def rows(self) -> list[Row]:
        rows, event = [Row(_("Main menu"), self.back, icon="home")], self._next
        if event:
            about = event.cup.title + DOT + event.title
            rows.insert(
                0,
                Row(
                    _("On to the Tour"), partial(self._navigation.open_event, event), "", about, icon="trophy"
                ),
            )
        return rows

    def decorate(self, side: Box, dt: float) -> None:
        """Above the walker, which stands in the middle."""
        canvas, x = self.gui.canvas, side.centre_x
        age = self.gui.screens.age if self.gui.motion else AT_REST
        draw_trophy_medal(canvas, x, 130, "bronze", 72, age)
        canvas.text(_("Your first medal"), x, 276, 44, PAPER, CENTRE, True, 0.8, room=side.width)
        draw_confetti(canvas, age, left=side.x)
