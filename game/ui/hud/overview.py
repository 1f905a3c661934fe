"""The map and the standings, in the pane that three players leave free."""

from game.race.frame import Frame
from game.race.simulation import Simulation
from game.ui.hud.minimap import Minimap
from game.ui.hud.rivals import Gaps
from game.ui.style import ACCENT, INK, MUTED, PAPER, paint_colour
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted


class Overview:
    def __init__(self, simulation: Simulation) -> None:
        self._simulation, self._gaps = simulation, Gaps(simulation)
        self._map = Minimap(simulation.setup.route) if simulation.setup.route else None
        self._colours = [paint_colour(paint) for paint in simulation.roster.paints()]

    def draw(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        simulation, order = self._simulation, self._simulation.standings()
        self._gaps.note()
        canvas.box(box, INK, 0)
        if self._map:
            marks = [
                (frame.readings[each.body].position, self._colours[each.index], 0.0)
                for each in simulation.racers
            ]
            self._map.draw(canvas, box._replace(width=box.width * 0.58).inset(28), None, marks)
        left, top = box.x + box.width * 0.6, box.y + (box.height - 32 * (len(order) - 1)) / 2
        for place, racer in enumerate(order):
            y, entrant, gap = (
                top + 32 * place,
                simulation.roster.entrants[racer],
                self._gaps.behind(racer, order[0]),
            )
            canvas.box(Box(left, y - 9, 6, 18), self._colours[racer], 2)
            canvas.text(
                f"{place + 1}  {fitted(entrant.name, 18, 110)}",
                left + 14,
                y,
                18,
                ACCENT if entrant.is_player else PAPER,
            )
            if simulation.mode.scored:
                canvas.text(f"{simulation.racers[racer].score.total:,}", box.right - 24, y, 16, MUTED, RIGHT)
            elif gap and simulation.mode.timed:
                canvas.text(f"{gap:+.1f}", box.right - 24, y, 16, MUTED, RIGHT, even=True)
