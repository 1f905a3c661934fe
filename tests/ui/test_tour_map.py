"""The Tour's map, a cup's page, the boards and the locks, worked in a real window."""

import pytest

from game.profile.tour.belongings import Belongings
from game.profile.tour.progress import Tour
from game.race.jobs import run_to_end
from game.race.setup import solo
from game.replay.replay_file import read_replay
from game.track.loading import Plan
from game.ui.screens.tour.pins import MapFocus
from game.ui.widgets.focus import WAYS
from tests.commands import write
from tests.driving import vehicle
from tests.profile.test_boards import BEND, driven
from tests.profile.test_tour import finish

CUP = "rivals: [Fuse]\nevents: [{track: bend, mode: trial, vehicle: minnow}, {track: gone, mode: race}]\n"


def click(game, box):
    game.point(box.centre_x, box.centre_y).xdotool("click", 1)
    return game.wait(0.1)


@pytest.fixture
def game(play, home):
    write(home / "tracks" / "bend.yaml", BEND)
    write(home / "cups" / "club.yaml", CUP)
    game = play("graphics.quality=low")
    game.app.tracks.load(Plan("bend"))
    return game


def test_the_arrows_reach_every_pin_and_a_closed_cup_can_be_read_but_not_started(game):
    game.navigator.open_event(Tour([]).found["laurels"].events[0])
    assert game.wait(0.1).press("Return").screen == "CupScreen"
    tour_map = game.press("Escape").top
    assert tour_map.focus.key == "laurels" and not tour_map.pins["laurels"].is_open
    focus, reached = MapFocus(game.app.gui), ["milkround"]
    focus.places = tour_map.focus.places
    for key in reached:
        for way in WAYS:
            focus.key = key
            focus._move(way)
            reached += [focus.key] * (focus.key not in reached)
    assert set(reached) == {*tour_map.pins, "career"}
    race = (tour := Tour([])).found["milkround"].events[0]
    tour.submit(race, finish(race, 1, medal="gold"))
    assert click(game, focus.places["career"]).screen == "CareerScreen" and game.top.medals == ["gold"]
    assert game.top.counts["Vehicles"] == (10, 20)


@pytest.mark.slow
def test_the_name_is_asked_once_and_only_owned_vehicles_are_taken(game, home):
    club = Tour([]).found["club"]
    game.navigator.welcome()
    game.navigator.open_cup(club)
    assert game.wait(0.1).top.vehicle.id == "minnow", "the gift"
    game.press("Return").xdotool("type", "Ada")
    assert (
        game.wait(0.1).press("Return").screen == "CupScreen" and "Ada" in (home / "settings.yaml").read_text()
    )
    assert "gone" in str(game.press("Up", "Right", "Return").top.entry)
    game.navigator.open_cup(club)
    picker = game.wait(0.1).press("Right", "Return", "Right", "Return").top
    assert (game.screen, picker.chosen()) == ("VehiclePicker", "parcel") and "Magpie" in picker.locks[
        "parcel"
    ]
    game.app.stack.change("player.unlock_all", True)
    game.navigator.open_cup(club)
    game.wait(0.1).press("Right", "Return", "Right", "Return", "Return")
    assert (game.vehicle.id, game.session.run.header().entrants[0].name) == ("parcel", "Ada")
    assert game.session.setup.track is game.app.loaded_track.track
    assert Belongings(game.app.gui.load_tour()).choices_for(club.events[0]).chosen == "parcel"


@pytest.mark.slow
def test_a_file_dropped_on_an_open_board_is_checked_watched_and_raced(game, home, monkeypatch):
    monkeypatch.setenv("PATH", f"{home}:/usr/bin:/bin")
    write(home / "xdg-open", f'#!/bin/sh\necho "$1" > {home}/opened\n').chmod(0o755)
    event = Tour([]).found["club"].events[0]
    # Not left to the second process, which gives way to all else on a busy machine.
    run_to_end(event.table(event.setup(event.plan()).revised(track=game.app.loaded_track.track)).drive())
    game.navigator.open_event(event)
    page = click(game, game.wait(0.1).top.focus.places["board"]).top
    click(game, page.focus.places["folder"]).on_disk(lambda: (home / "opened").exists())
    friends = driven(solo(game.app.loaded_track.track, vehicle("liner"), "trial"), "Kit")
    friends.replay().save(page.board.folder / "IMG 0042.bin")
    game.on_disk(lambda: [row.counts for row in page.rows] == [True, True])
    assert [row.name for row in page.rows] == ["Kit", "Fuse"]
    click(game, page.focus.places["watch", 1])
    assert game.screen == "ReplayViewer"
    assert game.top._ticks.recording.last_tick / 120 - 3 == pytest.approx(page.rows[1].figure, abs=0.1)
    click(game.press("Escape"), page.focus.places["race", 0]).skip()
    assert [ghost.name for ghost in game.wait(0.2).driving.view.hud.ghosts] == ["Kit"]
    game.let_the_ai_drive(lambda session: session.finished)
    game.on_disk(lambda: game.session.contest.outcome is not None)
    assert Tour([]).best(event) and game.app.player.career.totals().sums["finishes"] == 1
    game.navigator.open_board(game.session.setup, event)
    game.wait(0.1).press("Right", "Right", "Right", "Return")
    (sent,) = (home / "to-send").iterdir()
    assert read_replay(sent).header.finish[0] == game.session.contest.record.time
