"""The settings, and the rebinding of every action."""

from functools import partial
from typing import Any

from game.config.bindings import ACTIONS, Bindings
from game.config.spec import declarations
from game.input.inputs import pad_label
from game.ui.shell import Screen, Shell
from game.ui.style import MUTED, SOLID, SPEED_UNITS
from game.ui.widgets.canvas import CENTRE, Box
from game.ui.widgets.menu import MenuScreen, Row, chooser
from game.ui.widgets.sliders import row_for

_PAGES = {
    "Camera": {"camera.mode": "Camera", "camera.damping": "Damping", "camera.field_of_view": "Field of view"},
    "Graphics": {
        "graphics.quality": "Quality",
        "graphics.size": "Window",
        "graphics.fullscreen": "Full screen",
        "graphics.vsync": "Vertical sync",
        "graphics.frame_limit": "Frame limit",
    },
    "Sound": {"audio.master": "Master", "audio.engine": "Engines", "audio.effects": "Effects"},
    "Controls": {
        "player.gearbox": "Gearbox",
        "controls.steering_speed": "Key steering",
        "controls.dead_zone": "Dead zone",
        "controls.rumble": "Rumble",
    },
    "Comfort and units": {
        "camera.motion": "Shake, roll, bob",
        "camera.field_of_view": "Field of view",
        "hud.scale": "HUD size",
        "hud.hints": "Hints",
        "player.units": "Units",
    },
}
_SIZES = ((1024, 768), (1280, 720), (1600, 900), (1920, 1080), (2560, 1080), (2560, 1440), (3840, 2160))
_LIMITS = (0, 30, 60, 120, 144, 240)
_SAVE_AFTER = 0.3
_PATIENCE = 6.0


class SettingsScreen(MenuScreen):
    heading, width, row_height, text_size = "Settings", 520, 40, 19

    def __init__(self, shell: Shell, pauses: bool = True) -> None:
        super().__init__(shell, pauses)
        self._page, self._unsaved, self._still_for = "Camera", dict[str, Any](), 0.0

    def _change(self, key: str, value: Any) -> None:
        self.shell.stack.change(key, value)
        self._unsaved[key], self._still_for = value, 0.0

    def close(self) -> None:
        if self._unsaved:
            self.shell.tell(*self.shell.stack.save(self._unsaved))
            self._unsaved = {}

    def interact(self, dt: float) -> None:
        self._still_for += dt
        if self._still_for > _SAVE_AFTER:
            self.close()
        super().interact(dt)

    def rows(self) -> list[Row]:
        declared = {each.key: each for each in declarations(self.shell.settings)}
        rows = [
            chooser(
                "",
                list(_PAGES),
                self._page,
                partial(setattr, self, "_page"),
                str,
                "Left and right turn the page.",
            )
        ]
        for key, label in _PAGES[self._page].items():
            each, change = declared[key], partial(self._change, key)
            if key == "graphics.size":
                rows.append(
                    chooser(
                        label,
                        _SIZES,
                        each.value,
                        change,
                        lambda size: f"{size[0]} × {size[1]}",
                        each.description,
                    )
                )
            elif key == "graphics.frame_limit":
                rows.append(
                    chooser(
                        label,
                        _LIMITS,
                        each.value,
                        change,
                        lambda limit: str(limit or "None"),
                        "The most frames a second.",
                    )
                )
            elif key == "player.units":
                rows.append(
                    chooser(
                        label,
                        each.choices,
                        each.value,
                        change,
                        lambda unit: SPEED_UNITS[unit][0],
                        each.description,
                    )
                )
            else:
                rows.append(row_for(each, label, change))
        if self._page == "Controls":
            rows += [self._binding_row(action) for action in ACTIONS]
            rows.append(
                Row(
                    "Restore the default keys",
                    partial(self._change, "controls.bindings", Bindings().model_dump()),
                )
            )
        return [*rows, self.back_row()]

    def _binding_row(self, action: str) -> Row:
        shell, binding = self.shell, getattr(self.shell.settings.controls.bindings, action)
        names = [*map(shell.inputs.keyboard.label, binding.keys), *map(pad_label, binding.pad[:1])]
        about = "Choose it, then press a key or a button, or move a stick, wheel or pedal."
        return Row(
            ACTIONS[action],
            lambda: shell.push(Rebinding(shell, action, self.pauses)),
            "  ·  ".join(names) or "None",
            about,
        )


class Rebinding(Screen):
    """Waits for a key, button or axis. An action that had it gets this one's old one in exchange."""

    busy = True

    def __init__(self, shell: Shell, action: str, pauses: bool) -> None:
        super().__init__(shell)
        self._action, self.pauses, self._left, self._rests = (
            action,
            pauses,
            _PATIENCE,
            dict(shell.inputs.axes),
        )

    def interact(self, dt: float) -> None:
        shell, canvas = self.shell, self.shell.canvas
        self._left -= dt
        middle, y = canvas.width / 2, canvas.height / 2
        canvas.box(Box(middle - 300, y - 90, 600, 180), SOLID, 16)
        canvas.text(ACTIONS[self._action], middle, y - 40, 36, align=CENTRE, heavy=True)
        canvas.text("Press a key or a button, or move an axis.", middle, y + 12, 19, align=CENTRE)
        canvas.text(f"Wait {self._left:.0f} s to leave it as it is.", middle, y + 46, 16, MUTED, CENTRE)
        caught = shell.inputs.caught(self._rests)
        if caught and (caught[1] != "escape" or self._action == "pause"):
            self._bind(*caught)
        if caught or self._left <= 0 or "mouse3" in shell.inputs.keyboard.pressed:
            shell.pop()

    def _bind(self, device: str, name: str) -> None:
        bound = {action: getattr(each, device) for action, each in self.shell.settings.controls.bindings}
        old = bound[self._action]
        changes = {self._action: [name, *(each for each in old[1:] if each != name)]}
        for action, names in bound.items():
            if action != self._action and name in names:
                changes[action] = [each for each in names if each != name] or list(old[:1])
                self.shell.tell(f"It was taken from: {ACTIONS[action]}.", important=False)
        self.shell.tell(
            *self.shell.stack.save(
                {f"controls.bindings.{action}.{device}": names for action, names in changes.items()}
            )
        )
