"""Runs the manual's examples as they are printed."""

import json
import os
import re
import subprocess
import sys

import pytest
import yaml

from game.config.car import CarSpec
from game.config.tracks.surfaces import SURFACES
from game.config.tracks.track import PointSpec, TrackSpec
from game.files.document import merged, to_yaml
from game.track.themes import THEMES
from tests.commands import ROOT, rows_of, sidestep, write
from tests.physics.bare_world import BareWorld


def blocks(page, languages):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return [
        (language, body)
        for language, body in re.findall(r"```(\w*)\n(.*?)```", text, re.S)
        if language in languages
    ]


PLAY_THE_EXAMPLE = """
import json
from example import Game

game = Game()
game.clock.mode = game.clock.M_non_real_time
game.clock.dt = 1 / 30
for key, frames in (("arrow_up", 75), ("arrow_right", 5), ("space", 10), ("space-up", 20)):
    game.messenger.send(key)
    for _ in range(frames):
        game.task_mgr.step()
reading, seen = game.car.reading(), game.car.path.get_pos(game.cam)
print(json.dumps({
    "state": reading.state,
    "position": list(reading.position),
    "model": list(game.car.path.get_child(0).get_bounds().get_center()),
    "in_view": bool(game.camLens.make_bounds().contains(seen)) and seen.length() < 20,
}))
"""


def test_the_showbase_example_drives_and_drifts(display, tmp_path):
    write(tmp_path / "example.py", blocks("controllers.md", ["python"])[0][1])
    environment = os.environ | {"DISPLAY": display, "PYTHONPATH": str(ROOT)}
    command = [sys.executable, "-c", PLAY_THE_EXAMPLE]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stderr
    found = json.loads(done.stdout.splitlines()[-1])
    assert (found["state"], found["in_view"]) == ("drift", True)
    assert found["position"][0] > 3 and found["position"][1] > 20
    assert found["model"] == pytest.approx([0, 0, 0], abs=0.01)


def test_the_examples_of_specs_and_masks_do_what_they_say():
    names = {}
    for _, code in blocks("controllers.md", ["python"])[1:]:
        exec(code, names)
    spec = names["car"].spec
    assert (spec.mass, spec.max_force, spec.drift.angle) == (1100, 25000, 45)
    assert (spec.pid.omega.kp, spec.pid.omega.limit) == (14, CarSpec().pid.omega.limit)
    world = BareWorld()
    world.bullet.attach(names["lake"])
    world.add(names["tripod"]).input_strafe = 1
    wading = world.run(3)[-1]
    assert wading.water_depth == pytest.approx(0.3, abs=0.02)
    assert len(wading.supports) == 3 and 5 < wading.velocity.x < 6


@pytest.mark.parametrize(
    ("page", "wanted"),
    [
        ("vehicles.md", ["barge: Barge, a car", "Drift angle +4[45]°", "spider: Spider", "Sag +0.0 cm"]),
        ("courses.md", [r"rough route.*\n +walker +finishes", r"water route.*\n +hover +finishes"]),
        ("pieces.md", ["car +finishes", "walker +finishes", "hover +finishes"]),
        ("tracks.md", ["car +finishes", "hover +finishes"]),
    ],
)
@pytest.mark.slow
def test_the_walk_throughs(page, wanted):
    printed, path = "", None
    for language, body in blocks(page, ["sh", "yaml"]):
        if language == "yaml":
            edits, data = yaml.safe_load(body), yaml.safe_load(path.read_text("utf-8"))
            data = {key: value for key, value in merged(data, edits).items() if edits.get(key, 1) is not None}
            write(path, to_yaml(data))
        else:
            result = sidestep(*body.split()[1:])
            assert result.code == 0, result.err
            printed, path = printed + result.out, result.path if result.path.is_file() else path
    if language == "yaml":
        # Examples that follow the last command must make a good file too.
        assert sidestep("check", path).code == 0
    assert all(re.search(each, printed) for each in wanted) and not re.search("Warning|fails", printed)


def test_the_script_drifts_and_the_tune_loads(tmp_path):
    script = write(tmp_path / "drift.csv", blocks("settings.md", ["csv"])[0][1])
    sidestep("simulate", "--track", "flat", "--script", script, "--telemetry", tmp_path / "out.csv")
    assert rows_of(tmp_path / "out.csv")[-1]["state"] == "drift"
    tune = write(tmp_path / "long.yaml", blocks("tuning.md", ["yaml"])[0][1])
    assert re.search("Drift angle +4[56]°", sidestep("check", tune).out)


def test_the_example_cup_is_sound(home):
    write(home / "cups" / "club.yaml", blocks("tour.md", ["yaml"])[0][1])
    assert "club.docks-drift" in sidestep("check", "club").out


def test_the_page_on_tracks_names_every_key_theme_and_surface():
    named = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "tracks.md").read_text("utf-8")))
    assert {*TrackSpec.model_fields, *PointSpec.model_fields, *THEMES, *SURFACES} - named == set()


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / file if file else page
            assert target.exists() and (not anchor or anchor in anchors(target)), (
                f"{page.name}: {file}#{anchor}"
            )


@pytest.mark.slow
def test_the_bot_and_the_environment_of_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (_, bot), (_, episode) = blocks("bots.md", ["python"])
    run = "--track", "docks", "--seconds", 3, "--telemetry", "out.csv"
    assert sidestep("simulate", *run, "--driver", write(tmp_path / "mine.py", bot)).err == ""
    assert float(rows_of(tmp_path / "out.csv")[-1]["speed"]) == pytest.approx(14, abs=1)
    exec(episode, {})
    assert "Verified: 600 ticks" in sidestep("replay", "episode.replay", "--verify").out
