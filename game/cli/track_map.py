"""`check --map`: a track's plan as a picture, with its coordinates, things and trouble spots."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from panda3d.core import LColor, PNMBrush, PNMImage, PNMPainter, PNMTextMaker, StringStream, Texture

from game.config.commented import plain
from game.config.tracks.track import PointSpec
from game.files.errors import printable
from game.files.paths import FONTS, panda_path
from game.files.storage import write_atomically
from game.track.build.road import surface_colour
from game.track.editing.outlines import PlanLine, ground_outlines, way_outlines
from game.track.editing.points import is_point
from game.track.editing.things import anchors
from game.track.land_map import grid_step, land_map
from game.track.layout.ribbon import Ribbon, directions, resampled
from game.track.layout.ways import is_road, road_key, ways_of
from game.track.loading import KIND_COLOURS, Plan
from game.track.model import Flags, Floats
from game.track.themes import Colour, rgb
from game.ui.editor.thing_names import thing_name

Spot = tuple[str, tuple[float, float] | None]
"""What is wrong, and where."""
_SIDE, _MARGIN, _LINE = 1100, 64, 24  # pixels
_MOST_SPOTS = 20
_BETWEEN_NUMBERS = 45  # pixels
_IN_VIEW = ("landmarks", "ramps", "props", "parked", "challenges", "buildings", "breakables")
"""The map is large enough for these."""
_INK, _PAPER, _RED, _VIOLET = map(rgb, ("121224", "fff8ee", "d8283c", "6a3cb4"))


@cache
def _font(size: int) -> PNMTextMaker:
    font = PNMTextMaker(panda_path(FONTS / "RedHatDisplay-SemiBold.ttf"), 0)
    font.set_pixel_size(size)
    return font


class _MapImage:
    """Draws in the track's coordinates."""

    def __init__(self, places: Floats, lines: int) -> None:
        low, high = places.min(axis=0), places.max(axis=0)
        self.side = float((high - low).max()) * 1.1 + 60
        self.corner, self.scale = (low + high - self.side) / 2, _SIDE / self.side
        self.image = PNMImage(_SIDE + 2 * _MARGIN, _SIDE + 2 * _MARGIN + _LINE * lines)
        self.image.fill(*_PAPER)
        self._painter = PNMPainter(self.image)
        self._labels: list[tuple[float, float, float]] = []

    def shows(self, places: Floats) -> Flags:
        return np.asarray(((places >= self.corner) & (places <= self.corner + self.side)).all(axis=1))

    def pixel(self, place: Sequence[float] | Floats) -> tuple[float, float]:
        x, y = (np.asarray(place)[:2] - self.corner) * self.scale
        return float(_MARGIN + x), float(_MARGIN + _SIDE - y)

    def _take(self, colour: Colour, width: float, alpha: float = 1.0) -> None:
        self._painter.pen = PNMBrush.make_spot(LColor(*colour, alpha), width / 2, False)

    def dot(self, place: Sequence[float] | Floats, colour: Colour, width: float) -> None:
        self._take(colour, width)
        self._painter.draw_point(*self.pixel(place))

    def line(self, places: Floats, colour: Colour, width: float, alpha: float = 1.0) -> None:
        self._take(colour, width, alpha)
        for start, end in pairwise(places):
            self._painter.draw_line(*self.pixel(start), *self.pixel(end))

    def text(
        self, words: str, x: float, y: float, colour: Colour = _INK, size: int = 15, align: float = 0.0
    ) -> None:
        font = _font(size)
        font.set_fg(LColor(*colour, 1))
        font.generate_into(
            words, self.image, round(x - align * font.calc_width(words)), round(y + 0.35 * size)
        )

    def label(self, words: str, place: Sequence[float], colour: Colour) -> None:
        """With a pale rim, to read over anything. One that would run into an earlier one moves down."""
        (x, y), width = self.pixel(place), _font(15).calc_width(words)
        while any(abs(y - row) < 14 and x < end and start < x + width for start, end, row in self._labels):
            y += 5
        self._labels.append((x, x + width, y))
        for east, south in ((-1, -1), (1, -1), (-1, 1), (1, 1)):
            self.text(words, x + 9 + east, y + south, _PAPER)
        self.text(words, x + 9, y, colour)


def draw_map(plan: Plan, spots: Sequence[Spot], path: Path) -> None:
    spec, spots = plan.spec, spots[:_MOST_SPOTS]
    data = plain(spec)
    things = {path: at for path, at in anchors(data) if not is_point(path)}
    points = {name: way.points for name, way in ways_of(spec).items()}
    places = [point.at[:2] for each in points.values() for point in each]
    places += [corner[:2] for coast in spec.coasts for corner in coast.through]
    places += [tuple(at) for path, at in things.items() if path[0] in _IN_VIEW]
    sheet = _MapImage(np.array(places or [(-100, -100), (100, 100)]), len(spots))
    if plan.ribbons:
        _draw_land(sheet, plan)
    _draw_grid(sheet)
    _draw_outlines(sheet, ground_outlines(spec))
    for name, ribbon in reversed(plan.ribbons.items()):
        _draw_way(sheet, plan, name, ribbon)
    _draw_outlines(sheet, way_outlines(plan))
    for number, road in enumerate(spec.roads, 1):
        line = plan.ribbons[road_key(number)].points
        sheet.label(f"{road_key(number)} {printable(road.name)}".strip(), line[len(line) // 2].tolist(), _RED)
    for each in points.values():
        _number_the_points(sheet, each)
    for key, at in things.items():
        if sheet.shows(np.array([at]))[0]:
            sheet.dot(at, _VIOLET, 9)
            sheet.label(
                f"{thing_name(data, key)} {key[-1]}" if key[-1].isdigit() else thing_name(data, key),
                at,
                _VIOLET,
            )
    for number, (words, place) in enumerate(spots, 1):
        sheet.text(f"{number}. {words}", _MARGIN, _SIDE + 2 * _MARGIN + _LINE * (number - 1.3), _RED, 14)
        if place:
            near = (at for _, at in spots[: number - 1] if at and math.dist(at, place) * sheet.scale < 26)
            _draw_pin(sheet, number, place, len(list(near)))
    sheet.text(printable(plan.name), _MARGIN, _MARGIN / 2, size=26)
    content = StringStream()
    sheet.image.write(content, "map.png")
    write_atomically(path, content.data)


def _number_the_points(sheet: _MapImage, points: Sequence[PointSpec]) -> None:
    last = None
    for index, point in enumerate(points):
        place = point.at[:2]
        if last is None or point.name or math.dist(place, last) * sheet.scale > _BETWEEN_NUMBERS:
            sheet.dot(last := place, _INK, 7)
            sheet.label(f"{index} {printable(point.name)}".strip(), place, _INK)


def _draw_outlines(sheet: _MapImage, outlines: Iterable[PlanLine]) -> None:
    """With a dark edge, since their colours are pale. They end where the map does."""
    for line, colour, width in outlines:
        pixels = max(width * sheet.scale, 2)
        line = resampled(line, 20 / sheet.scale, False) if width else line
        seen = np.flatnonzero(sheet.shows(line))
        for run in np.split(seen, np.flatnonzero(np.diff(seen) > 1) + 1):
            sheet.line(line[run], _INK, pixels + 1.5)
            sheet.line(line[run], colour, pixels)


def _draw_pin(sheet: _MapImage, number: int, place: tuple[float, float], crowd: int) -> None:
    """Each further pin at one place leans another way."""
    angle = 0.8 * ((crowd + 1) // 2) * (-1) ** crowd
    head = np.array(place) + np.array([math.sin(angle), math.cos(angle)]) * 34 / sheet.scale
    sheet.line(np.array([place, head]), _RED, 3)
    sheet.dot(head, _RED, 24)
    sheet.text(str(number), *sheet.pixel(head), _PAPER, align=0.5)


def _draw_land(sheet: _MapImage, plan: Plan) -> None:
    (west, south), texture, picture = sheet.corner, Texture(), PNMImage()
    land = land_map(plan, west, south, sheet.side, _SIDE)
    texture.setup_2d_texture(_SIDE, _SIDE, Texture.T_unsigned_byte, Texture.F_rgb)
    # Paled, so that what is drawn on it stands out.
    texture.set_ram_image_as((land.pixels * 0.7 + 76).astype(np.uint8).tobytes(), "RGB")
    texture.store(picture)
    sheet.image.copy_sub_image(picture, _MARGIN, _MARGIN)
    words = f"Metres, with +y up. A contour every {land.contour:g} m."
    sheet.text(words, _MARGIN + _SIDE, _MARGIN / 2, align=1)


def _draw_grid(sheet: _MapImage) -> None:
    step, (west, south), (east, north) = grid_step(sheet.side / 14), sheet.corner, sheet.corner + sheet.side
    for x in np.arange(math.ceil(west / step) * step, east, step):
        sheet.line(np.array([(x, south), (x, north)]), _INK, 1, 0.25)
        sheet.text(f"{x:z.0f}", sheet.pixel((x, south))[0], _MARGIN + _SIDE + 16, align=0.5)
    for y in np.arange(math.ceil(south / step) * step, north, step):
        sheet.line(np.array([(west, y), (east, y)]), _INK, 1, 0.25)
        sheet.text(f"{y:z.0f}", _MARGIN - 8, sheet.pixel((west, y))[1], align=1)


def _draw_way(sheet: _MapImage, plan: Plan, name: str, ribbon: Ribbon) -> None:
    widths = np.maximum(2 * ribbon.half_widths * sheet.scale, 3).round()
    line = np.vstack([ribbon.points, ribbon.points[:1]]) if ribbon.closed else ribbon.points
    for at in range(len(line) - 1):
        kind = str(ribbon.kinds[at])
        colour = (
            surface_colour(plan.theme.palette, ribbon.surfaces[at]) if is_road(name) else KIND_COLOURS[kind]
        )
        sheet.line(line[at : at + 2], colour, widths[at])
    if name != "relay" and (route := plan.routes.get(name)):
        here, lefts = route.points[route.start, :2], directions(route.points, route.closed)[0]
        left = lefts[route.start] * 9 / sheet.scale
        tip = here + np.array([left[1], -left[0]]) * 4 / 3
        for colour, width in ((_INK, 6), (_PAPER, 3)):
            sheet.line(np.array([here + left, tip, here - left]), colour, width)
