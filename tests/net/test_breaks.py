"""Host and guests agree on what has given way, over a line with delay, jitter and loss."""

from collections import Counter

import pytest

from game.net.sync.breaks import BreakSender, GuestBreaks
from game.race.field.breakage import Break
from tests.breaking import ahead, yard
from tests.driving import Drive
from tests.net.games import Hands, crash, ready

CLUTTER = """
theme: plain
breakables:
  - {prop: fence, at: [-12, 14], to: [12, 14]}
  - {prop: stall, at: [-12, 24], to: [12, 24]}
  - {prop: barrel, at: [-12, 32], to: [12, 32], rows: 3, tiers: 6}
"""


def shown(player):
    return player.guest.race.frame_for(0).breaks


@pytest.mark.slow
def test_each_break_is_shown_at_once_and_heard_once_and_one_who_comes_back_sees_them_all(hosted, series):
    game, hands = hosted(series("free", CLUTTER)), Hands()
    driver = game.join(ready(), options=hands.options, rate=30)
    watcher = game.until(lambda: game.host.seats).join(ready("Ada"), options=Hands().options, rate=20)
    game.start().wait(0.3)
    heard, seen, early = {driver: Counter(), watcher: Counter()}, {driver: set(), watcher: set()}, set()

    def watch(player):
        frame = player.guest.race.frame_for(0)
        heard[player].update(each.other for each in frame.events if each.kind == "break")
        now = {each.thing for each in frame.breaks}
        assert seen[player] <= now
        seen[player] = now
        early.update({player} if len(now) > len(game.simulation.breakage.breaks) else ())

    game.after_a_frame, hands.controls = watch, hands.controls._replace(accelerate=1)
    game.until(lambda: game.simulation.body_of(0).position.y > 40, 10).wait(1)
    true = game.simulation.breakage.breaks
    assert len(true) > 60 and shown(driver) == shown(watcher) and early == {driver}
    assert [(*each[:3], *each[6:]) for each in shown(driver)] == [(*each[:3], *each[6:]) for each in true]
    assert heard[driver] == heard[watcher] == Counter(each.thing for each in true)
    assert len(driver.guest.replay().pose_recording.breaks) == len(true)

    game.after_a_frame = lambda _: None
    crash(game, watcher)
    game.wait(2.1).line.cut.clear()
    back = game.join(ready("Ada"), host=watcher.host, options=Hands().options, rate=20)
    game.until(lambda: back.guest.race and len(shown(back)) == len(true), 5)
    assert shown(back) == shown(driver) and not back.guest.race.frame_for(1).events


def test_a_predicted_break_outlasts_a_correction_and_goes_if_the_host_never_has_it():
    drive = Drive(track=yard(ahead("post")), speed=20)
    breaks = GuestBreaks(drive.sim)
    drive.hold(0.4)
    (predicted,) = drive.sim.breakage.breaks
    assert len(breaks.update(0)) == 1
    drive.sim.breakage.restore(())
    assert not breaks.update(predicted.tick) and breaks.shown == (predicted,)
    drive.sim.breakage.restore((predicted._replace(tick=predicted.tick + 2),))
    assert not breaks.update(predicted.tick) and breaks.shown == (predicted,)
    drive.sim.breakage.restore(())
    assert not breaks.update(predicted.tick + 61) and not breaks.shown


def test_what_has_been_acknowledged_is_not_sent_again():
    sender, breaks = BreakSender(), [Break(1, thing, 0, 0, 0, 0, 1, 1, "wood") for thing in range(60)]
    sent = [
        sender.news(breaks, number, acknowledged) for number, acknowledged in ((1, 0), (2, 0), (3, 2), (4, 3))
    ]
    assert [(first, len(rows)) for first, rows in sent] == [(0, 48), (0, 48), (48, 12), (60, 0)]


@pytest.mark.parametrize(
    "wrong", [{"thing": 1}, {"thing": -1}, {"body": 5}, {"vx": 1e6}, {"material": "gold"}]
)
def test_a_break_that_does_not_fit_the_event_is_refused(wrong):
    breaks, sound = (
        GuestBreaks(Drive(track=yard(ahead("post"))).sim),
        Break(1, 0, 0, 0, 8, 0, 1, 1, "plastic"),
    )
    with pytest.raises(ValueError):
        breaks.hear([0, [list(sound._replace(**wrong))]])
    breaks.hear([0, [list(sound)]])
    assert breaks.confirmed == (sound,)
