"""Who gets in, and what someone who listens or stands in between can learn."""

import struct

import pytest

from game import VERSION
from game.net import admission
from game.net.link.listener import PACKETS_A_SECOND, Listener
from game.net.link.password import PasswordExchange
from game.net.link.quic import MAX_PAYLOAD, Link, host_configuration
from game.net.link.search import Search
from game.net.messages import MAX_FROM_A_GUEST, Hello, Join, Loaded, pack
from tests.net.games import clean, names, ready, settled
from tools.simulated_network import HOST, PORT, Machine

STRANGER = "203.0.113.9"


def refusal(game, *arguments, **options):
    return settled(game, game.join(ready(), *arguments, **options)).failure


def test_each_wrong_password_has_its_own_words(hosted):
    game = hosted(password="sésame")
    assert refusal(game, "barley") == "The password is wrong."
    assert refusal(game) == "That game needs a password."
    assert not game.host.seats and refusal(game, "se\u0301same", host=STRANGER) == ""
    assert game.host.take_notices() == ["192.168.1.10 gave the wrong password."]
    assert refusal(hosted(), "sesame").startswith("That game has no password.")


@pytest.mark.parametrize(
    ("address", "admitted"),
    [
        *((each, True) for each in ("127.0.0.1", "10.1.2.3", "172.20.0.1", "fd00::7", "::ffff:192.168.0.4")),
        *((each, False) for each in (STRANGER, "100.64.0.1", "2001:db8::7", "2001::7", "::ffff:203.0.113.9")),
    ],
)
def test_without_a_password_only_private_addresses_get_in(hosted, address, admitted):
    game = hosted(line=clean())
    failure, notices = refusal(game, host=address), game.host.take_notices()
    assert (not failure, len(game.host.seats), not notices) == (admitted,) * 3
    assert admitted or (
        "open only to its own network" in failure and f"{address} was turned away" in notices[0]
    )


def test_guesses_are_limited_and_a_friend_still_gets_in(hosted):
    game = hosted(line=clean(), password="sesame")
    failures = [refusal(game, f"guess {number}", host=f"2001:db8::{number + 1}") for number in range(11)]
    assert failures == ["The password is wrong."] * 10 + [
        "Too many wrong passwords have been tried. Wait a minute."
    ]
    assert refusal(game, "sesame", host="2001:db8::99").startswith("Too many")
    assert refusal(game, "sesame", host=STRANGER) == ""
    assert refusal(game.wait(10), "sesame", host="2001:db8::99") == ""


def test_a_recording_shows_neither_names_nor_messages(hosted):
    game = hosted(line=clean(), password="sesame")
    guest = settled(game, game.join(ready("Kit"), "sesame"))
    # The answer to a search is public, so it is left out.
    recorded = b"".join(data for *_, data in game.line.sent if not data.startswith(b"SDSP"))
    said = pack(game.host.seats[0].join), pack(guest.lobby), b"sesame"
    assert len(recorded) > 3000 and not any(each[-12:] in recorded for each in said)


class Relay:
    """Stands in between: a host to the guest, a guest to the host, and passes every message on."""

    def __init__(self, game, certificate=None):
        self.machine, self.passed = Machine(game.line, "192.168.1.66"), []
        self.listener, self.front = Listener(self.machine, ("", PORT)), None
        if certificate:
            self.listener._configuration.certificate = certificate
        self.back = Link.to_host(self.machine.open(("", 0)), (HOST, PORT), game.line.now)
        game.every(0.01, self.pass_on)

    def pass_on(self):
        now = self.machine.now()
        self.front = next(iter(self.listener.receive(now)), self.front)
        for packet, _ in self.back.socket.receive():
            self.back.receive(packet, now)
        for source, target in ((self.front, self.back), (self.back, self.front)) if self.front else ():
            for message in source.messages():
                self.passed.append(message)
                target.send(message)
        self.listener.flush(now)
        self.back.flush(now)


def test_the_right_password_cannot_be_relayed(hosted):
    game = hosted(line=clean(), password="sesame")
    relay = Relay(game)
    assert refusal(game, "sesame", to=relay.listener.address) == "The password is wrong."
    assert len(relay.passed) == 2 and not game.host.seats


def test_a_copy_of_the_hosts_certificate_is_of_no_use_without_its_key(hosted):
    game = hosted(line=clean(), password="sesame")
    relay = Relay(game, game.host.listener._configuration.certificate)
    assert refusal(game, "sesame", to=relay.listener.address) and not relay.passed


def test_a_proof_holds_only_for_one_password_one_certificate_and_one_side():
    def accepted(password, fingerprint):
        host, guest = PasswordExchange("sesame", b"A", True), PasswordExchange(password, fingerprint, False)
        assert host.take_offer(guest.offer) and guest.take_offer(host.offer) and not host.accepts(host.proof)
        return host.accepts(guest.proof), guest.accepts(host.proof)

    assert accepted("sesame", b"A") == (True, True)
    assert accepted("sesame", b"B") == accepted("Sesame", b"A") == (False, False)
    assert not any(PasswordExchange("", b"", True).take_offer(each) for each in (b"", b"A", b"A" + bytes(32)))
    assert host_configuration().certificate != host_configuration().certificate


def raw_link(game):
    machine = Machine(game.line, "192.168.1.77")
    link = Link.to_host(machine.open(("", 0)), (HOST, PORT), game.line.now)

    def pump():
        for packet, _ in link.socket.receive():
            link.receive(packet, machine.now())
        link.flush(machine.now())

    game.every(0.01, pump)
    game.until(lambda: link.fingerprint, 5)
    return link


@pytest.mark.parametrize("greets", [False, True])
def test_nobody_is_seated_without_the_proof(hosted, greets):
    link = raw_link(game := hosted(line=clean(), password="sesame"))
    if greets:
        link.send(
            pack(Hello(version=VERSION, offer=PasswordExchange("x", link.fingerprint, False).offer.hex()))
        )
    link.send(pack(Join(proof="00" * 32, name="Eve", secret="00", instance=0)))
    assert game.until(lambda: link.ended, 5) and not game.host.seats


def test_the_largest_datagram_arrives(hosted):
    game = hosted(line=clean())
    link = settled(game, game.join(ready()))._connection.link
    game.host.seats[0].link.send_datagram(bytes(MAX_PAYLOAD))
    game.wait(0.2)
    assert list(link.datagrams()) == [bytes(MAX_PAYLOAD)]


def test_a_stranger_may_send_little_and_not_linger(hosted):
    game = hosted(line=clean())
    large, silent = raw_link(game), raw_link(game)
    large.send(bytes(1025))
    game.until(lambda: large.ended, 2).until(lambda: silent.ended, 22)
    assert (large.ended, silent.ended) == ("damaged", "silent")


@pytest.mark.parametrize(
    "messages",
    [[b"rubbish"], [bytes(MAX_FROM_A_GUEST + 1)], [pack(Loaded(number=9))] * 300],
    ids=["bad", "large", "many"],
)
def test_a_guest_who_breaks_the_limits_is_disconnected_and_the_others_stay(hosted, messages):
    game = hosted(line=clean())
    settled(game, game.join(ready("Ada")))
    guest = settled(game, game.join(ready()))
    for message in messages:
        guest._connection.link.send(message)
    game.until(lambda: guest.failure, 5)
    assert guest.failure == "The host could not read what your game sent." and names(game) == ["Ada"]


def test_packets_beyond_the_rate_are_dropped(hosted, monkeypatch):
    game, received = hosted(line=clean()), []
    link = settled(game, game.join(ready()))._connection.link
    monkeypatch.setattr(game.host.seats[0].link, "receive", lambda *packet: received.append(packet))
    game.every(0.001, lambda: link.socket.send(b"\x40flood", link.peer))
    game.wait(2)
    assert 2 * PACKETS_A_SECOND < len(received) <= 3 * PACKETS_A_SECOND


def test_another_version_is_refused_by_name(hosted, monkeypatch):
    game = hosted(line=clean())
    monkeypatch.setattr(admission, "VERSION", "9.1")
    assert refusal(game) == f"The host has Sidestep 9.1, which cannot play with your {VERSION}."
    assert f"it has Sidestep {VERSION}, and you have 9.1" in game.host.take_notices()[0]


def test_a_game_with_the_first_protocol_is_told_the_version_and_tells_its_own(hosted):
    game = hosted(line=clean())
    old = Machine(game.line, "192.168.1.88").open(("", PORT))
    old.send(struct.pack("<4sBBQ", b"SDSP", 1, 0, 5).ljust(256, b"\0"), (HOST, PORT))
    game.wait(0.1)
    assert next(old.receive())[0] == struct.pack("<4sBBQB24s", b"SDSP", 2, 1, 5, 1, VERSION.encode())
    player = game.join(ready(), to=old.address)
    query, sender = next(each for each in game.wait(0.1) and old.receive() if each[0].startswith(b"SDSP"))
    old.send(b"SDSP\x01\x01" + query[6:14] + struct.pack("<B24s", 1, b"0.1.9"), sender)
    assert settled(game, player).failure.startswith("The host has Sidestep 0.1.9,")


def test_a_search_is_answered_only_at_home_and_nobody_unknown_gets_more_than_they_sent(hosted):
    game = hosted(line=clean(), name="Ada", password="x")
    near, far = (Search(Machine(game.line, each), "", (HOST, PORT)) for each in ("10.0.0.5", STRANGER))
    game.wait(0.1)
    assert not near.games() and not far.games()
    game.wait(0.1)
    assert not far.games() and near.games()[HOST, PORT][2:] == (0, True, "Ada", "Race, sprint")
    forger = Machine(game.line, "198.51.100.1").open(("", 0))
    Link.to_host(forger, (HOST, PORT), game.line.now).flush(game.line.now)
    first_packet = game.line.sent[-1][-1]
    for _ in range(150):
        forger.send(first_packet, (HOST, PORT))
    answers = [data for data, _ in game.wait(3) and forger.receive()]
    assert 0 < len(answers) <= 51 and max(map(len, answers)) < len(first_packet) / 4


def test_no_answer_and_an_ended_game_are_told(hosted):
    game = hosted(line=clean())
    assert refusal(game, to=(HOST, 9)).startswith(f"There is no answer from {HOST}:9.")
    told, cut_off = (settled(game, game.join(ready(), host=f"10.0.0.{number}")) for number in (1, 2))
    game.line.cut.add("10.0.0.2")
    game.host.close()
    game.until(lambda: told.failure and cut_off.failure, 30)
    assert (told.failure, cut_off.failure) == ("The host has ended the game.", "The host no longer answers.")
