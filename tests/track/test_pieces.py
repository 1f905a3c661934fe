"""The pieces of a course, in a player's own track."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from game.files.errors import InputError
from game.physics.controls import Controls
from game.profile.event_key import event_id, has_medals
from game.race.setup import solo
from game.race.simulation import Simulation
from game.track.loading import Plan
from tests.driving import vehicle

TRACK = """
theme: plain
land: {relief: 0, rise: 0, water: -2}
main: {loop: false, points: [{at: [-60, 0]}, {at: [-60, 200]}]}
rough:
  loop: false
  points: [{at: [0, 0], width: 16}, {at: [0, 420]}]
  pieces:
    - {kind: gap, at: [0, 130]}
    - {kind: gate, at: [0, 185]}
    - {kind: stones, at: [0, 245]}
    - {kind: sweeper, at: [0, 305]}
water:
  loop: false
  points: [{at: [90, 0]}, {at: [90, 620]}]
  pieces:
    - {kind: slalom, at: [90, 180], count: 2}
    - {kind: ring, at: [94, 270]}
    - {kind: sandbank, at: [84, 310]}
    - {kind: swell, at: [90, 400], count: 2}
    - {kind: ramp, at: [90, 480]}
"""


def plan(text=TRACK):
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "own.yaml").write_text(text)
        return Plan(str(path))


@cache
def track(reverse=False):
    return plan().build(reverse)


def drive(name, reverse=False, change=lambda controls: controls, seconds=60):
    simulation, events = Simulation(solo(track(reverse), vehicle(name), "trial")), []
    pilot = simulation.autopilot()
    while not simulation.racers[0].finished and simulation.clock < seconds:
        events += simulation.step(change(pilot()))
    return simulation, [event.kind for event in events]


@pytest.mark.parametrize("reverse", [False, True])
def test_the_ai_leaps_every_piece_either_way_round(reverse):
    simulation, events = drive("walker", reverse)
    assert simulation.racers[0].finished and "stumble" not in events and "reset" not in events
    assert events.count("bound") >= 2 and events.count("jump") >= 1 and events.count("boost") >= 4


@pytest.mark.parametrize("reverse", [False, True])
def test_the_ai_takes_the_ring_and_the_air_and_misses_the_snags(reverse):
    simulation, events = drive("hover", reverse)
    assert simulation.racers[0].finished and "stumble" not in events
    assert events.count("ring") == 1 and events.count("land") >= 2


def test_a_craft_that_goes_straight_meets_the_floats():
    _, events = drive("hover", change=lambda _: Controls(1), seconds=9)
    assert events.count("stumble") >= 1 and "reset" not in events


def test_a_fall_puts_it_back_and_a_second_one_puts_it_beyond():
    simulation, places = Simulation(solo(track(), vehicle("walker"), "trial")), []
    while simulation.player_body.position.y < 165 and simulation.clock < 60:
        if any(event.kind == "reset" for event in simulation.step(Controls(0.6))):
            places.append(simulation.player_body.position.y)
    assert len(places) == 2 and 85 < places[0] < 101 and 135 < places[1] < 142


def test_going_round_a_piece_is_a_stumble():
    simulation, events = Simulation(solo(track(), vehicle("walker"), "trial")), []
    simulation.player_body.place((10.5, 110, 0))
    simulation.racers[0].progress.put_back(simulation.course, simulation.player_body.position, 55)
    while simulation.clock < 4:
        events += simulation.step(Controls(1))
    assert [event.detail for event in events if event.kind in ("hint", "stumble")] == ["went round", ""]


def test_a_snapshot_among_moving_pieces_restores_exactly():
    simulation, _ = drive("walker", seconds=10.3)
    pilot, snapshot, hashes = simulation.autopilot(), simulation.snapshot(), []
    poses = simulation.world.prop_poses()
    for _ in range(2):
        simulation.restore(snapshot)
        for _ in range(400):
            simulation.step(pilot())
        hashes.append(simulation.state_hash())
    assert hashes[0] == hashes[1]
    assert all(before != after for before, after in zip(poses, simulation.world.prop_poses(), strict=True))


@pytest.mark.parametrize(
    ("piece", "cause"),
    [
        ("{kind: gap, at: [30, 200]}", r"is not on the way, which comes nearest at \[0, 200\]"),
        ("{kind: gap, at: [0, 60]}", "reaches within 50 m of an end"),
        ("{kind: gap, at: [0, 200], length: 20}", "no walker jumps more than 14 m"),
        ("{kind: ring, at: [0, 200]}", "should lie wholly on water"),
        ("{kind: ring, at: [0, 200], period: 4}", "has a period, but the kind ring takes only: width"),
        ("{kind: hurdle, at: [0, 140]}", "overlaps the gap"),
        ("{kind: gate, at: [0, 200], count: 0}", "count"),
        ("{kind: hurdel, at: [0, 200]}", "hurdle"),
    ],
)
def test_a_bad_piece_is_named_with_its_line(piece, cause):
    with pytest.raises(InputError, match=rf"own\.yaml\D+10\b.*{cause}"):
        plan(TRACK.replace("{kind: gate, at: [0, 185]}", piece))


@pytest.mark.parametrize(
    ("place", "name", "route", "key", "medals"),
    [
        ("docks", "hover", None, "docks.trial.hover.water", True),
        ("docks", "hover", "main", "docks.trial.hover", False),
        ("city", "walker", None, "city.trial.walker.rough", True),
        ("city", "walker", "main", "city.trial.walker", False),
        ("canyon", "walker", None, "canyon.trial.walker", True),
        ("docks", "walker", None, "docks.trial.walker", False),
    ],
)
def test_old_records_keep_their_keys_and_only_own_courses_have_medals(place, name, route, key, medals):
    setup = solo(Plan(place).outline(False), vehicle(name), "trial", route_name=route)
    assert (event_id(setup, setup.vehicle).key, has_medals(setup)) == (key, medals)


def test_on_a_players_track_with_no_course_of_its_kind_the_road_has_the_medals():
    outline = plan().outline(False)
    assert not has_medals(solo(outline, vehicle("hover"), "trial", route_name="main"))
    assert has_medals(
        solo(replace(outline, routes={"main": outline.routes["main"]}), vehicle("hover"), "trial")
    )
