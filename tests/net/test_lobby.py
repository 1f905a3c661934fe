"""Seats, vehicles, starting, and a dedicated server's boards."""

import pytest

from game.net.boards import board_key
from game.net.messages import pack
from game.net.secret import SeatSecret
from game.physics.controls import Controls
from game.replay.verify import differences, simulate_again
from tests.commands import write
from tests.driving import vehicle
from tests.net.games import SPRINT, Hands, clean, crash, idle, names, ready, settled


def test_the_lobby_shows_the_event_and_everyone_under_a_name_of_their_own(hosted, series):
    game = hosted(series(track=SPRINT + "weather: rain\n"))
    first, second = (settled(game, game.join(each)) for each in (ready("Kit"), idle("kit\x1b")))
    lobby = game.wait(2) and second.lobby
    assert (lobby.event, lobby.you, lobby.board) == ("Race, sprint, Rain", 1, None)
    assert [(each.name, each.ready) for each in lobby.members] == [("Kit", True), ("kit 2", False)]
    assert all(130 < each.ping < 240 for each in lobby.members)
    second.change(name="Ada")
    first.close()
    assert game.wait(2) and names(game) == ["Ada"]


def test_a_ninth_is_refused_but_on_a_dedicated_server_takes_the_seat_of_someone_long_idle(
    hosted, monkeypatch
):
    monkeypatch.setattr("game.net.host._GIVES_WAY", 3.0)
    game = hosted(line=clean(), dedicated=True)
    seated = [game.join(idle(), rate=10).guest for _ in range(8)]
    game.until(lambda: len(game.host.seats) == 8, 5)
    assert settled(game, game.join(ready())).failure == "That game is full."
    assert not settled(game, game.wait(3).join(ready())).failure
    assert game.wait(1) and sum("your seat went to someone else" in each.failure for each in seated) == 1


def test_a_removed_player_cannot_come_back(hosted, monkeypatch, tmp_path):
    game = hosted(line=clean())
    eve = game.join(idle())
    settled(game, eve), settled(game, game.join(ready()))
    assert game.host.remove("eve") and not game.host.remove("Nobody")
    game.until(lambda: eve.guest.failure, 2)
    eve.guest.close()
    from_elsewhere = game.join(idle(), host="10.0.0.9")
    monkeypatch.setenv("SIDESTEP_HOME", str(tmp_path / "new"))
    with_a_new_secret = game.join(idle("Other"), host=eve.host)
    failures = {settled(game, each).failure for each in (eve, from_elsewhere, with_a_new_secret)}
    assert failures == {"The host has removed you from the game."} and names(game) == ["Kit"]


def test_the_idle_and_latecomers_wait_in_the_lobby(hosted):
    game = hosted(line=clean())
    eve, kit = settled(game, game.join(idle())), settled(game, game.join(ready()))
    assert game.wait(1) and not game.host.may_start
    late = settled(game.start(), game.join(ready("Late")))
    assert [each.name for each in game.simulation.setup.entrants] == ["Kit"]
    assert [each.driving for each in late.lobby.members] == [False, True, False]
    assert kit.race and not eve.race and not late.race


def test_a_dedicated_server_is_blocked_neither_by_the_idle_nor_by_one_who_never_finishes(hosted, monkeypatch):
    monkeypatch.setattr("game.net.host._WAIT_FOR_A_LAP", 2.0)
    game = hosted(line=clean(), dedicated=True)
    eve = settled(game, game.join(idle(), rate=10))
    game.join(ready(), options=Hands().options, rate=10)
    assert game.wait(29) and not game.host.may_start and eve.lobby.starts_in in (2, 3)
    game.until(lambda: game.host.may_start, 4).start().wait(3)
    assert game.host.race
    eve.change(ready=True)
    assert game.wait(3) and not game.host.race


def test_an_event_ends_when_all_have_left(hosted):
    game = hosted(line=clean())
    player = game.join(ready())
    game.start()
    player.guest.close()
    assert game.until(lambda: not game.host.race, 2).wait(0.1) and not game.host.seats


@pytest.mark.slow
@pytest.mark.parametrize("tunes", [False, True])
def test_a_tune_needs_the_hosts_leave_and_is_then_marked(hosted, tunes):
    game = hosted(line=clean(), tunes=tunes, seconds=0.1)
    wild = settled(game, game.join(ready("Wild", vehicle("hatch", "max_force=30000"))))
    settled(game, game.join(ready("Plain", vehicle("hatch", "paint=teal"))))
    settled(game, game.join(ready("Walker", "walker")))
    wild._connection.link.send(pack(wild.choices.wish(tunes=True)))
    assert game.wait(1) and [each.tuned for each in wild.lobby.members] == [tunes, False, False]
    result = game.start().finish()
    assert [(each.vehicle, each.tuned) for each in result.racers] == [
        ("hatch", tunes),
        ("hatch", False),
        ("coupe", False),
    ]
    assert (game.simulation.body_of(0).spec.max_force == 30000) == tunes


def test_the_secret_lasts_and_differs_for_each_host_and_each_running_game(home):
    first, second = SeatSecret(), SeatSecret()
    assert (first.instance, second.instance) == (0, 1) and first.for_host(b"A") != first.for_host(b"B")
    first.close()
    again = SeatSecret()
    assert (again.instance, again.for_host(b"A")) == (0, first.for_host(b"A"))
    again.close(), second.close()
    write(home / "network" / "secret", "cut short")
    (mended := SeatSecret()).close()
    assert len((home / "network" / "secret").read_bytes()) == 32 and mended.for_host(b"A") != first.for_host(
        b"A"
    )


@pytest.mark.slow
def test_a_board_and_its_leaders_ghost_outlast_the_server(hosted, series, home):
    game = hosted(series("trial"), clean(), dedicated=True, tunes=True)
    game.join(ready("Quick"), rate=20)
    game.join(ready("Slow", "hatch"), options=Hands(accelerate=0.5).options, rate=20)
    game.join(ready("Tuned", vehicle("coupe", "max_force=30000")), rate=20)
    gone = game.join(ready("Gone"), rate=20)
    crash(game.start(), gone)
    game.until(lambda: not game.host.race)
    standings = {each.name: (at, each.time) for at, each in enumerate(game.host.outcome.result.racers)}
    assert all(time for _, time in standings.values())
    write(next((home / "boards").iterdir()) / "half.json", '{"version": 1, "li')

    again = hosted(series("trial"), clean(), dedicated=True)
    guest = settled(again, again.join(ready("New", "rally")))
    board = [(each.name, each.figure.value) for each in guest.lobby.board]
    assert board == [(name, standings[name][1]) for name in ("Quick", "Slow")]
    assert "set aside" in again.host.take_notices()[0]
    again.start()
    body, (ghosts_vehicle, shown) = standings["Quick"][0], guest.ghost.at(605)
    true = game.host.last_race.run.pose_recording.reading(605, body, ghosts_vehicle)
    assert (guest.ghost.name, ghosts_vehicle.id, guest.ghost.at(5000)) == ("Quick", "coupe", None)
    assert true.speed > 10 and (true.position - shown.position).length() < 0.05

    other = hosted(series("drift"), clean(), dedicated=True)
    assert settled(other, other.join(ready())).lobby.board == ()


@pytest.mark.slow
def test_a_board_keeps_the_best_of_each_name(hosted, series, home):
    game, hands, times = hosted(series("trial"), clean(), dedicated=True), Hands(), []
    guest = game.join(ready(), options=hands.options, rate=20).guest
    for throttle in (0.6, 1, 0.8):
        hands.controls = hands.controls._replace(accelerate=throttle)
        guest.change(ready=True)
        times.append(game.start().finish().racers[0].time)
    assert game.wait(1.1) and [each.figure.value for each in guest.lobby.board] == [min(times)] == [times[1]]
    assert len(list(home.glob("boards/*/*"))) == 1


def test_a_guests_assist_is_in_the_result_on_the_board_and_in_a_replay_that_verifies(hosted, series):
    game, hands = hosted(series("trial"), clean(), dedicated=True), Hands(accelerate=1)
    guest = game.join(ready(), options=hands.options, rate=20).guest
    game.start().until(lambda: game.host.race.simulation.clock > 2, 30)
    guest.change(assist="full")
    hands.controls = Controls(accelerate=1, steering=0.5)
    game.wait(2)
    hands.controls = Controls(accelerate=1)
    game.wait(1)
    guest.change(assist="off")
    assert game.finish().racers[0].assist == "full"
    assert game.wait(1.1) and [each.assist for each in guest.lobby.board] == ["full"]
    replay = game.host.last_race.run.replay()
    assert replay.header.entrants[0].assist == guest.replay().header.entrants[0].assist == "full"
    assert {each.steering for (each,) in replay.all_inputs()} - {0, 0.5}, "it has steered"
    assert not list(differences(replay, simulate_again(replay, game.host.last_race.simulation.setup.track)))


@pytest.mark.slow
def test_each_class_has_its_own_board_and_ghost_whoever_it_raced_with(hosted, series):
    game = hosted(series("trial"), clean(), dedicated=True)
    drivers = {"Ada": "shard", "Kit": "hatch", "Eve": "squall"}
    guests = {name: game.join(ready(name, car), rate=10).guest for name, car in drivers.items()}
    game.start().finish()

    def board(name):
        return [each.name for each in guests[name].lobby.board]

    assert game.wait(1.1) and (sorted(board("Ada")), board("Kit")) == (["Ada", "Eve"], ["Kit"])
    guests["Eve"].change(vehicle=vehicle("parcel"))
    assert game.wait(1.1) and board("Eve") == []
    for guest in guests.values():
        guest.change(ready=True)
    game.start()
    ghosts = [guest.ghost and guest.ghost.name for guest in guests.values()]
    assert ghosts == [board("Ada")[0], "Kit", None]


def test_each_event_and_each_days_road_has_a_board_which_the_cars_of_a_class_share(series):
    def key(track, mode="trial", **more):
        setup = series(mode, track, **more).fixture.setup
        return board_key(setup, setup.vehicle)

    days = key("daily-2026-03-01"), key("daily-2026-03-02")
    others = key("docks"), key("docks", "drift"), key("docks", laps=2), key("docks", vehicle="walker")
    assert len({*days, *others}) == 6 and key("daily-2026-03-01", vehicle="hatch") == days[0]
    assert key("docks", "free") is None
    by_class = [key("docks", vehicle=name) for name in ("hauler", "rally", "static")]
    assert by_class == ["docks.trial.minnow", "docks.trial.coupe", "docks.trial.gyre"]


def test_a_board_is_kept_through_a_full_disk_and_saved_once_there_is_room(hosted, series, home, full_disk):
    game = hosted(series("trial"), clean(), dedicated=True)
    guest = settled(game, game.join(ready(), rate=10))
    with full_disk():
        time = game.start().finish().racers[0].time
        guest.change(ready=True)
        game.start().host.end_the_event()
        assert game.wait(0.3) and [each.figure.value for each in guest.lobby.board] == [time]
    assert not list(home.glob("boards/*/*.json")) and "not saved yet" in game.host.take_notices()[0]
    assert game.wait(1.1) and len(list(home.glob("boards/*/*.json"))) == 1


def test_the_lobby_names_the_vehicle_that_takes_the_place_of_one_that_is_not_allowed(hosted, series, home):
    game = hosted(series("trial", vehicle="squall"), clean(), dedicated=True)
    write(home / "vehicles" / "mine.yaml", "name: Mine")
    guest = settled(game, game.join(ready(vehicle=vehicle("mine")), rate=10))
    assert game.wait(1.1) and guest.lobby.yours == "squall"
    guest.change(vehicle=vehicle("parcel"))
    assert game.wait(1.1) and guest.lobby.yours == "parcel"
