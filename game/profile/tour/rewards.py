"""What an event or a cup pays, and the words for what that takes."""

from typing import Literal, NamedTuple

from game.config.cup import Feat
from game.config.prizes import Prize
from game.language import _, translatable
from game.profile.tour.cups import Cup, TourEvent

Terms = Literal[Feat, "duel", "cup_podium", "cup_win", "cup_goals"]
_WORDS: dict[Terms, tuple[str, str]] = {
    "goal": (translatable("Meet the goal"), translatable("{cup}: meet the goal in {event}.")),
    "bronze": (translatable("Win a medal"), translatable("{cup}: win a medal in {event}.")),
    "silver": (translatable("Win silver"), translatable("{cup}: win silver in {event}.")),
    "gold": (translatable("Win gold"), translatable("{cup}: win gold in {event}.")),
    "win": (translatable("Come first"), translatable("{cup}: come first in {event}.")),
    "duel": (translatable("Beat {rival}"), translatable("{cup}: beat {rival} in {event}.")),
    "cup_podium": (translatable("Reach the podium"), translatable("{cup}: reach the podium.")),
    "cup_win": (translatable("Win the cup"), translatable("{cup}: win the cup.")),
    "cup_goals": (translatable("Meet every goal"), translatable("{cup}: meet every goal.")),
}


class Reward(NamedTuple):
    prize: Prize
    terms: Terms
    earned: bool
    cup: Cup
    event: TourEvent | None = None
    """None for one that the whole cup pays."""

    @property
    def how(self) -> str:
        """A few words, for where the event or the cup is in view."""
        return self._filled(_WORDS[self.terms][0])

    @property
    def sentence(self) -> str:
        """For anywhere else."""
        return self._filled(_WORDS[self.terms][1])

    def _filled(self, words: str) -> str:
        event = self.event
        rival = event.rivals[0].name if event else ""
        return _(words).format(cup=self.cup.title, event=event.title if event else "", rival=rival)
