"""What is drawn over the road for one player. It lays itself out for the canvas that it is given."""

import string
from collections.abc import Sequence
from typing import Literal

from game.config.blueprint import Blueprint
from game.config.looks.look import Look
from game.config.settings import Settings
from game.language import _
from game.physics.reading import Event
from game.profile.contest import Contest, Void
from game.profile.rivals.chase import Target
from game.race.frame import Frame
from game.ui.hud import dials, next_to_beat
from game.ui.hud.banners import Banner, banner_for, draw_banner
from game.ui.hud.key_card import KeyCard, draw_keys, keys_box
from game.ui.hud.layout import HudLayout
from game.ui.hud.lettering import write
from game.ui.hud.race_panels import RacePanels
from game.ui.style import PAPER, Colour
from game.ui.widgets.canvas import CENTRE, RIGHT, Box, Canvas, DrawList
from game.ui.wording import VOIDS
from game.view.scene import GhostRig
from game.view.text.glyphs import glyphs
from game.view.world.stage import Stage

_PANELS_EVERY = 0.06
"""Seconds. Nobody reads a number or a map faster. Only the rev counter and the charge move in between."""
_KEYS_AFTER_THE_START, _KEYS_GIVE_WAY_FOR = 3.0, 1.5  # s


class Hud:
    def __init__(self, race: RacePanels | None) -> None:
        """A replay has no `race`, and shows only the instruments."""
        self.race = race
        self.key_card: KeyCard | None = None
        self.detail: Literal["everything", "instruments", "nothing"] = "everything"
        self.contest: Contest | None = None
        """A lone player's, for the record, the medals and the goal."""
        self.ghosts: Sequence[GhostRig] = ()
        self.target: Target | None = None
        """The next rival to beat, in a run that is driven alone."""
        self.rewound = 0.0
        """Seconds that the picture lies behind the simulation, while the player rewinds."""
        self.in_cockpit = False
        self.under_graphs = False
        """Whether the X-ray's graphs stand where the order would."""
        self.shows_map, self.map_is_elsewhere = True, False
        """Free roam draws a map of its own, and three players share one in the free pane."""
        self.caption_boxes: Sequence[Box] = ()
        """Of the sounds' captions, which are drawn after it."""
        self._banner, self._banner_left = Banner(""), 0.0
        self._banner_box: Box | None = None
        self._panels: DrawList = []
        self._panels_age = self._keys_top = self._keys_wait = 0.0
        self._drawn_for: object = None
        # A glyph takes a millisecond to make, which would be a hitch at the first lap or crash.
        glyphs(string.digits + string.ascii_lowercase + ".,:+−×°/·ABCFGLNOPRSTW", True)

    def announce(self, title: str, detail: str = "", colour: Colour = PAPER, seconds: float = 2.2) -> None:
        self._banner, self._banner_left = Banner(title, detail, colour, seconds), seconds

    def update(self, events: Sequence[Event], looks: Sequence[Look], dt: float) -> None:
        """Once a frame, drawn or not, with what has happened to the player."""
        self._panels_age += dt
        if self._panels_age >= _PANELS_EVERY or not dt:
            self._panels_age, self._drawn_for = 0.0, None
            if self.race:
                self.race.refresh(looks)
        for event in events:
            if self.race and (banner := banner_for(event, self.race.simulation, self.race.own, self.contest)):
                self.announce(*banner)

    def draw(
        self, canvas: Canvas, stage: Stage, frame: Frame, vehicle: Blueprint, settings: Settings, dt: float
    ) -> None:
        """While the stage's camera is this player's. `vehicle` is what the frame's focus is."""
        if self.detail == "nothing":
            return
        reading, spec = frame.readings[frame.focus], vehicle.spec
        race = self.race if self.detail == "everything" else None
        state = race, frame.focus, reading.gear, canvas.width, canvas.height, self.in_cockpit

        def draw_panels() -> None:
            dials.draw_faces(canvas, self._layout, reading, spec, settings.player.units)
            if race:
                self._draw_race_panels(canvas, race, frame, settings)

        if race:
            words = [*self.caption_boxes, *filter(None, [self._banner_box])]
            race.draw_over_the_road(canvas, stage, frame, self.ghosts, words, dt)
        if state != self._drawn_for:
            self._drawn_for, self._layout = state, HudLayout.of(canvas, self.in_cockpit)
            self._panels = canvas.record(draw_panels)
        canvas.repeat(self._panels)
        dials.draw_needles(canvas, self._layout, reading, spec)
        if race is None:
            return
        if self.target and not self.under_graphs:
            next_to_beat.draw_targets_face(canvas, self._layout.order, self.target)
        if not self._layout.in_cockpit:
            dials.boost_bar(canvas, self._layout, reading)
        self._banner_left, self._banner_box = self._banner_left - dt, None
        if self._banner_left > 0:
            alpha = round(min(self._banner_left / 0.25, 1.0), 1)
            self._banner_box = draw_banner(
                canvas, self._banner, alpha, race.scoreboard_end, self._layout.is_compact
            )
        lines = self.key_card.lines(spec.traits, reading, race.may_get_out, dt) if self.key_card else []
        is_racing = race.mode.timed and race.simulation.clock > _KEYS_AFTER_THE_START
        if lines and settings.hud.hints and not (is_racing or self.under_graphs):
            place = self._layout.order.right, self._keys_top, RIGHT
            box = keys_box(lines, *place)
            is_under_the_banner = self._banner_box is not None and box.overlaps(self._banner_box)
            is_in_the_way = is_under_the_banner or race.is_anyone_behind(canvas, stage, frame, box)
            self._keys_wait = _KEYS_GIVE_WAY_FOR if is_in_the_way else self._keys_wait - dt
            if self._keys_wait <= 0:
                draw_keys(canvas, lines, *place)

    def _draw_race_panels(self, canvas: Canvas, race: RacePanels, frame: Frame, settings: Settings) -> None:
        layout, middle = self._layout, canvas.width / 2
        if self.shows_map and not self.map_is_elsewhere:
            race.draw_map(canvas, layout.map, frame, self.ghosts)
        if not (self.contest and self.contest.void is Void.PRACTICE):
            race.draw_timing(canvas, layout, self.contest, self.rewound, settings.player.units)
        race.draw_scoreboard(canvas, layout)
        order_end = 16 if self.under_graphs else race.draw_order(canvas, layout)
        if self.target and not self.under_graphs:
            next_to_beat.draw_target(canvas, layout.order, self.target, race.mode.id)
            order_end = layout.order.y + next_to_beat.HEIGHT
        # The key card keeps clear of a challenge's words, and in a cockpit of the mirror.
        self._keys_top = max(190 if layout.in_cockpit else 124, order_end + 14)
        if not self.rewound:
            race.draw_corner_calls(canvas, layout, settings.hud, frame.readings[frame.focus].speed)
            race.draw_prompts(canvas, layout)
            return
        write(canvas, _("Rewinding"), middle, layout.floor - 20, 40, PAPER, CENTRE)
        if race.mode.timed:
            write(canvas, _(VOIDS[Void.REWOUND]), middle, layout.floor + 20, 17, PAPER, CENTRE)
