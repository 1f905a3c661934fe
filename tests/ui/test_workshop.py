import numpy as np
import pytest
from panda3d.core import LPoint3

from game.config.blueprint import shipped_vehicles
from game.config.tunes import working_tune
from game.ui.tuning.pages import pages_of
from game.ui.tuning.units import in_plain_units
from game.ui.widgets.fonts import wrapped
from game.ui.workshop.card import SENTENCE_HEIGHT
from game.ui.workshop.thumbnails import FOLDER, thumbnail
from tests.commands import sidestep, write
from tests.driving import vehicle
from tools.screenshots import grab


def in_the_garage(game):
    """The title's track is not loaded until it is seen."""
    game.navigator.home()
    game.navigator.open_menu("garage")
    return game.wait(0.1)


def click(game, box):
    game.point(box.centre_x, box.centre_y).xdotool("click", 1)
    return game.wait(0.1)


@pytest.mark.slow
def test_keys_mouse_and_pad_each_choose_turn_zoom_and_rev(play, plug):
    game, pad = in_the_garage(play("player.unlock_all=true")), plug.gamepad()
    workshop, camera, menu = game.app.workshop, game.app.workshop.camera, game.top
    assert game.press("Right").app.workshop.vehicle.id == "hatch"
    assert game.press("x", "Down", "Right").app.workshop.vehicle.id == "shard", "from any row"
    assert click(game, menu.strip.places["Walkers"]).app.workshop.vehicle.id == "walker"
    assert click(game, menu.strip.places["climber"]).app.workshop.vehicle.id == "climber"
    assert game.push(pad, "lshoulder", "dpad_left").app.workshop.vehicle.id == "rally"

    bearing = camera.bearing
    game.hold(0.2, "e", "equal")
    assert camera.bearing > bearing + 15 and camera.zoom > 1.1
    bearing, zoom, row = camera.bearing, camera.zoom, menu.menu.index
    game.point(800, 300).xdotool("click", 5, "mousedown", 1)
    game.wait(0.05).point(900, 340).xdotool("mouseup", 1)
    assert (
        camera.bearing < bearing - 15 and camera.pitch > 12 and camera.zoom < zoom and menu.menu.index == row
    )

    lean, bearing = workshop.rig.lean.get_r(), camera.bearing
    pad.move(right_trigger=1, right_x=1)
    assert game.wait(0.4).app.workshop.revs.rev > 0.6 and abs(workshop.rig.lean.get_r() - lean) > 0.7
    assert game.app.mixer._last.frame.readings[0].rpm > 4000 and camera.bearing > bearing + 15

    place = LPoint3(0.5, 1.2, 0.1)
    start, way = menu.ray(menu.project(place))
    assert (place - start).cross(way).length() < 0.01
    menu.close()
    assert sidestep("settings", "--json").json["player.vehicle"]["value"] == "rally"


def test_the_loaded_track_stays_and_is_drawn_again(play):
    game = play().start()
    track, before = game.app.loaded_track, np.asarray(grab(game.app), float)
    game.navigator.open_menu("garage")
    assert np.abs(np.asarray(grab(game.wait(0.1).app), float) - before).mean() > 30
    game.press("Escape").wait(0.2)
    assert game.app.loaded_track is track and game.app.workshop.scene is None
    assert np.abs(np.asarray(grab(game.app), float) - before).mean() < 4


@pytest.mark.slow
def test_a_players_lorry_gets_room_figures_and_a_picture_and_a_broken_file_an_empty_table(play, home):
    lorry = "name: Lorry\nmass: 9000\nmax_force: 90000\nmodel_scale: 4.5\nsize: [8, 20, 4.5]\nride_height: 3"
    write(home / "vehicles" / "lorry" / "lorry.yaml", lorry)
    write(home / "vehicles" / "wreck" / "wreck.yaml", "mas: 3")
    game = in_the_garage(play("player.vehicle=lorry"))
    workshop, menu = game.app.workshop, game.top
    assert workshop.camera.room_scale > 2.5
    assert all(workshop.project(LPoint3(0, y, 0)) for y in (-9, 9))
    game.on_disk(lambda: thumbnail(workshop, workshop.vehicle))
    pixels = np.frombuffer(thumbnail(workshop, workshop.vehicle).get_ram_image_as("RGB"), np.uint8).reshape(
        -1, 3
    )
    assert 0.05 < (pixels[:, 0] > 1.5 * pixels[:, 2]).mean() < 0.6, "it shows the orange body"
    remembered = home / "cache" / "test-drives.json"
    game.on_disk(lambda: remembered.exists() and "top_speed" in remembered.read_text("utf-8"))
    assert click(game, menu.strip.places["Broken"]).app.workshop.vehicle is None
    assert "Tuning" not in [row.label for row in menu.rows()]


@pytest.mark.slow
def test_a_trade_off_is_kept_driven_and_undone_from_the_workshop(play):
    game, stock = in_the_garage(play()), vehicle("coupe")
    game.choose("Tuning").choose("Grip", "Right").press("Right", "Escape")
    tune = working_tune(stock)
    assert tune["drift.angle"] > stock.spec.drift.angle and tune["omega_max"] < stock.spec.omega_max
    assert game.app.workshop.vehicle.spec.drift.angle == tune["drift.angle"]
    assert game.choose("Tuning").top.rows()[2].share == pytest.approx(5 / 6)
    assert game.choose("Undo").wait(0.4).top.rows()[2].share == 0.5 and not working_tune(stock)
    game.click_row(1, 0.67).choose("Test drive")
    assert game.screen == "Driving" and game.vehicle.spec.gearbox.final_drive < stock.spec.gearbox.final_drive
    assert game.press("Escape").choose("Back to the workshop").screen == "WorkshopTuning"
    assert game.top.rows()[1].share == 1
    game.choose("Back to stock").press("Escape")
    assert game.screen == "GarageMenu" and not working_tune(stock)


def test_every_shipped_vehicle_has_a_picture_and_its_whole_sentence_fits():
    assert {path.stem for path in FOLDER.glob("*.jpg")} == set(shipped_vehicles())
    for name in shipped_vehicles():
        assert len(wrapped(vehicle(name).spec.description, 14, 306)) * 1.35 * 14 <= SENTENCE_HEIGHT, name


@pytest.mark.parametrize(
    ("name", "key", "speeds", "shown"),
    [
        ("coupe", "drift.speed", "kmh", "137 km/h"),
        ("coupe", "drift.speed", "mph", "85 mph"),
        ("coupe", "omega_max", "kmh", "40° a second"),
        ("coupe", "boost.acceleration", "kmh", "0.71 g"),
        ("coupe", "drift.bite", "kmh", "50%"),
        ("coupe", "max_force", "kmh", "300 hp"),
        ("coupe", "suspension.droop", "kmh", "22 cm"),
        ("hover", "steer_force", "kmh", "90° a second"),
    ],
)
def test_advanced_shows_units_that_a_person_knows(name, key, speeds, shown):
    spec = vehicle(name).spec
    declared = next(each for page in pages_of(spec).values() for each, _ in page if each.key == key)
    assert in_plain_units(declared, spec, declared.value, speeds) == shown


@pytest.mark.slow
def test_the_daily_road_takes_its_car_from_the_workshop(play):
    game = play("player.unlock_all=true")
    game.navigator.home()
    game.navigator.open_menu("daily")
    daily = game.wait(0.1).top
    assert game.choose("Car").press("Right", "Escape").top.rows()[2].value == "Coupe"
    assert (
        set(game.press("Return").top.strip.places) >= {"Street", "Pro"}
        and "Hover" not in game.top.strip.places
    )
    assert game.press("x", "Return").top is daily and daily.rows()[2].value == "Gyre"
    assert game.app.workshop.scene is None and game.app.settings.player.vehicle == "gyre"
