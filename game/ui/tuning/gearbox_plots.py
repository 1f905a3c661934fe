"""Three plots of a drivetrain, with the live working point. Their handles can be dragged."""

import math

from game.config.car import CarSpec
from game.language import _, unit_name
from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.race.checks.gear_chart import KMH, GearChart
from game.ui.gui import Gui
from game.ui.style import ACCENT, COOL, MUTED, PAPER, SPEED_UNITS
from game.ui.tuning.tune_editor import TuneEditor
from game.ui.widgets.canvas import Box
from game.ui.widgets.plots import Plot

_GRAB = 14
_MOST_HANDLES = 60


class GearboxPlots:
    def __init__(self, gui: Gui, editor: TuneEditor) -> None:
        self._gui, self._editor = gui, editor
        self._chart: GearChart | None = None
        self._held: tuple[str, int] | None = None
        self.handles: dict[tuple[str, int], tuple[float, float]] = {}
        """Where each is drawn."""
        self._fastest = self._strongest = 0.0

    def draw(self, spec: CarSpec, reading: Reading, side: Box) -> None:
        if self._chart is None or self._chart.spec is not spec:
            self._chart = GearChart(spec)
        chart, canvas, redline = self._chart, self._gui.canvas, spec.engine.redline_rpm
        if "mouse1" not in self._gui.inputs.keyboard.held:
            self._held = None
        unit, factor = SPEED_UNITS[self._editor.units]
        per_kmh = factor / KMH
        if not self._held:
            # The axes stand still under a drag.
            self._fastest = chart.rows[-1].top_speed_kmh * per_kmh * 1.12
            self._strongest = max(chart.gearing.peak_torque, float(chart.power[:, 1].max())) * 1.3
        boxes = [side._replace(height=side.height / 3 - 6).moved(0, at * side.height / 3) for at in range(3)]
        speed, gear = reading.speed * factor, min(max(reading.gear, 1), len(chart.rows))

        title = _("Revs by speed, in {unit}. Drag a gear's end.").format(unit=unit_name(unit))
        plot = Plot(canvas, boxes[0], title, (0, self._fastest), (0, redline * 1.15))
        plot.curve([(0, redline), (self._fastest, redline)], ACCENT, _("Red line"), 1, 0)
        for at, row in enumerate(chart.rows):
            colour, top_speed = PAPER if at + 1 == gear else MUTED, row.top_speed_kmh * per_kmh
            plot.curve([(0, 0), (top_speed, redline)], colour, f"{at + 1}   ", 1.5)
            if to := self._handle(plot, ("gear", at), top_speed, redline):
                ratios = (20.1, *spec.gearbox.ratios, 0.09)
                ratio = row.ratio * top_speed / max(to[0], 1)
                ratio = clamp(ratio, ratios[at + 2] + 0.01, ratios[at] - 0.01)
                self._editor.change(f"gearbox.ratios.{at}", round(ratio, 2))
        plot.dot(speed, reading.rpm, ACCENT, 6)

        title = _("Torque and power by revs. Drag a point.")
        plot = Plot(canvas, boxes[1], title, (0, redline * 1.05), (0, self._strongest))
        plot.curve(chart.power, COOL, unit_name("kW"), 1.5, 0.5)
        plot.curve(chart.torque, PAPER, unit_name("N·m"), 2, 0.4)
        points = spec.engine.torque_curve
        for at, (rpm, torque) in enumerate(points if len(points) <= _MOST_HANDLES else ()):
            if to := self._handle(plot, ("torque", at), rpm, torque):
                revs = (-50.0, *(each for each, _torque in points), 40050.0)
                moved = clamp(round(to[0], -1), revs[at] + 50, revs[at + 2] - 50), max(round(to[1]), 1)
                self._editor.change(f"engine.torque_curve.{at}", moved)
        plot.dot(reading.rpm, chart.gearing.torque(reading.rpm), ACCENT, 6)

        most = chart.gearing.peak_torque * chart.gearing.force_per_torque(1) / 1000
        title = _("Each gear's pull by speed")
        plot = Plot(canvas, boxes[2], title, (0, self._fastest), (0, most * 1.2))
        plot.curve(chart.drag() * (per_kmh, 1), COOL, _("Air drag"), 1.5, 0.6)
        for each in chart.gears:
            pull = chart.force(each)[::3] * (per_kmh, 1)
            plot.curve(pull, PAPER if each == gear else MUTED, str(each), 1.5, 0.6)
        force = chart.gearing.torque(reading.rpm) * chart.gearing.force_per_torque(gear) * reading.throttle
        plot.dot(speed, force / 1000, ACCENT, 6)

    def _handle(self, plot: Plot, name: tuple[str, int], x: float, y: float) -> tuple[float, float] | None:
        """Draws it, and returns where it is being dragged to."""
        gui, self.handles[name] = self._gui, plot.place(x, y)
        near = gui.pointer is not None and math.dist(gui.pointer, self.handles[name]) < _GRAB
        if near and not self._held and "mouse1" in gui.inputs.keyboard.pressed:
            self._held = name
        plot.dot(x, y, PAPER, 8 if near or self._held == name else 6, 2)
        is_dragged = self._held == name and gui.pointer_moved
        return plot.value_at(gui.pointer) if is_dragged and gui.pointer else None
