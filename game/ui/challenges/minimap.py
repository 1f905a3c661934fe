"""The small map of free roam, which follows the player."""

from itertools import takewhile

import numpy as np

from game.language import _
from game.physics.scalars import easing
from game.ui.challenges import marks
from game.ui.challenges.atlas import Atlas, Bearings
from game.ui.challenges.marks import MapView
from game.ui.challenges.words import colour_of
from game.ui.hud.lettering import write
from game.ui.style import GOOD, INK, PAPER, YELLOW
from game.ui.widgets.canvas import CENTRE, Box, Canvas, DrawList

_EVERY = 0.05  # s
_AT_REST, _AT_SPEED, _FAST = 250.0, 470.0, 40.0  # m across, and m/s
AT_LEISURE = 4.0
"""Metres a second, under which the player has time for the count and the keys beside the map."""
_CORNER = 26


class RoamMinimap:
    def __init__(self, atlas: Atlas) -> None:
        self._atlas, self._across, self._age = atlas, _AT_REST, _EVERY
        self._view = MapView(Box(0, 0, 0, 0), (0, 0), 1)
        self._drawn: DrawList = []

    def draw(self, canvas: Canvas, box: Box, bearings: Bearings, dt: float) -> None:
        self._age += dt
        if self._age >= _EVERY or box != self._view.box or not dt:
            player = bearings.player
            wanted = _AT_REST + (_AT_SPEED - _AT_REST) * min(player.speed / _FAST, 1)
            self._across += (wanted - self._across) * easing(0.8, self._age)
            self._view = MapView(box, (player.position.x, player.position.y), box.width / self._across)
            self._drawn, self._age = canvas.record(lambda: self._draw_marks(canvas, bearings)), 0.0
        self._view.draw_chart(canvas, self._atlas.chart, box, _CORNER)
        canvas.repeat(self._drawn)

    def _draw_marks(self, canvas: Canvas, bearings: Bearings) -> None:
        atlas, view, attempt = self._atlas, self._view, bearings.attempt
        box, inner = view.box, view.box.inset(11)
        canvas.box(box.inset(-1.5), INK, _CORNER + 1.5, 2.5)
        if len(way := list(takewhile(inner.holds, (view.on_map(*each) for each in bearings.way)))) > 1:
            for each, width in ((INK, 6.0), (YELLOW, 3.5)):
                canvas.path(np.array(way), each, width)
        for dot in bearings.others:
            if dot.kind == "friend" or inner.holds(view.on_map(*dot.position)):
                marks.draw_dot(canvas, view.within(dot.position, 8), dot, 6)
        if attempt and (gates := attempt.challenge.gates[attempt.passed :]):
            ahead, colour = np.array([view.within(each, 8) for each in gates[:4]]), colour_of(attempt.vehicle)
            for each, width in ((INK, 5), (colour, 2.5)):
                canvas.path(np.vstack([(box.centre_x, box.centre_y), ahead]), each, width)
            for radius, each in ((7, INK), (5, colour)):
                canvas.disc(round(ahead[0, 0]), round(ahead[0, 1]), radius, each)
        else:
            for place in atlas.track.places:
                if inner.holds(at := view.on_map(*place.at)):
                    marks.draw_place(canvas, at, 6.5, place in atlas.visited)
            for thing in atlas.challenges:
                if inner.holds(at := view.on_map(*thing.start)) and atlas.is_known(thing):
                    marks.draw_challenge(canvas, at, thing, 8.5, thing in atlas.done)
        if bearings.waypoint is not None:
            x, y = view.within(bearings.waypoint, 9)
            marks.draw_waypoint(canvas, (x, max(y, box.y + 20)), 11)
        marks.draw_player(canvas, (box.centre_x, box.centre_y), bearings.player, 8)
        if (count := len(atlas.challenges)) and bearings.player.speed < AT_LEISURE:
            words = _("{done} of {count}").format(done=len(atlas.done), count=count)
            write(
                canvas,
                words,
                box.centre_x,
                box.y - 14,
                15,
                GOOD if len(atlas.done) == count else PAPER,
                CENTRE,
            )
