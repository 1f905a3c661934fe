"""Retaining walls of coursed stone, behind a barrier where the ground steps up. They are only drawn."""

from dataclasses import replace

import numpy as np

from game.track.build.land import Land
from game.track.build.shapes import band, mixed, noise, quads, spread
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon, interpolated
from game.track.model import Flags, Floats
from game.track.themes import Palette

_FOOT, _BACK = 2.7, 9.0  # m from the road's edge
_COURSES, _COURSE = 6, 0.55
_LEAN = 0.14
_JOINT = 0.035


def build_retaining_wall(
    builder: TrackBuilder, palette: Palette, land: Land, way: Ribbon, side: int, guarded: Flags
) -> None:
    """`guarded` is where a barrier keeps vehicles from it."""

    def line(gap: Floats | float, up: Floats | float) -> Floats:
        places = way.beside(side * (way.half_widths + gap))
        places[:, 2] += up
        return places

    back, full = line(_BACK, 0.0), _COURSES * _COURSE
    wanted = guarded & np.isin(way.spans, ("ground", "ledge")) & (land.height(back) - back[:, 2] > full)
    # Here and there the bare rock shows instead. Inside a hairpin there is no room.
    wanted &= (noise(way.points, 110, 3, 1) > -0.3) & (side * way.curvatures < 1 / 25)
    wanted = ~spread(~wanted, 3, way.closed)
    wanted[wanted] = land.clearance(line(_FOOT, 0.0)[wanted]) > _FOOT - 0.5
    wanted = spread(~spread(~wanted, _COURSES, False), _COURSES, False) & wanted
    if not wanted.any():
        return
    # It slopes down to each end, a course in each stone's length.
    courses = np.sum([~spread(~wanted, reach, False) for reach in range(1, _COURSES + 1)], axis=0)
    heights, keep = courses * _COURSE, wanted[:-1] & wanted[1:]
    face = _FOOT + _LEAN * heights
    profile = line(_FOOT, -0.5), line(face, heights), line(face + 0.5, heights), line(_BACK, heights)
    stone = (np.array(palette.rock) + palette.concrete) / 2
    for near, far, colour in zip(
        profile, profile[1:], (stone * 0.72, stone * 1.1, palette.ground), strict=False
    ):
        builder.draw(band(far, near, colour, keep) if side > 0 else band(near, far, colour, keep))
    random = np.random.default_rng(len(way.points))
    for course in range(_COURSES):
        ups = course * _COURSE + _JOINT, (course + 1) * _COURSE - _JOINT
        low, high = (line(_FOOT + _LEAN * up - 0.08, up) for up in ups)
        joints = np.arange(len(low) - 1) + course % 2 * 0.5 + random.uniform(0, 0.35, len(low) - 1)
        laid = (courses[:-2] > course) & (courses[2:] > course)
        starts, ends = joints[:-1][laid] + _JOINT / 2, joints[1:][laid] - _JOINT / 2
        corners = [_along(low, starts), _along(low, ends), _along(high, ends), _along(high, starts)]
        tones = mixed(stone, palette.rock_band, random.random(len(starts)) ** 3)
        tones *= random.uniform(0.92, 1.12, (len(starts), 1))
        builder.draw(replace(quads(np.stack(corners[::side], axis=1), tones), casts_shadow=False))


def _along(line: Floats, samples: Floats) -> Floats:
    return interpolated(samples, np.arange(len(line)), line)
