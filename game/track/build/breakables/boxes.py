"""Numbers every copy of a prop that gives way, and works out the box that a vehicle hits."""

from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from game.config.tracks.breakables import Substance, breakable_kinds
from game.track.build import kit
from game.track.build.shapes import turned
from game.track.build.track_builder import TrackBuilder
from game.track.looks import look_of
from game.track.model import Breakables, Copies, Floats, Track


@cache
def box_of(prop: str) -> tuple[Floats, Floats]:
    """The middle of its foot in plan, and its width, length and height above the ground."""
    if size := breakable_kinds()[prop].size:
        return np.zeros(2), np.array(size)
    shape = kit.body(prop)
    low, high = shape.vertices.min(axis=0).astype(float), shape.vertices.max(axis=0).astype(float)
    return (low + high)[:2] / 2, np.append((high - low)[:2], high[2])


def middles_of(copies: Copies, middle: ArrayLike) -> Floats:
    """Where a point of the prop's plan lies, for each copy."""
    return copies.positions + turned(copies.scales * np.append(middle, 0), copies.headings)


def number_breakables(builder: TrackBuilder, track: Track) -> Breakables:
    """Call it once everything stands. What is numbered is no longer solid."""
    kinds, boxes = breakable_kinds(), [np.zeros((0, 7))]
    masses, materials = list[float](), list[Substance | None]()
    lamps_are_lit = look_of(track.theme, track.time, track.weather).light.lamps > 0 or bool(track.day)
    for index, copies in enumerate(builder.copies):
        if copies.motion or not (kind := kinds.get(copies.prop)):
            continue
        builder.copies[index] = replace(copies, first_number=len(masses))
        (middle, size), turns = box_of(copies.prop), np.radians(copies.headings)
        boxes.append(np.column_stack([middles_of(copies, middle), turns, size * copies.scales]))
        # What is not always there weighs nothing, or the time of day and the quality would change a result.
        masses += (kind.mass * copies.scales[:, 0] * copies.scales[:, 2] * copies.is_solid).tolist()
        is_seen = not copies.high_only and (lamps_are_lit or not copies.after_dark)
        materials += [kind.material if is_seen else None] * len(turns)
    table = np.vstack(boxes)
    return Breakables(table[:, :3], table[:, 3], table[:, 4:], tuple(masses), tuple(materials))
