"""The HUD of one pane of a split screen. It keeps to the corners."""

from game.config.settings import Settings
from game.physics.boost import STAGES
from game.physics.car.gear_chart import ordinal
from game.physics.reading import Reading
from game.race.frame import Frame
from game.race.modes.tandem import Tandem
from game.race.tandem.judges import CHASE, LEAD
from game.ui.hud.dials import prompts
from game.ui.hud.hud import Hud
from game.ui.hud.panels import ring
from game.ui.hud.projection import pane_box
from game.ui.hud.rivals import team_colours
from game.ui.hud.tandem import advice, zone_rings
from game.ui.style import ACCENT, COOL, FAINT, GOOD, MUTED, PANEL, PAPER, SPEED_UNITS, clock_text, faded
from game.ui.widgets.canvas import CENTRE, RIGHT, Box
from game.view.stage import Stage

_EDGE = 12


class CompactHud(Hud):
    def draw_pane(self, frame: Frame, stage: Stage, settings: Settings, dt: float) -> None:
        """While the stage's camera is this player's."""
        canvas, simulation, mode = self._canvas, self._simulation, self._simulation.mode
        box, reading = pane_box(canvas, stage.pane).inset(_EDGE), frame.readings[frame.focus]
        self._colours = self._colours or team_colours(
            simulation, self._index, simulation.roster.entrants[self._index].paint
        )
        self._draw_tags(frame, stage)
        if isinstance(mode, Tandem):
            zone_rings(canvas, stage, mode, self._index)
            rival = simulation.roster.entrants[1 - self._index].name
            canvas.tag(advice(mode, self._index, rival), box.x + box.width / 2, box.y + 16, 15)
        elif mode.scored and simulation.course:
            for point in simulation.course.clips:
                ring(canvas, stage, point, reading.position)
        self._draw_standing(box)
        self._draw_speed(box, reading, settings.player.units)
        if self._map and self.shows_map:
            marks = [
                (frame.readings[each.body].position, self._colours[each.index], 0.0)
                for each in simulation.racers
            ]
            self._map.draw(canvas, Box(box.x + 6, box.bottom - 86, 96, 80), reading.position, marks)
        self._draw_messages(box, dt)

    def _figures(self) -> tuple[str, str]:
        """The large one, and the line under it."""
        simulation, racer, mode = self._simulation, self._racer, self._simulation.mode
        if isinstance(mode, Tandem):
            leads = mode.leader == self._index
            points = sum(mode.state.judges.points(LEAD if leads else CHASE).values())
            return f"{'Lead' if leads else 'Chase'} {points}", f"Total {racer.score.total}"
        if not mode.timed or racer.progress is None:
            return "", ""
        place, score, laps = (
            ordinal(simulation.standings().index(self._index) + 1),
            racer.score,
            simulation.context.laps,
        )
        if mode.scored:
            return (
                f"{place}  {score.total:,}",
                f"{score.combo:,.0f} × {score.multiplier}" if score.combo else "",
            )
        lap = f"Lap {min(len(racer.progress.lap_times) + 1, laps)}/{laps}  " if laps > 1 else ""
        return place, lap + clock_text(racer.progress.finish_time or simulation.clock)[:-1]

    def _draw_standing(self, box: Box) -> None:
        canvas, (large, small), mode = self._canvas, self._figures(), self._simulation.mode
        canvas.box(Box(box.x, box.y, 150, 78 if large else 28), PANEL, 10)
        canvas.box(Box(box.x + 10, box.y + 7, 5, 14), self._colours[self._index], 2)
        canvas.text(self._simulation.roster.entrants[self._index].name, box.x + 22, box.y + 14, 15)
        canvas.text(large, box.x + 10, box.y + 40, 24, heavy=True)
        canvas.text(small, box.x + 10, box.y + 64, 14, MUTED, even=True)
        if isinstance(mode, Tandem):
            canvas.box(Box(box.x, box.y + 82, 150, 8), PANEL, 4)
            canvas.box(Box(box.x, box.y + 82, round(150 * mode.state.judges.nearness), 8), GOOD, 4)

    def _draw_speed(self, box: Box, reading: Reading, units: str) -> None:
        canvas, (unit, factor), left = self._canvas, SPEED_UNITS[units], box.right - 126
        canvas.box(Box(left, box.bottom - 52, 126, 52), faded(ACCENT, 0.8) if reading.boost else PANEL, 10)
        canvas.text(
            f"{reading.speed * factor:.0f}", left + 72, box.bottom - 32, 28, PAPER, RIGHT, True, even=True
        )
        canvas.text(unit, left + 78, box.bottom - 27, 14)
        for stage in range(STAGES):
            filled = reading.charge * STAGES >= stage + 1
            canvas.box(Box(left + 10 + 36 * stage, box.bottom - 13, 33, 6), COOL if filled else FAINT, 3)

    def _draw_messages(self, box: Box, dt: float) -> None:
        canvas, middle, (title, detail, colour) = self._canvas, box.x + box.width / 2, self._banner
        self._banner_left -= dt
        if self._banner_left > 0:
            canvas.text(title, middle, box.y + 58, 40, colour, CENTRE, True, 0.7)
            canvas.tag(detail.strip(), middle, box.y + 96, 15)
        canvas.tag(self._sign(), middle, box.y + 126, 20, ACCENT)
        if offer := self._offer():
            prompts(canvas, [offer], middle, box.bottom - 44, CENTRE)
