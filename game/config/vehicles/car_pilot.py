"""How the AI drives a car. A `demand` is the turn that a bend needs, in times the fastest turn in grip."""

from game.config.spec import tunable
from game.config.vehicles.pilot import PilotSpec


class CarPilotSpec(PilotSpec):
    # Its line and its speeds
    margin: float = tunable(1.67, 0.6, 2.6, "m", "Between its line and the road's edge.")
    shortness: float = tunable(0.07, 0, 0.3, "", "How much it prefers a short line to a gentle one.")
    cut: float = tunable(0.63, 0, 2.2, "m", "How much nearer to the edge it goes on the inside of a bend.")
    daring: float = tunable(1.1, 0.4, 1.8, "", "The share of the cornering force that it plans to use.")
    loose_daring: float = tunable(0.17, -0.5, 1, "", "The daring that it adds for grip that is lost.")
    braking: float = tunable(1.24, 0.5, 1.4, "", "The share of its brakes that it plans to use.")
    braking_lead: float = tunable(0.09, -0.2, 0.5, "s", "How long ahead of its plan it brakes.")
    # Steering
    sight: float = tunable(1.62, 0, 14, "m", "To the point that it steers for, at a standstill.")
    sight_time: float = tunable(0.53, 0.2, 1.3, "s", "Of travel that is added to its sight.")
    tightening: float = tunable(
        1.31, 0.7, 1.8, "", "Times its line's curvature, to make up for turning late."
    )
    drift_correction: float = tunable(2.15, 0.3, 3.5, "", "How hard it steers back to its line in a drift.")
    grip_correction: float = tunable(1.6, 0.3, 3.5, "", "The same in grip.")
    # Keeping to the road
    swerve_time: float = tunable(0.31, 0.1, 1.1, "s", "How far ahead it looks for an edge to steer off.")
    swerve_room: float = tunable(0.9, -1, 3, "m", "How near it lets that edge come.")
    watch_time: float = tunable(1.18, 0.4, 2, "s", "How far ahead it looks for an edge to brake for.")
    watch_room: float = tunable(1.11, -1.5, 3.5, "m", "How near it lets that edge come.")
    watch_daring: float = tunable(0.91, 0.3, 1.6, "", "The share of the cornering force that it counts on.")
    swing_caution: float = tunable(0.26, 0, 0.5, "", "The share of that which is gone until it is sideways.")
    # Drifts
    entry_lead: float = tunable(0.46, 0, 1.2, "s", "How far ahead it looks for the start of a drift.")
    exit_lead: float = tunable(0.23, 0, 0.9, "s", "The same for the end.")
    entry_demand: float = tunable(1.58, 0, 3, "", "From this demand it drifts.")
    exit_demand: float = tunable(0.53, -0.8, 1.8, "", "Under this demand it counter-steers.")
    entry_correction: float = tunable(0.3, 0, 1.5, "", "How much being off its line adds to the first.")
    exit_correction: float = tunable(0.37, 0, 1.5, "", "The same for the second.")
    loose_demand: float = tunable(-0.31, -1, 1, "", "How both demands change with grip that is lost.")
    overlap: float = tunable(0.51, -1, 2, "", "It starts no drift while it needs more turn the other way.")
    patience: float = tunable(0.16, 0, 1, "", "The demand by which it holds on for a full charge.")
    refire: float = tunable(
        0.63, -0.5, 1.3, "", "Under this share of its tightest line it fires in a corner."
    )
    flair: float = tunable(0, 0, 1, "", "The share of the full angle that it keeps up with the handbrake.")


FOR_POINTS = CarPilotSpec(
    margin=1.52,
    cut=0.45,
    shortness=0.18,
    daring=1.2,
    loose_daring=0.16,
    braking=0.58,
    braking_lead=-0.2,
    sight=5.75,
    sight_time=0.28,
    tightening=1.2,
    drift_correction=2.23,
    entry_lead=0.43,
    exit_lead=0.46,
    entry_correction=0.09,
    exit_correction=1.36,
    entry_demand=0,
    overlap=0.22,
    exit_demand=0.6,
    patience=0.3,
    refire=-0.5,
    swerve_room=0.94,
    swerve_time=0.36,
    watch_room=1.47,
    watch_daring=1.07,
    watch_time=0.97,
    swing_caution=0.3,
    loose_demand=-1,
    grip_correction=2.7,
    flair=1,
)
"""The defaults for a drift run."""
