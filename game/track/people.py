"""What models/people.yaml says of how people stand, and of what their clothes cover."""

from functools import cache

from game.config.spec import Spec, validate
from game.files.document import read_document
from game.files.paths import MODELS
from game.track.model import Vector

Joints = tuple[Vector, Vector]
"""A right limb's middle and its end, in metres. A left one is its mirror image."""


class Stance(Spec):
    hip: float
    """Its height."""
    left: Joints
    """The knee and the heel, from the ground."""
    right: Joints


class PersonPose(Spec):
    stance: str
    left: tuple[str, str, str]
    """The arm at rest, and the two places that it swings between while a vehicle passes."""
    right: tuple[str, str, str]
    holds: str = ""
    """A part, in the right hand."""
    swing: float = 0.0
    """Degrees that what is held leans outward as the arm swings."""
    seat: str = ""
    """A part to sit on. Whoever sits does not turn to follow a vehicle."""
    hop: float = 0.0
    """Metres."""


class Repertoire(Spec):
    arms: dict[str, Joints]
    """The elbow and the hand, from between the hips."""
    stances: dict[str, Stance]
    poses: dict[str, PersonPose]
    sleeves: dict[str, int]
    """For each top, how many of an arm's two halves it covers."""
    legs: dict[str, int]
    """The same for what is worn on the legs."""


@cache
def repertoire() -> Repertoire:
    return validate(Repertoire, [read_document(MODELS / "people.yaml")])
