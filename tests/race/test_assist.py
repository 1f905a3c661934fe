"""The driving assist: whom it helps, whom it leaves alone, and that it cannot win for anyone."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.play.session import Entry, PlaySession
from game.config.blueprint import load_shipped
from game.physics.controls import Controls
from game.profile.medals import medal_against, targets_from
from game.profile.records import Records
from game.race.assist.assist import Assist
from game.race.clock import TICKS_PER_SECOND
from game.race.entrants import Entrant
from game.race.field.world import World
from game.race.setup import Setup, solo
from game.race.simulation import Simulation
from game.track import load_track
from tests.commands import sidestep, write
from tests.driving import track_named
from tools.assist import DRIVERS, assisted
from tools.ladder.laps import Event

BEND = """
main:
  loop: false
  points: [{{at: [0, 0], barrier: {walls}}}, {{at: [0, 90]}}, {{at: [15, 150]}}, {{at: [70, 180]}},
    {{at: [150, 180]}}]
"""
THROTTLE = Controls(accelerate=1)


@pytest.fixture
def bend(tmp_path):
    return lambda walls="wall": load_track(str(write(tmp_path / "bend.yaml", BEND.format(walls=walls))))


class Drive:
    def __init__(self, track, level, mode="trial", vehicle="coupe", world=None):
        self.simulation = simulation = Simulation(solo(track, load_shipped(vehicle), mode), world)
        self._assist, self.level, self.walls = Assist(simulation, 0), level, 0
        while simulation.clock < 0:
            simulation.step(Controls())

    def hold(self, seconds, controls):
        """Returns what the assist made of them, in each tick."""
        helped = []
        while len(helped) < seconds * TICKS_PER_SECOND and not self.simulation.racers[0].finished:
            helped.append(self._assist.help(controls, self.level))
            self.walls += sum(each.detail == "wall" for each in self.simulation.step(helped[-1]))
        return helped


@pytest.mark.parametrize("vehicle", ["coupe", "hover", pytest.param("runner", marks=pytest.mark.slow)])
def test_it_takes_every_kind_of_vehicle_round_a_bend_without_a_wall(bend, vehicle):
    track = bend()
    alone, helped = Drive(track, "off", vehicle=vehicle), Drive(track, "full", vehicle=vehicle)
    assert set(alone.hold(30 if vehicle == "runner" else 10, THROTTLE)) == {THROTTLE}
    assert alone.walls or alone.simulation.racers[0].resets, "a walker may step over the wall"
    helped.hold(40, THROTTLE)
    (standing,) = helped.simulation.result().racers
    assert (helped.walls, standing.finished, standing.assist) == (0, True, "full")


def test_it_keeps_a_racer_on_a_road_without_walls_but_lets_one_who_roams_leave(bend):
    track = bend("none")
    racing, roaming = Drive(track, "full"), Drive(track, "full", "free")
    for _ in range(12):
        racing.hold(1, THROTTLE)
        assert racing.simulation.racers[0].progress.position.astray < 0
    assert set(roaming.hold(8, THROTTLE)) == {THROTTLE}
    assert roaming.simulation.racers[0].progress.position.astray > 3


def test_in_free_roam_it_still_steers_off_a_wall_that_is_met_at_a_slant(bend):
    track = bend()
    alone, helped = Drive(track, "off", "free"), Drive(track, "full", "free")
    for drive in (alone, helped):
        drive.hold(9, THROTTLE)
    assert helped.walls < alone.walls


def test_it_lets_a_player_reverse_turn_round_and_insist_on_leaving_the_road(bend):
    track, back, left = bend("none"), Controls(brake=1, steering=0.4), Controls(accelerate=0.5, steering=-1)
    drive = Drive(track, "full")
    assert set(drive.hold(2.5, back)) == {back} and drive.simulation.player_body.reading().forward_speed < -5
    drive = Drive(track, "full")
    assert set(drive.hold(5, left)) == {left} and drive.simulation.player_body.reading().velocity.y < 0
    drive = Drive(track, "full")
    drive.hold(2, THROTTLE)
    helped = drive.hold(3, left)
    assert any(each.steering > -0.5 for each in helped) and set(helped[2 * TICKS_PER_SECOND :]) == {left}
    assert drive.simulation.racers[0].progress.position.astray > 3


def test_a_run_that_had_it_on_for_a_moment_counts_as_assisted(bend):
    drive = Drive(bend(), "off")
    for drive.level, noted in (
        ("off", "off"),
        ("light", "light"),
        ("full", "full"),
        ("light", "full"),
        ("off", "full"),
    ):
        drive.hold(0.01, THROTTLE)
        assert drive.simulation.result().racers[0].assist == noted


@pytest.mark.slow
def test_each_player_of_a_split_screen_has_it(bend):
    track, players = bend(), [Entrant(name, load_shipped(name)) for name in ("coupe", "hatch")]
    session = PlaySession(
        Entry.in_stock_vehicles(Setup.of(track, players, "race")), World(track), Records([])
    )
    session.assist = "full"
    while not session.finished and session.simulation.clock < 20:
        session.advance(0.1, [lambda: THROTTLE] * 2)
    assert [(each.finished, each.assist) for each in session.simulation.result().racers] == [
        (True, "full")
    ] * 2
    steering = [[each.steering for each in both] for both in session.run.replay().all_inputs()]
    assert all(max(own) > 0.5 for own in zip(*steering, strict=True))


def test_it_never_adds_throttle_takes_the_brake_or_touches_another_control(bend):
    track, key, axis = bend(), st.sampled_from((0.0, 1.0)), st.floats(-1, 1)
    world, presses = World(track), st.builds(Controls, key, key, key, key, axis, axis)

    @settings(max_examples=5)
    @given(
        st.sampled_from(("light", "full")), st.sampled_from(("hatch", "dart")), st.lists(presses, max_size=6)
    )
    def check(level, vehicle, pressed):
        drive = Drive(track, level, vehicle=vehicle, world=world)
        drive.hold(2.5, THROTTLE)
        for own in pressed:
            for each in drive.hold(0.3, own):
                assert 0 <= each.accelerate <= own.accelerate and own.brake <= each.brake <= 1
                assert abs(each.steering) <= 1 and (each.jump, *each[5:]) == (own.jump, *own[5:])

    check()


@pytest.mark.slow
def test_simulate_reports_it_and_the_replay_verifies_without_it(bend, tmp_path):
    script, replay = write(tmp_path / "w.csv", "t,accelerate\n0,1\n25,1\n"), tmp_path / "run.replay"
    run = "simulate", "--track", bend().path, "--mode", "race", "--opponents", 0, "--script", script, "--json"
    assert "assist" not in sidestep(*run, "--seconds", 0.1).json["racers"][0]
    (racer,) = sidestep(*run, "--set", "controls.assist=light", "--record", replay).json["racers"]
    assert (racer["finished"], racer["assist"]) == (True, "light")
    verdict = sidestep("replay", replay, "--verify")
    assert verdict.code == 0 and "light assist" in verdict.out


@pytest.mark.slow
def test_it_helps_one_who_is_late_but_not_the_best_ai_and_wins_no_silver_alone():
    event = Event(solo(track_named("pass"), load_shipped("muscle"), "trial"))
    off, light, full = (event.drive(assisted(DRIVERS["late"], level)) for level in ("off", "light", "full"))
    assert max(light.time, full.time) < off.time and max(light.walls, full.walls) < off.walls / 2
    best, *helped = (event.drive(assisted(DRIVERS["ai"], level)).time for level in ("off", "light", "full"))
    assert best < min(helped)
    held = event.drive(assisted(DRIVERS["w"], "full"))
    assert held.time < 300 and medal_against(targets_from(best, event.setup), "trial", held.time) in (
        "none",
        "bronze",
    )
