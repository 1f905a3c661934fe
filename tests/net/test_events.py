"""Whole events over a bad line."""

import numpy as np
import pytest

from game.config.blueprint import load_shipped
from game.config.player_vehicle import with_gearbox
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.modes import MODES
from game.replay.replay_file import read_replay
from game.replay.verify import differences, simulate_again
from tests.net.games import LONG, RING, SPRINT, Hands, clean, crash, names, ready
from tools.network import Watch, frames_to_answer, interrupted, paces
from tools.simulated_network import HOST


@pytest.mark.slow
def test_a_race_has_one_result_and_the_hosts_replay_verifies(hosted, series, tmp_path, home):
    game = hosted(series(opponents=1))
    kit, ada = game.join(ready()), game.join(ready("Ada", "hatch"))
    game.start().wait(4)
    game.line.cut.add(ada.host)
    game.wait(1.5).line.cut.clear()
    result = game.finish()
    assert kit.guest.outcome == ada.guest.outcome == game.host.outcome
    assert sorted(each.vehicle for each in result.racers[:2]) == ["coupe", "hatch"]
    assert all(each.finished for each in result.racers) and game.host.last_race.ai_ticks[ada.guest.race.racer]
    game.host.last_race.run.replay().save(tmp_path / "host.replay")
    kit.guest.replay().save(tmp_path / "guest.replay")
    hosts, guests, track = (
        *(read_replay(tmp_path / f"{each}.replay") for each in ("host", "guest")),
        game.simulation.setup.track,
    )
    assert list(differences(hosts, simulate_again(hosts, track))) == []
    with pytest.raises(InputError, match="is a guest's"):
        simulate_again(guests, track)
    own = kit.guest.race.racer
    seen, true = (each.pose_recording.reading(700, own, hosts.blueprints()[own]) for each in (guests, hosts))
    assert true.speed > 10 and (seen.position - true.position).length() < 0.2
    assert not list(home.glob("records/*"))


@pytest.mark.parametrize("vehicle", ["coupe", "walker", "hover"])
def test_a_prediction_is_hardly_ever_corrected(hosted, series, vehicle):
    game = hosted(series("trial", LONG, vehicle), seconds=8)
    watch = Watch(game)
    game.join(ready(vehicle=vehicle))
    game.start().finish()
    assert game.simulation.racers[0].progress.distance > 20 and len(watch.corrections) > 80
    assert np.percentile(watch.corrections, 95) < 0.02 and game.host.last_race.ai_ticks == {0: 0}


def test_a_guest_whose_physics_differs_still_follows_the_host(hosted, series):
    game = hosted(series("trial", LONG), seconds=8)
    watch, player = Watch(game), game.join(ready())
    game.start()
    car = player.guest.race.simulation.body_of(0)
    car.retune(car.spec.model_copy(update={"air_drag": car.spec.air_drag * 4}))
    game.finish()
    assert 0 < np.percentile(watch.corrections, 95) < 0.15


def test_a_guest_who_moves_their_own_vehicle_gains_nothing_and_is_put_back_smoothly(hosted):
    game = hosted()
    guest = game.join(ready(), options=Hands().options).guest
    game.start().wait(3.5)
    race = guest.race
    car, start, shown = race.simulation.body_of(0), game.simulation.body_of(0).position, []
    car.path.set_y(car.path.get_y() + 3)
    game.after_a_frame = lambda _: shown.append(race.frame_for(0).readings[0].position.y - start.y)
    game.wait(1.5)
    assert (game.simulation.body_of(0).position - start).length() < 0.05
    assert shown[1] > 2.5 and abs(shown[-1]) < 0.05 and np.diff(shown).min() > -0.6


@pytest.mark.parametrize("rate", [60, 144])
def test_the_picture_advances_evenly_and_answers_at_once(hosted, series, rate):
    game = hosted(series(track=LONG))
    player = game.join(ready(), rate=rate)
    assert np.abs(paces(game.start().wait(1.5), player, 3) - 1).max() < 0.03
    assert frames_to_answer(player.guest.race, game, rate) == 0


@pytest.mark.parametrize(
    ("what", "after", "seconds"),
    [
        ("gap", 0, 10),
        ("gap", 3, 3),
        ("gap", 8, 10),
        ("freeze", 0.4, 6),
        ("freeze", 6, 2),
        ("freeze", 9.5, 10),
        ("host's freeze", 6, 10),
        ("gap", 1, 17),
        ("freeze", 5, 35),
    ],
)
def test_a_gap_or_a_freeze_never_costs_a_result(hosted, what, after, seconds):
    game = hosted()
    guest = game.join(ready()).guest
    interrupted(game, what, after, seconds)
    game.until(lambda: guest.outcome or guest.failure)
    assert not guest.failure and guest.outcome == game.host.outcome
    assert guest.outcome.result.racers[0].finished and guest.outcome.result.racers[0].time < 9


def test_the_last_input_is_held_for_a_second_and_then_the_ai_drives_until_the_guest_is_back(hosted, series):
    game, hands = hosted(series(track=LONG), clean()), Hands(brake=1, handbrake=1)
    player = game.join(ready(), options=hands.options)
    racer = game.start().wait(3.5).simulation.racers[0]
    game.line.cut.add(player.host)
    assert game.wait(0.95) and racer.controls == hands.controls
    assert game.wait(0.4) and racer.controls.accelerate > 0.5 and player.guest.race.is_waiting
    game.wait(2).line.cut.clear()
    assert game.wait(0.7) and racer.controls == hands.controls and not player.guest.race.is_waiting
    assert (
        player.guest.race.frame_for(0).readings[0].position - game.simulation.body_of(0).position
    ).length() < 3


def test_the_ai_changes_gear_for_one_who_shifts_by_hand(hosted, series):
    game = hosted(series(track=LONG), clean())
    player = game.join(ready(vehicle=with_gearbox(load_shipped("coupe"), False)))
    crash(game.start(), player)
    car = game.wait(9).simulation.body_of(0)
    assert not car.spec.gearbox.automatic and car.reading().gear > 1


@pytest.mark.slow
def test_after_a_crash_each_gets_their_own_vehicle_back_and_a_stranger_gets_none(
    hosted, series, monkeypatch, tmp_path
):
    game = hosted(series(track=LONG), clean())
    first = game.join(ready("Player"))
    second = game.wait(0.5).join(ready("Player", "hatch"))
    crash(game.start().wait(3), second)
    with monkeypatch.context() as patch:
        patch.setenv("SIDESTEP_HOME", str(tmp_path / "stranger"))
        stranger = game.wait(2.5).join(ready("Player 2"))
    back = game.wait(0.5).join(ready("Player"))
    game.until(lambda: back.guest.race and back.guest.race.is_on, 5)
    assert (first.guest.race.racer, back.guest.race.racer, stranger.guest.race) == (0, 1, None)
    assert names(game) == ["Player", "Player 2", "Player 2 2"]
    assert back.guest.race.frame_for(1).readings[1].speed > 10


@pytest.mark.slow
def test_contact_is_real_unless_it_is_switched_off(hosted, series):
    def pushed(contact):
        game = hosted(series(), contact=contact, seconds=6.5)
        game.join(ready(), options=Hands().options)
        game.until(lambda: game.host.seats).join(ready("Ada"), options=Hands(accelerate=1).options)
        ahead, behind = map(game.start().simulation.body_of, (0, 1))
        behind.place((ahead.position.x, ahead.position.y - 8, 0))
        before = ahead.position
        game.finish()
        return (ahead.position - before).length(), behind.position.y - ahead.position.y

    (moved, lead), (unmoved, passed) = pushed(True), pushed(False)
    assert moved > 2 and lead < 0 and unmoved < 0.05 and passed > 5


@pytest.mark.slow
def test_cones_are_shared(hosted, series):
    game = hosted(series("free", SPRINT + "props: [{kind: cone, at: [0, 30]}]\n"))
    hands = Hands()
    watcher = game.join(ready(), options=Hands().options)
    game.until(lambda: game.host.seats).join(ready("Ada"), options=hands.options)
    before = game.start().simulation.world.prop_poses()[0].position
    game.simulation.body_of(1).place((before.x, before.y - 8, 0), speed=12)
    game.wait(6)
    true, seen = game.simulation.world.prop_poses()[0], watcher.guest.race.frame_for(0).props[0]
    assert (true.position - before).length() > 2 and (true.position - seen.position).length() < 0.2


def test_a_guest_walks_to_a_friends_car_and_rides_in_it(hosted, series):
    game, driver, walker = hosted(series("free", "flat")), Hands(), Hands()
    kit = game.join(ready(), options=driver.options)
    ada = game.until(lambda: game.host.seats).join(ready("Ada"), options=walker.options)

    def press_interact():
        walker.controls = Controls(interact=1)
        game.wait(0.2)
        walker.controls = Controls()
        game.wait(0.8)

    car = game.start().wait(0.5).simulation.body_of(0)
    press_interact()
    assert (
        ada.guest.race.frame_for(1).seat is None
        and kit.guest.race.frame_for(0).readings[0].taken_seats == 0b01
    )
    game.simulation.body_of(1).place((car.position.x - 1.8, car.position.y, 0))
    press_interact()
    driver.controls = Controls(accelerate=1)
    game.wait(2.5)
    for frame in (kit.guest.race.frame_for(1), ada.guest.race.frame_for(1)):
        assert (
            (frame.focus, frame.seat) == (0, 1)
            and frame.readings[0].taken_seats == 0b11
            and frame.readings[0].speed > 8
        )


def test_the_autopilot_leaves_a_game_that_has_no_road(hosted, series):
    game = hosted(series("free", "flat"), clean())
    guest = game.join(ready()).guest
    game.until(lambda: game.host.may_start).host.start(game.host.series.fixture.plan.build(False))
    game.until(lambda: guest.failure, 5)
    assert guest.failure == "--autopilot: flat has no road to follow."


def test_no_guest_gets_more_than_their_share_of_the_line(hosted, series, monkeypatch):
    monkeypatch.setattr("game.net.sync.hosted_race.BYTES_A_SECOND", 4000)
    game = hosted(series(track=LONG, opponents=3), seconds=9)
    game.join(ready())
    began = game.start().line.now
    game.finish()
    game.line.sent = [each for each in game.line.sent if each[0] > began]
    assert 3500 < game.line.busiest(HOST) < 5500 and game.host.last_race.ai_ticks == {0: 0}


def test_an_elimination_ends_with_its_winner_though_every_player_is_out(hosted, series, monkeypatch):
    monkeypatch.setattr("game.race.modes.elimination.ROUND", 2.5)
    game = hosted(series("elimination", LONG, opponents=2), clean())
    guest = game.join(ready(), options=Hands().options, rate=10).guest
    game.start().until(lambda: guest.outcome, 11)
    assert guest.outcome.result.racers[0].place == 3


TRACKS = {"free": "playground", "relay": "archipelago", "tag": "flat"}


@pytest.mark.slow
@pytest.mark.parametrize("mode", MODES)
def test_every_mode_is_played_to_its_end(hosted, series, mode):
    game = hosted(series(mode, TRACKS.get(mode, RING), opponents=1), seconds=10 if mode == "free" else None)
    players = [game.join(ready(name), rate=20) for name in ("Kit", "Ada")]
    result = game.start().finish()
    assert all(each.guest.outcome == game.host.outcome and not each.guest.failure for each in players)
    assert mode == "free" or (game.simulation.mode.is_over() and all(each.finished for each in result.racers))
    for player in players:
        seen = player.guest.race.simulation
        assert seen.mode.card() == result.card
        assert [each.score.total for each in seen.racers[:2]] == [each.score for each in result.racers[:2]]
