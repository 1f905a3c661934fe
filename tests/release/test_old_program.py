"""Programs as a user of 0.1.0 would have written them. Their imports and calls must never be updated."""

from game.physics.vehicle import Vehicle
from game.race.events import event_id
from game.race.records import Record, Records
from game.race.replay import read_replay
from game.race.run import Run
from panda3d.bullet import BulletPlaneShape, BulletRigidBodyNode, BulletWorld
from panda3d.core import LPoint3

from game.config.blueprint import load_vehicle
from game.config.mover import MoverSpec
from game.config.tunes import read_tune, retuned
from game.physics import MovementDriver
from game.physics.controls import Controls
from game.race.setup import Setup
from game.race.simulation import Simulation
from game.track import load_track
from tests.commands import write

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 200]}]}\n"
TUNE = "version: 1\nname: Light\nmade_for: coupe\nvehicle: {mass: 1234}\n"


def test_a_program_races_a_tuned_car_and_keeps_the_record(tmp_path):
    track, stock = load_track(str(write(tmp_path / "sprint.yaml", SPRINT))), load_vehicle("coupe")
    tune, changes = read_tune(write(tmp_path / "light.yaml", TUNE))
    setup = Setup(track, retuned(stock, changes), "race", 1, 1, seed=3, level="easy")
    assert (tune.name, setup.vehicle.spec.mass) == ("Light", 1234)

    simulation = Simulation(setup)
    for _ in range(500):
        simulation.step(Controls(accelerate=1))
    snapshot, hashes = simulation.snapshot(), []
    for _ in range(2):
        simulation.restore(snapshot)
        assert simulation.tick == snapshot.tick == 500
        for _ in range(60):
            simulation.step(Controls(1, steering=0.1))
        hashes.append(simulation.state_hash())
    assert hashes[0] == hashes[1]
    assert simulation.player_body.reading().speed > 5

    simulation = Simulation(setup)
    run, pilot, me = Run(simulation), simulation.autopilot(), simulation.racers[0]
    for _ in range(30 * 120):
        run.step(pilot())
        if me.finished:
            break
    assert me.finished and me.resets == 0 and sorted(simulation.standings()) == [0, 1]
    assert me.progress.distance > 0.9 * simulation.course.length

    run.replay("teal").save(tmp_path / "sprint.replay")
    replay = read_replay(tmp_path / "sprint.replay")
    assert (replay.header.ticks, replay.header.paint) == (simulation.tick, "teal")
    assert replay.simulated(track).state_hash() == simulation.state_hash()

    event, notices = event_id(setup, stock), []
    assert event.tuned and event.key == "sprint.race.coupe.1easy.5f93d25244"
    record = Record(track=track.id, mode="race", vehicle=stock.id, time=me.progress.finish_time)
    Records(notices).submit(event.key, record, replay)
    records = Records(notices)
    assert records.best(event.key) == record
    assert records.ghost(event.key).header.state_hash == simulation.state_hash()
    assert notices == []


def test_a_program_drives_a_car_and_a_walker_in_a_world_of_its_own():
    world, ground = BulletWorld(), BulletRigidBodyNode("ground")
    world.set_gravity((0, 0, -9.81))
    ground.add_shape(BulletPlaneShape((0, 0, 1), 0))
    world.attach(ground)
    car, walker = Vehicle(), MovementDriver(MoverSpec(max_sideways_speed=6))
    car.place(LPoint3(0, 0, 0))
    walker.place(LPoint3(0, -200, 0))
    world.attach(car.body)
    world.attach(walker.body)
    car.thrifty = True
    car.sit(car.seats[0])
    car.read_controls(car.seats[0], Controls(1, steering=0.2))
    walker.input_strafe = 1
    for _ in range(600):
        car.step(world, 1 / 120)
        walker.step(world, 1 / 120)
        world.do_physics(1 / 120, 0)
    assert (car.input_accelerate, car.input_steering) == (1, 0.2)
    assert car.reading().speed > 15 and car.path.get_x() > 0
    assert {"omega", "steering", "drift"} <= car.controllers().keys()
    assert abs(walker.reading().velocity.x - 6) < 0.1
