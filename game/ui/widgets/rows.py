"""What a line of a menu, or a tile, says and does."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from panda3d.core import Texture

from game.language import pgettext
from game.ui.gui import Gui
from game.ui.widgets.canvas import Box

T = TypeVar("T")


@dataclass(slots=True)
class Row:
    label: str
    act: Callable[[], object] | None = None
    value: str = ""
    about: str = ""
    step: Callable[[int], object] | None = None
    share: float | None = None
    """Where a slider stands, from 0 to 1."""
    drag: Callable[[float], object] | None = None
    notches: int = 0
    """With some, the slider has so many to each side of its middle, and `value` names its right end."""
    icon: str = ""
    is_on: bool | None = None
    """Of a switch."""
    picture: Texture | None = None
    art: Callable[[Box], None] | None = None
    """It draws in place of a picture. Only a tile shows either."""


def press(gui: Gui, row: Row) -> None:
    """Whatever a row leads to, bad input on the way is only a notice."""
    if row.act:
        gui.toasts.attempt(row.act)


def chooser(
    label: str,
    options: Sequence[T],
    now: T,
    choose: Callable[[T], object],
    name: Callable[[T], str],
    about: str = "",
) -> Row:
    def step(by: int) -> None:
        choose(options[(options.index(now) + by) % len(options) if now in options else 0])

    return Row(label, lambda: step(1), name(now), about, step)


def toggle(label: str, now: bool, choose: Callable[[bool], object], about: str = "") -> Row:
    value = pgettext("a switch", "On") if now else pgettext("a switch", "Off")
    return Row(label, lambda: choose(not now), value, about, lambda _by: choose(not now), is_on=now)
