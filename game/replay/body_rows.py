"""From a `Reading` to its row of numbers in a recording, and back."""

import math

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.car import CarSpec
from game.config.mover import MoverSpec
from game.physics.reading import Pose, Reading, Support
from game.physics.scalars import lerp
from game.race.frame import between
from game.replay.columns import STATES, SURFACES, BodyRow

_LONGEST_STEP = 10.0
"""Metres between two samples. A body that went further was reset."""
_BLENDED = range(BodyRow._fields.index("vx"), BodyRow._fields.index("slip"))
_AS_THEY_ARE = (
    *("yaw_rate", "rpm", "rev", "throttle", "brake", "steering", "strafe", "handbrake"),
    *("skid", "scrape", "water_depth", "charge", "boost", "slipstream"),
)
"""The numbers that a reading and a row hold under the same name."""


def row_of(reading: Reading) -> BodyRow:
    """Four supports are kept: two count twice, and those beyond four move as the first four do."""
    supports = (reading.supports * 4)[:4]
    surface = next((each.surface for each in reading.supports if each.grounded), "tarmac")
    return BodyRow._make(
        (
            *(*reading.position, *reading.rotation, *reading.velocity, *reading.thrust),
            *[each.extension for each in supports],
            *(reading.yaw_rate, reading.rpm, reading.rev, reading.throttle, reading.steering, reading.strafe),
            *(reading.skid, reading.water_depth, reading.charge, reading.boost, reading.slipstream),
            *(reading.slip, reading.gear, reading.brake, reading.handbrake, reading.scrape),
            *[each.grounded for each in supports],
            *(reading.limiter, reading.occupied, reading.present),
            *(STATES.index(reading.state), SURFACES.index(surface), reading.taken_seats ^ reading.occupied),
        )
    )


def pose_of(x: float, y: float, z: float, *quaternion: float) -> Pose:
    rotation = LQuaternion(*quaternion)
    return Pose(LPoint3(x, y, z), rotation if rotation.normalize() else LQuaternion())


def reading_between(
    body: int, before: BodyRow, after: BodyRow, share: float, seconds: float, spec: CarSpec | MoverSpec
) -> Reading:
    """`share` of the way between two rows that lie `seconds` apart."""
    position, rotation = _pose_between(before, after, share, seconds)
    numbers = list(before)
    for column in _BLENDED:
        numbers[column] = lerp(before[column], after[column], share)
    row = BodyRow._make(numbers)
    velocity = LVector3(row.vx, row.vy, row.vz)
    return Reading(
        body=body,
        position=position,
        rotation=rotation,
        velocity=velocity,
        ground_velocity=LVector3(),
        speed=velocity.length(),
        forward_speed=velocity.dot(rotation.get_forward()),
        slip=row.slip + math.remainder(after.slip - row.slip, 360) * share,
        state=STATES[int(row.state)],
        gear=int(row.gear),
        limiter=bool(row.limiter),
        thrust=LVector3(row.thrust_x, row.thrust_y, row.thrust_z),
        scrape_point=position,
        supports=_supports(row, spec, LVector3(rotation.get_up())),
        occupied=bool(row.occupied),
        taken_seats=int(row.other_seats) ^ bool(row.occupied),
        present=bool(row.present),
        **{name: getattr(row, name) for name in _AS_THEY_ARE},
    )


def _pose_between(before: BodyRow, after: BodyRow, share: float, seconds: float) -> Pose:
    first, last = (pose_of(row.x, row.y, row.z, row.qw, row.qx, row.qy, row.qz) for row in (before, after))
    position, rotation = between(first, last, share)
    if (last.position - first.position).length() < _LONGEST_STEP:
        # Bends the path as the velocities ask, or slow motion would show its corners.
        bend = LVector3(before.vx - after.vx, before.vy - after.vy, before.vz - after.vz)
        position = position + bend * (seconds * share * (1 - share) / 2)
    return Pose(position, rotation)


def _supports(row: BodyRow, spec: CarSpec | MoverSpec, up: LVector3) -> tuple[Support, ...]:
    if isinstance(spec, CarSpec):
        mounts = [(x * spec.track_width / 2, y * spec.wheelbase / 2, True) for y in (1, -1) for x in (-1, 1)]
    else:
        mounts = [(*leg.position[:2], leg.enabled) for leg in spec.legs]
    extensions = row.extension_1, row.extension_2, row.extension_3, row.extension_4
    touching = row.grounded_1, row.grounded_2, row.grounded_3, row.grounded_4
    supports = []
    for place, (x, y, enabled) in enumerate(mounts):
        grounded, extension = bool(touching[place % 4]) and enabled, extensions[place % 4]
        end = x, y, -spec.ride_height - extension
        supports.append(Support(grounded, extension, end, up, SURFACES[int(row.surface)], grounded, enabled))
    return tuple(supports)
