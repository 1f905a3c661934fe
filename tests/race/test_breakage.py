"""Things give way, through real Bullet."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.physics.controls import Controls
from game.race.field import breakage
from game.race.field.score import HARD_HIT
from game.race.simulation import Simulation
from tests.breaking import ROAD, ahead, broken, plan_with, props_of, yard
from tests.driving import Drive, block

CLUTTER = [
    {"prop": "fence", "at": [-20, 14], "to": [20, 20]},
    {"prop": "box", "at": [2, 30], "heading": 90, "count": 5, "tiers": 3},
    {"prop": "lamp", "at": [-3, 38]},
    {"prop": "barrel", "at": [-9, 6], "heading": -90, "count": 12, "spacing": 1.7},
]


def coast(name, track, speed=14, seconds=1.0):
    drive = Drive(name, track=track, speed=speed)
    drive.hold(seconds, accelerate=0.2)
    return drive


@pytest.mark.parametrize(
    ("prop", "least", "most", "material"),
    [
        ("post", 0.005, 0.015, "plastic"),
        ("chevron", 0.015, 0.03, "metal"),
        ("stall", 0.12, 0.2, "fruit"),
        ("lamp", 0.22, 0.32, "metal"),
    ],
)
def test_a_thing_costs_speed_by_its_weight_and_only_a_heavy_one_is_a_crash(prop, least, most, material):
    free, hit = coast("coupe", yard(), seconds=0.5), coast("coupe", yard(ahead(prop)), seconds=0.5)
    assert least < 1 - hit.now.speed / free.now.speed < most
    assert [(each.detail, each.other) for each in hit.events_of("break")] == [(material, 0)]
    impacts = [each.detail for each in hit.events_of("impact")]
    assert impacts == (["prop"] if most > 0.1 else []) and not hit.body.state.scrape.holds_back
    assert prop != "lamp" or hit.events_of("impact")[0].strength > HARD_HIT


@pytest.mark.parametrize("name", ["hatch", "walker", "runner", "hover"])
def test_every_kind_of_vehicle_knocks_over_a_low_thing_and_a_tall_one(name):
    drive = coast(name, yard(ahead("bale", 5), ahead("sign_deer", 8)))
    assert broken(drive.sim) == [0, 1] and drive.now.position.y > 8 and not drive.events_of("stumble")


def test_what_is_passed_beside_or_above_stays():
    beside, under = {"prop": "stall", "at": [1.9, 8]}, {"prop": "bale", "at": [0, 8, -0.8]}
    over = {"prop": "bale", "at": [0, 9, 1.5]}
    drive, free = coast("coupe", yard(beside, under, over)), coast("coupe", yard())
    assert not broken(drive.sim) and drive.now.position == free.now.position


def test_a_gentle_push_is_held_and_a_firm_one_gets_through_all_but_a_lamp():
    drive = Drive(track=yard(ahead("stall", 3.9), ahead("lamp", 12)), speed=1.5)
    drive.hold(2, accelerate=0.1)
    assert not broken(drive.sim) and drive.now.position.y + 2.15 < 3.9 - 1.45 and drive.now.speed < 0.1
    drive = Drive(track=yard(ahead("bale", 2.82)))
    drive.hold(1, accelerate=1)
    assert broken(drive.sim) == [0]
    drive = Drive(track=yard(ahead("lamp", 2.4)))
    drive.hold(2, accelerate=1)
    assert not broken(drive.sim) and drive.now.position.y < 0.2


def test_a_pedestrian_cannot_walk_through_a_stall():
    drive = Drive(track=yard(ahead("stall", 7, turn=90, scale=3)))
    drive.tap("interact")
    drive.hold(3, accelerate=1)
    assert drive.sim.racers[0].seat is None and not broken(drive.sim) and 3 < drive.now.position.y < 4.5


def test_what_was_stacked_on_it_comes_down_and_the_rest_stands():
    track = yard({"prop": "box", "at": [0, 6], "heading": -90, "count": 5, "tiers": 4})
    feet, drive = track.breakables.feet, coast("coupe", track, seconds=0.5)
    standing = np.delete(feet, broken(drive.sim), axis=0)
    assert len(feet) == 14 and feet[broken(drive.sim), 2].max() == pytest.approx(3) and len(standing) > 2
    for x, _, z in standing[standing[:, 2] > 0.5]:
        assert ((abs(standing[:, 0] - x) < 0.6) & (abs(standing[:, 2] - z + 1) < 0.1)).sum() == 2


def test_a_wall_behind_a_fence_stays_solid():
    track = yard(ahead("fence", turn=90))
    drive = coast("coupe", replace(track, solids=(block((-9, 9, 0), (9, 10, 2)),)), 30)
    assert broken(drive.sim) == [0] and max(each.position.y for each in drive.log) < 7.2


def test_a_night_lamp_falls_but_the_time_of_day_changes_nothing():
    runs = []
    for time in ("day", "night"):
        track = plan_with(main=ROAD).under(time).build(False)
        x, y, z = track.breakables.feet[lamp := props_of(track).index("lamp") + 2]
        runs.append(drive := Drive(track=track, mode="free"))
        drive.body.place((x, y - 5, z), speed=15)
        drive.hold(0.5)
        assert lamp in broken(drive.sim)
    day, night = runs
    assert day.now.position == night.now.position and day.now.speed > 12
    assert len(night.events_of("break")) == len(day.events_of("break")) + 1


@settings(max_examples=6)
@given(speed=st.floats(5, 60), steering=st.floats(-0.4, 0.4), saved_at=st.integers(1, 150))
def test_waiting_misses_nothing_and_a_snapshot_gives_the_same_run(speed, steering, saved_at):
    track, controls = yard(*CLUTTER), Controls(accelerate=1, steering=steering)
    simulation = Drive(track=track, speed=speed).sim
    watchful = Simulation(simulation.setup)
    for tick in range(200):
        if tick == saved_at:
            snapshot = simulation.snapshot()
        simulation.step(controls)
        watchful.breakage.restore(watchful.breakage.breaks)
        watchful.step(controls)
    ended = simulation.state_hash()
    assert broken(simulation) and watchful.state_hash() == ended
    simulation.restore(snapshot)
    assert all(each.tick <= saved_at for each in simulation.breakage.breaks)
    for _ in range(200 - saved_at):
        simulation.step(controls)
    assert simulation.state_hash() == ended


def test_the_hash_knows_what_is_broken_and_a_restart_puts_it_back():
    simulation = coast("coupe", yard(ahead("post"))).sim
    before = simulation.state_hash()
    simulation.breakage.restore(())
    assert simulation.state_hash() != before
    again = Simulation(simulation.setup, simulation.world)
    assert not broken(again)
    for _ in range(120):
        again.step(Controls(accelerate=0.2))
    assert again.state_hash() == before


def test_thousands_of_untouched_things_add_no_body_and_no_test(monkeypatch):
    tested, test = [], breakage.Breakage._test
    monkeypatch.setattr(breakage.Breakage, "_test", lambda *args: tested.append(1) or test(*args))
    counts = []
    for count, rows in ((1, 1), (200, 12)):
        tested.clear()
        drive = coast("coupe", yard({"prop": "barrel", "at": [-40, 0], "count": count, "rows": rows}))
        counts.append((len(tested), len(drive.sim.world.bullet.rigid_bodies)))
    assert counts[0] == counts[1] and counts[0][0] <= 4
