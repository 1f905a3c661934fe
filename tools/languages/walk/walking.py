"""Opens the game for a walk, and words what the walk found."""

import os
import random
import socket
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

from game.app.app import App
from game.app.navigator import Navigator
from game.app.play.screen import Activity
from game.config.languages.installed import own_folder
from game.config.settings_stack import SettingsStack
from game.config.symbols import spelled
from game.engine_setup import set_up_engine
from game.ui.gui import Screen
from game.ui.looks.bench import Page
from tools.languages import pseudo
from tools.languages.template import make_template
from tools.languages.walk.english import untranslated
from tools.languages.walk.route import PARTS
from tools.languages.walk.walker import SIZES, Walker

_SETTINGS = [
    "graphics.size=[1024, 600]",
    "graphics.quality=low",
    "camera.motion=false",
    "access.captions=true",
    "network.bind=127.0.0.1",
    "network.search=127.0.0.1",
]


def _free_port() -> int:
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def walking(code: str, text_size: str = "largest", takes_pictures: bool = False) -> Iterator[tuple]:
    """With an empty player's folder, in which the pseudo-language is a catalogue like any other."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SIDESTEP_HOME=home, ALSOFT_DRIVERS="null"),
    ):
        if is_pseudo := code == pseudo.CODE:
            pseudo.write_pseudo(own_folder(), make_template())
        set_up_engine()
        chosen = [f"player.language={code}", f"access.text_size={text_size}", f"network.port={_free_port()}"]
        app = App(SettingsStack(None, [*_SETTINGS, *chosen]))
        try:
            walker = Walker(app, untranslated if is_pseudo else lambda text: [], takes_pictures)
            # The world costs far more to draw than all the rest.
            with walker.watching(), patch.object(app.window, "draw_off_screen", lambda: None):
                yield walker, Navigator(app)
        finally:
            app.close()


def walk(part: str, walker: Walker, navigator: Navigator) -> None:
    """It draws the same rivals each time. The settings are then as before, so that any part can follow."""
    settings = dict(vars(walker.app.stack))
    random.seed(part)
    try:
        PARTS[part](walker, navigator)
        navigator.home()
    except Exception:
        walker.faults[part]["the walk broke off", traceback.format_exc(-4)] = set()
        walker.app.screens.abandon()
    vars(walker.app.stack).update(settings)


def _kinds_of(kind: type) -> set[type]:
    return {kind}.union(*map(_kinds_of, kind.__subclasses__()))


def unvisited(walker: Walker) -> list[str]:
    """The game's screens, pages and uses of the play screen that the walk has not come to."""
    kinds = (each for root in (Screen, Page, Activity) for each in _kinds_of(root))
    own = (each for each in kinds if each.__module__.startswith("game."))
    return sorted(each.__name__ for each in own if not any(issubclass(seen, each) for seen in walker.seen))


def report(walker: Walker) -> str:
    lines = []
    for screen, faults in walker.faults.items():
        lines.append(screen)
        for (kind, words), sizes in sorted(faults.items()):
            where = f" at {min(sizes)}" if 0 < len(sizes) < len(SIZES) and kind != "English" else ""
            lines.append(f"  {kind}{where}: {spelled(words)}")
    return "\n".join(lines)
