"""The time trial."""

from game.language import translatable
from game.race.modes.mode import Mode


class TimeTrial(Mode):
    id, name = "trial", translatable("Time trial")
    about = translatable("Against the clock, and the ghost of your best.")
    has_ghost = True
    medals_by = "targets"
    goals = ("start",)
