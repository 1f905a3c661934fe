"""Draws the large map: the chart, its signs and names, and who is where."""

from collections.abc import Sequence

import numpy as np

from game.config.tracks.challenges import PlaceSpec
from game.race.watchers.attempts import Challenge
from game.ui.challenges import marks
from game.ui.challenges.atlas import Atlas, Bearings
from game.ui.challenges.map_panel import Pin
from game.ui.challenges.marks import MapView, Point
from game.ui.challenges.words import colour_for
from game.ui.style import INK, PAPER, faded
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted, text_width

Signs = dict[Pin, Point]
"""Where each stands on the canvas."""
_APART = 24.0
_NAME_SHIFTS = (0, 23, -23, 42, -42, 62, -62)
_NAMES_PLACES_FROM = 1.8  # times as large as the room for it


def site_of(pin: Pin) -> Point:
    return (pin.start.x, pin.start.y) if isinstance(pin, Challenge) else (pin.at[0], pin.at[1])


def laid_out(pins: Sequence[Pin], view: MapView) -> Signs:
    """Signs that would cover each other make room."""
    places = np.array([view.on_map(*site_of(pin)) for pin in pins]).reshape(-1, 2)
    places[:, 0] += np.linspace(0, 0.01, len(pins))
    for _ in range(6):
        ways = places[:, None] - places
        gaps = np.maximum(np.linalg.norm(ways, axis=2, keepdims=True), 1e-6)
        places += (ways / gaps * np.maximum(_APART - gaps, 0) / 2).sum(axis=1)
    return {pin: (x, y) for pin, (x, y) in zip(pins, places.tolist(), strict=True)}


def draw_map(
    canvas: Canvas, atlas: Atlas, view: MapView, bearings: Bearings, places: Signs, picked: Pin | None
) -> None:
    view.draw_chart(canvas, atlas.chart, canvas.box_of(canvas.pane).inset(-2))
    shown = view.box.inset(12)
    if isinstance(picked, Challenge) and picked.gates:
        line = np.array([view.within(each, 0) for each in (picked.start, *picked.gates)])
        for colour, width in ((INK, 6.0), (colour_for(picked.spec), 3)):
            canvas.path(line, colour, width)
            canvas.disc(line[-1, 0], line[-1, 1], width + 2.5, colour)
    for dot in (each for each in bearings.others if each.kind == "vehicle"):
        if shown.holds(at := view.on_map(*dot.position)):
            marks.draw_dot(canvas, at, dot, 6)
    for pin, at in places.items():
        grown = 1.3 if pin is picked else 1
        if isinstance(pin, Challenge) and shown.holds(at):
            marks.draw_challenge(canvas, at, pin, 11 * grown, pin in atlas.done)
        elif isinstance(pin, PlaceSpec) and shown.holds(at):
            marks.draw_place(canvas, at, 9 * grown, pin in atlas.visited)
    _draw_names(canvas, atlas, view, places)
    for dot in (each for each in bearings.others if each.kind != "vehicle"):
        if shown.holds(at := view.on_map(*dot.position)):
            marks.draw_dot(canvas, at, dot, 7)
            canvas.tag(fitted(dot.name, 12, 120), round(at[0]), round(at[1]) - 20, 12)
    if bearings.waypoint is not None:
        marks.draw_waypoint(canvas, view.within(bearings.waypoint, 12), 17)
    marks.draw_player(canvas, view.within(bearings.player.position, 12), bearings.player, 11)


def _draw_names(canvas: Canvas, atlas: Atlas, view: MapView, places: Signs) -> None:
    """Each a little above or below its place, wherever it covers the fewest signs."""
    track, is_close = atlas.track, view.scale * atlas.chart.side > _NAMES_PLACES_FROM * view.box.height
    names = [(each.name, each.at, 15.0) for each in track.regions]
    names += [(each.name, each.at, 15.0) for each in track.districts if each.name]
    names += [(each.name, each.at, 12.0) for each in track.places if is_close]
    taken = [Box(x - 12, y - 12, 24, 24) for x, y in places.values()]
    for name, place, size in names:
        words, (x, y), is_region = atlas.words.own(name), view.on_map(*place), size > 12
        width = text_width(words, size, is_region) + 14
        boxes = [Box(round(x - width / 2), round(y) + shift - 10, width, 20) for shift in _NAME_SHIFTS]
        box = min(boxes, key=lambda each: sum(_overlap(each, other) for other in taken))
        if view.box.holds((box.x, box.bottom + 10)):
            taken.append(box)
            canvas.box(box, faded(INK, 0.62), 10)
            canvas.text(words, box.centre_x, box.centre_y, size, PAPER, CENTRE, is_region)


def _overlap(one: Box, other: Box) -> bool:
    return one.x < other.right and other.x < one.right and one.y < other.bottom and other.y < one.bottom
