from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.config.prizes import Prize
from game.profile.contest import Void
from game.profile.medals import MEDALS
from game.profile.records import Records
from game.profile.tour.belongings import Belongings
from game.profile.tour.contest import TourContest
from game.profile.tour.installed import find_event
from game.profile.tour.progress import PLAYER, Finish, Tour
from game.race.simulation import Simulation
from tests.commands import sidestep, write
from tests.driving import vehicle
from tools.ladder.drivers import best_ai, throttle_alone
from tools.tour.driving import drive

SPRINT = "main: {loop: false, points: [{at: [0, 0]}, {at: [0, 160]}]}\n"
CUP = """name: Club night
rivals: [Fuse, Silk]
level: easy
rewards: {livery: tiger, smoke: pink}
events:
  - {track: sprint, mode: trial, goal: start}
  - {track: sprint, mode: race, duel: Silk, goal: no_contact}
"""


def finish(event, place, goal=False, medal="none"):
    order = [rival.name for rival in event.rivals]
    order.insert(min(place - 1, len(order)), PLAYER)
    return Finish(order=order, goal=goal, medal=medal)


def test_a_podium_opens_the_next_cup_and_earns_its_livery():
    tour = Tour([])
    first, second = tour.found["rookie"], tour.found["wayfarer"]
    assert tour.is_open(first) and "Rookie Cup" in tour.what_opens(second)
    for event in first.events:
        tour.submit(event, finish(event, 6))
    assert tour.place(first) == 6 and not tour.is_open(second) and tour.next_event().cup is first
    for event in first.events:
        tour.submit(event, finish(event, 1, medal="gold"))
    again = Tour([])
    assert again.is_open(second) and again.next_event().cup is not first
    assert [(each.prize.id, each.earned) for each in again.rewards(first)] == [
        ("livery.stripes", True),
        ("rims.white", True),
        ("smoke.blue", False),
    ]
    listed = sidestep("tour", "--json").json["cups"]
    assert {
        "id": "rookie.duel",
        "track": "docks",
        "mode": "race",
        "vehicle": "coupe",
        "medal": "gold",
        "assist": "off",
    }.items() <= listed[1]["events"][-1].items()


@given(st.lists(st.tuples(st.integers(1, 6), st.booleans(), st.sampled_from(MEDALS)), min_size=1, max_size=6))
def test_no_later_run_takes_a_place_a_medal_or_a_goal_away(tmp_path_factory, runs):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SIDESTEP_HOME", str(home := tmp_path_factory.mktemp("home")))
        tour = Tour([])
        event = tour.cups[0].events[0]
        for run in runs:
            tour.submit(event, finish(event, *run))
        places, goals, medals = zip(*runs, strict=True)
        assert tour.best(event) == finish(event, min(places), any(goals), max(medals, key=MEDALS.index))
        assert len(list(home.glob("tour/*/*"))) <= 3


def test_damaged_progress_is_set_aside_and_a_newer_games_is_left_alone(home):
    tour = Tour(notices := [])
    event = tour.cups[0].events[0]
    damaged = write(home / "tour" / event.key / "a.json", '{"version": 1, "order": ["Fuse"]}')
    newer = write(home / "tour" / event.key / "b.json", '{"version": 3}')
    tour.submit(event, finish(event, 2))
    assert tour.best(event).place == 2 and newer.exists() and not damaged.exists()
    assert "a.json" in notices[0] and "the player is not in it" in notices[0] and "set aside" in notices[0]


def test_a_players_cup_is_driven_scored_and_listed(home):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    write(home / "cups" / "club.yaml", CUP)
    tour = Tour([])
    trial, duel = (cup := tour.cups[-1]).events
    assert not drive(tour, trial, throttle_alone)[0].outcome.goal
    assert drive(tour, trial, best_ai)[0].outcome.goal and drive(tour, duel, best_ai)[0].outcome.place == 1
    assert tour.standings(cup)[0] == (PLAYER, 22) and Prize("smoke", "pink") in Belongings(tour).won
    assert [record.mode for _, record in Records([]).of("sprint", "trial")] == ["trial"]
    assert Records([]).of("sprint", "race") == []
    racers = sidestep("simulate", "--event", "club.sprint-race", "--autopilot", "--json").json["racers"]
    assert [(each["name"], each["place"]) for each in racers] == [("Player", 1), ("Silk", 2)]
    worded = "name: Dash, about: Quickly, reward: paint.sky, duel:"
    write(home / "cups" / "club.yaml", CUP.replace("goal: start", "goal: speed").replace("duel:", worded))
    changed = Tour([])
    assert [bool(changed.best(event)) for event in changed.cups[-1].events] == [False, True]


def test_a_tuned_run_does_not_count():
    event = find_event("rookie.duel")
    setup = event.setup(event.plan())
    tuned = setup.with_vehicles({0: vehicle("coupe", "max_force=40000")})
    voids = [TourContest(Tour([]), event, Records([]), each, setup.vehicle).void for each in (setup, tuned)]
    assert voids == [None, Void.TUNED]


def test_an_event_is_marked_as_assisted_until_it_is_done_as_well_without():
    tour, event = Tour([]), find_event("rookie.duel")
    for place, assist, shown in (
        (1, "full", "full"),
        (2, "off", "full"),
        (1, "light", "light"),
        (1, "off", "off"),
    ):
        won = finish(event, place, medal="gold" if place == 1 else "none")
        tour.submit(event, won.model_copy(update={"assist": assist}))
        assert tour.best(event).assist == shown


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Silk]", "Silky]", "line 2: rivals.1: there is no rival 'silky'. Did you mean 'silk'?"),
        ("duel: Silk", "duel: Halo", "line 7: events.1.duel: 'halo' is not among this cup's rivals"),
        ("goal: start", "goal: chase", "line 6: events.0.goal: chase needs one of these modes: tandem"),
        ("goal: start", "goal: rings", "line 6: events.0.goal: rings needs a hover craft"),
        ("mode: trial", "mode: race", "line 7: events.1.id: an earlier event is 'club.sprint-race' too"),
        ("mode: trial", "mode: free", "line 6: events.0.mode: cups have no 'free'"),
        ("mode: trial", "mode: relay", "line 6: events.0.mode: sprint has no relay"),
        ("sprint, mode: trial", "sprnt, mode: trial", "line 6: events.0.track: unknown track 'sprnt'"),
        (
            "goal: start",
            "reward: paint.corral",
            "line 6: events.0.reward: there is no prize 'paint.corral'. Did",
        ),
        ("goal: start", "reward_for: win", "line 6: events.0.reward_for: there is no `reward`"),
        ("goal: start", "knockout: true", "line 6: events.0.knockout: a knock-out is a tandem"),
        ("mode: trial, goal: start", "mode: tandem, knockout: true", "needs 7 rivals, and not 2"),
        ("level: easy", "after: club", "line 3: after: these cups wait for each other"),
        ("level: easy", "after: rooky", "line 3: after: there is no cup 'rooky'. Did you mean 'rookie'?"),
    ],
)
def test_a_mistake_in_a_cup_names_its_line_and_cause(home, old, new, message):
    write(home / "tracks" / "sprint.yaml", SPRINT)
    path = write(home / "cups" / "club.yaml", CUP.replace(old, new))
    result = sidestep("check", path)
    assert result.code == 2 and message in result.err
    assert sidestep("tour", "--json").json["cups"][-1]["id"] == "club"


def test_an_event_is_named_exactly_and_chooses_its_own_track():
    assert "Did you mean 'rookie.duel'?" in sidestep("simulate", "--event", "rookie.dual").err
    assert "cannot go with --event" in sidestep("simulate", "--event", "rookie.duel", "--track", "pass").err


def test_the_command_line_offers_every_vehicle_of_the_events_class_and_no_other():
    event = "simulate", "--event", "milkround.duel", "--seconds", 0.1, "--json", "--vehicle"
    assert [each["vehicle"] for each in sidestep(*event, "Liner").json["racers"]] == ["liner", "parcel"]
    assert "These can: minnow, parcel, liner, hauler." in sidestep(*event, "shard").err


def test_a_better_place_never_costs_what_the_cup_has_earned(home):
    events = "".join(f"  - {{id: e{at}, track: docks, mode: race}}\n" for at in range(2))
    write(
        home / "cups" / "club.yaml",
        f"rivals: [Fuse, Silk, Halo, Magpie]\nrewards: {{rims: gold}}\nevents:\n{events}",
    )
    first, second = (cup := (tour := Tour([])).cups[-1]).events
    tour.submit(first, Finish(order=(PLAYER, "Fuse", "Silk", "Halo", "Magpie")))
    tour.submit(second, Finish(order=("Halo", "Magpie", "Silk", PLAYER, "Fuse")))
    assert tour.place(cup) == 1
    tour.submit(second, Finish(order=("Fuse", "Magpie", PLAYER, "Silk", "Halo")))
    assert Tour([]).place(cup) == 2 and Belongings(Tour([])).won == {Prize("rims", "gold")}


@pytest.mark.parametrize(
    ("terms", "medal"),
    [
        ("mode: elimination, goal: no_contact", "gold"),
        ("mode: tag", "gold"),
        ("mode: race, level: expert", "master"),
    ],
)
def test_a_cup_of_ones_own_may_hold_elimination_tag_and_experts(home, terms, medal):
    write(home / "cups" / "club.yaml", f"rivals: [Fuse]\nevents: [{{track: playground, {terms}}}]")
    (event,) = (tour := Tour([])).cups[-1].events
    setup = event.setup(event.plan())
    assert setup.mode == event.spec.mode and [each.name for each in setup.entrants] == ["Player", "Fuse"]
    contest, result = TourContest(tour, event, Records([]), setup, setup.vehicle), Simulation(setup).result()
    own, rival = (replace(each, place=at, time=20.0) for at, each in enumerate(result.racers, 1))
    contest.finish(replace(result, racers=(own, rival)))
    assert Tour([]).best(event).medal == medal and contest.ends_the_cup
    again = TourContest(Tour([]), event, Records([]), setup, setup.vehicle)
    assert (contest.medal_before, again.medal_before) == ("none", medal)
