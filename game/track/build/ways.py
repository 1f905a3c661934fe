"""Builds a track's roads and courses, with all that belongs to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.track.build import features, furniture, plants, structures
from game.track.build.breakables.roadside import LinedRoad, busy_samples, line_the_road
from game.track.build.junctions import pave_corners
from game.track.build.land import Land
from game.track.build.open_land.districts import District
from game.track.build.pieces import build_pieces
from game.track.build.pieces.afloat import mark_the_way
from game.track.build.pieces.site import Site
from game.track.build.road import build_road, chequer
from game.track.build.track_builder import TrackBuilder
from game.track.build.volcanic import tubes
from game.track.layout.buildings import gaps_to_pad
from game.track.layout.crossings import side_room
from game.track.layout.nearest import DiscTree
from game.track.layout.pieces.earthworks import branches
from game.track.layout.pieces.routing import Pieces, is_reversed, with_timetables
from game.track.layout.ribbon import Ribbon, end_to_end
from game.track.layout.ways import is_road
from game.track.model import Flags, Floats, Route
from game.track.network.event_route import EventRoute
from game.track.network.joining import JoinedRoads, room_beside
from game.track.themes import Colour


@dataclass(frozen=True)
class Ways:
    """A track's roads and courses, as they were laid out."""

    ribbons: Mapping[str, Ribbon]
    pieces: Pieces
    routes: dict[str, Route]
    """In the direction of travel."""
    joined: JoinedRoads | None
    event: EventRoute | None

    @property
    def shaping(self) -> list[Ribbon]:
        """All that the land is shaped to."""
        corners = (each.strip for each in (self.joined.pavings if self.joined else ()))
        return [*self.ribbons.values(), *branches(self.ribbons, self.pieces), *corners]

    @property
    def raced(self) -> Ribbon:
        """Where the track's own event runs."""
        return self.event.ribbon if self.event else self.ribbons["main"]

    @cached_property
    def roads(self) -> dict[str, Ribbon]:
        return {name: each for name, each in self.ribbons.items() if is_road(name)}

    @cached_property
    def courses(self) -> dict[str, Ribbon]:
        return {name: each for name, each in self.ribbons.items() if not is_road(name)}

    @cached_property
    def all_roads(self) -> Ribbon:
        """As one, since what lines them is quicker to place all at once."""
        return end_to_end(list(self.roads.values())) if len(self.roads) > 1 else self.ribbons["main"]


class WayBuilder:
    def __init__(
        self, builder: TrackBuilder, ways: Ways, districts: Sequence[District], land: Land, reverse: bool
    ) -> None:
        self._builder, self._ways, self._districts, self._land = builder, ways, districts, land
        self._spec, _, self._theme = districts[0]
        self._palette, self._reverse = self._theme.palette, reverse

    def build(self, kind_colours: Mapping[str, Colour]) -> None:
        builder, ways, joined = self._builder, self._ways, self._ways.joined
        assert joined
        for number, ribbon in enumerate(ways.roads.values()):
            room = side_room(ribbon)
            if joined.neighbours:
                room = np.minimum(room, room_beside(ribbon, joined.neighbours[number]))
            self._sweep(ribbon, room, ways.all_roads, trail=False)
            structures.build_barriers(builder, self._palette, self._land, ribbon, room, self._is_opening)
        pave_corners(builder, self._spec, self._palette, self._land, joined.pavings)
        self._furnish_roads()
        self._draw_lines("main", ways.event.ribbon if ways.event else self._driven("main"))
        for name, ribbon in ways.courses.items():
            self._sweep(ribbon, side_room(ribbon), ribbon, trail=True)
            self._decorate_trail(ribbon, kind_colours)
            if name in ways.routes:
                self._draw_lines(name, self._driven(name))

    def _driven(self, name: str) -> Ribbon:
        ribbon = self._ways.ribbons[name]
        return ribbon.turned_round() if is_reversed(name, self._reverse) else ribbon

    def _sweep(self, ribbon: Ribbon, room: Floats, below: Ribbon, trail: bool) -> None:
        build_road(self._builder, self._spec, self._palette, self._land, ribbon, room, trail)
        structures.build_bridges(self._builder, self._palette, self._land, ribbon, below)
        build_tunnels = tubes.build_tubes if self._theme.lava_tubes else structures.build_tunnels
        build_tunnels(self._builder, self._palette, ribbon)

    @property
    def _barriers(self) -> Flags:
        """Where they stand along all the roads, left and right."""
        lines = self._builder.barriers
        sides = ([line.stands for line in lines if line.side == side] for side in (1, -1))
        return np.column_stack([np.concatenate(each[: len(self._ways.roads)]) for each in sides])

    def _furnish_roads(self) -> None:
        ribbon, barriers = self._ways.all_roads, self._barriers
        if self._reverse and len(self._ways.roads) == 1:
            ribbon, barriers = (
                ribbon.turned_round(),
                np.roll(barriers[::-1, ::-1], int(ribbon.closed), axis=0),
            )
        furniture.place_road_furniture(self._builder, self._districts, self._land, ribbon, barriers)

    def _draw_lines(self, name: str, driven: Ribbon) -> None:
        route = self._ways.routes[name]
        before = len(route.points) - len(driven.points)
        for line in {route.start - before, route.finish - before}:
            if line >= 0:
                furniture.gate(self._builder, driven, line, self._palette.accent)
                chequer(self._builder, self._palette, driven, line)

    def _is_opening(self, places: Floats) -> Flags:
        """Where a barrier would cut off a pad, a course, a stream or a railway."""
        spec, ways = self._spec, self._ways
        gaps = [gaps_to_pad(pad, spec.buildings, places) for pad in spec.pads]
        for ribbon in (*ways.courses.values(), *branches(ways.ribbons, ways.pieces)):
            nearest = DiscTree(ribbon.points, ribbon.half_widths).nearest(places)
            away = np.linalg.norm(places - ribbon.points[nearest], axis=1)
            gaps.append(away - ribbon.half_widths[nearest])
        return np.asarray(np.min([np.full(len(places), 9.0), *gaps], axis=0) < 1.5)

    def _decorate_trail(self, ribbon: Ribbon, kind_colours: Mapping[str, Colour]) -> None:
        """Adds flags in the colour of each stretch's vehicle, a gate at each hand-over, and the rubble."""
        builder, index = self._builder, np.arange(len(ribbon.points))
        afloat, random = ribbon.surfaces == "water", np.random.default_rng(self._spec.seed + 7)
        for kind, colour in kind_colours.items():
            flagged = (ribbon.kinds == kind) & (index % 9 == 0) & ~afloat
            furniture.flag_the_way(builder, self._land, ribbon, colour, flagged)
        mark_the_way(builder, ribbon, afloat & (ribbon.kickers == 0))
        for sample in np.flatnonzero(ribbon.kinds[1:] != ribbon.kinds[:-1]) + 1:
            furniture.gate(builder, ribbon, int(sample), kind_colours[str(ribbon.kinds[sample])])
        rocky = ribbon.part(np.repeat(np.flatnonzero(ribbon.rubble), 3))
        count = len(rocky.points)
        across = (np.arange(count) % 3 + random.random(count)) / 1.5 - 1
        ground = rocky.beside(across * (rocky.half_widths + 1))
        ground[:, :2] += rocky.forwards * random.uniform(-1, 1, (count, 1))
        heights = rocky.rubble * random.uniform(0.55, 1.2, count)
        features.strew(builder, self._palette, ground, heights, random)

    def build_pieces(self) -> None:
        """On an event's route the trains keep the timetable of their own road, whichever way it is driven."""
        ways, event = self._ways, self._ways.event
        for name, pieces in with_timetables(ways.ribbons, ways.pieces, self._reverse and not event).items():
            backward = (
                event.drives_against(name) if event and is_road(name) else is_reversed(name, self._reverse)
            )
            build_pieces(Site(self._builder, self._palette, self._land, ways.ribbons[name], backward), pieces)

    def plant_and_light(self) -> None:
        roads = self._ways.all_roads
        for ribbon in (roads, *self._ways.courses.values()):
            for district in self._districts:
                plants.line_verges(self._builder, district, self._land, ribbon)
                furniture.light_the_way(self._builder, district, self._land, ribbon, ribbon is roads)

    def line_the_roads(self, forward: Route) -> None:
        """With things that give way. `forward` is the track's own event, as the file has it."""
        ways, busy = self._ways, []
        for name, ribbon in ways.roads.items():
            count, lines = len(ribbon.points), [0, len(ribbon.points) - 1]
            if name == "main" and not ways.event:
                lines = [forward.start, forward.finish] + lines * (len(ways.roads) > 1)
            busy.append(busy_samples(count, lines, ways.pieces[name]))
        road = LinedRoad(ways.all_roads, self._barriers, np.concatenate(busy), self._reverse)
        line_the_road(self._builder, self._districts, self._land, road)
