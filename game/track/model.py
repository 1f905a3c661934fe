"""A built track: plain arrays that the physics collides with, the rules measure and the view draws."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np

from game.config.tracks.breakables import Substance
from game.config.tracks.challenges import ChallengeSpec, PlaceSpec, RegionSpec
from game.config.tracks.surfaces import SurfaceName
from game.config.tracks.track import Area, DistrictSpec, PadSpec
from game.config.tracks.weather import Time, Weather
from game.files.document import Document
from game.files.paths import is_shipped_file
from game.language import _
from game.track.day import Day
from game.track.geometry import Flags, Floats, Indices, Mesh, Place, Solid, Triangles, Vector, Vertices
from game.track.hazards import Crossing, Vent
from game.track.lava import Lava, Plume
from game.track.network.graph import Network
from game.track.route import Kind, Part, PartKind, Piece, Route
from game.track.shelter import Shelter

# A track's parts are all to be had from here. Only what its roads are built with must go to their own files.
__all__ = [
    "Flags",
    "Floats",
    "Indices",
    "Kind",
    "Mesh",
    "Part",
    "PartKind",
    "Piece",
    "Place",
    "Route",
    "Solid",
    "Triangles",
    "Vector",
    "Vertices",
]

MotionKind = Literal["spin", "circle", "hoist", "run"]


@dataclass(frozen=True)
class Water:
    vertices: Vertices
    triangles: Triangles
    depths: Floats
    """The water's depth at each vertex; negative where the shore is above it."""
    murky: Floats | float = 0.0
    """Whether it, or each vertex, is a puddle's and not the clear water of the place."""


@dataclass(frozen=True)
class Paddies:
    """The water of flooded terraces. No two fields share a vertex."""

    vertices: Vertices
    triangles: Triangles
    crops: Floats
    """The colour of the rice at each vertex."""
    growth: Floats
    """0..1: how much of the water it hides."""
    rows: Floats
    """The vertex's place, counted in rows and in plants along them."""
    under_bank: Floats
    """0 at a field's lower edge, and 1 at its upper."""


@dataclass(frozen=True)
class Motion:
    """How a prop moves by itself. It is only seen, and nothing collides with it."""

    kind: MotionKind
    size: float
    """Metres: of a circle's radius, of a trolley's travel, or of half a run."""
    period: float
    hub: float = 0.0
    """The height of the axle that it spins on."""


@dataclass(frozen=True)
class Copies:
    """Where one of the shipped props stands, and how."""

    prop: str
    positions: Floats
    headings: Floats
    scales: Floats
    tints: Floats
    high_only: bool = False
    """Drawn only at high quality, and never solid."""
    after_dark: bool = False
    """There only while lamps are lit, and never solid."""
    motion: Motion | None = None
    """With one, the prop's `moving` part is drawn, or the whole of a prop that has none."""
    grades: Floats | None = None
    """Each one's rise for a metre along its Y, so that a fence follows a slope."""
    first_number: int | None = None
    """If they give way, the first one's place in `Breakables`. The others follow it."""

    @property
    def is_solid(self) -> bool:
        return not (self.high_only or self.after_dark or self.motion) and self.first_number is None

    def only(self, kept: Flags) -> "Copies":
        """Not for those that are numbered already."""
        rows: dict[str, Any] = {
            name: each[kept] for name, each in vars(self).items() if isinstance(each, np.ndarray)
        }
        return replace(self, **rows)


@dataclass(frozen=True)
class Breakables:
    """The things that give way, each as an upright box."""

    feet: Floats = field(default_factory=lambda: np.zeros((0, 3)))
    """The middle of each one's underside."""
    turns: Floats = field(default_factory=lambda: np.zeros(0))
    """Headings, in radians."""
    sizes: Floats = field(default_factory=lambda: np.zeros((0, 3)))
    masses: tuple[float, ...] = ()
    materials: tuple[Substance | None, ...] = ()
    """None for one that is not to be seen, such as a night lamp by day."""

    def mass_of(self, thing: int | None) -> float:
        """0 for one that this track lacks, which another version's replay may name."""
        return self.masses[thing] if thing is not None and 0 <= thing < len(self.masses) else 0.0


class Colouring(NamedTuple):
    skin: Vector
    hair: Vector
    top: Vector
    legs: Vector
    extra: Vector
    """Of a hat, a seat and what is held."""


class Person(NamedTuple):
    """A spectator, who is only seen. The names are those of models/people.yaml and props/parts/person.glb."""

    position: Vector
    heading: float
    height: float
    """Times the model's, like `girth`."""
    girth: float
    pose: str
    top: str
    legs: str
    hair: str
    headwear: tuple[str, ...]
    colouring: Colouring
    is_child: bool = False
    in_stand: bool = False
    """One of very many, who are drawn simply."""


@dataclass(frozen=True)
class Interior:
    """One floor of a building."""

    area: Area
    floor: float
    ceiling: float
    seen_from: tuple[float, float]
    """The heights between which one looks straight into it, or into a floor that a ramp joins to it."""


@dataclass(frozen=True)
class Plane:
    """Endless ground through the origin."""

    normal: Vector
    surface: SurfaceName = "tarmac"


@dataclass(frozen=True)
class Prop:
    """A movable box or cone. A see-saw is hinged on its own X axis; the last three move by themselves."""

    kind: Literal["cone", "crate", "seesaw", "platform", "sweeper", "gate"]
    position: Vector
    """The position of its centre."""
    size: Vector
    heading: float = 0.0
    mass: float = 0.0
    travel: Vector = (0.0, 0.0, 0.0)
    """A platform eases this far and back in each `period`."""
    period: float = 10.0
    spin: float = 0.0
    """A platform's turn in degrees a second."""
    pitch: float = 0.0


@dataclass(frozen=True)
class Track:
    id: str
    name: str
    spawn: Place
    """Where free roam starts."""
    solids: tuple[Solid, ...] = ()
    planes: tuple[Plane, ...] = ()
    props: tuple[Prop, ...] = ()
    parked: tuple[tuple[str, Place], ...] = ()
    """Vehicle ids, and where each waits in free roam."""
    routes: dict[str, Route] = field(default_factory=dict)
    """`main`, and where the track has them `relay`, `rough` for walkers and `water` for hover craft."""
    floor: float = -1e9
    """Whatever falls below this height has left the world."""
    notices: tuple[str, ...] = ()
    theme: str = "plain"
    seed: int = 0
    meshes: tuple[Mesh, ...] = ()
    """The ground, and all that is built: roads, kerbs, barriers, bridges and features."""
    scenery: tuple[Copies, ...] = ()
    breakables: Breakables = field(default_factory=Breakables)
    people: tuple[Person, ...] = ()
    water: Water | None = None
    paddies: Paddies | None = None
    lava: Lava | None = None
    plumes: tuple[Plume, ...] = ()
    lamps: Floats = field(default_factory=lambda: np.zeros((0, 6)))
    """Position and colour of each."""
    lamps_by_day: Flags = field(default_factory=lambda: np.zeros(0, bool))
    """Whether each burns in daylight too."""
    sheltered: Floats = field(default_factory=lambda: np.zeros((0, 3)))
    """Points on roads and floors that have a roof."""
    interiors: tuple[Interior, ...] = ()
    cover: SurfaceName = "grass"
    """The surface of open ground."""
    bounds: tuple[float, float, float, float] | None = None
    """West, south, east and north of where a player may go; None on an endless plane."""
    reverse: bool = False
    about: str = ""
    path: Path | None = None
    document: Document = field(default_factory=lambda: Document("the track", {}))
    """What its file says, for a replay to carry."""
    time: Time = "day"
    weather: Weather = "clear"
    chosen: tuple[Time | None, Weather | None] = (None, None)
    """The time and weather that were asked for in place of the file's, as `Plan.under` takes them."""
    day: Day | None = None
    cruisers: int = 0
    """How many rivals drive about in free roam."""
    named_corners: tuple[tuple[str, Vector], ...] = ()
    """Of the main road, each with its apex."""
    tandem: tuple[float, float, float] | None = None
    """The x and y of the judged section's middle, and its length. Unset, the game picks one."""
    snags: Solid | None = None
    """Hurdles, floats and sandbanks. Nothing collides with them, but they make a mover stumble."""
    waves: Solid | None = None
    """Swell. Unlike level water it is ground, so that each pod feels its slope."""
    crossings: tuple[Crossing, ...] = ()
    vents: tuple[Vent, ...] = ()
    boost_pads: tuple[Floats, ...] = ()
    """Each as rows of points from left to right, in the direction of travel."""
    challenges: tuple[ChallengeSpec, ...] = ()
    places: tuple[PlaceSpec, ...] = ()
    """With any, a player in free roam may travel and call vehicles, and comes back where they left off."""
    regions: tuple[RegionSpec, ...] = ()
    no_calling: tuple[Area, ...] = ()
    lakes: tuple[Area, ...] = ()
    """For the map, like `pads`."""
    pads: tuple[PadSpec, ...] = ()
    network: Network | None = None
    """All of its roads, and where they meet. None on an endless plane."""
    coasts: tuple[Floats, ...] = ()
    """The outline of each island."""
    districts: tuple[DistrictSpec, ...] = ()

    def shown(self, text: str) -> str:
        """Text from its file, for the window: a shipped track's is translated."""
        return _(text) if is_shipped_file(self.path) else text

    @property
    def title(self) -> str:
        return self.shown(self.name)

    def theme_at(self, x: float, y: float) -> str:
        """That of the district there, or else its own."""
        return next((each.theme for each in reversed(self.districts) if each.holds(x, y)), self.theme)

    @cached_property
    def shelter(self) -> Shelter:
        return Shelter(self.sheltered)
