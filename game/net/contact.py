"""Soft contact with another machine's vehicle. Its place is a guess, so a hard one would be unfair."""

from panda3d.core import LVector3

from game.race.field.racer import Body

_SPRING, _DAMPER, _HARDEST = 22.0, 4.0, 32.0  # 1/s², 1/s, m/s²


def _discs(body: Body) -> tuple[list[LVector3], float]:
    """Its plan, as one disc for each end."""
    (width, length, _), (position, rotation) = body.spec.size, body.pose()
    radius = max(width / 2, length / 4)
    reach = rotation.get_forward() * max(length / 2 - radius, 0.0)
    return [LVector3(position) + reach, LVector3(position) - reach], radius


def push_apart(own: Body, other: Body) -> float | None:
    """Pushes only `own`. Returns the speed at which they close, or None if they do not touch."""
    apart = own.position - other.position
    if apart.length() > (max(own.spec.size) + max(other.spec.size)) / 2 or not own.spec.traits.is_vehicle:
        return None
    (ours, radius), (theirs, other_radius) = _discs(own), _discs(other)
    gap = min((one - two for one in ours for two in theirs), key=LVector3.length)
    depth, away = radius + other_radius - gap.length(), LVector3(gap.xy.normalized(), 0)
    if depth <= 0:
        return None
    closing = (other.body.get_linear_velocity() - own.body.get_linear_velocity()).dot(away)
    acceleration = min(_SPRING * depth + _DAMPER * max(closing, 0.0), _HARDEST)
    own.body.apply_central_force(away * (acceleration * own.body.mass))
    return closing
