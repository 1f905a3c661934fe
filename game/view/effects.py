"""Skid marks, smoke, dust, spray, sparks, wakes and the trails of tail lights."""

import random

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.physics.reading import Event, Reading
from game.view.particles import Puffs, Tint, Trails
from game.view.render.window import QUALITIES
from game.view.world.stage import Stage

_SPRAY: Tint = (0.95, 0.98, 1.0, 0.34)
_FOAM: Tint = (1.0, 1.0, 1.0, 0.42)
_SPARK: Tint = (1.0, 0.8, 0.35, 1.0)
_MARKS: dict[str, Tint] = {
    "tarmac": (0.06, 0.05, 0.09, 0.42),
    "snow": (0.25, 0.32, 0.55, 0.22),
    "ice": (1.0, 1.0, 1.0, 0.4),
}
_EARTH_MARK: Tint = (0.2, 0.13, 0.1, 0.25)
_TRAIL_RATE = 17.0  # puffs a second from a wheel, on low
_UP = LVector3.up()


class Effects:
    def __init__(self, stage: Stage) -> None:
        level, palette, light = QUALITIES.index(stage.quality), stage.theme.palette, stage.theme.light
        self._puffs = Puffs(stage.backdrop, 3 + 3 * level, 6.0 - 1.5 * level)
        self._marks = Trails(stage.backdrop, 24 + 32 * level, None)
        self._wakes = Trails(stage.backdrop, 6, 2.5, 1.6)
        self._light_trails = Trails(stage.backdrop, 2, 0.22)
        self._density, self._light = (1.0, 1.5, 2.2)[level], light
        self.smokes: dict[int, tuple[float, float, float]] = {}
        """By body, the colour of its smoke, if it has one of its own."""
        self._random, self._time = random.Random(1), 0.0
        self._marked_at: dict[int, LPoint3] = {}
        """By body, where it was when its tyres last left a mark."""
        self._leftover_puffs: dict[int, float] = {}
        """By body, the fraction of a puff that is left over from the last frame."""
        red, green, blue = (min(part * 1.12, 1.0) for part in palette.gravel)
        self._dust: dict[str, Tint] = {
            "tarmac": (0.96, 0.95, 0.97, 0.42),
            "gravel": (red, green, blue, 0.6),
            "rock": (*palette.boulder, 0.45),
            "grass": (*palette.verge, 0.4),
            "snow": (1.0, 1.0, 1.0, 0.75),
            "ice": (0.85, 0.95, 1.0, 0.35),
            "water": _SPRAY,
        }

    def clear(self) -> None:
        for layer in (self._puffs, self._marks, self._wakes, self._light_trails):
            layer.clear()

    def begin(self, time: float) -> None:
        self._time = time

    def finish(self) -> None:
        for layer in (self._puffs, self._marks, self._wakes, self._light_trails):
            layer.flush()

    def _count(self, expected: float) -> int:
        return int(expected * self._density + self._random.random())

    def _scatter(self, size: float) -> LVector3:
        chance = self._random.random
        return LVector3(chance() - 0.5, chance() - 0.5, chance() * 0.6) * (2 * size)

    def emit_for_body(self, reading: Reading, blueprint: Blueprint, dt: float, share: float) -> None:
        """`share` scales the number of particles: 1 for the followed vehicle, and less for the others."""
        if blueprint.spec.traits.has_wheels:
            self._tyres(reading, dt, share)
            if self._light.night and reading.speed > 8 and share:
                self._tail_lights(reading, blueprint)
        elif blueprint.spec.traits.floats:
            self._pods(reading, dt, share)
        if reading.scrape > 3:
            for _ in range(self._count(110 * dt * share)):
                velocity = reading.velocity * 0.6 + self._scatter(5)
                self._puffs.emit(self._time, reading.scrape_point, velocity, 0.4, (0.05, 0.02, 12, 1), _SPARK)

    def _tyres(self, reading: Reading, dt: float, share: float) -> None:
        surface, strength = reading.supports[2].surface, reading.skid
        if surface not in ("tarmac", "ice"):
            strength = max(strength, min(reading.speed / 45, 0.5))
        if strength < 0.12 or reading.state == "air" or reading.speed < 1:
            self._marks.end(reading.body)
            return
        last = self._marked_at.get(reading.body)
        step = 0.9 if share == 1 else 2.0
        if surface != "water" and (last is None or (reading.position - last).length() >= step):
            self._marked_at[reading.body] = reading.position
            self._mark(reading, _MARKS.get(surface, _EARTH_MARK), strength, front=share == 1)
        # A rival's fewer puffs make one trail, from between its wheels.
        rear, rate = reading.supports[2:], _TRAIL_RATE * self._density * min(1.6 * share, 1.0)
        stretch = self._stretch(reading, rate)
        red, green, blue, thickness = self._dust[surface]
        if reading.state == "drift" and surface != "water":
            red, green, blue = self.smokes.get(reading.body, (red, green, blue))
        tint = red, green, blue, thickness * min(0.25 + strength, 1.0) / self._density**0.5
        for late in self._puff_delays(reading.body, rate, dt):
            places = [reading.point_of(wheel) for wheel in rear if wheel.grounded]
            if share < 1 and len(places) == 2:
                places = [places[0] + (places[1] - places[0]) * (0.2 + 0.6 * self._random.random())]
            for place in places:
                start = place - reading.velocity * late + _UP * (0.25 + reading.water_depth)
                velocity = reading.velocity * 0.42 + self._scatter(1.4)
                size = (0.75 + 0.7 * strength * self._random.random()) * (1 if share == 1 else 1.2)
                form = 0.3, size, 5.0 if surface == "water" else -0.9, 0
                self._puffs.emit(self._time - late, start, velocity, 1.0, form, tint, (*stretch, 0.25))

    def _puff_delays(self, body: int, rate: float, dt: float) -> list[float]:
        """How long ago each puff of an even stream was due. At random times, a trail would have gaps."""
        count, self._leftover_puffs[body] = divmod(self._leftover_puffs.get(body, 0.0) + rate * dt, 1.0)
        return [(self._leftover_puffs[body] + index) / rate for index in range(int(count))]

    def _stretch(self, reading: Reading, rate: float) -> tuple[float, float, float]:
        x, y, z = reading.velocity * min(0.7 / max(rate, 1.0), 2.5 / max(reading.speed, 1.0))
        return x, y, z

    def _mark(self, reading: Reading, mark_tint: Tint, strength: float, front: bool) -> None:
        for index in range(0 if front else 2, 4):
            if (wheel := reading.supports[index]).grounded:
                place = reading.point_of(wheel) + wheel.normal * 0.05
                tint = (*mark_tint[:3], mark_tint[3] * strength * (1 if index > 1 else 0.35))
                self._marks.extend((reading.body, index), self._time, place, wheel.normal, 0.15, tint, 0.1)

    def _tail_lights(self, reading: Reading, blueprint: Blueprint) -> None:
        width, length, _ = blueprint.spec.size
        for index, side in enumerate((-1, 1)):
            lamp = LPoint3(reading.position + reading.rotation.xform((side * width * 0.3, -length / 2, 0.03)))
            tint = (1.0, 0.1, 0.12, self._light.lamps * (0.2 + 0.45 * reading.skid))
            self._light_trails.extend((reading.body, index), self._time, lamp, _UP, 0.11, tint, 0.25)

    def _pods(self, reading: Reading, dt: float, share: float) -> None:
        for index, pod in enumerate(reading.supports):
            if not pod.grounded or (pod.surface == "tarmac" and not reading.water_depth):
                continue
            afloat, point = pod.surface == "water", reading.point_of(pod)
            if afloat and index >= len(reading.supports) - 2:
                place, step = point + _UP * 0.03, 0.6 if share == 1 else 2.0
                self._wakes.extend((reading.body, index), self._time, place, _UP, 0.5, _FOAM, step)
            # Spray is denser than dust, is thrown up, and falls back.
            density, rise, fall = (
                (2 + 3 * reading.skid, 2.0 + 3 * reading.skid, 5.0) if afloat else (1, 0.0, 0.0)
            )
            for _ in range(self._count((2 + 0.35 * reading.speed) * density * min(pod.load, 2) * share * dt)):
                velocity = reading.velocity * 0.55 + self._scatter(2.2) + _UP * rise
                form = 0.25, 0.5 + 0.6 * self._random.random(), fall, 0
                tint, stretch = self._dust[pod.surface], (*self._stretch(reading, 24), 0.1)
                self._puffs.emit(self._time, point + _UP * 0.1, velocity, 0.7, form, tint, stretch)

    def emit_for_event(self, event: Event, size: float) -> None:
        """`size` is about 1 for a vehicle, and less for a pedestrian."""
        if event.kind == "reset":
            self._marks.end(event.body)
        elif event.kind == "footfall" and event.detail != "tarmac":
            form = 0.12 * size, 0.6 * size, -0.3, 0
            self._burst(event.position, 3 * event.strength, 1.2 * size, form, self._dust[event.detail])
        elif event.kind == "splash":
            self._burst(event.position, min(event.strength, 20), 5, (0.3, 0.9, 8, 0), _SPRAY)
        elif event.kind == "land":
            ground, form = event.position - _UP * 0.6, (0.3 * size, size, 0, 0)
            self._burst(ground, min(event.strength, 8), 3.5 * size, form, self._dust["rock"])
        elif event.kind == "impact" and event.strength > 2 and size >= 1:
            self._burst(event.position, min(3 * event.strength, 30), 7, (0.05, 0.02, 12, 1), _SPARK)
        elif event.kind in ("bound", "stumble"):
            self._burst(event.position - _UP * 0.9, 9, 3.5, (0.3, 1.1, 0, 0), self._dust["gravel"])
        elif event.kind in ("ring", "gain"):
            self._burst(event.position, 30, 9, (0.09, 0.03, 2, 1), _SPARK)
        elif event.kind == "vanish":
            self._burst(event.position, 30, 5, (0.6, 2.0, 0, 0), self._dust["tarmac"])
        elif event.kind == "enter":
            self._burst(event.position, 10, 5, (0.3, 0.9, 0, 0), self._dust["tarmac"])

    def _burst(self, place: LPoint3, count: float, speed: float, form: Tint, tint: Tint) -> None:
        stretch = 0, 0, 0, 100 if form[3] else 0.1
        for _ in range(self._count(count)):
            self._puffs.emit(self._time, place, self._scatter(speed), 0.7, form, tint, stretch)
