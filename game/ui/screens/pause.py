"""The pause menu."""

from game.app.app import App
from game.app.play_session import Drive
from game.app.replay_viewer import Viewer
from game.ui.garage.garage import Garage
from game.ui.screens.settings import SettingsScreen
from game.ui.widgets.menu import MenuScreen, Row


class RunMenu(MenuScreen):
    """What the pause and the results have in common."""

    width = 340

    def __init__(self, app: App, drive: Drive, pauses: bool = True) -> None:
        super().__init__(app, pauses)
        self.drive = drive

    def replay_rows(self) -> list[Row]:
        app, drive = self.app, self.drive

        def watch() -> None:
            replay = drive.run.replay(app.settings.player.paint)
            app.push(Viewer(app, drive.venue, replay, list(drive.blueprints)))

        return [
            Row(
                "Watch the replay",
                watch,
                about="With slow motion, trackside cameras and a free camera for photos.",
            ),
            Row(
                "Keep the replay",
                lambda: drive.keep_replay(for_good=True),
                about="The last 20 runs are kept anyway.",
            ),
        ][: 1 if drive.watcher else 2]


class Pause(RunMenu):
    heading = "Paused"

    def rows(self) -> list[Row]:
        app = self.app
        return [
            Row("Resume", self.back),
            Row("Restart", self.drive.restart),
            Row("Garage", self._garage, about="Retune this vehicle while you drive it."),
            *self.replay_rows(),
            Row("Settings", lambda: app.push(SettingsScreen(app))),
            Row("Main menu", app.home),
            Row("Quit", app.quit),
        ]

    def _garage(self) -> None:
        self.app.pop()
        if not isinstance(self.app.screens[-1], Garage):
            Garage.open(self.app, self.drive)

    def interact(self, dt: float) -> None:
        super().interact(dt)
        if "pause" in self.app.inputs.pressed and self.app.screens[-1] is self:
            self.back()
