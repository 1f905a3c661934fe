"""Keeps and pays what the players at this machine find and do."""

from collections.abc import Sequence

from game.config.bindings import AssistLevel
from game.config.prizes import Prize
from game.config.tracks.challenges import FINDS, PlaceSpec
from game.language import _
from game.profile.challenge_progress import best_record, figure_of, lasting_id, note_done
from game.profile.records import Records
from game.profile.roaming.discoveries import ROAM_SAVES, Discoveries, folder_of
from game.profile.tour.belongings import Belongings
from game.race.watchers.attempts import Challenge, ChallengeOutcome
from game.ui.challenges.atlas import Atlas
from game.ui.challenges.fanfare import Fanfare
from game.ui.gui import Gui
from game.ui.style import with_assist


class Findings:
    def __init__(self, gui: Gui, records: Records, atlas: Atlas, by_hand: bool) -> None:
        """It fills the atlas in. Unless a person drives, only the bests are read, and nothing is kept."""
        self._gui, self._records, self._atlas, track = gui, records, atlas, atlas.track
        self._found = found = Discoveries(folder_of(track) if by_hand else None, gui.toasts.pending)
        self.belongings = (
            Belongings(gui.load_tour()) if by_hand and (track.places or self._prizes()) else None
        )
        self._bests: dict[Challenge, float] = {}
        atlas.visited.update(each for each in track.places if found.has("visited", each.key))
        for each in atlas.challenges:
            if record := best_record(records, track.id, each.spec):
                self._set_best(each, figure_of(each.spec, record), record.assist)
            if found.has("seen", lasting_id(each.spec)):
                atlas.seen.add(each)
            if record or found.has("done", lasting_id(each.spec)):
                # Again, in case the game was killed before it had paid, or the prize is another by now.
                self._settle(each)

    def _prizes(self) -> list[Prize]:
        return list(filter(None, map(self._atlas.prize_of, self._atlas.challenges)))

    def _set_best(self, challenge: Challenge, figure: float, assist: AssistLevel) -> None:
        self._bests[challenge] = figure
        self._atlas.bests[challenge] = with_assist(self._atlas.words.figure(challenge.spec, figure), assist)

    def _settle(self, challenge: Challenge) -> Prize | None:
        """Marks it as done, and returns its prize if that is new."""
        self._atlas.done.add(challenge)
        self._found.note("done", lasting_id(challenge.spec))
        prize, belongings = self._atlas.prize_of(challenge), self.belongings
        if prize is None or belongings is None or prize in belongings.won:
            return None
        ROAM_SAVES.begin(lambda: belongings.grant(prize))
        return prize

    def visit(self, place: PlaceSpec) -> None:
        self._atlas.visited.add(place)
        self._found.note("visited", place.key)

    def see(self, challenges: Sequence[Challenge]) -> None:
        self._atlas.seen.update(challenges)
        for each in challenges:
            self._found.note("seen", lasting_id(each.spec))

    def award(self, outcome: ChallengeOutcome, assist: AssistLevel) -> Fanfare | None:
        """For one that was done. None for a find that was found before."""
        atlas, sounds, challenge, spec = (
            self._atlas,
            self._gui.sounds,
            outcome.challenge,
            outcome.challenge.spec,
        )
        name, figure, before = atlas.words.own(spec.name), outcome.figure, self._bests.get(challenge)
        is_best = before is None or (figure > before if spec.wants_more else figure < before)
        if is_best and spec.goal not in FINDS:
            note_done(self._records, atlas.track.id, outcome, assist)
            self._set_best(challenge, figure, assist)
        result = "" if spec.goal in FINDS else atlas.words.figure(spec, figure)
        if challenge not in atlas.done:
            prize, counts = self._settle(challenge), {"done": len(atlas.done), "count": len(atlas.challenges)}
            is_last = counts["done"] == counts["count"]
            tally = _("{done} of {count}. That is all of them!") if is_last else _("{done} of {count} done")
            sounds.sting("win" if is_last or (prize and prize.kind == "vehicle") else "medal")
            detail = "  ·  ".join(filter(None, (result, tally.format(**counts))))
            return Fanfare(challenge, name, detail, prize, 200 if is_last else 90)
        if spec.goal in FINDS:
            return None
        if is_best:
            sounds.sting("record")
            return Fanfare(challenge, result, _("{name}: a new best").format(name=name), None, 30)
        sounds.cue("lap")
        words = _("{name}: your best is {figure}").format(name=name, figure=atlas.bests[challenge])
        return Fanfare(challenge, result, words)
