"""What free roam's maps and cards show: the things, how far the player is with each, and who is where."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from panda3d.core import LPoint3

from game.config.prizes import Prize
from game.config.tracks.challenges import PlaceSpec
from game.physics.reading import Reading
from game.race.watchers.attempts import Attempt, Challenge
from game.track.model import Track
from game.ui.challenges.words import ChallengeWords
from game.ui.style import Colour
from game.view.world.chart import Chart


@dataclass
class Atlas:
    """All players at one machine share it."""

    track: Track
    chart: Chart
    words: ChallengeWords
    challenges: Sequence[Challenge]
    pays: bool
    done: set[Challenge] = field(default_factory=set)
    seen: set[Challenge] = field(default_factory=set)
    visited: set[PlaceSpec] = field(default_factory=set)
    bests: dict[Challenge, str] = field(default_factory=dict)
    """In words."""

    def is_known(self, challenge: Challenge) -> bool:
        return not challenge.spec.hidden or challenge in self.seen or challenge in self.done

    def prize_of(self, challenge: Challenge) -> Prize | None:
        return challenge.spec.prize if self.pays else None


class Dot(NamedTuple):
    """Something that moves, or may."""

    kind: Literal["friend", "rival", "vehicle"]
    position: LPoint3
    colour: Colour
    name: str
    initials: str = ""


@dataclass
class Bearings:
    """One player's."""

    player: Reading
    others: Sequence[Dot] = ()
    attempt: Attempt | None = None
    waypoint: LPoint3 | None = None
    way: Sequence[tuple[float, float, float]] = ()
    """Of a duel with a rival."""
