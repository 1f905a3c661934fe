"""Driving with a lesson that watches and coaches."""

from dataclasses import replace

from game.app.app import App
from game.app.backdrop import shipped_plan
from game.app.driving_screen import Driving
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry
from game.audio.mixer import AudioFrame
from game.config.blueprint import load_shipped
from game.profile.school_progress import note_passed
from game.race.clock import TICK
from game.race.school import Lesson
from game.race.setup import Setup
from game.ui.navigation import Navigation
from game.ui.screens.school import SchoolMenu, draw_lesson
from game.ui.shell import Screen
from game.ui.style import GOOD

_BEFORE_THE_MENU = 1.4


class LessonScreen(Driving):
    is_practice = True

    def __init__(self, app: App, navigation: Navigation, lesson: type[Lesson]) -> None:
        venue, vehicle = app.visit(shipped_plan("playground")), load_shipped(lesson.vehicle)
        setup = Setup(replace(venue.track, spawn=lesson.start, parked=(), routes={}), vehicle)
        self._kind = lesson
        super().__init__(app, navigation, venue, Entry.alone(setup, vehicle))

    def _start(self, venue: LoadedTrack, entry: Entry) -> None:
        super()._start(venue, entry)
        self.lesson, self._passed_for = self._kind(), 0.0
        self.session.after_each_tick.append(self._watch)

    def _watch(self) -> None:
        simulation, lesson, racer = self.session.simulation, self.lesson, self.view.racer
        if lesson.progress >= 1:
            return
        lesson.watch(simulation.racers[racer].controls, simulation.body_of(racer).reading())
        if lesson.progress >= 1:
            lesson.advice = ""
            note_passed(self.app.records, lesson, simulation.tick * TICK)
            self.app.mixer.cue("medal")
            self.view.hud.announce("Passed", lesson.title, GOOD)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        heard, app, lesson = super().advance(top, dt), self.app, self.lesson
        if top is not self:
            return heard
        if lesson.progress >= 1:
            self._passed_for += dt
            if self._passed_for > _BEFORE_THE_MENU:
                app.push(SchoolMenu(app, self.navigation, self._kind))
        elif lesson.lost:
            self.restart()
            self.lesson = lesson
            lesson.start_again()
        else:
            draw_lesson(app.canvas, self.view.inputs, lesson)
        return heard
