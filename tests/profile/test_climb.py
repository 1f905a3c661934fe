import hashlib
from collections import Counter
from dataclasses import replace
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.config.blueprint import load_shipped
from game.config.cup import CupClass
from game.config.looks.colours import PAINTS, SWATCHES, RimColour, Smoke
from game.config.looks.layer import Shape
from game.config.looks.look import Finish
from game.config.prizes import GIFT, MIXER, Prize, island_prizes, paint_prize, prizes
from game.config.vehicles.kinds import CLASSES
from game.config.vehicles.kit import Arches, Bumpers, RimStyle, Wing
from game.files.paths import MODELS
from game.profile.records import Records
from game.profile.tour.belongings import Belongings
from game.profile.tour.contest import TourContest
from game.profile.tour.installed import find_event
from game.profile.tour.progress import Tour
from game.profile.tour.season import season_cup
from game.race.knockout import Knockout
from game.race.modes import MODES
from game.race.simulation import Simulation
from tests.commands import sidestep, write
from tests.profile.test_tour import SPRINT, finish
from tools.ladder.drivers import best_ai
from tools.tour.driving import drive

OPEN_IN_0_2_0 = {"coupe", "hatch", "muscle", "rally", "walker", "runner", "climber", "hover", "dart"}
CUPS_OF_0_2_0 = "rookie", "wayfarer", "harbour", "summit", "midnight", "champions"


def win(tour, *cups):
    for event in (each for cup in cups for each in cup.events):
        tour.submit(event, finish(event, 1, True, "gold"))


def all_events(tour):
    return [event for cup in tour.cups for event in cup.events]


def test_the_tour_has_every_class_road_mode_and_rival():
    tour = Tour([])
    specs = [event.spec for event in all_events(tour)]
    assert len(tour.found) == len(tour.cups) >= 12 and len(specs) >= 66
    assert {cup.class_id for cup in tour.cups} == set(get_args(CupClass))
    roads = {path.stem for path in MODELS.glob("tracks/*.yaml")} - {"flat", "slope"}
    assert {spec.track for spec in specs} == roads
    assert {spec.mode for spec in specs} == {mode.id for mode in MODES.values() if mode.timed}
    assert any(spec.knockout for spec in specs) and all(spec.about for spec in specs)
    assert len({rival.name for cup in tour.cups for rival in cup.rivals}) == 12


@pytest.mark.slow
def test_every_event_of_the_tour_and_of_a_round_of_the_season_can_start():
    events = [*all_events(Tour([])), *(each for number in range(1, 8) for each in season_cup(number).events)]
    later = (each for number in range(8, 400) for each in season_cup(number).events)
    with_laps = {(each.spec.track, each.spec.name): each for each in later if each.spec.laps > 1}
    for event in (*events, *with_laps.values()):
        setup = event.setup(event.plan())
        assert setup.laps == 1 or setup.route.closed, event.id
        if event.prize and event.prize.kind == "vehicle":
            assert [each.vehicle.id for each in setup.entrants[1:]] == [event.prize.value], event.id
            assert event.prize.value in event.rivals[0].vehicles, event.id


def test_a_track_of_ones_own_that_is_called_island_leaves_the_islands_events_alone(home):
    write(home / "tracks" / "island.yaml", SPRINT)
    assert find_event("islander.island-summit-trial").plan().spec.coasts


def test_a_prize_stays_when_its_cup_is_changed_or_removed_or_its_file_is_damaged(home):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    text = "rivals: [Fuse]\nlevel: easy\nrewards: {livery: tiger}\nevents:\n"
    text += "  - {track: sprint, mode: race, reward: vehicle.gyre}\n"
    cup, paid = write(home / "cups" / "club.yaml", text), {Prize("vehicle", "gyre"), Prize("livery", "tiger")}
    (contest,) = drive(Tour([]), find_event("club.sprint-race"), best_ai)
    assert set(contest.gains.prizes) == paid
    write(cup, text.replace("easy", "hard"))
    assert Belongings(Tour([])).won == paid
    cup.unlink()
    write(home / "belongings" / "found" / "vehicle.gyre.json", "")
    assert Belongings(Tour([])).won == paid


def test_most_events_pay_and_every_prize_is_paid_once():
    tour = Tour([])
    paid = Counter(each.prize for cup in tour.cups for each in tour.all_rewards(cup))
    assert sum(bool(event.prize) for event in all_events(tour)) > 0.6 * len(all_events(tour))
    assert set(paid.values()) == {1} and {*paid, *island_prizes()} == set(prizes())
    assert {each.kind for each in island_prizes() if each in paid} == {"vehicle"}


def test_every_prize_is_something_that_the_garage_has():
    parts = {"finish": Finish, "wing": Wing, "bumpers": Bumpers, "arches": Arches, "rim_style": RimStyle}
    parts |= {"rims": RimColour, "smoke": Smoke, "shape": Shape}
    there = {Prize(kind, value) for kind, values in parts.items() for value in get_args(values)}
    there |= {Prize("vehicle", each) for ids in CLASSES.values() for each in ids}
    there |= {MIXER, *map(paint_prize, SWATCHES)}
    assert {each for each in prizes() if each.kind != "livery"} <= there


def test_a_new_player_owns_what_0_2_0_had_and_the_gift_and_one_setting_opens_the_rest():
    belongings, everything = Belongings(Tour([])), Tour([], unlock_all=True)
    assert set(belongings.vehicles()) == {*OPEN_IN_0_2_0, GIFT.value}
    assert all(belongings.owns(paint_prize(each)) for each in PAINTS)
    assert belongings.next_vehicle().sentence == "Milk Round: beat Magpie in Signed For."
    assert belongings.what_it_takes(Prize("vehicle", "tug")).endswith("Or find it on the Island.")
    assert not belongings.owns_vehicle(load_shipped("gyre"))
    assert Belongings(everything).locks() == {} and Belongings(everything).won == set()
    listed = sidestep("tour", "--json", "--set", "player.unlock_all=true").json["cups"]
    assert all(cup["open"] for cup in listed) and listed[-1]["id"] == "season-2"


class Passed(Tour):
    """A Tour in which some cups are passed, with no files."""

    def __init__(self):
        super().__init__([])
        self.passed = set()

    def is_passed(self, cup):
        return cup.id in self.passed


@settings(max_examples=25)
@given(st.randoms())
def test_in_whatever_order_the_cups_are_passed_more_than_one_is_open_and_none_closes(chance):
    tour, were_open = Passed(), set()
    for _ in range(len(tour.cups) + 3):
        are_open = {cup.id for cup in (*filter(tour.is_open, tour.cups), *tour.season())}
        assert are_open >= were_open and len(are_open - tour.passed) >= 2
        tour.passed.add(chance.choice(sorted(are_open - tour.passed)))
        were_open = are_open


def test_the_cups_of_0_2_0_keep_their_five_events_and_still_open_each_other():
    tour = Tour([])
    for cup in map(tour.found.get, CUPS_OF_0_2_0):
        assert tour.is_open(cup) and len(cup.events) == 5
        assert [event.key for event in cup.events] == [event.id for event in cup.events]
        win(tour, cup)
    assert Counter(each.kind for each in Belongings(tour).won) >= Counter(livery=6, rims=6, smoke=6)


def test_playing_in_order_wins_everything_and_never_needs_a_loan():
    tour = Tour([])
    for cup in tour.cups:
        assert tour.next_event() == cup.events[0]
        owned = Belongings(tour).vehicles()
        for event in cup.events:
            assert event.spec.one_make or event.spec.vehicle in owned, event.id
            owned += [event.prize.value] if event.prize else []
        win(tour, cup)
    assert set(Belongings(tour).locks()) == {each for each in island_prizes() if each.kind != "vehicle"}
    assert tour.next_event().cup.id == "season-1" and len(tour.trophies()) == len(tour.cups)


def test_the_player_brings_what_they_own_and_is_lent_a_car_if_they_have_none():
    race, drift, pro = map(find_event, ("seaside.docks-race", "seaside.sands-drift", "redline.duel"))
    belongings = Belongings(Tour([]))
    assert belongings.choices_for(race) == (["minnow"], "minnow", None)
    assert belongings.choices_for(pro) == (["static"], "static", "static")
    assert belongings.grant(Prize("vehicle", "liner")) and not belongings.grant(Prize("vehicle", "liner"))
    belongings.choose(race, "liner")
    later = Belongings(Tour([]))
    assert later.choices_for(find_event("milkround.duel")) == (["minnow", "liner"], "liner", None)
    assert later.choices_for(drift).chosen == "minnow"


def test_a_cup_of_ones_own_lends_its_vehicle(home):
    write(home / "cups" / "club.yaml", "rivals: [Fuse]\nevents: [{track: docks, mode: race, vehicle: liner}]")
    tour = Tour([])
    assert Belongings(tour).choices_for(tour.cups[-1].events[0]) == (["liner", "minnow"], "liner", "liner")
    assert tour.cups[-1].class_id == "street"


def finished(tour, event, setup, has_won, knockout=None):
    contest = TourContest(tour, event, Records([]), setup, setup.vehicle, knockout)
    result, places = Simulation(setup).result(), (1, 2) if has_won else (2, 1)
    racers = (replace(each, place=at, time=20.0) for at, each in zip(places, result.racers, strict=True))
    contest.finish(replace(result, racers=tuple(racers)))
    return contest


def test_a_run_tells_what_it_alone_has_gained():
    tour = Tour([])
    *others, duel = tour.cups[0].events
    for event in others:
        tour.submit(event, finish(event, 3))
    setup = duel.setup(duel.plan())
    lost, won, again = (finished(tour, duel, setup, has_won).gains for has_won in (False, True, True))
    assert (lost.points, lost.prizes, lost.medal) == (0, [], None)
    assert (won.points, won.prizes[-1], won.medal) == (8, Prize("vehicle", "parcel"), "gold")
    assert [cup.id for cup in (*lost.cups, *won.cups)] == ["seaside"] and won.trophy == 2
    assert again.before == again.after


def test_a_knock_out_gives_the_place_that_each_battle_makes_sure_of():
    tour, event = Tour([]), find_event("carnival.knockout")
    knockout, outcomes = Knockout(event.setup(event.plan()), event.rivals), []
    for _ in range(3):
        for has_won in (False, True):
            contest = finished(tour, event, knockout.battle(), has_won, knockout)
            assert set(contest.outcome.order) == {"", *(each.name for each in event.rivals)}
            outcomes.append((contest.outcome.place, contest.outcome.medal, contest.goes_on))
        knockout.advance(knockout.rounds[-1][2::2])
    assert outcomes[::2] == [(5, "none", False), (3, "bronze", False), (2, "silver", False)]
    assert outcomes[1::2] == [(3, "bronze", True), (2, "silver", True), (1, "gold", False)]


def test_the_season_keeps_its_progress_and_its_cups_never_change():
    tour = Tour([], unlock_all=True)
    win(tour, season_cup(2))
    assert [cup.id for cup in Tour([], True).season()] == ["season-1", "season-2", "season-3"]
    assert Tour([]).season() == [] and find_event(season_cup(40).events[0].id).level == "expert"
    terms = [
        (event.key, event.spec.model_dump(exclude={"name", "about"}, exclude_defaults=True), cup.spec.rivals)
        for cup in map(season_cup, range(1, 30))
        for event in cup.events
    ]
    assert hashlib.sha256(repr(terms).encode()).hexdigest()[:12] == "413e6c26c693"


def test_the_json_gives_classes_and_rewards():
    first = sidestep("tour", "--json").json["cups"][0]
    reward = first["events"][-1]["reward"]
    assert (first["class"], reward["id"], reward["for"], reward["earned"]) == (
        "street",
        "vehicle.parcel",
        "duel",
        False,
    )
