from datetime import date, timedelta

import pytest

from game.profile.records import Record, Records
from game.profile.streak import days_driven, streak
from game.track import daily

DAY = date(2027, 3, 1)


def finish(day, medal="none", mode="trial", **more):
    track = daily.daily_id(day)
    record = Record(track=track, mode=mode, vehicle="coupe", time=60, medal=medal, **more)
    Records([]).submit(f"{track}.{mode}.coupe", record)


def test_a_streak_lasts_until_a_whole_day_is_missed():
    for back in (1, 2, 3, 5):
        finish(DAY - timedelta(back), "bronze")
    finish(DAY - timedelta(2), "gold", "drift", listed=False)
    Records([]).submit("daily.trial.coupe", Record(track="daily", mode="trial", vehicle="coupe", time=9))
    days = days_driven(Records([]))
    assert (len(days), days[DAY - timedelta(2)]) == (4, "gold")
    assert [streak(days, DAY + timedelta(ahead)) for ahead in (-1, 0, 1)] == [3, 3, 0]
    finish(DAY)
    assert streak(days_driven(Records([])), DAY) == 4


@pytest.mark.slow
def test_todays_road_is_started_with_its_medals_and_adds_to_the_streak(play, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    finish(DAY - timedelta(1))
    game = play("player.vehicle=walker").title().choose("Daily road").choose("Start").skip()
    session = game.session
    assert (session.setup.track.id, session.setup.mode) == ("daily-2027-03-01", "trial")
    assert (game.vehicle.id, game.app.settings.player.vehicle) == ("coupe", "walker")
    bronze, silver, gold, master = session.contest.targets
    assert 40 < master < gold < silver < bronze
    session.seat(0, session.simulation.autopilot())
    while not session.finished and session.simulation.clock < bronze:
        session.advance(0.1)
    days = days_driven(game.app.records)
    assert (days[DAY], streak(days, DAY)) == ("master", 2)
