"""The time trial."""

from game.race.modes.mode import Mode


class TimeTrial(Mode):
    id, name = "trial", "Time trial"
    about = "Against the clock, and the ghost of your best."
    has_ghost = True
    medals_by = "targets"
    goals = ("start",)
