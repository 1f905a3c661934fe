import hashlib
import json
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.files.errors import InputError
from game.race.road.course import Course
from game.track import Plan, daily, generated_plan
from game.track.build import kit
from game.track.generate import MAX_SEED, PLACES, generate, theme_of
from game.track.layout.ribbon import STEP
from game.track.themes import THEMES, load_theme
from tests.commands import refusal, sidestep, write
from tools import seeds
from tools.ladder.drivers import best_ai
from tools.ladder.rungs import IN_GRIP
from tools.ladder.search import Approach, drive_with
from tools.ladder.search import corners_of as find_corners

FIRST_THEMES = sorted({*map(theme_of, range(8)), "plain"})
TRIANGLE = "name: Mine\nmain: {points: [{at: [0, 0]}, {at: [200, 0]}, {at: [90, 160]}, {at: [-90, 0]}]}"


def corners_of(ribbon):
    """For each run of road that bends one way: the degrees that it turns, and its tightest radius."""
    sides = np.sign(ribbon.curvatures) * (np.abs(ribbon.curvatures) > 1 / 150)
    runs = np.split(ribbon.curvatures, np.flatnonzero(np.diff(sides)) + 1)
    return [(np.degrees(run.sum() * STEP), 1 / np.abs(run).max()) for run in runs if abs(run[0]) > 1 / 150]


@settings(max_examples=12)
@given(st.integers(0, MAX_SEED), st.sampled_from(FIRST_THEMES))
def test_any_seed_in_any_theme_is_a_sound_road_with_rhythm(seed, theme):
    plan = generated_plan(seed, theme)
    road, corners = plan.ribbons["main"], corners_of(plan.ribbons["main"])
    assert (plan.spec.theme, plan.notices) == (theme, [])
    assert 1600 < plan.routes["main"].length < 2500
    assert sum(turn > 40 for turn, _ in corners) >= 2 and sum(turn < -40 for turn, _ in corners) >= 2
    assert 19 < min(radius for _, radius in corners) < 30
    assert max(radius for _, radius in corners) > 50
    assert np.abs(np.diff(road.points[:, 2] - road.kickers)).max() < 0.11 * STEP
    for landmark in plan.spec.landmarks:
        gap = np.hypot(*(road.points[:, :2] - landmark.at).T).min()
        assert gap < 3 if landmark.name in ("arch", "ice_arch", "torii") else gap > 22


def test_a_seed_gives_the_same_track_in_every_release():
    """Each day's track and its records depend on it."""
    documents = json.dumps([generate(seed) for seed in range(20270101, 20270109)])
    assert hashlib.sha256(documents.encode()).hexdigest()[:12] == "e6a2ec85e495"


@settings(max_examples=8)
@given(st.integers(0, MAX_SEED), st.sampled_from(THEMES))
def test_any_seed_of_the_second_edition_is_a_sound_road_with_pieces(seed, theme):
    plan = generated_plan(seed, theme, 2)
    kinds = [piece.kind for piece in plan.routes["main"].pieces]
    assert (plan.notices, plan.problems()) == ([], [])
    assert kinds.count("bowl") + kinds.count("wall_ride") == 1
    assert {"big_jump", "ford", "crossing", "vent", "pillars"} & set(kinds)
    assert len({name for name, _ in plan.named_corners}) == 2
    assert len(plan.spec.areas) == sum(each.count for each in plan.theme.generator.dressing.areas)


def test_a_new_place_has_what_no_other_has():
    volcano, carpark = generated_plan(1, "volcano").spec, generated_plan(1, "carpark")
    assert volcano.craters and volcano.lava_flows and "vent" in {piece.kind for piece in volcano.main.pieces}
    assert (carpark.ribbons["main"].spans == "deck").sum() * STEP > 70


@pytest.mark.parametrize("theme", THEMES)
def test_a_generated_landmark_is_given_the_ground_that_it_covers(theme):
    for sight in load_theme(theme).generator.dressing.sights:
        assert kit.footprint(sight.prop) < sight.radius + 3, sight.prop


def test_the_days_take_the_places_in_turn_once_the_old_days_end():
    days = [daily.PLACES_BEGIN + timedelta(ahead) for ahead in range(40)]
    assert [daily.theme_on(day) for day in days] == [*PLACES] * 4 and len(set(PLACES)) == 10
    assert daily.track_of(date(2026, 12, 31)) == generate(20261231)
    assert daily.theme_on(date(2026, 12, 31)) == generate(20261231)["theme"]


@pytest.mark.slow
def test_a_day_has_the_same_track_in_every_release():
    documents = json.dumps([daily.track_of(date(2027, 1, day)) for day in range(1, 11)], sort_keys=True)
    assert hashlib.sha256(documents.encode()).hexdigest()[:12] == "d4a3440066fe"


def test_the_second_edition_is_asked_for_by_its_number():
    path = sidestep("new", "track", "Lakeside", "--seed", 7, "--theme", "canyon", "--edition", 2).path
    assert Plan("lakeside").spec == generated_plan(7, "canyon", 2).spec.model_copy(
        update={"name": "Lakeside"}
    )
    assert "--edition 2" in path.read_text("utf-8") and not generated_plan(7, "canyon").spec.main.pieces


def test_a_generated_file_is_the_seeds_track():
    path = sidestep("new", "track", "Lakeside", "--seed", 7, "--theme", "Glacier").path
    written, generated = Plan("lakeside").spec, generated_plan(7, "glacier").spec
    assert written == generated.model_copy(update={"name": "Lakeside"})
    assert written.main != generated_plan(8, "glacier").spec.main
    assert len(path.read_text("utf-8").splitlines()) < 70


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("track", "a", "--seed", -1), "from 0 to 2147483648"),
        (("track", "a", "--seed", 1, "--theme", "glazier"), "Did you mean 'glacier'?"),
        (("track", "a", "--theme", "city"), "Give a --seed"),
        (("track", "a", "--edition", 2), "Give a --seed"),
        (("track", "a", "--seed", 1, "--theme", "volcano", "--edition", 1), "only edition 2"),
        (("track", "a", "--seed", 1, "--from", "pass"), "generated or copied"),
        (("vehicle", "a", "--seed", 1), "not a vehicle"),
    ],
)
def test_what_cannot_be_generated_is_refused(arguments, cause, home):
    assert cause in refusal("new", *arguments)
    assert not list(home.glob("*/*"))


def test_daily_is_the_seed_of_the_date(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 3, 14))
    plan = Plan(" Daily")
    assert (plan.id, plan.spec) == ("daily-2027-03-14", generated_plan(20270314, "city", 2).spec)
    assert Plan("daily-2027-03-13").spec.theme != plan.spec.theme
    with pytest.raises(InputError, match="not out yet"):
        Plan("daily-2027-03-15")
    with pytest.raises(InputError, match="unknown track"):
        Plan("daily-2027-02-30")


def test_a_players_own_track_called_daily_wins(home):
    write(home / "tracks" / "daily.yaml", TRIANGLE)
    assert (Plan("daily").id, Plan("daily").name) == ("daily", "Mine")


@pytest.mark.slow
def test_a_days_replay_plays_on_a_later_day(monkeypatch, tmp_path):
    day, replay = date(2027, 1, 4), tmp_path / "day.replay"
    monkeypatch.setattr(daily, "today", lambda: day)
    run = "simulate", "--track", "daily", "--autopilot", "--seconds", 3, "--record", replay
    assert sidestep(*run).code == 0
    day += timedelta(40)
    assert sidestep("replay", replay, "--verify").code == 0


def test_the_best_ai_finishes_a_generated_road():
    plan = generated_plan(20270102)
    assert seeds.faults(plan, seeds.drive(plan)) == []


@pytest.mark.slow
def test_the_best_ai_finishes_a_road_of_the_second_edition():
    plan = generated_plan(20270101, "volcano")
    assert seeds.faults(plan, seeds.drive(plan), 2) == []


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_the_drift_pays_in_every_theme(seed):
    event = seeds.event_on(generated_plan(seed))
    drifting = event.drive(best_ai)
    straight = [Approach()] * len(find_corners(Course(event.setup.route)))
    gripping = drive_with(event, IN_GRIP, straight, 2 * drifting.time)
    assert drifting.drifted and not drifting.resets
    assert 1.08 * drifting.time < gripping.time < 2 * drifting.time
