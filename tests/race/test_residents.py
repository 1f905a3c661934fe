"""Rivals who cruise in free roam, and the duels that a signal starts."""

from collections import Counter
from dataclasses import replace

import pytest
from panda3d.core import LPoint3

from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from game.race.field import spawning
from game.race.reasons import Reason
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import differences, simulate_again
from game.track import load_track
from game.ui.wording import say
from tests.roaming import Duellist, Roam, village
from tools.island import roads, wander


def test_only_free_roam_has_them_and_they_are_in_no_result():
    coupe = load_shipped("coupe")
    setup = solo(village(), coupe, seed=3)
    assert [each.cruises for each in setup.entrants] == [False, True, True, True]
    assert (setup.opponents, setup.rivals, setup.starts_on_grid) == (0, [], False)
    assert setup.revised().entrants == setup.entrants
    assert len(Simulation(setup).result().racers) == 1
    for other in (
        setup.revised(mode="trial"),
        setup.revised(opponents=2),
        solo(replace(village(), cruisers=0), coupe),
    ):
        assert not any(each.cruises for each in other.entrants)


def test_they_come_unseen_keep_right_and_go_round_a_player_who_stands_in_their_lane():
    roam, offsets, nearest, seen = Roam(seed=1), [], 1e9, set()
    sim = roam.sim
    rival = roam.catch_up(behind=-60)
    for _ in range(40):
        roam.hold(0.25)
        for index, cruise in sim.mode.state.cruises.items():
            away = (sim.body_of(index).position - sim.player_body.position).length()
            assert index in seen or index == rival or away > 100
            seen.add(index)
            offsets.append(cruise.progress.position.offset)
            nearest = min(nearest, away)
    assert nearest < 8 < (sim.body_of(rival).position - sim.player_body.position).length()
    assert sorted(offsets)[len(offsets) // 2] < -1.5
    assert "vehicle" not in roam.details("impact")


@pytest.mark.parametrize(("behind", "code"), [(0, "offer race"), (14, "offer tandem"), (40, "offer to wait")])
def test_the_place_decides_what_a_signal_does(behind, code):
    roam = Roam(seed=1)
    rival = roam.catch_up(behind)
    assert roam.sim.readouts(0).offer.code == code
    roam.signal()
    assert (roam.duel.kind if roam.duel else "to wait") == code.removeprefix("offer ")
    assert [each.body for each in roam.events if each.kind == "signal"] == [0, rival]
    if not roam.duel:
        assert roam.hold(5).sim.body_of(rival).reading().speed < 8


def test_a_reset_calls_it_off_before_the_start_and_loses_it_afterwards():
    for phase, outcome in (("rolling", Reason.CALLED_OFF), ("on", Reason.GAVE_UP)):
        roam = Roam(seed=1)
        roam.catch_up(0)
        duel = roam.signal().duel
        roam.until(lambda duel=duel, phase=phase: duel.phase == phase, Duellist(roam.sim))
        assert roam.sim.mode.is_busy(roam.sim.racers[0])
        assert roam.hold(0.1, reset=1).duel.outcome == outcome
        assert not roam.sim.mode.is_busy(roam.sim.racers[0])


def test_a_rewind_in_a_duel_is_exact():
    roam = Roam(seed=2)
    roam.catch_up(14)
    before = roam.hold(0.3, accelerate=0.4).sim.snapshot()
    hashes = []
    for _ in range(2):
        hashes.append(roam.signal().hold(3, accelerate=0.4).sim.state_hash())
        assert roam.duel.kind == "tandem"
        roam.sim.restore(before)
        assert roam.duel is None
    assert hashes[0] == hashes[1]


def test_their_comings_and_goings_are_in_a_replay_that_verifies(tmp_path):
    run = Run(Simulation(solo(village(), load_shipped("coupe"), seed=4, day_start=77)))
    for _ in range(500):
        run.step(Controls(accelerate=0.5))
    assert run.simulation.mode.state.cruises
    run.replay().save(tmp_path / "a.replay")
    replay = read_replay(tmp_path / "a.replay")
    assert list(differences(replay, simulate_again(replay, village()))) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("behind", "level", "outcome"),
    [(0, "expert", Reason.DUEL_WON), (0, "easy", Reason.DUEL_LOST), (14, "expert", None)],
)
def test_a_duel_is_driven_to_its_end_and_roaming_goes_on(behind, level, outcome):
    roam = Roam(seed=1)
    rival = roam.catch_up(behind)
    sim, duel, driver = roam.signal().sim, roam.duel, Duellist(roam.sim, level=level)
    names = [each.name for each in sim.setup.entrants]

    def drive_and_read():
        if not sim.tick % 30:
            shown = sim.readouts(0)
            words = (shown.advice, shown.warning, shown.scoreboard.title, *shown.scoreboard.notes)
            assert all(say(each, names) for each in words if each)
            assert not shown.way or (LPoint3(*shown.way[0]) - sim.player_body.position).length() < 30
        return driver()

    roam.until(lambda: duel.outcome, drive_and_read, 150)
    if outcome:
        assert duel.outcome == outcome and duel.progress.distance > 900
    else:
        assert [(card.leader, card.fault) for card in duel.cards] == [(rival, None), (0, None)]
        assert min(card.points_of(each) for card in duel.cards for each in (0, rival)) > 30
    assert say(sim.readouts(0).advice, names)
    roam.until(lambda: roam.duel is None, lambda: Controls(brake=0.3), 6)
    assert sim.body_of(rival).reading().speed > 3


def test_driving_off_loses_it():
    roam = Roam(seed=1)
    roam.catch_up(0)
    roam.until(lambda: roam.duel.phase == "on", Duellist(roam.signal().sim))
    spawning.stand(roam.sim.world, roam.sim.player_body, LPoint3(-90, -90, 0), 0)
    assert roam.hold(1).sim.readouts(0).warning.code == "back to the arrows"
    assert roam.until(lambda: roam.duel.outcome, seconds=9).duel.outcome == Reason.GAVE_UP


def test_a_second_reset_leads_to_a_road_and_brings_the_vehicle_of_one_on_foot():
    roam = Roam(replace(village(), cruisers=0))
    sim, far = roam.sim, LPoint3(-100, -100, 0)
    roam.hold(0.3).hold(0.1, interact=1)
    spawning.stand(sim.world, sim.player_body, far, 0)
    roam.hold(0.1, reset=1).hold(7).hold(0.1, reset=1).hold(1)
    assert (sim.player_body.position - far).length() < 3 and Reason.RESET_AGAIN in roam.details("hint")
    here = roam.hold(0.1, reset=1).sim.player_body.position
    assert sim.course.locate(here, sim.course.nearest(here)).astray < 0
    assert 2 < (sim.roster.bodies[0].position - here).length() < 20


def test_the_random_tool_notices_one_who_is_under_the_ground():
    sim = Roam().sim
    assert not wander.fault_now(sim)
    sim.player_body.place((60, 60, -5))
    assert wander.fault_now(sim) == "is under the ground"


@pytest.mark.slow
def test_a_sample_of_the_islands_proofs():
    island, seen = load_track("island"), Counter()
    assert not list(wander.faults(island, range(3), seen))
    assert not list(roads.failures(island, every=23))
