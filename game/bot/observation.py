"""What a bot may know: plain numbers, through which it can change nothing.

Lengths are in metres and angles in degrees. As in the telemetry, whatever goes sideways is positive to the
left, while the steering of `Controls` is positive to the right.
"""

import math
from typing import NamedTuple

from game.physics.reading import Reading, State
from game.physics.scalars import heading_of, wrapped
from game.race.field.racer import Racer
from game.race.road.course import Course, TrackPosition
from game.race.simulation import Simulation
from game.track.model import PartKind

ROAD_DISTANCES = (5, 10, 15, 20, 30, 40, 50, 65, 80, 100)
MOST_PIECES, PIECE_RANGE = 3, 60.0
MOST_RIVALS, RIVAL_RANGE = 3, 100.0


class RoadPoint(NamedTuple):
    """A point on the middle of the road ahead."""

    distance: float
    """Along the road."""
    bearing: float
    """From the nose."""
    rise: float
    """Above the road here."""
    width: float
    curvature: float
    """One over the bend's radius."""
    grip: float
    """1 on dry tarmac."""


class CoursePiece(NamedTuple):
    """A rectangle on the road or the course: a hurdle, a gap, a ring, a pad and so on."""

    kind: PartKind
    start: float
    """Along the road, like `end`. It is negative once the vehicle is level with the piece."""
    end: float
    left: float
    """Its two sides, across the road from the vehicle. If `right < 0 < left`, it is in the way."""
    right: float


class Rival(NamedTuple):
    ahead: float
    """From the vehicle along its nose, and `left` across it."""
    left: float
    forward_speed: float
    """Less the vehicle's own, like `side_speed`."""
    side_speed: float


class Observation(NamedTuple):
    time: float
    """Seconds since the start signal."""
    kind: str
    """`car`, `walker`, `hover`, or `person` on foot. It changes in a relay."""
    position: tuple[float, float, float]
    heading: float
    speed: float
    forward_speed: float
    """Along the nose; negative in reverse."""
    slip: float
    """From the direction of travel to the nose: the angle of a drift."""
    yaw_rate: float
    state: State
    charge: float
    """0..1: the boost that its drift or move has earned so far."""
    boost: float
    """0..1: the boost that is acting now."""
    touching_wall: bool
    score: int
    """Drift points that are banked, or a tandem's marks."""
    rivals: tuple[Rival, ...]
    """The nearest first."""
    distance: float = 0.0
    """From the start line, over all laps. This and the rest keep their defaults on a track with no road."""
    road_bearing: float = 0.0
    """From the nose to the road's direction here."""
    left_edge: float = math.inf
    """To the road's edge, like `right_edge`; negative beyond it."""
    right_edge: float = math.inf
    road: tuple[RoadPoint, ...] = ()
    """One for each of `ROAD_DISTANCES`."""
    pieces: tuple[CoursePiece, ...] = ()
    """The nearest first."""


def observe(simulation: Simulation, index: int) -> Observation:
    """For the racer of that index."""
    racer, body, course = simulation.racers[index], simulation.body_of(index), simulation.course
    reading = body.reading()
    (x, y, z), nose = reading.position, reading.rotation.get_forward()
    heading = heading_of(nose.x, nose.y)
    own = Observation(
        time=simulation.clock,
        kind=body.spec.kind,
        position=(x, y, z),
        heading=heading,
        speed=reading.speed,
        forward_speed=reading.forward_speed,
        slip=reading.slip,
        yaw_rate=reading.yaw_rate,
        state=reading.state,
        charge=reading.charge,
        boost=reading.boost,
        touching_wall=body.state.scrape.time_left > 0,
        score=racer.score.total,
        rivals=_rivals(simulation, racer, reading, heading),
    )
    if course is None or racer.progress is None:
        return own
    here = racer.progress.position
    half_width = course.half_widths[here.sample]
    return own._replace(
        distance=racer.progress.distance,
        road_bearing=wrapped(course.heading(here.sample) - heading),
        left_edge=half_width - here.offset,
        right_edge=half_width + here.offset,
        road=tuple([_road_point(course, here, distance, x, y, heading) for distance in ROAD_DISTANCES]),
        pieces=_pieces(course, here),
    )


def _road_point(
    course: Course, here: TrackPosition, distance: float, x: float, y: float, heading: float
) -> RoadPoint:
    metres = here.along - course.distances[here.sample] + distance
    steps = round(metres / course.step)
    # The rest of the way is along the tangent, so that the point does not jump from sample to sample.
    sample, rest = course.shifted(here.sample, steps), metres - steps * course.step
    east = course.x[sample] + course.left_y[sample] * rest - x
    north = course.y[sample] - course.left_x[sample] * rest - y
    return RoadPoint(
        distance,
        wrapped(heading_of(east, north) - heading),
        course.z[sample] - course.z[here.sample],
        2 * course.half_widths[sample],
        course.curvatures[sample],
        course.surfaces[course.route.surfaces[sample]].grip,
    )


def _pieces(course: Course, here: TrackPosition) -> tuple[CoursePiece, ...]:
    _, along, offset, _ = here
    return tuple(
        CoursePiece(part.kind, part.start - along, part.end - along, part.high - offset, part.low - offset)
        for part in course.parts_between(along, along + PIECE_RANGE)[:MOST_PIECES]
    )


def _rivals(simulation: Simulation, racer: Racer, own: Reading, heading: float) -> tuple[Rival, ...]:
    sine, cosine, rivals = math.sin(math.radians(heading)), math.cos(math.radians(heading)), []
    for other in simulation.racers:
        body = simulation.roster.bodies[other.body]
        is_there = other is not racer and simulation.roster.present[other.body]
        if is_there and (gap := body.position - own.position).length() < RIVAL_RANGE:
            velocity = body.body.get_linear_velocity() - own.velocity
            ahead, left = gap.y * cosine - gap.x * sine, -gap.x * cosine - gap.y * sine
            forward, side = velocity.y * cosine - velocity.x * sine, -velocity.x * cosine - velocity.y * sine
            rivals.append(Rival(ahead, left, forward, side))
    return tuple(sorted(rivals, key=lambda rival: math.hypot(rival.ahead, rival.left))[:MOST_RIVALS])
