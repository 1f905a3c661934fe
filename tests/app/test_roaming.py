"""An open track in the real window: its map, travel, calls, what it pays, and what a kill leaves."""

import json
import time

import pytest

from game.config.blueprint import load_shipped
from game.config.looks.look import Look
from game.config.prizes import Prize
from game.net.host import Host, HostOptions
from game.net.link.udp import Network
from game.profile.roaming.discoveries import ROAM_SAVES, Discoveries, island_count
from game.profile.roaming.left_off import LeftOff, LeftOffFile
from game.profile.series import Fixture, Series
from game.profile.tour.belongings import Belongings
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.track import Plan
from game.ui.choice import Choice
from tests.commands import write
from tests.net.games import process

OPEN = """
day: {minutes: 10}
places:
  - {id: home, name: "{Home} %s", at: [0, 0], radius: 10}
  - {id: far, name: Far, at: [200, 0], heading: 90, radius: 20}
challenges:
  - {id: gem, name: Gem, goal: find, at: [0, 12], reward: paint.sage}
  - {id: lost, name: Lost, goal: find, at: [-180, 100], hidden: true}
"""


@pytest.fixture
def folder(home):
    write(home / "tracks" / "open.yaml", OPEN)
    return home / "roaming" / "own" / "open"


def resume(game):
    plan = Plan("open")
    game.app.screens.close_all()
    game.navigator.drive(plan, Choice("free").setup(game.app.stack, plan), keeps_vehicle=False)
    return game.wait(0.1)


@pytest.mark.slow
def test_the_map_travels_only_to_what_was_visited_by_keys_mouse_and_pad(play, plug, folder):
    game = play("graphics.quality=low").start("open")
    far, bearings = game.session.setup.track.places[1], game.driving.roam.explorers[0].bearings
    assert game.press("m").screen == "MapScreen" and len(game.top.places) == 3, "the hidden one is not on it"
    game.press("Right", "Return")
    assert game.screen == "MapScreen" and tuple(bearings.waypoint.xy) == (200, 0)
    game.press("Escape").session.simulation.player_body.place((190, 0, 0))
    assert game.wait(0.4).now.position.x > 180 and bearings.waypoint is None
    game.press("m", "Left", "Return").wait(0.3)
    assert game.screen == "Driving" and abs(game.now.position.x) < 1
    game.press("m").point(*game.top.places[far]).xdotool("click", 1)
    assert game.wait(0.5).now.position.x == pytest.approx(200, abs=1)
    pad = plug.gamepad()
    game.wait(0.1).push(pad, "back", "dpad_left", "face_a").wait(0.3)
    assert game.screen == "Driving" and abs(game.now.position.x) < 1
    game.push(pad, "lstick", "dpad_down", "face_a").wait(0.2)
    assert game.vehicle.spec.kind == "hover"


@pytest.mark.slow
def test_a_called_vehicle_is_owned_and_has_its_tune_and_look(play, folder):
    game = play("graphics.quality=low")
    climber = load_shipped("climber")
    game.app.player.looks.put(climber, Look(colour="pink"))
    game.start("open", "climber").driving.open_tuning()
    game.top._editor.change("mass", 777)
    game.app.screens.close_all()
    game.start("open").press("n")
    offered = {each.vehicle.id for row in game.top._rows for each in row}
    assert offered == set(Belongings(game.app.gui.load_tour()).vehicles()) and "tug" not in offered
    game.press("Return").wait(0.2)
    assert (game.vehicle.id, game.vehicle.spec.mass) == ("climber", 777)
    assert game.session.bodies().looks[game.driving.view.body].colour == "pink"
    assert game.hold(0.6, "BackSpace").wait(0.1).vehicle.id == "coupe"
    game.press("n", "Return").wait(0.3).driving._watch_replay()
    assert game.wait(1.0).top._view.vehicle.id == "climber"


@pytest.mark.slow
def test_only_a_shipped_track_pays_and_a_find_stays_found_when_it_moves(play, folder, home, monkeypatch):
    def is_paid():
        ROAM_SAVES.finish()
        return Belongings(game.app.gui.load_tour()).owns(Prize.of("paint.sage"))

    game = play("graphics.quality=low")
    script = read_script(write(home / "go.csv", "t,accelerate\n0,1\n9,1\n"))
    game.start("open", options=RunOptions(script)).until(lambda: game.now.position.y > 14)
    game.start("open").xdotool("keydown", "w")
    assert not game.driving.roam.atlas.done and game.now.position.y < 1
    game.until(lambda: game.driving.roam.atlas.done).xdotool("keyup", "w")
    assert not is_paid()
    write(home / "tracks" / "open.yaml", OPEN.replace("Gem", "Jewel").replace("[0, 12]", "[50, 90]"))
    monkeypatch.setattr("game.app.roaming.roam.is_shipped", lambda track: True)
    assert [each.spec.name for each in resume(game).driving.roam.atlas.done] == ["Jewel"] and is_paid()


@pytest.mark.slow
def test_the_place_the_vehicle_the_hour_and_the_finds_outlast_a_kill(play, folder, home):
    game, file = play("graphics.quality=low"), folder / "left-off.json"
    write(home / "tracks" / "open.yaml", OPEN + "spawn: {at: [2, 12]}\n")
    small = "--set", "graphics.quality=low", "--set", "graphics.size=[480, 270]"
    with process("--track", "open", "--vehicle", "runner", *small) as other:
        deadline = time.monotonic() + 120
        while not (file.exists() and json.loads(file.read_text())["day_clock"] >= 2):
            assert time.monotonic() < deadline and other.poll() is None
            time.sleep(0.1)
        other.kill()
    write(home / "tracks" / "open.yaml", OPEN)
    resume(game)
    assert (game.vehicle.id, *game.now.position.xy) == (
        "runner",
        pytest.approx(2, abs=0.3),
        pytest.approx(12, abs=0.3),
    )
    assert game.session.setup.day_start >= 2 and Discoveries(folder, []).has("done", "gem")

    game.app.screens.close_all()
    ROAM_SAVES.finish()
    write(folder / "visited.far.json", "\0\0")
    for changes in (
        {"vehicle": "gone", "kind": "walker"},
        {"vehicle": "coupe", "kind": "car", "place": [170, 0, 40, 0]},
    ):
        write(file, json.dumps({"place": [170, 0, 0, 0], "day_clock": 99} | changes))
        resume(game)
        assert (game.vehicle.id, round(game.now.position.x), game.session.setup.day_start) == (
            "coupe",
            200,
            99,
        )
        game.app.screens.close_all()
        ROAM_SAVES.finish()
    game.title()


@pytest.mark.parametrize(
    ("text", "kept", "is_replaced"),
    [
        (
            '{"vehicle": "dart", "place": [1, "x"], "day_clock": 5, "later": 1}',
            LeftOff(vehicle="dart", day_clock=5),
            True,
        ),
        ('{"place": [1, 2, NaN, 0], "day_clock": 1e99, "version": "x"}', LeftOff(), True),
        ('{"vehicle": "da', LeftOff(), True),
        ("[" * 100_000, LeftOff(), True),
        ('{"version": 2, "vehicle": "dart"}', LeftOff(), False),
    ],
    ids=range(5),
)
def test_a_bad_file_loses_nothing_else(folder, text, kept, is_replaced):
    Discoveries(folder, []).note("done", "Gem / 1")
    path = write(folder / "left-off.json", text)
    file = LeftOffFile(folder, [])
    assert file.saved == kept
    file.save(LeftOff(vehicle="tug"))
    assert (LeftOffFile(folder, []).saved.vehicle == "tug") == is_replaced == (path.read_text() != text)
    assert [Discoveries(folder, []).has("done", key) for key in ("Gem / 1", "gem-1")] == [True, False]


def test_the_islands_things_are_counted_without_building_it(home):
    things = Plan("island").spec.challenges
    Discoveries(home / "roaming" / "island", []).note("done", things[3].id)
    assert island_count() == (1, len(things))


@pytest.mark.slow
def test_a_guest_finds_things_and_calls_a_vehicle_in_the_window(play, folder):
    game, plan = play("graphics.quality=low").title(), Plan("open")
    series = Series([Fixture(plan, solo(plan.outline(False), load_shipped("coupe")))])
    host = Host(Network(), ("127.0.0.1", 0), series, HostOptions(starts_with=1))

    def until(condition):
        game.on_disk(lambda: host.update() or condition())

    try:
        game.navigator.join_game(host.own_address)
        until(lambda: host.may_start)
        host.start(plan.build(False))
        until(lambda: game.screen == "OnlinePlay" and game.driving.race.shown_tick > 0)
        game.xdotool("keydown", "w")
        until(lambda: game.driving.roam.atlas.done)
        game.xdotool("keyup", "w")
        assert game.press("n").screen == "CallMenu" and not game.top.pauses
        game.press("Return")
        until(lambda: game.play_screen.views[0].vehicle.id == "climber")
    finally:
        host.close()
    assert Discoveries(folder, []).has("done", "gem") and not (folder / "left-off.json").exists()


@pytest.mark.slow
def test_a_found_vehicle_is_unveiled_once_and_a_pad_still_reaches_tuning(play, plug, home, monkeypatch):
    write(home / "tracks" / "open.yaml", OPEN.replace("reward: paint.sage", "reward: vehicle.tug"))
    monkeypatch.setattr("game.app.roaming.roam.is_shipped", lambda track: True)
    game = play("graphics.quality=low").start("open")
    game.xdotool("keydown", "w")
    game.until(lambda: game.screen == "Unveiling").xdotool("keyup", "w")
    tick = game.session.simulation.tick
    assert game.press("a").top.vehicle.id == "tug" and game.session.simulation.tick == tick
    assert game.press("Return").wait(0.3).screen == "Driving"
    pad = plug.gamepad()
    assert game.wait(0.1).push(pad, "start").choose("Tuning", pad=pad).screen == "LiveTuning"


@pytest.mark.slow
@pytest.mark.parametrize(("height", "is_told"), [(2, True), (6, False)])
def test_a_walker_that_stands_at_a_ledge_is_told_to_take_a_run_at_it(play, home, height, is_told):
    ledge = f"props: [{{kind: platform, at: [0, 9], size: [20, 10, {height}]}}]\n"
    write(home / "tracks" / "open.yaml", OPEN.replace("[0, 12]", "[90, 12]") + ledge)
    game, said = play("graphics.quality=low").start("open", "walker"), []
    game.driving.view.hud.announce = lambda title, detail="", *more: said.append(detail)
    game.hold(2.5, "w")
    assert game.now.position.y < 4 and any("Back away" in each for each in said) == is_told


@pytest.mark.slow
def test_in_a_split_screen_each_seats_key_opens_and_closes_the_map_and_the_calls(play, folder):
    game, plan = play("graphics.quality=low").start("open"), Plan("open")
    series = Series([Fixture(plan, solo(plan.outline(False), load_shipped("coupe")))])
    game.navigator.play_together(series, "split")
    game.wait(0.1).press("space", "Return", "space", "Return").wait(0.1)
    for key, screen in ("m", "MapScreen"), ("1", "MapScreen"), ("n", "CallMenu"), ("2", "CallMenu"):
        assert game.press(key).screen == screen
        assert game.press(key).wait(0.1).screen == "SplitPlay"
    game.press("2", "Return").wait(0.2)
    assert [view.vehicle.spec.kind for view in game.play_screen.views] == ["walker", "car"]
