"""One player and the cruising rivals: the signal, a duel's arrows, the rival's word and the score."""

from game.app.loaded_track import LoadedTrack
from game.app.play.player_view import PlayerView
from game.physics.controls import SIGNAL
from game.profile.rivals.scores import Scores
from game.profile.rivals.speech import After, Speech, line_after, line_before, lines_of
from game.race.cast import CAST
from game.race.reasons import Reason
from game.race.residents.state import Duel
from game.race.simulation import Simulation
from game.race.watchers.encounters import Margin, Meeting
from game.ui.gui import Gui
from game.ui.rivals.speech_card import SpeechCard
from game.ui.widgets.canvas import Box
from game.view.world.markers.way_arrows import WayArrows

_GREETING, _LAST_WORD = 5.0, 7.0  # s
_MARGINS = {"race": (1.0, 7.0), "tandem": (8.0, 70.0)}
"""Seconds or points, within which it is close and beyond which it is wide."""
_CARD, _BESIDE_THE_SCORE = (380, 100), 1200


class DuelPlay:
    def __init__(
        self, gui: Gui, view: PlayerView, simulation: Simulation, loaded_track: LoadedTrack, keeps_score: bool
    ) -> None:
        self._gui, self._view, self._simulation, self._keeps_score = gui, view, simulation, keeps_score
        self._loaded_track, self.arrows = loaded_track, WayArrows(loaded_track.world.probe)
        self._scores, self.card, self._card_left = Scores(gui.toasts.pending), SpeechCard(gui, None), 0.0
        self._greeted: int | None = None
        self._greeting: Speech | None = None
        self._scored: set[int] = set()
        """The duels' numbers. One that is rewound and driven again counts once."""

    def read_the_key(self) -> None:
        """On a pad it shares its button with the X-ray's graphs, which have it while they show."""
        pressed = self._view.inputs.pressed
        if "signal" in pressed and not ("graph" in pressed and self._view.hud.under_graphs):
            self.card.skip()
            self._view.ask(SIGNAL)

    def follow(self, dt: float) -> None:
        self._card_left -= dt
        if not (duel := self._simulation.mode.state.duels.get(self._view.racer)):
            self._greeted = None
            return
        rival, place = (
            CAST[self._simulation.setup.entrants[duel.rival].name.lower()],
            self._simulation.setup.track.theme,
        )
        if not duel.outcome and self._greeted != duel.number:
            self._greeted = duel.number
            self._greeting = line_before(self._scores, [rival], place)
            self._say(self._greeting, _GREETING)
        elif duel.is_decided and duel.number not in self._scored:
            self._scored.add(duel.number)
            meeting = Meeting(rival, duel.is_won, _margin_of(duel), duel.rammed, duel.was_rammed)
            if self._keeps_score:
                self._say(line_after(self._scores, [meeting], place, self._greeting), _LAST_WORD)
            else:
                occasion: After = "lost" if duel.is_won else "won"
                lines, score = lines_of(rival.id)[occasion], self._scores.against(rival)
                self._say(Speech(rival, lines[duel.number % len(lines)], score, occasion), _LAST_WORD)

    def _say(self, words: Speech, seconds: float) -> None:
        self.card, self._card_left = SpeechCard(self._gui, words), seconds

    def draw(self, view: PlayerView, with_hud: bool, dt: float) -> None:
        """Before each view's pane is drawn. The arrows are only in this player's."""
        if view is not self._view:
            self.arrows.hide()
            return
        race = self._view.hud.race
        self.arrows.show(self._loaded_track.scene.stage, race.readouts.way if race and with_hud else ())
        if with_hud and self._card_left > 0 and self._view.hud.detail == "everything":
            pane = self._gui.canvas.box_of(self._view.pane)
            # A pane of a split screen has its player's name in that corner.
            corner = 24, 24 if self._view.pane.width * self._view.pane.height == 1 else 44
            below = (pane.width - _CARD[0]) / 2, pane.height - _CARD[1] - 10
            x, y = corner if pane.width > _BESIDE_THE_SCORE else below
            self.card.draw(Box(pane.x + x, pane.y + y, *_CARD), dt)


def _margin_of(duel: Duel) -> Margin:
    close, wide = _MARGINS[duel.kind]
    return (
        "wide"
        if duel.margin > wide or duel.outcome == Reason.GAVE_UP
        else "close"
        if duel.margin <= close
        else "clear"
    )
