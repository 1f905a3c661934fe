import threading
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.files.paths import MODELS
from game.files.retries import retry_saves
from game.physics.controls import Controls
from game.profile.contest import Contest, Void
from game.profile.records import Records
from game.profile.rivals.scores import Score, Scores
from game.profile.rivals.speech import After, Before, line_after, line_before, lines_of
from game.profile.tour.contest import TourContest
from game.profile.tour.installed import find_event
from game.profile.tour.progress import Tour
from game.race.cast import CAST
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.watchers.encounters import Encounters, Meeting
from game.track import Plan
from tests.commands import write

SILK, FUSE, HALO = CAST["silk"], CAST["fuse"], CAST["halo"]
SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}\n"
CUP = """rivals: [Silk, Fuse]
level: easy
events:
  - {track: sprint, mode: trial}
"""


def test_each_rival_has_a_home_and_lines_of_their_own_for_every_occasion():
    every = []
    for rival in CAST.values():
        lines = lines_of(rival.id)
        assert lines.keys() == {*get_args(Before), *get_args(After)}
        once = "first", "duel", "gives_up_the_vehicle"
        assert all(len(each) >= 2 for occasion, each in lines.items() if occasion not in once)
        assert rival.signature in rival.vehicles and (MODELS / "themes" / f"{rival.home}.yaml").exists()
        every += [line for each in lines.values() for line in each]
    assert len(set(every)) == len(every) and max(map(len, every)) <= 96


@pytest.mark.parametrize(
    ("meetings", "place", "after", "before"),
    [
        ([Meeting(SILK, True)], "docks", "lost", "lost_last"),
        ([Meeting(SILK, False)], "docks", "won", "won_last"),
        ([Meeting(SILK, False, "close")], "docks", "just_won", "won_last"),
        ([Meeting(SILK, True, "wide")] * 3, "docks", "lost_badly", "in_a_rut"),
        ([Meeting(SILK, True), *[Meeting(SILK, False, "wide")] * 3], "docks", "won_easily", "on_a_streak"),
        ([Meeting(SILK, True, "close", rammed=True)], "docks", "was_rammed", "grudge"),
        ([Meeting(SILK, False, was_rammed=True)], "docks", "rammed", "won_last"),
        ([Meeting(SILK, True)], "paddies", "lost_at_home", "home"),
    ],
)
def test_the_lines_answer_what_happened(meetings, place, after, before):
    greeting = line_before(Scores([]), [SILK], place)
    assert greeting.occasion == "first"
    for meeting in meetings:
        said = line_after(Scores([]), [meeting], place, line_before(Scores([]), [SILK], place))
    assert said.line in lines_of("silk")[after] and said.score.wins == sum(each.won for each in meetings)
    assert line_before(Scores([]), [SILK], place).line in lines_of("silk")[before]


def test_each_of_a_rivals_vehicles_is_put_up_once():
    gravel, scores, put_up = CAST["gravel"], Scores([]), []
    for has_won in (False, True, False, True):
        greeting = line_before(scores, [gravel], "docks", True)
        put_up += [greeting.line] * (greeting.occasion == "duel")
        line_after(scores, [Meeting(gravel, has_won)], "docks", greeting, has_won)
    assert put_up == lines_of("gravel")["duel"]


def test_rivals_take_turns_to_speak_and_no_line_comes_twice_running():
    scores, greetings, last = Scores([]), [], {}
    for won in (1, 1, 0, 1, 0, 0, 1, 1, 0, 1, 1, 1):
        greetings.append(greeting := line_before(scores, [SILK, FUSE, HALO], "docks"))
        meetings = [Meeting(each, bool(won)) for each in (SILK, FUSE, HALO)]
        for said in (greeting, line_after(scores, meetings, "docks", greeting)):
            assert last.get((said.rival.name, said.occasion)) != said.line
            last[said.rival.name, said.occasion] = said.line
    assert [each.rival for each in greetings] == [SILK, FUSE, HALO] * 4
    crash = [Meeting(SILK, False), Meeting(HALO, False, rammed=True)]
    assert (
        line_after(scores, crash, "docks").rival == line_before(scores, [SILK, HALO], "docks").rival == HALO
    )


@given(st.lists(st.booleans(), min_size=1, max_size=30))
def test_a_score_counts_wins_losses_and_the_streak(results):
    score = Score()
    for won in results:
        score = score.after(Meeting(SILK, won))
    run = next((at for at, won in enumerate(reversed(results)) if won != results[-1]), len(results))
    assert (score.wins, score.losses) == (results.count(True), results.count(False))
    assert score.streak == (run if results[-1] else -run)


def test_games_that_save_at_once_lose_nothing():
    def play(scores):
        for _ in range(5):
            scores.record([Meeting(SILK, True)])

    games = [threading.Thread(target=play, args=[Scores([])]) for _ in range(3)]
    for game in games:
        game.start()
    for game in games:
        game.join()
    retry_saves()
    assert Scores([]).against(SILK).wins == 15


def test_a_damaged_file_is_set_aside_and_a_newer_one_is_left_alone(home):
    path, notices = write(home / "rivals" / "scores.json", '{"rivals": {"silk": {"wins": -1}}}'), []
    Scores(notices).record([Meeting(SILK, True)])
    assert "scores.json.damaged" in notices.pop() and Scores([]).against(SILK).wins == 1
    path.write_text(newer := '{"version": 2, "rivals": []}')
    Scores(notices).record([Meeting(SILK, False)])
    assert "newer Sidestep" in notices.pop() and path.read_text() == newer
    path.unlink()
    retry_saves()
    assert Scores([]).against(SILK).losses == 1


@pytest.fixture
def sprint(home):
    return Plan(str(write(home / "tracks" / "sprint.yaml", SPRINT))).build(False)


@pytest.mark.parametrize("player_rams", [True, False])
def test_the_one_who_runs_into_the_other_is_to_blame(sprint, player_rams):
    simulation, encounters = (
        Simulation(solo(sprint, load_shipped("coupe"), "race", opponents=1)),
        Encounters(),
    )
    while simulation.clock < 0.1:
        simulation.step(Controls(), Controls())
    behind, ahead = (simulation.body_of(racer) for racer in ((0, 1) if player_rams else (1, 0)))
    behind.path.set_pos(ahead.path.get_pos() - (0, 14, 0))
    for _ in range(360):
        simulation.step(Controls(accelerate=player_rams), Controls(accelerate=not player_rams))
        encounters.follow(simulation)
    (meeting,) = encounters.meetings()
    assert (meeting.rammed, meeting.was_rammed) == (player_rams, not player_rams)


@pytest.mark.parametrize(("behind", "margin"), [(20, "close"), (120, "clear"), (600, "wide")])
def test_an_eliminations_margin_is_judged_in_seconds(sprint, behind, margin):
    simulation = Simulation(solo(sprint, load_shipped("coupe"), "elimination", opponents=1))
    encounters = Encounters()
    simulation.step(Controls())
    encounters.follow(simulation)
    for racer, metres in zip(simulation.racers, (4200, 4200 - behind), strict=True):
        racer.score.total = metres
        simulation.mode.end_for(racer, 140)
    assert [each.margin for each in encounters.meetings()] == [margin]


def finish(contest, driver=None):
    simulation = Simulation(contest.setup)
    driver = driver or simulation.autopilot()
    while not simulation.racers[0].finished:
        simulation.step(driver())
        contest.follow(simulation)
    contest.finish(simulation.result())
    return contest.last_word


def test_a_single_race_counts_unless_it_is_void(sprint):
    setup = solo(sprint, load_shipped("coupe"), "race", opponents=1, level="easy")
    rival, rewound = CAST[setup.entrants[1].name.lower()], Contest(Records([]), setup, setup.vehicle)
    rewound.void = Void.REWOUND
    assert finish(rewound) is None and Scores([]).against(rival) == Score()
    said = finish(Contest(Records([]), setup, setup.vehicle), lambda: Controls(accelerate=0.25))
    assert (said.rival, said.occasion, Scores([]).against(rival).losses) == (rival, "won_easily", 1)


def test_a_trial_of_ones_own_cup_is_placed_among_driven_times(sprint, home):
    write(home / "cups" / "club.yaml", CUP)
    event = find_event("club.sprint-trial")
    setup = event.setup(event.plan()).revised(track=sprint)
    contest = TourContest(Tour([]), event, Records([]), setup, setup.vehicle)
    said, (own, *theirs) = finish(contest), contest.table()
    assert own == ("", contest.record.figure) and len(theirs) == 2 and said.rival.name == theirs[0][0]
    assert [Scores([]).against(each).wins for each in (SILK, FUSE, HALO)] == [1, 1, 0]
