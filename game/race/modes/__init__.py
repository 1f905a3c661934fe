"""The modes. A new one is a subclass of `Mode` in a file of its own, and an entry in `MODES`."""

from game.race.modes.drift import DriftRun
from game.race.modes.elimination import Elimination
from game.race.modes.free import FreeRoam
from game.race.modes.mode import Mode
from game.race.modes.race import Race
from game.race.modes.relay import Relay
from game.race.modes.tag import Tag
from game.race.modes.tandem import Tandem
from game.race.modes.trial import TimeTrial
from game.track.model import Track

__all__ = ["MODES", "Mode", "modes_of"]

MODES: dict[str, type[Mode]] = {
    mode.id: mode for mode in (FreeRoam, TimeTrial, DriftRun, Race, Relay, Tandem, Elimination, Tag)
}


def modes_of(track: Track) -> list[str]:
    """Those that it offers. Its outline will do."""
    return [mode.id for mode in MODES.values() if mode.is_offered_on(track)]
