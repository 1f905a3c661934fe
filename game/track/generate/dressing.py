"""Makes a road of the second edition look like its place, as its theme's `generator.dressing` says."""

from collections import defaultdict
from collections.abc import Iterator

from game.config.commented import plain
from game.config.tracks.dressing import AreaRecipe, RowRecipe, SightRecipe
from game.track.generate.dice import Dice
from game.track.generate.laying import Entry
from game.track.generate.pieces import PieceSetter
from game.track.generate.plane import Spot
from game.track.generate.road import Sample
from game.track.themes import Region

_HAIRPINS = "Hairpin", "Hook", "Elbow", "Horn"
_BANKS = {"bowl": "Bowl", "wall_ride": "Wall"}
_YARD_GAP = 26  # m from the middle of the road, within which a level yard would bend the verge
_FLANK, _RIM = 230, 45  # m
_LAVA_GAP = 30  # m from the middle of the road
_SMALLEST_POOL, _IN_SIGHT = 18, 90  # m


class Dresser:
    def __init__(self, dice: Dice, region: Region, setter: PieceSetter) -> None:
        self._dice, self._region, self._setter = dice, region, setter
        self._laid, self._road, self._room = setter.laid, setter.laid.composed.road, setter.room
        self._half = self._laid.points[0]["width"] / 2
        self._lists: dict[str, list[Entry]] = defaultdict(list)
        corners = zip(self._road.corners, self._road.apexes, strict=True)
        by_lead = sorted((pair for pair in corners if pair[0].turn), key=lambda pair: -round(pair[0].lead))
        self._views = [apex for _, apex in by_lead]
        """The corners that have no landmark beyond them yet. The longest approaches come first."""

    def dress(self) -> dict[str, list[Entry]]:
        """Names two corners, and returns the further lists of the track's file."""
        dice, dressing = self._dice, self._region.dressing
        self._lists["landmarks"] += self._laid.sights.landmarks
        if dressing.crater:
            self._add_crater(dice.between(*dressing.crater))
        if dressing.lava_lakes:
            self._add_lava_lakes(dressing.lava_lakes)
        if self._region.paddies:
            self._add_terraces()
        for arch in dressing.arches:
            self._add_arch(arch)
        for sight in dressing.sights:
            self._add_sight(sight)
        self._name_corners()
        for sample in self._setter.spectacles:
            self._add_crowd(sample, 1, 20)
            self._add_crowd(sample, -1, 14)
        self._add_areas()
        for colour, sample in zip(dressing.patches, dice.shuffled(self._road.line), strict=False):
            size = [dice.between(120, 200, 10), dice.between(160, 260, 10)]
            patch = {"at": sample.spot.rounded(), "size": size, "heading": sample.heading % 180}
            self._lists["patches"].append(patch | {"colour": colour, "cover": 0.55})
        return dict(self._lists)

    def _beyond(self, start: Sample, room: int, most: int) -> Spot | None:
        """The first place dead ahead that is this far from the road."""
        ahead = (start.spot.moved(start.heading, metres) for metres in range(0, most, 8))
        return next((spot for spot in ahead if self._road.room_at(spot) > room), None)

    def _add_crater(self, height: int) -> None:
        dice, road = self._dice, self._road
        spot = self._beyond(road.apexes[0], _FLANK + _RIM, 4000)
        assert spot
        foot = round(self._room.height_near(spot)) + 8
        crater = {"at": spot.rounded(), "size": [2 * _RIM, 2 * _RIM], "rim": foot + height, "foot": foot}
        self._lists["craters"].append(crater | {"flank": _FLANK, "depth": 22, "plume": 320})
        self._room.take_ground(spot, _RIM + _FLANK * 0.7)
        for turn in (-40, 0, 35):
            heading = road.apexes[0].heading + 180 + turn
            bends = [
                spot.moved(heading + dice.between(-6, 6), metres)
                for metres in range(_RIM, _RIM + _FLANK - _LAVA_GAP, 48)
            ]
            flow = {"through": [bend.rounded() for bend in bends], "width": dice.between(10, 16)}
            self._lists["lava_flows"].append(flow)
            self._room.take_ground(bends[-1], 25)

    def _add_lava_lakes(self, wanted: int) -> None:
        """The largest that fit, within sight of the road."""
        found = [(round(room) - _LAVA_GAP, spot) for room, spot in self._laid.sights.open_ground()]
        for radius, spot in sorted(found, reverse=True):
            fits = _SMALLEST_POOL <= radius < _IN_SIGHT - _LAVA_GAP and self._room.has_ground(spot, radius)
            if fits and len(self._lists["lava_lakes"]) < wanted:
                size, heading = [2 * radius, round(1.6 * radius)], self._dice.between(0, 165, 15)
                self._lists["lava_lakes"].append({"at": spot.rounded(), "size": size, "heading": heading})
                self._room.take_ground(spot, radius + 15)

    def _add_terraces(self) -> None:
        """Over the whole road, with one golden part and one of stone."""
        ripe, stone = (sample.spot.rounded() for sample in self._dice.shuffled(self._road.line)[:2])
        self._lists["paddies"] += [
            self._laid.sights.terraces(),
            {"at": ripe, "size": [280, 280], "rice": 0.6, "ripe": 0.75},
            {"at": stone, "size": [240, 240], "rice": 0.3, "bank": "stone"},
        ]

    def _add_landmark(self, recipe: SightRecipe, spot: Spot, heading: int) -> None:
        self._lists["landmarks"].append({"name": recipe.prop, "at": spot.rounded(), "heading": heading % 360})
        self._room.take_ground(spot, recipe.radius)

    def _add_arch(self, recipe: SightRecipe) -> None:
        feet = recipe.radius // 10 * 10
        for sample in self._setter.on_straights(20, 10):
            if self._room.clear_beside(sample, feet) >= feet:
                self._add_landmark(recipe, sample.spot, sample.heading)
                self._room.take_road(sample.along - 30, sample.along + 30)
                return

    def _places_for(self, room: int) -> Iterator[tuple[Sample, Spot | None]]:
        """Beyond a corner, where the road points at it. Failing that, beside the road."""
        for apex in self._views:
            yield apex, self._beyond(apex, room, room + 60)
        for sample in self._dice.shuffled(self._road.line)[:40]:
            aside = sample._replace(heading=sample.heading + 90 * self._dice.side())
            yield aside, self._beyond(aside, room, room + 20)

    def _add_sight(self, recipe: SightRecipe) -> None:
        radius = recipe.radius
        for view, spot in self._places_for(radius + (_YARD_GAP if recipe.yard else recipe.gap)):
            if spot and self._room.has_ground(spot, radius + 14):
                self._add_landmark(recipe, spot, view.heading)
                self._views = [each for each in self._views if abs(each.along - view.along) > 60]
                if recipe.yard:
                    yard = {"at": spot.rounded(), "size": [2 * radius, 2 * radius], "surface": recipe.yard}
                    self._lists["pads"].append(yard | {"height": self._room.height_near(spot)})
                return

    def _name_corners(self) -> None:
        """The banked one, and the tightest hairpin, which also gets something soft to run into."""
        dice, road, points = self._dice, self._road, self._laid.points
        first, second = dice.shuffled(self._region.names)[:2]
        bank = next(_BANKS[piece["kind"]] for piece in self._setter.pieces if piece["kind"] in _BANKS)
        points[self._setter.with_role("bank")[0]]["name"] = f"{first} {bank}"
        at = min(self._setter.with_role("hairpin")[::2], key=lambda each: road.corners[each].radius)
        points[at]["name"] = f"{second} {dice.pick(_HAIRPINS)}"
        outside = -1 if road.corners[at].turn > 0 else 1
        way_out = min(road.line, key=lambda sample: abs(sample.along - road.apexes[at + 1].along))
        self._add_row(self._region.dressing.at_hairpins, way_out, outside)

    def _add_crowd(self, sample: Sample, side: int, people: int) -> None:
        spot = sample.spot.moved(sample.heading + 90 * side, self._half + 7.5)
        facing = (sample.heading - 90 * side) % 360
        crowd = {"at": spot.rounded(), "heading": facing, "size": [people, 4], "count": people}
        self._lists["crowds"].append(crowd)

    def _add_row(self, recipe: RowRecipe, middle: Sample, side: int) -> None:
        """Only beside plain road."""
        stretch = middle.along - recipe.length / 2, middle.along + recipe.length / 2
        start, end = (min(self._road.line, key=lambda each: abs(each.along - at)) for at in stretch)
        if start.along < end.along and self._room.has_road(start.along, end.along):
            row = {"prop": recipe.prop, "at": start.spot.rounded(), "to": end.spot.rounded()}
            keys = {key: value for key, value in plain(recipe).items() if key != "length"}
            self._lists["breakables"].append(
                row | {"side": "left" if side > 0 else "right", "gap": recipe.gap} | keys
            )

    def _add_areas(self) -> None:
        """Each has a share of the road to itself, so that the view keeps changing."""
        line = self._road.line
        recipes = [each for each in self._region.dressing.areas for _ in range(each.count)]
        for at, recipe in enumerate(self._dice.shuffled(recipes)):
            share = line[len(line) * at // len(recipes) : len(line) * (at + 1) // len(recipes)]
            places = self._dice.shuffled([(sample, side) for sample in share for side in (1, -1)])
            self._add_area(recipe, *min(places, key=lambda place: self._drawbacks(recipe, *place)))

    def _middle_of(self, recipe: AreaRecipe, sample: Sample, side: int) -> Spot:
        away = 0 if recipe.astride else self._half + 3 + recipe.size[0] / 2
        return sample.spot.moved(sample.heading + 90 * side, away)

    def _drawbacks(self, recipe: AreaRecipe, sample: Sample, side: int) -> tuple[bool, ...]:
        """The worst first."""
        spot, half = self._middle_of(recipe, sample, side), recipe.size[0] / 2
        return (
            not self._room.has_ground(spot, half / 2),
            not recipe.astride and self._road.room_at(spot) < half,
            not self._room.has_road(sample.along - 25, sample.along + 25),
            not self._road.is_straight(sample.along, 15),
        )

    def _add_area(self, recipe: AreaRecipe, sample: Sample, side: int) -> None:
        place = {"at": self._middle_of(recipe, sample, side).rounded(), "heading": sample.heading % 180}
        keys = plain(recipe.model_dump(exclude_unset=True, exclude={"count", "astride", "row", "crowd"}))
        self._lists["areas"].append(place | keys)
        if recipe.row:
            self._add_row(recipe.row, sample, side)
        if recipe.crowd:
            self._add_crowd(sample, -side, recipe.crowd)
