"""The results of an event. The autopilot drives on behind them."""

from game.app.app import App
from game.app.play_session import Drive
from game.physics.car.gear_chart import ordinal
from game.profile.medals import MEDALS, Targets, find_targets
from game.ui.jobs import Background
from game.ui.screens.pause import RunMenu
from game.ui.style import ACCENT, MUTED, PAPER, SOLID, clock_text, gap_text, result_text
from game.ui.widgets.canvas import RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.widgets.menu import Row, draw_medal


class Results(RunMenu):
    heading = "Results"

    def __init__(self, app: App, drive: Drive) -> None:
        super().__init__(app, drive, pauses=False)
        contest = self._contest = drive.contest
        self._run = drive.run
        self.record = contest.submit(self._run)
        self._targets = (
            Background(find_targets(contest.event.key, contest.setup)) if contest.targets is None else None
        )

    def _regrade(self, targets: Targets) -> None:
        self._contest.targets, self._targets = targets, None
        self.record = self._contest.submit(self._run)

    def close(self) -> None:
        """A medal must not be lost by leaving before the AI has set it."""
        while self._targets and not self._contest.void:
            if not self.app.window.closed:
                self.app.show_progress("Setting the medals", 0.5)
            if (found := self._targets.work(0.2)) is not None:
                self._regrade(found)

    def back(self) -> None:
        self.app.home()

    def rows(self) -> list[Row]:
        return [
            Row("Once more", self.drive.restart, about=self._next_medal()),
            Row("Another event", self.app.choose_event),
            *self.replay_rows(),
            Row("Main menu", self.app.home),
        ]

    def _next_medal(self) -> str:
        """A race has no figure to show, so it says what would earn more."""
        if self._contest.setup.mode not in ("race", "relay") or self.record.medal == "gold":
            return ""
        return "Against seven, a win is bronze on easy, silver on medium and gold on hard."

    def decorate(self, side: Box, dt: float) -> None:
        contest, canvas, simulation = self._contest, self.app.canvas, self._run.simulation
        if self._targets and (found := self._targets.work()) is not None:
            self._regrade(found)
        record, mode, lines = self.record, contest.setup.mode, self._lines()
        box = Box(side.right - 440, side.y, 440, 190 + 32 * len(lines))
        canvas.box(box, SOLID, 14)
        canvas.text(fitted(contest.setup.track.name, 18, 390), box.x + 24, box.y + 30, 18, MUTED)
        headline = result_text(mode, record.score if mode == "drift" else record.time)
        if len(simulation.racers) > 1 and mode != "drift":
            headline = ordinal(simulation.standings().index(0) + 1)
        canvas.text(headline, box.x + 22, box.y + 80, 56, heavy=True)
        if record.medal != "none":
            draw_medal(canvas, box.right - 60, box.y + 72, record.medal, 34)
        canvas.paragraph(self._verdict(), Box(box.x + 24, box.y + 120, 392, 46), 16, ACCENT)
        for number, line in enumerate(lines):
            _draw_line(canvas, box, box.y + 186 + 32 * number, *line)

    def _verdict(self) -> str:
        contest, record = self._contest, self.record
        best, tuned = (
            contest.best,
            " Tuned runs have records of their own, and no medals." * contest.event.tuned,
        )
        if contest.void:
            return contest.void
        if best is None:
            return f"Your first record here.{tuned}"
        margin = (
            f"{record.score - best.score:+,}" if record.mode == "drift" else gap_text(record.time - best.time)
        )
        return (
            f"A new record: {margin}." if record.rank < best.rank else f"{margin} on your record."
        ) + tuned

    def _lines(self) -> list[tuple[str, str, str]]:
        """A mark, a label and a value each."""
        simulation, contest = self._run.simulation, self._contest
        if len(simulation.racers) > 1:
            lines: list[tuple[str, str, str]] = []
            for place, index in enumerate(simulation.standings(), 1):
                progress = simulation.racers[index].progress
                time = clock_text(progress.finish_time) if progress and progress.finish_time else "…"
                name = simulation.field.blueprints[index].spec.name
                lines.append((str(place), name if index else f"You, {name}", time))
            return lines
        if self._targets:
            return [("", "The AI is setting the medals…", "")]
        medals = zip(MEDALS[1:], contest.targets or (), strict=False)
        lines = [
            (str(medal), medal.capitalize(), result_text(contest.setup.mode, each)) for medal, each in medals
        ][::-1]
        progress = simulation.racers[0].progress
        laps = progress.lap_times if progress and len(progress.lap_times) > 1 else []
        return lines + [("", f"Lap {number}", clock_text(lap)) for number, lap in enumerate(laps, 1)][-8:]


def _draw_line(canvas: Canvas, box: Box, y: float, mark: str, label: str, value: str) -> None:
    colour = ACCENT if label.startswith("You, ") else PAPER
    if mark in MEDALS:
        draw_medal(canvas, box.x + 36, y, mark, 12)
    else:
        canvas.text(mark, box.x + 28, y, 18, colour, heavy=True)
    canvas.text(fitted(label, 18, 260), box.x + (60 if mark else 24), y, 18, colour)
    canvas.text(value, box.right - 24, y, 18, colour, RIGHT, even=True)
