"""What stands on each tab of Settings: every row's name, what it does, and its values in plain words."""

from collections.abc import Callable, Mapping
from functools import partial, reduce
from typing import Any, TypeVar

from game.config.languages.installed import AUTO, code_in_use, languages
from game.config.settings_stack import SettingsStack
from game.language import _, amount, number, percent, pgettext, unit_name
from game.physics.scalars import clamp
from game.ui.camera_names import camera_names
from game.ui.gui import Gui, Screen
from game.ui.screens.player_name import name_row
from game.ui.screens.settings.calibration import CalibrationScreen
from game.ui.screens.settings.key_table import KeyTable
from game.ui.widgets.rows import Row, chooser, toggle
from game.view.render.display import Display

T = TypeVar("T")
_SCALES = (0.5, 0.6, 0.7, 0.8, 0.9, 1.0)
_LIMITS = (30, 60, 120, 144, 240)


class Pages:
    def __init__(
        self,
        gui: Gui,
        stack: SettingsStack,
        display: Display,
        change: Callable[[str, Any], None],
        pauses: bool,
    ) -> None:
        self._gui, self._stack, self._change, self._pauses = gui, stack, change, pauses
        self._sizes = display.sizes(stack.settings.graphics.size)
        self._languages, self._of_the_system = languages(), code_in_use(AUTO)

    def tabs(self) -> list[tuple[str, str, Callable[[], list[Row]]]]:
        """Each one's name, icon and rows."""
        return [
            (_("General"), "globe", self._general),
            (_("Driving"), "car", self._driving),
            (_("Controls"), "pad", self._controls),
            (_("Graphics"), "picture", self._graphics),
            (_("Sound"), "speaker", self._sound),
            # Translators: the tab for accessibility.
            (_("Access"), "driver", self._access),
        ]

    def _value(self, key: str) -> Any:
        return reduce(getattr, key.split("."), self._stack.settings)

    def _switch(self, key: str, label: str, about: str) -> Row:
        return toggle(label, self._value(key), partial(self._change, key), about)

    def _choice(
        self, key: str, label: str, about: str, names: Mapping[T, str], other: Callable[[T], str] = str
    ) -> Row:
        """`other` names a value that only a file can set."""
        change = partial(self._change, key)
        return chooser(
            label, list(names), self._value(key), change, lambda it: names.get(it) or other(it), about
        )

    def _rate(self, key: str, label: str, about: str, rates: tuple[float, ...]) -> Row:
        """Of five rates, the nearest stands for what a file has set."""
        words = _("Very slow"), _("Slow"), _("Normal"), _("Quick"), _("Very quick")
        names, now = dict(zip(rates, words, strict=True)), self._value(key)
        nearest = min(rates, key=lambda rate: max(rate / now, now / rate))
        return chooser(label, rates, nearest, partial(self._change, key), names.__getitem__, about)

    def _slider(
        self,
        key: str,
        label: str,
        about: str,
        span: tuple[float, float, float] = (0, 1, 0.05),
        text: Callable[[float], str] = percent,
    ) -> Row:
        """`span` is the least, the most and the step."""
        (low, high, step), now = span, self._value(key)

        def move(to: float) -> None:
            self._change(key, round(clamp(round(to / step) * step, low, high), 2))

        row = Row(label, None, text(now), about, lambda by: move(now + by * step), (now - low) / (high - low))
        row.drag = lambda share: move(low + share * (high - low))
        return row

    def _leads_to(self, screen: Callable[[Gui, SettingsStack, bool], Screen], label: str, about: str) -> Row:
        gui = self._gui
        return Row(label, lambda: gui.screens.push(screen(gui, self._stack, self._pauses)), "→", about)

    def _language(self) -> Row:
        """It keeps its English name too, for someone who cannot read the rest."""
        system = _("As the system ({language})").format(language=self._languages[self._of_the_system])
        label = " · ".join(dict.fromkeys((_("Language"), "Language")))
        names = {AUTO: system, **self._languages}
        row = self._choice("player.language", label, _("The language of all the text in the game."), names)
        row.icon = "globe"
        return row

    def _general(self) -> list[Row]:
        units = {"kmh": unit_name("km/h"), "mph": unit_name("mph")}
        return [
            self._language(),
            name_row(self._gui, self._stack),
            self._choice("player.units", _("Units"), _("How speeds are shown."), units),
            self._switch("hud.hints", _("Key hints"), _("Shows a vehicle's keys until you have used them.")),
            self._switch(
                "player.unlock_all",
                _("Unlock everything"),
                _("Opens every cup, vehicle and part. What you win is still kept."),
            ),
        ]

    def _driving(self) -> list[Row]:
        levels = {
            "off": pgettext("driving assist", "Off"),
            "light": pgettext("driving assist", "Light"),
            "full": pgettext("driving assist", "Full"),
        }
        assist = {
            "off": _("Can steady your drifts and steer you off walls."),
            "light": _("Steadies drifts and steers you off walls. Your records say so."),
            "full": _("Also brakes for corners and starts your drifts. Your records say so."),
        }[self._value("controls.assist")]
        gears = {"automatic": pgettext("gearbox", "Automatic"), "manual": pgettext("gearbox", "Manual")}
        calls = {"stages": _("On stages"), "always": _("Always"), "never": _("Never")}
        return [
            self._choice("controls.assist", _("Driving assist"), assist, levels),
            self._choice("player.gearbox", _("Gearbox"), _("Whether you change gear yourself."), gears),
            self._choice(
                "hud.corner_calls",
                _("Corner arrows"),
                _("Warn of the next corner, and how tight it is."),
                calls,
            ),
            self._choice("camera.mode", _("Camera"), _("Where you see the road from."), camera_names()),
            self._rate(
                "camera.damping",
                _("Camera follow"),
                _("How quickly the camera swings round behind you."),
                (1.5, 3, 5, 10, 30),
            ),
            self._slider(
                "camera.field_of_view",
                _("Field of view"),
                _("A wider view shows more, and feels faster."),
                (30, 100, 1),
                lambda degrees: amount(degrees, "°"),
            ),
        ]

    def _controls(self) -> list[Row]:
        return [
            self._leads_to(KeyTable, _("Keys and buttons"), _("See and change what each one does.")),
            self._rate(
                "controls.steering_speed",
                _("Steering with keys"),
                _("How quickly a key turns the wheel."),
                (2, 3.5, 5, 8, 14),
            ),
            self._slider(
                "controls.dead_zone",
                _("Stick dead zone"),
                _("Raise it if the vehicle steers while you leave the stick alone."),
                (0, 0.5, 0.02),
            ),
            self._switch("controls.rumble", _("Rumble"), _("Shakes the pad in slides and crashes.")),
            self._leads_to(
                CalibrationScreen,
                _("Calibrate a wheel and pedals"),
                _("Four short steps: turn left, turn right, floor it, and brake."),
            ),
        ]

    def _graphics(self) -> list[Row]:
        automatic = pgettext("graphics", "Automatic")
        qualities = {
            "auto": automatic,
            "low": pgettext("graphics", "Low"),
            "medium": pgettext("graphics", "Medium"),
            "high": pgettext("graphics", "High"),
        }
        sizes = {size: _size_name(size) for size in self._sizes}
        scales: dict[Any, str] = {"auto": automatic, **{scale: percent(scale) for scale in _SCALES}}
        limits = {0: _("No limit"), **{limit: number(limit) for limit in _LIMITS}}
        return [
            self._choice(
                "graphics.quality", _("Quality"), _("Automatic picks the best that runs smoothly."), qualities
            ),
            self._switch("graphics.fullscreen", _("Full screen"), _("Fills the screen, with no window.")),
            self._choice(
                "graphics.size", _("Window size"), _("The width and height in pixels."), sizes, _size_name
            ),
            self._choice(
                "graphics.render_scale",
                _("World resolution"),
                _("Lower runs faster. Text and dials stay sharp."),
                scales,
                percent,
            ),
            self._switch(
                "graphics.vsync",
                _("Vertical sync"),
                _("Stops the picture tearing. Applies at the next start."),
            ),
            self._choice(
                "graphics.frame_limit",
                _("Frames a second"),
                _("A limit saves power and heat."),
                limits,
                number,
            ),
        ]

    def _sound(self) -> list[Row]:
        return [
            self._slider("audio.master", _("Overall volume"), _("Everything that you hear.")),
            self._slider("audio.engine", _("Engines"), _("Your engine and your rivals'.")),
            self._slider("audio.effects", _("Effects"), _("Tyres, crashes, the world and the menus.")),
            self._slider("audio.music", _("Music"), _("The music in menus and on the road.")),
            self._switch(
                "audio.own_music",
                _("Your own music"),
                _("Plays the files in your music folder, if it has any."),
            ),
        ]

    def _access(self) -> list[Row]:
        sizes = {"normal": pgettext("text size", "Normal"), "large": _("Large"), "largest": _("Largest")}
        toggles = {
            "accelerate": _("Hold the throttle for me"),
            "brake": _("Hold the brake for me"),
            "handbrake": _("Hold the handbrake for me"),
            "sidestep": _("Hold a sidestep for me"),
            "look_back": _("Keep looking back"),
            "rewind": _("Keep rewinding"),
        }
        how = _("Press {key} once to start, and again to stop.")
        keys = {name: self._gui.inputs.label(name) for name in toggles if name != "sidestep"}
        keys["sidestep"] = self._gui.inputs.labels("strafe_left", "strafe_right")
        return [
            self._choice("access.text_size", _("Text size"), _("Makes the words in menus larger."), sizes),
            self._slider(
                "hud.scale",
                _("Dial size"),
                _("Scales the dials, map and words that you see as you drive."),
                (0.7, 1.5, 0.05),
            ),
            self._switch(
                "access.captions",
                _("Captions"),
                _("Writes out sounds that warn you, and where they come from."),
            ),
            self._switch(
                "camera.motion",
                _("Motion and flashes"),
                _("Off stops camera shake, confetti and flashing lights."),
            ),
            *(
                self._switch(f"controls.toggles.{name}", label, how.format(key=keys[name]))
                for name, label in toggles.items()
            ),
        ]


def _size_name(size: tuple[int, int]) -> str:
    return f"{size[0]} × {size[1]}"
