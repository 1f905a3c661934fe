"""What the game asks of the music."""

from game.app.scenarios.scenario import sting_for
from game.audio.music.director import PAUSED, Mood
from game.audio.music.player import MusicPlayer
from game.profile.contest import Contest, Void
from game.profile.records import Records
from game.race.result import Result, Standing
from tests.driving import Drive


def sting(setup, time, place=1, void=None):
    contest = Contest(Records([]), setup, setup.vehicle)
    contest.void = void
    places = [place, 3 - place][: len(setup.entrants)]
    standings = [
        Standing("", not at, "coupe", "", each, True, time, (), (), 0, 0) for at, each in enumerate(places)
    ]
    result = Result("playground", setup.mode, tuple(standings))
    contest.finish(result)
    return sting_for(contest, result)


def test_a_trial_earns_a_loss_master_a_record_a_medal_or_nothing():
    setup = Drive(track="playground", mode="trial").sim.setup
    assert [sting(setup, time) for time in (900, 10, 9, 11)] == ["loss", "master", "record", "medal"]
    assert sting(setup, 5, void=Void.REWOUND) is None


def test_a_race_is_won_or_lost():
    setup = Drive(track="playground", mode="race", opponents=1).sim.setup
    assert [sting(setup, 60, place) for place in (2, 1)] == ["loss", "win"]


def test_the_game_tells_the_music_of_a_rewind_and_a_pause(play, monkeypatch):
    game, wishes = play(), []
    want = MusicPlayer.request
    monkeypatch.setattr(
        MusicPlayer, "request", lambda player, wish: wishes.append(wish) or want(player, wish)
    )
    game.start("flat")
    assert wishes[-1].mood == Mood(2) and wishes[-1].volume > 0
    game.hold(0.2, "BackSpace")
    assert any(wish.mood.muffled for wish in wishes) and not wishes[-1].mood.muffled
    game.press("Escape")
    assert wishes[-1].mood == PAUSED
