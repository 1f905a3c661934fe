"""Sampled poses: all that is needed to show a run again without simulating it."""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import get_args

from panda3d.core import LPoint3, LQuaternion, LVector3

from game.config.blueprint import Blueprint
from game.config.car import CarSpec
from game.config.surfaces import SurfaceName
from game.physics.reading import Event, EventKind, Pose, Reading, State, Support
from game.race.clock import TICK
from game.race.frame import Frame, between

SAMPLE_TICKS = 6
# Stored replays hold places in these lists, so add only at the end.
_STATES: tuple[State, ...] = get_args(State)
_SURFACES: tuple[SurfaceName, ...] = get_args(SurfaceName)
_EVENTS: tuple[EventKind, ...] = ("shift", "impact", "land", "jump", "splash", "reset", "enter", "exit")
_HEAD, _BODY = 3, 32
EVENT_WIDTH, PROP_WIDTH = 7, 9


class PoseRecording:
    """`poses` has a row for each sample: focus, seat and distance, then the bodies.

    A row of `events` is tick, kind, body, place and strength. One of `moves` is sample, prop and pose.
    """

    def __init__(self, bodies: int) -> None:
        self.width = _HEAD + _BODY * bodies
        self.poses, self.events, self.moves = array("f"), array("f"), array("f")
        self._props: list[Pose | None] = []
        self._shown: tuple[int, dict[int, Pose]] = (0, {})

    def __len__(self) -> int:
        return len(self.poses) // self.width

    @property
    def last_tick(self) -> int:
        return (len(self) - 1) * SAMPLE_TICKS

    def copy(self) -> "PoseRecording":
        other = PoseRecording((self.width - _HEAD) // _BODY)
        other.poses, other.events, other.moves = self.poses[:], self.events[:], self.moves[:]
        return other

    def add(self, frame: Frame, distance: float) -> None:
        self._props += [None] * (len(frame.props) - len(self._props))
        for index, pose in enumerate(frame.props):
            if pose is not self._props[index] and pose != self._props[index]:
                self._props[index] = pose
                self.moves.extend((len(self), index, *pose.position, *pose.rotation))
        self.poses.extend((frame.focus, -1 if frame.seat is None else frame.seat, distance))
        for reading in frame.readings:
            self.poses.extend(_numbers(reading))

    def note(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in _EVENTS:
                self.events.extend(
                    (tick, _EVENTS.index(event.kind), event.body, *event.position, event.strength)
                )

    def cut(self, tick: int) -> None:
        """Forgets this tick and all after it."""
        samples = math.ceil(tick / SAMPLE_TICKS)
        del self.poses[samples * self.width :]
        del self.events[bisect_left(self.events[::EVENT_WIDTH], tick) * EVENT_WIDTH :]
        del self.moves[bisect_left(self.moves[::PROP_WIDTH], samples) * PROP_WIDTH :]
        self._props, self._shown = [], (0, {})

    def distances(self) -> Sequence[float]:
        """The player's progress at each sample."""
        return self.poses[2 :: self.width]

    def focus(self, tick: float) -> tuple[int, int | None]:
        start = self._around(tick)[0] * self.width
        return int(self.poses[start]), None if self.poses[start + 1] < 0 else int(self.poses[start + 1])

    def frame(self, tick: float, blueprints: Sequence[Blueprint], since: float | None = None) -> Frame:
        """With the events after `since`, if time has run forward from there."""
        readings = [self.reading(tick, body, blueprint) for body, blueprint in enumerate(blueprints)]
        events = self._events_between(since, tick, len(blueprints)) if since is not None else []
        return Frame(readings, self._props_at(tick), events, *self.focus(tick))

    def _around(self, tick: float) -> tuple[int, int, float]:
        place = min(max(tick / SAMPLE_TICKS, 0), len(self) - 1)
        return int(place), min(int(place) + 1, len(self) - 1), place % 1

    def reading(self, tick: float, body: int, blueprint: Blueprint) -> Reading:
        first, second, share = self._around(tick)
        starts = (sample * self.width + _HEAD + body * _BODY for sample in (first, second))
        before, after = (self.poses[start : start + _BODY] for start in starts)
        return _reading(body, before, after, share, blueprint)

    def _events_between(self, since: float, tick: float, bodies: int) -> list[Event]:
        rows = range(0, len(self.events), EVENT_WIDTH)
        low, high = (bisect_right(rows, each, key=lambda row: self.events[row]) for each in (since, tick))
        found = (self.events[start + 1 : start + EVENT_WIDTH] for start in rows[low:high][:50])
        return [
            Event(_EVENTS[int(kind) % len(_EVENTS)], int(body) % bodies, LPoint3(x, y, z), strength)
            for kind, body, x, y, z, strength in found
        ]

    def _props_at(self, tick: float) -> list[Pose]:
        first, second, share = self._around(tick)
        rows = range(0, len(self.moves), PROP_WIDTH)
        done, coming = (
            bisect_right(rows, each, key=lambda row: int(self.moves[row])) for each in (first, second)
        )
        read, poses = self._shown
        if done < read:
            # Back in time only the props that have moved since need their last row before it.
            stale = {int(self.moves[start + 1]) for start in rows[done:read]}
            for start in reversed(rows[:done]):
                if not stale:
                    break
                if int(self.moves[start + 1]) in stale:
                    stale.remove(int(self.moves[start + 1]))
                    poses[int(self.moves[start + 1])] = self._move(start)
        for start in rows[read:done]:
            poses[int(self.moves[start + 1])] = self._move(start)
        self._shown = done, poses
        blended = dict(poses)
        for start in rows[done:coming]:
            if (index := int(self.moves[start + 1])) in poses:
                blended[index] = between(poses[index], self._move(start), share)
        return [pose for _, pose in sorted(blended.items())]

    def _move(self, start: int) -> Pose:
        return _pose(self.moves[start + 2 : start + PROP_WIDTH])


def _pose(numbers: Sequence[float]) -> Pose:
    rotation = LQuaternion(*numbers[3:7])
    return Pose(LPoint3(*numbers[:3]), rotation if rotation.normalize() else LQuaternion())


def _numbers(r: Reading) -> tuple[float, ...]:
    a, b, c, d = (r.supports * 2)[:4]
    grounded = a.grounded + 2 * b.grounded + 4 * c.grounded + 8 * d.grounded
    flags = grounded + 16 * r.limiter + 32 * r.occupied + 64 * r.present + 128 * _STATES.index(r.state)
    surface = a.surface if a.grounded else next((one.surface for one in r.supports if one.grounded), "tarmac")
    return (
        *r.position, *r.rotation, *r.velocity, *r.thrust, a.extension, b.extension, c.extension, d.extension,
        r.yaw_rate, r.rpm, r.rev, r.throttle, r.steering, r.strafe, r.skid, r.water_depth,
        r.slip, r.gear, r.brake, r.handbrake, r.scrape, flags, _SURFACES.index(surface),
    )  # fmt: skip


def _reading(
    body: int, before: Sequence[float], after: Sequence[float], share: float, blueprint: Blueprint
) -> Reading:
    first, last = _pose(before), _pose(after)
    position, rotation = between(first, last, share)
    if (last.position - first.position).length() < 10:
        # Bows the path as the velocities ask, or slow motion would show its corners.
        bow = LVector3(*before[7:10]) - LVector3(*after[7:10])
        position = position + bow * (SAMPLE_TICKS * TICK * share * (1 - share) / 2)
    smooth = [one + (other - one) * share for one, other in zip(before[7:25], after[7:25], strict=True)]
    velocity, extensions = LVector3(*smooth[:3]), smooth[6:10]
    yaw_rate, rpm, rev, throttle, steering, strafe, skid, water_depth = smooth[10:]
    slip, gear, brake, handbrake, scrape, packed, surface = before[25:]
    slip += math.remainder(after[25] - slip, 360) * share
    flags, spec, up = int(packed), blueprint.spec, LVector3(rotation.get_up())
    if isinstance(spec, CarSpec):
        mounts = [(x * spec.track_width / 2, y * spec.wheelbase / 2, True) for y in (1, -1) for x in (-1, 1)]
    else:
        mounts = [(*leg.position[:2], leg.enabled) for leg in spec.legs]
    supports = []
    for place, (x, y, enabled) in enumerate(mounts):
        grounded, extension = bool(flags >> place % 4 & 1) and enabled, extensions[place % 4]
        end, ground = (x, y, -spec.ride_height - extension), _SURFACES[int(surface) % len(_SURFACES)]
        supports.append(Support(grounded, extension, end, up, ground, float(grounded), enabled))
    forward_speed = velocity.dot(rotation.get_forward())
    return Reading(
        body, position, rotation, velocity, LVector3(), velocity.length(), forward_speed,
        slip, yaw_rate, _STATES[flags >> 7 & 3], int(gear), rpm, rev, throttle, brake, steering, strafe,
        handbrake, bool(flags & 16), skid, LVector3(*smooth[3:6]), scrape, position, water_depth,
        tuple(supports), bool(flags & 32), bool(flags & 64),
    )  # fmt: skip
