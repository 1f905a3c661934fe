"""Leads the player through calibrating a wheel and pedals, and then lets them try the result."""

import math

from game.config.settings_stack import SettingsStack
from game.input.calibrator import Calibrator
from game.input.rebinding import bind_roles
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, GOOD, INK, MUTED, PAPER, Colour, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_INSTRUCTIONS = {
    "left": ("Turn left", "As far as you want full lock to be, and hold it there."),
    "right": ("Turn right", "Just as far the other way, and hold it there."),
    "accelerator": ("Floor it", "Press the accelerator all the way, and hold it there."),
    "brake": ("Brake", "Press the brake as hard as you ever will, and hold it there."),
}
_COLUMNS = {"wheel": -210, "brake": 70, "accelerator": 250}
"""From the middle of the screen."""
_WHEEL_RADIUS = 78


class CalibrationScreen(Screen):
    busy = True

    def __init__(self, gui: Gui, stack: SettingsStack, pauses: bool) -> None:
        super().__init__(gui)
        self._stack, self.pauses, self._calibrator = stack, pauses, Calibrator()

    def interact(self, dt: float) -> None:
        gui, calibrator = self.gui, self._calibrator
        step, moves = calibrator.step, gui.inputs.moves
        if "back" in moves or ("accept" in moves and not step):
            gui.sounds.cue("menu_back")
            gui.screens.pop()
            return
        if "accept" in moves:
            calibrator.skip()
        calibrator.update(gui.inputs.live_pads, dt)
        if calibrator.step != step:
            gui.sounds.cue("menu_select")
            if not calibrator.step and calibrator.found:
                self._save()
        self._draw()

    def _save(self) -> None:
        gui, calibrator = self.gui, self._calibrator
        gui.inputs.pads.calibrate(calibrator.result())
        if changes := bind_roles(self._stack.settings.controls.bindings, list(calibrator.found)):
            settings = {f"controls.bindings.{each}.pad": changes[each] for each in changes}
            gui.toasts.show(*self._stack.save(settings))

    def _instruction(self) -> tuple[str, str]:
        calibrator = self._calibrator
        if not calibrator.step:
            if calibrator.found:
                return "Calibrated", "It is saved. Try the wheel and the pedals here."
            return "Nothing changed", "Every step was skipped."
        if all(pad.is_gamepad for pad in self.gui.inputs.pads.all):
            return "Plug in a wheel", "Or pedals. A gamepad needs no calibration."
        if calibrator.awaits_release:
            return "Let go", "Take your foot off the pedal."
        return _INSTRUCTIONS[calibrator.step]

    def _draw(self) -> None:
        canvas, inputs, calibrator = self.gui.canvas, self.gui.inputs, self._calibrator
        middle, top = canvas.width / 2, canvas.height / 2 - 240
        canvas.box(Box(middle - 400, top, 800, 520), INK, 16)
        heading, detail = self._instruction()
        # On the left, because the notice of a newly connected device covers the top right.
        left = middle - 340
        canvas.text(heading, left, top + 60, 44, heavy=True)
        canvas.text(detail, left, top + 112, 19)
        if calibrator.step:
            canvas.bar(Box(left, top + 146, 680, 8), calibrator.progress, ACCENT)
        for role, offset in _COLUMNS.items():
            self._draw_role(role, middle + offset, top + 275)
        accept, back = inputs.menu_label("accept"), inputs.menu_label("back")
        keys = f"{accept}: skip this step   ·   {back}: cancel" if calibrator.step else f"{accept}: done"
        canvas.text(keys, middle, top + 484, 17, MUTED, CENTRE)

    def _draw_role(self, role: str, x: float, y: float) -> None:
        canvas, calibrator = self.gui.canvas, self._calibrator
        found = calibrator.found.get(role)
        colour = GOOD if found else ACCENT if role == calibrator.role else faded(PAPER, 0.45)
        draw = _draw_wheel if role == "wheel" else _draw_pedal
        draw(canvas, x, y, calibrator.position(role), colour)
        canvas.text(role.capitalize(), x, y + 116, 19, colour, CENTRE)
        if found:
            canvas.paragraph(found[0].name, Box(x - 82, y + 132, 164, 44), 15, MUTED, CENTRE)


def _draw_wheel(canvas: Canvas, x: float, y: float, turn: float, colour: Colour) -> None:
    def on_the_rim(quarters: float, radius: float) -> tuple[float, float]:
        angle = (turn + quarters) * math.pi / 2
        return x + radius * math.sin(angle), y - radius * math.cos(angle)

    canvas.disc(x, y, _WHEEL_RADIUS + 7, colour, 14)
    for spoke in (1, 2, 3):
        canvas.line((x, y), on_the_rim(spoke, _WHEEL_RADIUS), colour, 12)
    canvas.disc(x, y, 22, colour)
    canvas.disc(*on_the_rim(0, _WHEEL_RADIUS), 5, INK)


def _draw_pedal(canvas: Canvas, x: float, y: float, pressed: float, colour: Colour) -> None:
    outline = Box(x - 36, y - 85, 72, 170)
    canvas.box(outline, colour, 12, 3)
    inside = outline.inset(8)
    if (height := inside.height * pressed) >= 1:
        canvas.box(Box(inside.x, inside.bottom - height, inside.width, height), colour, 6)
