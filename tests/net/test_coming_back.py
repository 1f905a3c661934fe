"""Who gets which seat and which result, when games stall, die and start again."""

import math
import shutil
import time

import msgpack
import pytest

from game.cli.online import run_frames
from game.net.guest import Guest
from game.net.host import Host, HostOptions
from game.net.host_thread import HostThread
from game.net.link.udp import Network
from game.net.messages import pack
from game.net.secret import SeatSecret
from tests.driving import vehicle
from tests.net.games import LONG, clean, crash, idle, names, ready, settled
from tools.simulated_network import HOST, PORT, Machine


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


@pytest.mark.parametrize(
    ("how", "after", "is_told"), [("left", 0, False), ("died", 0, True), ("died", 2, False)]
)
def test_only_one_who_has_just_dropped_out_is_given_the_last_result(hosted, monkeypatch, how, after, is_told):
    monkeypatch.setattr("game.net.host._OWED", 1.5)
    game = hosted(line=clean(), seconds=0.5)
    first = game.join(ready(), rate=20)
    game.start()
    first.guest.close() if how == "left" else crash(game, first)
    game.until(lambda: not game.host.race).wait(after).line.cut.clear()
    assert bool(settled(game, game.join(ready(), host=first.host)).outcome) == is_told


def test_one_who_loses_the_link_while_loading_still_drives(hosted, monkeypatch):
    monkeypatch.setattr("game.net.host._SILENCE", 1.0)
    game = hosted()
    player = game.join(ready())
    game.until(lambda: game.host.may_start).host.start(game.host.series.fixture.plan.build(False))
    game.until(lambda: player.guest.race).frozen.add(player)
    game.wait(1.5).frozen.clear()
    game.until(lambda: player.guest.race.is_on or player.guest.failure, 5)
    assert not player.guest.failure


def test_one_who_has_loaded_before_a_new_link_is_up_still_drives(hosted):
    game = hosted(line=clean())
    guest = game.join(ready()).guest
    enter = guest.enter

    def enter_on_a_new_link(*loaded):
        guest._untried = [guest._connection.link.peer]
        guest._try_the_next_address()
        enter(*loaded)
        guest.race._link.send_datagram(b"inputs")

    guest.enter = enter_on_a_new_link
    game.until(lambda: game.host.may_start).host.start(game.host.series.fixture.plan.build(False))
    game.until(lambda: (guest.race and guest.race.is_on) or guest.failure, 20)
    assert not guest.failure


def test_a_tune_waits_until_a_new_link_has_its_seat(hosted):
    game = hosted(line=clean(), tunes=True)
    curve = [[900 + 131.7 * at, 150 + math.sin(at)] for at in range(50)]
    guest = settled(game, game.join(ready("Kit", vehicle("coupe", f"engine.torque_curve={curve}"))))
    assert len(pack(guest.choices.wish(tunes=True))) > 1024
    game.wait(0.2).host.seats[0].link.close("silent", game.line.now)
    game.until(lambda: not guest._connection.has_joined).until(lambda: guest._connection.has_joined)
    game.frozen.add(game.host)
    game.wait(0.2).frozen.clear()
    assert game.wait(0.5) and not guest.failure and game.host.seats[0].is_ready


def test_a_server_that_was_started_again_is_not_taken_for_the_same_event(hosted, series, monkeypatch):
    monkeypatch.setattr("game.net.connection._SILENCE", 1.0)
    game = hosted(line=clean())
    guest = game.join(ready(), rate=20).guest
    game.start()
    game.host = Host(Machine(game.line, HOST), (HOST, PORT), series(), game.host.options)
    game.until(lambda: guest.failure, 3)
    assert guest.failure == "the host: no longer has the event that you were in." and guest.replay()


def test_a_snapshot_from_the_past_is_refused(hosted):
    game = hosted(line=clean())
    guest = game.join(ready(), rate=20).guest
    writer = game.start().wait(0.3).host.race._writer
    _, *rest = msgpack.unpackb(writer.for_guest(writer.snapshot(), 0, None))
    guest.race._deltas.newest_of = lambda _: msgpack.packb([0, *rest])
    assert game.wait(0.1) and guest.failure == "the host: sent a snapshot that is damaged."


def test_a_guest_who_loads_slowly_keeps_the_link_and_is_waited_for(series, monkeypatch):
    """On real sockets and the real clock, since a thread answers for the guest."""
    monkeypatch.setattr("game.net.host._LOADING", 0.0)
    thread = HostThread(host := Host(Network(), ("127.0.0.1", 0), series(), HostOptions()))
    guest = Guest(Network(), host.own_address, ready())
    try:
        run_frames(lambda _: guest.poll(), lambda: host.may_start or guest.failure)
        race = host.start(host.series.fixture.plan.build(False))
        run_frames(lambda _: guest.poll(), lambda: guest.invitation or guest.failure)
        link, began = host.seats[0].link, time.perf_counter()
        with guest.loading():
            while link.heard_at < began + 0.9:
                assert link.ended is None
                time.sleep(0.05)
        assert not race.has_begun
    finally:
        guest.close()
        thread.close()
