"""Decides what each body and each event leaves behind.

A body is looked at 17 times a second, at any frame rate. Each time, its particles and trails are written
for the time until the next look, from its velocity, and the shaders bring them to life at the right moment.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.config.blueprint import Blueprint
from game.config.tracks.surfaces import PAVED
from game.physics.reading import Event, Reading
from game.track.hazards import Vent
from game.track.themes import Colour
from game.view.effects.debris import DEBRIS
from game.view.effects.layers import Matter, Particle, Puffs, Source, Tint, Trails
from game.view.render.window import QUALITIES
from game.view.world.stage import Stage

_RATE = 17.0  # looks a second at a followed body; the others get half as many
_LONGEST_SPAN, _RETRACED = 0.3, 4.0  # s
_SPRAY: Tint = (0.95, 0.98, 1.0, 0.34)
_FOAM: Tint = (1.0, 1.0, 1.0, 0.42)
_SPARKS: Tint = (1.0, 0.8, 0.35, 1.0)
_MARKS: dict[str, Tint] = {
    "tarmac": (0.06, 0.05, 0.09, 0.42),
    "concrete": (0.06, 0.05, 0.09, 0.5),
    "snow": (0.25, 0.32, 0.55, 0.22),
    "ice": (1.0, 1.0, 1.0, 0.4),
    "ash": (0.07, 0.04, 0.1, 0.45),
    "mud": (0.13, 0.07, 0.03, 0.6),
}
_EARTH_MARK: Tint = (0.2, 0.13, 0.1, 0.25)
_SPARK = Particle(Matter.SPARK, 0.4, 0.05, 0.02, fall=12, scatter=5, carry=0.6)
_DROP = Particle(Matter.DROP, 0.7, 0.016, 0.016, fall=11, scatter=1.3, rise=2.6, outward=1.5, carry=0.7)
_CLOD = Particle(Matter.DROP, 0.9, 0.05, 0.04, fall=12, scatter=1.8, rise=4.2, outward=1.2, carry=0.6)
_NARROW = 2.3  # m: a narrower hover craft raises less spray, or it would be lost in it
_MIST = Particle(Matter.SPRAY, 0.8, 0.2, 1.5, fall=2, scatter=1.6, rise=1.2, carry=0.62)
_SHEET = Particle(Matter.SPRAY, 0.8, 0.35, 1.3, fall=11, scatter=1.6, rise=5.5, outward=5.0, carry=0.92)
_STEAM = {
    "quiet": (Particle(Matter.SMOKE, 1.2, 0.3, 0.9, fall=-0.8, scatter=0.8, rise=0.6), 0.16, 5),
    "hissing": (Particle(Matter.SMOKE, 0.6, 0.4, 1.1, scatter=4.5, rise=2.5), 0.5, 26),
    "erupting": (Particle(Matter.SPRAY, 0.9, 1.2, 2.6, fall=8, scatter=2.5, rise=19), 0.8, 50),
}
"""By a vent's stage: its particle, how thick that is, and how many it makes a second."""
_STEAM_WITHIN = 220.0  # m
_UP = LVector3.up()


class _Look(NamedTuple):
    """What a quality can afford."""

    density: float
    """Times as many particles as on `low`."""
    smoke: Particle
    rivals_puffs: int
    """For each look at one. A whole number, or its trail would have gaps."""
    batches: int
    marks: tuple[int, int]
    """Pages, and quads to a page."""


_LOOKS = (
    _Look(1, Particle(Matter.SMOKE, 1.0, 0.3, 1.45, fall=-0.9, scatter=1.4, carry=0.42), 1, 192, (8, 256)),
    _Look(2, Particle(Matter.SMOKE, 1.9, 0.26, 1.6, fall=-0.3, scatter=1.3, carry=0.36), 3, 384, (4, 1024)),
    _Look(3, Particle(Matter.SMOKE, 4.2, 0.26, 2.7, fall=-0.16, scatter=1.3, carry=0.36), 4, 768, (4, 2048)),
)


class _Span(NamedTuple):
    """The time that one look at a body covers. It starts at or before the present."""

    start: float
    end: float


def _scaled(colour: Colour, brightness: float) -> Colour:
    red, green, blue = (min(part * brightness, 1.0) for part in colour)
    return red, green, blue


class Effects:
    def __init__(self, stage: Stage) -> None:
        level = QUALITIES.index(stage.quality)
        self._puffs = Puffs(_LOOKS[level].batches)
        self._marks = Trails("MARKS", *_LOOKS[level].marks, math.inf)
        self._wakes = Trails("WAKES", 1, 512, *((5.0, 2.6) if level else (2.5, 1.6)))
        self._light_trails = Trails("LIGHTS", 1, 64, 0.22)
        self._layers = self._puffs, self._marks, self._wakes, self._light_trails
        self.smokes: dict[int, Colour] = {}
        """By body, the colour of its smoke, if it has one of its own."""
        self._time, self._covered_until = 0.0, [-math.inf, -math.inf]
        self._spans: list[_Span | None] = [None, None]
        """For the followed bodies and for the others, if this frame looks at them."""
        self.move_to(stage)

    def move_to(self, stage: Stage) -> None:
        """All that is in the air or on the ground stays, and takes this stage's light and quality."""
        self._level, palette = QUALITIES.index(stage.quality), stage.theme.palette
        self._look, self._daylight = _LOOKS[self._level], stage.daylight
        for layer in self._layers:
            layer.show_under(stage.backdrop, self._level)
        loose = _scaled(palette.gravel, 1.12), palette.boulder, palette.verge
        gravel, rock, grass = map(self._airborne, loose)
        self._dust: dict[str, Tint] = {
            "tarmac": (0.96, 0.95, 0.97, 0.42),
            "concrete": (0.96, 0.95, 0.97, 0.42),
            "gravel": (*gravel, 0.5 if self._level else 0.6),
            "rock": (*rock, 0.45),
            "grass": (*grass, 0.4),
            "snow": (1.0, 1.0, 1.0, 0.75),
            "ice": (0.85, 0.95, 1.0, 0.35),
            "water": _SPRAY,
            "ash": (*_scaled(palette.ash, 0.72), 0.75),
            "mud": (*palette.mud, 0.4),
        }

    def _airborne(self, colour: Colour) -> Colour:
        """Above `low` a cloud is thick, and in a pure colour it would look like paint."""
        red, green, blue = (0.33 + 0.67 * part for part in colour) if self._level else colour
        return red, green, blue

    def clear(self) -> None:
        self._covered_until = [-math.inf, -math.inf]
        for layer in self._layers:
            layer.clear(self._time)

    def begin(self, time: float) -> None:
        self._time = time
        for group, rate in enumerate((_RATE, _RATE / 2)):
            self._spans[group], start = None, self._covered_until[group]
            if time >= start:
                self._covered_until[group] = end = (math.floor(time * rate + 1e-6) + 1) / rate
                self._spans[group] = _Span(start if time - start < _LONGEST_SPAN else time, end)

    def finish(self) -> None:
        for layer in self._layers:
            layer.flush(self._time)

    def retrace(self, bodies_before: Callable[[float], Iterable[tuple[Reading, Blueprint, float]]]) -> None:
        """Leaves what the last seconds would have left. It asks for the bodies of so many seconds ago."""
        now = self._time
        for look in range(round(_RETRACED * _RATE), -1, -1):
            self.begin(now - look / _RATE)
            for body in bodies_before(look / _RATE):
                self.emit_for_body(*body)

    def emit_for_body(self, reading: Reading, blueprint: Blueprint, share: float) -> None:
        """`share` scales the number of particles: 1 for a followed vehicle, and less for the others."""
        if not (span := self._spans[share < 1]):
            return
        traits = blueprint.spec.traits
        if traits.has_wheels:
            self._tyres(reading, span, share)
            if self._daylight.light.night and reading.speed > 8 and share:
                self._tail_lights(reading, blueprint, span)
            elif self._daylight.light.night:
                self._light_trails.end(reading.body)
        elif traits.floats and share:
            self._pods(reading, span, share * min(blueprint.spec.size[0] / _NARROW, 1.0))
        self._wake(reading, blueprint, span)
        if reading.scrape > 3 and share:
            height = reading.scrape_point.z - reading.point_of(reading.supports[0]).z
            source = Source(reading.scrape_point, reading.velocity, height=max(height, 0.1))
            self._stream(source, _SPARK, _SPARKS, (170 if self._level else 110) * share, span)

    def _stream(self, source: Source, particle: Particle, tint: Tint, rate: float, span: _Span) -> None:
        """`source` is as it is now, and `rate` is the particles a second on `low`."""
        source = source._replace(place=source.place + source.velocity * (span.start - self._time))
        seconds = span.end - span.start
        # Rounded, so that an even stream does not lose a particle to the last digit.
        count = round(rate * self._look.density * seconds, 3)
        self._puffs.emit(source, particle, tint, count, span.start, seconds)

    def _ahead(self, reading: Reading, place: LPoint3, span: _Span) -> LPoint3:
        """Where a place on the body will be at the span's end."""
        turning = _UP.cross(place - reading.position) * math.radians(reading.yaw_rate)
        return place + (reading.velocity + turning) * (span.end - self._time)

    def _tyres(self, reading: Reading, span: _Span, share: float) -> None:
        _, _, left, right = reading.supports
        surface, strength = left.surface, reading.skid
        if surface not in (*PAVED, "ice"):
            strength = max(strength, min(reading.speed / 45, 0.5))
        sprays = self._level > 0 and self._daylight.sky.wet > 0.5
        if sprays and share and reading.speed > 12 and left.grounded and strength < 0.5:
            self._mist(reading, span, share)
        if reading.water_depth > 0.05 and reading.speed > 6 and share:
            self._bow_wave(reading, span, share)
        if strength < 0.12 or reading.state == "air" or reading.speed < 1:
            self._marks.end(reading.body)
            return
        if surface != "water":
            self._mark(reading, span, _MARKS.get(surface, _EARTH_MARK), strength, front=share == 1)
        wheels = [wheel for wheel in (left, right) if wheel.grounded]
        if not (wheels and share):
            return
        first, last = reading.point_of(wheels[0]), reading.point_of(wheels[-1])
        aside = (last - first) / 2
        middle = first + aside + _UP * (0.25 + reading.water_depth)
        source = Source(middle, reading.velocity, aside, 0.25, wheels[0].normal)
        red, green, blue, thickness = self._dust[surface]
        if share == 1 and surface == "mud":
            self._stream(source, _CLOD, (*_scaled((red, green, blue), 0.7), 1.0), 90 * strength, span)
        elif self._level and share == 1 and surface not in (*PAVED, "ice"):
            shade = 1.0 if surface in ("snow", "water") else 0.5
            self._stream(source, _DROP, (red * shade, green * shade, blue * shade, 0.9), 70 * strength, span)
        if reading.state == "drift" and surface != "water" and (own := self.smokes.get(reading.body)):
            red, green, blue = self._airborne(own)
        smoke = self._cloud(surface, strength, share)
        thickness, rate = thickness * min(0.25 + strength, 1.0), 2 * _RATE
        if share < 1:
            # A rival's fewer puffs make one trail, from between its wheels. The road must show through it.
            source, thickness = source._replace(aside=LVector3()), thickness * (0.55 if self._level else 1.0)
            rate = self._look.rivals_puffs * _RATE / 2 / self._look.density
        self._stream(source, smoke, (red, green, blue, thickness), rate, span)

    def _cloud(self, surface: str, strength: float, share: float) -> Particle:
        """What a sliding tyre raises. Wet ground gives a spray that falls back."""
        smoke = self._look.smoke
        if surface in ("water", "mud"):
            return smoke._replace(matter=Matter.SPRAY, life=1.0, fall=5.0, last_radius=1.2)
        radius = smoke.last_radius * (0.52 + 0.48 * strength)
        # A rival's plume of ash would hide the road.
        if surface == "ash" and share == 1:
            return smoke._replace(life=smoke.life * 1.25, last_radius=radius * 1.4, rise=3.5 * strength)
        return smoke._replace(last_radius=radius)

    def _bow_wave(self, reading: Reading, span: _Span, share: float) -> None:
        """The sheets of water that the front tyres throw up to both sides."""
        left, right = map(reading.point_of, reading.supports[:2])
        aside, force = (right - left) / 2, min(reading.speed / 30, 1.0)
        source = Source(left + aside + _UP * reading.water_depth, reading.velocity, aside, 0.1)
        sheet = _SHEET._replace(rise=_SHEET.rise * force, outward=_SHEET.outward * force)
        self._stream(source, sheet, (*_SPRAY[:3], 0.6), 110 * force * share, span)

    def _mist(self, reading: Reading, span: _Span, share: float) -> None:
        """What the rear tyres throw up from a wet road."""
        left, right = map(reading.point_of, reading.supports[2:])
        aside, normal = (right - left) / 2, reading.supports[2].normal
        source = Source(left + aside + _UP * 0.2, reading.velocity, aside, 0.2, normal)
        tint = (*_SPRAY[:3], min(reading.speed / 400, 0.085))
        self._stream(source, _MIST, tint, _RATE * (2 if share == 1 else 1), span)

    def _mark(self, reading: Reading, span: _Span, colour: Tint, strength: float, front: bool) -> None:
        for index in range(0 if front else 2, 4):
            if (wheel := reading.supports[index]).grounded:
                place = self._ahead(reading, reading.point_of(wheel) + wheel.normal * 0.05, span)
                tint = (*colour[:3], colour[3] * strength * (1 if index > 1 else 0.35))
                self._marks.extend((reading.body, index), span.end, place, wheel.normal, 0.15, tint)

    def _tail_lights(self, reading: Reading, blueprint: Blueprint, span: _Span) -> None:
        width, length, _ = blueprint.spec.size
        tint = (1.0, 0.1, 0.12, self._daylight.light.lamps * (0.2 + 0.45 * reading.skid))
        for index, side in enumerate((-1, 1)):
            lamp = LPoint3(reading.position + reading.rotation.xform((side * width * 0.3, -length / 2, 0.03)))
            place, half_width = self._ahead(reading, lamp, span), 0.045 if self._level else 0.11
            self._light_trails.extend((reading.body, index), span.end, place, _UP, half_width, tint)

    def _pods(self, reading: Reading, span: _Span, share: float) -> None:
        """Each pod on the right stands for the one on the left too."""
        right = LVector3(reading.rotation.get_right())
        for pod in reading.supports:
            if pod.place[0] < 0 or not pod.grounded or (pod.surface in PAVED and not reading.water_depth):
                continue
            aside = right * max(pod.place[0], 0.8)  # That of a pod in the middle parts round the craft.
            source = Source(
                reading.point_of(pod) - aside + _UP * 0.1, reading.velocity, aside, 0.1, pod.normal
            )
            rate = 2 * (2 + 0.35 * reading.speed) * min(pod.load, 2) * share
            dust = Particle(Matter.SMOKE, 0.7 + 0.4 * self._level, 0.25, 1.1, scatter=2.2, carry=0.55)
            if pod.surface != "water":
                self._stream(source, dust, self._dust[pod.surface], rate, span)
                continue
            # Spray is denser than dust, is thrown up, and falls back.
            spray = dust._replace(matter=Matter.SPRAY, life=0.7, fall=5.0, rise=2.0 + 3 * reading.skid)
            rate *= 2 + 3 * reading.skid
            if self._level:
                spray = spray._replace(life=0.9, first_radius=0.16, scatter=1.1, outward=0.16 * reading.speed)
                rate /= 2
                self._stream(source, _DROP._replace(outward=spray.outward), (*_SPRAY[:3], 0.8), rate, span)
            self._stream(source, spray, _SPRAY, rate, span)

    def _wake(self, reading: Reading, blueprint: Blueprint, span: _Span) -> None:
        last, spec = reading.supports[-1], blueprint.spec
        is_afloat = spec.traits.floats and last.grounded and last.surface == "water"
        if not (is_afloat or (self._level and reading.water_depth > 0.1)):
            self._wakes.end(reading.body)
        elif self._level:
            level = reading.point_of(last).z + (0.0 if is_afloat else reading.water_depth)
            place = self._ahead(reading, LPoint3(reading.position.xy, level + 0.04), span)
            tint = (*_FOAM[:3], min(reading.speed / 12, 1.0))
            self._wakes.extend((reading.body, 0), span.end, place, _UP, 0.3 + 0.5 * spec.size[0], tint)
        else:
            for index, pod in enumerate(reading.supports[-2:]):
                place = self._ahead(reading, reading.point_of(pod) + _UP * 0.03, span)
                self._wakes.extend((reading.body, index), span.end, place, _UP, 0.5, _FOAM)

    def emit_for_vents(self, vents: Sequence[Vent], time: float, eyes: Sequence[LPoint3]) -> None:
        """`time` is the run's."""
        if not (span := self._spans[1]):
            return
        for vent in vents:
            place = LPoint3(*vent.position)
            if any((place - eye).length() < _STEAM_WITHIN for eye in eyes):
                steam, thickness, rate = _STEAM[vent.stage(time)]
                size = vent.radius / 2.5
                steam = steam._replace(
                    first_radius=steam.first_radius * size, last_radius=steam.last_radius * size
                )
                source = Source(place + _UP * 0.3, height=0.3)
                self._stream(
                    source, steam, (1.0, 0.98, 0.95, thickness), rate / math.sqrt(self._look.density), span
                )

    def emit_for_event(self, event: Event, size: float) -> None:
        """`size` is about 1 for a vehicle, and less for a pedestrian."""
        place, dust = event.position, self._dust
        if event.kind == "reset":
            for trails in (self._marks, self._wakes, self._light_trails):
                trails.end(event.body)
        elif event.kind == "footfall" and event.detail not in PAVED:
            puff = Particle(Matter.SMOKE, 0.7, 0.12 * size, 0.75 * size, fall=-0.3, scatter=1.2 * size)
            self._burst(place, 3 * event.strength, puff, dust[event.detail])
        elif event.kind == "splash":
            count = min(event.strength, 20)
            self._burst(place, count, Particle(Matter.SPRAY, 0.7, 0.3, 1.1, fall=8, scatter=5), _SPRAY)
            if self._level:
                self._burst(place, count, _DROP._replace(scatter=4), (*_SPRAY[:3], 0.8))
        elif event.kind == "land":
            puff = Particle(Matter.SMOKE, 0.7, 0.3 * size, 1.25 * size, scatter=3.5 * size)
            self._burst(place - _UP * 0.6, min(event.strength, 8), puff, dust["rock"])
        elif event.kind == "impact" and event.strength > 2 and size >= 1:
            self._burst(
                place, min(3 * event.strength, 30), _SPARK._replace(life=0.7, scatter=7), _SPARKS, 0.5
            )
        elif event.kind in ("bound", "stumble"):
            self._burst(
                place - _UP * 0.9, 9, Particle(Matter.SMOKE, 0.7, 0.3, 1.4, scatter=3.5), dust["gravel"]
            )
        elif event.kind in ("pad", "landing"):
            self._burst(place, 24, _SPARK._replace(life=0.6, scatter=7, fall=3), (0.4, 1.0, 0.75, 1.0), 0.6)
        elif event.kind in ("ring", "gain"):
            self._burst(place, 30, Particle(Matter.SPARK, 0.7, 0.09, 0.03, fall=2, scatter=9), _SPARKS, 100)
        elif event.kind == "clatter" and event.strength > 0.2:
            puff = Particle(Matter.SMOKE, 0.7, 0.2, 0.5 + event.strength, scatter=1 + 4 * event.strength)
            self._burst(place, 8 * event.strength, puff, dust["rock"], 0.3)
        elif event.kind == "vanish":
            self._burst(place, 30, Particle(Matter.SMOKE, 0.7, 0.6, 2.5, scatter=5), dust["tarmac"])
        elif event.kind == "enter":
            self._burst(place, 10, Particle(Matter.SMOKE, 0.7, 0.3, 1.1, scatter=5), dust["tarmac"])

    def emit_debris(self, event: Event, velocity: LVector3) -> None:
        """For a break. `velocity` is that of the vehicle, which sweeps it along."""
        source, share = Source(event.position, velocity, height=0.5), min(0.15 + event.strength / 16, 1.0)
        for particle, tint, count in DEBRIS[event.detail]:
            thrown = particle._replace(scatter=particle.scatter * share, rise=particle.rise * share)
            self._puffs.emit(source, thrown, tint, count * share * math.sqrt(self._look.density), self._time)

    def _burst(
        self, place: LPoint3, count: float, particle: Particle, tint: Tint, height: float = 0.1
    ) -> None:
        density = self._look.density if particle.matter >= Matter.SPARK else math.sqrt(self._look.density)
        self._puffs.emit(Source(place, height=height), particle, tint, count * density, self._time)
