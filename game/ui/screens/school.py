"""The school's menu, and the screen of a lesson."""

from dataclasses import replace
from functools import cache, partial

from game.app.app import App, Screen
from game.app.driving_screen import Driving
from game.app.play_session import Drive
from game.audio.mixer import AudioFrame
from game.config.bindings import ACTIONS
from game.config.blueprint import load_vehicle
from game.files.paths import MODELS
from game.physics.controls import Controls
from game.profile.records import Record
from game.race.clock import TICK
from game.race.school import LESSONS, Lesson
from game.race.setup import Setup
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.ui.style import ACCENT, FAINT, GOOD, SOLID
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.fonts import wrapped
from game.ui.widgets.menu import MenuScreen, Row

_BEFORE_THE_MENU = 1.4


@cache
def shipped_playground() -> Plan:
    return Plan(str(MODELS / "tracks" / "playground.yaml"))


def start_lesson(app: App, lesson: type[Lesson]) -> None:
    venue = app.visit(shipped_playground())
    vehicle = load_vehicle(str(MODELS / "vehicles" / lesson.vehicle / f"{lesson.vehicle}.yaml"))
    setup = Setup(replace(venue.track, spawn=lesson.start, parked=(), routes={}), vehicle)
    app.begin(LessonScreen(app, Drive(app, venue, setup, vehicle, RunOptions()), lesson))


class SchoolMenu(MenuScreen):
    heading, width = "School", 400

    def __init__(self, app: App, passed: type[Lesson] | None = None) -> None:
        super().__init__(app, pauses=False)
        self._passed, self._just_passed = (
            {track for track, mode in app.records.medals() if mode == "school"},
            passed,
        )
        self.heading = "Passed" if passed else "School"
        waiting = [at for at, lesson in enumerate(LESSONS) if lesson.id not in self._passed]
        self.menu.index = LESSONS.index(passed) + 1 if passed else [*waiting, 0][0]

    def back(self) -> None:
        if self._just_passed:
            self.app.home()
        else:
            self.app.pop()

    def rows(self) -> list[Row]:
        rows = [
            Row(
                f"{number}. {each.title}",
                partial(start_lesson, self.app, each),
                "Passed" * (each.id in self._passed),
                _with_keys(self.app, each.goal),
            )
            for number, each in enumerate(LESSONS, 1)
        ]
        if self._passed >= {lesson.id for lesson in LESSONS}:
            rows.append(Row("On to the events", self.app.choose_event, about="Every lesson is passed."))
        return [*rows, Row("Main menu", self.back)]


class LessonScreen(Driving):
    def __init__(self, app: App, drive: Drive, lesson: type[Lesson]) -> None:
        super().__init__(app, drive)
        self._lesson, self._run, self._passed_for = lesson(), drive.run, 0.0
        drive.watcher = self._watch

    def _watch(self, controls: Controls) -> None:
        drive, lesson = self.drive, self._lesson
        if drive.run is not self._run:
            self._lesson, self._run, self._passed_for = type(lesson)(), drive.run, 0.0
        elif lesson.progress < 1:
            lesson.watch(controls, drive.simulation.player_body.reading())
            if lesson.progress >= 1:
                lesson.advice = ""
                record = Record(
                    track=lesson.id, mode="school", vehicle=lesson.vehicle, time=drive.simulation.tick * TICK
                )
                self.app.records.submit(f"school.{lesson.id}", record)
                self.app.mixer.cue("medal")
                drive.hud.announce("Passed", lesson.title, GOOD)

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        heard, app, lesson = super().advance(top, dt), self.app, self._lesson
        if top is self and lesson.progress >= 1:
            self._passed_for += dt
            if self._passed_for > _BEFORE_THE_MENU:
                app.push(SchoolMenu(app, type(lesson)))
        elif top is self and lesson.lost:
            self.drive.restart()
            self._run = self.drive.run
            lesson.start_again()
        elif top is self:
            canvas, goal, advice = app.canvas, _with_keys(app, lesson.goal), _with_keys(app, lesson.advice)
            lines = len(wrapped(goal, 18, 572)) + len(wrapped(advice, 18, 572)) * bool(advice)
            box = Box(canvas.width / 2 - 310, 20, 620, 76 + 24.3 * lines + 8 * bool(advice))
            canvas.box(box, SOLID, 14)
            canvas.text(lesson.title, canvas.width / 2, 46, 24, align=CENTRE, heavy=True)
            y = canvas.paragraph(goal, Box(box.x + 24, 66, 572, 80), 18, align=CENTRE)
            canvas.paragraph(advice, Box(box.x + 24, y + 8, 572, 80), 18, ACCENT, CENTRE)
            canvas.box(Box(box.x + 24, box.bottom - 18, 572, 5), FAINT)
            canvas.box(Box(box.x + 24, box.bottom - 18, round(572 * lesson.progress), 5), GOOD)
        return heard


def _with_keys(app: App, text: str) -> str:
    return text.format_map({action: app.inputs.label(action) for action in ACTIONS if action in text})
