"""Measures what the readings of all kinds of vehicle have in common."""

import math
from typing import Any

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.physics.body import Hull
from game.physics.reading import Reading
from game.physics.seat import Drivable

_SLOWEST_TRAVEL = 0.5  # m/s: below it, travel has no direction to measure the slip from


def take_reading(vehicle: Drivable[Any, Any], hull: Hull) -> Reading:
    """The engine, the brakes and the supports are left blank, for each kind to fill in."""
    state, transform = vehicle.state, hull.path.get_net_transform()
    rotation, velocity = LQuaternion(transform.get_norm_quat()), hull.body.get_linear_velocity()
    travel, nose = velocity - state.ground_velocity, rotation.get_forward()
    speed = travel.length()
    return Reading(
        body=hull.index,
        position=LPoint3(transform.get_pos()),
        rotation=rotation,
        velocity=velocity,
        ground_velocity=state.ground_velocity,
        speed=speed,
        forward_speed=travel.dot(nose),
        slip=_slip(travel, nose, state.steep_ground),
        yaw_rate=math.degrees(hull.body.get_angular_velocity().dot(rotation.get_up())),
        state="air" if state.airborne else "ground",
        gear=0,
        rpm=0.0,
        rev=0.0,
        throttle=0.0,
        brake=0.0,
        steering=vehicle.input_steering,
        strafe=vehicle.input_strafe,
        handbrake=vehicle.input_handbrake,
        limiter=False,
        skid=0.0,
        thrust=LVector3(rotation.conjugate().xform(state.thrust)),
        scrape=speed if state.scrape.time_left else 0.0,
        scrape_point=state.scrape.point,
        water_depth=state.water_depth,
        supports=(),
        occupied=vehicle.occupied,
        taken_seats=sum(seat.occupied << at for at, seat in enumerate(vehicle.seats)),
        charge=state.boost.charge,
        boost=state.boost.strength,
        slipstream=state.slipstream,
    )


def _slip(travel: LVector3, nose: LVector3, steep_ground: LVector3 | None) -> float:
    """Degrees from the travel to the nose, seen from above, or square to a bank."""
    if travel.xy.length() <= _SLOWEST_TRAVEL:
        return 0.0
    if steep_ground:
        return math.degrees(math.atan2(travel.cross(nose).dot(steep_ground), travel.dot(nose)))
    return math.degrees(math.atan2(travel.cross(nose).z, travel.xy.dot(nose.xy)))
