from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from panda3d.core import LPoint3, LVector3

from game.config.settings import CameraSettings
from game.race.field.world import World
from game.race.modes import MODES
from game.race.setup import solo
from game.race.simulation import Simulation
from game.replay.run import Run
from game.track import load_track
from game.track.build import kit
from game.track.build.shapes import solid
from game.view.cameras.chase import ChaseCamera
from game.view.cameras.flight import OVER_THE_PLACE, Flight
from game.view.cameras.tracking import Angle, TrackingCamera
from tests.commands import write
from tests.driving import block, scene, vehicle

UP = LVector3.up()
# A narrow grid on a bend in a tunnel, with towers and a mountain all round it.
HEMMED_IN = """theme: city
land: {rise: 200, reach: 120, scenery: 0.3}
main:
  points:
    - {at: [0, 0], width: 7, span: tunnel}
    - {at: [30, 0]}
    - {at: [30, 70], span: ground}
    - {at: [-35, 70]}
    - {at: [-35, 0], span: tunnel}
buildings:
  - {at: [80, 30], size: [60, 120], kind: block, floors: 8}
  - {at: [-85, 30], size: [60, 120], floors: 8}
"""


def all_that_is_drawn(track, places):
    """As a world to cast rays in. Of the scenery it has what stands near those places."""
    meshes = list(track.meshes)
    for copies in track.scenery:
        gaps = np.linalg.norm(copies.positions[:, None, :2] - np.array(places)[::8, :2], axis=2).min(axis=1)
        if (near := gaps < kit.footprint(copies.prop) * copies.scales.max() + 8).any():
            meshes.append(kit.stamped(kit.near(copies.prop), copies.only(near)))
    return World(replace(track, solids=(solid(meshes, "rock"),), props=()))


def faults_of(simulation, camera="third_person"):
    track, frame, vehicles = simulation.setup.track, Run(simulation).frame(), simulation.roster.blueprints
    own, probe = frame.readings[frame.focus], simulation.world.probe
    last = ChaseCamera(probe).update(
        CameraSettings(mode=camera), own, vehicles[frame.focus].spec, 0, False, 0
    )
    flight = Flight(track, simulation.setup.route, probe, frame, vehicles, last)
    ages = np.linspace(0, Flight.seconds, 160)
    high = [flight.shot(age).position for age in ages if age < OVER_THE_PLACE]
    low = [flight.shot(age).position for age in ages if age >= OVER_THE_PLACE]
    drawn = all_that_is_drawn(track, high + low).probe
    faults = [f"under something at {eye}" for eye in high if drawn(eye - UP, eye + UP * 3000)]
    # It ends in sight of the player's vehicle, so if it crosses no surface it was never behind one.
    path = [*low, LPoint3(own.position + UP * 0.3)]
    faults += [
        f"through something at {a}" for a, b in pairwise(path) if (a - b).length() > 1e-3 and drawn(a, b)
    ]
    for reading in (each for each in frame.readings if each.present):
        half = np.array(vehicles[reading.body].spec.size) / 2 + 0.3
        within = (reading.rotation.conjugate().xform(eye - reading.position) for eye in low)
        faults += [f"in body {reading.body}" for each in within if (np.abs(each) < half).all()]
    return faults + [f"a jump at {a}" for a, b in pairwise(low) if (a - b).length() > 3]


def on_the_grid(track, name="coupe", mode="race"):
    return Simulation(solo(track, vehicle(name), mode, opponents=MODES[mode].usual_rivals))


@pytest.mark.slow
def test_the_flight_keeps_out_of_everything_on_a_road_that_is_hemmed_in(tmp_path):
    track = load_track(str(write(tmp_path / "pit.yaml", HEMMED_IN)))
    for name, mode, camera in (
        ("coupe", "race", "race"),
        ("walker", "race", "high"),
        ("hauler", "trial", "bonnet"),
    ):
        assert faults_of(on_the_grid(track, name, mode), camera) == []


@pytest.mark.slow
def test_the_flight_keeps_out_of_the_car_parks_floors():
    assert faults_of(on_the_grid(load_track("carpark"))) == []


@pytest.mark.parametrize("slip", [-30, 30])
@pytest.mark.parametrize("walls", [(-1,), (1,), (-1, 1)])
def test_a_tracking_camera_keeps_its_distance_and_stays_on_the_vehicles_side_of_a_wall(walls, slip):
    simulation = Simulation(
        solo(scene(*(block((2.5 * x - 1, -99, 0), (2.5 * x + 1, 99, 9)) for x in walls)), vehicle("coupe"))
    )
    rest = simulation.player_body.reading()

    def path(time):
        return rest._replace(position=rest.position + LVector3(0, 20 * time, 0), slip=slip)

    camera = TrackingCamera(simulation.world.probe, path, 3, 4.3, Angle((20, 70), (5, 5)))
    for time in np.linspace(0, 3, 30):
        eye, middle = camera.shot(time, True).position, path(time).position
        assert not simulation.world.probe(middle, eye) and (eye - middle).length() > 7
