"""The colours of every screen, and how numbers are written."""

from game.config.bindings import AssistLevel
from game.config.looks.colours import rgb
from game.language import _, amount, number, translatable
from game.race.modes import MODES

Colour = tuple[float, float, float, float]

PAPER: Colour = (1.0, 0.97, 0.93, 1.0)
MUTED: Colour = (0.79, 0.79, 0.87, 1.0)
FAINT: Colour = (1.0, 0.97, 0.93, 0.2)
INK: Colour = (0.07, 0.07, 0.14, 1.0)
PANEL: Colour = (0.07, 0.07, 0.14, 0.66)
SOLID: Colour = (0.07, 0.07, 0.14, 0.88)
ACCENT: Colour = (1.0, 0.5, 0.24, 1.0)
COOL: Colour = (0.4, 0.84, 0.95, 1.0)
GOOD: Colour = (0.56, 0.92, 0.55, 1.0)
VIOLET: Colour = (0.8, 0.62, 1.0, 1.0)
RED: Colour = (0.96, 0.26, 0.28, 1.0)
YELLOW: Colour = (1.0, 0.82, 0.27, 1.0)
MEDAL_COLOURS: dict[str, Colour] = {
    "bronze": (0.85, 0.55, 0.33, 1),
    "silver": (0.82, 0.86, 0.92, 1),
    "gold": YELLOW,
    "master": (0.9, 0.42, 1.0, 1),
}
UNIT_SYMBOLS = {"seconds": "s", "metres": "m"}
_ASSISTED = {"light": translatable("{result} (light assist)"), "full": translatable("{result} (full assist)")}
SPEED_UNITS = {"kmh": ("km/h", 3.6), "mph": ("mph", 2.23694)}


def paint_colour(colour: str) -> Colour:
    """Of a swatch or a code. A dark one is lightened, to show on a dark panel."""
    own = rgb(colour)
    red, green, blue = (part + max(0.5 - max(own), 0) for part in own)
    return red, green, blue, 1.0


def faded(colour: Colour, alpha: float) -> Colour:
    return *colour[:3], round(colour[3] * max(min(alpha, 1.0), 0.0), 2)


def medal_name(medal: str) -> str:
    return {"bronze": _("Bronze"), "silver": _("Silver"), "gold": _("Gold"), "master": _("Master")}[medal]


def clock_text(seconds: float) -> str:
    # Rounded before it is scaled, so that half a hundredth goes the same way as on the console.
    minutes, hundredths = divmod(round(round(max(seconds, 0), 2) * 100), 6000)
    return f"{minutes}:{number(hundredths / 100, 2):0>5}"


def gap_text(seconds: float) -> str:
    return number(seconds, 2, signed=True)


def result_text(mode: str, result: float) -> str:
    kind = MODES[mode]
    return amount(result, UNIT_SYMBOLS.get(kind.score_unit, "")) if kind.scored else clock_text(result)


def with_assist(text: str, assist: AssistLevel) -> str:
    """A result, or its driver's name."""
    return text if assist == "off" else _(_ASSISTED[assist]).format(result=text)
