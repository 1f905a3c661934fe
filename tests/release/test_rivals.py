"""A replay names only its players, and its rivals are picked again. The classes have grown since 0.2.0."""

import pytest

from game.replay.replay_file import read_replay
from tests.release.stored import HERE

FIELDS = {
    "runner": "Gravel walker, Fuse runner, Magpie climber, Encore walker, Metronome runner, Anchor climber, "
    "Silk walker",
    "dart": "Gravel hover, Fuse dart, Magpie hover, Metronome dart, Anchor hover, Silk dart, Encore hover",
}
"""As that release printed them."""


@pytest.mark.parametrize("name", FIELDS)
def test_an_old_race_keeps_its_rivals_and_their_vehicles(name):
    replay = read_replay(HERE / "races-0.2.0" / f"{name}.replay")
    _, *rivals = replay.setup(replay.plan().outline(False)).entrants
    assert ", ".join(f"{each.name} {each.vehicle.id}" for each in rivals) == FIELDS[name]
