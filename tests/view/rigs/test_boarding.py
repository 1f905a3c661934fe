import random
from itertools import pairwise

import numpy as np
import pytest
from panda3d.core import LPoint3
from trimesh.triangles import closest_point

from game.config.blueprint import shipped_vehicles
from game.importers.models.parts import DOORS, FAR, MIDDLE, STEPS, named_parts, part_of, plain_names
from game.importers.models.reading import read_model
from game.physics.controls import Controls
from tests.commands import write
from tests.view.climbing import STEP, Climber
from tests.view.pictures import changed, picture
from tests.view.rigs.test_models import exported

QUICK = "coupe", "runner", "razor"


def climbs_out_and_in(climber):
    """Out on one side and in from the other, at full size, with no limb slipping and no jerk."""
    spec, eye = climber.spec, LPoint3(*climber.spec.seats[0].position)
    climber.interact()
    side = climber.boarding.side
    out = climber.watch()
    climber.stand_at(-side * (spec.size[0] / 2 + 0.9), 0)
    climber.interact()
    assert climber.boarding.side == -side
    back = climber.watch()
    for moments, way in ((out[::-1], side), (back, -side)):
        misses = climber.misses(moments, way)
        assert max(misses) < 0.03 and len(misses) > 1.3 * len(moments)
        assert all(scale == pytest.approx(1, abs=1e-3) for each in moments for scale in each.scales)
        assert 0.8 < len(moments) * STEP < 2.3
        assert max((a.hips - b.hips).length() for a, b in pairwise(moments)) < 0.4
        assert way * moments[0].hips.x > 0.5 and (moments[-1].head - eye).length() < 0.06
        soles = [sole for each in moments for sole in each.ends[2:]]
        for step in (
            climber.vehicle.parts[name].get_pos() for name in STEPS if name in climber.vehicle.parts
        ):
            assert min((sole - LPoint3(-way * step.x, step.y, step.z)).length() for sole in soles) < 0.08
    assert climber.simulation.racers[0].seat == 0 and not climber.vehicle.boarded_seats
    return out + back


def least_room(path, places):
    """Between these places and the body, without its doors. A helmet has a radius of 0.13 m."""
    model = read_model(path)
    named, left_out = named_parts(model), {DOORS, MIDDLE, FAR}
    meshes = (each for each in model.meshes if part_of(each, named) == "body")
    skin = np.concatenate(
        [each.vertices[each.triangles] for each in meshes if not left_out & plain_names(model, each)]
    )
    low, high, least = skin.min(axis=1) - 0.15, skin.max(axis=1) + 0.15, 0.15
    for place in np.array(places):
        if len(near := skin[((low < place) & (place < high)).all(axis=1)]):
            nearest = closest_point(near, np.tile(place, (len(near), 1)))
            least = min(least, np.nanmin(np.linalg.norm(nearest - place, axis=1)))
    return least


@pytest.mark.parametrize(
    "vehicles", [QUICK, pytest.param(sorted({*shipped_vehicles()} - {*QUICK}), marks=pytest.mark.slow)]
)
def test_the_driver_climbs_with_planted_hands_and_feet(play, vehicles):
    game = play("graphics.quality=low")
    for vehicle in vehicles:
        print(vehicle)
        climber = Climber(game, vehicle)
        heads = [moment.head for moment in climbs_out_and_in(climber)]
        assert least_room(climber.vehicle.blueprint.model, heads) > 0.08


@pytest.mark.slow
def test_a_vehicle_of_any_size_is_climbed_without_holds_in_its_model(play, home):
    game, dice = play("graphics.quality=low"), random.Random(3)
    model = exported(home / "vehicles", "glb")
    for number, kind in enumerate(("car", "car", "walker", "walker", "hover")):
        width, height = dice.uniform(1.4, 2.6), dice.uniform(0.9, 1.2) + 1.3 * (number == 1)
        ride = height / 2 + (dice.uniform(0.8, 1.9) if kind == "walker" else 0.3)
        eye = [
            -0.22 * width * (kind == "car"),
            dice.uniform(-0.4, 0.8),
            height / 2 + (kind != "car") * 0.3 - 0.05,
        ]
        keys = f"size: [{width}, 4.2, {height}]\nride_height: {ride}\nseats: [{{position: {eye}}}]"
        write(
            model.with_name(f"box{number}.yaml"), f"kind: {kind}\nmodel: box.glb\nmodel_scale: 0.01\n{keys}"
        )
        print(kind, keys)
        climbs_out_and_in(Climber(game, f"box{number}"))


def test_a_body_with_no_door_opens_and_shows_the_driver(play, home):
    model = exported(home / "vehicles", "glb")
    write(model.with_name("box.yaml"), "model: box.glb\nmodel_scale: 0.01")
    climber = Climber(play("graphics.quality=low"), "box")
    climber.interact()
    climber.wait(0.45)
    side, camera = climber.boarding.side, climber.scene.stage.camera
    assert abs(climber.figure.parts["body"].get_x(climber.vehicle.lean)) < 0.6
    camera.set_pos(climber.vehicle.root, side * 3, -1.2, 0.3)
    camera.look_at(climber.vehicle.root)
    shown = picture(climber.game)
    for part in (climber.figure.parts["body"], climber.vehicle.top.find("**/inside")):
        part.hide()
        assert changed(shown, picture(climber.game)).sum() > 100
        part.show()


def test_the_vehicle_may_drive_off_and_the_player_may_turn_round_in_mid_climb(play):
    climber = Climber(play("graphics.quality=low"), "coupe")
    climber.interact()
    climber.wait(0.5)
    before = climber.figure.parts["body"].get_pos(climber.vehicle.lean)
    climber.interact()
    assert (climber.watch()[0].hips - before).length() < 0.15
    climber.interact()
    climber.watch()
    climber.interact()
    climber.controls = Controls(accelerate=1)
    moments = climber.watch()
    assert climber.body.reading().speed > 3 and len(moments) * STEP < 0.9
    assert all((each.hips - LPoint3()).length() < 2 for each in moments)
    assert not climber.vehicle.parts["seated_driver"].is_stashed()


def test_the_driver_climbs_in_a_replay_too_whose_seats_change_later_than_its_events(play):
    game = play().start()
    for ticks in (1, 3):
        for _ in range(ticks + 24):
            game.session.run.step(Controls())
        game.session.run.step(Controls(interact=1))
    game.navigator.play_replay(game.wait(0.2).session.run.replay())
    screen, seen = game.app.screens[-1], set()
    while screen.source.tick < screen.source.recording.last_tick:
        screen.advance(screen, 1 / 120)
        seen |= {each.entering for each in game.app.loaded_track.scene.boardings.under_way.values()}
    assert seen == {False, True}
