"""How much of the picture the HUD takes, its name tags, its key card, and what it tells without colour."""

import itertools
import random
from typing import get_args

import numpy as np
import pytest
from panda3d.core import LPoint3

from game.config.cup import GoalKind
from game.config.symbols import spelled
from game.physics.controls import Controls
from game.race.readouts import Message
from game.race.reasons import Reason
from game.race.watchers.goals import Goal
from game.replay.run_options import RunOptions
from game.replay.script import read_script
from game.ui.hud.badges import Named, NameTags, initials
from game.ui.hud.lettering import News
from game.ui.style import PAPER
from game.ui.widgets.canvas import Box, Canvas
from game.ui.wording import goal_so_far, say
from tests.app import test_play_screen
from tests.commands import write
from tests.view.pictures import drawn_directly

ring, written = test_play_screen.ring, test_play_screen.written
LIFT = "Drift: steer, lift off, press again"


def over_black_and_white(game):
    """The HUD as it now stands, with a plain sheet in place of the world."""
    sheet, pictures = Canvas(game.app.window, game.app.hud.sort - 2), []
    for grey in (0, 1):
        sheet.begin()
        sheet.box(sheet.box_of(sheet.pane).inset(-2), (grey, grey, grey, 1), 0)
        sheet.end()
        pictures.append(drawn_directly(game))
    sheet.close()
    return pictures


@pytest.mark.slow
@pytest.mark.parametrize(
    ("track", "setup", "most"),
    [
        ("ring", {"mode": "race", "opponents": 7, "laps": 2}, 0.03),
        ("ring", {"mode": "drift"}, 0.03),
        ("ring", {"mode": "tandem", "opponents": 1}, 0.029),
        ("flat", {"mode": "tag", "opponents": 3}, 0.035),
        ("island", {}, 0.033),
    ],
)
def test_it_covers_a_thirtieth_of_the_picture_and_reads_on_white_and_on_black(play, ring, track, setup, most):
    game = play("graphics.quality=low", "graphics.render_scale=1", "hud.hints=false").start(track, **setup)
    game.let_the_ai_drive(lambda session: session.simulation.clock > 4).wait(1)
    game.driving.view.hud.announce("", seconds=0)
    on_black, on_white = over_black_and_white(game)
    assert 0.005 < 1 - (on_white - on_black).mean() < most
    speed = np.s_[228:244, 432:460]
    assert on_black[speed].mean(axis=2).max() > 0.85 and on_white[speed].mean(axis=2).min() < 0.5


def test_name_tags_are_at_most_two_never_overlap_and_settle_on_the_nearest(play):
    game, chance, tags = play().start(), random.Random(1), NameTags()
    stage, canvas, counts = game.app.loaded_track.scene.stage, game.app.hud, set()

    def ahead(across, away):
        return LPoint3(stage.root.get_relative_point(stage.camera, (across, away, 0)))

    for _ in range(40):
        places = [ahead(chance.uniform(-5, 5), chance.uniform(8, 70)) for _ in range(7)]
        named = {at: Named("Name" * chance.randint(1, 9), place, PAPER) for at, place in enumerate(places)}
        for _ in range(3):
            boxes = tags.draw(canvas, stage, named, 0.1)
            counts.add(len(boxes))
            for one, other in itertools.combinations(boxes, 2):
                assert one.right < other.x or other.right < one.x or abs(one.y - other.y) > one.height
    assert max(counts) == 2
    row = {
        at: Named("Kit", ahead(0.4 * away * (at - 1), away), PAPER) for at, away in enumerate((40, 30, 20))
    }
    left, right = sorted([tags.draw(canvas, stage, row, 0.1) for _ in range(8)][-1])
    assert left.centre_x == pytest.approx(canvas.width / 2, abs=1) and right.x > left.right


def test_no_two_racers_have_the_same_initials():
    assert initials(("Player 2", "Encore", "Eleventh", "halo", "雪")) == ("2", "En", "El", "H", "雪")
    assert initials(("プレイヤー2", "プレイヤー1", "Kit99")) == ("2", "1", "K")
    chance, names = random.Random(2), ("Kit", "Kim", "kit", "K", "Player 1", "Car 1", "2", " ", "ß", "ß")
    for _ in range(200):
        marks = initials(tuple(chance.choices(names, k=8)))
        assert len(set(marks)) == 8 and all(marks)


def test_the_key_card_teaches_the_lift_and_each_line_goes_once_it_is_used(play, written):
    game = play("graphics.quality=low").start()

    def shown():
        return {spelled(words) for _, words, _, _ in written(game)}

    assert {"Drive, brake", "Steer", LIFT, "Esc"} <= shown() and "Handbrake" not in shown()
    game.xdotool("keydown", "w")
    game.wait(2.5)
    assert {"Steer", LIFT} <= shown() and "Drive, brake" not in shown()
    game.xdotool("keydown", "a", "keyup", "w")
    game.wait(0.2).hold(2.2, "w").xdotool("keyup", "a")
    assert not {"Steer", LIFT} & shown()


def test_the_key_card_leaves_a_race_and_gives_way_to_a_rival(play, written, ring):
    game = play("graphics.quality=low").start(ring, mode="race", opponents=1)
    view, canvas, stage = game.driving.view, game.app.hud, game.app.loaded_track.scene.stage
    assert LIFT in [each[1] for each in written(game)]
    assert view.hud.race.is_anyone_behind(canvas, stage, view.frame, Box(200, 250, 880, 200))
    rival = next(each for each in view.frame.readings if each.body != view.frame.focus)
    place = LPoint3(stage.root.get_relative_point(stage.camera, (15, 20, 4)))
    readings = [each._replace(position=place) if each is rival else each for each in view.frame.readings]
    view.hud.draw(canvas, stage, view.frame._replace(readings=readings), view.vehicle, game.app.settings, 0)
    assert LIFT not in [each[1] for each in written(game)]
    assert LIFT in [each[1] for each in written(game.wait(1.6))]
    while game.session.simulation.clock < 3.1:
        game.session.advance(0.1)
    assert LIFT not in [each[1] for each in written(game)]


def test_no_keys_are_offered_while_a_script_drives(play, written, tmp_path):
    game, script = play("graphics.quality=low"), read_script(write(tmp_path / "s.csv", "t,accelerate\n0,1\n"))
    for options, offered in ((None, {"Steer", LIFT}), (RunOptions(script=script), set())):
        shown = {each[1] for each in written(game.start(options=options).wait(0.2))}
        assert shown & {"Steer", LIFT} == offered


def test_news_fades_and_comes_back_when_it_changes():
    news = News()
    seen = [news.opacity("lap", lap, now) for lap, now in ((1, 0), (1, 5), (1, 9), (2, 30), (2, 40))]
    assert seen == [1, 1, 0, 1, 0]


def test_the_reader_is_spoken_to_and_others_are_named():
    fault = Message("fault", racers=(1,), reason=Reason.SPUN)
    assert [say(fault, ["Kit", "Halo"], reader) for reader in (0, 1)] == [
        "Halo lost a run  ·  Spun out",
        "You lost a run  ·  Spun out",
    ]


@pytest.mark.slow
def test_a_tandem_says_who_lost_a_run_and_why(play, written, ring):
    game = play("graphics.quality=low").start("ring", mode="tandem", opponents=1)
    game.let_the_ai_drive(lambda session: session.simulation.mode.state.ended_at is not None, Controls)
    assert "You lost a run  ·  Did not start" in [words for _, words, _, _ in written(game)]


def test_a_missed_start_is_decided_at_once_and_other_goals_stay_open():
    assert [Goal("start").is_decided(clock) for clock in (-1, 0.2, 1)] == [False, False, True]
    assert not (Goal("speed").is_decided(60) or Goal("no_wall").is_decided(60))


@pytest.mark.parametrize("kind", get_args(GoalKind))
def test_every_goal_names_its_amount_and_the_medal_that_it_needs(kind):
    for goal in (Goal(kind, 7), Goal(kind, 7, for_beginners=False)):
        assert ("7" in goal.words) == (goal.amount == 7 and kind != "start")
        assert ("a medal" in goal.words, "silver" in goal.words) == (goal.medal == 1, goal.medal == 2)


@pytest.mark.parametrize(
    ("units", "words"), [("kmh", "Reach 60 km/h  ·  59"), ("mph", "Reach 38 mph  ·  37")]
)
def test_a_goal_of_speed_is_in_the_players_unit_and_never_looks_met_too_soon(units, words):
    goal = Goal("speed", 60)
    goal.count = 59.9
    assert goal_so_far(goal, units) == words
