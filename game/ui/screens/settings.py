"""The pages of settings."""

from functools import partial
from typing import Any

from game.config.bindings import ACTIONS, Bindings
from game.config.spec import declarations
from game.ui.screens.calibration import CalibrationScreen
from game.ui.screens.rebinding import Rebinding
from game.ui.shell import Shell
from game.ui.style import SPEED_UNITS
from game.ui.widgets.menu import MenuScreen, Row, chooser
from game.ui.widgets.sliders import row_for

_PAGES = {
    "Camera": {"camera.mode": "Camera", "camera.damping": "Damping", "camera.field_of_view": "Field of view"},
    "Graphics": {
        "graphics.quality": "Quality",
        "graphics.size": "Window",
        "graphics.render_scale": "Render scale",
        "graphics.fullscreen": "Full screen",
        "graphics.vsync": "Vertical sync",
        "graphics.frame_limit": "Frame limit",
    },
    "Sound": {
        "audio.master": "Master",
        "audio.engine": "Engines",
        "audio.effects": "Effects",
        "audio.music": "Music",
        "audio.own_music": "Your own music",
    },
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
_SCALES: tuple[float | str, ...] = ("auto", 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_LIMITS = (0, 30, 60, 120, 144, 240)
_SAVE_AFTER = 0.3


def _scale_name(scale: float | str) -> str:
    return "Auto" if isinstance(scale, str) else f"{scale:.0%}"


class SettingsScreen(MenuScreen):
    heading, width, row_height, text_size = "Settings", 520, 40, 19

    def __init__(self, shell: Shell, pauses: bool = True) -> None:
        super().__init__(shell, pauses)
        self._page, self._unsaved, self._still_for = "Camera", dict[str, Any](), 0.0
        self._first_size = shell.settings.graphics.size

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
                        self.shell.window.display.sizes(self._first_size),
                        each.value,
                        change,
                        lambda size: f"{size[0]} × {size[1]}",
                        each.description,
                    )
                )
            elif key == "graphics.render_scale":
                about = "Fewer pixels for the world draw faster. The HUD stays sharp."
                rows.append(chooser(label, _SCALES, each.value, change, _scale_name, about))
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
            rows += [self._calibration_row(), *map(self._binding_row, ACTIONS)]
            rows.append(
                Row(
                    "Restore the default keys",
                    partial(self._change, "controls.bindings", Bindings().model_dump()),
                )
            )
        return [*rows, self.back_row()]

    def _calibration_row(self) -> Row:
        return Row(
            "Calibrate a wheel and pedals",
            lambda: self.shell.push(CalibrationScreen(self.shell, self.pauses)),
            about="Turn left, turn right, floor it and brake. They may be separate devices.",
        )

    def _binding_row(self, action: str) -> Row:
        shell, binding = self.shell, getattr(self.shell.settings.controls.bindings, action)
        names = [*map(shell.inputs.keyboard.label, binding.keys), shell.inputs.pad_label(action)]
        about = "Choose it, then press a key or a button, or move a stick, wheel or pedal."
        return Row(
            ACTIONS[action],
            lambda: shell.push(Rebinding(shell, action, self.pauses)),
            "  ·  ".join(filter(None, names)) or "None",
            about,
        )
