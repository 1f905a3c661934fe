"""What every screen has to hand: the window, the input, the settings, and the stack of screens."""

import sys
from collections.abc import Callable

from game.audio.mixer import Mixer
from game.config.settings import GraphicsSettings, Settings
from game.config.settings_stack import SettingsStack
from game.files.errors import InputError
from game.files.paths import player_folder
from game.files.storage import dated_path
from game.input.inputs import Inputs
from game.input.keyboard import Keyboard
from game.input.pads import ConnectedPads
from game.profile.records import Records
from game.ui.style import ACCENT, FAINT, INK
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.widgets.toasts import Toasts
from game.view.display import Display, display_of, open_pipe
from game.view.window import Window


class Screen:
    """The top one takes the input."""

    pauses = True
    """Whether the world stands still under it."""
    drives = False
    """Whether the player goes on driving under it."""
    has_menu = True
    typing = False
    """Whether the letters are text, and so do not move in the menu."""
    busy = False
    """Whether it changes by itself, so that the game must not idle."""

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def interact(self, dt: float) -> None:
        """Reads the input, and draws on `shell.canvas`."""

    def watch_files(self) -> None: ...

    def close(self) -> None: ...


def _suit_the_screen(stack: SettingsStack, display: Display) -> None:
    """Only if nobody has chosen a size. It is not saved, because the next screen may be another."""
    usual = GraphicsSettings().size
    if stack.source("graphics.size") == str(stack.shipped_path) and stack.settings.graphics.size == usual:
        stack.change("graphics.size", display.first_size(usual))


class Shell:
    def __init__(self, stack: SettingsStack) -> None:
        # First, so that SDL loads while the window opens.
        pads = ConnectedPads()
        pipe = open_pipe()
        _suit_the_screen(stack, display_of(pipe))
        self.stack, self.window = stack, Window(pipe, stack.settings.graphics)
        self.hud, self.canvas, self.notes = (Canvas(self.window, sort) for sort in (10, 20, 30))
        self.inputs = Inputs(Keyboard(self.window.output), pads)
        self.mixer, self.toasts = Mixer(), Toasts()
        self.records = Records(stack.notices)
        self.keys_used: set[tuple[str, str]] = set()
        """Each kind of vehicle's actions that the player has tried, and so needs no card for."""
        self.password = ""
        """For network games. It is never saved."""
        self.screens: list[Screen] = []
        self.screen_age = 0.0
        """Seconds since the top screen changed."""
        self.running = True
        self.pointer: tuple[float, float] | None = None
        """On `canvas`."""
        self.pointer_moved = False

    @property
    def settings(self) -> Settings:
        return self.stack.settings

    def tell(self, *notices: str, important: bool = True) -> None:
        for notice in notices:
            self.toasts.add(notice)
            if important:
                print(notice, file=sys.stderr)

    def attempt(self, action: Callable[[], object]) -> bool:
        """Bad input in a running game is a notice, and play goes on."""
        try:
            action()
        except InputError as error:
            self.tell(str(error))
            return False
        return True

    def push(self, screen: Screen) -> None:
        self.screens.append(screen)
        self.screen_age = 0.0

    def pop(self) -> None:
        self.screens.pop().close()
        self.inputs.pressed.clear()
        self.screen_age = 0.0

    def close_the_menus(self) -> None:
        while len(self.screens) > 1:
            self.pop()

    def begin(self, screen: Screen) -> None:
        """In place of all the others."""
        self.close_all()
        self.push(screen)

    def close_all(self) -> None:
        while self.screens:
            self.pop()

    def quit(self) -> None:
        self.running = False

    def show_progress(self, label: str, share: float) -> None:
        canvas = self.notes
        canvas.begin()
        canvas.box(Box(-canvas.bleed - 2, -2, canvas.width + 2 * canvas.bleed + 4, canvas.height + 4), INK, 0)
        middle, y = canvas.width / 2, canvas.height / 2
        canvas.text(fitted(label, 44, 860, True), middle, y - 30, 44, align=CENTRE, heavy=True)
        canvas.box(Box(middle - 180, y + 24, 360, 6), FAINT)
        canvas.box(Box(middle - 180, y + 24, 360 * share, 6), ACCENT)
        canvas.end()
        self.window.draw_loading_screen(self.notes.sort)

    def screenshot(self, bare: bool = False) -> None:
        """`bare` leaves out the HUD and the menus."""
        path = dated_path(player_folder() / "screenshots", "sidestep", ".png")
        for canvas in (self.notes, self.hud, self.canvas) if bare else (self.notes,):
            canvas.blank()
        if self.attempt(lambda: self.window.save_screenshot(path)):
            self.tell(f"Saved {path}", important=False)
