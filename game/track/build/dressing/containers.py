"""Gives marks, rust and door bars to the sides of containers that are seen from a way."""

import numpy as np

from game.track.build.land import Land
from game.track.build.track_builder import TrackBuilder
from game.track.model import Flags, Floats

_HALF_WIDTH, _HALF_LENGTH = 1.25, 6.0
_SIDES_WITHIN, _DOORS_WITHIN = 24.0, 12.0  # metres from a way
_MARKED = 0.6  # the share that carry a name
_PALE_MARKS, _DARK_MARK = ("container_wavlo", "container_talvix", "container_soluno"), "container_hexmo"


def mark_containers(builder: TrackBuilder, land: Land, seed: int) -> None:
    stacks = [each for each in builder.copies if each.prop == "container"]
    if not stacks:
        return
    places, headings, scales, tints = (
        np.concatenate([getattr(each, column) for each in stacks])
        for column in ("positions", "headings", "scales", "tints")
    )
    gaps, random = land.way_gap(places), np.random.default_rng(seed + 94)
    near = gaps < _SIDES_WITHIN + 6
    places, headings, scales, tints, gaps = (each[near] for each in (places, headings, scales, tints, gaps))
    if not len(places):
        return
    marks = np.where(tints.mean(axis=1) > 0.58, _DARK_MARK, random.choice(_PALE_MARKS, len(places)))
    is_marked = random.random(len(places)) < _MARKED
    for turn in (0, 180):
        turns = np.radians(headings + turn)
        right = np.column_stack([np.cos(turns), np.sin(turns), 0 * turns])
        seen = is_marked & (gaps < _SIDES_WITHIN) & (land.way_gap(places - 2 * right) < gaps + 0.5)
        seen &= ~_is_taken(places - right * 2.4 * _HALF_WIDTH * scales[:, :1], places)
        for mark in np.unique(marks[seen]):
            some = seen & (marks == mark)
            builder.place(str(mark), places[some], headings[some] + turn, scales[some])
        end_gaps = land.way_gap(places + np.cross(right, (0, 0, 1)) * _HALF_LENGTH * scales[:, 1:2])
        seen = end_gaps < np.minimum(gaps - 2, _DOORS_WITHIN)
        builder.place("container_doors", places[seen], headings[seen] + turn, scales[seen])


def _is_taken(wanted: Floats, places: Floats) -> Flags:
    """Whether a container stands at each place, to within the size of one."""
    reach = 2 * _HALF_WIDTH
    order = np.argsort(places[:, 0])
    firsts, lasts = np.searchsorted(places[order, 0], wanted[:, 0] + np.array([[-reach], [reach]]) / 2)
    return np.array(
        [
            (np.abs(places[order[first:last]] - place).max(axis=1) < reach / 2).any()
            for place, first, last in zip(wanted, firsts, lasts, strict=True)
        ]
    )
