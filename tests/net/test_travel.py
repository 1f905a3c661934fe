import pytest

from game.physics.controls import CALL, TRAVEL, Controls
from game.replay.replay_file import read_replay
from game.replay.verify import differences, simulate_again
from tests.net.games import Hands, ready

OPEN = "places: [{name: Home, at: [0, 0]}, {name: Far, at: [300, 200]}]\n"


@pytest.mark.slow
def test_a_guest_calls_vehicles_and_travels_and_a_friend_sees_it(hosted, series, tmp_path):
    game, hands = hosted(series("free", OPEN)), Hands()
    kit = game.join(ready(), options=Hands().options)
    ada = game.until(lambda: game.host.seats).join(ready("Ada"), options=hands.options)
    ids = [each.id for each in game.start().wait(0.3).simulation.setup.garage]
    for request in (CALL + ids.index("runner"), CALL + ids.index("dart"), TRAVEL + 1):
        hands.controls = Controls(request=request)
        game.wait(0.1)
        hands.controls = Controls(accelerate=1)
        game.wait(0.6)
    true = game.simulation.body_of(1)
    assert true.position.x > 290 and true.reading().speed > 1
    for race in (kit.guest.race, ada.guest.race):
        frame = race.frame_for(1)
        assert race.simulation.roster.blueprints[frame.focus].id == "dart"
        assert (frame.readings[frame.focus].position - true.position).length() < 3
    kit.guest.race.recording.replay().save(tmp_path / "seen.replay")
    assert {each.id for each, _ in read_replay(tmp_path / "seen.replay").called().values()} == {
        "runner",
        "dart",
    }
    replay = game.host.race.run.replay()
    assert list(differences(replay, simulate_again(replay, game.simulation.setup.track))) == []
