import pytest
from PIL import Image

from game.profile.challenge_progress import best_of
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from tests.commands import write

YARD = """
challenges:
  - {name: "{Dash} %s", at: [0, 8], target: 9, gates: [{at: [0, 18]}, {at: [0, 38]}]}
  - {name: Far, at: [90, 0], target: 9, gates: [{at: [90, 30]}]}
"""


@pytest.fixture
def yard(home):
    return write(home / "tracks" / "yard.yaml", YARD).stem


def saved_best(game):
    return best_of(game.app.records, "yard", game.session.setup.track.challenges[0])


def pink_pixels(game, path):
    """The colour of a car's markers."""
    game.app.window.save_screenshot(path)
    with Image.open(path) as picture:
        width, height = picture.size
        colours = (
            picture.convert("RGB").crop((width // 4, height // 4, 3 * width // 4, height)).getcolors(1 << 20)
        )
    return sum(count for count, (red, green, blue) in colours if red > 220 and green < 120 and blue > 140)


@pytest.mark.slow
def test_a_challenge_is_marked_until_it_is_done_by_hand(play, yard, tmp_path):
    game, picture = play("graphics.quality=low"), tmp_path / "shot.png"
    script = read_script(write(tmp_path / "go.csv", "t,accelerate\n0,1\n9,1\n"))
    game.start(yard, options=RunOptions(script))
    assert pink_pixels(game, picture) > 50
    game.until(lambda: game.now.position.y > 40)
    assert saved_best(game) is None

    game.start(yard).xdotool("keydown", "w")
    game.until(lambda: game.now.position.y > 26).hold(0.1, "BackSpace")
    game.until(lambda: game.now.position.y > 40)
    assert saved_best(game) is None

    game.driving.restart()
    game.until(lambda: game.now.position.y > 40).xdotool("keyup", "w")
    assert 1 < saved_best(game) < 3
    game.driving.restart()
    assert pink_pixels(game.wait(0.1), picture) == 0
    assert len(game.driving.roam.atlas.bests) == 1
