import pytest


def heading(game):
    return game.app.loaded_track.scene.stage.camera.get_h()


def test_dragging_looks_around_a_parked_car_until_it_drives_off(play):
    game = play().start().point(400, 300).point(500, 300)
    assert heading(game) == pytest.approx(0, abs=0.5)
    game.xdotool("mousedown", 1)
    game.wait(0.05).point(740, 300).xdotool("mouseup", 1)
    assert heading(game.wait(0.1)) == pytest.approx(-50, abs=2)
    assert abs(heading(game.hold(1.2, "w"))) < 3


def test_the_right_stick_looks_on_foot_and_sidesteps_in_a_walker(play, plug):
    pad, game = plug.gamepad(), play().start().press("f").wait(0.8)
    start = game.now.position
    pad.move(right_x=-1)
    assert heading(game.wait(0.4)) == pytest.approx(60, abs=10) and (game.now.position - start).length() < 0.1
    game.start(vehicle="walker").wait(0.4)
    assert game.now.velocity.x < -1 and game.driving.view.look.angles == (0, 0)


def test_a_stick_that_the_player_has_bound_does_not_look(play, plug):
    pad, game = plug.gamepad(), play("controls.bindings.left.pad=[right_x-]").start()
    pad.move(right_x=-1)
    assert heading(game.wait(0.3)) == pytest.approx(0, abs=0.5) and game.now.steering < -0.5
