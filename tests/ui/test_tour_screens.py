import pytest

from game.config.looks.liveries import layers_of
from game.config.settings_stack import SettingsStack
from game.physics.controls import Controls
from game.profile.school_progress import first_medal
from game.profile.tour.progress import Tour
from game.race.modes import MODES
from tests.commands import write
from tests.driving import vehicle
from tests.profile.test_tour import CUP, SPRINT, finish
from tests.ui.paint_shop import Shop
from tools.ladder.newcomer import Newcomer


def to_the_results(game):
    game.let_the_ai_drive(lambda session: session.finished).press("Return")
    game.on_disk(lambda: game.screen.endswith("Results") and game.session.contest.targets is not None)
    return game


@pytest.mark.slow
def test_one_press_leads_through_a_cup_to_its_podium_and_one_key_restarts(play, home):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    write(home / "cups" / "club.yaml", CUP)
    game = play()
    game.navigator.start_tour_event(Tour([]).cups[-1].events[0])
    first = game.wait(0.1).session
    assert game.press("v").session is not first
    assert to_the_results(game).top.cause_to_celebrate() == "Master!"
    assert game.press("Return").top.event.spec.duel == "silk", "its briefing comes first"
    assert game.press("Return").session.setup.entrants[1].name == "Silk"
    assert game.driving.ceremony.is_opening, "the press that starts an event does not skip its flight"
    assert to_the_results(game).label == "To the podium"
    assert game.press("Return").wait(0.2).top.heading == "Cup won"
    assert game.press("Return").choose("Main menu").label == "Continue"
    shop = Shop(game.choose("Events").press("Return").choose("Livery"))
    shop.click("presets", ("preset", "sash"), ("preset", "tiger"))
    assert game.press("Escape").screen == "VehicleMenu" and shop.saved.layers == layers_of("tiger")


@pytest.mark.slow
def test_a_trial_has_its_medals_and_their_ghost_from_the_first_run_and_a_friend_can_be_raced(play, home):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    game = play().start("sprint", mode="trial")
    game.on_disk(lambda: game.driving.view.hud.ghosts)
    assert [ghost.name for ghost in game.driving.view.hud.ghosts] == ["Bronze"]
    assert game.session.contest.next_medal(0)[0] == "master"
    to_the_results(game.press("v")).session.run.replay().save(home / "Kit.replay")
    (home / "tracks" / "sprint.yaml").unlink()
    game.navigator.race_friend(home / "Kit.replay")
    assert [ghost.name for ghost in game.skip().wait(0.2).driving.view.hud.ghosts] == ["Your record", "Kit"]


def test_the_restart_key_gives_way_to_a_players_own_binding(home):
    write(home / "settings.yaml", "controls: {bindings: {camera: {keys: [v], pad: [dpad_left]}}}")
    bindings = SettingsStack().settings.controls.bindings
    assert (bindings.camera.keys, bindings.restart.keys, bindings.restart.pad) == (("v",), (), ())


def toward(simulation, point, stop_within=0.0):
    """Controls that head for a point, in anything."""
    now = simulation.player_body.reading()
    way, nose = point - now.position, now.rotation.get_forward()
    steering = max(min(3 * way.normalized().cross(nose).z, 1), -1)
    if now.speed > 15 or way.xy.length() < stop_within + 0.6 * now.speed:
        return Controls(
            brake=float(now.forward_speed > 0.5), interact=float(now.speed < 1 and simulation.tick % 20 < 5)
        )
    return Controls(0.7, steering=steering, jump=float(now.speed < 1.5 and simulation.tick % 120 < 5))


@pytest.mark.slow
def test_a_newcomer_finishes_the_first_drive_with_a_medal(play):
    game = play()
    game.navigator.welcome()
    assert game.wait(0.1).label == "First drive"
    scenario = game.press("Return").driving.scenario
    for attempt in range(6):
        if scenario.lesson.id == "change":
            break
        pupil = Newcomer(game.session.simulation, seed=attempt)
        game.let_the_ai_drive(lambda _: scenario.lesson.lost or scenario.lesson.id == "change", pupil)
        game.until(lambda: not scenario.lesson.lost, 3)
    simulation, now = game.wait(0.1).session.simulation, game.now
    to_the_walker = scenario.lesson.end(simulation) - now.position
    assert now.speed < 1 and to_the_walker.normalized().dot(now.rotation.get_forward()) > 0.95

    def change_seats():
        on_foot, target = simulation.racers[0].seat is None, scenario.lesson.end(simulation)
        return toward(
            simulation, target, 2.2 if on_foot else 8 if simulation.player_body.spec.kind == "car" else 0
        )

    game.let_the_ai_drive(lambda _: scenario.lesson.passed, change_seats).until(
        lambda: game.screen == "FirstMedal", 3
    )
    assert first_medal(game.app.records) == "bronze" and simulation.clock < 90
    assert game.label == "On to the Tour"
    assert [game.press(key).screen for key in ("Return", "Return", "Escape")] == [
        "Unveiling",
        "Naming",
        "CupScreen",
    ]
    assert game.press("Escape", "Escape").label == "Continue"


@pytest.mark.slow
def test_the_first_drive_can_be_skipped(play):
    game = play().title().press("Return", "Escape").choose("Skip the first drive")
    assert (game.label, first_medal(game.app.records)) == ("Continue", "none")


@pytest.mark.slow
def test_a_slot_of_the_medals_opens_its_event_and_a_knock_out_is_won(play):
    game = play().title().choose("Medals")
    game.press(*["Left"] * (len(MODES) - list(MODES).index("tandem")), "Return")
    game.choose("Format", "Right").choose("Start")
    assert (game.session.setup.track.id, game.session.setup.mode) == ("playground", "tandem")
    for coming in ("Semi-final", "Final"):
        to_the_results(game).until(lambda: game.label != "The others are battling…", 200)
        assert game.label == coming
        game.press("Return")
    assert to_the_results(game).top.cause_to_celebrate() == "Champion!"
    ((terms, record),) = game.press("Escape").choose("Medals").top.records("playground", "tandem")
    assert (terms, record.medal) == ("Coupe · Easy · Knock-out", "bronze")


@pytest.mark.slow
def test_whichever_event_completes_a_cup_leads_to_its_podium(play, home):
    write(home / "tracks" / "sprint.yaml", f"theme: plain\n{SPRINT}")
    write(home / "cups" / "club.yaml", CUP)
    first, last = (tour := Tour([])).cups[-1].events
    tour.submit(last, finish(last, 1))
    game = play()
    game.navigator.start_tour_event(first)
    assert to_the_results(game.wait(0.1)).label == "To the podium"
    assert game.press("Return").screen == "Podium"


@pytest.mark.slow
@pytest.mark.parametrize("waits", [True, False])
def test_the_order_shown_and_saved_is_that_in_which_the_rivals_finish(play, home, waits):
    write(home / "tracks" / "sprint.yaml", "theme: plain\n" + SPRINT.replace("160", "300"))
    write(home / "cups" / "club.yaml", "rivals: [Fuse, Silk, Halo]\nevents: [{track: sprint, mode: race}]")
    game, (event,) = play(), Tour([]).cups[-1].events
    game.navigator.start_tour_event(event)
    session = game.wait(0.1).session
    simulation = session.simulation
    # The rivals are slowed, and the best placed of them is all but stopped once the player has won.
    for rival in simulation.setup.rivals:
        simulation.retune(rival, vehicle("coupe", "gearbox.final_drive=20", "gearbox.ratios=[1.1, 1]"))
    game.let_the_ai_drive(lambda session: session.finished)
    overtaken = simulation.standings()[1]
    name = simulation.setup.entrants[overtaken].name
    assert Tour([]).best(event).order[1] == name
    simulation.retune(overtaken, vehicle("coupe", "gearbox.final_drive=24", "gearbox.ratios=[2.4, 2]"))
    simulation.body_of(overtaken).body.set_linear_velocity((0, 0, 0))
    results = game.until(lambda: game.screen.endswith("Results")).app.screens[-1]
    assert [line.place for line in results.lines()[:4]] == [1, None, None, None]
    if waits:
        game.let_the_ai_drive(lambda _: simulation.mode.is_over())
        assert (results.lines()[3].label, results.lines()[3].value) == (name, "+5")
    game.title()
    assert Tour([]).best(event).order[-1] == name and len(list(home.glob("tour/*/*"))) == 1
