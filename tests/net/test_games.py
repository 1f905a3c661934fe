import random
import socket

import pytest

from game.files.errors import InputError
from game.net import packets
from game.net.finder import Finder
from game.net.host import Host
from game.net.packets import decode, encode
from game.replay.replay_file import read_replay
from game.replay.verify import simulate_again
from tests.commands import write
from tests.driving import vehicle
from tests.net.conftest import SPRINT
from tools.lossy_relay import LossyRelay
from tools.network import race

LONG = SPRINT.replace("170", "520")


@pytest.fixture
def stranger():
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as made:
        made.bind(("127.0.0.1", 0))
        made.settimeout(5)
        yield made


def test_a_race_over_a_bad_line_has_one_result_and_a_cheat_gets_none(network, tmp_path, home):
    relay = LossyRelay(network.open(opponents=1).host.door.address[1])
    try:
        tuned = network.join("Kit", port=relay.port, vehicle=vehicle("hatch", "max_force=30000"))
        network.until(lambda: tuned.guest.lobby)
        cheat = network.join("Kit", port=relay.port)
        network.start().until(lambda: cheat.run.simulation.clock > 1)
        car = cheat.run.simulation.body_of(1)
        network.until(lambda: car.path.set_y(car.path.get_y() + 8) or car.position.y > 110)
        result = network.finish()
    finally:
        relay.close()
    assert tuned.guest.outcome == cheat.guest.outcome == network.host.outcome
    assert [(each.name, each.finished, each.barred) for each in result.racers[:2]] == [
        ("Kit", True, False),
        ("Kit 2", False, True),
    ]
    assert result.racers[1].place == 3 and result.racers[2].finished
    assert result.racers[0].time == pytest.approx(
        tuned.run.simulation.racers[0].progress.finish_time, abs=0.3
    )
    assert cheat.run.simulation.body_of(0).spec.max_force == 30000 and tuned.guest.lobby.members[0].ping > 120
    tuned.run.replay().save(tmp_path / "net.replay")
    with pytest.raises(InputError, match="is of a network game"):
        simulate_again(read_replay(tmp_path / "net.replay"), tuned.run.simulation.setup.track)
    assert not list(home.glob("records/*"))


@pytest.mark.slow
def test_the_ai_drives_for_a_guest_who_drops_out_until_they_come_back(network):
    stays, drops = network.open(text=LONG).join("Ada"), network.join("Kit")
    network.start().until(lambda: drops.run.simulation.clock > 1)
    first, simulation = drops.run, network.race.simulation
    drops.guest.close()
    network.players.remove(drops)
    network.until(lambda: 1 not in simulation.context.remote)
    network.until(lambda: simulation.racers[1].progress.distance > 40)
    back = network.join("Kit")
    network.until(lambda: 1 in simulation.context.remote)
    assert back.run.simulation.body_of(1).reading().speed > 15 and first.pose_recording.last_tick > 400
    assert [(each.finished, each.resets) for each in network.finish().racers] == [(True, 0), (True, 0)]
    assert stays.guest.outcome == back.guest.outcome


def test_each_refusal_has_plain_words(network, stranger):
    network.open(password="sesame")
    wrong, silent = network.join(password="barley"), network.join(port=stranger.getsockname()[1])
    seated = [network.join(password="sesame") for _ in range(8)]
    network.until(lambda: all(each.guest.lobby for each in seated))
    late = network.join(password="sesame")
    network.until(lambda: all(each.guest.failure for each in (wrong, silent, late)))
    assert (wrong.guest.failure, late.guest.failure) == ("The password is wrong.", "That game is full.")
    assert silent.guest.failure.startswith("There is no answer from 127.0.0.1")
    network.host.close()
    network.until(lambda: seated[0].guest.failure)
    assert seated[0].guest.failure == "The host has ended the game."
    # The port is free again.
    Host(network.host.door.address, network.host.series, "Ada").close()


def test_another_version_is_told_so(network, stranger):
    stranger.sendto(encode(packets.Hello(5), protocol=2), network.open().host.door.address)
    refusal = decode(stranger.recv(2000))[1]
    newer = network.join(port=stranger.getsockname()[1])
    datagram, sender = stranger.recvfrom(2000)
    stranger.sendto(
        encode(refusal._replace(nonce=decode(datagram)[1].nonce, version="9.0"), protocol=2), sender
    )
    assert network.until(lambda: newer.guest.failure) and "The host has Sidestep 9.0" in newer.guest.failure


def test_the_lobby_names_the_weather(network):
    joined = network.open(text=SPRINT + "weather: rain\n").join()
    network.until(lambda: joined.guest.lobby)
    assert joined.guest.lobby.event == "Race, sprint, rain"


def test_a_game_is_found_and_a_stranger_never_gets_more_than_they_sent(network, stranger):
    address, guest = network.open(password="x").host.door.address, network.join(password="x")
    finder = Finder("127.0.0.1", [address])
    network.until(lambda: any(found.players for found in finder.games().values()))
    finder.close()
    assert finder.games()[address][1:] == (1, True, "Ada", "Race, sprint")
    chance, sent, received = random.Random(0), 0, 0
    requests = (packets.Search(1), packets.Hello(1), packets.Join(1, bytes(16), bytes(16), 0, "Eve"))
    for _ in range(1500):
        datagram = encode(chance.choice(requests))[: chance.choice((14, 256, 256))] + chance.choice(
            (b"", b"", bytes(1500))
        )
        sent += stranger.sendto(datagram, address)
    stranger.settimeout(0.5)
    with pytest.raises(TimeoutError):
        while True:
            received += len(stranger.recv(2000))
    guest.guest.change(paint="teal")
    network.until(lambda: network.host.seats[0].wish.paint == "teal")
    assert 0 < received < sent / 10 and len(network.host.seats) == 1


@pytest.mark.slow
def test_real_processes_agree_on_the_result(tmp_path):
    track = write(tmp_path / "sprint.yaml", SPRINT)
    results, replays, _ = race(tmp_path, 2, "--track", track, "--mode", "race", "--opponents", 1)
    assert results[0] == results[1] == results[2] and [each["finished"] for each in results[0]] == [True] * 3
    assert sorted(read_replay(each).header.recorded_by for each in replays) == [0, 1]
