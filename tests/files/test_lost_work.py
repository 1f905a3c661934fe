"""A full disk, a backup or a second game loses nothing."""

import os

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.config.settings_stack import SettingsStack
from game.config.tunes import keep_working_tune, read_tune, save_tune, tune_files, working_tune
from game.files.errors import InputError
from game.files.retries import retry_saves
from game.files.storage import write_atomically
from game.physics.controls import RELEASED
from game.profile.records import Record, Records
from game.profile.tour.progress import Tour
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.replay_store import store_recent_replay, stored_replays
from game.replay.run import Run
from game.track import load_track
from game.track.editing.draft import open_track, unsaved_drafts
from game.track.editing.values import with_value
from tests.commands import refusal, sidestep, write
from tests.driving import vehicle
from tests.profile.test_tour import SPRINT, finish

SHORT = ("simulate", "--track", "flat", "--seconds", 1)
COMMENTED = """\
# Mine, since the spring.
camera:
  mode: race   # I get seasick otherwise
  # damping: 9
audio: {music: 0.20}  # quiet
# The end.
"""


@pytest.mark.parametrize("option", ["--record", "--telemetry"])
def test_a_file_and_its_hard_linked_backup_outlive_a_full_disk(tmp_path, full_disk, option):
    path = write(tmp_path / "out" / "file", old := "old " * 500)
    os.link(path, backup := tmp_path / "backup")
    with full_disk():
        assert "cannot be written" in refusal(*SHORT, option, path)
    assert path.read_text() == old and list(path.parent.iterdir()) == [path]
    assert sidestep(*SHORT, option, path).code == 0
    assert path.read_bytes() != old.encode() and backup.read_text() == old


def test_a_file_that_windows_will_not_replace_stays_whole(tmp_path, monkeypatch):
    def held_open(*_):
        raise PermissionError(13, "Access is denied")

    path = write(tmp_path / "file", "old")
    monkeypatch.setattr(type(path), "replace", held_open)
    with pytest.raises(InputError, match="Access is denied"):
        write_atomically(path, "new")
    assert path.read_text() == "old"


def test_a_private_file_stays_private(tmp_path):
    (path := write(tmp_path / "file", "old")).chmod(0o600)
    mode = path.stat().st_mode
    write_atomically(path, "new")
    assert path.stat().st_mode == mode


def test_a_run_that_cannot_start_leaves_the_earlier_telemetry(tmp_path):
    track = write(tmp_path / "lot.yaml", "parked: [{at: [9, 0], vehicle: nothing}]")
    path = write(tmp_path / "out.csv", "old")
    assert "nothing" in refusal("simulate", "--track", track, "--telemetry", path)
    assert path.read_text() == "old"


def test_what_could_not_be_saved_is_saved_once_there_is_room(full_disk):
    stack, notices = SettingsStack(), []
    event = (tour := Tour(notices)).cups[0].events[0]
    with full_disk():
        Records(notices).submit("a", Record(track="docks", mode="race", vehicle="coupe", time=70))
        tour.submit(event, finish(event, 2))
        notices += stack.save({"camera.mode": "high"}) + stack.save({"hud.scale": 1.2})
        retry_saves()
    assert len(notices) == 3 and Records([]).best("a") is None
    retry_saves()
    saved = SettingsStack().settings
    assert (saved.camera.mode, saved.hud.scale) == ("high", 1.2)
    assert Records([]).best("a").time == 70 and Tour([]).best(event).place == 2


def test_the_replays_of_runs_that_ended_on_a_full_disk_are_stored_once_there_is_room(full_disk):
    run = Run(Simulation(solo(load_track("flat"), vehicle("coupe"))))
    with full_disk():
        for _ in range(2):
            run.step(RELEASED)
            assert "keeps trying" in store_recent_replay(run.replay())[0]
    assert not stored_replays()
    retry_saves()
    assert {read_replay(path).header.ticks for path in stored_replays()} == {1, 2}


def seeds_kept():
    return {unsaved.data["seed"] for unsaved in unsaved_drafts([]).values()}


def draw(draft, seed):
    draft.change(with_value(draft.data, ("seed",), seed))
    draft.keep_a_copy()


def test_the_editors_copy_is_made_when_there_is_room_again(home, full_disk):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    draw(draft := open_track("sprint"), 1)
    with full_disk(), pytest.raises(InputError):
        draw(draft, 2)
    assert seeds_kept() == {1}
    draft.keep_a_copy()
    assert seeds_kept() == {2}


@pytest.mark.slow
def test_the_editor_is_not_left_for_later_until_the_work_is_stored(home, play, full_disk):
    write(home / "tracks" / "sprint.yaml", f"theme: plain\n{SPRINT}")
    game = play()
    game.navigator.edit(draft := open_track("sprint"))
    game.wait(0.1)
    with full_disk():
        draft.change(with_value(draft.data, ("seed",), 5))
        game.press("Escape").choose("Main menu").choose("Leave it for later")
        assert game.screen == "EditorScreen" and not seeds_kept()
    game.press("Escape").choose("Main menu").choose("Leave it for later")
    assert game.screen != "EditorScreen" and seeds_kept() == {5}


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow], max_examples=15)
@given(st.lists(st.integers(0, 2), max_size=6))
def test_editors_that_resume_one_copy_each_keep_their_own_work(home, turns):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    for copy in unsaved_drafts([]):
        copy.unlink()
    draw(open_track("sprint"), 1)
    editors = [open_track("sprint") for _ in range(3)]
    for seed, turn in enumerate(turns, 2):
        draw(editors[turn], seed)
    for editor in editors:
        editor.keep_a_copy()
    assert seeds_kept() == {editor.data["seed"] for editor in editors}


def test_saving_a_setting_changes_only_its_own_line(home):
    path = write(home / "settings.yaml", f"version: 1\n{COMMENTED}")
    assert SettingsStack().save({"camera.mode": "high"}) == []
    assert path.read_text() == f"version: 1\n{COMMENTED}".replace("race", "high")


@pytest.mark.parametrize(
    "text",
    [
        COMMENTED,
        "# Only a note.\n",
        "camera.mode: race  # dotted\nCamera:\n  Damping: 9  # capitals\n",
        "camera: {mode: race}  # sound\nhud: {scale: 99}  # mended\n",
        "vehicle: {mass: 900}  # light\r\ncontrols: {bindings: {camera: {keys: [k]}}}  # mine\r\n",
    ],
)
def test_saving_settings_keeps_every_comment_and_value(home, text):
    path = write(home / "settings.yaml", text)
    stack = SettingsStack(mend=True)
    assert stack.save({"camera.mode": "high", "graphics.size": (800, 600)}) == []
    assert stack.save({"controls.bindings.reset.keys": ("p",)}) == []
    again, written = SettingsStack(), path.read_text()
    assert again.settings == stack.settings and again.settings.camera.mode == "high" and not again.notices
    assert [each.data for each in again.vehicle_changes] == [{"mass": "900"}] * ("vehicle" in text)
    assert all(line[line.index("#") :] in written for line in text.splitlines() if "#" in line)
    assert "race" not in written


@pytest.mark.slow
def test_a_tune_with_no_name_outlives_the_game_and_an_event_starts_without_it(play):
    game = play().start().press("Tab").choose("Grip", "Right").wait(0.5)
    tuned = game.vehicle.spec
    assert tuned != vehicle("coupe").spec and working_tune(vehicle("coupe"))
    game.title().navigator.choose_vehicle("trial", "playground")
    menu = game.wait(0.1).app.screens[-1]
    assert menu.draft.setup.vehicle.spec == vehicle("coupe").spec and len(menu.draft.targets) == 4
    game.choose("Tune", "Right")
    assert menu.draft.setup.vehicle.spec == tuned and "no medals" in menu.rows()[0].about
    menu.draft.set("mode", "free")
    assert menu.draft.setup.vehicle.spec == tuned
    menu.draft.set("mode", "drift")
    assert menu.draft.setup.vehicle.spec == vehicle("coupe").spec


def test_a_working_tune_is_not_lost_to_one_that_was_made_from_something_else():
    stock = vehicle("coupe")
    keep_working_tune(stock, {"mass": 900}, {})
    keep_working_tune(stock, {"mass": 950}, {"mass": 900})
    assert working_tune(stock) == {"mass": 950} and not tune_files()
    keep_working_tune(stock, {"mass": 1500}, {})
    ((_, kept),) = map(read_tune, tune_files())
    assert working_tune(stock) == {"mass": 1500} and float(kept.data["mass"]) == 950
    save_tune("Heavy", stock, vehicle("coupe", "mass=1500"))
    keep_working_tune(stock, {"mass": 1000}, {})
    assert len(tune_files()) == 2 and not working_tune(vehicle("hatch"))
