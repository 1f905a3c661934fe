"""The parts of the window that the players of a split screen see the world in."""

from typing import NamedTuple

_NARROWEST = 0.95
"""A pane's width over its height. In a narrower one the road's sides are out of sight."""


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


def panes_for(players: int, aspect: float) -> list[Pane]:
    """Side by side if the window is wide enough. Otherwise in two rows, where three leave one pane free."""
    if players == 1 or aspect / players >= _NARROWEST:
        return [Pane(at / players, 0, 1 / players, 1) for at in range(players)]
    if players == 2:
        return [Pane(0, y, 1, 0.5) for y in (0, 0.5)]
    return [Pane(x, y, 0.5, 0.5) for y in (0, 0.5) for x in (0, 0.5)]
