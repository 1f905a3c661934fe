import pytest

from game.app.play.session import Entry, PlaySession
from game.bot.bot_file import Bot, BotFile
from game.cli.common import with_bots
from game.profile.contest import Void
from game.profile.records import Records
from game.race.field.world import World
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.replay.verify import simulate_again
from tests.commands import ROOT, refusal, rows_of, sidestep, write
from tests.driving import Drive, track_named, vehicle

EXAMPLE = ROOT / "examples" / "simple_bot.py"
RING = """version: 1
main:
  points:
    - {at: [0, 0], width: 14}
    - {at: [50, 0], radius: 24}
    - {at: [50, 50], radius: 24}
    - {at: [-50, 50], radius: 24}
    - {at: [-50, 0], radius: 24}
"""


@pytest.fixture
def bot(tmp_path):
    def make(*lines, name="bot.py", encoding="utf-8"):
        body = "".join(f"    {line}\n" for line in lines)
        source = f"from game.bot import Controls\ndef drive(observation):\n{body}"
        return write(tmp_path / name, source, encoding)

    return make


@pytest.fixture
def ring(tmp_path):
    return write(tmp_path / "ring.yaml", RING)


def test_a_bot_decides_twenty_times_a_second_and_its_numbers_are_kept_in_range(bot, tmp_path):
    path = bot(
        "import numpy", "print('é')", "return Controls(numpy.float32(7), -1, steering=observation.time)"
    )
    out = tmp_path / "out.csv"
    result = sidestep("simulate", "--track", "flat", "--driver", path, "--telemetry", out, "--json")
    assert (result.json["ticks"], result.err) == (1200, "é\n" * 200)
    rows = rows_of(out)
    assert [float(row["steering"]) for row in rows[:13]] == pytest.approx([0] * 6 + [0.05] * 6 + [0.1])
    assert {(float(row["accelerate"]), float(row["brake"])) for row in rows} == {(1, 0)}


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        ("return 1 / 0", "bot.py, line 4: raised ZeroDivisionError."),
        ("raise SystemExit(3)", "bot.py, line 4: raised SystemExit."),
        ("return drive(observation)", "raised RecursionError."),
        ("return", "should return Controls, not None."),
        ("return 1, 0", "should return Controls, not (1, 0)."),
        ("return Controls(steering=float('nan'))", "steering=nan, which is not a finite number."),
        ("return Controls(brake=float('inf'))", "brake=inf"),
        ("return Controls('1')", "accelerate='1'"),
        ("return Controls(__import__('numpy').ones(2))", "accelerate=array([1., 1.])"),
    ],
)
def test_a_mistake_stops_the_bot_and_is_told_once(bot, mistake, told, capsys):
    path = bot("if observation.time < 0.1: return Controls(1)", mistake, encoding="utf-16")
    simulation, notices, pressed = Drive().sim, [], []
    driver = Bot(BotFile(path), simulation, 0, notices.append)
    for _ in range(30):
        pressed.append(driver())
        simulation.step(pressed[-1])
    assert [each.accelerate for each in pressed] == [1] * 12 + [0] * 18
    assert len(notices) == 1 and told in notices[0] and "0.10 s" in notices[0]
    printed = capsys.readouterr().err
    assert (f"line 4, in drive\n    {mistake}" in printed) == ("raised" in told)
    assert "bot_file.py" not in printed and "contextlib" not in printed


def test_a_file_that_cannot_drive_is_refused(bot, tmp_path, ring):
    assert "no such file" in refusal("simulate", "--driver", tmp_path / "none.py")
    assert "drive(observation)" in refusal("simulate", "--rival", write(tmp_path / "a.py", "drive = 1"))
    broken = sidestep("simulate", "--driver", bot("return Controls(", name="broken.py"))
    assert broken.code == 2 and "broken.py, line 3: raised SyntaxError." in broken.err
    path = bot("return Controls()")
    assert "only one of them" in refusal("simulate", "--driver", path, "--autopilot")
    assert "no road" in refusal("simulate", "--track", "flat", "--rival", path)
    assert "room for 1" in refusal("simulate", "--track", ring, "--mode", "tandem", *["--rival", path] * 2)
    assert "would write over it" in refusal("simulate", "--rival", path, "--record", path)
    assert "unknown option" in refusal("host", "--rival", path)


def test_a_race_of_bots_outlives_one_of_them_and_replays_without_them(bot, ring, tmp_path):
    bad = bot("assert observation.time < 1", "return Controls(0.5)")
    good, replay = write(tmp_path / "good.py", EXAMPLE.read_text("utf-8")), tmp_path / "race.replay"
    race = "--track", ring, "--mode", "race", "--opponents", 0, "--seconds", 7, "--record", replay
    result = sidestep("simulate", *race, "--driver", good, "--rival", bad, "--rival", good, "--json")
    assert [(each["name"], each["place"]) for each in result.json["racers"]][1] == ("bot.py", 3)
    assert result.err.count("AssertionError") == 2
    good.unlink()
    bad.unlink()
    assert result.json["state_hash"] in sidestep("replay", replay, "--verify").out


@pytest.mark.slow
def test_a_run_ends_when_its_bot_gets_nowhere(bot, ring):
    result = sidestep("simulate", "--track", ring, "--driver", bot("return Controls()"), "--json")
    assert result.json["ticks"] < 65 * 120 and "any further" in result.err


def test_bots_take_the_places_of_the_ai_in_a_full_field():
    coupe = vehicle("coupe")
    setup = with_bots(solo(track_named("docks"), coupe, "race", opponents=7), ["a", "b"])
    assert (len(setup.entrants), setup.players, setup.bots, setup.opponents) == (8, [0], [1, 2], 5)


@pytest.mark.parametrize("as_rival", [False, True])
def test_a_run_with_a_bot_rewinds_and_sets_no_record(ring, home, as_rival):
    coupe, track, file = vehicle("coupe"), track_named(str(ring)), BotFile(EXAMPLE)
    setup, options = solo(track, coupe, "trial"), RunOptions(bot=file)
    if as_rival:
        setup, options = with_bots(setup, ["bot"]), RunOptions(rivals=(file,))
    session = PlaySession(Entry.in_stock_vehicles(setup, options), World(track), Records([]))
    session.seat(0, session.simulation.autopilot())
    while session.simulation.clock < 1:
        session.advance(0.1)
    session.is_rewinding = True
    session.advance(0.3)
    session.is_rewinding = False
    while not session.finished:
        assert session.simulation.clock < 40
        session.advance(0.1)
    assert session.contest.void is Void.BOT and not list(home.glob("records/*/*"))
    assert session.simulation.racers[-1].progress.distance > 100
    assert (
        simulate_again(session.run.replay(), track).simulation.state_hash() == session.simulation.state_hash()
    )


@pytest.mark.slow
def test_a_restart_in_the_window_runs_the_file_as_it_is_now(play, bot):
    game, path = play(), bot("return 1 / 0")
    game.start(options=RunOptions(bot=BotFile(path), on_bot_error=game.app.toasts.show)).wait(0.5)
    assert game.now.speed < 0.1 and game.app.toasts
    bot("return Controls(1)")
    game.driving.restart()
    assert game.wait(1).now.speed > 4


@pytest.mark.slow
@pytest.mark.parametrize(
    "event",
    ["--track glacier --mode relay --opponents 0", "--track docks --mode tandem", "--event EVENT --seed 3"],
)
def test_bots_finish_any_event_and_earn_nothing(event, home, tmp_path):
    before, replay = sidestep("tour", "--json").json, tmp_path / "run.replay"
    event = event.replace("EVENT", before["cups"][0]["events"][0]["id"]).split()
    found = sidestep(
        "simulate", *event, "--driver", EXAMPLE, "--rival", EXAMPLE, "--record", replay, "--json"
    )
    assert all(racer["finished"] for racer in found.json["racers"])
    assert sidestep("replay", replay, "--verify").code == 0
    assert sidestep("tour", "--json").json == before


def test_each_bot_imports_the_files_beside_it_as_they_are_now(tmp_path):
    bots = {}
    for name in ("first", "second"):
        write(tmp_path / name / "bot_brain.py", f"NAME = {name!r}")
        source = "import bot_brain\ndef drive(_): return bot_brain.NAME"
        bots[name] = BotFile(write(tmp_path / name / "bot.py", source))
    assert [bot.fresh()(None) for bot in bots.values()] == ["first", "second"]
    write(tmp_path / "first" / "bot_brain.py", "NAME = 'edited'")
    assert [bot.fresh()(None) for bot in bots.values()] == ["edited", "second"]
