"""Sampled poses: all that is needed to show a run again without simulating it."""

import math
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter

from panda3d.core import LPoint3

from game.config.blueprint import Blueprint
from game.physics.reading import Event, Pose, Reading
from game.race.clock import TICK
from game.race.field.breakage import Break
from game.race.field.racer import Racer
from game.race.frame import Frame, between
from game.race.readouts import Marker
from game.replay.body_rows import pose_of, reading_between, row_of
from game.replay.columns import COLUMNS, EVENTS, OBSTACLES, BodyRow, EventRow, PlayerRow
from game.track.day import Day

SAMPLE_TICKS = 6
EVENT_WIDTH, PROP_WIDTH = len(COLUMNS["events"]), len(COLUMNS["moves"])
_PLAYER_WIDTH, _BODY_WIDTH = len(PlayerRow._fields), len(BodyRow._fields)
_TICK_OF = attrgetter("tick")
_MOST_EVENTS = 50
"""In one frame."""


class PoseRecording:
    """Three flat arrays, with the columns that `COLUMNS` names. A `player` counts among the players only."""

    def __init__(self, bodies: int, players: int = 1, day: Day | None = None) -> None:
        """`day` starts with its first sample."""
        self.bodies, self.players, self.day = bodies, players, day
        self.width = _PLAYER_WIDTH * players + _BODY_WIDTH * bodies
        self.poses, self.events, self.moves = array("f"), array("f"), array("f")
        self.markers: list[tuple[int, tuple[Marker, ...]]] = []
        """The mode's, from each sample at which they changed."""
        self.calls: list[tuple[int, tuple[int, ...]]] = []
        """The roster's `called`, from each sample at which that changed."""
        self.first_tick = 0
        """Of the run, when this recording began."""
        self.breaks: tuple[Break, ...] = ()
        """What gave way, in order. What did so before the recording began has a tick below zero."""
        self._noted_breaks: Sequence[Break] = ()
        self._shown_breaks: tuple[Break, ...] = ()
        self._props: list[Pose | None] = []
        self._shown: tuple[int, dict[int, Pose]] = (0, {})
        """How many rows of `moves` the last frame had read, and the props' poses after them."""

    def __len__(self) -> int:
        return len(self.poses) // self.width

    @property
    def last_tick(self) -> int:
        return (len(self) - 1) * SAMPLE_TICKS

    def copy(self) -> "PoseRecording":
        other = PoseRecording(self.bodies, self.players, self.day)
        other.poses, other.events, other.moves = self.poses[:], self.events[:], self.moves[:]
        other.markers, other.breaks = self.markers[:], self.breaks
        other.calls, other.first_tick = self.calls[:], self.first_tick
        return other

    @property
    def size(self) -> int:
        """In bytes."""
        return sum(len(each) * each.itemsize for each in (self.poses, self.events, self.moves))

    def add(self, frame: Frame, players: Iterable[Racer], called: Sequence[int] = ()) -> None:
        if (tuple(called) if any(called) else ()) != self.called_at(math.inf):
            self.calls.append((len(self), tuple(called)))
        self._props += [None] * (len(frame.props) - len(self._props))
        for index, pose in enumerate(frame.props):
            if pose is not self._props[index] and pose != self._props[index]:
                self._props[index] = pose
                self.moves.extend((len(self), index, *pose.position, *pose.rotation))
        if tuple(frame.markers) != self._markers_at(len(self)):
            self.markers.append((len(self), tuple(frame.markers)))
        self.poses.extend(chain(*map(_player_row, players), *map(row_of, frame.readings)))

    def note(self, tick: int, events: Sequence[Event]) -> None:
        for event in events:
            if event.kind in EVENTS:
                obstacle = OBSTACLES.index(event.detail) if event.detail in OBSTACLES else 0
                other = 0 if event.other is None else event.other + 1
                kind, (x, y, z) = EVENTS.index(event.kind), event.position
                self.events.extend(EventRow(tick, kind, event.body, x, y, z, event.strength, obstacle, other))

    def note_breaks(self, breaks: Sequence[Break], first_tick: int) -> None:
        """All of a run's, which was at `first_tick` when this recording began."""
        if breaks is not self._noted_breaks:
            shifted = (
                (each._replace(tick=each.tick - first_tick) for each in breaks) if first_tick else breaks
            )
            self.breaks, self._noted_breaks = tuple(sorted(shifted, key=_TICK_OF)), breaks
            self._shown_breaks = ()

    def cut(self, tick: int) -> None:
        """Forgets this tick and all after it."""
        samples = math.ceil(tick / SAMPLE_TICKS)
        del self.poses[samples * self.width :]
        del self.events[bisect_left(self.events[::EVENT_WIDTH], tick) * EVENT_WIDTH :]
        del self.moves[bisect_left(self.moves[::PROP_WIDTH], samples) * PROP_WIDTH :]
        self.markers = [each for each in self.markers if each[0] < samples]
        self.calls = [each for each in self.calls if each[0] < samples]
        self._props, self._shown = [], (0, {})

    def called_at(self, tick: float) -> tuple[int, ...]:
        """Empty before the first call."""
        return next((called for since, called in reversed(self.calls) if since * SAMPLE_TICKS <= tick), ())

    def _markers_at(self, sample: float) -> tuple[Marker, ...]:
        return next((markers for since, markers in reversed(self.markers) if since <= sample), ())

    def distances(self, player: int = 0) -> Sequence[float]:
        """A player's progress at each sample."""
        return self.poses[player * _PLAYER_WIDTH + PlayerRow._fields.index("distance") :: self.width]

    def focus(self, tick: float, player: int = 0) -> tuple[int, int | None]:
        """The body that a player is in, and their seat."""
        start = self._around(tick)[0] * self.width + player * _PLAYER_WIDTH
        row = PlayerRow(*self.poses[start : start + _PLAYER_WIDTH])
        return int(row.focus), None if row.seat < 0 else int(row.seat)

    def frame(
        self, tick: float, blueprints: Sequence[Blueprint], since: float | None = None, player: int = 0
    ) -> Frame:
        """With the events after `since`, if time has run forward from there."""
        readings = [self.reading(tick, body, blueprint) for body, blueprint in enumerate(blueprints)]
        events = self._events_between(since, tick) if since is not None else []
        markers = self._markers_at(tick / SAMPLE_TICKS)
        props, breaks = self._props_at(tick), self._breaks_until(tick)
        time = (self.first_tick + tick) * TICK
        focus, sky = self.focus(tick, player), self.day.at(tick * TICK) if self.day else None
        return Frame(readings, props, events, *focus, markers, time, breaks, sky=sky)

    def _breaks_until(self, tick: float) -> tuple[Break, ...]:
        if (count := bisect_right(self.breaks, tick, key=_TICK_OF)) != len(self._shown_breaks):
            self._shown_breaks = self.breaks[:count]
        return self._shown_breaks

    def _around(self, tick: float) -> tuple[int, int, float]:
        place = min(max(tick / SAMPLE_TICKS, 0), len(self) - 1)
        return int(place), min(int(place) + 1, len(self) - 1), place % 1

    def row(self, sample: int, body: int) -> BodyRow:
        start = sample * self.width + self.players * _PLAYER_WIDTH + body * _BODY_WIDTH
        return BodyRow(*self.poses[start : start + _BODY_WIDTH])

    def reading(self, tick: float, body: int, blueprint: Blueprint) -> Reading:
        first, second, share = self._around(tick)
        before, after = self.row(first, body), self.row(second, body)
        return reading_between(body, before, after, share, SAMPLE_TICKS * TICK, blueprint.spec)

    def readings(self, tick: float, blueprints: Sequence[Blueprint]) -> list[Reading]:
        """Every body's, and none before the recording began."""
        return [self.reading(tick, *body) for body in enumerate(blueprints)] if tick >= 0 else []

    def ghost_at(self, tick: float, blueprint: Blueprint) -> Reading | None:
        """The first player, until the recording ends."""
        return self.reading(tick, self.focus(tick)[0], blueprint) if tick <= self.last_tick else None

    def _events_between(self, since: float, tick: float) -> list[Event]:
        first, last = (bisect_right(self.breaks, each, key=_TICK_OF) for each in (since, tick))
        broken = [event for each in self.breaks[first:last][:_MOST_EVENTS] for event in each.events()]
        return broken + [event for _, event in self.noted_between(since, tick)]

    def noted_between(self, since: float, tick: float) -> Iterator[tuple[float, Event]]:
        """The events after `since` and until `tick`, each with its own tick."""
        starts = range(0, len(self.events), EVENT_WIDTH)
        low, high = (bisect_right(starts, each, key=self.events.__getitem__) for each in (since, tick))
        for at in starts[low:high][:_MOST_EVENTS]:
            row = EventRow(*self.events[at : at + EVENT_WIDTH])
            place, other = LPoint3(row.x, row.y, row.z), int(row.other) - 1 if row.other else None
            kind, obstacle = EVENTS[int(row.kind)], OBSTACLES[int(row.obstacle)]
            yield row.tick, Event(kind, int(row.body), place, row.strength, obstacle, other)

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
        _, _, x, y, z, *quaternion = self.moves[start : start + PROP_WIDTH]
        return pose_of(x, y, z, *quaternion)


def _player_row(racer: Racer) -> PlayerRow:
    seat = -1 if racer.seat is None else racer.seat
    return PlayerRow(racer.body, seat, racer.progress.distance if racer.progress else 0.0)
