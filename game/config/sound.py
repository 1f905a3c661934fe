"""The keys of a vehicle's file that shape its sound."""

from game.config.spec import Spec, option, tunable


class EngineVoice(Spec):
    """The part of `engine` that the synthesiser reads."""

    idle_rpm: float = tunable(900, 200, 4000, "rpm", "The engine never turns slower.")
    redline_rpm: float = tunable(7500, 1500, 30000, "rpm", "Where the limiter cuts in.")
    cylinders: int = tunable(4, 1, 16, "", "Each fires once in two turns.")
    firing_order: tuple[int, ...] | None = option(None, "Cylinder numbers; unset, the usual order.")
    banks: tuple[tuple[int, ...], ...] | None = option(None, "The cylinders that share each exhaust.")
    exhaust_length: float = tunable(2.4, 0.3, 10, "m", "A longer pipe booms lower.")
    intake: float = tunable(0.4, 0, 1, "", "How loud the intake roars on load.")
    turbo: float = tunable(0, 0, 1, "", "How loud the turbo whistles and blows off.")


class SoundSpec(Spec):
    rev_min: float | None = tunable(None, 0.1, 8, "", "Pitch at idle, times the true idle pitch.")
    rev_multiplier: float | None = tunable(None, 0, 40, "", "Pitch added between idle and the red line.")
    loop: str | None = option(None, "Your own WAV or OGG loop, beside the vehicle's file.")
    loop_rpm: float = tunable(3000, 200, 30000, "rpm", "The engine speed at which the loop was recorded.")
