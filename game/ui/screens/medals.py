"""Every medal that has been won, on one screen."""

from game.profile.inventory import plans
from game.race.modes import MODES, modes_of
from game.track.loading import Plan
from game.ui.shell import Shell
from game.ui.style import MUTED
from game.ui.widgets.canvas import CENTRE
from game.ui.widgets.menu import MARGIN, MenuScreen, Row, draw_medal

_COLUMNS = sorted((mode for mode in MODES if MODES[mode].medals_by), key=lambda mode: not MODES[mode].scored)


class MedalsScreen(MenuScreen):
    heading, width, top = "Medals", 640, 160

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, pauses=False)
        self._plans = [plan for plan in plans().values() if isinstance(plan, Plan) and plan.routes]
        self._won = shell.records.medals()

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
        canvas = self.shell.canvas
        for column, mode in enumerate(_COLUMNS):
            x = MARGIN + 310 + 92 * column
            canvas.text(MODES[mode].name, x, self.top - 18, 16, MUTED, CENTRE)
            for at, place in self.menu.places.items():
                if at < len(self._plans) and mode in modes_of(set(self._plans[at].routes)):
                    draw_medal(
                        canvas,
                        x,
                        place.y + place.height / 2,
                        self._won.get((self._plans[at].id, mode), "none"),
                    )
