import pytest
from panda3d.core import LPoint3

from game.config.vehicles.kinds import CLASSES
from game.view.rigs.legs.foot import Phase
from game.view.rigs.legs.gait import Gait
from tests.driving import Drive, block, scene

STAIRS = scene(*(block((-9, 6 + 0.7 * step, 0), (9, 300, 0.3 * step + 0.3)) for step in range(10)))
WAYS = {
    "forward": {"accelerate": 0.35},
    "back": {"brake": 0.3},
    "aside": {"strafe": 0.3},
    "round": {"steering": 0.6},
}


def walk(drive, seconds, **controls):
    """Each frame's feet, as phase and point, and all the footfalls."""
    gait, frames, footfalls = Gait(drive.body.spec, drive.sim.world.probe), [], []
    for _ in range(round(seconds * 60)):
        footfalls += gait.update(drive.hold(1 / 60, **controls)[-1], 1 / 60)
        frames.append([(foot.phase, LPoint3(foot.point)) for foot in gait.feet])
    return frames, footfalls


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("name", CLASSES["walker"])
def test_a_planted_foot_stays_on_the_real_ground(name, way):
    drive = Drive(name, track=STAIRS)
    frames, footfalls = walk(drive, 5, **WAYS[way])
    assert len(footfalls) >= 2 * len(frames[0])
    for index in range(len(frames[0])):
        planted_at = None
        for phase, point in (frame[index] for frame in frames):
            planted_at = (planted_at or point) if phase is Phase.PLANTED else None
            if planted_at is not None:
                assert (point - planted_at).length() < 0.02
                assert drive.sim.world.ground_under(point, 0.05, 0.05)


@pytest.mark.parametrize(
    ("name", "neighbours"),
    [("walker", [(0, 1), (0, 2), (1, 3), (2, 3)]), ("climber", [(0, 1), (0, 2), (2, 4), (3, 5)])],
)
def test_neighbouring_legs_do_not_lift_together_at_a_walk(name, neighbours):
    frames, _ = walk(Drive(name), 4, accelerate=0.3)
    assert not any(
        frame[one][0] is frame[other][0] is Phase.SWINGING for frame in frames for one, other in neighbours
    )


@pytest.mark.parametrize("name", CLASSES["walker"])
def test_cadence_rises_with_speed_and_ends_at_rest(name):
    rest, slow, fast = (len(walk(Drive(name), 5, accelerate=pedal)[1]) for pedal in (0, 0.2, 1))
    assert rest == 0 < slow < fast / 1.3


def test_feet_turn_to_the_slope():
    drive = Drive("walker", track="slope")
    gait = Gait(drive.body.spec, drive.sim.world.probe)
    gait.update(drive.now, 1 / 60)
    assert all(foot.normal.y == pytest.approx(-0.259, abs=0.01) for foot in gait.feet)
