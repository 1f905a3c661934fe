"""What is drawn over the road for one player."""

import string
from collections.abc import Sequence

from panda3d.core import LVector3

from game.config.settings import Settings
from game.input.inputs import Inputs
from game.physics.reading import Event
from game.profile.contest import Contest, Void
from game.race.field.racer import Racer
from game.race.frame import Frame
from game.race.modes.tandem import Tandem
from game.race.rules.rules import OFFER_RESET_AFTER
from game.race.simulation import Simulation
from game.ui.hud.boost_bar import boost_bar
from game.ui.hud.dials import drift_bar, drift_dial, prompts, rev_arc, speed_dial
from game.ui.hud.key_card import KeyCard
from game.ui.hud.minimap import Minimap
from game.ui.hud.panels import goal_panel, ring, score_panel, timing_panel
from game.ui.hud.rivals import Gaps, name_tags, order_panel, team_colours
from game.ui.hud.tandem import tandem_panel, zone_rings
from game.ui.style import ACCENT, GOOD, INK, PAPER, Colour, clock_text, faded, gap_text
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas, Recording
from game.ui.widgets.fonts import fitted, text_width
from game.ui.wording import REASONS, VOIDS
from game.view.scene import Apparition
from game.view.stage import Stage

_PANELS_EVERY = 0.06
"""Seconds. Nobody reads a number or a map faster. Only the rev counter and the drift bar move in between."""
_HALO = 0.7


class Hud:
    def __init__(
        self,
        canvas: Canvas,
        inputs: Inputs,
        simulation: Simulation,
        racer: int,
        contest: Contest,
        key_card: KeyCard,
    ) -> None:
        self._canvas, self._inputs, self._contest = canvas, inputs, contest
        self._simulation, self._index = simulation, racer
        self._map = Minimap(simulation.setup.route) if simulation.setup.route else None
        self.shows_map = True
        """False where the challenges draw their own."""
        self._key_card, self._gaps = key_card, Gaps(simulation)
        self._colours: list[Colour] = []
        self._card_top = 0.0
        self.ghosts: Sequence[Apparition] = ()
        self.rewound = 0.0
        """Seconds that the picture lies behind the simulation, while the player rewinds."""
        self._banner: tuple[str, str, Colour] = ("", "", PAPER)
        self._banner_left = self._panels_age = 0.0
        self._panels: Recording = []
        self._layout: object = None
        self.in_cockpit = False
        self.under_graphs = False
        """Whether the X-ray's graphs stand where the order would."""
        """A cockpit's instruments are then in the picture, and the HUD neither repeats nor covers them."""
        # A glyph takes a millisecond to make, which would be a hitch at the first lap or crash.
        text_width(string.digits + string.ascii_lowercase + ".,:+−×°/ABCFLNRSTW", 1)
        text_width(string.digits + ".,:+−×°GoFinshtrdWgwayOfcueR", 1, True)

    @property
    def _racer(self) -> Racer:
        """Looked up each time, because a rewind replaces it."""
        return self._simulation.racers[self._index]

    def announce(self, title: str, detail: str = "", colour: Colour = PAPER, seconds: float = 2.2) -> None:
        self._banner, self._banner_left = (title, detail, colour), seconds

    def note(self, event: Event) -> None:
        """Something happened to the player."""
        progress = self._racer.progress
        match event.kind:
            case "hint":
                self.announce("", REASONS[event.detail], seconds=3)
            case "countdown" if event.strength:
                self.announce(f"{event.strength:.0f}", seconds=0.9)
            case "countdown":
                self.announce("Go", colour=ACCENT, seconds=0.9)
            case "score" if event.strength:
                points = f"{event.strength:+,.0f}".replace("-", "−")
                self.announce(points, REASONS[event.detail], GOOD if event.strength > 0 else ACCENT)
            case "score":
                self.announce("", REASONS[event.detail], seconds=1.2)
            case "checkpoint" if progress and self._simulation.mode.has_ghost:
                gap = self._contest.split_gap(len(progress.splits) - 1, event.strength)
                self.announce(
                    "", f"Split {clock_text(event.strength)}  {'' if gap is None else gap_text(gap)}"
                )
            case "boost" if self._simulation.mode.timed and self._simulation.clock < 0.5:
                self.announce("Go", "Perfect start" if event.strength > 1 else "Good start", ACCENT, 1.2)
            case "lap" if progress:
                self.announce(clock_text(event.strength), f"Lap {len(progress.lap_times)}")
            case "finish":
                self.announce(
                    "Finish", "" if self._simulation.mode.scored else clock_text(event.strength), ACCENT
                )

    def draw(
        self, frame: Frame, stage: Stage, settings: Settings, dt: float, brief: bool, hints: bool
    ) -> None:
        """`brief` leaves room for the garage."""
        canvas, simulation, racer = self._canvas, self._simulation, self._racer
        reading, spec = frame.readings[frame.focus], simulation.roster.blueprints[frame.focus].spec
        self._panels_age += dt
        layout = (
            brief,
            frame.focus,
            reading.gear,
            canvas.width,
            canvas.height,
            self.in_cockpit,
            self.under_graphs,
        )
        if self._panels_age >= _PANELS_EVERY or layout != self._layout or not dt:
            self._gaps.note()
            self._colours = team_colours(simulation, self._index, settings.player.paint)
            self._panels = canvas.record(lambda: self._draw_panels(frame, settings.player.units, brief))
            self._panels_age, self._layout = 0.0, layout
        canvas.repeat(self._panels)
        if spec.traits.is_vehicle and not self.in_cockpit:
            rev_arc(canvas, reading, spec)
        if spec.traits.slides:
            drift_bar(canvas, reading, self.in_cockpit)
        if brief:
            return
        self._draw_tags(frame, stage)
        if isinstance(simulation.mode, Tandem):
            zone_rings(canvas, stage, simulation.mode, self._index)
        elif simulation.mode.scored and simulation.course:
            score_panel(canvas, racer.score)
            for index, point in enumerate(simulation.course.clips):
                if index != racer.score.last_clip:
                    ring(canvas, stage, point, reading.position)
        if not self.in_cockpit:
            boost_bar(canvas, reading)
        self._draw_banner(dt)
        lines = self._key_card.lines(spec.traits, racer.pedestrian is not None, dt)
        if lines and hints and settings.hud.hints:
            prompts(canvas, lines, canvas.width - 24, self._card_top, RIGHT)

    def _draw_tags(self, frame: Frame, stage: Stage) -> None:
        roster = self._simulation.roster
        bodies = [
            (
                roster.entrants[each.index].name,
                roster.blueprints[each.body],
                frame.readings[each.body],
                self._colours[each.index],
            )
            for each in roster.racers
            if each.index != self._index
        ]
        bodies += [(each.name, each.vehicle, each.reading, (*each.colour, 1.0)) for each in self.ghosts]
        named = [
            (name, reading.position + LVector3(0, 0, vehicle.spec.size[2] / 2 + 0.3), colour)
            for name, vehicle, reading, colour in bodies
        ]
        name_tags(self._canvas, stage, named)

    def _draw_panels(self, frame: Frame, units: str, brief: bool) -> None:
        canvas, simulation, racer = self._canvas, self._simulation, self._racer
        reading, spec = frame.readings[frame.focus], simulation.roster.blueprints[frame.focus].spec
        if spec.traits.is_vehicle and not self.in_cockpit:
            speed_dial(canvas, reading, spec, units)
        if spec.traits.slides:
            drift_dial(canvas, reading, self.in_cockpit)
        if brief:
            return
        bottom = canvas.height * (0.72 if self.in_cockpit else 1.0)
        self._draw_map(frame)
        if self._contest.void is not Void.PRACTICE:
            end = timing_panel(canvas, simulation, racer, self._contest, self.rewound)
            if self._contest.goal:
                goal_panel(canvas, self._contest.goal, end + 8)
        # In a cockpit the key card keeps clear of the mirror.
        self._card_top = 190 if self.in_cockpit else 24
        if isinstance(simulation.mode, Tandem):
            tandem_panel(canvas, simulation.mode, self._index)
        elif len(simulation.racers) > 1 and simulation.mode.timed and not self.under_graphs:
            end = order_panel(canvas, simulation, self._index, self._gaps, self._colours)
            self._card_top = max(self._card_top, end + 8)
        if self.rewound:
            canvas.text("Rewind", canvas.width / 2, bottom - 130, 40, PAPER, CENTRE, True, _HALO)
            if simulation.mode.timed:
                canvas.tag(VOIDS[Void.REWOUND], canvas.width / 2, bottom - 86, 17)
            return
        if offer := self._offer():
            prompts(canvas, [offer], canvas.width / 2, bottom - 110, CENTRE)
        if sign := self._sign():
            width = text_width(sign, 30, True) + 48
            canvas.box(Box((canvas.width - width) / 2, canvas.height * 0.42 - 26, width, 52), ACCENT, 12)
            canvas.text(sign, canvas.width / 2, canvas.height * 0.42, 30, INK, CENTRE, heavy=True)

    def _draw_map(self, frame: Frame) -> None:
        canvas = self._canvas
        if self._map and self.shows_map:
            box = Box(32, 236 if self.in_cockpit else canvas.height - 182, 170, 150)
            rivals = (each for each in self._simulation.racers if each is not self._racer)
            marks = [(frame.readings[each.body].position, self._colours[each.index], 0.0) for each in rivals]
            marks += [(ghost.reading.position, (*ghost.colour, 1.0), 2.0) for ghost in self.ghosts]
            self._map.draw(canvas, box, frame.readings[frame.focus].position, marks)

    def _offer(self) -> tuple[str, str] | None:
        """A key that would help now, and what it does."""
        simulation, body = self._simulation, self._simulation.body_of(self._index)
        if found := simulation.rules.seat_in_reach(self._racer):
            name = fitted(simulation.roster.blueprints[found[0]].spec.name, 16, 200)
            return self._inputs.label("interact"), f"Get in: {name}"
        if body.drowned or self._racer.stuck_for >= OFFER_RESET_AFTER:
            return self._inputs.label("reset"), "Reset"
        return None

    def _sign(self) -> str:
        racer, progress = self._racer, self._racer.progress
        if racer.changing:
            return f"Into the {self._simulation.roster.bodies[racer.relay[0]].spec.traits.name}"
        if progress is None or racer.finished or not self._simulation.mode.timed:
            return ""
        if progress.lost_for:
            return "Off course"
        moving = self._simulation.body_of(self._index).reading().speed > 2
        return "Wrong way" if progress.wrong_way and moving else ""

    def _draw_banner(self, dt: float) -> None:
        self._banner_left -= dt
        if self._banner_left > 0:
            (title, detail, colour), alpha = self._banner, self._banner_left / 0.25
            middle, y = self._canvas.width / 2, 210 if self._simulation.mode.racers else 172
            self._canvas.text(
                title, middle, y, 54 if detail else 96, faded(colour, alpha), CENTRE, True, _HALO
            )
            if alpha > 0.5:
                self._canvas.tag(detail.strip(), middle, y + 52, 20)
