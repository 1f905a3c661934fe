"""All running state is saved, restored and hashed."""

import pytest

from game.physics.controls import Controls
from game.race.setup import solo
from game.race.simulation import Simulation
from tests.driving import Drive, track_named, vehicle


@pytest.mark.parametrize("name", ["coupe", "walker", "hover"])
@pytest.mark.parametrize("ticks", [601, 1003, 1440])
def test_a_restore_is_exact_under_the_autopilot(name, ticks):
    simulation = Simulation(solo(track_named("playground"), vehicle(name), "race", opponents=2))
    pilot, hashes = simulation.autopilot(), []
    for _ in range(ticks):
        simulation.step(pilot())
    snapshot = simulation.snapshot()
    for _ in range(2):
        for _ in range(400):
            simulation.step(pilot())
        hashes.append(simulation.state_hash())
        simulation.restore(snapshot)
    assert hashes[0] == hashes[1]


def test_a_restore_is_exact_after_a_surface_tag_has_changed():
    drive = Drive(speed=20)
    drive.hold(0.3, accelerate=1, steering=1)
    on_tarmac = drive.sim.snapshot(), drive.sim.state_hash()
    for body in drive.sim.world.bullet.rigid_bodies:
        if body.static:
            body.set_tag("surface", "ice")
    assert drive.hold(0.3, accelerate=1, steering=1)[-1].supports[0].surface == "ice"
    on_ice = drive.sim.snapshot(), drive.sim.state_hash()
    for snapshot, wanted in (on_tarmac, on_ice):
        drive.hold(0.2, brake=1)
        drive.sim.restore(snapshot)
        assert drive.sim.state_hash() == wanted


@pytest.mark.parametrize(
    ("name", "part", "field"),
    [
        ("coupe", lambda state: state.drift, "hold"),
        ("coupe", lambda state: state.omega, "i"),
        ("coupe", lambda state: state.drivetrain, "rpm"),
        ("walker", lambda state: state.legs[0].pid, "i"),
        ("hover", lambda state: state.forward, "ramp"),
    ],
)
def test_the_hash_covers_the_controllers(name, part, field):
    drive = Drive(name)
    drive.sim.step(Controls(accelerate=1))
    before, owner = drive.sim.state_hash(), part(drive.body.state)
    setattr(owner, field, getattr(owner, field) + 1e-9)
    assert drive.sim.state_hash() != before
