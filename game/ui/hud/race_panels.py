"""The part of a HUD that shows how the run stands for one racer: whatever the mode's readouts state."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import LPoint3, LVector3

from game.config.looks.look import Look
from game.config.settings import HudSettings
from game.input.inputs import Inputs
from game.language import _
from game.physics.reading import Event
from game.profile.contest import Contest
from game.race.frame import Frame
from game.race.readouts import Marker, Rank
from game.race.rules.rules import OFFER_RESET_AFTER
from game.race.simulation import Simulation
from game.ui.hud import corner_calls, markers, panels
from game.ui.hud.dials import prompts
from game.ui.hud.gaps import Gaps
from game.ui.hud.layout import HudLayout
from game.ui.hud.minimap import Minimap
from game.ui.style import ACCENT, GOOD, INK, PAPER, Colour, clock_text, gap_text, paint_colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted
from game.ui.wording import MESSAGES, figure_text, say
from game.view.render.panes import WHOLE
from game.view.scene import GhostRig
from game.view.world.stage import Stage

_RANKS_IN_A_COMPACT_PANE = 3
_BESIDE_THE_SCORE = 190


class Banner(NamedTuple):
    title: str
    detail: str = ""
    colour: Colour = PAPER
    seconds: float = 2.2


class RacePanels:
    def __init__(self, simulation: Simulation, racer: int, inputs: Inputs) -> None:
        self._simulation, self._own, self._inputs, self.mode = simulation, racer, inputs, simulation.mode
        self._names = [each.name for each in simulation.roster.entrants]
        self._names_to_the_player = ["You" if at == racer else name for at, name in enumerate(self._names)]
        self._gaps = Gaps(simulation)
        self.refresh(simulation.roster.looks())
        self.may_get_out = simulation.racers[racer].pedestrian is not None
        self.scoreboard_end = 0.0
        arena = next((each for each in self.readouts.markers if each.kind == "arena"), None)
        track = simulation.setup.track
        roams = track.network and len(track.network.roads) > 1 and not self.mode.timed
        self._map = (
            Minimap(ground) if (ground := arena or (track if roams else simulation.setup.route)) else None
        )
        course, setup = simulation.course, simulation.setup
        names = setup.track.named_corners if setup.course_name == "main" else ()
        self._calls = (
            corner_calls.CornerCalls(course, names) if course and self.mode.timed and not arena else None
        )
        self._is_a_stage = course is not None and not course.closed and setup.course_name == "main"

    def refresh(self, looks: Sequence[Look]) -> None:
        """Takes each body's look. A racer's colour is that of the vehicle that they started in."""
        self._colours = [paint_colour(each.colour) for each in looks]
        self.readouts = self._simulation.readouts(self._own)
        self._gaps.note()

    def banner_for(self, event: Event, contest: Contest | None) -> Banner | None:
        """For something that happened to the player."""
        progress, mode = self._simulation.racers[self._own].progress, self.mode
        match event.kind:
            case "hint":
                return Banner("", _(MESSAGES[event.detail]), seconds=3)
            case "gain" | "setback":
                title, _newline, detail = _(MESSAGES[event.detail]).partition("\n")
                return Banner(title, detail, GOOD if event.kind == "gain" else ACCENT, 1.8)
            case "countdown" if event.strength:
                return Banner(f"{event.strength:.0f}", seconds=0.9)
            case "countdown":
                return Banner("Go", colour=ACCENT, seconds=0.9)
            case "score" if event.strength:
                points = f"{event.strength:+,.0f}".replace("-", "−")
                return Banner(points, MESSAGES[event.detail], GOOD if event.strength > 0 else ACCENT)
            case "score":
                return Banner("", MESSAGES[event.detail], seconds=1.2)
            case "checkpoint" if progress and mode.has_ghost:
                gap = contest.split_gap(len(progress.splits) - 1, event.strength) if contest else None
                against_the_record = "" if gap is None else gap_text(gap)
                return Banner("", f"Split {clock_text(event.strength)}  {against_the_record}")
            case "boost" if mode.timed and self._simulation.clock < 0.5:
                return Banner("Go", "Perfect start" if event.strength > 1 else "Good start", ACCENT, 1.2)
            case "lap" if progress:
                return Banner(clock_text(event.strength), f"Lap {len(progress.lap_times)}")
            case "finish":
                return Banner("Finish", "" if mode.scored else clock_text(event.strength), ACCENT)
        return None

    def draw_timing(self, canvas: Canvas, layout: HudLayout, contest: Contest | None, rewound: float) -> None:
        """`rewound` is how many seconds the picture lies behind the simulation."""
        place, clock, racer = layout.timing, self.readouts.clock, self._simulation.racers[self._own]
        if canvas.pane != WHOLE:
            place = panels.name_plate(canvas, place, self._names[self._own], self._colours[self._own])
        if clock is not None:
            lines = [(MESSAGES[each.label], figure_text(each), PAPER) for each in self.readouts.figures]
            target = None
            if contest:
                progress = None if rewound else racer.progress
                so_far = racer.score.total if self.mode.scored else clock - rewound
                lines += panels.record_lines(contest, progress, self._simulation.tick)
                target = panels.next_target(contest, so_far)
            place = panels.timing_panel(canvas, place, clock - rewound, lines, target)
        if contest and contest.goal:
            panels.goal_panel(canvas, place, contest.goal)

    def draw_scoreboard(self, canvas: Canvas, layout: HudLayout) -> None:
        board, advice, names = self.readouts.scoreboard, self.readouts.advice, self._names_to_the_player
        self.scoreboard_end = panels.scoreboard(canvas, layout.scoreboard, board, names) if board else 0.0
        if advice:
            y, size = max(self.scoreboard_end, layout.scoreboard.y) + 22, 17 if layout.is_compact else 19
            canvas.tag(fitted(say(advice, names), size, canvas.width - 60), canvas.width / 2, y, size)
            self.scoreboard_end = y + 16

    def draw_corner_calls(self, canvas: Canvas, layout: HudLayout, hud: HudSettings, speed: float) -> None:
        """At the top: in the middle, beside a narrow scoreboard, or under a wide one."""
        racer, board = self._simulation.racers[self._own], self.readouts.scoreboard
        wanted = hud.corner_calls == "always" or (hud.corner_calls == "stages" and self._is_a_stage)
        if not (wanted and self._calls and racer.progress) or self._simulation.clock < 0:
            return
        x, top, scale = canvas.width / 2, layout.scoreboard.y, 0.6 if layout.is_compact else 1.0
        if board and not board.title and not layout.is_compact:
            x += _BESIDE_THE_SCORE
        else:
            # Their room is kept between corners too, so that a banner under them does not jump.
            top = max(top, self.scoreboard_end + 4)
            self.scoreboard_end = top + corner_calls.HEIGHT * scale
        if not (racer.finished or racer.progress.wrong_way or self.readouts.watching is not None):
            calls = self._calls.coming(racer.progress.position.along, speed)
            corner_calls.draw_calls(canvas, calls, x, top, scale)

    def draw_order(self, canvas: Canvas, layout: HudLayout) -> float:
        """Returns where it ends."""
        order = [rank.racer for rank in self.readouts.order]
        if self._own not in order:
            return 0.0
        rows, place = self._order_rows(self.readouts.order, self._own), order.index(self._own)
        if layout.is_compact:
            first = max(min(place - 1, len(rows) - _RANKS_IN_A_COMPACT_PANE), 0)
            rows = rows[first : first + _RANKS_IN_A_COMPACT_PANE]
        return panels.order_panel(canvas, layout.order, place + 1, len(order), rows)

    def _order_rows(self, order: Sequence[Rank], reader: int | None) -> list[panels.OrderRow]:
        """Gaps are to the reader or to whom they watch; with no reader, to the leader."""
        rows, watched = [], self.readouts.watching
        against = order[0].racer if reader is None else reader if watched is None else watched
        for rank in order:
            racer, figure = rank.racer, "out" if rank.out else ""
            if rank.score is not None:
                figure = f"{rank.score:,}"
            elif not rank.out and racer != against and (gap := self._gaps.behind(racer, against)) is not None:
                figure = f"{gap:+.1f}".replace("-", "−")
            name = self._names[racer] if reader is None else self._names_to_the_player[racer]
            stands_out = racer in self._simulation.players if reader is None else racer == reader
            kinds = [each.kind for each in self.readouts.markers if each.racer == racer]
            rows.append(panels.OrderRow(name, figure, self._colours[racer], stands_out, rank.out, kinds))
        return rows

    def draw_prompts(self, canvas: Canvas, layout: HudLayout) -> None:
        """The mode's warning, and a key that would help now."""
        simulation, racer, middle = self._simulation, self._simulation.racers[self._own], canvas.width / 2
        if (watching := self.readouts.watching) is not None:
            canvas.tag(f"Watching {fitted(self._names[watching], 19, 200)}", middle, layout.floor + 16, 19)
        elif found := simulation.rules.seat_in_reach(racer):
            name = fitted(simulation.roster.blueprints[found[0]].spec.name, 16, 200)
            offer = self._inputs.label("interact"), f"Get in: {name}"
            prompts(canvas, [offer], middle, layout.floor, CENTRE)
        elif simulation.body_of(self._own).drowned or racer.stuck_for >= OFFER_RESET_AFTER:
            prompts(canvas, [(self._inputs.label("reset"), "Reset")], middle, layout.floor, CENTRE)
        elif self.readouts.offer and (key := self._inputs.label("signal")):
            words = fitted(say(self.readouts.offer, self._names), 16, canvas.width - 140)
            prompts(canvas, [(key, words)], middle, layout.floor, CENTRE)
        if warning := self.readouts.warning:
            words = say(warning, self._names_to_the_player)
            panels.warning_sign(canvas, words, canvas.height * 0.42, 22 if layout.is_compact else 30)

    def _place_of(self, marker: Marker, frame: Frame) -> LPoint3:
        if marker.racer is None:
            return LPoint3(*marker.position)
        return frame.readings[self._simulation.racers[marker.racer].body].position

    def draw_map(self, canvas: Canvas, box: Box, frame: Frame, ghosts: Sequence[GhostRig]) -> None:
        if self._map:
            self._draw_racers_on(self._map, canvas, box, frame)
            for ghost in ghosts:
                self._map.draw_dot(canvas, ghost.reading.position, (*ghost.colour, 1.0), outline=2)
            self._map.draw_player(canvas, frame.readings[frame.focus].position)
            self._draw_markers_on(self._map, canvas, frame)

    def _draw_racers_on(self, minimap: Minimap, canvas: Canvas, box: Box, frame: Frame) -> None:
        minimap.draw(canvas, box, over_a_panel=False)
        minimap.draw_way(canvas, self.readouts.way)
        for racer in self._simulation.racers:
            if (reading := frame.readings[racer.body]).present:
                minimap.draw_dot(canvas, reading.position, self._colours[racer.index])

    def _draw_markers_on(self, minimap: Minimap, canvas: Canvas, frame: Frame) -> None:
        for marker in self.readouts.markers:
            if icon := markers.ICONS.get(marker.kind):
                x, y = minimap.place_of(self._place_of(marker, frame))
                icon(canvas, x, y - 3, 22)

    def draw_overview(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        """The map and the whole order, for the pane that three players leave free."""
        canvas.add_under(shapes.shade(*box, INK, INK))
        if self._map:
            map_box = box._replace(width=box.width * 0.55).inset(28)
            self._draw_racers_on(self._map, canvas, map_box, frame)
            self._draw_markers_on(self._map, canvas, frame)
        order = self.readouts.order or [Rank(racer) for racer in self._simulation.standings()]
        rows, step = self._order_rows(order, None), min(32, box.height / 9)
        left, top = box.x + box.width * 0.55, box.y + (box.height - step * (len(rows) - 1)) / 2
        for at, row in enumerate(rows):
            row = row._replace(name=f"{at + 1}  {row.name}", figure=row.figure if self.readouts.order else "")
            panels.order_row(canvas, Box(left, top + step * at, min(box.right - 24 - left, 300), 0), row, 18)

    def draw_over_the_road(
        self, canvas: Canvas, stage: Stage, frame: Frame, ghosts: Sequence[GhostRig]
    ) -> None:
        """Name tags, and the mode's markers."""
        roster, seen_from = self._simulation.roster, frame.readings[frame.focus].position
        bodies = [
            (self._names[each.index], roster.blueprints[each.body], reading, self._colours[each.index])
            for each in roster.racers
            if each.body != frame.focus and (reading := frame.readings[each.body]).present
        ]
        bodies += [(each.name, each.vehicle, each.reading, (*each.colour, 1.0)) for each in ghosts]
        tags = [
            (name, reading.position + LVector3(0, 0, vehicle.spec.size[2] / 2 + 0.8), colour)
            for name, vehicle, reading, colour in bodies
        ]
        markers.name_tags(canvas, stage, tags)
        for marker in self.readouts.markers:
            body = None if marker.racer is None else roster.racers[marker.racer].body
            if marker.kind == "ring":
                markers.ring(canvas, stage, self._place_of(marker, frame), seen_from, marker.radius)
            elif marker.kind in markers.ICONS and body != frame.focus:
                height = 0.0 if body is None else roster.blueprints[body].spec.size[2] / 2 + 0.8
                point = self._place_of(marker, frame) + LVector3(0, 0, height)
                markers.beacon(canvas, stage, marker.kind, point, is_on_a_racer=body is not None)
