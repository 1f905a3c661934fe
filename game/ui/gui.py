"""Screens, their stack, and what each of them draws on and listens to.

A screen is given the `Gui`, and beside it only the few things that it uses, such as the records.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Protocol

from game.audio.mixer import AudioFrame
from game.audio.music.player import Sting
from game.input.inputs import Inputs
from game.physics.scalars import easing
from game.profile.tour.progress import Tour
from game.ui.widgets.canvas import Box, Canvas
from game.ui.widgets.toasts import Toasts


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
    covers = False
    """Whether it hides the world, so that no track need be loaded for it."""
    hides_up_to = 0.0
    """On the canvas, from the left, if it is wider than a menu. The title's vehicle keeps clear of it."""
    takes_photos = False
    """Whether a screenshot leaves out the HUD and the menus."""

    def __init__(self, gui: "Gui") -> None:
        self.gui = gui

    @property
    def is_on_top(self) -> bool:
        return self.gui.screens[-1] is self

    def interact(self, dt: float) -> None:
        """Reads the input, and draws on `gui.canvas`."""

    def watch_files(self) -> None:
        """Called a few times a second, to notice files that were changed."""

    def close(self) -> None: ...


class ScreenStack:
    def __init__(self, inputs: Inputs) -> None:
        self._inputs, self._screens = inputs, list[Screen]()
        self.age = 0.0
        """Seconds since the top screen changed."""
        self.running = True

    def __getitem__(self, index: int) -> Screen:
        return self._screens[index]

    def __iter__(self) -> Iterator[Screen]:
        return iter(self._screens)

    def __len__(self) -> int:
        return len(self._screens)

    def push(self, screen: Screen) -> None:
        self._screens.append(screen)
        self.age, self._inputs.is_answered = 0.0, True

    def pop(self) -> None:
        self._screens.pop().close()
        self._inputs.pressed.clear()
        self.age = 0.0

    def close_menus(self) -> None:
        """All but the lowest screen."""
        while len(self) > 1:
            self.pop()

    def close_all(self) -> None:
        while self:
            self.pop()

    def replace_all(self, screen: Screen) -> None:
        self.close_all()
        self.push(screen)

    def abandon(self) -> None:
        """Drops them without closing them, after an error that may have left one broken."""
        self._screens.clear()

    def quit(self) -> None:
        self.running = False


class MenuSounds(Protocol):
    def cue(self, name: str) -> None: ...

    def sting(self, name: Sting | None) -> None: ...


@dataclass
class Gui:
    canvas: Canvas
    hud: Canvas
    """Under `canvas`, and scaled by the HUD's setting."""
    inputs: Inputs
    sounds: MenuSounds
    screens: ScreenStack
    toasts: Toasts
    show_progress: Callable[[str, float], None]
    """Draws a loading screen at once, with a label and the share that is done."""
    load_tour: Callable[[], Tour]
    """The player's progress as it is stored now, with all open if the settings say so."""
    pointer: tuple[float, float] | None = None
    """On `canvas`."""
    pointer_moved: bool = False
    back_button: Box | None = None
    """Where the footer last drew its way back."""
    motion: bool = True
    """The setting. Without it, nothing in a menu slides or fades."""
    text_scale: float = 1.0
    """Of the menus' type."""
    units: str = "kmh"
    """Of speed, as the player has chosen."""

    def eased(self, now: float, goal: float, dt: float) -> float:
        """A frame further on a highlight's way."""
        is_there = not self.motion or abs(goal - now) < 0.3
        return goal if is_there else round(now + (goal - now) * easing(35, dt), 1)

    @property
    def scroll(self) -> int:
        """Steps of the mouse wheel in this frame, downward."""
        pressed = self.inputs.keyboard.pressed
        return pressed.count("wheel_down") - pressed.count("wheel_up")


class WorldScreen(Screen):
    """It draws the world. The topmost one does, also under a menu."""

    pauses = False

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        """Moves the world on and draws it. Returns what there is to hear."""
        raise NotImplementedError

    def has_news(self) -> bool:
        """Whether work in the background has something to show. It is asked while the game idles."""
        return False
