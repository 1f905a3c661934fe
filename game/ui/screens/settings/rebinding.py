"""Waits for the key, button or axis that an action is to have."""

from collections.abc import Callable
from typing import Literal

from game.config.bindings import ACTIONS, KEY_NAMES
from game.config.settings_stack import SettingsStack
from game.config.symbols import MOUSE_RIGHT
from game.input.pad import Pad
from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.input.rebinding import ControlCatcher, rebind_key, rebind_pad
from game.language import _
from game.ui.gui import Gui, Screen
from game.ui.style import ACCENT, MUTED
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.focus import TILE
from game.ui.widgets.icons import draw_icon

Device = Literal["keys", "pad"]
_WAIT_SECONDS = 6.0


class Rebinding(Screen):
    busy = True

    def __init__(self, gui: Gui, stack: SettingsStack, action: str, device: Device, pauses: bool) -> None:
        super().__init__(gui)
        self._stack, self._action, self._device, self.pauses = stack, action, device, pauses
        self._seconds_left, self._catcher = _WAIT_SECONDS, ControlCatcher()

    def interact(self, dt: float) -> None:
        self._seconds_left -= dt
        self._draw()
        inputs = self.gui.inputs
        key = next((key for key in inputs.keyboard.pressed if key in KEY_NAMES), None)
        if self._device == "pad" and (caught := self._catcher.update(inputs.live_pads, dt)):
            self._bind_the_pad(*caught)
        elif self._device == "keys" and key and (key != "escape" or self._action == "pause"):
            changes = rebind_key(self._stack.settings.controls.bindings, self._action, key)
            self._save(changes, changes, inputs.key_label)
        elif self._seconds_left > 0 and not self._is_cancelled():
            return
        else:
            self.gui.sounds.cue("menu_back")
        self.gui.screens.pop()

    def _is_cancelled(self) -> bool:
        """Any of a pad's buttons may be the one that is wanted, so none of them cancels."""
        inputs = self.gui.inputs
        by_hand = not {"escape", "mouse1", "mouse3"}.isdisjoint(inputs.keyboard.pressed)
        return by_hand or (self._device == "keys" and "back" in inputs.moves)

    def _bind_the_pad(self, pad: Pad, name: str) -> None:
        changes = rebind_pad(self._stack.settings.controls.bindings, self._action, name, pad)
        shown = {
            action: [each for each in names if pad.has(control(each))] for action, names in changes.items()
        }
        self._save(changes, shown, lambda each: pad_label(control(each), pad.device.model))

    def _save(
        self, changes: dict[str, list[str]], shown: dict[str, list[str]], label: Callable[[str], str]
    ) -> None:
        """Says what each action that lost its key or button has now."""
        gui = self.gui
        for action, names in shown.items():
            if action != self._action:
                words = _("That was in use. “{action}” now has {key}.")
                words = words if names else _("That was in use. “{action}” now has nothing.")
                key = " ".join(map(label, names))
                gui.toasts.show(words.format(action=_(ACTIONS[action]), key=key), important=False)
        gui.sounds.cue("menu_select")
        settings = {f"controls.bindings.{each}.{self._device}": names for each, names in changes.items()}
        gui.toasts.show(*self._stack.save(settings))

    def _instruction(self) -> str:
        if self._device == "keys":
            return _("Press the key that you want.")
        if self.gui.inputs.pads.all:
            return _("Press a button, or move a stick, wheel or pedal.")
        return _("Plug in a pad or a wheel first.")

    def _draw(self) -> None:
        canvas, inputs, scale = self.gui.canvas, self.gui.inputs, self.gui.text_scale
        middle, y, room = canvas.width / 2, canvas.height / 2, 700
        canvas.cover()
        canvas.box(Box(middle - 380, y - 150, 760, 300), TILE, 16)
        draw_icon(canvas, self._device, middle, y - 98, 48, ACCENT)
        canvas.text(_(ACTIONS[self._action]), middle, y - 36, 38, align=CENTRE, heavy=True, room=room)
        canvas.text(self._instruction(), middle, y + 18, round(20 * scale), align=CENTRE, room=room)
        canvas.bar(Box(middle - 160, y + 62, 320, 6), self._seconds_left / _WAIT_SECONDS, ACCENT)
        takes_escape = (self._action, self._device) == ("pause", "keys")
        key = MOUSE_RIGHT if takes_escape else inputs.key_label("escape")
        key = inputs.menu_label("back") if self._device == "keys" and inputs.on_pad else key
        words = _("To leave it as it is, press {key} or wait.").format(key=key)
        canvas.text(words, middle, y + 104, round(16 * scale), MUTED, CENTRE, room=room)
