"""The shipped walkers and hover craft, as they are drawn."""

import pytest

from game.config.blueprint import load_shipped
from game.config.vehicles.kinds import CLASSES
from game.importers.models.parts import CLOSE, FANS, MIDDLE
from game.view.rigs.models import offered_parts, vehicle_parts
from tests.view.pictures import posed
from tests.view.rigs.test_kits import triangles


@pytest.mark.parametrize("name", CLASSES["walker"] + CLASSES["hover"])
def test_it_offers_parts_and_its_detail_stays_out_of_a_race(name):
    vehicle = load_shipped(name)
    offers, parts = offered_parts(vehicle), vehicle_parts(vehicle)
    assert (
        {"lip", "tall"} < set(offers["wing"]) and len(offers["bumpers"]) == 3 and "wide" in offers["arches"]
    )
    leg = {each: parts.pop(each) for each in parts.keys() & {"thigh", "shin", "foot", "pod"}}
    close, middle = (
        triangles(parts, at) + len(vehicle.spec.legs) * triangles(leg, at) for at in (CLOSE, MIDDLE)
    )
    assert 1000 < middle < 2300 and 5 * middle < close < 27000


def test_the_fans_turn_against_each_other_and_faster_with_the_engine(play):
    game = play("graphics.quality=low").start(vehicle="tug")
    left, right = (game.app.loaded_track.scene.rigs[0].parts[name] for name in FANS)

    def turn(**reading):
        before = left.get_r()
        posed(game, 0.1, **reading)
        return (left.get_r() - before) % 360

    assert turn(occupied=False) == 0 < turn(rev=0.0) < turn(rev=1.0) / 3
    assert right.get_r() == pytest.approx(-left.get_r()) and left.has_parent()
