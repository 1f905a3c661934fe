"""A keyboard for the ladder's drivers. What they press goes through the game's own ramps."""

from game.config.bindings import ControlSettings
from game.input.control_mapper import ControlMapper
from game.input.toggles import Toggles


class Keyboard:
    """It stands in for `Inputs`. `controls` is a `Driver`."""

    settings = ControlSettings()

    def __init__(self) -> None:
        self.down: set[str] = set()
        self.pressed: set[str] = set()
        self._mapper = ControlMapper(self, Toggles(self))
        self.controls = self._mapper.controls

    def hold(self, down: set[str]) -> None:
        """These actions' keys, and no others."""
        self.down, self.pressed = down, down - self.down
        self._mapper.look()

    def key(self, action: str) -> bool:
        return action in self.down

    def pad(self, action: str) -> float:
        return 0.0

    def tapped(self, action: str) -> bool:
        return False

    let_go = tapped
