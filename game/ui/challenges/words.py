"""What is said of a challenge, and its colour."""

from game.config.tracks.challenges import ChallengeSpec, Goal
from game.language import _, amount, ngettext, number, translatable
from game.race.watchers.attempts import ChallengeOutcome, Ending
from game.ui.style import ACCENT, COOL, SPEED_UNITS, VIOLET, YELLOW, Colour

_PINK: Colour = (1.0, 0.33, 0.66, 1.0)
_COLOURS = {"car": _PINK, "walker": YELLOW, "hover": ACCENT, "person": VIOLET, "any": COOL}
"""Each stands out where that kind goes: among red kerbs, on rock and grass, and on water."""
GOALS: dict[Goal, tuple[str, str]] = {
    "drift": (translatable("Drift zone"), translatable("Drift zones")),
    "speed": (translatable("Speed trap"), translatable("Speed traps")),
    "jump": (translatable("Jump"), translatable("Jumps")),
    "time": (translatable("Course"), translatable("Courses")),
    "climb": (translatable("Climb"), translatable("Climbs")),
    "run": (translatable("Timed run"), translatable("Timed runs")),
    "view": (translatable("Viewpoint"), translatable("Viewpoints")),
    "find": (translatable("Secret"), translatable("Secrets")),
}
"""For one, and for all."""
KINDS = {
    "car": translatable("Car"),
    "walker": translatable("Walker"),
    "hover": translatable("Hover craft"),
    "person": translatable("On foot"),
    "any": translatable("Anything"),
}
_CHANGES = {
    "car": translatable("Get into a car"),
    "walker": translatable("Get into a walker"),
    "hover": translatable("Get into a hover craft"),
    "person": translatable("Get out, and go on foot"),
}
_ENDINGS = {
    Ending.OUT_OF_TIME: translatable("Out of time. The ring starts another try."),
    Ending.STRAYED: translatable("You left the course. The ring starts another try."),
    Ending.RESET: translatable("Given up. The ring starts another try."),
    Ending.REWOUND: translatable("A try that was rewound earns nothing."),
}


def colour_of(kind: str) -> Colour:
    return _COLOURS[kind]


def colour_for(spec: ChallengeSpec) -> Colour:
    """That of what it is started in, or else of the first thing that it takes."""
    return colour_of(spec.kinds[0] if spec.vehicle == "any" and spec.kinds else spec.vehicle)


def change_text(kind: str) -> str:
    return _(_CHANGES[kind])


def distance_text(metres: float) -> str:
    if metres < 995:
        return amount(round(metres, -1) if metres > 100 else metres, "m")
    return amount(metres / 1000, "km", 1)


class ChallengeWords:
    def __init__(self, units: str, is_shipped: bool) -> None:
        self.units, self._is_shipped = units, is_shipped

    def own(self, text: str) -> str:
        """From the track's file."""
        return _(text) if self._is_shipped else text

    def figure(self, spec: ChallengeSpec, figure: float, is_exact: bool = True) -> str:
        if spec.goal == "speed":
            unit, factor = SPEED_UNITS[self.units]
            return amount(figure / 3.6 * factor, unit, int(is_exact))
        if spec.goal == "drift":
            return ngettext("{count} point", "{count} points", round(figure)).format(count=number(figure))
        unit, places = ("m", 1) if spec.goal == "jump" else ("s", 2)
        return amount(figure, unit, places if is_exact else len(f"{figure:g}".partition(".")[2]))

    def target(self, spec: ChallengeSpec) -> str:
        """Empty where getting there is enough."""
        words = _("{figure} or more") if spec.wants_more else _("{figure} or less")
        return words.format(figure=self.figure(spec, spec.target, False)) if spec.has_target else ""

    def failure(self, outcome: ChallengeOutcome) -> str:
        if outcome.ending in _ENDINGS:
            return _(_ENDINGS[outcome.ending])
        spec = outcome.challenge.spec
        # Translators: The target is a challenge's, such as "40 m or more".
        return _("{name} takes {target}.").format(name=self.own(spec.name), target=self.target(spec))
