"""The pages of settings."""

from functools import partial
from typing import Any

from game.config.bindings import ACTIONS, Bindings
from game.config.settings_stack import SettingsStack
from game.config.spec import Declaration, declarations
from game.ui.gui import Gui
from game.ui.screens.calibration import CalibrationScreen
from game.ui.screens.player_name import name_row
from game.ui.screens.rebinding import Rebinding
from game.ui.style import SPEED_UNITS, words
from game.ui.widgets.menu import MenuScreen, Row, chooser
from game.ui.widgets.sliders import row_for
from game.view.render.display import Display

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
        "controls.assist": "Driving assist",
        "player.gearbox": "Gearbox",
        "player.unlock_all": "Unlock everything",
        "controls.steering_speed": "Key steering",
        "controls.dead_zone": "Dead zone",
        "controls.rumble": "Rumble",
    },
    "Comfort and units": {
        "camera.motion": "Shake, roll, bob",
        "camera.field_of_view": "Field of view",
        "hud.scale": "HUD size",
        "hud.hints": "Hints",
        "hud.corner_calls": "Corner arrows",
        "player.units": "Units",
    },
    "Player": {},
}
_ASSISTS = {
    "off": "No help. Light and Full steady your drifts and steer you off walls.",
    "light": "Steadies your drifts, and steers you off walls at the last moment. Your records say so.",
    "full": "Helps sooner, brakes for corners, and starts your drifts as you steer in. Your records say so.",
}
_SCALES: tuple[float | str, ...] = ("auto", 0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_LIMITS = (0, 30, 60, 120, 144, 240)
_SAVE_AFTER = 0.3


def _scale_name(scale: float | str) -> str:
    return "Auto" if isinstance(scale, str) else f"{scale:.0%}"


class SettingsScreen(MenuScreen):
    heading, width, row_height, text_size = "Settings", 520, 40, 19

    def __init__(self, gui: Gui, stack: SettingsStack, display: Display, pauses: bool) -> None:
        super().__init__(gui, pauses)
        self._stack, self._display = stack, display
        self._page, self._unsaved, self._still_for = "Camera", dict[str, Any](), 0.0
        self._first_size = stack.settings.graphics.size

    def _change(self, key: str, value: Any) -> None:
        self._stack.change(key, value)
        self._unsaved[key], self._still_for = value, 0.0

    def close(self) -> None:
        if self._unsaved:
            self.gui.toasts.show(*self._stack.save(self._unsaved))
            self._unsaved = {}

    def interact(self, dt: float) -> None:
        self._still_for += dt
        if self._still_for > _SAVE_AFTER:
            self.close()
        super().interact(dt)

    def rows(self) -> list[Row]:
        declared = {each.key: each for each in declarations(self._stack.settings)}
        turn_to = partial(setattr, self, "_page")
        rows = [chooser("", list(_PAGES), self._page, turn_to, str, "Left and right turn the page.")]
        for key, label in _PAGES[self._page].items():
            rows.append(self._row(declared[key], label))
        if self._page == "Player":
            rows.insert(1, name_row(self.gui, self._stack))
        if self._page == "Controls":
            rows += [self._calibration_row(), *map(self._binding_row, ACTIONS)]
            restore = partial(self._change, "controls.bindings", Bindings().model_dump())
            rows.append(Row("Restore the default keys", restore))
        return [*rows, self.back_row()]

    def _row(self, setting: Declaration, label: str) -> Row:
        change, value, about = partial(self._change, setting.key), setting.value, setting.description
        match setting.key:
            case "graphics.size":
                sizes = self._display.sizes(self._first_size)
                return chooser(label, sizes, value, change, lambda size: f"{size[0]} × {size[1]}", about)
            case "graphics.render_scale":
                about = "Fewer pixels for the world draw faster. The HUD stays sharp."
                return chooser(label, _SCALES, value, change, _scale_name, about)
            case "graphics.frame_limit":
                about = "The most frames a second."
                return chooser(label, _LIMITS, value, change, lambda limit: str(limit or "None"), about)
            case "controls.assist":
                return chooser(label, setting.choices, value, change, words, _ASSISTS[value])
            case "player.units":
                units = setting.choices
                return chooser(label, units, value, change, lambda unit: SPEED_UNITS[unit][0], about)
        return row_for(setting, label, change)

    def _calibration_row(self) -> Row:
        screen = partial(CalibrationScreen, self.gui, self._stack, self.pauses)
        about = "Turn left, turn right, floor it and brake. They may be separate devices."
        return self.row_to("Calibrate a wheel and pedals", screen, about=about)

    def _binding_row(self, action: str) -> Row:
        gui, binding = self.gui, getattr(self._stack.settings.controls.bindings, action)
        names = [*map(gui.inputs.keyboard.label, binding.keys), gui.inputs.pad_label(action)]
        about = "Choose it, then press a key or a button, or move a stick, wheel or pedal."
        screen = partial(Rebinding, gui, self._stack, action, self.pauses)
        return self.row_to(ACTIONS[action], screen, "  ·  ".join(filter(None, names)) or "None", about)
