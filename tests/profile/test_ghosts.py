import math
from itertools import pairwise

import pytest

from game.config.blueprint import load_shipped
from game.files.errors import InputError
from game.profile.event_key import event_id
from game.profile.ghosts import MedalGhost, ghost_medal, read_friend
from game.profile.medals import MEDALS, known_targets, medal_against
from game.race.clock import COUNTDOWN, TICK
from game.race.field.world import World
from game.race.setup import solo
from tests.commands import sidestep, write
from tests.driving import track_named


@pytest.mark.parametrize(("name", "medal"), [("coupe", "bronze"), ("coupe", "master"), ("hover", "gold")])
def test_a_medals_ghost_just_wins_that_medal(name, medal):
    setup = solo(track_named("playground"), load_shipped(name), "trial")
    targets = known_targets(event_id(setup, setup.vehicle).key, setup)
    ghost, seen = MedalGhost(setup, World(setup.track), medal, targets), []
    while reading := ghost.reading(30 * len(seen)):
        seen.append(reading)
    gone = 30 * len(seen) * TICK - COUNTDOWN
    assert medal_against(targets, "trial", gone) == medal and gone > 0.98 * targets[MEDALS.index(medal) - 1]
    assert math.dist(seen[-1].position.xy, setup.route.points[setup.route.start][:2]) < 25, "at the finish"
    travelled = sum(math.dist(one.position, other.position) for one, other in pairwise(seen))
    assert sum(each.speed * 30 * TICK for each in seen) == pytest.approx(travelled, rel=0.05)
    assert ghost.reading(1200).position == seen[40].position, "a restart sees the same lap again"


def test_the_next_medal_follows_the_one_that_is_won():
    assert [ghost_medal("next", won) for won in MEDALS] == ["bronze", "silver", "gold", "master", "none"]
    assert ghost_medal("silver", "gold") == "silver"


def test_a_friends_replay_brings_its_own_track(tmp_path):
    track = write(tmp_path / "docks.yaml", "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}\n")
    sidestep(
        "simulate",
        "--track",
        track,
        "--mode",
        "race",
        "--opponents",
        1,
        "--autopilot",
        "--record",
        tmp_path / "Kit.replay",
    )
    track.unlink()
    friend = read_friend(tmp_path / "Kit.replay")
    setup = friend.setup(friend.plan(), load_shipped("hatch"))
    assert (friend.name, setup.mode, len(setup.entrants)) == ("Kit", "trial", 1) and setup.route.length < 200
    assert friend.reading(700).speed > 10 and friend.reading(1e6) is None


def test_a_replay_of_free_roam_is_refused_as_a_ghost(tmp_path):
    sidestep("simulate", "--track", "flat", "--seconds", 1, "--record", tmp_path / "roam.replay")
    with pytest.raises(InputError, match=r"roam\.replay: is a replay of free roam\. A ghost needs"):
        read_friend(tmp_path / "roam.replay")
