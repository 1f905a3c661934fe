"""Driving with a lesson that watches and coaches: one of the school's, or the stages of the first drive."""

from dataclasses import replace

from game.app.play.player_view import PlayerView
from game.app.play.session import Entry, PlaySession
from game.app.scenarios.scenario import Scenario
from game.audio.music.player import Sting
from game.language import _
from game.physics.ground import UP
from game.profile.contest import Void
from game.profile.records import Records
from game.profile.school_progress import note_first_drive, note_passed
from game.race.clock import TICK
from game.race.school import Lesson
from game.race.school.first_drive import STAGES
from game.track.model import Track
from game.ui.gui import Gui, Screen
from game.ui.hud.lesson_card import draw_lesson
from game.ui.hud.markers import arrow_to, in_view, ring
from game.ui.navigation import Navigation
from game.ui.screens.results import FinishedRun
from game.ui.screens.school import FirstMedal, SchoolMenu
from game.ui.style import ACCENT, GOOD
from game.ui.widgets.rows import Row
from game.view.world.stage import Stage

_RING_SIGHT = 160.0  # m


class LessonScenario(Scenario):
    is_practice, has_challenges, reloads_the_track = True, False, False

    def __init__(self, gui: Gui, navigation: Navigation, records: Records, lesson: type[Lesson]) -> None:
        super().__init__(gui, navigation)
        self._records, self.lesson = records, lesson()

    def start(self, session: PlaySession, view: PlayerView) -> None:
        if self.lesson.lost:
            self.lesson.start_again()
        else:
            self.lesson = type(self.lesson)()
        self.has_succeeded = self.has_failed = False
        session.contest.void = Void.PRACTICE
        session.after_each_tick.append(lambda: self._watch(session, view))

    def _watch(self, session: PlaySession, view: PlayerView) -> None:
        if not self.lesson.passed:
            self.lesson.follow(session.simulation)
            if self.lesson.passed:
                self._on_passing(session.simulation.tick * TICK, view)
            self.has_succeeded, self.has_failed = self.lesson.passed, self.lesson.lost

    def _on_passing(self, seconds: float, view: PlayerView) -> None:
        note_passed(self._records, self.lesson, seconds)
        self.gui.sounds.cue("medal")
        view.hud.announce(_("Passed"), _(self.lesson.title), GOOD)

    def draw(self, session: PlaySession, view: PlayerView, stage: Stage) -> None:
        is_between_stages = self.lesson.lost and not self.lesson.advice
        if not (self.lesson.passed or is_between_stages):
            draw_lesson(self.gui.canvas, view.inputs, self.lesson)
            if (end := self.lesson.end(session.simulation)) is not None:
                ring(self.gui.hud, stage, end + UP, view.frame.readings[view.body].position, _RING_SIGHT)
                if self.lesson.own_start and not in_view(self.gui.hud, stage, end + UP):
                    arrow_to(self.gui.hud, stage, end, ACCENT)

    def results(self, run: FinishedRun) -> Screen:
        return SchoolMenu(self.gui, self.navigation, self._records, type(self.lesson))


class FirstDriveScenario(LessonScenario):
    """One stage runs into the next, unless that begins elsewhere. A failed try starts only its own again."""

    def prepare(self, entry: Entry, track: Track) -> Entry:
        return replace(entry, setup=self.lesson.setup(track))

    def _on_passing(self, seconds: float, view: PlayerView) -> None:
        if following := STAGES[STAGES.index(type(self.lesson)) + 1 :]:
            self.gui.sounds.cue("medal")
            self.lesson = following[0]()
            if self.lesson.own_start:
                view.hud.announce(_("Passed"), "", GOOD, seconds=1.0)
                self.lesson.fail("")
        else:
            note_first_drive(self._records, seconds)

    def pause_rows(self) -> list[Row]:
        return [Row(_("Skip the first drive"), self._skip, about=_("You can take it later, in the school."))]

    def _skip(self) -> None:
        note_first_drive(self._records, None)
        self.navigation.home()

    def results(self, run: FinishedRun) -> Screen:
        return FirstMedal(self.gui, self.navigation)

    def sting(self, run: FinishedRun) -> Sting | None:
        return "medal"
