"""A route, an arena or all of a track's roads from above, north up."""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import LPoint3, LVector3

from game.physics.reading import Reading
from game.physics.scalars import clamp
from game.race.readouts import Marker, Point
from game.track.loading import KIND_COLOURS
from game.track.model import Floats, Route, Track
from game.ui.hud.badges import draw_badge, draw_own_arrow
from game.ui.style import INK, PAPER, YELLOW, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import Box, Canvas

_FEWEST_SEGMENTS, _SAMPLES_A_SEGMENT = 110, 8
_BADGES_APART = 14
_SHORE: Colour = (*KIND_COLOURS["hover"], 0.9)


def _road_lines(track: Track) -> list[Floats]:
    ribbons = [road.ribbon for road in track.network.roads] if track.network else []
    ends = [0 if each.closed else -1 for each in ribbons]
    return [
        each.points[[*range(0, len(each.points), _SAMPLES_A_SEGMENT), end], :2]
        for each, end in zip(ribbons, ends, strict=True)
    ]


class Minimap:
    def __init__(self, ground: Route | Marker | Track) -> None:
        self._ground = ground
        if isinstance(ground, Marker):
            plan = np.add(ground.position[:2], [[-ground.radius], [ground.radius]])
        elif isinstance(ground, Track):
            plan = np.vstack([*ground.coasts, *_road_lines(ground)])
        else:
            plan = ground.points[:, :2]
        self._middle = ((plan.min(axis=0) + plan.max(axis=0)) / 2).tolist()
        self._extent = np.maximum(np.ptp(plan, axis=0), 1).tolist()
        self._box, self._scale, self._drawing = Box(0, 0, 0, 0), 0.0, b""

    def _place(self, x: float, y: float) -> tuple[float, float]:
        box = self._box
        across, up = (x - self._middle[0]) * self._scale, (y - self._middle[1]) * self._scale
        return clamp(box.centre_x + across, box.x, box.right), clamp(box.centre_y - up, box.y, box.bottom)

    def place_of(self, point: LPoint3) -> tuple[float, float]:
        """In the box where it was last drawn. What lies beyond the map is on its edge."""
        x, y = self._place(point.x, point.y)
        return round(x), round(y)

    def _arena_shapes(self, arena: Marker) -> list[bytes]:
        (x, y), radius = self._place(*arena.position[:2]), arena.radius * self._scale
        square = x - radius, y - radius, 2 * radius, 2 * radius
        return [
            shapes.box(*square, faded(INK, 0.2), radius, 0),
            shapes.arc(x, y, radius, 0, 360, INK, 5.5),
            shapes.arc(x, y, radius, 0, 360, PAPER, 2.5),
        ]

    def _route_shapes(self, route: Route, width: float) -> list[bytes]:
        count = len(route.points)
        segments = max(_FEWEST_SEGMENTS, count // _SAMPLES_A_SEGMENT)
        samples = np.linspace(0, count - (not route.closed), segments).astype(int) % count
        points = np.array([self._place(x, y) for x, y, _ in route.points[samples]])
        kinds = np.array(route.kinds)[samples]
        parts = [shapes.path(points, INK, 2.1 * width)]
        for leg in np.split(np.arange(segments), np.flatnonzero(kinds[1:] != kinds[:-1]) + 1):
            red, green, blue = KIND_COLOURS[kinds[leg[0]]]
            colour: Colour = PAPER if kinds[leg[0]] == kinds[0] else (red, green, blue, 1)
            parts.append(shapes.path(points[max(leg[0] - 1, 0) : leg[-1] + 1], colour, width))
        for sample in {route.start, route.finish}:
            x, y = self._place(*route.points[sample, :2])
            parts.append(shapes.box(x - 6, y - 6, 12, 12, INK, 2, 0))
            parts += [shapes.box(x + corner, y + corner, 4, 4, PAPER, 0, 0) for corner in (-4, 0)]
        return parts

    def _track_shapes(self, track: Track) -> list[bytes]:
        shores = [np.vstack([each[::4], each[:1]]) for each in track.coasts]
        coasts, roads = (
            [np.array([self._place(x, y) for x, y in line]) for line in lines]
            for lines in (shores, _road_lines(track))
        )
        layers = (coasts, faded(INK, 0.5), 3.0), (coasts, _SHORE, 1.2), (roads, INK, 4.5), (roads, PAPER, 2.0)
        return [shapes.path(line, colour, width) for lines, colour, width in layers for line in lines]

    def draw(self, canvas: Canvas, box: Box, over_a_panel: bool = True, width: float = 3.5) -> None:
        """Where no panel lies under it, it can go in the layer that is seldom sent to the GPU."""
        if box != self._box:
            self._box, self._scale = box, min(box.width / self._extent[0], box.height / self._extent[1])
            ground = self._ground
            if isinstance(ground, Route):
                parts = self._route_shapes(ground, width)
            else:
                parts = (
                    self._arena_shapes(ground) if isinstance(ground, Marker) else self._track_shapes(ground)
                )
            self._drawing = b"".join(parts)
        (canvas.add if over_a_panel else canvas.add_under)(self._drawing)

    def draw_way(self, canvas: Canvas, way: Sequence[Point]) -> None:
        if len(way) > 2:
            points = np.array([self._place(x, y) for x, y, _ in way[::-2]])
            canvas.add(shapes.path(points, INK, 6) + shapes.path(points, YELLOW, 3.5))

    def draw_ghost(self, canvas: Canvas, point: LPoint3, colour: Colour) -> None:
        x, y = self.place_of(point)
        canvas.disc(x, y, 6.5, INK, 5)
        canvas.disc(x, y, 5, colour, 2)

    def draw_racers(
        self, canvas: Canvas, racers: Sequence[tuple[LPoint3, str, Colour]], player: Reading | None
    ) -> None:
        """Each has its initials if there is room. In a pack the rest are dots."""
        taken, badges = [self.place_of(player.position)] if player else [], []
        for point, initials, paint in racers:
            at = self.place_of(point)
            if all(math.dist(at, each) > _BADGES_APART for each in taken):
                taken.append(at)
                badges.append((*at, initials, paint))
            else:
                canvas.disc(*at, 5, INK)
                canvas.disc(*at, 3.5, paint)
        for badge in badges:
            draw_badge(canvas, *badge, 7.5)
        if player:
            draw_own_arrow(canvas, *taken[0], LVector3(player.rotation.get_forward()))
