"""Every action with its keys and its pad's button, in groups. Choosing a cell changes it."""

from game.config.bindings import ACTIONS, Bindings
from game.config.settings_stack import SettingsStack
from game.language import _, translatable
from game.ui.gui import Gui
from game.ui.screens.settings.rebinding import Device, Rebinding
from game.ui.style import ACCENT, INK, MUTED, PAPER, faded
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import TILE, cells
from game.ui.widgets.page import PageScreen
from game.ui.widgets.prompts import Prompt

_COLUMNS: tuple[dict[str, tuple[str, ...]], ...] = (
    {
        translatable("Driving"): (
            *("accelerate", "brake", "left", "right", "handbrake"),
            *("strafe_left", "strafe_right", "shift_up", "shift_down"),
        ),
        translatable("Camera"): ("camera", "look_back", "screenshot"),
    },
    {
        translatable("During a run"): ("pause", "reset", "rewind", "restart"),
        translatable("Exploring"): ("interact", "map", "call", "signal"),
        translatable("Tuning"): ("garage", "try_again", "xray", "graph"),
    },
)
_ABOUT = {
    "reset": translatable("Puts you back on the road. The clock runs on."),
    "rewind": translatable("Takes back the last few seconds while you hold it."),
    "restart": translatable("Begins the run again from the start line."),
    "try_again": translatable("Drives your last seconds again with the tune that you have now."),
    "xray": translatable("Shows the forces on your vehicle."),
    **dict.fromkeys(("strafe_left", "strafe_right"), translatable("For walkers and hover craft.")),
}
_LINES = 15
_RESTORE = "restore"


class KeyTable(PageScreen):
    def __init__(self, gui: Gui, stack: SettingsStack, pauses: bool) -> None:
        super().__init__(gui)
        self._stack, self.pauses, self._asks = stack, pauses, False
        self.focus.key = "accelerate", "pad" if gui.inputs.on_pad else "keys"

    def prompts(self) -> list[Prompt]:
        return [(self.gui.inputs.click_label(), _("Select") if self.focus.key == _RESTORE else _("Change"))]

    def fill(self, box: Box, dt: float) -> None:
        self.heading = _("Keys and buttons")
        height = box.height / _LINES
        for groups, column in zip(_COLUMNS, cells(box._replace(height=height - 4), 2, gap=36), strict=True):
            line = column
            for name, actions in groups.items():
                self._draw_heading(_(name), line)
                for action in actions:
                    line = line.moved(0, height)
                    self._run_line(action, line)
                line = line.moved(0, height)
        self._run_restore(Box(box.x, box.bottom - height + 4, box.width / 2 - 18, height - 4))

    def label(self, action: str, device: Device) -> str:
        inputs = self.gui.inputs
        if device == "pad":
            return inputs.pad_label(action)
        return " ".join(map(inputs.key_label, getattr(self._stack.settings.controls.bindings, action).keys))

    def _draw_heading(self, name: str, line: Box) -> None:
        canvas, scale, pad = self.gui.canvas, self.gui.text_scale, self.gui.inputs.in_hand
        keys, buttons = _places(line).values()
        y = line.centre_y + 3
        canvas.text(name, line.x, y, round(18 * scale), ACCENT, heavy=True, room=keys.x - line.x - 8)
        device = _("Wheel") if pad and not pad.is_gamepad else _("Pad")
        for words, place in ((_("Keyboard"), keys), (device, buttons)):
            canvas.text(words, place.centre_x, y, round(14 * scale), MUTED, CENTRE, room=place.width)

    def _run_line(self, action: str, line: Box) -> None:
        gui, canvas, size = self.gui, self.gui.canvas, round(17 * self.gui.text_scale)
        places = _places(line)
        name = line._replace(width=places["keys"].x - line.x - 4)
        canvas.box(name, faded(TILE, 0.5), 7)
        canvas.text(_(ACTIONS[action]), name.x + 10, name.centre_y, size, room=name.width - 14)
        for device, place in places.items():
            spot = self.focus.spot((action, device), place, _(_ABOUT.get(action, "")))
            canvas.box(place, ACCENT if spot.has_focus else TILE, 7)
            colour, label = INK if spot.has_focus else PAPER, self.label(action, device) or "–"
            canvas.text(label, place.centre_x, place.centre_y, size + 1, colour, CENTRE, room=place.width - 8)
            if spot.pressed:
                gui.screens.push(Rebinding(gui, self._stack, action, device, self.pauses))

    def _run_restore(self, box: Box) -> None:
        """It takes two presses, because it throws the player's own away."""
        self._asks &= self.focus.key == _RESTORE
        label = (
            _("Press again to restore them all") if self._asks else _("Restore the usual keys and buttons")
        )
        if self.focus.button(_RESTORE, box, label, "undo"):
            if self._asks:
                self.gui.toasts.show(*self._stack.save({"controls.bindings": Bindings().model_dump()}))
            self._asks = not self._asks


def _places(line: Box) -> dict[Device, Box]:
    keys, pad = 0.26 * line.width, 0.19 * line.width
    return {
        "keys": line._replace(x=line.right - pad - 4 - keys, width=keys),
        "pad": line._replace(x=line.right - pad, width=pad),
    }
