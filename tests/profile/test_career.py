"""The career's totals: what adds to them, and that none is lost."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from game.files.retries import retry_saves
from game.profile.career import Career
from game.profile.proven import with_what_is_proven
from game.profile.records import Records
from game.profile.tour.progress import Tour
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.loading import Plan
from tests.commands import write
from tests.driving import track_named, vehicle


def test_a_drive_is_counted_and_a_kill_loses_only_its_last_seconds():
    simulation, career = (
        Simulation(solo(track_named("playground"), vehicle("coupe"), "drift")),
        Career(Records([])),
    )
    pilot = simulation.autopilot()
    while simulation.clock < 20:
        simulation.step(pilot())
        career.follow("playground", simulation.setup.vehicle, simulation.player_body.reading(), 1 / 120)
    totals, after_a_kill = career.totals(), Career(Records([])).totals()
    assert totals.sums["metres"] == pytest.approx(simulation.racers[0].progress.distance, rel=0.1)
    assert 19 < totals.roads["playground"] == pytest.approx(totals.vehicles["coupe"])
    assert totals.sums["drifts"] >= 1 and 10 < totals.bests["drift"] < totals.sums["metres"]
    assert after_a_kill.sums["seconds"] == pytest.approx(15, abs=0.1)


def test_two_games_at_once_lose_nothing():
    def play(has_won):
        career = Career(Records([]))
        for _ in range(12):
            career.note_finish(has_won)

    with ThreadPoolExecutor(2) as games:
        list(games.map(play, (True, False)))
    assert Career(Records([])).totals().sums == {"finishes": 24, "wins": 12}


@pytest.mark.parametrize("text", ['{"sums": ', "[]", '{"sums": {"wins": -1}}'])
def test_a_damaged_file_is_set_aside_and_a_newer_one_left(home, text):
    file, notices = write(home / "career.json", text), []
    Career(Records(notices)).note_finish(True)
    assert "set aside" in notices[0] and (home / "career.json.damaged").read_text() == text
    assert Career(Records([])).totals().sums["wins"] == 1
    write(file, newer := '{"version": 2, "laps": 3}')
    Career(Records(notices)).note_finish(True)
    assert file.read_text() == newer and "newer Sidestep" in notices[1]


def test_a_file_that_cannot_be_written_is_told_once_and_nothing_is_lost(home):
    (blocked := home / "career.json").mkdir(parents=True)
    career = Career(Records(notices := []))
    for _ in range(3):
        career.note_finish(True)
    assert len(notices) == 1 and "keeps trying" in notices[0]
    blocked.rmdir()
    retry_saves()
    assert career.totals().sums == Career(Records([])).totals().sums == {"finishes": 3, "wins": 3}


def test_old_records_count_beside_what_is_driven_now(home):
    old = '{"version": 1, "track": "docks", "mode": "race", "vehicle": "hatch", "time": 99, "medal": "gold"}'
    write(home / "records" / "docks.race.hatch.2laps.7hard" / "old.json", old)
    career = Career(records := Records([]))
    career.note_finish(True)
    totals, lap = with_what_is_proven(career.totals(), records, Tour([])), Plan("docks").routes["main"].length
    assert totals.sums == {"finishes": 2, "wins": 2, "seconds": 99, "metres": pytest.approx(2 * lap)}
    assert (totals.roads, totals.vehicles) == ({"docks": 99}, {"hatch": 99})
