"""Finds the best moments of a run in its recording: the longest drift, a jump, an overtake, a near thing."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.physics.ground import FLATTEST_WALL
from game.physics.reading import Hit
from game.race.clock import TICKS_PER_SECOND
from game.replay.columns import STATES, BodyRow, PlayerRow
from game.replay.pose_recording import SAMPLE_TICKS, PoseRecording
from game.track.model import Flags, Floats

MomentKind = Literal["drift", "jump", "overtake", "near", "crash", "speed"]
MOST_MOMENTS, REACH = 5, 1.5
"""A moment is shown from `REACH` seconds before it until as long after."""
_RATE = TICKS_PER_SECOND // SAMPLE_TICKS
_AROUND = round(REACH * _RATE)
_LEAST_ANGLE, _LEAST_DRIFT, _LEAST_AIR, _LEAST_JUMP = 15.0, 20.0, 0.5, 6.0  # degrees, m, s, m
_MOVING, _FAST, _BESIDE, _NEAR, _CRASH = 5.0, 14.0, 9.0, 1.0, 9.0  # m/s, m/s, m, m, m/s lost
_TELEPORT = 10.0  # m from one sample to the next
_MOST_RAYS = 1500

_Probe = Callable[[LPoint3, LPoint3], Hit | None]


class Moment(NamedTuple):
    kind: MomentKind
    tick: int
    """Of the recording."""
    figure: float
    """Metres of a drift, of a jump or to the wall; m/s of a crash or at full speed; the body passed."""


def best_moments(
    recording: PoseRecording, blueprints: Sequence[Blueprint], last_tick: int, probe: _Probe
) -> list[Moment]:
    """The first player's until `last_tick`, in order. There is one of each kind at most, and none overlap."""
    run = _Samples(recording, blueprints, last_tick)
    if run.count <= 2 * _AROUND:
        return []
    chosen: list[Moment] = []
    for found in (
        run.drifts(),
        run.jumps(),
        run.overtakes(),
        run.near_things(probe),
        run.crashes(),
        run.speeds(),
    ):
        taken = [each.tick // SAMPLE_TICKS for each in chosen]
        for kind, sample, figure in found:
            if run.is_whole[sample] and all(abs(sample - each) > _AROUND for each in taken):
                chosen.append(Moment(kind, int(sample) * SAMPLE_TICKS, float(figure)))
                break
    return sorted(chosen[:MOST_MOMENTS], key=lambda moment: moment.tick)


_Found = Iterator[tuple[MomentKind, int, float]]
"""With its sample and its figure, the best first."""


def _stretches(flags: Flags) -> list[slice]:
    edges = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return [slice(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def _near_any(flags: Flags, reach: int) -> Flags:
    return np.convolve(flags, np.ones(2 * reach + 1))[reach:-reach] > 0


class _Samples:
    """The recording as columns, for whichever body the player is in."""

    def __init__(self, recording: PoseRecording, blueprints: Sequence[Blueprint], last_tick: int) -> None:
        self.count = min(len(recording), last_tick // SAMPLE_TICKS + 1)
        self._recording, self._blueprints = recording, blueprints
        # A copy, because an array cannot grow while numpy looks at it.
        rows = np.frombuffer(recording.poses[: self.count * recording.width], np.float32)
        rows = rows.reshape(self.count, recording.width)
        bodies = rows[:, recording.players * len(PlayerRow._fields) :]
        self._bodies = bodies.reshape(self.count, recording.bodies, len(BodyRow._fields))
        self._focus = rows[:, PlayerRow._fields.index("focus")].astype(int)
        self._own = self._bodies[np.arange(self.count), self._focus]
        self._places, self._velocities = _vectors(self._own, "x"), _vectors(self._own, "vx")
        self._speeds = np.linalg.norm(self._velocities, axis=1)
        self._ways = self._velocities / np.maximum(self._speeds, 0.01)[:, None]
        self._in_the_air = _column(self._own, "state") == STATES.index("air")

    @cached_property
    def is_whole(self) -> Flags:
        """Whether the time around each sample is free of resets and changes of vehicle."""
        steps = np.linalg.norm(np.diff(self._places, axis=0, prepend=self._places[:1]), axis=1)
        breaks = (steps > _TELEPORT) | (np.diff(self._focus, prepend=self._focus[0]) != 0)
        breaks[[sample for sample, _ in self._events("reset")]] = True
        return ~_near_any(breaks | (_column(self._own, "present") == 0), _AROUND)

    def _events(self, kind: str) -> Iterator[tuple[int, float]]:
        """The player's, each as its sample and its strength. Hard landings are left out."""
        step = TICKS_PER_SECOND // 2
        for since in range(-1, self.count * SAMPLE_TICKS, step):
            for tick, event in self._recording.noted_between(since, since + step):
                sample = int(tick) // SAMPLE_TICKS
                is_own = sample < self.count and event.body == self._focus[sample]
                if is_own and event.kind == kind and event.detail != "ground":
                    yield sample, event.strength

    def _longest(self, flags: Flags) -> list[tuple[float, slice]]:
        """Each stretch, with its metres over the ground."""
        metres = np.hypot(*self._velocities[:, :2].T) / _RATE
        found = [(float(metres[each].sum()), each) for each in _stretches(flags)]
        return sorted(found, key=lambda each: -each[0])

    def drifts(self) -> _Found:
        angles = np.abs(_column(self._own, "slip"))
        slides = np.array([each.spec.traits.slides for each in self._blueprints])[self._focus]
        sideways = slides & (angles > _LEAST_ANGLE) & (angles < 90) & (self._speeds > _MOVING)
        for metres, stretch in self._longest(sideways & ~self._in_the_air):
            if metres >= _LEAST_DRIFT:
                yield "drift", (stretch.start + stretch.stop) // 2, metres

    def jumps(self) -> _Found:
        for metres, stretch in self._longest(self._in_the_air):
            if stretch.stop - stretch.start >= _LEAST_AIR * _RATE and metres >= _LEAST_JUMP:
                yield "jump", (stretch.start + stretch.stop) // 2, metres

    def overtakes(self) -> _Found:
        """The last first, since that is for the best place. One who is soon ahead again was not passed."""
        gaps = _vectors(self._bodies, "x") - self._places[:, None]
        ahead = np.einsum("sbx,sx->sb", gaps, self._ways)
        pace = np.einsum("sbx,sx->sb", _vectors(self._bodies, "vx"), self._ways)
        races = (_column(self._bodies, "present") > 0) & (_column(self._bodies, "occupied") > 0)
        beside = races & (pace > _MOVING) & (np.linalg.norm(gaps, axis=2) < _BESIDE) & (abs(gaps[..., 2]) < 3)
        for sample, body in np.argwhere((ahead[:-1] > 0) & (ahead[1:] <= 0) & beside[1:])[::-1].tolist():
            if (ahead[sample + 1 : sample + _AROUND, body] <= 0).all():
                yield "overtake", sample, body

    def near_things(self, probe: _Probe) -> _Found:
        """Past a wall at speed, without touching anything."""
        touches = _column(self._own, "scrape") > 0
        touches[[sample for sample, _ in self._events("impact")]] = True
        samples = np.flatnonzero((self._speeds > _FAST) & ~_near_any(touches, _AROUND))
        gaps = []
        for sample in samples[:: 1 + 2 * len(samples) // _MOST_RAYS].tolist():
            width, length, _ = self._blueprints[self._focus[sample]].spec.size
            angle = np.radians(_column(self._own, "slip")[sample])
            reach = float(width * abs(np.cos(angle)) + length * abs(np.sin(angle))) / 2
            middle, across = LPoint3(*self._places[sample]), LVector3(*self._ways[sample]).cross((0, 0, 1))
            for side in (-1, 1):
                hit = probe(middle, middle + across * (side * (reach + _NEAR)))
                if hit and abs(hit.normal.z) < FLATTEST_WALL:
                    gaps.append((max((hit.point - middle).length() - reach, 0.01), sample))
        return (("near", sample, gap) for gap, sample in sorted(gaps))

    def crashes(self) -> _Found:
        hardest = sorted(self._events("impact"), key=lambda each: -each[1])
        return (("crash", sample, strength) for sample, strength in hardest if strength >= _CRASH)

    def speeds(self) -> _Found:
        fastest = np.argsort(-self._speeds)[: np.count_nonzero(self._speeds > _MOVING)]
        return (("speed", sample, self._speeds[sample]) for sample in fastest)


def _column(rows: np.ndarray, name: str) -> Floats:
    return rows[..., BodyRow._fields.index(name)]


def _vectors(rows: np.ndarray, first: str) -> Floats:
    start = BodyRow._fields.index(first)
    return rows[..., start : start + 3]
