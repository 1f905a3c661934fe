"""Works out a broken thing's whole way to the ground at once, so that any moment of it can be shown.

It follows from the break and the fixed ground alone, so it is the same in a replay and for every guest.
"""

import math
from random import Random
from typing import NamedTuple

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.physics.ground import FLATTEST_WALL, UP
from game.track.layout.ribbon import interpolated
from game.track.model import Floats
from game.view.probe import Probe

RATE = 60  # poses a second
LONGEST = 5.0  # s
_GRAVITY = 15.0  # m/s²: at its true strength, things would seem to float
_DRAG = 0.9  # 1/s
_STEP = 0.14  # s of flight for each ray
_FASTEST = 38.0  # m/s
_BOUNCE, _SKID, _OFF_A_WALL = 0.36, 0.5, 0.3  # shares of the speed that are kept
_SETTLES = 2.2  # m/s of falling speed, under which it stays down
_MOST_HITS = 5
_FURTHEST_TOPPLE = math.radians(112)
_CROSSING = np.cross(np.eye(3)[:, None], np.eye(3)).reshape(3, 9)
"""Turns an axis into the matrix of its cross product."""


class Flight(NamedTuple):
    """For each moment and piece."""

    centres: Floats
    turns: Floats
    """Matrices to multiply rows by, from the thing's own axes to the world's."""
    lands_at: float
    """Seconds until it first meets the ground."""


class _Path(NamedTuple):
    times: list[float]
    points: list[LPoint3]
    """Of its underside."""
    floors: list[tuple[float, float]]
    """When it met the ground, and at what height."""
    normal: LVector3


def fly(
    centres: Floats, sizes: Floats, facing: Floats, throw: LVector3, mass: float, probe: Probe, random: Random
) -> Flight:
    """Each piece is thrown from its centre in the world, tumbles, bounces, and ends on its broadest side."""
    speed, count = min(throw.length(), _FASTEST), len(centres)
    ahead, lightness = throw.normalized(), 1 / (1 + mass / count / 150)
    spread, ground = (0.14 if count == 1 else 0.33) * speed, float((centres[:, 2] - sizes[:, 2] / 2).min())
    paths = []
    for (x, y, z), thinnest in zip(centres.tolist(), sizes.min(axis=1).tolist(), strict=True):
        velocity = ahead * (speed * random.uniform(0.9 if count == 1 else 0.6, 1.3))
        velocity += LVector3(random.uniform(-1, 1), random.uniform(-1, 1), 0) * (spread + 0.5)
        velocity.z = (
            min(0.8 + 0.45 * speed, 9.5) * lightness * random.uniform(0.75 if count == 1 else 0.35, 1.1)
        )
        start = LPoint3(x, y, max(z - thinnest / 2, ground + 0.1))
        # On a slope, its uphill side stood in the ground.
        if hit := probe(start + UP * 0.8, start):
            start = hit.point + UP * 0.02
        paths.append(_path(start, velocity, ground, probe))
    times = _moments(max(path.times[-1] for path in paths))
    lengths = np.array([path.times[-1] for path in paths])
    shares = np.minimum(times[:, None] / lengths, 1)
    shares = shares * (1.5 - 0.5 * shares**2)

    # A quarter turn about a level axis brings its thinnest side down, and half turns change nothing.
    thin, local = sizes.argmin(axis=1), np.array(ahead) @ facing.T
    about = np.where(thin == 2, int(abs(local[0]) > abs(local[1])), 1 - thin)
    spins = np.array([random.uniform(0.4, 1) for _ in paths]) * (min(2.5 + 0.35 * speed, 11) * lightness)
    angles = (np.floor(spins * lengths / math.pi) + 0.5 * (thin < 2)) * math.pi
    angles *= np.where(np.where(about == 0, -local[1], local[0]) < 0, -1, 1)
    yaws = np.array([random.uniform(-1, 1) for _ in paths]) * min(0.4 + 0.2 * speed, 3)
    normals = np.array([path.normal for path in paths])
    turns = _rotations(np.eye(3)[about], angles * shares) @ facing @ _rotations(np.eye(3)[2], yaws * shares)
    reach = (np.abs(turns[..., 2]) * sizes / 2).sum(axis=-1)
    turns = turns @ _rotations(np.cross((0, 0, 1), normals), np.arccos(normals[:, 2].clip(-1, 1)) * shares**3)

    places = np.stack([interpolated(times, path.times, np.array(path.points)) for path in paths], axis=1)
    floors = np.stack([np.interp(times, *np.transpose(path.floors)) for path in paths], axis=1)
    # While it tumbles, its lowest corner stays out of the ground.
    clear = np.minimum(floors, places[..., 2]) + reach
    places[..., 2] = np.maximum(places[..., 2] + sizes.min(axis=1) / 2, clear)
    # Each lies at a height of its own, or those that overlap would flicker.
    places[..., 2] += [random.uniform(0.005, 0.04) for _ in paths]
    places[0] = centres
    return Flight(places, turns, min(path.floors[1][0] for path in paths))


def _path(point: LPoint3, velocity: LVector3, ground: float, probe: Probe) -> _Path:
    time, hits, slowing = 0.0, 0, math.exp(-_DRAG * _STEP)
    times, points, floors = [time], [point], [(time, ground)]
    while time < LONGEST - _STEP:
        after = LVector3(velocity.xy * slowing, velocity.z - _GRAVITY * _STEP)
        step = (velocity + after) * (_STEP / 2)
        hit = probe(point, point + step)
        share = (hit.point - point).length() / step.length() if hit else 1.0
        velocity, time = velocity + (after - velocity) * share, time + max(_STEP * share, 1e-3)
        point = hit.point + hit.normal * 0.015 if hit else point + step
        times.append(time)
        points.append(point)
        if hit is None:
            continue
        into, hits = -velocity.dot(hit.normal), hits + 1
        if hit.normal.z <= FLATTEST_WALL:
            velocity = LVector3((velocity + hit.normal * (into * (1 + _OFF_A_WALL))).xy * 0.7, velocity.z)
            continue
        floors.append((time, point.z))
        along = (velocity + hit.normal * into) * _SKID
        if hits >= _MOST_HITS or (into < _SETTLES and along.length() < _SETTLES):
            return _Path(times, points, floors, hit.normal)
        velocity = along + hit.normal * max(into * _BOUNCE, 1.2)
    return _Path(times, points, [*floors, (time, point.z)], UP)


def topple(foot: Floats, size: Floats, facing: Floats, throw: LVector3, probe: Probe) -> Flight:
    """It falls about its foot, which is the piece's centre, and twists so as to lie on its broad side."""
    height, speed, ahead = float(size[2]), min(throw.length(), _FASTEST), throw.normalized()
    start = LPoint3(*foot)
    end = start + ahead * min(0.16 * speed, 4.0)
    under = probe(end + UP * 0.6, end - UP * 0.8)
    end = under.point if under and not probe(start + UP * 0.5, end + UP * 0.5) else start
    end = end + UP * 0.1
    last, camber = _FURTHEST_TOPPLE, 0.0
    for share in (0.3, 0.55, 0.8, 1.0):
        below = end + ahead * (height * share)
        if hit := probe(below + UP * 2.5, below - UP * (0.4 * height * share)):
            last = min(last, math.pi / 2 - math.atan2(hit.point.z + 0.1 - end.z, height * share))
            camber = -math.atan2(hit.normal.dot(UP.cross(ahead)), abs(hit.normal.z))
    kick, gain = 0.35 + 0.8 * speed / height, 1.1 * _GRAVITY / height
    lands_at = (math.sqrt(kick**2 + 2 * gain * last) - kick) / gain
    times = _moments(lands_at + 0.55)
    since = np.maximum(times - lands_at, 0) / 0.55
    angles = np.minimum(kick * times + gain * times**2 / 2, last)
    angles -= 0.1 * np.abs(np.sin(2 * math.pi * since**1.4)) * np.maximum(1 - since, 0) ** 1.5
    shares = np.minimum(times / lands_at, 1)[:, None]
    axis, broad = np.array(UP.cross(ahead)), facing[int(size[1] > size[0])]
    twist = (
        math.atan2(axis[1], axis[0]) - math.atan2(broad[1], broad[0]) + math.pi / 2
    ) % math.pi - math.pi / 2
    turns = facing @ _rotations(np.eye(3)[2], (twist + camber) * shares) @ _rotations(axis, angles[:, None])
    centres = foot + (np.array(end) - foot) * (1 - (1 - shares) ** 3)
    return Flight(centres[:, None], turns, lands_at)


def _moments(seconds: float) -> Floats:
    return np.arange(math.ceil(seconds * RATE) + 1) / RATE


def _rotations(axes: Floats, angles: Floats) -> Floats:
    """Matrices to multiply rows by. An axis may have any length, and none if its angle is 0."""
    axes = axes / np.maximum(np.linalg.norm(axes, axis=-1, keepdims=True), 1e-9)
    crossing = (axes @ _CROSSING).reshape(*axes.shape, 3)
    sin, cos = np.sin(angles)[..., None, None], np.cos(angles)[..., None, None]
    return np.asarray(np.eye(3) + sin * crossing + (1 - cos) * (crossing @ crossing))
