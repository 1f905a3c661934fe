"""Level crossings, trains and steam vents, each heard from where it is.

They follow from the run's time alone, so they are the same in a replay, in a rewind and for a guest.
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from panda3d.core import LPoint3

from game.audio.layers import Layers
from game.audio.sources import Bank, Loops
from game.physics.scalars import clamp
from game.track.hazards import ERUPTION_TIME, HISS_TIME, TRAIN_LENGTH, Crossing, Point, Vent

_BELL_GAIN, _TRAIN_GAIN, _HORN_GAIN, _HISS_GAIN, _ROAR_GAIN = 0.4, 0.9, 0.9, 0.45, 0.6
_HORN_BLASTS = ((2.5, 2.15), (1.95, 0.7))
"""From and to, in seconds before the train reaches the road."""
_BELL_CARRIES, _TRAIN_CARRIES, _HORN_CARRIES, _VENT_CARRIES = 25.0, 25.0, 45.0, 16.0
_EARSHOT = 8
"""Times the distance that a sound carries."""
_MOST_SOURCES = 6
_LOUDEST = 1.25
"""The most that the gains of all of them add up to."""


class Source(NamedTuple):
    key: Hashable
    layers: Layers
    position: Point
    carries: float
    """Metres within which it has its full volume."""
    velocity: Point = 0.0, 0.0, 0.0


def _crossing_sources(crossing: Crossing, time: float, listener: LPoint3) -> Iterator[Source]:
    position = crossing.position
    if crossing.is_warning(time):
        yield Source(("bell", position), {"crossing_bell": (_BELL_GAIN, 1.0)}, position, _BELL_CARRIES)
    if not (train := crossing.train(time)):
        return

    def along(point: Point | LPoint3) -> float:
        return (point[0] - position[0]) * crossing.along[0] + (point[1] - position[1]) * crossing.along[1]

    # The rumble comes from the nearest carriage, and only from those that are out of the tunnels.
    first, last = sorted(clamp(along(end), *crossing.ends) for end in (train.nose, train.tail))
    rumble = {"train": (_TRAIN_GAIN * (last - first) / TRAIN_LENGTH, 1.0)}
    nearest = crossing.place(clamp(along(listener), first, last))
    yield Source(("train", position), rumble, nearest, _TRAIN_CARRIES, train.velocity)
    if any(start > crossing.until_train(time) > end for start, end in _HORN_BLASTS):
        horn = {"train_horn": (_HORN_GAIN, 1.0)}
        yield Source(("horn", position), horn, train.nose, _HORN_CARRIES, train.velocity)


def _vent_sources(vent: Vent, time: float) -> Iterator[Source]:
    stage, until = vent.stage(time), vent.timetable.until(time)
    if stage == "hissing":
        pressure = 1 - until / HISS_TIME
        hiss = _HISS_GAIN * (0.25 + 0.75 * pressure), 0.75 + 0.4 * pressure
        yield Source(vent.position, {"steam_hiss": hiss}, vent.position, _VENT_CARRIES)
    elif stage == "erupting":
        left = clamp(1 + until / ERUPTION_TIME, 0.0, 1.0)
        roar = _ROAR_GAIN * min(2.5 * left, 1.0), 0.8 + 0.3 * left
        yield Source(vent.position, {"steam_roar": roar}, vent.position, _VENT_CARRIES)


def in_earshot(
    hazards: Sequence[Crossing | Vent], time: float, listener: LPoint3
) -> Iterator[tuple[float, float, Source]]:
    """Each with its gain at the listener, and the fade that brings it to nothing at the edge."""
    for each in hazards:
        sources = (
            _vent_sources(each, time) if isinstance(each, Vent) else _crossing_sources(each, time, listener)
        )
        for source in sources:
            away = max(math.dist(source.position, listener) / source.carries, 1.0)
            if away < _EARSHOT:
                fade = min(3 * (1 - away / _EARSHOT), 1.0)
                yield fade * sum(gain for gain, _ in source.layers.values()) / away, fade, source


class HazardSounds:
    def __init__(self, effects: Bank) -> None:
        self._effects = effects
        self._loops: dict[Hashable, Loops] = {}
        self._hissing: set[Point] = set()

    def play(
        self, hazards: Sequence[Crossing | Vent], time: float, listener: LPoint3, volume: float, dt: float
    ) -> list[Point]:
        """Returns where a vent in earshot has just blown."""
        heard = sorted(in_earshot(hazards, time, listener), key=lambda each: -each[0])[:_MOST_SOURCES]
        share = _LOUDEST / max(sum(level for level, _, _ in heard), _LOUDEST)
        resting = dict(self._loops)
        for _, fade, source in heard:
            if not resting.pop(source.key, None):
                self._loops[source.key] = Loops(self._effects, placed=True, carries=source.carries)
            place = (*source.position, *source.velocity)
            self._loops[source.key].play(source.layers, volume * fade * share, dt, place)
        for key, loops in resting.items():
            loops.play({}, 0.0, dt)
            if loops.silent:
                del self._loops[key]
        erupting = [source.position for _, _, source in heard if "steam_roar" in source.layers]
        blown = [position for position in erupting if position in self._hissing]
        self._hissing = {source.position for _, _, source in heard if "steam_hiss" in source.layers}
        return blown

    def stop(self) -> None:
        for loops in self._loops.values():
            loops.stop()
