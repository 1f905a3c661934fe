"""The modes. A new one is a subclass of `Mode` in a file of its own, and an entry in `MODES`."""

from collections.abc import Container

from game.race.modes.drift import DriftRun
from game.race.modes.free import FreeRoam
from game.race.modes.mode import Mode
from game.race.modes.race import Race
from game.race.modes.relay import Relay
from game.race.modes.tandem import Tandem
from game.race.modes.trial import TimeTrial

__all__ = ["MODES", "MODE_IDS", "Mode", "modes_of"]

MODES: dict[str, type[Mode]] = {
    mode.id: mode for mode in (FreeRoam, TimeTrial, DriftRun, Race, Relay, Tandem)
}
MODE_IDS = tuple(MODES)


def modes_of(routes: Container[str]) -> list[str]:
    """The modes that a track with these routes offers."""
    return [mode.id for mode in MODES.values() if mode.needs_route is None or mode.needs_route in routes]
