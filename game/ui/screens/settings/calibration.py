"""Leads the player through calibrating a wheel and pedals, and then lets them try the result."""

import math

from game.config.settings_stack import SettingsStack
from game.input.calibrator import Calibrator
from game.input.rebinding import bind_roles
from game.language import _, translatable
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, GOOD, INK, MUTED, PAPER, Colour, faded
from game.ui.widgets.awards import draw_tick
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.focus import TILE
from game.ui.widgets.footer import FOOTER, run_footer

_INSTRUCTIONS = {
    "left": (
        translatable("Turn left"),
        translatable("As far as you want full lock to be, and hold it there."),
    ),
    "right": (translatable("Turn right"), translatable("Just as far the other way, and hold it there.")),
    "accelerator": (
        translatable("Floor it"),
        translatable("Press the accelerator all the way, and hold it."),
    ),
    "brake": (
        translatable("Step on the brake"),
        translatable("As hard as you ever will, and hold it there."),
    ),
}
_ROLES = {
    "wheel": translatable("Steering wheel"),
    "brake": translatable("Brake pedal"),
    "accelerator": translatable("Accelerator"),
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
        if self._draw() or ("accept" in moves and not step):
            gui.screens.pop()
            return
        if "accept" in moves:
            calibrator.skip()
        calibrator.update(gui.inputs.live_pads, dt)
        if calibrator.step != step:
            gui.sounds.cue("menu_select")
            if not calibrator.step and calibrator.found:
                self._save()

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
                return _("Calibrated"), _("It is saved. Try the wheel and the pedals here.")
            return _("Nothing changed"), _("Every step was skipped.")
        if all(pad.is_gamepad for pad in self.gui.inputs.pads.all):
            return _("Plug in a wheel or pedals"), _("A pad needs no calibration.")
        if calibrator.awaits_release:
            return _("Let the pedal go"), _("Take your foot off it.")
        heading, detail = _INSTRUCTIONS[calibrator.step]
        return _(heading), _(detail)

    def _draw(self) -> bool:
        """Returns whether the player leaves."""
        gui, canvas, step = self.gui, self.gui.canvas, self._calibrator.step
        middle, top = canvas.width / 2, canvas.height / 2 - 270
        canvas.cover()
        canvas.box(Box(middle - 400, top, 800, 550), TILE, 16)
        heading, detail = self._instruction()
        # On the left, because the notice of a newly connected device covers the top right.
        left = middle - 340
        canvas.text(heading, left, top + 80, 40, heavy=True, room=680)
        canvas.text(detail, left, top + 128, round(19 * gui.text_scale), room=680)
        if step:
            count = _("Step {number} of {count}")
            count = count.format(number=list(_INSTRUCTIONS).index(step) + 1, count=len(_INSTRUCTIONS))
            canvas.text(count, left, top + 36, 16, MUTED)
            canvas.bar(Box(left, top + 160, 680, 8), self._calibrator.progress, ACCENT)
        for role, offset in _COLUMNS.items():
            self._draw_role(role, middle + offset, top + 290)
        skip = [(gui.inputs.menu_label("accept"), _("Skip this step"))] if step else []
        return run_footer(gui, Box(left, top + 496, 680, FOOTER), skip, _("Cancel") if step else _("Done"))

    def _draw_role(self, role: str, x: float, y: float) -> None:
        canvas, calibrator = self.gui.canvas, self._calibrator
        found = calibrator.found.get(role)
        colour = GOOD if found else ACCENT if role == calibrator.role else faded(PAPER, 0.45)
        draw = _draw_wheel if role == "wheel" else _draw_pedal
        draw(canvas, x, y, calibrator.position(role), colour)
        canvas.text(_(_ROLES[role]), x, y + 116, 19, colour, CENTRE, room=170)
        if found:
            draw_tick(canvas, x, y - 102, True)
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
