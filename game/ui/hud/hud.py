"""What is drawn over the road while driving."""

import string

from game.app.app import App
from game.input.inputs import Inputs
from game.physics.car.gear_chart import ordinal
from game.physics.reading import Event
from game.profile.contest import Contest
from game.race.frame import Frame
from game.race.racer import Racer
from game.race.score import LINK_TIME
from game.race.simulation import Simulation
from game.ui.hud.dials import drift_bar, drift_dial, prompts, rev_arc, speed_dial
from game.ui.hud.minimap import Minimap
from game.ui.hud.projection import on_canvas
from game.ui.style import (
    ACCENT,
    FAINT,
    GOOD,
    INK,
    MUTED,
    PANEL,
    PAPER,
    Colour,
    clock_text,
    faded,
    gap_text,
    result_text,
)
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas, Recording
from game.ui.widgets.fonts import fitted, text_width
from game.ui.widgets.menu import draw_medal

_HINT_TIME = 9.0
_PANELS_EVERY = 0.06
"""Seconds. Nobody reads a number or a map faster. Only the rev counter and the drift bar move in between."""
_HALO = 0.7
_SLIDING_KINDS = ("car", "hover")
_KIND_NAMES = {"car": "car", "walker": "walker", "hover": "hover craft"}


class Hud:
    def __init__(self, app: App, simulation: Simulation, contest: Contest) -> None:
        self._app, self._simulation, self._contest = app, simulation, contest
        self._map = Minimap(simulation.setup.route) if simulation.setup.route else None
        self._banner: tuple[str, str, Colour] = ("", "", PAPER)
        self._banner_left = self._hint_left = 0.0
        self._hinted: set[str] = set()
        self._kind, self._panels_age = "", 0.0
        self._panels: Recording = []
        self._layout: object = None
        # A glyph takes a millisecond to make, which would be a hitch at the first lap or crash.
        text_width(string.digits + string.ascii_lowercase + ".,:+−×°/ABCFLNRSTW", 1)
        text_width(string.digits + ".,:+−×°GoFinshtrdWgwayOfcueR", 1, True)

    def announce(self, title: str, detail: str = "", colour: Colour = PAPER, seconds: float = 2.2) -> None:
        self._banner, self._banner_left = (title, detail, colour), seconds

    def note(self, event: Event) -> None:
        """Something happened to the player."""
        progress = self._simulation.racers[0].progress
        match event.kind:
            case "hint":
                self.announce("", event.detail, seconds=3)
            case "countdown":
                self.announce(
                    f"{event.strength:.0f}" if event.strength else "Go",
                    "",
                    PAPER if event.strength else ACCENT,
                    0.9,
                )
            case "score" if event.strength:
                self.announce(
                    f"{event.strength:+,.0f}".replace("-", "−"),
                    event.detail,
                    GOOD if event.strength > 0 else ACCENT,
                )
            case "score":
                self.announce("", event.detail, seconds=1.2)
            case "checkpoint" if progress and self._simulation.setup.mode == "trial":
                gap = self._contest.split_gap(len(progress.splits) - 1, event.strength)
                self.announce(
                    "", f"Split {clock_text(event.strength)}  {'' if gap is None else gap_text(gap)}"
                )
            case "lap" if progress:
                self.announce(clock_text(event.strength), f"Lap {len(progress.lap_times)}")
            case "finish":
                self.announce("Finish", clock_text(event.strength), ACCENT)

    def draw(self, frame: Frame, dt: float, brief: bool, hints: bool) -> None:
        """`brief` leaves room for the garage."""
        canvas, simulation, settings = self._app.hud, self._simulation, self._app.settings
        racer, reading = simulation.racers[0], frame.readings[frame.focus]
        spec = simulation.field.blueprints[frame.focus].spec
        self._panels_age += dt
        layout = brief, frame.focus, reading.gear, canvas.width, canvas.height
        if self._panels_age >= _PANELS_EVERY or layout != self._layout or not dt:
            self._panels = canvas.record(lambda: self._draw_panels(canvas, frame, brief))
            self._panels_age, self._layout = 0.0, layout
        canvas.repeat(self._panels)
        if spec.kind != "person":
            rev_arc(canvas, reading, spec)
        if spec.kind in _SLIDING_KINDS:
            drift_bar(canvas, reading)
        if brief:
            return
        if simulation.setup.mode == "drift":
            self._score(canvas, racer, frame)
        self._show_banner(canvas, dt)
        if spec.kind != self._kind:
            self._kind, self._hint_left = spec.kind, _HINT_TIME * (spec.kind not in self._hinted)
            self._hinted.add(spec.kind)
        self._hint_left -= dt
        free = simulation.setup.mode == "free"
        if self._hint_left > 0 and hints and settings.hud.hints and (free or simulation.clock < 0):
            prompts(
                canvas, _controls(self._app.inputs, spec.kind, free), canvas.width - 24, 96 - 72 * free, RIGHT
            )

    def _draw_panels(self, canvas: Canvas, frame: Frame, brief: bool) -> None:
        simulation, racer = self._simulation, self._simulation.racers[0]
        reading, spec = frame.readings[frame.focus], simulation.field.blueprints[frame.focus].spec
        if spec.kind != "person":
            speed_dial(canvas, reading, spec, self._app.settings.player.units)
        if spec.kind in _SLIDING_KINDS:
            drift_dial(canvas, reading)
        if brief:
            return
        if self._map:
            bodies = [frame.focus, *(each.body for each in simulation.racers[1:])]
            places = [frame.readings[body].position for body in bodies]
            self._map.draw(canvas, Box(32, canvas.height - 182, 170, 150), places)
        if racer.progress and (simulation.setup.mode != "free" or racer.progress.lap_times):
            self._timing(canvas, racer)
        self._warnings(canvas, racer)

    def _timing(self, canvas: Canvas, racer: Racer) -> None:
        simulation, progress = self._simulation, racer.progress
        assert progress is not None
        laps, free = len(progress.lap_times), simulation.setup.mode == "free"
        clock = simulation.clock - progress.lap_started if free else progress.finish_time or simulation.clock
        lines = [("Lap", f"{min(laps + 1, simulation.rules.laps)} / {simulation.rules.laps}")] * (
            simulation.rules.laps > 1 and not free
        )
        if laps and (free or simulation.rules.laps > 1):
            lines.append(("Best lap", clock_text(min(progress.lap_times))))
        if best := self._contest.best:
            lines.append(
                ("Record", result_text(best.mode, best.score if best.mode == "drift" else best.time))
            )
        if (gap := self._contest.gap(simulation)) is not None:
            lines.append(("Behind" if gap > 0 else "Ahead", gap_text(gap)))
        goal = self._contest.next_medal(racer.score.total if simulation.setup.mode == "drift" else clock)
        canvas.box(Box(24, 24, 184, 54 + 24 * (len(lines) + bool(goal)) + 6 * bool(lines or goal)), PANEL, 12)
        canvas.text(clock_text(clock), 38, 51, 32, heavy=True, even=True)
        for number, (label, value) in enumerate(lines):
            canvas.text(label, 40, 86 + 24 * number, 15, MUTED)
            colour = {"Ahead": GOOD, "Behind": ACCENT}.get(label, PAPER)
            canvas.text(value, 194, 86 + 24 * number, 16, colour, RIGHT, even=True)
        if goal:
            draw_medal(canvas, 49, 86 + 24 * len(lines), goal[0], 9)
            canvas.text(
                result_text(simulation.setup.mode, goal[1]),
                194,
                86 + 24 * len(lines),
                16,
                PAPER,
                RIGHT,
                even=True,
            )
        if len(simulation.racers) > 1:
            canvas.box(Box(canvas.width - 160, 24, 136, 60), PANEL, 12)
            canvas.text(
                ordinal(simulation.standings().index(0) + 1),
                canvas.width - 70,
                54,
                38,
                align=RIGHT,
                heavy=True,
            )
            canvas.text(f"/ {len(simulation.racers)}", canvas.width - 62, 61, 18, MUTED)

    def _score(self, canvas: Canvas, racer: Racer, frame: Frame) -> None:
        score, middle, simulation = racer.score, max(canvas.width / 2, 330), self._simulation
        canvas.box(Box(middle - 110, 24, 220, 100 if score.combo else 52), PANEL, 12)
        canvas.text(f"{score.total:,}", middle, 50, 32, align=CENTRE, heavy=True, even=True)
        if score.combo:
            words = f"{score.combo:,.0f} × {score.multiplier}" + "  Wall" * score.near_wall
            canvas.text(words, middle, 88, 22, ACCENT, CENTRE, heavy=True, even=True)
            canvas.box(Box(middle - 90, 108, 180, 4), FAINT)
            canvas.box(Box(middle - 90, 108, round(180 * score.link_left / LINK_TIME), 4), ACCENT)
        position, venue = frame.readings[frame.focus].position, self._app.venue
        for index, point in enumerate(simulation.course.clips if simulation.course else ()):
            away = (point - position).length()
            if venue and away < 60 and index != score.last_clip and (at := on_canvas(canvas, venue, point)):
                colour = faded(ACCENT, (60 - away) / 15)
                canvas.disc(*at, 7 + 90 / (away + 3), colour, 3)
                canvas.disc(*at, 3, colour)

    def _warnings(self, canvas: Canvas, racer: Racer) -> None:
        simulation, inputs, progress = self._simulation, self._app.inputs, racer.progress
        timed, body = simulation.setup.mode != "free" and not racer.finished, simulation.player_body
        y, sign = canvas.height - 110, ""
        if found := simulation.rules.seat_in_reach(racer):
            name = fitted(simulation.field.blueprints[found[0]].spec.name, 16, 200)
            prompts(canvas, [(inputs.label("interact"), f"Get in: {name}")], canvas.width / 2, y, CENTRE)
        elif body.drowned or body.pose().rotation.get_up().z < 0.3:
            prompts(canvas, [(inputs.label("reset"), "Reset")], canvas.width / 2, y, CENTRE)
        if racer.changing:
            sign = f"Into the {_KIND_NAMES[simulation.field.bodies[racer.relay[0]].spec.kind]}"
        elif timed and progress and progress.lost_for:
            sign = "Off course"
        elif timed and progress and progress.wrong_way:
            sign = "Wrong way"
        if sign:
            width = text_width(sign, 30, True) + 48
            canvas.box(Box((canvas.width - width) / 2, canvas.height * 0.42 - 26, width, 52), ACCENT, 12)
            canvas.text(sign, canvas.width / 2, canvas.height * 0.42, 30, INK, CENTRE, heavy=True)

    def _show_banner(self, canvas: Canvas, dt: float) -> None:
        self._banner_left -= dt
        if self._banner_left > 0:
            (title, detail, colour), alpha = self._banner, self._banner_left / 0.25
            middle, y = canvas.width / 2, 172
            canvas.text(title, middle, y, 54 if detail else 96, faded(colour, alpha), CENTRE, True, _HALO)
            if alpha > 0.5:
                canvas.tag(detail.strip(), middle, y + 52, 20)


def _controls(inputs: Inputs, kind: str, free: bool) -> list[tuple[str, str]]:
    def keys(*actions: str) -> str:
        return "  ".join(map(inputs.label, actions))

    pairs = [
        (keys("accelerate", "brake"), "Drive, brake" if kind == "car" else "Forward, back"),
        (keys("left", "right"), "Steer"),
    ]
    if kind == "car":
        pairs += [(keys("accelerate"), "Lift, press again: drift"), (keys("handbrake"), "Handbrake")]
    else:
        pairs += [
            (keys("strafe_left", "strafe_right"), "Sidestep"),
            *[(keys("handbrake"), "Jump")] * (kind != "hover"),
        ]
    if free:
        pairs += [(keys("interact"), "Get in" if kind == "person" else "Get out"), (keys("garage"), "Garage")]
    return [
        *pairs,
        (keys("camera"), "Camera"),
        (keys("reset"), "Reset"),
        (keys("rewind"), "Rewind"),
        (keys("pause"), "Menu"),
    ]
