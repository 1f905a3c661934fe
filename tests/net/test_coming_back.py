"""Who gets which seat and which result, when games stall, die and start again."""

import shutil

from game.net.secret import SeatSecret
from tests.net.games import LONG, clean, crash, idle, names, ready, settled


def test_a_game_that_is_only_busy_keeps_its_seat_from_a_twin_in_the_same_folder(hosted):
    game = hosted(line=clean())
    busy = game.join(idle("Player"))
    settled(game, busy)
    game.frozen.add(busy)
    settled(game, game.wait(2.5).join(idle("Player"), host=busy.host))
    assert names(game) == ["Player", "Player 2"]


def test_two_from_one_folder_may_start_again_in_the_other_order(hosted, series):
    game = hosted(series(track=LONG), clean())
    kit = game.join(ready("Kit"), rate=10)
    ada = game.wait(1).join(ready("Ada"), rate=10, host=kit.host)
    game.start()
    crash(game, kit), crash(game, ada)
    game.wait(2.1).line.cut.clear()
    ada = game.join(ready("Ada"), host=kit.host).guest
    kit = game.until(lambda: ada.race, 2).join(ready("Kit"), host=kit.host).guest
    assert game.until(lambda: kit.race, 2) and (kit.race.racer, ada.race.racer) == (0, 1)


def test_a_folder_that_was_copied_to_a_friends_machine_takes_no_seat(hosted, home, tmp_path, monkeypatch):
    SeatSecret().close()
    copy = shutil.copytree(home / "network", tmp_path / "copy" / "network").parent
    game = hosted(line=clean())
    settled(game, game.join(idle("Player")))
    monkeypatch.setenv("SIDESTEP_HOME", str(copy))
    settled(game, game.join(idle("Player")))
    assert names(game) == ["Player", "Player 2"]
