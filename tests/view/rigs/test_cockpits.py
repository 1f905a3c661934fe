import pytest

from game.files.paths import MODELS
from game.ui.widgets.canvas import Canvas
from tests.view.pictures import changed, posed, seen_from, with_a_rival, without_the_land, world_share

SHIPPED = sorted(path.name for path in (MODELS / "vehicles").iterdir())


@pytest.mark.parametrize("vehicle", SHIPPED)
def test_a_cabin_is_whole_works_and_leaves_most_of_the_picture_to_the_world(play, vehicle):
    game = play("camera.mode=first_person").start(vehicle=vehicle)
    look, traits = game.driving.view.look, game.vehicle.spec.traits
    with without_the_land(game):
        parked = posed(game)
        assert 0.6 <= world_share(parked) < 0.9
        for change in ({"speed": 15.0}, {"rev": 0.9}, {"charge": 1.0}):
            assert changed(posed(game, **change), parked).sum() > 15, change
        assert changed(posed(game, 0.3, steering=1.0), parked).sum() > 500
        for slip in (-45, 45) if traits.slides else ():
            assert world_share(posed(game, 0.8, slip=slip, speed=25.0, state="drift")) >= 0.6
        assert 0.2 < world_share(posed(game, back=True)) < 0.9
        look.angles = 0, -87
        assert world_share(posed(game)[:, 130:350]) == 0
        look.angles = 0, 93
        assert not traits.has_wheels or world_share(posed(game)[:, 160:]) < 0.01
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


def test_on_high_a_mirror_shows_the_rival_behind(play):
    game = play("camera.mode=first_person", "graphics.quality=high").start()
    assert changed(*(with_a_rival(game, (0, -gap, 0)) for gap in (7, 200)))[:70, 280:].sum() > 100
