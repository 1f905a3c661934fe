import shutil
import subprocess

import pytest

from game.config.symbols import spelled
from game.config.tunes import read_tune, tune_files
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.ui.style import clock_text
from game.ui.tuning.pages import pages_of
from game.ui.tuning.panel import ROW_WIDTH
from game.ui.widgets.canvas import Box
from game.ui.widgets.fonts import fitted, text_width, wrapped
from game.ui.widgets.menu import label_room
from tests.commands import sidestep, write
from tests.driving import CARS, HOVERS, WALKERS, vehicle
from tests.ui.paint_shop import Shop
from tools.ladder.newcomer import Newcomer

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 200]}]}\n"


@pytest.mark.slow
def test_the_mouse_alone_changes_a_setting_and_it_is_saved(play, home):
    game = play().title()
    game.click_row([row.label for row in game.top.rows()].index("Settings"))
    assert game.screen == "SettingsScreen"
    game.click(game.top.tabs.places[1]).click_row(4, along=0.95).click(game.app.gui.back_button)
    assert game.screen == "Title"
    assert sidestep("settings", "--json").json["camera.mode"] == {
        "value": "race",
        "source": str(home / "settings.yaml"),
    }
    assert "damping" not in (home / "settings.yaml").read_text()


@pytest.mark.slow
def test_a_pad_alone_starts_a_race_and_starts_it_over(play, plug):
    game, pad = play(), plug.gamepad()
    game.title().choose("Events", pad=pad).push(pad, "rshoulder", "face_a", "face_a")
    simulation = game.app.last_run.simulation
    assert (game.screen, simulation.setup.mode, len(simulation.racers)) == ("Driving", "race", 8)
    assert game.push(pad, "start").screen == "Pause"
    assert game.push(pad, "dpad_down", "face_a").app.last_run.simulation.world is simulation.world
    assert game.screen == "Driving" and game.app.last_run.simulation is not simulation


def test_keys_and_pedals_are_rebound_in_the_menu(play, plug):
    game = play().start()
    game.press("Escape").choose("Settings").press("x", "x").choose("Keys and buttons").press("Return", "r")
    wheel = plug.wheel()
    game.wait(0.1).press("Right", "Return")
    wheel.axis(2, -0.2)
    game.wait(0.2).press("Escape", "Escape", "Escape")
    saved = sidestep("settings", "--json").json
    assert saved["controls.bindings.accelerate.keys"]["value"] == ["r", "arrow_up"]
    assert saved["controls.bindings.reset.keys"]["value"] == ["w"], "no action is left without a key"
    assert game.session.simulation.racers[0].controls.accelerate == pytest.approx(0.6, abs=0.03)


@pytest.mark.skipif(not shutil.which("setxkbmap"), reason="needs setxkbmap")
def test_prompts_show_the_keys_of_an_azerty_board(play):
    subprocess.run(["setxkbmap", "fr"], check=True)
    try:
        game = play().start().hold(0.5, "z")
        assert game.now.speed > 1
        assert spelled(game.app.inputs.labels("accelerate", "left")) == "Z Q"
    finally:
        subprocess.run(["setxkbmap", "us"], check=True)


def sprint(game):
    game.xdotool("keydown", "w")
    game.until(lambda: game.session.finished, 20).xdotool("keyup", "w")
    return game.press("Return").until(lambda: game.screen == "Results", 2)


def test_a_script_sets_no_record(play, home, tmp_path):
    write(home / "tracks" / "sprint.yaml", SPRINT.replace("200", "130"))
    flat_out = read_script(write(tmp_path / "go.csv", "t,accelerate\n0,1\n"))
    game = play().start("sprint", mode="trial", options=RunOptions(flat_out))
    for _ in range(200):
        game.session.advance(0.1)
    assert game.session.contest.record.medal == "none" and not list(home.glob("records/*"))


@pytest.mark.slow
def test_a_trial_sets_a_record_a_medal_and_a_ghost_and_its_replay_can_be_watched(play, home, tmp_path):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    game = play().start("sprint", mode="trial")
    sprint(game)
    game.on_disk(lambda: game.app.records.medals().get(("sprint", "trial"), "none") != "none")
    game.choose("Watch the replay").wait(0.5).choose("Camera", "Left").hold(0.2, "w").press("F12")
    assert len(list(home.glob("screenshots/*.png"))) == 1
    game.press("Escape").choose("Once more").xdotool("keydown", "w")
    game.wait(4.5)
    simulation = game.session.simulation
    _, ghost = game.session.contest.ghost(simulation.tick)
    assert (ghost.position - game.now.position).length() < 0.1 and game.now.speed > 5
    assert game.session.contest.gap(simulation.racers[0].progress, simulation.tick) == pytest.approx(
        0, abs=0.11
    )
    sprint(game).choose("Keep the replay").choose("Another event")
    assert game.screen == "TrackMenu"
    kept, recent = game.press("Escape").choose("Replays").top.rows()[:2]
    assert (kept.mark, recent.mark) == ("Kept", "")
    assert (kept.label, kept.value) == (recent.label, recent.value) == ("sprint", "Time trial  ·  Coupe")
    assert kept.result == clock_text(game.app.last_run.simulation.racers[0].progress.finish_time) and kept.day


@pytest.mark.slow
def test_the_first_lesson_gives_another_try_and_is_passed_with_real_keys(play):
    game = play().title().choose("School").press("Return")
    first, lesson = game.session, game.driving.scenario.lesson
    game.xdotool("keydown", "w", "d")
    game.until(lambda: game.session is not first, 8).xdotool("keyup", "w", "d")
    assert game.driving.scenario.lesson is lesson and "left the course" in lesson.advice

    pupil, held = Newcomer(game.session.simulation, seed=1), set()
    for _ in range(300):
        throttle, brake, left = pupil.decide()
        keys = {key for key, down in zip("wsad", (throttle, brake, left > 0, left < 0), strict=True) if down}
        for change, names in (("keyup", held - keys), ("keydown", keys - held)):
            if names:
                game.xdotool(change, *names)
        held = keys
        if game.wait(0.05).driving.scenario.lesson.passed:
            break
    game.xdotool("keyup", *"wsad")
    game.until(lambda: game.screen == "SchoolMenu", 3)
    assert [row.value for row in game.top.rows()][:2] == ["Passed", ""]


def test_tuning_works_while_driving_undoes_saves_and_tries_it_again(play, tmp_path):
    game = play().start(speed=15).hold(2, "w", "a").press("F3", "Tab").choose("Grip", "Left")
    simulation = game.session.simulation
    game.press("Left").wait(0.2)
    tuned, stock = simulation.player_body.spec.omega_max, vehicle("coupe").spec.omega_max
    assert tuned > 1.05 * stock and game.now.speed > 5
    game.press("t")
    state, retry = simulation.state_hash(), game.top
    old, new = (max(each["omega"].actual for each in trace) for trace in retry.comparison.traces)
    assert new / old == pytest.approx(tuned / stock, abs=0.04)
    assert game.wait(0.3).screen == "Retry" and simulation.state_hash() == state
    game.press("Escape").choose("Undo").wait(0.2)
    assert simulation.player_body.spec.omega_max == stock
    game.choose("", "Right").choose("Section", "Left").choose("Weight", "Left").choose("", "Right")
    game.press("Right").choose("Save this tune").press("w", "e", "t", "Return")
    tune, changes = read_tune(*tune_files())
    assert (tune.name, list(changes.data)) == ("wet", ["mass"])
    game.choose("Back to stock").wait(0.2)
    assert game.vehicle.spec == vehicle("coupe").spec
    assert game.choose("wet").wait(0.2).vehicle.spec.mass < 1480
    game.session.run.replay().save(tmp_path / "tuned.replay")
    assert sidestep("replay", tmp_path / "tuned.replay", "--verify").code == 0


def test_a_gear_is_dragged_on_its_plot(play):
    game = play().start().press("Tab", "Right", "Down", "Right", "Right")
    x, y = game.top.panel.plots.handles["gear", 3]
    game.point(x, y).xdotool("mousedown", 1)
    game.wait(0.1).point(x - 30, y).wait(0.2).xdotool("mouseup", 1)
    assert 1.2 < game.vehicle.spec.gearbox.ratios[3] < 1.45


@pytest.mark.parametrize("name", ["coupe", "climber", "hover"])
@pytest.mark.slow
def test_every_page_of_tuning_draws_and_every_slider_moves(play, name):
    game = play().start(vehicle=name).press("F3", "Tab", "Right", "Down")
    tuning = game.top
    for _ in pages_of(vehicle(name).spec):
        for row in tuning.rows():
            if row.drag:
                row.drag(0.4)
        game.wait(0.1).press("Right")
    game.press("Up", "Right").on_disk(lambda: len(tuning.rows()) > 8)
    assert any(row.label == "Top speed" for row in tuning.rows())
    assert game.vehicle.spec.mass != vehicle(name).spec.mass


@pytest.mark.parametrize("name", [*CARS, *WALKERS, *HOVERS])
def test_every_tunable_has_a_range_and_a_line_on_what_it_does(name):
    entries = [declared for page in pages_of(vehicle(name).spec).values() for declared, _ in page]
    assert len(entries) > 40 and all(each.description for each in entries)
    assert all(each.low <= each.value <= each.high for each in entries if each.low is not None)


@pytest.mark.parametrize("name", [*CARS, *WALKERS, *HOVERS])
def test_every_label_of_tuning_fits_beside_its_slider(name):
    room = label_room(Box(0, 0, ROW_WIDTH, 30))
    labels = [f"{label} •" for page in pages_of(vehicle(name).spec).values() for _, label in page]
    assert [label for label in labels if fitted(label, 16, room) != label] == []


def test_text_stays_text_and_fits():
    odd = "\x01red\x01 a\x00b \u202e 漢字 " + "x" * 300
    assert all(text_width(line, 16) <= 200 for line in wrapped(odd, 16, 200))
    assert text_width(fitted(odd, 20, 150), 20) <= 150


@pytest.mark.slow
def test_a_medal_is_kept_when_the_track_is_saved_under_the_results(play, home, tmp_path):
    track = write(home / "tracks" / "sprint.yaml", SPRINT.replace("200", "130"))
    game = play().start("sprint", mode="trial")
    run = sprint(game).session.run
    write(track, SPRINT)
    game.on_disk(lambda: game.session.run is not run)
    assert game.wait(0.2).screen == "Driving" and game.app.records.medals()["sprint", "trial"] != "none"


@pytest.mark.slow
def test_the_event_menu_saves_only_choices_and_sees_a_mended_file(play, home):
    write(home / "settings.yaml", "player: {vehicle: walker}")
    track = write(home / "tracks" / "docks.yaml", "main: [")
    game = play().title().choose("Events").press("Return")
    assert game.top.rows()[0].act is None
    write(track, SPRINT)
    game.on_disk(lambda: game.top.rows()[0].act)
    shop = Shop(game.choose("Paint"))
    shop.click(("swatch", "red"))
    game.press("Escape", "Escape", "Escape")
    saved = sidestep("settings", "--json").json
    assert (saved["player.vehicle"]["value"], shop.saved.colour) == ("walker", "red")


@pytest.mark.slow
def test_the_events_menu_goes_by_place_with_keys_and_with_the_mouse(play, home):
    for name in "abcd":
        write(home / "tracks" / f"{name}.yaml", SPRINT)
    game = play().title()
    game.navigator.choose_event()
    menu = game.wait(0.1).top
    assert (menu.place.name, menu.track) == ("Docks", "docks")
    assert game.press("Left").top.place.name == "Playground", "the roads lead on to the next place"
    assert game.press("Up", "Right", "Right").top.track == "pass"

    def point_at(row, column):
        cell = menu.grid.places[row][column]
        return game.point(cell.centre_x, cell.centre_y)

    assert point_at(1, -1).top.track == "pass", "passing over a place does not choose it"
    game.xdotool("click", 1)
    assert game.wait(0.1).top.place[::2] == ("Yours", list("abcd"))
    game.xdotool("click", 5)
    assert game.wait(0.1).top.track == "d"
    point_at(2, -1).xdotool("click", 1)
    assert (game.wait(0.1).screen, menu.draft.choice.track) == ("VehicleMenu", "d")
