"""Lays all the roads of a junction into one plane, so that a vehicle crosses it without a bump."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.track.layout.ribbon import STEP, Ribbon
from game.track.model import Floats, Indices, Vector
from game.track.network.junctions import Corner, Junction, outward

CORNER_WIDTH = 2.5
"""Half the width of the strip that stands for a corner, when the land is shaped and the scenery placed."""
CORNER_SUNK = 0.021
_LOWEST_ROAD = 0.017
"""Metres under the first. Each road is a little lower than the one before, so that they do not flicker."""
_MARGIN = 4  # samples beyond a corner
_STEEPEST_CAMBER = 0.05
_SHORTEST_BLEND, _BLEND = 20, 14  # samples; and more for each metre that the road was moved

_Zone = dict[int, set[int]]
"""By road, the samples that lie in the plane."""


class Paving(NamedTuple):
    """What fills a corner of a junction."""

    strip: Ribbon
    """Along its edge, which is on the strip's right."""
    hub: Vector
    is_lined: bool
    """Whether both of its roads have painted edges."""


class _Plane(NamedTuple):
    origin: Floats
    gradient: Floats

    def heights(self, places: Floats) -> Floats:
        return np.asarray(self.origin[2] + (places[:, :2] - self.origin[:2]) @ self.gradient)


def levelled(
    ribbons: Sequence[Ribbon], junctions: Sequence[Junction], corners: Sequence[Sequence[Corner]]
) -> tuple[list[Ribbon], list[Junction], list[Paving]]:
    """`corners` are each junction's. Junctions that lie close together share a plane."""
    zones = [_zone_of(ribbons, junction, own) for junction, own in zip(junctions, corners, strict=True)]
    changes = [np.full((len(each.points), 2), np.nan) for each in ribbons]
    planes: dict[int, _Plane] = {}
    for members, zone in _merged(zones):
        arms = [arm.road for member in members for arm in junctions[member].arms]
        order = sorted(zone, key=lambda road: (arms.count(road) % 2, road))
        samples = {road: np.array(sorted(zone[road])) for road in order}
        plane = _fitted([ribbons[road].part(some) for road, some in samples.items()])
        planes |= dict.fromkeys(members, plane)
        for rank, (road, some) in enumerate(samples.items()):
            way, sunk = ribbons[road].part(some), _LOWEST_ROAD * rank / max(len(order) - 1, 2)
            changes[road][some, 0] = plane.heights(way.points) - sunk - way.points[:, 2]
            changes[road][some, 1] = way.lefts @ plane.gradient - way.tilts
    level = [_changed(ribbon, change) for ribbon, change in zip(ribbons, changes, strict=True)]
    moved, pavings = [], []
    for at, junction in enumerate(junctions):
        x, y, _ = junction.position
        z = float(planes[at].heights(np.array([junction.position]))[0])
        moved.append(junction._replace(position=(x, y, z)))
        pavings += [_paving(level, each, planes[at], (x, y, z - CORNER_SUNK)) for each in corners[at]]
    return level, moved, pavings


def _zone_of(ribbons: Sequence[Ribbon], junction: Junction, corners: Sequence[Corner]) -> _Zone:
    widest = max(ribbons[arm.road].half_widths[arm.sample] for arm in junction.arms)
    lengths = dict.fromkeys(junction.arms, int(widest / STEP) * (len(junction.arms) > 1))
    for corner in corners:
        for arm, length in zip((corner.first, corner.second), corner.lengths, strict=True):
            lengths[arm] = max(lengths[arm], length)
    zone: _Zone = {}
    for arm, length in lengths.items():
        zone.setdefault(arm.road, set()).update(outward(ribbons[arm.road], arm, length + _MARGIN).tolist())
    return zone


def _merged(zones: Sequence[_Zone]) -> list[tuple[list[int], _Zone]]:
    groups: list[tuple[list[int], _Zone]] = []
    for number, zone in enumerate(zones):
        members, whole = [number], dict(zone)
        for group in [each for each in groups if _lie_close(each[1], zone)]:
            groups.remove(group)
            members += group[0]
            whole = {road: whole.get(road, set()) | group[1].get(road, set()) for road in whole | group[1]}
        groups.append((members, whole))
    return groups


def _lie_close(one: _Zone, other: _Zone) -> bool:
    shifts = -2 * _MARGIN, 0, 2 * _MARGIN
    shared = one.keys() & other.keys()
    return any(at + by in one[road] for road in shared for at in other[road] for by in shifts)


def _fitted(ways: Sequence[Ribbon]) -> _Plane:
    """It follows the first road, and leans a little toward the others."""
    points = np.vstack([way.points for way in ways])
    weights = np.where(np.arange(len(points)) < len(ways[0].points), 1.0, 0.25)
    origin = ways[0].points.mean(axis=0)
    rows = (points - origin) * weights[:, None]
    gradient = np.linalg.solve(rows[:, :2].T @ rows[:, :2] + np.eye(2), rows[:, :2].T @ rows[:, 2])
    left = ways[0].lefts[len(ways[0].points) // 2]
    camber = gradient @ left
    return _Plane(origin, gradient + left * (np.clip(camber, -_STEEPEST_CAMBER, _STEEPEST_CAMBER) - camber))


def _changed(ribbon: Ribbon, changes: Floats) -> Ribbon:
    """`changes` are to the height and the tilt, where they are fixed. Between those places they fade out."""
    count, fixed = len(changes), ~np.isnan(changes[:, 0])
    total = np.nan_to_num(changes)
    for way in (1, -1):
        for edge in np.flatnonzero(fixed & ~np.roll(fixed, -way)).tolist():
            free: Indices = edge + way * np.arange(1, count)
            free = free % count if ribbon.closed else free[(free >= 0) & (free < count)]
            free = free[: np.argmax(np.append(fixed[free], True))]
            value, slope = changes[edge], np.nan_to_num(changes[edge] - changes[(edge - way) % count])
            length = min(_SHORTEST_BLEND + int(_BLEND * abs(value[0])), len(free) + 1)
            t = np.arange(1, length)[:, None] / length
            total[free[: length - 1]] += (1 - t) ** 2 * (value * (1 + 2 * t) + slope * length * t)
    points = ribbon.points + np.outer(total[:, 0], (0, 0, 1))
    return replace(ribbon, points=points, tilts=ribbon.tilts + total[:, 1])


def _paving(ribbons: Sequence[Ribbon], corner: Corner, plane: _Plane, hub: Vector) -> Paving:
    """It has the surface of the later of its two roads."""
    arms, count = (corner.first, corner.second), len(corner.edge)
    later, plan = max(arms), corner.edge + corner.lefts * CORNER_WIDTH
    strip = replace(
        ribbons[later.road].part(np.full(count, later.sample)),
        points=np.column_stack([plan, plane.heights(plan) - CORNER_SUNK]),
        lefts=corner.lefts,
        half_widths=np.full(count, CORNER_WIDTH),
        curvatures=np.full(count, corner.curvature),
        tilts=corner.lefts @ plane.gradient,
        openings=None,
    )
    return Paving(strip, hub, all(ribbons[arm.road].is_paved[arm.sample] for arm in arms))
