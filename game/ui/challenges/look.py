"""The colours and words of the challenges."""

from game.config.tracks.challenges import ChallengeSpec
from game.config.vehicles.kinds import KINDS
from game.race.watchers.challenges import Ending, Outcome
from game.ui.style import ACCENT, VIOLET, YELLOW, Colour

_PINK: Colour = (1.0, 0.33, 0.66, 1.0)
_COLOURS = {"car": _PINK, "walker": YELLOW, "hover": ACCENT, "person": VIOLET}
"""Each stands out where that kind goes: among red kerbs, on rock and grass, and on water."""
_ENDINGS = {
    Ending.OUT_OF_TIME: "Out of time.",
    Ending.STRAYED: "You left the course.",
    Ending.RESET: "Given up.",
    Ending.REWOUND: "A try that was rewound earns nothing.",
}


def colour_of(kind: str) -> Colour:
    return _COLOURS[kind]


def figure_text(spec: ChallengeSpec, figure: float) -> str:
    return f"{figure:.1f} m" if spec.goal == "jump" else f"{figure:.2f} s"


def target_text(spec: ChallengeSpec) -> str:
    return f"{spec.target:g} m or more" if spec.goal == "jump" else f"{spec.target:g} s or less"


def change_text(kind: str) -> str:
    return f"Get into a {KINDS[kind].name}" if KINDS[kind].is_vehicle else "Get out, and go on foot"


def failure_text(outcome: Outcome) -> str:
    spec = outcome.challenge.spec
    cause = _ENDINGS.get(outcome.ending) or f"It takes {target_text(spec)}."
    return f"{cause} The ring starts another try."
