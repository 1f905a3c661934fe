"""The map of free roam: water, pads and roads, with each challenge on them. North is up."""

from collections.abc import Container, Sequence

import numpy as np
from panda3d.core import LPoint3

from game.config.tracks.track import Area
from game.physics.reading import Reading
from game.race.watchers.attempts import Attempt, Challenge
from game.track.build.shapes import in_world
from game.track.model import Floats, Route, Track
from game.ui.challenges.card import colour_of
from game.ui.style import COOL, FAINT, GOOD, INK, PANEL, PAPER, Colour, faded
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas

_HEADING, _PADDING = 20, 10
_SEGMENTS = 80
_LEAST_EXTENT = 120.0  # m


def _places(challenge: Challenge) -> Floats:
    return np.array([challenge.start, *challenge.gates])


class ChallengeMap:
    def __init__(self, track: Track, challenges: Sequence[Challenge]) -> None:
        self._track, self._challenges = track, challenges
        roads = (each.points for each in track.routes.values())
        self._everything = np.vstack([*map(_places, challenges), *roads])
        self._laid_out: object = None

    def _on_map(self, places: Floats) -> Floats:
        """What lies beyond the map is on its edge."""
        half = np.array([self._area.width, self._area.height]) / 2
        offsets = np.clip((places[..., :2] - self._centre) * self._scale * (1, -1), -half, half)
        return np.asarray(offsets + half + (self._area.x, self._area.y))

    def _at(self, place: LPoint3) -> tuple[float, float]:
        x, y = self._on_map(np.array(place)).round().tolist()
        return x, y

    def _patch(self, area: Area, colour: Colour) -> bytes:
        """As the upright box round it."""
        corners = self._on_map(in_world(np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * area.size / 2, area))
        (x, y), (width, height) = corners.min(axis=0).tolist(), np.ptp(corners, axis=0).tolist()
        radius = min(width, height) / 2 * area.round
        return shapes.box(x, y, width, height, colour, radius, 0) if width * height > 1 else b""

    def _ways(self, route: Route, colour: Colour) -> list[bytes]:
        """The parts of it that are on the map."""
        count = len(route.points)
        line = route.points[np.linspace(0, count - (not route.closed), _SEGMENTS).astype(int) % count, :2]
        off = np.abs(line - self._centre) * self._scale > (self._area.width / 2, self._area.height / 2)
        runs = np.split(np.arange(_SEGMENTS), np.flatnonzero(np.diff(off.any(axis=1))) + 1)
        shown = (run for run in runs if len(run) > 1 and not off[run].any())
        return [shapes.path(self._on_map(line[run]), colour, 2) for run in shown]

    def _lay_out(self, box: Box, done: Container[Challenge], closer: Challenge | None) -> None:
        plan = (_places(closer) if closer else self._everything)[:, :2]
        self._centre = (plan.min(axis=0) + plan.max(axis=0)) / 2
        extent = np.maximum(np.ptp(plan, axis=0) + 40, _LEAST_EXTENT)
        self._area = box._replace(y=box.y + _HEADING, height=box.height - _HEADING).inset(_PADDING)
        self._scale = float((np.array([self._area.width, self._area.height]) / extent).min())
        parts = [shapes.box(*box, PANEL, 12, 0)]
        parts += [self._patch(lake, faded(COOL, 0.3)) for lake in self._track.lakes]
        parts += [self._patch(pad, FAINT) for pad in self._track.pads]
        for name, route in self._track.routes.items():
            parts += self._ways(route, faded(PAPER, 0.8 if name == "main" else 0.25))
        self._ground = b"".join(parts)
        marks = (_start_mark(*self._at(each.start), each, each in done) for each in self._challenges)
        self._starts = b"".join(marks)

    def draw(
        self,
        canvas: Canvas,
        box: Box,
        done: frozenset[Challenge],
        attempt: Attempt | None,
        player: Reading,
        parked: Sequence[tuple[str, LPoint3]],
    ) -> None:
        """During a try it closes in on the gates. `parked` has each free vehicle's kind and place."""
        closer = attempt.challenge if attempt and attempt.is_under_way else None
        if (box, done, closer) != self._laid_out:
            self._laid_out = box, done, closer
            self._lay_out(box, done, closer)
        canvas.add_under(self._ground)
        colour = GOOD if len(done) == len(self._challenges) else PAPER
        count = f"{len(done)} of {len(self._challenges)} done"
        canvas.text(count, box.centre_x, box.y + 17, 15, colour, CENTRE)
        for kind, place in parked:
            x, y = self._at(place)
            canvas.box(Box(x - 2, y - 2, 4, 4), colour_of(kind), 0)
        if attempt is None:
            canvas.add(self._starts)
        elif gates := attempt.challenge.gates[attempt.passed :]:
            ahead = np.array([attempt.challenge.before(attempt.passed), *gates])
            canvas.path(self._on_map(ahead), colour_of(attempt.vehicle), 1.5)
            canvas.disc(*self._at(gates[0]), 4, GOOD)
        (x, y), nose = self._at(player.position), player.rotation.get_forward()
        canvas.line((x, y), (x + round(10 * nose.x), y - round(10 * nose.y)), PAPER, 3)
        canvas.disc(x, y, 5.5, PAPER)
        canvas.disc(x, y, 3.5, INK)


def _start_mark(x: float, y: float, challenge: Challenge, is_done: bool) -> bytes:
    """A ring in its vehicle's colour, or a tick."""
    backing = shapes.box(x - 6, y - 6, 12, 12, GOOD if is_done else INK, 6, 0)
    if is_done:
        return backing + shapes.path(np.array([(x - 3, y), (x - 1, y + 2.5), (x + 3, y - 2.5)]), INK, 1.8)
    return backing + shapes.box(x - 5, y - 5, 10, 10, colour_of(challenge.spec.vehicle), 5, 2.2)
