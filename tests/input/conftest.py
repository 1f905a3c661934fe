"""The input code with virtual devices and no window. The window's tests cover the keys and the focus."""

import pytest

from game.config.bindings import ControlSettings
from game.input.control_mapper import ControlMapper
from game.input.inputs import Inputs
from game.input.pads import ConnectedPads
from game.input.toggles import Toggles

FRAME = 1 / 50


class UntouchedKeyboard:
    held, pressed, released, pointer = frozenset(), (), frozenset(), None
    focused, lost_focus = True, False

    def poll(self):
        """Nobody types."""

    def label(self, key):
        return key.capitalize()


class Player:
    def __init__(self, bindings):
        pad_bindings = {action: {"pad": names} for action, names in bindings.items()}
        self.settings = ControlSettings(bindings=pad_bindings)
        self.pads = ConnectedPads()
        self.pads.wait_for_sdl()
        self.inputs = Inputs(UntouchedKeyboard(), self.pads)
        self.toggles = Toggles(self.inputs)
        self._mapper = ControlMapper(self.inputs, self.toggles)
        self.in_menu, self.watcher = False, None
        self.pressed, self.moves, self.caught = [], [], []

    def wait(self, seconds=FRAME):
        for _ in range(round(seconds / FRAME)):
            self.inputs.poll(self.settings, self.in_menu, not self.in_menu, FRAME)
            self.toggles.update(not self.in_menu)
            self.pressed += self.inputs.pressed
            self.moves += self.inputs.moves
            if self.watcher and (caught := self.watcher.update(self.pads.all, FRAME)):
                self.caught.append(caught)
        return self

    def controls(self):
        self.wait()
        self._mapper.look()
        return self._mapper.controls()

    def tap(self, device, button):
        device.button(button)
        self.wait()
        device.button(button, False)
        return self.wait()


@pytest.fixture
def start(plug):
    """Starts reading the devices, with any actions' pad bindings changed."""
    players = []

    def start(**bindings):
        players.append(Player(bindings))
        return players[-1].wait()

    yield start
    for player in players:
        player.pads.close()
