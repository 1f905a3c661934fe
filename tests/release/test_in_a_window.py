"""What the releases stored is shown and played by the real game."""

import pytest

from game.replay.replay_file import read_replay
from game.ui.widgets.canvas import Canvas
from tests.commands import program, rows_of
from tests.playing import FRAME
from tests.release.stored import stored

RELEASED = stored("player", "0.1.0")
from_0_1_0 = pytest.mark.parametrize("release", ["0.1.0"])
MILES_AN_HOUR = 3600 / 1609.344


@pytest.fixture
def shown(monkeypatch):
    """Draws one more frame of a game, and gives the words in it."""
    drawn, draw = [], Canvas.text

    def text(canvas, words, *arguments, **options):
        drawn.append(words)
        return draw(canvas, words, *arguments, **options)

    def next_frame(game):
        drawn.clear()
        game.wait(FRAME)
        return list(drawn)

    monkeypatch.setattr(Canvas, "text", text)
    return next_frame


def rows(game):
    return game.top.rows()


def ghost_position(game, tick):
    _, reading = game.session.contest.ghost(tick)
    return list(reading.position)


def assert_plays(game, shown, name):
    """Five seconds into the replay that is open, the speedometer shows the recorded speed."""
    (frame,) = (each["frames"]["600"] for path, each in RELEASED["replays"].items() if name in path)
    speed = frame["bodies"][frame["focus"]]["speed"] * MILES_AN_HOUR
    assert speed > 5
    game.wait(FRAME).press(*["Right"] * 4).until(lambda: rows(game)[0].value == "0:04.95", 1)
    assert {f"{speed:.0f}", "mph"} <= set(shown(game))


@pytest.mark.slow
@from_0_1_0
def test_the_menus_show_the_lessons_medals_and_replays(player, play, shown):
    game = play().title().choose("School")
    passed = [row.label.partition(". ")[2] for row in rows(game) if row.value == "Passed"]
    assert passed == ["The lift-off drift", "Holding it", "The walker"]

    game.press("Escape").choose("Medals")
    assert {"Lakeside", "Crossing", "oval"} <= {*shown(game), *shown(game.press("Up").wait(FRAME))}
    assert game.top.counts() == {"master": 0, "gold": 5, "silver": 0, "bronze": 1}

    game.press("Escape").choose("Replays")
    listed = [(row.mark, row.label, *row.value.split("  ·  ")) for row in rows(game)]
    assert {("Kept", "Crossing", "Relay", "Barge"), ("", "Crossing", "Free roam", "Barge")} <= set(listed)
    game.press(*["Down"] * listed.index(("Kept", "Lakeside", "Race", "Coupe")), "Return")
    assert_plays(game, shown, "lakeside-race")


@pytest.mark.slow
@from_0_1_0
def test_a_relay_and_a_retuned_run_play_from_their_poses(player, play, shown):
    game = play()
    for name in "crossing-relay", "crossing-free":
        (path,) = player.glob(f"replays/**/*-{name}-*.replay")
        game.navigator.play_replay(read_replay(path))
        assert_plays(game, shown, name)


@pytest.mark.slow
@from_0_1_0
def test_a_trial_has_its_old_record_and_ghost_and_obeys_the_rebound_keys_and_pedals(
    player, play, shown, plug
):
    (record,) = (each for key, each in RELEASED["records"].items() if key.startswith("lakeside.trial.barge"))
    game = play().start("lakeside", "barge", mode="trial")
    # The HUD keeps its panels for a frame, and writes them anew in the next.
    assert any(f"0:{record['best']['time']:.2f}" in words for words in shown(game) + shown(game))
    released = record["ghost"]["frames"]["600"]["bodies"][0]["position"]
    assert ghost_position(game, 600) == pytest.approx(released, abs=1e-3)

    game.wait(3).hold(0.5, "w")
    assert game.now.speed < 0.5, "W is no longer this player's throttle"
    assert game.hold(0.5, "i").now.speed > 1
    wheel = plug.joystick("Test wheel", axes=(0, 0, 1, 1))
    assert game.wait(0.5).now.throttle < 0.1, "a pedal at rest is not pressed"
    wheel.axis(0, 1.0)
    wheel.axis(2, -1.0)
    game.until(lambda: game.now.throttle > 0.9 and game.now.steering > 0.9, 1)


@pytest.mark.slow
def test_the_program_starts_in_the_players_vehicle_and_keeps_the_camera_columns(
    player, release, display, tmp_path
):
    telemetry = tmp_path / "telemetry.csv"
    words = [
        "--track",
        "flat",
        "--seconds",
        0.1,
        "--set",
        "graphics.size=[480, 270]",
        "--telemetry",
        telemetry,
    ]
    result = program(*words, DISPLAY=display)
    assert result.code == 0, result.err
    first, released = rows_of(telemetry)[0], stored("commands", release)["telemetry"]["play"]
    assert list(first)[: len(released)] == released
    assert first["vehicle"] == stored("player", release)["settings"]["player.vehicle"]


@pytest.mark.slow
@pytest.mark.parametrize("release", ["0.2.0"])
def test_the_editor_offers_the_unsaved_work_and_the_replays_open(player, released, play):
    game = play().title().choose("Track editor")
    assert {row.label for row in rows(game) if row.value == "Unsaved"} == {"Sprint, longer", "Würfel"}
    for path in released["replays"]:
        game.navigator.play_replay(read_replay(player / path))
        started = rows(game.wait(FRAME))[0].value
        assert rows(game.wait(0.2))[0].value > started
