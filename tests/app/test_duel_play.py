"""A signal to a cruising rival, with keys in the real window."""

import json

import pytest

from game.profile.rivals.scores import Scores
from game.race.cast import CAST
from tests.commands import write
from tests.roaming import VILLAGE, Duellist, join


@pytest.mark.slow
def test_a_signal_starts_a_race_and_giving_it_up_is_remembered(play, tmp_path):
    game = play()
    game.start(str(write(tmp_path / "village.yaml", json.dumps(VILLAGE, indent=1))), seed=1)
    simulation, (duels,) = game.session.simulation, game.play_screen.duels
    while not simulation.mode.state.cruises or simulation.clock < simulation.mode.state.next_arrival - 10:
        game.session.advance(0.1)
    rival = CAST[simulation.setup.entrants[join(simulation, 0, 0)].name.lower()]
    game.press("h").until(lambda: simulation.mode.state.duels, 1).wait(0.1)
    assert duels.card.speech.rival is rival and game.driving.view.hud.race.readouts.way
    game.let_the_ai_drive(lambda _: simulation.mode.state.duels[0].phase == "on", Duellist(simulation))
    game.session.seat(0, game.driving.view.controls)
    game.press("r").wait(0.2)
    assert Scores([]).against(rival).losses == duels.card.speech.score.losses == 1
    assert game.driving.view.hud.race.readouts.advice is None, "there is no margin to tell"
