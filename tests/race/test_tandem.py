import pytest

from game.config.blueprint import load_shipped
from game.files.errors import InputError
from game.physics.controls import Controls
from game.race.ai.style import STYLES, in_form
from game.race.entrants import LEVELS
from game.race.jobs import run_to_end
from game.race.knockout import Knockout
from game.race.reasons import Reason
from game.race.road.course import Course
from game.race.setup import solo
from game.race.simulation import Simulation
from game.race.tandem.card import Card
from game.race.tandem.faults import Fault
from game.race.tandem.judges import CHASE, LEAD
from game.race.tandem.section import Section
from game.replay.replay_file import read_replay
from game.replay.run import Run
from game.replay.verify import simulate_again
from game.track import load_track
from game.track.loading import Plan
from game.ui.screens.results import card_lines
from game.ui.wording import say
from tests.commands import write
from tests.driving import track_named
from tools.ladder.tandem import climb_in_tandem

PLACES = ("archipelago", "canyon", "city", "docks", "glacier", "pass", "playground")


def battle(level="medium", track=None):
    return Simulation(
        solo(track or track_named("playground"), load_shipped("coupe"), "tandem", opponents=1, level=level)
    )


@pytest.mark.slow
def test_foul_play_loses_to_the_easiest_rival_and_the_best_ai_beats_the_hardest():
    bouts = {bout.rung: bout for bout in climb_in_tandem(track_named("city"))}
    assert [str(bout) for bout in bouts.values() if not bout.holds] == []
    faults = {rung: [card.fault.why for card in bout.cards if card.fault] for rung, bout in bouts.items()}
    assert faults["best AI in a tandem"] == [] and faults["ramming"][0] in (Reason.RAMMED, Reason.OVERTOOK)
    assert (faults["brake-testing"], faults["running away"]) == ([Reason.BRAKE_TEST], [Reason.RAN_AWAY])


@pytest.mark.slow
def test_a_battle_swaps_the_roles_verifies_and_says_where_it_was_won(tmp_path):
    simulation = battle("easy")
    run, driver, mode = Run(simulation), simulation.autopilot(), simulation.mode
    while not mode.is_over():
        run.step(driver())
    first, second = mode.state.cards
    own, rival = simulation.result().racers
    assert (first.leader, second.leader, own.place) == (0, 1, 1) and own.vehicle == rival.vehicle
    assert own.score == sum(first.lead.values()) + sum(second.chase.values()) > rival.score + 20
    assert second.chase["nearness"] > 40 > first.chase["nearness"]
    card, names = simulation.result().card, ["You", rival.name]
    assert say(card.verdict, names) == "Nearness in the chase decided it."
    assert card_lines(card, names, 0)[-1].middle == str(own.score)
    run.replay().save(tmp_path / "battle.replay")
    assert (
        simulate_again(
            read_replay(tmp_path / "battle.replay"), simulation.setup.track
        ).simulation.state_hash()
        == simulation.state_hash()
    )


@pytest.mark.slow
def test_holding_the_throttle_or_standing_still_loses():
    for controls in (Controls(1), Controls()):
        simulation = battle("easy")
        while not simulation.mode.is_over():
            assert simulation.clock < 90
            simulation.step(controls)
        own, rival = simulation.result().racers
        assert simulation.mode.state.cards[0].fault.by_leader and own.score < 20 < 150 < rival.score


def test_a_near_tie_goes_again_but_not_for_ever():
    mode = battle().mode
    marks = dict.fromkeys(LEAD, 10), dict.fromkeys(CHASE, 10)
    mode.state.cards, mode.state.run = [Card(0, *marks, None), Card(1, *marks, None)], 1
    assert mode.goes_again
    mode.state.cards[1] = Card(1, marks[0] | {"angle": 13}, marks[1], None)
    assert not mode.goes_again
    mode.state.cards, mode.state.run = [Card(run % 2, *marks, None) for run in range(6)], 5
    assert not mode.goes_again


def test_the_ai_is_better_at_each_level():
    mode = battle().mode
    worst, best = (
        [mode.pilot(1, in_form(STYLES[each], form)).skill for each in LEVELS] for form in (0.92, 1)
    )
    assert all(lower < higher for lower, higher in zip(best, worst[1:], strict=False))


def test_the_points_for_a_rivals_fault_meet_no_goal():
    simulation = battle()
    marks = dict.fromkeys(LEAD, 10), dict.fromkeys(CHASE, 10)
    simulation.mode.state.cards = [Card(0, *marks, None), Card(1, *marks, Fault(True, Reason.SPUN))]
    assert simulation.mode.feats(simulation.racers[0]) == {"lead": 50, "chase": 0}


def test_one_who_backs_up_and_parks_is_warned_and_loses_both_runs_and_the_card_says_why():
    simulation, advice = battle("hard"), set()
    while not simulation.mode.is_over():
        backs_up = simulation.mode.leader == 0 and simulation.mode.seen(0).speed > -2
        simulation.step(Controls(brake=float(backs_up)))
        if not simulation.tick % 12 and (message := simulation.readouts(0).advice):
            advice.add(say(message, ["You", "Rival"]))
    result = simulation.result()
    assert [each.score for each in result.racers] == [0, 200]
    assert {"Forward! Going backwards loses the run", "Go! Standing still loses the run"} < advice
    assert [say(row.label) for row in result.card.rows] == ["Went backwards", "Did not start", "Total"]


@pytest.mark.parametrize("name", PLACES)
def test_every_track_has_a_section_with_bends(name):
    section = Section(Course(Plan(name).routes["main"]))
    assert len(section.bends) >= 2 and 300 < section.length <= 340


@pytest.mark.parametrize("length", [130, 600])
def test_a_straight_sprint_can_be_battled_and_a_file_may_place_the_section(tmp_path, length):
    road = f"main: {{loop: false, points: [{{at: [0, 0]}}, {{at: [0, {length}]}}]}}"
    text = road + "\ntandem: {at: [0, 300], length: 80}"
    simulation = battle(track=load_track(str(write(tmp_path / "sprint.yaml", text))))
    driver, section = simulation.autopilot(), simulation.mode.section
    while not simulation.mode.is_over():
        assert simulation.clock < 200
        simulation.step(driver())
    assert [card.fault for card in simulation.mode.state.cards if card.fault] == []
    assert length < 300 or simulation.course.y[section.first] == pytest.approx(260, abs=3)


def test_a_tandem_is_for_two():
    with pytest.raises(InputError, match="a tandem is for 2, and not 4"):
        solo(track_named("playground"), load_shipped("coupe"), "tandem", opponents=3)


@pytest.mark.slow
def test_the_others_of_a_knock_out_really_battle():
    simulation = battle()
    knockout = Knockout(simulation.setup)
    winners = run_to_end(knockout.other_winners(simulation.world))
    assert all(winner in knockout.rounds[0][2 * at + 2 : 2 * at + 4] for at, winner in enumerate(winners))
    knockout.advance(winners)
    assert (knockout.name, knockout.battle().entrants[1]) == ("Semi-final", winners[0])
    assert len({each.name for each in knockout.rounds[0]}) == 8
