"""The times and the gaps that the HUD shows."""

import pytest

from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import TICK, Simulation
from game.ui.hud.gaps import Gaps
from game.ui.style import clock_text
from tests.driving import track_named, vehicle


def test_the_screen_and_the_console_round_every_tick_alike():
    for tick in range(20_000):
        minutes, seconds = clock_text(tick * TICK).split(":")
        assert f"{60 * int(minutes) + float(seconds):.2f}" == f"{tick * TICK:.2f}"


def drive(simulation, gaps, driver, seconds):
    for tick in range(round(seconds / TICK)):
        simulation.step(driver())
        if not tick % 4:
            gaps.note()


@pytest.mark.parametrize(("place", "seconds"), [("playground", 0), ("playground", 8), ("pass", 0)])
def test_the_gap_grows_while_the_player_stands_still(place, seconds):
    simulation = Simulation(solo(track_named(place), vehicle("coupe"), "race", laps=2, opponents=1))
    gaps, player = Gaps(simulation), simulation.setup.owner
    drive(simulation, gaps, simulation.autopilot(), seconds)
    drive(simulation, gaps, lambda: Controls(handbrake=1), 9)
    before = gaps.behind(player, 1 - player)
    drive(simulation, gaps, lambda: Controls(handbrake=1), 3)
    assert 1 < before < simulation.clock - 3
    assert gaps.behind(player, 1 - player) == -gaps.behind(1 - player, player) == pytest.approx(before + 3)


def test_the_gap_stays_as_it_was_at_the_finish():
    simulation = Simulation(solo(track_named("playground"), vehicle("coupe"), "race", laps=1, opponents=1))
    gaps, pilot = Gaps(simulation), simulation.autopilot()
    while not all(racer.finished for racer in simulation.racers):
        drive(simulation, gaps, pilot, 1)
    drive(simulation, gaps, pilot, 8)
    times = [each.time for each in simulation.result().racers]
    assert gaps.behind(0, 1) == pytest.approx(times[0] - times[1], abs=1e-3)
