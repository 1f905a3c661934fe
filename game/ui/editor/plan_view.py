"""Draws the plan: the land, the ways, the things on them, and what the tool is doing."""

import math
from collections.abc import Iterable

import numpy as np
from panda3d.core import SamplerState, Texture

from game.files.document import KeyPath
from game.files.errors import printable
from game.language import _, number, translatable
from game.track.build.road import surface_colour
from game.track.build.shapes import outline
from game.track.editing.outlines import COLOURS, PlanLine, ground_outlines, rim, way_outlines
from game.track.editing.points import is_closed, is_point
from game.track.editing.things import anchor_of, area_of
from game.track.editing.values import ROUTES, value_at
from game.track.land_map import LandMap, grid_step
from game.track.layout.ribbon import RAISED, STEP, Ribbon
from game.track.layout.ways import is_road, ways_of
from game.track.loading import KIND_COLOURS
from game.track.model import Floats
from game.track.themes import Palette
from game.ui.editor.cursor import Cursor
from game.ui.editor.handles import grips_of, handles_of, spec_at
from game.ui.editor.state import EditorState
from game.ui.editor.thing_names import thing_name
from game.ui.editor.tools import Tool
from game.ui.editor.viewport import Point
from game.ui.style import ACCENT, GOOD, INK, PAPER, RED, VIOLET, YELLOW, Colour, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas, DrawList
from game.ui.widgets.fonts import text_width
from game.view.render.window import Window

_DIMMED, _BRIGHTEST = 0.72, 0.42  # the land, so that all else stands out, on snow too
_CROWDED, _SPARSE = 13.0, 44.0
"""The least canvas units between the handles that are drawn; the second on a line of many points."""
_MANY_POINTS = 150
_LABEL_SIZE, _WIDEST_LABEL = 13, 260
_GATES = {"walker": translatable("Walker gate"), "hover": translatable("Hover gate")}


class PlanView:
    def __init__(self, window: Window, state: EditorState, text_scale: float) -> None:
        # A canvas draws its pictures over its shapes, so the land has one of its own.
        self._ground, self._canvas = Canvas(window, 4), Canvas(window, 5)
        self._state, self._viewport, self._text_scale = state, state.viewport, text_scale
        self._land: tuple[LandMap, Texture] | None = None
        self._drawn: tuple[object, DrawList] | None = None

    def close(self) -> None:
        for canvas in (self._ground, self._canvas):
            canvas.close()

    @property
    def _palette(self) -> Palette:
        return self._state.layout.theme.palette

    @property
    def _dimming(self) -> float:
        return min(_DIMMED, _BRIGHTEST / float(np.mean(self._palette.ground)))

    def draw(self, land: LandMap | None, tool: Tool, cursor: Cursor) -> None:
        canvas, key = self._canvas, (self._state.layout, self._viewport.state)
        for each in (self._ground, canvas):
            each.begin()
            each.clip(self._viewport.box)
        self._draw_land(land)
        if not self._drawn or self._drawn[0] != key:
            self._drawn = key, canvas.record(self._draw_track)
        canvas.repeat(self._drawn[1])
        self._draw_selection(tool)
        self._draw_problems()
        self._draw_tool(tool, cursor)
        for each in (self._ground, canvas):
            each.end()

    def _draw_land(self, land: LandMap | None) -> None:
        red, green, blue = (each * self._dimming * 0.92 for each in self._palette.ground)
        self._ground.box(self._viewport.box.inset(-2), (red, green, blue, 1), 0)
        if land and self._state.layout.ribbons:
            if not self._land or self._land[0] is not land:
                self._land = land, _texture_of(land, self._dimming)
            side = land.side * self._viewport.scale
            corner = self._viewport.point((land.west, land.south + land.side))
            self._ground.picture(Box(*corner, side, side), self._land[1])

    def _draw_track(self) -> None:
        layout = self._state.layout
        self._draw_grid()
        self._draw_outlines(ground_outlines(layout.spec), 0.6, 1.5)
        for name, way in reversed(ways_of(layout.spec).items()):
            if name in layout.ribbons:
                self._draw_way(name, layout.ribbons[name])
            corners = np.array([point.at[:2] for point in way.points])
            self._path(rim(corners) if is_closed(layout.data, name) else corners, faded(PAPER, 0.45), 1)
        if layout.plan:
            self._draw_outlines(way_outlines(layout.plan), 1, 2)
        for challenge in layout.spec.challenges:
            places = np.array([challenge.at[:2], *(gate.at[:2] for gate in challenge.gates)])
            self._path(places, faded(VIOLET, 0.6), 1.5)
        self._draw_handles()

    def _draw_grid(self) -> None:
        canvas, viewport, box = self._canvas, self._viewport, self._viewport.box
        step, line = grid_step(110 / viewport.scale), faded(PAPER, 0.1)
        (west, north), (east, south) = viewport.place((box.x, box.y)), viewport.place((box.right, box.bottom))
        for x in np.arange(math.ceil(west / step) * step, east, step):
            across = viewport.point((x, 0))[0]
            canvas.line((across, box.y), (across, box.bottom), line, 1)
            canvas.text(number(x), across + 4, box.y + 10, 12, faded(PAPER, 0.7))
        for y in np.arange(math.ceil(south / step) * step, north, step):
            down = viewport.point((0, y))[1]
            canvas.line((box.x, down), (box.right, down), line, 1)
            canvas.text(number(y), box.x + 4, down - 9, 12, faded(PAPER, 0.7))

    def _path(self, places: Floats, colour: Colour, width: float) -> None:
        if len(places) > 1:
            self._canvas.path(self._viewport.on_canvas(places), colour, width)

    def _draw_outlines(self, outlines: Iterable[PlanLine], opacity: float, least_width: float) -> None:
        for line, colour, width in outlines:
            self._path(line, (*colour, opacity), max(width * self._viewport.scale, least_width))

    def _draw_way(self, name: str, ribbon: Ribbon) -> None:
        """An edge, and over it each run that has one look. What lies higher is drawn later."""
        viewport, count = self._viewport, len(ribbon.points)
        every = max(int(5 / (STEP * viewport.scale)), 1)
        samples = np.append(np.arange(0, count, every), 0 if ribbon.closed else count - 1)
        widths = np.maximum(2 * ribbon.half_widths[samples] * viewport.scale, 3).round()
        seen = viewport.shows(viewport.on_canvas(ribbon.points[samples]), widths.max() + 20)
        fills = (ribbon.surfaces if is_road(name) else ribbon.kinds)[samples]
        spans = ribbon.spans[samples]
        ends = np.any([each[1:] != each[:-1] for each in (widths, seen, fills, spans)], axis=0)
        runs = [run for run in np.split(np.arange(len(samples)), np.flatnonzero(ends) + 1) if seen[run[0]]]
        for layer in ("tunnel", "ground", "ledge", *RAISED):
            in_the_layer = (run for run in runs if spans[run[0]] == layer)
            lines = [(run[0], ribbon.points[samples[run[0] : run[-1] + 2]]) for run in in_the_layer]
            for at, line in lines:
                self._path(line, {"bridge": YELLOW, "tunnel": INK}.get(layer, PAPER), widths[at] + 3)
            for at, line in lines:
                fill = surface_colour(self._palette, fills[at]) if is_road(name) else KIND_COLOURS[fills[at]]
                shade = 0.55 if layer == "tunnel" else 1.0
                self._path(line, (fill[0] * shade, fill[1] * shade, fill[2] * shade, 1), widths[at])
        if name == "main":
            self._draw_drift_zone(ribbon)
        if name in ("rough", "water") or (name == "main" and not self._state.layout.spec.route):
            self._draw_start(ribbon, name)

    def _draw_drift_zone(self, road: Ribbon) -> None:
        if zone := self._state.layout.spec.tandem:
            count, middle = len(road.points), int(np.hypot(*(road.points[:, :2] - zone.at).T).argmin())
            half = int(min(zone.length / STEP, count / 2 if road.closed else count) / 2)
            samples = np.arange(middle - half, middle + half)
            self._path(road.points[samples % count if road.closed else samples.clip(0, count - 1)], VIOLET, 4)

    def _draw_start(self, ribbon: Ribbon, name: str) -> None:
        """The line, and arrows that point the way."""
        plan, scale = self._state.layout.plan, self._viewport.scale
        start = plan.routes[name].start if plan else 0
        across = ribbon.lefts[start] * (ribbon.half_widths[start] + 7 / scale)
        self._path(ribbon.points[start, :2] + np.array([across, -across]), PAPER, 4)
        for ahead in (16, 25):
            at = (start + round(ahead / scale / STEP)) % len(ribbon.points)
            left, forward = ribbon.lefts[at] * 4 / scale, ribbon.forwards[at] * 4 / scale
            self._path(ribbon.points[at, :2] + np.array([left, forward, -left]), PAPER, 2)

    def _draw_handles(self) -> None:
        canvas, data, handles = self._canvas, self._state.draft.data, handles_of(self._state.layout)
        points, last = self._viewport.on_canvas(handles.places).round(1), (math.inf, math.inf)
        labels = []
        for index in np.flatnonzero(self._viewport.shows(points, 60)).tolist():
            path, (x, y) = handles.paths[index], points[index].tolist()
            if not is_point(path):
                canvas.box(Box(x - 7, y - 7, 14, 14), INK, 4)
                colour = (
                    (*COLOURS[path[0]], 1) if path[0] in COLOURS else GOOD if path[0] in ROUTES else VIOLET
                )
                canvas.box(Box(x - 5, y - 5, 10, 10), colour, 3)
                labels += [] if path[2:3] == ("gates",) else [(thing_name(data, path), x, y)]
                continue
            gate, name = (value_at(data, (*path, key)) for key in ("vehicle", "name"))
            label = _(_GATES[gate]) if path[0] == "relay" and gate in _GATES else printable(str(name or ""))
            apart = _SPARSE if len(value_at(data, path[:-1])) > _MANY_POINTS else _CROWDED
            if label or math.dist(last, (x, y)) > apart:
                last = x, y
                canvas.disc(x, y, 6.5, INK)
                canvas.disc(x, y, 4.5, PAPER)
                labels += [(label, x, y)] if label else []
        self._draw_labels(labels)

    def _draw_labels(self, labels: list[tuple[str, float, float]]) -> None:
        """One that would run into an earlier one is left out, until the plan is zoomed in."""
        drawn: list[tuple[float, float, float]] = []
        size = round(_LABEL_SIZE * self._text_scale)
        for label, x, y in labels:
            end = x + min(text_width(label, size), _WIDEST_LABEL) + 11
            if not any(abs(y - row) < size and x < right and left < end for left, right, row in drawn):
                drawn.append((x, end, y))
                self._canvas.text(label, x + 11, y, size, halo=0.9, room=_WIDEST_LABEL)

    def _point_of(self, path: KeyPath) -> Point | None:
        at = anchor_of(value_at(self._state.draft.data, path))
        return self._viewport.point(at) if at else None

    def _draw_selection(self, tool: Tool) -> None:
        canvas, layout, path = self._canvas, self._state.layout, self._state.selected
        if tool.hovered and (point := self._point_of(tool.hovered)):
            canvas.disc(*point, 12, PAPER, 2)
        if not (point := self._point_of(path)):
            return
        if area := area_of(spec_at(layout, path)):
            self._path(rim(outline(area, 0, max(area.size) / 24)), ACCENT, 2.5)
        for (key, *_rest), (x, y) in grips_of(layout, path, self._viewport).items():
            if key == "heading":
                canvas.line(point, (x, y), ACCENT, 2)
            canvas.box(Box(x - 8, y - 8, 16, 16), INK, 8 if key == "heading" else 2)
            canvas.box(Box(x - 6, y - 6, 12, 12), ACCENT, 6 if key == "heading" else 1)
        canvas.disc(*point, 10, INK)
        canvas.disc(*point, 8, ACCENT)

    def _draw_problems(self) -> None:
        canvas, checking = self._canvas, self._state.checking
        for count, problem in enumerate(self._state.problems[:99], 1):
            if problem.place:
                x, y = self._viewport.point(problem.place)
                # A failure often lies at a problem, so their numbers stand on opposite sides.
                side = -17 if problem.kind == "failure" else 17
                canvas.disc(x, y, 20, problem_colour(problem.stops_vehicles), 3)
                draw_problem_mark(canvas, x + side, y - 17, count, problem.stops_vehicles)
        if checking and checking.place:
            canvas.disc(*self._viewport.point(checking.place), 9, INK)
            canvas.disc(*self._viewport.point(checking.place), 7, GOOD)

    def _draw_tool(self, tool: Tool, cursor: Cursor) -> None:
        canvas = self._canvas
        if tool.line:
            self._path(np.array([*tool.line, cursor.place]), PAPER, max(13 * self._viewport.scale, 4))
            canvas.disc(*self._viewport.point(tool.line[0]), 13, ACCENT)
        if tool.new_point is not None:
            x, y = self._viewport.point(tool.new_point)
            canvas.disc(x, y, 9, ACCENT)
            canvas.line((x - 4, y), (x + 4, y), INK)
            canvas.line((x, y - 4), (x, y + 4), INK)
        if cursor.is_steered:
            x, y = (round(each, 1) for each in cursor.point)
            canvas.disc(x, y, 13, INK, 6)
            canvas.disc(x, y, 11.5, faded(PAPER, 0.4) if cursor.in_the_menu else YELLOW, 3)


def problem_colour(stops_vehicles: bool) -> Colour:
    return RED if stops_vehicles else YELLOW


def draw_problem_mark(canvas: Canvas, x: float, y: float, count: int, stops_vehicles: bool) -> None:
    """One that stops vehicles is square, so that colour need not tell."""
    canvas.box(Box(x - 11, y - 11, 22, 22), problem_colour(stops_vehicles), 2 if stops_vehicles else 11)
    canvas.text(str(count), x, y, 14, INK, CENTRE)


def _texture_of(land: LandMap, dimming: float) -> Texture:
    texture = Texture("land")
    side = len(land.pixels)
    texture.setup_2d_texture(side, side, Texture.T_unsigned_byte, Texture.F_rgb)
    texture.set_ram_image((land.pixels[..., ::-1] * np.float32(dimming)).astype(np.uint8).tobytes())
    texture.set_wrap_u(SamplerState.WM_clamp)
    texture.set_wrap_v(SamplerState.WM_clamp)
    return texture
