"""Friends who roam a track on which rivals cruise and the day passes."""

import json

import pytest

from game.physics.controls import SIGNAL, Controls
from game.race.reasons import Reason
from tests.net.games import Hands, ready
from tests.roaming import VILLAGE, Duellist, join


@pytest.mark.slow
def test_a_guest_takes_a_rival_on_and_a_friend_sees_the_same_world(hosted, series):
    game, hands = (
        hosted(series("free", json.dumps(VILLAGE, indent=1), seed=1, day_start=100), seconds=16),
        Hands(),
    )
    kit = game.join(ready(), options=hands.options)
    ada = game.until(lambda: game.host.seats).join(ready("Ada", "walker"), options=Hands().options)
    true = game.start().until(lambda: game.simulation.mode.state.cruises).wait(2).simulation
    rival, seen = join(true, 0, 0), kit.guest.race.simulation
    game.wait(0.4)
    assert seen.readouts(0).offer.code == "offer race"
    hands.controls = Controls(accelerate=0.5, request=SIGNAL)
    game.until(lambda: seen.mode.state.duels, 2)
    driver = Duellist(seen)
    hands.controls_at = lambda tick: driver()
    game.until(lambda: seen.mode.state.duels[0].phase == "on", 8).wait(1)
    assert len(seen.readouts(0).way) > 50 and not ada.guest.race.simulation.readouts(1).way
    for guest in (kit.guest, ada.guest):
        frame = guest.race.frame_for(guest.race.racer)
        assert [each.present for each in frame.readings] == true.roster.present
        assert (frame.readings[rival].position - true.body_of(rival).position).length() < 8
        assert (
            frame.sky.turned == pytest.approx(true.sky_at(true.clock).turned, abs=0.02)
            and frame.sky.turned > 0
        )
    hands.controls_at = lambda tick: Controls(reset=1)
    game.until(lambda: seen.mode.state.duels[0].outcome == Reason.GAVE_UP, 2)
    assert [each.name for each in game.finish().racers] == ["Kit", "Ada"]
