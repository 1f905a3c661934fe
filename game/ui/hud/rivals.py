"""The rivals on the HUD: the order with the gaps, and their tags on the road."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3

from game.physics.car.gear_chart import ordinal
from game.race.entrants import PaintChoice
from game.race.simulation import Simulation
from game.ui.hud.projection import on_canvas
from game.ui.style import ACCENT, MUTED, PANEL, PAPER, Colour, faded, paint_colour
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width
from game.view.stage import Stage

_MARK = 5.0  # m
_TAG_SIGHT, _MOST_TAGS, _TAG_SIZE = 70.0, 3, 15


class Gaps:
    """Remembers when each racer came by, so that a gap is in real seconds."""

    def __init__(self, simulation: Simulation) -> None:
        self._simulation = simulation
        self._times: list[list[float]] = [[] for _ in simulation.racers]

    def note(self) -> None:
        clock = max(self._simulation.clock, 0.0)
        for racer, times in zip(self._simulation.racers, self._times, strict=True):
            if racer.progress:
                marks = max(int(racer.progress.distance / _MARK) + 1, 0)
                # After a rewind or a reset, it has yet to come by again.
                del times[marks:]
                before, new = times[-1] if times else clock, marks - len(times)
                times += [before + (clock - before) * (step + 1) / new for step in range(new)]

    def behind(self, racer: int, other: int) -> float | None:
        """Seconds, at the finish or the last place that both have passed. Negative if `racer` leads."""
        own_end, their_end = self._finish_time(racer), self._finish_time(other)
        if own_end is not None and their_end is not None:
            return own_end - their_end
        own, theirs = self._times[racer], self._times[other]
        if len(own) > len(theirs):
            return -self._lag(theirs, own)
        return self._lag(own, theirs) if theirs else None

    def _finish_time(self, racer: int) -> float | None:
        progress = self._simulation.racers[racer].progress
        return progress.finish_time if progress else None

    def _lag(self, trailing: list[float], leading: list[float]) -> float:
        passed = len(trailing)
        gaps = [trailing[-1] - leading[passed - 1]] if trailing else []
        # A racer who is late for the next mark has lost that time already, even while standing still.
        if len(leading) > passed:
            gaps.append(max(self._simulation.clock, 0.0) - leading[passed])
        return max(gaps)


def order_panel(
    canvas: Canvas, simulation: Simulation, own: int, gaps: Gaps, colours: Sequence[Colour]
) -> float:
    """Returns where it ends."""
    order, left = simulation.standings(), canvas.width - 204
    box = Box(left, 24, 180, 62 + 21 * len(order))
    canvas.box(box, PANEL, 12)
    canvas.text(ordinal(order.index(own) + 1), left + 14, 51, 34, heavy=True)
    canvas.text(f"of {len(order)}", box.right - 14, 56, 16, MUTED, RIGHT)
    for place, racer in enumerate(order):
        y, colour = 86 + 21 * place, ACCENT if racer == own else PAPER
        canvas.box(Box(left + 14, y - 7, 5, 14), colours[racer], 2)
        name = "You" if racer == own else simulation.roster.entrants[racer].name
        canvas.text(fitted(name, 15, 92), left + 27, y, 15, colour)
        if simulation.mode.scored:
            canvas.text(f"{simulation.racers[racer].score.total:,}", box.right - 14, y, 15, MUTED, RIGHT)
        elif racer != own and (gap := gaps.behind(racer, own)) is not None:
            canvas.text(f"{gap:+.1f}".replace("-", "−"), box.right - 14, y, 15, MUTED, RIGHT, even=True)
    return box.bottom


def name_tags(canvas: Canvas, stage: Stage, named: Sequence[tuple[str, LPoint3, Colour]]) -> None:
    """Over the nearest few that are in view, and never over each other."""
    eye, taken = stage.camera.get_pos(), list[Box]()
    for name, point, colour in sorted(named, key=lambda each: (each[1] - eye).length()):
        away = (point - eye).length()
        at = on_canvas(canvas, stage, point + LVector3(0, 0, 0.5)) if 5 < away < _TAG_SIGHT else None
        if not at or not 0 < at[0] < canvas.width or len(taken) == _MOST_TAGS:
            continue
        words, alpha = fitted(name, _TAG_SIZE, 160), (_TAG_SIGHT - away) / 12
        width = text_width(words, _TAG_SIZE) + 18
        box = Box(round(at[0] - width / 2), round(at[1]) - 24, width, 22)
        if not any(abs(box.x - other.x) < width and abs(box.y - other.y) < 24 for other in taken):
            taken.append(box)
            canvas.box(box, faded(PANEL, alpha), 6)
            canvas.box(Box(box.x + 5, box.bottom - 3, width - 10, 3), faded(colour, alpha), 1)
            canvas.text(words, box.x + width / 2, box.y + 10, _TAG_SIZE, faded(PAPER, alpha), CENTRE)


def team_colours(simulation: Simulation, own: int, paint: PaintChoice) -> list[Colour]:
    return [paint_colour(each) for each in simulation.roster.paints({own: paint})]
