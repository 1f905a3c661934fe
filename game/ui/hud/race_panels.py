"""The part of a HUD that shows how the run stands for one racer: whatever the mode's readouts state."""

from collections.abc import Sequence

from panda3d.core import LPoint3, LVector3

from game.config.looks.look import Look
from game.config.settings import HudSettings
from game.input.inputs import Inputs
from game.language import _, number, pgettext
from game.physics.reading import Reading
from game.profile.contest import Contest
from game.race.clock import TICK
from game.race.frame import Frame
from game.race.readouts import Marker, Rank
from game.race.rules.rules import OFFER_RESET_AFTER
from game.race.simulation import Simulation
from game.ui.hud import corner_calls, markers, panels
from game.ui.hud.badges import Named, NameTags, initials
from game.ui.hud.gaps import Gaps
from game.ui.hud.key_card import draw_prompt
from game.ui.hud.layout import HudLayout
from game.ui.hud.lettering import News, write
from game.ui.hud.minimap import Minimap
from game.ui.style import INK, PAPER, YELLOW, paint_colour
from game.ui.widgets import shapes
from game.ui.widgets.canvas import CENTRE, Box, Canvas
from game.ui.widgets.fonts import fitted, squeezed
from game.ui.wording import MESSAGES, figure_text, say
from game.view.render.panes import WHOLE
from game.view.scene import GhostRig
from game.view.world.stage import Stage

_RANKS_SHOWN = 3
_BESIDE_THE_SCORE = 200
_RIVAL_SIZE = 1700, 800
"""Half a vehicle's width and height on the canvas, one metre from the camera."""


class RacePanels:
    def __init__(self, simulation: Simulation, racer: int, inputs: Inputs) -> None:
        self.simulation, self.own, self._inputs, self.mode = simulation, racer, inputs, simulation.mode
        self._names = tuple(each.name for each in simulation.roster.entrants)
        self._initials, self._news, self.name_tags = initials(self._names), News(), NameTags()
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
        self.readouts = self.simulation.readouts(self.own)
        self._gaps.note()

    def _freshness(self, topic: str, state: object) -> float:
        return self._news.opacity(topic, state, self.simulation.tick * TICK)

    def draw_timing(
        self, canvas: Canvas, layout: HudLayout, contest: Contest | None, rewound: float, units: str
    ) -> None:
        """`rewound` is how many seconds the picture lies behind the simulation."""
        place, clock, own = layout.timing, self.readouts.clock, self.own
        if canvas.pane != WHOLE:
            place = panels.name_plate(
                canvas, place, self._names[own], self._initials[own], self._colours[own]
            )
        if clock is not None:
            lines, size = self._timing_lines(contest, rewound), 24 if layout.is_compact else 32
            place = panels.timing(canvas, place, clock - rewound, lines, size)
            if contest:
                so_far = self.simulation.racers[own].score.total if self.mode.scored else clock - rewound
                place = panels.next_medal(canvas, place, contest, so_far)
        if contest and contest.goal:
            is_decided = contest.goal.is_decided(self.simulation.clock)
            panels.goal_line(
                canvas, place, contest.goal, units, is_decided, self._freshness("goal", is_decided)
            )

    def _timing_lines(self, contest: Contest | None, rewound: float) -> list[panels.TimingLine]:
        """The record and the best lap show at the start and after each lap."""
        racer = self.simulation.racers[self.own]
        laps = len(racer.progress.lap_times) if racer.progress else 0
        news = self._freshness("lap", (laps, racer.finished, contest and contest.void))
        lines = [
            panels.TimingLine(_(MESSAGES[each.label]), figure_text(each))._replace(
                opacity=news if each.unit == "clock" and self.mode.timed else 1.0
            )
            for each in self.readouts.figures
        ]
        if not contest:
            return lines
        gap = contest.gap(racer.progress, self.simulation.tick) if racer.progress and not rewound else None
        return lines + ([] if gap is None else [panels.gap_line(gap)]) + panels.record_lines(contest, news)

    def draw_scoreboard(self, canvas: Canvas, layout: HudLayout) -> None:
        board, advice, top = self.readouts.scoreboard, self.readouts.advice, layout.scoreboard
        self.scoreboard_end = panels.scoreboard(canvas, top, board, self._names, self.own) if board else 0.0
        if advice:
            y, size = max(self.scoreboard_end, top.y) + 20, 16 if layout.is_compact else 19
            room = max(canvas.width - 2 * layout.timing.right, top.width)
            words, fitting = squeezed(say(advice, self._names, self.own), size, room - size, False)
            # On a pill, because a battle starts under the gantry's own lettering.
            canvas.tag(words, top.centre_x, y, fitting, YELLOW)
            self.scoreboard_end = y + 16

    def draw_corner_calls(self, canvas: Canvas, layout: HudLayout, hud: HudSettings, speed: float) -> None:
        """At the top: in the middle, beside a narrow scoreboard, or under a wide one."""
        racer, board = self.simulation.racers[self.own], self.readouts.scoreboard
        wanted = hud.corner_calls == "always" or (hud.corner_calls == "stages" and self._is_a_stage)
        if not (wanted and self._calls and racer.progress) or self.simulation.clock < 0:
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
            corner_calls.draw_calls(canvas, calls, self.simulation.setup.track, x, top, scale)

    def draw_order(self, canvas: Canvas, layout: HudLayout) -> float:
        """The player and those beside them, or all once the player is done. Returns where it ends."""
        ranks = self.readouts.order
        order = [rank.racer for rank in ranks]
        if self.own not in order:
            return 0.0
        place = order.index(self.own)
        if layout.is_compact or not self.simulation.racers[self.own].finished:
            first = max(min(place - 1, len(ranks) - _RANKS_SHOWN), 0)
            ranks = ranks[first : first + _RANKS_SHOWN]
        rows, size = self._order_rows(ranks, self.own), 30 if layout.is_compact else 44
        return panels.order(canvas, layout.order, place + 1, len(order), rows, size)

    def _order_rows(self, order: Sequence[Rank], reader: int | None) -> list[panels.OrderRow]:
        """Gaps are to the reader or to whom they watch; with no reader, to the leader."""
        rows, watched = [], self.readouts.watching
        against = order[0].racer if reader is None else reader if watched is None else watched
        for rank in order:
            racer, figure = rank.racer, pgettext("eliminated", "out") if rank.out else ""
            if rank.score is not None:
                figure = number(rank.score)
            elif not rank.out and racer != against and self.simulation.clock > 0:
                gap = self._gaps.behind(racer, against)
                figure = "" if gap is None else number(gap, 1, signed=True)
            name, mark = (_("You"), "") if racer == reader else (self._names[racer], self._initials[racer])
            stands_out = racer in self.simulation.players if reader is None else racer == reader
            kinds = [each.kind for each in self.readouts.markers if each.racer == racer]
            rows.append(
                panels.OrderRow(name, mark, figure, self._colours[racer], stands_out, rank.out, kinds)
            )
        return rows

    def draw_prompts(self, canvas: Canvas, layout: HudLayout) -> None:
        """The mode's warning, and a key that would help now."""
        simulation, racer, middle = self.simulation, self.simulation.racers[self.own], canvas.width / 2
        label, prompt = self._inputs.label, None
        if (watching := self.readouts.watching) is not None:
            words = _("Watching {name}").format(name=fitted(self._names[watching], 19, 200))
            write(canvas, words, middle, layout.floor + 16, 19, PAPER, CENTRE)
        elif found := simulation.rules.seat_in_reach(racer):
            name = fitted(simulation.roster.blueprints[found[0]].spec.name, 16, 200)
            prompt = label("interact"), _("Get in: {vehicle}").format(vehicle=name)
        elif simulation.body_of(self.own).drowned or racer.stuck_for >= OFFER_RESET_AFTER:
            prompt = label("reset"), _("Back on the road")
        elif self.readouts.offer and label("signal"):
            prompt = label("signal"), say(self.readouts.offer, self._names)
        if prompt:
            draw_prompt(canvas, prompt, layout.floor + 14)
        if warning := self.readouts.warning:
            words = say(warning, self._names, self.own)
            panels.warning_sign(canvas, words, canvas.height * 0.42, 19 if layout.is_compact else 25)

    def _place_of(self, marker: Marker, frame: Frame) -> LPoint3:
        if marker.racer is None:
            return LPoint3(*marker.position)
        return frame.readings[self.simulation.racers[marker.racer].body].position

    def draw_map(self, canvas: Canvas, box: Box, frame: Frame, ghosts: Sequence[GhostRig]) -> None:
        if self._map:
            self._map.draw(canvas, box, over_a_panel=False, width=3)
            self._map.draw_way(canvas, self.readouts.way)
            for ghost in ghosts:
                self._map.draw_ghost(canvas, ghost.reading.position, (*ghost.colour, 1.0))
            self._draw_racers_on(self._map, canvas, frame, frame.readings[frame.focus])
            self._draw_markers_on(self._map, canvas, frame)

    def _draw_racers_on(self, minimap: Minimap, canvas: Canvas, frame: Frame, player: Reading | None) -> None:
        racers = [
            (reading.position, self._initials[racer.index], self._colours[racer.index])
            for racer in self.simulation.racers
            if (reading := frame.readings[racer.body]).present and reading is not player
        ]
        minimap.draw_racers(canvas, racers, player)

    def _draw_markers_on(self, minimap: Minimap, canvas: Canvas, frame: Frame) -> None:
        for marker in self.readouts.markers:
            if icon := markers.ICONS.get(marker.kind):
                x, y = minimap.place_of(self._place_of(marker, frame))
                icon(canvas, x, y - 3, 22)

    def draw_overview(self, canvas: Canvas, box: Box, frame: Frame) -> None:
        """The map and the whole order, for the pane that three players leave free."""
        canvas.add_under(shapes.shade(*box, INK, INK))
        if self._map:
            self._map.draw(canvas, box._replace(width=box.width * 0.55).inset(28), over_a_panel=False)
            self._draw_racers_on(self._map, canvas, frame, None)
            self._draw_markers_on(self._map, canvas, frame)
        order = self.readouts.order or [Rank(racer) for racer in self.simulation.standings()]
        rows, step = self._order_rows(order, None), min(32, box.height / 9)
        left, top = box.x + box.width * 0.55, box.y + (box.height - step * (len(rows) - 1)) / 2
        for at, row in enumerate(rows):
            line = Box(left + 24, top + step * at, min(box.right - 48 - left, 230), 0)
            write(canvas, str(at + 1), left, line.y, 18)
            panels.order_row(canvas, line, row if self.readouts.order else row._replace(figure=""), 18)

    def is_anyone_behind(self, canvas: Canvas, stage: Stage, frame: Frame, box: Box) -> bool:
        """Whether another racer is seen in that part of the picture."""
        for racer in self.simulation.racers:
            other = frame.readings[racer.body]
            at = (
                other.present
                and racer.body != frame.focus
                and markers.on_canvas(canvas, stage, other.position)
            )
            if at:
                away = max((other.position - stage.camera.get_pos()).length(), 1)
                across, down = (
                    abs(at[0] - box.centre_x) - box.width / 2,
                    abs(at[1] - box.centre_y) - box.height / 2,
                )
                if across * away < _RIVAL_SIZE[0] and down * away < _RIVAL_SIZE[1]:
                    return True
        return False

    def draw_over_the_road(
        self,
        canvas: Canvas,
        stage: Stage,
        frame: Frame,
        ghosts: Sequence[GhostRig],
        clear_of: Sequence[Box],
        dt: float,
    ) -> None:
        """Name tags, which keep clear of other words, and the mode's markers."""
        roster, seen_from = self.simulation.roster, frame.readings[frame.focus].position
        bodies = {
            each.index: (
                self._names[each.index],
                roster.blueprints[each.body],
                reading,
                self._colours[each.index],
            )
            for each in roster.racers
            if each.body != frame.focus and (reading := frame.readings[each.body]).present
        }
        for at, ghost in enumerate(ghosts):
            bodies[-1 - at] = ghost.name, ghost.vehicle, ghost.reading, (*ghost.colour, 1.0)
        named = {
            key: Named(name, reading.position + LVector3(0, 0, vehicle.spec.size[2] / 2 + 0.6), colour)
            for key, (name, vehicle, reading, colour) in bodies.items()
        }
        self.name_tags.draw(canvas, stage, named, dt, clear_of)
        for marker in self.readouts.markers:
            body = None if marker.racer is None else roster.racers[marker.racer].body
            if marker.kind == "ring":
                markers.ring(canvas, stage, self._place_of(marker, frame), seen_from, marker.radius)
            elif marker.kind in markers.ICONS and body != frame.focus:
                height = 0.0 if body is None else roster.blueprints[body].spec.size[2] / 2 + 0.8
                point = self._place_of(marker, frame) + LVector3(0, 0, height)
                markers.beacon(canvas, stage, marker.kind, point, is_on_a_racer=body is not None)
