import math
import os
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image

from game.app.crash import write_report
from game.config.symbols import spelled
from game.profile.contest import Void
from game.replay.replay_file import read_replay
from game.replay.replay_store import stored_replays
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.replay.telemetry import Telemetry
from tests.commands import ROOT, program, rows_of, sidestep, write

SCRIPT = "t,accelerate,steering\n0,1,0\n1.5,0,1\n1.8,1,1\n3,1,-1\n"


@pytest.mark.slow
def test_drives_gets_out_walks_to_the_walker_strafes_and_changes_camera(play):
    game = play().start("playground")
    simulation = game.app.last_run.simulation
    start, walker = game.now.position, simulation.roster.bodies[1]
    game.hold(0.5, "w")
    assert game.now.forward_speed > 3
    game.xdotool("keydown", "s")
    game.until(lambda: game.now.forward_speed < 0.6).xdotool("keyup", "s")
    game.wait(0.5).hold(1, "f")
    assert simulation.racers[0].seat is None, "holding the key must act once"
    assert (game.now.position - start).length() < 10

    def bearing():
        way = game.now.rotation.conjugate().xform(walker.pose().position - game.now.position)
        return math.degrees(math.atan2(way.x, way.y))

    for _ in range(60):
        if simulation.rules.seat_in_reach(simulation.racers[0]) == (1, 0):
            break
        game.hold(0.2, "w") if abs(bearing()) < 25 else game.hold(0.15, "d" if bearing() > 0 else "a")
    game.press("f")
    assert simulation.player_body is walker
    game.hold(1, "q")
    assert game.now.velocity.dot(game.now.rotation.get_right()) < -3
    game.press("c")
    assert game.app.settings.camera.mode == "race"


@pytest.mark.parametrize("lift", [0.0, 0.3])
def test_a_lift_on_the_keyboard_starts_a_drift_even_within_one_frame(play, lift):
    game = play().start(speed=18)
    game.xdotool("keydown", "w", "a")
    game.wait(0.5).xdotool("keyup", "w")
    assert game.now.state == "grip"
    game.wait(lift).xdotool("keydown", "w")
    game.wait(1).xdotool("keyup", "w", "a")
    assert game.now.slip > 20


def test_a_tap_steers_a_little_and_a_hold_all_the_way(play):
    game = play().start(speed=15).press("d")
    tapped = max(each.steering for (each,) in game.session.run.all_controls_since(0))
    assert 0.1 < tapped < 0.5
    game.hold(0.4, "Right")
    assert max(each.steering for (each,) in game.session.run.all_controls_since(0)) == 1


@pytest.mark.slow
def test_the_hash_is_that_of_simulate_at_any_frame_rate(play, tmp_path):
    script = write(tmp_path / "run.csv", SCRIPT)
    wanted = sidestep("simulate", "--track", "flat", "--script", script, "--json").json["state_hash"]
    game, chance = play(), np.random.default_rng(1)
    for frame in (lambda: 1 / 30, lambda: 1 / 60, lambda: 1 / 144, lambda: chance.uniform(0.001, 0.2)):
        game.start(options=RunOptions(read_script(script), ticks=360)).app.screens.running = True
        for _ in range(600):
            if game.app.screens.running:
                game.app.frame(frame())
        assert game.session.simulation.state_hash() == wanted


@pytest.mark.slow
def test_the_program_writes_its_outputs_and_the_replay_plays(display, tmp_path):
    script, shot = write(tmp_path / "run.csv", SCRIPT), tmp_path / "shot.png"
    outputs = ("--screenshot", shot, "--telemetry", tmp_path / "t.csv", "--record", tmp_path / "r.replay")
    played = program("--script", script, "--camera", "race", "--json", *outputs, DISPLAY=display).json
    assert played["state_hash"] == sidestep("simulate", "--script", script, "--json").json["state_hash"]
    last = rows_of(tmp_path / "t.csv")[-1]
    assert 3 < math.dist(*([float(last[prefix + axis]) for axis in "xyz"] for prefix in ("", "camera_"))) < 14
    picture = Image.open(shot)
    assert picture.size == (1280, 720) and len(picture.getcolors(1 << 24)) > 5000
    assert sidestep("replay", tmp_path / "r.replay", "--verify").code == 0
    assert program("replay", tmp_path / "r.replay", "--seconds", 0.2, DISPLAY=display).code == 0


@pytest.mark.slow
def test_it_says_what_is_missing(display):
    assert "no display" in program("--seconds", 1, DISPLAY="").err
    old = program("--seconds", 1, DISPLAY=display, MESA_GL_VERSION_OVERRIDE="2.1")
    assert old.code == 2 and "OpenGL 3.2" in old.err
    silent = program("--track", "flat", "--seconds", 0.5, DISPLAY=display, ALSOFT_DRIVERS="none-such")
    assert silent.code == 0 and silent.err.count("no sound device") == 1


@pytest.mark.slow
def test_rewind_goes_back_ten_seconds_and_the_telemetry_stays_a_script(play, tmp_path):
    telemetry = Telemetry(tmp_path / "t.csv", ("a", "b", "c", "d"))
    game = play().start(options=RunOptions(telemetry=telemetry)).hold(12, "w")
    simulation, before = game.session.simulation, game.session.simulation.tick
    game.hold(5.5, "BackSpace")
    assert before - simulation.tick > 1200 and game.session.contest.void is Void.REWOUND
    game.hold(0.5, "w", "d")
    telemetry.close()
    again = sidestep("simulate", "--track", "flat", "--script", tmp_path / "t.csv", "--json").json
    assert again["state_hash"] == simulation.state_hash()


def test_losing_focus_pauses_and_releases_every_key(play):
    game = play().start()
    game.xdotool("keydown", "w")
    game.wait(0.3).xdotool(
        "windowfocus",
        subprocess.check_output(["xdotool", "search", "--maxdepth", "0", ""], text=True).strip(),
    )
    game.xdotool("mousemove", 1279, 719)
    game.wait(0.2).xdotool("keyup", "w")
    tick = game.session.simulation.tick
    assert game.wait(0.2).screen == "Pause" and game.session.simulation.tick == tick
    game.xdotool("windowfocus", game.window_id)
    assert game.press("Escape").wait(0.2).screen == "Driving" and game.now.throttle == 0


def test_a_minimised_game_pauses_and_rests(play):
    game = play().start(speed=20)
    game.xdotool("windowunmap", "--sync", game.window_id)
    game.until(lambda: game.app.window.minimised).wait(0.2)
    tick = game.session.simulation.tick
    assert game.wait(0.3).screen == "Pause" and game.session.simulation.tick == tick
    game.xdotool("windowmap", "--sync", game.window_id, "windowfocus", "--sync", game.window_id)
    game.until(lambda: not game.app.window.minimised)
    assert game.press("Escape").wait(0.2).screen == "Driving" and game.session.simulation.tick > tick


def test_a_pad_is_analogue_rumbles_and_pauses_when_pulled(play, plug):
    game, pad = play().start(speed=20), plug.gamepad()
    game.wait(0.1)
    pad.move(right_trigger=0.5, left_x=0.1)
    controls = game.wait(0.1).session.simulation.racers[0].controls
    assert controls.accelerate == pytest.approx(0.5, abs=0.03) and controls.steering == 0
    assert spelled(game.app.inputs.label("interact")) == "Y"
    pad.move(left_x=1.0)
    game.push(pad, "face_a").wait(0.6)
    assert game.now.state == "drift" and pad.motors[1] > 0
    pad.unplug()
    assert game.wait(0.1).screen == "Pause"


def test_a_saved_file_applies_and_a_bad_one_keeps_the_last_good(play, home, capsys):
    vehicle = sidestep("new", "vehicle", "mine", "--from", "coupe").path
    game = play().start(vehicle="mine")
    write(home / "settings.yaml", "camera: {mode: fixed}")
    game.on_disk(lambda: game.app.settings.camera.mode == "fixed")
    vehicle.write_text(vehicle.read_text("utf-8").replace("mass: 1480", "mass: 1000"), "utf-8")
    game.on_disk(lambda: game.session.simulation.player_body.body.mass == pytest.approx(1000))
    write(home / "settings.yaml", "camera: {mode: fxed}")
    game.on_disk(lambda: "Did you mean 'fixed'" in capsys.readouterr().err)
    write(vehicle, "mass: heavy")
    game.on_disk(lambda: "mass is 'heavy'" in capsys.readouterr().err)
    assert game.app.settings.camera.mode == "fixed" and game.vehicle.spec.mass == 1000


@pytest.mark.slow
def test_an_error_while_the_window_opens_leaves_a_log_and_does_not_abort(display, home):
    broken = "import game.view.text.glyphs as f, game.cli.main as cli; f.FONTS = None; exit(cli.main())"
    command, environment = [sys.executable, "-c", broken], os.environ | {"DISPLAY": display}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=200)
    (log,) = home.glob("logs/*")
    assert done.returncode == 1 and str(log) in done.stderr


def test_an_unexpected_error_leaves_a_log_and_the_replay(play, home):
    game = play().start().hold(1, "w")
    words = write_report(ZeroDivisionError("oops"), game.app)
    (log,), (replay,) = home.glob("logs/*"), stored_replays()
    assert str(log) in words and str(replay) in words and "oops" in log.read_text()
    assert read_replay(replay).header.ticks == game.session.simulation.tick


@pytest.mark.parametrize("quality", ["low", "medium", pytest.param("high", marks=pytest.mark.slow)])
def test_every_quality_draws_and_survives_a_resize(play, quality, tmp_path):
    game = play(f"graphics.quality={quality}").start("playground")
    game.xdotool("windowsize", game.window_id, 640, 180)
    game.wait(0.2).app.window.save_screenshot(tmp_path / "shot.png")
    pixels = np.asarray(Image.open(tmp_path / "shot.png"), float)
    red, green, blue = pixels[120:150, 310:330].mean(axis=(0, 1))
    assert pixels.shape == (180, 640, 3) and red > green > blue * 0.9, "the orange coupe is in the middle"
    assert pixels[:8, :200, 2].mean() > 150, "under a bright sky"


@pytest.mark.slow
def test_the_scenery_gets_its_shadows_if_the_window_is_resized_as_a_track_starts(play, tmp_path):
    def sunlit_tarmac():
        game.start("playground").wait(0.5).app.window.save_screenshot(tmp_path / "shot.png")
        return np.median(np.asarray(Image.open(tmp_path / "shot.png"))[135:165, 285:335, 0])

    game = play()
    undisturbed = sunlit_tarmac()
    for size in ((484, 272), (480, 270), (482, 271)):
        game.start("flat").app.stack.change("graphics.size", size)
        assert sunlit_tarmac() == pytest.approx(undisturbed, rel=0.05)


@pytest.mark.parametrize(("quality", "smooth"), [("low", False), ("medium", True), ("high", True)])
@pytest.mark.slow
def test_every_quality_but_low_smooths_the_edges_of_painted_lines(play, quality, smooth, tmp_path):
    play(f"graphics.quality={quality}").start("playground").app.window.save_screenshot(tmp_path / "shot.png")
    ground = np.asarray(Image.open(tmp_path / "shot.png"), float)[135:165, 285:335, 1]
    shares = (ground - np.median(ground)) / (ground.max() - np.median(ground))
    partly_covered = ((shares > 0.2) & (shares < 0.8)).sum()
    assert (shares > 0.8).sum() > 10
    assert (partly_covered > 20) == smooth, partly_covered


@pytest.mark.parametrize("buttons", [("start", "face_b"), ("back", "face_b"), ("start", "face_a")])
def test_the_button_that_closes_a_menu_does_nothing_on_the_road(play, plug, buttons):
    game, pad = play().start(speed=20), plug.gamepad()
    game.wait(0.1).push(pad, buttons[0])
    pad.button(buttons[1])
    racer = game.wait(0.3).session.simulation.racers[0]
    assert game.screen == "Driving" and not racer.resets and not racer.controls.handbrake


def test_a_reload_keeps_the_tune_and_a_restart_reads_no_broken_file(play, home):
    mine, parked = (sidestep("new", "vehicle", name).path for name in ("mine", "parked"))
    write(home / "tracks" / "lot.yaml", "parked: [{vehicle: parked, at: [9, 0]}]")
    game = play().start("lot", "mine").press("Tab", "Right").choose("Section", "Left")
    game.choose("Weight", "Right").press("Tab")
    mass = game.vehicle.spec.mass
    write(mine, mine.read_text("utf-8").replace("max_force: 20000", "max_force: 9000"))
    write(parked, "mas: 3")
    game.on_disk(lambda: game.vehicle.spec.max_force == 9000)
    assert game.press("Escape").choose("Start over").vehicle.spec.mass == mass > 1480
    game.press("Tab")
    write(mine, "kind: walker")
    game.on_disk(lambda: game.vehicle.spec.kind == "walker")
    assert game.press("Tab").choose("Undo").vehicle.spec.kind == "walker"


def test_a_model_that_will_not_load_is_told_and_stood_in_for(play, home, capsys):
    model = sidestep("new", "vehicle", "mine").path.with_name("coupe.glb")
    model.write_bytes(model.read_bytes().replace(b'"VEC3"', b'"VEC9"'))
    assert play().start(vehicle="mine").hold(0.5, "w").now.speed > 1
    assert "stock model stands in" in capsys.readouterr().err


def test_trying_it_again_just_after_a_full_rewind_is_harmless_at_any_frame_rate(play):
    game = play().start(speed=15).hold(1.5, "w")
    game.xdotool("keydown", "BackSpace")
    game.wait(1.5).xdotool("keyup", "BackSpace")
    game.app.frame(0.001)
    game.xdotool("key", "t")
    game.app.frame(0.001)
    assert game.screen == "Driving" and game.session.simulation.tick < 6 and game.app.toasts
