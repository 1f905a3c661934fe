"""The way out of anywhere on open land: a second reset, which leads to the nearest road."""

from panda3d.core import LPoint3

from game.race.field import spawning
from game.race.field.context import RunContext
from game.race.field.racer import Body, Racer
from game.track.network.graph import Network

SECOND_RESET = 6.0
"""Seconds after the first."""
_STEPS = sorted(range(-120, 121, 4), key=abs)  # samples


def to_the_nearest_road(context: RunContext, network: Network, racer: Racer) -> None:
    """One who is on foot finds the vehicle that they left beside them."""
    roster = context.roster
    body = roster.bodies[racer.body]
    position, heading = body.position, spawning.heading(body)
    racer.safe_place = _stand_on_a_road(context, network, body, position, heading)
    left = roster.bodies[racer.left] if racer.seat is None and racer.left is not None else None
    if left and roster.present[left.index] and not left.occupied:
        _stand_on_a_road(context, network, left, body.position, heading)
        context.emit("reset", left)


def _stand_on_a_road(
    context: RunContext, network: Network, body: Body, near: LPoint3, heading: float
) -> tuple[LPoint3, float]:
    """Clear of the others, and not on a ramp, in a ford or over a gap."""
    world, others, nearest = (
        context.world,
        context.roster.in_the_world(),
        network.nearest(tuple(near), heading),
    )
    ribbon = network.roads[nearest.road].ribbon
    count = len(ribbon.points)
    samples = ((nearest.sample + step * nearest.way) for step in _STEPS)
    places = [
        network.place(nearest._replace(sample=each % count))
        for each in samples
        if ribbon.closed or 0 <= each < count
    ]

    def suits(point: LPoint3) -> bool:
        ground = world.ground_under(point, 0.5, 0.5)
        is_level = ground is not None and ground.normal.z > 0.95 and not world.water_depth(ground.point)
        return is_level and spawning.is_clear(body, point, others, lead=2.0)

    place = next((each for each in places if suits(LPoint3(*each.position))), places[0])
    spawning.stand(world, body, LPoint3(*place.position), place.heading)
    return LPoint3(*place.position), place.heading
