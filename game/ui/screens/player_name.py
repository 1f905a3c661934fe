"""The player's name: asked for once, and changed from a row."""

from functools import partial

from game.config.settings import UNNAMED
from game.config.settings_stack import SettingsStack
from game.language import _
from game.net.messages import MAX_NAME
from game.ui.gui import Gui
from game.ui.screens.boards.rows import shown_name
from game.ui.screens.naming import Naming
from game.ui.widgets.rows import Row

_KEY = "network.name"


def _rename(gui: Gui, stack: SettingsStack, name: str) -> None:
    gui.toasts.show(*stack.save({_KEY: name or UNNAMED}))


def _about() -> str:
    return _("Your name stands on the boards, in the runs that you send to friends, and in network games.")


def name_row(gui: Gui, stack: SettingsStack) -> Row:
    name = stack.settings.network.name
    offer = "" if name == UNNAMED else name
    naming = partial(Naming, gui, _("Your name"), offer, partial(_rename, gui, stack), MAX_NAME)
    return Row(_("Your name"), lambda: gui.screens.push(naming()), shown_name(name), _about())


def ask_for_a_name(gui: Gui, stack: SettingsStack) -> None:
    """Unless one has been set. Skipping sets the usual one."""
    if stack.source(_KEY) in (str(stack.shipped_path), "default") and stack.settings.network.name == UNNAMED:
        _rename(gui, stack, UNNAMED)
        accept = partial(_rename, gui, stack)
        gui.screens.push(
            Naming(gui, _("What is your name?"), "", accept, MAX_NAME, _("Save"), _("Skip"), _about())
        )
