"""The race."""

from game.config.vehicles.kinds import Kind
from game.language import translatable
from game.race.modes.mode import Mode


class Race(Mode):
    id, name = "race", translatable("Race")
    about = translatable("Against up to seven rivals, in cars, walkers or hover craft.")
    usual_rivals = 7
    medals_by = "place"
    goals = ("start", "no_contact", "slipstream")

    @classmethod
    def usual_laps(cls, kind: Kind) -> int:
        return kind.race_laps
