"""What a pilot is told of the others."""

from itertools import combinations

import pytest

from game.race.field.traffic import Traffic
from tests.driving import Drive


@pytest.mark.parametrize("track", ["pass", "docks"])
def test_it_finds_just_those_in_range_also_across_the_start_line(track):
    drive, seen = Drive(track=track, mode="race", opponents=7), 0
    course, racers = drive.sim.course, drive.sim.racers
    traffic = Traffic(drive.sim.roster, course)
    for _ in range(16):
        drive.hold(0.5, accelerate=0.6)
        traffic.survey()
        for index, racer in enumerate(racers):
            along = racer.progress.position.along
            others = [each.progress.position for each in racers if each is not racer]
            leads = sorted(course.gain(along, other.along) for other in others if other.astray <= 2)
            found = [lead for lead, *_ in traffic.around(index, along, 7, 30)]
            assert found == pytest.approx([lead for lead in leads if -7 < lead < 30])
            seen += len(found)
    assert seen > 200


@pytest.mark.parametrize("track", ["pass", "docks"])
def test_eighty_start_clear_of_each_other(track):
    places = [reading.position for reading in Drive(track=track, mode="race", opponents=79).sim.readings()]
    assert len(places) == 80
    assert min((one - other).length() for one, other in combinations(places, 2)) > 4.5
