"""A screen that draws the world. The topmost one does, also under a menu."""

from game.audio.mixer import AudioFrame
from game.ui.gui import Screen


class WorldScreen(Screen):
    pauses = False

    def advance(self, top: Screen, dt: float) -> AudioFrame | None:
        """Moves the world on and draws it. Returns what there is to hear."""
        raise NotImplementedError

    def has_news(self) -> bool:
        """Whether work in the background has something to show. It is asked while the game idles."""
        return False
