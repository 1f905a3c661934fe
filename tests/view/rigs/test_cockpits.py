import pytest

from game.config.blueprint import load_shipped, shipped_vehicles
from game.config.vehicles.kinds import VEHICLE_KINDS
from game.ui.widgets.canvas import Canvas
from tests.view.pictures import changed, posed, seen_from, with_a_rival, without_the_land, world_share


@pytest.mark.slow
@pytest.mark.parametrize("kind", VEHICLE_KINDS)
def test_a_cabin_is_whole_works_and_leaves_most_of_the_picture_to_the_world(play, kind):
    # Opening a window takes longer than looking round a cabin.
    game = play("camera.mode=first_person", "graphics.quality=low")
    for vehicle in (each for each in shipped_vehicles() if load_shipped(each).spec.kind == kind):
        print(vehicle)
        look_round_the_cabin(game.start(vehicle=vehicle))


def look_round_the_cabin(game):
    look, traits = game.driving.view.look, game.vehicle.spec.traits
    # A bike has a tail and a keel, and no more. A roadster has no roof.
    is_bike, is_roadster = game.vehicle.id == "razor", game.vehicle.id == "minnow"
    with without_the_land(game):
        parked = posed(game)
        assert 0.6 <= world_share(parked) < 0.9
        for change in ({"speed": 15.0}, {"rev": 0.9}, {"charge": 1.0}):
            assert changed(posed(game, **change), parked).sum() > 15, change
        assert changed(posed(game, 0.3, steering=1.0), parked).sum() > 500
        for slip in (-45, 45) if traits.slides else ():
            assert world_share(posed(game, 0.8, slip=slip, speed=25.0, state="drift")) >= 0.6
        assert 0.2 < world_share(posed(game, back=True)) < (0.98 if is_bike else 0.9)
        look.angles = 0, -87
        assert world_share(posed(game)[:, slice(215, 265) if is_bike else slice(130, 350)]) == 0
        look.angles = 0, 93
        assert not traits.has_wheels or (world_share(posed(game)[:, 160:]) < 0.01) != is_roadster
        empty = seen_from(game, (-3, 3, 1), occupied=False, taken_seats=0)
        assert changed(seen_from(game, (-3, 3, 1)), empty).sum() > 40


def test_the_hud_shows_the_speed_only_when_the_cabin_does_not(play, monkeypatch):
    game, words, draw = play().start(), [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *given, **more: words.append(given[1]) or draw(*given, **more))
    for mode, field, wanted in (
        ("first_person", 55, False),
        ("first_person", 35, True),
        ("bonnet", 55, True),
    ):
        game.app.stack.change("camera.mode", mode)
        game.app.stack.change("camera.field_of_view", field)
        words.clear()
        game.wait(0.1)
        assert ("km/h" in words) == wanted


@pytest.mark.slow
def test_on_high_a_mirror_shows_the_rival_behind(play):
    game = play("camera.mode=first_person", "graphics.quality=high").start()
    assert changed(*(with_a_rival(game, (0, -gap, 0)) for gap in (7, 200)))[:70, 280:].sum() > 100
