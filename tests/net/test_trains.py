"""A guest foresees a train as the host does, over a line with delay, jitter and loss."""

import pytest

from tests.net.games import Hands, ready
from tests.proving_ground import text_of


@pytest.mark.slow
def test_a_guest_hits_a_train_where_the_host_does(hosted, series):
    track = text_of("{kind: crossing, at: [0, 110], reach: 40, delay: 2.5}")
    game, hands, corrections = hosted(series("race", track)), Hands(accelerate=1), []
    player = game.join(ready(), options=hands.options, rate=30)
    game.start()
    game.after_a_frame = lambda _: corrections.append(player.guest.race.correction or 0)
    (crossing,), car = game.simulation.setup.track.crossings, game.simulation.body_of(0)
    game.until(lambda: car.position.y > 100, 12).wait(0.7)
    shown = player.guest.race.frame_for(0)
    assert crossing.until_train(shown.time) < 0 and max(corrections[-30:]) < 0.3
    assert 100 < car.position.y < 107 and (shown.readings[0].position - car.position).length() < 0.5
