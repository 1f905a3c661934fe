"""What a body gathers over a run, as its recording gives it."""

import random
from dataclasses import replace

import pytest

from game.config.blueprint import load_shipped
from game.config.tracks.surfaces import SURFACES
from game.config.tracks.weather import WEATHERS
from game.physics.controls import Controls
from game.race.dirt import CLEAN, LEFT_FRONT, LEFT_REAR, NOSE, RIGHT_FRONT, RIGHT_REAR, SOILS, Dirt
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.dirt_log import DirtLog
from game.replay.replay_file import read_replay
from game.replay.run import Run
from tests.driving import block, lake, scene


class Drive:
    def __init__(self, track, start=(), speed=25):
        self.run = Run(Simulation(solo(track, load_shipped("coupe"), speed=speed)))
        self.log = DirtLog(track.weather, start)

    def at(self, tick):
        return self.log.at(self.run.pose_recording, tick, self.run.first_blueprints)[0]

    def hold(self, seconds, **controls):
        for _ in range(round(120 * seconds)):
            self.run.step(Controls(**{"accelerate": 1} | controls))
        return self.at(self.run.simulation.tick)


def test_each_ground_leaves_its_own_and_tarmac_next_to_nothing():
    tarmac, gravel, mud, snow = (
        Drive(scene(surface=each)).hold(3) for each in ("tarmac", "gravel", "mud", "snow")
    )
    assert 0 < 10 * sum(tarmac.soils) < gravel.soils[SOILS.index("gravel")] == sum(gravel.soils)
    assert mud.soils[SOILS.index("mud")] > 2 * sum(gravel.soils)
    assert snow.snow > 0.05 and sum(snow.soils) < 0.001 and not gravel.snow and not gravel.wet


def test_a_ford_washes_and_wets_and_only_rain_keeps_a_body_wet():
    dirty = Dirt(soils=(0.9, 0, 0, 0, 0), snow=0.9, scrapes=(0.5,) * 6)
    forded = Drive(lake(0.25), [dirty]).hold(4)
    assert sum(forded.soils) < 0.1 > forded.snow and forded.wet == 1 and forded.scrapes == dirty.scrapes
    assert 0.5 < forded.after(5, 30, "tarmac", False, "clear").wet < 1
    assert forded.after(30, 30, "tarmac", False, "clear").wet == 0
    assert Drive(replace(scene(), weather="rain")).hold(0.5).wet == 1


@pytest.mark.parametrize(
    ("wall", "steering", "places"),
    [
        (((2, -20, 0), (4, 300, 2)), 0.3, {RIGHT_FRONT, RIGHT_REAR}),
        (((-4, -20, 0), (-2, 300, 2)), -0.3, {LEFT_FRONT, LEFT_REAR}),
        (((-20, 30, 0), (20, 34, 2)), 0, {NOSE}),
    ],
)
def test_only_the_side_that_touched_is_scraped(wall, steering, places):
    scrapes = Drive(scene(block(*wall))).hold(2.5, steering=steering).scrapes
    assert {at for at, depth in enumerate(scrapes) if depth} <= places and max(scrapes) > 0.15


def test_a_seek_a_rewind_and_a_saved_replay_all_show_what_the_run_showed(tmp_path):
    drive, shown = Drive(scene(block((2, 100, 0), (4, 300, 2)), surface="gravel")), {}
    for _ in range(24):
        shown[drive.run.simulation.tick] = drive.hold(0.5, steering=0.1 * (len(shown) > 9))
    drive.run.replay().save(tmp_path / "a.replay")
    replay, log = read_replay(tmp_path / "a.replay"), DirtLog("clear")
    for tick in random.Random(1).choices(list(shown), k=40):
        assert log.at(replay.pose_recording, tick - 1, replay.blueprints())[0] == shown[tick]
    assert any(shown[1440].scrapes) and not any(shown[360].scrapes)
    drive.run.rewind(360)
    assert drive.at(359) == shown[360]
    assert not any(drive.hold(6, accelerate=0, brake=1).scrapes)


def test_whatever_is_driven_through_each_amount_stays_between_0_and_1():
    chance, dirt = random.Random(2), CLEAN
    for _ in range(3000):
        ground, speed = chance.choice([None, *SURFACES]), chance.choice([0, 30, 1e6])
        dirt = dirt.after(0.2, speed, ground, chance.random() < 0.02, chance.choice(WEATHERS))
        dirt = dirt.scraped(chance.randrange(6), chance.expovariate(2))
        assert all(
            0 <= each <= 1 + 1e-9 for each in (*dirt.soils, sum(dirt.soils), *dirt[1:3], *dirt.scrapes)
        )
