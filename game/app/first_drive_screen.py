"""The first drive. One lesson runs into the next, and a failed try starts only its own stage again."""

from dataclasses import replace

from game.app.app import App
from game.app.lesson_screen import LessonScreen
from game.app.loaded_track import LoadedTrack
from game.app.play_session import Entry
from game.profile.school_progress import note_first_drive
from game.race.school.first_drive import STAGES
from game.ui.navigation import Navigation
from game.ui.screens.first_medal import FirstMedal
from game.ui.shell import Screen
from game.ui.widgets.menu import Row


class FirstDriveScreen(LessonScreen):
    def __init__(self, app: App, navigation: Navigation) -> None:
        super().__init__(app, navigation, STAGES[0])

    def _on_passing(self, seconds: float) -> None:
        if self._kind is STAGES[-1]:
            note_first_drive(self.app.records, seconds)
            return
        self.app.mixer.cue("medal")
        self._kind = STAGES[STAGES.index(self._kind) + 1]
        self.lesson = self._kind()

    def _start(self, loaded_track: LoadedTrack, entry: Entry) -> None:
        super()._start(loaded_track, replace(entry, setup=self._kind.setup(loaded_track.track)))

    def _results(self) -> Screen:
        self.app.mixer.sting("medal")
        return FirstMedal(self.app, self.navigation)

    def _pause_rows(self) -> list[Row]:
        return [Row("Skip the first drive", self._skip, about="You can take it later, in the school.")]

    def _skip(self) -> None:
        note_first_drive(self.app.records, None)
        self.navigation.home()
