import json
import random
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.files.errors import InputError
from game.net import packets
from game.net.guest import Invitation
from game.net.hosted_race import HostedRace
from game.net.link import MAX_MESSAGE, Link
from game.net.messages import FROM_GUESTS, FROM_THE_HOST, Wish, unpack
from game.net.packets import REQUEST_SIZE, Data, decode, encode
from game.net.port import parse_address
from game.net.states import pack_states, unpack_states
from game.physics.controls import Controls
from game.race.entrants import Entrant
from game.race.setup import Setup
from tests.driving import track_named

SAMPLES = [
    packets.Search(1),
    packets.Found(1, 3, True, "Москва", "Race, Dusk Docks"),
    packets.Hello(2),
    packets.Challenge(2, b"c" * 16),
    packets.Join(2, b"c" * 16, b"p" * 16, 7, "Kit"),
    packets.Welcome(2, 9),
    packets.Refusal(2, 1, "0.1.0"),
    Data(9, 1, 0, 1.5, 0.0, -1, b"state"),
    packets.Goodbye(9),
]


def mutated(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 6)):
        data[chance.randrange(len(data))] = chance.choice((0, 0x7C, 0x7F, 0xFF, chance.randrange(256)))
    return bytes(data[: chance.choice((len(data), len(data), chance.randrange(len(data))))])


@pytest.fixture(scope="module")
def race():
    entrants = [Entrant(name, load_shipped("coupe")) for name in ("A", "B")]
    return HostedRace(1, Setup.of(track_named("flat"), entrants), True, None)


def test_every_packet_survives_the_trip_and_no_answer_is_longer_than_its_request():
    assert [decode(encode(each)) for each in SAMPLES] == [(packets.PROTOCOL, each) for each in SAMPLES]
    assert (
        max(len(encode(each)) for each in (*SAMPLES, packets.Found(1, 8, True, "x" * 999, "y" * 999)))
        == REQUEST_SIZE
    )
    assert decode(encode(packets.Search(1))[:14]) is None and decode(encode(SAMPLES[7]) + bytes(1200)) is None


def test_damaged_packets_are_dropped_or_harmless():
    chance, link, taken = random.Random(0), Link(9, 0.0), 0
    for turn in range(30_000):
        if found := decode(mutated(encode(chance.choice(SAMPLES)), chance)):
            taken += 1
            assert all(each.isprintable() for each in found[1] if isinstance(each, str))
            if isinstance(found[1], Data):
                link.accept(found[1], turn / 100)
                list(map(encode, link.outgoing(turn / 100)))
    assert 1000 < taken < 25_000


def test_damaged_states_never_upset_the_host(race):
    chance, simulation = random.Random(0), race.simulation
    heard = 0
    for tick in range(3000):
        state = simulation.state_of(1)._replace(time=tick / 120, body=chance.choice((1, 1, 1, 0, 3, 200)))
        payload = mutated(pack_states([state]), chance)
        heard += len(unpack_states(payload))
        race.hear(1, payload, tick / 120)
        simulation.step(Controls())
    assert 300 < heard < 2900 and simulation.racers[0].body == 0


JSON = st.recursive(
    st.none() | st.booleans() | st.floats() | st.integers() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=6,
)


def with_one_value_changed(values, random, value):
    place = values
    while True:
        key = random.choice(list(place) if isinstance(place, dict) else range(len(place)))
        if not (isinstance(place[key], dict | list) and place[key]) or random.random() < 0.2:
            place[key] = value
            return values
        place = place[key]


@settings(max_examples=150)
@given(st.randoms(use_true_random=True), JSON)
def test_a_message_with_any_value_in_it_is_used_or_refused_with_a_cause(race, random, value):
    wish = Wish(vehicle="coupe", spec=load_shipped("coupe").spec.model_dump(mode="json"))
    for message, kinds, use in (
        (wish, FROM_GUESTS, Wish.blueprint),
        (race.invitation(1), FROM_THE_HOST, Invitation),
    ):
        values = with_one_value_changed(message.model_dump(mode="json"), random, value)
        try:
            use(unpack(zlib.compress(json.dumps([type(message).__name__, values]).encode()), kinds, "peer"))
        except InputError as error:
            assert str(error).isprintable() and ": " in str(error)


@pytest.mark.parametrize("text", [b"[" * 100_000, b" " * 10**7, b'["Lobby", {}]', b"\xff", b'["Wish", 3]'])
def test_a_bomb_or_a_message_of_the_wrong_side_is_refused(text):
    with pytest.raises(InputError, match="Kit: sent a message that is damaged, or too large"):
        unpack(zlib.compress(text), FROM_GUESTS, "Kit")


def test_nothing_received_names_a_file(race):
    spec = load_shipped("coupe").spec.model_dump(mode="json") | {
        "model": "/etc/passwd",
        "sound": {"loop": "../x.wav"},
    }
    vehicle = Wish(vehicle="../../mine.yaml", spec=spec).blueprint()
    assert (vehicle.id, vehicle.model.name, vehicle.spec.model, vehicle.sound_loop) == (
        "mine-yaml",
        "coupe.glb",
        None,
        None,
    )
    with pytest.raises(InputError, match="torque_curve"):
        Wish(vehicle="x", spec=spec | {"engine": {"torque_curve": "/etc/passwd"}}).blueprint()
    event = race.invitation(1)
    header = event.header.model_copy(
        update={"track_file": {"parked": [{"vehicle": "a/b.yaml", "at": [0, 0]}]}}
    )
    with pytest.raises(InputError, match="parks a vehicle by a file's name"):
        Invitation(event.model_copy(update={"header": header}))


@given(st.integers(0, 10**6))
def test_messages_arrive_once_and_in_order_whatever_is_lost_repeated_or_late(seed):
    chance, (sender, receiver) = random.Random(seed), (Link(1, 0.0), Link(1, 100.0))
    messages, received, on_the_way = (
        [chance.randbytes(chance.choice((1, 900, 40_000))) for _ in range(4)],
        [],
        [],
    )
    for message in messages:
        sender.send(message)
    for turn in range(600):
        now = turn / 50
        for one, other, clock, its_clock in ((sender, receiver, 1, 101), (receiver, sender, 101, 1)):
            copies = [
                each for each in one.outgoing(now + clock) for _ in range(chance.choice((0, 1, 1, 1, 2)))
            ]
            on_the_way += [(now + chance.uniform(0.02, 0.1), other, its_clock, each) for each in copies]
        for due, link, clock, packet in on_the_way:
            if due <= now:
                link.accept(packet, now + clock)
        on_the_way = [each for each in on_the_way if each[0] > now]
        received += receiver.take()[0]
    assert received == messages and sender.is_flushed
    assert sender.offset == pytest.approx(100, abs=0.03)


def test_repeated_and_too_frequent_packets_are_dropped_and_an_endless_message_ends_the_link():
    link = Link(1, 0.0)
    for number in (1, 1, 2, 1):
        link.accept(Data(1, number, 0, 0.0, 0.0, -1, b"s"), 1.0)
    assert len(link.take()[1]) == 2
    for number in range(3, 5000):
        link.accept(Data(1, number, 0, 0.0, 0.0, -1, b"s"), 1.0)
    assert len(link.take()[1]) <= 120
    for piece in range(MAX_MESSAGE // 1000 + 2):
        link.accept(Data(1, 5000 + piece, 0, 0.0, 0.0, piece, b"\1" + bytes(1000)), 2 + piece / 100)
    assert link.is_broken


def test_an_address_may_have_a_port():
    assert [parse_address(each, 5) for each in (" a.org ", "10.0.0.2:99")] == [("a.org", 5), ("10.0.0.2", 99)]
    for bad in ("", ":5", "a:0", "a:70000", "a:٣", "::1"):
        with pytest.raises(InputError, match="should be like"):
            parse_address(bad, 5)
