"""A stage's light, sky and falling weather, which follow a passing day without building anything anew."""

from typing import Any

import numpy as np
from panda3d.core import LPoint3, LVector3, NodePath

from game.config.tracks.weather import Time, Weather
from game.track.day import Sky
from game.track.looks import light_under, look_of, sun_time
from game.track.model import Track
from game.track.themes import Specks, Theme
from game.view.render.glsl import Compiler, vectors
from game.view.world.finishes import is_wet, shines_after_dark
from game.view.world.reflections import add_reflections
from game.view.world.sky.dome import Dome, sun_direction
from game.view.world.sky.specks import FallingSpecks

_WIND = {"clear": 0.55, "rain": 0.9, "fog": 0.25, "snow": 0.7}
"""Metres that the most supple plant sways."""
_DRIFTS = 0.25
_STEPS = 256
"""In which one light turns into the next. A finer one would change no colour."""
_ROWS = 9


class Daylight:
    def __init__(self, track: Track, theme: Theme) -> None:
        self._track, self._theme, self.light = track, theme, theme.light
        self.sky = Sky.still(track.time, track.weather)
        self.sun = LVector3(*sun_direction(self.light))
        """From where shadows fall. It moves only while a cloud hides the sun."""
        self.table: Any = vectors(_ROWS)
        """The rows that light.glsl names."""
        self.wet = float(is_wet(track, self.light))
        self.dome = Dome(self.light, theme.skyline, track.seed, changes=track.day is not None)
        self._specks: dict[Specks, FallingSpecks] = {}
        self._reflections: NodePath | None = None
        self._fill_table()

    def add_weather(self, parent: NodePath, shader: Compiler) -> None:
        """All that the day may bring is made now, and hidden until it is wanted."""
        track, theme, falls = self._track, self._theme, [self._theme.specks, self._theme.embers]
        if track.day:
            looks: list[tuple[Time, Weather]] = [("day", "clear"), ("night", "clear"), ("day", "rain")]
            falls += [look_of(track.theme, *each).specks for each in looks]
        self._specks = {
            fall: FallingSpecks(parent, track, fall, shader) for fall in dict.fromkeys(falls) if fall
        }
        if track.day or (theme.light.lamps and self.wet):
            self._reflections = add_reflections(parent, track, shader("reflection"))
        if track.day:
            self._show_weather()

    def turn_to(self, sky: Sky | None) -> bool:
        """None is the track's own time and weather. Returns whether anything has changed."""
        track = self._track
        if track.day is None:
            return False
        sky = sky or Sky.still(track.time, track.weather)
        turned, changed, wet = (round(each * _STEPS) / _STEPS for each in (sky.turned, sky.changed, sky.wet))
        if (sky := Sky(sky.times, turned, sky.weathers, changed, wet)) == self.sky:
            return False
        self.sky, before, self.light = sky, self.light, light_under(track.theme, sky)
        self.sun = LVector3(*sun_direction(look_of(track.theme, sun_time(sky), "clear").light))
        shine = shines_after_dark(track) * float(np.interp(self.light.lamps, (0.35, 0.6), (0, 1)))
        self.wet = max(sky.wet, shine)
        if self.light != before:
            self.dome.paint(self.light)
            self._tint_the_cone()
        self._fill_table()
        self._show_weather()
        return True

    def _tint_the_cone(self) -> None:
        """A volcano on the skyline has the track's own light, and takes too long to paint again."""
        now, own = (np.add(each.ridge, each.horizon) for each in (self.light, self._theme.light))
        for cone in self.dome.node.get_children():
            cone.set_shader_input("u_tint", tuple(now / np.maximum(own, 0.05)))

    def _show_weather(self) -> None:
        looks = [(look_of(self._track.theme, *look).specks, share) for *look, share in self.sky.mix()]
        for fall, specks in self._specks.items():
            shares = (share for each, share in looks if each == fall)
            specks.thin_to(1.0 if fall == self._theme.embers else sum(shares))
        if self._reflections:
            (self._reflections.unstash if self.wet * self.light.lamps else self._reflections.stash)()

    def _fill_table(self) -> None:
        light, palette, is_snowing = self.light, self._theme.palette, self._track.weather == "snow"
        plain = (light.ambient, light.zenith, light.horizon, light.sun_haze, palette.road)
        wind = sum(_WIND[weather] * share for _, weather, share in self.sky.mix())
        values = [
            (*sun_direction(light), light.lamps),
            (*light.sun, 1 / light.haze_distance),
            *((*colour, 0) for colour in plain),
            (*np.mean([palette.rock, palette.rock_band], axis=0), float(palette.strata)),
            (float(is_snowing), _DRIFTS if is_snowing else palette.fields, wind, self.wet),
        ]
        for index, row in enumerate(values):
            self.table[index] = row

    def follow(self, eye: LPoint3) -> None:
        for specks in self._specks.values():
            specks.follow(eye)
