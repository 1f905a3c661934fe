"""The parts of the window that the players of a split screen see the world in."""

from typing import NamedTuple


class Pane(NamedTuple):
    """In shares of the window, from its top left."""

    x: float = 0.0
    y: float = 0.0
    width: float = 1.0
    height: float = 1.0

    @property
    def dimensions(self) -> tuple[float, float, float, float]:
        """As a display region takes them."""
        return self.x, self.x + self.width, 1 - self.y - self.height, 1 - self.y


WHOLE = Pane()


def panes_for(players: int) -> list[Pane]:
    """Three players leave the last of four free."""
    if players <= 2:
        return [Pane(0, at / players, 1, 1 / players) for at in range(players)]
    return [Pane(x, y, 0.5, 0.5) for y in (0, 0.5) for x in (0, 0.5)]
