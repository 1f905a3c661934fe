import json

import numpy as np
import pytest

from game.config.blueprint import load_shipped
from game.config.looks.colours import PAINTS
from game.net.guest import Choices, Guest
from game.net.headless import HeadlessGuest
from game.net.host import Host, HostOptions
from game.net.link.udp import Network
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.replay.replay_file import read_replay
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.track.loading import Plan
from game.ui.screens.together.seating import PAINTS as SEAT_PAINTS
from game.view.render.panes import panes_for
from tests.commands import sidestep, write
from tests.net.games import process
from tests.playing import FRAME
from tests.view.pictures import picture

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 150]}]}\n"


def series_on(track, mode, **setup):
    plan = Plan(str(track))
    return Series([Fixture(plan, solo(plan.outline(False), load_shipped("coupe"), mode, **setup))])


def speeds(split):
    return [view.frame.readings[view.frame.focus].speed for view in split.screen.views]


@pytest.mark.slow
def test_two_halves_of_the_keyboard_and_two_pads_each_drive_their_own_car(play, plug, tmp_path):
    game, pads = play().start(), [plug.gamepad(), plug.gamepad()]
    game.navigator.play_together(series_on("flat", "free"), "split")
    game.wait(0.1).press("space").push(pads[1], "face_a").press("Return").push(pads[0], "face_a")
    game.press("d", "Down", "Right").push(pads[0], "dpad_left")
    game.press("space", "Return").push(pads[0], "face_a").push(pads[1], "face_a")
    split = game.wait(0.1).top
    lineup = split.session.setup.entrants
    assert [each.vehicle.id for each in lineup] == ["hatch", "coupe", "coupe", "hauler"]
    assert [each.paint for each in lineup] == ["orange", "blue", "teal", "pink"]
    game.hold(0.5, "Up")
    assert [speed > 1 for speed in speeds(split)] == [False, False, True, False]
    pads[1].move(right_trigger=1)
    game.hold(0.5, "w")
    assert [speed > 1 for speed in speeds(split)] == [True, True, True, False]
    assert {key[0] for key in game.app.mixer._voices if not key[2]} >= {0, 1, 2, 3}

    pads[1].unplug()
    assert game.wait(0.1).screen == "Pause" and split.unplugged_pads().startswith(
        "The pad of Player 2 is unplugged"
    )
    again = plug.gamepad()
    assert game.wait(0.1).press("Escape").screen == "SplitPlay" and not split.unplugged_pads()
    again.move(left_x=1)
    game.wait(0.1)
    assert [racer.controls.steering > 0.9 for racer in split.session.simulation.racers] == [
        False,
        True,
        False,
        False,
    ]
    split.session.run.replay().save(tmp_path / "four.replay")
    assert sidestep("replay", tmp_path / "four.replay", "--verify").code == 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_pane_shows_the_world_round_its_own_player(play, players, tmp_path):
    game = play().start()
    game.navigator.split_the_screen(
        series_on("flat", "free"),
        players,
        RunOptions(read_script(write(tmp_path / "rest.csv", "t,brake\n0,0\n"))),
    )
    split = game.wait(0.1).top
    for racer in range(players):
        split.session.simulation.body_of(racer).place((500 * racer, 0, 0))
    pixels = picture(game.wait(1))
    for pane, paint in zip(panes_for(players, 16 / 9), SEAT_PAINTS[:players], strict=False):
        rows, columns = (
            round(side * (start + share * size))
            for side, start, size, share in (
                (pixels.shape[0], pane.y, pane.height, 0.66),
                (pixels.shape[1], pane.x, pane.width, 0.5),
            )
        )
        around = pixels[rows - 20 : rows + 20, columns - 20 : columns + 20].reshape(-1, 3)
        hues = [each / np.linalg.norm(each) for each in map(PAINTS.get, SEAT_PAINTS)]
        matches = (
            (around / np.linalg.norm(around + 1e-6, axis=1, keepdims=True)) @ np.array(hues).T > 0.99
        ).sum(axis=0)
        assert SEAT_PAINTS[matches.argmax()] == paint and matches.max() > 20


@pytest.mark.slow
def test_one_player_rides_as_the_others_passenger(play):
    game = play().start()
    game.navigator.play_together(series_on("flat", "free"), "split")
    split = game.wait(0.1).press("space", "Return", "space", "Return").top
    simulation = split.session.simulation
    game.press("apostrophe")
    simulation.body_of(1).place((2.2, 0, 0))
    game.wait(0.1).press("apostrophe").hold(0.3, "Up")
    assert (simulation.racers[1].body, simulation.racers[1].seat) == (0, 1) and max(speeds(split)) < 0.5
    (climb,) = game.app.loaded_track.scene.boardings.under_way.values()
    assert (climb.vehicle_body, climb.seat, climb.side, climb.entering) == (0, 1, 1, True)
    assert min(speeds(game.hold(1, "w") and split)) > 3


@pytest.mark.slow
def test_a_split_race_ends_in_standings(play, tmp_path):
    game = play().start()
    game.navigator.play_together(
        series_on(write(tmp_path / "sprint.yaml", SPRINT), "race", opponents=1), "split"
    )
    split = game.wait(0.1).press("space", "Return", "space", "Return").top
    game.xdotool("keydown", "w", "Up")
    game.wait(0.1)
    while not split.session.finished:
        assert split.session.simulation.clock < 60
        split.session.advance(0.1, [view.controls for view in split.screen.views])
    game.xdotool("keyup", "w", "Up")
    standings = game.until(lambda: game.screen == "Standings", 4).top
    assert len(standings.result.racers) == 3 and standings.verdict.endswith(" wins")
    assert game.press("Return").screen == "SplitPlay" and split.session.simulation.tick < 60


@pytest.mark.slow
def test_a_game_is_hosted_from_the_menus_raced_and_ended(play, home):
    write(home / "tracks" / "zz.yaml", SPRINT)
    game = play("network.bind=127.0.0.1", "network.search=127.0.0.1", "network.port=47999").title()
    game.choose("Together").choose("Host an event").press("Up", "Up", "Right", "Down", "Left", "Left")
    assert (game.top.draft.choice.mode, game.top.track) == ("race", "zz")
    game.press("Return", "Return")
    assert game.choose("Gather the players").screen == "LobbyScreen"
    online = game.app.online
    kit = Choices("Kit", load_shipped("hatch"), ready=True)
    friend = HeadlessGuest(Guest(Network(), online.host.own_address, kit), RunOptions(autopilot=True))
    unwanted = Guest(Network(), online.host.own_address, Choices("Eve", load_shipped("hatch")))

    def until(condition):
        game.on_disk(lambda: friend.frame(FRAME) or unwanted.poll() or condition())

    try:
        until(lambda: online.guest.lobby and sum(each.ready for each in online.guest.lobby.members) == 2)
        until(lambda: game.top.rows()[0].value == "2 of 3 ready")
        game.choose("Remove a player").choose("Eve")
        until(lambda: unwanted.failure and game.top.rows()[0].value == "2 of 2 ready")
        game.choose("Start").xdotool("keydown", "w")
        until(lambda: game.screen == "OnlinePlay")
        race = game.driving.race
        until(lambda: all(each.speed > 5 for each in race.frame_for(race.racer).readings[:2]))
        game.xdotool("keyup", "w")
        game.press("Escape").choose("End the event")
        until(lambda: game.screen == "Standings" and friend.guest.outcome)
        assert game.top.result == friend.guest.outcome.result
        game.choose("Keep the replay").choose("To the lobby").choose("End the game")
        until(lambda: friend.guest.failure)
        assert game.screen == "Title" and not list(home.glob("records/*"))
        assert read_replay(next(home.glob("replays/*.replay"))).header.recorded_by is None
    finally:
        friend.guest.close()
        unwanted.close()


@pytest.mark.slow
def test_the_results_stay_when_the_host_ends_the_game_after_them(play):
    game, series = play().title(), series_on("flat", "free")
    host = Host(Network(), ("127.0.0.1", 0), series, HostOptions(starts_with=1))

    def until(condition):
        game.on_disk(lambda: host.update() or condition())

    try:
        game.navigator.join_game(host.own_address)
        until(lambda: host.may_start)
        host.start(series.fixture.plan.build(False))
        until(lambda: game.screen == "OnlinePlay")
        host.end_the_event()
        until(lambda: host.outcome_has_arrived)
    finally:
        host.close()
    game.on_disk(lambda: game.app.online.guest.failure)
    assert game.wait(0.1).screen == "Standings"
    assert game.choose("To the lobby").wait(0.1).top.why == "The host has ended the game."


@pytest.mark.slow
def test_host_and_join_play_in_two_windows_to_one_result(display, tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", display)
    window = "--set", "graphics.size=[320,180]", "--autopilot", "--json"
    event = "--track", write(tmp_path / "sprint.yaml", SPRINT), "--mode", "trial", "--wait-for", 1
    with process("host", "--bind", "127.0.0.1", "--port", 0, *event, *window) as host:
        address = next(line for line in host.stderr if line.startswith("Hosting on")).split()[-1]
        with process("join", address, *window) as guest:
            results = [json.loads(each.communicate(timeout=200)[0])["racers"] for each in (guest, host)]
    assert results[0] == results[1] and [each["finished"] for each in results[0]] == [True, True]
