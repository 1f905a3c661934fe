"""What travels is checked: nothing that arrives may raise anything but the one expected error."""

import contextlib
import itertools
import math
import random
import zlib

import msgpack
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.files.errors import InputError
from game.net.link.quic import MAX_PAYLOAD
from game.net.link.search import Listing, answer_to, read_answer
from game.net.messages import FROM_GUESTS, FROM_THE_HOST, MAX_FROM_A_GUEST, Wish, pack, unpack
from game.net.seats import wished_vehicle
from game.net.sync.deltas import MAX_SNAPSHOT, DeltaReceiver, DeltaSender
from game.net.sync.inputs import MOST_TICKS, InputBuffer, InputPacket, pack_inputs, unpack_inputs
from game.net.sync.plain_data import alike, from_plain, to_plain
from game.physics.car.drift import Drift
from game.physics.controls import Controls
from game.physics.pid import Pid
from game.race.field.racer import Racer
from game.race.modes import MODES
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track import load_track
from tests.net.games import LONG, clean, ready

quick = settings(max_examples=25, deadline=None, derandomize=True)
controls = st.builds(Controls, *(st.floats(low, 1) for low in Controls(steering=-1, strafe=-1)))


def over_the_wire(kind, value):
    return from_plain(kind, msgpack.unpackb(msgpack.packb(to_plain(value))))


@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
def test_a_controller_and_its_racer_come_back_equal(vehicle):
    simulation = Simulation(solo(load_track("flat"), load_shipped(vehicle)))
    for _ in range(60):
        simulation.step(Controls(accelerate=1, steering=0.5))
    saved = simulation.player_body.save()
    assert over_the_wire(type(saved)[type(saved.state)], saved) == saved
    assert over_the_wire(Racer, simulation.racers[0]) == simulation.racers[0]


@pytest.mark.parametrize("mode", MODES)
def test_every_modes_state_can_travel(mode):
    track = load_track({"relay": "archipelago", "tag": "flat"}.get(mode, "docks"))
    state = Simulation(solo(track, load_shipped("coupe"), mode, opponents=1)).mode.state
    assert over_the_wire(type(state), state) == state


@pytest.mark.parametrize("wrong", [math.nan, math.inf, 1e30, "1", None, [1.0], b"\x80\x04"])
def test_a_field_takes_only_its_own_type(wrong):
    with pytest.raises(ValueError):
        from_plain(Pid, [wrong, *to_plain(Pid())[1:]])


def test_a_field_that_starts_out_infinite_may_be_and_none_may_be_missing():
    assert from_plain(Drift, to_plain(Drift())).lifted_for == math.inf
    with pytest.raises(ValueError):
        from_plain(Pid, to_plain(Pid())[1:])


def test_states_are_alike_only_if_their_switches_and_counts_match():
    assert alike([1.0, [True, 5000]], [1.3, [True, 5000]], 0.4, 0.002)
    assert not any(
        alike([True, 5000], each, 0.4, 0.002) for each in ([False, 5000], [True, 5001], [True], None)
    )


@quick
@given(st.lists(controls, max_size=20).map(lambda some: some * 4))
def test_the_host_gets_the_very_controls_that_the_guest_predicted_with(pressed):
    data = pack_inputs(InputPacket(1, 2, 3.0, 4, pressed))
    got = unpack_inputs(data)
    assert (
        len(data) <= MAX_PAYLOAD and got[:3] == (1, 2, 3.0) and got.controls == pressed[got.first_tick - 4 :]
    )
    assert len(got.controls) >= min(len(pressed), 10)


def test_inputs_are_bounded_in_size_range_and_time():
    pressed = Controls(-1, 9, math.nan, math.inf, -9, 9)
    (wild,) = unpack_inputs(data := pack_inputs(InputPacket(1, 2, 3.0, 0, [pressed]))).controls
    assert wild == Controls(0, 1, 0, 0, -1, 1)
    assert unpack_inputs(data[:18] + zlib.compress(bytes(80 * (MOST_TICKS + 1)), wbits=-15)) is None
    assert unpack_inputs(pack_inputs(InputPacket(1, 2, math.nan, 0, [wild]))) is None
    buffer = InputBuffer()
    buffer.add(InputPacket(1, 2, 3.0, 1000, [wild]), 0)
    assert buffer.take(1000) is None


@quick
@given(st.lists(st.integers(0, 40), min_size=8, max_size=8))
def test_a_request_is_made_once_however_late_its_packets_come(delays):
    sent = [Controls(request=205.0 * (10 <= tick < 22)) for tick in range(48)]
    buffer, taken = InputBuffer(), []
    for tick in range(100):
        for number, delay in enumerate(delays):
            if 6 * number + delay == tick:
                buffer.add(InputPacket(1, 0, 0.0, 0, sent[: 6 * number + 6]), tick)
        taken.append((buffer.take(tick) or Controls()).request)
    assert [request for request, _ in itertools.groupby(taken) if request] == [205]


@quick
@given(st.binary(max_size=300))
def test_rubbish_is_dropped_or_refused(data):
    unpack_inputs(data)
    assert read_answer(b"SDSP\x02\x03" + data, b"a nonce.") is None
    assert len(answer_to((b"SDSP" + data).ljust(256), Listing()) or b"") <= 256
    for packed in (data, zlib.compress(data), zlib.compress(b'["Lobby", {"event": "%s"}]' % data)):
        with pytest.raises(InputError):
            unpack(packed, FROM_THE_HOST, "the host")


def test_a_message_is_limited_in_size_and_depth_and_names_no_file():
    deep = {}
    for _ in range(100):
        deep = {"a": deep}
    for spec in ({"name": "x" * MAX_FROM_A_GUEST}, deep, {"mass": [1e308]}):
        with pytest.raises(InputError, match="damaged, or too large"):
            unpack(pack(Wish(name="", vehicle="", spec=spec)), FROM_GUESTS, "Eve")
    spec = load_shipped("coupe").spec.model_dump(mode="json") | {"model": "../../other.glb"}
    vehicle = wished_vehicle(Wish(name="", vehicle="../../other", spec=spec), tunes=True)
    assert vehicle.model == load_shipped("coupe").model and vehicle.id == "other"
    assert wished_vehicle(Wish(name="", vehicle=str(load_shipped("coupe").path)), tunes=False) is None


def test_snapshots_arrive_whole_and_in_order_however_datagrams_are_lost():
    chance, sender, receiver = random.Random(1), DeltaSender(1), DeltaReceiver(1)
    state, sent, got, on_the_way, sizes = bytearray(chance.randbytes(3000)), [], [], [], []
    for number in range(300):
        state[chance.randrange(3000)] = chance.randrange(256)
        sent.append(bytes(state))
        datagrams = sender.datagrams(sent[-1])
        sizes.append(sum(map(len, datagrams)))
        on_the_way += [each for each in datagrams if chance.random() > 0.2 and not 100 < number < 160]
        chance.shuffle(on_the_way)
        if snapshot := receiver.newest_of([on_the_way.pop() for _ in on_the_way[1:]]):
            got.append(receiver.newest)
            assert snapshot == sent[receiver.newest - 1]
            sender.acknowledged = receiver.newest
    assert got == sorted(set(got)) and len(got) > 100 and got[-1] > 290
    assert sizes[0] > 3000 and sorted(sizes)[150] < 100
    assert len(DeltaReceiver(1).newest_of(DeltaSender(1).datagrams(bytes(10**7)))) == MAX_SNAPSHOT


def test_a_damaged_snapshot_is_borne_or_refused_in_words(hosted, series):
    game = hosted(series(track=LONG, opponents=1), clean())
    guest = game.join(ready()).guest
    writer, race, chance, refused = game.start().wait(3.5).host.race._writer, guest.race, random.Random(2), 0
    sound = writer.for_guest(writer.snapshot(), 0, None)
    for _ in range(250):
        data = place = msgpack.unpackb(sound)
        while (
            isinstance(place[at := chance.randrange(len(place))], list)
            and place[at]
            and chance.random() < 0.9
        ):
            place = place[at]
        place[at] = chance.choice((None, -1, 99, 10**9, math.nan, math.inf, "x", [], b"\xff" * 92, True, 1e9))
        race._deltas.newest_of = lambda _, data=data: msgpack.packb(data)
        race._prediction._racers_copied_at.clear()
        with contextlib.ExitStack() as after:
            after.callback(setattr, race, "_snapshot_tick", game.simulation.tick)
            try:
                race.advance(0.0, [Controls])
                assert all(math.isfinite(each.position.length()) for each in race.frame_for(0).readings)
            except InputError as error:
                refused += str(error) == "the host: sent a snapshot that is damaged."
    assert 100 < refused < 250
