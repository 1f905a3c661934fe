"""What the view, the audio and the HUD may know: read-only state and events."""

from typing import Literal, NamedTuple

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.tracks.surfaces import SurfaceName

State = Literal["grip", "drift", "air", "ground"]
Obstacle = Literal["wall", "ground", "vehicle", "prop"]
"""What an impact was with. A tree is a wall, a lamp post is a prop, and a hard landing is ground."""
EventKind = Literal[
    "shift",  # strength: +1 up, -1 down
    "impact",  # strength: the change of speed in m/s, under 0.5 for a cone or a graze; detail: an Obstacle
    "land",  # strength: the falling speed in m/s
    "jump",
    "splash",  # strength: the speed in m/s
    "footfall",  # from the view's gait; strength 0..1, detail: the surface
    "enter",
    "exit",
    "reset",  # the body was moved: trails and planted feet start afresh
    "hint",  # detail: a Reason
    "countdown",  # strength: 3, 2, 1, then 0 for go
    "checkpoint",
    "lap",  # strength: the lap's time in s
    "finish",
    "score",
    "charge",  # strength: the stage that it has reached, 1..3; 0 if a charge was lost
    "boost",  # strength: the stages that were spent, 1..3
    "bound",  # strength: 1 to the right, -1 to the left
    "stumble",  # strength: the speed that it lost, in m/s
    "ring",
    "pad",  # it crossed a boost pad
    "landing",  # it landed a big jump well
    "tossed",  # by a steam vent
    "gain",  # a mode's good news for a racer; detail: a Reason
    "setback",  # its bad news
    "signal",  # its driver sounds the horn and flashes the lamps
    "vanish",  # the body leaves the world
    "break",  # a thing gave way; strength: the speed of the hit in m/s, detail: its material
    "clatter",  # from the view: a broken thing landed; strength 0..1, detail: its material
]


class Event(NamedTuple):
    kind: EventKind
    body: int
    """The place, in the simulation's list, of the body that it happened to."""
    position: LPoint3
    strength: float = 0.0
    detail: str = ""
    other: int | None = None
    """In an impact with a vehicle, that vehicle's index. In a break, the thing's."""


class Hit(NamedTuple):
    """Where a ray met the world."""

    point: LPoint3
    normal: LVector3
    surface: SurfaceName
    carrier: int | None = None
    """The index of the movable prop that was hit, if it was one."""


class Support(NamedTuple):
    """A wheel, leg or hover pod. A car's are front left, front right, rear left, rear right."""

    grounded: bool
    extension: float
    """Metres below its resting place; negative when compressed."""
    place: tuple[float, float, float]
    """Where it ends, in the body's axes, so that it can be drawn with a pose between two ticks."""
    normal: LVector3
    surface: SurfaceName
    load: float
    """1 is its share of the weight at rest."""
    enabled: bool = True


class Pose(NamedTuple):
    position: LPoint3
    rotation: LQuaternion


class Reading(NamedTuple):
    """One vehicle, or the pedestrian, at one moment."""

    body: int
    """Its place in the simulation's list of bodies."""
    position: LPoint3
    """The centre of mass."""
    rotation: LQuaternion
    velocity: LVector3
    ground_velocity: LVector3
    """Of what it stands on: zero but on a platform."""
    speed: float
    forward_speed: float
    """Along the nose; negative in reverse."""
    slip: float
    """Degrees from travel to nose, positive to the left; near 180 in reverse."""
    yaw_rate: float
    """Degrees a second, positive to the left."""
    state: State
    gear: int
    """-1 is reverse; 0 on anything but a car."""
    rpm: float
    """0 on anything but a car, and when a car has drowned."""
    rev: float
    """0 at idle and 1 at the red line. For others, a blend of thrust and speed."""
    throttle: float
    """The engine's load, 0..1; 0 during a shift."""
    brake: float
    steering: float
    strafe: float
    handbrake: float
    limiter: bool
    """True in the instants that the rev limiter cuts."""
    skid: float
    """0..1: how hard the tyres slide or spin."""
    thrust: LVector3
    """The drive's acceleration in m/s², in the body's axes."""
    scrape: float
    """The speed along a wall that it touches, else 0."""
    scrape_point: LPoint3
    water_depth: float
    """How far above its resting feet or tyres the water stands; 0 when dry."""
    supports: tuple[Support, ...]
    occupied: bool
    """Whether someone sits in it."""
    present: bool = True
    """False for a pedestrian who sits in a vehicle."""
    charge: float = 0.0
    """0..1: what its move has earned so far. Each third is a stage."""
    boost: float = 0.0
    """0..1: the boost that now acts."""
    slipstream: float = 0.0
    """0..1: how much the vehicle ahead pulls it."""
    taken_seats: int = 0
    """A bit for each seat that someone sits in, the first seat's lowest."""
    carve: float | None = None
    """In a carve that runs out, the share of its time that is left. A replay does not keep it."""

    def point_of(self, support: Support) -> LPoint3:
        return self.position + LVector3(self.rotation.xform(support.place))
