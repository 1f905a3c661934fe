"""The driving assist with real keys: from the Settings screen to the record."""

import pytest

from game.profile.records import Records
from game.replay.verify import differences, simulate_again
from tests.commands import write

KINK = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 50]}, {at: [12, 100]}, {at: [45, 140]}]}\n"


@pytest.mark.slow
def test_it_is_chosen_in_the_settings_steers_with_the_keys_and_is_noted_beside_the_record(play, home):
    write(home / "tracks" / "kink.yaml", KINK)
    game = play("graphics.quality=low").title().choose("Settings").press("Right")
    game.choose("Driving assist", "Right").press("Right", "Escape")
    assert "assist: full" in (home / "settings.yaml").read_text()
    game.start("kink", mode="trial").xdotool("keydown", "w")
    game.until(lambda: game.session.finished, 30).xdotool("keyup", "w")
    ((key, record),) = Records([]).of("kink", "trial")
    ghost = Records([]).ghost(key)
    assert record.assist == "full" and any(each.steering > 0.2 for (each,) in ghost.all_inputs())
    assert not list(differences(ghost, simulate_again(ghost, game.session.setup.track)))
    screen = game.title().choose("Medals").top
    assert screen.records("kink", "trial")[0][0].startswith("Coupe (full assist)")
