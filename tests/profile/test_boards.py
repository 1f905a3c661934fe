"""Boards: which runs stand on one, in what order, and what becomes of the files that friends send."""

import shutil

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.language.messages import ENGLISH, Language, use
from game.profile.boards import sent
from game.profile.boards.board import Board
from game.profile.boards.key import board_key
from game.profile.boards.runs import KEPT
from game.profile.contest import Contest, Void
from game.profile.records import Record, Records
from game.profile.tour.installed import find_event
from game.race.jobs import run_to_end
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.track.loading import Plan
from tests.commands import write
from tests.driving import vehicle

BEND = "theme: plain\n"
BEND += "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 130], radius: 30}, {at: [130, 130]}]}\n"
ELSEWHERE = "Sidestep 0.3.0, Panda3D 1.10.16, Darwin arm64"


@pytest.fixture
def track(home):
    return Plan(str(write(home / "tracks" / "bend.yaml", BEND))).build(False)


def driven(setup, name="Kit", *pace):
    run = Run(Simulation(setup))
    run.driver_name, pilot = name, run.simulation.autopilot(*pace)
    while not run.simulation.racers[0].finished:
        run.step(pilot())
    return run


def board_of(track, mode="trial"):
    return Board(Records([]), solo(track, vehicle("coupe"), mode), vehicle("coupe"))


def drop(board, file, replay, **header):
    replay = type(replay)(replay.header.model_copy(update=header), replay.controls, replay.pose_recording)
    replay.save(board.folder / file)


def listing(board):
    runs = {path: sent.read_run(path) for path in sent.sent_files()}
    for path, run in runs.items():
        if run.verdict == "waiting" and run.board == board.key.name:
            runs[path] = run_to_end(sent.simulate(path, run, board.setup.track))
    rows, left_off = board.listing(runs)
    return [row for row in rows if row.kind != "rival"], {each.file.name: each for each in left_off}


def test_a_class_shares_a_board_and_the_tour_shares_it_with_events():
    def key(car="coupe", *changes, reverse=False, **terms):
        setup = solo(outline(reverse), vehicle(car, *changes), **{"mode": "trial"} | terms)
        return board_key(setup, vehicle(car)).name

    event = find_event("rookie.playground-race")
    outline = event.plan().outline
    assert key() == key("hatch") == "playground.trial.sport-class"
    others = key("minnow"), key(reverse=True), key(laps=2), key(mode="drift"), key("coupe", "mass=900")
    assert len({key(), *others}) == 6 and key("hatch", reverse=True) == key(reverse=True)
    setup = event.setup(event.plan())
    field = {"laps": setup.laps, "opponents": len(setup.rivals), "level": setup.level}
    assert board_key(setup, setup.vehicle).name == key(mode="race", **field)


@settings(max_examples=12, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.integers(40, 90), min_size=1, max_size=9, unique=True))
def test_it_keeps_the_best_runs_of_two_games_and_shows_an_old_record(home, times):
    shutil.rmtree(home, ignore_errors=True)
    old = '{"version": 1, "track": "flat", "mode": "trial", "vehicle": "hatch", "time": 30, "medal": "gold"}'
    write(home / "records" / "playground.trial.hatch" / "old.json", old)
    games = [board_of(Plan("playground").outline(False)) for _ in range(2)]
    for at, time in enumerate(times):
        games[at % 2].add(Record(track="playground", mode="trial", vehicle="coupe", time=time), None)
    *rows, earlier = listing(games[0])[0]
    assert [row.figure for row in rows] == sorted(times)[:KEPT] and all(row.counts for row in rows)
    assert (earlier.figure, earlier.medal, earlier.counts) == (30, "gold", False)
    assert len(list(home.glob("runs/*/*"))) == len(rows)


@pytest.mark.slow
def test_a_finished_run_is_ranked_among_friends_and_can_be_sent_on(track):
    board, setup = board_of(track), solo(track, vehicle("coupe"), "trial")
    drop(board, "from mail (1)", driven(solo(track, vehicle("muscle"), "trial"), "Zoë {0} 勇").replay())
    (friend,), _ = listing(board)
    assert (friend.name, friend.verdict) == ("Zoë {0} 勇", "simulated")
    run, contests = (
        driven(setup, "Player", 0.5, 0.5),
        [Contest(Records([]), setup, setup.vehicle) for _ in "ab"],
    )
    contests[1].void = Void.REWOUND
    rank, void = (each.board.rank_of(each.finish(run.simulation.result(), run.replay())) for each in contests)
    assert (rank.place, rank.of, rank.ahead, void) == (2, 2, friend, None)
    _, own = listing(board)[0]
    file = board.put_out(own.file, "Ada/..")
    assert file.name == "ada-bend-trial.replay" and sent.read_run(file).name == "Ada/.."
    shutil.copy(file, board.folder)
    assert listing(board)[1][file.name].why == "own"


@pytest.mark.parametrize("mode", ["trial", "drift"])
@pytest.mark.parametrize("build", [{}, {"build": ELSEWHERE}])
def test_a_result_that_its_recording_does_not_bear_out_has_no_rank(track, mode, build):
    board, replay = board_of(track, mode), driven(solo(track, vehicle("coupe"), mode)).replay()
    time, score = replay.header.finish
    drop(board, "true.replay", replay, **build)
    drop(
        board,
        "claim.replay",
        replay,
        finish=(time - 0.1, 0) if mode == "trial" else (time, 9 * score + 2000),
        **build,
    )
    # Every other pose of the run is left out, so that the ghost itself is twice as fast.
    poses, start = replay.pose_recording, 60
    rows = np.reshape(poses.poses, (-1, poses.width))
    poses.poses = type(poses.poses)("f", np.vstack([rows[:start], rows[start::2], rows[-1:]]).tobytes())
    drop(board, "hurried.replay", replay, finish=(time / 2, score + 1), **build)
    first, *rest = listing(board)[0]
    assert (first.file.name, first.counts) == ("true.replay", True)
    assert [row.verdict for row in rest] == ["false", "false"]


def test_a_row_names_the_true_vehicle_and_a_nameless_friend_in_the_present_language(track):
    board, replay = board_of(track), driven(solo(track, vehicle("coupe"), "trial"), "Player").replay()
    vehicles = [(name, spec | {"name": "Minnow"}) for name, spec in replay.header.vehicles]
    drop(board, "2026-12-31-070342-bend-trial-coupe.replay", replay, vehicles=vehicles, build=ELSEWHERE)
    try:
        use(Language("de", "de", {"Friend": "Freund"}))
        assert [(row.name, row.vehicle) for row in listing(board)[0]] == [("Freund", "Coupe")]
    finally:
        use(ENGLISH)
    (file,) = sent.sent_files()
    assert board.listing({file: sent.known_run(file)})[0][0].name == "Friend"


@pytest.mark.slow
def test_files_that_do_not_belong_are_explained_and_stop_nothing(track, monkeypatch):
    board, setup = board_of(track), solo(track, vehicle("coupe"), "trial")
    good = driven(setup).replay()
    drop(board, "a.replay", good)
    drop(board, "b.replay", good)
    drop(board, "unfinished.replay", good, finish=None)
    drop(board, "rewound.replay", good, rewinds=[(600, 500)], finish=(1.0, 0))
    drop(board, "tuned.replay", driven(solo(track, vehicle("coupe", "mass=700"), "trial")).replay())
    drop(board, "drift.replay", driven(solo(track, vehicle("coupe"), "drift"), "Lee").replay())
    write(board.folder / "notes.txt", "see you on Friday")
    (board.folder / "cut.replay").write_bytes(good.packed()[:4000])
    with (board.folder / "film.mp4").open("wb") as film:
        film.truncate(sent.LARGEST + 1)
    rows, left_off = listing(board)
    assert [(row.verdict, row.counts) for row in rows] == [
        ("simulated", True),
        ("rewound", False),
        ("tuned", False),
    ]
    assert sorted(each.why for each in left_off.values()) == ["copy", "elsewhere", *["problem"] * 4]
    causes = {
        "notes.txt": "not a Sidestep",
        "cut.replay": "damaged",
        "film.mp4": "32 MB",
        "unfinished.replay": "finish",
    }
    assert all(cause in left_off[name].run.problem for name, cause in causes.items())
    assert [row.name for row in listing(board_of(track, "drift"))[0]] == ["Lee"]
    assert read_replay(board.folder / "drift.replay") and len(list(board.folder.iterdir())) == 9


@pytest.mark.slow
def test_a_race_keeps_each_rivals_best_and_only_the_best_replay(track, home):
    setup = solo(track, load_shipped("coupe"), "race", opponents=2, level="hard")
    board = Board(Records([]), setup, setup.vehicle)
    for pace in ((0.4, 0.4), (0.45, 0.45)):
        run = driven(setup, "Player", *pace)
        result = run.simulation.result()
        board.add(Record.of(result, result.racers[0]), run.replay())
        board.add_rivals(result)
    rows = [row for row in board.listing({})[0] if not row.posted]
    assert [(row.kind, bool(row.file)) for row in rows] == [
        *[("rival", False)] * 2,
        ("you", True),
        ("you", False),
    ]
    assert {row.name for row in rows[:2]} == {each.name for each in setup.entrants[1:]}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("road", "reverse", "mode", "name"),
    [
        ("daily", False, "drift", "coupe"),
        ("docks", True, "trial", "hatch"),
        ("archipelago", False, "relay", "coupe"),
    ],
)
def test_an_honest_run_from_another_system_finds_its_board_and_holds_up(road, reverse, mode, name):
    plan = Plan(road)
    board = Board(Records([]), solo(plan.outline(reverse), vehicle("coupe"), mode), vehicle("coupe"))
    replay = driven(solo(plan.build(reverse), vehicle(name), mode)).replay()
    replay.header = replay.header.model_copy(update={"build": ELSEWHERE})
    replay.save(sent.ghosts_folder() / "kit.replay")
    assert [(row.name, row.verdict) for row in listing(board)[0]] == [("Kit", "poses")]
