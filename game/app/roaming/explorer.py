"""One player in free roam: their tries, their waypoint, and their part of the HUD."""

import math
from collections.abc import Callable, Iterator

from panda3d.core import LPoint3

from game.app.play.player_view import PlayerView
from game.app.roaming import outlook, signs
from game.app.roaming.findings import Findings
from game.config.settings_stack import SettingsStack
from game.config.tracks.challenges import FINDS
from game.language import _
from game.physics.controls import RELEASED
from game.race.clock import TICKS_PER_SECOND
from game.race.simulation import Simulation
from game.race.watchers.attempts import Attempt, Challenge, ChallengeOutcome, Ending, suits
from game.race.watchers.challenges import ChallengeJudge
from game.ui.challenges import card, fanfare
from game.ui.challenges.atlas import Atlas, Bearings, Dot
from game.ui.challenges.minimap import AT_LEISURE, RoamMinimap
from game.ui.challenges.words import colour_of
from game.ui.gui import Gui
from game.ui.hud.badges import initials
from game.ui.hud.key_card import draw_keys, keys_box
from game.ui.hud.layout import HudLayout
from game.ui.hud.sound_captions import Sound
from game.ui.style import ACCENT, PAPER, paint_colour
from game.ui.widgets.canvas import Canvas
from game.view.world.markers.light_rings import LightRing
from game.view.world.stage import Stage

_CARD_WITHIN, _NAME_WITHIN, _ARRIVED_WITHIN = 12.0, 90.0, 18.0  # m
_LOOK_ROUND_EVERY = TICKS_PER_SECOND // 4
_WORDS_LAST, _STILL = 3.5, 1.0  # s, and m/s


class Explorer:
    def __init__(
        self,
        gui: Gui,
        stack: SettingsStack,
        simulation: Simulation,
        view: PlayerView,
        atlas: Atlas,
        findings: Findings,
        why_unpaid: Callable[[], str],
    ) -> None:
        self._gui, self._stack, self._simulation, self.view = gui, stack, simulation, view
        self._atlas, self._findings, self._why_unpaid = atlas, findings, why_unpaid
        self.judge, self._minimap = (
            ChallengeJudge(simulation, view.racer, atlas.challenges),
            RoamMinimap(atlas),
        )
        self.bearings = Bearings(view.frame.readings[view.frame.focus])
        self.rings: list[LightRing] = []
        self.fanfare: fanfare.Fanfare | None = None
        self.outlook: outlook.Outlook | None = None
        self._fanfare_age, self._looked_at = 0.0, -math.inf
        self._admired: Challenge | None = None
        """The viewpoint that they stand in and have had the view from."""
        view.hud.shows_map = False
        view.overlays.append(self._draw)
        self.look_round()

    def watch(self) -> None:
        """After a tick."""
        judge, simulation, sounds = self.judge, self._simulation, self._gui.sounds
        before = judge.attempt
        passed = before.passed if before else 0
        judge.follow(simulation)
        if simulation.mode.is_busy(simulation.racers[self.view.racer]):
            judge.attempt = None
        elif judge.outcome:
            self._end(judge.outcome)
        elif before and before.passed > passed:
            sounds.cue("ring")
        elif judge.attempt and not before:
            sounds.cue("menu_select")
        has_changed = (
            judge.outcome or (before and before.passed > passed) or bool(before) != bool(judge.attempt)
        )
        if has_changed or not 0 <= simulation.tick - self._looked_at < _LOOK_ROUND_EVERY:
            self._looked_at = simulation.tick
            self._discover()
            self.look_round()

    def _end(self, outcome: ChallengeOutcome) -> None:
        words, hud, spec = self._atlas.words, self.view.hud, outcome.challenge.spec
        figure = "" if spec.goal in FINDS else words.figure(spec, outcome.figure)
        if outcome.ending is not Ending.DONE:
            has_finished = outcome.ending in (Ending.TOO_SLOW, Ending.TOO_SHORT)
            # A zone that was only driven through was never tried.
            if spec.goal != "drift" or outcome.score:
                hud.announce(figure if has_finished else "", words.failure(outcome), ACCENT, _WORDS_LAST)
                self._gui.sounds.cue("score_lost")
        elif reason := self._why_unpaid():
            hud.announce(figure, reason, PAPER, _WORDS_LAST)
        elif news := self._findings.award(outcome, self._simulation.assists[self.view.racer]):
            self.fanfare, self._fanfare_age = news, 0.0

    def _discover(self) -> None:
        atlas, hud, bearings = self._atlas, self.view.hud, self.bearings
        here, key = self._simulation.body_of(self.view.racer).position, self.view.inputs.label("map")
        if bearings.waypoint is not None and (bearings.waypoint - here).length() < _ARRIVED_WITHIN:
            bearings.waypoint = None
            self.view.captions.add(Sound("waypoint", _("Waypoint reached")))
            self._gui.sounds.cue("ring")
        if self._why_unpaid():
            return
        # A duel's count and its result must not be written over.
        is_quiet = bool(hud.race and (hud.race.readouts.scoreboard or hud.race.readouts.advice))
        for place in atlas.track.places:
            if math.dist(place.at[:2], here.xy) < place.radius and place not in atlas.visited:
                words = _("You can now travel here from the map: {key}").format(key=key)
                if not atlas.visited:
                    words = _("{map} opens the map. {call} calls any vehicle that you own.")
                    words = words.format(map=key, call=self.view.inputs.label("call"))
                if not is_quiet:
                    seconds = _WORDS_LAST if atlas.visited else 7
                    hud.announce(atlas.words.own(place.name), words, PAPER, seconds)
                self._findings.visit(place)
                self._gui.sounds.cue("lap")
        if new := [each for each in self.judge.in_sight(self._simulation) if not atlas.is_known(each)]:
            self._findings.see(new)
            self.view.captions.add(Sound("find", _("A find nearby"), new[0].start), _WORDS_LAST)
            if not is_quiet:
                hud.announce("", _("You have spotted something. It is on the map now."), PAPER, _WORDS_LAST)
            self._gui.sounds.cue("ring")

    def look_round(self) -> None:
        """Works out again what is near: a few times a second is enough."""
        simulation, attempt = self._simulation, self.judge.attempt
        self.bearings.others = list(self._dots())
        if simulation.mode.is_busy(simulation.racers[self.view.racer]):
            self.rings = []
        elif attempt:
            self.rings = list(signs.gates_of(self._atlas, attempt))
        else:
            self.rings = list(signs.starts_near(self._atlas, simulation.body_of(self.view.racer).position))

    def _dots(self) -> Iterator[Dot]:
        roster = self._simulation.roster
        for body in roster.in_the_world():
            if body.seats and not body.occupied and body.index not in roster.hidden.values():
                yield Dot("vehicle", body.position, colour_of(body.spec.kind), body.spec.name)
        marks = initials(tuple(each.name for each in roster.entrants))
        for racer, entrant, mark in zip(roster.racers, roster.entrants, marks, strict=True):
            if racer.index != self.view.racer and roster.present[racer.body]:
                colour, position = (
                    paint_colour(roster.looks()[racer.index].colour),
                    roster.bodies[racer.body].position,
                )
                yield Dot("friend" if entrant.is_player else "rival", position, colour, entrant.name, mark)

    def take_frame(self, dt: float) -> None:
        """Before it is drawn. The view from a viewpoint lasts while the player presses nothing."""
        view, bearings = self.view, self.bearings
        bearings.player, bearings.attempt = view.frame.readings[view.frame.focus], self.judge.attempt
        bearings.way = view.hud.race.readouts.way if view.hud.race else ()
        inside = (
            each
            for each in self.judge.near
            if each.spec.goal == "view" and each.holds(bearings.player.position)
        )
        viewpoint = next((each for each in inside if suits(view.vehicle.spec.kind, each.spec.vehicle)), None)
        is_idle = self._simulation.racers[view.racer].controls == RELEASED and not view.is_rewinding
        if self.outlook:
            self.outlook.age += dt
            if not (viewpoint and is_idle) or self.outlook.age > outlook.SECONDS:
                self.outlook = view.other_camera = None
            view.hud.detail = "nothing" if self.outlook else "everything"
        elif self._simulation.setup.resumed and self._simulation.clock < 1:
            # Whoever goes on at a viewpoint should first see their vehicle.
            self._admired = viewpoint
        elif viewpoint and viewpoint is not self._admired and is_idle and bearings.player.speed < _STILL:
            self._admired, has_motion = viewpoint, self._stack.settings.camera.motion
            self.outlook = outlook.Outlook(viewpoint, view.shot, self._simulation.world.probe, has_motion)
            view.other_camera = self.outlook
        self._admired = self._admired if viewpoint else None

    def _draw(self, canvas: Canvas, stage: Stage, dt: float) -> None:
        view, bearings, attempt = self.view, self.bearings, self.judge.attempt
        if (view.hud.detail != "everything" and not self.outlook) or view.is_rewinding:
            return
        self._fanfare_age += dt
        if self.fanfare and self._fanfare_age < fanfare.SECONDS:
            fanfare.draw_fanfare(canvas, self.fanfare, self._fanfare_age, self._stack.settings.camera.motion)
        else:
            self.fanfare = None
        if self.outlook:
            return
        self._draw_the_map(canvas, dt)
        here, kind = bearings.player.position, view.vehicle.spec.kind
        if bearings.waypoint is not None:
            card.draw_waypoint(canvas, stage, bearings.waypoint, (bearings.waypoint - here).length())
        if attempt:
            if not self.fanfare:
                card.draw_attempt(canvas, self._atlas, attempt, kind, here)
            # Somebody who is only passing a zone's start needs no arrow.
            is_guided = attempt.is_under_way or attempt.challenge.spec.goal != "drift"
            if is_guided and (goal := self._goal(attempt, kind)) is not None:
                card.point_to(canvas, stage, goal, attempt.vehicle, (goal - here).length())
        elif self.rings and not self.fanfare:
            self._draw_what_is_near(canvas, stage, kind)

    def _draw_the_map(self, canvas: Canvas, dt: float) -> None:
        layout, inputs = HudLayout.of(canvas, self.view.hud.in_cockpit), self.view.inputs
        box = layout.map
        self._minimap.draw(canvas, box, self.bearings, dt)
        has_a_map = self._atlas.track.places or not inputs.on_pad
        if self._stack.settings.hud.hints and has_a_map and self.bearings.player.speed < AT_LEISURE:
            keys = [(inputs.label("map"), _("Map"))]
            keys += [(inputs.label("call"), _("Call"))] * bool(self._simulation.roster.garage)
            draw_keys(canvas, keys, box.right + 12, box.bottom - keys_box(keys, 0, 0).height)

    def _draw_what_is_near(self, canvas: Canvas, stage: Stage, kind: str) -> None:
        atlas, here = self._atlas, self.bearings.player.position
        known = (each for each in self.judge.near if atlas.is_known(each))
        gaps = {
            each: (each.start - here).length()
            for each in known
            if each.spec.goal != "find" or each not in atlas.done
        }
        for number, each in enumerate(sorted(gaps, key=gaps.__getitem__)[:2]):
            if not number and gaps[each] < _CARD_WITHIN + each.spec.width / 2:
                call_key = self.view.inputs.label("call") if self._simulation.roster.garage else ""
                card.draw_offer(canvas, atlas, each, kind, call_key)
            elif gaps[each] < _NAME_WITHIN:
                card.draw_name(canvas, stage, atlas, each)

    def _goal(self, attempt: Attempt, kind: str) -> LPoint3 | None:
        """The next gate, or the nearest empty vehicle of the kind that it needs."""
        here, bodies = self.bearings.player.position, self._simulation.roster.in_the_world()
        free = (
            each for each in bodies if each.spec.kind == attempt.vehicle and each.seats and not each.occupied
        )
        if not suits(kind, attempt.vehicle) and (places := [each.position for each in free]):
            return min(places, key=lambda place: (place - here).length())
        return attempt.challenge.gates[attempt.passed] if attempt.gate else None
