"""The X-ray: forces drawn over the world, and rolling graphs of one controller."""

import math
from collections import deque
from collections.abc import Sequence

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.language import _, amount, pgettext, unit_name
from game.physics.car.state import CarState
from game.physics.pid import Pid
from game.physics.reading import Reading
from game.race.clock import TICK, TICKS_PER_SECOND
from game.race.field.racer import Body
from game.race.simulation import Simulation
from game.replay.retry import controllers_now
from game.ui.hud.markers import on_canvas
from game.ui.style import ACCENT, COOL, GOOD, INK, MUTED, PAPER, VIOLET, YELLOW, Colour
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.plots import Plot
from game.view.world.stage import Stage

_SECONDS, _EVERY = 5, 4
_GRAPHS = Box(-384, 96, 360, 326)
"""Both together, from the top right corner."""
_GRAPH_HEIGHT = 160
_UNITS = {"omega": "rad/s", "steering": "m/s", "drift": "°", "forward": "m/s", "strafe": "m/s"}


def columns(trace: Sequence[dict[str, Pid]], name: str) -> np.ndarray:
    """Target, actual, P, I, D and saturation. A controller at rest counts as all zero."""
    pids = [sample.get(name) for sample in trace]
    rows = [(p.target, p.actual, p.p, p.i, p.d, p.saturated) if p and p.running else (0,) * 6 for p in pids]
    scale = math.degrees(1) if name == "drift" else 1
    return np.asarray(np.array(rows, float).reshape(-1, 6) * (scale, scale, 1, 1, 1, 1))


def span_of(values: np.ndarray) -> tuple[float, float]:
    """In steps, so that the axis does not creep."""
    reach = 2.0 ** math.ceil(math.log2(max(float(np.abs(values).max(initial=0)), 0.1)))
    return (-reach if values.min(initial=0) < -0.02 * reach else 0.0), reach


def title_of(name: str) -> str:
    """What a controller holds, and its unit."""
    titles = {
        "omega": _("Rate of turn"),
        "steering": _("Sideways slip"),
        "drift": _("Drift angle"),
        "forward": _("Forward speed"),
        "strafe": _("Sideways speed"),
    }
    title = titles.get(name) or _("Height on leg {number}").format(number=name.removeprefix("leg "))
    return f"{title} ({unit_name(_UNITS.get(name, 'm'))})"


class Xray:
    def __init__(self) -> None:
        self.on, self._choice = False, 0
        self._trace: deque[dict[str, Pid]] = deque(maxlen=_SECONDS * TICKS_PER_SECOND // _EVERY)

    def toggle(self) -> None:
        self.on = not self.on
        self._trace.clear()

    def next_graph(self) -> None:
        self._choice += 1

    def chosen(self, names: Sequence[str]) -> str:
        return names[self._choice % len(names)]

    def sample(self, simulation: Simulation, racer: int) -> None:
        if self.on and not simulation.tick % _EVERY:
            self._trace.append(controllers_now(simulation, simulation.racers[racer].body))

    def draw_graphs(self, canvas: Canvas, body: Body, next_key: str) -> None:
        name = self.chosen(list(body.controllers()))
        values = columns(self._trace, name)
        times = (np.arange(len(values)) - len(values) + 1) * _EVERY * TICK
        x, ages = canvas.width + _GRAPHS.x, (-_SECONDS, 0)
        upper = Box(x, _GRAPHS.y, _GRAPHS.width, _GRAPH_HEIGHT)
        plot = Plot(canvas, upper, f"{next_key}  {title_of(name)}", ages, span_of(values[:, :2]))
        plot.curve(np.column_stack([times, values[:, 0]]), COOL, pgettext("controller", "target"), 1.5, 0.6)
        plot.curve(np.column_stack([times, values[:, 1]]), ACCENT, pgettext("controller", "actual"), 2.5)
        low, high = span_of(values[:, 2:5])
        lower = Box(x, _GRAPHS.bottom - _GRAPH_HEIGHT, _GRAPHS.width, _GRAPH_HEIGHT)
        plot = Plot(canvas, lower, _("P, I and D. A bar marks its limit."), ages, (low, high))
        for column, label, colour, at in ((2, "P", YELLOW, 1), (3, "I", GOOD, 0.8), (4, "D", VIOLET, 0.6)):
            plot.curve(np.column_stack([times, values[:, column]]), colour, label, 2, at)
        for start, end in np.flatnonzero(np.diff(values[:, 5], prepend=0, append=0)).reshape(-1, 2):
            canvas.line(plot.place(times[start], high), plot.place(times[end - 1], high), PAPER, 5)


def draw_forces(canvas: Canvas, stage: Stage, reading: Reading, body: Body) -> None:
    # The labels keep clear of the graphs, whose canvas is not scaled.
    left, top, wide, high = (part / canvas.scale for part in _GRAPHS)
    graphs = Box(canvas.width + left - 64, top - 12, wide + 128, high + 24)
    centre, rotation = reading.position, reading.rotation
    labels: list[tuple[str, float, float, Colour]] = []
    right, nose, up = map(LVector3, (rotation.get_right(), rotation.get_forward(), rotation.get_up()))

    def stroke(
        points: Sequence[LPoint3], colour: Colour, label: str = "", width: float = 3, head: bool = True
    ) -> None:
        flat = np.array([at for point in points if (at := on_canvas(canvas, stage, point))])
        if len(flat) < len(points) or (length := float(np.hypot(*(flat[-1] - flat[-2])))) < 0.5:
            return
        way = (flat[-1] - flat[-2]) / length
        barbs = [flat[-1] - 10 * way + side * way[::-1] * (-6, 6) for side in (1, -1)]
        shape = np.vstack([flat, barbs[0], flat[-1], barbs[1]]) if head else flat
        canvas.path(shape, INK, width + 2)
        canvas.path(shape, colour, width)
        x, y = (flat[-1] + way * (46, 16)).round()
        while graphs.holds((x, y)) or any(abs(x - at[1]) < 110 and abs(y - at[2]) < 23 for at in labels):
            y += 6
        if label:
            labels.append((label, x, y, colour))

    def sweep(start: LVector3, angle: float, radius: float) -> list[LPoint3]:
        turns = np.linspace(0, angle, 9).tolist()
        ways = (start * math.cos(turn) + up.cross(start) * math.sin(turn) for turn in turns)
        return [centre + way * radius for way in ways]

    for support in reading.supports:
        if support.enabled:
            point = reading.point_of(support)
            stroke([point + up * (body.spec.ride_height + support.extension), point], MUTED, "", 1, False)
            if support.grounded:
                stroke([point, point + support.normal * min(0.6 * support.load, 3)], GOOD)
    if reading.speed > 0.5:
        tip = centre + reading.velocity * (0.3 / (1 + reading.speed / 40))
        stroke([centre, tip], PAPER, amount(reading.speed, "m/s"))
    for axis, push, colour, name in (
        (nose, reading.thrust.y, ACCENT, _("drive {force}")),
        (right, reading.thrust.x, COOL, _("lateral {force}")),
    ):
        if abs(push) > 0.3:
            tip = centre + axis * math.copysign(min(0.16 * abs(push), 4), push)
            stroke(
                [centre, tip], colour, name.format(force=amount(abs(push) * body.spec.mass / 1000, "kN", 1))
            )
    state = body.state
    if abs(state.turning) > 0.15:
        arc = sweep(-nose, max(min(state.turning / 6, 2), -2), 1.4)
        stroke(arc, VIOLET, _("torque {value}").format(value=amount(abs(state.turning), "rad/s²", 1)))
    if isinstance(state, CarState) and reading.state == "drift":
        travel = reading.velocity.normalized()
        words = _("angle {degrees}°").format(degrees=round(abs(reading.slip)))
        stroke(sweep(travel, math.radians(reading.slip), 3.0), YELLOW, words)
        target = sweep(travel, state.angle.target, 7.0)[-1]
        words = _("target {degrees}°").format(degrees=round(abs(math.degrees(state.angle.target))))
        stroke([centre, target], YELLOW, words, 1, False)
    for label, x, y, colour in labels:
        canvas.tag(label, x, y, 14, colour)
