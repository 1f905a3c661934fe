"""`Design`, which says what a car looks like, and `Car`, one level of detail of it while it is drawn."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from manifold3d import CrossSection

from game.config.car import CarSpec
from tools.cars.room import Room
from tools.cars.surface import Form, Grid, Pairs, Surface
from tools.cars.wheels import Wheel
from tools.modelling import PAINT, Material, Shape
from tools.modelling.material import BLACK
from tools.modelling.outline import CLOSE, MIDDLE
from tools.modelling.projection import FRONT, REAR, View
from tools.modelling.skin import Skin

NOSE, TAIL = FRONT._replace(beyond=0.9), REAR._replace(beyond=0.9)
"""Views of the body's ends, which do not see the haunches behind them."""


class Roof(NamedTuple):
    span: tuple[float, float]
    """The y of its rear and its front edge."""
    window_end: tuple[float, float]
    """The y at which the side windows end, at their foot and at their top."""
    lean: float = 0.24
    """How far in its edge lies from the foot of the windows."""
    inset: float = 0.125
    """How far in that foot lies from the body's side."""
    fall: Pairs = ()
    """Its height toward the rear, if it is a fastback."""
    sweeps: tuple[float, float] = (0.14, 0.22)
    """Of the rear window and of the windscreen."""
    rear_corner: float = 0.14
    pillars: Sequence[float] = ()
    """The y of those behind the door's."""
    frame: Material = BLACK
    colour: Material = PAINT
    foot: float | None = None
    """The y at which it ends, if that is behind the room."""
    has_rear_window: bool = True
    is_open: bool = False


class Arches(NamedTuple):
    gap: float = 0.05
    """Round the tyre."""
    reach: float = 0.11
    """How far from the opening the flare meets the body."""
    lip: float = 0.022
    squareness: float = 2.0
    """2 is a circle."""
    material: Material = PAINT


class Design(NamedTuple):
    form: Form
    """Its profiles have seven points."""
    roof: Roof
    arches: Arches
    wheel: Wheel
    draw: Callable[["Car"], None]
    has_wings_on_roof: bool = False
    wing_posts: float = 0.55
    """Where those of the tall wing stand, as a share of its half width."""


def _grid(form: Form, level: int) -> Grid:
    if level == CLOSE:
        sharp = {0, *form.creases}
        halves = [t + 0.5 for t in range(6) if not {t, t + 1} <= sharp]
        return Grid(4, 6, 22, sorted([*range(7), *halves]))
    spare = next(t for t in (1, 2, 4, 5, 3) if t not in form.creases and (t > 1 or form.skirt == PAINT))
    return (
        Grid(2, 2, 8, [t for t in range(7) if t != spare]) if level == MIDDLE else Grid(1, 2, 4, (0, 3, 5, 6))
    )


class Car:
    """Heights are from the ground. All but `singles` is the right half, which is mirrored."""

    def __init__(self, design: Design, spec: CarSpec, room: Room, level: int) -> None:
        self.design, self.spec, self.room, self.level = design, spec, room, level
        self.surface = Surface(design.form)
        self.grid = _grid(design.form, level)
        self.body = Skin(self.surface.shape(self.grid), level)
        self.roof: Surface
        self.top: Skin
        """All above the belt line."""
        self.parts, self.singles, self.on_door, self.inside = ([] for _ in range(4))
        self.fitted: dict[str, list[Shape]] = defaultdict(list)
        """By the name of the node, such as `wing_stock`."""
        self.windows: list[tuple[View, CrossSection]] = []
        self.nozzles: list[tuple[float, float, float]] = []
        self.axles = -spec.wheelbase / 2, spec.wheelbase / 2
        self.arch_edge = spec.track_width / 2 + design.wheel.width / 2 + 0.022

    def add(self, *shapes: Shape, upto: int = MIDDLE, to: str = "") -> None:
        """`upto` is the last level that has them, and `to` the fitted part that they belong to."""
        if self.level <= upto:
            (self.fitted[to] if to else self.parts).extend(shapes)

    def count(self, *by_level: int) -> int:
        """The one for this level, or else the last."""
        return by_level[min(self.level, len(by_level) - 1)]
