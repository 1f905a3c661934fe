"""Plays a track's challenges in free roam: it judges each tick, keeps the bests, and shows it all."""

from panda3d.core import LPoint3

from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.app.play.session import PlaySession
from game.config.tracks.challenges import START_RADIUS
from game.profile.challenge_progress import assist_in_best, best_of, note_done
from game.profile.contest import Void
from game.profile.records import Records
from game.race.field.spawning import surface_at
from game.race.watchers.attempts import Attempt, Challenge, ChallengeOutcome, Ending
from game.race.watchers.challenges import ChallengeJudge
from game.ui.challenges import card
from game.ui.challenges.card import colour_of, figure_text
from game.ui.challenges.map import ChallengeMap
from game.ui.gui import Gui
from game.ui.style import ACCENT, GOOD, PAPER, with_assist
from game.ui.widgets.canvas import Box, DrawList
from game.ui.widgets.celebration import draw_confetti
from game.ui.wording import VOIDS
from game.view.world.markers.light_rings import LightRing, LightRings

_CARD_WITHIN, _NAME_WITHIN = 16.0, 75.0  # m
_RESULT_TIME = 3.5
_MAP_EVERY = 0.06  # s
_GATES_SHOWN = (1.0, 0.45, 0.2)
"""The opacity of the next gate, and of those after it."""
_EARNS_NOTHING = (Void.AUTOPILOT, Void.SCRIPT, Void.BOT, Void.FLYING_START)
"""A rewind spoils only the try that it is in, which the judge sees to."""


class ChallengePlay:
    def __init__(
        self, gui: Gui, records: Records, session: PlaySession, view: PlayerView, loaded_track: LoadedTrack
    ) -> None:
        self._records, self._loaded_track = records, loaded_track
        self._gui, self._session, self._view, track = gui, session, view, session.setup.track
        self.judge = ChallengeJudge(session.simulation)
        found = {each: best_of(records, track.id, each.spec) for each in self.judge.challenges}
        self.bests = {challenge: best for challenge, best in found.items() if best is not None}
        self._assists = {each: assist_in_best(records, track.id, each.spec) for each in self.bests}
        self._markers = LightRings(lambda x, y: surface_at(session.simulation.world, x, y).z)
        self._map = ChallengeMap(track, self.judge.challenges)
        self._confetti = 0
        """How many pieces the last result earned."""
        self._drawn_map: DrawList = []
        self._map_age, self._result_age = _MAP_EVERY, _RESULT_TIME
        view.hud.shows_map = False
        session.after_each_tick.append(self._watch)

    def _watch(self) -> None:
        before = self.judge.attempt
        passed = before.passed if before else 0
        self.judge.follow(self._session.simulation)
        if outcome := self.judge.outcome:
            self._end(outcome)
        elif before and before.passed > passed:
            self._gui.sounds.cue("ring")
        elif self.judge.attempt and not before:
            self._gui.sounds.cue("menu_select")

    def _end(self, outcome: ChallengeOutcome) -> None:
        spec, void, hud = outcome.challenge.spec, self._session.contest.void, self._view.hud
        figure = figure_text(spec, outcome.metres if spec.goal == "jump" else outcome.seconds)
        self._result_age, self._confetti = 0.0, 0
        if outcome.ending is not Ending.DONE:
            finished = outcome.ending in (Ending.TOO_SLOW, Ending.TOO_SHORT)
            hud.announce(figure if finished else "", card.failure_text(outcome), ACCENT, _RESULT_TIME)
            self._gui.sounds.cue("score_lost")
        elif void in _EARNS_NOTHING:
            hud.announce(figure, VOIDS[void], PAPER, _RESULT_TIME)
        else:
            hud.announce(figure, self._award(outcome), GOOD, _RESULT_TIME)

    def _award(self, outcome: ChallengeOutcome) -> str:
        """Saves and celebrates it, and returns the words for it."""
        gui, challenge, spec = self._gui, outcome.challenge, outcome.challenge.spec
        assist = self._session.simulation.assists[self._view.racer]
        note_done(self._records, self._session.setup.track.id, outcome, assist)
        before, is_jump = self.bests.get(challenge), spec.goal == "jump"
        figure = outcome.metres if is_jump else outcome.seconds
        if before is not None and (figure <= before if is_jump else figure >= before):
            gui.sounds.cue("lap")
            return f"{spec.name}: your best is {figure_text(spec, before)}"
        self.bests[challenge], self._assists[challenge] = figure, assist
        done, count = len(self.bests), len(self.judge.challenges)
        if before is not None:
            self._confetti = 40
            gui.sounds.sting("record")
            return f"{spec.name}: a new best, by {figure_text(spec, abs(figure - before))}"
        self._confetti = 200 if done == count else 90
        gui.sounds.sting("win" if done == count else "medal")
        return f"{spec.name} is done: {done} of {count}" + (". That is all of them!" if done == count else "")

    def draw(self, dt: float, with_hud: bool) -> None:
        view, canvas, attempt = self._view, self._gui.hud, self.judge.attempt
        stage, position = self._loaded_track.scene.stage, view.frame.readings[view.frame.focus].position
        self._markers.show(stage, _gate_markers(attempt) if attempt else self._start_markers())
        if not with_hud:
            return
        self._draw_map(dt)
        self._result_age += dt
        draw_confetti(canvas, self._result_age, self._confetti)
        kind = view.vehicle.spec.kind
        if attempt and (attempt.is_under_way or self._result_age > _RESULT_TIME / 2):
            card.draw_attempt(canvas, attempt, self._best_text(attempt.challenge), kind)
            if (goal := self._goal(attempt, kind, position)) is not None:
                card.point_to(canvas, stage, goal, attempt.vehicle)
        elif self._result_age > _RESULT_TIME:
            self._draw_what_is_near(position, kind)

    def _best_text(self, challenge: Challenge) -> str:
        if challenge not in self.bests:
            return ""
        return with_assist(figure_text(challenge.spec, self.bests[challenge]), self._assists[challenge])

    def _draw_what_is_near(self, position: LPoint3, kind: str) -> None:
        canvas, stage = self._gui.hud, self._loaded_track.scene.stage
        gaps = {each: (each.start - position).length() for each in self.judge.challenges}
        nearest = sorted(gaps, key=gaps.__getitem__)
        if gaps[nearest[0]] < _CARD_WITHIN:
            card.draw_offer(canvas, nearest[0].spec, self._best_text(nearest[0]), kind)
        for each in nearest[:3]:
            if _CARD_WITHIN <= gaps[each] < _NAME_WITHIN:
                card.draw_name(canvas, stage, each.spec.name, each.start, each in self.bests)

    def _parked(self) -> list[tuple[str, LPoint3]]:
        """The kind and place of each vehicle that nobody is in."""
        pairs = zip(self._session.simulation.roster.blueprints, self._view.frame.readings, strict=True)
        free = ((vehicle.spec, each) for vehicle, each in pairs if each.present and not each.occupied)
        return [(spec.kind, reading.position) for spec, reading in free if spec.traits.is_vehicle]

    def _goal(self, attempt: Attempt, kind: str, position: LPoint3) -> LPoint3 | None:
        """The next gate, or the nearest vehicle of the kind that it needs."""
        if kind != attempt.vehicle and (
            places := [at for each, at in self._parked() if each == attempt.vehicle]
        ):
            return min(places, key=lambda place: (place - position).length())
        return attempt.challenge.gates[attempt.passed] if attempt.gate else None

    def _draw_map(self, dt: float) -> None:
        canvas, view = self._gui.hud, self._view
        self._map_age += dt
        if self._map_age >= _MAP_EVERY or not dt:
            box = Box(24, 224, 150, 220) if view.hud.in_cockpit else Box(24, canvas.height - 304, 184, 280)
            state = frozenset(self.bests), self.judge.attempt, view.frame.readings[view.frame.focus]
            self._drawn_map = canvas.record(lambda: self._map.draw(canvas, box, *state, self._parked()))
            self._map_age = 0.0
        canvas.repeat(self._drawn_map)

    def _start_markers(self) -> list[LightRing]:
        return [_start_marker(each, each in self.bests) for each in self.judge.challenges]

    def close(self) -> None:
        self._markers.remove()


def _start_marker(challenge: Challenge, is_done: bool) -> LightRing:
    colour = GOOD if is_done else colour_of(challenge.spec.vehicle)
    return LightRing(challenge.start, START_RADIUS, colour[:3], has_beam=not is_done)


def _gate_markers(attempt: Attempt) -> list[LightRing]:
    challenge, spec = attempt.challenge, attempt.challenge.spec
    markers = [] if attempt.passed else [_start_marker(challenge, False)._replace(has_beam=False)]
    for at, opacity in zip(range(attempt.passed, len(spec.gates)), _GATES_SHOWN, strict=False):
        gate, is_next = spec.gates[at], at == attempt.passed
        colour = colour_of(spec.vehicles[at]) if is_next else PAPER
        approach = None if gate.move == "stop" else challenge.before(at)
        markers.append(LightRing(challenge.gates[at], gate.width / 2, colour[:3], opacity, approach, is_next))
    return markers
