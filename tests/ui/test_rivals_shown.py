import pytest
from PIL import Image

from game.physics.controls import RELEASED
from game.profile.rivals.scores import Score
from game.profile.rivals.speech import Speech, lines_of
from game.profile.tour.installed import find_event
from game.race.cast import CAST, FOLDER
from game.ui.rivals.speech_card import SpeechCard
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import text_width


def test_each_rival_has_a_portrait_and_a_face_of_their_own():
    for suffix, size in (("", 320), ("-face", 96)):
        pictures = [Image.open(FOLDER / f"{name}{suffix}.jpg") for name in CAST]
        assert {each.size for each in pictures} == {(size, size)}
        assert len({each.resize((4, 4)).tobytes() for each in pictures}) == len(CAST)


@pytest.mark.slow
def test_the_longest_lines_fit_the_smallest_card(play, monkeypatch):
    gui, box, drawn = play().app.gui, Box(0, 0, 340, 96), []
    monkeypatch.setattr(gui.canvas, "text", lambda *given, **_: drawn.append(given))
    for rival in CAST.values():
        line = max((line for lines in lines_of(rival.id).values() for line in lines), key=len)
        drawn.clear()
        SpeechCard(gui, Speech(rival, line, Score(wins=120, losses=99, streak=-12), "won")).draw(box, 5)
        name, score, *parts = drawn
        assert name[0] == rival.name and "120" in score[0] and " ".join(each[0] for each in parts) == line
        assert all(box.holds((x + text_width(words, size), y + size / 2)) for words, x, y, size in parts)


@pytest.mark.slow
def test_a_trial_of_the_tour_shows_the_next_to_beat_and_their_ghost(play):
    game = play("graphics.quality=low")
    game.navigator.start_tour_event(find_event("milkround.toybox-trial"))
    game.let_the_ai_drive(lambda session: session.simulation.clock > 2, driver=lambda: RELEASED)
    hud, last = game.driving.view.hud, game.session.contest.rival_table.rows()[-1]
    game.until(lambda: hud.ghosts)
    (ghost,) = hud.ghosts
    assert hud.target.row == last and (ghost.name, ghost.vehicle.id) == (last.rival.name, last.vehicle)
    assert ghost.look.number == last.rival.look.number
    assert (ghost.reading.position - game.now.position).length() > 3
