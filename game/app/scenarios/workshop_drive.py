"""A test drive from the workshop, which leads back to it."""

from collections.abc import Callable

from game.app.play.player_view import PlayerView
from game.app.play.session import PlaySession
from game.app.scenarios.scenario import Scenario
from game.language import _
from game.ui.gui import Gui
from game.ui.hud.key_card import draw_keys
from game.ui.navigation import Navigation
from game.ui.widgets.canvas import RIGHT
from game.ui.widgets.rows import Row
from game.view.world.stage import Stage


class WorkshopScenario(Scenario):
    is_practice, has_challenges = True, False

    def __init__(self, gui: Gui, navigation: Navigation, come_back: Callable[[], None]) -> None:
        super().__init__(gui, navigation)
        self._come_back = come_back

    def pause_rows(self) -> list[Row]:
        return [Row(_("Back to the workshop"), self._come_back)]

    def draw(self, session: PlaySession, view: PlayerView, stage: Stage) -> None:
        canvas, label = self.gui.canvas, view.inputs.label
        if not view.hud.under_graphs:
            pairs = [
                (label("garage"), _("Tune as you drive")),
                (label("pause"), _("Pause, and back to the workshop")),
            ]
            draw_keys(canvas, pairs, canvas.width - 24, 24, RIGHT)
