"""What a run reads and adds to, and what outlasts it."""

from dataclasses import dataclass, field

from game.config.settings_stack import SettingsStack
from game.profile.records import Records
from game.replay.run import Run


@dataclass
class PlayerData:
    stack: SettingsStack
    records: Records
    keys_used: set[tuple[str, str]] = field(default_factory=set)
    """Each kind of vehicle's actions that the player has tried, and so needs no card for."""
    last_run: Run | None = None
    """For the outputs of `play`, and for a crash report."""
