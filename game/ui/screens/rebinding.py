"""Waits for the key, button or axis that an action is to have."""

from collections.abc import Callable

from game.config.bindings import ACTIONS, KEY_NAMES
from game.config.settings_stack import SettingsStack
from game.input.pad_labels import pad_label
from game.input.pad_names import control
from game.input.rebinding import ControlCatcher, rebind_key, rebind_pad
from game.ui.gui import Gui, Screen
from game.ui.style import MUTED, SOLID
from game.ui.widgets.canvas import CENTRE, Box

_WAIT_SECONDS = 6.0


class Rebinding(Screen):
    busy = True

    def __init__(self, gui: Gui, stack: SettingsStack, action: str, pauses: bool) -> None:
        super().__init__(gui)
        self._stack, self._action, self.pauses = stack, action, pauses
        self._seconds_left, self._catcher = _WAIT_SECONDS, ControlCatcher()

    def interact(self, dt: float) -> None:
        self._seconds_left -= dt
        self._draw()
        inputs, bindings = self.gui.inputs, self._stack.settings.controls.bindings
        key = next((key for key in inputs.keyboard.pressed if key in KEY_NAMES), None)
        caught = self._catcher.update(inputs.live_pads, dt)
        if key and (key != "escape" or self._action == "pause"):
            changes = rebind_key(bindings, self._action, key)
            self._report(changes, inputs.keyboard.label, "no key")
            self._save("keys", changes)
        elif caught:
            pad, name = caught
            changes = rebind_pad(bindings, self._action, name, pad)
            on_this_device = {
                action: [each for each in names if pad.has(control(each))]
                for action, names in changes.items()
            }
            nothing = f"nothing on {pad.name}"
            self._report(on_this_device, lambda each: pad_label(control(each), pad.device.model), nothing)
            self._save("pad", changes)
        if key or caught or self._seconds_left <= 0 or "mouse3" in inputs.keyboard.pressed:
            self.gui.screens.pop()

    def _draw(self) -> None:
        canvas = self.gui.canvas
        middle, y = canvas.width / 2, canvas.height / 2
        canvas.box(Box(middle - 300, y - 90, 600, 180), SOLID, 16)
        canvas.text(ACTIONS[self._action], middle, y - 40, 36, align=CENTRE, heavy=True)
        canvas.text("Press a key or a button, or move an axis.", middle, y + 12, 19, align=CENTRE)
        wait = f"Wait {self._seconds_left:.0f} s to leave it as it is."
        canvas.text(wait, middle, y + 46, 16, MUTED, CENTRE)

    def _report(self, changes: dict[str, list[str]], label: Callable[[str], str], nothing: str) -> None:
        """Says what each action that lost its key or control has now."""
        for action, names in changes.items():
            if action != self._action:
                has = " and ".join(map(label, names)) or nothing
                self.gui.toasts.show(f'That was in use. "{ACTIONS[action]}" now has {has}.', important=False)

    def _save(self, device: str, changes: dict[str, list[str]]) -> None:
        settings = {f"controls.bindings.{each}.{device}": changes[each] for each in changes}
        self.gui.toasts.show(*self._stack.save(settings))
