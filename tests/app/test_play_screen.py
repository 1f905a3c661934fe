"""The one play screen: its panes, its HUD, and what modes state on it."""

import pytest

from game.config.blueprint import load_shipped
from game.profile.series import Fixture, Series
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.track.loading import Plan
from game.ui.hud.markers import on_canvas
from game.ui.widgets.canvas import Canvas
from game.view.render.panes import panes_for
from game.view.scene import Viewpoint
from tests.commands import write

RING = """
theme: plain
main: {points: [{at: [0, 0]}, {at: [0, 150]}, {at: [150, 150]}, {at: [150, -100]}, {at: [0, -100]}]}
"""
SIZES = {"4:3": (320, 240), "16:9": (480, 270), "21:9": (560, 240), "32:9": (640, 180)}


@pytest.fixture
def ring(home):
    return write(home / "tracks" / "ring.yaml", RING).stem


@pytest.fixture
def written(monkeypatch):
    """Gives each text of the next frame, with its canvas and its place."""
    texts, draw = [], Canvas.text

    def note(canvas, words, x, y, *more, **named):
        texts.append((canvas, words, x, y))
        draw(canvas, words, x, y, *more, **named)

    def of_the_next_frame(game):
        texts.clear()
        game.app.frame(0)
        return list(texts)

    monkeypatch.setattr(Canvas, "text", note)
    return of_the_next_frame


def split(game, track, mode, players, **options):
    plan = Plan(track)
    series = Series([Fixture(plan, solo(plan.outline(False), load_shipped("coupe"), mode, **options))])
    game.navigator.split_the_screen(series, players, RunOptions(autopilot=True))
    return game.wait(0.1).play_screen


def words_in(texts, pane):
    return [words for canvas, words, _, _ in texts if canvas.pane == pane]


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("aspect", [5 / 4, 4 / 3, 16 / 10, 16 / 9, 2, 21 / 9, 32 / 9])
def test_panes_fill_the_window_and_none_is_a_slit(players, aspect):
    panes = panes_for(players, aspect)
    assert len(set(panes)) >= players and sum(each.width * each.height for each in panes) == pytest.approx(1)
    assert all(0.95 <= aspect * each.width / each.height < 3.6 for each in panes)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_pane_has_its_whole_car_and_its_own_hud_in_any_window(play, written, ring, players):
    game = play()
    screen = split(game, ring, "race", players, laps=2)
    scene = screen.loaded_track.scene
    for size in SIZES.values():
        game.app.stack.change("graphics.size", size)
        game.until(lambda size=size: game.app.window.size == size).wait(0.1)
        texts = written(game)
        assert all(0 <= x <= canvas.width and 0 <= y <= canvas.height for canvas, _, x, y in texts)
        for number, view in enumerate(screen.views, 1):
            assert {f"Player {number}", "You", "1 / 2", "km/h"} <= set(words_in(texts, view.pane))
            scene.look_from(Viewpoint(view.shot, view.frame.focus, view.frame.seat, view.pane), 0)
            canvas, reading, spec = (
                game.app.hud.part(view.pane),
                view.frame.readings[view.body],
                view.vehicle.spec,
            )
            under_the_tail = reading.position + reading.rotation.xform(
                (0, -spec.size[1] / 2, -spec.size[2] / 2)
            )
            assert canvas.height / 2 < on_canvas(canvas, scene.stage, under_the_tail)[1] < canvas.height


@pytest.mark.slow
def test_one_who_is_out_is_warned_watches_the_rest_and_may_skip_to_the_results(play, written, ring):
    game = play().start(ring, mode="elimination", opponents=2)
    session, view = game.session, game.driving.view

    def shown_at(clock):
        while session.simulation.clock < clock:
            session.advance(0.1)
        return words_in(written(game.wait(0.1)), view.pane)

    assert {"Next out in", "You are last: pass someone!"} <= set(shown_at(17))
    shown = shown_at(24)
    assert view.watching is not None and view.frame.focus == session.simulation.racers[view.watching].body
    assert f"Watching {session.setup.entrants[view.watching].name}" in shown
    assert game.wait(2).screen == "Driving"
    game.press("Escape").choose("Skip to the results").until(lambda: game.screen == "Results", 3)
    assert "3rd" in words_in(written(game), view.pane)


def test_each_player_of_tag_is_told_who_has_the_flag(play, written):
    game = play()
    screen = split(game, "flat", "tag", 2)
    mode = game.session.simulation.mode
    game.let_the_ai_drive(lambda _: mode.state.holder is not None).wait(0.1)
    texts, holder = written(game), mode.state.holder
    assert {"Your flag", "Drift × 2"} & set(words_in(texts, screen.views[holder].pane))
    assert f"Catch Player {holder + 1}" in words_in(texts, screen.views[1 - holder].pane)


def test_a_replay_over_a_split_screen_has_the_whole_window_and_gives_it_back(play, written, ring):
    game = play()
    screen = split(game, ring, "race", 2)
    game.wait(0.5).press("Escape").choose("Watch the replay")
    assert game.screen == "ReplayViewer" and game.top.screen.source.tick > 0
    assert not any(words_in(written(game), view.pane) for view in screen.views)
    game.press("Escape", "Escape", "Escape")
    assert all("km/h" in words_in(written(game), view.pane) for view in screen.views)


@pytest.mark.parametrize(("name", "has_gears"), [("coupe", True), ("static", False)])
def test_a_car_with_one_ratio_shows_no_gear(play, written, name, has_gears):
    game = play("graphics.quality=low").start("flat", name)
    assert ("1" in [words for _, words, _, _ in written(game.wait(0.2))]) == has_gears
