"""The frame times are given, as a graphics card would give them."""

import itertools
import math
from types import SimpleNamespace

import pytest

from game.view.render.auto_quality import AutoQuality

HD = 1280, 720


def levels(auto, rates, seconds=30):
    """The levels that it goes through on a machine that draws low, medium and high at these rates."""
    seen = [auto.level]
    while seconds > 0:
        frame = 1 / rates[("low", "medium", "high").index(auto.level)]
        # The first frame at a level builds the scene.
        auto.count_frame(frame + (2 if seen[-2:] != [auto.level] * 2 else 0))
        seen.append(auto.level)
        seconds -= frame
    return [level for level, _ in itertools.groupby(seen)]


@pytest.mark.parametrize(
    ("rates", "wanted"),
    [
        ((38, 20, 5), ["low"]),
        ((60, 30, 20), ["low", "medium", "low"]),
        ((90, 50, 20), ["low", "medium"]),
        ((60, 60, 30), ["low", "medium", "high", "medium"]),
        ((60, 60, 60), ["low", "medium", "high"]),
    ],
)
def test_it_settles_on_the_best_level_that_holds_and_starts_there_next_time(rates, wanted):
    assert levels(AutoQuality("A card", HD, 60), rates) == wanted
    assert levels(AutoQuality("A card", HD, 60), rates) == wanted[-1:]


def test_a_stutter_is_forgiven_and_a_slow_track_is_not():
    auto = AutoQuality("A card", HD, 60)
    levels(auto, (60, 60, 60))
    assert levels(auto, (20, 20, 20), seconds=2) + levels(auto, (60, 60, 60)) == ["high", "high"]
    assert levels(auto, (60, 60, 30)) == ["high", "medium"]


def test_another_card_a_much_larger_window_and_a_busy_first_start_are_measured_anew(home):
    assert levels(AutoQuality("A card", HD, 60), (20, 10, 5)) == ["low"]
    auto = AutoQuality("A card", HD, 60)
    assert levels(auto, (60, 60, 60))[-1] == "high" and AutoQuality("Another", HD, 60).level == "low"
    auto.aim_for((3840, 2160), 60)
    assert levels(auto, (60, 60, 25), seconds=1) == ["high", "medium"]
    auto.aim_for((1300, 700), 60)
    assert auto.level == "high"
    for path in home.glob("cache/quality/*"):
        path.write_text("ultra")
    assert AutoQuality("A card", HD, 60).level == "low"


def test_the_loop_times_the_moving_world_and_the_picture_follows(play, monkeypatch):
    game, clock = play("graphics.size=[160, 160]").start(), itertools.count()
    # A machine on which 8 ms pass between any two looks at the clock.
    monkeypatch.setattr("game.app.app.time", SimpleNamespace(perf_counter=lambda: next(clock) * 0.008))
    assert game.app.window.quality == "low"
    game.app.run(1.3)
    assert game.app.loaded_track.scene.stage.quality == "medium"


class Hardware:
    """A screen and a graphics card, with the clock that they make the game wait by."""

    def __init__(self, window, hertz, card_seconds):
        self.now, self._window, self._hertz, self._card_seconds = 0.0, window, hertz, card_seconds
        self._draw = window.draw

    def perf_counter(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def draw(self, above=0):
        work = 0.001 if above else self._card_seconds[self._window.quality] * self._window.scale**2
        self.now = math.ceil((self.now + work) * self._hertz) / self._hertz
        if above:
            self._draw(above)


FAST_CARD = {"low": 0.003, "medium": 0.006, "high": 0.012}
SLOW_CARD = {"low": 0.012, "medium": 0.028, "high": 0.05}
WEAK_CARD = {"low": 0.028, "medium": 0.06, "high": 0.1}


@pytest.mark.parametrize(
    ("hertz", "limit", "card", "quality", "scale"),
    [
        (50, 0, FAST_CARD, "high", 1),
        (144, 0, FAST_CARD, "high", 1),
        (30, 0, SLOW_CARD, "medium", 1),
        (144, 30, SLOW_CARD, "medium", 1),
        (60, 0, SLOW_CARD, "low", 1),
        (50, 0, WEAK_CARD, "low", 0.8),
    ],
)
def test_waiting_for_the_screen_is_not_work_and_waiting_for_the_card_is(
    play, monkeypatch, hertz, limit, card, quality, scale
):
    game = play("graphics.size=[160, 160]", "graphics.render_scale=auto", f"graphics.frame_limit={limit}")
    window = game.app.window
    hardware = Hardware(window, hertz, card)
    for module in ("game.app.app", "game.view.render.refresh_rate"):
        monkeypatch.setattr(f"{module}.time", hardware)
    monkeypatch.setattr(window, "draw", hardware.draw)
    monkeypatch.setattr(window, "draw_ahead", hardware.draw)
    game.start().app.run(3)
    assert (window.quality, window.scale) == (quality, scale)
