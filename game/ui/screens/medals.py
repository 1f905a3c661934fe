"""Every medal that has been won, on one screen."""

from game.app.app import App
from game.profile.inventory import plans
from game.race.setup import Mode, modes_of
from game.track.loading import Plan
from game.ui.style import MODE_NAMES, MUTED
from game.ui.widgets.canvas import CENTRE
from game.ui.widgets.menu import MARGIN, MenuScreen, Row, draw_medal

_COLUMNS: tuple[Mode, ...] = ("drift", "trial", "race", "relay")


class MedalsScreen(MenuScreen):
    heading, width, top = "Medals", 640, 160

    def __init__(self, app: App) -> None:
        super().__init__(app, pauses=False)
        self._plans = [plan for plan in plans().values() if isinstance(plan, Plan) and plan.routes]
        self._won = app.records.medals()

    def rows(self) -> list[Row]:
        events = [
            (plan.id, mode) for plan in self._plans for mode in _COLUMNS if mode in modes_of(set(plan.routes))
        ]
        won = [self._won.get(event) for event in events]
        counts = ", ".join(f"{won.count(medal)} {medal}" for medal in ("gold", "silver", "bronze"))
        about = (
            f"{counts}, of {len(events)} events. Each shows your best in any stock vehicle, either way round."
        )
        return [
            *(Row(plan.name[:22], about=about) for plan in self._plans),
            Row("Back", self.back, about=about),
        ]

    def interact(self, dt: float) -> None:
        super().interact(dt)
        canvas = self.app.canvas
        for column, mode in enumerate(_COLUMNS):
            x = MARGIN + 310 + 92 * column
            canvas.text(MODE_NAMES[mode], x, self.top - 18, 16, MUTED, CENTRE)
            for at, place in self.menu.places.items():
                if at < len(self._plans) and mode in modes_of(set(self._plans[at].routes)):
                    draw_medal(
                        canvas,
                        x,
                        place.y + place.height / 2,
                        self._won.get((self._plans[at].id, mode), "none"),
                    )
