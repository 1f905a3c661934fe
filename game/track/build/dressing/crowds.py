"""Gathers people where there is something to see, and dresses them as the place does."""

from random import Random

import numpy as np

from game.config.tracks.track import CrowdSpec, TrackSpec
from game.track.build.dressing.ground import obstacles
from game.track.build.land import Land
from game.track.build.shapes import distance_to, turned
from game.track.build.structures import BARRIER_GAP
from game.track.build.track_builder import TrackBuilder
from game.track.layout.ribbon import Ribbon, smoothed
from game.track.model import Colouring, Flags, Floats, Indices, Person
from game.track.people import repertoire
from game.track.themes import Crowd, colours

_SKINS = colours("f4cfb0 e8b48c d49a6c b07448 8a5634 6a4028")
_HAIR_COLOURS = colours("2c2226 2c2226 4a3228 6e4428 a8622c d8b060 c4c0c0")
_HAIR = {"short_hair": 5, "long_hair": 3, "bun": 1, "beard": 1}
_STANDING = {"cheer": 3, "clap": 3, "wave": 2, "watch": 3}
_MARSHAL_ORANGE, _MARSHAL_WHITE = colours("ff7418 f0ece4")
_SPACING, _MOST_CROWDS = 85, 18  # samples of road for each crowd; on a longer road they lie further apart
_CAMPING = 0.6  # the share of crowds that try to
_BEHIND_BARRIER = BARRIER_GAP + 1.1
_FRONT_ROW, _ROW_DEPTH, _ELBOW_ROOM = 4.2, 1.3, 1.0
_STAND_SEATS = np.array([(x, 1.4 * row - 4.1, 1.2 + 0.8 * row) for row in range(8) for x in range(-23, 24)])
"""On the steps of props/grandstand.glb. Its aisles are left free."""
_AISLES, _STAND_FILL = (-12, 0, 12), 0.36


def gather_crowds(builder: TrackBuilder, spec: TrackSpec, crowd: Crowd, land: Land, road: Ribbon) -> None:
    gatherer = _Gatherer(builder, spec, crowd, land, road)
    for wanted in spec.crowds:
        gatherer.fill_area(wanted)
    gatherer.fill_stands()
    gatherer.line_the_road()


def _pick(chance: Random, weights: dict[str, int]) -> str:
    return chance.choices(list(weights), list(weights.values()))[0]


def someone(crowd: Crowd, chance: Random, place: Floats, heading: float, pose: str) -> Person:
    is_child = repertoire().poses[pose].hop > 0.05 and chance.random() < 0.22
    height = chance.uniform(0.64, 0.76) if is_child else chance.uniform(0.98, 1.14)
    girth = height * (1.12 if is_child else chance.choice((0.95, 1.03, 1.1, 1.26)))
    top, hat = _pick(chance, crowd.tops), _pick(chance, crowd.hats)
    hair = "long_hair" if top == "dress" else "short_hair" if is_child else _pick(chance, _HAIR)
    headwear = (hat,) * (hat != "none") + ("sunglasses",) * (chance.random() < crowd.sunglasses)
    choices = _SKINS, _HAIR_COLOURS, crowd.tints, crowd.leg_tints, crowd.tints
    colouring = Colouring(*map(chance.choice, choices))
    legs = "bare" if top == "dress" else _pick(chance, crowd.legs)
    position = float(place[0]), float(place[1]), float(place[2])
    return Person(
        position, float(heading), height, girth, pose, top, legs, hair, headwear, colouring, is_child
    )


class _Gatherer:
    def __init__(
        self, builder: TrackBuilder, spec: TrackSpec, crowd: Crowd, land: Land, road: Ribbon
    ) -> None:
        self._builder, self._spec, self._crowd, self._land, self._road = builder, spec, crowd, land, road
        self._random, self._chance = np.random.default_rng(spec.seed + 91), Random(spec.seed)
        self._taken = obstacles(builder)

    def fill_area(self, wanted: CrowdSpec) -> None:
        """The front rows fill first. Nobody stands on a way, in water or inside anything."""
        width, depth = wanted.size
        columns, rows = max(int(width / _ELBOW_ROOM), 1), max(int(depth / _ROW_DEPTH), 1)
        x, y = np.meshgrid((np.arange(columns) + 0.5) / columns - 0.5, 0.5 - (np.arange(rows) + 0.5) / rows)
        local = np.column_stack([x.ravel() * width, y.ravel() * depth])
        local += self._random.uniform(-0.2, 0.2, local.shape)
        plan = turned(local, wanted.heading) + wanted.at[:2]
        if len(wanted.at) == 3:
            places = np.insert(plan, 2, wanted.at[2], axis=1)
            road = self._near(wanted)
            gaps = np.linalg.norm(places[:, None] - road.points, axis=2) - road.half_widths
            free = (gaps > _BEHIND_BARRIER).all(axis=1)
        else:
            places = np.column_stack([plan, self._height(plan)])
            gaps = self._land.lava_beds.keep_off(plan, self._land.way_gap(plan))
            free = (gaps > _BEHIND_BARRIER) & self._is_free(places, 0.3)
        order = np.argsort(self._random.uniform(0, 1.3 * depth, len(local)) - local[:, 1])
        chosen = places[order[free[order]][: wanted.count]]
        self._add(chosen, np.full(len(chosen), wanted.heading))
        self._take(chosen, 0.8)

    def _near(self, wanted: CrowdSpec) -> Ribbon:
        gaps = np.hypot(*(self._road.points[:, :2] - wanted.at[:2]).T) - self._road.half_widths
        return self._road.part(np.flatnonzero(gaps < max(wanted.size) + 1))

    def fill_stands(self) -> None:
        seats = _STAND_SEATS[~np.isin(_STAND_SEATS[:, 0], _AISLES)]
        for stands in [each for each in self._builder.copies if each.prop == "grandstand"]:
            for place, heading, scale in zip(stands.positions, stands.headings, stands.scales, strict=True):
                taken = seats[self._random.random(len(seats)) < _STAND_FILL * min(scale[0], 1)]
                for seat in turned(taken * scale, heading) + place:
                    person = self._someone(seat, heading + 180, _pick(self._chance, _STANDING))
                    self._builder.people.append(person._replace(in_stand=True))

    def line_the_road(self) -> None:
        """On both sides of each start and finish, and outside the tightest corner of each stretch."""
        road = self._road
        for gantry in [each for each in self._builder.copies if each.prop == "gantry"]:
            gaps = np.linalg.norm(road.points - gantry.positions[0], axis=1)
            if gaps.min() < 1:
                for side in (1, -1):
                    self._group(int(gaps.argmin()), side, 9, "starter" if side > 0 else "marshal")
        bends = smoothed(road.curvatures, 4, road.closed)
        for stretch in np.array_split(
            np.arange(len(bends)), np.clip(len(bends) // _SPACING, 1, _MOST_CROWDS)
        ):
            apex = int(stretch[np.abs(bends[stretch]).argmax()])
            side = -1 if bends[apex] > 0 else 1
            if (
                self._group(apex, side, self._chance.randint(9, 15), "marshal") > 4
                and self._chance.random() < _CAMPING
            ):
                self._pitch_camp(apex, side)

    def _beside(
        self, samples: Indices, side: int, gaps: Floats, ahead: Floats
    ) -> tuple[Floats, Floats, Flags]:
        """Places on the ground, headings toward the road, and whether each is level with it and clear."""
        count = len(self._road.points)
        way = self._road.part(samples % count if self._road.closed else samples.clip(0, count - 1))
        places = way.beside(side * (way.half_widths + gaps))
        places[:, :2] += way.forwards * ahead[:, None]
        ground = self._height(places)
        fits = (np.abs(ground - places[:, 2]) < 0.25 * gaps) & (way.spans == "ground")
        fits &= self._land.clearance(places) > gaps - 0.7
        places[:, 2] = ground
        return places, way.headings - 90 * side, fits

    def _group(self, middle: int, side: int, count: int, official: str) -> int:
        """Two rows that thin out toward their ends, with a marshal and flags. Returns how many found room."""
        spots = np.stack(np.meshgrid(np.arange(-9, 10), (0, 1)), axis=-1).reshape(-1, 2)
        order = np.argsort(np.abs(spots[:, 0]) + 2 * spots[:, 1] + self._random.uniform(0, 9, len(spots)))
        along, row = np.vstack([(-12, -0.4), (-11, 1.3), (11, 1.3), spots[order[:count]]]).T
        gaps = _FRONT_ROW + _ROW_DEPTH * row + self._random.uniform(0, 0.45, len(row))
        places, facing, fits = self._beside(middle + (along // 2).astype(int), side, gaps, along % 2)
        fits &= self._is_free(places, 0.3)
        if fits[0]:
            self._builder.people.append(self._marshal(places[0], facing[0], official))
        flags = places[1:3][fits[1:3]]
        self._builder.place("flag", flags, facing[0] + 90, 1.0, self._chance.choice(self._crowd.tints))
        self._add(places[3:][fits[3:]], facing[3:][fits[3:]])
        self._take(places[fits], 0.5)
        return int(fits[3:].sum())

    def _pitch_camp(self, middle: int, side: int) -> None:
        """A van or a tent is not solid, so it stands only where a barrier keeps vehicles from it."""
        if not self._crowd.camps:
            return
        samples = middle + np.tile((0, 3, -3, 6, -6, 9, -9), 2)
        places, facing, fits = self._beside(samples, side, np.repeat((9.5, 13.0), 7), np.zeros(len(samples)))
        guarded = [
            each.stands_at(samples)
            for each in self._builder.barriers
            if each.side == side and each.road is self._road
        ]
        fits &= self._is_free(places, 2.3) & np.any(guarded, axis=0)
        corners = places[:, None, :2] + np.array([(2, 0), (0, 2), (-2, 0), (0, -2)])
        fits &= np.ptp(self._height(corners.reshape(-1, 2)).reshape(-1, 4), axis=1) < 0.45
        if fits.any():
            at, camp = int(fits.argmax()), self._chance.choice(self._crowd.camps)
            heading = facing[at] + 90 + self._chance.uniform(-20, 20)
            self._builder.place(camp, places[at], heading, 1.0, self._chance.choice(self._crowd.tints))
            self._take(places[at : at + 1], 3)

    def _height(self, places: Floats) -> Floats:
        heights = self._land.height(places)
        for pad in self._spec.pads:
            heights = np.where(distance_to(pad, places) < 0, pad.height, heights)
        return heights

    def _is_free(self, places: Floats, radius: float) -> Flags:
        x, y, radii = self._taken.T
        reach = np.ptp(places[:, :2], axis=0).max() + radius
        discs = self._taken[np.maximum(np.abs(x - places[0, 0]), np.abs(y - places[0, 1])) < reach + radii]
        gaps = np.linalg.norm(places[:, None, :2] - discs[:, :2], axis=2) - discs[:, 2]
        is_dry = places[:, 2] > self._land.waterline + 0.2
        return np.asarray(is_dry & (gaps > radius).all(axis=1))

    def _take(self, places: Floats, radius: float) -> None:
        self._taken = np.vstack([self._taken, np.insert(places[:, :2], 2, radius, axis=1)])

    def _add(self, places: Floats, headings: Floats) -> None:
        for place, heading in zip(places, headings, strict=True):
            pose = _pick(self._chance, self._crowd.poses)
            self._builder.people.append(self._someone(place, heading + self._chance.uniform(-22, 22), pose))

    def _someone(self, place: Floats, heading: float, pose: str) -> Person:
        return someone(self._crowd, self._chance, place, heading, pose)

    def _marshal(self, place: Floats, heading: float, pose: str) -> Person:
        person = self._someone(place, heading, pose)
        colouring = person.colouring._replace(top=_MARSHAL_ORANGE, legs=_MARSHAL_ORANGE, extra=_MARSHAL_WHITE)
        return person._replace(top="bib", legs="trousers", headwear=("cap",), colouring=colouring)
