"""The rivals: twelve characters, each with a look, a garage and a manner of driving."""

from typing import Literal, NamedTuple

from game.config.vehicles.trim import Trim
from game.config.vehicles.vehicle import Paint

Manner = Literal["plain", "late braker", "showman", "blocker", "smooth", "wild"]


class Character(NamedTuple):
    name: str
    manner: Manner
    garage: str
    """The ids of their car, walker and hover craft."""
    paint: Paint
    trim: Trim
    about: str

    @property
    def vehicles(self) -> list[str]:
        return self.garage.split()


_CHARACTERS = (
    Character("Anchor", "late braker", "muscle climber hover", "blue", Trim("stripes", "white"),
              "Brakes last, and then all at once."),
    Character("Peacock", "showman", "coupe runner dart", "teal", Trim("chevrons", "gold", "violet"),
              "Has never met a bend too gentle to drift."),
    Character("Deadbolt", "blocker", "muscle walker hover", "red", Trim("two_tone", "black"),
              "Watches the mirrors more than the road."),
    Character("Silk", "smooth", "coupe walker dart", "white", Trim("sash", "stock"),
              "Slides only where it pays, and never slips up."),
    Character("Fuse", "wild", "hatch runner dart", "yellow", Trim("tiger", "black", "amber"),
              "Quick for three corners. Then anything."),
    Character("Magpie", "late braker", "hatch climber hover", "black", Trim("stripes", "white"),
              "Steals places on the way into hairpins."),
    Character("Encore", "showman", "hatch walker hover", "pink", Trim("stripes", "white", "pink"),
              "Would rather be watched than win."),
    Character("Bollard", "blocker", "rally climber hover", "orange", Trim("chevrons", "white"),
              "Is wherever you wanted to be."),
    Character("Metronome", "smooth", "rally runner dart", "violet", Trim("nose", "cyan"),
              "Drives the same lap every time."),
    Character("Gravel", "wild", "rally walker hover", "lime", Trim("tiger", "gold", "green"),
              "Thinks of the verge as part of the road."),
    Character("Eleventh", "late braker", "coupe climber dart", "red", Trim("sash", "gold", "red"),
              "Named for the hour at which the brakes go on."),
    Character("Halo", "showman", "muscle runner dart", "white", Trim("nose", "gold", "blue"),
              "The champion, and sideways about it."),
)  # fmt: skip
CAST = {each.name.lower(): each for each in _CHARACTERS}
