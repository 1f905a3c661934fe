import pytest

from game.app.ceremony.podium import PodiumScene
from game.profile.tour.progress import Tour
from game.race.setup import solo
from game.replay.run_options import RunOptions
from game.replay.verify import differences, simulate_again
from game.track.loading import Plan
from game.view.cameras.flight import Flight
from game.view.trophies import Trophy, design_of, designs, make_trophy
from tests.commands import write
from tests.driving import vehicle
from tests.profile.test_tour import CUP, SPRINT, finish


def begin(game, home, options=None, mode="race"):
    """With nothing skipped."""
    plan = Plan(str(write(home / "tracks" / "sprint.yaml", "theme: plain\n" + SPRINT.replace("160", "400"))))
    rivals = {"opponents": 2, "level": "easy"} if mode == "race" else {}
    game.navigator.drive(plan, solo(plan.outline(False), vehicle("coupe"), mode, **rivals), options)
    return game.wait(0.2)


@pytest.mark.slow
def test_the_flight_holds_the_countdown_until_it_ends_or_a_new_press_and_a_restart_has_none(play, home, plug):
    game = play()
    game.xdotool("keydown", "w")
    game.title()
    assert begin(game, home).session.simulation.tick == 0 and game.driving.view.shot.position.z > 15
    game.xdotool("keyup", "w")
    for _ in range(int(Flight.seconds / 0.25) - 1):
        game.app.frame(0.25)
    assert game.session.simulation.tick == 0
    assert game.wait(0.5).session.simulation.tick > 0
    assert game.press("v").session.simulation.tick > 0
    assert begin(game, home).press("a").session.simulation.tick > 0
    pad = plug.gamepad()
    assert begin(game, home).push(pad, "face_a").session.simulation.tick > 0
    for options in (RunOptions(autopilot=True), RunOptions(ticks=9000)):
        assert begin(game, home, options).session.simulation.tick > 0
    game.app.stack.change("camera.motion", False)
    assert begin(game, home).session.simulation.tick > 0


@pytest.mark.slow
def test_the_result_is_stored_at_the_line_and_what_is_shown_after_it_changes_nothing(play, home):
    game = begin(play(), home)
    for rival in game.session.setup.rivals:
        game.session.run.retune(rival, vehicle("coupe", "gearbox.final_drive=12", "gearbox.ratios=[1.1, 1]"))
    game.let_the_ai_drive(lambda session: session.finished)
    session, view = game.session, game.driving.view
    line = session.simulation.tick
    assert game.app.records.best(session.contest.event.key).time == session.contest.record.time
    assert game.press("space", "a").screen == "Driving"
    shown = view.frame.time
    assert 0 < game.wait(0.5).driving.view.frame.time - shown < 0.25
    assert session.simulation.tick - line > 80
    assert game.press("space").screen == "Results" and game.top.cause_to_celebrate() == "You win!"
    captions = [clip.caption for clip in game.driving.ceremony.reel.clips]
    assert any(
        each.removeprefix("Past ") in [rival.name for rival in session.setup.entrants] for each in captions
    )
    assert game.wait(0.5).driving.view.frame.time * 120 < line
    replay = session.run.replay()
    assert list(differences(replay, simulate_again(replay, session.setup.track))) == []
    assert game.press("v").session is not session and game.driving.view.frame.time < 0.2


@pytest.mark.slow
def test_a_won_vehicle_is_unveiled_and_the_cup_ends_on_a_podium_whose_trophy_stands_in_the_garage(play, home):
    write(home / "tracks" / "sprint.yaml", f"theme: plain\n{SPRINT}")
    write(home / "cups" / "club.yaml", CUP.replace("no_contact", "no_contact, reward: vehicle.gyre"))
    first, duel = (tour := Tour([])).cups[-1].events
    tour.submit(first, finish(first, 1))
    game = play()
    game.navigator.start_tour_event(duel)
    results = game.let_the_ai_drive(lambda session: session.finished).press("Return").top
    labels = [each.line.label for each in results.gains()]
    assert (labels[0], labels[-1], game.label) == ("1st place", "Gyre", "Unveil your prize")
    cover = game.press("Return").app.workshop.scene.stage.actors.find("cover")
    low, high = cover.get_tight_bounds(game.app.workshop.rig.root)
    inner_low, inner_high = game.app.workshop.bounds
    assert game.top.vehicle.id == "gyre" and all(
        low[at] < inner_low[at] < inner_high[at] < high[at] for at in (0, 1)
    )
    assert game.until(lambda: game.app.workshop.revs.rev > 0.3) and cover.get_num_children() == 0
    game.press("Return").choose("To the podium")
    scene = game.wait(0.1).app.screens[0]
    assert isinstance(scene, PodiumScene) and scene.intro_left > 4
    assert game.press("Return").screen == "Podium" and scene.intro_left <= 0
    assert len({look.colour for look in scene.cast.looks}) == 3
    game.choose("Main menu").choose("Garage").choose("Trophies").press("Right")
    assert game.top.words() == ("Club night", "Gold: first place")
    assert len(game.app.workshop.scene.stage.actors.find_all_matches("trophies/trophy")) == 1


def test_every_shipped_cup_has_a_trophy_of_its_own_and_each_fits_on_a_shelf():
    cups = [cup.id for cup in Tour([]).cups]
    assert set(cups) == set(designs()) and len({design_of(cup)[:2] for cup in cups}) == len(cups)
    for cup in (*cups, "season-1", "mine"):
        low, high = make_trophy(Trophy(cup, 1), (0, 0, 0)).get_tight_bounds()
        assert low.z == pytest.approx(0, abs=0.01) and 0.4 < high.z < 0.6 and high.x < 0.28
