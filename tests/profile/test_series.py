from game.config.blueprint import load_shipped
from game.profile.series import Series
from game.profile.tour.progress import Tour
from game.race.entrants import Entrant
from game.race.result import Result, Standing


def with_players(fixture, count):
    vehicle = fixture.vehicle_for(load_shipped("dart"))
    return fixture.with_players([Entrant(f"P{number}", vehicle) for number in range(count)])


def test_every_event_of_a_cup_takes_two_to_eight_friends_and_rivals_fill_the_field():
    cup = Tour([]).found["wayfarer"]
    series, modes = Series.of_cup(cup), []
    for event in cup.events:
        two, eight = (with_players(series.fixture, count) for count in (2, 8))
        assert {each.vehicle.id for each in eight.entrants} == {event.spec.vehicle} and len(
            eight.entrants
        ) == 8
        assert len(two.entrants) == (2 if event.spec.mode == "tandem" else 7)
        modes.append((two.mode, eight.mode))
        order = (
            Standing(each.name, True, "", "", at, True, 1.0, (), (), 0, 0)
            for at, each in enumerate(two.entrants, 1)
        )
        assert not series.is_over
        series.score(Result("", "", tuple(order)))
    assert modes[-1] == ("tandem", "drift") and series.is_over
    assert series.standings()[:2] == [("P0", 50), ("P1", 40)]
