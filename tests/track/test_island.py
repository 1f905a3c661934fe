"""The Island as it is shipped. `python -m tools.island.reach` drives to all of its things; this, to a few."""

from collections import Counter

import numpy as np
import pytest

from game.race.field.spawning import surface_at
from game.race.field.world import World
from game.race.watchers.attempts import Ending
from game.track.loading import Plan
from tools.island.reach import INTRUDERS, gets_through, reach
from tools.island.ways import ways


@pytest.fixture(scope="module")
def plan():
    return Plan("island")


@pytest.fixture(scope="module")
def built(plan):
    track = plan.build(False)
    return track, World(track)


def test_it_is_two_kilometres_across_with_twelve_of_roads_that_join_and_cross(plan):
    ribbons = [road.ribbon for road in plan.network.roads]
    assert sum(ribbon.distances[-1] for ribbon in ribbons) > 12_000
    across = np.ptp(np.array([corner[:2] for corner in plan.spec.coasts[0].through]), axis=0)
    assert np.all((across > 1700) & (across < 2300))
    arms = Counter(len(junction.arms) for junction in plan.network.junctions)
    assert arms[1] == 0 and arms[3] >= 6 and arms[4] >= 1


def test_it_has_forty_things_of_every_kind_and_a_way_to_each(plan):
    things = plan.spec.challenges
    assert len(things) == 40 and {each.id for each in things} == set(ways(plan.spec))
    assert len({each.goal for each in things}) == 8
    assert sorted(each.parks for each in things if each.parks) == ["scuttler", "tug"]
    assert max(len(each.kinds) for each in things) == 3


def test_no_road_is_far_from_something_to_do(plan):
    starts = np.array([each.at[:2] for each in plan.spec.challenges])
    points = np.vstack([road.ribbon.points[::10, :2] for road in plan.network.roads])
    assert np.linalg.norm(points[:, None] - starts, axis=2).min(axis=1).max() < 450


@pytest.mark.slow
def test_every_ring_and_gate_with_a_height_has_ground_there(built):
    track, world = built
    sites = [each.at for thing in track.challenges for each in (thing, *thing.gates) if len(each.at) == 3]
    assert len(sites) > 20
    assert [site for site in sites if abs(surface_at(world, *site).z - site[2]) > 0.5] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["corkscrew", "heron-scarer", "bats-in-the-belfry"])
def test_a_thing_is_done_by_the_kinds_that_it_is_meant_for(plan, built, name):
    thing = next(each for each in plan.spec.challenges if each.id == name)
    outcome = reach(*built, thing, ways(plan.spec)[name])
    assert getattr(outcome, "ending", outcome) is Ending.DONE


@pytest.mark.slow
def test_only_the_driver_on_foot_gets_through_a_door(plan, built):
    stair = ways(plan.spec)["cleared-to-land"][-1]
    # From further back, or the car that the driver leaves would stand in the door.
    stair = stair._replace(through=[(-764, stair.through[0][1]), *stair.through])
    assert [name for name in ("person", *INTRUDERS["person"]) if gets_through(*built, stair, name)] == [
        "person"
    ]
