"""How the AI drives a walker or a hover craft."""

from game.config.spec import tunable
from game.config.vehicles.pilot import PilotSpec


class MoverPilotSpec(PilotSpec):
    """A mover has grip to spare, so its line is shorter than a car's."""

    margin: float = tunable(0.8, 0, 4, "m", "Between its line and the edge of a course for its kind.")
    shortness: float = tunable(21, 0, 40, "", "How much it prefers a short line to a gentle one.")
    daring: float = tunable(1.7, 0.5, 2.2, "", "The share of the cornering force that it plans to use.")
    braking_lead: float = tunable(0, -0.2, 0.6, "s", "How long ahead of its plan it brakes.")
    sight_time: float = tunable(0.42, 0.1, 0.8, "s", "Of travel that is added to its sight.")
    entry_lead: float = tunable(-0.05, -0.4, 0.6, "s", "How long ahead of its plan it starts a carve.")
    exit_lead: float = tunable(-0.07, -0.4, 0.6, "s", "How long ahead of its plan it ends a carve.")
    braking: float = tunable(0.75, 0.3, 2, "", "The share of its braking that it plans to use.")
    clearance: float = tunable(1.2, 0, 3, "m", "Between its side and a buoy, a sandbank or a deck's edge.")
    slide_lead: float = tunable(0.4, 0, 2, "", "How far it points into a turn, as a share of its slide.")
    turn_lead: float = tunable(0.19, 0, 0.8, "s", "How long before its path it expects its nose to turn.")
    least_turn: float = tunable(24, 0, 35, "°/s", "The least that it turns in a carve.")
    hurry: float = tunable(12, 0, 46, "°", "How long before the bars fill fast it turns enough to fill them.")
    stray: float = tunable(3, 0, 5, "m", "How far beyond the course it reckons that it may turn for a bar.")
    overturn_cost: float = tunable(8, 0, 14, "s", "What it reckons for turning a radian more than its line.")
    carve_cost: float = tunable(0.13, 0, 0.4, "s", "What a carve must gain to be worth making.")
    air_gain: float = tunable(0.05, -0.3, 0.6, "s", "What a carve in the air must gain on top of that.")
    swerve: float = tunable(1.1, 0.5, 1.8, "", "The size of its swerves, against those that it planned.")
    swerve_time: float = tunable(1.25, 0.9, 2.4, "s", "How long it carves for in a swerve.")
    swerve_cost: float = tunable(1.5, 0.3, 3, "", "What it expects a swerve to cost, against its estimate.")
    take_off: float = tunable(0.95, 0.6, 1, "", "The share of `leap.window` from which it leaps.")
    late_leap: float = tunable(1, 0, 3, "", "It jumps late if its boost will outlast so many jumps.")
    landing: float = tunable(0.8, -1, 3, "m", "How far beyond a gap it plans to land.")
    lining_up: float = tunable(1.1, 0.3, 2, "s", "How long before a leap it turns to a gate or a sweeper.")
