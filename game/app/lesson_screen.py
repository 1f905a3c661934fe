"""Driving with a lesson that watches and coaches."""

from game.app.app import App
from game.app.backdrop import shipped_plan
from game.app.driving_screen import Driving
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry
from game.audio.mixer import AudioFrame
from game.physics.ground import UP
from game.profile.contest import Void
from game.profile.school_progress import note_passed
from game.race.clock import TICK
from game.race.school import Lesson
from game.ui.hud.panels import ring
from game.ui.navigation import Navigation
from game.ui.screens.school import SchoolMenu, draw_lesson
from game.ui.shell import Screen
from game.ui.style import GOOD

_BEFORE_THE_MENU, _BEFORE_THE_NEXT_TRY = 1.4, 1.0
_RING_SIGHT = 160.0


class LessonScreen(Driving):
    is_practice, watches_the_track = True, False

    def __init__(self, app: App, navigation: Navigation, lesson: type[Lesson]) -> None:
        loaded_track, self._kind = app.visit(shipped_plan(lesson.track)), lesson
        setup = lesson.setup(loaded_track.track)
        super().__init__(app, navigation, loaded_track, Entry.alone(setup, setup.vehicle))

    def _start(self, loaded_track: LoadedTrack, entry: Entry) -> None:
        super()._start(loaded_track, entry)
        self.lesson, self._over_for = self._kind(), 0.0
        self.session.contest.void = Void.PRACTICE
        self.session.after_each_tick.append(self._watch)

    def _watch(self) -> None:
        simulation, lesson = self.session.simulation, self.lesson
        if lesson.passed:
            return
        lesson.follow(simulation)
        if lesson.passed:
            self._on_passing(simulation.tick * TICK)

    def _on_passing(self, seconds: float) -> None:
        note_passed(self.app.records, self.lesson, seconds)
        self.app.mixer.cue("medal")
        self.view.hud.announce("Passed", self.lesson.title, GOOD)

    def _results(self) -> Screen:
        return SchoolMenu(self.app, self.navigation, self._kind)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        heard, app, lesson, view = super().advance(top, dt), self.app, self.lesson, self.view
        if top is not self:
            return heard
        self._over_for = self._over_for + dt if lesson.passed or lesson.lost else 0.0
        if lesson.passed and self._over_for > _BEFORE_THE_MENU:
            app.push(self._results())
        elif lesson.lost and self._over_for > _BEFORE_THE_NEXT_TRY:
            self.restart()
            self.lesson = lesson
            lesson.start_again()
        elif not lesson.passed:
            draw_lesson(app.canvas, view.inputs, lesson)
            if (end := lesson.end(self.session.simulation)) is not None:
                ring(
                    app.hud,
                    view.loaded_track.scene.stage,
                    end + UP,
                    view.frame.readings[view.body].position,
                    _RING_SIGHT,
                )
        return heard
